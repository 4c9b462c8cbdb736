//! Visiting a place, and talking to a friend.

use super::changes::{end_action, heal, note, refresh};
use super::executor::Executor;
use super::{Condition, ConditionKind, Event, FighterId, Gift, Role, Team};
use crate::rules::content::company::Exploit;
use crate::rules::content::skirmish::{BoonKind, FELLOWSHIP, PLACES};
use crate::rules::holding::Ground;

pub fn visit(exec: &mut Executor, unit: FighterId) {
    let Some(place) = exec.board().place else { return };
    exec.emit(Event::Visited(unit));
    note(exec, unit, if place.holding.ground == Ground::Fort { Exploit::Fort } else { Exploit::Village });
    let company = exec.ids(|fighter| fighter.team == Team::Player);
    match place.gift {
        Gift::Gold(gold) => exec.emit(Event::GoldFound(gold)),
        Gift::Graphite => exec.emit(Event::Recharged),
        Gift::Supper => {
            for &guest in &company {
                heal(exec, guest, exec.get(guest).share_of_hp(PLACES.supper_percent));
            }
        }
    }
    let welcome = exec.board().boon(exec.get(unit), BoonKind::Welcome);
    if welcome > 0 {
        exec.emit(Event::BoonActed { unit, boon: BoonKind::Welcome });
        for guest in company {
            rally(exec, guest, welcome);
        }
    }
    call_off_raid(exec);
    end_action(exec, unit);
}

pub fn burn_village(exec: &mut Executor) {
    let Some(place) = exec.board().place else { return };
    exec.emit(Event::Burnt);
    exec.emit(Event::TerrainChanged { tile: place.at, terrain: PLACES.ashes });
    call_off_raid(exec);
}

fn call_off_raid(exec: &mut Executor) {
    for brigand in exec.ids(|fighter| fighter.role == Role::Raid) {
        exec.emit(Event::Alerted(brigand));
    }
}

pub fn talk(exec: &mut Executor, unit: FighterId, with: FighterId) {
    exec.emit(Event::Talked { unit, with });
    let heartening = exec.board().boon(exec.get(unit), BoonKind::Heartening);
    for friend in [unit, with] {
        rally(exec, friend, FELLOWSHIP.rally_turns);
        heal(exec, friend, FELLOWSHIP.talk_heal + heartening);
    }
    if heartening > 0 {
        exec.emit(Event::BoonActed { unit, boon: BoonKind::Heartening });
        refresh(exec, with);
    }
    end_action(exec, unit);
}

fn rally(exec: &mut Executor, unit: FighterId, turns: i32) {
    let condition = Condition::until(exec.board().turn + turns, ConditionKind::Rallied, FELLOWSHIP.rally_attack);
    exec.emit(Event::Affected { unit, condition });
}
