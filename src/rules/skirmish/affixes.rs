//! What an affix does for the foes who bear it.

use super::changes::wound;
use super::combat::{ATTACKER, DEFENDER};
use super::executor::Executor;
use super::{Arrival, Board, Condition, ConditionKind, Event, Fighter, FighterId, Team, Tile, hazards, powers};
use crate::rules::content::company::{Bonus, Stat, Stats};
use crate::rules::content::run::AffixId;
use crate::rules::content::skirmish::{AFFIX_FORMS, AffixEffect, BoonKind};

/// The undying rise this many turns after they fall, which leaves a turn to stand on the grave.
const RISING_TURNS: i32 = 2;

impl Fighter {
    fn affix_effect(&self) -> Option<AffixEffect> {
        self.affix.map(|affix| AFFIX_FORMS.of(affix))
    }

    pub fn is_warded(&self) -> bool {
        matches!(self.affix_effect(), Some(AffixEffect::Ward(_)))
    }

    pub(super) fn affix_boon(&self, kind: BoonKind) -> i32 {
        if let (Some(AffixEffect::Leech(percent)), BoonKind::Leech) = (self.affix_effect(), kind) { percent } else { 0 }
    }

    /// A percentage of its full HP.
    pub(super) fn regrowth(&self) -> i32 {
        if let Some(AffixEffect::Regrowth(percent)) = self.affix_effect() { percent } else { 0 }
    }

    /// From any one hit, critical or not.
    pub(super) fn most_damage_taken(&self) -> i32 {
        match self.affix_effect() {
            _ if self.is(ConditionKind::Barrier) => 0,
            Some(AffixEffect::Plate(percent)) => self.share_of_hp(percent),
            _ => i32::MAX,
        }
    }

    /// The HP that its thorns take from one who attacks it from `from`.
    pub fn prick(&self, from: Tile, is_hit: bool) -> i32 {
        match self.affix_effect() {
            Some(AffixEffect::Thorns(hp)) if is_hit && from.distance(self.at) == 1 => hp,
            _ => 0,
        }
    }
}

impl Board {
    /// From its own rage, and from the best banner and bodyguard near `at`. Those in the fog give nothing, so that no
    /// forecast is wrong.
    pub fn affix_bonus(&self, fighter: &Fighter, at: Tile) -> Bonus {
        let mut bonus = Bonus::default();
        for ally in self.allies_of(fighter).filter(|ally| ally.affix.is_some() && self.sees(ally.at)) {
            match ally.affix_effect() {
                Some(AffixEffect::Banner { range, attack }) if ally.at.distance(at) <= range => bonus.attack = attack,
                Some(AffixEffect::Cover(guard)) if ally.at.distance(at) == 1 => bonus.guard = guard,
                _ => {}
            }
        }
        if let Some(AffixEffect::Rage(attack)) = fighter.affix_effect()
            && fighter.is_under_half_hp()
        {
            bonus.attack += attack;
        }
        bonus
    }
}

/// On a new board, to some of the soldiers and never to their commander.
pub fn hand_out(board: &mut Board, affix: Option<AffixId>) {
    let Some(affix) = affix else { return };
    let soldiers = board.fighters.iter_mut().filter(|foe| foe.team == Team::Enemy && !foe.is_commander());
    soldiers.step_by(AFFIX_FORMS.one_in).for_each(|soldier| give(soldier, affix));
}

pub fn give(fighter: &mut Fighter, affix: AffixId) {
    let only = |raised: Stat, by: i32| Stats::from_fn(|stat| if stat == raised { by } else { 0 });
    fighter.affix = Some(affix);
    match AFFIX_FORMS.of(affix) {
        AffixEffect::Barrier => fighter.conditions.push(Condition::lasting(ConditionKind::Barrier, 0)),
        AffixEffect::Stride(tiles) => fighter.unit.improve(only(Stat::Mov, tiles)),
        AffixEffect::Ward(resistance) => fighter.unit.improve(only(Stat::Res, resistance)),
        AffixEffect::Bounty { stats, .. } => fighter.unit.improve(stats),
        _ => {}
    }
}

/// After a fight, while both are still on the board.
pub fn prick(exec: &mut Executor, ids: [FighterId; 2], is_hit: bool) {
    let attacker = exec.get(ids[ATTACKER]);
    let hp = exec.get(ids[DEFENDER]).prick(attacker.at, is_hit);
    if hp > 0 && attacker.unit.hp > 0 {
        exec.emit(Event::AffixActed(ids[DEFENDER]));
        wound(exec, ids[ATTACKER], hp);
    }
}

/// For a foe that has just left the board.
pub fn after_fall(exec: &mut Executor, fallen: &Fighter) {
    let board = exec.board();
    let will_rise = board.arrivals.iter().any(|arrival| arrival.fighter.id == fallen.id);
    match fallen.affix_effect() {
        Some(AffixEffect::Burst(hp)) => hazards::lay_blast(exec, fallen.at.neighbours(), hp),
        Some(AffixEffect::Rise(percent)) if !will_rise && !fallen.is(ConditionKind::Risen) => {
            let fighter = Fighter { affix: None, ..powers::risen(fallen, percent) };
            exec.emit(Event::ArrivalAdded(Box::new(Arrival { turn: board.turn + RISING_TURNS, fighter })));
        }
        Some(AffixEffect::Bounty { gold, last_turn, .. })
            if board.turn <= last_turn && !fallen.is(ConditionKind::Risen) =>
        {
            exec.emit(Event::GoldFound(gold));
        }
        _ => {}
    }
    for unit in exec.ids(|foe| foe.affix.is_some() && foe.unit.hp > 0) {
        if let Some(AffixEffect::Grudge(stats)) = exec.get(unit).affix_effect() {
            exec.emit(Event::AffixActed(unit));
            exec.emit(Event::Inspired { unit, stats });
        }
    }
}
