//! All about one unit.

use super::cards::skill_card;
use crate::rules::company::Unit;
use crate::rules::content::company::{COMPANY, Stat, Stats};
use crate::rules::content::skirmish::SKIRMISH;
use crate::text::describe::people;
use crate::text::describe::{company, join};
use crate::text::{name, tr, word};
use crate::ui::scale::space;
use crate::ui::{Color, Column, Control, Look, Rect, Style, Ui, theme};
use strum::VariantArray;

const LIKENESS: f32 = 140.0;
const MEDALLION: f32 = 88.0;

pub fn hp_bar(ui: &mut Ui, rect: Rect, unit: &Unit, color: Color) {
    ui.bar(rect, unit.hp as f32 / unit.max_hp() as f32, color);
    ui.text(rect, &tr!("company.hp", hp = unit.hp, max = unit.max_hp()), Style::BADGE);
}

/// The figure, level, HP and stats. A tap on a stat explains it.
pub fn sheet_top(ui: &mut Ui, column: &mut Column, unit: &Unit, (sprite, look): (&str, Look), stats: Stats) {
    let mut top = column.take(if unit.person.is_some() { LIKENESS } else { MEDALLION });
    let picture = top.cut_left(top.h);
    if unit.person.is_some() {
        super::snapshot(ui, picture, &people::figure_of(unit), super::picker::class_color(unit.class));
    } else {
        ui.medallion(picture.inset(space::HAIR), sprite, look, theme::BRASS);
    }
    top.cut_left(space::GAP);
    let heading = top.cut_top(top.h - 48.0);
    ui.text(heading, &company::standing(unit), Style::HEADING);
    hp_bar(ui, top.cut_top(22.0).pad(0.0, 1.0), unit, theme::GREEN);
    if unit.person.is_some() {
        let bar = top.cut_top(22.0).pad(0.0, 1.0);
        ui.bar(bar, unit.xp as f32 / COMPANY.xp_per_level as f32, theme::BLUE);
        ui.text(bar, &tr!("company.xp", xp = unit.xp, max = COMPANY.xp_per_level), Style::BADGE);
    }
    column.text(
        ui,
        &format!("{} · {}", word("move_type", unit.class.move_type), company::proficiencies(unit)),
        Style::SMALL,
    );
    let (growths, per_row) = (unit.growths(), if column.width() > 440.0 { 8 } else { 4 });
    for row in Stat::VARIANTS[1..].chunks(per_row) {
        for (cell, &stat) in column.take(48.0 * ui.text_scale).columns(per_row, 4.0).zip(row) {
            let growth = (unit.person.is_some() && stat != Stat::Mov).then(|| tr!("company.growth", n = growths[stat]));
            let help = join(
                [tr!(format!("stat_help.{}", <&str>::from(stat)), margin = SKIRMISH.follow_up_margin)]
                    .into_iter()
                    .chain(growth),
                " ",
            );
            stat_cell(ui, cell, stat, [stats[stat], unit.stats[stat]], help);
        }
    }
    if unit.sickle_uses > 0 {
        column.text(ui, &tr!("company.sickle_penalty", n = unit.sickle_penalty()), Style::SMALL.color(theme::BAD));
    }
}

fn stat_cell(ui: &mut Ui, mut cell: Rect, stat: Stat, [value, bare]: [i32; 2], help: String) {
    ui.well(cell);
    if ui.control(Control::new(format!("stat-{}", <&str>::from(stat)), format!("{} {value}", word("stat", stat)), cell))
    {
        ui.toast(help);
    }
    cell = cell.inset(3.0);
    ui.text(cell.cut_top(cell.h * 0.42), &word("stat", stat), Style::SMALL.size(12.0).centered());
    ui.text(
        cell,
        &value.to_string(),
        Style::HEADING.centered().color(if value > bare { theme::GOOD } else { theme::CREAM }),
    );
}

pub fn sheet_skills(ui: &mut Ui, column: &mut Column, unit: &Unit) {
    if unit.skills().next().is_some() {
        column.heading(ui, &tr!("company.skills"));
        unit.skills().for_each(|skill| skill_card(skill).show(ui, column));
    }
    let lessons = unit.class.skills.iter().chain(unit.class.promotes_from.iter().flat_map(|base| &base.def().skills));
    for &(skill, level) in lessons.filter(|&&(_, level)| unit.person.is_some() && level > unit.total_level()) {
        column.text(
            ui,
            &tr!("company.learns", skill = name(skill), level = level - unit.total_level() + unit.level),
            Style::SMALL,
        );
    }
    if unit.person.is_some() && unit.class.promotion().is_some() {
        let classes = join(unit.class.promotions().map(name), &tr!("or"));
        column.text(ui, &tr!("company.promotes_to", classes = classes, level = COMPANY.promotion_level), Style::SMALL);
    }
}
