//! The choices that a newcomer makes on the road, once they have seen what each affects.

use super::stop::NextStop;
use super::{Event, Run};
use crate::rules::content::Id;
use crate::rules::content::duel::ArchetypeDef;
use crate::rules::content::walker::WalkerClassId;
use crate::rules::duel::Kit;
use crate::rules::terms::BattleKind;
use crate::rules::walker::Walker;

/// By this step the map has been seen rewritten twice.
const CLASS_AT_STEP: usize = 3;

impl Run {
    pub(super) fn offer_class(&mut self) {
        if self.loadout.stance.is_none() && self.path.len() == CLASS_AT_STEP {
            self.next_stops.push(NextStop::Class);
        }
    }

    pub(super) fn offer_archetype(&mut self, won: BattleKind) {
        if won == BattleKind::Duel && std::mem::take(&mut self.loadout.picks_archetype_later) {
            self.next_stops.push(NextStop::Archetype);
        }
    }

    pub(super) fn take_class(&mut self, class: WalkerClassId) -> Event {
        let modifiers = Walker::standard(class, 0).modifiers();
        (self.setup.class, self.loadout.stance) = (class, Some(class.stance()));
        modifiers.iter().for_each(|&modifier| self.receive(modifier));
        self.loadout.modifiers.extend(modifiers);
        self.foretell();
        Event::Became(class)
    }

    /// The kit as it would be after taking this archetype.
    pub fn kit_as(&self, archetype: Id<ArchetypeDef>) -> Kit {
        let mut run = self.clone();
        run.take_archetype(archetype);
        run.kit
    }

    /// Wounds, and whatever the run has found, stay.
    pub(super) fn take_archetype(&mut self, archetype: Id<ArchetypeDef>) {
        let old = std::mem::replace(&mut self.kit, Kit::new(archetype));
        self.kit.toughen(old.max_hp - old.archetype.hp);
        self.mend_walker(old.hp - old.max_hp);
        for ware in old.spares() {
            if self.kit.check_take(ware).is_ok() {
                self.kit.take(ware);
            }
        }
        self.kit.dice.iter_mut().zip(&old.dice).for_each(|(new, old)| *new = *old);
        self.gold = (self.gold + self.kit.starting_gold(self.setup.mode) - old.starting_gold(self.setup.mode)).max(0);
        (self.kit.levels, self.kit.growth, self.setup.archetype) = (old.levels, old.growth, archetype);
    }
}
