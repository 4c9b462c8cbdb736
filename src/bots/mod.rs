//! Computer players. They see a `View` and nothing else, and give the commands that a player would.

mod bearers;
pub mod duel;
mod expert;
mod judgement;
mod outfit;
mod road;
mod route;
pub mod siege;
pub mod skirmish;

use crate::rules::random::Rng;
use crate::rules::terms::{Act, BattleKind, Seat};
use crate::rules::{BattleView, Command, Game, View};
use crate::seats::{self, Log};
use expert::Expert;
pub use expert::is_swayed_by_marks;
use serde::Deserialize;
use strum::EnumString;

/// A game with no end after this many commands counts as stuck.
pub const COMMAND_LIMIT: u64 = 200_000;

#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize, EnumString)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Bot {
    /// Any legal command.
    Random,
    /// Sensible and greedy.
    #[default]
    Casual,
    /// Looks ahead with dice of its own, and plans a build.
    Expert,
}

/// A place for a bot to stop. Every field that is given must hold.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Until {
    pub phase: Option<String>,
    pub act: Option<Act>,
    /// A command of this kind is legal.
    pub legal: Option<String>,
    /// The bot is about to give a command of this kind.
    pub next: Option<String>,
    /// Goes past this many such places first.
    pub skip: u32,
}

impl Until {
    /// A misspelt word would never hold, and the bot would play the whole game in search of it.
    pub fn validate(&self) -> Result<(), String> {
        let fields = [
            ("phase", &self.phase, View::phases()),
            ("legal", &self.legal, Command::kinds()),
            ("next", &self.next, Command::kinds()),
        ];
        for (field, word, mut known) in fields {
            if let Some(word) = word.as_ref().filter(|word| !known.contains(&word.as_str())) {
                known.sort_unstable();
                known.dedup();
                return Err(format!("until's {field} cannot be {word:?}: it is one of {}", known.join(", ")));
            }
        }
        Ok(())
    }

    fn holds(&self, view: &View, next: Option<&Command>) -> bool {
        self.phase.as_ref().is_none_or(|phase| phase == view.phase())
            && self.act.is_none_or(|act| act == view.run.route.act)
            && self.next.as_ref().is_none_or(|kind| next.is_some_and(|command| command.kind() == kind))
            && self.legal.as_ref().is_none_or(|kind| view.legal().iter().any(|command| command.kind() == kind))
    }
}

/// A bot, and the kind of battle that it takes wherever the map lets it.
#[derive(Clone, Copy)]
pub struct Player {
    pub bot: Bot,
    pub prefers: Option<BattleKind>,
}

pub struct Played {
    pub commands: u64,
    /// It stopped where it was asked to.
    pub arrived: bool,
}

/// What the casual bot would do, which is also the game's hint.
pub fn casual(view: &View, prefers: Option<BattleKind>) -> Option<Command> {
    match &view.battle {
        Some(_) if view.battle_outcome().is_some() => Some(Command::Continue),
        Some(BattleView::Skirmish(skirmish)) => {
            Some(Command::Skirmish(skirmish::choose(&skirmish.board, skirmish::Temper::STEADY)))
        }
        Some(BattleView::Duel(duel)) => Some(Command::Duel(duel::choose(duel))),
        Some(BattleView::Siege(siege)) => Some(Command::Siege(siege::choose(siege, view.run.seat()))),
        None => road::choose(view.run, &judgement::Judgement::casual(prefers)).map(Command::Road),
    }
}

impl Bot {
    /// With no memory of earlier commands.
    #[cfg(test)]
    pub fn choose(self, view: &View, rng: &mut Rng) -> Option<Command> {
        Player { bot: self, prefers: None }.choose(view, rng, &mut Expert::default())
    }

    pub fn play(self, game: &mut Game, until: Option<&Until>) -> Played {
        self.play_and_log(game, until, &mut Log::new(game))
    }

    pub fn play_and_log(self, game: &mut Game, until: Option<&Until>, log: &mut Log) -> Played {
        Player { bot: self, prefers: None }.play_and_log(game, until, log, &mut |_, _| {})
    }
}

/// It is shown the view before a command, the command, its events and the view after.
#[cfg(test)]
type Watcher<'a> = &'a mut dyn FnMut(&View, &Command, &[crate::rules::Event], &View);

#[cfg(test)]
impl Bot {
    /// Plays a whole game.
    pub fn watch_game(self, setup: crate::rules::setup::Setup, watch: Watcher) {
        let mut ahead = Game::new(setup);
        Player { bot: self, prefers: None }.play(&mut Game::new(setup), None, &mut |before, next| {
            let Some(command) = next else { return };
            let events = seats::give(&mut ahead, command).unwrap();
            watch(before, command, &events, &ahead.view());
        });
    }
}

impl Player {
    /// `None` when nothing is legal. `rng` is the bot's own, and tells it nothing of the game's rolls.
    fn choose(self, view: &View, rng: &mut Rng, expert: &mut Expert) -> Option<Command> {
        match self.bot {
            Bot::Random => rng.pick(&view.legal()).cloned(),
            Bot::Casual => casual(view, self.prefers),
            Bot::Expert => expert.choose(view, self.prefers),
        }
    }

    /// With two seats the bot takes both, and time passes only once neither has more to do.
    fn choose_for_either(self, view: &View, rng: &mut Rng, expert: &mut Expert) -> Option<(Seat, Command)> {
        let (seat, command) = (view.run.seat(), self.choose(view, rng, expert)?);
        let Some(BattleView::Siege(siege)) = view.battle else { return Some((seat, command)) };
        if siege.players() == 1 || !command.is_wait() {
            return Some((seat, command));
        }
        let order = match self.bot {
            Bot::Random => rng.pick(&siege.legal(seat.other()))?.clone(),
            Bot::Casual => siege::choose(siege, seat.other()),
            Bot::Expert => expert::siege::choose(siege, seat.other()),
        };
        Some((seat.other(), Command::Siege(order)))
    }

    /// Plays until `until` holds, the game ends, or it is stuck. `watch` sees each place, and what it does there.
    pub fn play(
        self,
        game: &mut Game,
        until: Option<&Until>,
        watch: &mut dyn FnMut(&View, Option<&Command>),
    ) -> Played {
        self.play_and_log(game, until, &mut Log::new(game), watch)
    }

    fn play_and_log(
        self,
        game: &mut Game,
        until: Option<&Until>,
        log: &mut Log,
        watch: &mut dyn FnMut(&View, Option<&Command>),
    ) -> Played {
        let (mut rng, mut expert) = (Rng::seeded(game.setup().seed), Expert::default());
        let (mut commands, mut passed) = (0, 0);
        loop {
            let view = game.view();
            let (seat, next) = self.choose_for_either(&view, &mut rng, &mut expert).unzip();
            watch(&view, next.as_ref());
            if let Some(until) = until.filter(|until| until.holds(&view, next.as_ref())) {
                if passed == until.skip {
                    return Played { commands, arrived: true };
                }
                passed += 1;
            }
            let give = |(seat, command)| seats::give_from(game, seat, &command, log).is_ok();
            if commands == COMMAND_LIMIT || !seat.zip(next).is_some_and(give) {
                return Played { commands, arrived: false };
            }
            commands += 1;
        }
    }
}
