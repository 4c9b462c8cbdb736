//! What follows a fight for the company: its boons act, and what it did is noted.

use super::boons::Side;
use super::changes::{heal, note, place, shed};
use super::combat::{ATTACKER, DEFENDER, FightResult};
use super::effect::carry_out;
use super::executor::Executor;
use super::{ConditionKind, Event, FighterId, Team, TurnLeft, affixes, powers};
use crate::rules::content::company::Exploit;
use crate::rules::content::skirmish::{Boon, BoonKind, STROKES};

/// A close call leaves no more than one part in this many of a unit's HP.
const CLOSE_CALL: i32 = 10;

/// Both fighters are still on the board, though one may have no HP. `hp_before` is theirs before the strikes.
pub fn settle(exec: &mut Executor, ids: [FighterId; 2], hp_before: [i32; 2], result: &FightResult) {
    let hits = result.hits();
    for side in [ATTACKER, DEFENDER] {
        if hits[1 - side] {
            shed(exec, ids[side], ConditionKind::Shielded);
            shed(exec, ids[side], ConditionKind::Barrier);
            powers::after_hit(exec, ids[side]);
        }
    }
    for side in [ATTACKER, DEFENDER] {
        if exec.get(ids[side]).team != Team::Player || exec.get(ids[1 - side]).team != Team::Enemy {
            continue;
        }
        note_exploits(exec, ids, side, result);
        stand_together(exec, ids[side]);
        sharpen(exec, ids[1 - side], hp_before[1 - side], result, side);
        play_sequels(exec, ids, side, hits);
        if exec.get(ids[side]).unit.hp > 0 {
            recover(exec, ids[side], exec.get(ids[1 - side]).unit.hp == 0);
        }
    }
    affixes::prick(exec, ids, hits[ATTACKER]);
}

fn note_exploits(exec: &mut Executor, ids: [FighterId; 2], side: usize, result: &FightResult) {
    let unit = ids[side];
    for strike in &result.strikes {
        if strike.side == side && strike.crit {
            note(exec, unit, Exploit::Critical);
        } else if strike.side != side && !strike.hit && !exec.get(unit).is(ConditionKind::Sealed) {
            note(exec, unit, Exploit::Dodge);
        }
    }
    let own = &exec.get(unit).unit;
    let was_hurt = result.strikes.iter().any(|strike| strike.side != side && strike.damage > 0);
    if was_hurt && own.hp > 0 && own.hp * CLOSE_CALL <= own.max_hp() {
        note(exec, unit, Exploit::CloseCall);
    }
    let foe = exec.get(ids[1 - side]);
    if foe.unit.hp == 0 {
        let exploit = if foe.boss.is_some() { Exploit::BossKill } else { Exploit::Kill };
        note(exec, unit, exploit);
    }
}

fn stand_together(exec: &mut Executor, unit: FighterId) {
    let fighter = exec.get(unit);
    let Some(person) = fighter.unit.person else { return };
    let beside = exec.board().allies_of(fighter).filter(|ally| ally.at.distance(fighter.at) == 1);
    let friends: Vec<_> = beside.filter_map(|ally| ally.unit.person).collect();
    for friend in friends {
        exec.emit(Event::StoodTogether([person, friend]));
    }
}

/// A great blow is a critical hit, or a fight that fells a foe from over half of its HP.
fn sharpen(exec: &mut Executor, foe: FighterId, hp_before: i32, result: &FightResult, side: usize) {
    let foe = &exec.get(foe).unit;
    let is_critical = result.strikes.iter().any(|strike| strike.side == side && strike.crit);
    let is_great = is_critical || foe.hp == 0 && hp_before * 2 > foe.max_hp();
    if is_great && exec.board().page.pencil.can_sharpen() {
        exec.emit(Event::Sharpened);
    }
}

fn play_sequels(exec: &mut Executor, ids: [FighterId; 2], side: usize, hits: [bool; 2]) {
    let [own, foe] = [side, 1 - side].map(|side| {
        let fighter = exec.get(ids[side]);
        Side { fighter, at: fighter.at, attacks: side == ATTACKER, hits: hits[side] }
    });
    for sequel in exec.board().sequels(own, foe) {
        exec.emit(Event::BoonActed { unit: ids[side], boon: sequel.boon.kind });
        for effect in sequel.effects {
            carry_out(exec, effect);
        }
    }
}

fn recover(exec: &mut Executor, unit: FighterId, has_killed: bool) {
    for Boon { kind, amount } in exec.board().recoveries(exec.get(unit), has_killed) {
        exec.emit(Event::BoonActed { unit, boon: kind });
        if kind == BoonKind::FirstAid {
            shed(exec, unit, ConditionKind::Bandaged);
        }
        heal(exec, unit, amount);
    }
    if has_killed {
        shed(exec, unit, ConditionKind::Indebted);
        plant_sapling(exec, unit);
    }
}

fn plant_sapling(exec: &mut Executor, unit: FighterId) {
    let board = exec.board();
    let fighter = exec.get(unit);
    let tile = fighter.at;
    let kills = board.tally.count(Exploit::Kill) as i32;
    let saplings = board.boon(fighter, BoonKind::Saplings);
    if saplings > 0 && kills <= saplings && fighter.guardian.is_none() && board.is_soft(tile) {
        exec.emit(Event::BoonActed { unit, boon: BoonKind::Saplings });
        exec.emit(Event::TerrainChanged { tile, terrain: STROKES.wood });
    }
}

/// Once the fallen have left the board, an attacker may dash on and a defender may bolt.
pub fn move_on(exec: &mut Executor, attacker: FighterId, defender: FighterId) {
    let board = exec.board();
    if !exec.goes_on() {
        return;
    }
    match (board.fighter(attacker), board.fighter(defender)) {
        (Some(slayer), None) if slayer.turn_left == TurnLeft::Spent && board.movement(slayer) > 0 => {
            let tiles = board.boon(slayer, BoonKind::Dash);
            if tiles > 0 {
                exec.emit(Event::BoonActed { unit: attacker, boon: BoonKind::Dash });
                exec.emit(Event::TurnLeftSet { unit: attacker, left: TurnLeft::Withdrawing(tiles) });
            }
        }
        (Some(_), Some(survivor)) if survivor.is_under_half_hp() => {
            let tiles = board.boon(survivor, BoonKind::Bolt).min(board.movement(survivor));
            let to = if tiles > 0 { board.refuge(survivor, tiles) } else { survivor.at };
            if to != survivor.at {
                exec.emit(Event::BoonActed { unit: defender, boon: BoonKind::Bolt });
                place(exec, defender, to);
            }
        }
        _ => {}
    }
}
