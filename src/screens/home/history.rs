//! Finished runs, newest first.

use crate::rules::career::PastRun;
use crate::rules::setup::Setup;
use crate::rules::terms::{Mode, Outcome};
use crate::save::{MOST_REPLAY_BYTES, Profile};
use crate::screens::{Action, common, modes};
use crate::text::describe::{career, join, road, walker as words};
use crate::text::{tr, word};
use crate::ui::scale::space;
use crate::ui::{Button, Card, Column, Dialog, Look, Plate, Rect, Style, Ui, theme};
use strum::VariantArray;

const PAGE: usize = 25;
const CUP: f32 = 60.0;
const SHELF: f32 = 7.0;

#[derive(Default)]
pub struct HistoryTab {
    extra_pages: usize,
    open: Option<usize>,
}

fn card(run: &PastRun) -> Card {
    let title = career::run_title(run.setup);
    let place = road::progress(run.setup.mode, run.act, run.region);
    let reached =
        (run.setup.mode != Mode::LanternRoad).then(|| tr!("history.reached", place = place, n = run.victories));
    let detail = join(
        reached.into_iter().chain(run.score.map(|score| tr!("score.total", points = score))).chain([format!(
            "{} · {}",
            words::date(run.day),
            words::setup(run.setup)
        )]),
        "\n",
    );
    let card = Card::new(common::mode_sprite(run.setup.mode), title, detail).tag(word("outcome", run.outcome));
    if run.outcome == Outcome::Won { card.accent(theme::GOLD) } else { card.dear() }
}

fn plate(index: usize, run: &PastRun) -> Plate {
    let (card, won) = (card(run), run.outcome == Outcome::Won);
    modes::plate(format!("run-{index}"), card.title, run.setup.mode)
        .detail(card.detail)
        .tag(word("outcome", run.outcome), if won { theme::GOOD } else { theme::BAD })
        .badge(Some(if won { "icon.crown" } else { "icon.skull" }))
}

/// A shelf with a place for each mode's cup, and its record underneath.
fn cups(ui: &mut Ui, column: &mut Column, profile: &Profile) {
    let line = ui.text_height("", Style::SMALL, column.width());
    let mut rect = column.take(CUP + SHELF + 4.0 * line);
    let (top, shelf) = (rect.cut_top(CUP), rect.cut_top(SHELF));
    ui.gradient(shelf, space::HAIR, theme::BRASS, theme::WOOD);
    for (mut place, &mode) in rect.columns(Mode::VARIANTS.len(), space::TIGHT).zip(Mode::VARIANTS) {
        let (record, look) = (profile.career.record(mode), Look::tinted(modes::color(mode)));
        let look = if record.wins > 0 { look } else { Look { grey: 1.0, ..look }.faded(0.25) };
        ui.figure("home.trophy", Rect { y: top.y, h: CUP, ..place }.at(0.5, 1.0), CUP, look);
        ui.text(place.cut_top(2.0 * line), &word("mode", mode), Style::NAME.size(14.0).centered());
        let tally = tr!("history.record", wins = record.wins, n = record.finished);
        ui.text(place, &tally, Style::SMALL.centered());
    }
}

impl HistoryTab {
    pub fn draw(&mut self, ui: &mut Ui, page: Rect, profile: &Profile, actions: &mut Vec<Action>) {
        ui.scroll("history", page, |ui, column| {
            cups(ui, column, profile);
            let shown = (self.extra_pages + 1) * PAGE;
            for (index, run) in profile.career.history.iter().enumerate().rev().take(shown) {
                self.open = plate(index, run).offer(ui, column).then_some(index).or(self.open);
            }
            if profile.career.history.len() > shown
                && ui.button(column.take(theme::MIN_CONTROL), Button::new("older", tr!("history.older")))
            {
                self.extra_pages += 1;
            }
        });
        let Some(run) = self.open.and_then(|index| profile.career.history.get(index)) else { return };
        let again = Button::new("again", tr!("history.again")).color(theme::AMBER);
        let mut dialog = Dialog::new("past-run", word("result", run.outcome)).button(again);
        if profile.has_replay(run.id) {
            dialog =
                dialog.button(Button::new("watch", tr!("replay.watch")).with_icon("icon.play").color(theme::GREEN));
        }
        let closed = dialog.show(ui, |ui, column| {
            card(run).tag(String::new()).show_large(ui, column, modes::color(run.setup.mode));
            if profile.has_replay(run.id) {
                ui.button(
                    column.take(theme::MIN_CONTROL),
                    Button::new("record", tr!("save.record")).with_icon("icon.export"),
                );
            } else {
                column.text(ui, &tr!("replay.none", megabytes = MOST_REPLAY_BYTES >> 20), Style::SMALL);
            }
            common::share_row(ui, column, run.setup, actions);
            column.text(ui, &tr!("share.about"), Style::SMALL);
        });
        actions.extend(ui.tapped("again").then_some(Action::Visit(Setup { endless: false, ..run.setup }, None)));
        actions.extend(ui.tapped("watch").then_some(Action::Watch(run.id)));
        actions.extend(ui.tapped("record").then_some(Action::RecordPast(run.id)));
        self.open.take_if(|_| closed);
    }
}
