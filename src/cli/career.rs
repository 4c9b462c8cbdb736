//! A new profile's first runs, played by a bot that does whatever home suggests.

use crate::bots::{Bot, Player};
use crate::rules::Game;
use crate::rules::book::Rows;
use crate::rules::career::{Career, News};
use crate::rules::content::Id;
use crate::rules::content::achievement::AchievementId;
use crate::rules::content::walker::{TreeNodeId, WalkerClassId};
use crate::rules::daily::Period;
use crate::rules::random::Rng;
use crate::rules::setup::Setup;
use crate::rules::walker::{Command, Walker};
use indicatif::ProgressIterator;
use serde_json::{Value, json};

/// A Monday.
const FIRST_DAY: u32 = 20_808;
const RUNS_A_DAY: u32 = 2;
/// `longest_wait` looks no further.
const EARLY_RUNS: u32 = 100;

pub fn run(bot: Bot, runs: u32, seed: u32) -> Value {
    let (mut career, mut rng) = (Career::default(), Rng::seeded(seed));
    career.walker.class = rng.pick(&WalkerClassId::all().collect::<Vec<_>>()).copied();
    let (mut unlocks, mut wins, mut last_news, mut longest_wait) = (Vec::new(), 0, 0, 0);
    for number in (1..runs + 1).progress() {
        let today = FIRST_DAY + number / RUNS_A_DAY;
        let mut game = set_out(&career, today, &mut rng);
        Player { bot, prefers: None }.play(&mut game, None, &mut |_, _| {});
        career.settle(number, &game.view(), &Rows::default(), today);
        spend(&mut career.walker);
        let Some(past) = career.history.last().filter(|past| past.id == number) else { continue };
        wins += u32::from(past.is_won());
        if number <= EARLY_RUNS {
            longest_wait = longest_wait.max(number - last_news);
        }
        if !past.news.is_empty() {
            last_news = number;
            let news: Vec<String> = past.news.iter().map(|&news| label(news, past.setup)).collect();
            unlocks.push(json!({ "run": number, "news": news }));
        }
    }
    let unearned: Vec<_> = AchievementId::all().filter(|&achievement| !career.has_earned(achievement)).collect();
    json!({ "runs": runs, "wins": wins, "longest_wait": longest_wait, "unlocks": unlocks, "unearned": unearned })
}

fn set_out(career: &Career, today: u32, rng: &mut Rng) -> Game {
    let suggested = career.next_goal(today).setup;
    if Period::of(suggested.seed).is_some() {
        return Game::new(suggested);
    }
    let (setup, loadout) = career.outfit(Setup { seed: rng.below(1_000_000) as u32, ..suggested });
    Game::with_loadout(setup, loadout)
}

/// Points go where the standard loadout's do, and gold goes on any upgrade.
fn spend(walker: &mut Walker) {
    let wanted =
        walker.class.map_or_else(Vec::<TreeNodeId>::new, |class| Walker::standard(class, walker.level()).owned());
    for command in wanted.into_iter().map(Command::Buy).chain(Id::all().map(Command::Upgrade)) {
        walker.apply(command).ok();
    }
}

fn label(news: News, setup: Setup) -> String {
    match news {
        News::Achievement(achievement) => achievement.key(),
        News::Challenge(challenge) => challenge.key(),
        News::Rung(rung) => format!("rung.{}.{rung}", <&str>::from(setup.mode)),
    }
}
