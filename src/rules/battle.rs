//! Where a battle meets the run: a `BattleSetup` goes in and a `BattleResult` comes out.

use super::charm::{CharmId, Pouch};
use super::company::Unit;
use super::content::Id;
use super::content::company::ClassId;
use super::content::duel::EncounterDef;
use super::content::run::{Rank, RegionId};
use super::content::siege::Upgrade;
use super::content::walker::Deed;
use super::lobby::Gear;
use super::modifier::Modifier;
use super::random::Stream;
use super::terms::{Act, Difficulty, Goal, Mode, Outcome};
use serde::{Deserialize, Serialize};

/// What Sera's vision shows of a skirmish on the map.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Vision {
    pub goal: Goal,
    pub fog: bool,
    /// About half of the enemy are of this class.
    pub mainstay: ClassId,
}

pub struct BattleSetup {
    /// The battle's own randomness.
    pub stream: Stream,
    pub mode: Mode,
    pub difficulty: Difficulty,
    /// Whether the difficulty and the twist raise what the battle pays.
    pub pays_extra: bool,
    pub act: Act,
    pub region: RegionId,
    /// How far through its act the battle lies, from 0 in the first row to 100 at the boss.
    pub progress: i32,
    pub rank: Rank,
    /// The company in marching order, a duel's champion, or a siege's captains.
    pub units: Vec<Unit>,
    /// The run's modifiers.
    pub modifiers: Vec<Modifier>,
    pub gear: Gear,
    /// A level from each siege won so far.
    pub kept_upgrades: Vec<Upgrade>,
    pub charms: Vec<CharmId>,
    /// A duel's foes, if they were foreseen.
    pub foes: Option<Id<EncounterDef>>,
}

impl BattleSetup {
    pub fn pouch(&self) -> Pouch {
        Pouch::new(&self.charms, self.act, &self.modifiers)
    }
}

#[cfg(test)]
impl BattleSetup {
    pub fn for_test(mode: Mode, seed: u32) -> BattleSetup {
        BattleSetup {
            stream: Stream::new(seed, "test"),
            mode,
            difficulty: Difficulty::Normal,
            pays_extra: true,
            act: Act::Act1,
            region: super::content::id("plenny"),
            progress: 0,
            rank: Rank::Normal,
            units: Vec::new(),
            modifiers: Vec::new(),
            gear: Gear::standard(),
            kept_upgrades: Vec::new(),
            charms: Vec::new(),
            foes: None,
        }
    }
}

pub struct BattleResult {
    pub outcome: Outcome,
    /// Earned within the battle, for the run's purse. The run adds its own reward for a win.
    pub gold: i32,
    /// For the siege lobby.
    pub sparks: u32,
    /// It went well: nobody fell, no HP was lost, or the road was never half full.
    pub clean: bool,
    /// Of a usual battle of its kind.
    pub length_percent: u32,
    pub deeds: Vec<(Deed, u32)>,
    pub kept_upgrade: Option<Upgrade>,
    /// The units who took part, as the battle left them. The fallen have no HP.
    pub units: Vec<Unit>,
    /// From a siege: the player's guardian that dealt the most damage.
    pub charm: Option<CharmId>,
    pub charms_cast: Vec<CharmId>,
}

impl BattleResult {
    pub fn new(outcome: Outcome, gold: i32) -> BattleResult {
        BattleResult {
            outcome,
            gold,
            sparks: 0,
            clean: false,
            length_percent: 100,
            deeds: Vec::new(),
            kept_upgrade: None,
            charm: None,
            charms_cast: Vec::new(),
            units: Vec::new(),
        }
    }
}
