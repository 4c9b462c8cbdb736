use super::*;
use crate::rules::content::duel::Hand;
use crate::rules::content::run::{Knack, Rank};
use crate::rules::content::walker::Stance;
use crate::rules::pencil::Pencil;
use strum::VariantArray;

fn with_pencil(knacks: &[Knack]) -> View {
    let pencil = Pencil { stances: Stance::VARIANTS.to_vec(), charges: 1, knacks: knacks.to_vec() };
    View { pencil, purse: 5, ..bare(&[5, 5, 5, 2, 3], &["boar", "boar"]) }
}

fn stroke(figure: Figure, on: &[usize]) -> Command {
    Command::Pencil(Stroke { figure, on: on.to_vec() })
}

fn next_turn(view: View) -> View {
    View { rolled: true, ..play(view, &[Command::Strike]) }
}

#[test]
fn a_line_copies_a_face_and_spends_the_charge() {
    let drawn = play(with_pencil(&[]), &[stroke(Figure::Copy, &[0, 3])]);
    assert_eq!(drawn.score().hand, Some(Hand::FourAlike));
    assert_eq!(drawn.check(&stroke(Figure::Copy, &[0, 4])), Err(Refusal::NoStroke));
    for on in [&[0][..], &[0, 0], &[0, 9], &[0, 3, 4]] {
        assert_eq!(with_pencil(&[]).check(&stroke(Figure::Copy, on)), Err(Refusal::BadStroke));
    }
}

#[test]
fn a_sealed_die_keeps_its_face_and_grows_for_three_turns() {
    let mut view = play(with_pencil(&[]), &[stroke(Figure::Seal, &[0])]);
    for (mult, locked) in [(4, true), (5, true), (6, true), (3, false)] {
        assert_eq!((view.score().tally().mult, view.dice[0].locked), (mult, locked));
        view = next_turn(View { kit: with_pencil(&[]).kit, ..view });
    }
}

#[test]
fn redrawn_dice_gain_elements_and_cannot_be_taken_back() {
    let mut duel = Duel { view: with_pencil(&[]), ..duel("gambler", 1) };
    duel.apply(&stroke(Figure::Redraw, &[3, 4])).unwrap();
    let has_element: Vec<bool> = duel.view.dice.iter().map(|die| die.element.is_some()).collect();
    assert_eq!((has_element, duel.view.can_undo), (vec![false, false, false, true, true], false));
    assert!(duel.view.score().hand >= Some(Hand::FullHouse));
}

#[test]
fn a_face_is_bought_from_the_purse_and_a_roll_is_sold_by_its_pips() {
    let bought = play(with_pencil(&[]), &[stroke(Figure::Buy(2), &[4])]);
    assert_eq!((bought.dice[4].face, bought.purse, bought.gold_spent), (2, 1, 4));
    assert_eq!(View { purse: 3, ..with_pencil(&[]) }.check(&stroke(Figure::Buy(2), &[4])), Err(Refusal::TooDear));
    assert_eq!(with_pencil(&[]).check(&stroke(Figure::Buy(7), &[4])), Err(Refusal::BadStroke));
    let sold = play(with_pencil(&[]), &[stroke(Figure::Sell, &[4])]);
    assert_eq!((sold.dice[4].face, sold.dice[4].locked, sold.gold), (1, true, 6));
}

#[test]
fn a_dodged_attack_misses_and_joins_the_next_hands_chips() {
    for (knacks, later) in [(&[][..], 40), (&[Knack::Lasting], 58)] {
        let dodged = play(with_pencil(knacks), &[stroke(Figure::Dodge, &[1])]);
        assert_eq!(dodged.score().tally().chips, 40 + 18);
        let next = next_turn(dodged);
        assert_eq!((next.hp_lost, next.score().tally().chips), (9, later));
    }
}

#[test]
fn knacks_broaden_prolong_cut_and_sharpen() {
    let copy = |knack, on: &[usize]| play(with_pencil(&[knack]), &[stroke(Figure::Copy, on)]);
    assert_eq!(copy(Knack::Broad, &[0, 3, 4]).score().hand, Some(Hand::FiveAlike));
    assert_eq!(next_turn(copy(Knack::Lasting, &[0, 3])).dice[3].placement, Placement::Held);
    assert_eq!(losses(&copy(Knack::Cutting, &[0, 3])), [80, 80]);
    assert_eq!([[0, 3], [3, 0]].map(|on| next_turn(copy(Knack::Sharpened, &on)).pencil.charges), [1, 0]);
}

#[test]
fn the_eraser_rubs_out_faces_and_strokes_and_a_stroke_draws_the_faces_back() {
    let setup = BattleSetup {
        rank: Rank::Boss(id("eraser")),
        erased: 1,
        pencil: with_pencil(&[]).pencil,
        ..BattleSetup::for_test(Mode::DiceRoad, 1)
    };
    let mut view = View { rolled: true, ..Duel::new(&setup, Kit::new(id("gambler"))).view };
    view.dice[0].face = 6;
    assert_eq!((view.blanks(), view.is_in_hand(0), view.block_of(view.dice[0])), (3, false, 0));
    view = play(view, &[stroke(Figure::Seal, &[0])]);
    assert_eq!((view.blanks(), view.is_in_hand(0), view.pencil.charges), (0, true, 0));
    for _ in 0..2 {
        view.dice.iter_mut().for_each(|die| die.hex = None);
        view = next_turn(view);
    }
    assert_eq!((view.blanks(), view.drawn.len(), view.dice[0].traces.seal, view.pencil.charges), (4, 0, 0, 1));
}

#[test]
fn the_casual_bot_finds_a_use_for_every_stance() {
    for &stance in Stance::VARIANTS {
        let mut view = View { rerolls: 0, turn: 3, ..with_pencil(&[]) };
        view.pencil.stances = vec![stance];
        assert!(matches!(crate::bots::duel::choose(&view), Command::Pencil(_)), "{stance:?}");
    }
}
