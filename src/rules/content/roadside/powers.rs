//! The form that each of the bosses' powers takes in a siege.

use crate::rules::content::power::PowerId;
use crate::rules::content::siege::RaiderDef;
use crate::rules::content::table::Id;
use serde::Deserialize;
use std::collections::BTreeMap;
use strum::IntoStaticStr;

#[derive(Deserialize)]
pub struct SiegePowers(pub BTreeMap<PowerId, SiegePower>);

sheet!(POWERS: SiegePowers = "siege/powers.json");

impl SiegePowers {
    pub fn of(&self, power: PowerId) -> &SiegePower {
        &self.0[&power]
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SiegePower {
    pub form: Form,
    /// It acts once in so many ticks. A form that holds all the time has none.
    pub every: Option<u32>,
    pub envoys: Option<Envoys>,
}

/// The raiders that a power sends onto the road each time that it acts.
#[derive(Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Envoys {
    pub raider: Id<RaiderDef>,
    pub count: u32,
    /// Percent of their kind's health.
    pub health: i64,
}

#[derive(Clone, Copy, PartialEq, Deserialize, IntoStaticStr)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
#[strum(serialize_all = "snake_case")]
pub enum Form {
    /// Its envoys only crowd the road.
    Gang,
    /// Its envoy carries this percent of the host's coins until it is slain.
    Tithe { percent: i64 },
    /// Waves and the boss's deadline are this percent shorter.
    Curfew { percent: u32 },
    /// An envoy that lives so long drags the weakest guardian away.
    Hounds { ticks: u32 },
    /// An empty cell dazes the first stack to stand in it.
    Snares { daze: i32, most: usize },
    /// An empty cell closes, until a merge beside it.
    Brambles { most: usize },
    /// The best stack does nothing while the envoy lives.
    Hex,
    /// Each merge and each move costs coins.
    Toll { coins: i64 },
    /// While the envoy lives, the boss and those within `reach` of the envoy take this percent less.
    Bulwark { percent: i64, reach: i32 },
    /// Mist lies on a stretch of the shared straight.
    Mist { sight: i32, ticks: i32 },
    /// A slain raider rises once with this percent of its health, unless it was burning.
    Requiem { percent: i64 },
    /// Marks stacks, and dazes whoever stands there after the warning.
    Rockfall { cells: usize, daze: i32 },
    /// Blows so many stacks of the front row to the back row.
    Gale { stacks: usize },
    /// Fire spreads a cell each time, and burns for `ticks`. A stack in it attacks at `percent` of its speed.
    Embers { ticks: u32, percent: i32 },
    /// While the envoy lives, every raider grows by `percent` at each beat.
    Drums { percent: i64, beat: u32 },
}

impl Form {
    pub fn is_constant(self) -> bool {
        matches!(self, Form::Curfew { .. } | Form::Toll { .. } | Form::Requiem { .. })
    }

    pub fn has_envoys(self) -> bool {
        use Form::*;
        matches!(self, Gang | Tithe { .. } | Hounds { .. } | Hex | Bulwark { .. } | Drums { .. })
    }
}
