//! The immediate-mode UI kit. A pass over a screen makes a `Frame`: the one list of shapes and
//! controls that feeds the renderer, the page's mirror and the layout tests.

#[cfg(test)]
pub mod audit;
mod camera;
mod card;
mod card_face;
#[cfg(test)]
mod contrast;
mod cues;
mod detail;
mod dialog;
mod die;
mod echo;
mod effects;
mod field;
mod focus;
mod frame;
mod gesture;
mod hand;
mod laid;
mod memo;
mod motion;
mod ornament;
mod pad;
mod paint;
mod pane;
mod picks;
mod plate;
mod qr;
mod ringed;
mod route;
pub mod scale;
mod scroll;
mod showcase;
mod slip;
mod surface;
mod terms;
#[cfg(test)]
mod tests;
mod text;
pub mod theme;
mod toast;
mod turn;
mod viewport;
mod widgets;

#[cfg(test)]
pub use crate::art::svg::Definitions;
pub use crate::art::{Color, Look, Pose, Rect, Slab, Vec2, vec2};
pub use card::Card;
pub use dialog::Dialog;
pub use die::DieFace;
pub use frame::{Control, Frame};
pub use gesture::Drag;
pub use memo::Memo;
pub use motion::{Playback, ease};
pub use plate::Plate;
pub use qr::Qr;
pub use scroll::Column;
pub use text::Style;
pub use viewport::Viewport;
pub use widgets::Button;

use std::collections::BTreeMap;

/// On the desktop. A page is as large as its browser.
pub const HAS_WINDOW: bool = crate::platform::Host::HAS_WINDOW;

/// What the player's input means for the coming pass.
#[derive(Default)]
struct Signals {
    tapped: Option<String>,
    held: Option<String>,
    /// A tap on no control.
    tapped_nothing: Option<Vec2>,
    back: bool,
    /// The input was aimed at a dialog, so the screen beneath must not see it.
    in_dialog: bool,
    skip: bool,
    hidden: bool,
    dropped: Option<Drag>,
    stroke: Option<Vec<Vec2>>,
    typed: Option<crate::platform::Typing>,
    /// Enter, in a text field.
    entered: bool,
}

pub struct Ui {
    pub viewport: Viewport,
    /// The viewport, with the room that a pad's hints take from it.
    window: Viewport,
    /// Multiplies the size of text.
    pub text_scale: f32,
    /// Multiplies the pace at which commands are played out.
    pub pace: f32,
    /// Reduced motion: things appear in place or fade.
    pub calm: bool,
    /// Something that the player reads lies over the game, so no time passes in it.
    pub paused: bool,
    /// The window is still painting the pictures of a screen that has just opened.
    pub is_painting: bool,
    /// The time that this pass moves animations on by.
    pub seconds: f32,
    pub effects: effects::Effects,
    frame: Frame,
    cues: Vec<crate::sound::Effect>,
    clip: Rect,
    signals: Signals,
    gestures: gesture::Gestures,
    echo: echo::Echo,
    pads: pad::Pads,
    panes: pane::Panes,
    /// Which pane of another `Ui` this is.
    pane: Option<usize>,
    /// Where the finger was when the question on screen was opened.
    asked_from: Option<Vec2>,
    /// The description whose terms are explained beneath it.
    explained: Option<String>,
    focus: Option<String>,
    /// The focus ring shows only to players who use the keyboard or a pad.
    focus_visible: bool,
    /// A keyboard or a mouse is in use, so buttons show their shortcuts.
    pub shows_keys: bool,
    /// The device can hand a picture to another app.
    pub can_share: bool,
    /// The game has a relay.
    pub can_go_online: bool,
    clock: motion::Clock,
    tweens: BTreeMap<String, motion::Tween>,
    picks: BTreeMap<String, picks::Pick>,
    scrolls: BTreeMap<String, scroll::Scroll>,
    cameras: BTreeMap<String, camera::Camera>,
    toast: Option<toast::Toast>,
    status: String,
}

impl Ui {
    pub fn new(viewport: Viewport) -> Ui {
        Ui {
            viewport,
            window: viewport,
            text_scale: 1.0,
            pace: 1.0,
            calm: false,
            paused: false,
            is_painting: false,
            seconds: 0.0,
            effects: effects::Effects::new(),
            frame: Frame::default(),
            cues: Vec::new(),
            clip: viewport.rect,
            signals: Signals::default(),
            gestures: gesture::Gestures::default(),
            echo: echo::Echo::default(),
            pads: pad::Pads::default(),
            panes: pane::Panes::default(),
            pane: None,
            asked_from: None,
            explained: None,
            focus: None,
            focus_visible: false,
            shows_keys: HAS_WINDOW,
            can_share: false,
            can_go_online: false,
            clock: motion::Clock::default(),
            tweens: BTreeMap::new(),
            picks: BTreeMap::new(),
            scrolls: BTreeMap::new(),
            cameras: BTreeMap::new(),
            toast: None,
            status: String::new(),
        }
    }

    /// Lays a screen out once, `seconds` after the last time, and uses up the pending input.
    pub fn pass<R>(&mut self, seconds: f32, screen: impl FnOnce(&mut Ui) -> R) -> R {
        self.seconds = seconds;
        self.clock.advance(seconds);
        self.echo.advance(seconds);
        self.advance_gestures();
        self.advance_pads();
        self.frame = Frame::default();
        self.clip = self.viewport.rect;
        if self.pane.is_none() {
            self.fill(self.viewport.rect, 0.0, theme::NIGHT);
        }
        let result = screen(self);
        self.draw_effects();
        self.draw_for_pad();
        self.draw_focus_ring();
        self.draw_toast();
        self.frame.animating |= self.gestures.is_waiting() || self.echo.is_listening();
        self.forget_unused_state();
        self.signals = Signals::default();
        result
    }

    /// In CSS pixels.
    pub fn window_size(&self) -> Vec2 {
        (self.window.rect.size() * self.window.zoom).round()
    }

    pub fn resize(&mut self, window: Viewport) {
        self.window = window;
        let viewport = self.above_hints(window);
        // Effects are pinned to places that a new layout does not have.
        if std::mem::replace(&mut self.viewport, viewport) != viewport {
            self.effects.clear();
        }
    }

    fn forget_unused_state(&mut self) {
        if !self.frame.has_panes {
            self.close_panes();
        }
        self.asked_from.take_if(|_| !self.frame.asks);
        self.tweens.retain(|_, tween| std::mem::take(&mut tween.used));
        self.picks.retain(|_, pick| std::mem::take(&mut pick.used));
        self.scrolls.retain(|_, scroll| std::mem::take(&mut scroll.used));
        self.cameras.retain(|_, camera| std::mem::take(&mut camera.used));
    }

    /// Ends the wait for the second half of a double tap, as a player's pause for thought does.
    #[cfg(test)]
    pub fn hesitate(&mut self) {
        self.echo.advance(f32::INFINITY);
        self.panes.all.iter_mut().for_each(|pane| pane.ui.hesitate());
    }

    pub fn frame(&self) -> &Frame {
        &self.frame
    }

    /// Names the screen for the page's `data-screen`.
    pub fn name_screen(&mut self, name: &'static str) {
        self.frame.screen = name;
    }

    /// Registers a place that can be tapped, over those before it. Returns whether it just was.
    pub fn control(&mut self, mut control: Control) -> bool {
        control.clip = self.clip;
        let tapped = self.tapped(&control.id);
        self.frame.controls.push(control);
        tapped
    }

    pub fn tapped(&self, id: &str) -> bool {
        // The screen beneath a dialog may have a control of the same name.
        self.signals.tapped.as_deref() == Some(id) && (!self.signals.in_dialog || self.frame.dialog.is_some())
    }

    /// Whether there was just a tap, on a control or not.
    pub fn tapped_anything(&self) -> bool {
        self.signals.tapped.is_some() || self.signals.tapped_nothing.is_some()
    }

    /// Whether an inspectable control was just long-pressed or right-clicked.
    pub fn held(&self, id: &str) -> bool {
        self.signals.held.as_deref() == Some(id)
    }

    /// Where a tap just landed on no control, outside any dialog.
    pub fn tapped_nothing(&self) -> Option<Vec2> {
        self.signals.tapped_nothing.filter(|_| !self.signals.in_dialog)
    }

    /// Whether Escape was pressed with no dialog open. The first caller takes it.
    pub fn take_back(&mut self) -> bool {
        !self.signals.in_dialog && std::mem::take(&mut self.signals.back)
    }

    /// Whether the tab was just hidden or the window lost focus.
    pub fn was_hidden(&self) -> bool {
        self.signals.hidden
    }

    /// Whether a finger or the mouse button is down on this control.
    pub fn is_pressed(&self, id: &str) -> bool {
        self.gestures.pressed_control() == Some(id)
    }

    /// The drag in progress, if it began on a draggable control.
    pub fn dragging(&self) -> Option<Drag> {
        self.gestures.drag()
    }

    /// The drag that just ended with a release.
    pub fn dropped(&self) -> Option<Drag> {
        self.signals.dropped.clone()
    }

    /// A finger that moves in `area` draws, and neither drags nor pans. Taps and pinches work as ever.
    pub fn let_draw(&mut self, area: Rect) {
        self.frame.drawing_area = Some(area);
    }

    /// The stroke that is being drawn.
    pub fn trail(&self) -> Option<Vec<Vec2>> {
        self.gestures.trail().map(<[Vec2]>::to_vec)
    }

    /// The stroke that was just finished.
    pub fn stroke(&self) -> Option<Vec<Vec2>> {
        self.signals.stroke.clone()
    }

    /// Says what just happened to a screen reader.
    pub fn announce(&mut self, text: String) {
        self.status = text;
    }

    /// Runs `draw` with its shapes and controls cut to `rect`.
    pub fn clipped<R>(&mut self, rect: Rect, draw: impl FnOnce(&mut Ui) -> R) -> R {
        let outer = self.clip;
        self.clip = outer.intersect(rect);
        let result = draw(self);
        self.clip = outer;
        result
    }
}
