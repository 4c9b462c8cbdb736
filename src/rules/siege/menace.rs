//! What a boss's powers and the road's hazards mean for the siege as it stands.

use super::numbers::percent_of;
use super::{Patch, Raider, View};
use crate::rules::content::roadside::{Form, POWERS};
use crate::rules::content::run::PowerId;
use crate::rules::content::siege::STROKES;

impl View {
    /// Those that are there for good, and those that will pass.
    pub fn hazards(&self) -> Vec<Patch> {
        let standing = self.surroundings.fixtures().into_iter().filter_map(|fixture| fixture.patch());
        standing.chain(self.patches.iter().copied()).collect()
    }

    pub(super) fn forms(&self) -> impl Iterator<Item = Form> {
        self.powers.iter().map(|&power| POWERS.of(power).form)
    }

    /// Until it next acts, unless it holds all the time. A power acts in the first tick of each period but the first.
    pub fn ticks_to_power(&self, power: PowerId) -> Option<u32> {
        POWERS.of(power).every.map(|every| every - self.tick.saturating_sub(1) % every)
    }

    pub fn ticks_to_erasure(&self) -> Option<u32> {
        match self.act_boss {
            Some(boss) if boss.last => Some(STROKES.eraser.every - self.tick % STROKES.eraser.every),
            _ => None,
        }
    }

    /// What a curfew leaves of a wave or a deadline.
    pub(super) fn hurried(&self, ticks: u32) -> u32 {
        self.forms().fold(ticks, |ticks, form| match form {
            Form::Curfew { percent } => ticks * (100 - percent) / 100,
            _ => ticks,
        })
    }

    /// The percent of each hit that a bulwark or a banner keeps off this raider.
    pub fn shield_of(&self, raider: &Raider) -> i64 {
        self.bulwark_over(raider).max(self.banner_over(raider))
    }

    fn bulwark_over(&self, raider: &Raider) -> i64 {
        let has_bulwark = self.forms().any(|form| matches!(form, Form::Bulwark { .. }));
        if !has_bulwark || raider.errand.is_some() {
            return 0;
        }
        let shield = |bearer: &Raider| match bearer.errand?.form() {
            Form::Bulwark { percent, reach }
                if raider.kind.boss || bearer.position().is_within(reach, raider.position()) =>
            {
                Some(percent)
            }
            _ => None,
        };
        self.raiders.iter().filter(|bearer| bearer.health > 0).find_map(shield).unwrap_or(0)
    }

    /// What a raider takes of a hit that is through its armour.
    pub(super) fn damage_taken(&self, raider: &Raider, damage: i64) -> i64 {
        percent_of(raider.after_exposure(damage), 100 - self.shield_of(raider))
    }
}
