//! The expert between battles: it plans its way through the act, and picks a blessing by what it does.

use super::duel::build::Trials;
use crate::bots::judgement::Judgement;
use crate::bots::road;
use crate::rules::content::company::{PassiveCondition, PassiveEffect, Stat};
use crate::rules::content::run::{BlessingId, RUN, RunEffect, RunStat};
use crate::rules::run::{Command, Run, Stop};
use crate::rules::terms::BattleKind;

/// How much each row counts against the one before it, since every step rewrites the map.
const FORESIGHT: i32 = 70;
const DARING: i32 = 30;
/// It has a shop restocked while it has this many times the price.
const RESTOCKS_FROM: i32 = 5;

pub fn choose(run: &Run, prefers: Option<BattleKind>, trials: &Trials) -> Option<Command> {
    let kit_appetite = &|run: &Run, ware| trials.appetite(run, ware);
    let command = road::choose(run, &Judgement { prefers, foresight: FORESIGHT, daring: DARING, kit_appetite })?;
    let rich = run.gold >= RUN.restock_price * RESTOCKS_FROM;
    match (command, &run.stop) {
        (Command::Bless(_), Stop::Blessing(offers)) => {
            (0..offers.len()).max_by_key(|&index| blessing_worth(offers[index])).map(Command::Bless)
        }
        (Command::Leave, _) if rich && run.check(&Command::Restock).is_ok() => Some(Command::Restock),
        _ => Some(command),
    }
}

fn blessing_worth(blessing: BlessingId) -> i32 {
    blessing.gifts.iter().chain(&blessing.costs).map(effect_worth).sum()
}

/// A point of attack for the whole company is 100.
fn effect_worth(effect: &RunEffect) -> i32 {
    match effect {
        RunEffect::Gold(gold) => gold / 15,
        RunEffect::Item(item) => item.price / 20,
        RunEffect::Rewinds(more) => more * 60,
        RunEffect::LordStats(gains) => {
            gains.nonzero().map(|(stat, by)| by * if stat == Stat::Hp { 20 } else { 35 }).sum()
        }
        RunEffect::Recruit => 100,
        RunEffect::Skirmish(_) | RunEffect::Bend(_) => 60,
        RunEffect::Passive(passive) => {
            let worth = match &passive.effect {
                PassiveEffect::Combat(bonus) => {
                    100 * (bonus.attack + bonus.guard) + 10 * (bonus.hit + bonus.avoid + bonus.crit)
                }
                PassiveEffect::Regenerate(percent) => 15 * percent,
                _ => 100,
            };
            match passive.when {
                PassiveCondition::Always => worth,
                PassiveCondition::Attacking | PassiveCondition::Defending | PassiveCondition::BesideAlly => worth / 2,
                _ => worth / 5,
            }
        }
        RunEffect::Adjust(RunStat::Deploy, by) => 150 * by,
        RunEffect::Adjust(RunStat::FoeCount | RunStat::FoeLevels, by) => -100 * by,
        RunEffect::Adjust(RunStat::XpPercent, by) => 6 * by,
        RunEffect::Adjust(RunStat::PricePercent | RunStat::FogPercent, by) => -by,
        RunEffect::Adjust(RunStat::GoldPercent | RunStat::RestPercent, by) => *by,
        RunEffect::Adjust(_, by) => 25 * by,
        _ => 0,
    }
}
