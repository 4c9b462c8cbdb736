//! Banners across the board.

use crate::screens::siege::board::Board;
use crate::ui::scale::{radius, space, stroke};
use crate::ui::{Color, Look, Rect, Style, Ui, ease, theme, vec2};

const BANNER_SECONDS: f32 = 2.0;
const BANNER_HEIGHT: f32 = 38.0;
const BANNER_TEXT: f32 = 22.0;
const PICTURE: f32 = 60.0;
const MOST_BANNERS: usize = 3;

struct Banner {
    sprite: Option<String>,
    text: String,
    color: Color,
    /// From 0 to 1.
    age: f32,
}

#[derive(Default)]
pub struct Fanfare {
    banners: Vec<Banner>,
}

impl Fanfare {
    pub fn proclaim(&mut self, ui: &mut Ui, text: String, color: Color) {
        ui.announce(text.clone());
        if self.banners.len() == MOST_BANNERS {
            self.banners.remove(0);
        }
        self.banners.push(Banner { sprite: None, text, color, age: 0.0 });
    }

    pub fn proclaim_with(&mut self, ui: &mut Ui, sprite: String, text: String, color: Color) {
        self.proclaim(ui, text, color);
        if let Some(banner) = self.banners.last_mut() {
            banner.sprite = Some(sprite);
        }
    }

    pub fn advance(&mut self, ui: &mut Ui, seconds: f32) {
        self.banners.retain_mut(|banner| {
            banner.age += seconds / BANNER_SECONDS;
            banner.age < 1.0
        });
        if !self.banners.is_empty() {
            ui.keep_animating();
        }
    }

    fn height(&self) -> f32 {
        self.banners.len() as f32 * (BANNER_HEIGHT + space::GAP)
    }

    pub fn draw(&self, ui: &mut Ui, board: Board, arena: Rect) {
        // In the sky, or else over the other seat's field, where it hides nothing that the player must act on.
        let sky = board.rect.y - self.height() + BANNER_HEIGHT / 2.0;
        let first = if sky >= theme::HEADER + BANNER_HEIGHT / 2.0 { sky } else { board.rect.at(0.5, 0.19).y };
        // A half has neither, so there they rise from its foot.
        let first = if board.is_half { arena.bottom() - self.height() + BANNER_HEIGHT / 2.0 } else { first };
        let room = if ui.viewport.portrait || board.is_half { arena } else { Rect { w: arena.w * 0.56, ..arena } };
        for (index, banner) in self.banners.iter().enumerate() {
            let down = first + index as f32 * (BANNER_HEIGHT + space::GAP);
            banner.draw(ui, Rect::around(vec2(room.center().x, down), room.w - space::ROOMY, BANNER_HEIGHT));
        }
    }
}

impl Banner {
    /// A plate that fits its one line, which is no larger than `room` allows.
    fn draw(&self, ui: &mut Ui, room: Rect) {
        let opacity = (self.age * 10.0).min((1.0 - self.age) * 5.0).min(1.0);
        let picture = if self.sprite.is_some() { PICTURE } else { 0.0 };
        let (style, margins) = (Style::NAME.outlined(), picture + 2.0 * space::ROOMY);
        let natural = ui.text_width(&self.text, style.size(BANNER_TEXT / ui.text_scale));
        let mut plate = room.centered(natural + margins, room.h);
        ui.cut_slab(plate, radius::LARGE, theme::PANEL.alpha(opacity), theme::NIGHT.alpha(opacity));
        ui.cut_outline(
            plate.inset(space::HAIR),
            radius::LARGE - stroke::THIN,
            stroke::PLAIN,
            self.color.alpha(opacity),
        );
        let size = (BANNER_TEXT * (plate.w - margins) / natural).round().max(theme::MIN_TEXT);
        if let Some(sprite) = &self.sprite {
            let center = plate.cut_left(picture).center() + vec2(space::GAP, -space::TIGHT);
            ui.sprite_with(sprite, Rect::square(center, picture), Look::PLAIN.faded(opacity));
        }
        let zoom = 0.6 + 0.4 * ease::pop(self.age * 6.0);
        ui.text_at(plate.center(), &self.text, style.size(size).color(self.color.alpha(opacity)), zoom);
    }
}
