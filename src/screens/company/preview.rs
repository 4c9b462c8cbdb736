//! What an item or a church would make of a unit.

use super::cards::die::Die;
use super::cards::{item_card, skill_card};
use super::gains::{self, Gain};
use super::picker::class_color;
use crate::rules::company::Unit;
use crate::rules::content::company::{COMPANY, ClassId, SkillId, Stat};
use crate::rules::run::Run;
use crate::screens::common::{choice, fact};
use crate::text::describe::{company, effect, people, siege};
use crate::text::{name, tr, word};
use crate::ui::scale::{icon, space, stroke};
use crate::ui::{Button, Column, Look, Rect, Style, Ui, theme};
use strum::VariantArray;

const PICTURE: f32 = 200.0;
/// The most of the window's height that the picture takes.
const PICTURE_SHARE: f32 = 0.4;
/// A page of this width has the bars beside the picture.
const WIDE_PAGE: f32 = 500.0;
const BARS_WIDTH: f32 = 290.0;
/// More new marks than this are only named.
const MOST_MARKS_TOLD: usize = 2;
const FULL_STAT: i32 = 16;
const FULL_HP: i32 = 40;
const FULL_GROWTH: i32 = 100;

/// A tab for each promotion, if the unit's class has two. Returns the one that was tapped.
pub fn choose_promotion(ui: &mut Ui, column: &mut Column, unit: &Unit, shown: ClassId) -> Option<ClassId> {
    let tab = |class: ClassId| (class, Button::new(format!("promote-{}", class.as_str()), name(class)));
    let tabs: Vec<_> = unit.class.promotions().map(tab).collect();
    if tabs.len() < 2 {
        return None;
    }
    choice(ui, column.take(theme::BUTTON_HEIGHT), shown, tabs)
}

/// Everything that would differ.
pub fn preview(ui: &mut Ui, column: &mut Column, run: &Run, before: &Unit, after: &Unit) {
    if after.sickle_uses > before.sickle_uses {
        let warning = tr!("company.sickle_warning", n = COMPANY.sickle_penalty, current = before.sickle_penalty());
        column.text(ui, &warning, Style::BODY.bold().color(theme::BAD));
    }
    show_figure_and_gains(ui, column, [before, after]);
    if let Some((old, new)) = Die::of(run, before).zip(Die::of(run, after))
        && after.class != before.class
    {
        new.show_faces(ui, column, Some(&old));
        if new.marks_lacking_on(&old).len() > MOST_MARKS_TOLD {
            new.name_change(ui, column, &old);
        } else {
            new.tell_change(ui, column, &old);
        }
    }
    show_skills(ui, column, before, after);
    let mut compare = |term: &str, of: &dyn Fn(&Unit) -> String| {
        if of(before) != of(after) {
            fact(ui, column, term, &format!("{} → {}", of(before), of(after)));
        }
    };
    compare(&tr!("company.class"), &|unit| name(unit.class));
    compare(&tr!("company.level"), &|unit| unit.level.to_string());
    compare(&tr!("company.moves_as"), &|unit| word("move_type", unit.class.move_type));
    if after.stats[Stat::Hp] == before.stats[Stat::Hp] {
        compare(&word("stat", Stat::Hp), &|unit| format!("{}/{}", unit.hp, unit.max_hp()));
    }
    if after.proficiencies != before.proficiencies {
        fact(ui, column, &tr!("company.arms"), &company::proficiencies(after));
    }
    if (after.class != before.class || after.level != before.level) && after.stats == before.stats {
        column.text(ui, &tr!("company.stats_kept"), Style::SMALL);
    }
    if run.setup.mode.has_all_battles() && siege::order(after) != siege::order(before) {
        column.remark(ui, &siege::order_sprite(after.class), &siege::order(after), Style::SMALL);
    }
    show_growths(ui, column, [before, after]);
    for item in after.items.iter().filter(|item| !before.items.contains(item)) {
        item_card(item, Some(after)).show(ui, column);
        item.arts.last().into_iter().for_each(|&art| column.text(ui, &effect::art(art), Style::SMALL));
    }
}

fn changed_stats([before, after]: [&Unit; 2]) -> Vec<Gain> {
    let gain = |&stat: &Stat| Gain {
        name: word("stat", stat),
        old: before.stats[stat],
        new: after.stats[stat],
        full: if stat == Stat::Hp { FULL_HP } else { FULL_STAT },
    };
    Stat::VARIANTS.iter().map(gain).filter(|gain| gain.old != gain.new).collect()
}

fn show_figure_and_gains(ui: &mut Ui, column: &mut Column, units: [&Unit; 2]) {
    let stats = changed_stats(units);
    let height = PICTURE.min(ui.viewport.rect.h * PICTURE_SHARE);
    if stats.is_empty() {
        draw_figures(ui, column.take(height), units);
    } else if column.width() < WIDE_PAGE {
        draw_figures(ui, column.take(height), units);
        let bars = column.take(gains::height(ui, &stats, column.width()));
        gains::draw(ui, bars, &stats);
    } else {
        let bars_height = gains::height(ui, &stats, BARS_WIDTH);
        let mut row = column.take(height.max(bars_height));
        gains::draw(ui, row.cut_right(BARS_WIDTH).centered(BARS_WIDTH, bars_height), &stats);
        row.cut_right(space::ROOMY);
        draw_figures(ui, row, units);
    }
}

/// The new figure stands large on rays, and the old one is a faded sketch in the margin.
fn draw_figures(ui: &mut Ui, mut rect: Rect, [before, after]: [&Unit; 2]) {
    let margin = rect.cut_left(if after.class == before.class { 0.0 } else { rect.w * 0.26 });
    ui.note(rect);
    let window = rect.inset(space::GAP);
    let (color, height) = (class_color(after.class), window.size().min_element());
    ui.sunburst(window, color);
    ui.glow(Rect::square(window.center(), height * 0.5), height, height * 0.2, theme::GOLD.lighter(0.5).alpha(0.7));
    ui.gradient({ window }.cut_bottom(window.h * 0.12), 0.0, color.darker(0.35), color.darker(0.6));
    ui.outline(window, space::HAIR, stroke::THIN, theme::SEPIA);
    for (index, (across, down)) in [(0.12, 0.2), (0.88, 0.16), (0.9, 0.62)].into_iter().enumerate() {
        let twinkle = Look::PLAIN.scaled(1.0 + 0.3 * ui.sway(1.6, index as f32 * 0.3));
        ui.sprite_with("journal.sparkle", Rect::square(window.at(across, down), icon::SMALL), twinkle);
    }
    ui.figure(&people::figure_of(after), window.at(0.5, 0.95), height * 0.94, Look::PLAIN);
    ui.tape(rect);
    if margin.w > 0.0 {
        let sketch = Look { grey: 0.75, ..Look::PLAIN }.faded(0.65);
        ui.figure(&people::figure_of(before), margin.at(0.45, 0.66), margin.w.min(margin.h / 2.0), sketch);
        ui.arrow(margin.at(0.3, 0.76), margin.at(0.95, 0.8), 0.2, stroke::PLAIN, theme::FADED_INK);
    }
}

fn show_growths(ui: &mut Ui, column: &mut Column, units: [&Unit; 2]) {
    let [old, new] = units.map(Unit::growths);
    if old != new {
        let gain = |&stat: &Stat| Gain { name: word("stat", stat), old: old[stat], new: new[stat], full: FULL_GROWTH };
        let rates: Vec<Gain> = Stat::GROWING.iter().map(gain).collect();
        column.heading(ui, &tr!("company.new_growths"));
        let bars = column.take(gains::height(ui, &rates, column.width()));
        gains::draw(ui, bars, &rates);
    }
}

fn show_skills(ui: &mut Ui, column: &mut Column, before: &Unit, after: &Unit) {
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
