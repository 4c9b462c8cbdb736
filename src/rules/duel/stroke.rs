//! What the pencil can draw in a duel.

use crate::rules::content::duel::FACES;
use crate::rules::content::walker::Stance;
use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Stroke {
    pub figure: Figure,
    /// The dice that it touches, in the order drawn. A dodge touches foes.
    pub on: Vec<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Figure {
    /// The first die's face is copied onto the rest.
    Copy,
    Seal,
    Redraw,
    /// The dice show this face, for gold.
    Buy(u8),
    /// The dice are left on 1 for the turn, and their pips are paid for.
    Sell,
    Dodge,
}

impl Figure {
    pub fn of(stance: Stance) -> Vec<Figure> {
        match stance {
            Stance::Record => vec![Figure::Copy],
            Stance::Resist => vec![Figure::Seal],
            Stance::Accept => vec![Figure::Redraw],
            Stance::Price => FACES.map(Figure::Buy).chain([Figure::Sell]).collect(),
            Stance::Slip => vec![Figure::Dodge],
        }
    }

    pub fn stance(self) -> Stance {
        match self {
            Figure::Copy => Stance::Record,
            Figure::Seal => Stance::Resist,
            Figure::Redraw => Stance::Accept,
            Figure::Buy(_) | Figure::Sell => Stance::Price,
            Figure::Dodge => Stance::Slip,
        }
    }

    /// How many dice or foes it must touch.
    pub fn least(self) -> usize {
        if matches!(self, Figure::Copy | Figure::Redraw) { 2 } else { 1 }
    }
}

impl Stroke {
    /// The dice that it changes.
    pub fn changed(&self) -> &[usize] {
        match self.figure {
            Figure::Copy => &self.on[1..],
            Figure::Dodge => &[],
            Figure::Seal | Figure::Redraw | Figure::Buy(_) | Figure::Sell => &self.on,
        }
    }
}
