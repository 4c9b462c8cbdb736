//! The picture on each page of the prologue, which shows what its words say.

use super::page::Page;
use crate::rules::company::Unit;
use crate::rules::duel::marks_of;
use crate::rules::run::Run;
use crate::screens::common::Scenery;
use crate::screens::company::{company_figures, ranks};
use crate::screens::weather;
use crate::text::describe::people;
use crate::ui::{DieFace, Look, Rect, Ui, theme, vec2};

/// The picture is composed for this width to its height, and a wider place only shows more scenery.
const ASPECT: f32 = 1.15;
/// How far down the picture the company's feet are.
const GROUND: f32 = 0.93;

pub fn draw(ui: &mut Ui, rect: Rect, run: &Run, page: Page) {
    ui.backdrop(&Scenery::of(run.route.region).backdrop, rect, 0.72);
    weather::draw(ui, run.route.region, rect);
    ui.backdrop("stop.verge", rect, 1.0);
    let width = rect.w.min(rect.h * ASPECT);
    let stage = Rect::new(rect.center().x - width / 2.0, rect.bottom() - width / ASPECT, width, width / ASPECT);
    let company = &run.roster.company;
    ui.clipped(rect, |ui| match page {
        Page::Dice => on_their_dice(ui, stage, company),
        Page::Lanterns => {
            ui.glow(Rect::square(stage.at(0.72, 0.7), stage.w * 0.3), stage.w, stage.w * 0.15, theme::GOLD.alpha(0.5));
            ui.figure("terrain.village", stage.at(0.72, 0.88), stage.w * 0.44, Look::PLAIN);
            ui.figure("terrain.lamp", stage.at(0.92, GROUND), stage.w * 0.26, Look::PLAIN);
            ranks(ui, &company_figures(run), stage.at(0.3, GROUND), (stage.w * 0.25, stage.w * 0.56), Look::PLAIN);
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

fn across(company: &[Unit], index: usize) -> f32 {
    0.04 + 0.92 * (index as f32 + 0.5) / company.len() as f32
}

fn abreast(ui: &mut Ui, stage: Rect, company: &[Unit], down: f32) {
    for (index, unit) in company.iter().enumerate() {
        ui.figure(&people::figure_of(unit), stage.at(across(company, index), down), stage.w * 0.26, Look::PLAIN);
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
