//! From the end of the player's phase, through the enemy's, to the start of the next.

use super::turn::Turn;
use super::{Event, Role, Team, TurnLeft};
use crate::rules::content::company::{Effect, MoveType, Status};
use crate::rules::content::skirmish::SKIRMISH;
use crate::rules::terms::{Goal, Outcome};

impl Turn<'_> {
    pub fn pass_round(&mut self) {
        self.end_phase();
        self.begin_phase(Team::Enemy);
        self.land_barrage();
        self.enemy_phase();
        if self.goes_on() {
            self.play_tricks();
            self.end_phase();
            self.begin_round();
        }
    }

    pub fn begin_round(&mut self) {
        if self.board.goal == Goal::Survive && self.board.turn >= SKIRMISH.survive_turns {
            self.board.outcome = Some(Outcome::Won);
            return;
        }
        self.board.turn += 1;
        self.bring_arrivals();
        if self.board.turn >= SKIRMISH.impatience_turn {
            let guards = self.board.fighters.iter_mut().filter(|fighter| fighter.role == Role::Guard);
            guards.for_each(|guard| guard.role = Role::Advance);
        }
        self.begin_phase(Team::Player);
    }

    fn bring_arrivals(&mut self) {
        let turn = self.board.turn;
        let due: Vec<_> = self.board.arrivals.extract_if(.., |arrival| arrival.turn <= turn).collect();
        for mut fighter in due.into_iter().map(|arrival| arrival.fighter) {
            let Some(tile) = self.board.nearest_room(&fighter, fighter.at) else { continue };
            fighter.at = tile;
            self.board.fighters.push(fighter.clone());
            self.tell(fighter.id, Event::Appeared(Box::new(fighter)));
        }
    }

    fn begin_phase(&mut self, team: Team) {
        self.phase = team;
        self.events.push(Event::Phase { team, turn: self.board.turn });
        for fighter in &mut self.board.fighters {
            fighter.turn_left =
                if fighter.team == team && fighter.has(Status::Sleep) { TurnLeft::Spent } else { TurnLeft::Fresh };
        }
        for id in self.ids(|fighter| fighter.team == team) {
            let (board, fighter) = (&*self.board, self.get(id));
            let own = board
                .effects(fighter)
                .map(|effect| if let Effect::Regenerate(percent) = effect { *percent } else { 0 });
            let percent = board.map[fighter.at].heal + own.sum::<i32>();
            let neighbours = board.allies_of(fighter).filter(|ally| ally.at.distance(fighter.at) == 1);
            let tended = neighbours.flat_map(|ally| board.effects(ally)).filter_map(|effect| match effect {
                Effect::HealAdjacent(hp) => Some(*hp),
                _ => None,
            });
            self.heal(id, (fighter.unit.max_hp() * percent + 99) / 100 + tended.max().unwrap_or(0));
        }
        for id in self.ids(|fighter| fighter.team == team && fighter.has(Status::Berserk) && fighter.can_act()) {
            self.rampage(id);
        }
    }

    fn end_phase(&mut self) {
        for id in self.ids(|fighter| fighter.team == self.phase) {
            let fighter = self.get(id);
            if fighter.unit.class.move_type != MoveType::Flying {
                self.wound(id, self.board.map[fighter.at].burn);
            }
            self.get_mut(id).statuses.retain_mut(|(_, phases)| {
                *phases -= 1;
                *phases > 0
            });
        }
    }
}
