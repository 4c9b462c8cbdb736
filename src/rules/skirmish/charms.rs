//! A charm in a skirmish. It is cast at any enemy in sight, and uses nobody's turn.

use super::{Board, Cast, Fighter, Refusal, Team};
use crate::rules::charm::{CharmId, Spell};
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
