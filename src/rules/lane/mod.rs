//! The siege: two players summon and merge guardians against the raiders on a shared road.

mod combat;
mod command;
pub mod field;
mod orders;
pub mod plan;
mod raider;
pub mod road;
#[cfg(test)]
mod tests;
mod view;
mod waves;

pub use command::{Command, Event, Hit, Origin, Refusal};
pub use field::{Field, Side, Stack};
pub use raider::Raider;
pub use view::{Defeat, View};

use super::content::lane::{ECONOMY, WAVES};
use super::random::Stream;
use super::seam::{BattleResult, BattleSetup, Rank};
use super::setup::Mode;
use serde::{Deserialize, Serialize};

pub const TICKS_PER_SECOND: u32 = 10;

/// A stream for each kind of roll, so that nothing else a player does changes the next one.
#[derive(Clone, Serialize, Deserialize)]
struct Luck {
    summons: Stream,
    merges: Stream,
    lucky_rolls: Stream,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Siege {
    view: View,
    /// Drawn from once a tick.
    combat: Stream,
    /// By side.
    luck: [Luck; 2],
}

impl Siege {
    pub fn new(setup: &BattleSetup, waves: u32) -> Siege {
        let mut stream = setup.stream;
        let opening = if setup.mode == Mode::Lane { &WAVES.lantern_road } else { WAVES.opening(setup.act) };
        let view = View {
            outcome: None,
            defeat: None,
            waves,
            lineup: waves::lineup(waves, &mut stream.draw()),
            act_boss: if let Rank::Boss(boss) = setup.rank { Some(boss) } else { None },
            toughness: waves::toughness(setup, opening.health),
            tick: 0,
            wave: 1,
            wave_tick: 0,
            spawned: 0,
            raiders: Vec::new(),
            fields: Side::BOTH.map(|_| Field::new(opening.purse, opening.odds_level)),
        };
        let luck = Side::BOTH.map(|_| Luck {
            summons: stream.fork("summons"),
            merges: stream.fork("merges"),
            lucky_rolls: stream.fork("lucky rolls"),
        });
        Siege { view, combat: stream.fork("combat"), luck }
    }

    pub fn view(&self) -> &View {
        &self.view
    }

    pub fn apply(&mut self, command: &Command) -> Result<Vec<Event>, Refusal> {
        self.view.check(command)?;
        let mut events = Vec::new();
        self.obey(Side::Player, command, &mut events);
        Ok(events)
    }

    fn tick(&mut self, events: &mut Vec<Event>) {
        if self.view.outcome.is_some() {
            return;
        }
        if self.view.tick.is_multiple_of(ECONOMY.partner_period)
            && let Some(order) = plan::next_order(self.view.field(Side::Partner), &ECONOMY.partner)
        {
            self.obey(Side::Partner, &order, events);
        }
        self.view.spawn();
        self.view.fight(&mut self.combat.draw(), events);
        self.view.end_tick(events);
    }

    pub fn result(&self) -> Option<BattleResult> {
        self.view.outcome.map(|outcome| BattleResult::new(outcome, 0))
    }

    /// Refuses a loaded state that play could not have reached, or that would panic.
    pub fn validate(&self) -> Result<(), String> {
        self.view.validate()
    }
}

/// `percent` of `amount`, saturating.
fn percent_of(amount: i64, percent: i64) -> i64 {
    amount.saturating_mul(percent) / 100
}
