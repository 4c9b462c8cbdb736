//! The enemies on the road.

use crate::rules::content::table::Id;
use serde::Deserialize;
use strum::IntoStaticStr;

/// A kind of enemy on the road.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RaiderDef {
    pub id: Id<RaiderDef>,
    pub sprite: String,
    #[serde(default)]
    pub boss: bool,
    #[serde(default)]
    quarry: bool,
    /// The first wave of Lantern Road that it may lead. Without one it comes only where a region or a hunt names it.
    pub from_wave: Option<u32>,
    /// Percent of the wave's health.
    pub health: i64,
    /// Thousandths of a cell in a tick.
    pub speed: i32,
    /// How many come from each entrance in a wave that it leads. A boss brings this many escorts.
    pub pack: u32,
    #[serde(default)]
    pub armour: i32,
    /// Percent by which slows are weaker and stuns shorter.
    #[serde(default)]
    pub resolve: i32,
    /// Percent of its health regained each second.
    #[serde(default)]
    pub regrowth: i64,
    pub quirk: Option<Quirk>,
    pub assault: Option<Assault>,
}

table!(RaiderDef: "raider" = "siege/raiders.json");

impl RaiderDef {
    pub fn leads_by(&self, wave: u32) -> bool {
        self.from_wave.is_some_and(|from| from <= wave)
    }

    /// The golem of a hunt, which leads no wave.
    pub fn is_quarry(&self) -> bool {
        self.quarry
    }

    /// A boss or a quarry: aimed at first, and never executed.
    pub fn is_great(&self) -> bool {
        self.boss || self.is_quarry()
    }
}

/// A boss marks so many cells of each field every `period` ticks, and then strikes whatever stands in them.
#[derive(Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Assault {
    pub harm: Harm,
    #[serde(default)]
    pub marks: Marking,
    pub cells: usize,
    pub period: u32,
    /// How long those struck can neither attack nor gain mana.
    #[serde(default)]
    pub daze: i32,
}

/// Which stacks a boss marks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize, IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Marking {
    /// By lot, and the higher tiers are likelier.
    #[default]
    Great,
    Weakest,
    /// One by lot, and then the others in its row or its column.
    Row,
    Column,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, IntoStaticStr)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
#[strum(serialize_all = "snake_case")]
pub enum Harm {
    Daze,
    /// Empties the stack's mana.
    Drain,
    /// Destroys one guardian of a stack that is Epic or lower.
    Smash,
    /// Hurls the stack to the row farthest from the shared straight.
    Hurl,
    /// Lets raiders onto the road for each stack that it strikes.
    Infest {
        raider: Id<RaiderDef>,
        count: u32,
    },
    /// Swings the stack to the other end of its row.
    Swing,
    /// Takes back a level of the upgrade that the stack gains from.
    Seize,
    /// Leaves water in the cell, whoever stands there. A stack in it attacks at `percent` of its speed.
    Flood {
        ticks: u32,
        percent: i32,
    },
    /// The daze spreads to the stacks around the one that is struck.
    Freeze,
    /// Walls up the cell if it has been left empty.
    Wall {
        ticks: u32,
    },
}

/// What makes a raider call for an answer of its own. A `reach` to other raiders is measured along the road.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize, IntoStaticStr)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
#[strum(serialize_all = "snake_case")]
pub enum Quirk {
    /// Only a guardian with this much range can hit it.
    Flies {
        range: i32,
    },
    /// It can be aimed at only from this near.
    Lurks {
        sight: i32,
    },
    /// It takes this percent less while it is neither slowed nor stunned.
    Nimble {
        percent: i64,
    },
    /// It takes this percent less from a strike that hits only its target.
    Scatters {
        percent: i64,
    },
    /// It takes this percent less from a strike that was aimed at another.
    Braced {
        percent: i64,
    },
    /// It takes this percent less from magic.
    Spellproof {
        percent: i64,
    },
    /// It takes this percent more from every hit while it burns.
    Tinder {
        percent: i64,
    },
    /// As it dies, others take its place.
    Splits {
        into: Id<RaiderDef>,
        count: u32,
    },
    /// It takes coins from both purses each time that it has lived for `every` ticks more.
    Steals {
        coins: i64,
        every: u32,
    },
    /// Its first hits do no damage.
    Shielded {
        hits: i32,
    },
    Swift {
        percent: i64,
    },
    /// It regains this percent of its health each second, unless it burns or is poisoned.
    Mending {
        percent: i64,
    },
    /// It dazes a stack that aims at it from within reach.
    Thorny {
        daze: i32,
        reach: i32,
    },
    /// It regains this percent of its health when another dies within reach.
    Vampiric {
        percent: i64,
        reach: i32,
    },
    /// As it dies, it dazes the stacks within reach.
    Volatile {
        daze: i32,
        reach: i32,
    },
    /// It rises once, with this percent of its health.
    Undying {
        percent: i64,
    },
    /// No ailment takes hold of it, and nothing pushes it.
    Warded,
    /// Under half of its health it runs `pace` percent faster, and takes `percent` less.
    Raging {
        pace: i64,
        percent: i64,
    },
    /// The others within reach take this percent less, unless they bear a banner too.
    Bannered {
        percent: i64,
        reach: i32,
    },
    /// No hit takes more than this percent of its health.
    Plated {
        percent: i64,
    },
    /// Whoever has it in range must aim at it, and it takes this percent less.
    Guarding {
        percent: i64,
    },
    /// It grows by this percent when another dies within reach, `most` times at most.
    Vengeful {
        percent: i64,
        reach: i32,
        most: i32,
    },
    /// It has this percent more health, and pays more if it is slain within `ticks`.
    Gilded {
        percent: i64,
        coins: i64,
        ticks: u32,
    },
    /// Only the field beside which it entered can hit it.
    Sworn,
    /// It takes this percent less from one field, unless the other has hit it within `ticks`.
    Yoked {
        percent: i64,
        ticks: u8,
    },
}
