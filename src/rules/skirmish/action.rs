//! What each of a fighter's commands does, for either team.

use super::attack::attack;
use super::changes::{afflict, cure, end_action, end_if_decided, grant_xp, heal, note, place, refresh, wound};
use super::executor::Executor;
use super::{
    Command, Condition, ConditionKind, Event, FighterId, Team, Tile, TurnLeft, clock, features, hazards, meeting,
    upshots,
};
use crate::rules::content::company::{Assist, COMPANY, Exploit, ItemKind, Spell, Stats, Upshot, Whom};
use crate::rules::content::skirmish::{BoonKind, SKIRMISH};
use crate::rules::terms::Outcome;

pub fn act(exec: &mut Executor, command: Command) {
    match command {
        Command::Move { unit, to } => walk(exec, unit, to),
        Command::Attack(order) if exec.sees(order.target) => exec.exposed(order.unit, |exec| attack(exec, order)),
        Command::Attack(order) => attack(exec, order),
        Command::Staff { unit, target, slot } => use_staff(exec, unit, target, slot),
        Command::UseItem { unit, target, slot } => use_remedy(exec, unit, target, slot),
        Command::Assist { unit, target, assist: kind } => assist(exec, unit, target, kind),
        Command::Trade { unit, with, slot, take } => trade(exec, unit, with, slot, take),
        Command::Equip { unit, slot } => exec.emit(Event::Equipped { unit, slot }),
        Command::Seize(_) => exec.emit(Event::Ended(Outcome::Won)),
        Command::Escape(unit) => escape(exec, unit),
        Command::Visit(unit) if exec.board().can_claim(exec.get(unit).at) => clock::claim(exec, unit),
        Command::Talk { unit, with } if exec.get(with).team == Team::Enemy => clock::win_over(exec, unit, with),
        Command::Visit(unit) => meeting::visit(exec, unit),
        Command::Talk { unit, with } => meeting::talk(exec, unit, with),
        Command::Wait(unit) => wait(exec, unit),
        Command::Swap(..) | Command::Relieve(..) | Command::Begin | Command::Charm(_) | Command::Pencil(_) => {}
        Command::EndTurn | Command::Retreat | Command::Undo | Command::Rewind(_) => {}
    }
}

fn walk(exec: &mut Executor, unit: FighterId, to: Tile) {
    let board = exec.board();
    let fighter = exec.get(unit);
    let reach = if fighter.team == Team::Player { board.as_seen().reach(fighter) } else { board.reach(fighter) };
    let mut path = reach.path(to);
    let ambush = path.iter().position(|&tile| board.at(tile).is_some_and(|other| other.team != fighter.team));
    path.truncate(ambush.unwrap_or(path.len()));
    while path.pop_if(|tile| !board.has_room(fighter, *tile)).is_some() {}
    let steps = if ambush.is_some() { 0 } else { board.moves_left(fighter) - reach.costs[to] };
    let left = if fighter.turn_left == TurnLeft::Fresh { TurnLeft::Moved(steps) } else { TurnLeft::Spent };
    exec.emit(Event::Moved { unit, path: path.clone() });
    exec.emit(Event::TurnLeftSet { unit, left });
    if ambush.is_some() {
        exec.emit(Event::Ambushed(unit));
    }
    hazards::spring_snare(exec, unit);
    features::after_walk(exec, unit, &path);
}

fn wait(exec: &mut Executor, unit: FighterId) {
    let fighter = exec.get(unit);
    let guard = exec.board().boon(fighter, BoonKind::Brace);
    if guard > 0 && fighter.can_act() && !fighter.is(ConditionKind::Shielded) {
        let condition = Condition::until(exec.board().turn + 1, ConditionKind::Shielded, guard);
        exec.emit(Event::Affected { unit, condition });
    }
    exec.emit(Event::TurnLeftSet { unit, left: TurnLeft::Spent });
}

fn end_support(exec: &mut Executor, unit: FighterId) {
    exec.emit(Event::Supported(unit));
    if exec.get(unit).supports <= SKIRMISH.xp.paid_supports {
        grant_xp(exec, unit, SKIRMISH.xp.support);
    }
    end_action(exec, unit);
}

fn use_staff(exec: &mut Executor, unit: FighterId, target: FighterId, slot: usize) {
    let caster = exec.get(unit).clone();
    let patient = exec.get(target).clone();
    let item = caster.unit.items[slot].def;
    let Some(staff) = item.def().staff() else { return };
    if exec.sees(target) {
        exec.exposed(unit, |exec| exec.emit(Event::Used { unit, on: target, item }));
    }
    match staff.spell {
        Spell::Heal(power) => heal(exec, target, exec.board().healing(&caster, power, &patient)),
        Spell::HealAll(power) => {
            let near = |at: Tile| exec.board().in_range(&caster, slot, None, at.distance(caster.at));
            for ally in exec.ids(|ally| ally.team == caster.team && near(ally.at)) {
                heal(exec, ally, exec.board().healing(&caster, power, exec.get(ally)));
            }
        }
        Spell::Cure => cure(exec, target),
        Spell::Help(touch) | Spell::Hinder(touch) => {
            upshots::carry_out(exec, unit, &patient, Upshot::To(Whom::Target, touch))
        }
        Spell::Rescue => place(exec, target, exec.board().rescue_tile(caster.at, &patient).unwrap_or(patient.at)),
        Spell::Afflict(status, phases, base) => {
            let chance = exec.board().staff_hit(&caster, base, &patient);
            if exec.rng().percent(chance) {
                afflict(exec, target, status, phases);
            } else {
                exec.emit(Event::Resisted(target));
            }
        }
    }
    if matches!(staff.spell, Spell::Heal(_) | Spell::HealAll(_)) {
        note(exec, unit, Exploit::Mend);
    }
    exec.emit(Event::ItemSpent { unit, slot });
    end_support(exec, unit);
}

fn use_remedy(exec: &mut Executor, unit: FighterId, target: FighterId, slot: usize) {
    let item = exec.get(unit).unit.items[slot].def;
    let ItemKind::Remedy(remedy) = &item.def().kind else { return };
    if exec.sees(unit) {
        exec.emit(Event::Used { unit, on: target, item });
    }
    heal(exec, target, remedy.heal.unwrap_or(i32::MAX));
    if remedy.cure {
        cure(exec, target);
    }
    if remedy.boost != Stats::default() {
        exec.emit(Event::Boosted { unit: target, stats: remedy.boost });
    }
    exec.emit(Event::ItemSpent { unit, slot });
    end_action(exec, unit);
}

fn assist(exec: &mut Executor, unit: FighterId, ally: FighterId, kind: Assist) {
    let own = exec.get(unit).at;
    let theirs = exec.get(ally).at;
    match kind {
        Assist::Dance => {
            refresh(exec, ally);
            end_support(exec, unit);
        }
        Assist::Poultice | Assist::Peal => {
            for &(whom, touch) in &COMPANY.assists[&kind] {
                let target = exec.get(ally).clone();
                upshots::carry_out(exec, unit, &target, Upshot::To(whom, touch));
            }
            if kind == Assist::Poultice {
                note(exec, unit, Exploit::Mend);
            }
            end_support(exec, unit);
        }
        Assist::Shove => {
            place(exec, ally, own.beyond(theirs));
            end_action(exec, unit);
        }
        Assist::Pull => {
            place(exec, unit, theirs.beyond(own));
            place(exec, ally, own);
            end_action(exec, unit);
        }
    }
}

/// Trading takes the move, and leaves the action.
fn trade(exec: &mut Executor, unit: FighterId, with: FighterId, slot: usize, take: bool) {
    let (giver, taker) = if take { (with, unit) } else { (unit, with) };
    exec.emit(Event::Traded { unit: giver, to: taker, slot });
    let fighter = exec.get(unit);
    if fighter.turn_left == TurnLeft::Fresh {
        exec.emit(Event::TurnLeftSet { unit, left: TurnLeft::Moved(exec.board().movement(fighter)) });
    }
}

/// The leader's escape ends the battle. Whoever is left gets away with 1 HP.
fn escape(exec: &mut Executor, unit: FighterId) {
    let escaped = exec.get(unit).clone();
    exec.emit(Event::Vanished(unit));
    end_if_decided(exec, &escaped);
    if escaped.unit.is_leader() {
        for straggler in exec.ids(|fighter| fighter.team == Team::Player) {
            wound(exec, straggler, i32::MAX);
        }
    }
}
