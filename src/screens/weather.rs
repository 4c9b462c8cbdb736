//! A region's light, and what blows through it, over any of its battles and stops.

use super::common::scatter;
use crate::rules::content::Id;
use crate::rules::content::run::{RegionDef, Weather};
use crate::ui::scale::stroke;
use crate::ui::{Color, Look, Rect, Ui, Vec2, theme, vec2};

/// How much of the light's colour lies over the top of the scene, and how much shade over its foot.
const GLARE: f32 = 0.16;
const SHADE: f32 = 0.14;
/// The area of a phone's battle, for which the counts of flakes are given.
const USUAL_AREA: f32 = 200_000.0;
const MOST_FLAKES: i32 = 48;
/// Flakes fade over this share of their way at each end, since no clip hides them.
const FADING: f32 = 0.08;

/// What falls or floats, with its speed in layout units a second.
struct Flakes {
    count: f32,
    wind: Vec2,
    flutter: f32,
}

/// One flake, where it is now. `pick` is its own fixed number from 0 to 1.
struct Flake {
    at: Vec2,
    pick: f32,
    turn: f32,
    opacity: f32,
}

/// Draw it over the land and the figures, and under the figures' numbers and all controls.
pub fn draw(ui: &mut Ui, region: Id<RegionDef>, rect: Rect) {
    let light = Color::opaque(region.palette.light);
    ui.gradient(rect, 0.0, light.alpha(GLARE), light.darker(0.85).alpha(SHADE));
    match region.weather {
        Weather::Thistledown => {
            drift_banks(ui, rect, 2, theme::INK.alpha(0.09));
            for flake in (Flakes { count: 9.0, wind: vec2(16.0, 5.0), flutter: 9.0 }).over(ui, rect) {
                flake.draw(ui, "weather.down", 11.0, theme::CREAM);
            }
        }
        Weather::Leaves => {
            draw_shafts(ui, rect, light);
            for flake in (Flakes { count: 10.0, wind: vec2(-9.0, 22.0), flutter: 14.0 }).over(ui, rect) {
                flake.draw(ui, "weather.leaf", 12.0, theme::GOLD.mix(theme::GREEN, flake.pick));
            }
        }
        Weather::Rain => {
            let wind = vec2(-50.0, 330.0);
            for Flake { at, pick, opacity, .. } in (Flakes { count: 30.0, wind, flutter: 0.0 }).over(ui, rect) {
                ui.line(at, at + wind * (0.025 + 0.02 * pick), stroke::THIN, theme::CREAM.alpha(0.45 * opacity));
            }
        }
        Weather::Mist => {
            drift_banks(ui, rect, 4, light.alpha(0.3));
            for flake in (Flakes { count: 6.0, wind: vec2(4.0, -6.0), flutter: 12.0 }).over(ui, rect) {
                flake.glow(ui, 3.0, theme::GOOD.lighter(0.5));
            }
        }
        Weather::Snow => {
            for flake in (Flakes { count: 34.0, wind: vec2(-20.0, 38.0), flutter: 7.0 }).over(ui, rect) {
                ui.disc(flake.at, 1.0 + 1.6 * flake.pick, Color::WHITE.alpha(0.9 * flake.opacity));
            }
        }
        Weather::Embers => {
            for flake in (Flakes { count: 18.0, wind: vec2(10.0, -30.0), flutter: 8.0 }).over(ui, rect) {
                if flake.pick < 0.3 {
                    flake.draw(ui, "weather.scrap", 13.0, theme::PAPER);
                } else {
                    flake.glow(ui, 1.8, theme::GOLD.mix(theme::RED, flake.pick * 0.6));
                }
            }
        }
    }
}

impl Flakes {
    fn over(&self, ui: &mut Ui, rect: Rect) -> Vec<Flake> {
        let seconds = ui.drift();
        let room = rect.inset(self.flutter);
        let count = ((self.count * rect.w * rect.h / USUAL_AREA) as i32).min(MOST_FLAKES);
        let flake = |index| {
            let pick = scatter(index, 0);
            let travelled = self.wind * seconds * (0.7 + 0.6 * pick) / room.size();
            let share = (vec2(scatter(index, 1), scatter(index, 2)) + travelled).fract_gl();
            let turn = (seconds * (0.8 + pick) + index as f32).sin();
            let opacity = (share.min(1.0 - share).min_element() / FADING).min(1.0);
            Flake { at: room.at(share.x, share.y) + vec2(turn * self.flutter, 0.0), pick, turn, opacity }
        };
        (0..count).map(flake).collect()
    }
}

impl Flake {
    fn draw(&self, ui: &mut Ui, sprite: &str, side: f32, color: Color) {
        let look = Look { color, angle: self.turn + self.pick * 3.0, ..Look::PLAIN }.scaled(0.7 + 0.3 * self.pick);
        ui.sprite_with(sprite, Rect::square(self.at, side), look.faded(0.85 * self.opacity));
    }

    fn glow(&self, ui: &mut Ui, radius: f32, color: Color) {
        ui.glow(Rect::square(self.at, 2.0 * radius), radius, radius, color.alpha(self.opacity));
    }
}

/// Long soft banks, of mist or of the shadows of clouds.
fn drift_banks(ui: &mut Ui, rect: Rect, count: i32, color: Color) {
    let seconds = ui.drift();
    let size = vec2(rect.w * 0.4, rect.h * 0.07);
    let room = rect.pad(size.x / 2.0 + size.y, 2.0 * size.y);
    for bank in 0..count {
        let across = 0.5 + 0.5 * (seconds * (0.1 + 0.06 * scatter(bank, 3)) + 2.4 * bank as f32).sin();
        let middle = room.at(across, (bank as f32 + scatter(bank, 4)) / count as f32);
        ui.glow(Rect::around(middle, size.x, size.y), size.y, size.y, color);
    }
}

/// Sun through a roof of leaves.
fn draw_shafts(ui: &mut Ui, rect: Rect, light: Color) {
    let strength = 0.24 + 0.06 * ui.sway(5.0, 0.0);
    let top = Rect { h: rect.h * 0.7, ..rect };
    ui.stretched("weather.shafts", top, Look { color: light.lighter(0.4), ..Look::PLAIN }.faded(strength));
}
