//! The road: its acts, regions, bosses, blessings, loot and shops.

use super::company::{ClassId, ItemId, Passive, Stats};
use super::tactics::{TemplateDef, TerrainId, Trick};
use super::{Id, Validate};
use crate::rules::require;
use crate::rules::seam::{Act, BattleKind, Goal};
use crate::rules::setup::{Difficulty, Mode};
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
    pub palette: Palette,
    /// What a template's `?` and `!` may become.
    pub cover: Vec<TerrainId>,
    pub obstacles: Vec<TerrainId>,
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
}

impl BossDef {
    pub fn rules(&self, region: RegionId, act: Act) -> bool {
        self.region == region && self.last == (act == Act::FinalBoss)
    }
}

impl Validate for BossDef {
    fn validate(&self) -> Result<(), String> {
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

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct BlessingDef {
    pub id: BlessingId,
    pub sprite: String,
    pub gifts: Vec<Boon>,
    /// One of the three on offer always has none.
    #[serde(default)]
    pub costs: Vec<Boon>,
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Boon {
    Gold(i32),
    Item(ItemId),
    Rewinds(i32),
    LordStats(Stats),
    Recruit,
    /// For the whole company, in every skirmish.
    Passive(Passive),
    /// Shifts one of the run's numbers.
    Tweak(Dial, i32),
}

#[derive(Clone, Copy, PartialEq, Deserialize, IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Dial {
    Deploy,
    FoeLevels,
    FoeCount,
    FogPercent,
    GoldPercent,
    XpPercent,
    PricePercent,
    RestPercent,
    LootChoices,
    FreeForgings,
    RecruitLevels,
}

/// How far the blessings turn a dial.
pub fn tweak(blessings: &[BlessingId], dial: Dial) -> i32 {
    let boons = blessings.iter().flat_map(|blessing| blessing.def().boons());
    boons.map(|boon| if let Boon::Tweak(turned, by) = *boon { by * i32::from(turned == dial) } else { 0 }).sum()
}

impl BlessingDef {
    pub fn boons(&self) -> impl Iterator<Item = &Boon> {
        self.gifts.iter().chain(&self.costs)
    }
}

impl Validate for BlessingDef {
    fn validate(&self) -> Result<(), String> {
        require(!self.gifts.is_empty(), "a blessing must give something")?;
        self.boons().try_for_each(|boon| if let Boon::Passive(passive) = boon { passive.validate() } else { Ok(()) })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Category {
    Weapon,
    Consumable,
    Gold,
    Accessory,
    Forge,
    SkillScroll,
    ArtScroll,
    Legendary,
    SpecialItems,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct LootDef {
    pub id: Id<LootDef>,
    /// The acts that draw from it, each with its range of gold.
    pub acts: BTreeMap<Act, [i32; 2]>,
    pub pools: Vec<Pool>,
    /// Items that drop in one of those acts only.
    #[serde(default)]
    pub only: Vec<(ItemId, Act)>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Pool {
    pub category: Category,
    pub weight: u32,
    /// An item that is listed twice drops twice as often.
    #[serde(default)]
    pub items: Vec<ItemId>,
}

impl Validate for LootDef {
    fn validate(&self) -> Result<(), String> {
        require(
            self.pools.iter().any(|pool| pool.category == Category::Gold && pool.weight > 0),
            "gold must have a weight",
        )?;
        require(self.acts.values().all(|[low, high]| (0..=*high).contains(low)), "a gold range is backwards")?;
        let tables = |act| Id::<LootDef>::all().filter(|table| table.acts.contains_key(act)).count();
        require(Act::VARIANTS.iter().all(|act| tables(act) == 1), "each act must be in exactly one table")
    }
}

/// Items that shops may stock.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ShelfDef {
    pub id: Id<ShelfDef>,
    /// The first act on Normal, Hard and Lunatic; `null` is never.
    pub from: [Option<Act>; 3],
    pub until: Option<Act>,
    /// Every shop has all of it.
    #[serde(default)]
    pub staple: bool,
    /// Enemies carry status staves wherever this shelf is sold.
    #[serde(default)]
    pub cures: bool,
    pub items: Vec<ItemId>,
}

impl ShelfDef {
    pub fn open(act: Act, difficulty: Difficulty) -> impl Iterator<Item = Id<ShelfDef>> {
        Id::<ShelfDef>::all().filter(move |shelf| {
            shelf.from[difficulty as usize].is_some_and(|from| from <= act)
                && shelf.until.is_none_or(|until| act <= until)
        })
    }
}

impl Validate for ShelfDef {
    fn validate(&self) -> Result<(), String> {
        require(self.items.iter().all(|item| item.price > 0), "an item with no price cannot be sold")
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
    /// Each row takes so many of its sites, at random.
    pub rows: Vec<(usize, Vec<Site>)>,
}

impl Roads {
    /// The bosses whom some road lets the player fight in this kind of battle.
    pub fn bosses_met_in(&self, kind: BattleKind) -> impl Iterator<Item = BossId> {
        let offers = move |stretch: &&Stretch| stretch.rows.iter().any(|(_, sites)| sites.contains(&Site::Boss(kind)));
        let rules = |boss: BossId, act| boss.region.acts.contains(&act) && boss.rules(boss.region, act);
        BossId::all()
            .filter(move |&boss| self.0.values().flatten().filter(offers).any(|stretch| rules(boss, stretch.act)))
    }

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
    /// Of full HP, regained by the Walker at a church and after a boss.
    pub church_walker_percent: i32,
    pub boss_walker_percent: i32,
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
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Reward {
    pub gold: i32,
    pub xp: i32,
}

impl RunRules {
    /// The share of gold or of XP that a run is paid.
    pub fn income_percent(&self, difficulty: Difficulty, blessings: &[BlessingId], dial: Dial) -> i32 {
        (self.income_percents[difficulty as usize] + tweak(blessings, dial)).max(0)
    }
}

impl Validate for RunRules {
    fn validate(&self) -> Result<(), String> {
        require(self.rewards.len() == BattleKind::VARIANTS.len(), "a kind of battle has no reward")?;
        require(self.dice_road_divisor > 0 && self.blessing_choices > 0, "a divisor or a count is not positive")
    }
}
