//! What each command does, for either team.

use super::turn::Turn;
use super::{Command, Event, FighterId, Team, Tile, TurnLeft};
use crate::rules::content::company::{Assist, Effect, ItemKind, Spell, Stats};
use crate::rules::content::skirmish::SKIRMISH;
use crate::rules::terms::Outcome;

impl Turn<'_> {
    pub fn perform(&mut self, command: Command) {
        match command {
            Command::Swap(first, second) | Command::Relieve(first, second) => self.swap(first, second),
            Command::Begin => self.begin_round(),
            Command::Move { unit, to } => self.walk(unit, to),
            Command::Attack(attack) => self.exposed(attack.unit, |turn| turn.attack(attack)),
            Command::Staff { unit, target, slot } => self.cast(unit, target, slot),
            Command::UseItem { unit, target, slot } => self.use_remedy(unit, target, slot),
            Command::Assist { unit, target, assist } => self.assist(unit, target, assist),
            Command::Trade { unit, with, slot, take } => self.trade(unit, with, slot, take),
            Command::Equip { unit, slot } => drop(self.get_mut(unit).unit.equip(slot)),
            Command::Charm(cast) => self.cast_charm(cast),
            Command::Seize(_) => self.board.outcome = Some(Outcome::Won),
            Command::Escape(unit) => self.escape(unit),
            Command::Wait(unit) => self.get_mut(unit).turn_left = TurnLeft::Spent,
            Command::EndTurn => self.pass_round(),
            Command::Retreat => self.board.outcome = Some(Outcome::Lost),
            Command::Undo | Command::Rewind(_) => {}
        }
    }

    fn swap(&mut self, first: FighterId, second: FighterId) {
        let board = &mut *self.board;
        let chosen =
            board.fighters.iter_mut().chain(&mut board.bench).filter(|fighter| [first, second].contains(&fighter.id));
        if let [one, other] = &mut chosen.collect::<Vec<_>>()[..] {
            // Exchanging the fighters moves them between field and bench; exchanging tiles leaves those in place.
            std::mem::swap(*one, *other);
            std::mem::swap(&mut one.at, &mut other.at);
        }
    }

    fn walk(&mut self, unit: FighterId, to: Tile) {
        let fighter = self.get(unit);
        let budget = self.board.moves_left(fighter);
        let reach =
            if fighter.team == Team::Player { self.board.as_seen().reach(fighter) } else { self.board.reach(fighter) };
        let mut path = reach.path(to);
        let ambush = path.iter().position(|&tile| self.board.at(tile).is_some_and(|other| other.team != fighter.team));
        path.truncate(ambush.unwrap_or(path.len()));
        while path.pop_if(|tile| !self.board.has_room(fighter, *tile)).is_some() {}
        let left = if ambush.is_some() { 0 } else { budget - reach.costs[to] };
        let turn_left = if fighter.turn_left == TurnLeft::Fresh { TurnLeft::Moved(left) } else { TurnLeft::Spent };
        self.relocate(unit, &path);
        self.events.extend(ambush.map(|_| Event::Ambushed(unit)));
        self.get_mut(unit).turn_left = turn_left;
    }

    /// Ends a fighter's action, if it is still standing.
    pub fn finish(&mut self, unit: FighterId) {
        let Some(fighter) = self.board.fighter(unit) else { return };
        let movement = self.board.movement(fighter);
        let left = if let TurnLeft::Moved(left) = fighter.turn_left { left.min(movement) } else { movement };
        let withdraws = left > 0 && self.board.effects(fighter).any(|effect| matches!(effect, Effect::MoveAfterActing));
        self.get_mut(unit).turn_left = if withdraws { TurnLeft::Withdrawing(left) } else { TurnLeft::Spent };
    }

    fn finish_support(&mut self, unit: FighterId) {
        let supports = &mut self.get_mut(unit).supports;
        *supports = supports.saturating_add(1);
        if *supports <= SKIRMISH.xp.paid_supports {
            self.grant_xp(unit, SKIRMISH.xp.support);
        }
        self.finish(unit);
    }

    fn cast(&mut self, unit: FighterId, target: FighterId, slot: usize) {
        let (caster, patient) = (self.get(unit).clone(), self.get(target).clone());
        let item = caster.unit.items[slot].def;
        let Some(staff) = item.def().staff() else { return };
        if self.board.sees(patient.at) {
            self.exposed(unit, |turn| turn.events.push(Event::Used { unit, on: target, item }));
        }
        match staff.spell {
            Spell::Heal(power) => self.heal(target, self.board.healing(&caster, power, &patient)),
            Spell::HealAll(power) => {
                let near = |at: Tile| self.board.in_range(&caster, slot, None, at.distance(caster.at));
                for ally in self.ids(|ally| ally.team == caster.team && near(ally.at)) {
                    self.heal(ally, self.board.healing(&caster, power, self.get(ally)));
                }
            }
            Spell::Cure => self.cure(target),
            Spell::Rescue => self.place(target, self.board.rescue_tile(caster.at, &patient).unwrap_or(patient.at)),
            Spell::Afflict(status, phases, base) => {
                let chance = self.board.staff_hit(&caster, base, &patient);
                if self.rng().percent(chance) {
                    self.afflict(target, status, phases);
                } else {
                    self.tell(target, Event::Resisted(target));
                }
            }
        }
        self.get_mut(unit).unit.spend_item(slot);
        self.finish_support(unit);
    }

    fn use_remedy(&mut self, unit: FighterId, target: FighterId, slot: usize) {
        let item = self.get(unit).unit.items[slot].def;
        let ItemKind::Remedy(remedy) = &item.def().kind else { return };
        self.tell(unit, Event::Used { unit, on: target, item });
        self.heal(target, remedy.heal.unwrap_or(i32::MAX));
        if remedy.cure {
            self.cure(target);
        }
        if remedy.boost != Stats::default() {
            let boost = self.get_mut(target).boost.get_or_insert_default();
            *boost = Stats::from_fn(|stat| boost[stat].max(remedy.boost[stat]));
        }
        self.get_mut(unit).unit.spend_item(slot);
        self.finish(unit);
    }

    fn assist(&mut self, unit: FighterId, ally: FighterId, assist: Assist) {
        let (own, theirs) = (self.get(unit).at, self.get(ally).at);
        match assist {
            Assist::Dance => {
                self.refresh(ally);
                return self.finish_support(unit);
            }
            Assist::Shove => self.place(ally, own.beyond(theirs)),
            Assist::Pull => {
                self.place(unit, theirs.beyond(own));
                self.place(ally, own);
            }
        }
        self.finish(unit);
    }

    /// Trading takes the move, and leaves the action.
    fn trade(&mut self, unit: FighterId, with: FighterId, slot: usize, take: bool) {
        let (giver, taker) = if take { (with, unit) } else { (unit, with) };
        let item = self.get_mut(giver).unit.take_item(slot);
        self.get_mut(taker).unit.items.push(item);
        if self.get(unit).turn_left == TurnLeft::Fresh {
            self.get_mut(unit).turn_left = TurnLeft::Moved(self.board.movement(self.get(unit)));
        }
    }

    /// The leader's escape ends the battle. Whoever is left gets away with 1 HP.
    fn escape(&mut self, unit: FighterId) {
        let leads = self.get(unit).unit.is_leader();
        self.events.push(Event::Vanished(unit));
        self.remove(unit);
        for straggler in self.ids(|fighter| leads && fighter.team == Team::Player) {
            self.wound(straggler, i32::MAX);
        }
    }
}
