//! The siege: two seats summon and merge guardians against the raiders on a shared road.
//!
//! A command goes through three steps. `check` says whether the seat may give it. `execute` and `tick` decide what comes
//! of it, and emit that as events. `apply` makes each event happen, and is the only code that changes the view.

mod aid;
mod apply;
mod arranging;
mod arrival;
mod assault;
mod captain;
mod check;
mod combat;
mod command;
mod drawing;
mod endless;
mod event;
mod execute;
mod executor;
mod field;
pub mod fixture;
mod guest;
pub mod layout;
mod menace;
mod missions;
mod numbers;
mod opening;
pub mod placing;
mod powers;
mod prologue;
mod quirks;
mod raider;
mod recipe;
pub mod road;
pub mod sketch;
mod slaying;
mod stack;
mod strength;
pub mod stretch;
mod stroke;
mod talents;
#[cfg(test)]
pub mod tests;
mod tick;
mod trouble;
mod twin;
mod view;

pub use captain::Captain;
pub use command::{Aim, Command, Refusal};
pub use event::{Defeat, Event, Hit, Origin};
pub use field::{Field, Mission};
pub use fixture::{Fixture, Owner};
pub use numbers::TICKS_PER_SECOND;
pub use opening::chief;
pub use raider::{Affliction, Errand, Raider, armour_percent};
pub use road::HOST;
pub use stack::{FULL_STACK, Stack};
pub use stretch::{Patch, Stretch};
pub use stroke::{Drawn, Stroke};
pub use trouble::{Trouble, TroubleKind};
pub use view::{Mark, View};

use super::battle::{BattleResult, BattleSetup};
use super::content::siege::Tally;
use super::content::walker::Deed;
use super::random::Stream;
use super::terms::{Outcome, Seat};
use crate::rules::content::company::Exploit;
use execute::Luck;
use executor::Executor;
use serde::{Deserialize, Serialize};

#[derive(Clone, Serialize, Deserialize)]
pub struct Siege {
    view: View,
    /// Drawn from once a tick.
    combat: Stream,
    /// By seat.
    luck: [Luck; 2],
}

impl Siege {
    pub fn new(setup: &BattleSetup, waves: u32) -> Siege {
        Siege::open(setup, None, waves)
    }

    /// The host's set-up gives the road, and each gives its own field.
    pub fn for_two(host: &BattleSetup, guest: &BattleSetup, waves: u32) -> Siege {
        Siege::open(host, Some(guest), waves)
    }

    fn open(setup: &BattleSetup, guest: Option<&BattleSetup>, waves: u32) -> Siege {
        let mut stream = setup.stream;
        let view = opening::view(setup, guest, waves, &mut stream);
        let luck = Seat::BOTH.map(|_| Luck::fork(&mut stream));
        Siege { view, combat: stream.fork("combat"), luck }
    }

    pub fn view(&self) -> &View {
        &self.view
    }

    pub fn apply(&mut self, seat: Seat, command: &Command) -> Result<Vec<Event>, Refusal> {
        self.view.check(seat, command)?;
        let mut siege = Executor::new(&mut self.view);
        if let Command::Wait { ticks } = *command {
            for _ in 0..ticks {
                if siege.view().outcome.is_none() {
                    tick::run(&mut siege, &mut self.combat.draw());
                }
            }
        } else {
            execute::command(&mut siege, seat, command, &mut self.luck[seat as usize]);
        }
        Ok(siege.into_events())
    }

    /// Takes a won siege on past its last wave.
    pub fn go_on(&mut self) -> Vec<Event> {
        let mut siege = Executor::new(&mut self.view);
        siege.emit(Event::WentOn);
        siege.into_events()
    }

    /// Once the siege is over.
    pub fn result(&self, seat: Seat) -> Option<BattleResult> {
        let view = &self.view;
        let field = view.field(seat);
        let deeds = [
            (Deed::Mythics, field.tally(Tally::Crafts)),
            (Deed::Hunts, field.tally(Tally::Hunts)),
            (Deed::Missions, field.missions_done() as i64),
        ];
        let mut exploits = Vec::new();
        for captain in &field.captains {
            let held = u32::from(view.outcome == Some(Outcome::Won));
            let done = [
                (Exploit::Order, captain.orders_given),
                (Exploit::HeldPost, held),
                (Exploit::BossKill, captain.bosses_slain),
            ];
            for (exploit, times) in done {
                exploits.extend((0..times).map(|_| (captain.person, exploit)));
            }
        }
        Some(BattleResult {
            exploits,
            together: field.captains.windows(2).map(|pair| [pair[0].person, pair[1].person]).collect(),
            erased: field.blanks().count() as i32,
            sparks: view.sparks(seat),
            clean: !view.crowded,
            length_percent: view.wave * 10,
            deeds: deeds.map(|(deed, times)| (deed, times as u32)).into(),
            charm: field.dealt.iter().max_by_key(|entry| entry.1).map(|entry| entry.0),
            ..BattleResult::new(view.outcome.map(|outcome| if view.is_won() { Outcome::Won } else { outcome })?, 0)
        })
    }

    /// Refuses a loaded state that play could not have reached, or that would panic.
    pub fn validate(&self) -> Result<(), String> {
        self.view.validate()
    }
}
