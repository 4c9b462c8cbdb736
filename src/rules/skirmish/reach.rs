//! Where a fighter can go, and where it can strike.

use super::{Board, ConditionKind, Fighter, Grid, Role, Team, Tile, TurnLeft};
use crate::rules::content::company::{ArtId, MoveType, PassiveEffect, Spell, Stat, Status};
use crate::rules::content::skirmish::{SKIRMISH, TerrainId};
use std::collections::{BTreeMap, VecDeque};

pub const UNREACHED: i32 = i32::MAX;

/// The least movement that it takes to get from any of `origins` to each tile, up to `budget`.
pub fn flood(
    map: &Grid<TerrainId>,
    move_type: MoveType,
    origins: impl Iterator<Item = Tile>,
    budget: i32,
    blocked: &Grid<bool>,
) -> Grid<i32> {
    let mut costs = map.filled(UNREACHED);
    let mut frontier: VecDeque<Tile> = origins.collect();
    frontier.iter().for_each(|&origin| costs[origin] = 0);
    while let Some(from) = frontier.pop_front() {
        for to in from.neighbours() {
            let Some(step) = map.get(to).and_then(|terrain| terrain.cost(move_type)) else { continue };
            let cost = costs[from] + step;
            if cost <= budget && cost < costs[to] && !blocked[to] {
                costs[to] = cost;
                frontier.push_back(to);
            }
        }
    }
    costs
}

pub struct Reach {
    /// The free tiles that it can stop on, its own included.
    pub stops: Vec<Tile>,
    pub costs: Grid<i32>,
}

impl Reach {
    /// From the fighter's tile to `to`, with as few turns as the cheapest ways allow.
    pub fn path(&self, to: Tile) -> Vec<Tile> {
        let mut path = vec![to];
        let mut heading = Tile(0, 0);
        let mut here = to;
        while self.costs[here] > 0 {
            let rank = |tile: &Tile| (self.costs.get(*tile).copied().unwrap_or(UNREACHED), *tile - here != heading);
            let Some(before) = here.neighbours().into_iter().min_by_key(rank) else { break };
            (heading, here) = (before - here, before);
            path.push(here);
        }
        path.reverse();
        path
    }
}

impl Board {
    /// Its movement in a fresh turn.
    pub fn movement(&self, fighter: &Fighter) -> i32 {
        let stuck = fighter.has(Status::Root) || fighter.has(Status::Sleep) || fighter.role == Role::Hold;
        if stuck { 0 } else { self.stats(fighter)[Stat::Mov] }
    }

    pub fn moves_left(&self, fighter: &Fighter) -> i32 {
        match fighter.turn_left {
            TurnLeft::Fresh => self.movement(fighter),
            TurnLeft::Withdrawing(left) => left.min(self.movement(fighter)),
            TurnLeft::Moved(_) | TurnLeft::Spent => 0,
        }
    }

    /// Allies can be passed, and foes cannot.
    pub fn reach_within(&self, fighter: &Fighter, budget: i32) -> Reach {
        let mut blocked = self.barred(fighter);
        self.foes_of(fighter).for_each(|foe| blocked[foe.at] = true);
        let costs = flood(&self.map, fighter.unit.class.move_type, [fighter.at].into_iter(), budget, &blocked);
        self.allies_of(fighter).for_each(|ally| blocked[ally.at] = true);
        self.cargo.iter().for_each(|cargo| blocked[cargo.at] = true);
        Reach { stops: self.map.tiles().filter(|&tile| costs[tile] != UNREACHED && !blocked[tile]).collect(), costs }
    }

    pub fn reach(&self, fighter: &Fighter) -> Reach {
        self.reach_within(fighter, self.moves_left(fighter))
    }

    /// The tile in reach that is furthest from any foe.
    pub(super) fn refuge(&self, fighter: &Fighter, budget: i32) -> Tile {
        let nearest_foe = |tile: &Tile| self.foes_of(fighter).map(|foe| foe.at.distance(*tile)).min();
        self.reach_within(fighter, budget).stops.into_iter().max_by_key(nearest_foe).unwrap_or(fighter.at)
    }

    /// How far each tile is from the nearest of `goals` for this fighter, with nobody in the way.
    pub fn distances(&self, fighter: &Fighter, goals: impl Iterator<Item = Tile>) -> Grid<i32> {
        flood(&self.map, fighter.unit.class.move_type, goals, UNREACHED - 100, &self.barred(fighter))
    }

    /// No way leads from the head of the company to any foe.
    pub fn is_cut_off(&self) -> bool {
        let Some(first) = self.people().next() else { return false };
        let distances = self.distances(first, [first.at].into_iter());
        self.team(Team::Enemy).all(|foe| distances[foe.at] == UNREACHED)
    }

    /// The nearest and furthest distance of the weapon or staff in a slot.
    pub fn range(&self, fighter: &Fighter, slot: usize, art: Option<ArtId>) -> [i32; 2] {
        let item = fighter.unit.items[slot].def;
        if let Some(staff) = item.staff() {
            let magic = self.stats(fighter)[Stat::Mag];
            return [1, staff.range + staff.further_at.iter().filter(|&&at| magic >= at).count() as i32];
        }
        let Some(weapon) = item.weapon() else { return [0, 1] };
        let extra = self.effects(fighter).map(|effect| match *effect {
            PassiveEffect::Range(kind, tiles) if kind == weapon.kind => tiles,
            _ => 0,
        });
        let [nearest, furthest] = weapon.range;
        let further = extra.sum::<i32>() + art.map_or(0, |art| art.extra_range);
        art.and_then(|art| art.range).unwrap_or([nearest, furthest + further])
    }

    pub fn in_range(&self, fighter: &Fighter, slot: usize, art: Option<ArtId>, distance: i32) -> bool {
        let [nearest, furthest] = self.range(fighter, slot, art);
        (nearest..=furthest).contains(&distance)
    }

    /// The tiles that any enemy could attack or afflict in its next turn.
    pub fn danger(&self) -> Grid<bool> {
        let threats: Vec<_> = self.team(Team::Enemy).map(|foe| self.threat(foe)).collect();
        self.map.map(|tile| threats.iter().any(|threat| threat[tile]))
    }

    /// How many foes could attack or afflict `fighter` on each tile, once it has left its own for that one.
    /// It allows for the doors that the fighter would open on its way.
    pub fn threats_to(&self, fighter: &Fighter) -> Grid<i32> {
        let mut threats = self.threats_once_moved(fighter);
        if self.doors().next().is_none() {
            return threats;
        }
        let reach = self.reach(fighter);
        let mut by_doors: BTreeMap<Vec<Tile>, Grid<i32>> = BTreeMap::new();
        for &stop in &reach.stops {
            let doors: Vec<Tile> = reach.path(stop).into_iter().filter(|&tile| self.is_door(tile)).collect();
            if !doors.is_empty() {
                threats[stop] = by_doors.entry(doors).or_insert_with_key(|doors| {
                    let mut opened = self.clone();
                    doors.iter().for_each(|&door| opened.map[door] = SKIRMISH.ground);
                    opened.threats_once_moved(fighter)
                })[stop];
            }
        }
        threats
    }

    fn threats_once_moved(&self, fighter: &Fighter) -> Grid<i32> {
        let mut vacated = self.clone();
        vacated.fighters.retain(|other| other.id != fighter.id);
        let mut threats = self.map.filled(0);
        for foe in self.foes_of(fighter) {
            let threat = vacated.threat(foe);
            let nearest = foe.weapon_slots().map(|slot| self.range(foe, slot, None)[0]).max().unwrap_or(0);
            // A foe that is too close to shoot may need that very tile to back away.
            let is_boxed_in = |tile: Tile| {
                let mut moved = vacated.clone();
                moved.fighters.push(Fighter { at: tile, ..fighter.clone() });
                !moved.threat(foe)[tile]
            };
            for tile in self.map.tiles().filter(|&tile| threat[tile]) {
                threats[tile] += i32::from(foe.at.distance(tile) >= nearest || !is_boxed_in(tile));
            }
        }
        threats
    }

    /// The tiles that it could attack or afflict in its next turn.
    pub fn threat(&self, fighter: &Fighter) -> Grid<bool> {
        let mut threatened = self.map.filled(false);
        if fighter.is_helpless() || fighter.is_peaceable() || fighter.is(ConditionKind::Bought) {
            return threatened;
        }
        let afflicts = |slot: &usize| {
            fighter.unit.items[*slot].def.staff().is_some_and(|staff| matches!(staff.spell, Spell::Afflict(..)))
        };
        // An ally may have left a tile by the time that this fighter moves.
        let costs = self.reach_within(fighter, self.movement(fighter)).costs;
        for slot in fighter.weapon_slots().chain(fighter.staff_slots().filter(afflicts)) {
            let range = self.range(fighter, slot, None);
            let is_weapon = fighter.unit.items[slot].def.weapon().is_some();
            for from in self.map.tiles().filter(|&tile| costs[tile] != UNREACHED) {
                let in_view = self.map.ring(from, range).filter(|&tile| !is_weapon || !self.hides(tile, from));
                in_view.for_each(|tile| threatened[tile] = true);
            }
        }
        threatened
    }
}
