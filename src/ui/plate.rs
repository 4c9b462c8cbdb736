//! A colour plate pasted into the journal: a big picture with its name, under it in a grid or beside it in a row.

use super::scale::{icon, radius, space, stroke};
use super::surface::SHADOW;
use super::{Color, Column, Control, Look, Rect, Style, Ui, theme, vec2};

const NAME: Style = Style::NAME.size(14.0).centered();
const TAG: Style = Style::LABEL.size(14.0);
const LEAST_WIDTH: f32 = 102.0;
const GRID_PICTURE: f32 = 84.0;
const ROW_PICTURE: f32 = 92.0;
const BADGE: f32 = 24.0;
const GAUGE: f32 = 10.0;

#[derive(Clone)]
pub struct Plate {
    control: Control,
    name: String,
    sprite: String,
    look: Look,
    color: Color,
    detail: String,
    tag: (String, Color),
    badge: Option<String>,
    gauge: Option<f32>,
    marks: Vec<String>,
}

impl Plate {
    pub fn new(id: impl Into<String>, name: String, sprite: impl Into<String>, color: Color) -> Plate {
        Plate {
            control: Control::new(id, name.clone(), Rect::default()),
            name,
            sprite: sprite.into(),
            look: Look::PLAIN,
            color,
            detail: String::new(),
            tag: (String::new(), theme::GOLD),
            badge: None,
            gauge: None,
            marks: Vec::new(),
        }
    }

    pub fn look(self, look: Look) -> Plate {
        Plate { look, ..self }
    }

    /// Written out in a row. In a grid only a screen reader has it.
    pub fn detail(self, detail: String) -> Plate {
        Plate { detail, ..self }
    }

    /// A few characters under the name, such as a price.
    pub fn tag(self, tag: String, color: Color) -> Plate {
        Plate { tag: (tag, color), ..self }
    }

    /// A small sprite on the picture's corner.
    pub fn badge(self, badge: Option<impl Into<String>>) -> Plate {
        Plate { badge: badge.map(Into::into), ..self }
    }

    /// Small sprites down the picture's side.
    pub fn marks(self, marks: Vec<String>) -> Plate {
        Plate { marks, ..self }
    }

    /// A bar along the picture's foot, filled from 0 to 1.
    pub fn gauge(self, share: f32) -> Plate {
        Plate { gauge: Some(share), ..self }
    }

    pub fn selected(self, selected: bool) -> Plate {
        Plate { control: self.control.selected(selected), ..self }
    }

    pub fn refused(self, reason: Option<String>) -> Plate {
        Plate { control: self.control.refused(reason), ..self }
    }

    /// Says this to a screen reader in place of its own words.
    pub fn labelled(mut self, label: String) -> Plate {
        self.control.label = label;
        self
    }

    /// Adds plates to a list, as many across as fit. Returns the key of the one that was just tapped.
    pub fn grid<T: Copy>(ui: &mut Ui, column: &mut Column, plates: &[(T, Plate)]) -> Option<T> {
        let across = ((column.width() + space::GAP) / (LEAST_WIDTH + space::GAP)) as usize;
        let rows = plates.chunks(across.max(1));
        rows.fold(None, |tapped, row| Plate::line(ui, column, row, across, GRID_PICTURE).or(tapped))
    }

    /// Adds one line of a grid that is `across` plates wide, with pictures of this height.
    pub fn line<T: Copy>(
        ui: &mut Ui,
        column: &mut Column,
        plates: &[(T, Plate)],
        across: usize,
        picture: f32,
    ) -> Option<T> {
        let width = (column.width() + space::GAP) / across as f32 - space::GAP - 2.0 * space::TIGHT;
        let words = |plate: &Plate| ui.text_height(&plate.name, NAME, width) + plate.tag_height(ui, width);
        let caption = plates.iter().map(|(_, plate)| words(plate)).fold(0.0, f32::max);
        let mut tapped = None;
        for (rect, (key, plate)) in column.take(picture + caption + space::GAP).columns(across, space::GAP).zip(plates)
        {
            tapped = plate.draw(ui, rect, caption).then_some(*key).or(tapped);
        }
        tapped
    }

    /// Fills `rect`, of which `caption` is left for the words. Returns whether it was just tapped.
    pub fn draw(&self, ui: &mut Ui, rect: Rect, caption: f32) -> bool {
        let mut inside = self.draw_slip(ui, rect);
        let mut words = inside.cut_bottom(caption).shift(vec2(0.0, stroke::THIN));
        self.draw_picture(ui, inside);
        if !self.tag.0.is_empty() {
            ui.text(words.cut_bottom(self.tag_height(ui, words.w)), &self.tag.0, TAG.centered().color(self.tag.1));
        }
        ui.text(words, &self.name, NAME);
        self.register(ui, rect)
    }

    /// Adds it to a list as a row. Returns whether it was just tapped.
    pub fn offer(&self, ui: &mut Ui, column: &mut Column) -> bool {
        let width = column.width() - ROW_PICTURE - 2.0 * space::ROOMY;
        let blocks = [
            (self.name.as_str(), Style::NAME.size(19.0)),
            (&self.tag.0, Style::HAND.color(self.tag.1)),
            (&self.detail, Style::SMALL),
            (self.control.refusal.as_deref().unwrap_or(""), Style::SMALL.color(theme::BAD)),
        ];
        let heights =
            blocks.map(|(text, style)| if text.is_empty() { 0.0 } else { ui.text_height(text, style, width) });
        let height: f32 = heights.iter().sum();
        let rect = column.take((height + space::ROOMY).max(ROW_PICTURE));
        let mut inside = self.draw_slip(ui, rect);
        self.draw_picture(ui, inside.cut_left(ROW_PICTURE));
        let mut words = inside.centered(width, height);
        for ((text, style), height) in blocks.into_iter().zip(heights) {
            ui.prose(words.cut_top(height), text, style);
        }
        self.register(ui, rect)
    }

    fn tag_height(&self, ui: &Ui, width: f32) -> f32 {
        if self.tag.0.is_empty() { 0.0 } else { ui.text_height(&self.tag.0, TAG, width) }
    }

    /// Returns the room inside it.
    fn draw_slip(&self, ui: &mut Ui, rect: Rect) -> Rect {
        ui.fill(rect.shift(vec2(0.0, stroke::BOLD)), radius::SMALL, SHADOW);
        if self.control.selected == Some(true) {
            ui.fill(rect.inset(-stroke::BOLD), radius::MEDIUM, theme::RED);
        }
        ui.fill(rect, radius::SMALL, theme::SEPIA);
        let paper = if ui.is_pressed(&self.control.id) { theme::WORN } else { theme::SLIP };
        ui.fill(rect.inset(stroke::THIN), radius::SMALL, paper);
        rect.inset(space::TIGHT)
    }

    fn draw_picture(&self, ui: &mut Ui, rect: Rect) {
        ui.sunburst(rect, self.color);
        ui.sprite_with(&self.sprite, rect.inset(space::HAIR), self.look);
        if let Some(share) = self.gauge {
            ui.bar(rect.inset(space::HAIR).cut_bottom(GAUGE), share, theme::GOLD);
        }
        let mut edge = rect.inset(stroke::THIN).cut_left(BADGE);
        let step = BADGE.min(edge.h / self.marks.len() as f32);
        self.marks.iter().for_each(|mark| ui.sprite(mark, Rect::square(edge.cut_top(step).center(), BADGE)));
        if let Some(badge) = &self.badge {
            let side = (rect.h * 0.34).clamp(icon::SMALL, BADGE);
            ui.sprite(badge, rect.inset(space::HAIR).cut_top(side).cut_right(side));
        }
    }

    fn register(&self, ui: &mut Ui, rect: Rect) -> bool {
        let mut control = Control { rect, ..self.control.clone() };
        if control.label == self.name {
            for part in [&self.tag.0, &self.detail].into_iter().filter(|part| !part.is_empty()) {
                control.label += &format!(", {}", part.replace('\n', ". "));
            }
        }
        ui.control(control)
    }
}
