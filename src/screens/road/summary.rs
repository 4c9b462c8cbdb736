//! A finished run as a chart, and its highlights.

use crate::rules::run::{Fought, Run};
use crate::rules::terms::{Mode, Outcome};
use crate::screens::common::fact;
use crate::text::describe::company::unit_name;
use crate::text::describe::{join, road};
use crate::text::tr;
use crate::ui::scale::space;
use crate::ui::{Color, Column, Look, Rect, Style, Ui, theme, vec2};

const PLOT: f32 = 58.0;
const CAPTION: f32 = 20.0;
/// The least room for a battle. A longer run takes two rows of them, or three.
const TOKEN: f32 = 20.0;

pub fn draw(ui: &mut Ui, column: &mut Column, run: &Run) {
    let (log, battles) = (&run.progress.diary, &run.progress.diary.battles[..]);
    if run.setup.mode == Mode::LanternRoad {
        return crowds(ui, column, &log.crowds);
    }
    if battles.is_empty() {
        return;
    }
    let series = |of: fn(&Fought) -> u16| battles.iter().map(of).collect::<Vec<_>>();
    let plots = [
        (run.has_duels(), "summary.hp", series(|battle| battle.hp), theme::RED_INK),
        (run.has_company(), "summary.level", series(|battle| battle.level), theme::BLUE_INK),
    ];
    let rows = (battles.len() as f32 * TOKEN / (column.width() - 20.0)).ceil().min(3.0);
    let tokens = if battles.len() <= 10 { 32.0 } else { rows * (TOKEN + 2.0) };
    let count = plots.iter().filter(|plot| plot.0).count() as f32;
    let mut rect = plate(ui, column, CAPTION + tokens + count * (CAPTION + PLOT));
    acts(ui, rect, run.setup.mode, battles);
    rect.cut_top(CAPTION);
    draw_tokens(ui, rect.cut_top(tokens), battles, rows as usize);
    for (_, caption, values, color) in plots.into_iter().filter(|plot| plot.0) {
        plot(ui, rect.cut_top(CAPTION + PLOT), &tr!(caption), &values, color);
    }
    highlights(ui, column, run);
}

fn plate(ui: &mut Ui, column: &mut Column, height: f32) -> Rect {
    let rect = column.take(height + 12.0);
    ui.note(rect);
    rect.pad(10.0, space::SNUG)
}

/// A band behind each act's battles.
fn acts(ui: &mut Ui, mut rect: Rect, mode: Mode, battles: &[Fought]) {
    let step = rect.w / battles.len() as f32;
    for (index, act) in battles.chunk_by(|first, second| first.act == second.act).enumerate() {
        let mut band = rect.cut_left(step * act.len() as f32);
        if index % 2 == 0 {
            ui.well(band);
        }
        let (name, style) = (road::act(mode, act[0].act), Style::SMALL.size(12.0).bold().centered());
        if ui.text_width(&name, style) / ui.text_scale + 2.0 <= band.w {
            ui.text(band.cut_top(CAPTION), &name, style);
        }
    }
}

fn draw_tokens(ui: &mut Ui, rect: Rect, battles: &[Fought], rows: usize) {
    let side = rect.h / rows as f32;
    for (index, (place, battle)) in rect.columns(battles.len(), 0.0).zip(battles).enumerate() {
        let token = Rect::square(vec2(place.center().x, rect.y + side * ((index % rows) as f32 + 0.5)), side);
        let lost = battle.outcome == Outcome::Lost;
        if battle.boss {
            ui.disc(token.center(), side / 2.0, theme::GOLD);
        }
        ui.sprite_with(
            &format!("node.{}", <&str>::from(battle.kind)),
            token,
            Look { grey: f32::from(lost), ..Look::PLAIN },
        );
        for (from, to) in [(0.2, 0.8), (0.8, 0.2)].into_iter().filter(|_| lost) {
            ui.line(token.at(from, 0.2), token.at(to, 0.8), 3.0, theme::RED);
        }
    }
}

/// A line from zero up, with figures at its highest, its lowest and its end where they have room.
fn plot(ui: &mut Ui, mut rect: Rect, caption: &str, values: &[u16], color: Color) {
    ui.text(rect.cut_top(CAPTION).pad(space::TIGHT, 0.0), caption, Style::SMALL.bold().color(color));
    rect.cut_top(17.0);
    rect.cut_bottom(4.0);
    ui.line(rect.at(0.0, 1.0), rect.at(1.0, 1.0), 1.0, theme::EDGE);
    let top = values.iter().copied().max().unwrap_or(0).max(1);
    let places = rect.columns(values.len(), 0.0).zip(values);
    let points: Vec<_> = places.map(|(place, &value)| place.at(0.5, 1.0 - f32::from(value) / f32::from(top))).collect();
    ui.polyline(&points, 2.5, color);
    points.iter().filter(|_| values.len() <= 40).for_each(|&point| ui.disc(point, 3.0, color));
    let (all, mut labelled) = (|| 0..values.len(), Vec::new());
    for index in
        [all().last(), all().max_by_key(|&at| values[at]), all().min_by_key(|&at| values[at])].into_iter().flatten()
    {
        if labelled.iter().all(|&other| points[index].distance(other) > 24.0) {
            ui.text_at(
                points[index] - vec2(0.0, 11.0),
                &values[index].to_string(),
                Style::SMALL.bold().color(color),
                1.0,
            );
            labelled.push(points[index]);
        }
    }
}

fn crowds(ui: &mut Ui, column: &mut Column, crowds: &[u16]) {
    let Some((worst, most)) = crowds.iter().enumerate().max_by_key(|(_, most)| **most) else { return };
    let mut rect = plate(ui, column, 2.0 * (CAPTION + PLOT));
    let [first, last] = rect.cut_bottom(CAPTION).split([1.0, 1.0], 0.0);
    ui.text(first, &tr!("summary.wave", wave = 1), Style::SMALL);
    ui.text(last, &tr!("summary.wave", wave = crowds.len()), Style::SMALL.right());
    plot(ui, rect, &tr!("summary.crowds"), crowds, theme::RED_INK);
    fact(ui, column, &tr!("summary.worst_wave"), &tr!("summary.worst", wave = worst + 1, n = most));
}

fn highlights(ui: &mut Ui, column: &mut Column, run: &Run) {
    let won = || run.progress.diary.battles.iter().filter(|battle| battle.outcome == Outcome::Won);
    let closest = won().min_by_key(|battle| battle.hp).filter(|battle| i32::from(battle.hp) * 2 < run.kit.max_hp);
    let veteran = run.roster.company.iter().chain(&run.roster.fallen).max_by_key(|unit| unit.total_level());
    let bosses = won().filter(|battle| battle.boss).count();
    let lines = [
        ("bosses", (bosses > 0).then(|| bosses.to_string())),
        ("strike", (run.progress.diary.best_strike > 0).then(|| format!("⚔ {}", run.progress.diary.best_strike))),
        (
            "closest",
            closest.map(|battle| join([format!("♥ {}", battle.hp), road::act(run.setup.mode, battle.act)], " · ")),
        ),
        ("veteran", veteran.map(|unit| tr!("skirmish.name_level", name = unit_name(unit), level = unit.total_level()))),
    ];
    for (key, value) in lines {
        value.into_iter().for_each(|value| fact(ui, column, &tr!(format!("summary.{key}")), &value));
    }
}
