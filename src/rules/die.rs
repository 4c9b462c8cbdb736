//! What the run has made of a die, and who bears it.

use super::content::Id;
use super::content::company::PersonId;
use super::content::duel::{ElementDef, FACES, MarkId, MaterialDef};
use serde::{Deserialize, Serialize};

/// One of the archetype's dice. A die with no bearer is plain.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct BorneDie {
    pub bearer: Option<PersonId>,
    pub make: Make,
}

/// What a bearer puts on one face.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Mark {
    pub face: u8,
    pub id: MarkId,
    pub strength: i32,
}

impl Mark {
    /// Far above anything that play reaches, and far below where a score overflows.
    pub const STRONGEST: i32 = 9999;

    pub fn is_sane(self) -> bool {
        FACES.contains(&self.face) && (1..=Mark::STRONGEST).contains(&self.strength)
    }
}

/// The mark that a fallen bearer left on a die, for whoever bears it next.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Legacy {
    pub person: PersonId,
    pub mark: Mark,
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
    #[serde(default)]
    pub legacy: Option<Legacy>,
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

    pub fn is_sane(self) -> bool {
        self.carved.is_none_or(|face| FACES.contains(&face)) && self.legacy.is_none_or(|legacy| legacy.mark.is_sane())
    }
}
