//! A banner torn across the screen, with a face and a line.

use crate::screens::common::scatter;
use crate::ui::scale::{space, stroke};
use crate::ui::{Color, Look, Rect, Slab, Style, Ui, Vec2, ease, theme, vec2};

const HEIGHT: f32 = 124.0;
const FACE: f32 = 150.0;
/// The face and the words keep within this width, however wide the banner.
const WIDEST_CONTENTS: f32 = 460.0;
/// How much higher the banner's right end is than its left, at most.
const RISE: f32 = 60.0;
const STEEPEST: f32 = 0.14;
const SHOUT_SIZE: f32 = 32.0;
const SHOUT_HEIGHT: f32 = 42.0;
const STREAKS: i32 = 14;
/// The shares of its time that it spends sweeping in and sweeping out.
const ENTRANCE: f32 = 0.14;
const EXIT: f32 = 0.1;

pub struct CutIn {
    pub face: String,
    pub shout: String,
    pub words: String,
    pub color: Color,
}

/// Where the banner lies. Places on it are measured from its middle, along it and across it.
struct Band {
    middle: Vec2,
    length: f32,
    angle: f32,
}

impl Band {
    fn at(&self, along: f32, across: f32) -> Vec2 {
        self.middle + Vec2::from_angle(self.angle).rotate(vec2(along, across))
    }
}

impl CutIn {
    /// `progress` runs from 0 to 1.
    pub fn draw(&self, ui: &mut Ui, progress: f32) {
        let screen = ui.viewport.rect;
        let to_come = ui.lively(1.0 - ease::out(progress / ENTRANCE));
        let gone = ui.lively(1.0 - ease::out((1.0 - progress) / EXIT));
        let mut band =
            Band { middle: screen.center(), length: screen.w + HEIGHT, angle: -(RISE / screen.w).min(STEEPEST) };
        band.middle = band.at((gone - to_come) * band.length, 0.0);
        ui.fill(screen, 0.0, theme::NIGHT.alpha(0.3 * (1.0 - to_come - gone)));

        let cloth = Slab::new(Rect::around(band.middle, band.length, HEIGHT), 0.0, self.color.darker(0.1));
        ui.slab(Slab { bottom: self.color.darker(0.5), angle: band.angle, ..cloth });
        self.draw_streaks(ui, &band, ui.lively(progress));
        let edge = |ui: &mut Ui, across| {
            ui.torn_edge(band.at(-band.length / 2.0, across), band.at(band.length / 2.0, across));
        };
        edge(ui, -HEIGHT / 2.0);

        // The head breaks out over the upper edge, and the lower edge hides where the portrait ends.
        let half = screen.w.min(WIDEST_CONTENTS) / 2.0;
        let drift = ui.lively(progress) * space::GAP;
        let face = Rect::square(band.at(FACE * 0.46 - half + drift, (HEIGHT - FACE) / 2.0), FACE);
        ui.glow(face.inset(FACE / 4.0), FACE, FACE / 6.0, self.color.lighter(0.7).alpha(0.7));
        ui.sprite_with(&self.face, face, Look { angle: band.angle, ..Look::PLAIN });
        edge(ui, HEIGHT / 2.0);

        let width = 2.0 * half - FACE - space::GAP;
        self.draw_words(ui, &band, half - space::ROOMY - width / 2.0, width);
    }

    fn draw_streaks(&self, ui: &mut Ui, band: &Band, progress: f32) {
        for streak in 0..STREAKS {
            let length = band.length * (0.08 + 0.12 * scatter(streak, 0));
            let start = (scatter(streak, 1) + 1.0 - progress).fract() * (band.length - length) - band.length / 2.0;
            let across = (scatter(streak, 2) - 0.5) * HEIGHT * 0.8;
            let color = self.color.lighter(0.6).alpha(0.3);
            ui.line(band.at(start, across), band.at(start + length, across), stroke::PLAIN, color);
        }
    }

    fn draw_words(&self, ui: &mut Ui, band: &Band, along: f32, width: f32) {
        let room = HEIGHT - 2.0 * space::ROOMY;
        let words_height = room - SHOUT_HEIGHT;
        let shout = Rect::around(band.at(along, (SHOUT_HEIGHT - room) / 2.0), width, SHOUT_HEIGHT);
        let words = Rect::around(band.at(along, (room - words_height) / 2.0), width, words_height);
        ui.text(shout, &self.shout, Style::TITLE.size(SHOUT_SIZE).tilted(band.angle));
        ui.text(words, &self.words, Style::QUOTE.outlined().centered().tilted(band.angle));
    }
}
