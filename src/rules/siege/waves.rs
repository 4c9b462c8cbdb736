//! Who enters when, and how a wave and the siege end.

use super::road::ROAD;
use super::{Defeat, Event, Raider, View, percent_of};
use crate::rules::battle::BattleSetup;
use crate::rules::content::Id;
use crate::rules::content::run::{Rank, RegionId};
use crate::rules::content::siege::{ECONOMY, Price, RaiderDef, Stat, WAVES};
use crate::rules::random::Rng;
use crate::rules::terms::Seat;
use crate::rules::terms::{Mode, Outcome};

/// One raider in this many is of the kind that led the wave before.
const STRAGGLER_EVERY: u32 = 4;

/// The boss that ends a Journey's siege.
pub fn chief(region: RegionId, rank: Rank) -> Id<RaiderDef> {
    match rank {
        Rank::Normal => region.siege_bosses[0],
        Rank::Elite => region.siege_bosses[1],
        Rank::Boss(boss) => boss.besieges_as,
    }
}

/// The leader of each wave: on Lantern Road any kind whose time has come, and in a Journey the region's own.
/// The longer a kind has rested, the likelier it is.
pub(super) fn lineup(setup: &BattleSetup, waves: u32, rng: &mut Rng) -> Vec<Id<RaiderDef>> {
    let mut lineup: Vec<Id<RaiderDef>> = Vec::new();
    for wave in 1..=waves {
        let boss = wave.is_multiple_of(WAVES.boss_every) || wave == waves;
        let due = wave.max(u32::from(boss) * WAVES.boss_every);
        let kinds: Vec<_> = match (setup.mode, boss) {
            (Mode::LanternRoad, _) => {
                Id::<RaiderDef>::all().filter(|kind| kind.leads_by(due) && kind.boss == boss).collect()
            }
            (_, true) => vec![chief(setup.region, setup.rank)],
            (_, false) => setup.region.raiders.iter().copied().take(wave as usize).collect(),
        };
        let rest = |kind: &Id<RaiderDef>| lineup.iter().rev().take_while(|&led| led != kind).count() as u32;
        let leader = rng.weighted(&kinds, |kind| rest(kind).pow(2)).unwrap_or(&kinds[0]);
        lineup.push(*leader);
    }
    lineup
}

/// The percent of their tabled health that raiders have.
pub(super) fn toughness(setup: &BattleSetup, opening: i64) -> i64 {
    let rank = match setup.rank {
        Rank::Normal => 100,
        Rank::Elite => WAVES.elite,
        Rank::Boss(_) => WAVES.act_boss,
    };
    let progress = 100 + percent_of(WAVES.end_of_act - 100, setup.progress.into());
    let renown = 100 + WAVES.renown(setup.kept_upgrades.len());
    [rank, progress, renown, WAVES.difficulty(setup.mode, setup.difficulty)].into_iter().fold(opening, percent_of)
}

impl View {
    pub(super) fn spawn(&mut self) {
        let (leader, now) = (self.leader(), self.wave_tick);
        if leader.boss && now == 0 {
            self.enter(leader, self.health_of(leader, self.wave), ROAD.entrances()[0]);
        }
        let pack = self.field(Seat::Player).scaled(Stat::PackSize, leader.pack.into()).max(1) as u32;
        let due = |rank: &u32| (rank + u32::from(leader.boss)) * WAVES.spawn_ticks / pack == now;
        for rank in (0..pack).filter(due) {
            let straggler = leader.boss || rank % STRAGGLER_EVERY == STRAGGLER_EVERY - 1;
            let earlier = self.lineup[..self.wave as usize - 1].iter().rfind(|kind| !kind.boss);
            let kind = earlier.copied().filter(|_| straggler).unwrap_or(leader);
            ROAD.entrances()
                .into_iter()
                .for_each(|entrance| self.enter(kind, self.health_of(kind, self.wave), entrance));
        }
    }

    pub(super) fn enter(&mut self, kind: Id<RaiderDef>, health: i64, entrance: i32) {
        let speed = self.field(Seat::Player).scaled(Stat::RaiderSpeed, kind.speed.into()) as i32;
        self.raiders.push(Raider {
            speed,
            armour: self.armour_of(kind),
            ..Raider::new(self.spawned, kind, health, entrance)
        });
        self.spawned += 1;
    }

    pub(super) fn end_tick(&mut self, events: &mut Vec<Event>) {
        self.tick += 1;
        self.wave_tick += 1;
        self.let_quarry_escape(events);
        Seat::BOTH.into_iter().for_each(|side| self.settle_missions(side, events));
        self.crowded |= 2 * self.raiders.len() >= self.raider_limit();
        self.crowds.resize(self.wave as usize, 0);
        let most = &mut self.crowds[self.wave as usize - 1];
        *most = (self.raiders.len() as u16).max(*most);
        let boss_slain = self.leader().boss && self.boss().is_none();
        if boss_slain && self.wave == self.waves {
            self.end(None, events);
        } else if self.raiders.len() >= self.raider_limit() {
            self.end(Some(Defeat::Overrun), events);
        } else if self.ticks_left() == 0 && self.boss().is_some() {
            self.end(Some(Defeat::Deadline), events);
        } else if self.ticks_left() == 0 {
            self.begin_wave(events);
        }
    }

    fn begin_wave(&mut self, events: &mut Vec<Event>) {
        let tabled = ECONOMY.wages.after(self.wave - 1);
        (self.wave, self.wave_tick) = (self.wave + 1, 0);
        let [wages, _] = self.fields.each_mut().map(|field| {
            let wages = Price { coins: field.scaled(Stat::Wages, tabled.coins) + field.interest(), ..tabled };
            field.earn(wages);
            wages
        });
        events.push(Event::WaveBegan { wave: self.wave, wages });
        // The wages may meet a mission, and could be spent before the next tick.
        Seat::BOTH.into_iter().for_each(|side| self.settle_missions(side, events));
    }

    fn end(&mut self, defeat: Option<Defeat>, events: &mut Vec<Event>) {
        self.outcome = Some(if defeat.is_some() { Outcome::Lost } else { Outcome::Won });
        self.defeat = defeat;
        events.push(Event::Ended { defeat });
    }
}
