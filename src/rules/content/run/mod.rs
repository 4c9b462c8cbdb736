//! The road: its acts, regions, bosses, blessings, loot and shops.

mod blessing;
mod ladder;
mod lieutenant;
mod roads;
mod stock;
mod tuning;
mod variants;

pub use super::power::{PowerDef, PowerId};
pub use super::region::{BossDef, BossId, Rank, RegionDef, RegionId, Weather};
pub use super::vocabulary::affix::{AffixDef, AffixId};
pub use super::vocabulary::decree::Decree;
pub use super::vocabulary::run::{Knack, RunEffect, RunStat};
pub use super::vocabulary::site::Site;
pub use blessing::{BlessingDef, BlessingId, Occasion};
pub use ladder::{LADDER, Ladder, MOST_HARDSHIP, RungDef, RungId};
pub use lieutenant::{LieutenantDef, LieutenantId};
pub use roads::{ActLayout, ROADS, Roads};
pub use stock::{Category, LootDef, Pool, ShelfDef};
pub use tuning::{RUN, RunRules, ScorePart};
pub use variants::{ChallengeDef, ChallengeId, CompanyDef, CompanyId, Form, Forms, OmenDef, OmenId};
