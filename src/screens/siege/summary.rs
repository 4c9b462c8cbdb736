//! How the siege went, and who did the damage.

use super::tier_color;
use crate::rules::content::Id;
use crate::rules::content::lane::GuardianDef;
use crate::rules::lane::{Side, View};
use crate::screens::common;
use crate::text::describe::siege as describe;
use crate::text::{name, tr};
use crate::ui::{Column, Rect, Style, Ui, theme};

const ROW: f32 = 32.0;
const MOST_ROWS: usize = 6;

pub fn draw(ui: &mut Ui, column: &mut Column, view: &View) {
    let verdict = match view.defeat {
        Some(defeat) => tr!(format!("siege.defeat.{}", <&str>::from(defeat)), limit = view.raider_limit()),
        None => tr!("siege.held", waves = view.waves),
    };
    column.text(ui, &verdict, Style::BODY.centered());
    common::fact(ui, column, &tr!("siege.reached"), &format!("{} / {}", view.wave, view.waves));
    common::fact(ui, column, &tr!("siege.time"), &describe::clock(view.tick));
    let [mine, theirs] = Side::BOTH.map(|side| describe::amount(view.field(side).total_dealt()));
    common::fact(ui, column, &tr!("siege.shares"), &format!("{mine} · {theirs}"));
    let field = view.field(Side::Player);
    let missions = format!("{} / {}", field.missions_done(), field.missions.len());
    common::fact(ui, column, &tr!("siege.missions.done"), &missions);
    let mut sparks = column.take(40.0);
    ui.fill(sparks, 12.0, theme::NIGHT.alpha(0.55));
    ui.sprite("icon.spark_flame", sparks.cut_left(44.0).inset(4.0));
    ui.text(
        sparks.cut_right(80.0).pad(10.0, 0.0),
        &format!("+{}", view.sparks()),
        Style::HEADING.right().color(theme::GOLD),
    );
    ui.text(sparks, &tr!("siege.sparks_earned"), Style::LABEL);
    let ranking = ranking(view);
    if !ranking.is_empty() {
        column.heading(ui, &tr!("siege.damage"));
    }
    ranking.iter().take(MOST_ROWS).for_each(|&entry| draw_row(ui, column.take(ROW), entry, ranking[0].1));
}

/// As many of the best guardians as fit, for a screen with room to spare.
pub fn draw_leaders(ui: &mut Ui, mut rect: Rect, view: &View) {
    ui.text(rect.cut_top(24.0), &tr!("siege.damage"), Style::SMALL.bold());
    let ranking = ranking(view);
    for &entry in ranking.iter().take((rect.h / ROW) as usize) {
        draw_row(ui, rect.cut_top(ROW), entry, ranking[0].1);
    }
}

fn ranking(view: &View) -> Vec<(Id<GuardianDef>, i64)> {
    let mut dealt = view.field(Side::Player).dealt.clone();
    dealt.sort_by_key(|entry| -entry.1);
    dealt
}

fn draw_row(ui: &mut Ui, mut rect: Rect, (guardian, damage): (Id<GuardianDef>, i64), most: i64) {
    ui.sprite(&guardian.key(), rect.cut_left(ROW));
    rect.cut_left(theme::GAP);
    ui.bar(rect.cut_bottom(9.0), damage as f32 / most.max(1) as f32, tier_color(guardian.tier));
    ui.text(rect.cut_right(80.0), &describe::amount(damage), Style::LABEL.size(14.0).right());
    ui.text(rect, &name(guardian), Style::BODY.size(14.0));
}
