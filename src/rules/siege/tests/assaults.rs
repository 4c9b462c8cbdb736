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

/// The siege just after a boss has struck, with what was done between its marks and its blow.
fn struck(boss: &str, stacks: &[(usize, &str, i32)], meanwhile: impl Fn(&mut Siege)) -> Siege {
    let mut siege = with_stacks(stacks);
    // A partner with no coins has nobody to be marked.
    siege.view.fields[Seat::Partner as usize].purse = Price::default();
    await_marks(&mut siege, boss);
    meanwhile(&mut siege);
    pass(&mut siege, WAVES.warning_ticks - 1);
    siege
}

#[test]
fn each_of_these_bosses_has_a_harm_that_no_other_has() {
    let harm = |kind: Id<RaiderDef>| kind.assault.map(|assault| <&str>::from(assault.harm));
    for boss in ["rat_king", "miller", "moneylender", "drowned_bride", "frost_father", "last_warden"] {
        let own = harm(chief(id("plenny"), Rank::Boss(id(boss))));
        assert_eq!(Id::all().filter(|&kind| harm(kind) == own).count(), 1, "{boss}");
    }
}

#[test]
fn the_rat_king_marks_the_weakest_and_breeds_rats_in_those_that_stay() {
    let stacks = [(0, "phoenix", 1), (16, "slinger", 1), (17, "golem", 1), (5, "duelist", 1)];
    let siege = struck("rat_king", &stacks, |siege| {
        assert_eq!(siege.view.marks.iter().map(|mark| mark.cell).collect::<Vec<_>>(), [16, 17]);
        give(siege, Command::Move { from: 17, to: 15 });
    });
    assert_eq!(siege.view.raiders.iter().filter(|raider| raider.kind == id("rat")).count(), 2);
}

#[test]
fn the_miller_swings_a_column_to_the_other_side() {
    let siege = struck("miller", &[(1, "slinger", 1), (7, "golem", 1), (13, "oracle", 1)], |_| {});
    assert_eq!(siege.view.host_field().stacks().map(|(cell, _)| cell).collect::<Vec<_>>(), [4, 10, 16]);
}

#[test]
fn the_moneylender_seizes_a_level_of_the_upgrade_of_the_tier_that_she_strikes() {
    let siege = struck("moneylender", &[(0, "duelist", 1)], |siege| {
        for upgrade in [Upgrade::Epic, Upgrade::Epic, Upgrade::CommonRare] {
            give(siege, Command::Upgrade { upgrade });
        }
    });
    assert_eq!([Upgrade::Epic, Upgrade::CommonRare].map(|upgrade| siege.view.host_field().level(upgrade)), [1, 1]);
}

#[test]
fn the_bride_floods_one_row_for_a_while() {
    let stacks = [(0, "slinger", 1), (5, "pikeman", 1), (12, "brawler", 1), (17, "ember_imp", 1)];
    let mut siege = struck("drowned_bride", &stacks, |_| {});
    let hastes = |siege: &Siege| {
        let field = siege.view.host_field();
        field.stacks().map(|(cell, stack)| field.haste(cell, &stack.guardian)).collect::<Vec<_>>()
    };
    assert!(matches!(hastes(&siege)[..], [50, 50, 100, 100] | [100, 100, 50, 50]));
    pass(&mut siege, 121);
    assert_eq!(hastes(&siege), [100; 4]);
}

#[test]
fn frost_spreads_to_the_neighbours_of_the_stack_that_it_strikes() {
    let siege = struck("frost_father", &[(0, "slinger", 1)], |siege| {
        put(siege, 7, "golem", 1);
        put(siege, 2, "oracle", 1);
    });
    let frozen = siege.view.host_field().stacks().filter(|(_, stack)| stack.dazed > 0);
    assert_eq!(frozen.map(|(cell, _)| cell).collect::<Vec<_>>(), [0, 7]);
}

#[test]
fn the_warden_walls_up_a_cell_only_if_it_was_left() {
    let siege = struck("last_warden", &[(0, "slinger", 1), (1, "golem", 1)], |siege| {
        give(siege, Command::Move { from: 0, to: 6 });
    });
    assert_eq!([0, 1].map(|cell| siege.view.host_field().is_closed(cell)), [true, false]);
    assert_eq!(siege.view.check(HOST, &Command::Move { from: 6, to: 0 }), Err(Refusal::CellClosed));
}
