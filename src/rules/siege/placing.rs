//! Where a guardian stands best.

use super::fixture::region_fixtures;
use super::road::{self, CELL, CELLS, COLUMNS, HOST, ROAD};
use super::{Command, Field, View, arranging};
use crate::rules::content::Id;
use crate::rules::content::run::RegionId;
use crate::rules::content::siege::{DamageKind, GuardianDef, Hazard, StrikeEffect, Talent};
use crate::rules::terms::Seat;
use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::sync::{LazyLock, OnceLock};

/// What a guardian is roughly worth, by tier.
pub const WORTH: [i64; 6] = [10, 35, 120, 420, 900, 2000];
/// A stun on the shared straight holds raiders where both players can hit them.
const STUN_ON_STRAIGHT: i64 = 2;
/// The percent that a stretch counts for where a kill pays more, or armour is torn.
const RICH_GROUND: i64 = 135;

pub fn worth(guardian: &GuardianDef) -> i64 {
    WORTH[guardian.tier as usize]
}

pub fn stuns(guardian: &GuardianDef) -> bool {
    guardian
        .attack
        .effects
        .iter()
        .chain(&guardian.skill.effects)
        .any(|effect| matches!(effect, StrikeEffect::Stun { .. }))
}

/// The cells of a field's stacks, the worthiest first.
pub fn best_stacks(field: &Field) -> Vec<usize> {
    let mut stacks: Vec<_> = field.stacks().collect();
    stacks.sort_by_key(|(_, stack)| Reverse(worth(&stack.guardian) * i64::from(stack.count)));
    stacks.into_iter().map(|(cell, _)| cell).collect()
}

type Coverage = BTreeMap<Id<GuardianDef>, [i64; CELLS]>;

/// For each region's ground, guardian and cell: how much of a lap is in range. The shared straight counts twice.
/// The fields mirror each other, so one table serves both.
static COVERAGE: LazyLock<BTreeMap<Option<RegionId>, OnceLock<Coverage>>> =
    LazyLock::new(|| RegionId::all().map(Some).chain([None]).map(|region| (region, OnceLock::new())).collect());

fn coverage(view: &View, guardian: Id<GuardianDef>) -> &'static [i64; CELLS] {
    let region = view.surroundings.region;
    &COVERAGE[&region].get_or_init(|| survey(region))[&guardian]
}

fn survey(region: Option<RegionId>) -> Coverage {
    let fixtures = region.map(region_fixtures).unwrap_or_default();
    let hazard_at = |along: i32| Some(fixtures.iter().find(|it| it.stretch.covers(along))?.patch()?.hazard);
    let steps = (0..ROAD.lap()).step_by(CELL as usize / 4);
    let steps: Vec<_> = steps.map(|along| (ROAD.at(along), hazard_at(along))).collect();
    let covered = |guardian: &GuardianDef, cell| {
        let post = road::cell_center(HOST, cell);
        let in_range = steps.iter().filter(|(point, _)| point.is_within(guardian.range, post));
        let percents = in_range.map(|&(point, hazard)| match hazard {
            Some(Hazard::Ford(percent)) => 10_000 / i64::from((100 - percent).max(1)),
            Some(Hazard::Mist(sight)) if !point.is_within(sight, post) => 0,
            Some(Hazard::Gap) => 0,
            Some(Hazard::Stalls(_)) => RICH_GROUND,
            Some(Hazard::Briars(_)) if guardian.kind == DamageKind::Physical => RICH_GROUND,
            _ => 100,
        });
        let covered = percents.sum::<i64>() / 100;
        if cell < COLUMNS && stuns(guardian) { covered * STUN_ON_STRAIGHT } else { covered }
    };
    Id::all().map(|guardian| (guardian, std::array::from_fn(|cell| covered(&guardian, cell)))).collect()
}

/// For each cell, how much a guardian would get done there.
fn fit(view: &View, guardian: Id<GuardianDef>) -> [i64; CELLS] {
    coverage(view, guardian).map(|covered| covered.pow(2) * worth(&guardian) * 1000 / i64::from(guardian.range))
}

/// Whether a cell is within a tenth of the best for this guardian.
pub fn is_recommended(view: &View, guardian: Id<GuardianDef>, cell: usize) -> bool {
    let covered = coverage(view, guardian);
    covered.iter().all(|&other| 10 * covered[cell] >= 9 * other)
}

/// A new guardian joins a stack if it can, or else takes `vacated` or the open cell that suits it best.
pub(super) fn cell_for(view: &View, seat: Seat, guardian: Id<GuardianDef>, vacated: Option<usize>) -> Option<usize> {
    view.field(seat).open_stack(guardian).or(vacated).or_else(|| best_open_cell(view, seat, guardian))
}

pub fn best_open_cell(view: &View, seat: Seat, guardian: Id<GuardianDef>) -> Option<usize> {
    let covered = coverage(view, guardian);
    (0..CELLS).filter(|&cell| view.field(seat).is_open(cell)).min_by_key(|&cell| Reverse(covered[cell]))
}

/// The move or swap that helps most, if any helps by a quarter. A marked cell is worth nothing, and a troubled one less.
/// What the Mythics' talents make of the field counts too.
pub fn best_move(view: &View, seat: Seat) -> Option<Command> {
    let field = view.field(seat);
    let mut fits = field.cells.map(|stack| stack.map_or([0; CELLS], |stack| fit(view, stack.guardian)));
    for mark in view.marks.iter().filter(|mark| mark.seat == seat && !field.layout().is_sheltered(mark.cell)) {
        fits.iter_mut().for_each(|fit| fit[mark.cell] = 0);
    }
    for trouble in &field.troubles {
        let percent = i64::from(trouble.pace().unwrap_or(0));
        fits.iter_mut().for_each(|fit| fit[trouble.cell] = fit[trouble.cell] * percent / 100);
    }
    field.afford(field.toll).ok()?;
    let talents = arranging::Talents::of(view, seat, &fits);
    let gain = |from: usize, to: usize| {
        let talents_gain = talents.as_ref().map_or(0, |talents| talents.gain(from, to));
        4 * (fits[from][to] + fits[to][from] + talents_gain) - 5 * (fits[from][from] + fits[to][to])
    };
    let moves = field.stacks().flat_map(|(from, _)| (0..CELLS).map(move |to| (from, to)));
    // A swap of two stacks is the same from either end, so it is weighed once.
    let moves = moves.filter(|&(from, to)| field.is_open(to) || (to < from && field.cells[to].is_some()));
    // Moving a shelter changes which marks count, so such moves could go round in a circle.
    let shelters = |cell: usize| field.cells[cell].is_some_and(|stack| stack.guardian.talent == Some(Talent::Shelters));
    let moves = moves.filter(|&(from, to)| view.marks.is_empty() || !(shelters(from) || shelters(to)));
    let (gain, from, to) = moves.map(|(from, to)| (gain(from, to), from, to)).max()?;
    (gain > 0).then_some(Command::Move { from, to })
}
