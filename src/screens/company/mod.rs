//! The company between battles: the roster, each unit, the convoy, and the use of items.

mod bearers;
mod gains;
mod handout;
pub mod picker;
mod preview;
mod ranks;
mod sheet;

pub use bearers::bearers_dialog;
pub use preview::{choose_promotion, preview};
pub use ranks::{RANKS_HEIGHT, company_figures, ranks, snapshot};
pub use sheet::{hp_bar, sheet_skills, sheet_top};

use super::cards::{self, blessing_card, charm_card, item_card, person};
use crate::rules::company::{Purpose, Unit};
use crate::rules::content::company::PersonId;
use crate::rules::content::siege::CHARMS;
use crate::rules::run::{Command, Place, Run};
use crate::rules::skirmish::deploy_limit;
use crate::text::describe::{charm, people, siege};
use crate::text::{name, tr};
use crate::ui::{Button, Column, Dialog, Look, Style, Ui, theme};

#[derive(Clone, Copy)]
pub enum Page {
    Roster,
    Unit(PersonId),
    Convoy,
    Bearers,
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
            Page::Unit(person) => self.unit(ui, run, person, commands),
            Page::Convoy => Dialog::new("convoy", tr!("company.convoy")).show(ui, |ui, column| {
                self.items(ui, column, run, None);
                if run.roster.convoy.is_empty() {
                    column.text(ui, &tr!("company.convoy_empty"), Style::BODY);
                }
            }),
            Page::Bearers => bearers_dialog(ui, run, commands),
            Page::Kit => Dialog::new("kit", name(run.kit.archetype)).show(ui, |ui, column| {
                let moved = cards::arrange_kit(ui, column, &run.kit, &run.modifiers(), run.setup.mode);
                commands.extend(moved.map(Command::MoveRelic));
            }),
            Page::Item(place) => self.item(ui, run, place, commands),
            Page::Purposes(place, person) => self.purposes(ui, run, place, person),
            Page::Confirm(place, person, purpose) => self.confirm(ui, run, (place, person, purpose), commands),
        };
        if closed {
            self.pages.pop();
        } else if commands.len() > given {
            // A command may move items, so the pages that point at one are done with.
            self.pages.retain(|page| matches!(page, Page::Roster | Page::Unit(_) | Page::Convoy | Page::Bearers));
        }
    }

    fn roster(&mut self, ui: &mut Ui, run: &Run) -> bool {
        let limit = deploy_limit(run.route.act, &run.modifiers());
        let convoy = Button::new("convoy", tr!("company.convoy"))
            .detail(tr!("company.convoy_count", n = run.roster.convoy.len()));
        let mut dialog = Dialog::new("roster", tr!("company.title")).button(convoy.paper());
        if run.has_duels() {
            let walker =
                Button::new("kit", tr!("company.walker")).detail(format!("♥{}/{}", run.kit.hp, run.kit.max_hp));
            dialog = dialog.button(walker.paper()).button(bearers_button());
        }
        let closed = dialog.show(ui, |ui, column| {
            let plate = |(unit, person): (_, PersonId)| {
                (Page::Unit(person), picker::member_plate(format!("member-{}", person.as_str()), run, unit))
            };
            let plates: Vec<_> = members(run).map(plate).collect();
            let (field, reserve) = plates.split_at(limit.min(plates.len()));
            self.pages.extend(picker::grid(ui, column, field));
            if !reserve.is_empty() {
                column.heading(ui, &tr!("company.reserve"));
                self.pages.extend(picker::grid(ui, column, reserve));
            }
            column.text(ui, &tr!("company.deploy", n = limit), Style::SMALL);
            for fallen in run.roster.fallen.iter().filter_map(|unit| unit.person) {
                person::fallen_card(run, fallen).show(ui, column);
            }
            run.blessings.iter().for_each(|&blessing| blessing_card(blessing).accent(theme::GOLD).show(ui, column));
            if run.has_duels() {
                list_charms(ui, column, run);
            }
        });
        for (id, page) in [("convoy", Page::Convoy), ("kit", Page::Kit), ("bearers", Page::Bearers)] {
            if ui.tapped(id) {
                self.open(page);
            }
        }
        closed
    }

    fn unit(&mut self, ui: &mut Ui, run: &Run, person: PersonId, commands: &mut Vec<Command>) -> bool {
        let Some(unit) = run.roster.unit(person) else { return true };
        let mut dialog = Dialog::new("member", people::titled_name(run, person));
        let prefer = Command::Prefer(person);
        if run.check(&prefer).is_ok() && run.roster.company.len() > deploy_limit(run.route.act, &run.modifiers()) {
            dialog = dialog.button(Button::new("prefer", tr!("company.prefer")).paper());
        }
        if run.has_duels() {
            dialog = dialog.button(bearers_button());
        }
        let closed = dialog.show(ui, |ui, column| {
            sheet_top(ui, column, unit, (&people::face(person), Look::PLAIN), unit.geared_stats());
            bearers::show_die(ui, column, run, unit);
            column.heading(ui, &tr!("company.items"));
            self.items(ui, column, run, unit.person);
            sheet_skills(ui, column, unit);
            if run.setup.mode.has_all_battles() {
                column.heading(ui, &tr!("company.as_captain"));
                column.remark(ui, &siege::order_sprite(unit.class), &siege::order(unit), Style::SMALL);
            }
            column.heading(ui, &name(person));
            person::show_person(ui, column, run, person);
        });
        if ui.tapped("bearers") {
            self.open(Page::Bearers);
        }
        if ui.tapped("prefer") {
            commands.push(prefer);
        }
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

pub fn members(run: &Run) -> impl Iterator<Item = (&Unit, PersonId)> {
    run.roster.company.iter().filter_map(|unit| Some((unit, unit.person?)))
}

fn bearers_button() -> Button {
    Button::new("bearers", tr!("bearing.dice")).with_icon("icon.die").color(theme::BLUE)
}

fn list_charms(ui: &mut Ui, column: &mut Column, run: &Run) {
    let pouch = run.pouch();
    column.heading(ui, &tr!("charm.count", count = pouch.charms.len(), slots = CHARMS.slots));
    pouch.charms.iter().for_each(|&one| charm_card(one, charm::uses(&pouch, one)).show(ui, column));
    column.text(ui, &tr!(if pouch.charms.is_empty() { "charm.none" } else { "charm.help" }), Style::SMALL);
}
