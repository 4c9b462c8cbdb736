//! What all of the duel's descriptions are put together with.

use crate::text::describe::join;

pub(super) fn key(group: &str, variant: impl Into<&'static str>) -> String {
    format!("duel.{group}.{}", variant.into())
}

/// The parts that there are, with a space between them.
pub(super) fn spaced(parts: impl IntoIterator<Item = Option<String>>) -> String {
    join(parts.into_iter().flatten(), " ")
}
