//! The way that a run took: each region, with a seal for every battle along the road through it.

use crate::rules::content::run::RegionId;
use crate::rules::run::{Fought, Run};
use crate::rules::terms::{Mode, Outcome};
use crate::screens::common::{Scenery, wax};
use crate::text::{name, tr};
use crate::ui::scale::{radius, space, stroke};
use crate::ui::{Look, Rect, Style, Ui, Vec2, theme, vec2};
use std::f32::consts::TAU;

pub const HEIGHT: f32 = 82.0;
const NAME_HEIGHT: f32 = 17.0;
const SEAL: f32 = 19.0;
const BOSS_SEAL: f32 = 25.0;
const LANDMARK: f32 = 34.0;
/// The road is drawn in steps of about this length.
const STEP: f32 = 5.0;
/// The road winds once for so many battles, which spreads them further apart than a straight one would.
const BATTLES_TO_A_BEND: f32 = 6.0;

pub fn draw(ui: &mut Ui, rect: Rect, run: &Run) {
    let mut land = rect;
    let names = land.cut_bottom(NAME_HEIGHT);
    let stretches = stretches(run);
    for ((band, label), (region, _)) in
        land.columns(stretches.len(), 0.0).zip(names.columns(stretches.len(), 0.0)).zip(&stretches)
    {
        draw_region(ui, band, *region);
        ui.text(label, &name(*region), Style::HAND.size(15.0).centered());
    }
    let way = land.pad(BOSS_SEAL / 2.0, BOSS_SEAL / 2.0);
    if run.setup.mode == Mode::LanternRoad {
        return draw_waves(ui, way, run);
    }
    let bends = (run.progress.diary.battles.len() as f32 / BATTLES_TO_A_BEND).max(1.0);
    let at = |along: f32| way.at(along, 0.5 + 0.5 * (along * bends * TAU).sin());
    let mut seals = Vec::new();
    for (index, (_, battles)) in stretches.iter().enumerate() {
        let along =
            |battle: usize| (index as f32 + (battle as f32 + 0.5) / battles.len() as f32) / stretches.len() as f32;
        seals.extend(battles.iter().enumerate().map(|(number, battle)| (along(number), battle)));
    }
    draw_road(ui, way, &at, seals.last().map_or(0.0, |seal| seal.0));
    seals.sort_by_key(|(_, battle)| battle.boss);
    seals.into_iter().for_each(|(along, battle)| draw_seal(ui, at(along), battle));
}

/// The regions in the order crossed, each with its battles.
fn stretches(run: &Run) -> Vec<(RegionId, Vec<Fought>)> {
    let mut acts = run.progress.diary.battles.chunk_by(|first, second| first.act == second.act);
    let mut stretches: Vec<(RegionId, Vec<Fought>)> = Vec::new();
    for &region in run.route.crossed.iter().chain([&run.route.region]) {
        let battles = acts.next().unwrap_or_default();
        match stretches.last_mut() {
            Some((last, earlier)) if *last == region => earlier.extend(battles),
            _ => stretches.push((region, battles.to_vec())),
        }
    }
    stretches
}

fn draw_region(ui: &mut Ui, band: Rect, region: RegionId) {
    let ground = Scenery::of(region).ground;
    ui.glow(band.inset(space::TIGHT), radius::LARGE, space::TIGHT, ground.alpha(0.45));
    let count = (band.w / LANDMARK) as usize;
    for (index, (place, sprite)) in band.columns(count, 0.0).zip(region.scenery.iter().cycle()).enumerate() {
        let middle = place.at(0.5, if index.is_multiple_of(2) { 0.28 } else { 0.72 });
        ui.sprite_with(sprite, Rect::square(middle, LANDMARK), Look::PLAIN.faded(0.6));
    }
}

/// It is inked as far as `walked`, and only dotted from there on.
fn draw_road(ui: &mut Ui, way: Rect, at: &dyn Fn(f32) -> Vec2, walked: f32) {
    let steps = (way.w / STEP).ceil();
    let points: Vec<Vec2> = (0..=steps as usize).map(|step| at(step as f32 / steps)).collect();
    let (inked, ahead) = points.split_at(((walked * steps) as usize + 1).min(points.len()));
    ui.polyline(inked, stroke::BOLD + 2.0 * stroke::THIN, theme::SLIP);
    ui.polyline(inked, stroke::PLAIN, theme::RED_INK);
    ahead.iter().for_each(|&point| ui.disc(point, stroke::THIN, theme::FADED_INK));
}

fn draw_seal(ui: &mut Ui, center: Vec2, battle: &Fought) {
    let rect = Rect::square(center, if battle.boss { BOSS_SEAL } else { SEAL });
    if battle.boss {
        ui.sprite("icon.crown", Rect::square(rect.at(0.5, 0.0), SEAL * 0.8));
    }
    ui.seal(rect, wax(battle.kind), &format!("map.{}", <&str>::from(battle.kind)));
    if battle.outcome == Outcome::Lost {
        for (from, to) in [(0.0, 1.0), (1.0, 0.0)] {
            ui.line(rect.at(from, 0.0), rect.at(to, 1.0), stroke::BOLD, theme::SEPIA);
        }
    }
}

/// Lantern Road has one battle, so its way is the waves: each is a lantern's post, as tall as its crowd.
fn draw_waves(ui: &mut Ui, way: Rect, run: &Run) {
    let crowds = &run.progress.diary.crowds;
    let most = crowds.iter().copied().max().unwrap_or(0).max(1);
    let ground = way.bottom() + space::GAP;
    for (place, &crowd) in way.columns(crowds.len().max(run.setup.waves as usize), 0.0).zip(crowds) {
        let top = vec2(place.center().x, ground - space::TIGHT - way.h * f32::from(crowd) / f32::from(most));
        ui.line(vec2(top.x, ground), top, stroke::PLAIN, theme::SEPIA);
        ui.disc(top, (place.w * 0.45).min(space::TIGHT), theme::ORANGE);
    }
    ui.line(vec2(way.x, ground), vec2(way.right(), ground), stroke::PLAIN, theme::RED_INK);
    let reached = tr!("summary.wave", wave = crowds.len());
    ui.text(Rect { h: NAME_HEIGHT, ..way.shift(vec2(0.0, -space::ROOMY)) }, &reached, Style::BADGE.size(14.0));
}
