//! What the ground does: fire, powder, ice, doors, ballistae, bogs, reeds and burrows.

use super::changes::{afflict, place, wound};
use super::combat::{ATTACKER, DEFENDER, FightResult};
use super::executor::Executor;
use super::levy::levy;
use super::{Attack, Board, ConditionKind, Event, Fighter, FighterId, Role, Team, Tile, hazards};
use crate::rules::content::company::{MoveType, Status};
use crate::rules::content::skirmish::{FORCES, Feature, PLACES, SKIRMISH};

/// On the scale of a plan's worth.
const USEFUL_GROUND: i32 = 45;
const TREACHEROUS_GROUND: i32 = -25;

impl Board {
    fn feature(&self, tile: Tile) -> Option<Feature> {
        self.map.get(tile)?.does
    }

    pub(super) fn is_door(&self, tile: Tile) -> bool {
        self.feature(tile) == Some(Feature::Door)
    }

    pub(super) fn doors(&self) -> impl Iterator<Item = Tile> {
        self.map.tiles().filter(|&tile| self.map[tile].does == Some(Feature::Door))
    }

    /// Whether someone on `tile` is safe from an attack made from `from`.
    pub fn hides(&self, tile: Tile, from: Tile) -> bool {
        tile.distance(from) > 1 && self.feature(tile) == Some(Feature::Hiding)
    }

    /// Whom `fighter` would shoot if it ended its phase on `tile`, and that has a ballista.
    pub fn bolt_target(&self, fighter: &Fighter, tile: Tile) -> Option<&Fighter> {
        let Some(Feature::Ballista { range: [nearest, furthest], .. }) = self.feature(tile) else { return None };
        if fighter.is_helpless() || fighter.is_peaceable() || fighter.is(ConditionKind::Bought) {
            return None;
        }
        let is_safe =
            |foe: &Fighter| foe.role == Role::Waver || foe.team == Team::Player && foe.is(ConditionKind::Sealed);
        let in_view =
            self.foes_of(fighter).filter(|foe| self.sees(foe.at) && !self.hides(foe.at, tile) && !is_safe(foe));
        let in_range = in_view.filter(|foe| (nearest..=furthest).contains(&foe.at.distance(tile)) && foe.unit.hp > 1);
        in_range.min_by_key(|foe| foe.at.distance(tile))
    }

    /// What those who plan make of stopping on `tile`, beyond its cover and its harm.
    pub fn appeal(&self, fighter: &Fighter, tile: Tile) -> i32 {
        let is_by_flames = || tile.neighbours().into_iter().any(|next| self.feature(next) == Some(Feature::Flames));
        match self.map[tile].does {
            Some(Feature::Ballista { .. }) if self.bolt_target(fighter, tile).is_some() => USEFUL_GROUND,
            Some(Feature::Burrow(_)) if fighter.team == Team::Player => USEFUL_GROUND,
            Some(Feature::Mire) if !flies(fighter) => TREACHEROUS_GROUND,
            Some(Feature::Tinder(_)) if !flies(fighter) && is_by_flames() => TREACHEROUS_GROUND,
            _ => 0,
        }
    }
}

fn flies(fighter: &Fighter) -> bool {
    fighter.unit.class.move_type == MoveType::Flying
}

/// What happens in the fog goes unannounced, since it would tell who is there.
fn announce(exec: &mut Executor, tile: Tile) {
    if exec.board().sees(tile) {
        exec.emit(Event::GroundActed(tile));
    }
}

/// On a new board, a guard takes its post at each ballista that is nearer to the guards than to the company.
pub fn man_ballistae(board: &mut Board) {
    for tile in board.map.tiles() {
        if !matches!(board.feature(tile), Some(Feature::Ballista { .. })) {
            continue;
        }
        let from_company = board.distance_to_company(tile);
        let map = &board.map;
        let is_idle = |foe: &&mut Fighter| foe.role == Role::Guard && !foe.is_commander() && map[foe.at] != map[tile];
        let nearest = board.fighters.iter_mut().filter(is_idle).min_by_key(|foe| foe.at.distance(tile));
        if let Some(guard) = nearest.filter(|guard| guard.at.distance(tile) < from_company) {
            guard.at = tile;
        }
    }
}

pub fn after_walk(exec: &mut Executor, unit: FighterId, path: &[Tile]) {
    for &tile in path {
        if exec.board().is_door(tile) && exec.get(unit).team == Team::Player {
            announce(exec, tile);
            exec.emit(Event::TerrainChanged { tile, terrain: SKIRMISH.ground });
        }
    }
    let fighter = exec.get(unit);
    if exec.board().feature(fighter.at) == Some(Feature::Mire) && path.len() > 1 && !flies(fighter) {
        afflict(exec, unit, Status::Root, 1);
    }
}

/// `tiles` are where the attacker and its target fought. Nothing here takes HP at once, so the forecast holds.
pub fn after_fight(exec: &mut Executor, attack: Attack, tiles: [Tile; 2], result: &FightResult, is_spell: bool) {
    if !exec.goes_on() {
        return;
    }
    if is_spell {
        light(exec, tiles[DEFENDER]);
    }
    for tile in tiles[DEFENDER].neighbours() {
        if matches!(exec.board().feature(tile), Some(Feature::Powder(_))) {
            light(exec, tile);
        }
    }
    if result.hits()[ATTACKER] && tiles[ATTACKER].distance(tiles[DEFENDER]) == 1 {
        slide(exec, attack.target, tiles[DEFENDER] - tiles[ATTACKER]);
    }
}

fn slide(exec: &mut Executor, unit: FighterId, step: Tile) {
    let board = exec.board();
    let Some(fighter) = board.fighter(unit) else { return };
    if flies(fighter) || fighter.is_commander() || fighter.role == Role::Hold {
        return;
    }
    let mut ice = 0;
    let mut ahead = fighter.at;
    while board.feature(ahead) == Some(Feature::Slippery) {
        ice += 1;
        ahead = ahead + step;
    }
    if let Some(to) = board.pushed(fighter, step, ice) {
        announce(exec, exec.get(unit).at);
        place(exec, unit, to);
    }
}

/// Sets tinder alight, or powder off.
fn light(exec: &mut Executor, tile: Tile) {
    match exec.board().feature(tile) {
        Some(Feature::Tinder(flames)) => exec.emit(Event::TerrainChanged { tile, terrain: flames }),
        Some(Feature::Powder(hp)) => {
            announce(exec, tile);
            exec.emit(Event::TerrainChanged { tile, terrain: PLACES.ashes });
            let round = exec.board().map.tiles().filter(|other| other.span(tile) <= 1);
            hazards::lay_blast(exec, round, hp);
        }
        _ => {}
    }
}

/// As a round ends.
pub fn spread_flames(exec: &mut Executor) {
    let board = exec.board();
    let burning: Vec<Tile> = board.map.tiles().filter(|&tile| board.feature(tile) == Some(Feature::Flames)).collect();
    for tile in burning {
        exec.emit(Event::TerrainChanged { tile, terrain: PLACES.ashes });
        for next in tile.neighbours() {
            light(exec, next);
        }
    }
}

/// For a fighter whose phase is ending.
pub fn end_phase_on(exec: &mut Executor, unit: FighterId) {
    let board = exec.board();
    let fighter = exec.get(unit);
    let tile = fighter.at;
    match (board.feature(tile), board.bolt_target(fighter, tile)) {
        (Some(Feature::Ballista { percent, .. }), Some(target)) => {
            let (victim, hp) = (target.id, target.share_of_hp(percent));
            announce(exec, tile);
            wound(exec, victim, hp);
        }
        (Some(Feature::Burrow(_)), _) if fighter.team == Team::Player => {
            announce(exec, tile);
            exec.emit(Event::TerrainChanged { tile, terrain: SKIRMISH.ground });
        }
        _ => {}
    }
}

/// As `turn` begins, so that nobody strikes unannounced.
pub fn empty_burrows(exec: &mut Executor, turn: i32) {
    for tile in exec.board().map.tiles() {
        let board = exec.board();
        let Some(Feature::Burrow(turns)) = board.feature(tile) else { continue };
        if !turns.contains(&turn) || board.next_id == u8::MAX {
            continue;
        }
        let (class, stats) = SKIRMISH.vermin;
        let mut unit = levy(class, FORCES.of(board.pouch.act()).levels[0]);
        unit.improve(stats);
        let vermin = Fighter::new(FighterId(board.next_id), Team::Enemy, tile, unit);
        if board.has_room(&vermin, tile) {
            exec.emit(Event::Appeared(Box::new(vermin)));
        }
    }
}
