//! A charm in a skirmish. Its guardian lands by any enemy in sight, which uses nobody's turn, and fights for a while.

use super::levy::levy;
use super::{Board, Cast, Condition, ConditionKind, Fighter, FighterId, Refusal, Team};
use crate::rules::charm::{CharmId, Spell};
use crate::rules::content::skirmish::{FELLOWSHIP, FORCES};
use crate::rules::refuse_unless;
use crate::rules::terms::BattleKind;

impl Board {
    pub fn spell(&self, charm: CharmId) -> Spell {
        self.pouch.spell(charm, BattleKind::Skirmish)
    }

    pub(super) fn check_cast(&self, cast: Cast) -> Result<(), Refusal> {
        refuse_unless(self.pouch.charms.contains(&cast.charm), Refusal::CannotUse)?;
        refuse_unless(self.team(Team::Enemy).any(|foe| foe.id == cast.target), Refusal::NoTarget)
    }

    /// The guardian as it would land: in sight, as near to its target as there is room, and on no goal.
    pub fn guardian(&self, cast: Cast) -> Option<Fighter> {
        let target = self.fighter(cast.target)?;
        let level = FORCES.of(self.pouch.act()).levels[1] + FELLOWSHIP.guardian_levels * cast.charm.tier as i32;
        let unit = levy(FELLOWSHIP.guardian_class(cast.charm.kind), level);
        let mut guardian = Fighter::new(FighterId(self.next_id), Team::Player, target.at, unit);
        guardian.guardian = Some(cast.charm);
        guardian.conditions.push(Condition::until(self.turn + FELLOWSHIP.guardian_turns, ConditionKind::Summoned, 0));
        let is_free = |tile| self.at(tile).is_none() && self.goal_tiles().all(|goal| goal != tile);
        let landings =
            self.map.tiles().filter(|&tile| self.sees(tile) && is_free(tile) && self.can_stand(&guardian, tile));
        // Of two tiles as near, the one on the company's side of the map is taken.
        guardian.at = landings.min_by_key(|tile| (tile.distance(target.at), -tile.1))?;
        Some(guardian)
    }

    /// Every way to aim a charm.
    pub fn casts(&self, charm: CharmId) -> impl Iterator<Item = Cast> {
        self.team(Team::Enemy).map(move |foe| Cast { charm, target: foe.id })
    }

    /// Each enemy that it would reach, with the HP that it would lose. Fog shelters the rest, so this is exact.
    pub fn victims(&self, cast: Cast) -> Vec<(&Fighter, i32)> {
        let (spell, Some(target)) = (self.spell(cast.charm), self.fighter(cast.target)) else { return Vec::new() };
        let seen: Vec<&Fighter> = self.team(Team::Enemy).filter(|foe| self.sees(foe.at)).collect();
        let reached = spell.reached(seen.iter().map(|foe| foe.at.distance(target.at)).zip(0..).collect());
        let loss = |foe: &Fighter| spell.harm(foe.boss.is_some(), foe.unit.hp, foe.unit.max_hp()).min(foe.unit.hp);
        reached.into_iter().map(|index| (seen[index], loss(seen[index]))).collect()
    }

    /// The aim that kills most, and then hurts most.
    pub fn best_cast(&self, charm: CharmId) -> Option<Cast> {
        self.casts(charm).max_by_key(|&cast| self.kills_and_damage(cast))
    }

    pub fn kills_and_damage(&self, cast: Cast) -> (i32, i32) {
        let add =
            |(kills, damage), (foe, loss): (&Fighter, i32)| (kills + i32::from(loss == foe.unit.hp), damage + loss);
        self.victims(cast).into_iter().fold((0, 0), add)
    }
}
