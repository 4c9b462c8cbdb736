//! The numbers of the temptations, and of the cargo that is defended or escorted.

use crate::rules::content::company::ClassId;
use serde::Deserialize;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Stakes {
    /// The movement that it should take to get to a chest, a stranger or a caravan's road.
    pub distance: i32,
    /// A chest is robbed, and a stranger leaves, as the enemy's phase of this turn is played.
    pub last_turn: i32,
    pub thief: ClassId,
    /// A par is a base and a turn for every so many foes. It is a turn more unless the goal is to escape.
    pub par_turns: i32,
    pub foes_per_par_turn: i32,
    /// Each as a percentage of a village's gift of gold.
    pub chest_percent: i32,
    pub caravan_percent: i32,
    pub par_percent: i32,
    /// The blows that the stores can take, and the wagon.
    pub stores_hp: i32,
    pub wagon_hp: i32,
    /// The tiles that the wagon rolls in a turn, and how near one of the company must be for that.
    pub wagon_pace: usize,
    pub escort_range: i32,
}
sheet!(STAKES: Stakes = "skirmish/stakes.json");
