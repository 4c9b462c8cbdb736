//! What the choices of an event or a rest do.

use super::stop::Errand;
use super::{Event, Refusal, Report, Run, Stop, Streams, Ware};
use crate::rules::content::run::RUN;
use crate::rules::content::tale::{Choice, Fate, Need, TaleId};
use crate::rules::duel::Shelf;
use crate::rules::random::Rng;
use crate::rules::{duel, refuse_unless};
use serde::Serialize;

/// How a choice turned out.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Telling {
    pub tale: TaleId,
    pub choice: usize,
    /// False only after a lost gamble.
    pub won: bool,
    /// What each fate of the outcome really came to.
    pub amounts: Vec<i32>,
}

impl Run {
    /// No event comes twice until all that can come here have. Those of the place are twice as likely.
    pub(super) fn begin_tale(&mut self, rest: bool, rng: &mut Rng) -> Stop {
        let times_told = |tale: &TaleId| self.tales_told.iter().filter(|told| *told == tale).count();
        let mut pool: Vec<TaleId> =
            TaleId::all().filter(|tale| tale.rest == rest && tale.comes_in(self.setup.mode, self.region)).collect();
        let fewest = pool.iter().map(times_told).min();
        pool.retain(|tale| Some(times_told(tale)) == fewest);
        let Some(&tale) = rng.weighted(&pool, |tale| if tale.is_local() { 2 } else { 1 }) else { return Stop::Map };
        self.tales_told.push(tale);
        Stop::Event(tale)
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
        choice.fates.iter().try_for_each(|fate| match *fate {
            Fate::Gold(amount) => self.check_purse(-self.coin(amount)),
            Fate::Hp(change) => refuse_unless(self.kit.hp + change > 0, Refusal::WouldKill),
            Fate::MaxHp(change) => refuse_unless(self.kit.max_hp + change > 0, Refusal::WouldKill),
            Fate::GiveUp(shelf) => refuse_unless(self.newest_spare(shelf).is_some(), Refusal::NothingToGive),
            Fate::Rewinds(change) => refuse_unless(self.rewinds + change >= 0, Refusal::NothingToGive),
            Fate::Recruit => refuse_unless(!self.strangers().is_empty(), Refusal::NobodyToJoin),
            _ => Ok(()),
        })
    }

    /// Nothing is rolled unless it has to be, so that a plain choice can be undone.
    pub(super) fn choose(&mut self, index: usize, streams: &mut Streams) -> Vec<Event> {
        let Stop::Event(tale) = self.stop else { return Vec::new() };
        let choice = &tale.def().choices[index];
        let won = choice.gamble.as_ref().is_none_or(|gamble| streams.offers.draw().percent(gamble.percent));
        let fates = choice.outcome(won);
        let amounts = fates.iter().map(|&fate| self.meet(fate, streams)).collect();
        if matches!(self.stop, Stop::Event(_)) {
            self.move_on(streams);
        }
        let found = |fate| if let Fate::Item(item) = fate { Some(Event::Gained(Ware::Item(item))) } else { None };
        let told = Event::Told(Telling { tale, choice: index, won, amounts });
        [told].into_iter().chain(fates.into_iter().filter_map(found)).collect()
    }

    /// What each of the fates would really come to. No amount depends on a roll.
    pub fn rehearse(&self, fates: &[Fate]) -> Vec<i32> {
        let (mut run, mut streams) = (self.clone(), Streams::new(0));
        fates.iter().map(|&fate| run.meet(fate, &mut streams)).collect()
    }

    /// What a fate can fall short on: gold, HP or rewinds. For XP it is the company's levels.
    fn gauge(&self, fate: Fate) -> i32 {
        match fate {
            Fate::Gold(_) => self.gold,
            Fate::Hp(_) | Fate::HealPercent(_) => self.kit.hp,
            Fate::CompanyPercent(_) => self.company.iter().map(|unit| unit.hp).sum(),
            Fate::Xp(_) => self.company.iter().map(|unit| unit.level).sum(),
            Fate::Rewinds(_) => self.rewinds,
            _ => 0,
        }
    }

    /// Returns how far its gauge moved.
    fn meet(&mut self, fate: Fate, streams: &mut Streams) -> i32 {
        let before = self.gauge(fate);
        match fate {
            Fate::Gold(amount) => self.gold = (self.gold + self.coin(amount)).max(0),
            Fate::Reputation(faction, change) => {
                let earned = self.earnings.reputation.get(&faction).copied().unwrap_or(0);
                self.earnings.reputation.insert(faction, earned.saturating_add(change));
            }
            Fate::Bless(blessing) => self.bless(blessing),
            Fate::Hp(change) => self.mend_walker(change),
            Fate::HealPercent(percent) => self.mend_walker(self.kit.max_hp * percent / 100),
            Fate::MaxHp(change) => self.kit.toughen(change),
            Fate::GiveUp(shelf) => self.newest_spare(shelf).into_iter().for_each(|spare| self.kit.discard(spare)),
            Fate::Offer(shelf, count) => {
                let drawn = self.kit.draw(shelf, count, self.act, &mut streams.offers.draw()).into_iter();
                self.stop = Stop::Loot { wares: drawn.map(Ware::Kit).collect(), picks: 1, report: Report::default() };
            }
            Fate::Xp(amount) => {
                for unit in &mut self.company {
                    for _ in 0..unit.add_xp(amount) {
                        unit.level_up(&mut streams.growth.draw());
                    }
                }
            }
            Fate::CompanyPercent(percent) => {
                for unit in &mut self.company {
                    unit.hp = (unit.hp + unit.max_hp() * percent / 100).clamp(1, unit.max_hp());
                }
            }
            Fate::LordStats(gains) => {
                self.company.iter_mut().filter(|unit| unit.is_lord()).for_each(|lord| lord.improve(gains));
            }
            Fate::Item(item) => _ = self.gain(Ware::Item(item)),
            Fate::Recruit => self.errands.insert(0, Errand::Recruit),
            Fate::Rewinds(change) => self.rewinds = (self.rewinds + change).max(0),
        }
        self.gauge(fate) - before
    }

    /// Heals or hurts the Walker, within 1 and full HP.
    pub(super) fn mend_walker(&mut self, change: i32) {
        self.kit.hp = (self.kit.hp + change).clamp(1, self.kit.max_hp);
    }
}
