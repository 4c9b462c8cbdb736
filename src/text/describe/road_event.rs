//! What the choices of an event promise, and what came of them.

use super::{duel, effect, join, list, sentences};
use crate::rules::content::company::PersonId;
use crate::rules::content::road_event::{Choice, Consequence, Need, RoadEventId};
use crate::rules::duel::Shelf;
use crate::rules::modifier::Modifier;
use crate::rules::run::{ChoiceMade, Run, Stop, rehearse, star_of};
use crate::text::{name, tr, word};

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

/// Whom the event that the run has stopped at is about.
fn star(run: &Run) -> Option<PersonId> {
    if let Stop::Event(event) = run.stop { star_of(run, event) } else { None }
}

fn star_name(star: Option<PersonId>) -> String {
    star.map_or_else(|| tr!("consequence.somebody"), name)
}

pub fn opening(run: &Run, event: RoadEventId) -> String {
    tr!(format!("event_text.{}", event.as_str()), who = star_name(star(run)))
}

pub fn option(run: &Run, choice: &Choice) -> String {
    tr!(format!("event_choice.{}", choice.id), who = star_name(star(run)))
}

/// Its sure consequences, and then each side of its gamble on a line with its odds.
pub fn promise(run: &Run, choice: &Choice) -> String {
    let worded = |won| {
        let consequences = choice.outcome(won);
        let amounts = rehearse(run, &consequences);
        // A price is shown in full, even to one who cannot pay it.
        let word = |(index, &one)| match one {
            Consequence::Gold(price @ ..0) if index < choice.consequences.len() => {
                consequence(run, one, run.coin(price), star(run))
            }
            Consequence::Hp(price @ ..0) | Consequence::Rewinds(price @ ..0) if index < choice.consequences.len() => {
                consequence(run, one, price, star(run))
            }
            _ => consequence(run, one, amounts[index], star(run)),
        };
        consequences.iter().enumerate().map(word).collect::<Vec<String>>()
    };
    let mut lines = vec![sentences([list(worded(true).into_iter().take(choice.consequences.len()))])];
    for (won, percent) in choice.gamble.iter().flat_map(|bet| [(true, bet.percent), (false, 100 - bet.percent)]) {
        let staked = list(worded(won).into_iter().skip(choice.consequences.len()));
        let what = if staked.is_empty() { tr!("consequence.nothing") } else { staked };
        lines.push(tr!("consequence.chance", percent = percent, what = what));
    }
    join(lines, "\n")
}

pub fn ending(choice_made: &ChoiceMade) -> String {
    let choice = &choice_made.road_event.def().choices[choice_made.choice];
    let group = if choice_made.won { "event_end" } else { "event_loss" };
    tr!(format!("{group}.{}", choice.id), who = star_name(choice_made.star))
}

/// Leaves out offers and recruits, which have a screen of their own.
pub fn consequences(run: &Run, choice_made: &ChoiceMade) -> String {
    let consequences = choice_made.road_event.choices[choice_made.choice].outcome(choice_made.won);
    sentences(consequences.into_iter().zip(&choice_made.amounts).map(|(one, &amount)| match one {
        Consequence::GiveUp(_) | Consequence::Recruit => String::new(),
        _ if one.leads_on() => String::new(),
        Consequence::Bless(blessing) => tr!("consequence.blessed", name = name(blessing)),
        _ => consequence(run, one, amount, choice_made.star),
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
fn consequence(run: &Run, one: Consequence, amount: i32, star: Option<PersonId>) -> String {
    let who = star_name(star);
    match one {
        Consequence::Gold(_) => effect::gold(amount),
        Consequence::Reputation(faction, change) => {
            let key = if change < 0 { "consequence.lose_reputation" } else { "consequence.gain_reputation" };
            tr!(key, faction = name(faction), n = change.abs())
        }
        Consequence::Bless(blessing) => {
            let effects = join(Modifier::Blessing(blessing).effects().map(effect::run_effect), "; ");
            tr!("consequence.bless", name = name(blessing), effects = effects)
        }
        Consequence::Hp(..0) => tr!("consequence.hurt", n = -amount),
        Consequence::Hp(_) | Consequence::HealPercent(_) => tr!("consequence.heal", n = amount),
        Consequence::MaxHp(change) => effect::max_hp(change),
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
        Consequence::Rewinds(_) => effect::rewinds(amount),
        Consequence::Unbless(blessing) => tr!("consequence.unbless", name = name(blessing)),
        Consequence::Remember(memory) if memory.lasts => tr!("consequence.remember_long"),
        Consequence::Remember(_) => tr!("consequence.remember"),
        Consequence::Battle(ambush) => {
            tr!("consequence.battle", kind = word("battle", ambush.kind), affix = name(ambush.affix))
        }
        Consequence::Find(count) => tr!("consequence.find", n = count),
        Consequence::Joins(person) => tr!("consequence.joins", who = name(person), class = name(person.class)),
        Consequence::StarStats(gains) => tr!("consequence.star_stats", who = who, stats = effect::stats(gains)),
        Consequence::StarXp(xp) => tr!("consequence.star_xp", who = who, xp = xp),
        Consequence::StarWounded => tr!("consequence.star_wounded", who = who),
        Consequence::StarLeaves => tr!("consequence.star_leaves", who = who),
        Consequence::StarReturns => tr!("consequence.star_returns", who = who),
        Consequence::StarsWeapon => tr!("consequence.stars_weapon", who = who),
        Consequence::StarsMark => tr!("consequence.stars_mark", who = who),
        Consequence::StarJoins => tr!("consequence.star_joins", who = who),
        Consequence::StarRests => tr!("consequence.star_rests", who = who),
        Consequence::StarBonds => tr!("consequence.star_bonds", who = who),
    }
}
