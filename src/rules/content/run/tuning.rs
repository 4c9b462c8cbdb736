//! A run's rewards and prices.

use crate::rules::content::company::{ItemId, PersonId};
use crate::rules::terms::{Act, BattleKind};
use serde::Deserialize;
use std::collections::BTreeMap;
use strum::IntoStaticStr;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RunRules {
    /// Those who go with the lords in the prologue.
    pub prologue_cast: Vec<PersonId>,
    pub starting_gold: i32,
    pub starting_rewinds: i32,
    pub rewinds_per_boss: i32,
    /// What a win pays: gold, and XP for each of the company.
    pub rewards: BTreeMap<BattleKind, Reward>,
    /// Of a win's gold, for an elite and for a boss.
    pub rank_gold_percents: [i32; 2],
    /// Gold amounts are this many times smaller on Dice Road.
    pub dice_road_divisor: i32,
    /// XP for each level that a unit is behind the best, and the most levels that count.
    pub catch_up: [i32; 2],
    /// Of full HP, regained by each unit after a battle.
    pub rest_percent: i32,
    /// Regained by the Walker at a church and after a boss. As a share of full HP, it would favour the sturdy archetypes.
    pub church_walker_hp: i32,
    pub boss_walker_hp: i32,
    /// For new wares in a shop of Dice Road.
    pub restock_price: i32,
    pub lost_siege_hp: i32,
    pub journey_waves: u32,
    pub loot_choices: i32,
    pub art_leak_percent: i32,
    /// How often the loot's relic or charm gives way to an item that no shop sells: in a Journey, and on War Road.
    pub find_percents: [i32; 2],
    /// Of skirmishes, in which a wanderer stands among the foes.
    pub wanderer_percent: i32,
    pub boss_gift: ItemId,
    /// One of these is offered after this act's boss.
    pub boss_choice: (Act, Vec<ItemId>),
    /// Recruits join a Journey after its first battle until the company is so many.
    pub opening_company: usize,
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
    pub draft: DraftRules,
    pub stances: StanceRules,
    pub score: ScoreRules,
}

sheet!(RUN: RunRules = "run/rules.json");

/// How Short Road opens.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct DraftRules {
    pub level: i32,
    /// How many of each are picked, and from how many at a time.
    pub recruits: usize,
    pub relics: usize,
    pub choices: usize,
    pub gold: i32,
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
    /// What a Walker who prices pays to mend the last lieutenant's bridge.
    pub bridge_price: i32,
    /// Of full HP, lost by everyone when a Walker who accepts wades past that bridge.
    pub ford_percent: i32,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Reward {
    pub gold: i32,
    pub xp: i32,
    /// For the Walker, in the first act. A siege's is for ten waves.
    pub walker_xp: u32,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ScoreRules {
    /// For each one of a part.
    pub points: BTreeMap<ScorePart, u16>,
    /// Added to the sum for each rung.
    pub rung_percent: u32,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Deserialize, IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum ScorePart {
    Battles,
    Elites,
    Bosses,
    CleanWins,
    /// Of Lantern Road.
    Waves,
    /// How many times 1 must be doubled to come near the best Strike.
    Doublings,
    /// The company of a run that is won.
    Survivors,
    Victory,
    /// The battles won, or the waves held, past the road's end.
    Beyond,
}
