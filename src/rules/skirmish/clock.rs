//! A temptation is won in time, or lost to the clock.

use super::changes::{end_action, end_if_decided};
use super::executor::Executor;
use super::{Board, Event, Fate, Fighter, FighterId, Lure, Prize, Role, Team, Temptation, Tile};
use crate::rules::terms::{Goal, Outcome};

impl Board {
    pub fn open_temptation(&self) -> Option<Temptation> {
        self.temptation.filter(|temptation| temptation.fate == Fate::Open)
    }

    /// Where the temptation is now, if it is anywhere and can still be won.
    pub fn tempting_tile(&self) -> Option<Tile> {
        self.tempting_tile_in(self.turn)
    }

    pub fn tempting_tile_in(&self, turn: i32) -> Option<Tile> {
        match self.open_temptation()?.lure {
            Lure::Chest { at, .. } => Some(at),
            Lure::Stranger { unit, at, .. } => Some(self.fighter(unit).map_or(at, |stranger| stranger.at)),
            Lure::Caravan { stops, .. } => stops.get(turn.max(1) as usize - 1).copied(),
            Lure::Par { .. } => None,
        }
    }

    /// Whether a chest or a caravan is there for the taking.
    pub fn can_claim(&self, tile: Tile) -> bool {
        let is_loot = |temptation: Temptation| matches!(temptation.lure, Lure::Chest { .. } | Lure::Caravan { .. });
        self.open_temptation().is_some_and(is_loot) && self.tempting_tile() == Some(tile)
    }

    pub fn can_win_over(&self, fighter: &Fighter, other: &Fighter) -> bool {
        let Some(Lure::Stranger { unit, friend, .. }) = self.open_temptation().map(|open| open.lure) else {
            return false;
        };
        other.id == unit
            && other.team == Team::Enemy
            && fighter.team == Team::Player
            && fighter.unit.person == Some(friend)
    }

    pub fn thief(&self) -> Option<&Fighter> {
        self.team(Team::Enemy).find(|foe| foe.role == Role::Steal)
    }
}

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
