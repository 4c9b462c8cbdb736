//! A temptation is won in time, or lost to the clock.

use super::changes::{end_action, end_if_decided};
use super::executor::Executor;
use super::{Event, Fate, Fighter, FighterId, Lure, Prize, Role};
use crate::rules::terms::{Goal, Outcome};

fn win(exec: &mut Executor) {
    let Some(temptation) = exec.board().open_temptation() else { return };
    exec.emit(Event::Settled(Fate::Won));
    if let Some(Prize::Gold(gold)) = temptation.prize() {
        exec.emit(Event::GoldFound(gold));
    }
}

fn lose(exec: &mut Executor) {
    if exec.board().open_temptation().is_some() {
        exec.emit(Event::Settled(Fate::Lost));
    }
}

/// A foe walks off the field, which may leave it to the company.
fn leave(exec: &mut Executor, unit: FighterId) {
    let gone = exec.get(unit).clone();
    exec.emit(Event::Vanished(unit));
    end_if_decided(exec, &gone);
}

/// One of the company opens the chest or stops the caravan. A thief then has nothing to stay for.
pub fn claim(exec: &mut Executor, unit: FighterId) {
    win(exec);
    end_action(exec, unit);
    for thief in exec.ids(|fighter| fighter.role == Role::Steal) {
        leave(exec, thief);
    }
}

pub fn rob(exec: &mut Executor, thief: FighterId) {
    lose(exec);
    leave(exec, thief);
}

pub fn win_over(exec: &mut Executor, unit: FighterId, stranger: FighterId) {
    let former_foe = exec.get(stranger).clone();
    win(exec);
    exec.emit(Event::Joined(stranger));
    end_action(exec, unit);
    end_if_decided(exec, &former_foe);
}

pub fn after_fall(exec: &mut Executor, fallen: &Fighter) {
    if fallen.role == Role::Waver {
        lose(exec);
    }
}

/// As a round ends. A chest waits for its thief instead.
pub fn tick(exec: &mut Executor) {
    let Some(temptation) = exec.board().open_temptation() else { return };
    if exec.board().turn < temptation.last_turn || matches!(temptation.lure, Lure::Chest { .. }) {
        return;
    }
    lose(exec);
    for stranger in exec.ids(|fighter| fighter.role == Role::Waver) {
        leave(exec, stranger);
    }
}

/// A win meets a par that is still open. It also gives a chest whose thief has fallen, so that nobody need spare the
/// last foe to go and fetch it.
pub fn after_battle(exec: &mut Executor) {
    let board = exec.board();
    let (Some(outcome), Some(temptation)) = (board.outcome, board.open_temptation()) else { return };
    let is_earned = match temptation.lure {
        Lure::Par { .. } => true,
        Lure::Chest { .. } => board.thief().is_none() && board.goal != Goal::Escape,
        Lure::Stranger { .. } | Lure::Caravan { .. } => false,
    };
    if is_earned && outcome == Outcome::Won { win(exec) } else { lose(exec) }
}
