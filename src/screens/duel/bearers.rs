//! The bearers, who stand on their dice. A tap on one puts them on guard, and a tap on their name reads their marks.

use super::die::DieLook;
use super::gauge::Gauge;
use super::popup::Popup;
use super::replay::Actor;
use super::scene::{Scene, Tapped};
use crate::rules::duel::{Bearer, Command, Source};
use crate::rules::terms::Outcome;
use crate::text::describe::people;
use crate::text::{self, describe, tr};
use crate::ui::scale::{icon, radius, space, stroke};
use crate::ui::{Control, Look, Pose, Rect, Style, Ui, ease, theme, vec2};

const BAR: f32 = 17.0;
const NAME: f32 = 16.0;
const TAG: f32 = 17.0;
const SOCKET: f32 = 36.0;
const HOP: f32 = 16.0;

/// `lift` is how far the die lies from its place.
pub fn figure(ui: &mut Ui, scene: &Scene, die: usize, lift: f32) {
    let (view, slot) = (scene.view, scene.layout.slots[die]);
    let Some(bearer) = view.bearers.get(die).copied().flatten() else { return socket(ui, scene, die) };
    let is_falling = [Actor::Bearer(die), Actor::Fallen(die)].iter().any(|&actor| scene.replay.jolt(actor) > 0.0);
    let presence = ui.tween(&format!("bearer-{die}-presence"), f32::from(bearer.hp > 0 || is_falling));
    if presence == 0.0 {
        return socket(ui, scene, die);
    }
    if view.attacker_of(die).is_some() && view.protector(die).is_none() {
        let beat = 0.7 + 0.25 * ui.sway(1.1, 0.0);
        ui.glow(slot.bearer.inset(space::GAP), slot.bearer.w / 2.0, space::ROOMY, theme::RED.alpha(beat));
    }
    let hop = ui.lively(HOP * ease::arc(scene.replay.jolt(Actor::Firing(die))));
    let breath = 0.02 * ui.sway(2.4, die as f32 * 0.3);
    let look = Look {
        scale: vec2(1.0 - breath, 1.0 + breath),
        flash: scene.replay.jolt(Actor::Bearer(die)) * 0.8,
        grey: 1.0 - presence,
        ..Look::PLAIN
    };
    let feet = slot.body().at(0.5, -0.08) + vec2(0.0, lift - hop);
    ui.figure(
        &people::figure(bearer.person, bearer.class),
        feet,
        (slot.bearer.h + space::ROOMY).min(slot.bearer.w * 1.2),
        look.faded(presence).posed(pose(scene, die, &bearer)),
    );
}

fn pose(scene: &Scene, die: usize, bearer: &Bearer) -> Pose {
    let jolt = |actor| scene.replay.jolt(actor);
    let (hurt, falling, cheer) = (jolt(Actor::Bearer(die)), jolt(Actor::Fallen(die)), jolt(Actor::Cheer));
    let is_in_hand = f32::from(!scene.view.guards(die));
    let strike =
        jolt(Actor::Firing(die)).max(jolt(Actor::Scorer(Source::Die(die))).max(jolt(Actor::Company)) * is_in_hand);
    match scene.replay.windup() {
        _ if bearer.hp == 0 && (falling > 0.0 || hurt == 0.0) => Pose::Fall(ease::out(1.0 - falling)),
        _ if hurt > 0.0 => Pose::Flinch(1.0 - hurt),
        _ if scene.view.outcome == Some(Outcome::Won) => Pose::Cheer(1.0),
        _ if cheer > 0.0 => Pose::Cheer((2.0 * ease::arc(cheer)).min(1.0)),
        Some(progress) if !scene.view.guards(die) => Pose::WindUp(progress),
        _ if strike > 0.0 => Pose::Strike(1.0 - strike),
        _ => Pose::Stand,
    }
}

/// The guard button of a die that nobody bears.
fn socket(ui: &mut Ui, scene: &Scene, die: usize) {
    let center = scene.layout.slots[die].bearer.at(0.5, 1.0) - vec2(0.0, SOCKET / 2.0 + space::SNUG);
    let is_ready = scene.view.rolled && !scene.view.dice[die].is_hidden();
    ui.disc(center, SOCKET / 2.0, theme::INK);
    ui.disc(center, SOCKET / 2.0 - stroke::PLAIN, if scene.view.guards(die) { theme::SKY } else { theme::SLIP });
    ui.ring(center, SOCKET / 2.0 - stroke::THIN, stroke::PLAIN, theme::BRASS);
    ui.sprite_with(
        "icon.shield",
        Rect::square(center, SOCKET - space::ROOMY),
        Look::PLAIN.faded(if is_ready { 1.0 } else { 0.6 }),
    );
}

/// What lies over a bearer and their die: the dome of a guard, or the omen of a last stand.
pub fn standing(ui: &mut Ui, scene: &Scene, die: usize) {
    let (view, slot) = (scene.view, scene.layout.slots[die]);
    if view.bearer(die).is_none() {
        return;
    }
    let closed = ui.tween(&format!("dome-{die}"), f32::from(view.protector(die).is_some()));
    if closed > 0.0 {
        let dome = Rect { h: slot.die.bottom() - slot.bearer.y, ..slot.bearer }.pad(stroke::THIN, 0.0);
        ui.gradient(dome, dome.w * 0.4, theme::SKY.alpha(0.4 * closed), theme::SKY.alpha(0.05 * closed));
        ui.outline(dome, dome.w * 0.4, stroke::PLAIN, theme::SKY.alpha(closed));
    }
    if view.protector(die).is_some() {
        let tag = Rect { h: TAG, ..slot.bearer }.centered(slot.bearer.w - space::SNUG, TAG);
        ui.plaque(tag, theme::BLUE);
        ui.text_at(tag.center(), &tr!("duel.safe"), Style::BADGE, 1.0);
    } else if view.makes_last_stand(die) && scene.score().is_some() {
        let look = DieLook { rim: Some(theme::RED), ..DieLook::plain(scene.preview.struck_faces[die]) };
        look.draw(ui, slot.bearer.at(0.85, 0.75), icon::SMALL);
    }
}

pub fn guard_button(ui: &mut Ui, scene: &Scene, die: usize, tapped: &mut Vec<Tapped>) {
    let command = Command::Guard(die);
    let control = Control::new(
        format!("guard-{die}"),
        describe::duel::command(scene.view, &command),
        scene.layout.slots[die].bearer,
    );
    if ui.control(control.selected(scene.view.guards(die)).refused(scene.refusal(&command)).repeatable()) {
        tapped.push(Tapped::Do(command));
    }
}

/// The name and the HP. It turns into a button while the die shows a mark to tap.
pub fn plate(ui: &mut Ui, scene: &Scene, die: usize, tapped: &mut Vec<Tapped>) {
    let Some(bearer) = scene.view.bearers.get(die).copied().flatten() else { return };
    let whole = scene.layout.slots[die].plate;
    let mut rest = whole.pad(space::HAIR, space::HAIR);
    rest.cut_bottom(space::HAIR);
    let (bar, name) = (rest.cut_bottom(BAR), rest.cut_bottom(NAME));
    let can_tap = scene.sketch.is_none() && !scene.replay.is_playing() && !scene.view.taps(die).is_empty();
    if can_tap {
        let beat = 0.6 + 0.3 * ui.sway(1.4, 0.0);
        ui.glow(name, radius::SMALL, space::TIGHT, theme::GOLD.alpha(beat));
        ui.plaque(name, theme::PURPLE);
    }
    let said = if can_tap { tr!("duel.use") } else { text::name(bearer.person) };
    let color = if bearer.hp > 0 { theme::CREAM } else { theme::MUTED };
    ui.text_at(
        name.center(),
        &said,
        Style::BADGE.display().color(color).size(if name.w > 64.0 { 14.0 } else { theme::MIN_TEXT }),
        1.0,
    );
    health(ui, scene, die, &bearer, bar.pad(space::HAIR, 0.0));
    if scene.view.are_bonded(die, die + 1) {
        ui.sprite("icon.heart", Rect::square(scene.layout.slots[die].bearer.at(1.0, 0.8), icon::SMALL));
    }

    let who = tr!("duel.bearer.label", who = text::name(bearer.person), hp = bearer.hp, most = bearer.max_hp);
    let label = if can_tap { format!("{who} {}", tr!("duel.bearer.can_tap")) } else { who };
    if scene.sketch.is_none() && ui.control(Control::new(format!("bearer-{die}"), label, whole)) {
        tapped.push(Tapped::Open(Popup::Bearer(die)));
    }
}

fn health(ui: &mut Ui, scene: &Scene, die: usize, bearer: &Bearer, bar: Rect) {
    if bearer.hp == 0 {
        return ui.sprite("icon.skull", bar);
    }
    let losing = scene.forecast().map_or(0, |forecast| forecast.wounds[die]);
    let color = if bearer.hp * 3 <= bearer.max_hp { theme::ORANGE } else { theme::GREEN };
    let caption =
        if losing > 0 { format!("{}→{}", bearer.hp, (bearer.hp - losing).max(0)) } else { bearer.hp.to_string() };
    Gauge { hp: bearer.hp, most: bearer.max_hp, losing, color }.draw(ui, &format!("bearer-{die}"), bar, &caption);
}
