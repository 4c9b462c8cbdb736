//! The acts of each mode, and the sites on their maps.

use super::Site;
use crate::rules::terms::{Act, BattleKind, Difficulty, Mode};
use serde::Deserialize;
use std::collections::BTreeMap;

/// The acts of each mode, in order.
#[derive(Deserialize)]
pub struct Roads(pub(in crate::rules::content) BTreeMap<Mode, Vec<ActLayout>>);

sheet!(ROADS: Roads = "run/roads.json");

impl Roads {
    pub fn of(&self, mode: Mode, difficulty: Difficulty) -> impl Iterator<Item = &ActLayout> {
        self.0[&mode].iter().filter(move |layout| layout.from <= difficulty)
    }

    /// An endless Short Road borrows the Journey's later acts.
    pub fn layout(&self, mode: Mode, act: Act) -> Option<&ActLayout> {
        let borrowed = if mode == Mode::ShortRoad { &self.0[&Mode::Journey][..] } else { &[] };
        self.0[&mode].iter().chain(borrowed).find(|layout| layout.act == act)
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ActLayout {
    pub act: Act,
    #[serde(default)]
    pub from: Difficulty,
    /// Each row takes so many of its sites, at random. A rewritten node becomes another of them.
    pub rows: Vec<(usize, Vec<Site>)>,
    /// The rows that also hold one of the boss's lieutenants, each with the kinds of battle that it may be.
    #[serde(default)]
    pub lieutenants: Vec<(usize, Vec<BattleKind>)>,
    /// The rows after which an event is met on the way, at no cost in steps.
    #[serde(default)]
    pub wayside: Vec<usize>,
    /// The chance of an affix in each plain battle.
    #[serde(default)]
    pub affix_percent: i32,
}

impl ActLayout {
    /// Every site that a map of it can have.
    pub fn sites(&self) -> impl Iterator<Item = Site> {
        let elites = self.lieutenants.iter().flat_map(|(_, kinds)| kinds).copied().map(Site::Elite);
        self.rows.iter().flat_map(|(_, sites)| sites).copied().chain(elites)
    }
}
