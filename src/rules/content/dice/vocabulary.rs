//! The words that relics, consumables and combos are written in.

use super::FACES;
use crate::rules::require;
use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

/// Lowest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, IntoStaticStr, VariantArray)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Hand {
    HighDie,
    Pair,
    TwoPair,
    ThreeAlike,
    SmallStraight,
    FullHouse,
    LargeStraight,
    ThreePairs,
    FourAlike,
    TwoTriples,
    GrandStraight,
    FiveAlike,
    SixAlike,
}

/// On a trigger, if the condition holds, gives `amount` of `gain` for each thing counted.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rule {
    #[serde(default)]
    pub on: Trigger,
    pub when: Option<Condition>,
    pub per: Option<Count>,
    /// A cap on the total.
    pub most: Option<i32>,
    pub gain: Gain,
    pub amount: i32,
}

#[derive(Clone, Copy, Default, PartialEq, Deserialize, IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Trigger {
    #[default]
    Strike,
    DuelStart,
    Victory,
    Always,
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Condition {
    Contains(Hand),
    AtLeast(i32, Count),
}

#[derive(Deserialize, IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Count {
    /// Dice of the hand that show one of these faces.
    Showing(Vec<u8>),
    /// Disjoint pairs: three alike hold one, and four alike two.
    Pairs,
    Unmatched,
    /// Dice in the longest run.
    Run,
    DistinctFaces,
    Guards,
    RerollsLeft,
    Relics,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Gain {
    Chips,
    Mult,
    /// Added after chips × mult.
    Damage,
    /// Multiplies chips × mult, and the `Damage` gained before it.
    DamagePercent,
    Block,
    Gold,
    Heal,
    /// For each turn.
    Rerolls,
    /// One pool for the duel, drawn on when the turn's rerolls are gone.
    SpareRerolls,
    ElementPercent,
    ComboPercent,
}

impl Rule {
    pub(super) fn validate(&self) -> Result<(), String> {
        let fits = match self.gain {
            Gain::Chips | Gain::Mult | Gain::Damage | Gain::DamagePercent | Gain::Block => self.on == Trigger::Strike,
            Gain::Gold | Gain::Heal => self.on != Trigger::Always,
            Gain::SpareRerolls => self.on == Trigger::DuelStart,
            Gain::Rerolls | Gain::ElementPercent | Gain::ComboPercent => self.on == Trigger::Always,
        };
        require(fits, "a gain does nothing on its trigger")?;
        require(self.amount > 0 || self.gain == Gain::Chips, "only chips can be lost")?;
        require(self.amount.abs() <= 1000, "an amount is over 1000")
    }

    pub(super) fn validate_for_one_strike(rules: &[Rule]) -> Result<(), String> {
        require(rules.iter().all(|rule| rule.on == Trigger::Strike), "its rules can fire only on a strike")?;
        rules.iter().try_for_each(Rule::validate)
    }
}

/// What using a consumable does.
#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Effect {
    /// Adds rules to the next strike.
    Boost(Vec<Rule>),
    /// In the next strike, each die of this face counts as two.
    CountTwice(u8),
    /// Turns a die to its opposite face.
    Flip,
    /// Before a roll, sets a die to any face and keeps it there for the turn.
    Lock,
    Rerolls(i32),
    Heal(i32),
}

impl Effect {
    pub fn waits_for_strike(&self) -> bool {
        matches!(self, Effect::Boost(_) | Effect::CountTwice(_))
    }

    pub fn needs_die(&self) -> bool {
        matches!(self, Effect::Flip | Effect::Lock)
    }

    pub fn needs_face(&self) -> bool {
        matches!(self, Effect::Lock)
    }

    pub(super) fn validate(&self) -> Result<(), String> {
        match self {
            Effect::Boost(rules) => Rule::validate_for_one_strike(rules),
            Effect::CountTwice(face) => require(FACES.contains(face), "no die has that face"),
            Effect::Rerolls(amount) | Effect::Heal(amount) => require(*amount > 0, "the amount must be positive"),
            Effect::Flip | Effect::Lock => Ok(()),
        }
    }
}

/// What an element's status does to a foe.
#[derive(Clone, Copy, PartialEq, Deserialize, IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Ailment {
    /// It loses that much HP before it acts.
    Hurts,
    /// Each hit of its attack is that much weaker.
    Weakens,
    /// The next strike aimed at it deals that much more.
    Exposes,
}
