//! All about one unit, and what a class change would make of it.

use super::cards::die::Die;
use super::cards::skill_card;
use crate::rules::company::Unit;
use crate::rules::content::company::{COMPANY, ClassId, SkillId, Stat, Stats};
use crate::rules::content::skirmish::SKIRMISH;
use crate::rules::run::Run;
use crate::rules::terms::Mode;
use crate::screens::common::{choice, fact};
use crate::text::describe::people;
use crate::text::describe::{company, effect, join, siege};
use crate::text::{name, tr, word};
use crate::ui::scale::space;
use crate::ui::{Button, Color, Column, Control, Look, Rect, Style, Ui, theme};
use strum::VariantArray;

const LIKENESS: f32 = 140.0;
const MEDALLION: f32 = 88.0;
const FACE: f32 = 52.0;

pub fn hp_bar(ui: &mut Ui, rect: Rect, unit: &Unit, color: Color) {
    ui.bar(rect, unit.hp as f32 / unit.max_hp() as f32, color);
    ui.text(rect, &tr!("company.hp", hp = unit.hp, max = unit.max_hp()), Style::BADGE);
}

/// The figure, level, HP and stats. A tap on a stat explains it.
pub fn sheet_top(ui: &mut Ui, column: &mut Column, unit: &Unit, (sprite, look): (&str, Look), stats: Stats) {
    let mut top = column.take(if unit.person.is_some() { LIKENESS } else { MEDALLION });
    let picture = top.cut_left(top.h);
    if unit.person.is_some() {
        super::snapshot(ui, picture, &[people::figure_of(unit)], theme::BLUE);
    } else {
        ui.medallion(picture.inset(space::HAIR), sprite, look, theme::BRASS);
    }
    top.cut_left(space::GAP);
    let mut heading = top.cut_top(top.h - 48.0);
    if unit.person.is_some() {
        ui.medallion(Rect::square(heading.cut_left(FACE).center(), FACE), sprite, look, theme::BRASS);
        heading.cut_left(space::SNUG);
    }
    ui.text(heading, &company::standing(unit), Style::NAME);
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

/// A tab for each promotion, if the unit's class has two. Returns the one that was tapped.
pub fn choose_promotion(ui: &mut Ui, column: &mut Column, unit: &Unit, shown: ClassId) -> Option<ClassId> {
    let tab = |class: ClassId| (class, Button::new(format!("promote-{}", class.as_str()), name(class)));
    let tabs: Vec<_> = unit.class.promotions().map(tab).collect();
    if tabs.len() < 2 {
        return None;
    }
    choice(ui, column.take(theme::BUTTON_HEIGHT), shown, tabs)
}

/// Everything that differs between a unit and what an item or a church would make of it.
pub fn preview(ui: &mut Ui, column: &mut Column, run: &Run, before: &Unit, after: &Unit) {
    if after.sickle_uses > before.sickle_uses {
        let warning = tr!("company.sickle_warning", n = COMPANY.sickle_penalty, current = before.sickle_penalty());
        column.text(ui, &warning, Style::BODY.bold().color(theme::BAD));
    }
    let changes_class = after.class != before.class || after.level != before.level;
    if changes_class {
        let [old, arrow, new] = column.take(84.0).centered(240.0, 84.0).split([2.0, 1.0, 2.0], 0.0);
        ui.sprite(&people::figure_of(before), old);
        ui.arrow(arrow.at(0.05, 0.5), arrow.at(0.95, 0.5), -0.15, 2.0, theme::FADED_INK);
        ui.sprite(&people::figure_of(after), new);
    }
    preview_skills(ui, column, before, after);
    if let Some((old, new)) = Die::of(run, before).zip(Die::of(run, after))
        && after.class != before.class
    {
        new.show_change(ui, column, &old);
    }
    let mut compare = |term: &str, of: &dyn Fn(&Unit) -> String| {
        if of(before) != of(after) {
            fact(ui, column, term, &format!("{} → {}", of(before), of(after)));
        }
    };
    compare(&tr!("company.class"), &|unit| name(unit.class));
    compare(&tr!("company.level"), &|unit| unit.level.to_string());
    compare(&tr!("company.moves_as"), &|unit| word("move_type", unit.class.move_type));
    compare(&word("stat", Stat::Hp), &|unit| format!("{}/{}", unit.hp, unit.max_hp()));
    Stat::VARIANTS[1..].iter().for_each(|&stat| compare(&word("stat", stat), &|unit| unit.stats[stat].to_string()));
    if after.proficiencies != before.proficiencies {
        fact(ui, column, &tr!("company.arms"), &company::proficiencies(after));
    }
    if changes_class && after.stats == before.stats {
        column.text(ui, &tr!("company.stats_kept"), Style::BODY);
    }
    if run.setup.mode == Mode::Journey && siege::order(after) != siege::order(before) {
        column.remark(ui, &siege::order_sprite(after.class), &siege::order(after), Style::SMALL);
    }
    if after.growths() != before.growths() {
        let rates = Stat::GROWING.iter().map(|&stat| format!("{}\u{a0}{}%", word("stat", stat), after.growths()[stat]));
        column.text(ui, &tr!("company.new_growths", growths = join(rates, ", ")), Style::SMALL);
    }
    for item in after.items.iter().filter(|item| !before.items.contains(item)) {
        super::item_card(item, Some(after)).show(ui, column);
        item.arts.last().into_iter().for_each(|&art| column.text(ui, &effect::art(art), Style::SMALL));
    }
}

fn preview_skills(ui: &mut Ui, column: &mut Column, before: &Unit, after: &Unit) {
    let only_in = |one: &Unit, other: &Unit| -> Vec<SkillId> {
        one.skills().filter(|skill| other.skills().all(|known| known != *skill)).collect()
    };
    for (skills, key, color) in [
        (only_in(after, before), "company.gains_skill", theme::GOOD),
        (only_in(before, after), "company.loses_skill", theme::BAD),
    ] {
        for skill in skills {
            let mut card = skill_card(skill).accent(color);
            card.title = tr!(key, skill = card.title);
            card.show(ui, column);
        }
    }
}
