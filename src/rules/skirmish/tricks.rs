//! What bosses do beyond fighting.

use super::changes::{afflict, heal, place, wound};
use super::executor::Executor;
use super::levy::levy;
use super::{Arrival, Board, Condition, ConditionKind, Event, Fighter, FighterId, Team, Tile, drawing, hazards};
use crate::rules::content::company::{ClassId, Status};
use crate::rules::content::skirmish::{SKIRMISH, STROKES, TerrainId, Trick};

/// A summoned follower steps on this many turns later.
const SUMMONING_TURNS: i32 = 2;
/// A burrow opens this far from the company, so that one of them can get to it in a turn.
const DIGGING_DISTANCE: i32 = 3;
const LARGEST_DEBT: i32 = 6;

pub fn play_tricks(exec: &mut Executor) {
    for unit in exec.ids(|fighter| fighter.boss.is_some()) {
        for (index, trick) in exec.get(unit).tricks() {
            play_trick(exec, unit, trick, Event::Trick { unit, trick: index });
        }
    }
}

/// The `announcement` comes first, and only if the trick does something.
fn play_trick(exec: &mut Executor, unit: FighterId, trick: &Trick, announcement: Event) {
    let turn = exec.board().turn;
    let home = exec.get(unit).at;
    let mut foes = exec.ids(|fighter| fighter.team == Team::Player);
    foes.sort_by_key(|&foe| exec.get(foe).at.distance(home));
    match *trick {
        Trick::Summon { class, every, until_turn } if turn % every == 0 && turn <= until_turn => {
            if let Some(arrival) = follower(exec.board(), exec.get(unit), class) {
                exec.emit(announcement);
                exec.emit(Event::ArrivalAdded(Box::new(arrival)));
            }
        }
        Trick::Barrage { targets, every, leaves, .. } if turn % every == 0 => {
            exec.emit(announcement);
            let mut tiles: Vec<Tile> = foes.iter().take(targets).map(|&foe| exec.get(foe).at).collect();
            if leaves == Some(STROKES.blank)
                && let Some(stroke) = exec.board().page.strokes.last()
            {
                tiles.retain(|tile| !stroke.tiles.contains(tile));
                tiles.extend(stroke.tiles.iter());
            }
            exec.emit(Event::Marked(tiles));
        }
        Trick::Hex { status, range, every } if turn % every == 0 => {
            if let Some(&victim) = foes.first()
                && exec.get(victim).at.distance(home) <= range
            {
                exec.emit(announcement);
                afflict(exec, victim, status, 1);
            }
        }
        Trick::Inspire { stats, every } if turn % every == 0 => {
            exec.emit(announcement);
            for ally in exec.ids(|fighter| fighter.team == Team::Enemy) {
                exec.emit(Event::Inspired { unit: ally, stats });
            }
        }
        Trick::Gust => {
            let pushed = |foe: &Fighter| foe.at.distance(home) == 1 && exec.board().has_room(foe, home.beyond(foe.at));
            foes.retain(|&foe| pushed(exec.get(foe)));
            if !foes.is_empty() {
                exec.emit(announcement);
            }
            for foe in foes {
                place(exec, foe, home.beyond(exec.get(foe).at));
            }
        }
        Trick::Dig { terrain, ref turns } if turns.contains(&turn) => dig(exec, home, terrain, announcement),
        Trick::Sails { length, damage } => turn_sails(exec, home, length, damage, announcement),
        Trick::Lend { hp, range } => {
            let is_near = |foe: &Fighter| foe.at.distance(home) <= range;
            let debtor =
                foes.into_iter().find(|&foe| is_near(exec.get(foe)) && !exec.get(foe).is(ConditionKind::Indebted));
            collect_debts(exec, unit, hp);
            if let Some(debtor) = debtor {
                exec.emit(announcement);
                exec.emit(Event::Affected { unit: debtor, condition: Condition::lasting(ConditionKind::Indebted, hp) });
            }
        }
        Trick::Beckon { range, tiles, damage, terrain, every } if turn % every == 0 => {
            if let Some(&victim) = foes.iter().rfind(|&&foe| exec.get(foe).at.distance(home) <= range) {
                exec.emit(announcement);
                beckon(exec, victim, home, tiles, terrain);
                wound(exec, victim, damage);
            }
        }
        Trick::Winter { terrain, damage } => spread_winter(exec, home, terrain, damage, announcement),
        Trick::Emplace { terrain, every, until_turn } if turn % every == 0 && turn <= until_turn => {
            let board = exec.board();
            let posts =
                board.allies_of(exec.get(unit)).filter(|soldier| !soldier.is_peaceable()).map(|soldier| soldier.at);
            let usable = posts.filter(|&tile| board.sees(tile) && board.is_soft(tile));
            if let Some(tile) = usable.max_by_key(|&tile| board.distance_to_company(tile)) {
                exec.emit(announcement);
                exec.emit(Event::TerrainChanged { tile, terrain });
            }
        }
        _ => {}
    }
}

fn dig(exec: &mut Executor, home: Tile, terrain: TerrainId, announcement: Event) {
    let board = exec.board();
    let is_bare =
        |tile: Tile| board.map[tile] == SKIRMISH.ground && board.is_vacant(tile) && board.tempting_tile() != Some(tile);
    let near = board.map.tiles().filter(|&tile| is_bare(tile) && board.distance_to_company(tile) == DIGGING_DISTANCE);
    if let Some(tile) = near.max_by_key(|tile| tile.distance(home)) {
        exec.emit(announcement);
        exec.emit(Event::TerrainChanged { tile, terrain });
    }
}

/// They stand still until one of the company is near enough to step under them.
fn turn_sails(exec: &mut Executor, hub: Tile, length: i16, damage: i32, announcement: Event) {
    if exec.board().distance_to_company(hub) > 2 * i32::from(length) {
        return;
    }
    let arms = match exec.board().turn % 2 {
        0 => [Tile(1, 0), Tile(0, 1), Tile(-1, 0), Tile(0, -1)],
        _ => [Tile(1, 1), Tile(-1, 1), Tile(-1, -1), Tile(1, -1)],
    };
    exec.emit(announcement);
    let tiles = arms.into_iter().flat_map(|Tile(x, y)| (1..=length).map(move |far| hub + Tile(x * far, y * far)));
    hazards::lay_blast(exec, tiles, damage);
}

fn collect_debts(exec: &mut Executor, lender: FighterId, interest: i32) {
    for debtor in exec.ids(|fighter| fighter.is(ConditionKind::Indebted)) {
        let owed = exec.get(debtor).amount(ConditionKind::Indebted);
        let paid = owed.min(exec.get(debtor).unit.hp - 1);
        wound(exec, debtor, paid);
        heal(exec, lender, paid);
        let condition = Condition::lasting(ConditionKind::Indebted, (owed + interest).min(LARGEST_DEBT));
        exec.emit(Event::Affected { unit: debtor, condition });
    }
}

fn beckon(exec: &mut Executor, victim: FighterId, home: Tile, tiles: i32, terrain: TerrainId) {
    let board = exec.board();
    let stops = board.reach_within(exec.get(victim), tiles).stops;
    let Some(tile) = stops.into_iter().min_by_key(|stop| stop.distance(home)) else { return };
    if tile != exec.get(victim).at {
        place(exec, victim, tile);
    }
    if exec.board().is_soft(tile) {
        exec.emit(Event::TerrainChanged { tile, terrain });
    }
    afflict(exec, victim, Status::Root, 1);
}

fn spread_winter(exec: &mut Executor, home: Tile, terrain: TerrainId, damage: i32, announcement: Event) {
    let board = exec.board();
    let is_alone = |fighter: &Fighter| board.allies_of(fighter).all(|ally| ally.at.distance(fighter.at) > 1);
    let chilled =
        exec.ids(|fighter| fighter.team == Team::Player && board.map[fighter.at] == terrain && is_alone(fighter));
    let reached = |tile: &Tile| board.map[*tile] == SKIRMISH.ground && tile.distance(home) <= board.turn + 1;
    let frozen: Vec<Tile> = board.map.tiles().filter(reached).collect();
    if board.turn == 1 || !chilled.is_empty() {
        exec.emit(announcement);
    }
    for unit in chilled {
        wound(exec, unit, damage);
    }
    for tile in frozen {
        exec.emit(Event::TerrainChanged { tile, terrain });
    }
}

/// The one whom a boss would summon, if there is an id and a tile left for it.
pub fn follower(board: &Board, boss: &Fighter, class: ClassId) -> Option<Arrival> {
    if board.next_id == u8::MAX {
        return None;
    }
    let unit = levy(class, boss.unit.total_level() / 2);
    let mut fighter = Fighter::new(FighterId(board.next_id), Team::Enemy, boss.at, unit);
    fighter.at = board.nearest_room(&fighter, boss.at)?;
    Some(Arrival { turn: board.turn + SUMMONING_TURNS, fighter })
}

pub fn land_barrage(exec: &mut Executor) {
    let marked = exec.board().marked.clone();
    if marked.is_empty() {
        return;
    }
    exec.emit(Event::Marked(Vec::new()));
    let mut tricks = exec.board().fighters.iter().flat_map(Fighter::tricks);
    let barrage = tricks.find(|(_, trick)| matches!(trick, Trick::Barrage { .. }));
    let Some((_, &Trick::Barrage { damage, leaves, .. })) = barrage else { return };
    for id in exec.ids(|fighter| marked.contains(&fighter.at)) {
        wound(exec, id, damage);
    }
    let Some(terrain) = leaves else { return };
    if terrain == STROKES.blank {
        return drawing::erase(exec, &marked);
    }
    for tile in marked {
        // Only ground that everyone can cross is changed, so that no way opens or closes.
        if exec.board().is_soft(tile) {
            exec.emit(Event::TerrainChanged { tile, terrain });
        }
    }
}

pub fn after_being_attacked(exec: &mut Executor, unit: FighterId) {
    for (index, trick) in exec.get(unit).tricks() {
        if let Trick::Blink(tiles) = *trick
            && !exec.get(unit).has(Status::Root)
        {
            exec.emit(Event::Trick { unit, trick: index });
            place(exec, unit, exec.board().refuge(exec.get(unit), tiles));
        }
    }
}
