//! What the choices of an event promise, and what came of them.

use super::{duel, effect, join, sentences};
use crate::rules::content::road_event::{Choice, Consequence, Need};
use crate::rules::duel::Shelf;
use crate::rules::modifier::Modifier;
use crate::rules::run::{ChoiceMade, Run, rehearse};
use crate::text::{name, signed, tr, word};

pub fn need(need: Need) -> String {
    match need {
        Need::Weapon(kind) => word("weapon", kind),
        Need::Moves(move_type) => word("move_type", move_type),
        Need::Stance(stance) => word("stance", stance),
    }
}

pub fn lack(lacking: Need) -> String {
    tr!(
        if matches!(lacking, Need::Stance(_)) { "consequence.needs_stance" } else { "consequence.needs_unit" },
        what = need(lacking)
    )
}

/// Its sure consequences, and then each side of its gamble on a line with its odds.
pub fn promise(run: &Run, choice: &Choice) -> String {
    let worded = |won| {
        let consequences = choice.outcome(won);
        let amounts = rehearse(run, &consequences);
        // A price is shown in full, even to one who cannot pay it.
        let word = |(index, &one)| match one {
            Consequence::Gold(price @ ..0) if index < choice.consequences.len() => {
                consequence(run, one, run.coin(price))
            }
            Consequence::Hp(price @ ..0) | Consequence::Rewinds(price @ ..0) if index < choice.consequences.len() => {
                consequence(run, one, price)
            }
            _ => consequence(run, one, amounts[index]),
        };
        consequences.iter().enumerate().map(word).collect::<Vec<String>>()
    };
    let mut lines = vec![sentences(worded(true).into_iter().take(choice.consequences.len()))];
    for (won, percent) in choice.gamble.iter().flat_map(|bet| [(true, bet.percent), (false, 100 - bet.percent)]) {
        let staked = join(worded(won).into_iter().skip(choice.consequences.len()), ", ");
        lines.push(format!("{percent}%: {}.", if staked.is_empty() { tr!("consequence.nothing") } else { staked }));
    }
    join(lines, "\n")
}

pub fn ending(choice_made: &ChoiceMade) -> String {
    let choice = &choice_made.road_event.def().choices[choice_made.choice];
    word(if choice_made.won { "event_end" } else { "event_loss" }, choice.id.as_str())
}

/// Leaves out offers and recruits, which have a screen of their own.
pub fn consequences(run: &Run, choice_made: &ChoiceMade) -> String {
    let consequences = choice_made.road_event.choices[choice_made.choice].outcome(choice_made.won);
    sentences(consequences.into_iter().zip(&choice_made.amounts).map(|(one, &amount)| match one {
        Consequence::Offer(..) | Consequence::GiveUp(_) | Consequence::Recruit => String::new(),
        Consequence::Bless(blessing) => tr!("consequence.blessed", name = name(blessing)),
        _ => consequence(run, one, amount),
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
fn consequence(run: &Run, one: Consequence, amount: i32) -> String {
    match one {
        Consequence::Gold(_) => format!("{}\u{a0}¤", signed(amount)),
        Consequence::Reputation(faction, change) => {
            tr!("consequence.reputation", faction = name(faction), n = signed(change))
        }
        Consequence::Bless(blessing) => {
            let effects = join(Modifier::Blessing(blessing).effects().map(effect::run_effect), "; ");
            tr!("consequence.bless", name = name(blessing), effects = effects)
        }
        Consequence::Hp(..0) => format!("−{}\u{a0}♥", -amount),
        Consequence::Hp(_) | Consequence::HealPercent(_) => tr!("consequence.heal", n = amount),
        Consequence::MaxHp(change) => tr!("consequence.max_hp", n = signed(change)),
        Consequence::Offer(shelf, count) => tr!(format!("consequence.offer.{}", shelf_key(shelf)), n = count),
        Consequence::GiveUp(shelf) => tr!(
            "consequence.give_up",
            what = run.newest_spare(shelf).map_or_else(|| word("consequence.spare", shelf_key(shelf)), duel::ware_name)
        ),
        Consequence::Xp(xp) => {
            tr!(if amount > 0 { "consequence.levels" } else { "consequence.xp" }, xp = xp, n = amount)
        }
        Consequence::CompanyPercent(percent @ ..0) => tr!("consequence.wound_company", percent = -percent, n = -amount),
        Consequence::CompanyPercent(percent) => tr!("consequence.heal_company", percent = percent, n = amount),
        Consequence::LordStats(gains) => tr!("consequence.lord_stats", stats = effect::stats(gains)),
        Consequence::Item(item) => tr!("run_effect.item", item = name(item)),
        Consequence::Recruit => tr!("consequence.recruit"),
        Consequence::Rewinds(_) => tr!("run_effect.rewinds", n = signed(amount)),
    }
}
