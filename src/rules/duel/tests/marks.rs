use super::*;
use crate::rules::content::company::{ClassId, Stat};
use crate::rules::content::duel::Hand;
use crate::rules::die::Legacy;

/// A pair of 5s that deals (10 + 16) × 2.
const PAIR: [u8; 5] = [5, 5, 1, 2, 3];
const BOARS: [&str; 2] = ["boar", "boar"];

fn struck(mark: &str, strength: i32, change: impl FnOnce(&mut View)) -> View {
    let mut view = marked(&PAIR, &[(0, mark, strength)], &BOARS);
    change(&mut view);
    play(view, &[Command::Strike])
}

fn guarding(mark: &str, strength: i32) -> View {
    play(marked(&PAIR, &[(3, mark, strength)], &BOARS), &[Command::Guard(3)])
}

fn faces(view: &View) -> Vec<u8> {
    view.dice.iter().map(|die| die.face).collect()
}

#[test]
fn a_class_has_two_marks_at_first_and_more_with_levels_and_promotion() {
    for class in ClassId::all() {
        let count = |level| marks_of(&Unit { level, ..Unit::of_class(class) }).len();
        let wanted = if class.is_promoted() { [5, 5, 5] } else { [2, 3, 4] };
        assert_eq!([1, 5, 10].map(count), wanted, "{class:?}");
    }
}

#[test]
fn strength_follows_the_stat_and_the_weapon() {
    let mut wren = Unit::of_person(id("wren"));
    let bow = wren.items[0].rating(crate::rules::content::company::Forging::Might);
    assert_eq!(marks_of(&wren)[0], Mark { face: 3, id: id("volley"), strength: (7 + bow) * 7 });
    wren.stats[Stat::Skl] = 10;
    wren.items.clear();
    assert_eq!(marks_of(&wren)[0].strength, 70);
}

#[test]
fn a_fallen_bearers_mark_takes_the_nearest_blank_face() {
    let mark = Mark { face: 3, id: id("twice"), strength: 4 };
    let make = Make { legacy: Some(Legacy { person: id("tomek"), mark }), ..Make::default() };
    assert_eq!(marks_on(&Unit::of_person(id("wren")), make, &[])[0], Mark { face: 2, ..mark });
}

#[test]
fn a_strike_mark_fires_only_in_the_named_hand() {
    let damage = |die| marked(&PAIR, &[(die, "grit", 10)], &BOARS).score().tally().damage();
    assert_eq!([damage(0), damage(2)], [72, 52]);
    assert_eq!(marked(&PAIR, &[(0, "grit", 10)], &BOARS).without_marks().score().tally().damage(), 52);
}

#[test]
fn each_strike_mark_deals_what_it_says() {
    let dealt = |mark, strength| losses(&struck(mark, strength, |_| {}));
    assert_eq!(dealt("rally", 5), [72, 0]);
    assert_eq!(dealt("twice", 4), [120, 0]);
    assert_eq!(dealt("volley", 30), [52, 30]);
    assert_eq!(dealt("cleave", 30), [82, 30]);
    assert_eq!(dealt("ignite", 30), [82, 0]);
    assert_eq!(dealt("radiance", 1), [78, 0]);
    assert_eq!(dealt("critical", 50), [78, 0]);
    assert_eq!(losses(&struck("crush", 4, |view| view.foes[0].shield = 500)), [60, 0]);
    assert_eq!(losses(&struck("grit", 10, |view| view.bearers[0].as_mut().unwrap().hp = 19)), [92, 0]);
    let left = |hp| struck("execute", 10, |view| view.foes[0].hp = hp).foes[0].hp;
    assert_eq!([left(123), left(124)], [0, 72]);
}

#[test]
fn other_strike_marks_steal_mend_and_hinder() {
    assert_eq!(struck("steal", 2, |_| {}).spare_rerolls, 2);
    assert_eq!(["daze", "chill"].map(|mark| struck(mark, 4, |_| {}).hp_lost), [9, 14]);
    let mended = struck("mend", 4, |view| {
        view.kit.hp = 40;
        view.bearers[2].as_mut().unwrap().hp = 5;
    });
    assert_eq!((mended.bearer(2).unwrap().hp, mended.kit.hp), (9, 22));
}

#[test]
fn a_rider_fills_a_straight_and_relics_read_the_faces_as_rolled() {
    let mut view = marked(&[2, 3, 3, 5, 6], &[(1, "stride", 5)], &BOARS);
    view.kit.relics.push(id("loaded_dice"));
    let score = view.score();
    let from_relic = score.lines.iter().filter(|line| matches!(line.source, Source::Relic(_))).map(|line| line.amount);
    assert_eq!((score.hand, from_relic.sum::<i32>()), (Some(Hand::LargeStraight), 12 - 6));
}

#[test]
fn each_guard_mark_does_what_it_says() {
    let block = |mark, strength| guarding(mark, strength).score().tally().block;
    assert_eq!([block("shelter", 3), block("ward", 3), block("evade", 20), block("evade", 4)], [9, 5, 11, 6]);
    assert_eq!(guarding("vanguard", 1).score().tally().damage(), 52);
    let after = |view| play(view, &[Command::Strike]);
    assert_eq!(losses(&after(guarding("riposte", 30))), [78, 30]);
    assert_eq!(after(guarding("roar", 3)).hp_lost, 10);
    let mut hurt = guarding("prayer", 3);
    hurt.bearers[1].as_mut().unwrap().hp = 10;
    assert_eq!(after(hurt).bearer(1).unwrap().hp, 13);
    let warded = play(marked(&PAIR, &[(3, "ward", 1)], &["spider"]), &[Command::Guard(3), Command::Strike]);
    assert!(warded.dice.iter().all(|die| die.hex.is_none()));
}

#[test]
fn a_tap_mark_works_once_a_turn_and_adds_its_chips() {
    let tapped = |mark| {
        let view = marked(&PAIR, &[(2, mark, 10)], &BOARS);
        let tap = Command::Mark(view.taps(2)[0]);
        let after = play(view, std::slice::from_ref(&tap));
        assert_eq!(after.check(&tap), Err(Refusal::NoMark));
        after
    };
    assert_eq!(faces(&tapped("swoop")), [5, 5, 6, 2, 3]);
    assert_eq!(faces(&tapped("tactic")), [5, 4, 1, 2, 3]);
    assert_eq!(faces(&tapped("lead")), [5, 1, 1, 2, 3]);
    assert_eq!(faces(&tapped("soar")), [5, 5, 5, 2, 3]);
    assert_eq!((tapped("foresee").rerolls, tapped("foresee").score().tally().damage()), (4, 72));
}

#[test]
fn a_dance_rolls_one_neighbour_for_free_and_cannot_be_undone() {
    let mut duel = Duel { view: marked(&PAIR, &[(2, "dance", 1)], &BOARS), ..duel("gambler", 1) };
    let events = duel.apply(&Command::Mark(Tap { die: 2, onto: Some(3), face: None })).unwrap();
    assert!(events.iter().any(|event| matches!(event, Event::Rolled { dice, .. } if dice == &[3])));
    assert_eq!((duel.view.rerolls, duel.view.can_undo), (3, false));
}

#[test]
fn bonded_neighbours_lend_each_other_marks() {
    let setup = BattleSetup { bonds: vec![[id("wren"), id("sera")]], ..BattleSetup::for_test(Mode::Journey, 1) };
    let view = Duel::new(&borne(&["bartek", "sera", "wren"], setup), Kit::new(id("gambler"))).view;
    let mark = |die, face| view.mark_at(die, face).map(|mark| mark.id.as_str());
    assert_eq!([mark(1, 5), mark(2, 4), mark(1, 6)], [Some("volley"), Some("radiance"), None]);
}
