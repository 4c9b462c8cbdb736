//! What a Mythic changes about how its field is laid out or paid for.

use super::Tier;
use serde::Deserialize;
use strum::{IntoStaticStr, VariantArray};

/// Cells of a field, as seen from a Mythic's own. It is never one of them.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize, IntoStaticStr, VariantArray)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Zone {
    Around,
    /// To its left and its right.
    Sides,
    Row,
    Column,
    /// A chess knight's move away.
    Leaps,
    Corners,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Gain {
    Damage,
    Haste,
    Range,
}

/// Gains from several talents add up. Of two that change one price or one chance, only one holds.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize, IntoStaticStr)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
#[strum(serialize_all = "snake_case")]
pub enum Talent {
    /// The guardians in the zone gain.
    Lends { zone: Zone, gain: Gain, percent: i32 },
    /// It deals more for each empty cell around it.
    Solitude { percent: i32 },
    /// It attacks faster for each guardian around it.
    Swarm { percent: i32 },
    /// Its row deals more for each tier that stands in it.
    Spectrum { percent: i32 },
    /// Two stacks of one tier deal more while they mirror each other, left and right.
    Mirror { percent: i32 },
    /// It deals more for each cell in which it has ended a wave.
    Roams { percent: i32 },
    /// It deals more for each wave ended since it last moved, up to `most` waves.
    Sleeps { percent: i32, most: i32 },
    /// It and the stacks around it are safe from assaults and dazes.
    Shelters,
    /// Each wave it eats the weakest guardian in its column, and deals more for each tier that it has eaten.
    Devours { percent: i32 },
    /// Each wave it brings one more of the guardians at its sides.
    Nests { up_to: Tier },
    /// Each wave it rouses the other field's stacks in its column, and earns for each guardian in them.
    Ferries { ticks: i32, coins: i64 },
    /// Around it, two of a kind can merge.
    Forges,
    /// A summon brings a Rare in place of a Common, and waves pay this percent fewer coins.
    Pact { wages: i32 },
    /// It pays as a wave ends with fewer than `below` coins in the purse.
    Spendthrift { below: i64, coins: i64 },
    /// It digs up stones each wave, from the back row.
    Mines { stones: i64 },
    /// Each sale that it sees takes this percent off summons.
    Haggles { percent: i32 },
    /// Each missed lucky roll adds these points to the chance, until one is won.
    Pity { points: i32 },
    /// Each wave it earns for each empty cell in its row.
    Fallow { coins: i64 },
    /// Held coins earn this percent each wave, up to `most`.
    Interest { percent: i64, most: i64 },
    /// It deals more for each wave that it ends facing a Legendary or better on the other field, up to `most` waves.
    Answers { percent: i32, most: i32 },
    /// Each wave both fields gain one of each guardian at its sides that the other field has too.
    Matches { up_to: Tier },
    /// Each wave both players earn for each kind of guardian that stands on both fields.
    Toasts { coins: i64 },
}

impl Talent {
    /// The cells that it acts on, or looks at.
    pub fn zone(self) -> Option<Zone> {
        use Talent::*;
        match self {
            Lends { zone, .. } => Some(zone),
            Solitude { .. } | Swarm { .. } | Shelters | Forges => Some(Zone::Around),
            Spectrum { .. } | Fallow { .. } => Some(Zone::Row),
            Devours { .. } => Some(Zone::Column),
            Nests { .. } | Matches { .. } => Some(Zone::Sides),
            Answers { .. } | Toasts { .. } => None,
            Mirror { .. } | Roams { .. } | Sleeps { .. } | Ferries { .. } | Mines { .. } => None,
            Pact { .. } | Spendthrift { .. } | Haggles { .. } | Pity { .. } | Interest { .. } => None,
        }
    }

    /// It changes what the field pays or earns, rather than how it fights.
    pub fn is_of_the_purse(self) -> bool {
        use Talent::*;
        !self.cares_where()
            || matches!(self, Nests { .. } | Matches { .. } | Ferries { .. } | Forges | Mines { .. } | Fallow { .. })
    }

    /// What it does depends on who stands where.
    pub fn cares_where(self) -> bool {
        use Talent::*;
        !matches!(
            self,
            Pact { .. } | Spendthrift { .. } | Haggles { .. } | Pity { .. } | Interest { .. } | Toasts { .. }
        )
    }
}
