//! Randomness that can be saved: a seed and a counter make a fresh generator for each command.

use quad_rand::RandGenerator;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Stream {
    seed: u32,
    drawn: u32,
}

impl Stream {
    /// Streams of one seed with different names are independent.
    pub fn new(seed: u32, name: &str) -> Stream {
        let mixed = name.bytes().fold(u64::from(seed), |state, byte| mix(state ^ u64::from(byte) << 32));
        Stream { seed: mixed as u32, drawn: 0 }
    }

    /// A generator for one command's rolls.
    pub fn draw(&mut self) -> Rng {
        let generator = RandGenerator::new();
        generator.srand(mix(u64::from(self.seed) << 32 | u64::from(self.drawn)));
        self.drawn = self.drawn.wrapping_add(1);
        Rng(generator)
    }

    pub fn fork(&mut self, name: &str) -> Stream {
        Stream::new(self.draw().0.rand(), name)
    }
}

/// SplitMix64's finaliser: neighbouring inputs give unrelated outputs.
fn mix(state: u64) -> u64 {
    let state = state.wrapping_add(0x9e37_79b9_7f4a_7c15);
    let state = (state ^ state >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let state = (state ^ state >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    state ^ state >> 31
}

/// Built on quad-rand's raw bits alone, because its own ranges and shuffle are biased.
pub struct Rng(RandGenerator);

impl Rng {
    pub fn seeded(seed: u32) -> Rng {
        Stream::new(seed, "direct").draw()
    }

    /// From 0 up to, but not including, `count`.
    pub fn below(&mut self, count: usize) -> usize {
        ((u64::from(self.0.rand()) * count as u64) >> 32) as usize
    }

    /// From `low` to `high`, both included.
    pub fn between(&mut self, low: i32, high: i32) -> i32 {
        low + self.below((high - low + 1).max(1) as usize) as i32
    }

    /// True `times` times in `out_of`.
    pub fn chance(&mut self, times: i32, out_of: usize) -> bool {
        (self.below(out_of) as i32) < times
    }

    pub fn percent(&mut self, percent: i32) -> bool {
        self.chance(percent, 100)
    }

    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> Option<&'a T> {
        items.get(self.below(items.len()))
    }

    /// `None` if no item has any weight.
    pub fn weighted<'a, T>(&mut self, items: &'a [T], weight: impl Fn(&T) -> u32) -> Option<&'a T> {
        let mut roll = self.below(items.iter().map(|item| weight(item) as usize).sum()) as i64;
        items.iter().find(|item| {
            roll -= i64::from(weight(item));
            roll < 0
        })
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }

    /// Up to `count` different items, in random order.
    pub fn sample<T>(&mut self, items: impl IntoIterator<Item = T>, count: usize) -> Vec<T> {
        let mut items: Vec<T> = items.into_iter().collect();
        self.shuffle(&mut items);
        items.truncate(count);
        items
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::collections::BTreeMap;

    fn assert_even<T: Ord + std::fmt::Debug>(outcomes: usize, mut roll: impl FnMut(Rng) -> T) {
        let mut stream = Stream::new(1, "test");
        let mut counts = BTreeMap::new();
        for _ in 0..outcomes * 5000 {
            *counts.entry(roll(stream.draw())).or_insert(0) += 1;
        }
        assert_eq!(counts.len(), outcomes);
        assert!(counts.values().all(|count| (4700..5300).contains(count)), "{counts:?}");
    }

    #[test]
    fn a_shuffle_gives_every_order() {
        assert_even(6, |mut rng| rng.sample([1, 2, 3], 3));
    }

    #[test]
    fn a_range_across_zero_is_even() {
        assert_even(5, |mut rng| rng.between(-2, 2));
    }

    #[test]
    fn an_item_without_weight_is_never_drawn() {
        assert_even(2, |mut rng| rng.weighted(&[('a', 3), ('b', 0), ('c', 3)], |item| item.1).copied());
        assert_eq!(Rng::seeded(1).weighted(&[0], |&weight| weight), None);
    }
}
