//! A charm in a duel. It is cast at the target, and costs no turn.

use super::{Event, View};
use crate::rules::charm::{CharmId, Spell};
use crate::rules::content::Id;
use crate::rules::content::duel::{Ailment, ElementDef};
use crate::rules::terms::BattleKind;

/// The statuses that a spell leaves, with their amounts.
pub fn statuses_of(spell: Spell) -> impl Iterator<Item = (Id<ElementDef>, i32)> {
    let ailments = [(Ailment::Hurts, spell.burn), (Ailment::Weakens, spell.slow), (Ailment::Exposes, spell.sunder)];
    ailments.into_iter().filter(|&(_, amount)| amount > 0).filter_map(|(ailment, amount)| {
        Some((Id::<ElementDef>::all().find(|element| element.ailment == ailment)?, amount))
    })
}

impl View {
    pub(super) fn cast(&mut self, charm: CharmId) -> Vec<Event> {
        let (spell, mut events) = (self.pouch.spell(charm, BattleKind::Duel), vec![Event::Cast(charm)]);
        self.pouch.spend(charm);
        self.gold += spell.gold;
        let living = (0..self.foes.len()).filter(|&index| self.foes[index].is_alive());
        for index in spell.reached(living.map(|index| (index.abs_diff(self.target) as i32, index)).collect()) {
            let foe = &self.foes[index];
            let harm = spell.harm(foe.law().is_some(), foe.hp + foe.shield, foe.max_hp());
            self.hit(index, harm, None, &mut events);
            let foe = &mut self.foes[index];
            if foe.is_alive() {
                foe.stunned |= spell.stuns || events.contains(&Event::PhaseBroken { foe: index });
                statuses_of(spell).for_each(|(element, amount)| foe.suffer(element, amount));
            }
        }
        match self.next_target() {
            Some(target) => self.target = target,
            None => self.win(&mut events),
        }
        events
    }
}
