//! Where a score comes from, as a slip with a picture on each line.

use super::icons::{gain_color, source_icon};
use crate::rules::duel::{Command, Line, View};
use crate::text::describe::{self, duel::Part};
use crate::text::tr;
use crate::ui::scale::space::{GAP, HAIR, SNUG, TIGHT};
use crate::ui::scale::stroke;
use crate::ui::{Column, Rect, Style, Ui, theme};

const PICTURE: f32 = 30.0;
const TAG: f32 = 26.0;
const WIDEST_TAG: f32 = 100.0;
const MOST_TAGS: usize = 2;
const TOTAL: f32 = 56.0;

/// Nothing, unless the dice could strike.
pub fn show(ui: &mut Ui, column: &mut Column, view: &View) {
    if view.check(&Command::Strike).is_err() {
        return;
    }
    let score = view.score();
    column.heading(ui, &tr!("term.this_hand"));
    for part in describe::duel::parts(&score) {
        row(ui, column, view, &part);
    }
    let (tally, total) = (score.tally(), column.take(TOTAL));
    ui.plaque(total, theme::RAISED);
    let said = format!("{} × {}  →  ⚔ {}", tally.chips, tally.mult, view.strike_damage());
    ui.text(total.inset(SNUG), &said, Style::BADGE.size(30.0).color(theme::GOLD));
}

/// What it adds to the sum is on tags, and whatever else it does is under its name.
fn row(ui: &mut Ui, column: &mut Column, view: &View, part: &Part) {
    let (mut tagged, mut others): (Vec<&Line>, Vec<&Line>) =
        part.lines.iter().partition(|line| gain_color(line.gain).is_some());
    others.extend(tagged.drain(MOST_TAGS.min(tagged.len())..));
    let note = describe::join(others.into_iter().map(describe::duel::line), ", ");
    let said = |line: &Line| describe::join(describe::duel::in_short(line), " ");
    let tag_style = Style::BADGE.size(14.0);
    let tag_width = |ui: &Ui, line: &Line| (ui.text_width(&said(line), tag_style) + 2.0 * GAP).min(WIDEST_TAG);
    let tags: f32 = tagged.iter().map(|line| tag_width(ui, line) + TIGHT).sum();
    let width = column.width() - PICTURE - GAP - tags;
    let note_height = if note.is_empty() { 0.0 } else { ui.text_height(&note, Style::SMALL, width) };
    let mut row = column.take((ui.text_height(&part.name, Style::NAME, width) + note_height).max(PICTURE));
    ui.fill(Rect { y: row.bottom() + TIGHT, h: stroke::THIN, ..row }, 0.0, theme::FADED_INK.alpha(0.25));
    ui.sprite(&source_icon(view, &part.lines[0]), row.cut_left(PICTURE));
    row.cut_left(GAP);
    for line in tagged.into_iter().rev() {
        let place = row.cut_right(tag_width(ui, line));
        let tag = place.centered(place.w, TAG);
        row.cut_right(TIGHT);
        ui.plaque(tag, gain_color(line.gain).unwrap_or(theme::SLATE));
        ui.text(tag.pad(TIGHT, HAIR), &said(line), tag_style);
    }
    if !note.is_empty() {
        ui.text(row.cut_bottom(note_height), &note, Style::SMALL);
    }
    ui.text(row, &part.name, Style::NAME);
}
