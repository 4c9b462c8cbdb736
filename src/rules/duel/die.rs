//! A die on the table.

use crate::rules::content::Id;
use crate::rules::content::duel::{ElementDef, Hex};
use crate::rules::die::Mark;
use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Placement {
    Free,
    Held,
    /// Out of the hand, and blocking by its pips.
    Guard,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Die {
    /// A blind die keeps last turn's here: its new face is not drawn until it is turned up.
    pub face: u8,
    #[serde(rename = "stance")]
    pub placement: Placement,
    pub element: Option<Id<ElementDef>>,
    /// Its face cannot change this turn.
    pub locked: bool,
    pub hex: Option<Hex>,
    #[serde(default)]
    pub traces: Traces,
}

/// What marks, the pencil and powers have left on a die.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Traces {
    /// The tap mark that was used this turn.
    pub tapped: Option<Mark>,
    /// For how many turns it has been sealed, counting this one.
    pub seal: i32,
    /// A lasting stroke holds it as it is into the next turn.
    pub kept: bool,
    /// The faces that the Eraser has rubbed out, a bit for each from 1 up.
    pub erased: u8,
    pub hazard: Option<Hazard>,
}

/// What a power has singled a die out for, this turn.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, IntoStaticStr, VariantArray)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Hazard {
    Hunted,
    Silenced,
    Rock,
    Tossed,
}

impl Die {
    pub(super) fn plain(face: u8) -> Die {
        Die { face, placement: Placement::Free, element: None, locked: false, hex: None, traces: Traces::default() }
    }

    pub(super) fn element_or_by_face(self, by_face: bool) -> Option<Id<ElementDef>> {
        let of_face = || Id::<ElementDef>::all().find(|element| element.face == self.face);
        self.element.or_else(|| by_face.then(of_face)?)
    }

    pub fn is_hidden(self) -> bool {
        matches!(self.hex, Some(Hex::Blind))
    }

    pub fn has_lost(self, face: u8) -> bool {
        self.traces.erased >> (face - 1) & 1 == 1
    }

    /// It shows a face that has been rubbed out.
    pub fn is_blank(self) -> bool {
        self.has_lost(self.face)
    }

    /// It can be part of a hand.
    pub fn counts(self) -> bool {
        !self.is_hidden() && !self.is_blank() && self.traces.hazard != Some(Hazard::Silenced)
    }

    /// It rolls with every reroll, wherever it lies.
    pub fn is_tossed(self) -> bool {
        self.traces.hazard == Some(Hazard::Tossed) && self.can_roll()
    }

    pub fn can_roll(self) -> bool {
        !self.locked && !self.is_hidden()
    }

    pub fn would_roll(self) -> bool {
        self.placement == Placement::Free && self.can_roll() || self.is_tossed()
    }
}
