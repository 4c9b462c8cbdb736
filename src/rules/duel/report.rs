//! What a finished duel tells the run.

use super::{Bearer, View};
use crate::rules::battle::BattleResult;
use crate::rules::company::Unit;
use crate::rules::content::company::{Exploit, PersonId};
use std::iter::repeat_n;

pub(super) fn of(view: &View, units: &[Unit]) -> Option<BattleResult> {
    let bearers = || view.bearers.iter().flatten();
    let as_left = |unit: &Unit| {
        let bearer = bearers().find(|bearer| Some(bearer.person) == unit.person)?;
        Some(Unit { hp: bearer.hp.min(unit.max_hp()), ..unit.clone() })
    };
    let side_by_side = |(die, bearer): (usize, &Bearer)| Some([bearer.person, view.bearer(die + 1)?.person]);
    let plain = BattleResult::new(view.outcome?, view.gold);
    Some(BattleResult {
        clean: view.hp_lost == 0 && bearers().all(|bearer| bearer.hp > 0),
        charms_cast: view.pouch.cast.clone(),
        gold_spent: view.gold_spent,
        erased: view.blanks(),
        together: view.living_bearers().filter_map(side_by_side).collect(),
        exploits: bearers().flat_map(exploits).collect(),
        units: units.iter().filter_map(as_left).collect(),
        ..plain
    })
}

fn exploits(bearer: &Bearer) -> impl Iterator<Item = (PersonId, Exploit)> {
    let done = bearer.exploits;
    let stands_survived = done.last_stands.saturating_sub(u8::from(bearer.hp == 0));
    let counts = [
        (Exploit::Mark, done.marks),
        (Exploit::Mend, done.mends),
        (Exploit::Guard, done.guards),
        (Exploit::LastStand, stands_survived),
    ];
    counts.into_iter().flat_map(|(exploit, times)| repeat_n((bearer.person, exploit), times.into()))
}
