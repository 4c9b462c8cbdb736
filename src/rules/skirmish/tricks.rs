//! What bosses do beyond fighting.

use super::turn::Turn;
use super::{Arrival, Event, Fighter, FighterId, Team, generate};
use crate::rules::content::company::{ClassId, Status};
use crate::rules::content::skirmish::Trick;

impl Fighter {
    /// A silenced or sleeping boss has none.
    pub(super) fn tricks(&self) -> impl Iterator<Item = (usize, &'static Trick)> + use<> {
        let able = !self.has(Status::Silence) && !self.has(Status::Sleep);
        self.boss.filter(|_| able).into_iter().flat_map(|boss| boss.def().tricks.iter().enumerate())
    }
}

impl Turn<'_> {
    pub fn play_tricks(&mut self) {
        for unit in self.ids(|fighter| fighter.boss.is_some()) {
            for (index, trick) in self.get(unit).tricks() {
                let before = self.events.len();
                if self.play_trick(unit, trick) && self.board.sees(self.get(unit).at) {
                    self.events.insert(before, Event::Trick { unit, trick: index });
                }
            }
        }
    }

    /// Returns whether it did anything.
    fn play_trick(&mut self, unit: FighterId, trick: &Trick) -> bool {
        let (turn, home) = (self.board.turn, self.get(unit).at);
        let mut foes = self.ids(|fighter| fighter.team == Team::Player);
        foes.sort_by_key(|&foe| self.get(foe).at.distance(home));
        match *trick {
            Trick::Summon { class, every, until_turn } if turn % every == 0 && turn <= until_turn => {
                return self.summon(unit, class);
            }
            Trick::Barrage { targets, every, .. } if turn % every == 0 => {
                self.board.marked = foes.iter().take(targets).map(|&foe| self.get(foe).at).collect();
            }
            Trick::Hex { status, range, every } if turn % every == 0 => {
                let Some(&victim) = foes.first().filter(|&&foe| self.get(foe).at.distance(home) <= range) else {
                    return false;
                };
                self.afflict(victim, status, 1);
            }
            Trick::Inspire { stats, every } if turn % every == 0 => {
                for ally in self.board.fighters.iter_mut().filter(|fighter| fighter.team == Team::Enemy) {
                    ally.unit.improve(stats);
                }
            }
            Trick::Gust => {
                let pushed =
                    |foe: &Fighter| foe.at.distance(home) == 1 && self.board.has_room(foe, home.beyond(foe.at));
                foes.retain(|&foe| pushed(self.get(foe)));
                foes.iter().for_each(|&foe| self.place(foe, home.beyond(self.get(foe).at)));
                return !foes.is_empty();
            }
            _ => return false,
        }
        true
    }

    fn summon(&mut self, boss: FighterId, class: ClassId) -> bool {
        let Some(next_id) = self.board.next_id.checked_add(1) else { return false };
        let (at, level) = (self.get(boss).at, self.get(boss).unit.total_level() / 2);
        let mut fighter = Fighter::new(FighterId(self.board.next_id), Team::Enemy, at, generate::levy(class, level));
        let Some(tile) = self.board.nearest_room(&fighter, at) else { return false };
        fighter.at = tile;
        self.board.next_id = next_id;
        self.board.arrivals.push(Arrival { turn: self.board.turn + 2, fighter });
        true
    }

    pub fn land_barrage(&mut self) {
        let marked = std::mem::take(&mut self.board.marked);
        let mut tricks = self.board.fighters.iter().flat_map(Fighter::tricks);
        let barrage = tricks.find(|(_, trick)| matches!(trick, Trick::Barrage { .. }));
        let Some((_, &Trick::Barrage { damage, leaves, .. })) = barrage else { return };
        for id in self.ids(|fighter| marked.contains(&fighter.at)) {
            self.wound(id, damage);
        }
        for tile in marked {
            // Only ground that everyone can cross is changed, so that no way opens or closes.
            if let Some(terrain) = leaves.filter(|_| self.board.map[tile].costs.iter().all(Option::is_some)) {
                self.board.map[tile] = terrain;
            }
        }
    }

    pub fn after_being_attacked(&mut self, unit: FighterId) {
        for (index, trick) in self.get(unit).tricks() {
            if let Trick::Blink(tiles) = *trick
                && !self.get(unit).has(Status::Root)
            {
                self.tell(unit, Event::Trick { unit, trick: index });
                self.place(unit, self.board.refuge(self.get(unit), tiles));
            }
        }
    }
}
