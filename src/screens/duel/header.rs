//! The Walker's HP, the turn and the purse, and under them the law and the powers that act.

use super::die::DieLook;
use super::gauge::Gauge;
use super::popup::Popup;
use super::replay::Actor;
use super::scene::{Scene, Tapped};
use crate::rules::duel::Source;
use crate::screens::{coach, common};
use crate::text::{self, describe, signed, tr};
use crate::ui::scale::space::{GAP, HAIR, SNUG, TIGHT};
use crate::ui::{Control, Look, Rect, Style, Ui, ease, theme};

const BAR: f32 = 20.0;
const WIDEST_BAR: f32 = 300.0;
/// A power with less room than this shows its picture and not its name.
const NAMED_POWER: f32 = 120.0;

/// `gold` is the run's, as the duel found it.
pub fn draw(ui: &mut Ui, scene: &Scene, gold: i32, tapped: &mut Vec<Tapped>) {
    let mut bar = scene.layout.header;
    common::menu_button(ui, bar.cut_right(theme::HEADER));
    coach::hint_button(ui, bar.cut_right(theme::HEADER));
    walker(ui, scene, gold + scene.view.gold - scene.view.gold_spent, tapped);
    powers(ui, scene, tapped);
}

fn walker(ui: &mut Ui, scene: &Scene, gold: i32, tapped: &mut Vec<Tapped>) {
    let (whole, kit) = (scene.layout.walker(), &scene.view.kit);
    let mut rest = whole.inset(TIGHT);
    let look = Look { flash: scene.replay.jolt(Actor::Walker), ..Look::PLAIN };
    ui.medallion(rest.cut_left(rest.h), &kit.archetype.key(), look, theme::BLUE);
    rest.cut_left(SNUG);
    rest.w = rest.w.min(WIDEST_BAR);

    let losing = scene.forecast().map_or(0, |forecast| forecast.hp_loss);
    let tally = scene.score().map(|score| score.tally()).or(scene.replay.climb().map(|(_, tally)| tally));
    let mut caption = format!("♥ {} / {}", kit.hp, kit.max_hp);
    if losing > 0 {
        caption = format!("{caption}   {}", signed(-losing));
    }
    if let Some(block @ 1..) = tally.map(|tally| tally.block) {
        caption = format!("{caption}   ⛨ {block}");
    }
    Gauge { hp: kit.hp, most: kit.max_hp, losing, color: theme::GREEN }.draw(
        ui,
        "walker",
        rest.cut_bottom(BAR),
        &caption,
    );
    let turn = tr!("duel.turn", turn = scene.view.turn);
    let [left, right] = rest.split([1.0, 1.0], GAP);
    ui.text(left, &turn, Style::NAME.outlined());
    ui.text(right, &format!("¤ {gold}"), Style::LABEL.size(14.0).color(theme::GOLD).outlined().right());
    let label = format!("{}, {caption}, {turn}, ¤ {gold}", text::name(kit.archetype));
    if ui.control(Control::new("walker", label, whole)) {
        tapped.push(Tapped::Open(Popup::Kit));
    }
}

fn powers(ui: &mut Ui, scene: &Scene, tapped: &mut Vec<Tapped>) {
    let view = scene.view;
    let law = view.law().map(|law| ("icon.crown".to_owned(), describe::duel::law_name(law), Source::Law(law)));
    let powers = view.acting_powers().map(|(power, _)| (power.id.key(), text::name(power.id), Source::Power(power.id)));
    let all: Vec<_> = law.into_iter().chain(powers).collect();
    if all.is_empty() {
        return;
    }
    let row = scene.layout.powers.pad(GAP, 0.0);
    let width = (row.w / all.len() as f32).min(NAMED_POWER * 1.25);
    let row = Rect {
        w: if width < NAMED_POWER { row.w.min(row.h * all.len() as f32) } else { width * all.len() as f32 },
        ..row
    };
    ui.keep_in_sight(row);
    for (mut rect, (sprite, name, source)) in row.columns(all.len(), 0.0).zip(&all) {
        let seal = rect.cut_left(rect.h).inset(TIGHT);
        let jolt = ease::arc(scene.replay.jolt(Actor::Scorer(*source)));
        if width >= NAMED_POWER {
            let tag = Rect { x: seal.center().x, w: rect.right() - seal.center().x, ..seal }.pad(0.0, HAIR);
            ui.plaque(tag, theme::RED.darker(0.3));
            ui.text(Rect { w: rect.w - TIGHT, ..rect }, name, Style::NAME.size(15.0).outlined().centered());
        }
        ui.disc(seal.center(), seal.w / 2.0 + HAIR, theme::RED.darker(0.3).mix(theme::GOLD, jolt));
        ui.disc(seal.center(), seal.w / 2.0, theme::NIGHT);
        ui.sprite_with(sprite, seal.inset(HAIR), Look::PLAIN.scaled(1.0 + ui.lively(0.6 * jolt)));
        if let Some((power, face)) = view.trap()
            && *source == Source::Power(power)
        {
            DieLook::plain(face).draw(ui, seal.at(0.85, 0.85), seal.w * 0.45);
        }
    }
    if ui.control(Control::new("powers", describe::join(all.into_iter().map(|(_, name, _)| name), ", "), row)) {
        tapped.push(Tapped::Open(Popup::Powers));
    }
}
