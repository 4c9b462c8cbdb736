//! The places where the run waits for the player, and what each offers.

use super::{Event, Refusal, Run, Streams, Ware, loot, map};
use crate::rules::charm::CharmId;
use crate::rules::company::{LevelUp, Unit};
use crate::rules::content::Id;
use crate::rules::content::company::{COMPANY, PersonId};
use crate::rules::content::road_event::RoadEventId;
use crate::rules::content::run::{BlessingId, Occasion, ROADS, RUN, RegionId, RunStat, Site};
use crate::rules::content::walker::Deed;
use crate::rules::random::{Rng, Stream};
use crate::rules::terms::{Act, Outcome};
use crate::rules::{are_counts, duel, refuse_unless, require};
use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;

/// Its name is the `phase` of `play` and the page's `data-screen`.
#[derive(Clone, Serialize, Deserialize, IntoStaticStr, strum::VariantNames)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
#[strum(serialize_all = "snake_case")]
pub enum Stop {
    Map,
    Battle,
    Blessing(Vec<BlessingId>),
    Crossroads(Vec<RegionId>),
    Recruit(Vec<Unit>),
    Loot {
        wares: Vec<Ware>,
        picks: u8,
        report: Report,
    },
    Shop(Vec<Ware>),
    Church,
    Event(RoadEventId),
    Forge {
        free: i32,
    },
    /// Between two parts of the Final Boss.
    Respite {
        triumph: Option<BlessingId>,
        report: Report,
    },
    Class,
    Archetype,
    Result,
}

/// What a won battle paid.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Report {
    pub gold: i32,
    pub xp: i32,
    pub level_ups: Vec<(PersonId, LevelUp)>,
    pub gift: Option<Ware>,
    pub charm: Option<CharmId>,
}

/// A stop that is due. Its offers are rolled only on arrival, so the view gives nothing away.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum NextStop {
    Blessing,
    Recruit,
    BossChoice,
    NextAct,
    Class,
    Archetype,
}

impl Report {
    fn validate(&self) -> Result<(), String> {
        let possible = |(_, up): &(PersonId, LevelUp)| {
            (1..10_000).contains(&up.level) && up.gains.nonzero().all(|(_, gain)| gain.unsigned_abs() < 100)
        };
        let paid = are_counts(&[self.gold.into(), self.xp.into()]) && self.level_ups.iter().all(possible);
        require(paid, "a battle's reward is impossible")
    }
}

impl Stop {
    pub(super) fn validate(&self, kit: &duel::Kit) -> Result<(), String> {
        if let Stop::Loot { report, .. } | Stop::Respite { report, .. } = self {
            report.validate()?;
            report.gift.iter().try_for_each(|gift| validate_ware(gift, kit))?;
        }
        match self {
            Stop::Forge { free } => require(free.unsigned_abs() < 100, "the free forgings are impossible"),
            Stop::Loot { picks: 10.., .. } => Err("too much loot may be picked".to_owned()),
            Stop::Blessing(offers) => require(!offers.is_empty(), "no blessing is on offer"),
            Stop::Crossroads(regions) => require(!regions.is_empty(), "the crossroads lead nowhere"),
            Stop::Recruit(candidates) => candidates.iter().try_for_each(|unit| {
                require(unit.person.is_some() && unit.hp > 0, "a recruit has no name or no HP").and(unit.validate())
            }),
            Stop::Loot { wares, .. } | Stop::Shop(wares) => wares.iter().try_for_each(|ware| validate_ware(ware, kit)),
            _ => Ok(()),
        }
    }
}

fn validate_ware(ware: &Ware, kit: &duel::Kit) -> Result<(), String> {
    match *ware {
        Ware::Gold(amount) => require((0..1_000_000).contains(&amount), "an impossible amount of gold is on offer"),
        Ware::Kit(ware) => {
            require(kit.check_take(ware) != Err(duel::Refusal::NoSuchDie), "an impossible die is on offer")
        }
        Ware::Item(_) | Ware::Charm(_) => Ok(()),
    }
}

impl Run {
    pub(super) fn validate_way_on(&self) -> Result<(), String> {
        let leaves_act = matches!(self.stop, Stop::Battle | Stop::Crossroads(_) | Stop::Result)
            || !matches!(self.stop, Stop::Map)
                && self.next_stops.iter().any(|next_stop| matches!(next_stop, NextStop::NextAct));
        require(!self.is_at_boss() || leaves_act, "the path is past the boss, and the act does not end")?;
        require(self.next_stops.len() < 20, "too many stops are due")?;
        let Stop::Recruit(candidates) = &self.stop else { return Ok(()) };
        let is_known = |unit: &Unit| self.company.iter().chain(&self.fallen).any(|known| known.person == unit.person);
        require(!candidates.iter().any(is_known), "a recruit is already in the company")
    }

    pub(super) fn travel(&mut self, index: usize, streams: &mut Streams) -> Vec<Event> {
        let site = self.map[self.path.len()][index].site;
        let events = self.step(index, streams);
        self.offer_class();
        self.stop = match site {
            Site::Battle(_) | Site::Elite(_) | Site::Boss(_) => Stop::Battle,
            Site::Recruit => Stop::Recruit(self.candidates(&mut streams.offers.draw())),
            Site::Shop => Stop::Shop(self.roll_stock(&mut streams.offers.draw())),
            Site::Rest | Site::Event => self.begin_road_event(site == Site::Rest, &mut streams.offers.draw()),
            Site::Forge => Stop::Forge { free: RUN.free_forgings + self.adjustment(RunStat::FreeForgings) },
            Site::Church => {
                self.earnings.count(Deed::Churches, 1);
                self.rest(100);
                self.mend_walker(RUN.church_walker_hp);
                Stop::Church
            }
        };
        events
    }

    pub(super) fn rest(&mut self, percent: i32) {
        for unit in &mut self.company {
            unit.heal(unit.max_hp() * percent.max(0) / 100);
        }
    }

    /// Goes to the next errand that has something to offer, or else to the map.
    pub(super) fn move_on(&mut self, streams: &mut Streams) {
        self.stop = Stop::Map;
        if self.next_stops.is_empty() {
            return;
        }
        let mut rng = streams.offers.draw();
        let stop = match self.next_stops.remove(0) {
            NextStop::Blessing => Some(Stop::Blessing(roll_blessings(&mut rng))),
            NextStop::Recruit => {
                Some(self.candidates(&mut rng)).filter(|candidates| !candidates.is_empty()).map(Stop::Recruit)
            }
            NextStop::Class => Some(Stop::Class),
            NextStop::Archetype => Some(Stop::Archetype),
            NextStop::BossChoice => Some(loot::boss_choice()),
            NextStop::NextAct => match self.next_regions()[..] {
                [] => return self.end(Outcome::Won),
                [region] => return self.enter(region, streams),
                _ => Some(Stop::Crossroads(self.next_regions())),
            },
        };
        match stop {
            Some(stop) => self.stop = stop,
            None => self.move_on(streams),
        }
    }

    pub(super) fn end(&mut self, outcome: Outcome) {
        (self.stop, self.outcome) = (Stop::Result, Some(outcome));
    }

    pub fn next_act(&self) -> Option<Act> {
        ROADS.of(self.setup.mode, self.setup.difficulty).map(|stretch| stretch.act).find(|&act| act > self.act)
    }

    /// Those not yet crossed, if the next act has any.
    fn next_regions(&self) -> Vec<RegionId> {
        let Some(act) = self.next_act() else { return Vec::new() };
        let (seen, fresh): (Vec<_>, Vec<_>) = (RegionId::all().filter(|region| region.acts.contains(&act)))
            .partition(|region| *region == self.region || self.crossed.contains(region));
        if fresh.is_empty() { seen } else { fresh }
    }

    fn enter(&mut self, region: RegionId, streams: &mut Streams) {
        let Some(act) = self.next_act().filter(|act| region.acts.contains(act)) else { return self.end(Outcome::Won) };
        self.crossed.push(self.region);
        // An act's map is the same for everyone with this seed, whatever they did in the last.
        streams.map = Stream::new(self.setup.seed, &format!("map {}", <&str>::from(act)));
        (self.act, self.region, self.boss) = (act, region, map::pick_boss(region, act, &mut streams.map.draw()));
        self.chart(streams);
        self.next_stops.push(NextStop::Recruit);
        self.move_on(streams);
    }

    pub fn check_vacancy(&self) -> Result<(), Refusal> {
        refuse_unless(self.company.len() < COMPANY.most_units, Refusal::CompanyFull)
    }

    /// Those who could still join in this act.
    pub(super) fn strangers(&self) -> Vec<PersonId> {
        let met = |person| self.company.iter().chain(&self.fallen).any(|unit| unit.person == Some(person));
        PersonId::all().filter(|&person| person.recruited_in.contains(&self.act) && !met(person)).collect()
    }

    /// Recruits come at the company's average level.
    fn candidates(&self, rng: &mut Rng) -> Vec<Unit> {
        let Some(count) = Some(self.company.len() as i32).filter(|&count| count > 0) else { return Vec::new() };
        let level =
            self.company.iter().map(Unit::total_level).sum::<i32>() / count + self.adjustment(RunStat::RecruitLevels);
        let mut candidates: Vec<Unit> =
            rng.sample(self.strangers(), RUN.recruit_choices).into_iter().map(Unit::of_person).collect();
        for unit in &mut candidates {
            unit.roll_talent(rng);
            unit.season(level);
        }
        candidates
    }

    pub(super) fn accept_offer(&mut self, index: usize, streams: &mut Streams) -> Option<Event> {
        let event = match std::mem::replace(&mut self.stop, Stop::Map) {
            Stop::Crossroads(regions) => {
                self.enter(regions[index], streams);
                return None;
            }
            Stop::Blessing(offers) => {
                self.bless(offers[index]);
                self.foresee(streams);
                None
            }
            Stop::Class => Id::all().nth(index).map(|class| self.take_class(class)),
            Stop::Archetype => {
                self.take_archetype(Id::all().nth(index)?);
                None
            }
            Stop::Recruit(mut candidates) => {
                self.company.push(candidates.swap_remove(index));
                self.company.last()?.person.map(Event::Joined)
            }
            Stop::Loot { mut wares, picks, report } => {
                let event = self.gain(wares.remove(index));
                if picks > 1 && !wares.is_empty() {
                    self.stop = Stop::Loot { wares, picks: picks - 1, report };
                    return Some(event);
                }
                Some(event)
            }
            _ => None,
        };
        self.move_on(streams);
        event
    }
}

/// The first has no cost.
fn roll_blessings(rng: &mut Rng) -> Vec<BlessingId> {
    let (free, costly): (Vec<_>, Vec<_>) =
        BlessingId::of(Occasion::Start).into_iter().partition(|blessing| blessing.costs.is_empty());
    [rng.sample(free, 1), rng.sample(costly, RUN.blessing_choices - 1)].concat()
}
