//! What the choices of an event promise, and what came of them.

use super::{duel, effect, join, sentences};
use crate::rules::content::tale::{Choice, Fate, Need};
use crate::rules::duel::Shelf;
use crate::rules::favour::Favour;
use crate::rules::run::{Run, Telling};
use crate::text::{name, signed, tr, word};

pub fn need(need: Need) -> String {
    match need {
        Need::Weapon(kind) => word("weapon", kind),
        Need::Moves(move_type) => word("move_type", move_type),
        Need::Stance(stance) => word("stance", stance),
    }
}

pub fn lack(lacking: Need) -> String {
    tr!(if matches!(lacking, Need::Stance(_)) { "fate.needs_stance" } else { "fate.needs_unit" }, what = need(lacking))
}

/// Its sure fates, and then each side of its gamble on a line with its odds.
pub fn promise(run: &Run, choice: &Choice) -> String {
    let worded = |won| {
        let fates = choice.outcome(won);
        let amounts = run.rehearse(&fates);
        // A price is shown in full, even to one who cannot pay it.
        let word = |(index, &one)| match one {
            Fate::Gold(price @ ..0) if index < choice.fates.len() => fate(run, one, run.coin(price)),
            Fate::Hp(price @ ..0) | Fate::Rewinds(price @ ..0) if index < choice.fates.len() => fate(run, one, price),
            _ => fate(run, one, amounts[index]),
        };
        fates.iter().enumerate().map(word).collect::<Vec<String>>()
    };
    let mut lines = vec![sentences(worded(true).into_iter().take(choice.fates.len()))];
    for (won, percent) in choice.gamble.iter().flat_map(|bet| [(true, bet.percent), (false, 100 - bet.percent)]) {
        let staked = join(worded(won).into_iter().skip(choice.fates.len()), ", ");
        lines.push(format!("{percent}%: {}.", if staked.is_empty() { tr!("fate.nothing") } else { staked }));
    }
    join(lines, "\n")
}

pub fn ending(telling: &Telling) -> String {
    let choice = &telling.tale.def().choices[telling.choice];
    word(if telling.won { "tale_end" } else { "tale_loss" }, choice.id.as_str())
}

/// Leaves out offers and recruits, which have a screen of their own.
pub fn consequences(run: &Run, telling: &Telling) -> String {
    let fates = telling.tale.choices[telling.choice].outcome(telling.won);
    sentences(fates.into_iter().zip(&telling.amounts).map(|(one, &amount)| match one {
        Fate::Offer(..) | Fate::GiveUp(_) | Fate::Recruit => String::new(),
        Fate::Bless(blessing) => tr!("fate.blessed", name = name(blessing)),
        _ => fate(run, one, amount),
    }))
}

fn shelf_key(shelf: Shelf) -> &'static str {
    match shelf {
        Shelf::Relics => "relics",
        Shelf::Levels => "levels",
        Shelf::Consumables => "consumables",
        Shelf::Dice => "dice",
    }
}

/// `amount` is what it really comes to.
fn fate(run: &Run, one: Fate, amount: i32) -> String {
    match one {
        Fate::Gold(_) => format!("{}\u{a0}¤", signed(amount)),
        Fate::Reputation(faction, change) => tr!("fate.reputation", faction = name(faction), n = signed(change)),
        Fate::Bless(blessing) => {
            let boons = join(Favour::Blessing(blessing).boons().map(effect::boon), "; ");
            tr!("fate.bless", name = name(blessing), boons = boons)
        }
        Fate::Hp(..0) => format!("−{}\u{a0}♥", -amount),
        Fate::Hp(_) | Fate::HealPercent(_) => tr!("fate.heal", n = amount),
        Fate::MaxHp(change) => tr!("fate.max_hp", n = signed(change)),
        Fate::Offer(shelf, count) => tr!(format!("fate.offer.{}", shelf_key(shelf)), n = count),
        Fate::GiveUp(shelf) => tr!(
            "fate.give_up",
            what = run.newest_spare(shelf).map_or_else(|| word("fate.spare", shelf_key(shelf)), duel::ware_name)
        ),
        Fate::Xp(xp) => tr!(if amount > 0 { "fate.levels" } else { "fate.xp" }, xp = xp, n = amount),
        Fate::CompanyPercent(percent @ ..0) => tr!("fate.wound_company", percent = -percent, n = -amount),
        Fate::CompanyPercent(percent) => tr!("fate.heal_company", percent = percent, n = amount),
        Fate::LordStats(gains) => tr!("fate.lord_stats", stats = effect::stats(gains)),
        Fate::Item(item) => tr!("boon.item", item = name(item)),
        Fate::Recruit => tr!("fate.recruit"),
        Fate::Rewinds(_) => tr!("boon.rewinds", n = signed(amount)),
    }
}
