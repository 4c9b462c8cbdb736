//! From stop to stop: what waits at each node, what is due after it, and the way into the next act.

use super::charting::{chart, pick_boss};
use super::command::Event;
use super::executor::Executor;
use super::meeting::meet_event;
use super::opening::offer_choices;
use super::rewriting::{foretell, step};
use super::roster::RosterChange;
use super::route::RouteChange;
use super::state::{Change, Run};
use super::stop::{NextStop, Stop};
use super::{draft, loot};
use crate::rules::company::Unit;
use crate::rules::content::run::{BlessingId, Occasion, RUN, RegionId, RunStat, Site};
use crate::rules::content::walker::Deed;
use crate::rules::random::{Rng, Stream};
use crate::rules::terms::Outcome;

pub(super) fn travel(road: &mut Executor, index: usize) {
    let site = road.route.map[road.route.path.len()][index].site;
    step(road, index);
    offer_choices(road);
    let row = road.route.path.len() - 1;
    if !road.route.is_at_boss() && road.route.layout(road.setup).is_some_and(|layout| layout.wayside.contains(&row)) {
        road.plan_stop(NextStop::Wayside);
    }
    let stop = match site {
        Site::Battle(_) | Site::Elite(_) | Site::Boss(_) => Stop::Battle,
        Site::Recruit => {
            let mut rng = road.streams.offers.draw();
            Stop::Recruit(recruits(road, RUN.recruit_choices, &mut rng))
        }
        Site::Shop => stocked_shop(road),
        Site::Rest | Site::Event => meet_event(road, site == Site::Rest).unwrap_or(Stop::Map),
        Site::Forge => Stop::Forge { free: RUN.free_forgings + road.adjustment(RunStat::FreeForgings) },
        Site::Church => {
            road.count(Deed::Churches, 1);
            road.rest(100);
            road.mend_walker(road.income(RUN.church_walker_hp, RunStat::MendPercent));
            Stop::Church
        }
    };
    road.stop_at(stop);
}

pub(super) fn stocked_shop(road: &mut Executor) -> Stop {
    let mut rng = road.streams.offers.draw();
    Stop::Shop(loot::shop_stock(road, &mut rng))
}

/// Goes to the next stop that is due and has something to offer, or else to the map.
pub(super) fn move_on(road: &mut Executor) {
    let Some((&due, later)) = road.next_stops.split_first() else { return road.stop_at(Stop::Map) };
    road.change(Change::NextStops(later.to_vec()));
    let mut rng = road.streams.offers.draw();
    match due {
        NextStop::Blessing => {
            road.stop_at(Stop::Blessing(rng.sample(BlessingId::of(Occasion::Start), RUN.blessing_choices)))
        }
        NextStop::Relic => road.stop_at(draft::relics(road, &mut rng)),
        NextStop::Recruit | NextStop::Draft => {
            let choices = if due == NextStop::Draft { RUN.draft.choices } else { RUN.recruit_choices };
            let candidates = recruits(road, choices, &mut rng);
            if candidates.is_empty() { move_on(road) } else { road.stop_at(Stop::Recruit(candidates)) }
        }
        NextStop::Companions => {
            let wanted = RUN.opening_company.saturating_sub(road.roster.everyone().count());
            for unit in recruits(road, wanted, &mut rng) {
                enlist(road, unit);
            }
            move_on(road);
        }
        NextStop::Wayside => match meet_event(road, false) {
            Some(event) => road.stop_at(event),
            None => move_on(road),
        },
        NextStop::Stranger => match road.stranger.clone() {
            Some(stranger) => {
                road.change(Change::Stranger(None));
                road.stop_at(Stop::Recruit(vec![stranger]));
            }
            None => move_on(road),
        },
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
    let lap = if road.route.laps > 0 { format!(" {}", road.route.laps) } else { String::new() };
    // An act's map is the same for everyone with this seed, whatever they did in the last.
    road.streams.map = Stream::new(road.setup.seed, &format!("map {}{lap}", <&str>::from(act)));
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

fn recruits(run: &Run, count: usize, rng: &mut Rng) -> Vec<Unit> {
    if run.roster.company.is_empty() {
        return Vec::new();
    }
    let people = rng.sample(run.strangers(), count);
    people.into_iter().map(|person| run.newcomer(person, rng)).collect()
}
