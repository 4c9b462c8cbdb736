//! The favours that a run holds, and what each gives as it is gained.

use super::Run;
use super::stop::Errand;
use crate::rules::company::Item;
use crate::rules::content::run::{BlessingId, Boon, Dial};
use crate::rules::favour::{self, Favour};
use crate::rules::setup::Mode;

impl Run {
    /// From home, from blessings, and in a Journey from relics.
    pub fn favours(&self) -> Vec<Favour> {
        let relics =
            self.kit.relics.iter().filter(|relic| self.setup.mode == Mode::Journey && !relic.crossover.is_empty());
        let gained = self.blessings.iter().copied().map(Favour::Blessing).chain(relics.copied().map(Favour::Relic));
        self.loadout.favours.iter().copied().chain(gained).collect()
    }

    pub fn tweak(&self, dial: Dial) -> i32 {
        favour::tweak(&self.favours(), dial)
    }

    pub(super) fn bless(&mut self, blessing: BlessingId) {
        self.blessings.push(blessing);
        self.receive(Favour::Blessing(blessing));
    }

    pub(super) fn receive(&mut self, favour: Favour) {
        for boon in favour.boons() {
            let lords = self.company.iter_mut().filter(|unit| unit.is_lord());
            match *boon {
                Boon::Gold(amount) => self.gold = (self.gold + self.in_own_coin(amount)).max(0),
                Boon::Item(item) => self.convoy.extend(self.has_company().then(|| Item::new(item))),
                Boon::LordItem(item) => lords.for_each(|lord| lord.hand(Item::new(item), &mut self.convoy)),
                Boon::ItemFor(person, item) => {
                    lords
                        .filter(|lord| lord.person == Some(person))
                        .for_each(|lord| lord.hand(Item::new(item), &mut self.convoy));
                }
                Boon::Rewinds(more) => self.rewinds = (self.rewinds + more).max(0),
                Boon::LordStats(gains) => lords.for_each(|lord| lord.improve(gains)),
                Boon::LordGrowth(points) => lords.for_each(|lord| lord.training += points),
                Boon::Recruit => self.errands.push(Errand::Recruit),
                Boon::MaxHp(change) => self.kit.toughen(change),
                Boon::HandLevel(hand) => self.kit.raise(hand, 1),
                Boon::Passive(_) | Boon::Duel(_) | Boon::Siege(_) | Boon::Tweak(..) => {}
            }
        }
    }
}
