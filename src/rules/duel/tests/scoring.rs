use super::*;
use crate::rules::content::duel::{Gain, Hand, RelicDef};
use crate::rules::random::Rng;
use crate::rules::terms::Act;
use crate::text::describe;
use strum::VariantArray;

fn rolls(dice: u32) -> impl Iterator<Item = Vec<u8>> {
    (0..6u32.pow(dice)).map(move |number| (0..dice).map(|place| (number / 6u32.pow(place) % 6 + 1) as u8).collect())
}

fn count(faces: &[u8], face: u8) -> i32 {
    faces.iter().filter(|&&shown| shown == face).count() as i32
}

fn naive_run(faces: &[u8]) -> i32 {
    let shown: String = (1..=6).map(|face| if faces.contains(&face) { 'x' } else { ' ' }).collect();
    shown.split(' ').map(str::len).max().unwrap() as i32
}

fn naive_hand(faces: &[u8]) -> Hand {
    let mut counts: Vec<i32> = (1..=6).map(|face| count(faces, face)).collect();
    counts.sort_by_key(|count| -count);
    match (&counts[..3], naive_run(faces)) {
        ([6, ..], _) => Hand::SixAlike,
        ([5, ..], _) => Hand::FiveAlike,
        (_, 6) => Hand::GrandStraight,
        ([3, 3, _], _) => Hand::TwoTriples,
        ([4, ..], _) => Hand::FourAlike,
        ([2, 2, 2], _) => Hand::ThreePairs,
        (_, 5) => Hand::LargeStraight,
        ([3, 2, _], _) => Hand::FullHouse,
        (_, 4) => Hand::SmallStraight,
        ([3, ..], _) => Hand::ThreeAlike,
        ([2, 2, _], _) => Hand::TwoPair,
        ([2, ..], _) => Hand::Pair,
        _ => Hand::HighDie,
    }
}

/// The starting relic's chips, gold and damage factor.
fn naive_relic(archetype: &str, faces: &[u8]) -> (i32, i32, i32) {
    let counts = [1, 2, 3, 4, 5, 6].map(|face| count(faces, face));
    let distinct = counts.iter().filter(|&&count| count > 0).count() as i32;
    match archetype {
        "gambler" => (counts.iter().map(|&count| if count == 1 { -2 } else { count / 2 * 12 }).sum(), 0, 1),
        "strategist" if naive_run(faces) >= 3 => (3 * naive_run(faces), 0, 1),
        "bruiser" => (8 * counts[5] + 4 * counts[4], 0, if counts[5] >= 3 { 2 } else { 1 }),
        "trickster" => (5 * (counts[0] + counts[1]), counts[0] + counts[1], 1),
        "wanderer" => (3 * distinct, 2 * distinct, 1),
        _ => (0, 0, 1),
    }
}

#[test]
fn every_roll_agrees_with_a_naive_scorer_for_each_starting_relic() {
    for archetype in ["gambler", "strategist", "bruiser", "trickster", "elementalist", "wanderer"] {
        let mut view = staged(archetype, &[], &["boar"]);
        for faces in rolls(5).chain(rolls(6)) {
            view.dice = faces.iter().copied().map(Die::plain).collect();
            let (score, hand) = (view.score(), naive_hand(&faces));
            let ((base, mult), (chips, gold, factor)) = (view.kit.hand_value(hand), naive_relic(archetype, &faces));
            let pips: i32 = faces.iter().map(|&face| i32::from(face)).sum();
            let paid: i32 = score.lines.iter().filter(|line| line.gain == Gain::Gold).map(|line| line.amount).sum();
            let expected = (Some(hand), (base + pips + chips) * mult * factor, gold);
            assert_eq!((score.hand, score.tally().damage(), paid), expected, "{archetype} {faces:?}");
        }
    }
}

#[test]
fn a_run_marks_one_die_of_a_repeated_face() {
    assert_eq!(staged("gambler", &[2, 3, 3, 4, 5], &["boar"]).scoring_dice(), [true, true, false, true, true]);
}

#[test]
fn titans_roar_counts_each_six_twice_for_hand_pips_and_relics() {
    let view = play(staged("bruiser", &[6, 6, 1, 2, 4], &["boar"]), &[using("titans_roar", None, None)]);
    let (base, mult) = view.kit.hand_value(Hand::FourAlike);
    assert_eq!(view.score().tally().damage(), (base + 31 + 32) * mult * 2);
    assert!(play(view, &[Command::Strike]).readied.is_empty());
}

#[test]
fn the_lens_adds_a_fifth_to_a_combo_and_elements_leave_statuses() {
    let mut view = staged("elementalist", &[1, 1, 3, 4, 6], &["boar"]);
    let plain = view.score().tally().damage();
    (view.dice[0].element, view.dice[3].element) = (Some(id("fire")), Some(id("fire")));
    assert_eq!(view.score().tally().damage(), plain + 72);
    let boar = &play(view, &[Command::Strike]).foes[0];
    assert_eq!((boar.max_hp() - boar.hp, boar.statuses[&id("fire")]), (plain + 132 + 48, 24));
}

#[test]
fn a_journey_counts_gold_ten_times() {
    let view = View { mode: Mode::Journey, ..staged("trickster", &[1, 2, 2, 5, 6], &["boar"]) };
    assert_eq!(play(view, &[Command::Strike]).gold, 30);
    let wanderer = Kit::new(id("wanderer"));
    assert_eq!([Mode::DiceRoad, Mode::Journey].map(|mode| wanderer.starting_gold(mode)), [15, 150]);
}

#[test]
fn an_appraisal_uses_the_starting_relic_and_refuses_impossible_dice() {
    let big = appraise(Some(id("bruiser")), &[6, 6, 6, 5, 1], &[]).unwrap();
    assert_eq!((big.hand, big.relic_chips, big.damage), (Hand::ThreeAlike, 28, big.chips * big.mult * 2));
    assert_eq!(appraise(None, &[6, 6, 1, 2, 4], &[id("titans_roar")]).unwrap().hand, Hand::FourAlike);
    assert!(appraise(None, &[1, 2, 3, 4], &[]).is_err() && appraise(None, &[1, 2, 3, 4, 7], &[]).is_err());
}

#[test]
fn the_odds_count_every_fall_of_the_free_dice() {
    let mut view = play(staged("gambler", &[2, 3, 4, 5, 5], &["boar"]), &[0, 1, 2, 3].map(Command::Hold));
    let odds = view.odds().unwrap();
    assert_eq!((odds.all(), odds.of(Hand::LargeStraight), odds.better), (6, 2, 2));
    view.kit.take(Ware::Die(4, DieChange::Face(6)));
    assert_eq!(view.odds().unwrap().of(Hand::LargeStraight), 3);
    let fresh = duel("gambler", 1).view.odds().unwrap();
    assert_eq!((fresh.all(), fresh.of(Hand::FiveAlike), fresh.of(Hand::FullHouse)), (7776, 6, 300));
}

#[test]
fn every_relic_and_consumable_has_words_and_a_picture() {
    let relics = Id::<RelicDef>::all().map(|relic| (relic.key(), describe::duel::relic(relic, Mode::DiceRoad)));
    let items = Id::<ConsumableDef>::all().map(|item| (item.key(), describe::duel::consumable(item, Mode::DiceRoad)));
    for (key, words) in relics.chain(items) {
        assert!(words.ends_with('.') && crate::art::Sprite::named(&key).is_some(), "{key}: {words}");
    }
}

#[test]
fn wares_differ_have_prices_and_the_wanderer_always_finds_a_relic() {
    let (kit, mut rng) = (Kit::new(id("wanderer")), Rng::seeded(1));
    for _ in 0..200 {
        for wares in [kit.loot(market(Act::Act1), 4, &mut rng), kit.shop_stock(market(Act::Act1), 4, &mut rng)] {
            assert!(wares.len() == 4 && matches!(wares[0], Ware::Relic(_)));
            assert!(wares.iter().enumerate().all(|(index, ware)| !wares[..index].contains(ware)));
            assert!(wares.iter().all(|&ware| ware.price(Mode::DiceRoad) > 0 && kit.check_take(ware).is_ok()));
        }
    }
}

#[test]
fn a_levelled_hand_is_scored_over_a_higher_one_that_hits_for_less() {
    let mut view = staged("gambler", &[5, 5, 2, 2, 1], &["boar"]);
    assert_eq!(view.score().hand, Some(Hand::TwoPair));
    view.kit.raise(Hand::Pair, 2);
    assert_eq!((view.score().hand, view.scoring_dice()), (Some(Hand::Pair), vec![true, true, false, false, false]));
}

#[test]
fn no_hand_in_the_dice_hits_harder_than_the_one_that_is_scored() {
    let mut rng = Rng::seeded(1);
    for _ in 0..3000 {
        let faces: Vec<u8> = (0..6).map(|_| rng.between(1, 6) as u8).collect();
        let mut view = staged("strategist", &faces, &["boar"]);
        view.kit.relics = rng.sample(Id::all(), 6);
        view.kit.raise(*rng.pick(Hand::VARIANTS).unwrap(), rng.between(0, 4));
        (view.last_hand, view.streak) = (rng.pick(Hand::VARIANTS).copied(), 2);
        let struck = view.as_struck();
        let damage = |hand| struck.score_of(&struck.reading(), Some(hand)).tally().damage();
        let hardest = struck.reading().hands().max_by_key(|&hand| (damage(hand), hand));
        assert_eq!(view.score().hand, hardest, "{faces:?} {:?}", view.kit);
    }
}

#[test]
fn without_levels_or_relics_the_highest_hand_is_scored() {
    for faces in rolls(6).filter(|faces| faces.is_sorted()) {
        let highest = staged("strategist", &faces, &["boar"]).reading().hands().next();
        assert_eq!(Some(appraise(None, &faces, &[]).unwrap().hand), highest);
    }
}
