//! What the parts of the screen draw from in one pass, and what they hand back.

use super::layout::Layout;
use super::popup::Popup;
use super::replay::Replay;
use super::sketch::Sketch;
use crate::rules::duel::{Command, Forecast, Score, Stroke, View};
use crate::text::describe;

pub struct Scene<'a> {
    /// The duel as far as it has been played out, and as the stroke in hand would leave it.
    pub view: &'a View,
    pub replay: &'a Replay,
    pub layout: &'a Layout,
    pub sketch: Option<&'a Sketch>,
    pub preview: &'a Preview,
}

impl Scene<'_> {
    pub fn refusal(&self, command: &Command) -> Option<String> {
        self.replay.shown().check(command).err().map(describe::duel::refusal)
    }

    /// The foe is the target, and there is another that could be.
    pub fn is_singled_out(&self, foe: usize) -> bool {
        let foes = &self.view.foes;
        foe == self.view.target && foes[foe].is_alive() && foes.iter().filter(|foe| foe.is_alive()).count() > 1
    }

    pub fn score(&self) -> Option<&Score> {
        self.preview.strike.as_ref().map(|(score, _)| score)
    }

    pub fn forecast(&self) -> Option<&Forecast> {
        self.preview.strike.as_ref().map(|(_, forecast)| forecast)
    }
}

/// What the rules say of the dice as they lie. It is kept from pass to pass until the duel changes.
pub struct Preview {
    /// The duel after the stroke in hand, if that can be drawn.
    pub drawn: Option<View>,
    pub scoring_dice: Vec<bool>,
    /// The face that each die would strike with, which a last stand chooses.
    pub struck_faces: Vec<u8>,
    /// It is there only while the dice lie still and face up.
    strike: Option<(Score, Forecast)>,
}

impl Preview {
    pub fn of(view: &View, is_playing: bool, stroke: Option<Stroke>) -> Preview {
        let drawn = stroke.and_then(|stroke| view.clone().after(&Command::Pencil(stroke)).ok());
        let view = drawn.as_ref().unwrap_or(view);
        let lies_still = !is_playing && view.rolled && !view.has_hidden_dice() && view.outcome.is_none();
        Preview {
            scoring_dice: view.scoring_dice(),
            struck_faces: view.as_struck().dice.iter().map(|die| die.face).collect(),
            strike: if lies_still { Some((view.score(), view.forecast())) } else { None },
            drawn,
        }
    }
}

/// What the player tapped.
pub enum Tapped {
    Do(Command),
    Open(Popup),
    /// Takes the pencil up, changes its stroke, or with `None` puts it down.
    Sketch(Option<Sketch>),
}
