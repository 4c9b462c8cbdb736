use super::Expert;
use crate::bots::{self, Bot, Player, Until};
use crate::rules::battle::BattleSetup;
use crate::rules::content::id;
use crate::rules::duel::{self, Duel, Kit};
use crate::rules::random::Stream;
use crate::rules::setup::Setup;
use crate::rules::terms::{Mode, Outcome};
use crate::rules::{Command, Game, skirmish, to_json};
use serde_json::Value;

fn wins(bot: Bot, mode: Mode, games: u32) -> usize {
    let won = |&seed: &u32| {
        let mut game = Game::new(Setup::new(mode, seed));
        bot.play(&mut game, None);
        game.outcome().unwrap() == Outcome::Won
    };
    (1..=games).filter(won).count()
}

#[test]
#[ignore = "a win rate, which the soak holds"]
fn siege_balance_has_it_win_far_more_lantern_roads_than_the_casual_bot() {
    let [casual, expert] = [Bot::Casual, Bot::Expert].map(|bot| wins(bot, Mode::LanternRoad, 20));
    assert!(expert >= casual + 5, "{expert} against {casual}");
}

#[test]
fn it_loses_less_hp_in_the_same_duels_than_the_casual_bot() {
    let hp_lost = |decide: fn(&duel::View) -> Vec<duel::Command>| -> i32 {
        let fight = |seed| {
            let mut duel = Duel::new(&BattleSetup::for_test(Mode::DiceRoad, seed), Kit::new(id("wanderer")));
            while duel.result().is_none() {
                decide(duel.view()).iter().for_each(|tap| drop(duel.apply(tap).unwrap()));
            }
            duel.view().hp_lost
        };
        (0..40).map(fight).sum()
    };
    let (casual, expert) = (hp_lost(|view| vec![bots::duel::choose(view)]), hp_lost(super::duel::decide));
    assert!(expert * 10 < casual * 9, "{expert} against {casual}");
}

#[test]
fn it_spends_every_rewind_before_it_accepts_the_leaders_fall() {
    let mut game = Game::new(Setup { rung: 14, ..Setup::new(Mode::WarRoad, 1) });
    let mut rewinds = 0;
    Player { bot: Bot::Expert, prefers: None }.play(&mut game, None, &mut |_, next| {
        rewinds += i32::from(matches!(next, Some(Command::Skirmish(skirmish::Command::Rewind(_)))));
    });
    assert_eq!((game.outcome(), game.view().run.rewinds), (Some(Outcome::Lost), 0));
    assert!(rewinds > 0);
}

fn reseed(state: &mut Value) {
    match state {
        Value::Object(fields) if fields.contains_key("drawn") && fields.contains_key("seed") => {
            *state = serde_json::to_value(Stream::new(99, "other")).unwrap();
        }
        Value::Object(fields) => fields.values_mut().for_each(reseed),
        Value::Array(items) => items.iter_mut().for_each(reseed),
        _ => {}
    }
}

#[test]
fn the_coming_rolls_change_no_choice() {
    for (mode, next) in
        [(Mode::WarRoad, "attack"), (Mode::DiceRoad, "hold"), (Mode::DiceRoad, "take"), (Mode::LanternRoad, "summon")]
    {
        let mut game = Game::new(Setup::new(mode, 3));
        for _ in 0..3 {
            assert!(
                Bot::Expert
                    .play(&mut game, Some(&Until { next: Some(next.into()), skip: 1, ..Until::default() }))
                    .arrived
            );
            let mut state: Value = serde_json::from_str(&to_json(&game)).unwrap();
            reseed(&mut state);
            let other: Game = serde_json::from_value(state).unwrap();
            assert_ne!(other.hash(), game.hash());
            assert_eq!(Expert::default().choose(&other.view(), None), Expert::default().choose(&game.view(), None));
        }
    }
}
