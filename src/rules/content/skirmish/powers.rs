//! What each of the bosses' powers does in a skirmish.

use crate::rules::content::company::{ClassId, Stats};
use crate::rules::content::power::PowerId;
use crate::rules::content::terrain::TerrainId;
use serde::Deserialize;
use std::collections::BTreeMap;
use strum::IntoStaticStr;

#[derive(Deserialize)]
pub struct PowerForms(pub(in crate::rules::content) BTreeMap<PowerId, PowerForm>);

sheet!(POWER_FORMS: PowerForms = "skirmish/powers.json");

impl PowerForms {
    pub fn of(&self, power: PowerId) -> &PowerForm {
        &self.0[&power]
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PowerForm {
    /// It acts as the enemy's phase ends in each of these turns. A power that always holds has none.
    #[serde(default)]
    pub turns: Vec<i32>,
    pub does: PowerEffect,
}

#[derive(Clone, Copy, Deserialize, IntoStaticStr)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
#[strum(serialize_all = "snake_case")]
pub enum PowerEffect {
    /// Calls a reinforcement.
    PressGang(ClassId),
    /// Takes this much attack from one more of the company, until the holder is hit.
    Tithe(i32),
    /// Every guard leaves its post, and every foe moves this much further from then on.
    Curfew(i32),
    /// Marks whoever has least HP for a turn. Foes make for them, and deal this much more.
    Hounds(i32),
    /// Lays snares beside the foremost foes. One hurts and roots whoever of the company stops on it.
    Snares { count: usize, damage: i32 },
    /// Grows this terrain on open ground behind the company.
    Brambles { count: usize, terrain: TerrainId },
    /// Silences the most seasoned of the company who has no friend beside them, for this many turns.
    Hex(u8),
    /// An attack after a move costs this many HP.
    Toll(i32),
    /// The holder blocks `guard` of each hit while any of its shield-bearers stands.
    Bulwark { bearers: usize, guard: i32 },
    /// Fog lies on the field.
    Mist,
    /// A foe that falls by `until_turn` rises once, unless one of the company stands on its grave.
    Requiem { hp_percent: i32, until_turn: i32 },
    /// Marks a cross where the company is thickest, and takes this many HP from whoever is there a turn later.
    Rockfall(i32),
    /// Blows the company this many tiles sideways, but for those in cover.
    Gale(i32),
    /// Lights a fire that spreads, and takes this many HP from whoever ends a phase in it.
    Embers(i32),
    /// Every foe gains these stats, unless the holder was hit in that turn.
    WarDrums(Stats),
}
