//! The chance of each ending, found by playing the fight with every possible fall of the dice.

use super::fight::{Fight, Swing};
use super::resolve::State;
use crate::rules::content::company::Chance;
use crate::rules::content::skirmish::SKIRMISH;
use std::collections::BTreeMap;

/// Certainty, in units small enough that rounding never shows.
const WHOLE: u64 = 1 << 48;

impl Fight {
    /// Each side's chance to die, out of `Chance::CERTAIN`. Only what is impossible is 0, and only what is sure is certain.
    pub fn death_chances(&self) -> [i32; 2] {
        let mut states = BTreeMap::from([(self.opening(), WHOLE)]);
        for &swing in &self.order {
            let mut next = BTreeMap::new();
            states.into_iter().for_each(|(state, weight)| self.branch(swing, state, weight, &mut next));
            states = next;
        }
        [0, 1].map(|side| {
            let deaths: Vec<u64> =
                states.iter().filter(|(state, _)| state.hp[side] == 0).map(|(_, &weight)| weight).collect();
            let rounded = ((deaths.iter().sum::<u64>() * Chance::CERTAIN as u64 + WHOLE / 2) / WHOLE) as i32;
            match deaths.len() {
                0 => 0,
                count if count == states.len() => Chance::CERTAIN,
                _ => rounded.clamp(1, Chance::CERTAIN - 1),
            }
        })
    }

    /// Replays one swing, counting through the answers to its uncertain rolls like an odometer.
    fn branch(&self, swing: Swing, start: State, weight: u64, endings: &mut BTreeMap<State, u64>) {
        let mut answers: Vec<bool> = Vec::new();
        loop {
            let (mut state, mut share, mut asked) = (start, weight, 0);
            let mut dice = |chance: i32| {
                if chance <= 0 || chance >= Chance::CERTAIN {
                    return chance > 0;
                }
                if asked == answers.len() {
                    answers.push(false);
                }
                let happens = answers[asked];
                asked += 1;
                share = share * if happens { chance } else { Chance::CERTAIN - chance } as u64 / Chance::CERTAIN as u64;
                happens
            };
            self.swing(swing, &mut state, &mut dice, &mut Vec::new());
            *endings.entry(state).or_insert(0) += share;
            while answers.pop_if(|happened| *happened).is_some() {}
            match answers.last_mut() {
                Some(last) => *last = true,
                None => return,
            }
        }
    }

    /// A quick estimate for those who plan, which counts only what is sure of a hit. For each side: the
    /// percent chance that it kills, and the damage that it can expect to deal, in hundredths.
    pub fn estimate(&self) -> [(i32, i32); 2] {
        let mut results = [(0, 0); 2];
        let mut chances_of_hits = [[100, 0, 0, 0, 0]; 2];
        for swing in &self.order {
            let (own, foe_hp) = (&self.sides[swing.side], self.sides[1 - swing.side].hp);
            let multiplier = if own.crit == 100 { SKIRMISH.crit_multiplier } else { 1 };
            let damage: i32 = own.blows.iter().map(|blow| (own.damage(blow) * multiplier).min(own.heaviest)).sum();
            let taken = |total: i32| if total > 0 && total >= foe_hp - own.finishes_at { foe_hp } else { total };
            let hit = own.hit * (100 - results[1 - swing.side].0) / 100;
            let hits = &mut chances_of_hits[swing.side];
            for count in (0..4).rev() {
                let landed = hits[count] * hit / 100;
                hits[count] -= landed;
                hits[count + 1] += landed;
            }
            let dealt = (0..).zip(*hits).map(|(count, chance)| (taken(count * damage), chance));
            results[swing.side] = dealt.fold((0, 0), |(kill, expected), (total, chance)| {
                (kill + if total == foe_hp { chance } else { 0 }, expected + total * chance)
            });
        }
        results
    }
}
