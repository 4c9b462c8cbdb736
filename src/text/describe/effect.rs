//! Passives, arts, effects and tricks, as clauses that `sentences` can finish.

use super::{duel, join, pencil, sentences, siege, skirmish_boon};
use crate::rules::content::company::{
    ArtId, Blow, Bonus, Chance, MoveType, Passive, PassiveCondition, PassiveEffect, Stats,
};
use crate::rules::content::run::RunEffect;
use crate::rules::content::skirmish::{SKIRMISH, TerrainId, Trick};
use crate::rules::terms::Mode;
use crate::text::{name, signed, tr, word};
use strum::VariantArray;

/// Such as "+2 STR, +1 SPD".
pub fn stats(stats: Stats) -> String {
    join(stats.nonzero().map(|(stat, by)| format!("{}\u{a0}{}", signed(by), word("stat", stat))), ", ")
}

fn bonus(Bonus { attack, guard, hit, avoid, crit }: Bonus) -> String {
    let parts = [("attack", attack), ("guard", guard), ("hit", hit), ("avoid", avoid), ("crit", crit)];
    join(
        parts
            .into_iter()
            .filter(|&(_, by)| by != 0)
            .map(|(term, by)| format!("{}\u{a0}{}", signed(by), word("bonus", term))),
        ", ",
    )
}

/// Such as "7.5%".
pub fn percent(chance: i32) -> String {
    let digits = format!("{}.{:02}", chance / 100, chance % 100);
    format!("{}%", digits.trim_end_matches('0').trim_end_matches('.').replace('.', &tr!("decimal_point")))
}

fn chance(Chance(stat, divisor): Chance, outcome: String) -> String {
    let rate = if divisor == 1 { word("stat", stat) } else { format!("{}/{divisor}", word("stat", stat)) };
    tr!("effect.chance", rate = rate, outcome = outcome)
}

fn blow(blow: &Blow) -> String {
    let parts = [
        (blow.percent != 100).then(|| tr!("blow.percent", n = blow.percent)),
        (blow.pierce > 0).then(|| tr!("blow.pierce", n = blow.pierce)),
        (blow.drain > 0).then(|| tr!("blow.drain", n = blow.drain)),
        blow.lethal.then(|| tr!("blow.lethal")),
        blow.inflict.map(|(status, n)| tr!("blow.inflict", status = word("status", status), n = n)),
    ];
    join(parts.into_iter().flatten(), &tr!("and"))
}

fn blows(all: &[Blow]) -> String {
    match all {
        [] => String::new(),
        [one] => tr!("blow.one", what = blow(one)),
        [first, rest @ ..] if rest.iter().all(|other| other == first) => {
            tr!("blow.many", n = all.len(), what = blow(first))
        }
        _ => join(all.iter().map(|one| tr!("blow.one", what = blow(one))), &tr!("blow.then")),
    }
}

fn effect(effect: &PassiveEffect) -> String {
    match effect {
        PassiveEffect::Stats(more) => stats(*more),
        PassiveEffect::Combat(more) => bonus(*more),
        PassiveEffect::PerAdjacentAlly(more) => tr!("effect.per_adjacent_ally", bonus = bonus(*more)),
        PassiveEffect::Aura { range, on_foes, bonus: more } => {
            tr!(if *on_foes { "effect.foe_aura" } else { "effect.aura" }, n = range, bonus = bonus(*more))
        }
        PassiveEffect::Regenerate(n) | PassiveEffect::HealAdjacent(n) | PassiveEffect::FollowUpMargin(n) => {
            tr!(format!("effect.{}", <&str>::from(effect)), n = n)
        }
        PassiveEffect::Range(kind, n) => tr!("effect.range", kind = word("weapon", *kind), n = n),
        PassiveEffect::OnHit(odds, all) => chance(*odds, blows(all)),
        PassiveEffect::ExtraStrike(odds) | PassiveEffect::Rally(odds) => chance(*odds, word("effect", effect)),
        PassiveEffect::WhenHit(odds, parry) => chance(*odds, word("parry", *parry)),
        PassiveEffect::Assist(assist) => word("effect.assist", *assist),
        _ => word("effect", effect),
    }
}

pub fn passive(passive: &Passive) -> String {
    let what = effect(&passive.effect);
    match passive.when {
        PassiveCondition::Always => what,
        PassiveCondition::HpAtMost(n) => tr!("when.hp_at_most", n = n, what = what),
        PassiveCondition::HpAbove(n) => tr!("when.hp_above", n = n, what = what),
        PassiveCondition::Attacking => tr!("when.attacking", what = what),
        PassiveCondition::Defending => tr!("when.defending", what = what),
        PassiveCondition::BesideAlly => tr!("when.beside_ally", what = what),
        PassiveCondition::On(terrain) => tr!("when.on", terrain = name(terrain), what = what),
    }
}

pub(super) fn effective(against: &[MoveType]) -> Option<String> {
    let targets = join(against.iter().map(|&move_type| word("move_type", move_type)), ", ");
    (!against.is_empty()).then(|| tr!("trait.effective", n = SKIRMISH.effective_multipliers[0], targets = targets))
}

pub fn range([nearest, furthest]: [i32; 2]) -> String {
    tr!("trait.range", range = if nearest == furthest { nearest.to_string() } else { format!("{nearest}–{furthest}") })
}

pub fn art(art: ArtId) -> String {
    let parts = [
        Some(bonus(art.bonus)),
        effective(&art.effective),
        art.adds_half.map(|stat| tr!("trait.adds_half", stat = word("stat", stat))),
        art.adds_missing_hp.then(|| tr!("trait.adds_missing_hp")),
        art.no_counter.then(|| tr!("trait.no_counter")),
        art.against_res.then(|| tr!("trait.against_res")),
        art.range.map(range),
        (art.extra_range > 0).then(|| tr!("trait.extra_range", n = art.extra_range)),
        Some(blows(&art.blows)),
        (art.splash > 0).then(|| tr!("trait.splash", n = art.splash)),
        art.movement.map(|movement| word("movement", movement)),
        Some(tr!("trait.art_cost", hp = art.hp_cost, n = art.uses)),
    ];
    sentences(parts.into_iter().flatten())
}

pub fn terrain(terrain: TerrainId) -> String {
    let parts = [
        Some(bonus(Bonus { avoid: terrain.avoid, guard: terrain.guard, ..Bonus::default() })),
        (terrain.heal > 0).then(|| tr!("effect.regenerate", n = terrain.heal)),
        (terrain.burn > 0).then(|| tr!("trait.burn", n = terrain.burn)),
        terrain.does.map(super::skirmish_ground::feature),
    ];
    sentences(parts.into_iter().flatten())
}

pub fn move_costs(terrain: TerrainId) -> String {
    let each = MoveType::VARIANTS.iter().map(|&move_type| {
        format!(
            "{}\u{a0}{}",
            word("move_type", move_type),
            terrain.cost(move_type).map_or("–".to_owned(), |cost| cost.to_string())
        )
    });
    match terrain.costs {
        [None, None, None, None] => tr!("skirmish.impassable"),
        [Some(1), Some(1), Some(1), Some(1)] => tr!("skirmish.open_ground"),
        _ => tr!("skirmish.costs", costs = join(each, ", ")),
    }
}

pub fn run_effect(effect: &RunEffect) -> String {
    match effect {
        RunEffect::Gold(amount) => format!("{}\u{a0}¤", signed(*amount)),
        RunEffect::Item(item) => tr!("run_effect.item", item = name(*item)),
        RunEffect::LordItem(item) => tr!("run_effect.lord_item", item = name(*item)),
        RunEffect::ItemFor(person, item) => tr!("run_effect.item_for", who = name(*person), item = name(*item)),
        RunEffect::LordGrowth(points) => tr!("run_effect.lord_growth", n = signed(*points)),
        RunEffect::MaxHp(change) => tr!("run_effect.max_hp", n = signed(*change)),
        RunEffect::HandLevel(hand) => tr!("run_effect.hand_level", hand = word("hand", *hand)),
        RunEffect::Duel(rule) => {
            let rule = duel::rules(std::slice::from_ref(rule), Mode::Journey);
            tr!("run_effect.duel", what = rule.trim_end_matches('.'))
        }
        RunEffect::Siege(perk) => tr!("run_effect.siege", what = siege::perk(*perk)),
        RunEffect::Pencil(knack) => pencil::knack(*knack),
        RunEffect::Skirmish(boon) => tr!("run_effect.skirmish", what = skirmish_boon::boon(*boon)),
        RunEffect::Roadside(boon) => tr!("run_effect.siege", what = siege::boon(*boon)),
        RunEffect::Rewinds(more) => tr!("run_effect.rewinds", n = signed(*more)),
        RunEffect::LordStats(more) => tr!("run_effect.lord_stats", stats = stats(*more)),
        RunEffect::Recruit => tr!("run_effect.recruit"),
        RunEffect::Passive(granted) => tr!("run_effect.passive", what = passive(granted)),
        RunEffect::Adjust(run_stat, by) => tr!(format!("run_stat.{}", <&str>::from(run_stat)), n = signed(*by)),
    }
}

pub fn trick(trick: &Trick) -> String {
    sentences([match trick {
        Trick::Passive(own) => passive(own),
        Trick::Summon { class, every, until_turn } => {
            tr!("trick.summon", class = name(*class), n = every, last = until_turn)
        }
        Trick::Barrage { targets, damage, leaves: None, .. } => tr!("trick.barrage", n = targets, damage = damage),
        Trick::Barrage { targets, damage, leaves: Some(scar), .. } => {
            tr!("trick.scarring_barrage", n = targets, damage = damage, terrain = name(*scar))
        }
        Trick::Hex { status, range, every } => {
            tr!("trick.hex", status = word("status", *status), range = range, n = every)
        }
        Trick::Blink(tiles) => tr!("trick.blink", n = tiles),
        Trick::Gust => tr!("trick.gust"),
        Trick::Dig { terrain, turns } => {
            tr!("trick.dig", terrain = name(*terrain), turns = join(turns.iter().map(i32::to_string), &tr!("and")))
        }
        Trick::Sails { damage, .. } => tr!("trick.sails", n = damage),
        Trick::Lend { hp, range } => tr!("trick.lend", hp = hp, range = range),
        Trick::Beckon { range, tiles, damage, every, .. } => {
            tr!("trick.beckon", n = every, range = range, tiles = tiles, damage = damage)
        }
        Trick::Winter { damage, .. } => tr!("trick.winter", n = damage),
        Trick::Emplace { terrain, every, until_turn } => {
            tr!("trick.emplace", terrain = name(*terrain), n = every, last = until_turn)
        }
        Trick::Inspire { stats: more, every } => tr!("trick.inspire", stats = stats(*more), n = every),
    }])
}
