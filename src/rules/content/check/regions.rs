//! Regions and their bosses.

use super::items::wields;
use super::pass::{Check, Pass, Verdict};
use super::passives::{self, Holder};
use super::roads;
use crate::rules::content::Id;
use crate::rules::content::company::ItemKind;
use crate::rules::content::run::{BossDef, BossId, RUN, RegionDef, RegionId};
use crate::rules::content::skirmish::{FORCES, TemplateDef, Trick};
use crate::rules::require;
use crate::rules::terms::Goal;

impl Check for RegionDef {
    const PASSES: &[Pass<Self>] =
        &[region_can_be_entered, raiders_all_come, troops_are_fielded, can_be_drawn, has_a_boss_and_a_map];
}

fn region_can_be_entered(region: &RegionDef) -> Verdict {
    require(!region.acts.is_empty(), "it is in no act")?;
    for &act in &region.acts {
        let has_an_elder = RegionId::all().any(|other| other < region.id && other.acts.contains(&act));
        let cause = format!("a run starts in the first region of {act:?}, so it is never entered there");
        require(!has_an_elder || roads::follows_another(act), &cause)?;
    }
    Ok(())
}

fn raiders_all_come(region: &RegionDef) -> Verdict {
    let are_lesser = !region.raiders.is_empty() && region.raiders.iter().all(|kind| !kind.is_great());
    let are_bosses = region.siege_bosses.iter().all(|kind| kind.boss);
    require(are_lesser && are_bosses, "a region needs raiders, and two siege bosses")?;
    require(
        region.raiders.len() < RUN.journey_waves as usize,
        "it has more raiders than a siege has waves before its boss",
    )
}

fn troops_are_fielded(region: &RegionDef) -> Verdict {
    for class in &region.troops {
        let mut forces = region.acts.iter().filter_map(|act| FORCES.0.get(act));
        let is_fielded = forces.any(|force| force.base.contains(class) || force.promoted.contains(class));
        require(is_fielded, &format!("no force of its acts fields {class:?}, so the troop is never met"))?;
    }
    Ok(())
}

fn can_be_drawn(region: &RegionDef) -> Verdict {
    require(!region.scenery.is_empty() && !region.fields.is_empty(), "a region needs scenery and fields")?;
    require(region.cover.iter().all(|terrain| terrain.costs.iter().all(Option::is_some)), "cover must be passable")
}

fn has_a_boss_and_a_map(region: &RegionDef) -> Verdict {
    for &act in &region.acts {
        let has_map = Id::<TemplateDef>::all().any(|map| map.suits(region.id, act) && map.goals.contains(&Goal::Slay));
        require(has_map, "a region needs a map to slay its boss on, in each of its acts")?;
        require(BossId::all().any(|boss| boss.rules(region.id, act)), "a region needs a boss for each of its acts")?;
    }
    Ok(())
}

impl Check for BossDef {
    const PASSES: &[Pass<Self>] = &[
        boss_can_be_met,
        |boss| require(boss.besieges_as.boss, "it must besiege as a boss"),
        boss_can_use_its_items,
        |boss| boss.tricks.iter().try_for_each(trick_does_something),
        has_one_barrage,
    ];
}

fn boss_can_be_met(boss: &BossDef) -> Verdict {
    let rules_an_act = boss.region.acts.iter().any(|&act| boss.rules(boss.region, act));
    require(rules_an_act, "its region has no act for it: last is for the Final Boss, and only for that")
}

fn boss_can_use_its_items(boss: &BossDef) -> Verdict {
    for item in &boss.items {
        let is_carried_for_use = matches!(item.kind, ItemKind::Accessory(_) | ItemKind::Remedy(_));
        require(is_carried_for_use || wields(boss.class, item), &format!("it cannot use {item:?}"))?;
    }
    Ok(())
}

fn trick_does_something(trick: &Trick) -> Verdict {
    let recurs = |every: i32| require(every > 0, "every must be positive");
    match *trick {
        Trick::Passive(ref passive) => passives::check(passive, Holder::Boss),
        Trick::Summon { every, until_turn, .. } => {
            recurs(every)?;
            require(every <= until_turn, "its summons end before the first one")
        }
        Trick::Barrage { targets, damage, every, leaves } => {
            recurs(every)?;
            require(targets > 0 && (damage > 0 || leaves.is_some()), "its barrage hits nothing")
        }
        Trick::Hex { range, every, .. } => {
            recurs(every)?;
            require(range > 0, "its hex needs a range")
        }
        Trick::Inspire { stats, every } => {
            recurs(every)?;
            passives::changes_a_stat(stats)
        }
        Trick::Blink(tiles) => require(tiles > 0, "its blink goes nowhere"),
        Trick::Gust => Ok(()),
        Trick::Dig { terrain, ref turns } => require(terrain.is_open() && !turns.is_empty(), "it digs no open ground"),
        Trick::Sails { length, damage } => {
            require((1..=8).contains(&length) && (1..100).contains(&damage), "its sails hit nothing")
        }
        Trick::Lend { hp, range } => require(hp > 0 && range > 0, "its loan costs nobody anything"),
        Trick::Beckon { range, tiles, damage, terrain, every } => {
            recurs(every)?;
            require(range > 1 && tiles > 0 && damage >= 0 && terrain.is_open(), "it draws nobody onto open ground")
        }
        Trick::Winter { terrain, damage } => {
            require(terrain.is_open() && damage > 0, "its winter must bite, on open ground")
        }
        Trick::Emplace { terrain, every, until_turn } => {
            recurs(every)?;
            require(terrain.is_open() && every <= until_turn, "it raises nothing that a soldier can stand on")
        }
    }
}

fn has_one_barrage(boss: &BossDef) -> Verdict {
    let barrages = boss.tricks.iter().filter(|trick| matches!(trick, Trick::Barrage { .. })).count();
    require(barrages <= 1, "only the first barrage of a boss lands")
}
