//! Computer players. They see a `View` and nothing else, and give the commands that a player would.

pub mod duel;
mod outfit;
mod road;
mod route;
pub mod siege;
mod skirmish;

use crate::rules::random::Rng;
use crate::rules::seam::{Act, BattleKind};
use crate::rules::{BattleView, Command, Game, View};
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
    fn holds(&self, view: &View, next: Option<&Command>) -> bool {
        self.phase.as_ref().is_none_or(|phase| phase == view.phase())
            && self.act.is_none_or(|act| act == view.run.act)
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

impl Bot {
    pub fn choose(self, view: &View, rng: &mut Rng) -> Option<Command> {
        Player { bot: self, prefers: None }.choose(view, rng)
    }

    pub fn play(self, game: &mut Game, until: Option<&Until>) -> Played {
        Player { bot: self, prefers: None }.play(game, until, &mut |_| {})
    }
}

impl Player {
    /// `None` when nothing is legal. `rng` is the bot's own, and tells it nothing of the game's rolls.
    pub fn choose(self, view: &View, rng: &mut Rng) -> Option<Command> {
        if self.bot == Bot::Random {
            return rng.pick(&view.legal()).cloned();
        }
        match &view.battle {
            Some(_) if view.battle_outcome().is_some() => Some(Command::Continue),
            Some(BattleView::Skirmish(skirmish)) => Some(Command::Skirmish(skirmish::choose(skirmish))),
            Some(BattleView::Duel(duel)) => Some(Command::Duel(duel::choose(duel))),
            Some(BattleView::Siege(siege)) => Some(Command::Siege(siege::choose(siege))),
            None => road::choose(view.run, self.prefers).map(Command::Road),
        }
    }

    /// Plays until `until` holds, the game ends, or it is stuck. `watch` sees each place that it passes.
    pub fn play(self, game: &mut Game, until: Option<&Until>, watch: &mut dyn FnMut(&View)) -> Played {
        let mut rng = Rng::seeded(game.setup().seed);
        let (mut commands, mut passed) = (0, 0);
        loop {
            let view = game.view();
            watch(&view);
            let next = self.choose(&view, &mut rng);
            if let Some(until) = until.filter(|until| until.holds(&view, next.as_ref())) {
                if passed == until.skip {
                    return Played { commands, arrived: true };
                }
                passed += 1;
            }
            if commands == COMMAND_LIMIT || next.is_none_or(|command| game.apply(&command).is_err()) {
                return Played { commands, arrived: false };
            }
            commands += 1;
        }
    }
}
