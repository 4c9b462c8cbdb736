//! The siege for two at one screen. The road is drawn once, and each player's field and table in a pane of their own.

mod layout;
mod wings;

use super::clock::Clock;
use super::focus::Tray;
use super::orders::Orders;
use super::{DRAWING_SHADE, SiegeScreen, controls, draw_ground, drawing, field, hazards, raiders, scenery, stacks};
use crate::rules::loadout::Loadout;
use crate::rules::lobby::Gear;
use crate::rules::run::Run;
use crate::rules::siege::{Command, Event, HOST, View};
use crate::rules::terms::Seat;
use crate::screens::weather;
use crate::ui::{Ui, theme};
use layout::{Half, Layout};

pub struct Pair {
    /// By seat. Their own clocks are not used.
    sides: [SiegeScreen; 2],
    gears: [Gear; 2],
    clock: Clock,
}

impl Pair {
    pub fn new(run: &Run, view: &View) -> Pair {
        let friend = run.loadout.friend.as_ref();
        let theirs = friend.map_or_else(|| Loadout::standard(run.setup).gear, |friend| friend.loadout.gear.clone());
        Pair {
            sides: Seat::BOTH.map(|seat| SiegeScreen::new(view, seat)),
            gears: [run.loadout.gear.clone(), theirs],
            clock: Clock::new(view, &Seat::BOTH),
        }
    }

    /// The siege's last moment is still being shown.
    pub fn is_in_finale(&self) -> bool {
        self.sides[0].effects.is_in_finale()
    }

    pub fn show_events(&mut self, ui: &mut Ui, view: &View, events: &[&Event]) {
        for (index, side) in self.sides.iter_mut().enumerate() {
            side.show_events(ui.pane(index), view, events);
        }
    }

    /// `over` draws what lies over one player's half. Returns the commands given, each with its seat.
    pub fn draw(
        &mut self,
        ui: &mut Ui,
        run: &Run,
        view: &View,
        mut over: impl FnMut(&mut Ui, Seat),
    ) -> Vec<(Seat, Command)> {
        let Layout { board, halves } = Layout::of(ui.viewport);
        let (region, effects) = (view.surroundings.region.unwrap_or(run.route.region), &self.sides[0].effects);
        scenery::draw(ui, board, board.arena, region, effects);
        weather::draw(ui, region, board.arena);
        draw_ground(ui, board, board.arena, view, effects);
        let chosen = |side: &SiegeScreen| if let Tray::Raider(id) = side.focus.tray { Some(id) } else { None };
        raiders::draw(ui, board, view, effects, self.clock.phase(), self.sides.iter().find_map(chosen));
        effects.draw_fallen(ui, board);
        hazards::draw_over(ui, board, view, &view.hazards());
        hazards::draw_falling_rocks(ui, board, view);

        let mut given = Vec::new();
        for (index, (side, half)) in self.sides.iter_mut().zip(halves).enumerate() {
            let mut commands = Vec::new();
            ui.draw_pane(index, half.area, half.board.is_turned, |ui| {
                side.draw_half(ui, &half, &self.gears[index], view, &mut self.clock, &mut commands);
                over(ui, side.seat);
            });
            given.extend(commands.into_iter().map(|command| (side.seat, command)));
        }
        given.extend(self.clock.run(ui, view, false).map(|wait| (HOST, wait)));
        given
    }
}

impl SiegeScreen {
    fn draw_half(
        &mut self,
        ui: &mut Ui,
        half: &Half,
        gear: &Gear,
        view: &View,
        clock: &mut Clock,
        commands: &mut Vec<Command>,
    ) {
        let board = half.board;
        let mut orders = Orders { view, seat: self.seat, commands, presence: None, asked: Vec::new() };
        self.board = board;
        self.update_tray(ui, view);
        self.effects.advance(ui, board, view, clock.speed);
        field::draw(ui, board, &self.effects, &mut self.focus.tray, &mut orders);
        stacks::draw_marks(ui, board, view);
        if self.focus.tray.is_drawing() {
            ui.fill(board.arena, 0.0, theme::INK.alpha(DRAWING_SHADE));
            let wares = drawing::draw_on_board(ui, board, &mut self.focus.tray, &mut orders);
            self.focus.dialog = self.focus.dialog.or(wares);
        }
        wings::draw_time(ui, half.wings[0], view, clock);
        self.focus.dialog = self.focus.dialog.or(wings::draw_own(ui, half.wings[1], view, self.seat, gear));
        self.effects.draw(ui, board, board.arena);
        controls::draw(ui, half.table, &mut self.focus, &mut orders);
        field::draw_dragged(ui, board, view);
        self.finish(ui, gear, orders);
    }
}
