//! The pages of the journal between the prologue's battles.

mod page;
mod picture;

use super::common;
use crate::rules::content::company::PersonId;
use crate::rules::run::{Command, Run};
use crate::text::describe::{join, people};
use crate::text::{name, tr};
use crate::ui::scale::space::{GAP, ROOMY};
use crate::ui::{Button, Column, Dialog, Rect, Style, Ui, theme};
use page::Page;

/// What the words and the buttons need of an upright screen. The picture takes the rest.
const PAGE_HEIGHT: f32 = 380.0;
const SPEAKER: f32 = 104.0;
const WIDEST_TEXT: f32 = 460.0;

pub fn draw(
    ui: &mut Ui,
    run: &Run,
    (lost, redrawn): (bool, &[PersonId]),
    skipping: &mut bool,
    commands: &mut Vec<Command>,
) {
    let page = Page::of(run, lost);
    let is_upright = ui.viewport.portrait;
    let mut paper = ui.viewport.rect;
    let picture = if is_upright { paper.cut_top(paper.h - PAGE_HEIGHT) } else { paper.cut_left(paper.w / 2.0) };
    picture::draw(ui, picture, run, page);
    common::menu_button(ui, Rect { h: theme::HEADER, ..picture }.cut_right(theme::HEADER));
    ui.paper_beside(paper, picture);

    let mut inside = paper.centered(WIDEST_TEXT, PAGE_HEIGHT + theme::HEADER).inset(ROOMY + GAP / 2.0);
    let mut row = inside.cut_bottom(theme::BUTTON_HEIGHT);
    inside.cut_bottom(GAP);
    ui.scroll("prologue", inside, |ui, column| tell(ui, column, run, page, redrawn));
    if run.prologue.is_some() {
        let [skip, rest] = row.split([1.0, 2.4], GAP);
        *skipping |= ui.button(skip, Button::new("skip-prologue", tr!("prologue.skip")).paper());
        row = rest;
    }
    if ui.button(row, Button::new("leave", page.text("go")).color(theme::RED).shortcut('L')) {
        commands.push(Command::Leave);
    }
    commands.extend(ask_to_skip(ui, skipping));
}

fn tell(ui: &mut Ui, column: &mut Column, run: &Run, page: Page, redrawn: &[PersonId]) {
    column.text(ui, &page.text("title"), Style::HEADING.size(24.0));
    if !redrawn.is_empty() {
        let names = join(redrawn.iter().copied().map(name), ", ");
        column.text(ui, &tr!("prologue.redrawn", names = names), Style::LABEL.color(theme::BAD));
    }
    column.text(ui, &page.text("text"), Style::BODY.size(17.0));
    if let Some(speaker) = page.speaker(run).and_then(|person| run.roster.unit(person)) {
        let line = page.text("line");
        let slip = ui.slip_size(&line, column.width() - SPEAKER - GAP);
        let mut row = column.take(slip.y.max(SPEAKER));
        let figure = row.cut_left(SPEAKER);
        row.cut_left(GAP);
        ui.sprite(&people::figure_of(speaker), figure);
        ui.slip(row.cut_left(slip.x).centered(slip.x, slip.y), &line, figure.center());
    }
}

/// Asks while `skipping` is set.
pub fn ask_to_skip(ui: &mut Ui, skipping: &mut bool) -> Option<Command> {
    if !*skipping {
        return None;
    }
    let answers = [Button::cancel(), Button::new("confirm", tr!("prologue.skip")).color(theme::RED)];
    let yes = Dialog::new("skip-prologue", tr!("prologue.skip_title"))
        .ask(ui, answers, |ui, column| column.text(ui, &tr!("prologue.skip_text"), Style::BODY))?;
    *skipping = false;
    if yes { Some(Command::SkipPrologue) } else { None }
}
