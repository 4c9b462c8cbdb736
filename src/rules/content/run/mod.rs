//! The road: its acts, regions, bosses, blessings, loot and shops.

mod run_effect;
mod stock;

pub use run_effect::{BlessingDef, Occasion, RunEffect, RunStat};
pub use stock::{Category, LootDef, Pool, ShelfDef};

use super::company::{ClassId, ItemId};
use super::siege::RaiderDef;
use super::skirmish::{TemplateDef, TerrainId, Trick};
use super::{Id, Validate};
use crate::rules::modifier::{Modifier, adjustment};
use crate::rules::require;
use crate::rules::terms::{Act, BattleKind, Difficulty, Goal, Mode};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use strum::{IntoStaticStr, VariantArray};

pub type BlessingId = Id<BlessingDef>;
pub type BossId = Id<BossDef>;
pub type RegionId = Id<RegionDef>;

data_files! {
    tables {
        RegionDef: "region" = "run/regions.json",
        BossDef: "boss" = "run/bosses.json",
        BlessingDef: "blessing" = "run/blessings.json",
        LootDef: "loot_table" = "run/loot.json" unnamed,
        ShelfDef: "shelf" = "run/shops.json" unnamed,
    }
    sheets {
        ROADS: Roads = "run/roads.json",
        RUN: RunRules = "run/rules.json",
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RegionDef {
    pub id: RegionId,
    pub acts: Vec<Act>,
    /// Its sieges' kinds, in the order that they first come; and the boss of a plain and of an elite siege.
    pub raiders: Vec<Id<RaiderDef>>,
    pub siege_bosses: [Id<RaiderDef>; 2],
    pub palette: Palette,
    /// What a template's `?` and `!` may become.
    pub cover: Vec<TerrainId>,
    pub obstacles: Vec<TerrainId>,
    /// Of the act's classes, these are met most often here.
    pub troops: Vec<ClassId>,
    /// Sprites scattered over its map.
    pub scenery: Vec<String>,
}

/// Red, green and blue.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Palette {
    pub ground: [u8; 3],
    pub foliage: [u8; 3],
    pub road: [u8; 3],
    pub water: [u8; 3],
}

impl Validate for RegionDef {
    fn validate(&self) -> Result<(), String> {
        let lesser = !self.raiders.is_empty() && self.raiders.iter().all(|kind| !kind.is_great());
        require(
            lesser && self.siege_bosses.iter().all(|kind| kind.boss),
            "a region needs raiders, and two siege bosses",
        )?;
        require(!self.scenery.is_empty(), "a region needs scenery")?;
        require(self.cover.iter().all(|terrain| terrain.costs.iter().all(Option::is_some)), "cover must be passable")?;
        let has_map = |act| {
            Id::<TemplateDef>::all()
                .any(|template| template.suits(self.id, act) && template.goals.contains(&Goal::Slay))
        };
        require(
            self.acts.iter().copied().all(has_map),
            "a region needs a map to slay its boss on, in each of its acts",
        )?;
        let has_boss = |act: &Act| BossId::all().any(|boss| boss.rules(self.id, *act));
        require(self.acts.iter().all(has_boss), "a region needs a boss for each of its acts")
    }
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

impl BossDef {
    pub fn rules(&self, region: RegionId, act: Act) -> bool {
        self.region == region && self.last == (act == Act::FinalBoss)
    }
}

impl Validate for BossDef {
    fn validate(&self) -> Result<(), String> {
        require(self.besieges_as.boss, "it must besiege as a boss")?;
        self.tricks.iter().try_for_each(|trick| match trick {
            Trick::Passive(passive) => passive.validate(),
            Trick::Summon { every, .. }
            | Trick::Barrage { every, .. }
            | Trick::Hex { every, .. }
            | Trick::Inspire { every, .. } => require(*every > 0, "every must be positive"),
            Trick::Blink(_) | Trick::Gust => Ok(()),
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Site {
    Battle(BattleKind),
    Elite(BattleKind),
    Boss(BattleKind),
    Recruit,
    Shop,
    Church,
    Forge,
    Rest,
    Event,
}

impl Site {
    /// How many things the winner of a battle here takes from the loot.
    pub fn loot_picks(self) -> u8 {
        if matches!(self, Site::Battle(_)) { 1 } else { 2 }
    }

    pub fn battle(self) -> Option<BattleKind> {
        if let Site::Battle(kind) | Site::Elite(kind) | Site::Boss(kind) = self { Some(kind) } else { None }
    }
}

/// The acts of each mode, in order.
#[derive(Deserialize)]
pub struct Roads(BTreeMap<Mode, Vec<Stretch>>);

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Stretch {
    pub act: Act,
    #[serde(default)]
    pub from: Difficulty,
    /// Each row takes so many of its sites, at random. A rewritten node becomes another of them.
    pub rows: Vec<(usize, Vec<Site>)>,
}

impl Roads {
    pub fn of(&self, mode: Mode, difficulty: Difficulty) -> impl Iterator<Item = &Stretch> {
        self.0[&mode].iter().filter(move |stretch| stretch.from <= difficulty)
    }
}

impl Validate for Roads {
    fn validate(&self) -> Result<(), String> {
        let starts =
            |mode| self.0.get(mode).and_then(|road| road.first()).is_some_and(|first| first.from == Difficulty::Normal);
        require(Mode::VARIANTS.iter().all(starts), "every mode needs a first act")?;
        self.0.values().flatten().try_for_each(|Stretch { act, rows, .. }| {
            require(RegionId::all().any(|region| region.acts.contains(act)), "an act has no region")?;
            require(
                rows.iter().all(|(pick, sites)| (1..=sites.len().min(4)).contains(pick)),
                "a row takes 1 to 4 of its sites",
            )?;
            require(
                rows.last().is_some_and(|(_, sites)| sites.iter().all(|site| site.battle().is_some())),
                "an act ends in a battle",
            )
        })
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RunRules {
    pub starting_gold: i32,
    pub starting_rewinds: i32,
    pub rewinds_per_boss: i32,
    /// What a win pays: gold, and XP for each of the company.
    pub rewards: BTreeMap<BattleKind, Reward>,
    /// Of a win's gold, for an elite and for a boss.
    pub rank_gold_percents: [i32; 2],
    /// Gold amounts are this many times smaller on Dice Road.
    pub dice_road_divisor: i32,
    /// Of gold and XP, on Normal, Hard and Lunatic.
    pub income_percents: [i32; 3],
    /// XP for each level that a unit is behind the best, and the most levels that count.
    pub catch_up: [i32; 2],
    /// Of full HP, regained by each unit after a battle.
    pub rest_percent: i32,
    /// Regained by the Walker at a church and after a boss. As a share of full HP, it would modifier the sturdy archetypes.
    pub church_walker_hp: i32,
    pub boss_walker_hp: i32,
    /// For new wares in a shop of Dice Road.
    pub restock_price: i32,
    pub lost_siege_hp: i32,
    pub journey_waves: u32,
    pub loot_choices: i32,
    pub art_leak_percent: i32,
    pub boss_gift: ItemId,
    /// One of these is offered after this act's boss.
    pub boss_choice: (Act, Vec<ItemId>),
    pub recruit_choices: usize,
    pub blessing_choices: usize,
    /// How many items and how many dice wares a shop draws; on Dice Road all are dice wares.
    pub shop_size: [usize; 2],
    pub resale_percent: i32,
    pub revival_price: i32,
    pub promotion_price: i32,
    /// A base, and more for each forging that the weapon has had.
    pub forging_price: [i32; 2],
    pub free_forgings: i32,
    pub stances: StanceRules,
}

/// Gold is in the coin of a Journey.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct StanceRules {
    /// In an act, in the order of `Stance`.
    pub uses: [i32; 5],
    pub seal_growth: i32,
    pub accept_heal_percent: i32,
    pub rewrite_price: i32,
    pub rewrite_sale: i32,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Reward {
    pub gold: i32,
    pub xp: i32,
    /// For the Walker, in the first act. A siege's is for ten waves.
    pub walker_xp: u32,
}

impl RunRules {
    /// The share of gold or of XP that a run is paid.
    pub fn income_percent(&self, difficulty: Difficulty, modifiers: &[Modifier], run_stat: RunStat) -> i32 {
        (self.income_percents[difficulty as usize] + adjustment(modifiers, run_stat)).max(0)
    }
}

impl Validate for RunRules {
    fn validate(&self) -> Result<(), String> {
        require(self.rewards.len() == BattleKind::VARIANTS.len(), "a kind of battle has no reward")?;
        require(self.dice_road_divisor > 0 && self.blessing_choices > 0, "a divisor or a count is not positive")
    }
}

/// How hard a battle is.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Rank {
    Normal,
    Elite,
    Boss(BossId),
}
