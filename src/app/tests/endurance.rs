//! Whole games and long bouts of taps, which must end in no panic, no dead end and no save that will not open.

use super::edits::{Panics, any, cases};
use super::scenes::scenes;
use crate::app::driver::{Driver, SIZES, TODAY};
use crate::bots::{Bot, COMMAND_LIMIT};
use crate::platform::{Input, Key, MemoryStorage, Pointer, Touch};
use crate::rules::content::company::PersonId;
use crate::rules::content::walker::WALKER;
use crate::rules::content::{Def, Id};
use crate::rules::random::Rng;
use crate::rules::setup::{Setup, WAVE_COUNTS};
use crate::rules::terms::{Mode, TOP_RUNG};
use crate::rules::{Command, Game};
use crate::save::Saves;
use crate::seats;
use crate::ui::{Vec2, vec2};
use strum::VariantArray;

/// The random bot's command so many times in a hundred, and otherwise the casual bot's. `None` once the run has ended.
pub fn next_command(game: &Game, random_percent: i32, rng: &mut Rng) -> Option<Command> {
    let bot = if rng.percent(random_percent) { Bot::Random } else { Bot::Casual };
    let command = bot.choose(&game.view(), rng);
    assert_eq!(command.is_none(), game.outcome().is_some(), "a dead end in {}", game.view().phase());
    command
}

fn any_setup(case: u32, rng: &mut Rng) -> Setup {
    fn any_row<T: Def>(rng: &mut Rng) -> Id<T> {
        *any(rng, &Id::all().collect::<Vec<_>>())
    }
    let usual = Setup::new(Mode::VARIANTS[case as usize % Mode::VARIANTS.len()], case);
    let lords: Vec<_> = PersonId::all().filter(|&lord| Setup { lord, ..usual }.validate().is_ok()).collect();
    let setup = Setup {
        rung: rng.below(usize::from(TOP_RUNG) + 1) as u8,
        company: any_row(rng),
        endless: case % 7 == 6,
        class: any_row(rng),
        points: rng.below(WALKER.top_level as usize + 1) as u32,
        archetype: any_row(rng),
        lord: *any(rng, &lords),
        waves: *any(rng, &WAVE_COUNTS),
        ..usual
    };
    if case % 4 == 3 {
        return setup.under(any_row(rng));
    }
    Setup { seats: if setup.mode == Mode::LanternRoad { rng.between(1, 2) as u8 } else { 1 }, ..setup }
}

#[test]
fn bot_games_of_every_set_up_end_and_could_be_saved_on_the_way() {
    let (mut panics, mut commands, cases) = (Panics::default(), 0, cases(60, 10_000));
    for case in cases.clone() {
        let mut rng = Rng::seeded(case);
        // Random play dies early. The casual bot goes deep, and with a few random moves it goes there by odd ways.
        let random_percent = [0, 4].get(case as usize / 4 % 20).copied().unwrap_or(100);
        let setup = any_setup(case, &mut rng);
        panics.watch(&format!("{case} {setup:?}"), || {
            let (mut game, limit) = (Game::new(setup), commands + COMMAND_LIMIT);
            while let Some(command) = next_command(&game, random_percent, &mut rng) {
                assert_eq!(seats::give(&mut game, &command).err(), None, "{command:?} was offered");
                if game.view().battle.is_none() || game.view().battle_outcome().is_some() || rng.percent(10) {
                    assert_eq!(game.validate(), Ok(()));
                }
                commands += 1;
                assert!(commands < limit, "the game has no end");
            }
        });
    }
    println!("{} games, {commands} commands", cases.len());
    panics.assert_none();
}

#[test]
fn saving_and_loading_after_every_command_ends_as_playing_straight_does() {
    let open = |storage: &MemoryStorage| Saves::open(Box::new(storage.clone()), 1, TODAY);
    let mut commands = 0;
    for case in cases(5, 20) {
        let (mut rng, storage) = (Rng::seeded(case), MemoryStorage::default());
        let mut straight = Game::new(any_setup(case, &mut rng));
        open(&storage).start(straight.clone());
        // A load costs a hundred commands, so the first game of each mode is a short one, by a careless player.
        let random_percent = if case < 5 { 50 } else { 0 };
        while let Some(command) = next_command(&straight, random_percent, &mut rng) {
            let mut saves = open(&storage);
            assert_eq!(saves.take_trouble(), None);
            assert_eq!(saves.apply(&command), seats::give(&mut straight, &command));
            saves.flush();
            commands += 1;
        }
        let ended = open(&storage);
        assert_eq!((ended.playing().unwrap().hash(), ended.profile().career.history.len()), (straight.hash(), 1));
    }
    println!("{commands} loads");
}

/// A tap anywhere, a drag, a long press or a key. Unlike `Driver::tap`, it may land in the middle of an animation.
fn fumble(driver: &mut Driver, rng: &mut Rng) {
    let [from, to] = [(); 2].map(|()| driver.size * vec2(rng.below(100) as f32, rng.below(100) as f32) / 100.0);
    let finger = |touch, at| Input::Pointer { id: Pointer::Finger(0), touch, at };
    let keys =
        [Key::Back, Key::Next, Key::Accept, Key::Arrow(Vec2::X), Key::Letter(char::from(b'A' + rng.below(26) as u8))];
    let inputs = match rng.below(5) {
        0 => vec![finger(Touch::Down, from), finger(Touch::Move, to), finger(Touch::Up, to)],
        1 => vec![Input::Inspect(from)],
        2 => vec![Input::Key(*any(rng, &keys))],
        _ => vec![finger(Touch::Down, from), finger(Touch::Up, from)],
    };
    driver.frame(0.05, inputs);
}

#[test]
fn random_taps_and_fumbles_leave_a_game_that_opens_again() {
    const TAPS: usize = 250;
    let (scenes, mut panics, cases) = (scenes(), Panics::default(), cases(4, 400));
    let mut order: Vec<_> = scenes.iter().collect();
    Rng::seeded(1).shuffle(&mut order);
    for case in cases.clone() {
        let (scene, mut rng) = (order[case as usize % order.len()], Rng::seeded(case));
        panics.watch(&format!("{case} {}", scene.name), || {
            let mut driver = scene.open();
            driver.storage.health.take();
            driver.app.saves.change_profile(|_| {});
            for _ in 0..TAPS {
                if rng.percent(2) {
                    driver.size = *any(&mut rng, &SIZES);
                }
                driver.settle();
                let id = driver.any_control(&mut rng).expect("a screen has no control");
                let touch = driver.touch(&id);
                driver.frame(0.1, touch.clone());
                if rng.percent(20) {
                    // A double tap, whose second half lands on whatever is there by then.
                    driver.frame(0.1, touch);
                }
                if rng.percent(25) {
                    fumble(&mut driver, &mut rng);
                }
                if let Some(game) = driver.app.saves.playing() {
                    next_command(game, 100, &mut rng);
                }
            }
            driver.frame(0.0, vec![Input::Hidden]);
            let mut reopened = Saves::open(Box::new(driver.storage.copied()), 1, TODAY);
            assert_eq!(reopened.take_trouble(), None);
            assert_eq!(reopened.profile(), driver.app.saves.profile());
            assert_eq!(reopened.playing().map(Game::hash), driver.app.saves.playing().map(Game::hash));
        });
    }
    println!("{} taps", cases.len() * TAPS);
    panics.assert_none();
}
