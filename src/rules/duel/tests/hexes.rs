use super::*;
use crate::bots;
use crate::rules::content::duel::{DUEL, Hand, Hex, Scheme};
use crate::rules::content::run::Rank;
use crate::rules::duel::executor::Executor;
use crate::rules::terms::Act;
use crate::text::describe;

const FACES: [u8; 5] = [3, 1, 6, 2, 3];

/// After the first roll of a turn that began with one die hexed: die 1 by a freeze, and die 2 by any other.
fn hexed(hex: Hex, seed: u32) -> Duel {
    let mut duel = duel("gambler", seed);
    duel.view = staged("gambler", &FACES, &["boar"]);
    turn::begin(&mut Executor::on(&mut duel.view), &[Scheme::Hex(hex, 1)]);
    duel.apply(&Command::Roll).unwrap();
    duel
}

#[test]
fn a_lock_and_a_freeze_stay_with_their_own_die_for_one_turn() {
    for seed in 0..10 {
        for (hex, die) in [(Hex::Lock, 2), (Hex::Freeze, 1)] {
            let mut duel = hexed(hex, seed);
            let face = if hex == Hex::Freeze { FACES[die] } else { duel.view.dice[die].face };
            for command in [Command::Guard(0), Command::Guard(die), Command::Hold(die), Command::Roll, Command::Roll] {
                duel.apply(&command).unwrap();
                let locked: Vec<usize> = (0..5).filter(|&index| duel.view.dice[index].locked).collect();
                assert_eq!((duel.view.dice[die].face, locked), (face, vec![die]));
            }
            duel.apply(&Command::Strike).unwrap();
            assert!(duel.view.dice.iter().all(|die| die.would_roll()));
        }
    }
}

#[test]
fn a_turn_goes_on_although_its_last_free_die_was_locked_before_the_first_roll() {
    let mut duel = duel("gambler", 1);
    duel.view = staged("gambler", &FACES, &["boar"]);
    duel.view.kit.consumables = vec![id("lock")];
    duel.view.dice[0].traces.kept = true;
    turn::begin(&mut Executor::on(&mut duel.view), &[Scheme::Hex(Hex::Freeze, 2), Scheme::Hex(Hex::Blind, 1)]);
    duel.apply(&using("lock", Some(4), Some(5))).unwrap();
    assert!(duel.view.dice.iter().all(|die| !die.would_roll()));
    duel.apply(&Command::Roll).unwrap();
    assert_eq!([0, 1, 3, 4].map(|die| duel.view.dice[die].face), [3, 1, 2, 5]);
    assert_eq!(duel.apply(&Command::Roll), Err(Refusal::AllHeld));
    duel.apply(&Command::Reveal).unwrap();
    duel.apply(&Command::Strike).unwrap();
}

#[test]
fn a_burning_die_costs_hp_to_reroll_but_never_kills() {
    let mut duel = hexed(Hex::Burn, 1);
    duel.apply(&Command::Roll).unwrap();
    assert_eq!(duel.view.hp_lost, DUEL.burn_cost);
    duel.view.kit.hp = DUEL.burn_cost;
    assert_eq!(duel.apply(&Command::Roll), Err(Refusal::WouldKill));
    assert_eq!(play(duel.view, &[Command::Hold(2)]).check(&Command::Roll), Ok(()));
}

#[test]
fn a_blind_die_has_no_face_until_the_rerolls_are_over() {
    let mut revealed = Vec::new();
    for seed in 0..10 {
        let mut duel = hexed(Hex::Blind, seed);
        assert_eq!((duel.view.dice[2].face, duel.view.check(&Command::Strike)), (FACES[2], Err(Refusal::FaceDown)));
        let mut patient = duel.clone();
        (0..3).for_each(|_| drop(patient.apply(&Command::Roll).unwrap()));
        duel.apply(&Command::Reveal).unwrap();
        for view in [&duel.view, &patient.view] {
            assert_eq!((view.check(&Command::Strike), view.rerolls, view.can_undo), (Ok(()), 0, false));
        }
        revealed.push(duel.view.dice[2].face);
    }
    assert!(revealed.iter().any(|&face| face != revealed[0]));
}

#[test]
fn each_law_changes_its_rule() {
    let against = |foe| {
        let mut view = staged("gambler", &FACES, &[foe]);
        (view.last_hand, view.kit.levels) = (Some(Hand::Pair), [(Hand::Pair, 3)].into());
        view
    };
    let chips = |foe| against(foe).score().tally().chips;
    let damage = |foe| against(foe).score().tally().damage();
    assert_eq!(chips("reeve"), chips("boar") - 6);
    assert_eq!(chips("eraser"), chips("boar") - 12 + 3 * 2);
    assert_eq!(damage("hedge_witch"), damage("boar") / 2);
    assert_eq!(against("ash_marshal").level(Hand::Pair), 1);
    assert_eq!(play(against("crag_queen"), &[Command::Guard(2)]).score().tally().block, 3);
    assert!(play(against("mist_abbot"), &[Command::Strike]).has_hidden_dice());
    let rerolled = |foe| {
        let mut duel = Duel { view: against(foe), ..duel("gambler", 1) };
        duel.apply(&Command::Roll).unwrap();
        (duel.view.hp_lost, duel.view.foes[0].shield)
    };
    assert_eq!(["boar", "toll_baron", "huntmaster"].map(rerolled), [(0, 0), (1, 0), (0, 20)]);
}

#[test]
fn the_bot_fights_every_boss_to_an_end_under_a_law_that_has_words() {
    for boss in Id::all() {
        let setup = BattleSetup { rank: Rank::Boss(boss), act: Act::Act2, ..BattleSetup::for_test(Mode::DiceRoad, 1) };
        let mut duel = Duel::new(&setup, Kit::new(id("strategist")));
        assert!(describe::duel::law(duel.view.law().unwrap(), Mode::DiceRoad).ends_with('.'));
        for _ in 0..1000 {
            if duel.view.outcome.is_none() {
                duel.apply(&bots::duel::choose(&duel.view)).unwrap();
                duel.validate().unwrap();
            }
        }
        assert!(duel.result().is_some(), "{boss:?}");
    }
}
