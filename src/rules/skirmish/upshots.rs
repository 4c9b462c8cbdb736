//! Carries out what skills, weapons and arts do after a fight or as a turn begins.

use super::changes::{afflict, cure, heal, lay, place, refresh, wound};
use super::combat::{ATTACKER, DEFENDER, Fight, FightResult};
use super::executor::Executor;
use super::touches::condition_of;
use super::{Condition, ConditionKind, Event, Fighter, FighterId, Overlay, OverlayKind, Parties, Team, TurnLeft};
use crate::rules::content::company::{PassiveEffect, Stat, Touch, Trigger, Upshot, Whom};

/// The most that a save allows a condition.
const MOST_GROWTH: i32 = 999;

/// `fought` holds the two as the blows left them, since the fallen are off the board by now.
pub fn after_fight(exec: &mut Executor, fought: &[Fighter; 2], fight: &Fight, result: &FightResult) {
    for side in [ATTACKER, DEFENDER] {
        for (_, trigger, upshot) in fight.upshots(side) {
            let [own, target] = [side, 1 - side].map(|side| &fought[side]);
            if own.unit.hp > 0 && result.sets_off(side, trigger) {
                let target = exec.board().fighter(target.id).unwrap_or(target).clone();
                carry_out(exec, own.id, &target, upshot);
            }
        }
    }
}

pub fn begin_turn(exec: &mut Executor, unit: FighterId) {
    let fighter = exec.get(unit);
    if fighter.is_helpless() {
        return;
    }
    let upshots: Vec<Upshot> = (exec.board().effects(fighter))
        .filter_map(|effect| if let PassiveEffect::Then(Trigger::Turn, upshot) = effect { Some(*upshot) } else { None })
        .collect();
    for upshot in upshots {
        let itself = exec.get(unit).clone();
        carry_out(exec, unit, &itself, upshot);
    }
}

/// The turn at whose start something ends that is laid now. In the enemy's phase, this turn is nearly over.
fn ending(exec: &Executor, turns: i32) -> i32 {
    exec.board().turn + turns + i32::from(exec.phase() == Team::Enemy)
}

pub fn carry_out(exec: &mut Executor, unit: FighterId, target: &Fighter, upshot: Upshot) {
    let own = exec.get(unit).clone();
    let parties = Parties { own: &own, from: own.at, target };
    // A last kill still pays.
    let is_too_late = !exec.goes_on() && !matches!(upshot, Upshot::Gold(_));
    if is_too_late || !exec.board().would_act(parties, upshot) {
        return;
    }
    match upshot {
        Upshot::To(whom, touch) => {
            let touched: Vec<_> = exec.board().touched(parties, whom, touch).iter().map(|other| other.id).collect();
            for other in touched {
                touch_one(exec, parties, whom, touch, other);
            }
        }
        Upshot::ActAgain if own.can_be_refreshed() => {
            let condition = Condition::until(exec.board().turn + 1, ConditionKind::Winded, 0);
            exec.emit(Event::Affected { unit, condition });
            refresh(exec, unit);
        }
        Upshot::ActAgain => {}
        Upshot::Withdraw(tiles) => {
            let left = match own.turn_left {
                TurnLeft::Spent => tiles,
                TurnLeft::Withdrawing(left) => left.max(tiles),
                TurnLeft::Fresh | TurnLeft::Moved(_) => return,
            };
            exec.emit(Event::TurnLeftSet { unit, left: TurnLeft::Withdrawing(left) });
        }
        Upshot::Gold(gold) => exec.emit(Event::GoldFound(gold)),
        Upshot::Grow(more) => {
            let amount = (own.amount(ConditionKind::Blooded) + more).min(MOST_GROWTH);
            exec.emit(Event::Affected { unit, condition: Condition::lasting(ConditionKind::Blooded, amount) });
        }
        Upshot::Recharge => exec.emit(Event::Recharged),
        Upshot::Fire(hp, turns) => cover_ground(exec, parties, OverlayKind::Fire(hp), turns),
        Upshot::Wall(turns) => cover_ground(exec, parties, OverlayKind::Wall, turns),
    }
}

fn cover_ground(exec: &mut Executor, parties: Parties, kind: OverlayKind, turns: i32) {
    if let Some(tile) = exec.board().ground_for(parties, kind) {
        lay(exec, &[Overlay::until(ending(exec, turns), tile, kind)]);
    }
}

fn touch_one(exec: &mut Executor, parties: Parties, whom: Whom, touch: Touch, unit: FighterId) {
    let fighter = exec.get(unit);
    match touch {
        Touch::Wound(hp) => wound(exec, unit, hp),
        Touch::Heal(percent) => heal(exec, unit, fighter.share_of_hp(percent)),
        Touch::Lay(affect, amount, turns) => {
            let condition = Condition::until(ending(exec, turns), condition_of(affect), amount);
            exec.emit(Event::Affected { unit, condition });
        }
        Touch::Afflict(status, phases) => afflict(exec, unit, status, phases),
        Touch::Cure => cure(exec, unit),
        Touch::Sunder(by) => exec.emit(Event::Sundered { unit, by: by.min(fighter.unit.stats[Stat::Def]) }),
        Touch::Push(_) | Touch::Pull(_) => {
            if let Some(to) = exec.board().moved_to(parties, whom, touch, fighter) {
                place(exec, unit, to);
            }
        }
        Touch::Refresh => refresh(exec, unit),
    }
}
