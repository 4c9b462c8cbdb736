//! Whether a siege that comes from a friend's device could have grown from the same opening as this one.

use super::{Field, Siege, View};
use crate::rules::content::siege::{Tally, WAVES};
use crate::rules::{digest, require, to_json};

/// Play makes fewer Mythics than this in a wave, and wins fewer hunts. The profile counts both.
const MOST_DEEDS_A_WAVE: i64 = 3;

impl Siege {
    pub fn hash(&self) -> String {
        digest(&to_json(self))
    }

    /// It must pass as a save would, and could not pay more than this siege could.
    pub fn check_twin(&self, other: &Siege) -> Result<(), String> {
        other.validate()?;
        let (ours, theirs) = (&self.view, &other.view);
        let is_within_reach = theirs.waves <= ours.waves + WAVES.boss_every;
        let has_ended_in_time = !theirs.is_won() || theirs.wave >= theirs.listed_waves();
        let is_counted = theirs.crowds.len() <= theirs.lineup.len();
        let is_likely = |field: &Field| {
            let most = MOST_DEEDS_A_WAVE * i64::from(theirs.wave);
            field.tally(Tally::Crafts) <= most && field.tally(Tally::Hunts) <= most
        };
        let is_twin = ours.terms() == theirs.terms() && is_within_reach && has_ended_in_time && is_counted;
        require(is_twin && theirs.fields.iter().all(is_likely), "it is another siege")
    }
}

impl View {
    /// All that the opening fixes and play leaves alone.
    fn terms(&self) -> String {
        let fields = self.fields.each_ref().map(|field| {
            let missions: Vec<_> = field.missions.iter().map(|mission| mission.def).collect();
            to_json(&(&field.recipes, &field.perks, &field.treasures, field.captains.len(), field.toll, missions))
        });
        let waves = (&self.lineup, &self.affixes, self.endless, self.toughness, self.act_boss, self.lieutenant);
        let road = (self.twist, &self.surroundings, &self.powers, self.waves_per_charge, self.prologue);
        to_json(&(waves, road, self.pet, self.spark_rate, self.guest, fields))
    }
}
