//! The siege in words.

mod pencil;
mod powers;
mod quirks;
mod roadside;
mod talents;
mod units;

pub use pencil::{prologue_step, stretch, stroke, stroke_prompt};
pub use powers::{eraser, power, trouble};
pub use quirks::{affix, assault, quirk, quirk_name};
pub use roadside::{
    bond, boon, class_order, fixture_name, fixture_text, ground, holding, order, order_name, order_sprite, worn,
};
pub use talents::{talent, talent_figure};
pub use units::{amount, cells, clock, place, price, seconds, tenths};

use crate::rules::content::Id;
use crate::rules::content::siege::{
    Area, Aura, ECONOMY, Evolution, GuardianDef, MissionDef, Perk, PetDef, PetTrick, RaiderDef, Strike, StrikeEffect,
    TreasureDef, Upgrade,
};
use crate::rules::siege::{Captain, Command, Field, Raider, Refusal, TICKS_PER_SECOND, View};
use crate::rules::terms::Seat;
use crate::text::{name, tr, word};

pub fn command(view: &View, seat: Seat, command: &Command) -> String {
    let field = view.field(seat);
    let who = |cell| field.stack(cell).map(|stack| name(stack.guardian)).unwrap_or_default();
    match *command {
        Command::Wait { ticks } => tr!("siege.command.wait", seconds = seconds(ticks as i32)),
        Command::Summon => tr!("siege.command.summon", price = price(field.summon_price())),
        Command::LuckyRoll { tier } => tr!("siege.command.lucky_roll", tier = word("siege.tier", tier)),
        Command::Merge { cell } => tr!("siege.command.merge", name = who(cell)),
        Command::Sell { cell } => {
            let sale = field.stack(cell).map(|stack| price(field.sale_price(stack.guardian.tier))).unwrap_or_default();
            tr!("siege.command.sell", name = who(cell), price = sale)
        }
        Command::Move { from, to } => tr!("siege.command.move", name = who(from), place = place(to)),
        Command::Upgrade { upgrade } => tr!("siege.command.upgrade", group = word("siege.upgrade", upgrade)),
        Command::Aim { cell, aim } => tr!("siege.command.aim", name = who(cell), aim = word("siege.aim", aim)),
        Command::Track { guardian } => tr!("siege.command.track", name = name(guardian)),
        Command::Craft => tr!("siege.command.craft", name = field.tracked.map(name).unwrap_or_default()),
        Command::Evolve { cell } => tr!("siege.command.evolve", name = who(cell)),
        Command::Hunt => tr!("siege.command.hunt", price = price(view.hunt_reward(seat))),
        Command::Pencil { stroke } => match view.check(seat, command) {
            Ok(()) => pencil::stroke(view, seat, stroke),
            Err(_) => tr!("pencil.name"),
        },
        Command::Order { post } => match field.captains.get(post) {
            Some(captain) => {
                tr!("siege.command.order", name = name(captain.person), order = class_order(captain.class))
            }
            None => refusal(Refusal::NoCaptain),
        },
        Command::Send { cell } => tr!("siege.command.send", name = who(cell)),
        Command::Give { coins } => tr!("siege.command.give", n = coins),
    }
}

pub fn refusal(refusal: Refusal) -> String {
    word("siege.refusal", refusal)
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
        damage = amount(field.damage(cell, guardian, false)),
        kind = word("siege.kind", guardian.kind),
        seconds = seconds(guardian.period * 100 / field.haste(cell, &guardian)),
        range = cells(field.range(cell, &guardian)),
    )
}

/// The skill, or else the attack, of the guardian in a cell.
pub fn strike(field: &Field, cell: usize, guardian: Id<GuardianDef>, skill: bool) -> String {
    let (damage, control) = (field.damage(cell, guardian, skill), field.control(&guardian, 100));
    strike_dealing(&guardian, field.strike(guardian, skill), damage, control)
}

/// The skill that a guardian would have on this field, before the auras of any cell.
pub fn unplaced_skill(field: &Field, guardian: Id<GuardianDef>) -> String {
    let mut bare = field.clone();
    bare.cells.fill(None);
    strike(&bare, 0, guardian, true)
}

/// A strike outside any siege.
pub fn tabled_strike(guardian: &GuardianDef, strike: &Strike) -> String {
    strike_dealing(guardian, strike, guardian.damage * strike.power / 100, 100)
}

/// `control` is the percent of their tabled time that slows and stuns last.
fn strike_dealing(guardian: &GuardianDef, strike: &Strike, damage: i64, control: i32) -> String {
    let victims = match strike.area {
        Area::Target => tr!("siege.area.target"),
        Area::Splash(radius) => tr!("siege.area.splash", cells = cells(radius)),
        Area::Chain(count) => tr!("siege.area.chain", count = count),
        Area::Around => tr!("siege.area.around"),
    };
    let (damage, kind) = (amount(damage), word("siege.damage_kind", guardian.kind));
    let hit = tr!("siege.strike", damage = damage, kind = kind, victims = victims);
    sentence([hit].into_iter().chain(strike.effects.iter().map(|&next| effect(next, control))))
}

/// Clauses as one sentence.
fn sentence(clauses: impl Iterator<Item = String>) -> String {
    let mut clauses: Vec<String> = clauses.collect();
    let last = clauses.pop().unwrap_or_default();
    super::sentences([super::join([super::join(clauses, ", "), last], &tr!("and"))])
}

fn effect(effect: StrikeEffect, control: i32) -> String {
    let held = |ticks| seconds(ticks * control / 100);
    match effect {
        StrikeEffect::Slow { percent, ticks } => tr!("siege.effect.slow", percent = percent, seconds = held(ticks)),
        StrikeEffect::Stun { chance: 100, ticks } => tr!("siege.effect.stun", seconds = held(ticks)),
        StrikeEffect::Stun { chance, ticks } => tr!("siege.effect.may_stun", chance = chance, seconds = held(ticks)),
        StrikeEffect::Sunder { armour, ticks } => tr!("siege.effect.sunder", armour = armour, seconds = seconds(ticks)),
        StrikeEffect::Burn { percent, ticks } => tr!("siege.effect.burn", percent = percent, seconds = seconds(ticks)),
        StrikeEffect::Critical { chance, power } => {
            tr!("siege.effect.critical", chance = chance, times = tenths(power / 10))
        }
        StrikeEffect::Slayer { power } => tr!("siege.effect.slayer", times = tenths(power / 10)),
        StrikeEffect::Execute { percent } => tr!("siege.effect.execute", percent = percent),
        StrikeEffect::Coins { amount } => tr!("siege.effect.coins", amount = amount),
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
    match (view.act_boss, view.lieutenant) {
        (Some(boss), _) if wave == view.waves => name(boss),
        (_, Some(lieutenant)) if wave == view.waves => name(lieutenant),
        _ => name(view.leader_of(wave)),
    }
}

pub fn raider_traits(view: &View, kind: Id<RaiderDef>, wave: u32) -> String {
    let traits = [
        Some(format!("♥{}", amount(view.health_of(kind, wave)))),
        (view.armour_of(kind) > 0).then(|| format!("⛨{}", view.armour_of(kind))),
        (kind.speed >= 180).then(|| tr!("siege.trait.fast")),
        (kind.pack >= 18).then(|| tr!("siege.trait.swarm")),
        (kind.regrowth > 0).then(|| tr!("siege.trait.regrows")),
        (kind.resolve >= 50 && !kind.boss).then(|| tr!("siege.trait.resolute")),
        kind.quirk.map(quirk_name),
        view.affix_of(wave).map(name),
    ];
    traits.into_iter().flatten().collect::<Vec<_>>().join(" · ")
}

/// `speed` is in thousandths of a cell in a tick.
pub fn pace(speed: i64) -> String {
    tr!("siege.foe.pace", cells = cells(speed as i32 * TICKS_PER_SECOND as i32))
}

pub fn ailments(raider: &Raider) -> String {
    let all = [
        (raider.stun, "stun"),
        (raider.slow, "slow"),
        (raider.burn, "burn"),
        (raider.sunder, "sunder"),
        (raider.poison, "poison"),
        (raider.exposure, "exposure"),
    ];
    let active = all.into_iter().filter(|(ailment, _)| ailment.is_active());
    active.map(|(_, key)| word("siege.ailment", key)).collect::<Vec<_>>().join(" · ")
}

pub fn feat(evolution: Evolution) -> String {
    tr!(format!("siege.feat.{}", <&str>::from(evolution.feat)), n = evolution.count)
}

pub fn mission(mission: &MissionDef) -> String {
    tr!(format!("siege.tally.{}", <&str>::from(mission.tally)), n = mission.count)
}

pub fn perk(Perk { stat, amount, of }: Perk) -> String {
    let key = format!("siege.{}.{}", if amount < 0 { "perk_less" } else { "perk" }, <&str>::from(stat));
    tr!(
        key,
        n = amount.abs(),
        who = word("siege.whom", of),
        lens = ECONOMY.lens_coins,
        interest = ECONOMY.most_interest
    )
}

pub fn perks(perks: &[Perk]) -> String {
    sentence(perks.iter().copied().map(perk))
}

pub fn pet(pet: &PetDef) -> String {
    let period = seconds(pet.period as i32);
    match pet.trick {
        PetTrick::Fetch(gift) => tr!("siege.trick.fetch", period = period, price = price(gift)),
        PetTrick::Summon => tr!("siege.trick.summon", period = period),
        PetTrick::Mana(n) => tr!("siege.trick.mana", period = period, n = n),
        PetTrick::Bite(n) => tr!("siege.trick.bite", period = period, n = n),
        PetTrick::Scorch(n) => tr!("siege.trick.scorch", period = period, n = n),
        PetTrick::Slow { percent, ticks } => {
            tr!("siege.trick.slow", period = period, n = percent, seconds = seconds(ticks))
        }
        PetTrick::Sunder { armour, ticks } => {
            tr!("siege.trick.sunder", period = period, n = armour, seconds = seconds(ticks))
        }
    }
}

pub fn treasure(treasure: &TreasureDef) -> String {
    tr!("siege.treasure", name = name(treasure.mythic), strike = tabled_strike(&treasure.mythic, &treasure.skill))
}

/// With no siege under way, its power stands in for its damage.
pub fn captain(captain: &Captain) -> String {
    let (pace, range) = (seconds(captain.period), cells(captain.range()));
    let figures = tr!("siege.captain.figures", power = captain.power / 100, seconds = pace, range = range);
    format!("{figures} {}", captain_attack(captain, None))
}

/// With its aura, and without its figures.
pub fn captain_attack(captain: &Captain, view: Option<&View>) -> String {
    let style = captain.style;
    let attack = match view {
        Some(view) => strike_dealing(&style, &style.attack, view.captain_damage(captain), 100),
        None => sentence(style.attack.effects.iter().map(|&added| effect(added, 100))),
    };
    let aura = captain
        .aura
        .map(|aura| tr!("siege.captain.aura", percent = aura.percent, boost = word("siege.boost", aura.boost)));
    super::join([attack].into_iter().chain(aura), " ")
}
