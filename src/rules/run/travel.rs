//! From stop to stop: what waits at each node, what is due after it, and the way into the next act.

use super::charting::{chart, pick_boss};
use super::command::Event;
use super::executor::Executor;
use super::loot;
use super::opening::offer_choices;
use super::progress::ProgressChange;
use super::rewriting::{foretell, step};
use super::roster::RosterChange;
use super::route::RouteChange;
use super::state::{Change, Run};
use super::stop::{NextStop, Stop};
use crate::rules::company::Unit;
use crate::rules::content::road_event::RoadEventId;
use crate::rules::content::run::{BlessingId, Occasion, RUN, RegionId, RunStat, Site};
use crate::rules::content::walker::Deed;
use crate::rules::random::{Rng, Stream};
use crate::rules::terms::Outcome;

pub(super) fn travel(road: &mut Executor, index: usize) {
    let site = road.route.map[road.route.path.len()][index].site;
    step(road, index);
    offer_choices(road);
    let stop = match site {
        Site::Battle(_) | Site::Elite(_) | Site::Boss(_) => Stop::Battle,
        Site::Recruit => {
            let mut rng = road.streams.offers.draw();
            Stop::Recruit(recruits(road, RUN.recruit_choices, &mut rng))
        }
        Site::Shop => stocked_shop(road),
        Site::Rest | Site::Event => meet_event(road, site == Site::Rest),
        Site::Forge => Stop::Forge { free: RUN.free_forgings + road.adjustment(RunStat::FreeForgings) },
        Site::Church => {
            road.count(Deed::Churches, 1);
            road.rest(100);
            road.mend_walker(RUN.church_walker_hp);
            Stop::Church
        }
    };
    road.stop_at(stop);
}

pub(super) fn stocked_shop(road: &mut Executor) -> Stop {
    let mut rng = road.streams.offers.draw();
    Stop::Shop(loot::shop_stock(road, &mut rng))
}

/// No event comes twice until all that can come here have. Those of the place are twice as likely.
fn meet_event(road: &mut Executor, is_rest: bool) -> Stop {
    let mut rng = road.streams.offers.draw();
    let times_met = |event: &RoadEventId| road.progress.events_met.iter().filter(|met| *met == event).count();
    let fits = |event: &RoadEventId| event.rest == is_rest && event.comes_in(road.setup.mode, road.route.region);
    let mut pool: Vec<RoadEventId> = RoadEventId::all().filter(fits).collect();
    let fewest = pool.iter().map(times_met).min();
    pool.retain(|event| Some(times_met(event)) == fewest);
    let Some(&event) = rng.weighted(&pool, |event| if event.is_local() { 2 } else { 1 }) else { return Stop::Map };
    road.note(ProgressChange::Met(event));
    Stop::Event(event)
}

/// Goes to the next stop that is due and has something to offer, or else to the map.
pub(super) fn move_on(road: &mut Executor) {
    let Some((&due, later)) = road.next_stops.split_first() else { return road.stop_at(Stop::Map) };
    road.change(Change::NextStops(later.to_vec()));
    let mut rng = road.streams.offers.draw();
    match due {
        NextStop::Blessing => road.stop_at(Stop::Blessing(roll_blessings(&mut rng))),
        NextStop::Recruit => {
            let candidates = recruits(road, RUN.recruit_choices, &mut rng);
            if candidates.is_empty() { move_on(road) } else { road.stop_at(Stop::Recruit(candidates)) }
        }
        NextStop::Companions => {
            let wanted = RUN.opening_company.saturating_sub(road.roster.everyone().count());
            for unit in recruits(road, wanted, &mut rng) {
                enlist(road, unit);
            }
            move_on(road);
        }
        NextStop::Class => road.stop_at(Stop::Class),
        NextStop::Archetype => road.stop_at(Stop::Archetype),
        NextStop::BossChoice => road.stop_at(loot::boss_choice()),
        NextStop::NextAct => {
            let regions = road.route.next_regions(road.setup);
            match regions[..] {
                [] => road.change(Change::Ended(Outcome::Won)),
                [region] => enter(road, region),
                _ => road.stop_at(Stop::Crossroads(regions)),
            }
        }
    }
}

pub(super) fn enter(road: &mut Executor, region: RegionId) {
    let Some(act) = road.route.next_act(road.setup).filter(|act| region.acts.contains(act)) else {
        return road.change(Change::Ended(Outcome::Won));
    };
    // An act's map is the same for everyone with this seed, whatever they did in the last.
    road.streams.map = Stream::new(road.setup.seed, &format!("map {}", <&str>::from(act)));
    let boss = pick_boss(region, act, &mut road.streams.map.draw());
    let finished_by = road.route.here().and_then(|node| node.site.battle());
    road.change_route(RouteChange::BossBeaten);
    road.change_route(RouteChange::Entered { act, region, boss });
    road.change_route(RouteChange::Closed(if has_choice_of_battle(road) { finished_by } else { None }));
    chart(road);
    foretell(road);
    road.plan_stop(NextStop::Recruit);
    move_on(road);
}

/// The Final Boss is all three battles, and a road of one kind has no other.
fn has_choice_of_battle(run: &Run) -> bool {
    let bosses = run.route.layout(run.setup).and_then(|layout| layout.rows.last());
    !run.route.boss.last && bosses.is_some_and(|(count, _)| *count > 1)
}

pub(super) fn enlist(road: &mut Executor, recruit: Unit) {
    if let Some(person) = recruit.person {
        road.tell(Event::Joined(person));
    }
    road.change_roster(RosterChange::Joined(recruit));
}

/// Recruits come at the company's average level.
fn recruits(run: &Run, count: usize, rng: &mut Rng) -> Vec<Unit> {
    let company = &run.roster.company;
    if company.is_empty() {
        return Vec::new();
    }
    let average = company.iter().map(Unit::total_level).sum::<i32>() / company.len() as i32;
    let level = average + run.adjustment(RunStat::RecruitLevels);
    let people = rng.sample(run.roster.strangers(run.route.act), count);
    let mut candidates: Vec<Unit> = people.into_iter().map(Unit::of_person).collect();
    for unit in &mut candidates {
        unit.roll_talent(rng);
        unit.season(level);
    }
    candidates
}

/// The first has no cost.
fn roll_blessings(rng: &mut Rng) -> Vec<BlessingId> {
    let (free, costly): (Vec<_>, Vec<_>) =
        BlessingId::of(Occasion::Start).into_iter().partition(|blessing| blessing.costs.is_empty());
    [rng.sample(free, 1), rng.sample(costly, RUN.blessing_choices - 1)].concat()
}
