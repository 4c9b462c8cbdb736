//! Draws an act's map, and foresees the battles on it.

use super::battles::setup_for;
use super::executor::Executor;
use super::route::{Node, RouteChange, Spot};
use crate::rules::content::run::{BossId, RegionId};
use crate::rules::random::{Rng, Stream};
use crate::rules::terms::{Act, BattleKind};
use crate::rules::{duel, skirmish};

pub(super) fn pick_boss(region: RegionId, act: Act, rng: &mut Rng) -> BossId {
    let bosses: Vec<BossId> = BossId::all().filter(|boss| boss.rules(region, act)).collect();
    *rng.pick(&bosses).expect("validation found a boss")
}

/// Joins two rows with roads that never cross, leaving no node out.
fn lay_roads(row: &mut [Node], next_width: usize, rng: &mut Rng) {
    let mut from = 0;
    let mut to = 0;
    loop {
        row[from].next.push(to);
        let left = row.len() - 1 - from;
        let next_left = next_width - 1 - to;
        let steps = [
            (1, 0, left > 0 && left >= next_left),
            (0, 1, next_left > 0 && next_left >= left),
            (1, 1, left > 0 && next_left > 0),
        ];
        let weight = |&(across, on, open): &(usize, usize, bool)| u32::from(open) * if across == on { 1 } else { 2 };
        let Some(&(across, on, _)) = rng.weighted(&steps, weight) else { return };
        from += across;
        to += on;
    }
}

pub(super) fn chart(road: &mut Executor) {
    let mut rng = road.streams.map.draw();
    let rows = road.route.layout(road.setup).into_iter().flat_map(|layout| &layout.rows);
    let node = |site| Node { site, next: Vec::new(), vision: None, foes: None, was: None, seal: None };
    let mut map: Vec<_> = rows.map(|(pick, sites)| rng.sample(sites.iter().copied().map(node), *pick)).collect();
    for row in 1..map.len() {
        let width = map[row].len();
        if row + 1 == map.len() {
            // The boss waits on every road, and the player picks which.
            map[row - 1].iter_mut().for_each(|node| node.next = (0..width).collect());
        } else {
            lay_roads(&mut map[row - 1], width, &mut rng);
        }
    }
    road.change_route(RouteChange::Charted(map));
    foresee(road);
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
    let setup = setup_for(road, spot.0, node.site, Stream::new(0, "vision"));
    let (vision, foes) = match node.site.battle() {
        Some(BattleKind::Skirmish) => (Some(skirmish::foresee(&setup, rng)), None),
        Some(BattleKind::Duel) => (None, Some(duel::foresee(&setup, rng))),
        Some(BattleKind::Siege) | None => (None, None),
    };
    road.change_route(RouteChange::Redrawn(spot, Node { vision, foes, ..node }));
}
