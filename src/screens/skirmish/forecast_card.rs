//! The forecast on its slip of paper: both figures, and what the fight will do to each.

use super::forecast::FighterForecast;
use super::looks::{self, team_color};
use crate::rules::content::company::Chance;
use crate::rules::skirmish::combat::DEFENDER;
use crate::text::describe::skirmish::fighter_name;
use crate::text::tr;
use crate::ui::scale::space::{GAP, HAIR, ROOMY, TIGHT};
use crate::ui::scale::{icon, stroke};
use crate::ui::{Pose, Rect, Style, Ui, theme};

pub const HEIGHT: f32 = 152.0;
const FIGURE: f32 = 72.0;
/// The name, the bar, the HP, the damage, the odds, the weapon and the chance of death.
const ROWS: [f32; 7] = [19.0, 10.0, 23.0, 24.0, 16.0, 15.0, 15.0];
const FOOTER_HEIGHT: f32 = 14.0;
const STAMP_HEIGHT: f32 = 22.0;
const FINE_PRINT: Style = Style::SMALL.size(theme::MIN_TEXT);
const EXTRAS: Style = FINE_PRINT.bold().color(theme::GOLD_INK);

pub fn draw(ui: &mut Ui, card: Rect, sides: &[FighterForecast; 2]) {
    let mut inside = card.pad(ROOMY, GAP);
    let footer = inside.cut_bottom(FOOTER_HEIGHT);
    let width = FIGURE.min(inside.w / 5.5);
    let figures = [inside.cut_left(width), inside.cut_right(width)];
    let numbers = inside.centered(inside.w - GAP, ROWS.iter().sum());
    let columns = numbers.split([1.0, 1.0], GAP);
    let footers = footer.split([1.0, 1.0], GAP);
    for (side, own) in sides.iter().enumerate() {
        let aligned = |style: Style| if side == DEFENDER { style.right() } else { style };
        draw_figure(ui, figures[side], own);
        draw_numbers(ui, columns[side], own, &aligned);
        let extras = listed(ui, &own.extras(), footers[side].w);
        ui.text(footers[side], &extras, aligned(EXTRAS));
    }
}

/// As many as fit on a line. The details list them all.
fn listed(ui: &Ui, extras: &[String], width: f32) -> String {
    let line = |count: usize| extras[..count].join(", ") + if count < extras.len() { "…" } else { "" };
    let fits = |count: &usize| ui.text_width(&line(*count), EXTRAS) / ui.text_scale < width - TIGHT;
    line((1..=extras.len()).rev().find(fits).unwrap_or(0))
}

fn draw_figure(ui: &mut Ui, rect: Rect, own: &FighterForecast) {
    let picture = Rect::square(rect.at(0.5, 0.36), rect.w);
    ui.disc(picture.center(), picture.w / 2.0, team_color(own.fighter.team).alpha(0.25));
    let pose = if own.forecast.is_some() { Pose::WindUp(1.0) } else { Pose::Stand };
    ui.sprite_with(&looks::sprite(&own.fighter), picture.inset(-HAIR), looks::look(&own.fighter).posed(pose));
    let edge = own.forecast.map_or(0, |forecast| forecast.triangle + 2 * i32::from(forecast.effective));
    if edge != 0 {
        ui.sprite(if edge > 0 { "icon.up" } else { "icon.down" }, Rect::square(picture.at(0.15, 0.85), icon::SMALL));
    }
}

fn draw_numbers(ui: &mut Ui, mut column: Rect, own: &FighterForecast, aligned: &dyn Fn(Style) -> Style) {
    let [name, bar, hp, damage, odds, arms, death] = ROWS.map(|height| column.cut_top(height));
    let unit = &own.fighter.unit;
    let color = team_color(own.fighter.team);
    let full_name = fighter_name(&own.fighter);
    // A long name keeps its last word, which is the one that says what it is.
    let fits = ui.text_width(&full_name, Style::NAME.size(theme::MIN_TEXT)) / ui.text_scale < name.w - TIGHT;
    let short_name = if fits { &full_name } else { full_name.rsplit(' ').next().unwrap_or_default() };
    ui.text(name, short_name, aligned(Style::NAME.color(color.darker(0.35))));

    let share = |hp: i32| hp as f32 / unit.max_hp() as f32;
    ui.bar(bar, share(unit.hp), theme::GOLD);
    let kept = bar.inset(stroke::PLAIN);
    ui.fill(Rect { w: kept.w * share(own.hp_after.min(unit.hp)), ..kept }, HAIR, color);
    ui.text(hp, &tr!("skirmish.forecast.hp", hp = unit.hp, after = own.hp_after), aligned(Style::LABEL.size(18.0)));
    ui.line(hp.at(0.0, 1.0), hp.at(1.0, 1.0), stroke::THIN, theme::BRASS);

    match own.forecast {
        Some(forecast) => {
            ui.text(damage, &format!("⚔ {}", own.damage()), aligned(Style::LABEL.size(20.0)));
            let chances = tr!("skirmish.forecast.odds", hit = forecast.hit, crit = forecast.crit);
            ui.text(odds, &chances, aligned(Style::LABEL.size(13.0)));
        }
        None => ui.text(damage, &tr!("skirmish.forecast.no_answer"), aligned(FINE_PRINT)),
    }
    ui.text(arms, &own.arms, aligned(FINE_PRINT));
    if own.hp_after == 0 {
        let chance = if own.death == Chance::CERTAIN { String::new() } else { own.death_chance() };
        let words = tr!("skirmish.forecast.slain", chance = chance);
        ui.stamp(Rect { y: death.y + TIGHT, h: STAMP_HEIGHT, ..death }, words.trim(), theme::RED_INK);
    } else if own.death > 0 {
        let words = tr!("skirmish.forecast.death", chance = own.death_chance());
        ui.text(death, &words, aligned(Style::SMALL.bold().color(theme::RED_INK)));
    }
}
