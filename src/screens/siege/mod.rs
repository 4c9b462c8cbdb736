//! The siege: a live board, with a header above and a tray of orders under the thumb.

mod board;
mod book;
mod captains;
mod clock;
mod controls;
mod drawing;
mod effects;
mod field;
mod focus;
mod friend;
mod gear;
mod graphite;
mod hazards;
mod header;
mod hunt;
mod inspector;
mod looks;
mod missiles;
mod missions;
mod orders;
mod pair;
mod purchases;
mod raider_facts;
mod raiders;
mod roadside;
mod scenery;
mod sidebar;
mod sounds;
mod stacks;
mod summary;
mod talents;
#[cfg(test)]
mod tests;
mod trays;
mod wares;
mod widgets;

pub use pair::Pair;

use crate::online::{Presence, Signal};
use crate::rules::content::Id;
use crate::rules::content::siege::GuardianDef;
use crate::rules::lobby::Gear;
use crate::rules::run::Run;
use crate::rules::siege::{Command, Event, View};
use crate::rules::terms::Seat;
use crate::screens::{RoomAction, aside::Log, weather};
use crate::text::tr;
use crate::ui::{Column, Rect, Ui, theme};
use board::Board;
use focus::{Draft, Focus, OpenDialog, Tray};
use orders::Orders;
use raider_facts::RaiderFacts;

/// How much the sky is darkened behind the header.
const HEADER_SHADE: f32 = 0.7;
/// How much the battle is darkened under the pencil.
const DRAWING_SHADE: f32 = 0.55;

pub struct SiegeScreen {
    /// Whose field is shown as the own one, and whose commands are given.
    seat: Seat,
    clock: clock::Clock,
    focus: Focus,
    /// The cell that the tray showed in the last pass, and who stood in it.
    inspected: Option<(Seat, usize, Id<GuardianDef>)>,
    effects: effects::SiegeEffects,
    log: Log,
    /// Where the board was last drawn, for placing effects.
    board: Board,
    /// In a room.
    presence: Option<Presence>,
    asked: Vec<RoomAction>,
}

struct Layout {
    header: Rect,
    /// Where the board must fit.
    arena: Rect,
    controls: Rect,
}

impl Layout {
    fn of(ui: &Ui) -> Layout {
        let mut arena = ui.viewport.rect;
        if ui.viewport.portrait {
            let header = arena.cut_top(theme::HEADER);
            let controls =
                arena.cut_bottom((arena.h - Board::upright_height(arena.w) - 56.0).clamp(controls::ROOMY_TABLE, 250.0));
            Layout { header, arena, controls }
        } else {
            let mut controls = arena.cut_right((arena.w * 0.36).clamp(350.0, 420.0));
            Layout { header: controls.cut_top(theme::HEADER), arena, controls }
        }
    }
}

impl SiegeScreen {
    pub fn new(view: &View, seat: Seat) -> SiegeScreen {
        SiegeScreen {
            seat,
            clock: clock::Clock::new(view, &[seat]),
            focus: Focus { tray: Tray::Waves, dialog: None },
            inspected: None,
            effects: Default::default(),
            log: sidebar::opening_log(view),
            board: Board::fit(Rect::default(), false, seat),
            presence: None,
            asked: Vec::new(),
        }
    }

    /// How many times faster than life the siege runs.
    pub fn speed(&mut self) -> &mut u32 {
        &mut self.clock.speed
    }

    /// Comes before `draw`, in a room.
    pub fn attend(&mut self, presence: Presence) {
        self.clock.follow(&presence);
        self.presence = Some(presence);
    }

    /// What the player has asked of the room.
    pub fn take_asked(&mut self) -> Vec<RoomAction> {
        self.asked.drain(..).chain(self.clock.wish.take().map(RoomAction::Wish)).collect()
    }

    pub fn show_signal(&mut self, ui: &mut Ui, view: &View, by: Seat, signal: Signal) {
        self.effects.show_signal(ui, self.board, view, by, signal);
    }

    pub fn unpause(&mut self) {
        self.clock.paused = false;
    }

    /// Takes what a command did, to play it out. `view` is the state after it.
    pub fn show_events(&mut self, ui: &mut Ui, view: &View, events: &[&Event]) {
        for event in events {
            self.effects.show(ui, self.board, view, event);
            if let Some((sprite, line)) = sidebar::log_entry(view, self.seat, event) {
                self.log.add(sprite, line);
            }
        }
    }

    pub fn draw(&mut self, ui: &mut Ui, run: &Run, view: &View, commands: &mut Vec<Command>) {
        let layout = Layout::of(ui);
        let presence = self.presence.take();
        let mut orders = Orders { view, seat: self.seat, commands, presence: presence.as_ref(), asked: Vec::new() };
        let board = Board::fit(layout.arena, ui.viewport.portrait, self.seat);
        self.board = board;
        self.update_tray(ui, view);
        self.effects.advance(ui, board, view, self.clock.speed);

        let table = controls::extent(ui, layout.controls, self.focus.tray, view);
        let mut room = layout.arena;
        if board.upright {
            room.h = table.y - room.y;
        }
        let scene = Rect { y: 0.0, h: room.bottom(), ..room };
        let region = view.surroundings.region.unwrap_or(run.route.region);
        scenery::draw(ui, board, scene, region, &self.effects);
        scenery::draw_nameplates(ui, board, view);
        // Under the figures, which are small and many, and would be lost in its haze.
        weather::draw(ui, region, scene);
        self.draw_battle(ui, room, &mut orders);
        let is_drawing = self.focus.tray.is_drawing();
        self.focus.dialog = self.focus.dialog.or(roadside::draw_labels(ui, board, room, view, !is_drawing));
        if is_drawing {
            ui.fill(scene, 0.0, theme::INK.alpha(DRAWING_SHADE));
            let wares = drawing::draw_on_board(ui, board, &mut self.focus.tray, &mut orders);
            self.focus.dialog = self.focus.dialog.or(wares);
        } else {
            if self.focus.tray == Tray::Pointing {
                friend::offer_cells(ui, board, &mut self.focus.tray, &mut orders);
            }
            captains::offer(ui, board, &mut self.focus.tray, &mut orders);
            if gear::draw_tokens(ui, board, &run.loadout.gear, view, self.effects.trick) {
                self.focus.dialog = Some(OpenDialog::Gear);
            }
            if let Some(notice) = header::pause_notice(board, view, &self.clock).filter(|_| self.focus.dialog.is_none())
            {
                ui.chip(notice, &tr!("siege.paused"), theme::CREAM);
            }
        }
        self.effects.draw(ui, board, scene);
        if board.upright {
            ui.gradient(layout.header, 0.0, theme::INK.alpha(HEADER_SHADE), theme::INK.alpha(0.0));
        } else {
            ui.leather(layout.header);
        }
        header::draw(ui, layout.header, view, &mut self.clock);
        let spare = controls::draw(ui, layout.controls, &mut self.focus, &mut orders);
        sidebar::draw(ui, spare, view, self.seat, &self.log);
        field::draw_dragged(ui, board, view);

        let is_held = self.focus.dialog.is_some()
            || is_drawing
            || self.effects.holds_the_clock()
            || view.prologue_step().is_some();
        self.finish(ui, &run.loadout.gear, orders);
        commands.extend(self.clock.run(ui, view, is_held && view.players() == 1));
    }

    /// Shows any dialog, over all else.
    fn finish(&mut self, ui: &mut Ui, gear: &Gear, mut orders: Orders) {
        self.inspected = if orders.commands.is_empty() { self.inspected_in(orders.view) } else { None };
        self.focus.dialog =
            self.focus.dialog.and_then(|dialog| show_dialog(ui, dialog, gear, &mut self.focus.tray, &mut orders));
        self.asked = orders.asked;
    }

    /// All that stands on the ground, from the bottom up. `room` is the part of the scene that nothing covers.
    fn draw_battle(&mut self, ui: &mut Ui, room: Rect, orders: &mut Orders) {
        let view = orders.view;
        let board = self.board;
        draw_ground(ui, board, room, view, &self.effects);
        field::draw(ui, board, &self.effects, &mut self.focus.tray, orders);
        let chosen = if let Tray::Raider(id) = self.focus.tray { Some(id) } else { None };
        raiders::draw(ui, board, view, &self.effects, self.clock.phase(), chosen);
        hazards::draw_over(ui, board, view, &view.hazards());
        hazards::draw_falling_rocks(ui, board, view);
        stacks::draw_marks(ui, board, view);
        captains::draw(ui, board, view, &self.effects, self.focus.tray);
    }

    fn inspected_in(&self, view: &View) -> Option<(Seat, usize, Id<GuardianDef>)> {
        let Tray::Guardian(seat, cell, _) = self.focus.tray else { return None };
        Some((seat, cell, view.field(seat).stack(cell)?.guardian))
    }

    /// A tap on no control ends the pause whose notice it is on, or picks the raider under it, or else closes the tray.
    fn update_tray(&mut self, ui: &mut Ui, view: &View) {
        let notice = header::pause_notice(self.board, view, &self.clock).filter(|_| !self.board.is_half);
        // A finger that misses while it draws must not put the pencil down.
        let tap = if self.focus.tray.is_drawing() { None } else { ui.tapped_nothing() };
        if tap.zip(notice).is_some_and(|(at, notice)| notice.inset(-6.0).contains(at)) {
            self.clock.toggle_pause();
        } else if let Some(at) = tap {
            self.focus.tray =
                raiders::under(self.board, view, self.clock.phase(), at).map_or(Tray::Waves, Tray::Raider);
        }
        let gone = match self.focus.tray {
            // A boss may throw another guardian into the cell, and no order was meant for that one.
            Tray::Guardian(..) => {
                self.inspected_in(view).is_none_or(|now| self.inspected.is_some_and(|was| was != now))
            }
            Tray::Raider(id) => view.raider(id).is_none(),
            Tray::Pencil(Draft { stroke: Some(stroke), .. }) => {
                view.check(self.seat, &Command::Pencil { stroke }).is_err()
            }
            _ => false,
        };
        if gone || (self.focus.tray != Tray::Waves && ui.take_back()) || view.outcome.is_some() {
            self.focus.tray = Tray::Waves;
        }
        // With two seats the siege can end behind a dialog.
        self.focus.dialog.take_if(|_| view.outcome.is_some());
    }

    /// Adds how the battle went to the dialog that ends it.
    pub fn summary(ui: &mut Ui, column: &mut Column, view: &View, seat: Seat) {
        summary::draw(ui, column, view, seat);
    }
}

/// What lies on the road and the lawns, under all who stand there.
fn draw_ground(ui: &mut Ui, board: Board, room: Rect, view: &View, effects: &effects::SiegeEffects) {
    view.hazards().into_iter().for_each(|patch| hazards::draw_patch(ui, board, patch, 1.0));
    talents::draw_ground(ui, board, view);
    hazards::draw_troubles(ui, board, view);
    graphite::draw_strokes(ui, board, view);
    roadside::draw(ui, board, room, view, effects);
}

/// Returns the dialog that is open afterwards.
fn show_dialog(
    ui: &mut Ui,
    dialog: OpenDialog,
    gear: &Gear,
    tray: &mut Tray,
    orders: &mut Orders,
) -> Option<OpenDialog> {
    let view = orders.view;
    let closed = match dialog {
        OpenDialog::Book(chapter) => return book::contents(ui, orders.field(), chapter),
        OpenDialog::Recipe(mythic, chapter) => return book::recipe(ui, orders, mythic, chapter),
        OpenDialog::Missions(page) => return missions::show(ui, orders.field(), page).map(OpenDialog::Missions),
        OpenDialog::Guardian(seat, cell) => inspector::details(ui, view, seat, cell),
        OpenDialog::Gear => gear::details(ui, gear, view, orders.seat),
        OpenDialog::Captains => captains::details(ui, view),
        OpenDialog::Roadside => roadside::details(ui, view, None),
        OpenDialog::Fixture(index) => roadside::details(ui, view, Some(index)),
        OpenDialog::Powers => roadside::powers(ui, view),
        OpenDialog::Wares(cell) => wares::show(ui, tray, orders, cell),
        OpenDialog::Wave(wave) => raider_facts::details(ui, &RaiderFacts::leading(view, wave)),
        OpenDialog::Raider(id) => raider_facts::details(ui, &RaiderFacts::live(view, view.raider(id)?)),
    };
    if closed { None } else { Some(dialog) }
}
