//! The result of laying a screen out.

use super::{Rect, Ui, Vec2};
use crate::art::{Placed, Shape};
use crate::platform::{Mirror, MirroredControl, MirroredField};

/// A line of text is thin, so its area counts for so many times a control's.
const TEXT_WEIGHT: u32 = 3;

#[derive(Default)]
pub struct Frame {
    pub screen: &'static str,
    pub dialog: Option<&'static str>,
    /// For the page's `data-room`.
    pub room: Option<&'static str>,
    pub tune: Option<crate::sound::Tune>,
    pub shapes: Vec<Placed>,
    pub controls: Vec<Control>,
    /// Something is moving, so the loop must not sleep.
    pub animating: bool,
    /// A command is being played out: a tap skips it and does nothing else.
    pub busy: bool,
    /// A size was guessed and turned out wrong, so the screen must be laid out again.
    pub unsettled: bool,
    /// Two players have a pane each.
    pub(super) has_panes: bool,
    /// The dialog can be closed with no answer.
    pub(super) closable: bool,
    /// The dialog is a question.
    pub asks: bool,
    /// What the player is looking at, beside controls and texts. A card that floats over the screen avoids it.
    pub sights: Vec<Rect>,
    pub(super) field: Option<super::field::Field>,
    pub(super) surfaces: Vec<Surface>,
    /// Where a moving finger draws.
    pub(super) drawing_area: Option<Rect>,
    /// Where the topmost dialog's shapes begin.
    pub(super) top_layer: usize,
    /// The shapes of floating numbers and sparks, which pass over everything.
    pub(super) effects: std::ops::Range<usize>,
    /// What layout could not do, for the tests to find.
    pub(super) faults: Vec<String>,
}

/// A region that drags move: a scrolling list or a camera.
pub(super) struct Surface {
    pub id: String,
    pub rect: Rect,
}

#[derive(Clone)]
pub struct Control {
    /// Stable, and unique on the screen: the mirror's `data-id`.
    pub id: String,
    pub label: String,
    pub rect: Rect,
    /// Why it cannot be used now. A tap shows this and does nothing else.
    pub refusal: Option<String>,
    pub selected: Option<bool>,
    pub(super) shortcut: Option<char>,
    pub repeatable: bool,
    pub(super) inspectable: bool,
    pub(super) draggable: bool,
    pub(super) is_cell: bool,
    pub(super) clip: Rect,
}

impl Control {
    pub fn new(id: impl Into<String>, label: impl Into<String>, rect: Rect) -> Control {
        Control {
            id: id.into(),
            label: label.into(),
            rect,
            refusal: None,
            selected: None,
            shortcut: None,
            repeatable: false,
            inspectable: false,
            draggable: false,
            is_cell: false,
            clip: rect,
        }
    }

    /// A cell of a board, which may be a little smaller than a button.
    pub fn cell(self) -> Control {
        Control { is_cell: true, ..self }
    }

    pub fn refused(self, refusal: Option<String>) -> Control {
        Control { refusal, ..self }
    }

    pub fn selected(self, selected: bool) -> Control {
        Control { selected: Some(selected), ..self }
    }

    /// A capital letter or a digit that acts as a tap.
    pub fn shortcut(self, key: char) -> Control {
        Control { shortcut: Some(key), ..self }
    }

    /// Makes a long press show up in `Ui::held` and not count as a tap.
    pub fn inspectable(self) -> Control {
        Control { inspectable: true, ..self }
    }

    /// Players mean to tap it fast, so a double tap counts twice. On any other control it counts once.
    pub fn repeatable(self) -> Control {
        Control { repeatable: true, ..self }
    }

    pub fn draggable(self) -> Control {
        Control { draggable: true, ..self }
    }

    /// Enough of it shows for the page to mirror it.
    pub(super) fn is_in_view(&self) -> bool {
        self.visible_rect().size().min_element() >= 8.0
    }

    pub fn visible_rect(&self) -> Rect {
        self.rect.intersect(self.clip)
    }
}

impl Frame {
    pub fn control(&self, id: &str) -> Option<&Control> {
        self.controls.iter().find(|control| control.id == id)
    }

    pub(super) fn control_at(&self, point: Vec2) -> Option<&Control> {
        self.controls.iter().rfind(|control| control.visible_rect().contains(point))
    }

    pub(super) fn surface_at(&self, point: Vec2) -> Option<&Surface> {
        self.surfaces.iter().rfind(|surface| surface.rect.contains(point))
    }

    /// Where each line of text lies.
    pub fn text_rects(&self) -> impl Iterator<Item = Rect> {
        self.shapes.iter().filter_map(|placed| match &placed.shape {
            Shape::Text(run) => Some(run.ink().intersect(placed.clip)),
            _ => None,
        })
    }

    /// What a card that floated at each of `places` would hide: first of the sights, and then of the controls and the
    /// texts. The least is the best.
    pub fn hidden_by(&self, places: &[Rect]) -> Vec<(u32, u32)> {
        let controls: Vec<Rect> = self.controls.iter().map(Control::visible_rect).collect();
        let texts: Vec<Rect> = self.text_rects().collect();
        let hidden = |&place: &Rect| {
            let under = |rects: &[Rect]| {
                rects.iter().map(|rect| rect.intersect(place).size().element_product() as u32).sum::<u32>()
            };
            (under(&self.sights), under(&controls) + TEXT_WEIGHT * under(&texts))
        };
        places.iter().map(hidden).collect()
    }

    pub fn usable_controls(&self) -> impl Iterator<Item = &Control> {
        self.controls.iter().filter(|control| control.refusal.is_none())
    }
}

impl Ui {
    pub fn keep_in_sight(&mut self, rect: Rect) {
        self.frame.sights.push(rect);
    }

    pub fn name_room(&mut self, status: Option<&'static str>) {
        self.frame.room = status;
    }

    pub fn mirror(&self) -> Mirror {
        let order: Vec<&Control> = self.frame.usable_controls().collect();
        let focus = self.shown_focus();
        let hears_echo = self.echo.is_listening() || self.panes.all.iter().any(|pane| pane.ui.echo.is_listening());
        // The page's Tab must find the next control even if a screenful of prose lies before it.
        let focused = order.iter().position(|control| Some(&control.id) == focus.as_ref());
        let is_wanted = |&index: &usize| order[index].is_in_view() || focused.is_some_and(|at| at.abs_diff(index) == 1);
        let in_view = (0..order.len()).filter(is_wanted).map(|index| order[index]);
        let pixels = |Rect { x, y, w, h }| [x, y, w, h].map(|value| (value * self.viewport.zoom).round() as i32);
        let controls = in_view.map(|control| MirroredControl {
            id: control.id.clone(),
            label: control.label.clone(),
            pressed: control.selected,
            rect: pixels(control.visible_rect()),
        });
        Mirror {
            screen: self.frame.screen,
            dialog: self.frame.dialog,
            language: crate::text::language().into(),
            busy: self.frame.busy.then_some("").or(hears_echo.then_some("double-tap")),
            can_go_back: if self.frame.dialog.is_some() { self.frame.closable } else { self.frame.screen == "home" },
            room: self.frame.room,
            is_split: self.is_split(),
            status: self.status.clone(),
            focus,
            controls: controls.collect(),
            field: self.frame.field.as_ref().map(|field| MirroredField {
                label: field.label.clone(),
                text: field.text.clone(),
                rect: pixels(field.rect),
            }),
        }
    }
}
