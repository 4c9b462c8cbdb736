//! The player's statistics, drawn from History.

use crate::rules::Frozen;
use crate::rules::career::{Career, PastRun};
use crate::rules::content::Id;
use crate::rules::content::duel::ArchetypeDef;
use crate::rules::terms::{Act, Mode, TOP_RUNG};
use crate::screens::modes;
use crate::text::{name, tr, word};
use crate::ui::scale::space;
use crate::ui::{Color, Column, Rect, Style, Ui, theme};
use strum::VariantArray;

const SCORES_SHOWN: usize = 30;
const PLOT: f32 = 110.0;
const CROWN: f32 = 12.0;

/// A name, a share from 0 to 1, that share in figures, and a colour.
type Bar = (String, f32, String, Color);

pub fn draw(ui: &mut Ui, column: &mut Column, career: &Career) {
    scores(ui, column, &career.history);
    let played =
        || Mode::VARIANTS.iter().map(|&mode| (mode, career.record(mode))).filter(|(_, record)| record.finished > 0);
    let wins = played()
        .map(|(mode, it)| share(word("mode", mode), it.wins as usize, it.finished as usize, modes::color(mode)));
    bars(ui, column, "charts.wins", wins.collect());
    let climbed = played().filter_map(|(mode, record)| {
        Some(share(word("mode", mode), record.highest_win?.into(), TOP_RUNG.into(), modes::color(mode)))
    });
    bars(ui, column, "charts.rungs", climbed.collect());
    bars(ui, column, "charts.losses", losses(&career.history));
    bars(ui, column, "charts.archetypes", archetypes(&career.history));
}

fn share(name: String, part: usize, whole: usize, color: Color) -> Bar {
    (name, part as f32 / whole as f32, format!("{part}/{whole}"), color)
}

fn losses(history: &[Frozen<PastRun>]) -> Vec<Bar> {
    let lost = || history.iter().filter(|run| !run.is_won() && run.setup.mode.leads_to_the_eraser());
    let in_act = |&act: &Act| Some((act, lost().filter(|run| run.act == act).count())).filter(|&(_, count)| count > 0);
    Act::VARIANTS
        .iter()
        .filter_map(in_act)
        .map(|(act, count)| share(word("act", act), count, lost().count(), theme::RED))
        .collect()
}

fn archetypes(history: &[Frozen<PastRun>]) -> Vec<Bar> {
    let bar = |archetype: Id<ArchetypeDef>| {
        let runs = || history.iter().filter(move |run| run.setup.mode.has_duels() && run.setup.archetype == archetype);
        runs()
            .next()
            .map(|_| share(name(archetype), runs().filter(|run| run.is_won()).count(), runs().count(), theme::BLUE))
    };
    Id::all().filter_map(bar).collect()
}

fn bars(ui: &mut Ui, column: &mut Column, heading: &str, bars: Vec<Bar>) {
    if !bars.is_empty() {
        column.heading(ui, &tr!(heading));
    }
    for (name, share, figures, color) in bars {
        let width = column.width() * 0.42;
        let mut row = column.take(ui.text_height(&name, Style::BODY, width).max(24.0));
        ui.text(row.cut_left(width), &name, Style::BODY);
        ui.labelled_bar(row.centered(row.w, 24.0), share, color, &figures);
    }
}

/// A column for each of the latest runs, in its mode's colour, with a crown on those that were won.
fn scores(ui: &mut Ui, column: &mut Column, history: &[Frozen<PastRun>]) {
    let mut runs: Vec<(&Frozen<PastRun>, u64)> =
        history.iter().rev().filter_map(|run| Some((run, run.score?))).take(SCORES_SHOWN).collect();
    runs.reverse();
    let Some(best) = runs.iter().map(|&(_, score)| score).max() else { return };
    column.heading(ui, &tr!("charts.scores"));
    column.text(ui, &tr!("charts.best", score = best), Style::SMALL);
    let rect = column.take(PLOT);
    ui.note(rect);
    let mut plot = rect.inset(space::GAP);
    plot.cut_top(CROWN);
    for (place, (run, score)) in plot.columns(runs.len().max(SCORES_SHOWN / 3), space::HAIR).zip(runs) {
        let height = (place.h * score as f32 / best.max(1) as f32).max(2.0);
        let bar = Rect { y: place.bottom() - height, h: height, ..place };
        ui.fill(bar, 2.0, modes::color(run.setup.mode).alpha(if run.is_won() { 1.0 } else { 0.5 }));
        if run.is_won() {
            ui.sprite("icon.crown", Rect { y: bar.y - CROWN, h: CROWN, ..bar });
        }
    }
}
