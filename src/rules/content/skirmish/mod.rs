//! Map templates, enemy forces and the numbers of a fight.

mod affixes;
mod company;
mod pencil;
mod places;
mod powers;
mod stakes;

pub use super::region::Trick;
pub use super::skirmish_boon::{Boon, BoonKind};
pub use super::terrain::{Feature, TerrainDef, TerrainId};
pub use affixes::{AFFIX_FORMS, AffixEffect, AffixForms};
pub use company::{FELLOWSHIP, Fellowship};
pub use pencil::{LONGEST_STROKE, STROKES, Strokes};
pub use places::{PLACES, Places};
pub use powers::{POWER_FORMS, PowerEffect, PowerForm, PowerForms};
pub use stakes::{STAKES, Stakes};

use super::company::{ClassId, ItemId, Stats};
use super::region::RegionId;
use super::table::Id;
use crate::rules::terms::{Act, Goal};
use serde::Deserialize;
use std::collections::BTreeMap;

/// `docs/contributors/data/skirmish.md` explains the markers in `rows`.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TemplateDef {
    pub id: Id<TemplateDef>,
    pub acts: Vec<Act>,
    /// Empty suits any region.
    #[serde(default)]
    pub regions: Vec<RegionId>,
    pub goals: Vec<Goal>,
    pub rows: Vec<String>,
    /// The seed gives one of these terrains to the tiles marked 1, and the other to those marked 2.
    #[serde(default)]
    pub either: Option<[TerrainId; 2]>,
}

table!(TemplateDef: "map" = "skirmish/maps.json" unnamed);

impl TemplateDef {
    pub const START: char = 'P';
    pub const POST: char = 'E';
    pub const SEAT: char = 'B';
    pub const GATE: char = 'R';
    pub const EXIT: char = 'X';
    pub const COVER: char = '?';
    pub const OBSTACLE: char = '!';
    pub const MARKERS: [char; 7] =
        [Self::START, Self::POST, Self::SEAT, Self::GATE, Self::EXIT, Self::COVER, Self::OBSTACLE];

    /// The rows, with each of `either` in its place or else in the other's.
    pub fn drawing(&self, is_swapped: bool) -> Vec<String> {
        let Some([first, second]) = self.either else { return self.rows.clone() };
        let [one, two] =
            if is_swapped { [second, first] } else { [first, second] }.map(|terrain| terrain.symbol.to_string());
        self.rows.iter().map(|row| row.replace('1', &one).replace('2', &two)).collect()
    }

    /// None of its ground does anything that a new player would have to learn.
    pub fn is_plain(&self) -> bool {
        self.drawing(false).concat().chars().filter_map(TerrainDef::with_symbol).all(|terrain| terrain.does.is_none())
    }

    pub fn suits(&self, region: RegionId, act: Act) -> bool {
        self.acts.contains(&act) && (self.regions.is_empty() || self.regions.contains(&region))
    }
}

#[derive(Deserialize)]
pub struct Forces(pub(super) BTreeMap<Act, Force>);

sheet!(FORCES: Forces = "skirmish/enemies.json");

impl Forces {
    pub fn of(&self, act: Act) -> &Force {
        &self.0[&act]
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Force {
    /// At the start of the act and at its boss. A promoted level counts from the promotion level.
    pub levels: [i32; 2],
    pub count: [i32; 2],
    /// How many of the company may take the field.
    pub deploy: usize,
    pub fog_percent: i32,
    pub base: Vec<ClassId>,
    pub promoted: Vec<ClassId>,
    pub promoted_percent: i32,
    pub armory: Vec<ItemId>,
    /// The staff user who goes with the force, how often, and the staff.
    pub healer: (ClassId, i32, ItemId),
    /// Added in a Journey: to its other skirmishes, and to its boss's, which must be no deadlier than the other two roads.
    #[serde(default)]
    pub journey: [DifficultyRules; 2],
    /// Added on War Road, where every battle trains and equips the company for the next.
    #[serde(default)]
    pub war_road: DifficultyRules,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SkirmishRules {
    /// The attack speed lead that gives a follow-up.
    pub follow_up_margin: i32,
    /// Each of this much STR cancels a point of weight.
    pub strength_per_weight: i32,
    pub crit_multiplier: i32,
    /// With one source of effectiveness, and with both a weapon's and an art's.
    pub effective_multipliers: [i32; 2],
    /// Hit and damage, for the proficient and then for a master.
    pub advantage: [[i32; 2]; 2],
    pub disadvantage: [[i32; 2]; 2],
    pub staff_hit_per_mag: i32,
    pub staff_hit_limits: [i32; 2],
    pub status_staves: Vec<ItemId>,
    pub xp: XpRules,
    /// A base, and more for each of the foe's levels.
    pub kill_gold: [i32; 2],
    /// How many times as often a region's own troops are met.
    pub troop_weight: u32,
    pub fog_sight: i32,
    pub survive_turns: i32,
    /// The turns on which reinforcements come, for each goal that has any. Act 1 gets every other one.
    pub arrival_turns: BTreeMap<Goal, Vec<i32>>,
    /// Guards leave their posts from this turn on.
    pub impatience_turn: i32,
    pub retreat_turn: i32,
    /// What crawls out of a burrow, and what is added to its stats.
    pub vermin: (ClassId, Stats),
    pub elite: DifficultyRules,
    /// The first battle of a run, which two lords fight alone, and the class that leads its enemy.
    pub opening: (DifficultyRules, ClassId),
    /// What every enemy has, and what each 100 of hardship adds to that.
    pub usual: DifficultyRules,
    pub hardship: Stats,
    /// Added to a boss's stats, and to a lieutenant's.
    pub boss_stats: Stats,
    pub lieutenant_stats: Stats,
    /// The terrain under the template markers for starts and posts, for `B`, and for `X`.
    pub ground: TerrainId,
    pub throne: TerrainId,
    pub exit: TerrainId,
}

sheet!(SKIRMISH: SkirmishRules = "skirmish/rules.json");

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct XpRules {
    pub fight: i32,
    pub kill: i32,
    /// More for each level that the foe is above the unit, and less for each below.
    pub per_level: i32,
    /// The most that one fight gives.
    pub most: i32,
    pub support: i32,
    /// Only this many staff uses or dances by a unit in a battle give XP.
    pub paid_supports: u8,
    /// Only this many fights that an enemy survives give XP.
    pub paid_lessons: u8,
}

#[derive(Clone, Copy, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct DifficultyRules {
    pub stats: Stats,
    pub levels: i32,
    pub count: i32,
}
