//! The duel's content. `docs/contributors/data/duel.md` describes the files.

mod curve;
mod dice;
mod foes;
mod kit;
mod marks;
mod powers;
mod tuning;

pub use super::vocabulary::bend::{Bend, Dice, Neighbour};
pub use super::vocabulary::duel::{
    Ailment, Condition, ConsumableEffect, Count, ElementDef, FACES, Gain, Hand, Rule, Trigger,
};
pub use super::vocabulary::law::Law;
pub use super::vocabulary::quirk::Quirk;
pub use curve::Curve;
pub use dice::{ComboDef, MaterialDef};
pub use foes::{EncounterDef, FoeDef, Hex, Move, Rhythm, Scale, Scheme};
pub use kit::{ArchetypeDef, Build, ConsumableDef, Rarity, RelicDef, Shelf};
pub use marks::{CLASS_MARKS, ClassMarks, MarkDef, MarkEffect, MarkId, Timing};
pub use powers::{FORMS, Form, Forms};
pub use tuning::{DUEL, DuelRules};
