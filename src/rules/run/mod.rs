//! The road: the map, the stops along it, and what passes between the battles.

mod aftermath;
mod belongings;
mod charms;
mod command;
mod earnings;
mod legal;
mod log;
pub mod loot;
mod map;
mod modifiers;
mod opening;
mod party;
mod rewriting;
mod road_event;
mod room;
mod stop;
#[cfg(test)]
mod tests;
mod trade;
mod undoing;

pub use belongings::Place;
pub use command::{Command, Event, Refusal};
pub use earnings::Earnings;
pub use log::{Downfall, Fought};
pub use map::Node;
pub use rewriting::Spot;
pub use road_event::ChoiceMade;
pub use room::Leaving;
pub use stop::{Report, Stop};
pub use trade::{Ware, shop_range};

use super::charm::CharmId;
use super::company::{Item, Unit};
use super::content::company::{COMPANY, Lordship, PersonId, WeaponKind};
use super::content::road_event::RoadEventId;
use super::content::run::{BlessingId, BossId, ROADS, RUN, RegionId};
use super::content::siege::Upgrade;
use super::duel::Kit;
use super::random::Stream;
use super::require;
use super::setup::{Loadout, Setup};
use crate::rules::terms::{Act, BattleKind, Mode, Outcome};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use stop::NextStop;

const MOST_GOLD: i32 = 99_999_999;
const MOST_REWINDS: i32 = 999;

/// The run's randomness, which no view holds. Apart, so that spending one never changes another.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Streams {
    map: Stream,
    offers: Stream,
    growth: Stream,
    pub battles: Stream,
}

impl Streams {
    pub fn new(seed: u32) -> Streams {
        let [map, offers, growth, battles] = ["map", "offers", "growth", "battles"].map(|name| Stream::new(seed, name));
        Streams { map, offers, growth, battles }
    }
}

/// Everything here is open to the player.
#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Run {
    pub setup: Setup,
    pub loadout: Loadout,
    pub act: Act,
    pub region: RegionId,
    /// The regions of the acts before this one.
    pub crossed: Vec<RegionId>,
    pub boss: BossId,
    /// The act's rows, from its start to its boss.
    pub map: Vec<Vec<Node>>,
    /// The node taken in each row so far.
    pub path: Vec<usize>,
    pub rewriting: rewriting::Rewriting,
    pub stop: Stop,
    /// What comes after this stop and before the map.
    #[serde(rename = "errands")]
    next_stops: Vec<NextStop>,
    pub gold: i32,
    /// For the siege lobby, once the run ends.
    pub sparks: u32,
    pub earnings: Earnings,
    pub kit: Kit,
    pub company: Vec<Unit>,
    picks: party::Picks,
    pub fallen: Vec<Unit>,
    pub convoy: Vec<Item>,
    pub blessings: Vec<BlessingId>,
    /// A level from each siege won, for those to come.
    pub kept_upgrades: Vec<Upgrade>,
    /// The oldest first.
    pub charms: Vec<CharmId>,
    #[serde(rename = "tales_told")]
    events_met: Vec<RoadEventId>,
    pub rewinds: i32,
    pub victories: BTreeMap<BattleKind, u16>,
    pub log: log::Log,
    pub outcome: Option<Outcome>,
    pub can_undo: bool,
}

impl Run {
    pub fn new(setup: Setup, loadout: Loadout, streams: &mut Streams) -> Run {
        let kit = Kit::new(setup.archetype);
        let act = ROADS.of(setup.mode, setup.difficulty).map(|stretch| stretch.act).next().unwrap_or(Act::Act1);
        let region = RegionId::all().find(|region| region.acts.contains(&act)).expect("validation found a region");
        let mut run = Run {
            setup,
            loadout,
            act,
            region,
            crossed: Vec::new(),
            boss: map::pick_boss(region, act, &mut streams.map.draw()),
            map: Vec::new(),
            path: Vec::new(),
            rewriting: Default::default(),
            stop: Stop::Map,
            next_stops: Vec::new(),
            gold: 0,
            sparks: 0,
            company: Vec::new(),
            earnings: Earnings::default(),
            picks: party::Picks::default(),
            fallen: Vec::new(),
            convoy: Vec::new(),
            blessings: Vec::new(),
            kept_upgrades: Vec::new(),
            charms: Vec::new(),
            events_met: Vec::new(),
            rewinds: RUN.starting_rewinds,
            victories: BTreeMap::new(),
            log: Default::default(),
            outcome: None,
            can_undo: false,
            kit,
        };
        if run.has_company() {
            run.muster();
        }
        if run.has_duels() {
            run.gold += run.kit.starting_gold(setup.mode);
        }
        run.next_stops = match setup.mode {
            Mode::Journey => vec![NextStop::Recruit, NextStop::Blessing],
            Mode::WarRoad => vec![NextStop::Blessing, NextStop::Recruit],
            Mode::DiceRoad | Mode::LanternRoad => Vec::new(),
        };
        run.loadout.modifiers.clone().into_iter().for_each(|modifier| run.receive(modifier));
        run.chart(streams);
        // Only War Road opens with a choice. The others open with a battle, so that choices come once they mean something.
        if setup.mode == Mode::WarRoad {
            run.move_on(streams);
        } else {
            run.travel(0, streams);
        }
        run
    }

    fn muster(&mut self) {
        let lords = PersonId::all().filter(|person| person.lord == Some(Lordship::Leader)).chain([self.setup.lord]);
        self.company = lords.map(Unit::of_person).collect();
        if !self.company.iter().any(|unit| unit.proficiencies.contains_key(&WeaponKind::Staff)) {
            for unit in
                self.company.iter_mut().filter(|unit| unit.items.iter().all(|item| item.def != COMPANY.healerless_gift))
            {
                unit.items.push(Item::new(COMPANY.healerless_gift));
            }
        }
        self.gold = RUN.starting_gold;
    }

    pub fn has_company(&self) -> bool {
        self.setup.mode.has_company()
    }

    /// Whether the Walker's HP and dice play a part.
    pub fn has_duels(&self) -> bool {
        self.setup.mode.has_duels()
    }

    /// Keeps what a command has added within what a save may hold.
    fn cap_counts(&mut self) {
        self.gold = self.gold.min(MOST_GOLD);
        self.rewinds = self.rewinds.min(MOST_REWINDS);
        self.cap_earnings();
    }

    /// An amount of a Journey's gold, in the coin of this mode.
    pub fn in_own_coin(&self, amount: i32) -> i32 {
        if self.setup.mode == Mode::DiceRoad { amount / RUN.dice_road_divisor } else { amount }
    }

    pub fn unit(&self, person: PersonId) -> Option<&Unit> {
        self.company.iter().find(|unit| unit.person == Some(person))
    }

    fn unit_mut(&mut self, person: PersonId) -> Result<&mut Unit, Refusal> {
        self.company.iter_mut().find(|unit| unit.person == Some(person)).ok_or(Refusal::NoSuchThing)
    }

    pub fn validate(&self) -> Result<(), String> {
        self.setup.validate()?;
        self.loadout.validate()?;
        self.kit.validate()?;
        self.pouch().validate()?;
        self.validate_map()?;
        self.validate_rewriting()?;
        self.stop.validate(&self.kit)?;
        self.validate_way_on()?;
        self.validate_earnings()?;
        self.log.validate()?;
        require((0..=MOST_GOLD).contains(&self.gold), "gold must not be negative or beyond counting")?;
        require((0..=MOST_REWINDS).contains(&self.rewinds), "rewinds must be from 0 to 999")?;
        require(self.outcome.is_some() == matches!(self.stop, Stop::Result), "the outcome does not match the stop")?;
        let everyone: Vec<&Unit> = self.company.iter().chain(&self.fallen).collect();
        let unique = |unit: &&Unit| {
            unit.person.is_some() && everyone.iter().filter(|other| other.person == unit.person).count() == 1
        };
        require(everyone.iter().all(unique), "someone is in the company twice, or has no name")?;
        require(self.company.iter().all(|unit| unit.hp > 0), "one of the company has no HP")?;
        let led = self.company.first().is_some_and(Unit::is_leader);
        require(led || !self.has_company() || self.outcome.is_some(), "the company has lost its leader")?;
        everyone.into_iter().try_for_each(Unit::validate)?;
        self.convoy.iter().try_for_each(Item::validate)
    }
}
