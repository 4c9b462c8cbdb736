use crate::app::driver::{Driver, game_at};
use crate::bots::{Bot, Until};
use crate::rules::content::run::RUN;
use crate::rules::setup::Setup;
use crate::rules::terms::{Mode, Outcome};
use crate::rules::{Command, Game, siege, skirmish};
use crate::seats;
use crate::text::tr;
use serde_json::{Value, json};

/// Gives one command until the battle is lost.
fn lost_by(mut game: Game, command: Command) -> Game {
    while game.view().battle_outcome().is_none() {
        seats::give(&mut game, &command).unwrap();
    }
    assert_eq!(game.view().battle_outcome(), Some(Outcome::Lost));
    game
}

/// The first battle that random play loses.
fn lost_at_random(mode: Mode, seed: u32) -> Option<Game> {
    let mut game = Game::new(Setup::new(mode, seed));
    let over = Until { next: Some("continue".into()), ..Until::default() };
    while Bot::Random.play(&mut game, Some(&over)).arrived {
        if game.view().battle_outcome() == Some(Outcome::Lost) {
            return Some(game);
        }
        seats::give(&mut game, &Command::Continue).unwrap();
    }
    None
}

fn patched(game: &Game, root: &str, changes: &[(&str, Value)]) -> Game {
    let mut file = serde_json::to_value(game).unwrap();
    for (pointer, value) in changes {
        let root = if pointer.starts_with("/run/") { "" } else { root };
        *file.pointer_mut(&format!("{root}{pointer}")).unwrap() = value.clone();
    }
    let mut changed: Game = serde_json::from_value(file).unwrap();
    changed.restore_history(|place| Some(game.checkpoints().into_iter().find(|kept| kept.0 == place)?.1.clone()));
    changed
}

fn assert_blames(game: Game, cause: &str, fact: &str) -> Driver {
    let driver = Driver::with_game(game);
    let words = driver.words();
    assert!(words.contains(&tr!(format!("loss.advice.{cause}"))) && words.contains(fact), "{cause}: {words}");
    assert_eq!(driver.ui().layout_faults(), [""; 0]);
    driver
}

fn ends_run(mut driver: Driver) -> bool {
    let says_so = driver.find("continue/End the run").is_some();
    driver.tap("continue");
    assert_eq!(driver.game().outcome().is_some(), says_so);
    says_so
}

#[test]
fn a_lost_skirmish_says_how_edric_fell() {
    let mut game = Game::new(Setup::new(Mode::Journey, 1));
    game = patched(&game, "/battle/skirmish/board", &[("/fighters/0/unit/hp", json!(2))]);
    let mut hp = Value::Null;
    while game.view().battle_outcome().is_none() {
        hp = serde_json::to_value(&game).unwrap()["battle"]["skirmish"]["board"]["fighters"][0]["unit"]["hp"].take();
        seats::give(&mut game, &Command::Skirmish(skirmish::Command::EndTurn)).unwrap();
    }
    let fall = game.view().run.progress.diary.downfall.unwrap();
    assert!(hp == fall.hp && fall.damage > 0 && fall.foes > 0 && !fall.countered);
    let with = |foes: usize, crit: bool, countered: bool| {
        let changes = [("/foes", json!(foes)), ("/crit", json!(crit)), ("/countered", json!(countered))];
        patched(&game, "/run/progress/log/downfall", &changes)
    };
    assert!(ends_run(assert_blames(with(1, false, false), "exposed", &crate::text::name(fall.class))));
    assert_blames(with(3, false, false), "swarmed", "3 foes");
    assert_blames(with(1, true, false), "crit", &format!("crit for {}", fall.damage));
    assert_blames(with(1, false, true), "counter", &format!("with {} HP", fall.hp));
    assert_blames(patched(&game, "", &[("/run/progress/log/downfall", Value::Null)]), "hazard", "outside a fight");
}

#[test]
fn a_retreat_says_whether_it_ends_the_run() {
    let retreat = |game: &Game| {
        let late = patched(game, "/battle/skirmish/board", &[("/turn", json!(30))]);
        assert_blames(lost_by(late, Command::Skirmish(skirmish::Command::Retreat)), "retreat", "turn 30")
    };
    let mut game = Game::new(Setup::new(Mode::WarRoad, 1));
    let mut seen = Vec::new();
    while !seen.contains(&true) {
        assert!(
            Bot::Casual.play(&mut game, Some(&Until { legal: Some("end_turn".into()), ..Until::default() })).arrived
        );
        seen.push(ends_run(retreat(&game)));
        Bot::Casual.play(&mut game, Some(&Until { phase: Some("map".into()), ..Until::default() }));
    }
    assert!(!seen[0]);
}

#[test]
fn a_lost_duel_weighs_damage_against_block() {
    let game = (1..).find_map(|seed| lost_at_random(Mode::DiceRoad, seed)).unwrap();
    let with = |lost: i32, blocked: i32, turn: i32| {
        let changes =
            [("/hp_lost", json!(lost)), ("/run/progress/log/blocked", json!(blocked)), ("/turn", json!(turn))];
        patched(&game, "/battle/duel/view", &changes)
    };
    assert!(ends_run(assert_blames(with(5, 0, 2), "wounded", "lost 5 HP")));
    assert_blames(with(80, 3, 4), "unguarded", "blocked 3");
    assert_blames(with(80, 40, 12), "slow", "12 turns");
    assert_blames(with(80, 40, 4), "outmatched", "blocked 40");
}

#[test]
fn a_lost_siege_names_what_was_left_undone() {
    let game = lost_by(Game::new(Setup::new(Mode::LanternRoad, 1)), Command::Siege(siege::Command::Wait { ticks: 10 }));
    assert!(ends_run(assert_blames(game.clone(), "hoarded", "unspent")));
    let saved = serde_json::to_value(&game).unwrap();
    let mut raider = saved["battle"]["siege"]["view"]["raiders"][0].clone();
    raider["armour"] = json!(0);
    let spent = |changes: &[(&str, Value)]| {
        let broke = [("/fields/0/purse/coins", json!(0)), ("/raiders", json!([raider]))];
        patched(&game, "/battle/siege/view", &[&broke[..], changes].concat())
    };
    assert_blames(spent(&[]), "weak", "faster than they fell");
    let stack =
        json!({"guardian": "slinger", "count": 3, "aim": "bosses", "dazed": 0, "deeds": 0, "charge": 0, "mana": 0});
    assert_blames(spent(&[("/fields/0/cells/0", stack.clone()), ("/fields/0/cells/1", stack)]), "unmerged", "2 full");
    let armoured = [("/raiders/0/armour", json!(100)), ("/fields/0/dealt", json!([["slinger", 500]]))];
    assert_blames(spent(&armoured), "armour", "stopped 50%");
    let boss = saved["battle"]["siege"]["view"]["lineup"][19].clone();
    assert_blames(spent(&[("/raiders/0/kind", boss), ("/defeat", json!("deadline"))]), "deadline", "boss still had");
}

#[test]
fn a_lost_siege_ends_a_journey_only_if_it_takes_the_last_hp() {
    let game = game_at(Setup::new(Mode::Journey, 1), &Until { phase: Some("siege".into()), ..Until::default() });
    let game = lost_by(game, Command::Siege(siege::Command::Wait { ticks: 10 }));
    let with_hp = |hp: i32| ends_run(Driver::with_game(patched(&game, "", &[("/run/kit/hp", json!(hp))])));
    assert!(with_hp(RUN.lost_siege_hp) && !with_hp(RUN.lost_siege_hp + 1));
}

#[test]
fn the_log_has_every_battle_and_every_wave() {
    let end = Until { phase: Some("result".into()), ..Until::default() };
    let game = game_at(Setup::new(Mode::DiceRoad, 1), &end);
    let run = game.view().run;
    let won = run.progress.diary.battles.iter().filter(|battle| battle.outcome == Outcome::Won).count();
    assert_eq!(won, usize::from(run.progress.victories.values().sum::<u16>()));
    assert_eq!(run.progress.diary.battles.last().map(|battle| i32::from(battle.hp)), Some(run.kit.hp));

    let siege =
        lost_by(Game::new(Setup::new(Mode::LanternRoad, 1)), Command::Siege(siege::Command::Wait { ticks: 10 }));
    let mut driver = Driver::with_game(siege);
    // The chart is far down the page.
    driver.size.y *= 3.0;
    driver.tap("continue");
    let crowds = &driver.game().view().run.progress.diary.crowds;
    assert!(crowds.len() > 1 && crowds[0] < crowds[crowds.len() - 1] && driver.words().contains("Hardest wave"));
}
