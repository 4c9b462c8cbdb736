//! The missions that a match draws. Both seats have the same ones, and meet them apart.

use super::executor::Executor;
use super::{Event, Field, Mission, Stack};
use crate::rules::content::Id;
use crate::rules::content::siege::{ECONOMY, MissionDef, Price, Tally, Tier, WAVES};
use crate::rules::random::Rng;
use crate::rules::terms::Seat;

/// `assaulted` is whether any of the match's bosses marks cells, without which nothing can be dodged.
pub(super) fn draw(waves: u32, assaulted: bool, purse: Price, rng: &mut Rng) -> Vec<Mission> {
    let possible = |def: &Id<MissionDef>| match def.tally {
        Tally::Dodges => assaulted,
        // The last boss ends the match before its reward can be spent.
        Tally::SwiftBosses => waves > WAVES.boss_every,
        // What the opening purse already meets is no mission.
        Tally::Coins => purse.coins < def.count,
        Tally::Stones => purse.stones < def.count,
        _ => true,
    };
    rng.sample(Id::all().filter(possible).map(|def| Mission { def, done: false }), ECONOMY.missions)
}

impl Field {
    pub fn tally(&self, tally: Tally) -> i64 {
        let kinds = |tier: Tier| {
            let first_of_kind = |&(cell, stack): &(usize, Stack)| {
                stack.guardian.tier == tier
                    && self.cells[..cell].iter().flatten().all(|other| other.guardian != stack.guardian)
            };
            self.stacks().filter(first_of_kind).count() as i64
        };
        match tally {
            Tally::CommonKinds => kinds(Tier::Common),
            Tally::RareKinds => kinds(Tier::Rare),
            Tally::EpicKinds => kinds(Tier::Epic),
            Tally::LegendaryKinds => kinds(Tier::Legendary),
            Tally::Coins => self.purse.coins,
            Tally::Stones => self.purse.stones,
            deed => self.tallies[deed as usize],
        }
    }

    /// Out of its `count`.
    pub fn progress(&self, mission: Mission) -> i64 {
        if mission.done { mission.def.count } else { self.tally(mission.def.tally).min(mission.def.count) }
    }

    fn mission_due(&self) -> Option<Id<MissionDef>> {
        let met = |mission: &&Mission| !mission.done && self.tally(mission.def.tally) >= mission.def.count;
        self.missions.iter().find(met).map(|mission| mission.def)
    }
}

/// Pays the missions that a seat has met. One mission's reward may meet another.
pub(super) fn settle(siege: &mut Executor, seat: Seat) {
    while let Some(mission) = siege.view().field(seat).mission_due() {
        siege.emit(Event::MissionDone { seat, mission });
    }
}
