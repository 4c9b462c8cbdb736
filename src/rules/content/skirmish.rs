//! Terrain, map templates, enemy forces and the numbers of a fight.

use super::company::{ClassId, ItemId, MoveType, Passive, Stats, Status};
use super::run::RegionId;
use super::{Id, Validate};
use crate::rules::require;
use crate::rules::terms::{Act, Difficulty, Goal};
use serde::Deserialize;
use std::collections::BTreeMap;
use strum::VariantArray;

pub type TerrainId = Id<TerrainDef>;

data_files! {
    tables {
        TerrainDef: "terrain" = "skirmish/terrain.json",
        TemplateDef: "map" = "skirmish/maps.json" unnamed,
    }
    sheets {
        FORCES: Forces = "skirmish/enemies.json",
        SKIRMISH: SkirmishRules = "skirmish/rules.json",
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TerrainDef {
    pub id: TerrainId,
    /// Stands for it in templates and saves.
    pub symbol: char,
    /// For infantry, armour, cavalry and fliers; `null` cannot enter.
    pub costs: [Option<i32>; 4],
    #[serde(default)]
    pub avoid: i32,
    #[serde(default)]
    pub guard: i32,
    /// A percentage of full HP, as the unit's phase begins.
    #[serde(default)]
    pub heal: i32,
    /// As the unit's phase ends. It spares fliers and cannot kill.
    #[serde(default)]
    pub burn: i32,
}

impl TerrainDef {
    pub fn cost(&self, move_type: MoveType) -> Option<i32> {
        self.costs[move_type as usize]
    }

    pub fn with_symbol(symbol: char) -> Option<TerrainId> {
        TerrainId::all().find(|terrain| terrain.symbol == symbol)
    }
}

impl Validate for TerrainDef {
    fn validate(&self) -> Result<(), String> {
        require(TerrainDef::with_symbol(self.symbol) == Some(self.id), "its symbol is taken")?;
        require(self.costs.iter().flatten().all(|&cost| cost > 0), "costs must be positive")
    }
}

/// `docs/skirmish.md` explains the markers in `rows`.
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
}

impl TemplateDef {
    pub fn suits(&self, region: RegionId, act: Act) -> bool {
        self.acts.contains(&act) && (self.regions.is_empty() || self.regions.contains(&region))
    }
}

impl Validate for TemplateDef {
    fn validate(&self) -> Result<(), String> {
        crate::rules::skirmish::validate_template(self)
    }
}

#[derive(Deserialize)]
pub struct Forces(BTreeMap<Act, Force>);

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
}

impl Validate for Forces {
    fn validate(&self) -> Result<(), String> {
        Act::VARIANTS.iter().try_for_each(|act| {
            let force = self.0.get(act).ok_or(format!("{act:?} is missing"))?;
            let armed = |class: &ClassId| {
                force
                    .armory
                    .iter()
                    .filter_map(|item| item.weapon())
                    .any(|weapon| class.proficiencies.contains_key(&weapon.kind))
            };
            require(
                force.base.iter().chain(&force.promoted).all(armed),
                &format!("{act:?} has a class with no weapon"),
            )?;
            require(force.base.len() + force.promoted.len() > 0, &format!("{act:?} has no classes"))?;
            require(
                force.levels[0] > 0 && force.count[0] > 0 && force.deploy > 1,
                &format!("{act:?} has too few units"),
            )
        })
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
    pub elite: DifficultyRules,
    /// The first battle of a run, which two lords fight alone, and the class that leads its enemy.
    pub opening: (DifficultyRules, ClassId),
    pub difficulty: BTreeMap<Difficulty, DifficultyRules>,
    /// Added to a boss's stats.
    pub boss_stats: Stats,
    /// The terrain under the template markers for starts and posts, for `B`, and for `X`.
    pub ground: TerrainId,
    pub throne: TerrainId,
    pub exit: TerrainId,
}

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
    pub fog_percent: i32,
}

impl Validate for SkirmishRules {
    fn validate(&self) -> Result<(), String> {
        require(self.strength_per_weight > 0, "strength_per_weight must be positive")?;
        require(self.difficulty.len() == Difficulty::VARIANTS.len(), "a difficulty is missing")?;
        require(self.status_staves.iter().all(|item| item.staff().is_some()), "status_staves must be staves")
    }
}
