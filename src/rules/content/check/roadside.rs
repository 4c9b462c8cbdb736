//! What acts on a siege from outside the two fields: captains, the ground, the pencil and the bosses' powers.

use super::pass::{Check, Pass, Verdict, has_twins, is_percent};
use crate::rules::content::Id;
use crate::rules::content::company::{ClassId, WeaponKind};
use crate::rules::content::duel::{ElementDef, MaterialDef};
use crate::rules::content::roadside::{Captains, Form, HOST_STRETCHES, Roadside, SiegePower, SiegePowers, Wear};
use crate::rules::content::run::{PowerId, RegionId};
use crate::rules::content::siege::{Aid, Bane, Boon, Hazard, Price, Strokes, Targets, Tier, WAVES};
use crate::rules::require;
use strum::VariantArray;

pub fn boon_acts(boon: Boon) -> Verdict {
    match boon {
        Boon::Lays(hazard) => {
            require(!matches!(hazard, Hazard::Gate | Hazard::Slip), "a gate or a slip cannot lie there for ever")?;
            require(hazard.is_sound(), "a number is out of range")
        }
        Boon::Gives { every, aid } => {
            require(!matches!(aid, Aid::Encore), "only a captain can give an encore")?;
            require(every > 1 && aid_acts(aid), "a number is out of range")
        }
    }
}

fn aid_acts(aid: Aid) -> bool {
    match aid {
        Aid::Hit { whom: Targets::Oldest(0), .. } => false,
        Aid::Hit { power, bane: Some(bane), .. } => power >= 0 && bane_acts(bane),
        Aid::Hit { power, bane: None, .. } => power > 0,
        Aid::Lay { hazard, ticks } => hazard.is_sound() && ticks > 0,
        Aid::Rouse { stacks, ticks } => stacks > 0 && ticks > 0,
        Aid::Recruit(tier) | Aid::Pair(tier) => Tier::SUMMONED.contains(&tier),
        Aid::Pay(price) => price != Price::default() && price.coins >= 0 && price.stones >= 0,
        Aid::Fleece(amount) | Aid::Delay(amount) => amount > 0,
        Aid::Kindle | Aid::Cleanse | Aid::Encore => true,
    }
}

fn bane_acts(bane: Bane) -> bool {
    match bane {
        Bane::Slow { percent: amount, ticks }
        | Bane::Sunder { armour: amount, ticks }
        | Bane::Burn { percent: amount, ticks }
        | Bane::Poison { percent: amount, ticks }
        | Bane::Expose { percent: amount, ticks } => (1..=100).contains(&amount) && ticks > 0,
        Bane::Stun { ticks: amount } | Bane::Push { distance: amount } => amount > 0,
    }
}

impl Check for Captains {
    const PASSES: &[Pass<Self>] = &[captains_can_strike, each_class_has_an_order, each_die_is_worn, bond_acts];
}

fn captains_can_strike(captains: &Captains) -> Verdict {
    let are_styled = captains.styles.len() == WeaponKind::VARIANTS.len();
    require(are_styled && captains.power_per_raider > 0, "captains need a style for each weapon, and a power")
}

fn each_class_has_an_order(captains: &Captains) -> Verdict {
    let has_one =
        |class: ClassId| captains.orders.contains_key(&class) || class.base_class().promotion() == Some(class);
    require(ClassId::all().all(has_one), "each base class, and each second promotion, needs an order")?;
    let acts = |order: &Vec<Aid>| !order.is_empty() && order.iter().copied().all(aid_acts);
    require(captains.orders.values().all(acts) && captains.promoted >= 100, "an order does nothing")
}

fn each_die_is_worn(captains: &Captains) -> Verdict {
    let are_listed = captains.elements.len() == Id::<ElementDef>::all().count()
        && captains.materials.len() == Id::<MaterialDef>::all().count();
    require(are_listed, "a captain must be able to wear each element and material")?;
    let acts = |wear: &Wear| match *wear {
        Wear::Bane(bane) => bane_acts(bane),
        Wear::Critical { chance, power } => (1..=100).contains(&chance) && power > 100,
        Wear::Shatters(radius) => radius > 0,
        Wear::Coins(coins) => coins > 0,
    };
    require(captains.elements.values().chain(captains.materials.values()).all(acts), "a number is out of range")
}

fn bond_acts(captains: &Captains) -> Verdict {
    boon_acts(captains.bond)
}

impl Check for Roadside {
    const PASSES: &[Pass<Self>] = &[each_region_has_its_ground, holdings_act];
}

fn each_region_has_its_ground(roadside: &Roadside) -> Verdict {
    require(roadside.regions.len() == RegionId::all().count(), "each region needs a siege ground")?;
    roadside.regions.values().try_for_each(|ground| {
        let stretches = &ground.stretches;
        let are_known = stretches.iter().all(|&stretch| stretch < HOST_STRETCHES);
        require(!stretches.is_empty() && are_known && !has_twins(stretches), "a ground needs stretches from 0 to 7")?;
        boon_acts(ground.boon)
    })
}

fn holdings_act(roadside: &Roadside) -> Verdict {
    require(roadside.linger_ticks > 0, "a number is out of range")?;
    [roadside.village, roadside.fort, Boon::Lays(roadside.ashes)].into_iter().try_for_each(boon_acts)
}

impl Check for Strokes {
    const PASSES: &[Pass<Self>] = &[strokes_act];
}

fn strokes_act(strokes: &Strokes) -> Verdict {
    let Strokes { slip, cutting, eraser, .. } = strokes;
    let amounts = [strokes.fresh_ticks, strokes.gate_ticks, slip.ticks, cutting.power, cutting.reach];
    let are_positive = amounts.iter().all(|&amount| amount > 0) && strokes.waves_per_charge > 0;
    let are_gains = strokes.roused_percent > 100 && strokes.lasting > 100;
    let are_shares = strokes.rise_chances.into_iter().all(is_percent)
        && (1..=100).contains(&slip.fall)
        && (0..=100).contains(&slip.boss_share);
    let erases = eraser.every > 0 && (1..=6).contains(&eraser.most_blanks);
    require(are_positive && are_gains && are_shares && erases, "a number is out of range")
}

impl Check for SiegePowers {
    const PASSES: &[Pass<Self>] = &[each_power_has_a_form];
}

fn each_power_has_a_form(powers: &SiegePowers) -> Verdict {
    require(powers.0.len() == PowerId::all().count(), "each power needs a form in a siege")?;
    powers.0.values().try_for_each(power_acts)
}

fn power_acts(power: &SiegePower) -> Verdict {
    let fits = power.every.is_none() == power.form.is_constant() && power.envoys.is_some() == power.form.has_envoys();
    require(fits, "a power's period or envoys do not fit its form")?;
    let sends = power.envoys.is_none_or(|envoys| envoys.count > 0 && envoys.health > 0 && !envoys.raider.is_great());
    let acts = match power.form {
        Form::Gang | Form::Hex => true,
        Form::Tithe { percent } | Form::Requiem { percent } => (1..=100).contains(&percent),
        Form::Curfew { percent } => {
            (1..100).contains(&percent) && WAVES.wave_ticks * (100 - percent) / 100 >= WAVES.spawn_ticks
        }
        Form::Hounds { ticks } => ticks > 0,
        Form::Snares { daze, most: cells } | Form::Rockfall { cells, daze } => daze > 0 && cells > 0,
        Form::Brambles { most: count } | Form::Gale { stacks: count } => (1..=6).contains(&count),
        Form::Toll { coins } => coins > 0,
        Form::Bulwark { percent, reach } => (1..=100).contains(&percent) && reach > 0,
        Form::Mist { sight, ticks } => Hazard::Mist(sight).is_sound() && ticks > 0,
        Form::Embers { ticks, percent } => ticks > 0 && (1..100).contains(&percent),
        Form::Drums { percent, beat } => (1..=20).contains(&percent) && beat >= 10,
    };
    require(sends && acts && power.every.is_none_or(|every| every > 0), "a number is out of range")
}
