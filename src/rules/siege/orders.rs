//! Decides what comes of a seat's checked command.

use super::log::EventLog;
use super::road::ROAD;
use super::{Command, Event, Field, Origin, missions, placing};
use crate::rules::content::Id;
use crate::rules::content::siege::{ECONOMY, GuardianDef, PerkStat, Tier, WAVES};
use crate::rules::random::{Rng, Stream};
use crate::rules::terms::Seat;
use serde::{Deserialize, Serialize};

/// A stream for each kind of roll, so that nothing else a seat does changes the next one.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Luck {
    summons: Stream,
    pub merges: Stream,
    lucky_rolls: Stream,
}

impl Luck {
    pub fn fork(stream: &mut Stream) -> Luck {
        Luck { summons: stream.fork("summons"), merges: stream.fork("merges"), lucky_rolls: stream.fork("lucky rolls") }
    }
}

pub(super) fn execute(log: &mut EventLog, seat: Seat, command: &Command, luck: &mut Luck) {
    let field = log.view().field(seat);
    let guardian_in = |cell: usize| field.cells[cell].expect("the cell was checked").guardian;
    match *command {
        Command::Wait { .. } => unreachable!("a wait is carried out as ticks"),
        Command::Summon => summon(log, seat, &mut luck.summons.draw()),
        Command::LuckyRoll { tier } => lucky_roll(log, seat, tier, &mut luck.lucky_rolls.draw()),
        Command::Merge { cell } => {
            let tier = guardian_in(cell).tier.merged().expect("the merge was checked");
            log.emit(Event::Merged { seat, cell });
            bring(log, seat, any_of(tier, &mut luck.merges.draw()), Origin::Merge, Some(cell));
        }
        Command::Sell { cell } => {
            let guardian = guardian_in(cell);
            log.emit(Event::Sold { seat, cell, guardian, price: field.sale_price(guardian.tier) });
        }
        Command::Move { from, to } => log.emit(Event::Moved { seat, from, to }),
        Command::Upgrade { upgrade } => {
            log.emit(Event::Paid { seat, price: field.upgrade_price(upgrade).expect("the upgrade was checked") });
            log.emit(Event::Upgraded { seat, upgrade });
        }
        Command::Aim { cell, aim } => log.emit(Event::Aimed { seat, cell, aim }),
        Command::Track { guardian } => log.emit(Event::Tracked { seat, guardian }),
        Command::Craft => {
            let mythic = field.tracked.expect("the recipe was checked");
            log.emit(Event::IngredientsUsed { seat, mythic });
            bring(log, seat, mythic, Origin::Craft, None);
        }
        Command::Evolve { cell } => {
            let guardian = guardian_in(cell).evolution.expect("the evolution was checked").into;
            log.emit(Event::Arrived { seat, cell, guardian, origin: Origin::Evolution });
        }
        Command::Hunt => call_hunt(log, seat),
    }
    missions::settle(log, seat);
}

fn summon(log: &mut EventLog, seat: Seat, rng: &mut Rng) {
    let field = log.view().field(seat);
    let guardian = roll_summon(field, rng);
    log.emit(Event::Paid { seat, price: field.summon_price() });
    bring(log, seat, guardian, Origin::Summon, None);

    let field = log.view().field(seat);
    let has_room = field.open_stack(guardian).is_some() || field.cells.contains(&None);
    if has_room && rng.percent(field.perk(PerkStat::Twin)) {
        bring(log, seat, guardian, Origin::Gift, None);
    }
}

fn lucky_roll(log: &mut EventLog, seat: Seat, tier: Tier, rng: &mut Rng) {
    log.emit(Event::Paid { seat, price: ECONOMY.lucky_roll(tier).expect("the roll was checked").price });
    if rng.percent(log.view().field(seat).lucky_chance(tier)) {
        bring(log, seat, any_of(tier, rng), Origin::LuckyRoll, None);
    } else {
        log.emit(Event::RollFailed { seat, tier });
    }
}

/// There is one quarry for both seats. It enters beside the hunter, and grows with the hunts that the hunter has won.
fn call_hunt(log: &mut EventLog, seat: Seat) {
    let health = log.view().quarry_health(seat);
    log.emit(Event::HuntCalled { seat });
    log.emit(Event::Entered { kind: WAVES.hunt.quarry, health, entrance: ROAD.entrance(seat) });
    log.emit(Event::HuntBegan);
}

/// Brings a new guardian onto a field that has room for it.
pub(super) fn bring(log: &mut EventLog, seat: Seat, guardian: Id<GuardianDef>, origin: Origin, vacated: Option<usize>) {
    let cell = placing::cell_for(log.view().field(seat), guardian, vacated).expect("room was checked");
    log.emit(Event::Arrived { seat, cell, guardian, origin });
}

pub(super) fn roll_summon(field: &Field, rng: &mut Rng) -> Id<GuardianDef> {
    let odds = field.odds();
    let tier = *rng.weighted(&Tier::SUMMONED, |&tier| odds[tier as usize]).expect("the odds total 1000");
    any_of(tier, rng)
}

fn any_of(tier: Tier, rng: &mut Rng) -> Id<GuardianDef> {
    *rng.pick(&tier.guardians()).expect("every tier has guardians")
}
