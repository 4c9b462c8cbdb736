//! The powers of a boss or a lieutenant. They act for as long as their holder stands.

use super::changes::{afflict, lay, place, shed};
use super::executor::Executor;
use super::{Arrival, Board, Condition, ConditionKind, Event, Fighter, FighterId, Overlay, OverlayKind};
use super::{Role, Team, Tile, TurnLeft, tricks};
use crate::rules::content::company::{Stats, Status};
use crate::rules::content::run::PowerId;
use crate::rules::content::skirmish::{POWER_FORMS, PowerEffect, SKIRMISH, TerrainId};
use std::cmp::Reverse;

/// A fire is seen in this many of the player's turns, and the slain rise this many turns later.
const FIRE_TURNS: i32 = 3;
const RISING_TURNS: i32 = 2;

/// As the enemy's phase ends.
pub fn play_powers(exec: &mut Executor) {
    let Some(holder) = exec.board().commander().map(|holder| holder.id) else { return };
    for (power, effect) in exec.board().acting_powers().collect::<Vec<_>>() {
        if POWER_FORMS.of(power).turns.contains(&exec.board().turn) {
            play(exec, holder, power, effect);
        }
    }
}

/// Each power is announced first, and only if it does something.
fn play(exec: &mut Executor, holder: FighterId, power: PowerId, effect: PowerEffect) {
    let board = exec.board();
    match effect {
        PowerEffect::PressGang(class) => {
            let Some(arrival) = tricks::follower(board, exec.get(holder), class) else { return };
            exec.emit(Event::PowerActed(power));
            exec.emit(Event::ArrivalAdded(Box::new(arrival)));
        }
        PowerEffect::Tithe(attack) => {
            let untithed = board.people().filter(|fighter| !fighter.is(ConditionKind::Tithed));
            let strongest = untithed.max_by_key(|fighter| board.ratings(fighter).attack).map(|fighter| fighter.id);
            single_out(exec, power, strongest, Condition::lasting(ConditionKind::Tithed, attack));
        }
        PowerEffect::Hounds(damage) => {
            let weakest = board.people().min_by_key(|fighter| fighter.unit.hp).map(|fighter| fighter.id);
            // It must hold through the enemy's next phase.
            single_out(exec, power, weakest, Condition::until(board.turn + 2, ConditionKind::Hunted, damage));
        }
        PowerEffect::Hex(turns) => {
            let is_alone = |fighter: &&Fighter| board.allies_of(fighter).all(|ally| ally.at.distance(fighter.at) > 1);
            let best = board.people().filter(is_alone).max_by_key(|fighter| fighter.unit.total_level());
            let Some(victim) = best.map(|fighter| fighter.id) else { return };
            exec.emit(Event::PowerActed(power));
            afflict(exec, victim, Status::Silence, turns);
        }
        PowerEffect::Curfew(tiles) => ring_curfew(exec, power, tiles),
        PowerEffect::Snares { count, damage } => lay_for(exec, power, &snares(board, count, damage)),
        PowerEffect::Rockfall(damage) => lay_for(exec, power, &rocks(board, damage)),
        PowerEffect::Embers(damage) => lay_for(exec, power, ember(board, exec.get(holder), damage).as_slice()),
        PowerEffect::Brambles { count, terrain } => grow_brambles(exec, power, holder, count, terrain),
        PowerEffect::Gale(tiles) => blow_gale(exec, power, tiles),
        PowerEffect::WarDrums(stats) => beat_drums(exec, power, holder, stats),
        PowerEffect::Toll(_) | PowerEffect::Bulwark { .. } | PowerEffect::Mist | PowerEffect::Requiem { .. } => {}
    }
}

fn is_clear(board: &Board, tile: Tile) -> bool {
    board.map.contains(tile) && board.is_soft(tile) && board.overlays_at(tile).next().is_none()
}

fn single_out(exec: &mut Executor, power: PowerId, victim: Option<FighterId>, condition: Condition) {
    if let Some(unit) = victim {
        exec.emit(Event::PowerActed(power));
        exec.emit(Event::Affected { unit, condition });
    }
}

fn lay_for(exec: &mut Executor, power: PowerId, overlays: &[Overlay]) {
    if !overlays.is_empty() {
        exec.emit(Event::PowerActed(power));
        lay(exec, overlays);
    }
}

fn ring_curfew(exec: &mut Executor, power: PowerId, tiles: i32) {
    exec.emit(Event::PowerActed(power));
    for unit in exec.ids(|fighter| fighter.team == Team::Enemy && !fighter.is_commander()) {
        if exec.get(unit).role == Role::Guard {
            exec.emit(Event::Alerted(unit));
        }
        exec.emit(Event::Affected { unit, condition: Condition::lasting(ConditionKind::Hasted, tiles) });
    }
}

/// They lie on the tiles that the company would attack from.
fn snares(board: &Board, count: usize, damage: i32) -> Vec<Overlay> {
    let is_beside_a_foe = |tile: Tile| board.team(Team::Enemy).any(|foe| foe.at.distance(tile) == 1);
    let free = board.map.tiles().filter(|&tile| is_clear(board, tile) && board.at(tile).is_none());
    let mut tiles: Vec<Tile> = free.filter(|&tile| is_beside_a_foe(tile)).collect();
    tiles.sort_by_key(|&tile| board.distance_to_company(tile));
    tiles.into_iter().take(count).map(|at| Overlay::lasting(at, OverlayKind::Snare(damage))).collect()
}

fn rocks(board: &Board, damage: i32) -> Vec<Overlay> {
    let crowd = |middle: &Tile| board.people().filter(|fighter| fighter.at.distance(*middle) <= 1).count();
    let Some(middle) = board.people().map(|fighter| fighter.at).max_by_key(crowd) else { return Vec::new() };
    board.map.ring(middle, [0, 1]).map(|at| Overlay::lasting(at, OverlayKind::Rock(damage))).collect()
}

/// It catches between the company and the holder.
fn ember(board: &Board, holder: &Fighter, damage: i32) -> Option<Overlay> {
    let beside = board.map.tiles().filter(|&tile| is_clear(board, tile) && board.distance_to_company(tile) == 1);
    let at = beside.min_by_key(|tile| tile.distance(holder.at))?;
    Some(Overlay::until(board.turn + 1 + FIRE_TURNS, at, OverlayKind::Fire(damage)))
}

fn grow_brambles(exec: &mut Executor, power: PowerId, holder: FighterId, count: usize, terrain: TerrainId) {
    let board = exec.board();
    let home = exec.get(holder).at;
    let is_bare = |tile: Tile| board.map[tile] == SKIRMISH.ground && is_clear(board, tile) && board.at(tile).is_none();
    let mut tiles: Vec<Tile> = board.map.tiles().filter(|&tile| is_bare(tile)).collect();
    tiles.sort_by_key(|&tile| Reverse(tile.distance(home) - 2 * board.distance_to_company(tile)));
    if !tiles.is_empty() {
        exec.emit(Event::PowerActed(power));
    }
    for tile in tiles.into_iter().take(count) {
        exec.emit(Event::TerrainChanged { tile, terrain });
    }
}

/// It blows to the right in even turns, and to the left in odd ones.
fn blow_gale(exec: &mut Executor, power: PowerId, tiles: i32) {
    let step = if exec.board().turn % 2 == 0 { Tile(1, 0) } else { Tile(-1, 0) };
    let mut exposed = exec.ids(|fighter| fighter.team == Team::Player && exec.board().map[fighter.at].guard <= 0);
    // Those downwind go first, and leave room for the others.
    exposed.sort_by_key(|&unit| Reverse(exec.get(unit).at.0 * step.0));
    if !exposed.is_empty() {
        exec.emit(Event::PowerActed(power));
    }
    for unit in exposed {
        if let Some(to) = exec.board().pushed(exec.get(unit), step, tiles) {
            place(exec, unit, to);
        }
    }
}

fn beat_drums(exec: &mut Executor, power: PowerId, holder: FighterId, stats: Stats) {
    if exec.get(holder).is(ConditionKind::Shaken) {
        return;
    }
    exec.emit(Event::PowerActed(power));
    for unit in exec.ids(|fighter| fighter.team == Team::Enemy) {
        exec.emit(Event::Inspired { unit, stats });
    }
}

/// A hit on the holder wins the tithe back, and stops the drums for the turn.
pub fn after_hit(exec: &mut Executor, unit: FighterId) {
    if !exec.get(unit).is_commander() {
        return;
    }
    for tithed in exec.ids(|fighter| fighter.is(ConditionKind::Tithed)) {
        shed(exec, tithed, ConditionKind::Tithed);
    }
    if exec.board().acting_powers().any(|(_, effect)| matches!(effect, PowerEffect::WarDrums(_))) {
        let condition = Condition::until(exec.board().turn + 1, ConditionKind::Shaken, 0);
        exec.emit(Event::Affected { unit, condition });
    }
}

/// For a foe that has just left the board.
pub fn after_fall(exec: &mut Executor, fallen: &Fighter) {
    if fallen.is_commander() {
        return break_powers(exec);
    }
    let has_bearer = exec.board().fighters.iter().any(|fighter| fighter.is(ConditionKind::ShieldBearer));
    if !has_bearer {
        for shielded in exec.ids(|fighter| fighter.is(ConditionKind::Bulwark)) {
            shed(exec, shielded, ConditionKind::Bulwark);
        }
    }
    for (power, effect) in exec.board().acting_powers().collect::<Vec<_>>() {
        if let PowerEffect::Requiem { hp_percent, until_turn } = effect
            && exec.board().turn <= until_turn
            && !fallen.is(ConditionKind::Risen)
        {
            exec.emit(Event::PowerActed(power));
            let arrival = Arrival { turn: exec.board().turn + RISING_TURNS, fighter: risen(fallen, hp_percent) };
            exec.emit(Event::ArrivalAdded(Box::new(arrival)));
        }
    }
}

pub fn risen(fallen: &Fighter, hp_percent: i32) -> Fighter {
    let mut fighter = fallen.clone();
    fighter.unit.hp = fallen.share_of_hp(hp_percent);
    fighter.statuses.clear();
    fighter.conditions = vec![Condition::lasting(ConditionKind::Risen, 0)];
    fighter.role = Role::Advance;
    fighter.turn_left = TurnLeft::Fresh;
    fighter
}

fn break_powers(exec: &mut Executor) {
    if exec.board().powers.is_empty() {
        return;
    }
    exec.emit(Event::PowersBroken);
    let graves = exec.board().arrivals.iter().filter(|arrival| arrival.fighter.is(ConditionKind::Risen));
    for unit in graves.map(|arrival| arrival.fighter.id).collect::<Vec<_>>() {
        exec.emit(Event::ArrivalRemoved(unit));
    }
    for unit in exec.ids(|fighter| !fighter.conditions.is_empty()) {
        for kind in [ConditionKind::Tithed, ConditionKind::Hunted, ConditionKind::ShieldBearer] {
            shed(exec, unit, kind);
        }
        if exec.get(unit).team == Team::Enemy {
            shed(exec, unit, ConditionKind::Hasted);
        }
    }
}
