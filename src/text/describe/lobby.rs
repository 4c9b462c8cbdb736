//! The siege lobby in words.

use super::siege;
use crate::rules::content::siege::ECONOMY;
use crate::rules::lobby::{self, Prize, Refusal};
use crate::text::{name, tr};

pub fn sparks(count: u32) -> String {
    format!("✦\u{a0}{}", siege::amount(count.into()))
}

pub fn refusal(refusal: Refusal) -> String {
    match refusal {
        Refusal::NoSparks(missing) => tr!("lobby.refusal.no_sparks", n = missing),
        Refusal::NeedsRecipe(mythic) => tr!("lobby.refusal.needs_recipe", name = name(mythic)),
        Refusal::NoSlot => tr!("lobby.refusal.no_slot"),
        Refusal::Owned | Refusal::Locked | Refusal::Unchanged => tr!("not_now"),
    }
}

pub fn effect(prize: Prize) -> String {
    match prize {
        Prize::Recipe(mythic) => siege::role(mythic),
        Prize::Pet(pet) => siege::pet(&pet),
        Prize::Artifact(artifact) => siege::perks(&artifact.perks),
        Prize::Treasure(treasure) => siege::treasure(&treasure),
    }
}

pub fn earning() -> String {
    let rates = &ECONOMY.sparks;
    tr!("lobby.earning", wave = rates.wave, mission = rates.mission, win = rates.win, rung = rates.rung)
}

pub fn twist(today: u32) -> String {
    let (extra, days) = (ECONOMY.sparks.twist.saturating_sub(100), lobby::days_left_of_twist(today));
    format!("{}\n{}", siege::perks(&lobby::twist_of(today).perks), tr!("lobby.twist.terms", extra = extra, days = days))
}
