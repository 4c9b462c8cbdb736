//! What the parts of the screen draw from in one pass, and what they hand back.

use super::dialogs::Popup;
use super::layout::Layout;
use super::replay::Replay;
use crate::rules::duel::{Command, Forecast, Score, View};
use crate::text::describe;

pub struct Scene<'a> {
    /// The duel as far as it has been played out.
    pub view: &'a View,
    pub replay: &'a Replay,
    pub layout: &'a Layout,
    pub scoring_dice: &'a [bool],
    /// These two are there only while the dice lie still and a strike can be made.
    pub score: Option<&'a Score>,
    pub forecast: Option<&'a Forecast>,
}

impl Scene<'_> {
    pub fn refusal(&self, command: &Command) -> Option<String> {
        self.view.check(command).err().map(describe::duel::refusal)
    }
}

/// What the rules say of the dice as they lie. It is kept from pass to pass until the duel changes.
pub struct Preview {
    pub scoring_dice: Vec<bool>,
    pub score: Option<Score>,
    pub forecast: Option<Forecast>,
}

impl Preview {
    pub fn of(view: &View, is_playing: bool) -> Preview {
        let scoring_dice = view.scoring_dice();
        if is_playing || view.check(&Command::Strike).is_err() {
            return Preview { scoring_dice, score: None, forecast: None };
        }
        Preview { scoring_dice, score: Some(view.score()), forecast: Some(view.forecast()) }
    }
}

/// What the player tapped.
pub enum Tapped {
    Do(Command),
    Open(Popup),
}
