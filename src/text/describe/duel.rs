use crate::rules::dice::{Command, Refusal, View};

pub fn command(_view: &View, command: &Command) -> String {
    format!("{command:?}")
}

pub fn refusal(refusal: Refusal) -> String {
    crate::text::word("duel.refusal", refusal)
}
