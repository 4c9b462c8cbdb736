//! Gives a new board its temptation, unless a brigand is already making for a village.

use super::levy::levy;
use super::outfitting::village_gold;
use super::reach::UNREACHED;
use super::temptation::CARAVAN_STOPS;
use super::{Board, Fate, Fighter, FighterId, Lure, Prize, Reach, Role, Team, Temptation, Tile};
use crate::rules::battle::BattleSetup;
use crate::rules::company::Unit;
use crate::rules::content::company::Stat;
use crate::rules::content::skirmish::{FORCES, SKIRMISH, STAKES};
use crate::rules::random::Rng;
use crate::rules::terms::{Act, Goal};

/// The spot is one of this many best tiles.
const SHORTLIST: usize = 3;
/// Nothing that tempts lies nearer to the company than this.
const LEAST_DISTANCE: i32 = 3;

pub fn tempt(board: &mut Board, setup: &BattleSetup, is_opening: bool, rng: &mut Rng) {
    if is_opening || board.brigand().is_some() {
        return;
    }
    let gold = |percent: i32| village_gold(setup.act) * percent / 100;
    let mut temptation = setup.stranger.as_ref().and_then(|unit| stranger(board, unit, rng));
    let mut kinds = [Kind::Chest, Kind::Caravan, Kind::Par];
    rng.shuffle(&mut kinds);
    for kind in kinds {
        temptation = temptation.or_else(|| match kind {
            Kind::Chest => chest(
                board,
                setup.act,
                setup.treasure.map_or(Prize::Gold(gold(STAKES.chest_percent)), Prize::Item),
                rng,
            ),
            Kind::Caravan => caravan(board, gold(STAKES.caravan_percent), rng),
            Kind::Par => par(board, gold(STAKES.par_percent)),
        });
    }
    board.temptation = temptation.map(|(lure, last_turn)| Temptation { lure, last_turn, fate: Fate::Open });
}

#[derive(Clone, Copy)]
enum Kind {
    Chest,
    Caravan,
    Par,
}

/// Bare ground that nothing else has a claim on.
fn is_free(board: &Board, tile: Tile) -> bool {
    let is_gate = board.arrivals.iter().any(|arrival| arrival.fighter.at == tile);
    board.map[tile] == SKIRMISH.ground && board.is_vacant(tile) && !is_gate
}

/// A tile that `seeker` can just get to in time, towards a flank and away from any fort.
fn far_spot(board: &Board, seeker: &Fighter, rng: &mut Rng) -> Option<Tile> {
    let distances = board.distances(seeker, [seeker.at].into_iter());
    let wanted = STAKES.distance.min(2 * seeker.unit.stats[Stat::Mov]);
    let is_apart = |tile: Tile| board.people().all(|person| person.at.distance(tile) >= LEAST_DISTANCE);
    let mut spots: Vec<Tile> = board
        .map
        .tiles()
        .filter(|&tile| is_free(board, tile) && distances[tile] != UNREACHED && is_apart(tile))
        .collect();
    spots.sort_by_key(|&tile| {
        let crowding = board.place.map_or(0, |place| (LEAST_DISTANCE - place.at.distance(tile)).max(0));
        (distances[tile] - wanted).abs() + i32::from(tile.0.min(board.map.width - 1 - tile.0)) + 2 * crowding
    });
    spots.truncate(SHORTLIST);
    rng.pick(&spots).copied()
}

fn add_foe(board: &mut Board, at: Tile, unit: Unit, role: Role) -> FighterId {
    let id = FighterId(board.next_id);
    board.next_id += 1;
    board.fighters.push(Fighter { role, ..Fighter::new(id, Team::Enemy, at, unit) });
    id
}

fn stranger(board: &mut Board, unit: &Unit, rng: &mut Rng) -> Option<(Lure, i32)> {
    let person = unit.person?;
    let seeker = *rng.sample(board.people().filter(|fighter| fighter.unit.person.is_some()), 1).first()?;
    let friend = seeker.unit.person?;
    let at = far_spot(board, seeker, rng)?;
    let unit = add_foe(board, at, unit.clone(), Role::Waver);
    Some((Lure::Stranger { unit, person, friend, at }, STAKES.last_turn))
}

/// The thief starts as far from the company as lets it get to the chest with a turn to spare.
fn chest(board: &mut Board, act: Act, prize: Prize, rng: &mut Rng) -> Option<(Lure, i32)> {
    let leader = board.people().next()?;
    let at = far_spot(board, leader, rng)?;
    let thief = Fighter::new(FighterId(board.next_id), Team::Enemy, at, levy(STAKES.thief, FORCES.of(act).levels[0]));
    let distances = board.distances(&thief, [at].into_iter());
    let way = LEAST_DISTANCE..=thief.unit.stats[Stat::Mov] * (STAKES.last_turn - 2).max(1);
    let starts = board.map.tiles().filter(|&tile| is_free(board, tile) && way.contains(&distances[tile]));
    let start = starts.max_by_key(|tile| tile.distance(leader.at))?;
    add_foe(board, start, thief.unit, Role::Steal);
    Some((Lure::Chest { at, prize }, STAKES.last_turn))
}

/// It crosses from one flank to the other, ahead of the company.
fn caravan(board: &Board, gold: i32, rng: &mut Rng) -> Option<(Lure, i32)> {
    let leader = board.people().next()?;
    let start = far_spot(board, leader, rng)?;
    let costs = board.distances(leader, [start].into_iter());
    let across = Tile(if start.0 * 2 < board.map.width { board.map.width - 1 } else { 0 }, start.1);
    let ends = board.map.tiles().filter(|&tile| is_free(board, tile) && costs[tile] != UNREACHED);
    let end = ends.min_by_key(|tile| tile.distance(across))?;
    let mut road = Reach { stops: Vec::new(), costs }.path(end);
    road.retain(|&tile| board.is_soft(tile) && board.is_vacant(tile));
    if road.len() < CARAVAN_STOPS {
        return None;
    }
    let stops = std::array::from_fn(|stop| road[stop * (road.len() - 1) / (CARAVAN_STOPS - 1)]);
    Some((Lure::Caravan { stops, gold }, CARAVAN_STOPS as i32))
}

/// It runs out before the guards tire of their posts, so waiting never meets it.
fn par(board: &Board, gold: i32) -> Option<(Lure, i32)> {
    if board.goal.is_held_out() {
        return None;
    }
    let for_foes = board.team(Team::Enemy).count() as i32 / STAKES.foes_per_par_turn;
    let turns = STAKES.par_turns + for_foes + i32::from(board.goal != Goal::Escape);
    Some((Lure::Par { gold }, turns.min(SKIRMISH.impatience_turn - 1)))
}
