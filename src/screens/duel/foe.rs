//! The dialogs about a foe: its moves and quirks, and what the chief wields.

use super::banner::Banner;
use super::gauge::Gauge;
use super::hands;
use super::icons::{foe_figure, intent_icon, quirk_icon};
use super::plate::Intent;
use crate::rules::content::duel::{DUEL, Law, Move};
use crate::rules::duel::{Foe, View};
use crate::text::{self, describe, signed, tr};
use crate::ui::scale::space::{GAP, HAIR};
use crate::ui::scale::{radius, stroke};
use crate::ui::{Card, Column, Style, Ui, theme};

const MOVE: f32 = 52.0;
const NARROWEST_MOVE: f32 = 88.0;

/// Its picture, its HP and its blow.
pub fn head(ui: &mut Ui, column: &mut Column, view: &View, index: usize) {
    let foe = &view.foes[index];
    let health = Gauge { hp: foe.hp, most: foe.max_hp(), losing: 0, color: theme::RED };
    let words = describe::duel::intent(Move { scheme: None, ..foe.intent() });
    let words = if foe.intent().damage > 0 { words } else { tr!("duel.foe.harmless") };
    Banner { picture: foe_figure(view, index), color: theme::ORANGE, words, health }.show(ui, column);
}

pub fn show(ui: &mut Ui, column: &mut Column, view: &View, index: usize) {
    let foe = &view.foes[index];
    head(ui, column, view, index);
    moves(ui, column, view, foe);
    if index == view.chief || foe.law().is_some() {
        powers(ui, column, view);
    }
    for (place, quirk) in foe.quirks().enumerate() {
        let detail = describe::duel::quirk(quirk, foe.scale, view.mode);
        let card = Card::new(quirk_icon(foe, place), describe::duel::quirk_name(foe, place), detail);
        card.accent(theme::BAD).show(ui, column);
    }
    if foe.def.phases.len() > 1 {
        let card = Card::new("icon.heart", tr!("duel.foe.phase"), tr!("duel.foe.phases"));
        card.tag(format!("{} / {}", foe.phase + 1, foe.def.phases.len())).show(ui, column);
    }
    if foe.shield > 0 {
        column.remark(ui, "icon.shield", &format!("{}: {}", tr!("duel.foe.shield"), foe.shield), Style::BODY);
    }
    if foe.might > 0 {
        column.remark(ui, "icon.up", &format!("{}: {}", tr!("duel.foe.might"), signed(foe.might)), Style::BODY);
    }
    for (&element, &amount) in &foe.statuses {
        hands::status_card(element, amount).show(ui, column);
    }
    if !view.bearers.is_empty() {
        column.remark(ui, "icon.target", &describe::duel::aiming(view.deadly && index == view.chief), Style::SMALL);
    }
    let growth =
        tr!("duel.foe.growth", turn = DUEL.grow_from_turn, growth = DUEL.growth, doubling = view.patience() + 1);
    column.remark(ui, "icon.hourglass", &growth, Style::SMALL);
}

/// Turn by turn, and then in words those that are more than a plain blow.
fn moves(ui: &mut Ui, column: &mut Column, view: &View, foe: &Foe) {
    let plan: Vec<_> = foe.plan().enumerate().collect();
    let rows = plan.len().div_ceil(((column.width() / NARROWEST_MOVE) as usize).max(1));
    let across = plan.len().div_ceil(rows);
    for row in plan.chunks(across) {
        for (rect, &(ahead, planned)) in column.take(MOVE).columns(across, GAP).zip(row) {
            if ahead == 0 {
                ui.cut_slab(rect.inset(-stroke::BOLD), radius::SMALL + HAIR, theme::GOLD, theme::AMBER);
            }
            let when = if ahead == 0 { tr!("duel.foe.now") } else { tr!("duel.turn", turn = view.turn + ahead as i32) };
            Intent::new(planned, when).draw(ui, rect);
        }
    }
    for (ahead, planned) in plan {
        if ahead == 0 && (planned.scheme.is_some() || foe.aimed_at().is_some()) {
            column.remark(ui, intent_icon(planned), &describe::duel::intent_of(view, foe), Style::BODY.bold());
        } else if planned.scheme.is_some() {
            let said = format!("{}: {}", tr!("duel.foe.later"), describe::duel::intent(planned));
            column.remark(ui, intent_icon(planned), &said, Style::SMALL);
        }
    }
}

pub fn powers(ui: &mut Ui, column: &mut Column, view: &View) {
    if let Some(law) = view.law() {
        let more = if law == Law::Erasure { describe::duel::erasing() } else { String::new() };
        let detail = describe::join([describe::duel::law(law, view.mode), more], " ");
        Card::new("icon.crown", describe::duel::law_name(law), detail).accent(theme::BAD).show(ui, column);
    }
    for (power, _) in view.acting_powers() {
        let detail = describe::duel::power_in(power.id, view.mode);
        Card::new(power.id.key(), text::name(power.id), detail).accent(theme::BAD).show(ui, column);
    }
}
