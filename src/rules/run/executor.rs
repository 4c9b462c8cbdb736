//! A run while a command is carried out, and the small changes that every command is made of.

use super::check::member;
use super::command::{Event, Refusal};
use super::progress::ProgressChange;
use super::roster::RosterChange;
use super::route::RouteChange;
use super::state::{Change, Run};
use super::stop::{NextStop, Stop, Ware};
use crate::rules::company::{Item, Unit};
use crate::rules::content::company::{ItemId, PersonId};
use crate::rules::content::run::{BlessingId, RunEffect, RunStat};
use crate::rules::content::walker::Deed;
use crate::rules::die::DieChange;
use crate::rules::duel::{self, Kit};
use crate::rules::modifier::{self, Modifier};
use crate::rules::random::Stream;
use serde::{Deserialize, Serialize};
use std::ops::Deref;

/// The run's randomness, which no view holds. The streams are apart, so that spending one never changes another.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Streams {
    pub(super) map: Stream,
    pub(super) offers: Stream,
    pub(super) growth: Stream,
    pub battles: Stream,
}

impl Streams {
    pub fn new(seed: u32) -> Streams {
        let [map, offers, growth, battles] = ["map", "offers", "growth", "battles"].map(|name| Stream::new(seed, name));
        Streams { map, offers, growth, battles }
    }
}

/// What a command did.
#[derive(Default)]
pub struct Happened {
    pub news: Vec<Event>,
    pub changes: Vec<Change>,
}

/// It reads as the run, and can alter it only through `change`.
pub(super) struct Executor<'a> {
    run: &'a mut Run,
    pub streams: &'a mut Streams,
    pub happened: Happened,
}

impl Deref for Executor<'_> {
    type Target = Run;

    fn deref(&self) -> &Run {
        self.run
    }
}

impl<'a> Executor<'a> {
    pub fn new(run: &'a mut Run, streams: &'a mut Streams) -> Executor<'a> {
        Executor { run, streams, happened: Happened::default() }
    }

    pub fn change(&mut self, change: Change) {
        self.run.apply(&change);
        self.happened.changes.push(change);
    }

    pub fn tell(&mut self, event: Event) {
        self.happened.news.push(event);
    }

    pub fn change_route(&mut self, change: RouteChange) {
        self.change(Change::Route(change));
    }

    pub fn change_roster(&mut self, change: RosterChange) {
        self.change(Change::Roster(change));
    }

    pub fn note(&mut self, change: ProgressChange) {
        self.change(Change::Progress(change));
    }

    pub fn count(&mut self, deed: Deed, times: u32) {
        if times > 0 {
            self.note(ProgressChange::Counted(deed, times));
        }
    }

    pub fn stop_at(&mut self, stop: Stop) {
        self.change(Change::Stop(stop));
    }

    /// After any that are due already.
    pub fn plan_stop(&mut self, stop: NextStop) {
        self.change(Change::NextStops([&self.next_stops[..], &[stop]].concat()));
    }

    pub fn change_kit(&mut self, edit: impl FnOnce(&mut Kit)) {
        let mut kit = self.kit.clone();
        edit(&mut kit);
        if kit != self.kit {
            self.change(Change::Kit(kit));
        }
    }

    pub fn change_unit<T>(&mut self, person: PersonId, edit: impl FnOnce(&mut Unit) -> T) -> Result<T, Refusal> {
        let mut unit = member(self, person)?.clone();
        let answer = edit(&mut unit);
        self.change_roster(RosterChange::Changed(unit));
        Ok(answer)
    }

    /// In marching order.
    pub fn change_company(&mut self, edit: &mut dyn FnMut(&mut Unit)) {
        for index in 0..self.roster.company.len() {
            let mut unit = self.roster.company[index].clone();
            edit(&mut unit);
            if unit != self.roster.company[index] {
                self.change_roster(RosterChange::Changed(unit));
            }
        }
    }

    pub fn change_lords(&mut self, edit: &mut dyn FnMut(&mut Unit)) {
        self.change_company(&mut |unit| {
            if unit.is_lord() {
                edit(unit);
            }
        });
    }

    /// Heals the company by a share of each unit's full HP.
    pub fn rest(&mut self, percent: i32) {
        self.change_company(&mut |unit| _ = unit.heal(unit.max_hp() * percent.max(0) / 100));
    }

    /// Heals or hurts the Walker, within 1 and full HP.
    pub fn mend_walker(&mut self, change: i32) {
        self.change_kit(|kit| kit.hp = (kit.hp + change).clamp(1, kit.max_hp));
    }

    /// What a borrowed tree adds is spent in the run, and does not go home.
    pub fn win_gold(&mut self, amount: i32) {
        let loadout = &self.loadout;
        let borrowed =
            if loadout.standard { modifier::adjustment(&loadout.modifiers, RunStat::GoldPercent) } else { 0 };
        let own = i64::from(amount.max(0)) * 100 / i64::from(100 + borrowed.max(0));
        self.change(Change::Gold(amount));
        self.note(ProgressChange::GoldWon(own as u32));
    }

    /// An item goes to the end of the convoy, and a charm may push the oldest out.
    pub fn gain(&mut self, ware: Ware) {
        match ware {
            Ware::Gold(amount) => self.win_gold(amount),
            Ware::Item(item) => self.change_roster(RosterChange::Stored(Item::new(item))),
            Ware::Kit(ware) => self.change_kit(|kit| kit.take(ware)),
            Ware::Charm(charm) => {
                let pushed_out = usize::from(self.outgoing_charm().is_some());
                self.change(Change::Charms([&self.charms[pushed_out..], &[charm]].concat()));
            }
        }
    }

    pub fn bless(&mut self, blessing: BlessingId) {
        self.change(Change::Blessings([&self.blessings[..], &[blessing]].concat()));
        self.receive(Modifier::Blessing(blessing));
    }

    /// Gives what a modifier gives once, as it is gained.
    pub fn receive(&mut self, modifier: Modifier) {
        for effect in modifier.effects() {
            match *effect {
                RunEffect::Gold(amount) => self.change(Change::Gold(self.in_own_coin(amount))),
                RunEffect::Item(item) if self.has_company() => self.gain(Ware::Item(item)),
                RunEffect::Item(_) => {}
                RunEffect::LordItem(item) => self.hand_to_lords(item, None),
                RunEffect::ItemFor(person, item) => self.hand_to_lords(item, Some(person)),
                RunEffect::Rewinds(more) => self.change(Change::Rewinds(more)),
                RunEffect::LordStats(gains) => self.change_lords(&mut |lord| lord.improve(gains)),
                RunEffect::LordGrowth(points) => self.change_lords(&mut |lord| lord.training += points),
                RunEffect::Recruit => self.plan_stop(NextStop::Recruit),
                RunEffect::MaxHp(change) => self.change_kit(|kit| kit.toughen(change)),
                RunEffect::HandLevel(hand) => self.change_kit(|kit| kit.raise(hand, 1)),
                RunEffect::Element(element) => self.change_a_die(DieChange::Element(element)),
                RunEffect::Decree(_) => {}
                RunEffect::Passive(_) | RunEffect::Duel(_) | RunEffect::Siege(_) | RunEffect::Adjust(..) => {}
                RunEffect::Bend(_) | RunEffect::Pencil(_) | RunEffect::Skirmish(_) | RunEffect::Roadside(_) => {}
            }
        }
    }

    /// Nothing happens if no die can take it.
    fn change_a_die(&mut self, change: DieChange) {
        let ware = self.kit.die_for(change).map(|die| duel::Ware::Die(die, change));
        if let Some(ware) = ware.filter(|&ware| self.has_duels() && self.kit.check_take(ware).is_ok()) {
            self.gain(Ware::Kit(ware));
        }
    }

    /// What a lord has no room for goes to the convoy.
    fn hand_to_lords(&mut self, item: ItemId, only: Option<PersonId>) {
        let mut left_over = Vec::new();
        self.change_lords(&mut |lord| {
            if only.is_none() || lord.person == only {
                lord.hand(Item::new(item), &mut left_over);
            }
        });
        for item in left_over {
            self.change_roster(RosterChange::Stored(item));
        }
    }
}
