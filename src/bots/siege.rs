use crate::rules::lane::{Command, View};

pub fn choose(view: &View) -> Command {
    view.legal().remove(0)
}
