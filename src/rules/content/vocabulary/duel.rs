//! The words that relics, consumables and combos are written in.
//! To add a word, add its variant here and follow the compiler: each place that must decide about it matches them all.

use crate::rules::content::table::Id;
use serde::{Deserialize, Serialize};
use std::ops::RangeInclusive;
use strum::{IntoStaticStr, VariantArray};

pub const FACES: RangeInclusive<u8> = 1..=6;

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
#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rule {
    #[serde(default)]
    pub on: Trigger,
    pub when: Option<Condition>,
    pub per: Option<Count>,
    /// Pays once for this many of what is counted.
    pub every: Option<i32>,
    /// A cap on the total.
    pub most: Option<i32>,
    /// A cap on what a relic gathers for the run in one duel, so that dragging the duel out gains nothing.
    pub most_a_duel: Option<i32>,
    pub gain: Gain,
    pub amount: i32,
}

impl Rule {
    /// What its condition tests, and what it pays for.
    pub fn counts(&self) -> impl Iterator<Item = &Count> {
        let tested = match &self.when {
            Some(Condition::AtLeast(_, count) | Condition::AtMost(_, count) | Condition::Without(count)) => Some(count),
            Some(Condition::Contains(_) | Condition::OneOf(_)) | None => None,
        };
        tested.into_iter().chain(&self.per)
    }

    /// Whether it matters to it which of the hands in the dice is scored.
    pub fn minds_the_hand(&self) -> bool {
        match self.when {
            Some(Condition::OneOf(_)) => true,
            Some(Condition::Contains(_) | Condition::AtLeast(..) | Condition::AtMost(..) | Condition::Without(_))
            | None => self.counts().any(Count::minds_the_hand),
        }
    }

    /// Whether every strike can add to what the run keeps.
    pub fn gathers(&self) -> bool {
        self.on == Trigger::Strike && matches!(self.gain, Gain::Growth | Gain::Level)
    }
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

#[derive(Clone, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Condition {
    Contains(Hand),
    /// The hand that is scored.
    OneOf(Vec<Hand>),
    AtLeast(i32, Count),
    AtMost(i32, Count),
    Without(Count),
}

#[derive(Clone, PartialEq, Deserialize, IntoStaticStr)]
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
    /// Dice in the largest group of one face.
    Alike,
    Pips,
    GuardPips,
    RerollsUsed,
    Elemental,
    Element(Id<ElementDef>),
    Combos,
    /// The kinds of status on the target.
    Statuses,
    /// Gold from this duel so far, as the data lists it.
    Earned,
    Turn,
    /// Missing HP.
    Wounds,
    Foes,
    /// Levels that the hand has gained.
    Levels,
    Consumables,
    ChangedDice,
    /// Strikes in a row, just before this one, that were of the same hand.
    Streak,
    /// What the relic has gathered over the run.
    Growth,
}

impl Count {
    /// Whether it can differ between two hands that the same dice make.
    fn minds_the_hand(&self) -> bool {
        match self {
            Count::Levels | Count::Streak => true,
            Count::Showing(_) | Count::Pairs | Count::Unmatched | Count::Run | Count::DistinctFaces => false,
            Count::Alike | Count::Pips | Count::Guards | Count::GuardPips => false,
            Count::Elemental | Count::Element(_) | Count::Combos | Count::Statuses => false,
            Count::RerollsLeft | Count::RerollsUsed | Count::Earned | Count::Turn | Count::Foes => false,
            Count::Wounds | Count::Relics | Count::Consumables | Count::ChangedDice | Count::Growth => false,
        }
    }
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
    StatusPercent,
    /// Damage to every foe, after the strike.
    Sweep,
    /// For the relic that gains it, and for the rest of the run.
    Growth,
    MaxHp,
    /// For the hand that was struck.
    Level,
    /// The most unused block that lasts into the next turn.
    KeptBlock,
    /// Straights need this many fewer dice.
    ShortRuns,
    /// A die without an element takes that of its face.
    FaceElements,
}

/// What using a consumable does.
#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ConsumableEffect {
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
    /// Adds to a die's face, going round from 6 to 1.
    Nudge(i8),
    /// Sets a rolled die to any face.
    Paint,
    /// Gives every die this element for the turn.
    Imbue(Id<ElementDef>),
    /// Adds to a status of the target.
    Inflict(Id<ElementDef>, i32),
    /// The target loses its move.
    Stun,
    /// Lifts every hex from the dice, and gives this many rerolls.
    Cleanse(i32),
}

/// What a consumable is used on.
#[derive(PartialEq)]
enum Aim {
    NextStrike,
    Die,
    DieAndFace,
    Nothing,
}

impl ConsumableEffect {
    fn aim(&self) -> Aim {
        match self {
            ConsumableEffect::Boost(_) | ConsumableEffect::CountTwice(_) => Aim::NextStrike,
            ConsumableEffect::Flip | ConsumableEffect::Nudge(_) => Aim::Die,
            ConsumableEffect::Lock | ConsumableEffect::Paint => Aim::DieAndFace,
            ConsumableEffect::Rerolls(_) | ConsumableEffect::Heal(_) | ConsumableEffect::Cleanse(_) => Aim::Nothing,
            ConsumableEffect::Imbue(_) | ConsumableEffect::Inflict(..) | ConsumableEffect::Stun => Aim::Nothing,
        }
    }

    pub fn waits_for_strike(&self) -> bool {
        self.aim() == Aim::NextStrike
    }

    pub fn needs_die(&self) -> bool {
        matches!(self.aim(), Aim::Die | Aim::DieAndFace)
    }

    pub fn needs_face(&self) -> bool {
        self.aim() == Aim::DieAndFace
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ElementDef {
    pub id: Id<ElementDef>,
    pub color: [u8; 3],
    /// The face that has it, for a relic that gives elements by face.
    pub face: u8,
    pub ailment: Ailment,
    /// What each die adds to the target's status.
    pub amount: i32,
    /// The percentage of the status that is left each time it has acted.
    pub lingers: i32,
}

table!(ElementDef: "element" = "duel/elements.json");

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
