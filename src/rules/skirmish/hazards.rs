//! What the overlays on the ground do, and when they and the fighters' conditions end.

use super::changes::{afflict, heal, lay, remove_overlays, shed, wound};
use super::executor::Executor;
use super::{ConditionKind, Event, FighterId, Overlay, OverlayKind, Team, Tile};
use crate::rules::content::company::Status;
use crate::rules::content::skirmish::{FELLOWSHIP, STROKES};

/// For a fighter that has just walked.
pub fn spring_snare(exec: &mut Executor, unit: FighterId) {
    let fighter = exec.get(unit);
    let snare = exec.board().overlays_at(fighter.at).find(|overlay| matches!(overlay.kind, OverlayKind::Snare(_)));
    if let Some(&snare) = snare
        && fighter.team == Team::Player
    {
        remove_overlays(exec, &|overlay| *overlay == snare);
        wound(exec, unit, snare.harm());
        afflict(exec, unit, Status::Root, 1);
    }
}

/// For a fighter whose phase is ending.
pub fn scorch(exec: &mut Executor, unit: FighterId) {
    let fighter = exec.get(unit);
    let fire = exec.board().overlays_at(fighter.at).find(|overlay| matches!(overlay.kind, OverlayKind::Fire(_)));
    wound(exec, unit, fire.map_or(0, Overlay::harm) + fighter.amount(ConditionKind::Burning));
}

/// Lays a blast on those of `tiles` that someone could stand on, and that have none yet.
pub fn lay_blast(exec: &mut Executor, tiles: impl IntoIterator<Item = Tile>, hp: i32) {
    let board = exec.board();
    let has_blast = |tile| board.overlays_at(tile).any(|overlay| matches!(overlay.kind, OverlayKind::Blast(_)));
    let has_footing = |tile| board.map.get(tile).is_some_and(|terrain| terrain.costs.iter().any(Option::is_some));
    let fresh = tiles.into_iter().filter(|&tile| has_footing(tile) && !has_blast(tile));
    let blasts: Vec<Overlay> = fresh.map(|at| Overlay::lasting(at, OverlayKind::Blast(hp))).collect();
    lay(exec, &blasts);
}

/// Blasts go off with them.
pub fn land_rocks(exec: &mut Executor) {
    let is_rock = |overlay: &Overlay| matches!(overlay.kind, OverlayKind::Rock(_) | OverlayKind::Blast(_));
    let rocks: Vec<Overlay> = exec.board().overlays.iter().copied().filter(is_rock).collect();
    if rocks.is_empty() {
        return;
    }
    exec.emit(Event::RocksFell(rocks.iter().map(|rock| rock.at).collect()));
    remove_overlays(exec, &is_rock);
    for rock in rocks {
        if let Some(victim) = exec.board().at(rock.at) {
            wound(exec, victim.id, rock.harm());
        }
    }
}

/// A fire spreads to the soft ground beside it, and the new flames go out when it does.
pub fn spread_fire(exec: &mut Executor) {
    let board = exec.board();
    let mut flames: Vec<Overlay> = Vec::new();
    for fire in board.overlays.iter().filter(|overlay| matches!(overlay.kind, OverlayKind::Fire(_))) {
        for at in fire.at.neighbours() {
            let can_catch = board.map.contains(at) && board.is_soft(at) && board.overlays_at(at).next().is_none();
            if can_catch && flames.iter().all(|flame| flame.at != at) {
                flames.push(Overlay { at, ..*fire });
            }
        }
    }
    lay(exec, &flames);
}

/// For one of the company, as a turn begins.
pub fn tend(exec: &mut Executor, unit: FighterId) {
    let underfoot: Vec<Overlay> = exec.board().overlays_at(exec.get(unit).at).copied().collect();
    for overlay in underfoot {
        let fighter = exec.get(unit);
        match overlay.kind {
            OverlayKind::Spring => heal(exec, unit, fighter.share_of_hp(STROKES.spring_heal_percent)),
            OverlayKind::Herbs if fighter.unit.is_hurt() => {
                heal(exec, unit, fighter.share_of_hp(FELLOWSHIP.herb_percent));
                remove_overlays(exec, &|other| *other == overlay);
            }
            _ => {}
        }
    }
}

/// Ends all that lasts only until `turn`.
pub fn expire(exec: &mut Executor, turn: i32) {
    let is_over = |until: Option<i32>| until.is_some_and(|until| until <= turn);
    remove_overlays(exec, &|overlay| is_over(overlay.until));
    for unit in exec.ids(|fighter| !fighter.conditions.is_empty()) {
        let ended = exec.get(unit).conditions.iter().filter(|condition| is_over(condition.until));
        let ended: Vec<ConditionKind> = ended.map(|condition| condition.kind).collect();
        if ended.contains(&ConditionKind::Summoned) {
            exec.emit(Event::Vanished(unit));
            continue;
        }
        for kind in ended {
            shed(exec, unit, kind);
        }
    }
}
