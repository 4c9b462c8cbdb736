use super::content::{Id, dice::ArchetypeDef};
use super::random::{Rng, Stream};
use super::seam::Act;
use super::seam::{BattleResult, BattleSetup, Outcome};
use super::setup::Mode;
use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Command {
    Roll,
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
    pub kit: Kit,
}

impl View {
    pub fn legal(&self) -> Vec<Command> {
        vec![Command::Roll]
    }

    pub fn check(&self, _command: &Command) -> Result<(), Refusal> {
        super::refuse_unless(self.outcome.is_none(), Refusal::Over)
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Duel {
    view: View,
    stream: Stream,
}

impl Duel {
    pub fn new(setup: &BattleSetup, kit: Kit) -> Duel {
        Duel { view: View { outcome: None, kit }, stream: setup.stream }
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

/// What the Walker carries from duel to duel. The run takes it back from the view of a finished duel.
#[derive(Clone, Serialize, Deserialize)]
pub struct Kit {
    pub archetype: Id<ArchetypeDef>,
    pub hp: i32,
    pub max_hp: i32,
}

/// Something for the kit, as loot or in a shop.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Ware {
    Relic,
}

impl Ware {
    pub fn price(self, _mode: Mode) -> i32 {
        0
    }
}

impl Kit {
    pub fn new(archetype: Id<ArchetypeDef>) -> Kit {
        Kit { archetype, hp: archetype.hp, max_hp: archetype.hp }
    }

    pub fn starting_gold(&self, _mode: Mode) -> i32 {
        0
    }

    /// `count` different wares for a loot choice, the first of them a relic.
    pub fn loot(&self, _act: Act, _count: usize, _rng: &mut Rng) -> Vec<Ware> {
        Vec::new()
    }

    pub fn shop_stock(&self, _act: Act, _count: usize, _rng: &mut Rng) -> Vec<Ware> {
        Vec::new()
    }

    pub fn check_take(&self, _ware: Ware) -> Result<(), Refusal> {
        Ok(())
    }

    /// Call `check_take` first.
    pub fn take(&mut self, _ware: Ware) {}

    pub fn validate(&self) -> Result<(), String> {
        Ok(())
    }
}
