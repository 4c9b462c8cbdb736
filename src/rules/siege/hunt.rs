//! Golem hunts: the player calls a quarry onto the road, and has a short while to slay it.

use super::road::ROAD;
use super::{Event, Raider, View, percent_of};
use crate::rules::content::siege::{Price, Stat, Tally, WAVES};
use crate::rules::terms::Seat;

impl View {
    pub fn quarry(&self) -> Option<&Raider> {
        self.raiders.iter().find(|raider| raider.kind.is_quarry())
    }

    /// Until the quarry escapes while one is out, or else until the next hunt opens.
    pub fn hunt_ticks(&self) -> u32 {
        self.hunt_turns_at.saturating_sub(self.tick)
    }

    pub fn can_hunt(&self) -> bool {
        self.hunt_ticks() == 0 && self.quarry().is_none()
    }

    fn hunts_won(&self) -> i64 {
        self.field(Seat::Player).tally(Tally::Hunts)
    }

    pub fn hunt_reward(&self) -> Price {
        WAVES.hunt.reward.after(self.hunts_won() as u32)
    }

    /// Of the quarry that a hunt would call now.
    pub fn quarry_health(&self) -> i64 {
        percent_of(self.health_of(WAVES.hunt.quarry, self.wave), 100 + WAVES.hunt.growth * self.hunts_won())
    }

    pub(super) fn begin_hunt(&mut self) {
        self.enter(WAVES.hunt.quarry, self.quarry_health(), ROAD.entrances()[0]);
        self.hunt_turns_at = self.tick + WAVES.hunt.ticks;
    }

    /// Returns the reward, which goes to the player alone.
    pub(super) fn win_hunt(&mut self, events: &mut Vec<Event>) -> Price {
        let reward = self.hunt_reward();
        self.fields[Seat::Player as usize].earn(reward);
        self.fields[Seat::Player as usize].count(Tally::Hunts);
        self.end_hunt(true, events);
        reward
    }

    pub(super) fn let_quarry_escape(&mut self, events: &mut Vec<Event>) {
        if self.hunt_ticks() == 0 && self.quarry().is_some() {
            self.raiders.retain(|raider| !raider.kind.is_quarry());
            self.end_hunt(false, events);
        }
    }

    fn end_hunt(&mut self, won: bool, events: &mut Vec<Event>) {
        self.hunt_turns_at = self.tick + self.field(Seat::Player).scaled(Stat::HuntRest, WAVES.hunt.rest.into()) as u32;
        events.push(Event::HuntEnded { won });
    }
}
