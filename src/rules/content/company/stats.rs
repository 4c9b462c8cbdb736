use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::ops::{Add, AddAssign, Index, IndexMut};
use strum::{IntoStaticStr, VariantArray};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, IntoStaticStr, VariantArray)]
#[serde(rename_all = "UPPERCASE")]
#[strum(serialize_all = "snake_case")]
pub enum Stat {
    Hp,
    Str,
    Mag,
    Skl,
    Spd,
    Def,
    Res,
    Lck,
    Mov,
}

impl Stat {
    /// All but MOV.
    pub const GROWING: &[Stat] = Stat::VARIANTS.split_at(8).0;
}

/// A number for each stat. In JSON it is an object, in which a missing stat is 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(from = "BTreeMap<Stat, i32>", into = "BTreeMap<Stat, i32>")]
pub struct Stats([i32; 9]);

impl Stats {
    pub fn from_fn(value: impl FnMut(Stat) -> i32) -> Stats {
        Stats(std::array::from_fn(|index| Stat::VARIANTS[index]).map(value))
    }

    pub fn nonzero(self) -> impl Iterator<Item = (Stat, i32)> {
        Stat::VARIANTS.iter().map(move |&stat| (stat, self[stat])).filter(|&(_, value)| value != 0)
    }
}

impl From<BTreeMap<Stat, i32>> for Stats {
    fn from(map: BTreeMap<Stat, i32>) -> Stats {
        Stats::from_fn(|stat| map.get(&stat).copied().unwrap_or(0))
    }
}

impl From<Stats> for BTreeMap<Stat, i32> {
    fn from(stats: Stats) -> Self {
        let mut map = BTreeMap::new();
        map.extend(Stat::VARIANTS.iter().map(|&stat| (stat, stats[stat])));
        map
    }
}

impl Index<Stat> for Stats {
    type Output = i32;

    fn index(&self, stat: Stat) -> &i32 {
        &self.0[stat as usize]
    }
}

impl IndexMut<Stat> for Stats {
    fn index_mut(&mut self, stat: Stat) -> &mut i32 {
        &mut self.0[stat as usize]
    }
}

impl Add for Stats {
    type Output = Stats;

    fn add(self, other: Stats) -> Stats {
        Stats::from_fn(|stat| self[stat] + other[stat])
    }
}

impl AddAssign for Stats {
    fn add_assign(&mut self, other: Stats) {
        *self = *self + other;
    }
}
