//! Finds the events that take a board back to an earlier state of the same battle.

use super::{Board, Event, FighterId};

pub fn events_back_to(past: &Board, now: &Board) -> Vec<Event> {
    let mut events = Vec::new();
    restore_fighters(past, now, &mut events);
    restore_arrivals(past, now, &mut events);
    for tile in now.map.tiles().filter(|&tile| now.map[tile] != past.map[tile]) {
        events.push(Event::TerrainChanged { tile, terrain: past.map[tile] });
    }
    if now.marked != past.marked {
        events.push(Event::Marked(past.marked.clone()));
    }
    if now.pouch != past.pouch {
        events.push(Event::PouchRestored(past.pouch.clone()));
    }
    if now.page != past.page {
        events.push(Event::PageRestored(Box::new(past.page.clone())));
    }
    if now.overlays != past.overlays {
        events.push(Event::Overlaid(past.overlays.clone()));
    }
    if now.place != past.place {
        events.push(Event::PlaceRestored(past.place));
    }
    if now.temptation != past.temptation || now.cargo != past.cargo {
        events
            .push(Event::StakesRestored { fate: past.temptation.map(|temptation| temptation.fate), cargo: past.cargo });
    }
    if now.tally != past.tally {
        events.push(Event::TallyRestored(Box::new(past.tally.clone())));
    }
    if now.powers_broken && !past.powers_broken {
        events.push(Event::PowersRestored);
    }
    let Board { turn, gold, next_id, outcome, .. } = *past;
    events.push(Event::CountsRestored { turn, gold, next_id, departed: past.departed.len(), outcome });
    events
}

fn restore_fighters(past: &Board, now: &Board, events: &mut Vec<Event>) {
    for fighter in now.fighters.iter().filter(|fighter| past.fighter(fighter.id).is_none()) {
        events.push(Event::Vanished(fighter.id));
    }
    for fighter in past.fighters.iter().filter(|&fighter| now.fighter(fighter.id) != Some(fighter)) {
        events.push(Event::Placed(Box::new(fighter.clone())));
    }
    if ids(now) != ids(past) {
        events.push(Event::Reordered(ids(past)));
    }
}

fn ids(board: &Board) -> Vec<FighterId> {
    board.fighters.iter().map(|fighter| fighter.id).collect()
}

/// An arrival can only be added at the end, so the list is rebuilt from its first difference.
fn restore_arrivals(past: &Board, now: &Board, events: &mut Vec<Event>) {
    let alike = now.arrivals.iter().zip(&past.arrivals).take_while(|(one, other)| one == other).count();
    for arrival in &now.arrivals[alike..] {
        events.push(Event::ArrivalRemoved(arrival.fighter.id));
    }
    for arrival in &past.arrivals[alike..] {
        events.push(Event::ArrivalAdded(Box::new(arrival.clone())));
    }
}
