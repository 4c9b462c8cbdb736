//! What the company has been through together: its bonds, its deeds and titles, and its deaths.

use crate::rules::content::company::{COMPANY, Exploit, PersonId, TitleId};
use crate::rules::content::run::{BossId, RegionId};
use crate::rules::require;
use crate::rules::terms::{Act, BattleKind};
use serde::{Deserialize, Serialize};

const MOST_TIMES: i32 = 9999;

/// Two people, in either order.
pub type Pair = [PersonId; 2];

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct People {
    /// A bond outlasts a death, so whoever is revived still has theirs.
    pub bonds: Vec<Pair>,
    /// Pairs who have fought together, and have no bond yet.
    pub comrades: Vec<Comrades>,
    pub deeds: Vec<Tally>,
    /// The oldest first. A title is given once in a run.
    pub titles: Vec<Titled>,
    /// The latest death of each person who has fallen.
    pub deaths: Vec<Death>,
    /// What came of the last battle.
    pub news: Vec<News>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Comrades {
    pub pair: Pair,
    pub battles: i32,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tally {
    pub person: PersonId,
    pub exploit: Exploit,
    pub times: i32,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Titled {
    pub person: PersonId,
    pub title: TitleId,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Death {
    pub person: PersonId,
    pub act: Act,
    pub region: RegionId,
    pub battle: BattleKind,
    pub boss: Option<BossId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum News {
    Bond(Pair),
    Title(Titled),
    Death(PersonId),
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum PeopleChange {
    NewsCleared,
    /// One more battle.
    FoughtTogether(Pair),
    Bonded(Pair),
    /// So many more times.
    Did(Tally),
    Titled(Titled),
    Died(Death),
    /// They were sent away, and take their bonds, deeds and titles with them.
    Forgotten(PersonId),
    /// By an undo.
    Restored(Box<People>),
}

pub(super) fn is_same(one: Pair, other: Pair) -> bool {
    one == other || one == [other[1], other[0]]
}

/// Whoever is paired with `person`, if `person` is in the pair.
pub fn partner(pair: Pair, person: PersonId) -> Option<PersonId> {
    match pair {
        [one, other] | [other, one] if one == person => Some(other),
        _ => None,
    }
}

fn has_no_twins<T>(list: &[T], are_twins: fn(&T, &T) -> bool) -> bool {
    list.iter().enumerate().all(|(index, entry)| !list[..index].iter().any(|earlier| are_twins(earlier, entry)))
}

impl People {
    pub(super) fn apply(&mut self, change: &PeopleChange) {
        match *change {
            PeopleChange::Restored(ref people) => *self = (**people).clone(),
            PeopleChange::NewsCleared => self.news.clear(),
            PeopleChange::FoughtTogether(pair) => {
                match self.comrades.iter_mut().find(|known| is_same(known.pair, pair)) {
                    Some(known) => known.battles = (known.battles + 1).min(MOST_TIMES),
                    None => self.comrades.push(Comrades { pair, battles: 1 }),
                }
            }
            PeopleChange::Bonded(pair) => {
                self.comrades.retain(|known| !is_same(known.pair, pair));
                self.bonds.push(pair);
                self.news.push(News::Bond(pair));
            }
            PeopleChange::Did(more) => {
                let times = (self.times(more.person, more.exploit) + more.times).min(MOST_TIMES);
                self.deeds.retain(|known| known.person != more.person || known.exploit != more.exploit);
                self.deeds.push(Tally { times, ..more });
            }
            PeopleChange::Titled(titled) => {
                self.titles.push(titled);
                self.news.push(News::Title(titled));
            }
            PeopleChange::Died(death) => {
                self.deaths.retain(|earlier| earlier.person != death.person);
                self.deaths.push(death);
                self.news.push(News::Death(death.person));
            }
            PeopleChange::Forgotten(person) => {
                self.bonds.retain(|pair| !pair.contains(&person));
                self.comrades.retain(|known| !known.pair.contains(&person));
                self.deeds.retain(|tally| tally.person != person);
                self.titles.retain(|titled| titled.person != person);
                self.deaths.retain(|death| death.person != person);
            }
        }
    }

    /// Those with whom this person has a bond, the oldest first.
    pub fn friends(&self, person: PersonId) -> Vec<PersonId> {
        self.bonds.iter().filter_map(|&pair| partner(pair, person)).collect()
    }

    pub fn are_bonded(&self, pair: Pair) -> bool {
        self.bonds.iter().any(|&bond| is_same(bond, pair))
    }

    /// How many more battles together would make a bond. There is no answer if either has all the bonds that battles
    /// can give. An event may give more.
    pub fn battles_until_bond(&self, comrades: Comrades) -> Option<i32> {
        let [one, other] = comrades.pair.map(|person| self.friends(person).len());
        let needed = COMPANY.battles_to_bond.get(one.max(other))?;
        Some(needed - comrades.battles)
    }

    pub fn times(&self, person: PersonId, exploit: Exploit) -> i32 {
        let tally = self.deeds.iter().find(|tally| tally.person == person && tally.exploit == exploit);
        tally.map_or(0, |tally| tally.times)
    }

    /// A person goes by the title that they earned last.
    pub fn title(&self, person: PersonId) -> Option<TitleId> {
        self.titles.iter().rfind(|titled| titled.person == person).map(|titled| titled.title)
    }

    pub fn death(&self, person: PersonId) -> Option<Death> {
        self.deaths.iter().copied().find(|death| death.person == person)
    }

    /// Whether the last battle cost a life.
    pub fn is_mourning(&self) -> bool {
        self.news.iter().any(|news| matches!(news, News::Death(_)))
    }

    /// Whether anything is remembered of this person.
    pub(super) fn knows(&self, person: PersonId) -> bool {
        self.bonds.iter().any(|pair| pair.contains(&person))
            || self.comrades.iter().any(|known| known.pair.contains(&person))
            || self.deeds.iter().any(|tally| tally.person == person)
            || self.title(person).is_some()
            || self.death(person).is_some()
    }

    /// No list holds anything twice, which also bounds its length.
    pub(super) fn validate(&self) -> Result<(), String> {
        let is_count = |times: i32| (1..=MOST_TIMES).contains(&times);
        let mut pairs = self.bonds.clone();
        pairs.extend(self.comrades.iter().map(|known| known.pair));
        let pairs_hold = pairs.iter().all(|[one, other]| one != other)
            && has_no_twins(&pairs, |one, other| is_same(*one, *other))
            && self.comrades.iter().all(|known| is_count(known.battles));
        require(pairs_hold, "a bond is impossible")?;

        let deeds_hold = self.deeds.iter().all(|tally| is_count(tally.times))
            && has_no_twins(&self.deeds, |one, other| one.person == other.person && one.exploit == other.exploit)
            && has_no_twins(&self.titles, |one, other| one.title == other.title)
            && has_no_twins(&self.deaths, |one, other| one.person == other.person);
        require(deeds_hold, "a deed, a title or a death is impossible")?;

        let is_true = |news: &News| match news {
            News::Bond(pair) => self.bonds.contains(pair),
            News::Title(titled) => self.titles.contains(titled),
            News::Death(person) => self.death(*person).is_some(),
        };
        require(self.news.iter().all(is_true) && has_no_twins(&self.news, News::eq), "the company's news is untrue")
    }
}
