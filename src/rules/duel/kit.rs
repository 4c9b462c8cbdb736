//! What the Walker carries.

use super::Refusal;
use crate::rules::content::Id;
use crate::rules::content::duel::{ArchetypeDef, Build, ConsumableDef, DUEL, Hand, RelicDef};
use crate::rules::die::Make;
use crate::rules::terms::Mode;
use crate::rules::{refuse_unless, require};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::ops::RangeInclusive;

/// The limit on max HP and on growth.
pub(super) const MOST_GAINED: i32 = 9999;

/// No relic leaves fewer dice than this, or more.
const DICE: RangeInclusive<i32> = 4..=6;

/// An amount of gold from the data, in the coin of `mode`.
pub fn gold_in(mode: Mode, amount: i32) -> i32 {
    if mode.has_company() { amount * DUEL.journey_gold } else { amount }
}

/// What the Walker carries from duel to duel. The run takes it back from the view of a finished duel.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Kit {
    pub archetype: Id<ArchetypeDef>,
    pub hp: i32,
    pub max_hp: i32,
    /// In the order that they fire.
    pub relics: Vec<Id<RelicDef>>,
    pub consumables: Vec<Id<ConsumableDef>>,
    /// Only the hands above level 1.
    pub levels: BTreeMap<Hand, i32>,
    pub dice: Vec<Make>,
    /// What relics have gathered over the run.
    pub growth: BTreeMap<Id<RelicDef>, i32>,
}

impl Kit {
    pub fn new(archetype: Id<ArchetypeDef>) -> Kit {
        Kit {
            archetype,
            hp: archetype.hp,
            max_hp: archetype.hp,
            relics: vec![archetype.relic],
            consumables: archetype.consumable.into_iter().collect(),
            levels: BTreeMap::new(),
            dice: vec![Make::default(); archetype.dice],
            growth: BTreeMap::new(),
        }
    }

    pub fn starting_gold(&self, mode: Mode) -> i32 {
        gold_in(mode, self.archetype.gold)
    }

    pub fn level(&self, hand: Hand) -> i32 {
        self.levels.get(&hand).copied().unwrap_or(1)
    }

    /// A hand's chips and mult at its level.
    pub fn hand_value(&self, hand: Hand) -> (i32, i32) {
        hand.value(self.level(hand))
    }

    pub fn growth_of(&self, relic: Id<RelicDef>) -> i32 {
        self.growth.get(&relic).copied().unwrap_or(0)
    }

    pub fn relic_after(&self, relic: Id<RelicDef>) -> Option<Id<RelicDef>> {
        self.relics.iter().copied().skip_while(|&other| other != relic).nth(1)
    }

    pub fn check_move(&self, slot: usize) -> Result<(), Refusal> {
        refuse_unless((1..self.relics.len()).contains(&slot), Refusal::NoSuchRelic)
    }

    /// The relics, with the one in `slot` a place earlier.
    pub fn with_relic_moved(&self, slot: usize) -> Vec<Id<RelicDef>> {
        let mut relics = self.relics.clone();
        relics.swap(slot - 1, slot);
        relics
    }

    /// How many dice the archetype and the relics make between them.
    fn dice_due(&self) -> usize {
        let more: i32 = self.relics.iter().map(|relic| relic.dice).sum();
        (self.archetype.dice as i32 + more).clamp(*DICE.start(), *DICE.end()) as usize
    }

    pub(super) fn has_room_for_dice(&self, more: i32) -> bool {
        DICE.contains(&(self.dice.len() as i32 + more))
    }

    /// Adds plain dice or destroys the last ones, after the relics have changed.
    pub fn fit_dice(&mut self) {
        self.dice.resize(self.dice_due(), Make::default());
    }

    /// The build that most of the relics serve, and how many serve it.
    pub fn build(&self) -> Option<(Build, usize)> {
        let serving = |build| self.relics.iter().filter(|relic| relic.build == Some(build)).count();
        self.relics.iter().filter_map(|relic| relic.build).map(|build| (build, serving(build))).max_by_key(|it| it.1)
    }

    pub(super) fn level_raised(&self, hand: Hand, levels: i32) -> i32 {
        (self.level(hand) + levels).min(DUEL.top_level)
    }

    pub fn raise(&mut self, hand: Hand, levels: i32) {
        self.levels.insert(hand, self.level_raised(hand, levels));
    }

    pub(super) fn max_hp_changed(&self, amount: i32) -> i32 {
        (self.max_hp + amount).clamp(1, MOST_GAINED)
    }

    /// Changes max HP. What it adds comes healed.
    pub fn toughen(&mut self, amount: i32) {
        self.max_hp = self.max_hp_changed(amount);
        self.heal(amount.max(0));
    }

    pub fn heal(&mut self, amount: i32) {
        self.hp = (self.hp + amount).min(self.max_hp);
    }

    pub fn validate(&self) -> Result<(), String> {
        let healthy = (1..=MOST_GAINED).contains(&self.max_hp) && (0..=self.max_hp).contains(&self.hp);
        require(healthy, "the Walker's HP is out of range")?;
        let fits = self.relics.len() <= DUEL.relic_slots && self.consumables.len() <= DUEL.consumable_slots;
        require(fits, "the Walker carries too much")?;
        let twice = self.relics.iter().enumerate().any(|(index, relic)| self.relics[..index].contains(relic));
        require(!twice, "a relic is owned twice")?;
        let dice_fit = self.dice.len() == self.dice_due() && self.dice.iter().all(|make| make.is_sane());
        require(dice_fit, "the Walker's dice are impossible")?;
        require(
            self.growth.values().all(|growth| (0..=MOST_GAINED).contains(growth)),
            "a relic's growth is out of range",
        )?;
        require(self.levels.values().all(|level| (1..=DUEL.top_level).contains(level)), "a hand level is out of range")
    }
}
