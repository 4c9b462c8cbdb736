//! Bosses that attack the board.

use super::*;
use crate::rules::content::siege::{Harm, RaiderDef};

/// The field after a boss has struck the cell in which three of a kind stood.
fn assaulted(boss: &str, guardian: &str, dodge: bool) -> Field {
    let mut siege = with_stacks(&[(0, guardian, 3)]);
    await_marks(&mut siege, boss);
    assert!(siege.view.is_marked(Seat::Player, 0));
    if dodge {
        give_in_siege(&mut siege, &Command::Move { from: 0, to: 1 }).unwrap();
    }
    wait(&mut siege, WAVES.warning_ticks - 2);
    assert!(mine(&mut siege).stacks().all(|(_, stack)| stack.dazed == 0), "{boss} struck early");
    wait(&mut siege, 1);
    assert!(siege.view.marks.is_empty());
    mine(&mut siege).clone()
}

#[test]
fn every_assault_does_its_harm_after_the_warning_unless_it_is_dodged() {
    let mut harms = Vec::new();
    for (boss, assault) in Id::<RaiderDef>::all().filter_map(|boss| Some((boss.as_str(), boss.assault?))) {
        for dodge in [false, true] {
            let field = assaulted(boss, "aurora_spirit", dodge);
            let (cell, stack) = field.stacks().next().unwrap();
            let signs =
                [(Harm::Drain, stack.mana == 0), (Harm::Smash, stack.count == 2), (Harm::Hurl, cell >= COLUMNS)];
            for (harm, shows) in signs {
                assert_eq!(shows, !dodge && harm == assault.harm, "{boss} {harm:?}");
            }
            assert_eq!(stack.dazed, if dodge { 0 } else { assault.daze });
            assert_eq!(field.tally(Tally::Dodges), i64::from(dodge));
        }
        harms.push(assault.harm);
    }
    assert!([Harm::Daze, Harm::Drain, Harm::Smash, Harm::Hurl].iter().all(|harm| harms.contains(harm)));
}

#[test]
fn a_smash_spares_a_legendary() {
    assert_eq!(assaulted("dark_knight", "sky_lancer", false).count_of(id("sky_lancer")), 3);
}

#[test]
fn a_dazed_stack_neither_strikes_nor_gains_mana_until_it_wakes() {
    let mut siege = with_stacks(&[(POST, "slinger", 3)]);
    mine(&mut siege).cells[POST].as_mut().unwrap().dazed = 40;
    assert!(spar(&mut siege, "slime", 40).is_empty());
    assert_eq!(mine(&mut siege).cells[POST].unwrap().mana, 0);
    assert!(!fight(&mut siege, 10).is_empty());
}

#[test]
fn the_marks_die_with_the_boss() {
    let mut siege = with_stacks(&[(0, "slinger", 1)]);
    await_marks(&mut siege, "ogre");
    siege.view.raiders[0].health = 0;
    wait(&mut siege, 1);
    assert!(siege.view.marks.is_empty());
}
