//! The dice in their tray, each with the mark of the face that it shows.

use super::die::{AT_REST, DieLook, FACE_DOWN, make_color, shown_face};
use super::icons::{element_icon, hazard_icon, hex_icon};
use super::layout::Layout;
use super::replay::Actor;
use super::scene::{Scene, Tapped};
use super::{bearers, drawing};
use crate::rules::content::duel::Timing;
use crate::rules::duel::{Command, Figure, Placement, Source, View};
use crate::screens::common::scatter;
use crate::text::{self, describe, tr};
use crate::ui::scale::{icon, radius, space, stroke};
use crate::ui::{Color, Control, Look, Rect, Style, Ui, ease, theme, vec2};

const FELT: Color = Color::hex(0x1f8a62);
const OAK: Color = Color::hex(0xb9783a);
const STEEL: Color = Color::hex(0xa9b8d4);
/// As a share of a die's side.
const MARK: f32 = 0.25;
const HELD_TAG: f32 = 17.0;
const CORNER: f32 = 20.0;
const HOP: f32 = 18.0;
const BOUNCE: f32 = 40.0;
/// How many faces a die rolls over before it rests.
const ROLLS: f32 = 5.0;

pub fn draw(ui: &mut Ui, scene: &Scene, tapped: &mut Vec<Tapped>) {
    let dice = 0..scene.view.dice.len();
    woodwork(ui, scene.layout);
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

/// An oak box lined with felt, on the table's edge. The bearers' names are on its front.
fn woodwork(ui: &mut Ui, layout: &Layout) {
    let (first, last) = (layout.slots[0].die, layout.slots[layout.slots.len() - 1].die);
    let edge = first.at(0.0, 0.3).y;
    ui.wood(Rect { y: edge, h: layout.arena.bottom() - edge, ..layout.arena });
    let top = first.y - space::TIGHT;
    let whole = Rect::new(first.x, top, last.right() - first.x, layout.tray.bottom() - top);
    let whole = whole.pad(-2.0 * space::ROOMY, 0.0).intersect(layout.tray);
    ui.keep_in_sight(Rect { h: whole.h + layout.calls.h, ..whole });
    ui.fill(whole, radius::LARGE, theme::INK);
    let mut rim = whole.inset(stroke::PLAIN);
    ui.gradient(rim, radius::LARGE - stroke::PLAIN, OAK.lighter(0.25), OAK);
    let front = rim.cut_bottom(rim.bottom() - first.bottom() - space::GAP);
    ui.gradient(front, radius::SMALL, OAK.darker(0.25), OAK.darker(0.5));
    for (from, to, down) in [(0.04, 0.4, 0.3), (0.5, 0.93, 0.22), (0.22, 0.75, 0.7)] {
        ui.line(front.at(from, down), front.at(to, down), stroke::THIN, theme::INK.alpha(0.2));
    }
    let felt = rim.inset(space::TIGHT);
    ui.fill(felt, radius::MEDIUM, OAK.darker(0.6));
    ui.gradient(
        Rect { y: felt.y + space::SNUG, h: felt.h - space::SNUG, ..felt },
        radius::MEDIUM,
        FELT.darker(0.4),
        FELT,
    );
    for (across, inward) in [(0.0, 1.0), (1.0, -1.0)] {
        let corner = Rect::square(whole.at(across, 1.0) + vec2(inward, -1.0) * CORNER * 0.45, CORNER);
        ui.sprite_with("duel.corner", corner, Look::PLAIN.mirrored(inward < 0.0));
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
        pitch: AT_REST,
        rim: is_scoring(scene, index).then_some(theme::GOLD),
    };
    let hop = ui.lively(ease::arc(scene.replay.jolt(Actor::Scorer(Source::Die(index)))));
    let mut lift = -HOP * hop;
    look.color = look.color.mix(theme::GOLD, 0.5 * hop);
    if let Some(progress) = scene.replay.tumble(index).map(|progress| ui.progress(progress)) {
        // The dice come to rest one after another, from the left.
        let rest = 1.0 - (progress * (1.35 - 0.07 * index as f32)).min(1.0);
        look.angle += rest * rest * if index.is_multiple_of(2) { 1.6 } else { -1.6 };
        lift -= (rest * std::f32::consts::TAU).sin().abs() * BOUNCE * rest;
        let rolls_left = rest * rest * ROLLS;
        if rolls_left >= 1.0 {
            look.pitch += (1.0 - rolls_left.fract()) * (std::f32::consts::FRAC_PI_2 - AT_REST);
            look.face = 1 + (scatter(index as i32 + view.turn * 7, rolls_left as i32) * 6.0) as u8;
        }
    }
    let shadow = Rect::around(slot.body().at(0.54, 0.98), slot.side() + lift / 2.0, space::GAP);
    ui.glow(shadow, radius::SMALL, space::TIGHT, theme::INK.alpha(0.6));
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
    let (die, color) = (view.dice[index], make_color(view, index));
    if die.is_hidden() {
        theme::PURPLE
    } else if view.guards(index) {
        color.mix(STEEL, 0.7)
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
        let tag = Rect::around(body.at(0.5, -0.1), body.w, HELD_TAG);
        ui.fill(tag, radius::SMALL, theme::TEAL.darker(0.3));
        ui.text_at(tag.center(), &tr!("duel.held"), Style::BADGE.size(13.0), 1.0);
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
    let (center, reach) = (body.at(0.5, 1.04), body.w * MARK);
    if is_lit {
        ui.glow(Rect::square(center, 2.0 * reach), reach, space::TIGHT, theme::GOLD);
    }
    ui.disc(center, reach, if is_lit { theme::GOLD } else { color });
    ui.disc(center, reach - stroke::PLAIN, color.darker(0.55));
    ui.sprite_with(&mark.id.key(), Rect::square(center, 1.7 * reach), Look::PLAIN.scaled(1.0 + ui.lively(1.2 * jolt)));
}
