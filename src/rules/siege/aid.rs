//! Carries out captains' orders, and the help of all that stands by the road.

use super::executor::Executor;
use super::numbers::percent_of;
use super::raider::Affliction;
use super::road::{HOST, Point};
use super::stretch::is_on_the_straight;
use super::{Captain, Event, Hit, Patch, Raider, Stretch, View, arrival, placing};
use crate::rules::content::roadside::CAPTAINS;
use crate::rules::content::siege::{Aid, Bane, Boon, Price, Targets};
use crate::rules::random::Rng;

#[derive(Clone, Copy)]
struct Giver {
    at: Point,
    stretch: Stretch,
    /// Of a captain.
    post: Option<usize>,
}

pub(super) fn give_order(siege: &mut Executor, post: usize, rng: &mut Rng) {
    let giver = Giver { at: Captain::post(post), stretch: Stretch::MIDDLE, post: Some(post) };
    siege.emit(Event::Ordered { post });
    for aid in CAPTAINS.order(siege.view().host_field().captains[post].class) {
        give(siege, giver, aid, rng);
    }
}

pub(super) fn let_fixtures_help(siege: &mut Executor, rng: &mut Rng) {
    for fixture in siege.view().surroundings.fixtures() {
        let view = siege.view();
        let Boon::Gives { aid, .. } = fixture.boon else { continue };
        let stretch = fixture.stretch;
        let is_idle = || matches!(aid, Aid::Hit { whom, .. } if view.targets(whom, stretch).is_empty());
        if fixture.ticks_to_aid(view.tick) == Some(1) && !is_idle() {
            siege.emit(Event::Helped { owner: fixture.owner, stretch });
            give(siege, Giver { at: stretch.middle(), stretch, post: None }, aid, rng);
        }
    }
}

fn give(siege: &mut Executor, giver: Giver, aid: Aid, rng: &mut Rng) {
    let view = siege.view();
    let field = view.host_field();
    match aid {
        Aid::Hit { whom, power, bane } => {
            let targets = view.targets(whom, giver.stretch);
            let hits = targets.into_iter().map(|raider| hit(view, raider, power, bane)).collect();
            siege.emit(Event::Wounded { from: giver.at, post: giver.post, hits });
        }
        Aid::Lay { hazard, ticks } => {
            let patch = Patch { hazard, stretch: giver.stretch, until: Some(view.tick + ticks as u32) };
            siege.emit(Event::Laid { patch });
        }
        Aid::Rouse { stacks, ticks } => {
            for cell in placing::best_stacks(field).into_iter().take(stacks) {
                siege.emit(Event::Roused { seat: HOST, cell, ticks });
            }
        }
        Aid::Kindle => siege.emit(Event::Kindled { seat: HOST }),
        Aid::Cleanse => siege.emit(Event::Cleansed { seat: HOST }),
        Aid::Recruit(tier) => arrival::give(siege, HOST, arrival::any_of(tier, rng)),
        Aid::Pair(tier) => {
            let lone = field.stacks().map(|(_, stack)| stack).filter(|it| it.count == 1 && it.guardian.tier <= tier);
            if let Some(stack) = lone.max_by_key(|stack| stack.guardian.tier) {
                arrival::give(siege, HOST, stack.guardian);
            }
        }
        Aid::Pay(price) => siege.emit(Event::Earned { seat: HOST, price, at: giver.at }),
        Aid::Fleece(coins) => {
            let price = Price { coins: i64::from(coins) * view.raiders.len() as i64, stones: 0 };
            siege.emit(Event::Earned { seat: HOST, price, at: giver.at });
        }
        Aid::Delay(ticks) => siege.emit(Event::Delayed { ticks: ticks as u32 }),
        Aid::Encore => {
            let is_due = |&post: &usize| Some(post) != giver.post && field.captains[post].can_encore();
            if let Some(post) = (0..field.captains.len()).find(is_due) {
                siege.emit(Event::OrderRenewed { post });
            }
        }
    }
}

/// A blow from beside the road, which armour does not stop. `power` is a percent of a raider's health in this wave.
pub(super) fn hit(view: &View, raider: &Raider, power: i32, bane: Option<Bane>) -> Hit {
    let blow = percent_of(view.usual_health(), power.into());
    Hit {
        raider: raider.id,
        at: raider.position(),
        damage: raider.capped(view.damage_taken(raider, blow)),
        critical: false,
        afflictions: bane.map(|bane| Affliction::of(bane, blow)).into_iter().collect(),
    }
}

impl View {
    /// Whom a blow from beside this stretch would fall on now.
    pub fn targets(&self, whom: Targets, stretch: Stretch) -> Vec<&Raider> {
        let living = self.raiders.iter().filter(|raider| raider.health > 0);
        match whom {
            Targets::Road => living.collect(),
            Targets::Straight => living.filter(|raider| is_on_the_straight(raider.distance)).collect(),
            Targets::Stretch => living.filter(|raider| stretch.covers(raider.distance)).collect(),
            Targets::Strongest => living.max_by_key(|raider| raider.health).into_iter().collect(),
            Targets::Oldest(count) => living.filter(|raider| !raider.kind.is_great()).take(count).collect(),
        }
    }
}
