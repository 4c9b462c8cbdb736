//! What bosses do beyond fighting.

use super::changes::{afflict, place, wound};
use super::executor::Executor;
use super::{Arrival, Board, Event, Fighter, FighterId, Team, Tile, drawing, generate};
use crate::rules::content::company::{ClassId, Status};
use crate::rules::content::skirmish::{STROKES, Trick};

/// A summoned follower steps on this many turns later.
const SUMMONING_TURNS: i32 = 2;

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
        _ => {}
    }
}

/// The one whom a boss would summon, if there is an id and a tile left for it.
pub fn follower(board: &Board, boss: &Fighter, class: ClassId) -> Option<Arrival> {
    if board.next_id == u8::MAX {
        return None;
    }
    let unit = generate::levy(class, boss.unit.total_level() / 2);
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
