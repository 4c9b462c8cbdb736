//! What a battle leaves in the company's memory.

use super::executor::Executor;
use super::people::{Death, News, Pair, PeopleChange, Tally, Titled, is_same};
use super::state::Change;
use crate::rules::battle::BattleResult;
use crate::rules::content::company::{Exploit, PersonId, TitleId};
use crate::rules::terms::BattleKind;
use strum::VariantArray;

#[cfg(test)]
mod tests;

/// It comes before the fallen leave the company.
pub(super) fn remember(road: &mut Executor, kind: BattleKind, result: &BattleResult) {
    if !road.people.news.is_empty() {
        change(road, PeopleChange::NewsCleared);
    }
    forget_the_dismissed(road);
    let fallen: Vec<PersonId> =
        result.units.iter().filter(|unit| unit.hp <= 0).filter_map(|unit| unit.person).collect();
    grow_closer(road, &result.together, &fallen);
    count_deeds(road, &result.exploits);
    give_titles(road);
    for person in fallen {
        let boss = if road.route.is_at_boss() { Some(road.route.boss) } else { None };
        let death = Death { person, act: road.route.act, region: road.route.region, battle: kind, boss };
        change(road, PeopleChange::Died(death));
    }
}

fn change(road: &mut Executor, change: PeopleChange) {
    road.change(Change::People(change));
}

/// A dismissal can be undone until the next battle, so nothing is forgotten before then.
fn forget_the_dismissed(road: &mut Executor) {
    for person in PersonId::all() {
        if road.people.knows(person) && !road.roster.everyone().any(|unit| unit.person == Some(person)) {
            change(road, PeopleChange::Forgotten(person));
        }
    }
}

/// A battle makes one bond at most, so that each is noticed. It goes to the pair that has waited longest.
fn grow_closer(road: &mut Executor, together: &[Pair], fallen: &[PersonId]) {
    let mut pairs: Vec<Pair> = Vec::new();
    for &pair in together {
        let both_live = pair.iter().all(|person| road.roster.unit(*person).is_some() && !fallen.contains(person));
        let is_counted = pairs.iter().any(|&earlier| is_same(earlier, pair));
        if both_live && pair[0] != pair[1] && !is_counted && !road.people.are_bonded(pair) {
            pairs.push(pair);
            change(road, PeopleChange::FoughtTogether(pair));
        }
    }
    let people = &road.people;
    let present = people.comrades.iter().filter(|known| pairs.iter().any(|&pair| is_same(pair, known.pair)));
    let waiting = present.filter_map(|&known| Some((people.battles_until_bond(known)?, known.pair)));
    if let Some((battles_left, pair)) = waiting.min()
        && battles_left <= 0
    {
        change(road, PeopleChange::Bonded(pair));
    }
}

fn members(road: &Executor) -> Vec<PersonId> {
    road.roster.company.iter().filter_map(|unit| unit.person).collect()
}

fn count_deeds(road: &mut Executor, exploits: &[(PersonId, Exploit)]) {
    for person in members(road) {
        for &exploit in Exploit::VARIANTS {
            let times = exploits.iter().filter(|&&done| done == (person, exploit)).count() as i32;
            if times > 0 {
                change(road, PeopleChange::Did(Tally { person, exploit, times }));
            }
        }
    }
}

/// A title goes to whoever has done its deed most, and nobody gains two at once.
fn give_titles(road: &mut Executor) {
    for title in TitleId::all() {
        let people = &road.people;
        if people.titles.iter().any(|titled| titled.title == title) {
            continue;
        }
        let is_just_titled =
            |person| people.news.iter().any(|news| matches!(news, News::Title(titled) if titled.person == person));
        let candidates = members(road).into_iter().filter(|&person| !is_just_titled(person));
        if let Some(person) = candidates.max_by_key(|&person| people.times(person, title.exploit))
            && people.times(person, title.exploit) >= title.times
        {
            change(road, PeopleChange::Titled(Titled { person, title }));
        }
    }
}
