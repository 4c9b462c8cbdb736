//! The siege: a live board, with a header above and a tray of orders under the thumb.

mod board;
mod clock;
mod deck;
mod field;
mod flair;
mod header;
mod inspector;
mod missiles;
mod raiders;
mod summary;
#[cfg(test)]
mod tests;
mod trays;

use super::common::Scenery;
use crate::rules::content::lane::Tier;
use crate::rules::lane::{Command, Event, Side, View};
use crate::rules::run::Run;
use crate::text::describe;
use crate::ui::{Button, Color, Column, Rect, Ui, theme};
use board::Board;

/// What the tray above the main buttons holds.
#[derive(Clone, Copy, PartialEq)]
enum Tray {
    Waves,
    Lucky,
    Upgrades,
    Guardian(Side, usize, Step),
}

/// What is being done with the chosen guardian.
#[derive(Clone, Copy, PartialEq)]
enum Step {
    Looking,
    Reading,
    Moving,
    Selling,
}

pub struct SiegeScreen {
    clock: clock::Clock,
    tray: Tray,
    flair: flair::Flair,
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
            let deck = arena.cut_bottom((arena.h - Board::upright_height(arena.w) - 50.0).clamp(214.0, 264.0));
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
            flair: Default::default(),
            board: Board::default(),
        }
    }

    /// Takes what a command did, to play it out. `view` is the state after it.
    pub fn show_events(&mut self, ui: &mut Ui, view: &View, events: &[&Event]) {
        events.iter().for_each(|event| self.flair.show(ui, self.board, view, event));
    }

    pub fn draw(&mut self, ui: &mut Ui, run: &Run, view: &View, commands: &mut Vec<Command>) {
        let layout = Layout::of(ui);
        let mut orders = Orders { view, commands };
        let board = Board::fit(layout.arena, ui.viewport.portrait);
        self.board = board;
        self.close_tray_if_done(ui, view);
        self.flair.advance(ui, self.clock.speed);

        self.board.draw_ground(ui, layout.arena, &Scenery::of(run.region));
        self.draw_fields(ui, &mut orders);
        raiders::draw(ui, self.board, view, &self.flair, self.clock.phase());
        self.flair.draw(ui, self.board, layout.arena);
        header::draw_boss_bar(ui, layout.arena, view);
        header::draw(ui, layout.header, view, &mut self.clock);
        self.draw_deck(ui, layout.deck, &mut orders);
        self.draw_dragged(ui, view);
        header::draw_pause_notice(ui, self.board, view, &mut self.clock);

        if let Tray::Guardian(side, cell, Step::Reading) = self.tray {
            if inspector::details(ui, view.field(side), cell) {
                self.tray = Tray::Guardian(side, cell, Step::Looking);
            }
        } else {
            commands.extend(self.clock.run(ui, view));
        }
    }

    fn close_tray_if_done(&mut self, ui: &mut Ui, view: &View) {
        let gone = matches!(self.tray, Tray::Guardian(side, cell, _) if view.field(side).stack(cell).is_none());
        let dismissed = self.tray != Tray::Waves && (ui.tapped_nothing().is_some() || ui.take_back());
        if gone || dismissed || view.outcome.is_some() {
            self.tray = Tray::Waves;
        }
    }

    /// Adds how the battle went to the dialog that ends it.
    pub fn summary(ui: &mut Ui, column: &mut Column, view: &View) {
        summary::draw(ui, column, view);
    }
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
