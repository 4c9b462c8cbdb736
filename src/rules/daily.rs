//! The daily and the weekly run. Days count from 1 January 1970.

use super::content::run::OmenId;
use serde::{Deserialize, Serialize};

/// The year, the month and the day of the month.
pub fn date(mut day: u32) -> [u32; 3] {
    for year in 1970_u32.. {
        let leap = year.is_multiple_of(4) && (!year.is_multiple_of(100) || year.is_multiple_of(400));
        for (month, length) in (1..).zip([31, 28 + u32::from(leap), 31, 30, 31, 30, 31, 31, 30, 31, 30, 31]) {
            if day < length {
                return [year, month, day + 1];
            }
            day -= length;
        }
    }
    unreachable!("the years outlast any count of days")
}

/// Days count from a Thursday.
const DAYS_SINCE_MONDAY: u32 = 3;
/// A weekly's seed is its Monday's date after a 1, as in 120261221.
const WEEKLY: u32 = 100_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, strum::IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Period {
    Daily,
    Weekly,
}

impl Period {
    /// Of the run that has this seed, if it is one of the calendar's. The seeds that the game draws are shorter.
    pub fn of(seed: u32) -> Option<Period> {
        let is_weekly = seed.checked_sub(WEEKLY).is_some_and(is_a_date);
        if is_a_date(seed) { Some(Period::Daily) } else { is_weekly.then_some(Period::Weekly) }
    }

    pub fn days(self) -> u32 {
        if self == Period::Daily { 1 } else { 7 }
    }

    /// A week begins on Monday.
    pub fn first_day(self, day: u32) -> u32 {
        day.saturating_sub((day + DAYS_SINCE_MONDAY) % self.days())
    }

    /// A daily's is the date, as in 20261225.
    pub fn seed(self, day: u32) -> u32 {
        let [year, month, of_month] = date(self.first_day(day));
        year * 10_000 + month * 100 + of_month + if self == Period::Weekly { WEEKLY } else { 0 }
    }
}

pub(super) fn in_turn<T>(rows: impl Iterator<Item = T> + Clone, turn: u32) -> T {
    rows.clone().nth(turn as usize % rows.count()).expect("validation found a row")
}

/// It follows from the seed, so a code carries it.
pub(super) fn omen(seed: u32) -> Option<OmenId> {
    let period = Period::of(seed)?;
    let [year, month, day] = date_of_seed(seed);
    // Near enough to a count of days that neighbours differ.
    let turn = ((year * 12 + month) * 31 + day) / period.days();
    Some(in_turn(OmenId::all().filter(|omen| omen.weekly == (period == Period::Weekly)), turn))
}

pub fn date_of_seed(seed: u32) -> [u32; 3] {
    [seed % WEEKLY / 10_000, seed / 100 % 100, seed % 100]
}

pub fn is_a_date(seed: u32) -> bool {
    (1970..3000).contains(&(seed / 10_000))
        && (1..=12).contains(&(seed / 100 % 100))
        && (1..=31).contains(&(seed % 100))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::setup::Setup;
    use crate::rules::terms::Mode;

    #[test]
    fn the_daily_seed_is_the_date() {
        let seeds = [0, 11_016, 20_812].map(|day| Period::Daily.seed(day));
        assert_eq!(seeds, [19_700_101, 20_000_229, 20_261_225]);
        assert!(seeds.into_iter().all(is_a_date) && ![1, 999_999, 20_261_301].into_iter().any(is_a_date));
    }

    #[test]
    fn a_weekly_lasts_from_monday_to_sunday_and_no_omen_comes_twice_running() {
        let seeds = [20_807, 20_808, 20_814, 20_815].map(|day| Period::Weekly.seed(day));
        assert_eq!(seeds, [120_261_214, 120_261_221, 120_261_221, 120_261_228]);
        for period in [Period::Daily, Period::Weekly] {
            let omen_of = |turn: u32| period.setup(Mode::ShortRoad, 20_000 + turn * period.days()).omen().unwrap();
            assert!(
                (0..800).all(
                    |turn| omen_of(turn) != omen_of(turn + 1) && omen_of(turn).weekly == (period == Period::Weekly)
                )
            );
        }
        assert_eq!(
            [Setup::new(Mode::ShortRoad, 7), Period::Daily.setup(Mode::Journey, 20_000)].map(Setup::omen),
            [None; 2]
        );
    }
}
