//! A foe in a duel.

use crate::rules::RETUNING;
use crate::rules::content::Id;
use crate::rules::content::duel::{Ailment, ElementDef, FoeDef, Law, Move, Quirk, Scale, Scheme};
use crate::rules::content::run::AffixId;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// A foe's amounts, and every other counter of a duel, stop here.
pub(super) const MOST_COUNTED: i32 = 1_000_000;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Foe {
    pub def: Id<FoeDef>,
    pub scale: Scale,
    pub phase: usize,
    /// What is left of this phase.
    pub hp: i32,
    /// Which of the phase's moves comes next.
    pub step: usize,
    /// Added to each of its hits.
    pub might: i32,
    pub shield: i32,
    /// It has lost this turn's move.
    #[serde(default)]
    pub stunned: bool,
    pub statuses: BTreeMap<Id<ElementDef>, i32>,
    /// The blow that takes the place of this turn's attack.
    #[serde(default)]
    pub aim: Option<Aim>,
    /// It has been raised from the dead once.
    #[serde(default)]
    pub risen: bool,
    #[serde(default)]
    pub affix: Option<AffixId>,
}

/// A blow at the bearer of a die.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Aim {
    pub die: usize,
    pub damage: i32,
}

impl Foe {
    pub(super) fn new(def: Id<FoeDef>, scale: Scale, step: usize) -> Foe {
        let hp = scale.of_hp(def.phases[0].hp);
        let step = step % def.phases[0].moves.len();
        Foe {
            def,
            scale,
            phase: 0,
            hp,
            step,
            might: 0,
            shield: 0,
            stunned: false,
            statuses: BTreeMap::new(),
            aim: None,
            risen: false,
            affix: None,
        }
    }

    pub fn is_alive(&self) -> bool {
        self.hp > 0
    }

    pub fn max_hp(&self) -> i32 {
        self.scale.of_hp(self.def.phases[self.phase].hp)
    }

    /// With the phases that are still to come.
    pub fn hp_left(&self) -> i32 {
        self.hp + self.def.phases[self.phase + 1..].iter().map(|phase| self.scale.of_hp(phase.hp)).sum::<i32>()
    }

    /// A percentage of this phase's full HP, and never nothing.
    pub fn share(&self, percent: i32) -> i32 {
        (i64::from(self.max_hp()) * i64::from(percent) / 100).max(1) as i32
    }

    /// Its own, and then its affix's.
    pub fn quirks(&self) -> impl Iterator<Item = &'static Quirk> + use<> {
        self.def.def().quirks.iter().chain(self.affix.map(|affix| &affix.def().duel))
    }

    pub fn is_bodyguard(&self) -> bool {
        self.is_alive() && self.quirks().any(|quirk| matches!(quirk, Quirk::Bodyguard))
    }

    pub fn pierces(&self) -> bool {
        self.quirks().any(|quirk| matches!(quirk, Quirk::Pierces))
    }

    pub fn law(&self) -> Option<Law> {
        self.def.law.map(|law| if let Law::Wary(shield) = law { Law::Wary(self.scale.of_hp(shield)) } else { law })
    }

    /// What it will do after this turn's strike.
    pub fn intent(&self) -> Move {
        let listed = match self.aim {
            _ if self.stunned => Move::default(),
            Some(aim) => Move { damage: aim.damage, hits: 1, ..self.listed(0) },
            None => self.listed(0),
        };
        Move { damage: (listed.damage - self.ailing(Ailment::Weakens)).max(0), ..listed }
    }

    /// The die whose bearer its intent is aimed at.
    pub fn aimed_at(&self) -> Option<usize> {
        match self.aim {
            Some(aim) if self.is_alive() && self.intent().damage > 0 => Some(aim.die),
            _ => None,
        }
    }

    /// Its moves from this turn's on, once round, at its present might.
    pub fn plan(&self) -> impl Iterator<Item = Move> {
        [self.intent()].into_iter().chain((1..self.moves().len()).map(|ahead| self.listed(ahead)))
    }

    fn moves(&self) -> &'static [Move] {
        &self.def.def().phases[self.phase].moves
    }

    pub(super) fn listed(&self, ahead: usize) -> Move {
        let Move { damage, hits, scheme } = self.moves()[(self.step + ahead) % self.moves().len()];
        let scheme = scheme.map(|scheme| match scheme {
            Scheme::Shield(amount) => Scheme::Shield(self.scale.of_hp(amount)),
            Scheme::Mend(amount) => Scheme::Mend(self.scale.of_hp(amount)),
            Scheme::Rally(_) | Scheme::Snare(_) | Scheme::Hex(..) => scheme,
        });
        if damage == 0 {
            return Move { damage, hits, scheme };
        }
        let mut attack = Move { damage: self.scale.of_damage(damage), hits, scheme };
        for quirk in self.quirks() {
            if let Quirk::Swift(percent) = *quirk {
                let total = attack.damage * attack.hits * (100 + percent) / 100;
                attack.hits += 1;
                attack.damage = (total + attack.hits - 1) / attack.hits;
            }
        }
        Move { damage: attack.damage + self.might, ..attack }
    }

    pub(super) fn next_step(&self) -> usize {
        (self.step + 1) % self.moves().len()
    }

    pub(super) fn has_another_phase(&self) -> bool {
        self.phase + 1 < self.def.phases.len()
    }

    pub(super) fn statuses_that(&self, ailment: Ailment) -> impl Iterator<Item = (Id<ElementDef>, i32)> {
        self.statuses.iter().map(|(&element, &amount)| (element, amount)).filter(move |(id, _)| id.ailment == ailment)
    }

    fn ailing(&self, ailment: Ailment) -> i32 {
        self.statuses_that(ailment).map(|(_, amount)| amount).sum()
    }

    pub(super) fn is_sane(&self) -> bool {
        let aimed = self.aim.iter().map(|aim| &aim.damage);
        let mut amounts = [&self.might, &self.shield].into_iter().chain(aimed).chain(self.statuses.values());
        self.scale.is_sane()
            && self.phase < self.def.phases.len()
            && self.step < self.moves().len()
            && (0..=self.max_hp().saturating_mul(RETUNING.into())).contains(&self.hp)
            && amounts.all(|amount| (0..=MOST_COUNTED).contains(amount))
    }
}
