//! A bot hands out the dice: the sturdiest fighters bear them, and the best wear those that have been changed.

use super::outfit::strength;
use crate::rules::company::Unit;
use crate::rules::run::{Command, Run};

/// A smaller difference is not worth changing places for, and would come and go with every wound.
const MARGIN: i32 = 4;

/// Foes aim at bearers, so the HP that a unit has now counts beside its strength.
fn fitness(bearer: Option<&Unit>) -> i32 {
    bearer.map_or(0, |unit| strength(unit) + unit.hp / 2)
}

/// The next die to hand over, if any is in the wrong hands.
pub fn rearrange(run: &Run) -> Option<Command> {
    let bearers = run.bearers();
    let changes = |die: usize| run.kit.dice[die].changes().count();
    let mut dice: Vec<usize> = (0..bearers.len()).collect();
    dice.sort_by_key(|&die| fitness(bearers[die]));
    for die in dice {
        let is_free_for_it = |unit: &&Unit| match bearers.iter().position(|bearer| *bearer == Some(*unit)) {
            Some(own) => changes(own) < changes(die),
            None => true,
        };
        let best = run.roster.company.iter().filter(is_free_for_it).max_by_key(|&unit| fitness(Some(unit)));
        if fitness(best) > fitness(bearers[die]) + MARGIN {
            return Some(Command::Bear(die, best?.person?));
        }
    }
    None
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::content::id;
    use crate::rules::run::{Stop, Streams, give};
    use crate::rules::terms::Mode;
    use crate::rules::{Game, setup::Setup};

    #[test]
    fn the_frailest_stands_down_and_the_strongest_wears_the_changed_die() {
        let mut run = Game::new(Setup::new(Mode::Journey, 1)).view().run.clone();
        run.stop = Stop::Map;
        run.roster.company[1].hp = 1;
        run.roster.company.extend(["bartek", "jagna", "ludmila", "borys"].map(|person| Unit::of_person(id(person))));
        run.roster.company[5].season(20);
        run.kit.dice[3].carved = Some(6);
        while let Some(command) = rearrange(&run) {
            give(&mut run, &mut Streams::new(1), &mut Default::default(), command).unwrap();
        }
        let bearers: Vec<_> = run.dice().iter().map(|die| die.bearer.unwrap()).collect();
        assert_eq!((bearers[3], bearers.contains(&id("sera"))), (id("borys"), false));
    }
}
