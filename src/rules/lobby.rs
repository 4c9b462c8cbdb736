//! The siege lobby: sparks, the prizes that they unlock, and the gear that a run sets out with.

use super::content::Id;
use super::content::lane::{ArtifactDef, ECONOMY, GuardianDef, PetDef, Tier, TreasureDef, TwistDef};
use super::{refuse_unless, require};
use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;

/// What a player brings to every siege of a run.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Gear {
    pub recipes: Vec<Id<GuardianDef>>,
    pub pet: Option<Id<PetDef>>,
    pub artifacts: Vec<Id<ArtifactDef>>,
    pub treasures: Vec<Id<TreasureDef>>,
    pub twist: Option<Id<TwistDef>>,
}

impl Gear {
    /// For subcommands, links, codes and dailies: every recipe, and nothing else.
    pub fn standard() -> Gear {
        Gear { recipes: Tier::Mythic.guardians(), pet: None, artifacts: Vec::new(), treasures: Vec::new(), twist: None }
    }

    pub fn validate(&self) -> Result<(), String> {
        require(self.recipes.iter().all(|mythic| mythic.tier == Tier::Mythic), "a recipe is for no Mythic")?;
        let slots = &ECONOMY.sparks;
        let fits = self.artifacts.len() <= slots.artifact_slots && self.treasures.len() <= slots.treasure_slots;
        require(fits, "more is equipped than there are slots")
    }
}

/// `day` counts from 1 January 1970, a Thursday. A twist lasts from Monday to Sunday.
pub fn twist_of(day: u32) -> Id<TwistDef> {
    let mut twists = Id::all().cycle();
    twists.nth((day as usize + 3) / 7 % Id::<TwistDef>::all().count()).expect("no table is empty")
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Prize {
    Recipe(Id<GuardianDef>),
    Pet(Id<PetDef>),
    Artifact(Id<ArtifactDef>),
    Treasure(Id<TreasureDef>),
}

impl Prize {
    pub fn all() -> Vec<Prize> {
        let recipes = Tier::Mythic.guardians().into_iter().map(Prize::Recipe);
        let (pets, artifacts) = (Id::all().map(Prize::Pet), Id::all().map(Prize::Artifact));
        recipes.chain(pets).chain(artifacts).chain(Id::all().map(Prize::Treasure)).collect()
    }

    pub fn sparks(self) -> u32 {
        match self {
            Prize::Recipe(mythic) => mythic.sparks,
            Prize::Pet(pet) => pet.sparks,
            Prize::Artifact(artifact) => artifact.sparks,
            Prize::Treasure(treasure) => treasure.sparks,
        }
    }

    /// The key of its name, and its sprite.
    pub fn key(self) -> String {
        match self {
            Prize::Recipe(mythic) => mythic.key(),
            Prize::Pet(pet) => pet.key(),
            Prize::Artifact(artifact) => artifact.key(),
            Prize::Treasure(treasure) => treasure.key(),
        }
    }

    /// How many of its kind can be equipped. Every unlocked recipe comes along without a slot.
    pub fn slots(self) -> usize {
        match self {
            Prize::Recipe(_) => 0,
            Prize::Pet(_) => 1,
            Prize::Artifact(_) => ECONOMY.sparks.artifact_slots,
            Prize::Treasure(_) => ECONOMY.sparks.treasure_slots,
        }
    }

    pub fn is_like(self, other: Prize) -> bool {
        std::mem::discriminant(&self) == std::mem::discriminant(&other)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Command {
    Unlock(Prize),
    Equip(Prize),
    Unequip(Prize),
}

#[derive(Clone, Copy, Debug, PartialEq, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Refusal {
    NoSparks,
    Owned,
    Locked,
    NeedsRecipe,
    NoSlot,
    Unchanged,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Lobby {
    pub sparks: u32,
    unlocked: Vec<Prize>,
    equipped: Vec<Prize>,
}

impl Lobby {
    pub fn owns(&self, prize: Prize) -> bool {
        prize.sparks() == 0 || self.unlocked.contains(&prize)
    }

    pub fn equipped(&self) -> &[Prize] {
        &self.equipped
    }

    /// Whether the player has had any use of it yet.
    pub fn is_open(&self) -> bool {
        self.sparks > 0 || !self.unlocked.is_empty()
    }

    fn has_slot(&self, prize: Prize) -> bool {
        self.equipped.iter().filter(|other| other.is_like(prize)).count() < prize.slots()
    }

    pub fn check(&self, command: Command) -> Result<(), Refusal> {
        match command {
            Command::Unlock(prize) => {
                refuse_unless(!self.owns(prize), Refusal::Owned)?;
                if let Prize::Treasure(treasure) = prize {
                    refuse_unless(self.owns(Prize::Recipe(treasure.mythic)), Refusal::NeedsRecipe)?;
                }
                refuse_unless(self.sparks >= prize.sparks(), Refusal::NoSparks)
            }
            Command::Equip(prize) => {
                refuse_unless(self.owns(prize), Refusal::Locked)?;
                refuse_unless(!self.equipped.contains(&prize), Refusal::Unchanged)?;
                refuse_unless(prize.slots() == 1 || self.has_slot(prize), Refusal::NoSlot)
            }
            Command::Unequip(prize) => refuse_unless(self.equipped.contains(&prize), Refusal::Unchanged),
        }
    }

    /// A new prize is equipped if it has a free slot, and a pet takes the place of the last.
    pub fn apply(&mut self, command: Command) -> Result<(), Refusal> {
        self.check(command)?;
        match command {
            Command::Unlock(prize) => {
                self.sparks -= prize.sparks();
                self.unlocked.push(prize);
                self.equipped.extend(self.has_slot(prize).then_some(prize));
            }
            Command::Equip(prize) => {
                self.equipped.retain(|other| prize.slots() > 1 || !other.is_like(prize));
                self.equipped.push(prize);
            }
            Command::Unequip(prize) => self.equipped.retain(|&other| other != prize),
        }
        Ok(())
    }

    pub fn gear(&self, twist: Option<Id<TwistDef>>) -> Gear {
        let mut gear = Gear { twist, ..Gear::standard() };
        gear.recipes.retain(|&mythic| self.owns(Prize::Recipe(mythic)));
        for &prize in &self.equipped {
            match prize {
                Prize::Pet(pet) => gear.pet = Some(pet),
                Prize::Artifact(artifact) => gear.artifacts.push(artifact),
                Prize::Treasure(treasure) => gear.treasures.push(treasure),
                Prize::Recipe(_) => {}
            }
        }
        gear
    }

    pub fn validate(&self) -> Result<(), String> {
        let once = |(index, prize): (usize, &Prize)| self.owns(*prize) && !self.equipped[..index].contains(prize);
        require(self.equipped.iter().enumerate().all(once), "something is equipped twice, or is still locked")?;
        self.gear(None).validate()
    }
}
