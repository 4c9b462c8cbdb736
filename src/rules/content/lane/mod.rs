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
        GuardianDef: "guardian" = "lane/guardians.json",
        RaiderDef: "raider" = "lane/raiders.json",
        MissionDef: "mission" = "lane/missions.json",
        PetDef: "pet" = "lane/pets.json",
        TreasureDef: "treasure" = "lane/treasures.json",
        ArtifactDef: "artifact" = "lane/artifacts.json",
        TwistDef: "twist" = "lane/twists.json",
    }
    sheets {
        ECONOMY: Economy = "lane/economy.json",
        CHARMS: CharmSheet = "lane/charms.json",
        WAVES: Waves = "lane/waves.json",
    }
}
