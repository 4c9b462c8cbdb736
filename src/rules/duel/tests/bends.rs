//! Relics that multiply, retrigger, copy, break and change the rules.

use super::*;
use crate::rules::content::duel::{Bend, Count, Gain, Hand, RelicDef, Trigger};
use crate::rules::terms::Outcome;

/// Against a boar with HP enough for any test.
fn holding(relics: &str, faces: &[u8]) -> View {
    let mut view = bare(faces, &["boar"]);
    view.foes[0] = Foe::new(id("boar"), Scale { hp: 10_000, damage: 100 }, 0);
    view.kit.relics = relics.split_whitespace().map(id).collect();
    view
}

fn sum(view: &View) -> (i32, i32) {
    let tally = view.score().tally();
    (tally.chips, tally.mult)
}

const PAIRS: [u8; 5] = [6, 6, 2, 2, 3];

#[test]
fn a_multiplier_multiplies_only_what_came_before_it_and_a_move_can_be_undone() {
    let mut duel = duel("gambler", 1);
    duel.view = holding("rooster twin_cherries", &PAIRS);
    assert_eq!(sum(&duel.view), (39, 2 * 2 + 3));
    duel.apply(&Command::MoveRelic(1)).unwrap();
    assert_eq!(sum(&duel.view), (39, (2 + 3) * 2));
    duel.apply(&Command::Undo).unwrap();
    assert_eq!(sum(&duel.view), (39, 7));
    assert_eq!(duel.apply(&Command::MoveRelic(2)), Err(Refusal::NoSuchRelic));
}

#[test]
fn a_die_that_scores_again_pays_its_pips_and_every_relic_that_counts_it_but_meets_no_condition() {
    assert_eq!(sum(&holding("go_big", &PAIRS)), (39 + 16, 2));
    // Each 6 adds its pips again, the kite's 4 twice, and Go Big's 8 again. Two 6s are still not three.
    let twice = holding("go_big kite", &PAIRS);
    assert_eq!(sum(&twice), (39 + 12 + 16 + 32, 2));
    assert_eq!(twice.score().total(Gain::DamagePercent), 0);
    let orbs = holding("kite royal_orb", &PAIRS).score().lines.iter().filter(|it| it.gain == Gain::MultPercent).count();
    assert_eq!(orbs, 4);
}

#[test]
fn a_copy_strikes_like_its_original_but_does_not_grow() {
    assert_eq!(sum(&holding("tracing_paper rooster", &PAIRS)), (39, 8));
    assert_eq!(sum(&holding("rooster tracing_paper", &PAIRS)), (39, 4));
    assert_eq!(sum(&holding("rooster tracing_paper old_starling", &PAIRS)), (39, 16));
    assert_eq!(sum(&holding("tracing_paper old_starling", &PAIRS)), (39, 2));
    let grown = play(holding("tracing_paper wedding_rings", &PAIRS), &[Command::Strike]);
    assert_eq!(grown.kit.growth, [(id("wedding_rings"), 2)].into());
}

#[test]
fn relics_change_what_counts_as_a_hand() {
    for (relic, faces, hand) in [
        ("changeling", [1, 2, 3, 5, 6], Hand::LargeStraight),
        ("looking_glass", [4, 4, 2, 2, 6], Hand::FullHouse),
        ("empty_chair", [5, 5, 5, 2, 3], Hand::FourAlike),
        ("upturned_boot", [1, 1, 6, 6, 6], Hand::FiveAlike),
        ("cartwheel", [5, 6, 1, 2, 2], Hand::SmallStraight),
        ("cartwheel", [4, 5, 6, 1, 2], Hand::LargeStraight),
    ] {
        assert!(holding("", &faces).score().hand < Some(hand), "{relic}");
        assert_eq!(holding(relic, &faces).score().hand, Some(hand), "{relic}");
    }
    // A full house holds three alike, two pair and a pair.
    assert_eq!(sum(&holding("nesting_doll", &[1, 1, 1, 2, 2])), (35 + 20 + 20 + 10 + 7, 4 + 3 + 2 + 2));
}

#[test]
fn a_die_is_added_or_destroyed_for_as_long_as_the_relic_is_kept() {
    let (glove, well) = (Ware::Relic(id("six_fingered_glove")), Ware::Relic(id("hungry_well")));
    let mut kit = Kit::new(id("gambler"));
    for (ware, dice) in [(glove, 6), (well, 4)] {
        kit.take(ware);
        let duel = Duel::new(&BattleSetup::for_test(Mode::DiceRoad, 1), kit.clone());
        assert_eq!((duel.view.dice.len(), duel.validate()), (dice, Ok(())));
        kit.discard(ware);
        assert_eq!(kit, Kit::new(id("gambler")));
    }
    assert_eq!(Kit::new(id("strategist")).check_take(glove), Err(Refusal::NoRoomForDie));
}

#[test]
fn guards_strike_block_more_and_stay() {
    let guarding = |relics| play(holding(relics, &PAIRS), &[Command::Guard(2)]);
    assert_eq!([guarding(""), guarding("pavise")].map(|view| view.score().hand), [Hand::Pair, Hand::TwoPair].map(Some));
    assert_eq!(["", "anvil", "sentry_box"].map(|relics| guarding(relics).score().tally().block), [2, 6, 4]);
    assert_eq!(play(guarding("doorstop"), &[Command::Strike]).dice[2].placement, Placement::Held);
}

#[test]
fn rerolls_are_banked_bought_with_blood_and_never_fall() {
    assert_eq!(play(holding("jar_of_wind", &PAIRS), &[Command::Strike]).spare_rerolls, 3);
    let mut duel = duel("gambler", 1);
    duel.view = View { rerolls: 0, ..holding("devils_note stilts", &PAIRS) };
    duel.apply(&Command::Roll).unwrap();
    assert_eq!((duel.view.kit.hp, duel.view.spare_rerolls), (68, 0));
    assert!(duel.view.dice.iter().zip(PAIRS).all(|(die, was)| die.face >= was));
    assert_eq!(holding("stilts", &[6; 5]).odds().map(|odds| odds.of(Hand::FiveAlike) == odds.all()), Some(true));
}

#[test]
fn a_blow_echoes_and_splashes() {
    let struck = |relic| {
        let mut view = holding(relic, &PAIRS);
        view.foes.push(view.foes[0].clone());
        losses(&play(view, &[Command::Strike]))
    };
    assert_eq!(["", "shepherds_horn", "rams_horn"].map(struck), [[78, 0], [78 + 31, 0], [78, 31]]);
}

#[test]
fn a_relic_breaks_in_place_of_the_walker_or_a_bearer() {
    let mut view = holding("firebirds_feather", &PAIRS);
    view.kit.hp = 1;
    let saved = play(view, &[Command::Strike]);
    assert_eq!((saved.outcome, saved.kit.hp, saved.kit.relics.len()), (None, 35, 0));

    let mut view = marked(&PAIRS, &[], &["boar"]);
    view.kit.relics = vec![id("straw_double")];
    view.foes[0].aim = Some(Aim { die: 1, damage: 99 });
    let saved = play(view, &[Command::Strike]);
    assert_eq!((saved.bearer(1).map(|bearer| bearer.hp), saved.kit.relics.len()), (Some(1), 0));
}

#[test]
fn the_cuckoo_eats_the_next_relic_after_a_win_but_never_an_archetypes() {
    let left = |relics| {
        let mut view = holding(relics, &PAIRS);
        view.foes[0].hp = 1;
        let won = play(view, &[Command::Strike]);
        assert_eq!(won.outcome, Some(Outcome::Won));
        (won.kit.relics.len(), won.kit.growth_of(id("cuckoo_chick")))
    };
    assert_eq!(["cuckoo_chick acorn", "acorn cuckoo_chick", "cuckoo_chick go_big"].map(left), [(1, 1), (2, 0), (2, 0)]);
}

#[test]
fn relics_feed_on_marks_deaths_and_the_pencil() {
    let with = |relic, view: View| sum(&View { kit: Kit { relics: vec![id(relic)], ..view.kit.clone() }, ..view });
    let crushing = marked(&PAIRS, &[(0, "crush", 10), (4, "crush", 10)], &["boar"]);
    assert_eq!(with("roll_call", crushing.clone()), (39 + 6 + 3 + 20, 2));
    assert_eq!(with("patched_banner", crushing.clone()), (39 + 20 + 24, 2));
    assert_eq!(with("company_drum", crushing.clone()), (49, 3));
    assert_eq!(with("grave_candle", View { fallen: 2, ..holding("", &PAIRS) }), (39, 5));
    let drawn = vec![Stroke { figure: Figure::Seal, on: vec![0] }];
    assert_eq!(with("brass_ruler", View { drawn, ..holding("", &PAIRS) }), (39, 4));
}

#[test]
fn bearers_relics_are_not_offered_on_dice_road_and_a_builds_relics_draw_their_kin() {
    let offers = |kit: &Kit, mode| -> Vec<Id<RelicDef>> {
        let mut rng = crate::rules::random::Rng::seeded(1);
        let drawn =
            (0..400).flat_map(|_| kit.draw(Shelf::Relics, 1, Market { act: Act::Act1, mode, locked: &[] }, &mut rng));
        drawn.filter_map(|ware| if let Ware::Relic(relic) = ware { Some(relic) } else { None }).collect()
    };
    let mut kit = Kit::new(id("gambler"));
    let for_bearers = |mode| offers(&kit, mode).iter().any(|relic| relic.needs_a_company());
    assert_eq!([Mode::Journey, Mode::DiceRoad].map(for_bearers), [true, false]);
    let anvil: Id<RelicDef> = id("anvil");
    let guards = |kit: &Kit| offers(kit, Mode::DiceRoad).iter().filter(|relic| relic.build == anvil.build).count();
    let before = guards(&kit);
    kit.take(Ware::Relic(anvil));
    assert!(guards(&kit) > before * 3 / 2);
}

#[test]
fn the_most_absurd_build_stops_at_the_limit_and_takes_one_phase() {
    let mut view = holding("tracing_paper kite twin_lambs royal_orb string_of_beads inkwell soap_bubble", &[6; 5]);
    view.kit.growth = [(id("inkwell"), 9999), (id("soap_bubble"), 9999)].into();
    view.foes[0] = Foe::new(id("reeve"), Scale::PLAIN, 0);
    assert_eq!(view.score().tally().damage(), 999_999_999);
    for bot in [crate::bots::duel::choose(&view), Command::Strike] {
        assert_eq!(view.check(&bot), Ok(()));
    }
    let after = play(view, &[Command::Strike]);
    assert_eq!((after.foes[0].phase, after.validate()), (1, Ok(())));
}

#[test]
fn at_most_fifty_relics_only_add_and_at_least_twenty_five_change_a_rule() {
    let changes_a_rule = |relic: &Id<RelicDef>| {
        let bends = |gain| matches!(gain, Gain::ShortRuns | Gain::FaceElements | Gain::KeptBlock);
        relic.bend.is_some_and(|bend| !matches!(bend, Bend::Again(_) | Bend::Copies(_)))
            || relic.dice != 0
            || relic.rules.iter().any(|rule| bends(rule.gain))
    };
    let only_adds = |relic: &Id<RelicDef>| {
        let does_more = |gain: Gain| gain.multiplies() || matches!(gain, Gain::Growth | Gain::Level | Gain::Stun);
        let feeds = |rule: &crate::rules::content::duel::Rule| {
            rule.on == Trigger::Stroke || rule.gain == Gain::Strokes || rule.per == Some(Count::Charges)
        };
        relic.bend.is_none()
            && !changes_a_rule(relic)
            && !relic.rules.iter().any(|rule| does_more(rule.gain) || feeds(rule))
    };
    assert!(Id::<RelicDef>::all().count() >= 150);
    assert!(Id::all().filter(changes_a_rule).count() >= 25);
    assert!(Id::all().filter(only_adds).count() <= 50, "{}", Id::all().filter(only_adds).count());
}

#[test]
fn growth_compounds_in_one_line_and_stops_short_of_overflow() {
    let added = |growth| {
        let mut view = holding("inkwell", &[6; 5]);
        view.kit.growth = [(id("inkwell"), growth)].into();
        let lines = view.score().lines.into_iter().filter(|line| line.source == Source::Relic(id("inkwell")));
        lines.map(|line| line.amount).collect::<Vec<_>>()
    };
    assert_eq!([0, 1, 3, 9999].map(added), [vec![], vec![30], vec![120], vec![1_000_000]]);
}
