//! Decides what comes of a seat's checked command.

use super::executor::Executor;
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

pub(super) fn execute(siege: &mut Executor, seat: Seat, command: &Command, luck: &mut Luck) {
    let field = siege.view().field(seat);
    let guardian_in = |cell: usize| field.cells[cell].expect("the cell was checked").guardian;
    match *command {
        Command::Wait { .. } => unreachable!("a wait is carried out as ticks"),
        Command::Summon => summon(siege, seat, &mut luck.summons.draw()),
        Command::LuckyRoll { tier } => lucky_roll(siege, seat, tier, &mut luck.lucky_rolls.draw()),
        Command::Merge { cell } => {
            let tier = guardian_in(cell).tier.merged().expect("the merge was checked");
            siege.emit(Event::Merged { seat, cell });
            bring(siege, seat, any_of(tier, &mut luck.merges.draw()), Origin::Merge, Some(cell));
        }
        Command::Sell { cell } => {
            let guardian = guardian_in(cell);
            siege.emit(Event::Sold { seat, cell, guardian, price: field.sale_price(guardian.tier) });
        }
        Command::Move { from, to } => siege.emit(Event::Moved { seat, from, to }),
        Command::Upgrade { upgrade } => {
            siege.emit(Event::Paid { seat, price: field.upgrade_price(upgrade).expect("the upgrade was checked") });
            siege.emit(Event::Upgraded { seat, upgrade });
        }
        Command::Aim { cell, aim } => siege.emit(Event::Aimed { seat, cell, aim }),
        Command::Track { guardian } => siege.emit(Event::Tracked { seat, guardian }),
        Command::Craft => {
            let mythic = field.tracked.expect("the recipe was checked");
            siege.emit(Event::IngredientsUsed { seat, mythic });
            bring(siege, seat, mythic, Origin::Craft, None);
        }
        Command::Evolve { cell } => {
            let guardian = guardian_in(cell).evolution.expect("the evolution was checked").into;
            siege.emit(Event::Arrived { seat, cell, guardian, origin: Origin::Evolution });
        }
        Command::Hunt => call_hunt(siege, seat),
    }
    missions::settle(siege, seat);
}

fn summon(siege: &mut Executor, seat: Seat, rng: &mut Rng) {
    let field = siege.view().field(seat);
    let guardian = roll_summon(field, rng);
    siege.emit(Event::Paid { seat, price: field.summon_price() });
    bring(siege, seat, guardian, Origin::Summon, None);

    let field = siege.view().field(seat);
    let has_room = field.open_stack(guardian).is_some() || field.cells.contains(&None);
    if has_room && rng.percent(field.perk(PerkStat::Twin)) {
        bring(siege, seat, guardian, Origin::Gift, None);
    }
}

fn lucky_roll(siege: &mut Executor, seat: Seat, tier: Tier, rng: &mut Rng) {
    siege.emit(Event::Paid { seat, price: ECONOMY.lucky_roll(tier).expect("the roll was checked").price });
    if rng.percent(siege.view().field(seat).lucky_chance(tier)) {
        bring(siege, seat, any_of(tier, rng), Origin::LuckyRoll, None);
    } else {
        siege.emit(Event::RollFailed { seat, tier });
    }
}

/// There is one quarry for both seats. It enters beside the hunter, and grows with the hunts that the hunter has won.
fn call_hunt(siege: &mut Executor, seat: Seat) {
    let health = siege.view().quarry_health(seat);
    siege.emit(Event::HuntCalled { seat });
    siege.emit(Event::Entered { kind: WAVES.hunt.quarry, health, entrance: ROAD.entrance(seat) });
    siege.emit(Event::HuntBegan);
}

/// Brings a new guardian onto a field that has room for it.
pub(super) fn bring(
    siege: &mut Executor,
    seat: Seat,
    guardian: Id<GuardianDef>,
    origin: Origin,
    vacated: Option<usize>,
) {
    let cell = placing::cell_for(siege.view().field(seat), guardian, vacated).expect("room was checked");
    siege.emit(Event::Arrived { seat, cell, guardian, origin });
}

pub(super) fn roll_summon(field: &Field, rng: &mut Rng) -> Id<GuardianDef> {
    let odds = field.odds();
    let tier = *rng.weighted(&Tier::SUMMONED, |&tier| odds[tier as usize]).expect("the odds total 1000");
    any_of(tier, rng)
}

fn any_of(tier: Tier, rng: &mut Rng) -> Id<GuardianDef> {
    *rng.pick(&tier.guardians()).expect("every tier has guardians")
}
