//! What a battle leaves in the company's memory.

use super::executor::Executor;
use super::people::PeopleChange;
use super::state::Change;
use crate::rules::battle::BattleResult;
use crate::rules::terms::BattleKind;

/// It comes before the fallen leave the company.
pub(super) fn remember(road: &mut Executor, _kind: BattleKind, result: &BattleResult) {
    for &pair in &result.together {
        if !road.people.bonds.contains(&pair) {
            road.change(Change::People(PeopleChange::Bonded(pair)));
        }
    }
}
