//! Whose an input is. A touch belongs to the half that it begins in, and each player has a side of the keyboard.

use super::SECOND;
use crate::platform::{Input, Key, Touch};
use crate::ui::{Ui, Vec2};

/// The second player's digits, each with the shortcut that it stands for.
const DIGITS: [(char, char); 10] = [
    ('0', 'S'),
    ('9', 'M'),
    ('8', 'Y'),
    ('7', 'K'),
    ('6', 'B'),
    ('5', 'L'),
    ('4', 'U'),
    ('3', 'H'),
    ('2', 'X'),
    ('1', 'D'),
];

impl Ui {
    /// The key that works a shortcut here.
    pub(in crate::ui) fn key_for(&self, shortcut: char) -> Option<char> {
        match self.pane {
            Some(1) => DIGITS.iter().find(|digit| digit.1 == shortcut).map(|digit| digit.0),
            _ => Some(shortcut),
        }
    }

    /// Returns whether the screen must be laid out to answer it.
    pub(in crate::ui) fn feed_panes(&mut self, input: &Input) -> bool {
        let (pane, input) = match *input {
            // The second half of the double tap that began the game.
            Input::Pointer { touch: Touch::Down, at, .. } if self.echo.hears(at / self.viewport.zoom, None) => {
                return false;
            }
            Input::Pointer { id, touch, at } => {
                let under = self.pane_at(at);
                let touches = &mut self.panes.touches;
                let began_in = touches.iter().find(|known| known.0 == id && touch != Touch::Down).map(|known| known.1);
                let pane = began_in.unwrap_or(under);
                if touch != Touch::Move {
                    touches.retain(|known| known.0 != id);
                    touches.extend((touch == Touch::Down).then_some((id, pane)));
                }
                self.clock.pointer = at / self.viewport.zoom;
                (pane, Input::Pointer { id, touch, at: self.within(pane, at) })
            }
            Input::Inspect(at) => (self.pane_at(at), Input::Inspect(self.within(self.pane_at(at), at))),
            Input::Wheel(_) => (self.pane_at(self.clock.pointer * self.viewport.zoom), input.clone()),
            Input::Key(Key::Arrow(direction)) => {
                let is_turned = self.panes.all[1].place.turned;
                (1, Input::Key(Key::Arrow(if is_turned { -direction } else { direction })))
            }
            Input::Key(Key::Accept) => (1, input.clone()),
            Input::Key(Key::Letter(key)) => match DIGITS.iter().find(|digit| digit.0 == key) {
                Some(&(_, shortcut)) => (1, Input::Key(Key::Letter(shortcut))),
                None => (0, input.clone()),
            },
            // The first pad goes to the second player, since the first has the mouse and most of the keys.
            Input::Pad(pad) => {
                self.panes.focused = usize::from(*self.panes.first_pad.get_or_insert(pad.number) == pad.number);
                (self.panes.focused, input.clone())
            }
            Input::Activate(ref id) => (self.focus_pane_of(id), Input::Activate(id.replace(SECOND, ""))),
            Input::Focus(ref id) => (self.focus_pane_of(id), Input::Focus(id.replace(SECOND, ""))),
            Input::Hidden => {
                self.signals.hidden = true;
                self.pane(1).feed(input);
                (0, Input::Hidden)
            }
            _ => (0, input.clone()),
        };
        self.pane(pane).feed(&input)
    }

    fn focus_pane_of(&mut self, id: &str) -> usize {
        self.panes.focused = usize::from(id.ends_with(SECOND));
        self.panes.focused
    }

    fn pane_at(&self, pixels: Vec2) -> usize {
        self.panes.all.iter().position(|pane| pane.place.area.contains(pixels / self.viewport.zoom)).unwrap_or(0)
    }

    fn within(&self, pane: usize, pixels: Vec2) -> Vec2 {
        self.panes.all[pane].place.inner_point(pixels / self.viewport.zoom) * self.viewport.zoom
    }
}
