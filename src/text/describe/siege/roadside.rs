//! The ground, the boons by the road, and captains' orders and dice in words.

use super::units::{cells, price, seconds, tenths};
use crate::rules::company::Unit;
use crate::rules::content::company::ClassId;
use crate::rules::content::roadside::{CAPTAINS, ROADSIDE, Wear};
use crate::rules::content::run::RegionId;
use crate::rules::content::siege::{Aid, Bane, Boon, Hazard, STROKES, Targets};
use crate::rules::die::DieChange;
use crate::rules::holding::Ground;
use crate::rules::modifier::Modifier;
use crate::rules::siege::fixture::holding_boon;
use crate::rules::siege::road::CELLS;
use crate::rules::siege::{Captain, Fixture, Owner};
use crate::text::describe::{self, join, sentences};
use crate::text::{name, tr, word};

/// A clause.
pub fn boon(boon: Boon) -> String {
    match boon {
        Boon::Lays(_) => tr!("siege.boon.lays", what = effect(boon)),
        Boon::Gives { .. } => effect(boon),
    }
}

/// A clause that does not say where.
fn effect(boon: Boon) -> String {
    match boon {
        Boon::Lays(laid) => hazard(laid),
        Boon::Gives { every, aid: given } => {
            tr!("siege.boon.gives", seconds = seconds(every as i32), what = aid(given))
        }
    }
}

pub(super) fn hazard(hazard: Hazard) -> String {
    let n = hazard.amount().unwrap_or(0);
    tr!(format!("siege.hazard.{}", <&str>::from(hazard)), n = n, cells = cells(n))
}

pub(super) fn roused() -> String {
    tenths((STROKES.roused_percent / 10).into())
}

fn aid(aid: Aid) -> String {
    match aid {
        Aid::Hit { whom, power, bane: added } => {
            let n = if let Targets::Oldest(count) = whom { count } else { 1 };
            let whom = tr!(format!("siege.targets.{}", <&str>::from(whom)), n = n);
            match added.map(bane) {
                Some(bane) if power == 0 => tr!("siege.aid.afflict", whom = whom, bane = bane),
                Some(bane) => tr!("siege.aid.hit_and", whom = whom, percent = power, bane = bane),
                None => tr!("siege.aid.hit", whom = whom, percent = power),
            }
        }
        Aid::Lay { hazard: laid, ticks } => tr!("siege.aid.lay", seconds = seconds(ticks), what = hazard(laid)),
        Aid::Rouse { stacks: 1, ticks } => tr!("siege.aid.rouse_best", times = roused(), seconds = seconds(ticks)),
        Aid::Rouse { stacks: CELLS.., ticks } => tr!("siege.aid.rouse_all", times = roused(), seconds = seconds(ticks)),
        Aid::Rouse { stacks, ticks } => tr!("siege.aid.rouse", n = stacks, times = roused(), seconds = seconds(ticks)),
        Aid::Kindle => tr!("siege.aid.kindle"),
        Aid::Cleanse => tr!("siege.aid.cleanse"),
        Aid::Recruit(tier) => tr!("siege.aid.recruit", tier = word("siege.tier", tier)),
        Aid::Pair(tier) => tr!("siege.aid.pair", tier = word("siege.tier", tier)),
        Aid::Pay(paid) => tr!("siege.aid.pay", price = price(paid)),
        Aid::Fleece(coins) => tr!("siege.aid.fleece", n = coins),
        Aid::Delay(ticks) => tr!("siege.aid.delay", seconds = seconds(ticks)),
        Aid::Encore => tr!("siege.aid.encore"),
    }
}

fn bane(bane: Bane) -> String {
    let lasting = |kind: &str, n: i32, ticks| tr!(format!("siege.bane.{kind}"), n = n, seconds = seconds(ticks));
    match bane {
        Bane::Slow { percent, ticks } => lasting("slow", percent, ticks),
        Bane::Stun { ticks } => lasting("stun", 0, ticks),
        Bane::Sunder { armour, ticks } => lasting("sunder", armour, ticks),
        Bane::Burn { percent, ticks } => lasting("burn", percent, ticks),
        Bane::Poison { percent, ticks } => lasting("poison", percent, ticks),
        Bane::Expose { percent, ticks } => lasting("expose", percent, ticks),
        Bane::Push { distance } => tr!("siege.bane.push", cells = cells(distance)),
    }
}

/// What a region does to the road of its sieges.
pub fn ground(region: RegionId) -> String {
    tr!(format!("siege.ground.{}", region.as_str()), what = effect(ROADSIDE.regions[&region].boon))
}

/// What ground of this kind does in a siege.
pub fn holding(ground: Ground) -> String {
    tr!(format!("siege.holding.{}", <&str>::from(ground)), what = effect(holding_boon(ground)))
}

pub fn bond() -> String {
    tr!("siege.bond.text", what = effect(CAPTAINS.bond))
}

pub fn fixture_name(owner: Owner) -> String {
    match owner {
        Owner::Region(region) => word("siege.ground_name", region.as_str()),
        Owner::Holding(holding) => describe::holding(holding),
        Owner::Modifier(Modifier::Relic(relic)) => name(relic),
        Owner::Modifier(_) => tr!("siege.boon.name"),
        Owner::Bond => tr!("siege.bond.name"),
    }
}

pub fn fixture_text(fixture: Fixture) -> String {
    match fixture.owner {
        Owner::Region(region) => ground(region),
        Owner::Holding(held) => holding(held.ground),
        Owner::Modifier(_) => sentences([boon(fixture.boon)]),
        Owner::Bond => bond(),
    }
}

pub fn order_name(class: ClassId) -> String {
    word("siege.order", CAPTAINS.order_owner(class).as_str())
}

pub fn order_sprite(class: ClassId) -> String {
    format!("order.{}", CAPTAINS.order_owner(class).as_str())
}

/// The order's name, and what it does.
pub fn class_order(class: ClassId) -> String {
    let what = join(CAPTAINS.order(class).into_iter().map(aid), "; ");
    tr!("siege.order_line", name = order_name(class), what = what)
}

/// The order that this unit would give as a captain.
pub fn order(unit: &Unit) -> String {
    class_order(unit.class)
}

/// What a captain who bears a die with this change does.
pub fn worn(change: DieChange) -> String {
    let wear = match change {
        DieChange::Face(face) => return tr!("siege.worn.flurry", n = Captain::flurry(face)),
        DieChange::Element(element) => CAPTAINS.elements[&element],
        DieChange::Material(material) => CAPTAINS.materials[&material],
    };
    match wear {
        Wear::Bane(added) => tr!("siege.worn.bane", bane = bane(added)),
        Wear::Critical { chance, power } => tr!("siege.worn.critical", chance = chance, times = tenths(power / 10)),
        Wear::Shatters(radius) => tr!("siege.worn.shatters", cells = cells(radius)),
        Wear::Coins(coins) => tr!("siege.worn.coins", n = coins),
    }
}
