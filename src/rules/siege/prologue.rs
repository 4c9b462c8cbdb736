//! The prologue's siege teaches four things, each once the one before it is done.

use super::road::HOST;
use super::{Command, Stroke, View};
use crate::rules::content::siege::{Tally, WAVES};

/// The pencil is taught as the second wave begins, once the village has been seen to help.
const PENCIL_WAVE: u32 = 2;

impl View {
    /// What the prologue asks the player to do now.
    pub fn prologue_step(&self) -> Option<Command> {
        if !self.prologue {
            return None;
        }
        let field = self.host_field();
        let mut steps = Vec::new();
        if field.tally(Tally::Merges) == 0 {
            steps.extend(field.stacks().map(|(cell, _)| Command::Merge { cell }));
        }
        if (field.summons as usize) < WAVES.prologue.summons.len() {
            steps.push(Command::Summon);
        }
        if self.wave >= PENCIL_WAVE && field.strokes.is_empty() {
            let tier = |stroke: &Stroke| match *stroke {
                Stroke::Copy { from, .. } => field.stack(from).map(|stack| stack.guardian.tier),
                _ => None,
            };
            steps.extend(self.strokes(HOST).into_iter().max_by_key(tier).map(|stroke| Command::Pencil { stroke }));
        }
        if self.boss().is_some() && field.captains.iter().all(|captain| captain.orders_given == 0) {
            steps.push(Command::Order { post: 0 });
        }
        steps.into_iter().find(|step| self.check(HOST, step).is_ok())
    }
}
