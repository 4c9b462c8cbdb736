//! The three written battles that open a first Journey, in the place of its first skirmish and its first camp.

use super::executor::Executor;
use super::opening::offer_archetype;
use super::roster::RosterChange;
use super::state::Change;
use super::stop::Stop;
use crate::rules::battle::{BattleResult, PROLOGUE_VILLAGE};
use crate::rules::company::Unit;
use crate::rules::content::run::{RUN, Site};
use crate::rules::terms::{BattleKind, Outcome};

/// The level that a first skirmish would have brought the company to.
const LEVEL_AFTER: i32 = 2;

pub(super) fn gather_cast(road: &mut Executor) {
    for &person in &RUN.prologue_cast {
        road.change_roster(RosterChange::Joined(Unit::of_person(person)));
    }
}

/// Nothing that goes wrong here is kept: wounds close, the fallen are drawn back, and a lost part is played again.
pub(super) fn turn_page(road: &mut Executor, part: BattleKind, result: &BattleResult) {
    road.mend_walker(road.kit.max_hp);
    if result.outcome == Outcome::Lost {
        return road.stop_at(Stop::Prologue { lost: true, redrawn: Vec::new() });
    }
    offer_archetype(road, part);
    match part {
        BattleKind::Skirmish => road.change(Change::Prologue(Some(BattleKind::Duel))),
        BattleKind::Duel => road.change(Change::Prologue(Some(BattleKind::Siege))),
        BattleKind::Siege => end(road),
    }
    let fallen = result.units.iter().filter(|unit| unit.hp <= 0);
    road.stop_at(Stop::Prologue { lost: false, redrawn: fallen.filter_map(|unit| unit.person).collect() });
}

/// A player who skips it sets out with all that playing it gives.
pub(super) fn end(road: &mut Executor) {
    road.change(Change::Prologue(None));
    road.change(Change::Holdings(vec![PROLOGUE_VILLAGE]));
    road.change(Change::Gold(road.prize(Site::Battle(BattleKind::Skirmish))));
    road.change_company(&mut |unit| unit.season(LEVEL_AFTER));
}
