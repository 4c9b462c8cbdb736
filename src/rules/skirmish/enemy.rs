//! The enemy's turn. It rolls nothing to decide, so a rewind shows the same moves again.

use super::action::act;
use super::changes::raise_alarm;
use super::executor::Executor;
use super::reach::UNREACHED;
use super::{
    Aim, Attack, Board, Command, ConditionKind, Event, Fighter, FighterId, Intent, Plan, Role, Team, Tile, TurnLeft,
    clock, hauling, meeting,
};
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

    /// Against anyone, or only against `side`.
    fn nearest_attack(&self, fighter: &Fighter, side: Option<Team>) -> Option<Plan> {
        let stops = self.reach(fighter).stops;
        let mut plans = Vec::new();
        for victim in
            self.fighters.iter().filter(|other| other.id != fighter.id && side.is_none_or(|side| other.team == side))
        {
            for slot in fighter.weapon_slots() {
                let in_view = stops.iter().filter(|&&from| !self.hides(victim.at, from));
                let in_range = in_view.filter(|from| self.in_range(fighter, slot, None, from.distance(victim.at)));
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
            Role::Guard | Role::Hold | Role::Waver => return None,
            _ if self.bolt_target(fighter, fighter.at).is_some() => return None,
            _ if armed(fighter) || squad().next().is_none() => (self.quarry(fighter), 0),
            Role::Advance | Role::Raid | Role::Steal | Role::Wreck => (squad().map(|ally| ally.at).collect(), 2),
        };
        let near = squad().filter(|ally| ally.role == Role::Advance && ally.at.distance(fighter.at) <= SQUAD_RANGE);
        let pace =
            near.map(|ally| self.movement(ally)).filter(|&pace| pace > 0).fold(self.moves_left(fighter), i32::min);
        self.stop_nearest(fighter, &goals, keep_back, pace)
    }

    /// Where its foes stand, or only the one that is hunted.
    fn quarry(&self, fighter: &Fighter) -> Vec<Tile> {
        match self.foes_of(fighter).find(|foe| foe.is(ConditionKind::Hunted)) {
            Some(hunted) => vec![hunted.at],
            None => self.foes_of(fighter).map(|foe| foe.at).collect(),
        }
    }

    /// The tile within `pace` that is nearest to any of `goals`, though no nearer than `keep_back`.
    fn stop_nearest(&self, fighter: &Fighter, goals: &[Tile], keep_back: i32, pace: i32) -> Option<Tile> {
        let distances = self.distances(fighter, goals.iter().copied());
        let away = |tile: Tile| match distances[tile] {
            UNREACHED => 1000 + goals.iter().map(|goal| goal.distance(tile)).min().unwrap_or(0),
            distance => distance.max(keep_back),
        };
        let stops = self.reach_within(fighter, pace).stops.into_iter();
        stops.min_by_key(|&tile| {
            let detour = self.harm(fighter, tile) + i32::from(self.appeal(fighter, tile) < 0);
            (away(tile) + detour, -self.cover(fighter, tile).avoid, tile.distance(fighter.at))
        })
    }
}

/// Returns what each foe did.
pub fn play_phase(exec: &mut Executor) -> Vec<Intent> {
    let board = exec.board();
    let mut order = exec.ids(|fighter| fighter.team == Team::Enemy);
    // The bought go first, then those with the most to gain. The rest march front rank first, so that nobody is blocked.
    order.sort_by_cached_key(|&id| {
        let fighter = exec.get(id);
        let nearest_foe = board.foes_of(fighter).map(|foe| foe.at.distance(fighter.at)).min();
        (!fighter.is(ConditionKind::Bought), Reverse(board.best_plan(fighter).map(|plan| plan.worth)), nearest_foe)
    });
    let mut done = Vec::new();
    for id in order {
        if exec.goes_on() && exec.board().fighter(id).is_some_and(|fighter| fighter.can_act() && !fighter.is_helpless())
        {
            done.push(take_turn(exec, id));
            withdraw(exec, id);
        }
    }
    done
}

fn take_turn(exec: &mut Executor, unit: FighterId) -> Intent {
    let board = exec.board();
    let fighter = exec.get(unit);
    match (fighter.role, board.place, board.cargo) {
        _ if fighter.is(ConditionKind::Bought) => betray(exec, unit),
        (Role::Raid, Some(place), _) if place.can_burn() => raid(exec, unit, place.at),
        (Role::Wreck, _, Some(cargo)) => wreck(exec, unit, cargo.at),
        (Role::Steal, ..) => steal(exec, unit),
        (Role::Waver, ..) => go(exec, unit, None),
        _ => fight(exec, unit),
    }
}

/// Walks to `to`, if that is another tile.
fn go(exec: &mut Executor, unit: FighterId, to: Option<Tile>) -> Intent {
    let here = exec.get(unit).at;
    let to = to.unwrap_or(here);
    if to == here {
        return Intent { unit, to, aim: Aim::Wait };
    }
    act(exec, Command::Move { unit, to });
    Intent { unit, to, aim: Aim::March }
}

fn follow(exec: &mut Executor, unit: FighterId, plan: Plan) -> Intent {
    for command in plan.commands(exec.get(unit)) {
        act(exec, command);
    }
    let aim = match (plan.action, plan.action.target()) {
        (Command::Attack(_), Some(target)) if exec.board().fighter(target).is_none() => Aim::Kill(target),
        (Command::Attack(_), Some(target)) => Aim::Attack(target),
        (_, Some(target)) if exec.board().team(Team::Player).any(|victim| victim.id == target) => Aim::Hex(target),
        (_, Some(target)) => Aim::Aid(target),
        (_, None) => Aim::Wait,
    };
    Intent { unit, to: plan.from, aim }
}

/// A bought foe attacks the nearest of its own side, or else keeps away from the company.
fn betray(exec: &mut Executor, unit: FighterId) -> Intent {
    let board = exec.board();
    let fighter = exec.get(unit);
    match board.nearest_attack(fighter, Some(Team::Enemy)) {
        Some(plan) => follow(exec, unit, plan),
        None => go(exec, unit, Some(board.refuge(fighter, board.moves_left(fighter)))),
    }
}

/// A brigand stops for nobody, but strikes at whoever it finds beside its way.
fn raid(exec: &mut Executor, unit: FighterId, village: Tile) -> Intent {
    let board = exec.board();
    let fighter = exec.get(unit);
    // The prologue's clock starts only when the player has found the way across.
    if board.prologue && board.is_cut_off() {
        return go(exec, unit, None);
    }
    if fighter.at == village {
        meeting::burn_village(exec);
        return Intent { unit, to: village, aim: Aim::Burn };
    }
    let march = go(exec, unit, board.stop_nearest(fighter, &[village], 0, board.moves_left(fighter)));
    let fighter = exec.get(unit);
    let mut plans = exec.board().all_plans(fighter, &[fighter.at]);
    plans.retain(|plan| matches!(plan.action, Command::Attack(_)));
    plans.into_iter().max_by_key(|plan| plan.worth).map_or(march, |plan| follow(exec, unit, plan))
}

/// A wrecker strikes the cargo if it can get beside it, and otherwise fights its way there.
fn wreck(exec: &mut Executor, unit: FighterId, cargo: Tile) -> Intent {
    let board = exec.board();
    let fighter = exec.get(unit);
    let beside = board.reach(fighter).stops.into_iter().filter(|stop| stop.distance(cargo) == 1);
    if let Some(to) = beside.min_by_key(|stop| stop.distance(fighter.at)) {
        go(exec, unit, Some(to));
        hauling::strike(exec);
        return Intent { unit, to, aim: Aim::Wreck };
    }
    match board.best_plan(fighter) {
        Some(plan) => follow(exec, unit, plan),
        None => go(exec, unit, board.stop_nearest(fighter, &[cargo], 1, board.moves_left(fighter))),
    }
}

/// A thief works at the lock from the next tile, so that the company can still get to the chest.
fn steal(exec: &mut Executor, unit: FighterId) -> Intent {
    let board = exec.board();
    let fighter = exec.get(unit);
    let (Some(temptation), Some(chest)) = (board.temptation, board.tempting_tile()) else {
        return go(exec, unit, None);
    };
    let is_due = board.turn >= temptation.last_turn;
    let stops = board.reach(fighter).stops.into_iter().filter(|&stop| stop != chest);
    let distances = board.distances(fighter, [chest].into_iter());
    let to = stops.min_by_key(|&stop| (distances[stop], stop.distance(fighter.at)));
    let march = go(exec, unit, to);
    if is_due && march.to.distance(chest) <= 1 {
        clock::rob(exec, unit);
        return Intent { aim: Aim::Rob, ..march };
    }
    march
}

fn fight(exec: &mut Executor, unit: FighterId) -> Intent {
    let fighter = exec.get(unit);
    let Some(plan) = exec.board().best_plan(fighter) else { return go(exec, unit, exec.board().march(fighter)) };
    if fighter.role == Role::Guard && matches!(plan.action, Command::Attack(_)) {
        raise_alarm(exec, fighter.at);
    }
    follow(exec, unit, plan)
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
    if let Some(plan) = board.nearest_attack(fighter, None) {
        if plan.from != fighter.at {
            exec.emit(Event::Moved { unit, path: board.reach(fighter).path(plan.from) });
        }
        act(exec, plan.action);
    }
    if exec.board().fighter(unit).is_some() {
        exec.emit(Event::TurnLeftSet { unit, left: TurnLeft::Spent });
    }
}
