//! What worn dice, relics and bonds give a fighter, and what that would do in a fight.

use super::effect::Effect;
use super::{Attack, Board, Condition, ConditionKind, Fighter, FighterId, Role, Team, Tile};
use crate::rules::content::company::Stat;
use crate::rules::content::run::RunEffect;
use crate::rules::content::skirmish::{Boon, BoonKind, FELLOWSHIP, SKIRMISH};
use crate::rules::die::DieChange;
use crate::rules::modifier;

/// No boon roots for longer, however many add up.
const LONGEST_ROOT: i32 = 8;

/// What a change to a die gives its bearer.
pub fn worn_boon(change: DieChange) -> Boon {
    match change {
        DieChange::Face(face) => Boon { kind: FELLOWSHIP.carving, amount: face.into() },
        DieChange::Element(element) => FELLOWSHIP.elements[&element],
        DieChange::Material(material) => FELLOWSHIP.materials[&material],
    }
}

/// One of the two in a fight, where it stands for it.
#[derive(Clone, Copy)]
pub struct Side<'a> {
    pub fighter: &'a Fighter,
    pub at: Tile,
    pub attacks: bool,
    /// Whether any of its strikes hit.
    pub hits: bool,
}

/// What a boon does once the blows are over.
pub struct Sequel {
    pub boon: Boon,
    pub effects: Vec<Effect>,
}

impl Board {
    /// Those of relics, which the whole company has.
    pub fn company_boons(&self) -> impl Iterator<Item = Boon> {
        modifier::effects(&self.modifiers).filter_map(|effect| match effect {
            RunEffect::Skirmish(boon) => Some(*boon),
            _ => None,
        })
    }

    /// The amount of one kind that a fighter has, or 0.
    pub fn boon(&self, fighter: &Fighter, kind: BoonKind) -> i32 {
        if fighter.team == Team::Enemy {
            return fighter.affix_boon(kind);
        }
        let all = fighter.worn.changes().map(worn_boon).chain(self.company_boons());
        all.filter(|boon| boon.kind == kind).map(|boon| boon.amount).sum()
    }

    pub fn is_sure_to_hit(&self, attacker: &Fighter) -> bool {
        i32::from(attacker.sure_strikes) < self.boon(attacker, BoonKind::SureStrikes)
    }

    pub fn are_bonded(&self, one: &Fighter, other: &Fighter) -> bool {
        let (Some(one), Some(other)) = (one.unit.person, other.unit.person) else { return false };
        self.bonds.contains(&[one, other]) || self.bonds.contains(&[other, one])
    }

    /// The neighbour who strikes first for an attacker on `from`, and the HP that this takes. It cannot kill.
    pub fn backing(&self, attacker: &Fighter, from: Tile, target: &Fighter) -> Option<(FighterId, i32)> {
        if attacker.team != Team::Player || target.team != Team::Enemy {
            return None;
        }
        let blow = |ally: &Fighter| {
            let might = ally.unit.stats[Stat::Str].max(ally.unit.stats[Stat::Mag]);
            let of_bond =
                if self.are_bonded(attacker, ally) { might * FELLOWSHIP.backing_percent / 100 + 1 } else { 0 };
            (ally.id, (of_bond + self.boon(ally, BoonKind::Kinship)).min(target.unit.hp - 1))
        };
        let neighbours = self.allies_of(attacker).filter(|ally| ally.at.distance(from) == 1);
        neighbours.map(blow).filter(|&(_, hp)| hp > 0).max_by_key(|&(_, hp)| hp)
    }

    /// What the boons of `own` do after its fight with `foe`.
    pub fn sequels(&self, own: Side, foe: Side) -> Vec<Sequel> {
        use BoonKind::*;
        let mut sequels = Vec::new();
        if own.fighter.team == foe.fighter.team {
            return sequels;
        }
        for kind in [Ignite, Chill, Venom, Shatter, Arc, Sweep, Plunder, Thorns, Knockback] {
            let boon = Boon { kind, amount: self.boon(own.fighter, kind) };
            let is_set_off = if kind == Thorns { foe.hits } else { own.hits };
            if boon.amount == 0 || !is_set_off {
                continue;
            }
            let effects = self.effects_of(boon, own, foe);
            if !effects.is_empty() {
                sequels.push(Sequel { boon, effects });
            }
        }
        sequels
    }

    /// The boons that heal one of the company who has lived through a fight, in their order.
    pub fn recoveries(&self, fighter: &Fighter, has_killed: bool) -> Vec<Boon> {
        let mut healed = fighter.clone();
        let mut recoveries = Vec::new();
        let second_wind = self.boon(fighter, BoonKind::SecondWind);
        if has_killed && second_wind > 0 && healed.unit.heal(second_wind) > 0 {
            recoveries.push(Boon { kind: BoonKind::SecondWind, amount: second_wind });
        }
        let bandage = fighter.amount(ConditionKind::Bandaged);
        if bandage > 0 && healed.is_under_half_hp() {
            recoveries.push(Boon { kind: BoonKind::FirstAid, amount: bandage });
        }
        recoveries
    }

    /// Both sides' HP after a plain fight from `from`, once the attacker's boons have acted.
    pub fn plain_outcome(&self, attack: Attack, from: Tile) -> Option<[i32; 2]> {
        let fight = self.fight(attack, from)?;
        let mut own = self.fighter(attack.unit)?.clone();
        let mut foe = self.fighter(attack.target)?.clone();
        [own.unit.hp, foe.unit.hp] = fight.plain_result();
        if own.team == Team::Player && foe.team == Team::Enemy {
            let [hits, is_hit] = fight.plain_hits();
            let sequels = self.sequels(
                Side { fighter: &own, at: from, attacks: true, hits },
                Side { fighter: &foe, at: foe.at, attacks: false, hits: is_hit },
            );
            for effect in sequels.into_iter().flat_map(|sequel| sequel.effects) {
                if let Effect::Wound(wounded, hp) = effect
                    && wounded == foe.id
                {
                    foe.unit.hp = (foe.unit.hp - hp).max(1);
                }
            }
            if own.unit.hp > 0 {
                own.unit.heal(self.recoveries(&own, foe.unit.hp == 0).iter().map(|boon| boon.amount).sum());
                own.unit.hp = (own.unit.hp - foe.prick(from, hits)).max(1);
            }
        }
        Some([own.unit.hp, foe.unit.hp])
    }

    fn effects_of(&self, Boon { kind, amount }: Boon, own: Side, foe: Side) -> Vec<Effect> {
        let target = foe.fighter;
        let ail =
            |kind| Effect::Affect(target.id, Condition::until(self.turn + FELLOWSHIP.ailment_turns, kind, amount));
        let others = self.allies_of(target).filter(|other| self.sees(other.at));
        let is_beside = own.at.distance(foe.at) == 1;
        match kind {
            BoonKind::Arc => {
                let near = others.filter(|other| other.at.distance(foe.at) <= FELLOWSHIP.arc_range);
                let nearest = near.min_by_key(|other| other.at.distance(foe.at));
                nearest.map(|other| Effect::Wound(other.id, amount)).into_iter().collect()
            }
            BoonKind::Sweep if own.attacks => {
                let beside = others.filter(|other| other.at.span(own.at) == 1);
                beside.map(|other| Effect::Wound(other.id, amount)).collect()
            }
            // The foes soon have nothing more to drop, so that stalling earns nothing.
            BoonKind::Plunder
                if own.attacks && target.lessons < SKIRMISH.xp.paid_lessons && self.turn < SKIRMISH.impatience_turn =>
            {
                vec![Effect::Gold(amount)]
            }
            _ if target.unit.hp == 0 => Vec::new(),
            BoonKind::Ignite => vec![ail(ConditionKind::Burning)],
            BoonKind::Venom => vec![ail(ConditionKind::Poisoned)],
            BoonKind::Chill if own.attacks && !target.is_warded() => {
                vec![Effect::Root(target.id, amount.min(LONGEST_ROOT) as u8)]
            }
            BoonKind::Shatter if target.unit.stats[Stat::Def] > 0 => {
                vec![Effect::Sunder(target.id, amount.min(target.unit.stats[Stat::Def]))]
            }
            BoonKind::Thorns if is_beside => vec![Effect::Wound(target.id, amount)],
            BoonKind::Knockback if own.attacks && is_beside && !target.is_commander() && target.role != Role::Hold => {
                let to = self.pushed(target, foe.at - own.at, amount);
                to.map(|to| Effect::Move(target.id, to)).into_iter().collect()
            }
            _ => Vec::new(),
        }
    }

    /// Where a fighter ends that is pushed up to `tiles` steps, if it moves at all. It is never pushed onto a goal.
    pub(super) fn pushed(&self, fighter: &Fighter, step: Tile, tiles: i32) -> Option<Tile> {
        let mut end = None;
        for _ in 0..tiles {
            let next = end.unwrap_or(fighter.at) + step;
            if !self.has_room(fighter, next) || !self.sees(next) || self.goal_tiles().any(|goal| goal == next) {
                break;
            }
            end = Some(next);
        }
        end
    }
}
