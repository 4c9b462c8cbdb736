//! Decides what comes of a seat's checked command.

use super::arrival::{self, any_of, bring, roll_summon};
use super::executor::Executor;
use super::road::{HOST, ROAD};
use super::{Command, Event, Origin, aid, drawing, missions, powers, slaying};
use crate::rules::content::siege::{ECONOMY, PerkStat, Price, Tier, WAVES};
use crate::rules::random::{Rng, Stream};
use crate::rules::terms::Seat;
use serde::{Deserialize, Serialize};

/// A stream for each kind of roll, so that nothing else a seat does changes the next one.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Luck {
    summons: Stream,
    /// Also for a stack that redraws itself, and for a guardian that an order brings.
    pub merges: Stream,
    lucky_rolls: Stream,
}

impl Luck {
    pub fn fork(stream: &mut Stream) -> Luck {
        Luck { summons: stream.fork("summons"), merges: stream.fork("merges"), lucky_rolls: stream.fork("lucky rolls") }
    }
}

pub(super) fn command(siege: &mut Executor, seat: Seat, command: &Command, luck: &mut Luck) {
    let field = siege.view().field(seat);
    let guardian_in = |cell: usize| field.cells[cell].expect("the cell was checked").guardian;
    match *command {
        Command::Wait { .. } => unreachable!("a wait is carried out as ticks"),
        Command::Summon => summon(siege, seat, &mut luck.summons.draw()),
        Command::LuckyRoll { tier } => lucky_roll(siege, seat, tier, &mut luck.lucky_rolls.draw()),
        Command::Merge { cell } => {
            let tier = guardian_in(cell).tier.merged().expect("the merge was checked");
            pay_toll(siege, seat);
            siege.emit(Event::Merged { seat, cell });
            bring(siege, seat, any_of(tier, &mut luck.merges.draw()), Origin::Merge, Some(cell));
        }
        Command::Sell { cell } => {
            let guardian = guardian_in(cell);
            siege.emit(Event::Sold { seat, cell, guardian, price: field.sale_price(guardian.tier) });
        }
        Command::Move { from, to } => {
            pay_toll(siege, seat);
            siege.emit(Event::Moved { seat, from, to });
        }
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
            if siege.view().field(seat).pencil.can_sharpen() {
                siege.emit(Event::Sharpened { seat });
            }
        }
        Command::Evolve { cell } => {
            let guardian = guardian_in(cell).evolution.expect("the evolution was checked").into;
            siege.emit(Event::Arrived { seat, cell, guardian, origin: Origin::Evolution });
        }
        Command::Hunt => call_hunt(siege, seat),
        Command::Pencil { stroke } => drawing::draw(siege, seat, stroke, &mut luck.merges),
        Command::Order { post } => aid::give_order(siege, post, &mut luck.merges.draw()),
        Command::Send { cell } => {
            let guardian = guardian_in(cell);
            siege.emit(Event::Handed { seat, cell, guardian });
            bring(siege, seat.other(), guardian, Origin::Friend, None);
        }
        Command::Give { coins } => siege.emit(Event::Gave { seat, coins }),
    }
    if matches!(command, Command::Pencil { .. } | Command::Order { .. }) {
        slaying::bury(siege);
    }
    powers::settle_troubles(siege);
    missions::settle(siege, seat);
    if matches!(command, Command::Send { .. } | Command::Give { .. }) {
        missions::settle(siege, seat.other());
    }
}

fn pay_toll(siege: &mut Executor, seat: Seat) {
    let price = siege.view().field(seat).toll;
    if price != Price::default() {
        siege.emit(Event::Paid { seat, price });
    }
}

fn summon(siege: &mut Executor, seat: Seat, rng: &mut Rng) {
    let field = siege.view().field(seat);
    let guardian = match WAVES.prologue.summons.get(field.summons as usize) {
        Some(&written) if siege.view().prologue && seat == HOST => written,
        _ => roll_summon(field, rng),
    };
    siege.emit(Event::Paid { seat, price: field.summon_price() });
    bring(siege, seat, guardian, Origin::Summon, None);

    if rng.percent(siege.view().field(seat).perk(PerkStat::Twin)) {
        arrival::give(siege, seat, guardian);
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
