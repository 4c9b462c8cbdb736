//! Stops that sell something: the shop and the church.

use super::page::{self, Scene};
use super::{RoadScreen, frame, ware_note};
use crate::rules::company::{self, Unit};
use crate::rules::content::run::RUN;
use crate::rules::run::{Command, Place, Refusal, Run, Ware};
use crate::screens::cards::{item_card, person, unit_card, ware_card};
use crate::screens::common;
use crate::screens::company::{choose_promotion, hp_bar, picker, preview};
use crate::text::describe::{company::unit_name, join, people, road};
use crate::text::{name, tr, word};
use crate::ui::scale::space;
use crate::ui::{Button, Card, Column, Dialog, Style, Ui, theme};

/// The width of the shop's two tabs.
const TABS: f32 = 270.0;
const HEALED: f32 = 84.0;

struct Deal {
    card: Card,
    price: i32,
    command: Command,
}

pub(super) fn owned_card(run: &Run, place: Place) -> Option<Card> {
    let mut card = item_card(run.roster.item(place)?, place.holder.and_then(|person| run.roster.unit(person)));
    let holder = place.holder.map_or_else(|| tr!("company.convoy"), name);
    card.detail = format!("{holder} · {}", card.detail);
    Some(card.ribbon(holder))
}

/// A bar of HP for the Walker and for each of the company.
fn show_healed(ui: &mut Ui, column: &mut Column, run: &Run) {
    let row = |ui: &mut Ui, column: &mut Column, figure: &str| {
        let mut row = column.take(HEALED);
        ui.well(row);
        ui.sprite(figure, row.cut_left(HEALED));
        ui.sprite("icon.heart", row.cut_right(HEALED).inset(space::ROOMY * 2.0));
        row.centered(row.w, HEALED / 3.0)
    };
    if run.has_duels() {
        let bar = row(ui, column, &run.kit.archetype.key());
        ui.bar(bar, run.kit.hp as f32 / run.kit.max_hp as f32, theme::GREEN);
        ui.text(bar, &tr!("company.hp", hp = run.kit.hp, max = run.kit.max_hp), Style::BADGE.size(16.0));
    }
    for unit in &run.roster.company {
        let bar = row(ui, column, &people::figure_of(unit));
        hp_bar(ui, bar, unit, theme::GREEN);
    }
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
        let service = |unit: &Unit, verb, price, command: Option<Command>| {
            let (figure, verb) = (people::figure_of(unit), word("road.church", verb));
            let card = if unit.hp > 0 {
                Card::new(figure, unit_name(unit), verb).kind(String::new(), picker::class_color(unit.class))
            } else {
                Card::new(figure, format!("{verb}: {}", unit_name(unit)), String::new())
                    .kind(String::new(), theme::SLATE)
            };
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
        let buttons = vec![frame::leave_button(tr!("road.leave"))];
        let scene = (scene, self.keeper.line(run));
        let page = if deals.is_empty() {
            page::open_brief(ui, run, scene, buttons)
        } else {
            page::open(ui, run, scene, buttons, None)
        };
        page.fill(ui, run, |ui, column| {
            column.text(ui, &join(healed.into_iter().flatten(), " "), Style::QUOTE.color(theme::GOOD));
            if deals.is_empty() {
                show_healed(ui, column, run);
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
}
