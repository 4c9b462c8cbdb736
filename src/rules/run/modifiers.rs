//! The modifiers that a run holds, and what each gives as it is gained.

use super::Run;
use super::stop::NextStop;
use crate::rules::company::Item;
use crate::rules::content::run::{BlessingId, RunEffect, RunStat};
use crate::rules::modifier::{self, Modifier};
use crate::rules::terms::Mode;

impl Run {
    /// From home, from blessings, and in a Journey from relics.
    pub fn modifiers(&self) -> Vec<Modifier> {
        let relics =
            self.kit.relics.iter().filter(|relic| self.setup.mode == Mode::Journey && !relic.crossover.is_empty());
        let gained = self.blessings.iter().copied().map(Modifier::Blessing).chain(relics.copied().map(Modifier::Relic));
        self.loadout.modifiers.iter().copied().chain(gained).collect()
    }

    pub fn adjustment(&self, run_stat: RunStat) -> i32 {
        modifier::adjustment(&self.modifiers(), run_stat)
    }

    pub(super) fn bless(&mut self, blessing: BlessingId) {
        self.blessings.push(blessing);
        self.receive(Modifier::Blessing(blessing));
    }

    pub(super) fn receive(&mut self, modifier: Modifier) {
        for effect in modifier.effects() {
            let lords = self.company.iter_mut().filter(|unit| unit.is_lord());
            match *effect {
                RunEffect::Gold(amount) => self.gold = (self.gold + self.in_own_coin(amount)).max(0),
                RunEffect::Item(item) => self.convoy.extend(self.has_company().then(|| Item::new(item))),
                RunEffect::LordItem(item) => lords.for_each(|lord| lord.hand(Item::new(item), &mut self.convoy)),
                RunEffect::ItemFor(person, item) => {
                    lords
                        .filter(|lord| lord.person == Some(person))
                        .for_each(|lord| lord.hand(Item::new(item), &mut self.convoy));
                }
                RunEffect::Rewinds(more) => self.rewinds = (self.rewinds + more).max(0),
                RunEffect::LordStats(gains) => lords.for_each(|lord| lord.improve(gains)),
                RunEffect::LordGrowth(points) => lords.for_each(|lord| lord.training += points),
                RunEffect::Recruit => self.next_stops.push(NextStop::Recruit),
                RunEffect::MaxHp(change) => self.kit.toughen(change),
                RunEffect::HandLevel(hand) => self.kit.raise(hand, 1),
                RunEffect::Passive(_) | RunEffect::Duel(_) | RunEffect::Siege(_) | RunEffect::Adjust(..) => {}
            }
        }
    }
}
