//! The enemy's turn. It rolls nothing to decide, so a rewind shows the same moves again.

use super::action::act;
use super::changes::raise_alarm;
use super::executor::Executor;
use super::reach::UNREACHED;
use super::{Attack, Board, Command, Event, Fighter, FighterId, Plan, Role, Team, Tile, TurnLeft};
use std::cmp::Reverse;

/// Marching units keep to the pace of the slowest comrade this near.
const SQUAD_RANGE: i32 = 3;

impl Board {
    fn best_plan(&self, fighter: &Fighter) -> Option<Plan> {
        let plans = self.all_plans(fighter, &self.reach(fighter).stops);
        // A bad attack is still better than standing about; a useless staff is not.
        let useful = |plan: &Plan| plan.worth > 0 || matches!(plan.action, Command::Attack(_));
        plans.into_iter().filter(useful).max_by_key(|plan| plan.worth)
    }

    fn nearest_attack(&self, fighter: &Fighter) -> Option<Plan> {
        let stops = self.reach(fighter).stops;
        let mut plans = Vec::new();
        for victim in self.fighters.iter().filter(|other| other.id != fighter.id) {
            for slot in fighter.weapon_slots() {
                let in_range = stops.iter().filter(|from| self.in_range(fighter, slot, None, from.distance(victim.at)));
                let action = Command::Attack(Attack { unit: fighter.id, target: victim.id, slot, art: None });
                let nearness = |from: Tile| -100 * victim.at.distance(fighter.at) - from.distance(fighter.at);
                plans.extend(in_range.map(|&from| Plan { from, action, worth: nearness(from) }));
            }
        }
        plans.into_iter().max_by_key(|plan| plan.worth)
    }

    /// Where a fighter with nothing to do goes: towards the foe, or if it is unarmed, after its comrades.
    fn march(&self, fighter: &Fighter) -> Option<Tile> {
        let armed = |fighter: &Fighter| fighter.weapon_slots().next().is_some();
        let squad = || self.allies_of(fighter).filter(|ally| armed(ally));
        let (goals, keep_back): (Vec<Tile>, i32) = match fighter.role {
            Role::Guard | Role::Hold => return None,
            Role::Advance if armed(fighter) || squad().next().is_none() => {
                (self.foes_of(fighter).map(|foe| foe.at).collect(), 0)
            }
            Role::Advance => (squad().map(|ally| ally.at).collect(), 2),
        };
        let near = squad().filter(|ally| ally.role == Role::Advance && ally.at.distance(fighter.at) <= SQUAD_RANGE);
        let pace =
            near.map(|ally| self.movement(ally)).filter(|&pace| pace > 0).fold(self.moves_left(fighter), i32::min);
        let distances = self.distances(fighter, goals.iter().copied());
        let away = |tile: Tile| match distances[tile] {
            UNREACHED => 1000 + goals.iter().map(|goal| goal.distance(tile)).min().unwrap_or(0),
            distance => distance.max(keep_back),
        };
        let stops = self.reach_within(fighter, pace).stops.into_iter();
        stops.min_by_key(|&tile| (away(tile) + self.map[tile].burn, -self.map[tile].avoid, tile.distance(fighter.at)))
    }
}

pub fn play_phase(exec: &mut Executor) {
    let board = exec.board();
    let mut order = exec.ids(|fighter| fighter.team == Team::Enemy);
    // Those with the most to gain go first; the rest march front rank first, so that nobody is blocked.
    order.sort_by_cached_key(|&id| {
        let fighter = exec.get(id);
        let nearest_foe = board.foes_of(fighter).map(|foe| foe.at.distance(fighter.at)).min();
        (Reverse(board.best_plan(fighter).map(|plan| plan.worth)), nearest_foe)
    });
    for id in order {
        if exec.goes_on() && exec.board().fighter(id).is_some_and(Fighter::can_act) {
            take_turn(exec, id);
        }
    }
}

fn take_turn(exec: &mut Executor, unit: FighterId) {
    let fighter = exec.get(unit);
    if let Some(plan) = exec.board().best_plan(fighter) {
        let commands = plan.commands(fighter);
        if fighter.role == Role::Guard && matches!(plan.action, Command::Attack(_)) {
            raise_alarm(exec, fighter.at);
        }
        for command in commands {
            act(exec, command);
        }
    } else if let Some(to) = exec.board().march(fighter)
        && to != fighter.at
    {
        act(exec, Command::Move { unit, to });
    }
    withdraw(exec, unit);
}

fn withdraw(exec: &mut Executor, unit: FighterId) {
    let board = exec.board();
    let Some(fighter) = board.fighter(unit) else { return };
    if exec.goes_on() && matches!(fighter.turn_left, TurnLeft::Withdrawing(_)) {
        let to = board.refuge(fighter, board.moves_left(fighter));
        if to != fighter.at {
            act(exec, Command::Move { unit, to });
        }
    }
}

/// A berserk fighter of either team attacks whoever is nearest, friend or foe.
pub fn rampage(exec: &mut Executor, unit: FighterId) {
    let board = exec.board();
    let Some(fighter) = board.fighter(unit) else { return };
    if !exec.goes_on() {
        return;
    }
    if let Some(plan) = board.nearest_attack(fighter) {
        if plan.from != fighter.at {
            exec.emit(Event::Moved { unit, path: board.reach(fighter).path(plan.from) });
        }
        act(exec, plan.action);
    }
    if exec.board().fighter(unit).is_some() {
        exec.emit(Event::TurnLeftSet { unit, left: TurnLeft::Spent });
    }
}
