//! The dice in their tray, each with the mark of the face that it shows.

use super::die::{DieLook, FACE_DOWN, element_color, shown_face};
use super::icons::{element_icon, hazard_icon, hex_icon};
use super::replay::Actor;
use super::scene::{Scene, Tapped};
use super::{bearers, drawing};
use crate::rules::content::duel::Timing;
use crate::rules::duel::{Command, Figure, Placement, Source, View};
use crate::screens::common::scatter;
use crate::text::{self, describe, tr};
use crate::ui::scale::{icon, radius, space, stroke};
use crate::ui::{Color, Control, Look, Rect, Style, Ui, ease, theme, vec2};

const FELT: Color = Color::hex(0x1f5a4a);
const STEEL: Color = Color::hex(0xa9b8d4);
/// As a share of a die's side.
const MARK: f32 = 0.27;
const HELD_TAG: f32 = 14.0;

pub fn draw(ui: &mut Ui, scene: &Scene, tapped: &mut Vec<Tapped>) {
    let (layout, dice) = (scene.layout, 0..scene.view.dice.len());
    let top = layout.slots[0].die.y - space::SNUG;
    let board = Rect { y: top, h: layout.tray.bottom() + layout.calls.h - top, ..layout.tray };
    ui.gradient(board, 0.0, theme::WOOD, theme::PANEL);
    let felt = Rect { h: layout.slots[0].die.h + 2.0 * space::SNUG, ..board }.pad(space::TIGHT, space::TIGHT);
    ui.gradient(felt, radius::SMALL, FELT.darker(0.25), FELT);
    ui.keep_in_sight(board);
    drawing::old_strokes(ui, scene);
    for index in dice.clone() {
        let lift = draw_die(ui, scene, index);
        bearers::figure(ui, scene, index, lift);
    }
    for index in dice {
        bearers::standing(ui, scene, index);
        badges(ui, scene, index);
        controls(ui, scene, index, tapped);
        bearers::plate(ui, scene, index, tapped);
    }
}

fn is_scoring(scene: &Scene, index: usize) -> bool {
    scene.preview.scoring_dice[index] && (scene.score().is_some() || scene.replay.climb().is_some())
}

fn is_held(view: &View, index: usize) -> bool {
    view.dice[index].placement == Placement::Held && (view.rerolls_left() > 0 || !view.rolled)
}

fn controls(ui: &mut Ui, scene: &Scene, index: usize, tapped: &mut Vec<Tapped>) {
    let (slot, die) = (scene.layout.slots[index], scene.view.dice[index]);
    let mut label = format!("{}, {}", describe::duel::die(scene.view, index), text::word("duel.stance", die.placement));
    if is_scoring(scene, index) {
        label = format!("{label}, {}", tr!("duel.in_hand"));
    }
    let (id, key) = (format!("die-{index}"), char::from(b'1' + index as u8));
    match scene.sketch {
        Some(sketch) if sketch.is_on_foes() => return,
        Some(sketch) => {
            let column = Rect { h: slot.die.bottom() - slot.bearer.y, ..slot.bearer };
            if ui.control(Control::new(id, label, column).shortcut(key).selected(sketch.touches(index))) {
                tapped.push(Tapped::Sketch(Some(sketch.toggled(scene.view, index))));
            }
        }
        None => {
            let hold = Command::Hold(index);
            let control = Control::new(id, label, slot.die).shortcut(key).selected(die.placement == Placement::Held);
            if ui.control(control.refused(scene.refusal(&hold)).repeatable()) {
                tapped.push(Tapped::Do(hold));
            }
            bearers::guard_button(ui, scene, index, tapped);
        }
    }
    ui.key_badge(slot.die.shift(vec2(0.0, slot.die.h * 0.4)), key);
}

/// Returns how far it lies from its place.
fn draw_die(ui: &mut Ui, scene: &Scene, index: usize) -> f32 {
    let (view, die, slot) = (scene.view, scene.view.dice[index], scene.layout.slots[index]);
    let is_loose = die.would_roll() && view.rolled && view.rerolls_left() > 0;
    let lean = if is_loose { (scatter(index as i32, die.face.into()) - 0.5) * 0.2 } else { 0.0 };
    let is_redrawn = scene.sketch.is_some_and(|sketch| sketch.0.figure == Figure::Redraw && sketch.touches(index));
    let mut look = DieLook {
        face: if is_redrawn { FACE_DOWN } else { shown_face(die) },
        color: body_color(view, index),
        angle: ui.tween(&format!("die-{index}-lean"), lean),
        rim: is_scoring(scene, index).then_some(theme::GOLD),
    };
    let mut lift = -ui.lively(space::GAP * ease::arc(scene.replay.jolt(Actor::Scorer(Source::Die(index)))));
    if let Some(progress) = scene.replay.tumble(index).map(|progress| ui.progress(progress)) {
        // The dice come to rest one after another, from the left.
        let rest = 1.0 - (progress * (1.35 - 0.07 * index as f32)).min(1.0);
        look.angle += rest * rest * if index.is_multiple_of(2) { 8.0 } else { -8.0 };
        lift -= (rest * std::f32::consts::TAU).sin().abs() * 34.0 * rest;
        if rest > 0.2 {
            look.face = 1 + (scatter(index as i32 + view.turn * 7, (rest * 9.0) as i32) * 6.0) as u8;
        }
    }
    look.draw(ui, slot.die.center() + vec2(0.0, lift), slot.side());
    if !die.counts() && !die.is_hidden() && scene.replay.tumble(index).is_none() {
        // A face that has been rubbed out or silenced is only a ghost of itself.
        ui.fill(
            slot.body().inset(space::HAIR),
            radius::MEDIUM,
            theme::SLIP.alpha(if die.is_blank() { 0.9 } else { 0.6 }),
        );
    }
    lift
}

fn body_color(view: &View, index: usize) -> Color {
    let die = view.dice[index];
    let material = view.kit.dice[index].material.map(|material| Color::opaque(material.color));
    let color = material.or(view.element_of(die).map(element_color)).unwrap_or(theme::CREAM);
    if die.is_hidden() {
        theme::PURPLE
    } else if view.guards(index) {
        color.mix(STEEL, 0.7)
    } else if !view.rolled && die.would_roll() {
        color.mix(FELT, 0.45)
    } else {
        color
    }
}

/// Round the die: its mark below, its block and its element at the lower corners, and a hex or a hazard at the upper.
fn badges(ui: &mut Ui, scene: &Scene, index: usize) {
    let (view, die, body) = (scene.view, scene.view.dice[index], scene.layout.slots[index].body());
    let mut corner = |sprite: &str, across: f32, down: f32, ground: Color| {
        ui.disc(body.at(across, down), icon::SMALL / 2.0 + stroke::THIN, ground);
        ui.sprite(sprite, Rect::square(body.at(across, down), icon::SMALL));
    };
    if let Some(element) = view.element_of(die) {
        corner(&element_icon(element), 1.0, 0.95, theme::NIGHT);
    }
    match die.hex {
        Some(hex) => corner(hex_icon(hex), 0.0, 0.0, theme::RED.darker(0.4)),
        None if die.locked => corner("icon.lock", 0.0, 0.0, theme::BLUE.darker(0.4)),
        None => {}
    }
    if let Some(sprite) = die.traces.hazard.and_then(|hazard| hazard_icon(view, hazard)) {
        corner(&sprite, 1.0, 0.0, theme::RED);
    }
    if let Some(face) = view.kit.dice[index].carved {
        DieLook { color: theme::GOLD, ..DieLook::plain(face) }.draw(ui, body.at(1.02, 0.5), space::ROOMY);
    }
    if view.guards(index) {
        let shield = Rect::square(body.at(0.04, 0.95), body.w * 0.55);
        ui.sprite("icon.shield", shield);
        ui.text_at(shield.center(), &view.block_of(die).to_string(), Style::BADGE.size(14.0), 1.0);
    } else if is_held(view, index) {
        let tag = Rect::around(body.at(0.5, -0.06), body.w, HELD_TAG);
        ui.fill(tag, radius::SMALL, theme::TEAL.darker(0.3));
        ui.text_at(tag.center(), &tr!("duel.held"), Style::BADGE, 1.0);
    }
    if view.rolled && scene.replay.tumble(index).is_none() {
        mark(ui, scene, index, body);
    }
}

/// It is lit if it would fire, or can be tapped.
fn mark(ui: &mut Ui, scene: &Scene, index: usize, body: Rect) {
    let Some(mark) = scene.view.mark_on(index) else { return };
    let jolt = ease::arc(scene.replay.jolt(Actor::Firing(index)));
    let fires = scene.score().is_some_and(|score| score.fired.iter().any(|fired| fired.die == index));
    let is_lit = fires || jolt > 0.0 || !scene.view.taps(index).is_empty();
    let color = match mark.id.effect.timing() {
        Timing::Strike => theme::RED,
        Timing::Guard => theme::BLUE,
        Timing::Tap => theme::PURPLE,
    };
    let (center, reach) = (body.at(0.5, 1.06), body.w * MARK);
    if is_lit {
        ui.glow(Rect::square(center, 2.0 * reach), reach, space::TIGHT, theme::GOLD);
    }
    ui.disc(center, reach, if is_lit { theme::GOLD } else { color });
    ui.disc(center, reach - stroke::PLAIN, color.darker(0.55));
    ui.sprite_with(&mark.id.key(), Rect::square(center, 1.7 * reach), Look::PLAIN.scaled(1.0 + ui.lively(1.2 * jolt)));
}
