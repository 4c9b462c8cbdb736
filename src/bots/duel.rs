use crate::rules::dice::{Command, View};

pub fn choose(view: &View) -> Command {
    view.legal().remove(0)
}

/// How much the bot wants a ware, from 0 to 100.
pub fn appetite(_kit: &crate::rules::dice::Kit, _ware: crate::rules::dice::Ware) -> i32 {
    0
}
