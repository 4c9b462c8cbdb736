//! What validation and the rules use to refuse things, and the limits that they share.

/// A save may be older than the data's tuning, so a number that the data limits is allowed this many times its limit.
pub const RETUNING: u8 = 4;

/// For validation: fails with `problem` unless `holds`.
pub fn require(holds: bool, problem: &str) -> Result<(), String> {
    if holds { Ok(()) } else { Err(problem.to_owned()) }
}

/// Counts stop here, so that play never leads to a save that validation refuses.
pub const MOST_COUNT: u32 = 999_999_999;

/// An undo replays the commands before it, so only this many can be taken back.
pub const MOST_UNDOS: usize = 40;

/// For validation: each is a count that play could have reached.
pub fn are_counts(numbers: &[i64]) -> bool {
    numbers.iter().all(|number| (0..=MOST_COUNT.into()).contains(number))
}

/// For rules: refuses unless `holds`.
pub fn refuse_unless<R>(holds: bool, refusal: R) -> Result<(), R> {
    if holds { Ok(()) } else { Err(refusal) }
}
