//! Reads hands from faces.

use crate::rules::content::dice::{FACES, Hand};
use strum::VariantArray;

/// How many dice show each face.
#[derive(Clone, Copy, Default)]
pub struct Faces([i32; 6]);

impl Faces {
    pub fn add(&mut self, face: u8, dice: i32) {
        self.0[usize::from(face) - 1] += dice;
    }

    pub fn showing(self, face: u8) -> i32 {
        if FACES.contains(&face) { self.0[usize::from(face) - 1] } else { 0 }
    }

    /// How many faces show on at least `dice` dice.
    pub fn groups(self, dice: i32) -> i32 {
        self.0.iter().filter(|&&count| count >= dice).count() as i32
    }

    pub fn pairs(self) -> i32 {
        self.0.iter().map(|count| count / 2).sum()
    }

    pub fn run(self) -> i32 {
        FACES.map(|face| self.run_through(face)).max().unwrap_or(0)
    }

    fn run_through(self, face: u8) -> i32 {
        let shows = |face: &u8| self.showing(*face) > 0;
        let upward = (face..=6).take_while(shows).count();
        if upward == 0 { 0 } else { (upward + (1..face).rev().take_while(shows).count()) as i32 }
    }

    pub fn contains(self, hand: Hand) -> bool {
        match hand.shape() {
            Shape::Run(length) => self.run() >= length,
            Shape::Groups(sizes) => sizes.iter().zip(1..).all(|(&size, needed)| self.groups(size) >= needed),
        }
    }

    pub fn best(self) -> Option<Hand> {
        Hand::VARIANTS.iter().copied().rfind(|&hand| self.contains(hand))
    }

    /// How many dice of `face` make up `hand`, which must be the best one.
    pub fn used_by(self, hand: Hand, face: u8) -> i32 {
        match hand.shape() {
            Shape::Run(length) => i32::from(self.run_through(face) >= length),
            Shape::Groups([1]) => i32::from((face + 1..=6).all(|higher| self.showing(higher) == 0)),
            Shape::Groups(sizes) => sizes.iter().copied().find(|&size| self.showing(face) >= size).unwrap_or(0),
        }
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
