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
    /// A cap on what a relic gathers in one duel, so that dragging the duel out gains nothing.
    pub most_a_duel: Option<i32>,
    /// A multiplier is applied once for each thing counted. Without this, its percentages add up.
    #[serde(default)]
    pub compounds: bool,
    pub gain: Gain,
    pub amount: i32,
}

impl Rule {
    /// What its condition tests, and what it pays for.
    pub fn counts(&self) -> impl Iterator<Item = &Count> {
        self.when.iter().filter_map(Condition::tested).chain(&self.per)
    }

    /// Whether it matters to it which of the hands in the dice is scored.
    pub fn minds_the_hand(&self) -> bool {
        self.when.as_ref().is_some_and(Condition::minds_the_hand)
            || self.per.as_ref().is_some_and(Count::minds_the_hand)
    }

    /// Whether a longer duel would give more of something that lasts, or that keeps the foes at bay.
    pub fn gathers(&self) -> bool {
        let comes_again = !matches!(self.on, Trigger::DuelStart | Trigger::Victory | Trigger::Death | Trigger::Always);
        comes_again && matches!(self.gain, Gain::Growth | Gain::Level | Gain::Strokes | Gain::Stun)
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
    Reroll,
    /// A foe is slain, or staggers into a new phase.
    Kill,
    /// Every attack of a turn is stopped by block.
    Parry,
    /// The Walker loses HP to an attack.
    Wound,
    /// The pencil draws.
    Stroke,
    /// A bearer dies.
    Death,
    Always,
}

#[derive(Clone, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Condition {
    Contains(Hand),
    /// The hand that is scored.
    OneOf(Vec<Hand>),
    AtLeast(i32, Count),
    AtMost(i32, Count),
    Without(Count),
}

impl Condition {
    pub fn tested(&self) -> Option<&Count> {
        match self {
            Condition::AtLeast(_, count) | Condition::AtMost(_, count) | Condition::Without(count) => Some(count),
            Condition::Contains(_) | Condition::OneOf(_) => None,
        }
    }

    pub fn minds_the_hand(&self) -> bool {
        matches!(self, Condition::OneOf(_)) || self.tested().is_some_and(Count::minds_the_hand)
    }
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
    HandDice,
    HexedDice,
    /// What the strike has gained so far, so that the order of relics matters to it.
    Block,
    /// The relics that fire before this one.
    EarlierRelics,
    EmptySlots,
    /// The run's gold, as the data lists it.
    Purse,
    /// The marks that the strike fires.
    Marks,
    WoundedBearers,
    LastStands,
    /// The company's dead, over the whole run.
    Fallen,
    /// The strokes that lie on the table.
    Strokes,
    /// The strokes that the pencil has left.
    Charges,
}

impl Count {
    /// Whether it can differ between two hands that the same dice make.
    fn minds_the_hand(&self) -> bool {
        match self {
            Count::Levels | Count::Streak | Count::Marks => true,
            Count::HandDice | Count::HexedDice | Count::Block => false,
            Count::EarlierRelics | Count::EmptySlots | Count::Purse | Count::Strokes | Count::Charges => false,
            Count::WoundedBearers | Count::LastStands | Count::Fallen => false,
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
    /// Adds this percentage of the chips, or of the mult, that the strike has so far.
    ChipsPercent,
    MultPercent,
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
    /// The relic loses this much of its growth.
    Wither,
    /// The Walker loses HP, but never the last.
    Bleed,
    /// Charges for the pencil.
    Strokes,
    /// The target loses its move.
    Stun,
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

impl Gain {
    pub fn multiplies(self) -> bool {
        matches!(self, Gain::ChipsPercent | Gain::MultPercent | Gain::DamagePercent)
    }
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
