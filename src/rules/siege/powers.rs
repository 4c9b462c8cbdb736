//! A boss's powers at work. They strike at the host's field, and send their envoys onto the road.

use super::executor::Executor;
use super::numbers::percent_of;
use super::road::{self, CELLS, COLUMNS, HOST, ROAD};
use super::{Errand, Event, Field, Patch, Stretch, Trouble, TroubleKind, arrival, placing};
use crate::rules::content::roadside::{Form, POWERS};
use crate::rules::content::run::PowerId;
use crate::rules::content::siege::{Hazard, Price, WAVES};
use crate::rules::random::Rng;
use crate::rules::terms::Seat;

pub(super) fn act(siege: &mut Executor, rng: &mut Rng) {
    for index in 0..siege.view().powers.len() {
        let power = siege.view().powers[index];
        if siege.view().ticks_to_power(power) == Some(1) {
            siege.emit(Event::PowerActed { power });
            wield(siege, power, rng);
        }
        run_errands(siege, power);
    }
    settle_troubles(siege);
}

fn wield(siege: &mut Executor, power: PowerId, rng: &mut Rng) {
    let view = siege.view();
    let field = view.host_field();
    let mut loot = 0;
    match POWERS.of(power).form {
        Form::Tithe { percent } => {
            loot = percent_of(field.purse.coins, percent);
            siege.emit(Event::Paid { seat: HOST, price: Price { coins: loot, stones: 0 } });
        }
        Form::Snares { daze, most } => trouble_empty_cell(siege, TroubleKind::Snare { daze }, most, rng),
        Form::Brambles { most } => trouble_empty_cell(siege, TroubleKind::Brambles, most, rng),
        Form::Hex => {
            if let Some(&cell) = placing::best_stacks(field).first() {
                siege.emit(Event::Hexed { seat: HOST, cell });
            }
        }
        Form::Mist { sight, ticks } => {
            let stretch = Stretch::STRAIGHT[rng.below(Stretch::STRAIGHT.len())];
            let patch = Patch { hazard: Hazard::Mist(sight), stretch, until: Some(view.tick + ticks as u32) };
            siege.emit(Event::Laid { patch });
        }
        Form::Rockfall { cells, daze } => {
            let kind = TroubleKind::Rock { lands_at: view.tick + WAVES.warning_ticks, daze };
            for _ in 0..cells {
                let cell = untroubled_stack(siege.view().host_field(), rng);
                trouble(siege, cell, kind);
            }
        }
        Form::Gale { stacks } => blow(siege, stacks),
        Form::Embers { ticks, percent } => {
            let kind = TroubleKind::Fire { until: view.tick + ticks, percent };
            trouble(siege, next_to_burn(field, rng), kind);
        }
        // These are all in their envoys, or hold all the time.
        Form::Gang | Form::Hounds { .. } | Form::Bulwark { .. } | Form::Drums { .. } => {}
        Form::Curfew { .. } | Form::Toll { .. } | Form::Requiem { .. } => {}
    }
    send_envoys(siege, power, loot);
}

fn send_envoys(siege: &mut Executor, power: PowerId, mut loot: i64) {
    let Some(envoys) = POWERS.of(power).envoys else { return };
    let health = percent_of(siege.view().health_of(envoys.raider, siege.view().wave), envoys.health).max(1);
    for rank in 0..envoys.count as i32 {
        // They come in file, so that each can be seen.
        let entrance = (ROAD.entrance(HOST) - rank * road::CELL / 2).rem_euclid(ROAD.lap());
        let errand = Errand { power, since: siege.view().tick, loot: std::mem::take(&mut loot) };
        siege.emit(Event::Sent { kind: envoys.raider, health, entrance, errand });
    }
}

/// What envoys do for as long as they live.
fn run_errands(siege: &mut Executor, power: PowerId) {
    let view = siege.view();
    let mut envoys = view.raiders.iter().filter_map(|raider| match raider.errand {
        Some(errand) if errand.power == power => Some((raider.id, view.tick.saturating_sub(errand.since))),
        _ => None,
    });
    match POWERS.of(power).form {
        Form::Hounds { ticks } => {
            if let Some((raider, _)) = envoys.find(|&(_, age)| age >= ticks) {
                let field = view.host_field();
                let weakest = field.stacks().filter(|(_, stack)| !stack.guardian.tier.stands_alone());
                let prey = weakest.min_by_key(|(_, stack)| stack.guardian.tier).map(|(cell, it)| (cell, it.guardian));
                siege.emit(Event::Dragged { raider, prey });
            }
        }
        Form::Drums { percent, beat } if view.tick.is_multiple_of(beat) && envoys.next().is_some() => {
            siege.emit(Event::Drummed { percent });
        }
        _ => {}
    }
}

/// Snares spring, rocks land, and fires, floods and walls pass.
pub(super) fn settle_troubles(siege: &mut Executor) {
    for seat in Seat::BOTH {
        let view = siege.view();
        let field = view.field(seat);
        let is_due = |trouble: &Trouble| match trouble.kind {
            TroubleKind::Snare { .. } => field.stack(trouble.cell).is_some(),
            TroubleKind::Fire { until: due, .. } | TroubleKind::Rock { lands_at: due, .. } => view.tick >= due,
            TroubleKind::Water { until, .. } | TroubleKind::Wall { until } => view.tick >= until,
            TroubleKind::Brambles | TroubleKind::Blank(_) => false,
        };
        for trouble in field.troubles.iter().copied().filter(is_due).collect::<Vec<_>>() {
            siege.emit(Event::TroubleEnded { seat, trouble });
        }
    }
}

fn trouble(siege: &mut Executor, cell: Option<usize>, kind: TroubleKind) {
    if let Some(cell) = cell {
        siege.emit(Event::Troubled { seat: HOST, trouble: Trouble { cell, kind } });
    }
}

/// It falls on each player's field. The rows nearer the straight are likelier.
fn trouble_empty_cell(siege: &mut Executor, kind: TroubleKind, most: usize, rng: &mut Rng) {
    for seat in siege.view().seats() {
        let field = siege.view().field(seat);
        if field.troubles.iter().filter(|trouble| trouble.kind == kind).count() >= most {
            continue;
        }
        let empty: Vec<usize> =
            (0..CELLS).filter(|&cell| field.is_open(cell) && field.trouble(cell).is_none()).collect();
        if let Some(&cell) = rng.weighted(&empty, |cell| (road::ROWS - cell / COLUMNS).pow(2) as u32) {
            siege.emit(Event::Troubled { seat, trouble: Trouble { cell, kind } });
        }
    }
}

fn untroubled_stack(field: &Field, rng: &mut Rng) -> Option<usize> {
    arrival::pick_great_stack(field, |cell| field.trouble(cell).is_none(), rng)
}

/// Fire spreads from the cell that caught last, or else breaks out under a stack.
fn next_to_burn(field: &Field, rng: &mut Rng) -> Option<usize> {
    let Some(last) = field.troubles.iter().rfind(|trouble| matches!(trouble.kind, TroubleKind::Fire { .. })) else {
        return untroubled_stack(field, rng);
    };
    let can_catch = |&cell: &usize| road::are_neighbours(cell, last.cell) && field.trouble(cell).is_none();
    rng.pick(&(0..CELLS).filter(can_catch).collect::<Vec<_>>()).copied()
}

fn blow(siege: &mut Executor, stacks: usize) {
    let field = siege.view().host_field();
    let moves = placing::best_stacks(field).into_iter().map(|from| (from, from + CELLS - COLUMNS));
    let moves: Vec<_> = moves.filter(|&(from, to)| from < COLUMNS && !field.is_closed(to)).take(stacks).collect();
    for (from, to) in moves {
        siege.emit(Event::Moved { seat: HOST, from, to });
    }
}
