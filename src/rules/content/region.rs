//! The regions and their bosses, which every kind of battle draws on.

use super::company::{ClassId, ItemId, Passive, Stats, Status};
use super::siege::RaiderDef;
use super::table::Id;
use super::terrain::TerrainId;
use crate::rules::terms::Act;
use serde::{Deserialize, Serialize};

pub type BossId = Id<BossDef>;
pub type RegionId = Id<RegionDef>;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RegionDef {
    pub id: RegionId,
    pub acts: Vec<Act>,
    /// Its sieges' kinds, in the order that they first come; and the boss of a plain and of an elite siege.
    pub raiders: Vec<Id<RaiderDef>>,
    pub siege_bosses: [Id<RaiderDef>; 2],
    pub palette: Palette,
    pub weather: Weather,
    /// What a template's `?` and `!` may become.
    pub cover: Vec<TerrainId>,
    pub obstacles: Vec<TerrainId>,
    /// Of the act's classes, these are met most often here.
    pub troops: Vec<ClassId>,
    /// The sprites that are scattered over its map: patches of ground, and what stands on them.
    pub fields: Vec<String>,
    pub scenery: Vec<String>,
}

table!(RegionDef: "region" = "run/regions.json");

/// Red, green and blue.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Palette {
    pub ground: [u8; 3],
    pub foliage: [u8; 3],
    pub water: [u8; 3],
    pub light: [u8; 3],
}

/// What blows through a region's battles. It is only seen, and changes no rule.
#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Weather {
    Thistledown,
    Leaves,
    Rain,
    Mist,
    Snow,
    Embers,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct BossDef {
    pub id: BossId,
    pub region: RegionId,
    /// It waits at the end of the road, and not of an act.
    #[serde(default)]
    pub last: bool,
    pub class: ClassId,
    pub items: Vec<ItemId>,
    pub tricks: Vec<Trick>,
    /// The raider whose figures and assault it has in a siege.
    pub besieges_as: Id<RaiderDef>,
}

table!(BossDef: "boss" = "run/bosses.json");

impl BossDef {
    pub fn rules(&self, region: RegionId, act: Act) -> bool {
        self.region == region && self.last == (act == Act::FinalBoss)
    }
}

/// What a boss does beyond fighting. Those with `every` act at the end of every so many enemy phases.
#[derive(Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Trick {
    Passive(Passive),
    /// Calls a reinforcement, until `until_turn`.
    Summon {
        class: ClassId,
        every: i32,
        until_turn: i32,
    },
    /// Marks the tiles of the nearest foes, and hits whoever stands there a turn later. It cannot kill.
    Barrage {
        targets: usize,
        damage: i32,
        every: i32,
        leaves: Option<TerrainId>,
    },
    /// Afflicts the nearest foe within `range`.
    Hex {
        status: Status,
        range: i32,
        every: i32,
    },
    /// After surviving an attack, moves up to this many tiles away.
    Blink(i32),
    /// Pushes adjacent foes a tile away, after acting.
    Gust,
    /// Every enemy gains these stats.
    Inspire {
        stats: Stats,
        every: i32,
    },
    /// After each of `turns`, lays this terrain on open ground near the company.
    Dig {
        terrain: TerrainId,
        turns: Vec<i32>,
    },
    /// Lays a blast along four arms, which are straight in one turn and slanted in the next.
    Sails {
        length: i16,
        damage: i32,
    },
    /// Puts the nearest foe in `range` in debt. Every debt grows by `hp` a turn, and is paid to the boss in HP.
    Lend {
        hp: i32,
        range: i32,
    },
    /// Draws the furthest foe in `range` some tiles nearer, hurts and roots it, and turns the ground under it to `terrain`.
    Beckon {
        range: i32,
        tiles: i32,
        damage: i32,
        terrain: TerrainId,
        every: i32,
    },
    /// Spreads `terrain` a tile further each turn, and hurts the foes who stand on it alone.
    Winter {
        terrain: TerrainId,
        damage: i32,
    },
    /// Raises this terrain under the hindmost of its soldiers.
    Emplace {
        terrain: TerrainId,
        every: i32,
        until_turn: i32,
    },
}

/// How hard a battle is.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Rank {
    Normal,
    Elite,
    Boss(BossId),
}
