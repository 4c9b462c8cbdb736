//! The homestead in Plenny, where every upgrade is a building that grows.

mod residents;

use crate::rules::career::Career;
use crate::rules::content::Id;
use crate::rules::content::walker::UpgradeDef;
use crate::ui::{Look, Rect, Ui, Vec2, ease, theme, vec2};
pub use residents::Hosts;
use std::f32::consts::TAU;

/// How far down `backdrop.home` its horizon is.
const HORIZON: f32 = 0.33;
/// A picture that is wider than this for its height has its buildings in two rows, and not three.
pub const PANORAMA: f32 = 1.9;
/// The share of a building's raising in which the pencil is at work, before it springs up.
const DRAWING: f32 = 0.45;
const DUST_PUFFS: usize = 7;

/// Each upgrade's place as shares of the picture, in three rows and in two, and its size. The furthest come first.
const PLOTS: [(&str, [Vec2; 2], f32); 9] = [
    ("lord_growth", [vec2(0.17, 0.45), vec2(0.3, 0.76)], 1.0),
    ("hourglass", [vec2(0.83, 0.45), vec2(0.7, 0.76)], 1.0),
    ("lord_stats", [vec2(0.5, 0.46), vec2(0.5, 0.78)], 1.25),
    ("barracks", [vec2(0.125, 0.7), vec2(0.1, 0.76)], 0.95),
    ("paymaster", [vec2(0.875, 0.7), vec2(0.9, 0.76)], 0.95),
    ("lord_equipment", [vec2(0.375, 0.72), vec2(0.22, 0.93)], 0.85),
    ("war_chest", [vec2(0.625, 0.72), vec2(0.78, 0.93)], 0.85),
    ("healers_art", [vec2(0.125, 0.95), vec2(0.07, 0.96)], 0.9),
    ("sturdy_boots", [vec2(0.875, 0.95), vec2(0.93, 0.96)], 0.9),
];

/// At level 0 it is a plan in pencil.
pub fn building(upgrade: Id<UpgradeDef>, level: usize) -> String {
    format!("home.{}_{level}", upgrade.as_str())
}

/// A building on its way up from a level.
#[derive(Clone, Copy)]
pub struct Raising {
    pub upgrade: Id<UpgradeDef>,
    pub from: usize,
}

pub struct Plot {
    pub upgrade: Id<UpgradeDef>,
    pub feet: Vec2,
    pub height: f32,
    /// The part of the picture that is this plot's and no other's.
    pub ground: Rect,
}

#[derive(Clone, Copy)]
pub struct Homestead {
    pub rect: Rect,
}

impl Homestead {
    fn is_panorama(self) -> bool {
        self.rect.w > self.rect.h * PANORAMA
    }

    /// The height of an ordinary building.
    fn storey(self) -> f32 {
        (self.rect.size() * if self.is_panorama() { vec2(0.2, 0.5) } else { vec2(0.29, 0.29) }).min_element()
    }

    pub fn plots(self) -> impl Iterator<Item = Plot> {
        PLOTS.into_iter().filter_map(move |(id, places, size)| {
            let upgrade = Id::<UpgradeDef>::all().find(|upgrade| upgrade.as_str() == id)?;
            let place = places[usize::from(self.is_panorama())];
            let (feet, room) = (self.rect.at(place.x, place.y), self.rect.size() * vec2(0.24, 0.22));
            let ground = Rect::around(feet - Vec2::Y * room.y * 0.42, room.x, room.y);
            Some(Plot { upgrade, feet, height: self.storey() * size, ground })
        })
    }

    /// `raising` comes with how far along it is, from 0 to 1.
    pub fn draw(self, ui: &mut Ui, career: &Career, hosts: Hosts, raising: Option<(Raising, f32)>) {
        let (rect, side) = (self.rect, self.rect.size().max_element());
        let sky = rect.h * if self.is_panorama() { 0.58 } else { HORIZON };
        ui.backdrop("backdrop.home", rect, ((side * HORIZON - sky) / (side - rect.h).max(1.0)).clamp(0.0, 1.0));
        ui.clipped(rect, |ui| {
            for plot in self.plots() {
                match raising.filter(|(raising, _)| raising.upgrade == plot.upgrade) {
                    Some((raising, share)) => raise(ui, &plot, raising.from, ui.progress(share)),
                    None => {
                        let level = career.walker.upgrade_level(plot.upgrade);
                        ui.figure(&building(plot.upgrade, level), plot.feet, plot.height, Look::PLAIN);
                    }
                }
            }
            residents::draw(ui, self, career, hosts);
        });
    }
}

/// The pencil scribbles over the old building, and the new one springs up out of the dust.
fn raise(ui: &mut Ui, plot: &Plot, from: usize, share: f32) {
    let Plot { upgrade, feet, height, .. } = *plot;
    if share < DRAWING {
        let drawn = share / DRAWING;
        ui.figure(&building(upgrade, from), feet, height, Look { grey: drawn, flash: drawn / 2.0, ..Look::PLAIN });
        let stroke = |along: f32| feet + height * vec2(0.36 * (along * TAU * 4.0).sin(), -0.75 * along);
        let scribble: Vec<Vec2> = (0..=(drawn * 32.0) as usize).map(|step| stroke(step as f32 / 32.0)).collect();
        ui.polyline(&scribble, 2.0, theme::FADED_INK);
        return ui.sprite("title.pencil", Rect::square(stroke(drawn), height));
    }
    let risen = (share - DRAWING) / (1.0 - DRAWING);
    let rays = Look { angle: risen, color: theme::GOLD, ..Look::PLAIN }.faded(ease::arc(risen)).scaled(2.0);
    ui.sprite_with("journal.burst", Rect::square(feet - Vec2::Y * height * 0.4, height), rays);
    let look = Look { scale: vec2(1.0, ease::pop(risen * 1.6)), flash: 1.0 - ease::out(risen), ..Look::PLAIN };
    ui.figure(&building(upgrade, from + 1), feet, height, look);
    for puff in 0..DUST_PUFFS {
        let across = puff as f32 / (DUST_PUFFS - 1) as f32 - 0.5;
        let at = feet + height * vec2(across * (0.7 + 0.7 * ease::out(risen)), -0.12 * risen * (puff % 2) as f32);
        ui.disc(at, height * 0.12 * (1.0 - risen), theme::SLIP.alpha(0.9));
    }
}
