//! The scenery, the fighters with their intents and HP, and the bar above them.

use super::dialogs::Popup;
use super::die::element_color;
use super::icons::{element_icon, intent_icon};
use super::layout::Spot;
use super::replay::Actor;
use super::scene::{Scene, Tapped};
use crate::rules::content::duel::Move;
use crate::rules::duel::{Command, Foe, Source};
use crate::rules::run::Run;
use crate::screens::common::{self, Scenery};
use crate::screens::{coach, glossary::Topic};
use crate::text::{self, describe, signed, tr};
use crate::ui::scale::{radius, space, stroke};
use crate::ui::{Color, Control, Look, Rect, Style, Ui, Vec2, ease, theme, vec2};

pub fn draw(ui: &mut Ui, scene: &Scene, run: &Run, tapped: &mut Vec<Tapped>) {
    let arena = scene.layout.arena;
    ui.backdrop(&Scenery::of(run.route.region).backdrop, arena, 0.85);
    ui.gradient(Rect { h: 110.0, ..arena }, 0.0, theme::INK.alpha(0.6), theme::INK.alpha(0.0));
    for index in (0..scene.view.foes.len()).rev() {
        foe(ui, scene, index, tapped);
    }
    walker(ui, scene, tapped);
    header(ui, scene, run.gold);
    relics(ui, scene, tapped);
}

fn header(ui: &mut Ui, scene: &Scene, gold: i32) {
    let mut bar = scene.layout.header;
    common::menu_button(ui, bar.cut_right(theme::HEADER));
    Topic::Gold.chip(
        ui,
        bar.cut_right(88.0).pad(space::HAIR, 11.0),
        &format!("¤ {}", gold + scene.view.gold),
        theme::GOLD,
    );
    coach::hint_button(ui, Rect::new(bar.right() + 88.0, bar.bottom(), theme::HEADER, theme::MIN_CONTROL));
    let mut names = bar.pad(space::ROOMY, 5.0);
    ui.text(names.cut_top(24.0), &text::name(scene.view.kit.archetype), Style::LABEL.size(18.0).outlined());
    let turn = tr!("duel.turn", turn = scene.view.turn);
    let (said, color) = match scene.view.law() {
        Some(law) => (format!("{turn} · {}", describe::duel::law_name(law)), theme::GOLD),
        None => (turn, theme::CREAM),
    };
    ui.text(names, &said, Style::LABEL.size(13.0).color(color).outlined());
}

fn relics(ui: &mut Ui, scene: &Scene, tapped: &mut Vec<Tapped>) {
    for (slot, &relic) in scene.view.kit.relics.iter().enumerate() {
        let (rect, source) = (scene.layout.relic(slot), Source::Relic(relic));
        let jolt = scene.replay.jolt(Actor::Scorer(source));
        let fires = jolt > 0.0 || scene.score.iter().flat_map(|score| &score.lines).any(|line| line.source == source);
        ui.fill(rect.inset(1.0), 11.0, theme::PANEL.alpha(0.85));
        ui.outline(rect.inset(1.0), 11.0, stroke::PLAIN, if fires { theme::GOLD } else { theme::EDGE });
        ui.sprite_with(&relic.key(), rect.inset(5.0), Look::PLAIN.scaled(1.0 + ui.lively(0.6 * ease::arc(jolt))));
        if scene.view.erased() == Some(relic) {
            ui.fill(rect.inset(1.0), 11.0, theme::INK.alpha(0.6));
            ui.line(rect.at(0.2, 0.8), rect.at(0.8, 0.2), 3.0, theme::BAD);
        }
        let growth = scene.view.kit.growth_of(relic);
        if growth > 0 {
            ui.text_at(rect.at(0.7, 0.85), &growth.to_string(), Style::BADGE.size(13.0).color(theme::GOLD), 1.0);
        }
        if ui.control(Control::new(format!("relic-{slot}"), text::name(relic), rect)) {
            tapped.push(Tapped::Open(Popup::Relic(relic)));
        }
    }
}

fn spot_of(scene: &Scene, actor: Actor) -> Spot {
    if let Actor::Foe(index) = actor { scene.layout.foes[index] } else { scene.layout.walker }
}

/// Draws a figure that breathes, lunges, flinches and falls. Returns how present it still is.
fn fighter(ui: &mut Ui, scene: &Scene, actor: Actor, id: &str, sprite: &str, alive: bool) -> f32 {
    let (spot, jolt) = (spot_of(scene, actor), scene.replay.jolt(actor));
    let presence = ui.tween(&format!("{id}-presence"), f32::from(alive || jolt > 0.0));
    let rush = scene
        .replay
        .lunge(actor)
        .map_or(0.0, |(victim, progress)| (spot_of(scene, victim).feet.x - spot.feet.x) * 0.85 * progress);
    let rush = ui.tween(&format!("{id}-rush"), ui.lively(rush));
    let breath = 0.02 * ui.sway(2.4, spot.feet.x * 0.013);
    let scale = vec2(1.0 - breath + (1.0 - presence) * 0.4, (1.0 + breath) * presence);
    let look = Look { scale, flash: jolt * 0.8, ..Look::PLAIN }.mirrored(actor != Actor::Walker).faded(presence);
    let shake = ui.lively((jolt * 25.0).sin() * 7.0 * jolt);
    if presence > 0.0 {
        ui.figure(sprite, spot.feet + vec2(rush + shake, 0.0), spot.height, look);
    }
    presence
}

/// `losing` is the part that striking now would take away.
fn hp_bar(ui: &mut Ui, id: &str, rect: Rect, (hp, most): (i32, i32), losing: i32, color: Color) {
    let share = ui.tween(&format!("{id}-hp"), hp as f32 / most as f32);
    ui.bar(rect, share, color);
    if losing > 0 {
        let inside = rect.inset(2.5);
        let kept = inside.w * ((hp - losing).max(0) as f32 / most as f32).min(share);
        let lost = Rect { x: inside.x + kept, w: inside.w * share - kept, ..inside };
        let pulse = 0.7 + 0.15 * ui.sway(1.1, 0.0);
        ui.fill(lost, lost.w.min(lost.h) / 2.0, theme::CREAM.alpha(pulse));
    }
    ui.text_at(rect.center(), &format!("{hp} / {most}"), Style::BADGE, 1.0);
}

fn walker(ui: &mut Ui, scene: &Scene, tapped: &mut Vec<Tapped>) {
    let (spot, kit) = (scene.layout.walker, &scene.view.kit);
    fighter(ui, scene, Actor::Walker, "walker", &kit.archetype.key(), kit.hp > 0);
    let losing = scene.forecast.map_or(0, |forecast| forecast.hp_loss);
    hp_bar(ui, "walker", spot.bar(), (kit.hp, kit.max_hp), losing, theme::GREEN);
    let tally = scene.score.map(|score| score.tally()).or(scene.replay.climb().map(|(_, tally)| tally));
    let block = tally.map_or(0, |tally| tally.block);
    if block > 0 {
        badges(ui, spot, &[("icon.shield".to_owned(), block, theme::SKY)]);
    }
    if scene.forecast.is_some() {
        let (said, color) = if losing > 0 { (signed(-losing), theme::BAD) } else { (tr!("duel.safe"), theme::GOOD) };
        bubble(ui, spot, &format!("♥ {said}"), color, None, theme::EDGE);
    }
    let label = format!("{}, {} / {}", text::name(kit.archetype), kit.hp, kit.max_hp);
    if ui.control(Control::new("walker", label, scene.layout.walker.column())) {
        tapped.push(Tapped::Open(Popup::Kit));
    }
}

fn foe(ui: &mut Ui, scene: &Scene, index: usize, tapped: &mut Vec<Tapped>) {
    let (foe, spot, id) = (&scene.view.foes[index], scene.layout.foes[index], format!("foe-{index}"));
    let targeted = index == scene.view.target;
    let marked = targeted && foe.is_alive() && scene.view.foes.iter().filter(|foe| foe.is_alive()).count() > 1;
    if marked {
        ui.glow(Rect::around(spot.feet, spot.lane * 0.85, 18.0), 9.0, 8.0, theme::GOLD);
    }
    if fighter(ui, scene, Actor::Foe(index), &id, &foe.def.sprite, foe.is_alive()) < 0.5 {
        return;
    }
    let losing = scene.forecast.map_or(0, |forecast| forecast.foe_losses[index]);
    hp_bar(ui, &id, spot.bar(), (foe.hp, foe.max_hp()), losing, theme::RED);
    badges(ui, spot, &marks(foe));
    if !foe.is_alive() {
        return;
    }
    intent(ui, spot, foe.intent(), losing >= foe.hp, if marked { theme::GOLD } else { theme::EDGE });
    if marked {
        ui.outline(spot.bar().inset(-2.0), 11.0, stroke::PLAIN, theme::GOLD);
    }
    let (name, intent) = (text::name(foe.def), describe::duel::intent(foe.intent()));
    let label = tr!("duel.foe.label", foe = name, hp = foe.hp, most = foe.max_hp(), intent = intent);
    let is_tapped = ui.control(Control::new(&id, label, spot.column()).selected(targeted).inspectable());
    if ui.held(&id) || is_tapped && targeted {
        tapped.push(Tapped::Open(Popup::Foe(index)));
    } else if is_tapped {
        tapped.push(Tapped::Do(Command::Target(index)));
    }
}

fn marks(foe: &Foe) -> Vec<(String, i32, Color)> {
    let phases_left = (foe.def.phases.len() - foe.phase - 1) as i32;
    let own = [("icon.heart", phases_left, theme::CREAM), ("icon.shield", foe.shield, theme::SKY)];
    let own = own
        .into_iter()
        .filter(|(_, amount, _)| *amount > 0)
        .map(|(icon, amount, color)| (icon.to_owned(), amount, color));
    own.chain(foe.statuses.iter().map(|(&id, &amount)| (element_icon(id), amount, element_color(id)))).collect()
}

/// Icons under an HP bar, with their amounts where there is room.
fn badges(ui: &mut Ui, spot: Spot, marks: &[(String, i32, Color)]) {
    let numbered = marks.len() as f32 * 42.0 <= spot.lane;
    let width = if numbered { 42.0 } else { 16.0 } * marks.len() as f32;
    let row = Rect::around(spot.bar().at(0.5, 1.0) + vec2(0.0, 11.0), width, 18.0);
    for (mut rect, (icon, amount, color)) in row.columns(marks.len(), 0.0).zip(marks) {
        ui.sprite(icon, rect.cut_left(17.0));
        if numbered {
            ui.text_at(rect.at(0.42, 0.5), &amount.to_string(), Style::BADGE.size(13.0).color(*color), 1.0);
        }
    }
}

fn intent(ui: &mut Ui, spot: Spot, intent: Move, stopped: bool, edge: Color) {
    let said = match intent {
        Move { damage: 0, scheme, .. } => scheme.map_or(String::new(), |scheme| scheme.amount().to_string()),
        Move { damage, hits: 1, .. } => format!("⚔ {damage}"),
        Move { damage, hits, .. } => format!("⚔ {damage}×{hits}"),
    };
    let icon = (intent.scheme.is_some() || intent.damage == 0).then(|| intent_icon(intent));
    let rect = bubble(ui, spot, &said, if intent.damage > 0 { theme::BAD } else { theme::SKY }, icon, edge);
    if stopped {
        ui.fill(rect, radius::LARGE, theme::INK.alpha(0.5));
        ui.line(rect.at(0.12, 0.7), rect.at(0.88, 0.3), 3.0, theme::GOOD);
    }
}

fn bubble(ui: &mut Ui, spot: Spot, said: &str, color: Color, icon: Option<&str>, edge: Color) -> Rect {
    let style = Style::BADGE.size(17.0).color(color);
    let words = ui.text_width(said, style) / ui.text_scale;
    let center: Vec2 = spot.head() - vec2(0.0, 22.0);
    let rect = Rect::around(center, words + if icon.is_some() { 42.0 } else { 20.0 }, 32.0);
    ui.fill(rect, radius::LARGE, theme::PANEL.alpha(0.95));
    ui.outline(rect, radius::LARGE, stroke::PLAIN, edge);
    let mut inside = rect.pad(9.0, space::TIGHT);
    if let Some(icon) = icon {
        ui.sprite(icon, inside.cut_right(22.0));
    }
    ui.text_at(inside.center(), said, style, 1.0);
    rect
}
