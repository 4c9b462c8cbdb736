//! Draws an act's map, and foresees the battles on it.

use super::battles::setup_for;
use super::executor::Executor;
use super::node::{Node, Spot};
use super::powers::{Power, Powers};
use super::roads;
use super::route::RouteChange;
use crate::rules::content::Id;
use crate::rules::content::duel::{EncounterDef, Quirk};
use crate::rules::content::run::{
    ActLayout, AffixId, BossId, Decree, LieutenantDef, LieutenantId, RegionId, RunStat, Site,
};
use crate::rules::random::{Rng, Stream};
use crate::rules::terms::{Act, BattleKind, Mode};
use crate::rules::{duel, skirmish};

pub(super) fn pick_boss(region: RegionId, act: Act, rng: &mut Rng) -> BossId {
    let bosses: Vec<BossId> = BossId::all().filter(|boss| boss.rules(region, act)).collect();
    *rng.pick(&bosses).expect("validation found a boss")
}

pub(super) fn chart(road: &mut Executor) {
    let mut rng = road.streams.map.draw();
    let layout = road.route.layout(road.setup).expect("a run is in one of its mode's acts");
    let is_shelter = |site| matches!(site, Site::Church | Site::Rest);
    let mut walked = road.route.path.iter().zip(&road.route.map).map(|(&index, row)| row[index].site);
    let are_doors_closed = road.is_under(&Decree::ClosingDoors) && walked.any(is_shelter);
    let place = |&site: &Site| {
        Node::new(if are_doors_closed && is_shelter(site) { Site::Event } else { road.setup.allowed(site) })
    };
    let places = |(pick, sites): &(usize, Vec<Site>)| rng.sample(sites.iter().map(place), *pick);
    let mut map: Vec<_> = layout.rows.iter().map(places).collect();
    let posted = post_lieutenants(layout, road.route.boss, &mut rng);
    for &(_, row, kind) in &posted {
        map[row].push(Node::new(Site::Elite(kind)));
    }
    roads::lay(&mut map, &mut rng);

    let power = |&(lieutenant, row, kind): &(LieutenantId, usize, BattleKind)| {
        let node = map[row].iter().position(|node| node.site == Site::Elite(kind)).map(|index| (row, index));
        Power { id: lieutenant.power, lieutenant: Some(lieutenant), node, broken: false }
    };
    let powers = if road.route.boss.last {
        Powers::inherited(&road.route.unbroken)
    } else {
        Powers(posted.iter().map(power).collect())
    };
    if let Some(closed) = road.route.closed {
        close_road(&mut map, closed);
    }
    road.change_route(RouteChange::Charted(map));
    road.change_route(RouteChange::Powers(powers));
    foresee(road);
}

/// Gives each of the layout's rows a lieutenant, who fights its own kind of battle if the row allows that.
fn post_lieutenants(layout: &ActLayout, boss: BossId, rng: &mut Rng) -> Vec<(LieutenantId, usize, BattleKind)> {
    let mut waiting = rng.sample(LieutenantDef::of(boss), usize::MAX);
    let mut posted = Vec::new();
    for (row, kinds) in &layout.lieutenants {
        let suited = waiting.iter().position(|lieutenant| kinds.contains(&lieutenant.battle));
        let lieutenant = waiting.remove(suited.unwrap_or(0));
        posted.push((lieutenant, *row, if suited.is_some() { lieutenant.battle } else { kinds[0] }));
    }
    posted
}

/// The boss stays on the map in the closed kind of battle, but no road leads to it.
fn close_road(map: &mut [Vec<Node>], closed: BattleKind) {
    let [.., before, bosses] = map else { return };
    for node in before {
        node.next.retain(|&index| bosses[index].site != Site::Boss(closed));
    }
}

/// Sera's vision of the battles ahead.
pub(super) fn foresee(road: &mut Executor) {
    let mut rng = road.streams.map.draw();
    for row in road.route.path.len()..road.route.map.len() {
        for index in 0..road.route.map[row].len() {
            let node = road.route.map[row][index].clone();
            redraw(road, (row, index), node, &mut rng);
        }
    }
}

/// Puts a node on the map, with a new vision of its battle.
pub(super) fn redraw(road: &mut Executor, spot: Spot, node: Node, rng: &mut Rng) {
    // The vision draws from `rng` alone, so the set-up's stream is never used.
    let setup = setup_for(road, spot, node.site, Stream::new(0, "vision"));
    let lieutenant = road.route.powers.held_at(spot).and_then(|power| power.lieutenant);
    let (vision, foes) = match node.site.battle() {
        Some(BattleKind::Skirmish) => (Some(skirmish::foresee(&setup, rng)), None),
        Some(BattleKind::Duel) => match lieutenant {
            Some(lieutenant) => (None, Some(lieutenant.foes)),
            None => (None, Some(duel::foresee(&setup, rng))),
        },
        Some(BattleKind::Siege) | None => (None, None),
    };
    let percent = road.route.layout(road.setup).map_or(0, |layout| layout.affix_percent);
    let affix = match node.site {
        site if site.battle().is_some() && road.decreed_affix().is_some() => road.decreed_affix(),
        // Lantern Road deals its affixes to waves, and not to the whole siege.
        _ if road.setup.mode == Mode::LanternRoad => None,
        Site::Battle(_) if rng.percent(percent + road.adjustment(RunStat::AffixPercent)) => pick_affix(foes, rng),
        Site::Elite(_) if road.is_under(&Decree::AffixedLieutenants) => pick_affix(foes, rng),
        Site::Boss(_) if road.is_under(&Decree::AffixedBosses) => pick_affix(foes, rng),
        _ => None,
    };
    road.change_route(RouteChange::Redrawn(spot, Node { vision, foes, affix, ..node }));
}

/// A foe who stands alone in a duel has nobody to guard or to avenge.
fn pick_affix(foes: Option<Id<EncounterDef>>, rng: &mut Rng) -> Option<AffixId> {
    let is_alone = foes.is_some_and(|encounter| encounter.foes.len() == 1);
    let acts = |affix: &AffixId| !is_alone || !matches!(affix.duel, Quirk::Bodyguard | Quirk::Avenges(_));
    rng.pick(&AffixId::all().filter(acts).collect::<Vec<_>>()).copied()
}
