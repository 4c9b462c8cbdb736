//! The face of a card in a hand: its frame, its picture, and the shine of a rare one.

use super::card::{FACE, FACE_PLACE};
use super::scale::{radius, space, stroke};
use super::surface::SHADOW;
use super::{Card, Look, Rect, Style, Ui, theme, vec2};
use crate::art::{Shape, Sprite};

const RIBBON: f32 = 23.0;
/// A picture that is lower than this has no height to spare for a ribbon.
const LOW_PICTURE: f32 = 84.0;
const PRICE: Style = Style::LABEL.size(14.0).centered();
const SPARKLE: f32 = 20.0;
/// A backdrop's box is this many times as wide as a sprite's.
const BACKDROP_BOXES: f32 = 8.0;

impl Card {
    /// Gold is the colour of a rare thing's name.
    fn is_rare(&self) -> bool {
        self.accent == theme::GOLD && self.refusal.is_none()
    }

    pub(super) fn foot_height(&self, ui: &Ui, width: f32) -> f32 {
        match (self.tag.is_empty(), self.faces.is_empty()) {
            (true, true) => 0.0,
            (true, false) => FACE_PLACE,
            (false, _) => ui.text_height(&self.tag, PRICE, width),
        }
    }

    pub(super) fn draw_frame(&self, ui: &mut Ui, rect: Rect) {
        let drop = if self.selected { space::SNUG } else { stroke::BOLD };
        ui.glow(rect.shift(vec2(0.0, drop)), radius::MEDIUM, drop, SHADOW);
        if self.selected {
            ui.fill(rect.inset(-space::TIGHT), radius::LARGE, theme::SEPIA);
            ui.fill(rect.inset(-stroke::BOLD), radius::LARGE - stroke::THIN, theme::GOLD);
        }
        ui.fill(rect, radius::MEDIUM, theme::SEPIA);
        let paper = if self.refusal.is_some() { theme::WORN } else { theme::SLIP };
        let top = if self.is_rare() { theme::GOLD } else { paper };
        ui.gradient(rect.inset(1.5), radius::MEDIUM - stroke::THIN, top, paper);
        ui.outline(rect.inset(stroke::BOLD), radius::SMALL, stroke::THIN, self.kind.1.alpha(0.35));
    }

    /// The picture, with the ribbon that names its kind.
    pub(super) fn draw_window(&self, ui: &mut Ui, mut rect: Rect) {
        let (kind, color) = &self.kind;
        let color = if self.refusal.is_some() { theme::SLATE } else { *color };
        let ribbon_width = ui.text_width(kind, Style::BADGE.display()) + 1.2 * RIBBON + space::GAP;
        let ribbon = Rect::around(rect.at(0.5, 1.0) - vec2(0.0, RIBBON / 2.0), ribbon_width, RIBBON);
        let has_ribbon = !kind.is_empty() && ribbon_width <= rect.w + space::ROOMY && rect.h >= LOW_PICTURE;
        rect.cut_bottom(if has_ribbon { RIBBON / 2.0 } else { space::TIGHT });
        let mut picture = rect.inset(space::HAIR);
        picture.cut_bottom(if has_ribbon { RIBBON / 2.0 } else { 0.0 });
        match self.landscape.as_deref().and_then(Sprite::named) {
            Some(landscape) => {
                draw_landscape(ui, landscape, rect);
                let side = picture.size().min_element() * 0.6;
                picture = picture.cut_bottom(side).cut_right(side);
            }
            None => ui.sunburst(rect, color),
        }
        ui.outline(rect, space::HAIR, stroke::THIN, theme::SEPIA);
        self.draw_picture(ui, picture);
        if self.is_rare() || self.selected {
            sparkle(ui, rect, if self.is_rare() { 4 } else { 2 });
        }
        if has_ribbon {
            ui.ribbon(ribbon, kind, color);
        }
    }

    /// A price, or else the marked faces of a die.
    pub(super) fn draw_foot(&self, ui: &mut Ui, rect: Rect) {
        if !self.tag.is_empty() {
            return ui.prose(rect, &self.tag, PRICE.color(self.tag_color));
        }
        let marked: Vec<_> = self.faces.iter().filter(|face| face.mark.is_some()).collect();
        let row = rect.centered(marked.len() as f32 * FACE_PLACE, rect.h);
        for (place, face) in row.columns(marked.len(), 0.0).zip(marked) {
            face.draw(ui, place.center(), FACE.min(place.w));
        }
    }
}

/// It goes through the atlas, since the scene above the cards has taken the textures for backdrops.
fn draw_landscape(ui: &mut Ui, sprite: Sprite, window: Rect) {
    let side = window.size().max_element();
    let whole = Rect::square(window.center(), side);
    let rect = Rect { w: side / BACKDROP_BOXES, h: side / BACKDROP_BOXES, ..whole };
    ui.clipped(window, |ui| ui.push(Shape::Sprite { sprite, rect, look: Look::PLAIN }));
}

fn sparkle(ui: &mut Ui, window: Rect, count: usize) {
    for (index, (x, y)) in [(0.84, 0.14), (0.14, 0.76), (0.16, 0.2), (0.88, 0.66)].into_iter().take(count).enumerate() {
        let twinkle = 0.7 + 0.3 * ui.sway(1.6, index as f32 * 0.37);
        ui.sprite_with("journal.sparkle", Rect::square(window.at(x, y), SPARKLE), Look::PLAIN.scaled(twinkle));
    }
}
