//! The rewriting step, and what each of the five stances does about it.

use super::charting::redraw;
use super::command::Event;
use super::executor::Executor;
use super::node::{Node, Spot};
use super::route::{Draft, RouteChange};
use super::state::{Change, Run};
use crate::rules::content::run::{BlessingId, Occasion, RUN, RunStat, Site};
use crate::rules::content::walker::{Deed, Stance};
use crate::rules::random::Stream;

/// The rewrite of the step to row `step`. The seed alone ranks the nodes, so that a Walker who sees it coming and
/// one who does not get the same one wherever both could.
fn roll_draft(run: &Run, step: usize, choices: usize) -> Option<Draft> {
    let route = &run.route;
    let mut rng = Stream::new(run.setup.seed, &format!("rewrite {} {step}", <&str>::from(route.act))).draw();
    let spots = route.map.iter().enumerate().flat_map(|(row, nodes)| (0..nodes.len()).map(move |index| (row, index)));
    let ahead = route.ahead();
    let can_change =
        |spot: &Spot| spot.0 > step && ahead.contains(spot) && !route.other_sites(run.setup, *spot).is_empty();
    let spot = rng.sample(spots, usize::MAX).into_iter().find(can_change)?;
    Some(Draft { spot, sites: rng.sample(route.other_sites(run.setup, spot), choices.max(1)), chosen: 0 })
}

/// Shows a Walker who records what the next step will rewrite.
pub(super) fn foretell(road: &mut Executor) {
    let draft = if road.takes(Stance::Record) {
        roll_draft(road, road.route.path.len(), road.stance().uses(Stance::Record) as usize)
    } else {
        None
    };
    road.change_route(RouteChange::Drafted(draft));
}

fn rewrite(road: &mut Executor, spot: Spot, site: Site, was: Option<Site>) {
    let node = Node { site, was, ..road.route.node(spot).clone() };
    let mut rng = road.streams.map.draw();
    redraw(road, spot, node, &mut rng);
}

fn set_seal(road: &mut Executor, spot: Spot, seal: Option<i32>) {
    road.change_route(RouteChange::Redrawn(spot, Node { seal, ..road.route.node(spot).clone() }));
}

/// Steps to a node of the next row, and rewrites one beyond it.
pub(super) fn step(road: &mut Executor, index: usize) {
    let row = road.route.path.len();
    if road.would_slip_to(index) {
        road.change_route(RouteChange::StanceUsed);
    }
    road.change_route(RouteChange::SealsGrew(road.stance().seal_growth()));
    road.change_route(RouteChange::Stepped(index));
    road.mend_walker(road.adjustment(RunStat::StepHp));

    if let Some(gold) = road.route.map[row][index].seal {
        set_seal(road, (row, index), None);
        road.change(Change::Gold(gold));
        road.tell(Event::Unsealed(gold));
    }
    if road.route.map[row][index].was.is_some() {
        road.count(Deed::Rewritten, 1);
        if road.takes(Stance::Accept) {
            accept(road);
        }
    }
    let draft = road.route.rewriting.draft.clone().or_else(|| roll_draft(road, row, 1));
    road.change_route(RouteChange::LastRewritten(draft.as_ref().map(|draft| draft.spot)));
    if let Some(Draft { spot, sites, chosen }) = draft {
        let was = road.route.node(spot).site;
        rewrite(road, spot, sites[chosen], Some(was));
    }
    foretell(road);
}

fn accept(road: &mut Executor) {
    let percent = road.stance().gain(RUN.stances.accept_heal_percent);
    road.rest(percent);
    road.mend_walker(road.kit.max_hp * percent / 100);
    let drawn = road.streams.offers.draw().pick(&BlessingId::of(Occasion::Rewriting)).copied();
    let blessing = if road.stance().uses_left() > 0 { drawn } else { None };
    if let Some(blessing) = blessing {
        road.change_route(RouteChange::StanceUsed);
        road.bless(blessing);
    }
    road.tell(Event::Accepted(blessing));
}

pub(super) fn pick_draft(road: &mut Executor, chosen: usize) {
    let draft = road.route.rewriting.draft.clone().map(|draft| Draft { chosen, ..draft });
    road.change_route(RouteChange::Drafted(draft));
}

pub(super) fn seal(road: &mut Executor, spot: Spot) {
    set_seal(road, spot, Some(0));
    road.change_route(RouteChange::StanceUsed);
}

pub(super) fn buy_rewrite(road: &mut Executor, spot: Spot) {
    let sites = road.route.other_sites(road.setup, spot);
    let Some(&site) = road.streams.map.draw().pick(&sites) else { return };
    let was = road.route.node(spot).site;
    road.change(Change::Gold(-road.stance().rewrite_price()));
    rewrite(road, spot, site, Some(was));
    if road.route.rewriting.last == Some(spot) {
        road.change_route(RouteChange::LastRewritten(None));
    }
    road.tell(Event::Rewrote(spot));
}

pub(super) fn sell_rewrite(road: &mut Executor) {
    let Some(spot) = road.route.rewriting.last else { return };
    let Some(was) = road.route.node(spot).was else { return };
    road.change_route(RouteChange::LastRewritten(None));
    rewrite(road, spot, was, None);
    road.change(Change::Gold(road.stance().rewrite_sale()));
    road.change_route(RouteChange::StanceUsed);
}

/// A Walker who records pays later, with a stroke that `Run::pencil` leaves out against the boss.
pub(super) fn mend_bridge(road: &mut Executor) {
    if road.takes(Stance::Price) {
        road.change(Change::Gold(-road.stance().bridge_price()));
    }
    if road.takes(Stance::Accept) {
        let percent = RUN.stances.ford_percent;
        road.change_company(&mut |unit| unit.hp = (unit.hp - unit.max_hp() * percent / 100).max(1));
        road.mend_walker(-road.kit.max_hp * percent / 100);
    }
    road.change_route(RouteChange::BridgeMended);
    road.tell(Event::BridgeMended);
}
