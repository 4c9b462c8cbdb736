//! The blows that foes aim at bearers: who is chosen as a turn begins, and what comes of it.

use super::executor::Executor;
use super::foe::{Aim, MOST_COUNTED};
use super::{Event, Update, View, breaking};
use crate::rules::content::duel::DUEL;

pub(super) fn take_aim(duel: &mut Executor) {
    for foe in 0..duel.foes.len() {
        if duel.foes[foe].aim.is_some() {
            duel.update(Update::Aim { foe, aim: None });
        }
    }
    // The chief chooses first, so that a deadly blow always finds the weakest.
    let chief = duel.chief;
    for foe in [chief].into_iter().chain((0..duel.foes.len()).filter(|&foe| foe != chief)) {
        if let Some(aim) = aim_of(duel, foe) {
            duel.update(Update::Aim { foe, aim: Some(aim) });
        }
    }
}

fn aim_of(view: &View, foe: usize) -> Option<Aim> {
    if !view.foes[foe].is_alive() {
        return None;
    }
    let attack = view.foes[foe].listed(0);
    let damage =
        (i64::from(attack.damage) * i64::from(attack.hits * DUEL.aimed.percent) / 100).min(MOST_COUNTED.into()) as i32;
    let open: Vec<_> = view.living_bearers().filter(|&(die, _)| view.attacker_of(die).is_none()).collect();
    if view.deadly && foe == view.chief {
        let &(die, weakest) = open.iter().min_by_key(|(_, bearer)| bearer.hp)?;
        return DUEL.aimed.deadly.has(view.turn).then_some(Aim { die, damage: damage.max(weakest.hp) });
    }
    if damage == 0 || open.is_empty() || !DUEL.aimed.small.has(view.turn + foe as i32) {
        return None;
    }
    // The first die would always be chosen if the foe's own HP did not stir the choice.
    let (die, _) = open[(view.turn + view.foes[foe].hp) as usize % open.len()];
    Some(Aim { die, damage })
}

/// Returns whether the blow went to a bearer. If not, it is the Walker's to take.
pub(super) fn land_on_bearer(duel: &mut Executor, foe: usize, damage: i32) -> bool {
    let Some(die) = duel.foes[foe].aimed_at() else { return false };
    if let Some(by) = duel.protector(die) {
        duel.emit(Event::Guarded { die, by });
        return false;
    }
    let Some(&bearer) = duel.bearer(die) else { return false };
    if let Some(relic) = duel.ransom()
        && damage >= bearer.hp
    {
        duel.emit(Event::Wounded { foe, die, damage: bearer.hp - 1 });
        breaking::destroy(duel, relic);
        return true;
    }
    duel.emit(Event::Wounded { foe, die, damage: damage.min(bearer.hp) });
    if damage >= bearer.hp {
        duel.emit(Event::Fell { foe, die });
        if let Some(legacy) = bearer.legacy() {
            duel.update(Update::Legacy { die, legacy: Some(legacy) });
        }
    }
    true
}
