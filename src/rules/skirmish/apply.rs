//! Makes an event happen. It decides nothing, and serves the game's own board and a screen's copy alike.

use super::{Board, ConditionKind, Event, Fighter, FighterId, Role, Team, Timeline, TurnLeft};
use crate::rules::content::company::{Stat, Stats, Status};
use crate::rules::content::skirmish::FELLOWSHIP;
use crate::rules::holding::Ground;

pub fn apply(board: &mut Board, timeline: &mut Timeline, event: &Event) {
    match *event {
        Event::Phase { team, turn } => begin_phase(board, team, turn),
        Event::Moved { unit, ref path } => {
            change(board, unit, |fighter| fighter.at = path.last().copied().unwrap_or(fighter.at));
        }
        Event::Appeared(ref fighter) | Event::Placed(ref fighter) => put_on(board, fighter),
        Event::Vanished(unit) => take_off(board, unit),
        Event::Struck { by, at, ref strike, .. } => {
            change(board, by, |fighter| fighter.unit.hp = strike.hp[0]);
            change(board, at, |fighter| fighter.unit.hp = strike.hp[1]);
        }
        Event::Cast(cast) => {
            board.pouch.spend(cast.charm);
            board.gold += board.spell(cast.charm).gold;
        }
        Event::HpChanged { unit, by } => change(board, unit, |fighter| fighter.unit.hp += by),
        Event::Afflicted { unit, status, phases } => change(board, unit, |fighter| {
            lift(fighter, status);
            fighter.statuses.push((status, phases));
        }),
        Event::Cured(unit) => change(board, unit, cure),
        Event::Refreshed(unit) => change(board, unit, |fighter| fighter.turn_left = TurnLeft::Fresh),
        Event::Fell { unit, gold } => {
            board.gold += gold;
            take_off(board, unit);
        }
        Event::GainedXp { unit, xp } => change(board, unit, |fighter| {
            fighter.unit.add_xp(xp);
        }),
        Event::Leveled { unit, ref level_up } => change(board, unit, |fighter| {
            fighter.unit.level = level_up.level;
            fighter.unit.improve(level_up.gains);
        }),
        Event::Drew { stroke, price } => {
            board.page.pencil.spend();
            board.page.strokes.push(stroke);
            board.page.purse -= price;
            board.page.spent += price;
        }
        Event::Sharpened => board.page.pencil.sharpen(),
        Event::Recharged => board.page.pencil.recharge(),
        Event::Erased(ref tiles) => {
            board.page.strokes.retain(|stroke| !stroke.tiles.iter().any(|tile| tiles.contains(tile)));
        }
        Event::Affected { unit, condition } => change(board, unit, |fighter| {
            shed(fighter, condition.kind);
            fighter.conditions.push(condition);
        }),
        Event::Talked { unit, with } => talk(board, [unit, with]),
        Event::Visited(_) => board.place.iter_mut().for_each(|place| place.visited = true),
        Event::Burnt => board.place.iter_mut().for_each(|place| place.holding.ground = Ground::Ashes),
        Event::Settled(fate) => board.temptation.iter_mut().for_each(|temptation| temptation.fate = fate),
        Event::Joined(unit) => change(board, unit, |fighter| {
            fighter.team = Team::Player;
            fighter.role = Role::Advance;
            fighter.conditions.clear();
            fighter.statuses.clear();
        }),
        Event::CargoRolled(tile) => board.cargo.iter_mut().for_each(|cargo| cargo.at = tile),
        Event::CargoStruck => board.cargo.iter_mut().for_each(|cargo| cargo.hp -= 1),
        Event::GroundActed(_) | Event::AffixActed(_) => {}
        Event::StakesRestored { fate, cargo } => {
            if let (Some(temptation), Some(fate)) = (&mut board.temptation, fate) {
                temptation.fate = fate;
            }
            board.cargo = cargo;
        }
        Event::PowersBroken => board.powers_broken = true,
        Event::GoldFound(gold) => board.gold += gold,
        Event::BoonActed { .. }
        | Event::Backed { .. }
        | Event::PowerActed(_)
        | Event::PaidToll(_)
        | Event::RocksFell(_) => {}
        Event::Ambushed(_) | Event::Used { .. } | Event::Resisted(_) | Event::Trick { .. } | Event::Restored => {}

        Event::TurnLeftSet { unit, left } => change(board, unit, |fighter| fighter.turn_left = left),
        Event::Equipped { unit, slot } => change(board, unit, |fighter| fighter.unit.items[..=slot].rotate_right(1)),
        Event::ItemSpent { unit, slot } => change(board, unit, |fighter| fighter.unit.spend_item(slot)),
        Event::Traded { unit, to, slot } => {
            let mut item = None;
            change(board, unit, |giver| item = Some(giver.unit.take_item(slot)));
            change(board, to, |taker| taker.unit.items.extend(item));
        }
        Event::ArtSpent { unit, art } => change(board, unit, |fighter| fighter.arts_used.push(art)),
        Event::Boosted { unit, stats } => change(board, unit, |fighter| {
            let before = fighter.boost.unwrap_or_default();
            fighter.boost = Some(Stats::from_fn(|stat| before[stat].max(stats[stat])));
        }),
        Event::Inspired { unit, stats } => change(board, unit, |fighter| fighter.unit.improve(stats)),
        Event::Sundered { unit, by } => change(board, unit, |fighter| fighter.unit.stats[Stat::Def] -= by),
        Event::Shed { unit, condition } => change(board, unit, |fighter| shed(fighter, condition)),
        Event::SureStrikeSpent(unit) => {
            change(board, unit, |fighter| fighter.sure_strikes = fighter.sure_strikes.saturating_add(1));
        }
        Event::CheatedDeath(unit) => change(board, unit, |fighter| fighter.cheated_death = true),
        Event::Woke(unit) => change(board, unit, |fighter| lift(fighter, Status::Sleep)),
        Event::StatusesWaned(unit) => change(board, unit, wane_statuses),
        Event::Alerted(unit) => change(board, unit, |fighter| fighter.role = Role::Advance),
        Event::Supported(unit) => change(board, unit, |fighter| fighter.supports = fighter.supports.saturating_add(1)),
        Event::GaveXp(unit) => change(board, unit, |fighter| fighter.lessons += 1),

        Event::Swapped(first, second) => swap(board, first, second),
        Event::Reordered(ref order) => reorder(board, order),
        Event::ArrivalAdded(ref arrival) => {
            board.next_id = board.next_id.max(arrival.fighter.id.0 + 1);
            board.arrivals.push((**arrival).clone());
        }
        Event::ArrivalRemoved(unit) => board.arrivals.retain(|arrival| arrival.fighter.id != unit),
        Event::Marked(ref tiles) => board.marked.clone_from(tiles),
        Event::TerrainChanged { tile, terrain } => board.map[tile] = terrain,
        Event::Overlaid(ref overlays) => board.overlays.clone_from(overlays),
        Event::Noted(person, exploit) => board.tally.exploits.push((person, exploit)),
        Event::StoodTogether(pair) => board.tally.add_fights(pair, 1),
        Event::Ended(outcome) => board.outcome = Some(outcome),
        Event::CountsRestored { turn, gold, next_id, departed, outcome } => {
            board.turn = turn;
            board.gold = gold;
            board.next_id = next_id;
            board.departed.truncate(departed);
            board.outcome = outcome;
        }
        Event::PouchRestored(ref pouch) => board.pouch = pouch.clone(),
        Event::PageRestored(ref page) => board.page.clone_from(page),
        Event::PlaceRestored(place) => board.place = place,
        Event::TallyRestored(ref tally) => board.tally.clone_from(tally),
        Event::PowersRestored => board.powers_broken = false,

        Event::MomentAdded(ref moment) => timeline.moments.push(moment.clone()),
        Event::MomentAmended(ref moment) => {
            timeline.moments.pop();
            timeline.moments.push(moment.clone());
        }
        Event::MomentForgotten(index) => {
            timeline.moments.remove(index);
            if index < timeline.sealed {
                timeline.sealed -= 1;
            }
        }
        Event::WentBack(index) => timeline.moments.truncate(index),
        Event::RewindSpent => timeline.rewinds -= 1,
        Event::Sealed => timeline.sealed = timeline.moments.len(),
    }
}

/// A copy lacks those who are in the fog, so a fighter may be missing.
fn change(board: &mut Board, id: FighterId, edit: impl FnOnce(&mut Fighter)) {
    if let Some(index) = index_of(board, id) {
        edit(&mut board.fighters[index]);
    }
}

fn index_of(board: &Board, id: FighterId) -> Option<usize> {
    board.fighters.iter().position(|fighter| fighter.id == id)
}

fn begin_phase(board: &mut Board, team: Team, turn: i32) {
    board.turn = turn;
    for fighter in &mut board.fighters {
        let sleeps_through = fighter.team == team && fighter.has(Status::Sleep);
        fighter.turn_left = if sleeps_through { TurnLeft::Spent } else { TurnLeft::Fresh };
    }
}

fn put_on(board: &mut Board, fighter: &Fighter) {
    board.next_id = board.next_id.max(fighter.id.0.saturating_add(1));
    match index_of(board, fighter.id) {
        Some(index) => board.fighters[index] = fighter.clone(),
        None => board.fighters.push(fighter.clone()),
    }
}

/// Fog never hides one of the company, so one who leaves the board has escaped or fallen.
fn take_off(board: &mut Board, id: FighterId) {
    let Some(index) = index_of(board, id) else { return };
    let fighter = board.fighters.remove(index);
    if fighter.team == Team::Player && fighter.guardian.is_none() {
        board.departed.push(fighter.unit);
    }
}

fn swap(board: &mut Board, first: FighterId, second: FighterId) {
    let everyone = board.fighters.iter_mut().chain(&mut board.bench);
    let mut pair = everyone.filter(|fighter| fighter.id == first || fighter.id == second);
    if let (Some(one), Some(other)) = (pair.next(), pair.next()) {
        // Exchanging the fighters moves them between field and bench; exchanging tiles leaves those in place.
        std::mem::swap(one, other);
        std::mem::swap(&mut one.at, &mut other.at);
    }
}

fn reorder(board: &mut Board, order: &[FighterId]) {
    for &id in order {
        if let Some(index) = index_of(board, id) {
            let fighter = board.fighters.remove(index);
            board.fighters.push(fighter);
        }
    }
}

fn talk(board: &mut Board, friends: [FighterId; 2]) {
    for friend in friends {
        change(board, friend, |fighter| fighter.has_talked = true);
    }
    if let [Some(one), Some(other)] = friends.map(|friend| board.fighter(friend)?.unit.person) {
        board.tally.add_fights([one, other], FELLOWSHIP.fights_together);
    }
}

fn shed(fighter: &mut Fighter, kind: ConditionKind) {
    fighter.conditions.retain(|condition| condition.kind != kind);
}

fn lift(fighter: &mut Fighter, status: Status) {
    fighter.statuses.retain(|&(suffered, _)| suffered != status);
}

fn cure(fighter: &mut Fighter) {
    // A sleeper's turn has not been used.
    if fighter.has(Status::Sleep) {
        fighter.turn_left = TurnLeft::Fresh;
    }
    fighter.statuses.clear();
}

fn wane_statuses(fighter: &mut Fighter) {
    fighter.statuses.retain_mut(|(_, phases)| {
        *phases -= 1;
        *phases > 0
    });
}
