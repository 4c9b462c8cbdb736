//! The ladder: the rule that each rung adds, and how the foes grow along it and past the road's end.

use super::Forms;
use crate::rules::content::table::Id;
use crate::rules::terms::{Mode, TOP_RUNG};
use serde::Deserialize;
use std::collections::BTreeMap;

pub type RungId = Id<RungDef>;

/// The first row is rung 1.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RungDef {
    pub id: RungId,
    pub sprite: String,
    pub forms: Forms,
}

table!(RungDef: "rung" = "run/rungs.json");

impl RungId {
    /// The rules that hold on a rung, the lowest first.
    pub fn up_to(rung: u8) -> impl Iterator<Item = RungId> {
        RungId::all().take(rung.into())
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Ladder {
    /// By rung, from 0. Each battle's sheet says what 100 of it adds to the foes.
    /// Short Road has some on every rung, to match its seasoned company.
    pub(in crate::rules::content) hardship: BTreeMap<Mode, [i32; TOP_RUNG as usize + 1]>,
    /// What the first lap of an endless road adds. The second adds twice as much again, and so on.
    pub lap_hardship: i32,
    /// The percent of the last wave's health that each wave of an endless siege has.
    pub wave_percent: i64,
}

sheet!(LADDER: Ladder = "run/ladder.json");

/// Nobody lives to see it, and the foes' numbers still fit a save there.
pub const MOST_HARDSHIP: i32 = 20_000;

impl Ladder {
    pub fn hardship(&self, mode: Mode, rung: u8, laps: u16) -> i32 {
        let beyond = i64::from(self.lap_hardship) * i64::from(laps) * (i64::from(laps) + 1) / 2;
        (i64::from(self.hardship[&mode][usize::from(rung)]) + beyond).min(MOST_HARDSHIP.into()) as i32
    }
}
