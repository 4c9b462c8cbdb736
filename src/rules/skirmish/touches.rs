//! Whom a skill, an art, a staff or an assist would touch, and how much good that would do.

use super::combat::{ATTACKER, Fight};
use super::{Board, ConditionKind, Fighter, OverlayKind, Role, Team, Tile};
use crate::rules::content::company::{Affect, Assist, COMPANY, PassiveEffect, Stat, Touch, Trigger, Upshot, Whom};

/// A shield or a rally is wasted on one who has no foe this near.
const ENGAGED: i32 = 5;

/// Who does it and from where, and whom it is aimed at. Outside a fight the two may be the same.
#[derive(Clone, Copy)]
pub struct Parties<'a> {
    pub own: &'a Fighter,
    pub from: Tile,
    pub target: &'a Fighter,
}

pub(super) fn condition_of(affect: Affect) -> ConditionKind {
    match affect {
        Affect::Burning => ConditionKind::Burning,
        Affect::Poisoned => ConditionKind::Poisoned,
        Affect::Exposed => ConditionKind::Exposed,
        Affect::Hobbled => ConditionKind::Hobbled,
        Affect::Disarmed => ConditionKind::Disarmed,
        Affect::Dazzled => ConditionKind::Dazzled,
        Affect::Hunted => ConditionKind::Hunted,
        Affect::Shielded => ConditionKind::Shielded,
        Affect::Rallied => ConditionKind::Rallied,
        Affect::Hasted => ConditionKind::Hasted,
        Affect::Bandaged => ConditionKind::Bandaged,
    }
}

/// One step along the longer axis from one tile to another.
fn heading(from: Tile, to: Tile) -> Tile {
    let Tile(across, down) = to - from;
    if across.abs() >= down.abs() { Tile(across.signum(), 0) } else { Tile(0, down.signum()) }
}

impl Board {
    /// Those of `whom` on whom the touch would change something.
    pub fn touched<'a>(&'a self, parties: Parties<'a>, whom: Whom, touch: Touch) -> Vec<&'a Fighter> {
        let mut touched = self.gather(parties, whom);
        touched.retain(|fighter| fighter.unit.hp > 0 && self.is_felt(parties, whom, touch, fighter));
        touched
    }

    fn gather<'a>(&'a self, Parties { own, from, target }: Parties<'a>, whom: Whom) -> Vec<&'a Fighter> {
        let other_foes = self.foes_of(own).filter(|foe| foe.id != target.id && self.sees(foe.at));
        let aimed_at = if target.team != own.team && target.unit.hp > 0 { Some(target) } else { None };
        let within = |center: Tile, tiles: i32| move |other: &&Fighter| other.at.distance(center) <= tiles;
        match whom {
            Whom::Itself => vec![own],
            Whom::Target => vec![target],
            Whom::Group => other_foes.filter(within(target.at, 1)).chain([target]).collect(),
            Whom::BesideTarget => other_foes.filter(within(target.at, 1)).collect(),
            Whom::BehindTarget => other_foes.filter(|foe| foe.at == target.at + heading(from, target.at)).collect(),
            Whom::NearTarget(tiles) => {
                let near = other_foes.filter(within(target.at, tiles));
                near.min_by_key(|foe| foe.at.distance(target.at)).into_iter().collect()
            }
            Whom::OtherFoes => other_foes.filter(within(from, 1)).collect(),
            Whom::Foes(tiles) => other_foes.chain(aimed_at).filter(within(from, tiles)).collect(),
            Whom::NearestFoe(tiles) => {
                let near = other_foes.chain(aimed_at).filter(within(from, tiles));
                near.min_by_key(|foe| foe.at.distance(from)).into_iter().collect()
            }
            Whom::Allies(tiles) => self.allies_of(own).filter(within(from, tiles)).collect(),
            Whom::WeakestAlly(tiles) => {
                let near = self.allies_of(own).filter(within(from, tiles));
                near.min_by_key(|ally| ally.unit.hp * 100 / ally.unit.max_hp()).into_iter().collect()
            }
        }
    }

    fn is_felt(&self, parties: Parties, whom: Whom, touch: Touch, fighter: &Fighter) -> bool {
        match touch {
            Touch::Wound(_) => fighter.unit.hp > 1,
            Touch::Heal(_) => fighter.unit.is_hurt(),
            // A weaker condition must not take the place of a stronger one.
            Touch::Lay(affect, amount, _) => fighter.amount(condition_of(affect)) <= amount,
            Touch::Afflict(status, _) => !fighter.has(status) && !self.is_immune(fighter),
            Touch::Cure => !fighter.statuses.is_empty(),
            Touch::Sunder(_) => fighter.unit.stats[Stat::Def] > 0,
            Touch::Push(_) | Touch::Pull(_) => self.moved_to(parties, whom, touch, fighter).is_some(),
            Touch::Refresh => fighter.can_be_refreshed(),
        }
    }

    pub(super) fn is_immune(&self, fighter: &Fighter) -> bool {
        fighter.is_warded() || self.effects(fighter).any(|effect| matches!(effect, PassiveEffect::Immune))
    }

    /// Where a push or a pull leaves a fighter. Those beside the target are pushed away from it.
    pub(super) fn moved_to(&self, parties: Parties, whom: Whom, touch: Touch, fighter: &Fighter) -> Option<Tile> {
        if fighter.is_commander() || fighter.role == Role::Hold {
            return None;
        }
        let origin = if whom == Whom::BesideTarget { parties.target.at } else { parties.from };
        match touch {
            Touch::Push(tiles) => self.pushed(fighter, heading(origin, fighter.at), tiles),
            Touch::Pull(tiles) => {
                self.pushed(fighter, heading(fighter.at, origin), tiles.min(fighter.at.distance(origin) - 1))
            }
            _ => None,
        }
    }

    /// The tile that a fire or a wall would take.
    pub(super) fn ground_for(&self, Parties { own, from, target }: Parties, kind: OverlayKind) -> Option<Tile> {
        let is_bare =
            |tile: Tile| self.map.contains(tile) && self.is_soft(tile) && self.overlays_at(tile).next().is_none();
        if kind != OverlayKind::Wall {
            return Some(target.at).filter(|&tile| is_bare(tile));
        }
        let is_free = |tile: Tile| self.at(tile).is_none_or(|other| other.id == own.id);
        from.neighbours().into_iter().find(|&tile| tile.distance(target.at) == 1 && is_bare(tile) && is_free(tile))
    }

    /// Whether it would change anything, if it were set off.
    pub fn would_act(&self, parties: Parties, upshot: Upshot) -> bool {
        let Parties { own, target, .. } = parties;
        match upshot {
            Upshot::To(whom, touch) => !self.touched(parties, whom, touch).is_empty(),
            Upshot::ActAgain => !own.is(ConditionKind::Winded),
            Upshot::Withdraw(_) => self.movement(own) > 0,
            Upshot::Grow(_) => true,
            Upshot::Gold(_) => {
                own.team == Team::Player && target.team == Team::Enemy && !target.is(ConditionKind::Risen)
            }
            Upshot::Recharge => own.team == Team::Player && self.page.pencil.is_in_hand(),
            Upshot::Fire(hp, _) => self.ground_for(parties, OverlayKind::Fire(hp)).is_some(),
            Upshot::Wall(_) => self.ground_for(parties, OverlayKind::Wall).is_some(),
        }
    }

    /// On the scale of a plan's worth, for an attacker who kills with this chance.
    pub(super) fn upshots_worth(&self, parties: Parties, fight: &Fight, kill: i32) -> i32 {
        let worth = |(_, trigger, upshot)| {
            let chance = match (trigger, upshot) {
                (Trigger::Kill, _) => kill,
                (Trigger::Hit, Upshot::To(Whom::Target, _)) => (fight.hit_chance(ATTACKER) - kill).max(0),
                (Trigger::Hit, _) => fight.hit_chance(ATTACKER),
                (Trigger::Dodge | Trigger::Turn, _) => return 0,
            };
            let good = match upshot {
                Upshot::To(whom, touch) => self.touch_worth(parties, whom, touch),
                _ if !self.would_act(parties, upshot) => 0,
                Upshot::ActAgain | Upshot::Recharge => 200,
                Upshot::Fire(..) | Upshot::Wall(_) => 70,
                Upshot::Withdraw(_) | Upshot::Gold(_) | Upshot::Grow(_) => 30,
            };
            good * chance / 100
        };
        fight.upshots(ATTACKER).map(worth).sum()
    }

    pub(super) fn touch_worth(&self, parties: Parties, whom: Whom, touch: Touch) -> i32 {
        let worth = |fighter: &Fighter| {
            let (hp, max_hp) = (fighter.unit.hp, fighter.unit.max_hp());
            let is_engaged = self.foes_of(fighter).any(|foe| foe.at.distance(fighter.at) <= ENGAGED);
            match touch {
                Touch::Wound(lost) => lost.min(hp - 1) * 200 / max_hp,
                Touch::Heal(percent) => {
                    let missing = 100 - hp * 100 / max_hp;
                    percent.min(missing) * missing / 12
                }
                Touch::Lay(affect, ..) if fighter.is(condition_of(affect)) || !is_engaged => 0,
                Touch::Lay(Affect::Rallied | Affect::Hasted, ..) if !fighter.can_act() => 0,
                Touch::Lay(..) | Touch::Sunder(_) => 80,
                Touch::Push(_) | Touch::Pull(_) => 70,
                Touch::Afflict(..) => 120,
                Touch::Cure => 250,
                Touch::Refresh if is_engaged => 300,
                Touch::Refresh => 0,
            }
        };
        self.touched(parties, whom, touch).into_iter().map(worth).sum()
    }

    /// Whether a poultice or a peal would change anything.
    pub(super) fn would_assist(&self, parties: Parties, assist: Assist) -> bool {
        COMPANY.assists[&assist].iter().any(|&(whom, touch)| self.would_act(parties, Upshot::To(whom, touch)))
    }

    pub(super) fn assist_worth(&self, parties: Parties, assist: Assist) -> i32 {
        COMPANY.assists[&assist].iter().map(|&(whom, touch)| self.touch_worth(parties, whom, touch)).sum()
    }
}
