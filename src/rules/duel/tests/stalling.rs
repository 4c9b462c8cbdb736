//! Dragging a duel out gains nothing, and costs nothing to replay.

use super::*;
use crate::rules::MOST_UNDOS;
use crate::rules::content::duel::{DUEL, RelicDef, Rule};
use crate::rules::terms::Outcome;

/// Guards with all but one die, until the duel ends.
fn stall(duel: &mut Duel, mut after_turn: impl FnMut(&mut View)) {
    while duel.view.outcome.is_none() {
        let guards = (1..duel.view.dice.len()).map(Command::Guard);
        [Command::Roll, Command::Reveal]
            .into_iter()
            .chain(guards)
            .chain([Command::Strike])
            .for_each(|command| drop(duel.apply(&command)));
        after_turn(&mut duel.view);
    }
}

fn mend_foes(view: &mut View) {
    view.foes.iter_mut().for_each(|foe| foe.hp = foe.max_hp());
}

#[test]
fn no_relic_gathers_more_than_its_cap_however_long_the_duel() {
    let caps = Id::<RelicDef>::all()
        .filter_map(|relic| Some((relic, relic.rules.iter().find(|rule| Rule::gathers(rule))?.most_a_duel?)));
    let mut reached = 0;
    for (relic, cap) in caps {
        let mut duel = duel("gambler", 1);
        duel.view.kit.relics.push(relic);
        duel.view.kit.toughen(5000);
        stall(&mut duel, mend_foes);
        assert!(duel.view.turn > 10 && duel.view.kit.growth_of(relic) <= cap, "{}", relic.as_str());
        reached += i32::from(duel.view.kit.growth_of(relic) == cap);
    }
    assert!(reached >= 2, "Spindle and Beehive gather on every turn");
}

#[test]
fn foes_soon_outgrow_any_guard_and_any_healing() {
    for seed in 0..20 {
        let mut duel = duel("bruiser", seed);
        stall(&mut duel, |view| {
            mend_foes(view);
            view.kit.heal(if view.outcome.is_none() { 20 } else { 0 });
        });
        assert_eq!(duel.view.outcome, Some(Outcome::Lost));
        assert!(duel.view.turn <= duel.view.patience() + 10, "seed {seed}: {} turns", duel.view.turn);
    }
}

#[test]
fn foes_grow_at_their_first_pace_until_their_patience_ends() {
    let view = duel("gambler", 1).view;
    let growth = |turn| View { turn, ..view.clone() }.growth() / DUEL.growth;
    assert_eq!([1, view.patience(), view.patience() + 1, view.patience() + 3].map(growth), [0, 1, 2, 8]);
}

#[test]
fn only_the_latest_commands_are_kept_for_undo_and_they_undo_exactly() {
    let (mut duel, mut views) = (duel("gambler", 1), Vec::new());
    duel.apply(&Command::Roll).unwrap();
    for step in 0..500 {
        views.push(duel.view.dice.clone());
        duel.apply(&[Command::Hold, Command::Guard][step % 2](step % 5)).unwrap();
    }
    assert_eq!(
        std::iter::repeat_n(Command::Undo, 3 * MOST_UNDOS)
            .scan(duel.clone(), |duel, undo| duel.apply(&undo).ok())
            .count(),
        MOST_UNDOS
    );
    for dice in views.iter().rev().take(MOST_UNDOS) {
        duel.apply(&Command::Undo).unwrap();
        assert_eq!(duel.view.dice, *dice);
    }
    assert_eq!(duel.apply(&Command::Undo), Err(Refusal::NothingToUndo));
}
