//! The dice in their tray, each over its guard socket.

use super::die::{DieLook, element_color, shown_face};
use super::icons::{element_icon, hex_icon};
use super::replay::Actor;
use super::scene::{Scene, Tapped};
use crate::rules::duel::{Command, Die, Placement, Source, View};
use crate::screens::common::scatter;
use crate::text::{self, describe, tr};
use crate::ui::scale::{icon, radius, space, stroke};
use crate::ui::{Color, Control, Look, Rect, Style, Ui, ease, theme, vec2};

const FELT: Color = Color::hex(0x2f6b55);
const WOOD: Color = Color::hex(0x9c6238);
const STEEL: Color = Color::hex(0xa9b8d4);

pub fn draw(ui: &mut Ui, scene: &Scene, tapped: &mut Vec<Tapped>) {
    let tray = scene.layout.tray;
    ui.gradient(tray, 16.0, WOOD.lighter(0.1), WOOD.darker(0.15));
    ui.gradient(tray.inset(space::TIGHT), radius::LARGE, FELT.darker(0.2), FELT);
    let counted = scene.score.is_some() || scene.replay.climb().is_some();
    for (index, &scores) in scene.scoring_dice.iter().enumerate() {
        slot(ui, scene, index, scores && counted, tapped);
    }
}

fn slot(ui: &mut Ui, scene: &Scene, index: usize, scores: bool, tapped: &mut Vec<Tapped>) {
    let (mut rect, die) = (scene.layout.slots[index], scene.view.dice[index]);
    let shield = rect.cut_bottom(theme::MIN_CONTROL);
    guard_socket(ui, shield, die, scene.view);
    draw_die(ui, scene, index, rect, scores);

    let mut label = format!("{}, {}", describe::duel::die(scene.view, index), text::word("duel.stance", die.placement));
    if scores {
        label = format!("{label}, {}", tr!("duel.in_hand"));
    }
    let (hold, guard) = (Command::Hold(index), Command::Guard(index));
    let key = char::from(b'1' + index as u8);
    ui.key_badge(rect.shift(vec2(rect.w / 2.0 - 6.5, -6.0)), key);
    let holder = Control::new(format!("die-{index}"), label, rect).shortcut(key);
    let guarder = Control::new(format!("guard-{index}"), describe::duel::command(scene.view, &guard), shield);
    for (control, command, placement) in [(holder, hold, Placement::Held), (guarder, guard, Placement::Guard)] {
        if ui.control(control.selected(die.placement == placement).refused(scene.refusal(&command)).repeatable()) {
            tapped.push(Tapped::Do(command));
        }
    }
}

fn guard_socket(ui: &mut Ui, rect: Rect, die: Die, view: &View) {
    let socket = Rect { y: rect.y + 14.0, h: rect.h - 17.0, ..rect.pad(space::TIGHT, 0.0) };
    if die.placement == Placement::Guard {
        ui.gradient(socket, 10.0, theme::BLUE.lighter(0.15), theme::BLUE.darker(0.15));
        ui.outline(socket, 10.0, stroke::PLAIN, theme::CREAM);
        ui.text_at(socket.center(), &format!("⛨{}", view.block_of(die)), Style::BADGE.size(16.0), 1.0);
    } else {
        ui.fill(socket, 10.0, theme::INK.alpha(0.35));
        ui.outline(socket, 10.0, stroke::THIN, theme::CREAM.alpha(0.2));
        ui.sprite_with(
            "icon.shield",
            socket.inset(3.0),
            Look::PLAIN.faded(if view.rolled && !die.is_hidden() { 0.85 } else { 0.25 }),
        );
    }
}

fn draw_die(ui: &mut Ui, scene: &Scene, index: usize, room: Rect, scores: bool) {
    let (view, die) = (scene.view, scene.view.dice[index]);
    let side = (room.w - 12.0).min(room.h - 14.0);
    let loose = die.would_roll() && view.rolled && view.rerolls_left() > 0;
    let kept = die.placement != Placement::Guard
        && (die.locked || die.placement == Placement::Held && view.rerolls_left() > 0);
    let lift = match die.placement {
        Placement::Guard => 11.0,
        _ if kept => -2.0,
        _ => 5.0,
    };
    let lift = ui.tween(&format!("die-{index}-lift"), lift);
    let lean = if loose { (scatter(index as i32, die.face.into()) - 0.5) * 0.26 } else { 0.0 };
    let mut center = room.center() + vec2(0.0, lift);
    let mut look = DieLook {
        face: shown_face(die),
        color: body_color(view, index),
        angle: ui.tween(&format!("die-{index}-lean"), lean),
        rim: scores.then_some(theme::GOLD),
    };
    if die.placement == Placement::Guard {
        look.color = look.color.mix(STEEL, 0.8);
    } else if !view.rolled && !die.locked {
        look.color = look.color.mix(FELT, 0.6);
    }
    if let Some(progress) = scene.replay.tumble(index).map(|progress| ui.progress(progress)) {
        // The dice come to rest one after another, from the left.
        let rest = 1.0 - (progress * (1.35 - 0.07 * index as f32)).min(1.0);
        look.angle += rest * rest * if index.is_multiple_of(2) { 8.0 } else { -8.0 };
        center.y -= (rest * std::f32::consts::TAU).sin().abs() * 34.0 * rest;
        if rest > 0.2 {
            look.face = 1 + (scatter(index as i32 + view.turn * 7, (rest * 9.0) as i32) * 6.0) as u8;
        }
    }
    center.y -= ui.lively(12.0 * ease::arc(scene.replay.jolt(Actor::Scorer(Source::Die(index)))));
    look.draw(ui, center, side);
    marks(ui, view, index, Rect::square(center, side));
    let caption = match die.hex {
        _ if die.placement == Placement::Guard => None,
        Some(hex) if die.placement == Placement::Free => Some((text::word("duel.hexed", hex), theme::BAD)),
        _ if die.locked => Some((tr!("duel.locked"), theme::GOLD)),
        _ => kept.then(|| (text::word("duel.stance", die.placement), theme::GOLD)),
    };
    if let Some((said, color)) = caption {
        ui.text_at(room.at(0.5, 1.0) + vec2(0.0, 4.0), &said, Style::BADGE.size(13.0).color(color), 1.0);
    }
}

fn body_color(view: &View, index: usize) -> Color {
    let die = view.dice[index];
    let material = view.kit.dice[index].material.map(|material| Color::opaque(material.color));
    let color = material.or(view.element_of(die).map(element_color)).unwrap_or(theme::CREAM);
    if die.is_hidden() { theme::PURPLE } else { color }
}

/// A die's element, hex and carving, each on a corner.
fn marks(ui: &mut Ui, view: &View, index: usize, body: Rect) {
    let die = view.dice[index];
    if let Some(element) = view.element_of(die) {
        ui.sprite(&element_icon(element), Rect::square(body.at(0.92, 0.0), 22.0));
    }
    if let Some(hex) = die.hex {
        ui.disc(body.at(0.08, 0.0), 11.0, theme::RED.darker(0.4));
        ui.sprite(hex_icon(hex), Rect::square(body.at(0.08, 0.0), icon::SMALL));
    }
    if let Some(face) = view.kit.dice[index].carved {
        DieLook { color: theme::GOLD, ..DieLook::plain(face) }.draw(ui, body.at(0.98, 0.85), 14.0);
    }
}
