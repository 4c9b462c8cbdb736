//! A charm's guardian comes onto the board, and strikes with its skill.

use super::changes::{afflict, raise_alarm};
use super::executor::Executor;
use super::falling::fell;
use super::{Cast, Event, FighterId, powers};
use crate::rules::charm::Spell;
use crate::rules::content::company::{Stat, Status};

pub fn cast_charm(exec: &mut Executor, cast: Cast) {
    let spell = exec.board().spell(cast.charm);
    let victims: Vec<_> = exec.board().victims(cast).into_iter().map(|(foe, loss)| (foe.id, loss)).collect();
    if let Some(guardian) = exec.board().guardian(cast)
        && guardian.id.0 < u8::MAX
    {
        exec.emit(Event::Appeared(Box::new(guardian)));
    }
    exec.emit(Event::Cast(cast));
    for &(unit, loss) in &victims {
        exec.emit(Event::HpChanged { unit, by: -loss });
        raise_alarm(exec, exec.get(unit).at);
        powers::after_hit(exec, unit);
    }
    for (unit, _) in victims {
        if exec.get(unit).unit.hp == 0 {
            fell(exec, unit);
        } else {
            hinder(exec, unit, spell);
        }
    }
}

fn hinder(exec: &mut Executor, unit: FighterId, spell: Spell) {
    let by = spell.sunder.min(exec.get(unit).unit.stats[Stat::Def]);
    if by != 0 {
        exec.emit(Event::Sundered { unit, by });
    }
    if spell.stuns && exec.get(unit).boss.is_none() {
        afflict(exec, unit, Status::Sleep, 1);
    } else if spell.stuns || spell.slow > 0 {
        afflict(exec, unit, Status::Root, 1);
    }
}
