//! The few words that the content, the battles and the run all share.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, IntoStaticStr, VariantArray)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Mode {
    Journey,
    #[serde(rename = "tactics")]
    #[strum(serialize = "tactics")]
    WarRoad,
    #[serde(rename = "dice")]
    #[strum(serialize = "dice")]
    DiceRoad,
    #[serde(rename = "lane")]
    #[strum(serialize = "lane")]
    LanternRoad,
    #[serde(rename = "short")]
    #[strum(serialize = "short")]
    ShortRoad,
}

impl Mode {
    pub fn has_company(self) -> bool {
        matches!(self, Mode::Journey | Mode::ShortRoad | Mode::WarRoad)
    }

    pub fn has_duels(self) -> bool {
        matches!(self, Mode::Journey | Mode::ShortRoad | Mode::DiceRoad)
    }

    pub fn has_sieges(self) -> bool {
        matches!(self, Mode::Journey | Mode::ShortRoad | Mode::LanternRoad)
    }

    pub fn leads_to_the_eraser(self) -> bool {
        matches!(self, Mode::Journey | Mode::WarRoad | Mode::DiceRoad)
    }

    /// The company fights in all three battles, and what it has in one crosses to the others.
    pub fn has_all_battles(self) -> bool {
        self.has_company() && self.has_duels()
    }
}

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, IntoStaticStr, VariantArray,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Difficulty {
    #[default]
    Normal,
    Hard,
    Lunatic,
}

pub const TOP_RUNG: u8 = 20;

impl Difficulty {
    const RUNGS_APART: u8 = 7;

    pub fn rung(self) -> u8 {
        self as u8 * Difficulty::RUNGS_APART
    }

    /// The hardest that a rung has reached.
    pub fn at(rung: u8) -> Difficulty {
        Difficulty::VARIANTS.iter().copied().rfind(|difficulty| difficulty.rung() <= rung).unwrap_or_default()
    }

    /// The one that is this very rung, if any is.
    pub fn named(rung: u8) -> Option<Difficulty> {
        Some(Difficulty::at(rung)).filter(|difficulty| difficulty.rung() == rung)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, IntoStaticStr, VariantArray)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
#[expect(clippy::enum_variant_names, reason = "the variants are named as players and the interface name them")]
pub enum Act {
    Act1,
    Act2,
    Act3,
    Act4,
    PostAct,
    FinalBoss,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, IntoStaticStr, VariantArray)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum BattleKind {
    Skirmish,
    Duel,
    Siege,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Outcome {
    Won,
    Lost,
}

/// How a skirmish is won. Leaving no enemy, on the field or on the way, wins any of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Goal {
    Rout,
    Seize,
    Survive,
    Escape,
    Slay,
    Defend,
    Escort,
}

impl Goal {
    /// It is won by lasting to the end of a set turn.
    pub fn is_held_out(self) -> bool {
        matches!(self, Goal::Survive | Goal::Defend)
    }

    pub fn has_exits(self) -> bool {
        matches!(self, Goal::Escape | Goal::Escort)
    }
}

/// A place at the game, from which commands are given. Only a siege has a second one.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Seat {
    Player,
    Partner,
}

impl Seat {
    pub const BOTH: [Seat; 2] = [Seat::Player, Seat::Partner];

    pub fn other(self) -> Seat {
        match self {
            Seat::Player => Seat::Partner,
            Seat::Partner => Seat::Player,
        }
    }
}
