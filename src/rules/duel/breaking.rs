//! Relics that are destroyed: in the place of a life, or by another relic.

use super::executor::Executor;
use super::kit::MOST_GAINED;
use super::{Event, Update, View};
use crate::rules::content::Id;
use crate::rules::content::duel::{Bend, RelicDef};

impl View {
    /// The relic that would break in place of a bearer.
    pub fn ransom(&self) -> Option<Id<RelicDef>> {
        self.working_relics().find(|relic| relic.bend == Some(Bend::SavesBearer))
    }
}

pub(super) fn destroy(duel: &mut Executor, relic: Id<RelicDef>) {
    duel.emit(Event::Broke(relic));
    duel.update(Update::Growth { relic, amount: None });
    duel.update(Update::Relics(duel.kit.relics.iter().copied().filter(|&other| other != relic).collect()));
}

/// Call it once the Walker has no HP left.
pub(super) fn save_the_walker(duel: &mut Executor) {
    let saviour = duel.working_relics().find_map(|relic| match relic.bend {
        Some(Bend::SavesWalker(percent)) => Some((relic, percent)),
        _ => None,
    });
    if let Some((relic, percent)) = saviour {
        destroy(duel, relic);
        duel.emit(Event::Mended { die: None, hp: (duel.kit.max_hp * percent / 100).max(1) });
    }
}

/// An archetype's own relic is never eaten, nor one that has changed the number of dice.
pub(super) fn devour(duel: &mut Executor) {
    for eater in duel.kit.relics.clone() {
        if let Some(Bend::Devours(more)) = eater.bend
            && let Some(meal) = duel.kit.relic_after(eater)
            && meal.rarity.is_some()
            && meal.dice == 0
        {
            destroy(duel, meal);
            let growth = MOST_GAINED.min(duel.kit.growth_of(eater) + more);
            duel.update(Update::Growth { relic: eater, amount: Some(growth) });
        }
    }
}
