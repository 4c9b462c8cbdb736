//! Stops that sell something: the shop, the church and the forge.

use super::page::{self, Scene};
use super::{RoadScreen, frame, ware_note};
use crate::rules::company::{self, Item};
use crate::rules::content::company::{Forging, ItemId};
use crate::rules::content::run::RUN;
use crate::rules::run::{Command, Place, Refusal, Run, Ware};
use crate::screens::cards::{item_card, person, unit_card, ware_card};
use crate::screens::common;
use crate::screens::company::{choose_promotion, company_figures, preview, snapshot};
use crate::text::describe::{company as words, join, people, road};
use crate::text::{name, tr, word};
use crate::ui::scale::space::GAP;
use crate::ui::{Button, Card, Column, Dialog, Style, Ui, theme};
use strum::VariantArray;

/// The width of the shop's two tabs.
const TABS: f32 = 270.0;

struct Deal {
    card: Card,
    price: i32,
    command: Command,
}

fn owned_card(run: &Run, place: Place) -> Option<Card> {
    let mut card = item_card(run.roster.item(place)?, place.holder.and_then(|person| run.roster.unit(person)));
    let holder = place.holder.map_or_else(|| tr!("company.convoy"), name);
    card.detail = format!("{holder} · {}", card.detail);
    Some(card.ribbon(holder))
}

impl RoadScreen {
    /// Deals cards with prices, of which one can be chosen. What is merely too dear can still be looked at.
    fn list_deals(&mut self, ui: &mut Ui, column: &mut Column, run: &Run, deals: &[Deal]) {
        let priced = |(index, deal): (usize, &Deal)| {
            let refusal = frame::lasting_refusal(run, deal.command);
            let tag =
                if refusal == Some(Refusal::NotForSale) { String::new() } else { format!("¤\u{a0}{}", deal.price) };
            let card = deal.card.clone().tag(tag).selected(self.chosen == Some(index));
            if refusal == Some(Refusal::TooPoor) {
                card.accent(theme::MUTED).dear()
            } else {
                card.refused(refusal.map(road::refusal))
            }
        };
        let cards = deals.iter().enumerate().map(priced).collect();
        self.chosen = Card::deal(ui, column, cards).or(self.chosen);
    }

    pub(super) fn shop(&mut self, ui: &mut Ui, run: &Run, stock: &[Ware], commands: &mut Vec<Command>) {
        let selling = self.second_page;
        let deals: Vec<Deal> = if selling {
            let deal = |(place, item)| {
                Some(Deal {
                    card: owned_card(run, place)?,
                    price: run.prices().resale(item),
                    command: Command::Sell(place),
                })
            };
            let spare = |ware| Deal {
                card: ware_card(run, Ware::Kit(ware)),
                price: run.prices().refund(ware),
                command: Command::Discard(ware),
            };
            run.kit.spares().into_iter().map(spare).chain(run.roster.belongings().filter_map(deal)).collect()
        } else {
            let deal = |(index, &ware)| Deal {
                card: ware_card(run, ware),
                price: run.prices().of(ware),
                command: Command::Buy(index),
            };
            stock.iter().enumerate().map(deal).collect()
        };
        let chosen = self.chosen.and_then(|index| deals.get(index)).map(|deal| (deal.command, deal.price));
        let id = if selling { "sell" } else { "buy" };
        let mut confirm = frame::confirm_button(run, id, word("road.shop", id), chosen.map(|(command, _)| command));
        if let Some((_, price)) = chosen {
            confirm = confirm.detail(road::gold(price));
        }
        let scene = Scene { title: tr!("road.shop.title"), host: &["folk.merchant"] };
        let restock = (!run.has_company()).then(|| {
            frame::confirm_button(run, "restock", tr!("road.shop.restock"), Some(Command::Restock))
                .detail(road::gold(RUN.restock_price))
                .color(theme::PURPLE)
        });
        let buttons =
            [Some(frame::leave_button(tr!("road.leave"))), restock, Some(confirm)].into_iter().flatten().collect();
        let about = self.chosen.filter(|&index| index < deals.len());
        let ware = chosen.and_then(|(command, _)| run.ware_of(command));
        let note_height = about.map_or(0.0, |_| page::snug_note(ui, about).min(page::TALL_NOTE));
        let is_too_dear = chosen.is_some_and(|(command, _)| run.check(&command) == Err(Refusal::TooPoor));
        let line = if is_too_dear { Some(self.keeper.says(run, "dear")) } else { self.keeper.line(run) };
        let mut page = page::open(ui, run, (scene, line), buttons, Some(note_height));
        let tabs = vec![
            (false, Button::new("tab-buy", tr!("road.shop.wares"))),
            (true, Button::new("tab-sell", tr!("road.shop.yours"))),
        ];
        if let Some(tab) = common::choice(ui, page.margin.cut_right(page.margin.w.min(TABS)), selling, tabs) {
            self.second_page = tab;
            self.chosen = None;
        }
        page.fill(ui, run, |ui, column| {
            if deals.is_empty() {
                column.text(ui, &tr!("road.shop.sold_out"), Style::BODY.centered());
            }
            self.list_deals(ui, column, run, &deals);
        });
        if let Some(index) = about {
            page::note(ui, page.note, about, |ui, column| match ware {
                Some(ware) => ware_note::explain(ui, column, run, ware),
                None => deals[index].card.spell_out(ui, column),
            });
        }
        if let Some((command, _)) = chosen
            && ui.tapped(id)
        {
            self.acquire(run, command, commands);
            let carrier = ware.and_then(|ware| ware_note::carrier(ui, run, ware));
            commands.extend(ware_note::hand_over(run, carrier));
        }
        commands.extend(ui.tapped("restock").then_some(Command::Restock));
        commands.extend(ui.tapped("leave").then_some(Command::Leave));
    }

    pub(super) fn church(&mut self, ui: &mut Ui, run: &Run, commands: &mut Vec<Command>) {
        let service = |unit: &company::Unit, verb, price, command: Option<Command>| {
            let color = if unit.hp > 0 { theme::PURPLE } else { theme::BLUE };
            let mut card = unit_card(unit).kind(String::new(), color);
            card.sprite = people::figure_of(unit);
            card.title = format!("{}: {}", word("road.church", verb), card.title);
            Some(Deal { card, price, command: command? })
        };
        let revivals = run
            .roster
            .fallen
            .iter()
            .filter_map(|unit| service(unit, "revive", run.prices().revival(), unit.person.map(Command::Revive)));
        let hopefuls = run.roster.company.iter().filter(|unit| unit.class.promotion().is_some());
        let promotions = hopefuls
            .filter_map(|unit| service(unit, "promote", run.prices().promotion(), unit.person.map(Command::Promote)));
        let deals: Vec<Deal> = revivals.chain(promotions).collect();
        let chosen = self.chosen.and_then(|index| deals.get(index)).map(|deal| (deal.command, deal.price));

        let healed = [
            run.has_company().then(|| tr!("road.church.healed")),
            run.has_duels().then(|| tr!("road.church.walker_healed", n = RUN.church_walker_hp)),
        ];
        let scene = Scene { title: tr!("road.church.title"), host: &["folk.priest"] };
        let buttons = vec![frame::leave_button(tr!("road.leave")).color(theme::RED)];
        page::open(ui, run, (scene, self.keeper.line(run)), buttons, None).fill(ui, run, |ui, column| {
            column.text(ui, &join(healed.into_iter().flatten(), " "), Style::QUOTE.color(theme::GOOD));
            if deals.is_empty() {
                let healed = column.take(column.room().max(theme::BUTTON_HEIGHT));
                snapshot(ui, healed, &company_figures(run), theme::PURPLE);
            } else {
                self.list_deals(ui, column, run, &deals);
            }
        });
        commands.extend(ui.tapped("leave").then_some(Command::Leave));
        let Some((command, price)) = chosen else { return };
        let command = self.with_chosen_class(run, command);
        if self.confirm_rite(ui, run, command, price) || ui.tapped("confirm") {
            self.chosen = None;
            self.second_page = false;
        }
        if ui.tapped("confirm") {
            self.acquire(run, command, commands);
        }
    }

    /// At a church, the second page is a unit's second promotion.
    fn with_chosen_class(&self, run: &Run, command: Command) -> Command {
        let Command::Promote(person) = command else { return command };
        match run.roster.unit(person).and_then(|unit| unit.class.promotions().nth(1)) {
            Some(class) if self.second_page => Command::PromoteTo(person, class),
            _ => command,
        }
    }

    /// Shows what a revival or a promotion would give. Returns whether the player closed it.
    fn confirm_rite(&mut self, ui: &mut Ui, run: &Run, command: Command, price: i32) -> bool {
        let (Command::Revive(person) | Command::Promote(person) | Command::PromoteTo(person, _)) = command else {
            return true;
        };
        let mut everyone = run.roster.company.iter().chain(&run.roster.fallen);
        let Some(unit) = everyone.find(|unit| unit.person == Some(person)) else { return true };
        let (verb, class) = match command {
            Command::Promote(_) => ("promote", unit.class.promotion()),
            Command::PromoteTo(_, class) => ("promote", Some(class)),
            _ => ("revive", None),
        };
        let confirm =
            frame::confirm_button(run, "confirm", tr!("company.confirm"), Some(command)).detail(road::gold(price));
        let title = format!("{}: {}", word("road.church", verb), name(person));
        let closed = Dialog::new("rite", title).button(Button::cancel()).button(confirm).show(ui, |ui, column| {
            let mut after = unit.clone();
            if class.is_some_and(|class| company::promote_to(&mut after, class).is_ok()) {
                if let Some(tapped) = choose_promotion(ui, column, unit, after.class) {
                    self.second_page = unit.class.promotion() != Some(tapped);
                }
                preview(ui, column, run, unit, &after);
            } else {
                person::fallen_card(run, person).show(ui, column);
                unit_card(unit).show(ui, column);
            }
        });
        closed || ui.tapped("cancel")
    }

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
