//! A siege's places, prices, times and amounts.

use crate::rules::content::siege::Price;
use crate::rules::siege::TICKS_PER_SECOND;
use crate::rules::siege::road::{CELL, COLUMNS};
use crate::text::tr;

pub fn place(cell: usize) -> String {
    tr!("siege.place", row = cell / COLUMNS + 1, column = cell % COLUMNS + 1)
}

pub fn price(Price { coins, stones }: Price) -> String {
    match (coins, stones) {
        (_, 0) => format!("¤{}", amount(coins)),
        (0, _) => format!("◆{}", amount(stones)),
        _ => format!("¤{} ◆{}", amount(coins), amount(stones)),
    }
}

/// A number in at most five characters or so.
pub fn amount(value: i64) -> String {
    match value {
        ..10_000 => value.to_string(),
        10_000..1_000_000 => tr!("siege.thousands", n = value / 1000),
        _ => tr!("siege.millions", n = tenths(value / 100_000)),
    }
}

pub fn tenths(tenths: i64) -> String {
    if tenths % 10 == 0 {
        (tenths / 10).to_string()
    } else {
        tr!("siege.decimal", whole = tenths / 10, tenth = tenths % 10)
    }
}

pub fn seconds(ticks: i32) -> String {
    tenths(i64::from(ticks) * 10 / i64::from(TICKS_PER_SECOND))
}

pub fn cells(distance: i32) -> String {
    tenths((distance * 10 / CELL).into())
}

pub fn clock(ticks: u32) -> String {
    let seconds = ticks.div_ceil(TICKS_PER_SECOND);
    format!("{}:{:02}", seconds / 60, seconds % 60)
}
