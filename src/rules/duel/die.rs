//! A die on the table.

use crate::rules::content::Id;
use crate::rules::content::duel::{ElementDef, Hex};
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
