//! Play in step: the player's orders, shown at once and carried out in their turn.

use super::lockstep::Step;
use super::message::{MOST_ORDERS, Message, Order, Turn};
use super::news::News;
use super::room::{HOLD_SECONDS, Phase, Room, game_in, is_under_way};
use super::tempo::Wish;
use crate::rules::siege::{self, Siege};
use crate::rules::terms::Seat;
use crate::rules::{Command, Event, Game, Refusal, require};
use crate::save::Saves;

/// The friend's device has stopped, though its line has not.
const STALLED_SECONDS: f32 = 2.0;
/// A wish that the friend does not share is then taken back.
const ASKING_SECONDS: f32 = 8.0;

fn check_fit(game: &Game, seat: Seat, order: &Order) -> Result<Command, Refusal> {
    let fits = game.siege().is_some_and(|view| order.still_fits(view.field(seat)));
    if fits { Ok(Command::Siege(order.command.clone())) } else { Err(Refusal::Siege(siege::Refusal::NoGuardian)) }
}

impl Room {
    /// The game to draw.
    pub fn shown<'a>(&'a self, saves: &'a Saves) -> Option<&'a Game> {
        self.foreseen.as_ref().or(saves.playing())
    }

    /// Gives the player's command. Returns its events, which in step are foreseen ones.
    pub fn give(&mut self, command: &Command, saves: &mut Saves) -> Result<Vec<Event>, Refusal> {
        let waits_its_turn = !matches!(self.phase, Phase::Alone) && game_in(saves).is_some_and(is_under_way);
        let (Command::Siege(order), Some(game), true) = (command, self.shown(saves), waits_its_turn) else {
            // A guest whose siege changes can no longer begin from the one that it answered with.
            self.part(Phase::Alone, saves);
            return saves.apply(command);
        };
        let Some(view) = game.siege().filter(|_| !command.is_wait()) else { return Ok(Vec::new()) };
        let (order, mut game) = (Order::new(view.field(game.seat()), order.clone()), game.clone());
        let events = game.apply(game.seat(), command)?;
        self.orders.push(order);
        self.foreseen = Some(game);
        Ok(events)
    }

    pub fn wish(&mut self, wish: Wish) {
        (self.wish, self.unshared_seconds) = (wish, 0.0);
    }

    /// Those that were sent, and then those that have yet to be.
    fn orders_to_come(&self) -> Vec<Order> {
        let mut orders = Vec::new();
        if let Phase::InStep(step) = &self.phase {
            orders.extend(step.0.sent().flat_map(|turn| &turn.orders).cloned());
        }
        [orders, self.orders.clone()].concat()
    }

    /// A seat's rolls are its own, so what is foreseen comes true unless the other seat or a boss gets in the way.
    pub(super) fn foresee(&mut self, saves: &Saves) {
        let orders = self.orders_to_come();
        self.foreseen = game_in(saves).filter(|_| !orders.is_empty()).cloned();
        let Some(game) = &mut self.foreseen else { return };
        for order in &orders {
            // One that fails here is told of when its turn comes.
            check_fit(game, game.seat(), order).and_then(|command| game.apply(game.seat(), &command)).ok();
        }
    }

    /// Leaves the lockstep, or a hold. The orders that the player has already seen carried out are kept: they are
    /// given now if the player goes on alone, and otherwise once the two have met again.
    pub(super) fn part(&mut self, phase: Phase, saves: &mut Saves) {
        self.orders = self.orders_to_come();
        self.phase = phase;
        if let (Phase::Alone, Some(seat)) = (&self.phase, game_in(saves).map(Game::seat)) {
            std::mem::take(&mut self.orders).iter().for_each(|order| self.carry_out(seat, order, saves));
            if game_in(saves).is_some_and(is_under_way) && !std::mem::replace(&mut self.has_parted, true) {
                self.news.push(News::Parted);
            }
        }
        self.foresee(saves);
    }

    fn carry_out(&mut self, seat: Seat, order: &Order, saves: &mut Saves) {
        let Some(game) = game_in(saves).filter(|game| is_under_way(game)) else { return };
        let is_own = seat == game.seat();
        match check_fit(game, seat, order).and_then(|command| saves.apply_from(Some(seat), &command)) {
            Ok(events) if !is_own => self.news.push(News::Happened(events)),
            Err(refusal) if is_own => self.news.push(News::Refused(refusal)),
            _ => {}
        }
    }

    pub(super) fn take_turn(&mut self, call: u32, turn: Turn) -> Result<(), String> {
        match &mut self.phase {
            Phase::InStep(step) if step.0.call == call => require(step.0.receive(turn), "it sent what no game sends"),
            _ => Ok(()),
        }
    }

    pub(super) fn play(&mut self, seconds: f32, saves: &mut Saves) {
        let is_over = match &mut self.phase {
            Phase::Alone => return,
            Phase::Holding(left) | Phase::Answered(_, left) => {
                *left -= seconds;
                *left <= 0.0
            }
            Phase::InStep(step) => {
                step.0.pass(seconds);
                self.unshared_seconds += seconds;
                let has_stalled = step.0.stalled_seconds > STALLED_SECONDS;
                self.take_steps(saves);
                has_stalled || !game_in(saves).is_some_and(is_under_way)
            }
        };
        if is_over {
            self.part(Phase::Alone, saves);
        }
    }

    fn take_steps(&mut self, saves: &mut Saves) {
        let mut has_moved = false;
        while let Phase::InStep(step) = &mut self.phase
            && let Some(step) = step.0.next_step()
        {
            match step {
                Step::Wait(ticks) => {
                    let passed = saves.apply_from(Some(Seat::Player), &Command::Siege(siege::Command::Wait { ticks }));
                    self.news.extend(passed.map(News::Happened));
                }
                Step::Turn(own, theirs) if own.hash != theirs.hash => {
                    (self.has_drifted, self.call.1) = (true, 0.0);
                    self.part(Phase::Holding(HOLD_SECONDS), saves);
                    self.orders.splice(..0, own.orders);
                }
                Step::Turn(own, theirs) => self.take_step(&own, &theirs, saves),
            }
            has_moved = true;
        }
        if has_moved {
            self.foresee(saves);
        }
    }

    fn take_step(&mut self, own: &Turn, theirs: &Turn, saves: &mut Saves) {
        let Some((game, Phase::InStep(step))) = game_in(saves).map(|game| (game, &self.phase)) else { return };
        let hash = game.whole_siege().filter(|_| step.0.is_hash_due()).map(Siege::hash);
        let own_seat = game.seat();
        for seat in Seat::BOTH {
            let turn = if seat == own_seat { own } else { theirs };
            turn.orders.iter().for_each(|order| self.carry_out(seat, order, saves));
        }
        let (Some(view), Phase::InStep(step)) = (game_in(saves).and_then(Game::siege), &mut self.phase) else { return };
        let (lockstep, tempo) = &mut **step;
        let before = tempo.agreed;
        let ticks = tempo.take_turn(own.wish, theirs.wish, view);
        let agreed = tempo.agreed;
        let orders = self.orders.drain(..self.orders.len().min(MOST_ORDERS)).collect();
        let sent = Turn { orders, wish: self.wish, hash };
        self.line.send(&Message::Turn(lockstep.call, sent.clone()));
        lockstep.begin(ticks, sent);
        self.weigh_wishes(before, agreed, theirs.wish);
    }

    /// Either player can end a pause or slow down, and the other's wish for it then lapses.
    fn weigh_wishes(&mut self, before: Wish, agreed: Wish, theirs: Wish) {
        let has_fallen = agreed.shared_with(before) != before;
        if has_fallen || self.unshared_seconds > ASKING_SECONDS {
            self.wish = self.wish.shared_with(agreed);
        }
        let earlier = std::mem::replace(&mut self.friends_wish, theirs);
        if theirs.pause && !earlier.pause && !self.wish.pause {
            self.news.push(News::AsksPause);
        }
        if theirs.speed > earlier.speed.max(self.wish.speed) {
            self.news.push(News::AsksSpeed(theirs.speed));
        }
    }
}
