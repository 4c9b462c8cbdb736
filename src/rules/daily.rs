//! The daily run. Days count from 1 January 1970.

use super::content::{Def, Id};
use super::setup::Setup;
use super::terms::Mode;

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

/// Its seed is the date, as in 20261225. The class and the archetype take turns.
pub fn setup(mode: Mode, day: u32) -> Setup {
    fn in_turn<T: Def>(day: u32) -> Id<T> {
        Id::all().nth(day as usize % Id::<T>::all().count()).expect("no table is empty")
    }
    let [year, month, of_month] = date(day);
    Setup { class: in_turn(day), archetype: in_turn(day), ..Setup::new(mode, year * 10_000 + month * 100 + of_month) }
}

/// Whether a seed is some day's. The seeds that the game draws are shorter.
pub fn is_a_date(seed: u32) -> bool {
    (1970..3000).contains(&(seed / 10_000))
        && (1..=12).contains(&(seed / 100 % 100))
        && (1..=31).contains(&(seed % 100))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_daily_seed_is_the_date() {
        let seeds = [0, 11_016, 20_812].map(|day| setup(Mode::Journey, day).seed);
        assert_eq!(seeds, [19_700_101, 20_000_229, 20_261_225]);
        assert!(seeds.into_iter().all(is_a_date) && ![1, 999_999, 20_261_301].into_iter().any(is_a_date));
    }
}
