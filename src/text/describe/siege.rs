//! The siege in words.

use crate::rules::content::Id;
use crate::rules::content::lane::{Area, Aura, ECONOMY, Effect, GuardianDef, Price, RaiderDef, Strike, Upgrade};
use crate::rules::lane::road::{CELL, COLUMNS};
use crate::rules::lane::{Command, Field, Refusal, Side, TICKS_PER_SECOND, View};
use crate::text::{name, tr, word};

pub fn command(view: &View, command: &Command) -> String {
    let field = view.field(Side::Player);
    let who = |cell| field.stack(cell).map(|stack| name(stack.guardian)).unwrap_or_default();
    match *command {
        Command::Wait { ticks } => tr!("siege.command.wait", seconds = seconds(ticks as i32)),
        Command::Summon => tr!("siege.command.summon", price = price(field.summon_price())),
        Command::LuckyRoll { tier } => tr!("siege.command.lucky_roll", tier = word("siege.tier", tier)),
        Command::Merge { cell } => tr!("siege.command.merge", name = who(cell)),
        Command::Sell { cell } => {
            let sale = field.stack(cell).map(|stack| sale(stack.guardian)).unwrap_or_default();
            tr!("siege.command.sell", name = who(cell), price = sale)
        }
        Command::Move { from, to } => tr!("siege.command.move", name = who(from), place = place(to)),
        Command::Upgrade { upgrade } => tr!("siege.command.upgrade", group = word("siege.upgrade", upgrade)),
    }
}

pub fn refusal(refusal: Refusal) -> String {
    word("siege.refusal", refusal)
}

pub fn place(cell: usize) -> String {
    tr!("siege.place", row = cell / COLUMNS + 1, column = cell % COLUMNS + 1)
}

pub fn price(Price { coins, stones }: Price) -> String {
    match (coins, stones) {
        (_, 0) => format!("¤{}", amount(coins)),
        (0, _) => format!("◆{}", amount(stones)),
        _ => format!("¤{} ◆{}", amount(coins), amount(stones)),
    }
}

pub fn sale(guardian: Id<GuardianDef>) -> String {
    price(ECONOMY.sales[guardian.tier as usize])
}

/// A number in at most five characters or so.
pub fn amount(value: i64) -> String {
    match value {
        ..10_000 => value.to_string(),
        10_000..1_000_000 => tr!("siege.thousands", n = value / 1000),
        _ => tr!("siege.millions", n = tenths(value / 100_000)),
    }
}

pub fn tenths(tenths: i64) -> String {
    if tenths % 10 == 0 {
        (tenths / 10).to_string()
    } else {
        tr!("siege.decimal", whole = tenths / 10, tenth = tenths % 10)
    }
}

fn seconds(ticks: i32) -> String {
    tenths(i64::from(ticks) * 10 / i64::from(TICKS_PER_SECOND))
}

fn cells(distance: i32) -> String {
    tenths((distance * 10 / CELL).into())
}

pub fn clock(ticks: u32) -> String {
    let seconds = ticks.div_ceil(TICKS_PER_SECOND);
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

pub fn skill_name(guardian: Id<GuardianDef>) -> String {
    tr!(format!("siege.skill.{}", guardian.as_str()))
}

pub fn role(guardian: Id<GuardianDef>) -> String {
    tr!(format!("siege.role.{}", guardian.as_str()))
}

/// The damage, pace and range of the guardian in a cell.
pub fn stats(field: &Field, cell: usize, guardian: Id<GuardianDef>) -> String {
    tr!(
        "siege.stats",
        damage = amount(field.damage(cell, &guardian, &guardian.attack)),
        kind = word("siege.kind", guardian.kind),
        seconds = seconds(guardian.period),
        range = cells(guardian.range),
    )
}

pub fn strike(field: &Field, cell: usize, guardian: Id<GuardianDef>, strike: &Strike) -> String {
    let victims = match strike.area {
        Area::Target => tr!("siege.area.target"),
        Area::Splash(radius) => tr!("siege.area.splash", cells = cells(radius)),
        Area::Chain(count) => tr!("siege.area.chain", count = count),
        Area::Around => tr!("siege.area.around"),
    };
    let (damage, kind) = (amount(field.damage(cell, &guardian, strike)), word("siege.kind", guardian.kind));
    let hit = tr!("siege.strike", damage = damage, kind = kind, victims = victims);
    strike.effects.iter().fold(hit, |text, &next| format!("{text} {}", effect(next)))
}

fn effect(effect: Effect) -> String {
    match effect {
        Effect::Slow { percent, ticks } => tr!("siege.effect.slow", percent = percent, seconds = seconds(ticks)),
        Effect::Stun { chance: 100, ticks } => tr!("siege.effect.stun", seconds = seconds(ticks)),
        Effect::Stun { chance, ticks } => tr!("siege.effect.may_stun", chance = chance, seconds = seconds(ticks)),
        Effect::Sunder { armour, ticks } => tr!("siege.effect.sunder", armour = armour, seconds = seconds(ticks)),
        Effect::Burn { percent, ticks } => tr!("siege.effect.burn", percent = percent, seconds = seconds(ticks)),
        Effect::Critical { chance, power } => tr!("siege.effect.critical", chance = chance, times = tenths(power / 10)),
        Effect::Slayer { power } => tr!("siege.effect.slayer", times = tenths(power / 10)),
        Effect::Execute { percent } => tr!("siege.effect.execute", percent = percent),
        Effect::Coins { amount } => tr!("siege.effect.coins", amount = amount),
    }
}

pub fn aura(aura: Aura, count: i32) -> String {
    tr!("siege.aura", percent = aura.percent * count, boost = word("siege.boost", aura.boost))
}

pub fn upgraded(field: &Field, upgrade: Upgrade) -> String {
    tr!("siege.upgraded", group = word("siege.upgrade", upgrade), level = field.level(upgrade) + 1)
}

/// The name of the kind that leads a wave.
pub fn leader(view: &View, wave: u32) -> String {
    view.act_boss.filter(|_| wave == view.waves).map_or_else(|| name(view.lineup[wave as usize - 1]), name)
}

pub fn raider_traits(view: &View, kind: Id<RaiderDef>, wave: u32) -> String {
    let traits = [
        Some(format!("♥{}", amount(view.health_of(kind, wave)))),
        (kind.armour > 0).then(|| format!("⛨{}", kind.armour)),
        (kind.speed >= 180).then(|| tr!("siege.trait.fast")),
        (kind.pack >= 18).then(|| tr!("siege.trait.swarm")),
        (kind.regrowth > 0).then(|| tr!("siege.trait.regrows")),
        (kind.resolve >= 50 && !kind.boss).then(|| tr!("siege.trait.resolute")),
    ];
    traits.into_iter().flatten().collect::<Vec<_>>().join(" · ")
}
