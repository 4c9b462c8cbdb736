//! The places where the run waits for the player, and what each offers.

use crate::rules::charm::CharmId;
use crate::rules::company::{LevelUp, Unit};
use crate::rules::content::company::{ItemId, PersonId};
use crate::rules::content::road_event::RoadEventId;
use crate::rules::content::run::{BlessingId, RegionId};
use crate::rules::{are_counts, duel, require};
use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;

/// Anything that can be found or bought.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Ware {
    Gold(i32),
    Item(ItemId),
    Kit(duel::Ware),
    Charm(CharmId),
}

/// Its name is the `phase` of `play` and the page's `data-screen`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, IntoStaticStr, strum::VariantNames)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
#[strum(serialize_all = "snake_case")]
pub enum Stop {
    Map,
    Battle,
    Blessing(Vec<BlessingId>),
    Crossroads(Vec<RegionId>),
    Recruit(Vec<Unit>),
    Loot {
        wares: Vec<Ware>,
        picks: u8,
        report: Report,
    },
    Shop(Vec<Ware>),
    Church,
    Event(RoadEventId),
    Forge {
        free: i32,
    },
    /// Between two parts of the Final Boss.
    Respite {
        triumph: Option<BlessingId>,
        report: Report,
    },
    /// A page of the prologue.
    Prologue {
        /// Its last battle was lost, and is fought again.
        lost: bool,
        /// Those who fell in that battle.
        redrawn: Vec<PersonId>,
    },
    Class,
    Archetype,
    Result,
}

/// What a won battle paid.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Report {
    pub gold: i32,
    pub xp: i32,
    pub level_ups: Vec<(PersonId, LevelUp)>,
    pub gift: Option<Ware>,
    pub charm: Option<CharmId>,
}

/// A stop that is due. Its offers are rolled only on arrival, so the view gives nothing away.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum NextStop {
    Blessing,
    Recruit,
    /// A pick of Short Road's draft: a recruit, or a relic.
    Draft,
    Relic,
    /// The recruits who join a new Journey without being chosen.
    Companions,
    BossChoice,
    NextAct,
    /// An event between two nodes.
    Wayside,
    /// The foe who was talked over in the last skirmish asks to stay.
    Stranger,
    Class,
    Archetype,
}

impl Report {
    fn validate(&self) -> Result<(), String> {
        let possible = |(_, up): &(PersonId, LevelUp)| {
            (1..10_000).contains(&up.level) && up.gains.nonzero().all(|(_, gain)| gain.unsigned_abs() < 100)
        };
        let paid = are_counts(&[self.gold.into(), self.xp.into()]) && self.level_ups.iter().all(possible);
        require(paid, "a battle's reward is impossible")
    }
}

impl Stop {
    pub(super) fn validate(&self) -> Result<(), String> {
        if let Stop::Loot { report, .. } | Stop::Respite { report, .. } = self {
            report.validate()?;
            report.gift.iter().try_for_each(validate_ware)?;
        }
        match self {
            Stop::Forge { free } => require(free.unsigned_abs() < 100, "the free forgings are impossible"),
            Stop::Loot { picks: 10.., .. } => Err("too much loot may be picked".to_owned()),
            Stop::Blessing(offers) => require(!offers.is_empty(), "no blessing is on offer"),
            Stop::Crossroads(regions) => require(!regions.is_empty(), "the crossroads lead nowhere"),
            Stop::Recruit(candidates) => candidates.iter().try_for_each(|unit| {
                require(unit.person.is_some() && unit.hp > 0, "a recruit has no name or no HP").and(unit.validate())
            }),
            Stop::Loot { wares, .. } | Stop::Shop(wares) => wares.iter().try_for_each(validate_ware),
            _ => Ok(()),
        }
    }
}

fn validate_ware(ware: &Ware) -> Result<(), String> {
    match *ware {
        Ware::Gold(amount) => require((0..1_000_000).contains(&amount), "an impossible amount of gold is on offer"),
        Ware::Kit(ware) => require(ware.is_sane(), "an impossible die is on offer"),
        Ware::Item(_) | Ware::Charm(_) => Ok(()),
    }
}
