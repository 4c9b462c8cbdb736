//! The forge, where a weapon is bettered or remade.

use super::page::{self, Scene};
use super::services::owned_card;
use super::{RoadScreen, frame};
use crate::rules::company::Item;
use crate::rules::content::company::{Forging, ItemId};
use crate::rules::run::{Command, Place, Run};
use crate::screens::cards::item_card;
use crate::screens::company::snapshot;
use crate::text::describe::{company as words, road};
use crate::text::{tr, word};
use crate::ui::scale::space::GAP;
use crate::ui::scale::stroke;
use crate::ui::{Button, Card, Column, Dialog, Style, Ui, theme};
use strum::VariantArray;

const PICTURES: f32 = 120.0;

impl RoadScreen {
    pub(super) fn forge(&mut self, ui: &mut Ui, run: &Run, free: i32, commands: &mut Vec<Command>) {
        let weapons: Vec<_> = run.roster.belongings().filter(|(_, item)| item.def.weapon().is_some()).collect();
        let scene = Scene { title: tr!("road.forge.title"), host: &["folk.smith"] };
        let buttons = vec![frame::leave_button(tr!("road.leave"))];
        page::open(ui, run, (scene, self.keeper.line(run)), buttons, None).fill(ui, run, |ui, column| {
            column.text(
                ui,
                &if free > 0 { tr!("road.forge.free", n = free) } else { tr!("road.forge.lead") },
                Style::QUOTE,
            );
            let card = |&(place, item): &(Place, &Item)| {
                let can_be_remade = item.def.remakes(run.route.act).next().is_some();
                let card = owned_card(run, place)?;
                Some(if can_be_remade { card.kind(tr!("forge.can_be_remade"), theme::ORANGE) } else { card })
            };
            let cards = weapons.iter().filter_map(card).collect();
            self.chosen = Card::deal(ui, column, cards).or(self.chosen);
        });
        commands.extend(ui.tapped("leave").then_some(Command::Leave));
        let Some(&(place, item)) = self.chosen.and_then(|index| weapons.get(index)) else { return };
        if let Some(into) = self.remaking {
            if confirm_remaking(ui, run, (place, item), into, commands) {
                self.remaking = None;
            }
            return;
        }
        let price = Some(run.prices().forging(item))
            .filter(|&price| price > 0)
            .map_or_else(|| tr!("road.forge.gratis"), road::gold);
        let closed = Dialog::new("anvil", tr!("road.forge.title")).show(ui, |ui, column| {
            item_card(item, None).show(ui, column);
            for pair in Forging::VARIANTS.chunks(2) {
                for (rect, &aspect) in column.take(theme::BUTTON_HEIGHT + 4.0).columns(2, GAP).zip(pair) {
                    let (command, id) = (Command::Forge(place, aspect), format!("forge-{}", <&str>::from(aspect)));
                    let button =
                        frame::confirm_button(run, &id, words::forging(aspect), Some(command)).detail(price.clone());
                    commands.extend(ui.button(rect, button.color(theme::ORANGE)).then_some(command));
                }
            }
            self.remaking = offer_remakes(ui, column, run, item);
        });
        self.chosen = self.chosen.filter(|_| !closed);
    }
}

/// Lists what the smith could make of a weapon. Returns the one that was tapped.
fn offer_remakes(ui: &mut Ui, column: &mut Column, run: &Run, item: &Item) -> Option<ItemId> {
    let remakes: Vec<Item> =
        item.def.remakes(run.route.act).filter_map(|into| item.remade(into, run.route.act).ok()).collect();
    if !remakes.is_empty() {
        column.heading(ui, &tr!("forge.remake_as"));
    }
    let mut tapped = None;
    for remade in remakes {
        let card = item_card(&remade, None).tag(format!("¤\u{a0}{}", run.prices().remaking(remade.def)));
        if card.offer(ui, column, format!("remake-{}", remade.def.as_str())) {
            tapped = Some(remade.def);
        }
    }
    tapped
}

/// Shows a weapon above what it would become. Returns whether the question is settled.
fn confirm_remaking(
    ui: &mut Ui,
    run: &Run,
    (place, item): (Place, &Item),
    into: ItemId,
    commands: &mut Vec<Command>,
) -> bool {
    let Ok(remade) = item.remade(into, run.route.act) else { return true };
    let command = Command::Remake(place, into);
    let price = road::gold(run.prices().remaking(into));
    let confirm = frame::confirm_button(run, "confirm", word("road.command", command), Some(command)).detail(price);
    let dialog = Dialog::new("remake", tr!("road.forge.title")).button(Button::cancel()).button(confirm);
    let closed = dialog.show(ui, |ui, column| {
        let [old, arrow, new] = column.take(PICTURES).split([3.0, 1.0, 3.0], GAP);
        snapshot(ui, old, &item.def.key(), theme::SLATE);
        ui.arrow(arrow.at(0.0, 0.5), arrow.at(1.0, 0.5), -0.15, stroke::BOLD, theme::FADED_INK);
        snapshot(ui, new, &into.key(), theme::ORANGE);
        item_card(item, None).show(ui, column);
        column.heading(ui, &tr!("forge.becomes"));
        item_card(&remade, None).accent(theme::ORANGE).show(ui, column);
        column.text(ui, &tr!("forge.keeps"), Style::SMALL);
    });
    if ui.tapped("confirm") {
        commands.push(command);
    }
    closed || ui.tapped("cancel") || ui.tapped("confirm")
}
