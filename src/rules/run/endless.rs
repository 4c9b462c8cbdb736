//! Past the road's end. Each further act is a lap, which is harder than the last and forgets what it can.

use super::executor::Executor;
use super::progress::ProgressChange;
use super::roster::RosterChange;
use super::route::RouteChange;
use super::state::{Change, Run};
use crate::rules::terms::Outcome;

/// The oldest items of a longer convoy are left by the road.
const LONGEST_CONVOY: usize = 40;
/// The oldest of more blessings fade.
const MOST_BLESSINGS: usize = 24;

impl Run {
    /// A run that went on past its end stays won, however it stops.
    pub fn has_won(&self) -> bool {
        self.outcome == Some(Outcome::Won) || self.route.laps > 0
    }

    /// Winning the battle here would end the run, unless the player goes on.
    pub fn is_at_the_end(&self) -> bool {
        let is_last_act = self.route.is_at_boss() && self.route.next_act(self.setup).is_none();
        is_last_act && self.prologue.is_none() && !self.has_parts_left()
    }

    /// The Final Boss waits on other roads too.
    pub(super) fn has_parts_left(&self) -> bool {
        self.route.boss.last && self.route.map.last().is_some_and(|parts| parts.len() > 1)
    }
}

pub(super) fn begin_lap(road: &mut Executor) {
    road.change_route(RouteChange::Lapped(road.route.laps + 1));
    road.note(ProgressChange::Thinned);
    for _ in LONGEST_CONVOY..road.roster.convoy.len() {
        road.change_roster(RosterChange::TakenOut(0));
    }
    road.change(Change::Blessings(road.blessings[road.blessings.len().saturating_sub(MOST_BLESSINGS)..].to_vec()));
}
