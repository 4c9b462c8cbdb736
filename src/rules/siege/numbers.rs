//! The units and the arithmetic that the whole siege shares.

pub const TICKS_PER_SECOND: u32 = 10;

/// The health and damage that a save may hold. Percents of them must not overflow.
pub(super) const DAMAGE: std::ops::Range<i64> = 0..1 << 50;

/// `percent` of `amount`, saturating.
pub(super) fn percent_of(amount: i64, percent: i64) -> i64 {
    amount.saturating_mul(percent) / 100
}
