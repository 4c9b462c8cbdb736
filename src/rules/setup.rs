//! What makes one run differ from another before any command is given.

use super::content::Id;
use super::content::company::{Lordship, PersonId};
use super::content::duel::ArchetypeDef;
use super::content::road_event::MemoryId;
use super::content::siege::TwistDef;
use super::content::walker::{Stance, WALKER, WalkerClassId};
use super::lobby::Gear;
use super::modifier::Modifier;
use super::require;
use super::terms::{BattleKind, Difficulty, Mode};
use super::walker::Walker;
use serde::{Deserialize, Serialize};

pub const WAVE_COUNTS: [u32; 3] = [20, 40, 80];

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Setup {
    pub mode: Mode,
    #[serde(default = "default_seed")]
    pub seed: u32,
    #[serde(default)]
    pub difficulty: Difficulty,
    #[serde(default = "first_row")]
    pub class: WalkerClassId,
    /// Tree points.
    #[serde(default)]
    pub points: u32,
    #[serde(default = "first_row")]
    pub archetype: Id<ArchetypeDef>,
    /// The lord who goes with Edric.
    #[serde(default = "default_lord")]
    pub lord: PersonId,
    /// The length of Lantern Road.
    #[serde(default = "default_waves")]
    pub waves: u32,
    /// `None` is the class's own.
    pub stance: Option<Stance>,
    /// Bends every siege.
    pub twist: Option<Id<TwistDef>>,
}

/// What a run takes from the profile as it begins, so that later changes at home leave it alone.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Loadout {
    pub gear: Gear,
    #[serde(rename = "favours")]
    pub modifiers: Vec<Modifier>,
    /// A Walker with no class yet has none.
    pub stance: Option<Stance>,
    /// On a first Journey, the archetype is chosen after the first duel.
    pub picks_archetype_later: bool,
    /// It comes from the set-up alone, and not from the profile.
    pub standard: bool,
    /// The part of the prologue that the run opens with.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub prologue: Option<BattleKind>,
    /// What the Walker chose in past runs.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub memories: Vec<MemoryId>,
    /// What `sim --without` has switched off.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub without: Vec<Without>,
}

/// A system that can be switched off, to measure what it is worth.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Without {
    Pencil,
    Marks,
}

impl Loadout {
    /// The same for everyone who plays this set-up.
    pub fn standard(setup: Setup) -> Loadout {
        let gear = Gear { twist: setup.twist, ..Gear::standard() };
        let loadout = Loadout::of(&Walker::standard(setup.class, setup.points), gear);
        Loadout { stance: setup.stance.or(loadout.stance), standard: true, ..loadout }
    }

    pub fn of(walker: &Walker, gear: Gear) -> Loadout {
        Loadout {
            gear,
            modifiers: walker.modifiers(),
            stance: walker.stance(),
            picks_archetype_later: false,
            standard: false,
            prologue: None,
            memories: walker.memories.clone(),
            without: Vec::new(),
        }
    }

    pub fn validate(&self, mode: Mode) -> Result<(), String> {
        require(self.prologue.is_none() || mode == Mode::Journey, "only a Journey has a prologue")?;
        require(self.modifiers.len() < 300, "the run has too many modifiers").and(self.gear.validate())
    }
}

fn default_seed() -> u32 {
    1
}

fn default_lord() -> PersonId {
    PersonId::all().find(|person| person.lord == Some(Lordship::Free)).expect("validation found a free lord")
}

fn default_waves() -> u32 {
    WAVE_COUNTS[0]
}

fn first_row<T: super::content::Def>() -> Id<T> {
    Id::all().next().expect("no table is empty")
}

impl Setup {
    /// Each is also a flag and a URL parameter.
    pub const FIELDS: [&str; 10] =
        ["mode", "seed", "difficulty", "class", "points", "archetype", "lord", "waves", "stance", "twist"];

    pub fn new(mode: Mode, seed: u32) -> Setup {
        Setup {
            mode,
            seed,
            difficulty: Difficulty::Normal,
            class: first_row(),
            points: 0,
            archetype: first_row(),
            lord: default_lord(),
            waves: default_waves(),
            stance: None,
            twist: None,
        }
    }

    /// Reads a set-up from flags or URL parameters.
    pub fn from_fields(fields: &[(String, String)]) -> Result<Setup, String> {
        let mut object = serde_json::Map::new();
        for (name, text) in fields {
            let value = match name.as_str() {
                "seed" | "waves" | "points" => text
                    .parse::<u32>()
                    .map_err(|_| format!("{name} must be a whole number from 0 to {}, not {text:?}", u32::MAX))?
                    .into(),
                _ => text.as_str().into(),
            };
            object.insert(name.clone(), value);
        }
        let setup: Setup = super::from_json(&object.into())?;
        setup.validate().map(|()| setup)
    }

    pub fn validate(&self) -> Result<(), String> {
        let second_lord = self.lord.lord.is_some_and(|lordship| lordship != Lordship::Leader);
        require(second_lord, &format!("{} cannot be the second lord", self.lord.as_str()))?;
        require(self.points <= WALKER.top_level, &format!("points must be at most {}", WALKER.top_level))?;
        require(WAVE_COUNTS.contains(&self.waves), "waves must be 20, 40 or 80")
    }
}
