//! The drawn place that a stop is set in, with its region behind it and its fires burning.

use crate::rules::run::{Run, Stop};
use crate::screens::common::{Scenery, scatter};
use crate::screens::weather;
use crate::ui::{Look, Rect, Ui, Vec2, theme, vec2};

/// The side of the box that a place is drawn in.
const BOX: f32 = 1024.0;
/// How far down a region's backdrop its horizon is.
const HORIZON: f32 = 0.645;
/// Where a place wants that horizon: across its window, or behind the company's feet.
const INDOORS: f32 = 720.0;
const OUTDOORS: f32 = 830.0;
/// A stage that is lower than this share of its width gives up the front of the floor, to show more of the wall.
const LOW_STAGE: f32 = 0.5;
const FRONT_FLOOR: f32 = 50.0;
/// A flame that is taller than this throws sparks.
const BLAZE: f32 = 80.0;
const SPARKS: i32 = 8;

struct Setting {
    sprite: &'static str,
    horizon: f32,
    /// The foot and the height of each flame, in the place's box.
    flames: &'static [[f32; 3]],
}

impl Setting {
    fn of(stop: &Stop) -> Setting {
        let (sprite, horizon, flames): (_, _, &[_]) = match stop {
            Stop::Shop(_) => ("stop.shop", INDOORS, &[[430.0, 560.0, 40.0], [690.0, 742.0, 36.0]]),
            Stop::Church => {
                ("stop.church", INDOORS, &[[640.0, 742.0, 34.0], [684.0, 722.0, 34.0], [728.0, 742.0, 34.0]])
            }
            Stop::Forge { .. } => ("stop.forge", INDOORS, &[[590.0, 776.0, 110.0], [660.0, 778.0, 150.0]]),
            Stop::Recruit(_) | Stop::Archetype => ("stop.inn", INDOORS, &[[680.0, 866.0, 130.0], [420.0, 520.0, 34.0]]),
            Stop::Blessing(_) => ("stop.shrine", OUTDOORS, &[[636.0, 868.0, 30.0], [704.0, 876.0, 30.0]]),
            Stop::Crossroads(_) => ("stop.crossroads", OUTDOORS, &[[236.0, 650.0, 38.0]]),
            Stop::Event(road_event) if !road_event.rest => ("stop.verge", OUTDOORS, &[]),
            Stop::Event(_) | Stop::Respite { .. } | Stop::Class => ("stop.camp", OUTDOORS, &[[690.0, 950.0, 150.0]]),
            _ => ("stop.verge", OUTDOORS, &[]),
        };
        Setting { sprite, horizon, flames }
    }
}

/// A place keeps its foot on the foot of `stage`, and loses its top or its sides.
pub fn draw(ui: &mut Ui, stage: Rect, run: &Run) {
    let setting = Setting::of(&run.stop);
    let unit = stage.size().max_element() / BOX;
    let lost_floor = if stage.h < stage.w * LOW_STAGE { FRONT_FLOOR } else { 0.0 };
    let at = |x: f32, y: f32| stage.at(0.5, 1.0) + vec2(x - BOX / 2.0, y - BOX + lost_floor) * unit;
    let sky = (at(0.0, setting.horizon).y - stage.y).max(0.0);
    let side = (sky / HORIZON).max(stage.w).max(stage.h + 1.0);
    let focus = ((side * HORIZON - sky) / (side - stage.h)).clamp(0.0, 1.0);
    ui.backdrop(&Scenery::of(run.route.region).backdrop, Rect::around(stage.center(), side, stage.h), focus);
    weather::draw(ui, run.route.region, stage);
    ui.backdrop(setting.sprite, stage, 1.0 - lost_floor / (BOX - stage.h / unit).max(1.0));
    for (index, &[x, y, height]) in setting.flames.iter().enumerate() {
        burn(ui, at(x, y), height * unit, index as f32 * 0.37);
        if height > BLAZE {
            throw_sparks(ui, at(x, y), height * unit, index as i32);
        }
    }
}

fn burn(ui: &mut Ui, foot: Vec2, height: f32, phase: f32) {
    let flicker = 0.6 * ui.sway(0.7, phase) + 0.4 * ui.sway(0.29, phase);
    let halo = Rect::square(foot - vec2(0.0, height * 0.4), height * 1.5);
    ui.glow(halo, height, height * 0.7, theme::AMBER.alpha(0.4 + 0.08 * flicker));
    let scale = vec2(1.0 - 0.06 * flicker, 1.0 + 0.1 * flicker);
    let angle = 0.05 * ui.sway(1.1, phase);
    ui.figure("journal.flame", foot, height, Look { scale, angle, ..Look::PLAIN });
}

fn throw_sparks(ui: &mut Ui, foot: Vec2, height: f32, fire: i32) {
    let seconds = ui.drift();
    for spark in 0..SPARKS {
        let pick = scatter(spark, fire);
        let risen = (seconds * (0.3 + 0.3 * pick) + spark as f32 / SPARKS as f32).fract();
        let across = (pick - 0.5) * (0.4 + risen) + 0.1 * (risen * 6.0 + spark as f32).sin();
        ui.disc(foot + vec2(across, -0.6 - 1.4 * risen) * height, 1.0 + pick, theme::GOLD.alpha(1.0 - risen));
    }
}
