//! The company between battles: the roster, each unit, the convoy, and the use of items.

mod handout;
mod sheet;

pub use sheet::{hp_bar, parade, preview, sheet_skills, sheet_top};

use super::cards::{self, blessing_card, charm_card, item_card, unit_card};
use crate::rules::company::{Purpose, Unit};
use crate::rules::content::company::PersonId;
use crate::rules::content::siege::CHARMS;
use crate::rules::run::{Command, Place, Run};
use crate::rules::skirmish::deploy_limit;
use crate::text::describe::{charm, company::unit_name};
use crate::text::{name, tr};
use crate::ui::{Button, Card, Column, Dialog, Look, Style, Ui, theme};

#[derive(Clone, Copy)]
pub enum Page {
    Roster,
    Unit(PersonId),
    Convoy,
    Kit,
    Item(Place),
    /// The classes or weapons that an item could be used for.
    Purposes(Place, PersonId),
    Confirm(Place, PersonId, Purpose),
}

/// Dialogs that lead to one another. Closing one goes back to the one before.
#[derive(Default)]
pub struct CompanyBook {
    pages: Vec<Page>,
}

impl CompanyBook {
    pub fn open(&mut self, page: Page) {
        self.pages.push(page);
    }

    pub fn draw(&mut self, ui: &mut Ui, run: &Run, commands: &mut Vec<Command>) {
        let (Some(&page), given) = (self.pages.last(), commands.len()) else { return };
        let closed = match page {
            Page::Roster => self.roster(ui, run),
            Page::Unit(person) => run.roster.unit(person).is_none_or(|unit| self.unit(ui, run, unit, commands)),
            Page::Convoy => Dialog::new("convoy", tr!("company.convoy")).show(ui, |ui, column| {
                self.items(ui, column, run, None);
                if run.roster.convoy.is_empty() {
                    column.text(ui, &tr!("company.convoy_empty"), Style::BODY);
                }
            }),
            Page::Kit => Dialog::new("kit", name(run.kit.archetype))
                .show(ui, |ui, column| cards::show_kit(ui, column, &run.kit, &run.modifiers(), run.setup.mode)),
            Page::Item(place) => self.item(ui, run, place, commands),
            Page::Purposes(place, person) => self.purposes(ui, run, place, person),
            Page::Confirm(place, person, purpose) => handout::confirm(ui, run, (place, person, purpose), commands),
        };
        if closed {
            self.pages.pop();
        } else if commands.len() > given {
            // A command may move items, so the pages that point at one are done with.
            self.pages.retain(|page| matches!(page, Page::Roster | Page::Unit(_) | Page::Convoy));
        }
    }

    fn roster(&mut self, ui: &mut Ui, run: &Run) -> bool {
        let limit = deploy_limit(run.route.act, &run.modifiers());
        Dialog::new("roster", tr!("company.title")).show(ui, |ui, column| {
            let convoy =
                Card::new("icon.bag", tr!("company.convoy"), tr!("company.convoy_count", n = run.roster.convoy.len()));
            self.pages.extend(convoy.offer(ui, column, "convoy").then_some(Page::Convoy));
            if run.has_duels() {
                let health = tr!("company.hp", hp = run.kit.hp, max = run.kit.max_hp);
                let walker = Card::new(
                    run.kit.archetype.key(),
                    tr!("company.walker"),
                    format!("{} · {health}", name(run.kit.archetype)),
                );
                self.pages.extend(walker.offer(ui, column, "kit").then_some(Page::Kit));
            }
            for (index, (unit, person)) in
                run.roster.company.iter().filter_map(|unit| Some((unit, unit.person?))).enumerate()
            {
                if index == limit {
                    column.heading(ui, &tr!("company.reserve"));
                }
                self.pages.extend(
                    unit_card(unit)
                        .offer(ui, column, format!("member-{}", person.as_str()))
                        .then_some(Page::Unit(person)),
                );
            }
            column.text(ui, &tr!("company.deploy", n = limit), Style::SMALL);
            for unit in &run.roster.fallen {
                unit_card(unit).look(Look { grey: 1.0, ..Look::PLAIN }).tag(tr!("company.fallen")).show(ui, column);
            }
            run.blessings.iter().for_each(|&blessing| blessing_card(blessing).accent(theme::GOLD).show(ui, column));
            if run.has_duels() {
                list_charms(ui, column, run);
            }
        })
    }

    fn unit(&mut self, ui: &mut Ui, run: &Run, unit: &Unit, commands: &mut Vec<Command>) -> bool {
        let mut dialog = Dialog::new("member", unit_name(unit));
        let prefer = unit.person.map(Command::Prefer).filter(|command| run.check(command).is_ok());
        if prefer.is_some() && run.roster.company.len() > deploy_limit(run.route.act, &run.modifiers()) {
            dialog = dialog.button(Button::new("prefer", tr!("company.prefer")));
        }
        let closed = dialog.show(ui, |ui, column| {
            sheet_top(ui, column, unit, (&unit.class.key(), Look::PLAIN), unit.geared_stats());
            column.heading(ui, &tr!("company.items"));
            self.items(ui, column, run, unit.person);
            sheet_skills(ui, column, unit);
        });
        commands.extend(prefer.filter(|_| ui.tapped("prefer")));
        closed || ui.tapped("prefer")
    }

    fn items(&mut self, ui: &mut Ui, column: &mut Column, run: &Run, holder: Option<PersonId>) {
        let unit = holder.and_then(|person| run.roster.unit(person));
        for (place, item) in run.roster.belongings().filter(|(place, _)| place.holder == holder) {
            let in_hand = unit.is_some_and(|unit| unit.weapon_slot() == Some(place.slot));
            let card = item_card(item, unit).tag(if in_hand { tr!("company.in_hand") } else { String::new() });
            let id = format!("item-{}-{}", item.def.as_str(), place.slot);
            self.pages.extend(card.offer(ui, column, id).then_some(Page::Item(place)));
        }
    }
}

fn list_charms(ui: &mut Ui, column: &mut Column, run: &Run) {
    let pouch = run.pouch();
    column.heading(ui, &tr!("charm.count", count = pouch.charms.len(), slots = CHARMS.slots));
    pouch.charms.iter().for_each(|&one| charm_card(one, charm::uses(&pouch, one)).show(ui, column));
    column.text(ui, &tr!(if pouch.charms.is_empty() { "charm.none" } else { "charm.help" }), Style::SMALL);
}
