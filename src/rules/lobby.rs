//! The siege lobby: sparks, the prizes that they unlock, and the gear that a run sets out with.

#[cfg(test)]
mod tests;

use super::content::Id;
use super::content::siege::{ArtifactDef, ECONOMY, GuardianDef, PetDef, Tier, TreasureDef, TwistDef};
use super::daily::Period;
use super::{refuse_unless, require};
use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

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

/// A twist lasts from Monday to Sunday.
pub fn twist_of(day: u32) -> Id<TwistDef> {
    let mut twists = Id::all().cycle();
    twists
        .nth(Period::Weekly.first_day(day).div_ceil(7) as usize % Id::<TwistDef>::all().count())
        .expect("no table is empty")
}

/// From 7 on a Monday to 1 on a Sunday.
pub fn days_left_of_twist(day: u32) -> u32 {
    Period::Weekly.first_day(day) + 7 - day
}

/// A kind of prize.
#[derive(Clone, Copy, Debug, Default, PartialEq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum Shelf {
    #[default]
    Recipes,
    Pets,
    Artifacts,
    Treasures,
}

impl Shelf {
    /// Cheapest first.
    pub fn prizes(self) -> Vec<Prize> {
        let mut prizes: Vec<Prize> = match self {
            Shelf::Recipes => Tier::Mythic.guardians().into_iter().map(Prize::Recipe).collect(),
            Shelf::Pets => Id::all().map(Prize::Pet).collect(),
            Shelf::Artifacts => Id::all().map(Prize::Artifact).collect(),
            Shelf::Treasures => Id::all().map(Prize::Treasure).collect(),
        };
        prizes.sort_by_key(|prize| prize.sparks());
        prizes
    }

    /// How many can be equipped. Every unlocked recipe comes along without a slot.
    pub fn slots(self) -> usize {
        match self {
            Shelf::Recipes => 0,
            Shelf::Pets => 1,
            Shelf::Artifacts => ECONOMY.sparks.artifact_slots,
            Shelf::Treasures => ECONOMY.sparks.treasure_slots,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Prize {
    Recipe(Id<GuardianDef>),
    Pet(Id<PetDef>),
    Artifact(Id<ArtifactDef>),
    Treasure(Id<TreasureDef>),
}

impl Prize {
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

    pub fn shelf(self) -> Shelf {
        match self {
            Prize::Recipe(_) => Shelf::Recipes,
            Prize::Pet(_) => Shelf::Pets,
            Prize::Artifact(_) => Shelf::Artifacts,
            Prize::Treasure(_) => Shelf::Treasures,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Command {
    Unlock(Prize),
    Equip(Prize),
    Unequip(Prize),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Refusal {
    /// So many are missing.
    NoSparks(u32),
    Owned,
    Locked,
    NeedsRecipe(Id<GuardianDef>),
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

    pub fn equipped_from(&self, shelf: Shelf) -> impl Iterator<Item = Prize> {
        self.equipped.iter().copied().filter(move |prize| prize.shelf() == shelf)
    }

    pub fn can_unlock(&self, prize: Prize) -> bool {
        self.check(Command::Unlock(prize)).is_ok()
    }

    pub fn can_unlock_from(&self, shelf: Shelf) -> bool {
        shelf.prizes().into_iter().any(|prize| self.can_unlock(prize))
    }

    pub fn has_unlocked_any(&self) -> bool {
        !self.unlocked.is_empty()
    }

    pub fn can_unlock_any(&self) -> bool {
        Shelf::VARIANTS.iter().any(|&shelf| self.can_unlock_from(shelf))
    }

    fn has_slot(&self, prize: Prize) -> bool {
        self.equipped_from(prize.shelf()).count() < prize.shelf().slots()
    }

    pub fn check(&self, command: Command) -> Result<(), Refusal> {
        match command {
            Command::Unlock(prize) => {
                refuse_unless(!self.owns(prize), Refusal::Owned)?;
                if let Prize::Treasure(treasure) = prize {
                    refuse_unless(self.owns(Prize::Recipe(treasure.mythic)), Refusal::NeedsRecipe(treasure.mythic))?;
                }
                let missing = prize.sparks().saturating_sub(self.sparks);
                refuse_unless(missing == 0, Refusal::NoSparks(missing))
            }
            Command::Equip(prize) => {
                refuse_unless(self.owns(prize), Refusal::Locked)?;
                refuse_unless(!self.equipped.contains(&prize), Refusal::Unchanged)?;
                refuse_unless(prize.shelf() == Shelf::Pets || self.has_slot(prize), Refusal::NoSlot)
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
                self.equipped.retain(|other| prize.shelf() != Shelf::Pets || other.shelf() != Shelf::Pets);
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
        let fits = |&shelf: &Shelf| self.equipped_from(shelf).count() <= shelf.slots();
        require(Shelf::VARIANTS.iter().all(fits), "more is equipped than there are slots")
    }
}
