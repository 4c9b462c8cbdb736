//! The missions that a match draws. Both players have the same ones, and meet them apart.

use super::{Event, Field, Side, View};
use crate::rules::content::Id;
use crate::rules::content::lane::{ECONOMY, MissionDef, Tally, Tier};
use crate::rules::random::Rng;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Mission {
    pub def: Id<MissionDef>,
    pub done: bool,
}

/// `assaulted` is whether any of the match's bosses marks cells, without which nothing can be dodged.
pub(super) fn draw(waves: u32, assaulted: bool, rng: &mut Rng) -> Vec<Mission> {
    let possible = |def: &Id<MissionDef>| match def.tally {
        Tally::Dodges => assaulted,
        // The last boss ends the match before its reward can be spent.
        Tally::SwiftBosses => waves > crate::rules::content::lane::WAVES.boss_every,
        _ => true,
    };
    rng.sample(Id::all().filter(possible).map(|def| Mission { def, done: false }), ECONOMY.missions)
}

impl Field {
    pub fn tally(&self, tally: Tally) -> i64 {
        let kinds = |tier: Tier| {
            let first_of_kind = |&(cell, stack): &(usize, super::Stack)| {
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

    pub(super) fn count(&mut self, deed: Tally) {
        self.tallies[deed as usize] += 1;
    }

    /// Out of its `count`.
    pub fn progress(&self, mission: Mission) -> i64 {
        if mission.done { mission.def.count } else { self.tally(mission.def.tally).min(mission.def.count) }
    }

    pub fn missions_done(&self) -> usize {
        self.missions.iter().filter(|mission| mission.done).count()
    }
}

impl View {
    pub(super) fn settle_missions(&mut self, side: Side, events: &mut Vec<Event>) {
        let field = &mut self.fields[side as usize];
        for index in 0..field.missions.len() {
            let Mission { def, done } = field.missions[index];
            if !done && field.tally(def.tally) >= def.count {
                field.missions[index].done = true;
                field.earn(def.reward);
                events.push(Event::MissionDone { side, mission: def });
            }
        }
    }
}
