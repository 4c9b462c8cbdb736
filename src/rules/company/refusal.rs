//! Why a unit cannot take, wield or use something.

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
    OtherLine,
    CannotRemake,
}
