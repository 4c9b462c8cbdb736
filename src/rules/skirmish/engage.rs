//! An attack on the board: the fight, and all that follows from it.

use super::combat::{ATTACKER, Aftermath, DEFENDER};
use super::turn::Turn;
use super::{Attack, Event, Fighter, FighterId, Role, Team, Tile};
use crate::rules::company::Unit;
use crate::rules::content::company::{Movement, Status};
use crate::rules::content::skirmish::SKIRMISH;

/// Guards this near to a fight join in.
const ALARM_RANGE: i32 = 2;

/// What `unit` learns from hurting or killing `foe`.
pub(super) fn fight_xp(unit: &Unit, foe: &Unit, killed: bool) -> i32 {
    let xp = &SKIRMISH.xp;
    let lead = (foe.total_level() - unit.total_level()) * xp.per_level;
    let earned = xp.fight + lead / 2 + if killed { (xp.kill + lead).max(0) } else { 0 };
    earned.clamp(1, xp.most)
}

impl Turn<'_> {
    pub fn attack(&mut self, attack: Attack) {
        let Some(fight) = self.board.fight(attack, self.get(attack.unit).at) else { return };
        let ids = [attack.unit, attack.target];
        let attacker = self.get_mut(attack.unit);
        attacker.unit.items[..=attack.slot].rotate_right(1);
        attacker.arts_used.extend(attack.art);
        self.wound(attack.unit, attack.art.map_or(0, |art| art.hp_cost));
        let weapons = ids.map(|id| self.get(id).unit.weapon().map(|item| item.def));

        let aftermath = fight.resolve(self.rng());
        for strike in &aftermath.strikes {
            let Some(weapon) = weapons[strike.side] else { continue };
            let (by, at, art) =
                (ids[strike.side], ids[1 - strike.side], attack.art.filter(|_| strike.side == ATTACKER));
            self.tell(at, Event::Struck { by, at, weapon, art, strike: strike.clone() });
        }
        for side in [ATTACKER, DEFENDER] {
            self.settle(ids[side], side, &aftermath, fight.poisoning(side, &aftermath));
        }
        ids.map(|id| self.get(id).at).into_iter().for_each(|place| self.raise_alarm(place));
        self.splash(attack, &aftermath);
        self.reward(ids, &aftermath);
        if ids.iter().all(|&id| self.board.fighter(id).is_some()) {
            self.manoeuvre(attack);
            self.after_being_attacked(attack.target);
        }
        self.finish(attack.unit);
        if let Some(leader) =
            self.board.fighter(attack.unit).filter(|_| aftermath.strikes.iter().any(|strike| strike.rallies))
        {
            let near = self.ids(|ally| ally.team == leader.team && ally.at.distance(leader.at) <= 1);
            near.into_iter().for_each(|ally| self.refresh(ally));
        }
    }

    /// Writes a fight's result back to one of its fighters.
    fn settle(&mut self, id: FighterId, side: usize, aftermath: &Aftermath, poison: i32) {
        let fighter = self.get_mut(id);
        (fighter.unit.hp, fighter.cheated_death) = (aftermath.state.hp[side], aftermath.state.cheated_death[side]);
        fighter.statuses.retain(|&(status, _)| status != Status::Sleep);
        if let Some(slot) =
            fighter.unit.weapon_slot().filter(|_| aftermath.strikes.iter().any(|strike| strike.side == side))
        {
            fighter.unit.spend_item(slot);
        }
        let taken: Vec<_> = aftermath.strikes.iter().filter(|strike| strike.side != side && strike.hit).collect();
        if fighter.unit.hp > 0 && !taken.is_empty() {
            self.wound(id, poison);
            taken
                .iter()
                .flat_map(|strike| &strike.inflicts)
                .for_each(|&(status, phases)| self.afflict(id, status, phases));
        }
    }

    pub fn raise_alarm(&mut self, place: Tile) {
        let near = |fighter: &&mut Fighter| fighter.role == Role::Guard && fighter.at.distance(place) <= ALARM_RANGE;
        self.board.fighters.iter_mut().filter(near).for_each(|guard| guard.role = Role::Advance);
    }

    fn splash(&mut self, attack: Attack, aftermath: &Aftermath) {
        let dealt: i32 =
            aftermath.strikes.iter().filter(|strike| strike.side == ATTACKER).map(|strike| strike.damage).sum();
        let target = self.get(attack.target);
        for bystander in self.ids(|other| other.team == target.team && other.at.distance(target.at) == 1) {
            self.wound(bystander, dealt * attack.art.map_or(0, |art| art.splash) / 100);
        }
    }

    fn reward(&mut self, ids: [FighterId; 2], aftermath: &Aftermath) {
        let earned = [ATTACKER, DEFENDER].map(|side| {
            let (own, foe) = (self.get(ids[side]), self.get(ids[1 - side]));
            let hurt_it = aftermath.strikes.iter().any(|strike| strike.side == side && strike.damage > 0);
            let teaches = foe.team == Team::Enemy && (foe.unit.hp == 0 || foe.lessons < SKIRMISH.xp.paid_lessons);
            (hurt_it && own.unit.hp > 0 && teaches).then(|| fight_xp(&own.unit, &foe.unit, foe.unit.hp == 0))
        });
        for side in [ATTACKER, DEFENDER] {
            self.get_mut(ids[1 - side]).lessons += u8::from(earned[side].is_some() && aftermath.state.hp[1 - side] > 0);
        }
        for side in [ATTACKER, DEFENDER].into_iter().filter(|&side| aftermath.state.hp[side] == 0) {
            self.fell(ids[side]);
        }
        for (id, xp) in ids.into_iter().zip(earned) {
            xp.into_iter().for_each(|xp| self.grant_xp(id, xp));
        }
    }

    fn manoeuvre(&mut self, attack: Attack) {
        let (attacker, target) = (self.get(attack.unit), self.get(attack.target));
        let (own, theirs, beyond) = (attacker.at, target.at, attacker.at.beyond(target.at));
        let movable = target.role != Role::Hold && target.boss.is_none();
        match attack.art.and_then(|art| art.movement).filter(|_| own.distance(theirs) == 1) {
            Some(Movement::Swap)
                if movable && self.board.can_stand(attacker, theirs) && self.board.can_stand(target, own) =>
            {
                self.place(attack.unit, theirs);
                self.place(attack.target, own);
            }
            Some(Movement::Pass) if self.board.has_room(attacker, beyond) => {
                self.relocate(attack.unit, &[own, theirs, beyond])
            }
            Some(Movement::Push) if movable && self.board.has_room(target, beyond) => self.place(attack.target, beyond),
            _ => {}
        }
    }
}
