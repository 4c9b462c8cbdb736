//! The siege: its guardians, the raiders that they face, the lobby's prizes, and its prices and pacing.

mod charm;
mod guardian;
mod mission;
mod perk;
mod prize;
mod raider;
mod tuning;

pub use charm::CharmSheet;
pub use guardian::{Area, Aura, Boost, DamageKind, Effect, Evolution, Feat, GuardianDef, Missile, Strike, Tier};
pub use mission::{MissionDef, Tally};
pub use perk::{Perk, Stat, Whom};
pub use prize::{ArtifactDef, PetDef, TreasureDef, Trick, TwistDef};
pub use raider::{Assault, Harm, RaiderDef};
pub use tuning::{Economy, Habits, Price, Upgrade, Waves};

data_files! {
    tables {
        GuardianDef: "guardian" = "siege/guardians.json",
        RaiderDef: "raider" = "siege/raiders.json",
        MissionDef: "mission" = "siege/missions.json",
        PetDef: "pet" = "siege/pets.json",
        TreasureDef: "treasure" = "siege/treasures.json",
        ArtifactDef: "artifact" = "siege/artifacts.json",
        TwistDef: "twist" = "siege/twists.json",
    }
    sheets {
        ECONOMY: Economy = "siege/economy.json",
        CHARMS: CharmSheet = "siege/charms.json",
        WAVES: Waves = "siege/waves.json",
    }
}
