//! The dialogs that show the relics in the order in which they fire, and change it.

use super::{banner, shelf};
use crate::rules::content::Id;
use crate::rules::content::duel::{DUEL, RelicDef};
use crate::rules::duel::{Command, View};
use crate::screens::cards::{arrange_kit, relic_card};
use crate::text::{self, describe, tr};
use crate::ui::scale::space::{GAP, ROOMY, TIGHT};
use crate::ui::{Button, Column, Dialog, Look, Rect, Style, Ui, theme, vec2};

/// How many times as wide as the others the relic in question is.
const CHOSEN: f32 = 2.4;
const NUMBER: f32 = 11.0;
const TOTAL: f32 = 40.0;

/// Returns whether it is done with.
pub fn kit(ui: &mut Ui, view: &View, commands: &mut Vec<Command>) -> bool {
    Dialog::new("duel-kit", text::name(view.kit.archetype)).show(ui, |ui, column| {
        if view.kit.relics.len() > 1 {
            rack(ui, column, view, None);
        }
        let moved = arrange_kit(ui, column, &view.kit, &view.modifiers, view.mode).map(Command::MoveRelic);
        match moved.as_ref().map(|command| view.check(command)) {
            Some(Err(refusal)) => ui.toast(describe::duel::refusal(refusal)),
            _ => commands.extend(moved),
        }
    })
}

pub fn relic(ui: &mut Ui, view: &View, relic: Id<RelicDef>, commands: &mut Vec<Command>) -> bool {
    let Some(slot) = view.kit.relics.iter().position(|&owned| owned == relic) else { return true };
    let count = view.kit.relics.len();
    let mut dialog = Dialog::new("duel-relic", tr!("duel.kit.relics", count = count, slots = DUEL.relic_slots));
    let moves = [("earlier", Command::MoveRelic(slot)), ("later", Command::MoveRelic(slot + 1))];
    for (id, command) in moves.iter().filter(|_| count > 1) {
        dialog = dialog.button(move_button(view, id, command));
    }
    let closed = dialog.show(ui, |ui, column| {
        rack(ui, column, view, Some(slot));
        relic_card(&view.kit, relic, view.mode).spell_out(ui, column);
        if count > 1 {
            column.text(ui, &tr!("duel.kit.place", n = slot + 1, all = count), Style::SMALL);
        }
    });
    commands.extend(moves.into_iter().filter(|(id, _)| ui.tapped(id)).map(|(_, command)| command));
    closed
}

/// It is green if the move would make the strike harder.
fn move_button(view: &View, id: &str, command: &Command) -> Button {
    let button = Button::new(id, tr!(format!("duel.kit.{id}"))).paper();
    match view.clone().after(command) {
        Ok(after) if view.rolled => {
            let [now, then] = [view, &after].map(View::strike_damage);
            let button = button.detail(describe::duel::damage_change(now, then));
            if then > now { button.color(theme::GREEN) } else { button }
        }
        Ok(_) => button,
        Err(refusal) => button.refused(Some(describe::duel::refusal(refusal))),
    }
}

/// All the relics, numbered, over what they make of the dice as they lie.
fn rack(ui: &mut Ui, column: &mut Column, view: &View, chosen: Option<usize>) {
    let (mut room, relics) = (banner::take(ui, column), &view.kit.relics);
    ui.sunburst(room, theme::TEAL.darker(0.2));
    if relics.len() > 1 && view.check(&Command::Strike).is_ok() {
        let (tally, strip) = (view.score().tally(), room.cut_bottom(TOTAL));
        let [chips, mult, damage] =
            [tally.chips, tally.mult, view.strike_damage()].map(|it| describe::siege::amount(it.into()));
        ui.fill(strip, 0.0, theme::NIGHT);
        let said = format!("{chips} × {mult}  →  ⚔ {damage}");
        ui.text(strip.inset(TIGHT), &said, Style::BADGE.size(24.0).color(theme::GOLD));
    }
    let room = room.inset(GAP);
    let weight = |slot: usize| if chosen == Some(slot) { CHOSEN } else { 1.0 };
    let weights: f32 = (0..relics.len()).map(weight).sum();
    let unit = (room.w / weights).min(room.h * shelf::CARD_SHAPE);
    let mut row = room.centered(unit * weights, room.h);
    for (slot, &relic) in relics.iter().enumerate() {
        let place = row.cut_left(unit * weight(slot));
        let tallest = if chosen == Some(slot) { place.h } else { place.h - 2.0 * ROOMY };
        let width = (place.w - TIGHT).min(tallest * shelf::CARD_SHAPE);
        let card = Rect::around(place.center(), width, width / shelf::CARD_SHAPE);
        shelf::face(ui, relic, card, chosen == Some(slot), Look::PLAIN);
        let growth = view.kit.growth_of(relic);
        if growth > 0 && chosen == Some(slot) {
            ui.text_at(card.at(0.5, 0.12), &format!("★ {growth}"), Style::BADGE.size(15.0).color(theme::GOLD), 1.0);
        }
        if relics.len() > 1 {
            let foot = card.at(0.5, 1.0) - vec2(0.0, TIGHT);
            ui.disc(foot, NUMBER, theme::INK);
            ui.text_at(foot, &(slot + 1).to_string(), Style::BADGE.size(15.0), 1.0);
        }
    }
}
