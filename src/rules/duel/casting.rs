//! A charm in a duel. It is cast at the target, and costs no turn.

use super::executor::Executor;
use super::{Event, Update, blow};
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

pub(super) fn cast(duel: &mut Executor, charm: CharmId) {
    let spell = duel.pouch.spell(charm, BattleKind::Duel);
    duel.emit(Event::Cast(charm));
    let distances = duel.living().into_iter().map(|foe| (foe.abs_diff(duel.target) as i32, foe)).collect();
    for foe in spell.reached(distances) {
        reach(duel, foe, spell);
    }
    let mut pouch = duel.pouch.clone();
    pouch.spend(charm);
    duel.update(Update::Charms { carried: pouch.charms, cast: pouch.cast });
    if spell.gold != 0 {
        duel.update(Update::Gold(duel.gold + spell.gold));
    }
    blow::aim_at_the_living(duel);
}

fn reach(duel: &mut Executor, foe: usize, spell: Spell) {
    let victim = &duel.foes[foe];
    let harm = spell.harm(victim.law().is_some(), victim.hp + victim.shield, victim.max_hp());
    blow::hit(duel, foe, harm, None);
    if !duel.foes[foe].is_alive() {
        return;
    }
    if spell.stuns || duel.broke_phase_of(foe) {
        duel.update(Update::Stunned { foe, stunned: true });
    }
    for (element, amount) in statuses_of(spell) {
        blow::inflict(duel, foe, element, amount);
    }
}
