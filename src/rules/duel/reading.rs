//! What the dice count as: their faces and their elements.

use super::hand::Faces;
use super::{Die, View};
use crate::rules::content::Id;
use crate::rules::content::duel::{ConsumableDef, ConsumableEffect, ElementDef, Gain};

impl View {
    pub fn element_of(&self, die: Die) -> Option<Id<ElementDef>> {
        let by_face = self.rolled && !die.is_hidden() && self.passive(Gain::FaceElements) > 0;
        die.element_or_by_face(by_face)
    }

    pub(super) fn hand_elements(&self) -> Vec<Id<ElementDef>> {
        let by_face = self.passive(Gain::FaceElements) > 0;
        self.hand_dice().filter_map(|die| die.element_or_by_face(by_face)).collect()
    }

    /// How many dice one of this face counts as.
    pub(super) fn weight(&self, face: u8) -> i32 {
        let doubles =
            |item: &Id<ConsumableDef>| matches!(item.effect, ConsumableEffect::CountTwice(twice) if twice == face);
        1 + i32::from(self.readied.iter().any(doubles))
    }

    pub(super) fn faces(&self) -> Faces {
        let mut faces = Faces::with_leeway(self.passive(Gain::ShortRuns));
        self.hand_dice().for_each(|die| faces.add(die.face, self.weight(die.face)));
        faces
    }
}
