//! The rules that are in force this turn, and the gains and bends among them that always hold.

use super::View;
use crate::rules::content::Id;
use crate::rules::content::duel::{Bend, Gain, Law, Neighbour, RelicDef, Rule};
use crate::rules::content::run::RunEffect;
use crate::rules::modifier;

/// A relic on the shelf, and the relic whose work it does: itself, unless it copies another.
#[derive(Clone, Copy)]
pub(super) struct Acting {
    pub relic: Id<RelicDef>,
    pub like: Id<RelicDef>,
}

impl View {
    /// In the order that they fire.
    pub(super) fn working_relics(&self) -> impl Iterator<Item = Id<RelicDef>> {
        let idle = [self.erased(), self.seized()];
        let (count, is_backwards) = (self.kit.relics.len(), self.law() == Some(Law::Backwards));
        let in_order =
            (0..count).map(move |place| self.kit.relics[if is_backwards { count - 1 - place } else { place }]);
        in_order.filter(move |&relic| !idle.contains(&Some(relic)))
    }

    pub(super) fn acting_relics(&self) -> impl Iterator<Item = Acting> {
        self.working_relics().map(|relic| Acting { relic, like: self.copied_by(relic).unwrap_or(relic) })
    }

    /// A copy of a copy is a copy of its original. Two that copy one another do nothing.
    pub fn copied_by(&self, copier: Id<RelicDef>) -> Option<Id<RelicDef>> {
        let mut relic = copier;
        for _ in &self.kit.relics {
            relic = match relic.bend {
                Some(Bend::Copies(Neighbour::Next)) => self.kit.relic_after(relic)?,
                Some(Bend::Copies(Neighbour::First)) => self.kit.relics[0],
                _ if relic == copier || !self.working_relics().any(|other| other == relic) => return None,
                _ => return Some(relic),
            };
        }
        None
    }

    pub(super) fn walker_rules(&self) -> impl Iterator<Item = &'static Rule> {
        modifier::effects(&self.modifiers)
            .filter_map(|effect| if let RunEffect::Duel(rule) = effect { Some(rule) } else { None })
    }

    pub(super) fn walker_bends(&self) -> impl Iterator<Item = Bend> {
        modifier::effects(&self.modifiers)
            .filter_map(|effect| if let RunEffect::Bend(bend) = *effect { Some(bend) } else { None })
    }

    pub fn bends(&self) -> impl Iterator<Item = Bend> {
        self.working_relics().filter_map(|relic| relic.bend).chain(self.walker_bends())
    }

    pub fn has_bend(&self, bend: Bend) -> bool {
        // Few kits have it, and that is quicker to see than which relics work.
        let is_carried = self.kit.relics.iter().any(|relic| relic.bend == Some(bend));
        if is_carried { self.bends().any(|own| own == bend) } else { self.walker_bends().any(|own| own == bend) }
    }

    /// The sum of a gain that always holds.
    pub fn passive(&self, gain: Gain) -> i32 {
        let rules = self.working_relics().flat_map(|relic| &relic.def().rules).chain(self.walker_rules());
        rules.filter(|rule| rule.gain == gain).map(|rule| rule.amount).sum()
    }
}
