//! Where a battle meets the run: a `BattleSetup` goes in and a `BattleResult` comes out.

use super::charm::{CharmId, Pouch};
use super::company::Unit;
use super::content::Id;
use super::content::company::{ClassId, Exploit, ItemId, PersonId};
use super::content::duel::EncounterDef;
use super::content::run::{AffixId, LieutenantId, PowerId, Rank, RegionId};
use super::content::skirmish::TemplateDef;
use super::content::walker::Deed;
use super::die::{BorneDie, Make};
use super::holding::{Ground, Holding};
use super::lobby::Gear;
use super::modifier::Modifier;
use super::pencil::Pencil;
use super::random::Stream;
use super::terms::{Act, Goal, Mode, Outcome};
use serde::{Deserialize, Serialize};

/// The village that the prologue's skirmish saves and its siege holds.
pub const PROLOGUE_VILLAGE: Holding = Holding { ground: Ground::Village, name: 0 };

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
    pub rung: u8,
    /// How much stronger the foes are for the rung, and for the laps of an endless road.
    pub hardship: i32,
    /// Lantern Road goes on past its last wave.
    pub endless: bool,
    /// Whether the rung and the twist raise what the battle pays.
    pub pays_extra: bool,
    pub act: Act,
    pub region: RegionId,
    /// How far through its act the battle lies, from 0 in the first row to 100 at the boss.
    pub progress: i32,
    pub rank: Rank,
    /// The company in marching order, a duel's bearers, or a siege's captains.
    pub units: Vec<Unit>,
    /// The run's modifiers.
    pub modifiers: Vec<Modifier>,
    pub gear: Gear,
    pub pencil: Pencil,
    /// The run's gold, which the pencil may spend.
    pub purse: i32,
    /// All of the archetype's dice, in a mode that has duels.
    pub dice: Vec<BorneDie>,
    /// Only `sim --without marks` takes them away.
    pub has_marks: bool,
    /// A boss's unbroken powers, or a lieutenant's one.
    pub powers: Vec<PowerId>,
    pub lieutenant: Option<LieutenantId>,
    /// The blanks that the Eraser left in the last part of the Final Boss.
    pub erased: i32,
    pub holdings: Vec<Holding>,
    pub bonds: Vec<[PersonId; 2]>,
    /// It is one of the written battles that open a first Journey.
    pub prologue: bool,
    pub charms: Vec<CharmId>,
    /// A duel's foes, if they were foreseen.
    pub foes: Option<Id<EncounterDef>>,
    /// What some of the enemy have, whatever the kind of battle.
    pub affix: Option<AffixId>,
    /// How many of the company have died in this run.
    pub fallen: i32,
    /// The skirmish maps that this run has fought on.
    pub maps_met: Vec<Id<TemplateDef>>,
    /// Somebody who is not yet of the company, and may be talked over on a skirmish's board.
    pub stranger: Option<Unit>,
    /// What a chest on a skirmish's board holds. Without it, a chest holds gold.
    pub treasure: Option<ItemId>,
}

impl BattleSetup {
    pub fn pouch(&self) -> Pouch {
        Pouch::new(&self.charms, self.act, &self.modifiers)
    }

    /// What has been done to the die that this person bears, if they bear one.
    pub fn worn_by(&self, person: PersonId) -> Make {
        self.dice.iter().find(|die| die.bearer == Some(person)).map_or(Make::default(), |die| die.make)
    }
}

#[cfg(test)]
impl BattleSetup {
    pub fn for_test(mode: Mode, seed: u32) -> BattleSetup {
        BattleSetup {
            stream: Stream::new(seed, "test"),
            mode,
            rung: 0,
            hardship: 0,
            endless: false,
            pays_extra: true,
            act: Act::Act1,
            region: super::content::id("plenny"),
            progress: 0,
            rank: Rank::Normal,
            units: Vec::new(),
            modifiers: Vec::new(),
            gear: Gear::standard(),
            pencil: Pencil::default(),
            purse: 0,
            dice: Vec::new(),
            has_marks: true,
            powers: Vec::new(),
            lieutenant: None,
            erased: 0,
            holdings: Vec::new(),
            bonds: Vec::new(),
            prologue: false,
            charms: Vec::new(),
            foes: None,
            affix: None,
            fallen: 0,
            maps_met: Vec::new(),
            stranger: None,
            treasure: None,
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
    /// Of the run's purse, on the pencil.
    pub gold_spent: i32,
    /// The blanks that the Eraser has left.
    pub erased: i32,
    /// The ground that was won or lost.
    pub holdings: Vec<Holding>,
    /// Pairs who fought side by side, bore neighbouring dice or held the two posts.
    pub together: Vec<[PersonId; 2]>,
    /// One entry for each time.
    pub exploits: Vec<(PersonId, Exploit)>,
    /// The units who took part, as the battle left them. The fallen have no HP.
    pub units: Vec<Unit>,
    /// From a siege: the player's guardian that dealt the most damage.
    pub charm: Option<CharmId>,
    pub charms_cast: Vec<CharmId>,
    /// The map that a skirmish was fought on.
    pub map: Option<Id<TemplateDef>>,
    /// The stranger, who was talked over and lives.
    pub joined: Option<Unit>,
    /// What chests and other temptations gave, for the convoy.
    pub found: Vec<ItemId>,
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
            gold_spent: 0,
            erased: 0,
            holdings: Vec::new(),
            together: Vec::new(),
            exploits: Vec::new(),
            charm: None,
            charms_cast: Vec::new(),
            map: None,
            joined: None,
            found: Vec::new(),
            units: Vec::new(),
        }
    }
}
