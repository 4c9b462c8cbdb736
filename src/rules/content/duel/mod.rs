//! The duel's content. `docs/contributors/data/duel.md` describes the files.

mod champion;
mod curve;
mod dice;
mod foes;
mod kit;
mod tuning;

pub use super::vocabulary::duel::{
    Ailment, Condition, ConsumableEffect, Count, ElementDef, FACES, Gain, Hand, Rule, Trigger,
};
pub use champion::{CHAMPIONS, ChampionRules};
pub use curve::Curve;
pub use dice::{ComboDef, MaterialDef};
pub use foes::{EncounterDef, FoeDef, Hex, Law, Move, Scale, Scheme};
pub use kit::{ArchetypeDef, ConsumableDef, Rarity, RelicDef, Shelf};
pub use tuning::{DUEL, DuelRules};
