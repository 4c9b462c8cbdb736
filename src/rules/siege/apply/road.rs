//! What strokes, orders and powers do to the road and its raiders.

use crate::rules::content::Id;
use crate::rules::content::siege::GuardianDef;
use crate::rules::siege::{HOST, Hit, Patch, Raider, View};
use crate::rules::terms::Seat;

impl View {
    pub(super) fn raider_mut(&mut self, id: u32) -> &mut Raider {
        let index = self.raider_index(id).expect("the raider is on the road");
        &mut self.raiders[index]
    }

    pub(super) fn erase(&mut self, seat: Seat, cell: usize, stroke: Option<usize>) {
        let field = &mut self.fields[seat as usize];
        field.rub_out(cell);
        let Some(index) = stroke else { return };
        field.strokes[index].rubbed_out = true;
        if let Some((hazard, stretch)) = field.strokes[index].stroke.hazard() {
            let is_drawn = |patch: &Patch| patch.hazard == hazard && [stretch, stretch.twin()].contains(&patch.stretch);
            self.patches.retain(|patch| !is_drawn(patch));
        }
    }

    pub(super) fn slip(&mut self, id: u32, to: i32, damage: i64, boss_damage: i64) {
        let raider = self.raider_mut(id);
        raider.distance = to;
        raider.stride = 0;
        raider.wound(damage);
        if let Some(boss) = self.raiders.iter_mut().find(|raider| raider.kind.boss) {
            boss.wound(boss_damage);
        }
    }

    pub(super) fn wound(&mut self, post: Option<usize>, hits: &[Hit]) {
        for hit in hits {
            let raider = self.raider_mut(hit.raider);
            for &affliction in &hit.afflictions {
                raider.afflict(affliction);
            }
            let lost = raider.take_hit(hit.damage);
            if let Some(post) = post {
                self.credit_captain(post, hit.raider, lost);
            }
        }
    }

    pub(super) fn credit_captain(&mut self, post: usize, raider: u32, lost: i64) {
        let slew_boss = lost > 0 && self.raider(raider).is_some_and(|raider| raider.kind.boss && raider.health == 0);
        let captain = &mut self.fields[HOST as usize].captains[post];
        captain.dealt = captain.dealt.saturating_add(lost);
        captain.bosses_slain += u32::from(slew_boss);
    }

    pub(super) fn drag_away(&mut self, hound: u32, prey: Option<(usize, Id<GuardianDef>)>) {
        self.raiders.retain(|raider| raider.id != hound);
        if let Some((cell, guardian)) = prey {
            self.fields[HOST as usize].remove_one(guardian, Some(cell));
        }
    }

    pub(super) fn grow_raiders(&mut self, percent: i64) {
        self.raiders.iter_mut().for_each(|raider| raider.grow(percent));
    }

    pub(super) fn swell(&mut self, id: u32, percent: i64) {
        let raider = self.raider_mut(id);
        raider.grow(percent);
        raider.grudges += 1;
    }

    pub(super) fn raise(&mut self, id: u32, health: i64) {
        let raider = self.raider_mut(id);
        raider.health = health;
        raider.risen = true;
    }
}
