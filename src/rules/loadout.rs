//! What a run takes from the profile as it begins, so that later changes at home leave it alone.

use super::content::Id;
use super::content::company::PersonId;
use super::content::duel::RelicDef;
use super::content::road_event::MemoryId;
use super::content::walker::Stance;
use super::grave::{Grave, MOST_GRAVES};
use super::lobby::Gear;
use super::modifier::Modifier;
use super::require;
use super::setup::Setup;
use super::terms::{BattleKind, Mode, Seat};
use super::walker::Walker;
use serde::{Deserialize, Serialize};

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
    /// What achievements have yet to unlock.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub locked_relics: Vec<Id<RelicDef>>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub locked_people: Vec<PersonId>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub graves: Vec<Grave>,
    /// It was taken over from a replay, and counts for nothing.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub practice: bool,
    /// With two seats. Without one, the second seat has the standard loadout.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub friend: Option<Friend>,
}

/// The person in the other seat.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Friend {
    pub loadout: Box<Loadout>,
    pub seat: Seat,
    /// They play on a device of their own.
    pub is_online: bool,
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
            locked_relics: Vec::new(),
            locked_people: Vec::new(),
            graves: Vec::new(),
            practice: false,
            friend: None,
        }
    }

    pub fn with_friend(self, loadout: Loadout, seat: Seat, is_online: bool) -> Loadout {
        Loadout { friend: Some(Friend { loadout: Box::new(loadout), seat, is_online }), ..self }
    }

    /// All of it that bears on a siege, which is all that a friend is told.
    pub fn for_friend(&self) -> Loadout {
        Loadout {
            modifiers: self.modifiers.clone(),
            stance: self.stance,
            standard: self.standard,
            ..Loadout::of(&Walker::default(), self.gear.clone())
        }
    }

    pub fn validate(&self, mode: Mode) -> Result<(), String> {
        if let Some(friend) = &self.friend {
            let Loadout { modifiers, gear, .. } = &*friend.loadout;
            let is_plain = *friend.loadout == friend.loadout.for_friend()
                && modifiers.iter().all(|modifier| modifier.is_of_the_walker())
                && gear.recipes.len() <= Gear::standard().recipes.len();
            require(is_plain && mode == Mode::LanternRoad, "the friend's loadout is impossible")?;
            friend.loadout.validate(mode)?;
        }
        require(self.prologue.is_none() || mode == Mode::Journey, "only a Journey has a prologue")?;
        require(self.graves.len() <= MOST_GRAVES && self.graves.iter().all(Grave::is_sane), "a grave is impossible")?;
        require(self.modifiers.len() < 300, "the run has too many modifiers").and(self.gear.validate())
    }
}
