//! The siege: a live board, with a header above and a tray of orders under the thumb.

mod board;
mod book;
mod captains;
mod clock;
mod deck;
mod effects;
mod field;
mod foe;
mod gear;
mod header;
mod hunt;
mod inspector;
mod missiles;
mod missions;
mod raiders;
mod sounds;
mod stacks;
mod summary;
#[cfg(test)]
mod tests;
mod trays;

use super::common::Scenery;
use crate::rules::content::Id;
use crate::rules::content::siege::{GuardianDef, Tier};
use crate::rules::run::Run;
use crate::rules::siege::{Command, Event, View};
use crate::rules::terms::Seat;
use crate::text::{describe, tr};
use crate::ui::{Button, Color, Column, Rect, Style, Ui, Vec2, theme};
use board::Board;

/// What the tray above the main buttons holds.
#[derive(Clone, Copy, PartialEq)]
enum Tray {
    Waves,
    Lucky,
    Upgrades,
    Hunt,
    Guardian(Seat, usize, Step),
    Raider(u32),
}

/// A dialog. The siege stands still while one is open.
#[derive(Clone, Copy, PartialEq)]
enum Sheet {
    Guardian(Seat, usize),
    Book,
    Recipe(Id<GuardianDef>),
    /// At this page.
    Missions(usize),
    Gear,
    Captains,
    /// The kind that leads this wave.
    Wave(u32),
    Raider(u32),
}

/// What is being done with the chosen guardian.
#[derive(Clone, Copy, PartialEq)]
enum Step {
    Looking,
    Moving,
    Selling,
    /// A merge that would take from the tracked recipe waits for a yes.
    Merging,
}

pub struct SiegeScreen {
    clock: clock::Clock,
    tray: Tray,
    /// The cell that the tray showed in the last pass, and who stood in it.
    inspected: Option<(Seat, usize, Id<GuardianDef>)>,
    sheet: Option<Sheet>,
    effects: effects::SiegeEffects,
    /// Where the board was last drawn, for placing effects.
    board: Board,
}

/// The view, and the commands asked of it in this pass.
struct Orders<'a> {
    view: &'a View,
    commands: &'a mut Vec<Command>,
}

impl Orders<'_> {
    /// A button that gives a command, or says why it cannot. Returns whether it just did.
    fn button(&mut self, ui: &mut Ui, rect: Rect, button: Button, command: Command) -> bool {
        let refusal = self.view.check(&command).err().map(describe::siege::refusal);
        let tapped = ui.button(rect, button.refused(refusal));
        self.commands.extend(tapped.then_some(command));
        tapped
    }
}

struct Layout {
    header: Rect,
    arena: Rect,
    deck: Rect,
}

impl Layout {
    fn of(ui: &Ui) -> Layout {
        let mut arena = ui.viewport.rect;
        if ui.viewport.portrait {
            let header = arena.cut_top(theme::HEADER);
            let deck = arena.cut_bottom((arena.h - Board::upright_height(arena.w) - 56.0).clamp(228.0, 290.0));
            Layout { header, arena, deck }
        } else {
            let mut deck = arena.cut_right((arena.w * 0.36).clamp(350.0, 420.0));
            Layout { header: deck.cut_top(theme::HEADER), arena, deck }
        }
    }
}

impl SiegeScreen {
    pub fn new(view: &View) -> SiegeScreen {
        SiegeScreen {
            clock: clock::Clock::new(view),
            tray: Tray::Waves,
            inspected: None,
            sheet: None,
            effects: Default::default(),
            board: Board::default(),
        }
    }

    /// How many times faster than life the siege runs.
    pub fn speed(&mut self) -> &mut u32 {
        &mut self.clock.speed
    }

    /// Takes what a command did, to play it out. `view` is the state after it.
    pub fn show_events(&mut self, ui: &mut Ui, view: &View, events: &[&Event]) {
        events.iter().for_each(|event| self.effects.show(ui, self.board, view, event));
    }

    pub fn draw(&mut self, ui: &mut Ui, run: &Run, view: &View, commands: &mut Vec<Command>) {
        let layout = Layout::of(ui);
        let mut orders = Orders { view, commands };
        let board = Board::fit(layout.arena, ui.viewport.portrait);
        self.board = board;
        self.update_tray(ui, view);
        self.effects.advance(ui, self.clock.speed);

        board.draw_ground(ui, layout.arena, &Scenery::of(run.region));
        self.draw_fields(ui, &mut orders);
        let chosen = if let Tray::Raider(id) = self.tray { Some(id) } else { None };
        raiders::draw(ui, board, view, &self.effects, self.clock.phase(), chosen);
        stacks::draw_marks(ui, board, view);
        if gear::draw_tokens(ui, board, &run.loadout.gear, view, self.effects.trick) {
            self.sheet = Some(Sheet::Gear);
        }
        if captains::draw(ui, board, view, &self.effects) {
            self.sheet = Some(Sheet::Captains);
        }
        header::draw_boss_bar(ui, layout.arena, view);
        if let Some(notice) = header::pause_notice(ui, board, view, &self.clock) {
            ui.chip(notice, &tr!("siege.paused"), theme::CREAM);
        }
        self.effects.draw(ui, board, layout.arena);
        header::draw(ui, layout.header, view, &mut self.clock);
        self.draw_deck(ui, layout.deck, &mut orders);
        self.draw_dragged(ui, view);
        self.inspected = self.inspected_in(view).filter(|_| orders.commands.is_empty());

        let reading = self.sheet.is_some();
        self.sheet = self.sheet.and_then(|sheet| sheet.show(ui, run, &mut orders));
        commands.extend(self.clock.run(ui, view, reading));
    }

    fn inspected_in(&self, view: &View) -> Option<(Seat, usize, Id<GuardianDef>)> {
        let Tray::Guardian(side, cell, _) = self.tray else { return None };
        Some((side, cell, view.field(side).stack(cell)?.guardian))
    }

    /// A tap on no control ends the pause whose notice it is on, or picks the raider under it, or else closes the tray.
    fn update_tray(&mut self, ui: &mut Ui, view: &View) {
        let notice = header::pause_notice(ui, self.board, view, &self.clock);
        if ui.tapped_nothing().zip(notice).is_some_and(|(at, notice)| notice.inset(-6.0).contains(at)) {
            self.clock.paused = false;
        } else if let Some(at) = ui.tapped_nothing() {
            self.tray = raiders::under(self.board, view, self.clock.phase(), at).map_or(Tray::Waves, Tray::Raider);
        }
        let gone = match self.tray {
            // A boss may throw another guardian into the cell, and no order was meant for that one.
            Tray::Guardian(..) => {
                self.inspected_in(view).is_none_or(|now| self.inspected.is_some_and(|was| was != now))
            }
            Tray::Raider(id) => raiders::find(view, id).is_none(),
            _ => false,
        };
        if gone || (self.tray != Tray::Waves && ui.take_back()) || view.outcome.is_some() {
            self.tray = Tray::Waves;
        }
    }

    /// Adds how the battle went to the dialog that ends it.
    pub fn summary(ui: &mut Ui, column: &mut Column, view: &View) {
        summary::draw(ui, column, view);
    }
}

impl Sheet {
    /// Returns the sheet that is open afterwards.
    fn show(self, ui: &mut Ui, run: &Run, orders: &mut Orders) -> Option<Sheet> {
        let view = orders.view;
        let closed = match self {
            Sheet::Book => return book::contents(ui, view.field(Seat::Player)),
            Sheet::Recipe(mythic) => return book::recipe(ui, orders, mythic),
            Sheet::Missions(page) => return missions::show(ui, view.field(Seat::Player), page).map(Sheet::Missions),
            Sheet::Guardian(side, cell) => inspector::details(ui, view.field(side), cell),
            Sheet::Gear => gear::details(ui, &run.loadout.gear, view),
            Sheet::Captains => captains::details(ui, view),
            Sheet::Wave(wave) => foe::details(ui, &foe::Foe::leading(view, wave)),
            Sheet::Raider(id) => foe::details(ui, &foe::Foe::live(view, raiders::find(view, id)?)),
        };
        (!closed).then_some(self)
    }
}

/// A gauge with its figures written on it.
fn gauge(ui: &mut Ui, rect: Rect, amount: i64, of: i64, color: Color) {
    ui.bar(rect, amount as f32 / of as f32, color);
    let figures = format!("{} / {}", describe::siege::amount(amount), describe::siege::amount(of));
    ui.text(rect, &figures, Style::BADGE);
}

/// A small icon on a disc, for the corner of a cell or a portrait.
fn badge(ui: &mut Ui, center: Vec2, radius: f32, icon: &str, color: Color) {
    ui.disc(center, radius + 1.5, theme::INK);
    ui.disc(center, radius, color);
    ui.sprite(icon, Rect::square(center, radius * 1.7));
}

/// Draws the eye to the button that is about to be drawn in `rect`.
fn beckon(ui: &mut Ui, rect: Rect) {
    let pulse = 0.75 + 0.25 * ui.sway(1.0, 0.0);
    ui.glow(rect.inset(-2.0), 13.0, 10.0, theme::GOLD.alpha(pulse));
}

fn tier_color(tier: Tier) -> Color {
    match tier {
        Tier::Common => Color::hex(0xd9d5df),
        Tier::Rare => Color::hex(0x5aa5ff),
        Tier::Epic => Color::hex(0xc77cf5),
        Tier::Legendary => theme::GOLD,
        Tier::Mythic => Color::hex(0xff7a59),
        Tier::Immortal => Color::hex(0x7df5e0),
    }
}

fn tier_button_color(tier: Tier) -> Color {
    [theme::SLATE, theme::BLUE, theme::PURPLE, theme::AMBER, theme::RED, theme::TEAL][tier as usize]
}
