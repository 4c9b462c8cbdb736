//! Effects, terrain and tricks, as clauses that `sentences` can finish.

pub use super::passive::{art, passive};
use super::{clause, duel, join, pencil, sentences, siege, skirmish_boon};
use crate::rules::content::company::{Bonus, MoveType, Stats};
use crate::rules::content::run::{Decree, RUN, RunEffect};
use crate::rules::content::skirmish::{TerrainId, Trick};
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
        RunEffect::Gold(amount) => gold(*amount),
        RunEffect::Item(item) => tr!("run_effect.item", item = name(*item)),
        RunEffect::LordItem(item) => tr!("run_effect.lord_item", item = name(*item)),
        RunEffect::ItemFor(person, item) => tr!("run_effect.item_for", who = name(*person), item = name(*item)),
        RunEffect::LordGrowth(points) => tr!("run_effect.lord_growth", n = signed(*points)),
        RunEffect::MaxHp(change) => max_hp(*change),
        RunEffect::HandLevel(hand) => tr!("run_effect.hand_level", hand = word("hand", *hand)),
        RunEffect::Duel(rule) => {
            let rule = duel::rules(std::slice::from_ref(rule), Mode::Journey);
            tr!("run_effect.duel", what = clause(&rule))
        }
        RunEffect::Bend(bend) => tr!("run_effect.duel", what = duel::bend(*bend)),
        RunEffect::Siege(perk) => tr!("run_effect.siege", what = siege::perk(*perk)),
        RunEffect::Pencil(knack) => pencil::knack(*knack),
        RunEffect::Skirmish(boon) => tr!("run_effect.skirmish", what = skirmish_boon::boon(*boon)),
        RunEffect::Roadside(boon) => tr!("run_effect.siege", what = siege::boon(*boon)),
        RunEffect::Element(element) => tr!("run_effect.element", element = name(*element)),
        RunEffect::Decree(what) => decree(what),
        RunEffect::Rewinds(more) => rewinds(*more),
        RunEffect::LordStats(more) => tr!("run_effect.lord_stats", stats = stats(*more)),
        RunEffect::Recruit => tr!("run_effect.recruit"),
        RunEffect::Passive(granted) => tr!("run_effect.passive", what = passive(granted)),
        RunEffect::Adjust(run_stat, by) => {
            let way = if *by < 0 { "less" } else { "more" };
            tr!(format!("run_stat.{way}.{}", <&str>::from(run_stat)), n = by.abs())
        }
    }
}

/// A mode with one kind of battle need not say which.
pub fn run_effect_in(effect: &RunEffect, mode: Mode) -> String {
    match (effect, mode) {
        (RunEffect::Duel(rule), Mode::DiceRoad) => duel::rules(std::slice::from_ref(rule), mode),
        (RunEffect::Bend(bend), Mode::DiceRoad) => duel::bend(*bend),
        (RunEffect::Gold(amount), Mode::DiceRoad) => gold(amount / RUN.dice_road_divisor),
        (RunEffect::Siege(perk), Mode::LanternRoad) => siege::perk(*perk),
        _ => run_effect(effect),
    }
}

fn decree(decree: &Decree) -> String {
    let key = format!("decree.{}", <&str>::from(decree));
    match decree {
        Decree::Never(site) => tr!(key, site = word("site", *site)),
        Decree::Affix(affix) => tr!(key, affix = name(*affix)),
        Decree::Besieged(power) => tr!(key, power = name(*power), what = clause(&siege::power(*power))),
        Decree::Law(law) => tr!(key, what = clause(&duel::law(*law, Mode::Journey))),
        Decree::Recruits(classes) => tr!(key, classes = super::list(classes.iter().copied().map(name))),
        _ => tr!(key),
    }
}

pub(super) fn gold(change: i32) -> String {
    tr!(if change < 0 { "consequence.pay_gold" } else { "consequence.gain_gold" }, n = change.abs())
}

pub(super) fn max_hp(change: i32) -> String {
    tr!(if change < 0 { "consequence.lose_max_hp" } else { "consequence.gain_max_hp" }, n = change.abs())
}

pub(super) fn rewinds(change: i32) -> String {
    tr!(if change < 0 { "run_effect.lose_rewinds" } else { "run_effect.gain_rewinds" }, n = change.abs())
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
