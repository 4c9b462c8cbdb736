//! A siege's missions, the lobby's prizes and the week's twist.

use super::pass::{Check, Pass, Verdict};
use super::perks;
use crate::rules::content::Id;
use crate::rules::content::siege::{
    ArtifactDef, MissionDef, PetDef, PetTrick, Price, Tally, Tier, TreasureDef, TwistDef, WAVES,
};
use crate::rules::require;

fn pays(price: Price) -> bool {
    price.coins >= 0 && price.stones >= 0 && price != Price::default()
}

impl Check for MissionDef {
    const PASSES: &[Pass<Self>] = &[mission_asks_and_pays, enough_kinds_exist, mission_can_be_drawn];
}

fn mission_asks_and_pays(mission: &MissionDef) -> Verdict {
    require(mission.count > 0 && pays(mission.reward), "it needs a count and a reward")
}

fn enough_kinds_exist(mission: &MissionDef) -> Verdict {
    let tier = match mission.tally {
        Tally::CommonKinds => Tier::Common,
        Tally::RareKinds => Tier::Rare,
        Tally::EpicKinds => Tier::Epic,
        Tally::LegendaryKinds => Tier::Legendary,
        _ => return Ok(()),
    };
    require(mission.count <= tier.guardians().len() as i64, "its tier has fewer kinds than it asks for")
}

fn mission_can_be_drawn(mission: &MissionDef) -> Verdict {
    let falls_short = |purse: Price| match mission.tally {
        Tally::Coins => purse.coins < mission.count,
        Tally::Stones => purse.stones < mission.count,
        _ => true,
    };
    require(
        WAVES.openings().any(|opening| falls_short(opening.purse)),
        "every opening purse meets it, so it is never drawn",
    )
}

impl Check for PetDef {
    const PASSES: &[Pass<Self>] = &[trick_does_something];
}

fn trick_does_something(pet: &PetDef) -> Verdict {
    let is_sound = match pet.trick {
        PetTrick::Fetch(price) => pays(price),
        PetTrick::Summon => true,
        PetTrick::Mana(points) => (1..=100).contains(&points),
        PetTrick::Bite(percent) | PetTrick::Scorch(percent) => (1..=100).contains(&percent),
        PetTrick::Slow { percent: power, ticks } | PetTrick::Sunder { armour: power, ticks } => {
            (1..=100).contains(&power) && ticks > 0
        }
    };
    require(pet.period > 0 && is_sound, "the trick's numbers are out of range")
}

impl Check for TreasureDef {
    const PASSES: &[Pass<Self>] = &[has_a_mythic_of_its_own, |treasure| treasure.skill.check()];
}

fn has_a_mythic_of_its_own(treasure: &TreasureDef) -> Verdict {
    require(treasure.mythic.tier == Tier::Mythic, "a treasure belongs to a Mythic")?;
    let is_shared = Id::<TreasureDef>::all().any(|other| other != treasure.id && other.mythic == treasure.mythic);
    require(!is_shared, "its Mythic has another treasure, and only one of those equipped would count")
}

impl Check for ArtifactDef {
    const PASSES: &[Pass<Self>] = &[|artifact| perks::check(&artifact.perks)];
}

impl Check for TwistDef {
    const PASSES: &[Pass<Self>] = &[|twist| perks::check(&twist.perks)];
}

impl Check for crate::rules::content::siege::Boon {
    const PASSES: &[Pass<Self>] = &[];
}
