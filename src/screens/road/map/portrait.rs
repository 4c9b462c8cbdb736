//! Pictures of whoever waits on the road, standing in the region's country, and the seals that they hold.

use crate::rules::content::run::Site;
use crate::rules::run::{Power, Run, Spot};
use crate::screens::common::wax;
use crate::ui::scale::{space, stroke};
use crate::ui::{Color, Look, Rect, Ui, Vec2, theme};

/// The least and the most height of a picture at the head of a dialog, and the share of the screen's that it wants.
const HEIGHT: [f32; 2] = [112.0, 170.0];
const HEIGHT_SHARE: f32 = 0.26;
/// How far down a picture its figures stand, and which part of the backdrop lies behind them.
const GROUND: f32 = 0.93;
const FOCUS: f32 = 0.7;
/// Where a boss's lieutenants stand, across its picture.
const RANKS: [f32; 3] = [0.47, 0.67, 0.87];
const SEAL: f32 = 40.0;

pub fn height(ui: &Ui) -> f32 {
    (ui.viewport.rect.h * HEIGHT_SHARE).clamp(HEIGHT[0], HEIGHT[1]).round()
}

/// A seal has the colour of its lieutenant's battle. The Final Boss's seals are black.
pub fn color_of(run: &Run, power: Power) -> Color {
    power.node.and_then(|spot| run.route.node(spot).site.battle()).map_or(theme::SLATE.darker(0.4), wax)
}

pub fn draw_seal(ui: &mut Ui, rect: Rect, run: &Run, power: Power) {
    let wax = Look::tinted(color_of(run, power));
    if power.broken {
        ui.sprite_with("map.broken_seal", rect, wax);
    } else {
        ui.sprite_with("journal.seal", rect, wax);
        ui.sprite(&power.id.key(), Rect::square(rect.center(), rect.size().min_element() * 0.62));
    }
}

pub fn draw_place(ui: &mut Ui, rect: Rect, run: &Run, spot: Spot) {
    let site = run.route.node(spot).site;
    let sprite = match (run.route.powers.held_at(spot), site) {
        (Some(&power), _) => return draw_holder(ui, rect, run, power),
        (None, Site::Boss(_)) => run.route.boss.key(),
        (None, Site::Rest) => "node.recruit".to_owned(),
        (None, _) => format!("node.{}", site.battle().map_or(site.into(), <&str>::from)),
    };
    draw_country(ui, rect, run);
    stand(ui, &sprite, rect.at(0.5, GROUND), rect.h * 0.9, false);
}

/// A power's lieutenant beside its seal. The Final Boss holds its own.
pub fn draw_holder(ui: &mut Ui, rect: Rect, run: &Run, power: Power) {
    draw_country(ui, rect, run);
    let holder = power.lieutenant.map_or_else(|| run.route.boss.key(), |lieutenant| lieutenant.figure.clone());
    stand(ui, &holder, rect.at(0.34, GROUND), rect.h * 0.92, power.broken);
    draw_seal(ui, Rect::square(rect.at(0.72, 0.5), rect.h * 0.56), run, power);
}

/// The boss, and each lieutenant under its seal.
pub fn draw_gang(ui: &mut Ui, rect: Rect, run: &Run) {
    draw_country(ui, rect, run);
    let powers = &run.route.powers.0;
    let feet = rect.at(if powers.is_empty() { 0.5 } else { 0.2 }, GROUND);
    stand(ui, &run.route.boss.key(), feet, rect.h * 0.9, false);
    for (&power, across) in powers.iter().zip(RANKS) {
        if let Some(lieutenant) = power.lieutenant {
            stand(ui, &lieutenant.figure, rect.at(across, GROUND), rect.h * 0.52, power.broken);
        }
        draw_seal(ui, Rect::square(rect.at(across, 0.27), SEAL), run, power);
    }
}

fn draw_country(ui: &mut Ui, rect: Rect, run: &Run) {
    ui.backdrop(&format!("backdrop.{}", run.route.region.as_str()), rect, FOCUS);
    ui.outline(rect, 0.0, stroke::PLAIN, theme::SEPIA);
}

fn stand(ui: &mut Ui, sprite: &str, feet: Vec2, height: f32, is_beaten: bool) {
    ui.glow(Rect::around(feet, height * 0.6, space::GAP), space::GAP, space::TIGHT, theme::SEPIA.alpha(0.4));
    ui.figure(sprite, feet, height, Look { grey: f32::from(is_beaten), ..Look::tinted(theme::RED) });
}
