//! The picture on each page of the prologue, which shows what its words say.

use super::page::Page;
use crate::rules::company::Unit;
use crate::rules::duel::marks_of;
use crate::rules::run::Run;
use crate::rules::terms::BattleKind;
use crate::screens::common::Scenery;
use crate::screens::company::{company_figures, ranks};
use crate::screens::weather;
use crate::text::describe::people;
use crate::text::word;
use crate::ui::{DieFace, Look, Pose, Rect, Style, Ui, theme, vec2};

/// The picture is composed for this width to its height, and a wider place only shows more scenery.
const ASPECT: f32 = 1.15;
/// How far down the picture the company's feet are.
const GROUND: f32 = 0.93;
/// Where each stands on the stage, and its height as a share of the stage's width.
const HOUSES: [(f32, f32, f32); 3] = [(0.2, 0.7, 0.22), (0.52, 0.68, 0.2), (0.8, 0.76, 0.3)];
const LAMPS: [(f32, f32, f32); 4] = [(0.37, 0.69, 0.14), (0.64, 0.73, 0.16), (0.06, 0.8, 0.22), (0.9, GROUND, 0.28)];
const ROAD_STEPS: usize = 8;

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
            ui.fill(rect, 0.0, theme::NIGHT.alpha(0.3));
            for (across, down, size) in HOUSES {
                ui.figure("terrain.village", stage.at(across, down), stage.w * size, Look::PLAIN);
            }
            for (across, down, size) in LAMPS {
                let (foot, height) = (stage.at(across, down), stage.w * size);
                let halo = Rect::square(foot - vec2(0.0, height * 0.65), height * 0.6);
                ui.glow(halo, height, height * 0.35, theme::GOLD.alpha(0.7));
                ui.figure("terrain.lamp", foot, height, Look::PLAIN);
            }
            ranks(ui, &company_figures(run), stage.at(0.42, GROUND), (stage.w * 0.24, stage.w * 0.7), Look::PLAIN);
        }
        Page::Road => {
            three_roads(ui, stage);
            abreast(ui, stage, company, GROUND);
        }
        Page::Again => rubbed_out(ui, stage, company),
    });
}

fn three_roads(ui: &mut Ui, stage: Rect) {
    let roads =
        [(theme::RED, BattleKind::Skirmish), (theme::BLUE, BattleKind::Duel), (theme::AMBER, BattleKind::Siege)];
    for (index, (wax, kind)) in roads.into_iter().enumerate() {
        let side = index as f32 - 1.0;
        let along = |share: f32| stage.at(0.5 + side * (0.06 + 0.26 * share * share), GROUND - 0.48 * share);
        let road: Vec<_> = (0..=ROAD_STEPS).map(|step| along(step as f32 / ROAD_STEPS as f32)).collect();
        for (color, width) in [(theme::SEPIA, 0.06), (wax, 0.048), (wax.lighter(0.5), 0.008)] {
            ui.polyline(&road, stage.w * width, color);
        }
        let seal = Rect::square(along(1.0), stage.w * 0.2);
        ui.seal(seal, wax, &format!("node.{}", <&str>::from(kind)));
        ui.text_at(seal.at(0.5, 1.05), &word("battle", kind), Style::NAME.outlined().centered(), 1.0);
    }
}

/// The rubber has been over the far end of the company, and left bare paper.
fn rubbed_out(ui: &mut Ui, stage: Rect, company: &[Unit]) {
    let strokes = [(0.52, 0.88), (0.7, 0.5), (0.66, 0.92), (0.84, 0.46), (0.8, 0.92), (0.95, 0.56)];
    ui.polyline(&strokes.map(|(across, down)| stage.at(across, down)), stage.w * 0.13, theme::PAPER);
    for (index, unit) in company.iter().enumerate() {
        let across = across(company, index);
        let look = if across > 0.5 { Look { grey: 1.0, ..Look::PLAIN }.faded(1.2 - across) } else { Look::PLAIN };
        ui.figure(&people::figure_of(unit), stage.at(across, GROUND), stage.w * 0.26, look.posed(Pose::Flinch(0.4)));
    }
    ui.sprite("pencil.rubber", Rect::square(stage.at(0.8, 0.46), stage.w * 0.3));
}

fn across(company: &[Unit], index: usize) -> f32 {
    0.07 + 0.86 * (index as f32 + 0.5) / company.len() as f32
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
