//! The screens between battles.

mod forge;
mod frame;
mod keeper;
mod loot;
mod map;
mod offers;
mod opening;
mod page;
mod party;
mod place;
mod promotion;
mod recruit;
mod respite;
mod result;
mod road_event;
mod services;
mod setting;
mod strokes;
mod summary;
mod swap;
mod ware_note;

use super::Action;
use super::company::{CompanyBook, Page};
use crate::rules::company;
use crate::rules::content::company::{ItemId, ItemKind};
use crate::rules::run::{Command, Event, Place, Run, Stop, Ware};
use crate::save::Profile;
use crate::text::describe;
use crate::ui::Ui;

#[derive(Default)]
pub struct RoadScreen {
    book: CompanyBook,
    keeper: keeper::Keeper,
    map: map::MapScreen,
    /// The row of the stop's list that has had its first tap.
    chosen: Option<usize>,
    /// The shop shows what can be sold, or a stop's own dialog is open.
    second_page: bool,
    /// Skip has been tapped, and waits for a yes.
    skipping: bool,
    swap: Option<swap::Swap>,
    is_asking_about_the_pencil: bool,
    /// The item that is being gained already has a carrier.
    has_carrier: bool,
    promotion: promotion::Promotion,
    /// What the chosen weapon would be remade into, while the forge waits for a yes.
    remaking: Option<ItemId>,
}

/// Whether anyone could carry or use a new item now, so that it is worth asking who.
fn is_of_use(run: &Run, item: ItemId) -> bool {
    let worn = matches!(item.kind, ItemKind::Accessory(_) | ItemKind::Remedy(_));
    worn || run.roster.company.iter().any(|unit| unit.can_wield(item) || company::purposes(unit, item).is_ok())
}

impl RoadScreen {
    pub fn show_events(&mut self, ui: &mut Ui, run: &Run, events: &[&Event]) {
        // A forged weapon stays chosen, to be forged again.
        if !matches!(events, [Event::Forged(_)]) {
            self.chosen = None;
            self.second_page &= matches!(events, [Event::Sold(..)]);
        }
        let mut news = Vec::new();
        for event in events {
            match event {
                Event::ChangedClass(_) => {
                    ui.announce(describe::road::event(run, event));
                    self.promotion.open();
                }
                Event::Gained(Ware::Item(item)) if !self.has_carrier && is_of_use(run, *item) => {
                    ui.announce(describe::road::event(run, event));
                    self.book.open(Page::Item(Place { holder: None, slot: run.roster.convoy.len() - 1 }));
                }
                Event::Rewrote(spot) => {
                    ui.announce(describe::road::event(run, event));
                    self.map.show_rewrite(*spot);
                }
                // The stage tells these, in a bubble or in the spotlight.
                Event::Told(_) | Event::Broke(_) | Event::Joined(_) => {}
                _ => news.push(describe::road::event(run, event)),
            }
        }
        if !news.is_empty() {
            ui.toast(news.join(" "));
        }
    }

    pub fn close_dialogs(&mut self) {
        (self.book, self.promotion) = Default::default();
    }

    pub fn draw(&mut self, ui: &mut Ui, run: &Run, profile: &Profile, today: u32, actions: &mut Vec<Action>) {
        let mut commands = Vec::new();
        let out = &mut commands;
        match &run.stop {
            Stop::Map | Stop::Battle => self.map.draw(ui, run, out),
            Stop::Prologue { lost, redrawn } => {
                super::prologue::draw(ui, run, (*lost, redrawn), &mut self.skipping, out)
            }
            Stop::Class => self.class(ui, run, out),
            Stop::Archetype => self.archetype(ui, run, out),
            Stop::Respite { triumph, report } => respite::draw(ui, run, (*triumph, report), out),
            Stop::Blessing(offers) => self.blessing(ui, run, offers, out),
            Stop::Crossroads(regions) => self.crossroads(ui, run, regions, out),
            Stop::Recruit(candidates) => self.recruit(ui, run, candidates, out),
            Stop::Loot { wares, picks, report } => self.loot(ui, run, (wares, *picks, report), out),
            Stop::Shop(stock) => self.shop(ui, run, stock, out),
            Stop::Event(road_event) => self.road_event(ui, run, *road_event, out),
            Stop::Church => self.church(ui, run, out),
            Stop::Forge { free } => self.forge(ui, run, *free, out),
            Stop::Result => result::draw(ui, run, profile, today, &mut self.second_page, actions),
        }
        if ui.tapped("company") {
            self.book.open(if run.has_company() { Page::Roster } else { Page::Kit });
        }
        commands.extend(ui.tapped("undo").then_some(Command::Undo));
        if self.is_asking_about_the_pencil || ui.tapped("pencils") {
            self.is_asking_about_the_pencil = !strokes::explain_pencil(ui, run);
        }
        self.draw_swap(ui, run, &mut commands);
        self.keeper.watch(ui, &commands);
        if !self.promotion.draw(ui, run) {
            self.book.draw(ui, run, &mut commands);
        }
        self.promotion.watch(run, &commands);
        self.has_carrier = matches!(commands[..], [_, Command::Give(..)]);
        actions.extend(commands.into_iter().map(crate::rules::Command::Road).map(Action::Command));
    }
}
