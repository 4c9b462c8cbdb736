//! The picture on each page of the prologue, which shows what its words say.

use super::page::Page;
use crate::rules::company::Unit;
use crate::rules::duel::marks_of;
use crate::rules::run::Run;
use crate::screens::common::Scenery;
use crate::screens::pencil;
use crate::ui::{DieFace, Look, Rect, Ui, Vec2, theme, vec2};

/// The picture is composed for this width to its height, and a wider place only shows more scenery.
const ASPECT: f32 = 1.15;
/// How far down the picture the company's feet are.
const GROUND: f32 = 0.93;
const PLANKS: usize = 6;

pub fn draw(ui: &mut Ui, rect: Rect, run: &Run, page: Page) {
    let scenery = Scenery::of(run.route.region);
    ui.backdrop(&scenery.backdrop, rect, 0.72);
    let width = rect.w.min(rect.h * ASPECT);
    let stage = Rect::new(rect.center().x - width / 2.0, rect.bottom() - width / ASPECT, width, width / ASPECT);
    let company = &run.roster.company;
    ui.clipped(rect, |ui| match page {
        Page::Pencil => {
            river_and_bridge(ui, stage, &scenery);
            ui.figure("terrain.village", stage.at(0.85, 0.76), stage.w * 0.26, Look::PLAIN);
            huddle(ui, stage, company);
        }
        Page::Dice => on_their_dice(ui, stage, company),
        Page::Lanterns => {
            ui.glow(Rect::square(stage.at(0.72, 0.7), stage.w * 0.3), stage.w, stage.w * 0.15, theme::GOLD.alpha(0.5));
            ui.figure("terrain.village", stage.at(0.72, 0.88), stage.w * 0.44, Look::PLAIN);
            ui.figure("terrain.lamp", stage.at(0.92, GROUND), stage.w * 0.26, Look::PLAIN);
            huddle(ui, stage, company);
        }
        Page::Road => {
            let seals = [(theme::RED, "node.skirmish"), (theme::BLUE, "node.duel"), (theme::AMBER, "node.siege")];
            for (index, (wax, emblem)) in seals.into_iter().enumerate() {
                ui.seal(Rect::square(stage.at(0.22 + 0.28 * index as f32, 0.45), stage.w * 0.22), wax, emblem);
            }
            abreast(ui, stage, company, GROUND);
        }
        Page::Again => {
            abreast(ui, stage, company, GROUND);
            ui.sprite("pencil.rubber", Rect::square(stage.at(0.6, 0.45), stage.w * 0.34));
        }
    });
}

/// The bridge is still being drawn, and the pencil rests at its last plank.
fn river_and_bridge(ui: &mut Ui, stage: Rect, scenery: &Scenery) {
    let course = [(0.62, 0.62, 0.04), (0.66, 0.7, 0.08), (0.61, 0.8, 0.14), (0.68, 0.93, 0.2), (0.66, 1.1, 0.24)];
    for (color, bank) in [(theme::INK, 0.015), (scenery.water, 0.0)] {
        for pair in course.windows(2) {
            let [from, to] = [pair[0], pair[1]].map(|(across, down, _)| stage.at(across, down));
            ui.line(from, to, stage.w * (pair[1].2 + bank), color);
        }
    }
    let along = |plank: usize| {
        let share = plank as f32 / PLANKS as f32;
        stage.at(0.5 + 0.3 * share, 0.88 - 0.24 * share * (1.0 - share))
    };
    let rail: Vec<Vec2> = (0..=PLANKS).map(along).collect();
    let rise = vec2(0.0, -stage.h * 0.07);
    for &foot in &rail {
        pencil::line(ui, &[foot, foot + rise], 1.0);
    }
    pencil::line(ui, &rail, 1.0);
    pencil::line(ui, &rail.iter().map(|&foot| foot + rise).collect::<Vec<_>>(), 1.0);
    let tip = along(PLANKS / 2) + rise + vec2(0.0, ui.sway(0.8, 0.0) * 2.0);
    let side = stage.w * 0.42;
    ui.sprite("pencil.plain", Rect::new(tip.x - side * 0.08, tip.y - side * 0.92, side, side));
}

/// At the left, with the leader in front.
fn huddle(ui: &mut Ui, stage: Rect, company: &[Unit]) {
    for (index, unit) in company.iter().enumerate().rev() {
        let feet = stage.at(0.4 - 0.1 * index as f32, GROUND - 0.06 * (index % 2) as f32);
        ui.figure(&unit.class.key(), feet, stage.w * 0.24, Look::PLAIN);
    }
}

fn across(company: &[Unit], index: usize) -> f32 {
    0.04 + 0.92 * (index as f32 + 0.5) / company.len() as f32
}

fn abreast(ui: &mut Ui, stage: Rect, company: &[Unit], down: f32) {
    for (index, unit) in company.iter().enumerate() {
        ui.figure(&unit.class.key(), stage.at(across(company, index), down), stage.w * 0.26, Look::PLAIN);
    }
}

fn on_their_dice(ui: &mut Ui, stage: Rect, company: &[Unit]) {
    let side = stage.w * 0.18;
    for (index, unit) in company.iter().enumerate() {
        let mark = marks_of(unit).into_iter().next();
        let face = DieFace {
            pips: mark.map_or(1, |mark| mark.face),
            color: theme::CREAM,
            mark: mark.map(|mark| mark.id.key()),
        };
        face.draw(ui, stage.at(across(company, index), GROUND) - vec2(0.0, side / 2.0), side);
    }
    abreast(ui, stage, company, GROUND - side / stage.h);
}
