mod drawing;
mod hud;
mod panels;
mod staging;

use super::*;
use crate::platform::{Input, Pointer, Touch};
use crate::rules::Game;
use crate::rules::battle::BattleSetup;
use crate::rules::setup::Setup;
use crate::rules::siege::Siege;
use crate::rules::terms::Mode;
use crate::rules::to_json;
use crate::seats::give_in_siege;
use crate::ui::{Vec2, Viewport, vec2};

struct Table {
    ui: Ui,
    screen: SiegeScreen,
    siege: Siege,
    game: Game,
}

impl Table {
    fn new() -> Table {
        Table::seated(Seat::Player)
    }

    fn seated(seat: Seat) -> Table {
        Table::set_up(&BattleSetup::for_test(Mode::LanternRoad, 1), seat)
    }

    fn set_up(setup: &BattleSetup, seat: Seat) -> Table {
        let siege = Siege::new(setup, 20);
        let (ui, game) = (Ui::new(Viewport::new(vec2(390.0, 844.0))), Game::new(Setup::new(Mode::LanternRoad, 1)));
        let mut table = Table { ui, screen: SiegeScreen::new(siege.view(), seat), siege, game };
        table.pass(0.0);
        table
    }

    fn ask(&mut self, seconds: f32) -> Vec<Command> {
        let mut commands = Vec::new();
        self.ui.pass(seconds, |ui| self.screen.draw(ui, self.game.view().run, self.siege.view(), &mut commands));
        commands
    }

    fn pass(&mut self, seconds: f32) {
        for command in self.ask(seconds) {
            let events = match self.screen.seat {
                Seat::Player => give_in_siege(&mut self.siege, &command).unwrap(),
                Seat::Partner => self.siege.apply(Seat::Partner, &command).unwrap(),
            };
            self.screen.show_events(&mut self.ui, self.siege.view(), &events.iter().collect::<Vec<_>>());
        }
    }

    fn run(&mut self, eighths: u32) {
        (0..eighths).for_each(|_| self.pass(0.125));
    }

    fn feed(&mut self, input: Input) {
        self.ui.feed(&input);
        self.pass(0.0);
        self.pass(0.0);
    }

    fn tap(&mut self, id: &str) {
        assert!(self.ui.frame().control(id).is_some(), "no control {id}");
        self.feed(Input::Activate(id.to_owned()));
    }

    fn touch(&mut self, touch: Touch, at: Vec2) {
        self.feed(Input::Pointer { id: Pointer::Finger(0), touch, at });
    }

    fn occupied(&self) -> Vec<usize> {
        self.siege.view().field(self.screen.seat).stacks().map(|(cell, _)| cell).collect()
    }
}

#[test]
fn the_clock_starts_with_the_first_summon_and_any_speed_gives_the_same_siege() {
    let [slow, fast] = [(0, 320), (2, 80)].map(|(speed_taps, eighths)| {
        let mut table = Table::new();
        (0..speed_taps).for_each(|_| table.tap("speed"));
        table.run(8);
        assert_eq!(table.siege.view().tick, 0);
        table.tap("summon");
        table.run(eighths);
        assert_eq!(table.siege.view().tick, 400);
        assert!(!table.ui.frame().busy);
        to_json(&table.siege)
    });
    assert_eq!(slow, fast);
}

#[test]
fn a_siege_starts_once_its_opening_coins_are_spent_on_something_else() {
    let mut table = Table::new();
    table.set("fields/0/purse/coins", serde_json::json!(1));
    table.run(8);
    assert_eq!(table.siege.view().tick, 10);
}

#[test]
fn hiding_or_resuming_pauses_and_a_paused_siege_takes_orders_and_sleeps() {
    let mut table = Table::new();
    table.tap("summon");
    table.run(8);
    table.feed(Input::Hidden);
    table.tap("summon");
    table.run(80);
    assert_eq!((table.siege.view().tick, table.siege.view().field(Seat::Player).summons), (10, 2));
    assert!(!table.ui.frame().animating);

    table.screen = SiegeScreen::new(table.siege.view(), Seat::Player);
    table.run(8);
    table.tap("unpause");
    table.run(8);
    assert_eq!(table.siege.view().tick, 20);
}

#[test]
fn a_pause_asks_for_no_time_lets_the_loop_sleep_and_is_not_made_up_for() {
    let mut table = Table::new();
    table.tap("summon");
    table.ui.paused = true;
    (0..80).for_each(|_| assert_eq!(table.ask(0.125), []));
    assert!(!table.ui.frame().animating);
    table.ui.paused = false;
    table.pass(0.125);
    assert_eq!(table.siege.view().tick, 1);
}

#[test]
fn a_stack_moves_by_drag_and_by_taps_and_is_sold_only_once_confirmed() {
    let mut table = Table::new();
    table.tap("summon");
    let [from, to] = [table.occupied()[0], 17].map(|cell| table.screen.board.cell_rect(Seat::Player, cell).center());
    table.touch(Touch::Down, from);
    table.touch(Touch::Move, to);
    table.touch(Touch::Up, to);
    assert_eq!(table.occupied(), [17]);

    ["cell-17", "move", "cell-12", "sell"].into_iter().for_each(|id| table.tap(id));
    assert_eq!(table.occupied(), [12]);
    table.tap("confirm-sale");
    assert!(table.occupied().is_empty() && table.ui.frame().control("confirm-sale").is_none());
}

#[test]
fn the_partners_screen_has_its_field_under_the_thumb_and_gives_its_commands() {
    let mut table = Table::seated(Seat::Partner);
    let [own, other] = [Seat::Partner, Seat::Player].map(|seat| table.screen.board.cell_rect(seat, 17));
    assert!(own.y > other.y);
    assert_eq!(own.center(), Table::new().screen.board.cell_rect(Seat::Player, 17).center());

    table.run(8);
    assert_eq!(table.siege.view().tick, 0);
    table.tap("summon");
    let from = table.screen.board.cell_rect(Seat::Partner, table.occupied()[0]).center();
    table.touch(Touch::Down, from);
    table.touch(Touch::Move, own.center());
    table.touch(Touch::Up, own.center());
    assert_eq!(table.occupied(), [17]);
    assert_eq!(Seat::BOTH.map(|seat| table.siege.view().field(seat).summons), [0, 1]);

    table.run(8);
    assert_eq!(table.siege.view().tick, 10);
    ["cell-17", "sell", "confirm-sale"].into_iter().for_each(|id| table.tap(id));
    assert!(table.occupied().is_empty());
}
