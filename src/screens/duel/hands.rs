//! The table of hands, with their chances, and the elements and their combos.

use super::die::DieLook;
use super::icons::element_icon;
use crate::rules::content::Id;
use crate::rules::content::duel::{ComboDef, ElementDef, Hand};
use crate::rules::duel::{Odds, View};
use crate::text::{self, describe, tr};
use crate::ui::scale::space::{GAP, HAIR, SNUG, TIGHT};
use crate::ui::scale::{radius, stroke};
use crate::ui::{Card, Column, Rect, Style, Ui, theme, vec2};
use strum::VariantArray;

const NAME: f32 = 20.0;
const DIE: f32 = 20.0;
const TAG: f32 = 26.0;
const CHIPS: f32 = 46.0;
const MULT: f32 = 34.0;
const TIMES: f32 = 18.0;
const CHANCE: f32 = 48.0;

pub fn show(ui: &mut Ui, column: &mut Column, view: &View, odds: Option<&Odds>) {
    let made = view.rolled.then(|| view.score().hand).flatten();
    if let Some(odds) = odds {
        let chance = describe::duel::chance(odds.better, odds.all());
        let said = tr!(if view.rolled { "duel.odds.better" } else { "duel.odds.first" }, chance = chance);
        column.remark(ui, "icon.reroll", &said, Style::SMALL.bold().color(theme::GOOD));
    }
    let table = column.take(Hand::VARIANTS.len() as f32 * (NAME * ui.text_scale + DIE + 2.0 * SNUG));
    for (rect, &hand) in table.rows(Hand::VARIANTS.len(), HAIR).zip(Hand::VARIANTS) {
        row(ui, rect, view, hand, made == Some(hand), odds);
    }
    column.remark(ui, "icon.info", &tr!("duel.hands_help"), Style::SMALL);
    column.heading(ui, &tr!("duel.elements"));
    for element in Id::<ElementDef>::all() {
        status_card(element, element.amount).show(ui, column);
    }
    for combo in Id::<ComboDef>::all() {
        let [first, second] = combo.elements.map(text::name);
        let detail = format!("{first} + {second}: {}", describe::duel::rules(&combo.rules, view.mode));
        Card::new(element_icon(combo.elements[0]), text::name(combo), detail).show(ui, column);
    }
}

pub fn status_card(element: Id<ElementDef>, amount: i32) -> Card {
    Card::new(element_icon(element), text::name(element), describe::duel::status(element, amount))
}

/// Its track is filled as far as the hand is likely.
fn row(ui: &mut Ui, whole: Rect, view: &View, hand: Hand, is_made: bool, odds: Option<&Odds>) {
    ui.well(whole);
    let ways = odds.map(|odds| (odds.of(hand), odds.all())).filter(|&(ways, _)| ways > 0);
    if let Some((ways, all)) = ways {
        let track =
            Rect { y: whole.bottom() - GAP, h: TIGHT, ..whole }.pad(GAP, 0.0).cut_right(CHANCE + CHIPS + TIMES + MULT);
        ui.fill(track, HAIR, theme::FADED_INK.alpha(0.2));
        ui.fill(Rect { w: track.w * ways as f32 / all as f32, ..track }, HAIR, theme::GREEN);
    }
    if is_made {
        ui.outline(whole, radius::MEDIUM, stroke::BOLD, theme::AMBER);
    }
    let (mut row, example, (chips, mult)) = (whole.pad(GAP, HAIR), hand.example(), view.hand_value(hand));
    let style = Style::LABEL.size(14.0);
    let mut value = row.cut_right(CHIPS + TIMES + MULT).centered(CHIPS + TIMES + MULT, TAG);
    for (tag, amount, color) in [(value.cut_left(CHIPS), chips, theme::BLUE), (value.cut_right(MULT), mult, theme::RED)]
    {
        ui.plaque(tag, color);
        ui.text(tag.inset(HAIR), &amount.to_string(), style.outlined().centered());
    }
    ui.text(value, "×", style.centered());
    row.cut_right(SNUG);
    if let Some((ways, all)) = ways {
        ui.text(row.cut_right(CHANCE), &describe::duel::chance(ways, all), style.right().color(theme::GOOD));
    }
    let color = if example.len() > view.dice.len() { theme::MUTED } else { theme::CREAM };
    let name = describe::duel::hand(hand, view.level(hand));
    ui.text(row.cut_top(row.h - DIE - TIGHT), &name, Style::NAME.size(16.0).color(color));
    for (place, face) in example.into_iter().enumerate() {
        DieLook::plain(face).draw(ui, row.at(0.0, 0.42) + vec2((DIE + TIGHT) * (place as f32 + 0.5), 0.0), DIE - HAIR);
    }
}
