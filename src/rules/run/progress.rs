//! What the run has done so far: what it has won, met and earned for home.

use super::diary::{Diary, Downfall, Fought};
use super::keepsake::Keepsake;
use crate::rules::content::Id;
use crate::rules::content::company::PersonId;
use crate::rules::content::road_event::{MemoryId, RoadEventId};
use crate::rules::content::skirmish::TemplateDef;
use crate::rules::content::walker::{Deed, FactionId};
use crate::rules::earnings::{Earnings, capped_sum};
use crate::rules::terms::{Act, BattleKind};
use crate::rules::{are_counts, require};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// Of an endless road's.
const BATTLES_KEPT: usize = 30;
const MAPS_KEPT: usize = 10;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Progress {
    /// For the siege lobby, once the run ends.
    pub sparks: u32,
    pub earnings: Earnings,
    pub victories: BTreeMap<BattleKind, u16>,
    #[serde(rename = "tales_told")]
    pub events_met: Vec<RoadEventId>,
    /// Each with the act in which it was made.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub memories: Vec<(MemoryId, Act)>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub maps_met: Vec<Id<TemplateDef>>,
    /// The battles won, or the waves held, past the road's end.
    #[serde(default)]
    pub beyond: u32,
    /// Those of past runs who were laid to rest in this one.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub laid_to_rest: Vec<PersonId>,
    #[serde(rename = "log")]
    pub diary: Diary,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum ProgressChange {
    Sparks(u32),
    WalkerXp(u32),
    GoldWon(u32),
    Reputation(FactionId, i32),
    Counted(Deed, u32),
    Won(BattleKind),
    Met(RoadEventId),
    Remembered(MemoryId, Act),
    FoughtOn(Id<TemplateDef>),
    Fought(Fought),
    Blocked(i32),
    Downfall(Option<Downfall>),
    /// A duel's best Strike.
    Struck(i32),
    Crowds(Vec<u16>),
    Kept(Keepsake),
    Beyond(u32),
    LaidToRest(PersonId),
    /// The lists that grow with every act lose their oldest entries.
    Thinned,
    /// By an undo.
    Restored(Box<Progress>),
}

impl Progress {
    pub(super) fn apply(&mut self, change: &ProgressChange) {
        let earnings = &mut self.earnings;
        match change {
            &ProgressChange::Sparks(more) => self.sparks = capped_sum(self.sparks, more),
            &ProgressChange::WalkerXp(more) => earnings.walker_xp = capped_sum(earnings.walker_xp, more),
            &ProgressChange::GoldWon(more) => earnings.gold_won = capped_sum(earnings.gold_won, more),
            &ProgressChange::Reputation(faction, change) => earnings.change_reputation(faction, change),
            &ProgressChange::Counted(deed, times) => earnings.count(deed, times),
            &ProgressChange::Won(kind) => {
                let victories = self.victories.entry(kind).or_insert(0);
                *victories = victories.saturating_add(1);
            }
            &ProgressChange::Met(event) => self.events_met.push(event),
            &ProgressChange::Remembered(memory, act) => self.memories.push((memory, act)),
            &ProgressChange::FoughtOn(map) => self.maps_met.push(map),
            &ProgressChange::Fought(battle) => {
                self.diary.battles.push(battle);
                self.diary.blocked = 0;
                self.diary.downfall = None;
            }
            &ProgressChange::Blocked(damage) => self.diary.blocked = self.diary.blocked.saturating_add(damage),
            &ProgressChange::Downfall(downfall) => self.diary.downfall = downfall,
            &ProgressChange::Struck(damage) => self.diary.best_strike = self.diary.best_strike.max(damage),
            ProgressChange::Crowds(crowds) => self.diary.crowds = crowds.clone(),
            ProgressChange::Kept(keepsake) => keepsake.clone().join(&mut self.diary.keepsakes),
            &ProgressChange::Beyond(more) => self.beyond = capped_sum(self.beyond, more),
            &ProgressChange::LaidToRest(person) => self.laid_to_rest.push(person),
            ProgressChange::Thinned => self.thin(),
            ProgressChange::Restored(progress) => *self = (**progress).clone(),
        }
    }

    fn thin(&mut self) {
        let battles = &mut self.diary.battles;
        battles.drain(..battles.len().saturating_sub(BATTLES_KEPT));
        self.maps_met.drain(..self.maps_met.len().saturating_sub(MAPS_KEPT));
        self.events_met.sort();
        self.events_met.dedup();
        self.memories.sort();
        self.memories.dedup_by_key(|(memory, _)| *memory);
    }

    /// What the Walker remembers after this run: what it has not answered, and what it has added.
    pub fn lasting_memories(&self, before: &[MemoryId]) -> Vec<MemoryId> {
        let is_answered = |memory| self.events_met.iter().any(|event| event.after == Some(memory));
        let is_made = |memory| self.memories.iter().any(|&(made, _)| made == memory);
        let is_kept = |&memory: &MemoryId| is_made(memory) || before.contains(&memory) && !is_answered(memory);
        MemoryId::all().filter(|memory| memory.lasts).filter(is_kept).collect()
    }

    /// Until then its steps and purchases could be had for nothing, by starting over.
    pub fn has_been_played(&self) -> bool {
        !self.diary.battles.is_empty()
    }

    pub(super) fn validate(&self) -> Result<(), String> {
        require(
            are_counts(&[self.sparks.into(), self.beyond.into()]) && self.earnings.are_possible(),
            "the run's earnings are impossible",
        )?;
        self.diary.validate()
    }
}
