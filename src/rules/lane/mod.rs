use super::random::Stream;
use super::seam::{BattleResult, BattleSetup, Outcome};
use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Command {
    Wait { ticks: u32 },
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Event {}

#[derive(Clone, Copy, Debug, PartialEq, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Refusal {
    Over,
}

/// All that the player may know.
#[derive(Clone, Serialize, Deserialize)]
pub struct View {
    pub outcome: Option<Outcome>,
    pub waves: u32,
}

impl View {
    pub fn legal(&self) -> Vec<Command> {
        vec![Command::Wait { ticks: 1 }]
    }

    pub fn check(&self, _command: &Command) -> Result<(), Refusal> {
        super::refuse_unless(self.outcome.is_none(), Refusal::Over)
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Siege {
    view: View,
    stream: Stream,
}

impl Siege {
    pub fn new(setup: &BattleSetup, waves: u32) -> Siege {
        Siege { view: View { outcome: None, waves }, stream: setup.stream }
    }

    pub fn view(&self) -> &View {
        &self.view
    }

    pub fn apply(&mut self, command: &Command) -> Result<Vec<Event>, Refusal> {
        self.view.check(command)?;
        Ok(Vec::new())
    }

    pub fn result(&self) -> Option<BattleResult> {
        self.view.outcome.map(|outcome| BattleResult::new(outcome, 0))
    }

    /// Refuses a loaded state that play could not have reached, or that would panic.
    pub fn validate(&self) -> Result<(), String> {
        Ok(())
    }
}

impl Command {
    /// Whether it only lets time pass. The game is saved after every other command.
    pub fn is_clock(&self) -> bool {
        matches!(self, Command::Wait { .. })
    }
}

impl Event {
    /// Whether the game should be saved although only time has passed: a new wave, or the end.
    pub fn is_checkpoint(&self) -> bool {
        false
    }
}
