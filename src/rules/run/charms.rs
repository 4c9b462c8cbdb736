//! The charms that a Journey carries from battle to battle.

use super::{Run, Ware};
use crate::rules::battle::BattleResult;
use crate::rules::charm::{self, CharmId, Pouch};
use crate::rules::content::duel::Shelf;
use crate::rules::content::siege::CHARMS;
use crate::rules::content::walker::Deed;
use crate::rules::random::Rng;
use crate::rules::terms::{Mode, Outcome};

impl Run {
    pub fn pouch(&self) -> Pouch {
        Pouch::new(&self.charms, self.act, &self.modifiers())
    }

    /// The one that a new charm would push out.
    pub fn outgoing_charm(&self) -> Option<CharmId> {
        self.charms.first().copied().filter(|_| self.charms.len() >= CHARMS.slots)
    }

    pub(super) fn pocket(&mut self, charm: CharmId) {
        if self.outgoing_charm().is_some() {
            self.charms.remove(0);
        }
        self.charms.push(charm);
    }

    /// Takes away the charms that were cast. Returns the one that was won.
    pub(super) fn settle_charms(&mut self, result: &BattleResult) -> Option<CharmId> {
        let mut pouch = self.pouch();
        result.charms_cast.iter().for_each(|&charm| pouch.spend(charm));
        self.earnings.count(Deed::Charms, pouch.cast.len() as u32);
        self.charms = pouch.charms;
        let won = result.charm.filter(|_| result.outcome == Outcome::Won && self.setup.mode == Mode::Journey)?;
        self.pocket(won);
        Some(won)
    }

    /// What a Journey's loot has beside the tabled draws: a relic or a charm, and at times another dice ware.
    pub(super) fn crossing_loot(&self, rng: &mut Rng) -> Vec<Ware> {
        let [charm_percent, other_percent] = CHARMS.loot_percents;
        let charm = charm::draw(self.act, rng).filter(|_| rng.percent(charm_percent));
        let other = [Shelf::Levels, Shelf::Levels, Shelf::Consumables, Shelf::Dice][rng.below(4)];
        let shelves = [charm.is_none().then_some(Shelf::Relics), rng.percent(other_percent).then_some(other)];
        let for_kit = shelves.into_iter().flatten().flat_map(|shelf| self.kit.draw(shelf, 1, self.act, rng));
        charm.map(Ware::Charm).into_iter().chain(for_kit.map(Ware::Kit)).collect()
    }
}
