//! The siege: its guardians, the raiders that they face, the lobby's prizes, and its prices and pacing.

mod charm;
mod economy;
mod guardian;
mod mission;
mod perk;
mod prize;
mod raider;
mod waves;

pub use charm::{CHARMS, CharmSheet};
pub use economy::{ECONOMY, Economy, Habits, Ladder, Price, Upgrade};
pub use guardian::{Area, Aura, Boost, DamageKind, Effect, Evolution, Feat, GuardianDef, Missile, Strike, Tier};
pub use mission::{MissionDef, Tally};
pub use perk::{Perk, Stat, Whom};
pub use prize::{ArtifactDef, PetDef, TreasureDef, Trick, TwistDef};
pub use raider::{Assault, Harm, RaiderDef};
pub use waves::{Opening, WAVES, Waves};
