//! What classes put on the faces of the dice that they bear.

use super::ElementDef;
use crate::rules::content::company::{ClassId, Stat};
use crate::rules::content::table::Id;
use serde::Deserialize;
use std::collections::BTreeMap;
use strum::IntoStaticStr;

pub type MarkId = Id<MarkDef>;

/// Its strength is `base`, and `percent` of the bearer's `stat`.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct MarkDef {
    pub id: MarkId,
    pub effect: MarkEffect,
    pub stat: Stat,
    /// The might of the weapon in hand is added to the stat.
    #[serde(default)]
    pub armed: bool,
    #[serde(default)]
    pub base: i32,
    pub percent: i32,
}

table!(MarkDef: "mark" = "duel/marks.json");

#[derive(Clone, Copy, PartialEq, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Timing {
    /// It fires when its die is part of the named hand.
    Strike,
    /// It fires when its die guards.
    Guard,
    /// The player uses it, once a turn, while it shows. It also adds its strength in chips.
    Tap,
}

/// Where a comment names no amount, the mark's strength is chips.
#[derive(Clone, Copy, PartialEq, Deserialize, IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum MarkEffect {
    /// Chips for each bearer in the named hand.
    Rally,
    /// The die counts as two when the hand is named.
    Twice,
    /// Damage to a foe other than the target, if one stands.
    Volley,
    /// Heals whoever has the least of their HP left.
    Mend,
    /// Spare rerolls.
    Steal,
    /// Damage to every foe.
    Cleave,
    /// The target's shield breaks before the blow.
    Crush,
    /// A status on the target.
    Inflict(Id<ElementDef>),
    /// Finishes a target that is left under this percentage of its HP.
    Execute,
    /// The target loses its move.
    Daze,
    /// Mult.
    Radiance,
    /// The die may count one higher or lower in a straight.
    Stride,
    /// A percentage on top of the damage.
    Critical,
    /// Its chips double while the bearer is wounded.
    Grit,

    /// Both neighbours are safe. Block, and their pips block too.
    Shelter,
    /// Damage to every foe that means to attack.
    Riposte,
    /// Block, and the foes' schemes fail.
    Ward,
    /// Block, and the die stays in the hand.
    Vanguard,
    /// Blocks the heaviest hit, up to its strength.
    Evade,
    /// Heals the Walker and every bearer.
    Prayer,
    /// Every foe's hits are weaker this turn.
    Roar,

    /// Rerolls a neighbour.
    Dance,
    /// Turns the die over.
    Swoop,
    /// Raises or lowers a neighbour by one.
    Tactic,
    /// A neighbour takes this face.
    Lead,
    /// The die takes a neighbour's face.
    Soar,
    /// One more reroll.
    Foresee,
}

impl MarkEffect {
    pub fn timing(self) -> Timing {
        use MarkEffect::*;
        match self {
            Rally | Twice | Volley | Mend | Steal | Cleave | Crush => Timing::Strike,
            Inflict(_) | Execute | Daze | Radiance | Stride | Critical | Grit => Timing::Strike,
            Shelter | Riposte | Ward | Vanguard | Evade | Prayer | Roar => Timing::Guard,
            Dance | Swoop | Tactic | Lead | Soar | Foresee => Timing::Tap,
        }
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ClassMark {
    pub face: u8,
    pub mark: MarkId,
    /// The level from which the class has it.
    #[serde(default)]
    pub level: i32,
}

/// A promoted class adds its own to those of its base class.
#[derive(Deserialize)]
pub struct ClassMarks(pub BTreeMap<ClassId, Vec<ClassMark>>);

sheet!(CLASS_MARKS: ClassMarks = "duel/class_marks.json");

impl ClassMarks {
    /// At every level.
    pub fn of(&self, class: ClassId) -> impl Iterator<Item = &ClassMark> {
        class.promotes_from.into_iter().chain([class]).filter_map(|class| self.0.get(&class)).flatten()
    }
}
