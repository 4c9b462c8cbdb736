//! What draws a unit away from the fight: the temptation, the place at stake, and the cargo.

use crate::rules::content::skirmish::STAKES;
use crate::rules::skirmish::{Board, Command, Fighter, Lure, Role, Team, Tile};

/// One of the company goes out of their way to the place at stake, until this turn.
const ERRAND_TURNS: i32 = 6;
/// A foe this near to the cargo is met before it gets there.
const CARGO_WATCH: i32 = 4;

/// Where this fighter should go, if it is the one to go there and could be in time.
pub fn errand(board: &Board, fighter: &Fighter) -> Option<Tile> {
    temptation(board, fighter).or_else(|| place(board, fighter))
}

fn is_nearest(board: &Board, fighter: &Fighter, tile: Tile) -> bool {
    board.people().min_by_key(|person| person.at.distance(tile)).is_some_and(|runner| runner.id == fighter.id)
}

fn place(board: &Board, fighter: &Fighter) -> Option<Tile> {
    let place = board.place.filter(|place| place.is_open())?.at;
    let is_near = fighter.at.distance(place) <= 2 * board.movement(fighter);
    if is_nearest(board, fighter, place) && is_near && board.turn <= ERRAND_TURNS { Some(place) } else { None }
}

fn temptation(board: &Board, fighter: &Fighter) -> Option<Tile> {
    let temptation = board.open_temptation()?;
    // A caravan is met where it will be.
    let tile = board.tempting_tile_in(board.turn + 1)?;
    let is_runner = match temptation.lure {
        Lure::Stranger { friend, .. } => fighter.unit.person == Some(friend),
        _ => is_nearest(board, fighter, tile),
    };
    let turns_left = temptation.last_turn - board.turn + 1;
    if is_runner && fighter.at.distance(tile) <= turns_left * board.movement(fighter) { Some(tile) } else { None }
}

/// Whether the stranger is waiting for this fighter, who can still get there.
pub fn is_awaited(board: &Board, fighter: &Fighter) -> bool {
    board.temptation.is_some_and(|open| open.stranger().is_some()) && temptation(board, fighter).is_some()
}

pub fn harms_stranger(board: &Board, action: Command) -> bool {
    let target = action.target().and_then(|id| board.fighter(id));
    target.is_some_and(|target| target.role == Role::Waver) && !matches!(action, Command::Talk { .. })
}

/// The foe that is closing on the cargo, or else the road just ahead of it.
pub fn post_by_cargo(board: &Board) -> Option<Tile> {
    let cargo = board.cargo?.at;
    let foes = board.team(Team::Enemy).filter(|foe| !foe.is_peaceable()).map(|foe| foe.at);
    let closing = foes.filter(|foe| foe.distance(cargo) <= CARGO_WATCH).min_by_key(|foe| foe.distance(cargo));
    let ahead = || board.wagon_road().into_iter().take(STAKES.escort_range as usize - 1).next_back();
    Some(closing.or_else(ahead).unwrap_or(cargo))
}
