//! A row of a list: a picture, a title, a description and a price, as tall as its text needs.

use super::scale::{radius, space, stroke};
use super::surface::SHADOW;
use super::{Button, Color, Column, Control, DieFace, Look, Rect, Style, Ui, theme, vec2};
use crate::text::{Term, tr};

const PADDING: f32 = 8.0;
const PICTURE: f32 = 58.0;
const TALLEST_TILE: f32 = 64.0;
/// The grounds of pictures whose cards name no kind.
const GROUNDS: [Color; 5] = [theme::TEAL, theme::BLUE, theme::PURPLE, theme::ORANGE, theme::GREEN];
pub(super) const FACE: f32 = 24.0;
/// A face with room for the mark that hangs over its corner.
pub(super) const FACE_PLACE: f32 = 31.0;

#[derive(Clone)]
pub struct Card {
    pub sprite: String,
    pub title: String,
    pub detail: String,
    look: Look,
    emblem: Option<String>,
    pub(super) landscape: Option<String>,
    pub(super) tag: String,
    pub(super) tag_color: Color,
    pub(super) accent: Color,
    /// What sort of thing it is, and that sort's colour, for when it is dealt in a hand.
    pub(super) kind: (String, Color),
    pub(super) faces: Vec<DieFace>,
    pub(super) selected: bool,
    pub(super) refusal: Option<String>,
}

impl Card {
    pub fn new(sprite: impl Into<String>, title: String, detail: String) -> Card {
        Card {
            sprite: sprite.into(),
            title,
            detail,
            look: Look::PLAIN,
            emblem: None,
            landscape: None,
            tag: String::new(),
            tag_color: theme::GOLD,
            accent: theme::CREAM,
            kind: (String::new(), theme::TEAL),
            faces: Vec::new(),
            selected: false,
            refusal: None,
        }
    }

    pub fn look(self, look: Look) -> Card {
        Card { look, ..self }
    }

    /// A smaller sprite over the picture.
    pub fn emblem(self, sprite: String) -> Card {
        Card { emblem: Some(sprite), ..self }
    }

    /// A backdrop for the picture to stand before, when it is dealt in a hand.
    pub fn landscape(self, backdrop: String) -> Card {
        Card { landscape: Some(backdrop), ..self }
    }

    /// A few characters at the right of the title, such as a price.
    pub fn tag(self, tag: String) -> Card {
        Card { tag, ..self }
    }

    /// Marks the tag as a price that cannot be paid.
    pub fn dear(self) -> Card {
        Card { tag_color: theme::BAD, ..self }
    }

    /// The colour of the title.
    pub fn accent(self, accent: Color) -> Card {
        Card { accent, ..self }
    }

    pub fn kind(self, kind: String, color: Color) -> Card {
        Card { kind: (kind, color), ..self }
    }

    /// Puts other words on its ribbon, in the colour of its kind.
    pub fn ribbon(mut self, words: String) -> Card {
        self.kind.0 = words;
        self
    }

    /// A die's faces, in a row under the text.
    pub fn faces(self, faces: Vec<DieFace>) -> Card {
        Card { faces, ..self }
    }

    pub fn selected(self, selected: bool) -> Card {
        Card { selected, ..self }
    }

    /// Greys it out if there is a reason, which it then shows.
    pub fn refused(self, refusal: Option<String>) -> Card {
        Card { refusal, ..self }
    }

    pub fn draw_picture(&self, ui: &mut Ui, rect: Rect) {
        let look = if self.refusal.is_some() { Look { grey: 0.85, ..self.look }.faded(0.7) } else { self.look };
        ui.sprite_with(&self.sprite, rect, look);
        if let Some(emblem) = &self.emblem {
            ui.sprite_with(emblem, rect.inset(rect.size().min_element() * 0.24), look);
        }
    }

    /// Writes out all its text, on a note beside the card itself.
    pub fn spell_out(&self, ui: &mut Ui, column: &mut Column) {
        let title = Style::NAME.color(self.accent);
        let title_height = ui.text_height(&self.title, title, column.width());
        let detail_height = ui.detail_height(&self.detail, column.width());
        let whole = column.take((title_height + detail_height).max(theme::MIN_CONTROL));
        let mut words = whole.centered(whole.w, title_height + detail_height);
        ui.prose(words.cut_top(title_height), &self.title, title);
        ui.detail(words.at(0.0, 0.0), words.w, &self.detail, true);
        ui.offer_terms(column, whole, &self.title, &self.detail);
    }

    /// Adds it to a list as something to read.
    pub fn show(&self, ui: &mut Ui, column: &mut Column) {
        let rect = self.draw(ui, column, None, 0.0);
        ui.offer_terms(column, rect, &self.title, &self.detail);
    }

    /// Adds it as something to read, with a button at its right. Returns whether that was tapped.
    pub fn show_beside(&self, ui: &mut Ui, column: &mut Column, button: Button) -> bool {
        let mut rect = self.draw(ui, column, None, theme::MIN_CONTROL);
        let is_tapped =
            ui.button(Rect::square(rect.cut_right(theme::MIN_CONTROL).center(), theme::MIN_CONTROL), button);
        ui.offer_terms(column, rect, &self.title, &self.detail);
        is_tapped
    }

    pub(super) fn has_terms(&self) -> bool {
        !Term::all_in(&self.detail).is_empty()
    }

    /// For a card whose own tap chooses it: a pencilled question in the margin, which explains its terms.
    pub fn offer_its_terms(&self, ui: &mut Ui, column: &mut Column) {
        if self.has_terms() {
            let (question, style) = (tr!("keeper.meaning"), Style::HAND.color(theme::BAD).tilted(-0.02));
            let row = column.take(theme::MIN_CONTROL);
            let mut words = row.centered(ui.text_width(&question, style) + FACE_PLACE + PADDING, row.h);
            ui.sprite("icon.info", Rect::square(words.cut_left(FACE_PLACE).center(), FACE));
            ui.text(words, &question, style);
            ui.offer_terms(column, row, &self.title, &self.detail);
        }
    }

    /// Adds it to a list as something to tap. Returns whether it just was.
    pub fn offer(self, ui: &mut Ui, column: &mut Column, id: impl Into<String>) -> bool {
        let id = id.into();
        let color = match self.refusal {
            Some(_) => theme::WORN,
            None if ui.is_pressed(&id) => theme::PAPER,
            None => theme::SLIP,
        };
        let rect = self.draw(ui, column, Some(color), 0.0);
        if self.selected {
            ui.outline(rect.inset(-stroke::BOLD), radius::LARGE, 2.0 * stroke::BOLD, theme::SEPIA);
            ui.outline(rect.inset(-stroke::PLAIN), radius::LARGE - stroke::THIN, 2.0 * stroke::PLAIN, theme::GOLD);
        } else {
            ui.outline(rect, radius::MEDIUM, 1.2, theme::FADED_INK);
        }
        self.register(ui, id, rect)
    }

    pub(super) fn register(self, ui: &mut Ui, id: String, rect: Rect) -> bool {
        let parts = [self.title, self.tag, self.detail.replace('\n', ". ")];
        let label = parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(", ");
        ui.control(Control::new(id, label, rect).refused(self.refusal).selected(self.selected))
    }

    /// The picture on a painted ground. A thing of no kind always gets the same ground.
    fn draw_tile(&self, ui: &mut Ui, rect: Rect) {
        let color = match (&self.refusal, &self.kind) {
            (Some(_), _) => theme::SLATE,
            (None, (kind, color)) if !kind.is_empty() => *color,
            _ => GROUNDS[self.sprite.bytes().map(usize::from).sum::<usize>() % GROUNDS.len()],
        };
        ui.fill(rect, radius::SMALL + stroke::THIN, theme::SEPIA);
        ui.gradient(rect.inset(stroke::THIN), radius::SMALL, color.lighter(0.15), color.darker(0.3));
        let place = Rect::square(rect.center(), PICTURE - space::TIGHT);
        ui.glow(place.inset(space::ROOMY), PICTURE, space::ROOMY, color.lighter(0.75).alpha(0.75));
        self.draw_picture(ui, place);
    }

    /// With `paper` it is a slip that can be picked up, and without it a part of the page. `margin` is left clear at its right.
    fn draw(&self, ui: &mut Ui, column: &mut Column, paper: Option<Color>, margin: f32) -> Rect {
        let text_width = column.width() - PICTURE - 3.0 * PADDING - margin;
        let tag_style = Style::LABEL.size(15.0).right().color(self.tag_color);
        let tag_width = if self.tag.is_empty() { 0.0 } else { ui.text_width(&self.tag, tag_style) + PADDING };
        let tag_width = tag_width.min(text_width * 0.4);
        let title_style = Style::NAME.color(if self.refusal.is_some() { theme::MUTED } else { self.accent });
        let (refusal, refusal_style) = (self.refusal.as_deref().unwrap_or(""), Style::SMALL.color(theme::BAD));
        let height = |text: &str, style, width| if text.is_empty() { 0.0 } else { ui.text_height(text, style, width) };
        let heights = [
            height(&self.title, title_style, text_width - tag_width),
            ui.detail_height(&self.detail, text_width),
            height(refusal, refusal_style, text_width),
        ];
        let faces_height = if self.faces.is_empty() { 0.0 } else { FACE_PLACE };
        let text_height = heights.iter().sum::<f32>() + faces_height;

        let rect = column.take(text_height.max(PICTURE - space::SNUG) + 2.0 * PADDING);
        match paper {
            Some(color) => {
                ui.fill(rect.shift(vec2(0.0, 2.0)), radius::MEDIUM, SHADOW);
                ui.fill(rect, radius::MEDIUM, color);
            }
            None if ui.is_light_at(rect.center()) => ui.fill(rect, radius::MEDIUM, theme::SLIP.alpha(0.7)),
            None => ui.well(rect),
        }
        let mut inside = Rect { w: rect.w - margin, ..rect }.inset(PADDING);
        let tile = inside.cut_left(PICTURE).pad(0.0, -stroke::BOLD).shift(vec2(-stroke::BOLD, 0.0));
        self.draw_tile(ui, Rect { h: tile.h.min(TALLEST_TILE), ..tile });
        inside.cut_left(PADDING);
        let mut rest = inside.centered(inside.w, text_height);
        if !self.tag.is_empty() {
            ui.text(Rect { h: heights[0], ..rest }.cut_right(tag_width - space::TIGHT), &self.tag, tag_style);
        }
        ui.prose(Rect { w: text_width - tag_width, ..rest.cut_top(heights[0]) }, &self.title, title_style);
        ui.detail(rest.cut_top(heights[1]).at(0.0, 0.0), text_width, &self.detail, paper.is_none());
        ui.prose(Rect { w: text_width, ..rest.cut_top(heights[2]) }, refusal, refusal_style);
        for face in &self.faces {
            face.draw(ui, rest.cut_left(FACE_PLACE).center() - vec2(3.0, 0.0), FACE);
        }
        rect
    }
}
