//! Foes, their moves, and the groups that they come in.

use super::{Law, Quirk};
use crate::rules::content::region::{Rank, RegionId};
use crate::rules::content::table::Id;
use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct FoeDef {
    pub id: Id<FoeDef>,
    pub sprite: String,
    /// Its height, as a percentage of the Walker's.
    pub size: u8,
    pub law: Option<Law>,
    #[serde(default)]
    pub quirks: Vec<Quirk>,
    pub phases: Vec<Phase>,
}

table!(FoeDef: "foe" = "duel/foes.json");

/// What a foe does to a die, for one turn.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Hex {
    /// It is rolled once, and cannot be rerolled.
    Lock,
    /// It keeps the face that it had.
    Freeze,
    /// Rerolling it costs HP.
    Burn,
    /// It lies face down until the turn's rerolls are spent or given up.
    Blind,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Phase {
    pub hp: i32,
    /// Made in order, over and over.
    pub moves: Vec<Move>,
}

/// An attack, a scheme, both, or with neither a turn spent winding up.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Move {
    pub damage: i32,
    pub hits: i32,
    pub scheme: Option<Scheme>,
}

impl Default for Move {
    fn default() -> Move {
        Move { damage: 0, hits: 1, scheme: None }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Scheme {
    /// Absorbs this much of the next strike.
    Shield(i32),
    /// Every foe's hits grow by this much.
    Rally(i32),
    /// Heals the most wounded foe.
    Mend(i32),
    /// Takes rerolls from the next turn.
    Snare(i32),
    /// Hexes this many dice for the next turn.
    Hex(Hex, i32),
}

impl Scheme {
    pub fn amount(self) -> i32 {
        let (Scheme::Shield(amount)
        | Scheme::Rally(amount)
        | Scheme::Mend(amount)
        | Scheme::Snare(amount)
        | Scheme::Hex(_, amount)) = self;
        amount
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct EncounterDef {
    pub id: Id<EncounterDef>,
    pub region: RegionId,
    pub rank: Rank,
    /// The least progress through the act at which it is met.
    #[serde(default)]
    pub from: i32,
    pub foes: Vec<Id<FoeDef>>,
}

table!(EncounterDef: "encounter" = "duel/encounters.json" unnamed);

impl EncounterDef {
    /// What may be met here. A boss is met wherever it is fought.
    pub fn pool(rank: Rank, region: RegionId, progress: i32) -> Vec<Id<EncounterDef>> {
        let region = if let Rank::Boss(boss) = rank { boss.region } else { region };
        let fits = |group: &Id<EncounterDef>| (group.rank, group.region) == (rank, region) && group.from <= progress;
        Id::all().filter(fits).collect()
    }
}

/// Percentages of a foe's listed numbers.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Scale {
    pub hp: i32,
    pub damage: i32,
}

impl Scale {
    pub const PLAIN: Scale = Scale { hp: 100, damage: 100 };

    const GREATEST: Scale = Scale { hp: 100_000, damage: 10_000 };

    /// It stops at the greatest that a save may hold.
    pub fn times(self, other: Scale) -> Scale {
        let times =
            |of: fn(Scale) -> i32| (i64::from(of(self)) * i64::from(of(other)) / 100).min(of(Scale::GREATEST).into());
        Scale { hp: times(|scale| scale.hp) as i32, damage: times(|scale| scale.damage) as i32 }
    }

    /// The scale `percent` of the way from none to this one.
    pub fn part(self, percent: i32) -> Scale {
        let part = |full: i32| 100 + (full - 100) * percent / 100;
        Scale { hp: part(self.hp), damage: part(self.damage) }
    }

    /// Rounded up to a multiple of 5, which is easier to plan with.
    pub fn of_hp(self, hp: i32) -> i32 {
        ((i64::from(hp) * i64::from(self.hp) + 499) / 500 * 5) as i32
    }

    pub fn of_damage(self, damage: i32) -> i32 {
        (damage * self.damage + 50) / 100
    }

    pub fn is_sane(self) -> bool {
        (10..=Scale::GREATEST.hp).contains(&self.hp) && (10..=Scale::GREATEST.damage).contains(&self.damage)
    }
}

/// The turns in which something comes round.
#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rhythm {
    pub from: i32,
    pub every: i32,
}

impl Rhythm {
    pub fn has(self, turn: i32) -> bool {
        turn >= self.from && (turn - self.from) % self.every == 0
    }
}
