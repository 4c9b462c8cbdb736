//! Which event the company meets, and whom of them it is about.

use super::executor::Executor;
use super::progress::ProgressChange;
use super::state::Run;
use super::stop::Stop;
use crate::rules::company::Unit;
use crate::rules::content::company::PersonId;
use crate::rules::content::road_event::{Cast, Consequence, MemoryId, RoadEventId};
use crate::rules::grave::Grave;
use crate::rules::random::Stream;

/// The Walker's own dead would be lost among so many other events.
const DEPARTED_WEIGHT: u32 = 6;

/// An answer to an earlier choice comes first. Otherwise no event comes twice until all that can come here have, and
/// those of the place are twice as likely.
pub(super) fn meet_event(road: &mut Executor, is_rest: bool) -> Option<Stop> {
    let mut rng = road.streams.offers.draw();
    let times_met = |event: &RoadEventId| road.progress.events_met.iter().filter(|met| *met == event).count();
    let mut pool: Vec<_> = RoadEventId::all().filter(|&event| event.rest == is_rest && can_come(road, event)).collect();
    if pool.iter().any(|event| event.after.is_some()) {
        pool.retain(|event| event.after.is_some());
    }
    let fewest = pool.iter().map(times_met).min();
    pool.retain(|event| Some(times_met(event)) == fewest);
    let &event = rng.weighted(&pool, weight)?;
    road.note(ProgressChange::Met(event));
    Some(Stop::Event(event))
}

fn weight(event: &RoadEventId) -> u32 {
    match event.cast {
        Some(Cast::Departed) => DEPARTED_WEIGHT,
        _ => 1 + u32::from(event.is_local()),
    }
}

fn can_come(run: &Run, event: RoadEventId) -> bool {
    let is_barred = |consequence| matches!(consequence, Consequence::Joins(person) if !run.could_meet(person));
    event.is_in_season(run.route.act)
        && event.after.is_none_or(|memory| is_due(run, memory))
        && event.unless.is_none_or(|memory| !run.loadout.memories.contains(&memory))
        && event.comes_in(run.setup.mode, run.route.region)
        && (event.cast.is_none() || star_of(run, event).is_some())
        && !event.consequences().any(is_barred)
}

/// A memory is answered once, in a later act or a later run.
fn is_due(run: &Run, memory: MemoryId) -> bool {
    let is_old = if memory.lasts {
        run.loadout.memories.contains(&memory)
    } else {
        run.progress.memories.iter().any(|&(made, act)| made == memory && act < run.route.act)
    };
    is_old && run.progress.events_met.iter().all(|met| met.after != Some(memory))
}

/// It does not depend on the marching order, which the player may change while the event waits.
pub fn star_of(run: &Run, event: RoadEventId) -> Option<PersonId> {
    let cast = event.cast?;
    if cast == Cast::Departed {
        return grave_of(run, event).map(|grave| grave.person);
    }
    let company = &run.roster.company;
    let leader = company.first()?.person?;
    let lowest = company.iter().map(Unit::total_level).min();
    let has_bond = |person| run.people.bonds.iter().any(|bond| bond.contains(&leader) && bond.contains(&person));
    let fits = |unit: &&Unit| match cast {
        Cast::Follower => !unit.is_lord(),
        Cast::Greenest => !unit.is_leader() && Some(unit.total_level()) == lowest,
        Cast::Unbonded => !unit.is_leader() && unit.person.is_some_and(|person| !has_bond(person)),
        Cast::Fallen | Cast::Departed => true,
    };
    let units = if cast == Cast::Fallen { &run.roster.fallen } else { company };
    let mut people: Vec<PersonId> = units.iter().filter(fits).filter_map(|unit| unit.person).collect();
    people.sort();
    Stream::new(run.setup.seed, event.as_str()).draw().pick(&people).copied()
}

/// Whose grave, weapon or ghost an event is about. Nobody is met both living and dead.
fn grave_of(run: &Run, event: RoadEventId) -> Option<Grave> {
    let can_give = |grave: &Grave, consequence| match consequence {
        Consequence::StarsWeapon => grave.weapon.is_some(),
        Consequence::StarsMark => grave.mark.is_some(),
        _ => true,
    };
    let fits = |grave: &Grave| {
        let is_restless = run.could_meet(grave.person) && !run.progress.laid_to_rest.contains(&grave.person);
        event.cast == Some(Cast::Departed) && is_restless && event.consequences().all(|it| can_give(grave, it))
    };
    let graves: Vec<Grave> = run.loadout.graves.iter().copied().filter(fits).collect();
    Stream::new(run.setup.seed, event.as_str()).draw().pick(&graves).copied()
}
