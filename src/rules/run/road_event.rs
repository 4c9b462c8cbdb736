//! What the choices of an event or a rest do.

use super::stop::NextStop;
use super::{Event, Refusal, Report, Run, Stop, Streams, Ware};
use crate::rules::content::road_event::{Choice, Consequence, Need, RoadEventId};
use crate::rules::content::run::RUN;
use crate::rules::duel::Shelf;
use crate::rules::random::Rng;
use crate::rules::{duel, refuse_unless};
use serde::Serialize;

/// How a choice turned out.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct ChoiceMade {
    #[serde(rename = "tale")]
    pub road_event: RoadEventId,
    pub choice: usize,
    /// False only after a lost gamble.
    pub won: bool,
    /// What each fate of the outcome really came to.
    pub amounts: Vec<i32>,
}

impl Run {
    /// No event comes twice until all that can come here have. Those of the place are twice as likely.
    pub(super) fn begin_road_event(&mut self, rest: bool, rng: &mut Rng) -> Stop {
        let times_told = |road_event: &RoadEventId| self.events_met.iter().filter(|told| *told == road_event).count();
        let mut pool: Vec<RoadEventId> = RoadEventId::all()
            .filter(|road_event| road_event.rest == rest && road_event.comes_in(self.setup.mode, self.region))
            .collect();
        let fewest = pool.iter().map(times_told).min();
        pool.retain(|road_event| Some(times_told(road_event)) == fewest);
        let Some(&road_event) = rng.weighted(&pool, |road_event| if road_event.is_local() { 2 } else { 1 }) else {
            return Stop::Map;
        };
        self.events_met.push(road_event);
        Stop::Event(road_event)
    }

    /// What `Fate::GiveUp` would take.
    pub fn newest_spare(&self, shelf: Shelf) -> Option<duel::Ware> {
        self.kit.spares().into_iter().rfind(|&spare| spare.shelf() == shelf)
    }

    /// An amount of Dice Road's gold, in the coin of this mode.
    pub fn coin(&self, amount: i32) -> i32 {
        self.in_own_coin(amount * RUN.dice_road_divisor)
    }

    fn has(&self, need: Need) -> bool {
        match need {
            Need::Weapon(kind) => self.proficiencies().contains(&kind),
            Need::Moves(move_type) => self.company.iter().any(|unit| unit.class.move_type == move_type),
            Need::Stance(stance) => self.loadout.stance == Some(stance),
        }
    }

    pub(super) fn check_choice(&self, choice: &Choice) -> Result<(), Refusal> {
        choice.needs.map_or(Ok(()), |need| refuse_unless(self.has(need), Refusal::Lacks(need)))?;
        choice.consequences.iter().try_for_each(|consequence| match *consequence {
            Consequence::Gold(amount) => self.check_purse(-self.coin(amount)),
            Consequence::Hp(change) => refuse_unless(self.kit.hp + change > 0, Refusal::WouldKill),
            Consequence::MaxHp(change) => refuse_unless(self.kit.max_hp + change > 0, Refusal::WouldKill),
            Consequence::GiveUp(shelf) => refuse_unless(self.newest_spare(shelf).is_some(), Refusal::NothingToGive),
            Consequence::Rewinds(change) => refuse_unless(self.rewinds + change >= 0, Refusal::NothingToGive),
            Consequence::Recruit => refuse_unless(!self.strangers().is_empty(), Refusal::NobodyToJoin),
            _ => Ok(()),
        })
    }

    /// Nothing is rolled unless it has to be, so that a plain choice can be undone.
    pub(super) fn choose(&mut self, index: usize, streams: &mut Streams) -> Vec<Event> {
        let Stop::Event(road_event) = self.stop else { return Vec::new() };
        let choice = &road_event.def().choices[index];
        let won = choice.gamble.as_ref().is_none_or(|gamble| streams.offers.draw().percent(gamble.percent));
        let consequences = choice.outcome(won);
        let amounts = consequences.iter().map(|&consequence| self.meet(consequence, streams)).collect();
        if matches!(self.stop, Stop::Event(_)) {
            self.move_on(streams);
        }
        let found = |consequence| {
            if let Consequence::Item(item) = consequence { Some(Event::Gained(Ware::Item(item))) } else { None }
        };
        let told = Event::Told(ChoiceMade { road_event, choice: index, won, amounts });
        [told].into_iter().chain(consequences.into_iter().filter_map(found)).collect()
    }

    /// What each of the consequences would really come to. No amount depends on a roll.
    pub fn rehearse(&self, consequences: &[Consequence]) -> Vec<i32> {
        let (mut run, mut streams) = (self.clone(), Streams::new(0));
        consequences.iter().map(|&consequence| run.meet(consequence, &mut streams)).collect()
    }

    /// What a fate can fall short on: gold, HP or rewinds. For XP it is the company's levels.
    fn gauge(&self, consequence: Consequence) -> i32 {
        match consequence {
            Consequence::Gold(_) => self.gold,
            Consequence::Hp(_) | Consequence::HealPercent(_) => self.kit.hp,
            Consequence::CompanyPercent(_) => self.company.iter().map(|unit| unit.hp).sum(),
            Consequence::Xp(_) => self.company.iter().map(|unit| unit.level).sum(),
            Consequence::Rewinds(_) => self.rewinds,
            _ => 0,
        }
    }

    /// Returns how far its gauge moved.
    fn meet(&mut self, consequence: Consequence, streams: &mut Streams) -> i32 {
        let before = self.gauge(consequence);
        match consequence {
            Consequence::Gold(amount) => self.gold = (self.gold + self.coin(amount)).max(0),
            Consequence::Reputation(faction, change) => {
                let earned = self.earnings.reputation.get(&faction).copied().unwrap_or(0);
                self.earnings.reputation.insert(faction, earned.saturating_add(change));
            }
            Consequence::Bless(blessing) => self.bless(blessing),
            Consequence::Hp(change) => self.mend_walker(change),
            Consequence::HealPercent(percent) => self.mend_walker(self.kit.max_hp * percent / 100),
            Consequence::MaxHp(change) => self.kit.toughen(change),
            Consequence::GiveUp(shelf) => {
                self.newest_spare(shelf).into_iter().for_each(|spare| self.kit.discard(spare))
            }
            Consequence::Offer(shelf, count) => {
                let drawn = self.kit.draw(shelf, count, self.act, &mut streams.offers.draw()).into_iter();
                self.stop = Stop::Loot { wares: drawn.map(Ware::Kit).collect(), picks: 1, report: Report::default() };
            }
            Consequence::Xp(amount) => {
                for unit in &mut self.company {
                    for _ in 0..unit.add_xp(amount) {
                        unit.level_up(&mut streams.growth.draw());
                    }
                }
            }
            Consequence::CompanyPercent(percent) => {
                for unit in &mut self.company {
                    unit.hp = (unit.hp + unit.max_hp() * percent / 100).clamp(1, unit.max_hp());
                }
            }
            Consequence::LordStats(gains) => {
                self.company.iter_mut().filter(|unit| unit.is_lord()).for_each(|lord| lord.improve(gains));
            }
            Consequence::Item(item) => _ = self.gain(Ware::Item(item)),
            Consequence::Recruit => self.next_stops.insert(0, NextStop::Recruit),
            Consequence::Rewinds(change) => self.rewinds = (self.rewinds + change).max(0),
        }
        self.gauge(consequence) - before
    }

    /// Heals or hurts the Walker, within 1 and full HP.
    pub(super) fn mend_walker(&mut self, change: i32) {
        self.kit.hp = (self.kit.hp + change).clamp(1, self.kit.max_hp);
    }
}
