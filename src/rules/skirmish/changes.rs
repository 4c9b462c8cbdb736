//! The small changes that every action is made of.

use super::executor::Executor;
use super::{ConditionKind, Event, Fighter, FighterId, Overlay, Role, Team, Tile, TurnLeft};
use crate::rules::content::company::{Exploit, PassiveEffect, Status};
use crate::rules::terms::{Goal, Outcome};

/// Guards this near to a fight join in.
const ALARM_RANGE: i32 = 2;

pub fn place(exec: &mut Executor, unit: FighterId, to: Tile) {
    exec.emit(Event::Moved { unit, path: vec![exec.get(unit).at, to] });
}

pub fn heal(exec: &mut Executor, unit: FighterId, amount: i32) {
    let patient = &exec.get(unit).unit;
    let by = amount.min(patient.max_hp() - patient.hp);
    if by > 0 {
        exec.emit(Event::HpChanged { unit, by });
    }
}

/// Deals damage that cannot kill.
pub fn wound(exec: &mut Executor, unit: FighterId, amount: i32) {
    let lost = amount.min(exec.get(unit).unit.hp - 1);
    if lost > 0 {
        exec.emit(Event::HpChanged { unit, by: -lost });
    }
}

pub fn afflict(exec: &mut Executor, unit: FighterId, status: Status, phases: u8) {
    if exec.get(unit).is_warded() {
        return exec.emit(Event::Resisted(unit));
    }
    // The rest of the phase that it is in does not count.
    let own_phase = exec.get(unit).team == exec.phase();
    exec.emit(Event::Afflicted { unit, status, phases: phases + u8::from(own_phase) });
}

pub fn cure(exec: &mut Executor, unit: FighterId) {
    if !exec.get(unit).statuses.is_empty() {
        exec.emit(Event::Cured(unit));
    }
}

pub fn shed(exec: &mut Executor, unit: FighterId, condition: ConditionKind) {
    if exec.get(unit).is(condition) {
        exec.emit(Event::Shed { unit, condition });
    }
}

pub fn lay(exec: &mut Executor, overlays: &[Overlay]) {
    if !overlays.is_empty() {
        exec.emit(Event::Overlaid([&exec.board().overlays, overlays].concat()));
    }
}

pub fn remove_overlays(exec: &mut Executor, goes: &dyn Fn(&Overlay) -> bool) {
    let overlays = &exec.board().overlays;
    if overlays.iter().any(goes) {
        exec.emit(Event::Overlaid(overlays.iter().copied().filter(|overlay| !goes(overlay)).collect()));
    }
}

/// Only the company's people earn titles.
pub fn note(exec: &mut Executor, unit: FighterId, exploit: Exploit) {
    let fighter = exec.get(unit);
    if let (Team::Player, Some(person)) = (fighter.team, fighter.unit.person) {
        exec.emit(Event::Noted(person, exploit));
    }
}

pub fn refresh(exec: &mut Executor, unit: FighterId) {
    if exec.get(unit).can_be_refreshed() {
        exec.emit(Event::Refreshed(unit));
    }
}

/// Ends a fighter's action, if it is still standing.
pub fn end_action(exec: &mut Executor, unit: FighterId) {
    let board = exec.board();
    let Some(fighter) = board.fighter(unit) else { return };
    let movement = board.movement(fighter);
    let steps = if let TurnLeft::Moved(steps) = fighter.turn_left { steps.min(movement) } else { movement };
    let withdraws = steps > 0 && board.effects(fighter).any(|effect| matches!(effect, PassiveEffect::MoveAfterActing));
    let left = if withdraws { TurnLeft::Withdrawing(steps) } else { TurnLeft::Spent };
    exec.emit(Event::TurnLeftSet { unit, left });
}

pub fn raise_alarm(exec: &mut Executor, place: Tile) {
    for guard in exec.ids(|fighter| fighter.role == Role::Guard && fighter.at.distance(place) <= ALARM_RANGE) {
        exec.emit(Event::Alerted(guard));
    }
}

pub fn grant_xp(exec: &mut Executor, unit: FighterId, amount: i32) {
    if exec.get(unit).team != Team::Player || exec.get(unit).guardian.is_some() {
        return;
    }
    let xp = (amount * exec.board().xp_percent / 100).max(1);
    // The levels are rolled on a copy, because only their events may change the unit itself.
    let mut grown = exec.get(unit).unit.clone();
    exec.emit(Event::GainedXp { unit, xp });
    for _ in 0..grown.add_xp(xp) {
        let level_up = grown.level_up(exec.rng());
        exec.emit(Event::Leveled { unit, level_up });
    }
}

/// Ends the battle if that follows from a fighter's having left the field.
pub fn end_if_decided(exec: &mut Executor, gone: &Fighter) {
    let board = exec.board();
    let routed = board.team(Team::Enemy).next().is_none() && board.arrivals.is_empty();
    let slain = gone.boss.is_some() && board.goal == Goal::Slay;
    if gone.unit.is_leader() || board.team(Team::Player).next().is_none() {
        exec.emit(Event::Ended(if gone.unit.hp > 0 { Outcome::Won } else { Outcome::Lost }));
    } else if exec.goes_on() && (routed || slain) {
        exec.emit(Event::Ended(Outcome::Won));
    }
}
