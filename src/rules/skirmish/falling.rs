//! A fighter falls, and what follows from that.

use super::changes::end_if_decided;
use super::executor::Executor;
use super::{ConditionKind, Event, FighterId, Team, affixes, clock, powers};
use crate::rules::content::skirmish::SKIRMISH;

pub fn fell(exec: &mut Executor, unit: FighterId) {
    let fallen = exec.get(unit).clone();
    let [base, per_level] = SKIRMISH.kill_gold;
    let pays = fallen.team == Team::Enemy && !fallen.is(ConditionKind::Risen);
    let gold = if pays { base + per_level * fallen.unit.total_level() } else { 0 };
    exec.emit(Event::Fell { unit, gold });
    if fallen.team == Team::Enemy {
        powers::after_fall(exec, &fallen);
        affixes::after_fall(exec, &fallen);
        clock::after_fall(exec, &fallen);
    }
    end_if_decided(exec, &fallen);
}
