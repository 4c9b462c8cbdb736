//! The duel's bearers, pencil and score, by touch.

use crate::app::driver::{Driver, game_at};
use crate::bots::Until;
use crate::rules::BattleView;
use crate::rules::duel::View as Duel;
use crate::rules::setup::Setup;
use crate::rules::terms::{BattleKind, Mode, Outcome};
use crate::sound::{Cue, Effect};
use crate::ui::Vec2;
use serde_json::{Value, json};

fn duel(driver: &Driver) -> Duel {
    let Some(BattleView::Duel(duel)) = driver.game().view().battle else { panic!("there is no duel") };
    duel.clone()
}

fn center(driver: &Driver, id: &str) -> Vec2 {
    driver.ui().frame().control(id).unwrap().rect.center()
}

#[test]
fn a_line_between_two_dice_is_previewed_and_then_copies_a_face() {
    let mut driver = Driver::in_prologue(BattleKind::Duel);
    ["roll", "pencil"].into_iter().for_each(|id| driver.tap(id));
    let before = duel(&driver);
    driver.draw(&[center(&driver, "die-3"), center(&driver, "die-2"), center(&driver, "die-0")]);
    assert_eq!(duel(&driver), before);
    let preview = driver.words();
    driver.tap("draw");
    let after = duel(&driver);
    let [now, then] = [&before, &after].map(|duel| duel.forecast().foe_losses[0]);
    assert!(preview.contains(&format!("⚔ {now} → {then}")), "{preview}");
    assert_eq!((after.dice[0].face, &after.drawn[0].on, after.pencil.charges), (before.dice[3].face, &vec![3, 0], 0));
}

#[test]
fn the_screen_says_whose_last_stand_makes_the_hand() {
    let mut driver = Driver::in_prologue(BattleKind::Duel);
    ["roll", "strike", "roll"].into_iter().for_each(|id| driver.tap(id));
    let face = duel(&driver).as_struck().dice[1].face;
    let said = ["Last stand: ".to_owned(), format!("die counts as {face}")];
    assert!(said.iter().all(|words| driver.words().contains(words)), "{}", driver.words());
    driver.tap("guard-1");
    assert!(!said.iter().any(|words| driver.words().contains(words)), "{}", driver.words());
}

#[test]
fn the_prologues_coach_leads_through_a_guard_and_a_stroke_to_a_win() {
    let mut driver = Driver::in_prologue(BattleKind::Duel);
    let mut tapped = Vec::new();
    while duel(&driver).outcome.is_none() {
        let target = driver.app.screens.cue().unwrap().target.clone().unwrap();
        driver.tap(&target);
        tapped.push(target);
        assert!(tapped.len() < 40, "{tapped:?}");
    }
    assert!(["guard-1", "draw"].iter().all(|id| tapped.iter().any(|target| target == id)), "{tapped:?}");
    assert_eq!((duel(&driver).outcome, duel(&driver).living_bearers().count()), (Some(Outcome::Won), 4));
}

#[test]
fn a_strike_that_would_cost_a_life_asks_first_and_the_death_stops_the_game() {
    let until = Until { phase: Some("duel".into()), legal: Some("strike".into()), ..Until::default() };
    let game = game_at(Setup::new(Mode::Journey, 1), &until);
    let foe = json!({"def": "ogre", "scale": {"hp": 900, "damage": 100}, "phase": 0, "hp": 9000, "step": 0, "might": 0,
        "shield": 0, "statuses": {}, "aim": {"die": 1, "damage": 99}});
    let mut file = json!(game);
    for (field, value) in [("foes", json!([foe])), ("chief", json!(0)), ("target", json!(0))] {
        file["battle"]["duel"]["view"][field] = value;
    }
    let mut frail = file.clone();
    frail["battle"]["duel"]["view"]["kit"]["hp"] = json!(3);
    let mut driver = Driver::with_game(serde_json::from_value(frail).unwrap());
    driver.tap("strike");
    assert!(driver.words().contains("you would fall instead"), "{}", driver.words());
    let mut driver = Driver::with_game(serde_json::from_value(file).unwrap());
    ["strike", "spare"].into_iter().for_each(|id| driver.tap(id));
    assert_eq!(duel(&driver).turn, 1);
    ["strike", "sacrifice"].into_iter().for_each(|id| driver.tap(id));
    assert_eq!((duel(&driver).bearer(1), driver.ui().frame().dialog), (None, Some("fall")));
}

/// A rolled duel of Dice Road against one foe, with five fives and these relics.
fn against(foe: Value, relics: &[&str]) -> Driver {
    let until = Until { phase: Some("duel".into()), legal: Some("strike".into()), ..Until::default() };
    let mut file = json!(game_at(Setup::new(Mode::DiceRoad, 1), &until));
    let view = &mut file["battle"]["duel"]["view"];
    (view["foes"], view["chief"], view["target"]) = (json!([foe]), json!(0), json!(0));
    view["kit"]["relics"] = json!(relics);
    (0..5).for_each(|die| view["dice"][die]["face"] = json!(5));
    Driver::with_game(serde_json::from_value(file).unwrap())
}

/// A boar of so many percent of its usual HP.
fn boar(percent: i32, shield: i32) -> Value {
    json!({"def": "boar", "scale": {"hp": percent, "damage": 100}, "phase": 0, "hp": percent, "step": 0, "might": 0,
        "shield": shield, "statuses": {}})
}

/// What is heard from a tap on Strike until the blow lands, and how many seconds that takes.
fn performance(driver: &mut Driver) -> (Vec<Effect>, f32) {
    let touch = driver.touch("strike");
    driver.frame(0.0, touch);
    let (mut heard, mut seconds) = (Vec::<Effect>::new(), 0.0);
    while heard.iter().all(|effect| effect.cue != Cue::Hit) {
        assert!(seconds < 5.0, "the blow never lands");
        driver.frame(0.02, Vec::new());
        heard.extend(driver.app.ui.take_cues());
        seconds += 0.02;
    }
    (heard, seconds)
}

const MANY_RELICS: [&str; 7] =
    ["loaded_dice", "kite", "tracing_paper", "royal_orb", "twin_lambs", "rooster", "horseshoe"];

#[test]
fn a_long_score_climbs_in_pitch_and_lands_within_two_seconds() {
    let (heard, seconds) = performance(&mut against(boar(100, 0), &MANY_RELICS));
    let counted = heard.iter().filter(|effect| matches!(effect.cue, Cue::Score | Cue::Multiply));
    let notes: Vec<u8> = counted.map(|effect| effect.semitones).collect();
    assert!(notes.len() > 8 && notes.is_sorted() && notes.first() < notes.last(), "{notes:?}");
    assert!(seconds < 2.0, "{seconds}");
}

#[test]
fn only_a_huge_score_catches_fire() {
    let fires = [20, 9000].map(|percent| {
        let (heard, _) = performance(&mut against(boar(percent, 0), &[]));
        heard.iter().filter(|effect| effect.cue == Cue::Ignite).count()
    });
    assert_eq!(fires, [1, 0]);
}

#[test]
fn the_parts_of_a_score_are_behind_a_tap_and_in_its_label() {
    let mut driver = against(boar(9000, 0), &["horseshoe"]);
    assert!(!driver.words().contains("Horseshoe"), "{}", driver.words());
    let label = &driver.ui().frame().control("term-score").unwrap().label;
    assert!(label.contains("Pips +25") && label.contains("Horseshoe"), "{label}");
    driver.tap("term-score");
    assert!(["Five alike", "Pips", "+25", "Horseshoe"].iter().all(|said| driver.words().contains(said)));
}

#[test]
fn a_shield_that_takes_much_of_a_strike_is_named_beside_the_score() {
    let [shielded, bare] = [200, 0].map(|shield| against(boar(9000, shield), &[]).words());
    assert!(shielded.contains("Shield −200") && !bare.contains("Shield"), "{shielded}");
}
