//! A run, and the battle that it is in.

use super::content::Id;
use super::random::Stream;
use super::run::Run;
use super::seam::{Act, BattleSetup, Outcome, Rank};
use super::setup::{Mode, Setup};
use super::{dice, lane};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Command {
    Duel(dice::Command),
    Siege(lane::Command),
    /// Leaves a finished battle.
    Continue,
}

impl Command {
    /// The stable word that `play` gives for it.
    pub fn kind(&self) -> &'static str {
        match self {
            Command::Duel(command) => command.into(),
            Command::Siege(command) => command.into(),
            Command::Continue => "continue",
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Event {
    Duel(dice::Event),
    Siege(lane::Event),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Refusal {
    Duel(dice::Refusal),
    Siege(lane::Refusal),
    NotNow,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Battle {
    Duel(Box<dice::Duel>),
    Siege(Box<lane::Siege>),
}

#[derive(Serialize)]
#[serde(rename_all = "snake_case")]
pub enum BattleView<'a> {
    Duel(&'a dice::View),
    Siege(&'a lane::View),
}

#[derive(Serialize)]
pub struct View<'a> {
    pub run: &'a Run,
    pub battle: Option<BattleView<'a>>,
}

impl View<'_> {
    pub fn phase(&self) -> &'static str {
        match self.battle {
            Some(BattleView::Duel(_)) => "duel",
            Some(BattleView::Siege(_)) => "siege",
            None => "result",
        }
    }

    pub fn battle_outcome(&self) -> Option<Outcome> {
        match self.battle.as_ref()? {
            BattleView::Duel(view) => view.outcome,
            BattleView::Siege(view) => view.outcome,
        }
    }

    pub fn legal(&self) -> Vec<Command> {
        match &self.battle {
            _ if self.battle_outcome().is_some() => vec![Command::Continue],
            Some(BattleView::Duel(view)) => view.legal().into_iter().map(Command::Duel).collect(),
            Some(BattleView::Siege(view)) => view.legal().into_iter().map(Command::Siege).collect(),
            None => Vec::new(),
        }
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Game {
    run: Run,
    battle: Option<Battle>,
}

impl Game {
    pub fn new(setup: Setup) -> Game {
        let region = Id::all().next().expect("no table is empty");
        let run = Run { setup, act: Act::Act1, region, gold: 0, kit: dice::Kit::new(setup.archetype), outcome: None };
        let Setup { mode, difficulty, .. } = setup;
        let stream = Stream::new(setup.seed, "battle");
        let seam = BattleSetup { stream, mode, difficulty, act: run.act, region, progress: 0, rank: Rank::Normal };
        let battle = match mode {
            Mode::Lane => Battle::Siege(Box::new(lane::Siege::new(&seam, setup.waves))),
            _ => Battle::Duel(Box::new(dice::Duel::new(&seam, run.kit.clone()))),
        };
        Game { run, battle: Some(battle) }
    }

    pub fn setup(&self) -> Setup {
        self.run.setup
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.run.outcome
    }

    pub fn view(&self) -> View<'_> {
        let battle = self.battle.as_ref().map(|battle| match battle {
            Battle::Duel(duel) => BattleView::Duel(duel.view()),
            Battle::Siege(siege) => BattleView::Siege(siege.view()),
        });
        View { run: &self.run, battle }
    }

    pub fn apply(&mut self, command: &Command) -> Result<Vec<Event>, Refusal> {
        match (command, &mut self.battle) {
            (Command::Duel(command), Some(Battle::Duel(duel))) => {
                Ok(duel.apply(command).map_err(Refusal::Duel)?.into_iter().map(Event::Duel).collect())
            }
            (Command::Siege(command), Some(Battle::Siege(siege))) => {
                Ok(siege.apply(command).map_err(Refusal::Siege)?.into_iter().map(Event::Siege).collect())
            }
            (Command::Continue, _) => {
                self.run.outcome = Some(self.view().battle_outcome().ok_or(Refusal::NotNow)?);
                self.battle = None;
                Ok(Vec::new())
            }
            _ => Err(Refusal::NotNow),
        }
    }

    pub fn hash(&self) -> String {
        super::digest(&super::to_json(self))
    }

    pub fn validate(&self) -> Result<(), String> {
        match &self.battle {
            Some(Battle::Duel(duel)) => duel.validate(),
            Some(Battle::Siege(siege)) => siege.validate(),
            None => Ok(()),
        }
    }
}
