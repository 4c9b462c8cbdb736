//! Casts a charm.

use super::changes::{afflict, fell, raise_alarm};
use super::executor::Executor;
use super::{Cast, Event, FighterId};
use crate::rules::charm::Spell;
use crate::rules::content::company::{Stat, Status};

pub fn cast_charm(exec: &mut Executor, cast: Cast) {
    let spell = exec.board().spell(cast.charm);
    let victims: Vec<_> = exec.board().victims(cast).into_iter().map(|(foe, loss)| (foe.id, loss)).collect();
    exec.emit(Event::Cast(cast));
    for &(unit, loss) in &victims {
        exec.emit(Event::HpChanged { unit, by: -loss });
        raise_alarm(exec, exec.get(unit).at);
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
