//! Finished runs, newest first.

use crate::rules::career::PastRun;
use crate::rules::terms::{Mode, Outcome};
use crate::save::Profile;
use crate::screens::{Action, common};
use crate::text::describe::{join, walker as words};
use crate::text::{name, tr, word};
use crate::ui::{Button, Card, Dialog, Rect, Style, Ui, theme};
use strum::VariantArray;

const PAGE: usize = 25;

#[derive(Default)]
pub struct HistoryTab {
    extra_pages: usize,
    open: Option<usize>,
}

fn card(run: &PastRun) -> Card {
    let title = format!("{} · {}", word("mode", run.setup.mode), word("difficulty", run.setup.difficulty));
    let place = tr!("title.progress", act = word("act", run.act), region = name(run.region));
    let reached =
        (run.setup.mode != Mode::LanternRoad).then(|| tr!("history.reached", place = place, n = run.victories));
    let detail =
        join(reached.into_iter().chain([format!("{} · {}", words::date(run.day), words::setup(run.setup))]), "\n");
    let card = Card::new(common::mode_sprite(run.setup.mode), title, detail).tag(word("outcome", run.outcome));
    if run.outcome == Outcome::Won { card.accent(theme::GOLD) } else { card.dear() }
}

impl HistoryTab {
    pub fn draw(&mut self, ui: &mut Ui, page: Rect, profile: &Profile, actions: &mut Vec<Action>) {
        ui.scroll("history", page, |ui, column| {
            for (&mode, record) in Mode::VARIANTS
                .iter()
                .map(|mode| (mode, profile.career.record(*mode)))
                .filter(|(_, record)| record.finished > 0)
            {
                common::fact(
                    ui,
                    column,
                    &word("mode", mode),
                    &tr!("history.record", wins = record.wins, n = record.finished),
                );
            }
            let shown = (self.extra_pages + 1) * PAGE;
            for (index, run) in profile.career.history.iter().enumerate().rev().take(shown) {
                self.open = card(run).offer(ui, column, format!("run-{index}")).then_some(index).or(self.open);
            }
            if profile.career.history.len() > shown
                && ui.button(column.take(theme::MIN_CONTROL), Button::new("older", tr!("history.older")))
            {
                self.extra_pages += 1;
            }
        });
        let Some(run) = self.open.and_then(|index| profile.career.history.get(index)) else { return };
        let again = Button::new("again", tr!("history.again")).color(theme::AMBER);
        let closed = Dialog::new("past-run", words::date(run.day)).button(again).show(ui, |ui, column| {
            card(run).show(ui, column);
            common::share_row(ui, column, run.setup, actions);
            column.text(ui, &tr!("share.about"), Style::SMALL);
        });
        actions.extend(ui.tapped("again").then_some(Action::Visit(run.setup)));
        self.open.take_if(|_| closed);
    }
}
