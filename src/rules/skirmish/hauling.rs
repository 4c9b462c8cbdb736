//! The cargo is set down, struck, and rolled towards an exit.

use super::executor::Executor;
use super::reach::{UNREACHED, flood};
use super::{Board, Cargo, Event, Role, Team, Tile};
use crate::rules::content::company::MoveType;
use crate::rules::content::skirmish::{SKIRMISH, STAKES};
use crate::rules::terms::{Goal, Outcome};

impl Board {
    /// The tiles that the wagon has still to cross, up to an exit.
    pub fn wagon_road(&self) -> Vec<Tile> {
        let (Goal::Escort, Some(cargo)) = (self.goal, self.cargo) else { return Vec::new() };
        let costs = flood(&self.map, MoveType::Armored, self.goal_tiles(), UNREACHED - 100, &self.map.filled(false));
        let cost = |tile: &Tile| costs.get(*tile).copied().unwrap_or(UNREACHED);
        let mut road = Vec::new();
        let mut here = cargo.at;
        while let Some(next) = here.neighbours().into_iter().filter(|next| cost(next) < cost(&here)).min_by_key(cost) {
            road.push(next);
            here = next;
        }
        road
    }

    /// One of the company is near the wagon, and no foe is beside it.
    pub fn is_escorted(&self) -> bool {
        let Some(cargo) = self.cargo else { return false };
        let is_led = self.team(Team::Player).any(|escort| escort.at.distance(cargo.at) <= STAKES.escort_range);
        is_led && self.team(Team::Enemy).all(|foe| foe.at.distance(cargo.at) > 1)
    }
}

/// Puts the cargo among the company, and sets every other armed foe that marches on it, with all who come later.
pub fn set_down(board: &mut Board) {
    let hp = match board.goal {
        Goal::Defend => STAKES.stores_hp,
        Goal::Escort => STAKES.wagon_hp,
        _ => return,
    };
    let spread = |tile: &Tile| board.people().map(|person| person.at.distance(*tile)).sum::<i32>();
    let free = board.map.tiles().filter(|&tile| board.map[tile] == SKIRMISH.ground && board.is_vacant(tile));
    board.cargo = free.min_by_key(spread).map(|at| Cargo { at, hp });
    let marching = board.fighters.iter_mut().filter(|foe| foe.team == Team::Enemy && foe.role == Role::Advance);
    let armed = marching.filter(|foe| foe.weapon_slots().next().is_some());
    for wrecker in armed.step_by(2).chain(board.arrivals.iter_mut().map(|arrival| &mut arrival.fighter)) {
        wrecker.role = Role::Wreck;
    }
}

pub fn strike(exec: &mut Executor) {
    exec.emit(Event::CargoStruck);
    if exec.board().cargo.is_some_and(|cargo| cargo.hp <= 0) {
        exec.emit(Event::Ended(Outcome::Lost));
    }
}

/// As a round ends. The wagon passes friends, and halts before a foe or a drawn wall.
pub fn roll(exec: &mut Executor) {
    let board = exec.board();
    if !exec.goes_on() || !board.is_escorted() {
        return;
    }
    let road = board.wagon_road();
    let is_passable = |tile: &Tile| {
        let is_walled = board.overlays_at(*tile).any(|overlay| overlay.bars(Team::Player));
        !is_walled && board.at(*tile).is_none_or(|fighter| fighter.team == Team::Player)
    };
    let stretch: Vec<Tile> = road.iter().copied().take(STAKES.wagon_pace).take_while(is_passable).collect();
    let has_arrived = !road.is_empty() && stretch.len() == road.len();
    if let Some(&stop) = stretch.iter().rfind(|&&tile| board.at(tile).is_none()) {
        exec.emit(Event::CargoRolled(stop));
    }
    if has_arrived {
        exec.emit(Event::Ended(Outcome::Won));
    }
}
