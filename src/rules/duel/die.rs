//! A die on the table, and what the run has made of it.

use crate::rules::content::Id;
use crate::rules::content::duel::{ElementDef, FACES, Hex, MaterialDef};
use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;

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
}

impl Die {
    pub(super) fn plain(face: u8) -> Die {
        Die { face, placement: Placement::Free, element: None, locked: false, hex: None }
    }

    pub(super) fn element_or_by_face(self, by_face: bool) -> Option<Id<ElementDef>> {
        let of_face = || Id::<ElementDef>::all().find(|element| element.face == self.face);
        self.element.or_else(|| by_face.then(of_face)?)
    }

    pub fn is_hidden(self) -> bool {
        matches!(self.hex, Some(Hex::Blind))
    }

    pub fn is_in_hand(self) -> bool {
        self.placement != Placement::Guard && !self.is_hidden()
    }

    pub fn can_roll(self) -> bool {
        !self.locked && !self.is_hidden()
    }

    pub fn would_roll(self) -> bool {
        self.placement == Placement::Free && self.can_roll()
    }
}

/// A change to one die, for the rest of the run. It replaces an earlier one of its kind.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum DieChange {
    /// This face is carved over the two that are furthest from it.
    Face(u8),
    Element(Id<ElementDef>),
    Material(Id<MaterialDef>),
}

/// The changes that one die has had.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Make {
    pub carved: Option<u8>,
    pub element: Option<Id<ElementDef>>,
    pub material: Option<Id<MaterialDef>>,
}

impl Make {
    pub fn with(mut self, change: DieChange) -> Make {
        match change {
            DieChange::Face(face) => self.carved = Some(face),
            DieChange::Element(element) => self.element = Some(element),
            DieChange::Material(material) => self.material = Some(material),
        }
        self
    }

    pub fn changes(self) -> impl Iterator<Item = DieChange> {
        [self.carved.map(DieChange::Face), self.element.map(DieChange::Element), self.material.map(DieChange::Material)]
            .into_iter()
            .flatten()
    }

    /// The faces that are lost to a carving of `face`.
    pub fn carved_over(face: u8) -> [u8; 2] {
        if face > 3 { [1, 2] } else { [5, 6] }
    }

    /// What it shows where a plain die shows `side`.
    pub fn face(self, side: u8) -> u8 {
        self.carved.filter(|&face| Make::carved_over(face).contains(&side)).unwrap_or(side)
    }

    pub(super) fn is_sane(self) -> bool {
        self.carved.is_none_or(|face| FACES.contains(&face))
    }
}
