//! The rules that are in force this turn, and the gains among them that always hold.

use super::View;
use crate::rules::content::Id;
use crate::rules::content::duel::{Gain, RelicDef, Rule};
use crate::rules::content::run::RunEffect;
use crate::rules::modifier;

impl View {
    pub(super) fn working_relics(&self) -> impl Iterator<Item = Id<RelicDef>> {
        let idle = [self.erased(), self.seized()];
        self.kit.relics.iter().copied().filter(move |&relic| !idle.contains(&Some(relic)))
    }

    pub(super) fn walker_rules(&self) -> impl Iterator<Item = &'static Rule> {
        modifier::effects(&self.modifiers)
            .filter_map(|effect| if let RunEffect::Duel(rule) = effect { Some(rule) } else { None })
    }

    /// The sum of a gain that always holds.
    pub fn passive(&self, gain: Gain) -> i32 {
        let rules = self.working_relics().flat_map(|relic| &relic.def().rules).chain(self.walker_rules());
        rules.filter(|rule| rule.gain == gain).map(|rule| rule.amount).sum()
    }
}
