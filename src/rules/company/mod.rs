//! Units: their growth, class changes and belongings.

mod class_change;
mod growth;
mod inventory;
#[cfg(test)]
mod tests;
mod unit;
mod using;

pub use class_change::{check_promotion, promote};
pub use growth::LevelUp;
pub use inventory::Item;
pub use unit::Unit;
pub use using::{Purpose, purposes, use_item};

use strum::IntoStaticStr;

#[derive(Clone, Copy, Debug, PartialEq, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Refusal {
    NoSuchItem,
    PocketFull,
    CannotWield,
    NotUsable,
    BattleOnly,
    Unhurt,
    NeedsChoice,
    LordsKeepTheirClass,
    SameClass,
    OtherTier,
    ExclusiveClass,
    WrongSeal,
    AlreadyPromoted,
    NoPromotion,
    LevelTooLow,
    AlreadyLevelOne,
    SkillKnown,
    ArtKnown,
    NoFittingWeapon,
    ArtSlotsFull,
    FullyForged,
}
