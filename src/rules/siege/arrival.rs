//! Picks guardians by lot, and brings them onto a field.

use super::executor::Executor;
use super::{Event, Field, Origin, placing};
use crate::rules::content::Id;
use crate::rules::content::siege::{GuardianDef, Tier};
use crate::rules::random::Rng;
use crate::rules::terms::Seat;

/// Brings a new guardian onto a field that has room for it. Returns its cell.
pub(super) fn bring(
    siege: &mut Executor,
    seat: Seat,
    guardian: Id<GuardianDef>,
    origin: Origin,
    vacated: Option<usize>,
) -> usize {
    let cell = placing::cell_for(siege.view(), seat, guardian, vacated).expect("room was checked");
    siege.emit(Event::Arrived { seat, cell, guardian, origin });
    cell
}

/// A field with no room for it goes without.
pub(super) fn give(siege: &mut Executor, seat: Seat, guardian: Id<GuardianDef>) {
    if placing::cell_for(siege.view(), seat, guardian, None).is_some() {
        bring(siege, seat, guardian, Origin::Gift, None);
    }
}

pub(super) fn roll_summon(field: &Field, rng: &mut Rng) -> Id<GuardianDef> {
    let odds = field.odds();
    let tier = *rng.weighted(&Tier::SUMMONED, |&tier| odds[tier as usize]).expect("the odds total 1000");
    any_of(tier, rng)
}

pub(super) fn any_of(tier: Tier, rng: &mut Rng) -> Id<GuardianDef> {
    *rng.pick(&tier.guardians()).expect("every tier has guardians")
}

/// The cell of one of the stacks that `may` allows. The higher a stack's tier, the likelier it is.
pub(super) fn pick_great_stack(field: &Field, may: impl Fn(usize) -> bool, rng: &mut Rng) -> Option<usize> {
    let stacks: Vec<_> = field.stacks().filter(|&(cell, _)| may(cell)).collect();
    rng.weighted(&stacks, |(_, stack)| (stack.guardian.tier as u32 + 1).pow(2)).map(|&(cell, _)| cell)
}
