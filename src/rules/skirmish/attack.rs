//! An attack on the board: the fight, and all that follows from it.

use super::changes::{afflict, end_action, grant_xp, place, raise_alarm, refresh, wound};
use super::combat::{ATTACKER, DEFENDER, Fight, FightResult};
use super::executor::Executor;
use super::falling::fell;
use super::{Attack, Event, Fighter, FighterId, Role, Team, aftermath, features, tricks, upshots};
use crate::rules::content::company::{Movement, Status};
use crate::rules::content::skirmish::SKIRMISH;

pub fn attack(exec: &mut Executor, attack: Attack) {
    let Some(fight) = exec.board().fight(attack, exec.get(attack.unit).at) else { return };
    let ids = [attack.unit, attack.target];
    let is_spell = exec.get(attack.unit).unit.items[attack.slot].def.weapon_kind().is_some_and(|kind| kind.is_spell());
    prepare(exec, attack, &fight);
    let tiles = ids.map(|id| exec.get(id).at);
    let hp_before = ids.map(|id| exec.get(id).unit.hp);
    let result = exec.fight_out(&fight);
    exchange_strikes(exec, attack, &result);
    for side in [ATTACKER, DEFENDER] {
        settle(exec, ids[side], side, &result, fight.poisoning(side, &result));
    }
    for id in ids {
        raise_alarm(exec, exec.get(id).at);
    }
    splash(exec, attack, &result);
    aftermath::settle(exec, ids, hp_before, &result);
    let fought = ids.map(|id| exec.get(id).clone());
    reward(exec, ids, &result);
    if ids.iter().all(|&id| exec.board().fighter(id).is_some()) {
        manoeuvre(exec, attack);
        tricks::after_being_attacked(exec, attack.target);
    }
    features::after_fight(exec, attack, tiles, &result, is_spell);
    end_action(exec, attack.unit);
    if result.strikes.iter().any(|strike| strike.rallies) {
        rally(exec, attack.unit);
    }
    upshots::after_fight(exec, &fought, &fight, &result);
    aftermath::move_on(exec, attack.unit, attack.target);
}

/// The attacker takes the weapon in hand, and pays for the art and any toll. A friend may strike first.
fn prepare(exec: &mut Executor, Attack { unit, target, slot, art }: Attack, fight: &Fight) {
    if slot > 0 {
        exec.emit(Event::Equipped { unit, slot });
    }
    if let Some(art) = art {
        exec.emit(Event::ArtSpent { unit, art });
        wound(exec, unit, art.hp_cost);
    }
    if fight.toll > 0 {
        exec.emit(Event::PaidToll(unit));
        wound(exec, unit, fight.toll);
    }
    if exec.board().is_sure_to_hit(exec.get(unit)) {
        exec.emit(Event::SureStrikeSpent(unit));
    }
    if let Some((friend, hp)) = fight.backing {
        exec.emit(Event::Backed { unit: friend, at: target });
        wound(exec, target, hp);
    }
}

fn exchange_strikes(exec: &mut Executor, attack: Attack, result: &FightResult) {
    for strike in &result.strikes {
        let (by, at, art) = match strike.side {
            ATTACKER => (attack.unit, attack.target, attack.art),
            _ => (attack.target, attack.unit, None),
        };
        let weapon = exec.get(by).unit.weapon().expect("only the armed strike").def;
        exec.emit(Event::Struck { by, at, weapon, art, strike: strike.clone() });
        // A strike into the fog is not seen, but the HP that the striker drains is.
        if strike.drained > 0 && !exec.sees(at) {
            exec.emit(Event::Placed(Box::new(exec.get(by).clone())));
        }
    }
}

/// Gives one of a fight's two fighters what the strikes leave behind, beyond their damage.
fn settle(exec: &mut Executor, unit: FighterId, side: usize, result: &FightResult, poison: i32) {
    if result.state.cheated_death[side] && !exec.get(unit).cheated_death {
        exec.emit(Event::CheatedDeath(unit));
    }
    if exec.get(unit).has(Status::Sleep) {
        exec.emit(Event::Woke(unit));
    }
    let fighter = &exec.get(unit).unit;
    if let Some(slot) = fighter.weapon_slot()
        && fighter.items[slot].def.uses.is_some()
        && result.strikes.iter().any(|strike| strike.side == side)
    {
        exec.emit(Event::ItemSpent { unit, slot });
    }
    if exec.get(unit).unit.hp > 0 {
        wound(exec, unit, poison);
        let taken = result.strikes.iter().filter(|strike| strike.side != side && strike.hit);
        for &(status, phases) in taken.flat_map(|strike| &strike.inflicts) {
            afflict(exec, unit, status, phases);
        }
    }
}

fn splash(exec: &mut Executor, attack: Attack, result: &FightResult) {
    let Some(art) = attack.art else { return };
    let dealt: i32 = result.strikes.iter().filter(|strike| strike.side == ATTACKER).map(|strike| strike.damage).sum();
    let target = exec.get(attack.target);
    for bystander in exec.ids(|other| other.team == target.team && other.at.distance(target.at) == 1) {
        wound(exec, bystander, dealt * art.splash / 100);
    }
}

fn reward(exec: &mut Executor, ids: [FighterId; 2], result: &FightResult) {
    let earned = [ATTACKER, DEFENDER].map(|side| {
        let hurt_it = result.strikes.iter().any(|strike| strike.side == side && strike.damage > 0);
        if hurt_it { fight_xp(exec.get(ids[side]), exec.get(ids[1 - side])) } else { None }
    });
    for side in [ATTACKER, DEFENDER] {
        if result.state.hp[side] == 0 {
            fell(exec, ids[side]);
        } else if earned[1 - side].is_some() {
            exec.emit(Event::GaveXp(ids[side]));
        }
    }
    for side in [ATTACKER, DEFENDER] {
        if let Some(xp) = earned[side] {
            grant_xp(exec, ids[side], xp);
        }
    }
}

/// What a fighter learns from having hurt or killed `foe`.
fn fight_xp(fighter: &Fighter, foe: &Fighter) -> Option<i32> {
    let xp = &SKIRMISH.xp;
    let killed = foe.unit.hp == 0;
    let teaches = foe.team == Team::Enemy && (killed || foe.lessons < xp.paid_lessons);
    if fighter.unit.hp == 0 || !teaches {
        return None;
    }
    let lead = (foe.unit.total_level() - fighter.unit.total_level()) * xp.per_level;
    let earned = xp.fight + lead / 2 + if killed { (xp.kill + lead).max(0) } else { 0 };
    Some(earned.clamp(1, xp.most))
}

/// Some arts move the attacker or its target.
fn manoeuvre(exec: &mut Executor, attack: Attack) {
    let board = exec.board();
    let attacker = exec.get(attack.unit);
    let target = exec.get(attack.target);
    let own = attacker.at;
    let theirs = target.at;
    if own.distance(theirs) != 1 {
        return;
    }
    let beyond = own.beyond(theirs);
    let movable = target.role != Role::Hold && !target.is_commander();
    match attack.art.and_then(|art| art.movement) {
        Some(Movement::Swap) if movable && board.can_stand(attacker, theirs) && board.can_stand(target, own) => {
            place(exec, attack.unit, theirs);
            place(exec, attack.target, own);
        }
        Some(Movement::Pass) if board.has_room(attacker, beyond) => {
            exec.emit(Event::Moved { unit: attack.unit, path: vec![own, theirs, beyond] });
        }
        Some(Movement::Push) if movable && board.has_room(target, beyond) => place(exec, attack.target, beyond),
        _ => {}
    }
}

fn rally(exec: &mut Executor, unit: FighterId) {
    let Some(leader) = exec.board().fighter(unit) else { return };
    for ally in exec.ids(|ally| ally.team == leader.team && ally.at.distance(leader.at) <= 1) {
        refresh(exec, ally);
    }
}
