//! From the end of the player's phase, through the enemy's, to the start of the next.

use super::changes::{heal, wound};
use super::executor::Executor;
use super::{
    Board, ConditionKind, Event, Fighter, Intent, Role, Team, clock, enemy, features, hauling, hazards, powers, tricks,
    upshots,
};
use crate::rules::content::company::{MoveType, PassiveEffect, Status};
use crate::rules::content::skirmish::{SKIRMISH, STROKES};
use crate::rules::terms::Outcome;

/// Ends the player's phase, and lets every foe take its turn. Returns what each did.
pub fn let_foes_act(exec: &mut Executor) -> Vec<Intent> {
    end_phase(exec);
    begin_phase(exec, Team::Enemy, exec.board().turn);
    tricks::land_barrage(exec);
    hazards::land_rocks(exec);
    enemy::play_phase(exec)
}

pub fn pass_round(exec: &mut Executor) {
    let_foes_act(exec);
    if exec.goes_on() {
        tricks::play_tricks(exec);
        end_phase(exec);
        hazards::spread_fire(exec);
        features::spread_flames(exec);
        powers::play_powers(exec);
        clock::tick(exec);
        hauling::roll(exec);
    }
    if exec.goes_on() {
        begin_round(exec);
    }
}

pub fn begin_round(exec: &mut Executor) {
    let board = exec.board();
    if board.goal.is_held_out() && board.turn >= SKIRMISH.survive_turns {
        exec.emit(Event::Ended(Outcome::Won));
        return;
    }
    let turn = board.turn + 1;
    hazards::expire(exec, turn);
    bring_arrivals(exec, turn);
    features::empty_burrows(exec, turn);
    if turn >= SKIRMISH.impatience_turn {
        for guard in exec.ids(|fighter| fighter.role == Role::Guard) {
            exec.emit(Event::Alerted(guard));
        }
    }
    begin_phase(exec, Team::Player, turn);
}

fn bring_arrivals(exec: &mut Executor, turn: i32) {
    let due = exec.board().arrivals.iter().filter(|arrival| arrival.turn <= turn);
    let due: Vec<Fighter> = due.map(|arrival| arrival.fighter.clone()).collect();
    for fighter in due {
        exec.emit(Event::ArrivalRemoved(fighter.id));
        let is_stood_on = exec.board().at(fighter.at).is_some_and(|other| other.team == Team::Player);
        if fighter.is(ConditionKind::Risen) && is_stood_on {
            continue;
        }
        if let Some(at) = exec.board().nearest_room(&fighter, fighter.at) {
            exec.emit(Event::Appeared(Box::new(Fighter { at, ..fighter })));
        }
    }
}

fn begin_phase(exec: &mut Executor, team: Team, turn: i32) {
    exec.emit(Event::Phase { team, turn });
    for id in exec.ids(|fighter| fighter.team == team) {
        heal(exec, id, recovery(exec.board(), exec.get(id)));
        if team == Team::Player {
            hazards::tend(exec, id);
        }
        upshots::begin_turn(exec, id);
    }
    for id in exec.ids(|fighter| fighter.team == team && fighter.has(Status::Berserk) && fighter.can_act()) {
        enemy::rampage(exec, id);
    }
}

/// The HP that its tile, its own skills and its best neighbour give a fighter as its phase begins.
/// The Eraser also feeds on its blanks.
fn recovery(board: &Board, fighter: &Fighter) -> i32 {
    let own =
        board.effects(fighter).map(|effect| if let PassiveEffect::Regenerate(percent) = effect { *percent } else { 0 });
    let percent = board.map[fighter.at].heal + fighter.regrowth() + own.sum::<i32>();
    let neighbours = board.allies_of(fighter).filter(|ally| ally.at.distance(fighter.at) == 1);
    let tended = neighbours.flat_map(|ally| board.effects(ally)).filter_map(|effect| match effect {
        PassiveEffect::HealAdjacent(hp) => Some(*hp),
        _ => None,
    });
    let is_eraser = fighter.boss.is_some_and(|boss| boss.last);
    let of_blanks = if is_eraser { board.blanks().count() as i32 * STROKES.blank_heal } else { 0 };
    fighter.share_of_hp(percent) + tended.max().unwrap_or(0) + of_blanks
}

fn end_phase(exec: &mut Executor) {
    for id in exec.ids(|fighter| fighter.team == exec.phase()) {
        let fighter = exec.get(id);
        if fighter.unit.class.move_type != MoveType::Flying {
            wound(exec, id, exec.board().map[fighter.at].burn);
        }
        hazards::scorch(exec, id);
        features::end_phase_on(exec, id);
        if !exec.get(id).statuses.is_empty() {
            exec.emit(Event::StatusesWaned(id));
        }
    }
}
