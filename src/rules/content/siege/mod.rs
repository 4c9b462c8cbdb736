//! The siege: its guardians, the raiders that they face, the lobby's prizes, and its prices and pacing.

mod boon;
mod charm;
mod economy;
mod guardian;
mod mission;
mod perk;
mod prize;
mod raider;
mod strokes;
mod talent;
mod tier;
mod waves;

pub use boon::{Aid, Bane, Boon, Hazard, Targets};
pub use charm::{CHARMS, CharmRules};
pub use economy::{ECONOMY, Economy, Habits, Ladder, Price, Upgrade};
pub use guardian::{Area, Aura, Boost, DamageKind, Evolution, Feat, GuardianDef, Missile, Strike, StrikeEffect};
pub use mission::{MissionDef, Tally};
pub use perk::{Perk, PerkStat, Whom};
pub use prize::{ArtifactDef, PetDef, PetTrick, TreasureDef, TwistDef};
pub use raider::{Assault, Harm, Marking, Quirk, RaiderDef};
pub use strokes::{STROKES, Strokes};
pub use talent::{Gain, Talent, Zone};
pub use tier::Tier;
pub use waves::{Opening, WAVES, Waves};
