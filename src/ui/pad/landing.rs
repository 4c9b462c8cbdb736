//! Keeps a pad's focus on something, as screens change and controls come and go.

use crate::ui::{Control, Ui, Vec2};
use std::collections::BTreeMap;

/// A press this soon after another was begun before the player could see where the focus went.
const ECHO_SECONDS: f32 = 0.35;

/// The screen, its dialog, and whether the keypad lies over them.
type Layer = (&'static str, Option<&'static str>, bool);

#[derive(Default)]
pub struct Landing {
    layer: Option<Layer>,
    /// Where the focus last was on the screen's layers, so that closing a dialog leads back.
    left_at: BTreeMap<Layer, String>,
    place: Vec2,
    /// The focus has moved by itself since the last press.
    has_jumped: bool,
    echo_seconds_left: f32,
    has_scrolled: bool,
}

impl Landing {
    pub fn advance(&mut self, seconds: f32) {
        self.echo_seconds_left = (self.echo_seconds_left - seconds).max(0.0);
    }

    pub fn note_press(&mut self) {
        (self.has_jumped, self.echo_seconds_left) = (false, ECHO_SECONDS);
    }

    pub fn note_step(&mut self) {
        self.echo_seconds_left = 0.0;
    }

    pub fn note_scroll(&mut self) {
        self.has_scrolled = true;
    }

    pub fn is_listening(&self) -> bool {
        self.echo_seconds_left > 0.0
    }

    pub fn is_echo(&self) -> bool {
        self.has_jumped && self.is_listening()
    }
}

impl Ui {
    pub(super) fn land_focus(&mut self) {
        self.focus_visible = self.pads.cursor.is_none();
        // Controls that leave during an animation mostly come back.
        if self.frame.busy || self.frame.unsettled {
            return;
        }
        let (frame, landing) = (&self.frame, &mut self.pads.landing);
        let layer = (frame.screen, frame.dialog, self.pads.keypad_is_open);
        let is_new = landing.layer.replace(layer).is_some_and(|last| last != layer);
        let has_scrolled = std::mem::take(&mut landing.has_scrolled);
        landing.left_at.retain(|known, _| known.0 == layer.0);
        let wanted = if is_new { landing.left_at.get(&layer).filter(|_| !frame.asks) } else { self.focus.as_ref() };
        let kept = wanted.and_then(|id| frame.control(id)).filter(|control| !has_scrolled || control.is_in_view());
        let mut in_view = frame.usable_controls().filter(|control| control.is_in_view());
        let chosen = kept.or_else(|| {
            if frame.asks {
                // A question's yes comes last.
                in_view.next()
            } else if is_new || !landing.left_at.contains_key(&layer) {
                in_view.min_by_key(|control| -prominence(control))
            } else {
                in_view.min_by_key(|control| control.visible_rect().center().distance(landing.place) as i32)
            }
        });
        landing.has_jumped |= is_new || kept.is_none();
        if let Some(control) = chosen {
            landing.place = control.rect.center();
            landing.left_at.insert(layer, control.id.clone());
        }
        self.focus = chosen.map(|control| control.id.clone());
    }
}

/// What matters most on a screen is mostly its largest control.
fn prominence(control: &Control) -> i32 {
    if control.id == "close" { 0 } else { control.visible_rect().size().element_product() as i32 }
}
