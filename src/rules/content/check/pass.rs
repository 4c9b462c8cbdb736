//! What a pass is, and the tests that many of them share.

/// The error is the cause. Whoever runs the pass adds the file and the row.
pub type Verdict = Result<(), String>;

pub type Pass<T> = fn(&T) -> Verdict;

/// A row or a sheet. Unknown fields and ids are already errors when its passes run.
pub trait Check: Sized + 'static {
    /// They run in order, so each may rely on those before it.
    const PASSES: &[Pass<Self>];

    fn check(&self) -> Verdict {
        Self::PASSES.iter().try_for_each(|pass| pass(self))
    }
}

pub fn has_twins<T: PartialEq>(list: &[T]) -> bool {
    list.iter().enumerate().any(|(index, entry)| list[..index].contains(entry))
}

pub fn is_percent(number: i32) -> bool {
    (0..=100).contains(&number)
}
