//! Which of a row of controls was last tapped, for a choice that matters only while the row is on screen.

use super::Ui;

pub(super) struct Pick {
    index: Option<usize>,
    pub used: bool,
}

impl Ui {
    /// The number of the last control named `GROUP-NUMBER` that was tapped. A pass that does not ask forgets it.
    pub fn picked(&mut self, group: &str) -> Option<usize> {
        let id = self.signals.tapped.as_deref().filter(|id| self.tapped(id));
        let tapped = id.and_then(|id| id.strip_prefix(group)?.strip_prefix('-')?.parse().ok());
        let pick = self.picks.entry(group.to_owned()).or_insert(Pick { index: None, used: true });
        pick.used = true;
        pick.index = tapped.or(pick.index);
        pick.index
    }
}
