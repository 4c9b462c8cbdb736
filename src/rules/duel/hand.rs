//! Reads hands from faces.

use crate::rules::content::duel::{DUEL, FACES, Hand};
use strum::VariantArray;

/// How many dice show each face.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Faces {
    counts: [i32; 6],
    /// How many dice a straight may lack.
    leeway: i32,
    /// A run may go round from 6 to 1.
    wraps: bool,
    /// The hand that they are scored as.
    pub hand: Option<Hand>,
}

impl Faces {
    pub fn for_straights(leeway: i32, wraps: bool) -> Faces {
        Faces { leeway, wraps, ..Faces::default() }
    }

    pub fn alike(self) -> i32 {
        self.counts.into_iter().max().unwrap_or(0)
    }

    pub fn pips(self) -> i32 {
        self.counts.into_iter().zip(1..).map(|(count, face)| count * face).sum()
    }

    pub fn add(&mut self, face: u8, dice: i32) {
        self.counts[usize::from(face) - 1] += dice;
    }

    pub fn showing(self, face: u8) -> i32 {
        if FACES.contains(&face) { self.counts[usize::from(face) - 1] } else { 0 }
    }

    /// How many faces show on at least `dice` dice.
    pub fn groups(self, dice: i32) -> i32 {
        self.counts.iter().filter(|&&count| count >= dice).count() as i32
    }

    pub fn pairs(self) -> i32 {
        self.counts.iter().map(|count| count / 2).sum()
    }

    pub fn run(self) -> i32 {
        let step = |(longest, run): (i32, i32), &count: &i32| {
            if count > 0 { (longest.max(run + 1), run + 1) } else { (longest, 0) }
        };
        let once_round = self.counts.iter().fold((0, 0), step);
        if self.wraps { self.counts.iter().fold(once_round, step).0.min(6) } else { once_round.0 }
    }

    pub fn is_in_longest_run(self, face: u8) -> bool {
        self.run_through(face) == self.run()
    }

    fn run_through(self, face: u8) -> i32 {
        let shows = |face: &u8| self.showing(*face) > 0;
        let round = if self.wraps { 6 } else { 0 };
        let upward = (face..=6).chain(1..=round).take_while(shows).count();
        let downward = (1..face).rev().chain((1..=round).rev()).take_while(shows).count();
        if upward == 0 { 0 } else { (upward + downward).min(6) as i32 }
    }

    pub fn contains(self, hand: Hand) -> bool {
        match hand.shape() {
            Shape::Run(length) => self.run() + self.leeway >= length,
            Shape::Groups(sizes) => sizes.iter().zip(1..).all(|(&size, needed)| self.groups(size) >= needed),
        }
    }

    /// Every hand that they make, highest first. Straights are read from `runs`.
    pub fn hands(self, runs: Faces) -> impl Iterator<Item = Hand> {
        let (alike, run) = (self.alike(), runs.run() + self.leeway);
        Hand::VARIANTS.iter().copied().rev().filter(move |&hand| match hand.shape() {
            Shape::Run(length) => run >= length,
            Shape::Groups(sizes) => alike >= sizes[0] && self.contains(hand),
        })
    }

    pub fn scored_as(self, hand: Option<Hand>) -> Faces {
        Faces { hand, ..self }
    }

    /// The highest faces that make up `hand`.
    pub fn part(self, hand: Hand) -> Faces {
        let mut part = Faces::default();
        match hand.shape() {
            Shape::Run(length) => {
                let in_run = FACES.rev().filter(|&face| self.run_through(face) + self.leeway >= length);
                in_run.take(length as usize).for_each(|face| part.add(face, 1));
            }
            Shape::Groups(sizes) => {
                for &size in sizes {
                    let group = FACES.rev().find(|&face| part.showing(face) == 0 && self.showing(face) >= size);
                    group.into_iter().for_each(|face| part.add(face, size));
                }
            }
        }
        part
    }
}

enum Shape {
    Run(i32),
    /// Of different faces, largest first.
    Groups(&'static [i32]),
}

impl Hand {
    fn shape(self) -> Shape {
        match self {
            Hand::HighDie => Shape::Groups(&[1]),
            Hand::Pair => Shape::Groups(&[2]),
            Hand::TwoPair => Shape::Groups(&[2, 2]),
            Hand::ThreeAlike => Shape::Groups(&[3]),
            Hand::SmallStraight => Shape::Run(4),
            Hand::FullHouse => Shape::Groups(&[3, 2]),
            Hand::LargeStraight => Shape::Run(5),
            Hand::ThreePairs => Shape::Groups(&[2, 2, 2]),
            Hand::FourAlike => Shape::Groups(&[4]),
            Hand::TwoTriples => Shape::Groups(&[3, 3]),
            Hand::GrandStraight => Shape::Run(6),
            Hand::FiveAlike => Shape::Groups(&[5]),
            Hand::SixAlike => Shape::Groups(&[6]),
        }
    }

    pub(super) fn is_straight(self) -> bool {
        matches!(self.shape(), Shape::Run(_))
    }

    /// Its chips and mult.
    pub(super) fn value(self, level: i32) -> (i32, i32) {
        let (value, raised) = (&DUEL.hands[&self], level - 1);
        (value.chips + value.chips_per_level * raised, value.mult + raised / DUEL.levels_per_mult)
    }

    /// The fewest faces that make it.
    pub fn example(self) -> Vec<u8> {
        match self.shape() {
            Shape::Run(length) => (1..=length as u8).collect(),
            Shape::Groups(sizes) => {
                sizes.iter().zip([5, 2, 4]).flat_map(|(&size, face)| vec![face; size as usize]).collect()
            }
        }
    }
}
