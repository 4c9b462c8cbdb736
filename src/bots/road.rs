//! A bot between battles.

use super::judgement::Judgement;
use super::{bearers, duel, outfit, route};
use crate::rules::content::company::{Forging, Stat};
use crate::rules::content::road_event::{Choice, Consequence};
use crate::rules::duel::Shelf;
use crate::rules::run::{Command, Leaving, Place, Run, Stop, Ware, rehearse};

/// It buys nothing that it wants less than this.
const WORTH_BUYING: i32 = 15;

pub fn choose(run: &Run, judgement: &Judgement) -> Option<Command> {
    let allowed = |command: &Command| run.check(command).is_ok();
    if let Some(command) = outfit::tidy(run).filter(allowed) {
        return Some(command);
    }
    let best = |options: Vec<(i32, Command)>| {
        options.into_iter().filter(|(_, command)| allowed(command)).max_by_key(|&(score, _)| score)
    };
    let wanted = |wares: &[Ware], command: fn(usize) -> Command| {
        (0..wares.len()).filter_map(|index| acquisition(run, judgement, command(index))).collect()
    };
    let choice = match &run.stop {
        Stop::Battle | Stop::Result => return None,
        Stop::Map => return bearers::rearrange(run).or_else(|| route::choose(run, judgement)),
        Stop::Class => Some((0, Command::TakeClass(0))),
        Stop::Archetype => Some((0, Command::TakeArchetype(0))),
        Stop::Respite { .. } | Stop::Prologue { .. } => None,
        Stop::Blessing(offers) => Some((0, Command::Bless(run.setup.seed as usize % offers.len()))),
        Stop::Crossroads(regions) => {
            Some((0, Command::EnterRegion((run.setup.seed as usize >> run.route.crossed.len()) % regions.len())))
        }
        Stop::Recruit(units) => best(
            units
                .iter()
                .enumerate()
                .map(|(index, unit)| (outfit::recruit_worth(run, unit), Command::Recruit(index)))
                .collect(),
        ),
        Stop::Event(road_event) => best(
            road_event
                .choices
                .iter()
                .enumerate()
                .map(|(index, choice)| (prospect(run, choice), Command::Choose(index)))
                .collect(),
        )
        .filter(|&(score, _)| score > 0 || !allowed(&Command::Leave)),
        Stop::Loot { wares, .. } => best(wanted(wares, Command::Take)),
        Stop::Shop(stock) => best(wanted(stock, Command::Buy)).filter(|&(score, _)| score >= WORTH_BUYING),
        Stop::Church => {
            let revivals = run
                .roster
                .fallen
                .iter()
                .filter_map(|unit| Some((outfit::strength(unit), Command::Revive(unit.person?))));
            let promotions = run.roster.company.iter().filter_map(|unit| outfit::promotion(run, unit));
            best(revivals.chain((0..50).rev().zip(promotions)).collect())
        }
        Stop::Forge { .. } => {
            let in_hand = run.roster.company.iter().take(4).filter_map(|unit| Some((unit, unit.weapon_slot()?)));
            let forgings = in_hand.map(|(unit, slot)| {
                (-unit.items[slot].forgings(), Command::Forge(Place { holder: unit.person, slot }, Forging::Might))
            });
            let remakings = run.roster.company.iter().take(4).filter_map(|unit| outfit::remaking(run, unit));
            best(forgings.chain(remakings).collect())
        }
    };
    Some(choice.map_or(Command::Leave, |(_, command)| command))
}

/// How much it wants what `command` would get, and its first step: with full slots, giving up something worse.
fn acquisition(run: &Run, judgement: &Judgement, command: Command) -> Option<(i32, Command)> {
    let ware = run.ware_of(command)?;
    let spares = run.in_the_way_of(command).into_iter().filter_map(|leaving| match leaving {
        Leaving::Spare(spare) => Some(((judgement.kit_appetite)(run, spare), spare)),
        Leaving::Member(_) => None,
    });
    match spares.min_by_key(|&(want, _)| want) {
        Some((loss, spare)) => {
            Some((appetite(run, judgement, ware) - loss, Command::Discard(spare))).filter(|&(gain, _)| gain > 0)
        }
        None => Some((appetite(run, judgement, ware), command)),
    }
}

fn prospect(run: &Run, choice: &Choice) -> i32 {
    let percent = choice.gamble.as_ref().map_or(100, |gamble| gamble.percent);
    (worth(run, &choice.outcome(true)) * percent + worth(run, &choice.outcome(false)) * (100 - percent)) / 100
}

/// On the scale of `appetite`. HP is worth more the less there is.
fn worth(run: &Run, consequences: &[Consequence]) -> i32 {
    let is_fit =
        run.kit.hp * 4 >= run.kit.max_hp * 3 && run.roster.company.iter().all(|unit| unit.hp * 2 > unit.max_hp());
    let of = |(consequence, amount): (&Consequence, i32)| match *consequence {
        Consequence::Gold(listed) => listed,
        Consequence::Reputation(_, change) => change,
        Consequence::Bless(blessing) => 20 * blessing.gifts.len() as i32 - 15 * blessing.costs.len() as i32,
        Consequence::Hp(_) | Consequence::HealPercent(_) => {
            amount * (run.kit.max_hp * 10 / run.kit.hp.max(1)).min(50) / 10
        }
        Consequence::MaxHp(change) => change * 3,
        Consequence::Offer(Shelf::Relics, count) => 30 + 5 * count as i32,
        Consequence::Offer(Shelf::Consumables, count) => 10 + count as i32,
        Consequence::Offer(_, count) => 20 + 4 * count as i32,
        Consequence::GiveUp(shelf) => -run.newest_spare(shelf).map_or(0, |spare| duel::appetite(&run.kit, spare)),
        Consequence::Xp(xp) => xp / 2,
        Consequence::CompanyPercent(_) => amount * 3 / run.roster.company.len().max(1) as i32,
        Consequence::LordStats(gains) => {
            gains.nonzero().map(|(stat, by)| by * if stat == Stat::Hp { 10 } else { 25 }).sum()
        }
        Consequence::Item(item) => item.price / 80 + outfit::appetite(run, item),
        Consequence::Recruit => 50 * i32::from(!run.roster.is_full()),
        Consequence::Rewinds(change) => change * 12,
        Consequence::Unbless(_) => -30,
        Consequence::Remember(_) => 6,
        Consequence::Battle(_) if is_fit => 30,
        Consequence::Battle(_) => -30,
        Consequence::Find(count) => 25 + 3 * count as i32,
        Consequence::Joins(_) | Consequence::StarJoins => 60 * i32::from(!run.roster.is_full()),
        Consequence::StarStats(gains) => {
            gains.nonzero().map(|(stat, by)| by * if stat == Stat::Hp { 5 } else { 12 }).sum()
        }
        Consequence::StarXp(xp) => xp / 8,
        Consequence::StarWounded => -10,
        Consequence::StarLeaves => -120,
        Consequence::StarReturns => 90,
        Consequence::StarBonds | Consequence::StarsWeapon | Consequence::StarsMark => 30,
        Consequence::StarRests => 0,
    };
    consequences.iter().zip(rehearse(run, consequences)).map(of).sum()
}

fn appetite(run: &Run, judgement: &Judgement, ware: Ware) -> i32 {
    match ware {
        Ware::Gold(amount) => amount / 35,
        Ware::Item(item) => outfit::appetite(run, item),
        Ware::Kit(ware) => (judgement.kit_appetite)(run, ware),
        Ware::Charm(_) if run.outgoing_charm().is_some() => 0,
        Ware::Charm(charm) => 20 + 4 * charm.tier as i32,
    }
}
