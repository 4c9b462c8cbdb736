//! The enemy's turn. It rolls nothing to decide, so a rewind shows the same moves again.

use super::reach::UNREACHED;
use super::turn::Turn;
use super::{Attack, Board, Command, Fighter, FighterId, Plan, Role, Team, Tile, TurnLeft};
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

    /// The tile in reach that is furthest from any foe.
    pub(super) fn refuge(&self, fighter: &Fighter, budget: i32) -> Tile {
        let nearest_foe = |tile: &Tile| self.foes_of(fighter).map(|foe| foe.at.distance(*tile)).min();
        self.reach_within(fighter, budget).stops.into_iter().max_by_key(nearest_foe).unwrap_or(fighter.at)
    }
}

impl Turn<'_> {
    pub fn enemy_phase(&mut self) {
        let mut order = self.ids(|fighter| fighter.team == Team::Enemy);
        // Those with the most to gain go first; the rest march front rank first, so that nobody is blocked.
        order.sort_by_cached_key(|&id| {
            let fighter = self.get(id);
            let nearest_foe = self.board.foes_of(fighter).map(|foe| foe.at.distance(fighter.at)).min();
            (Reverse(self.board.best_plan(fighter).map(|plan| plan.worth)), nearest_foe)
        });
        for id in order {
            if self.goes_on() && self.board.fighter(id).is_some_and(Fighter::can_act) {
                self.take_turn(id);
            }
        }
    }

    fn take_turn(&mut self, unit: FighterId) {
        let fighter = self.get(unit);
        let commands = match self.board.best_plan(fighter) {
            Some(plan) => plan.commands(fighter),
            None => self
                .board
                .march(fighter)
                .filter(|&to| to != fighter.at)
                .map(|to| Command::Move { unit, to })
                .into_iter()
                .collect(),
        };
        if fighter.role == Role::Guard && matches!(commands.last(), Some(Command::Attack(_))) {
            self.raise_alarm(fighter.at);
        }
        commands.into_iter().for_each(|command| self.perform(command));
        if let Some(fighter) =
            self.board.fighter(unit).filter(|fighter| matches!(fighter.turn_left, TurnLeft::Withdrawing(_)))
        {
            let to = self.board.refuge(fighter, self.board.moves_left(fighter));
            if to != fighter.at && self.goes_on() {
                self.perform(Command::Move { unit, to });
            }
        }
    }

    /// A berserk fighter attacks whoever is nearest, friend or foe.
    pub fn rampage(&mut self, unit: FighterId) {
        let Some(fighter) = self.board.fighter(unit).filter(|_| self.goes_on()) else { return };
        let (board, mut options) = (&*self.board, Vec::new());
        let stops = board.reach(fighter).stops;
        for victim in board.fighters.iter().filter(|other| other.id != unit) {
            for slot in fighter.weapon_slots() {
                let in_range =
                    stops.iter().filter(|from| board.in_range(fighter, slot, None, from.distance(victim.at)));
                let action = Command::Attack(Attack { unit, target: victim.id, slot, art: None });
                let nearness = |from: Tile| -100 * victim.at.distance(fighter.at) - from.distance(fighter.at);
                options.extend(in_range.map(|&from| Plan { from, action, worth: nearness(from) }));
            }
        }
        if let Some(plan) = options.into_iter().max_by_key(|plan| plan.worth) {
            if plan.from != fighter.at {
                self.relocate(unit, &board.reach(fighter).path(plan.from));
            }
            self.perform(plan.action);
        }
        if self.board.fighter(unit).is_some() {
            self.get_mut(unit).turn_left = TurnLeft::Spent;
        }
    }
}
