//! The skirmish: tap a unit, tap an enemy, tap Attack.

mod actors;
mod animation;
mod charms;
mod dialogs;
mod field;
mod forecast;
mod ground;
mod highlights;
mod looks;
mod motion;
mod orders;
mod panel;
mod questions;
mod selection;
mod sounds;

use super::common::{self, Scenery};
use crate::rules::run::Run;
use crate::rules::skirmish::{Command, Event, View};
use crate::rules::terms::Outcome;
use crate::text::describe::{company::unit_name, join, road::gold};
use crate::text::tr;
use crate::ui::scale::space::GAP;
use crate::ui::{Button, Column, Memo, Rect, Style, Ui, theme};
use animation::Animation;
use dialogs::OpenDialog;
use field::Field;
use highlights::Highlights;
use selection::Selection;

const SIDE_PANEL: f32 = 300.0;
/// The height of the forecast, and of the panel where the screen has room to keep it that tall.
const FORECAST: f32 = 150.0;
const SHORT_PANEL: f32 = 76.0;

pub struct SkirmishScreen {
    animation: Animation,
    selection: Selection,
    open_dialog: Option<OpenDialog>,
    shows_danger: bool,
    /// These two hold until the next command.
    forecasts: forecast::Cache,
    highlights: Memo<Selection, Highlights>,
}

struct Layout {
    header: Rect,
    board: Rect,
    panel: Rect,
    buttons: Rect,
}

impl Layout {
    fn new(ui: &Ui) -> Layout {
        let mut board = ui.viewport.rect;
        let mut side = if ui.viewport.portrait { board } else { board.cut_right(SIDE_PANEL) };
        let header = side.cut_top(theme::HEADER);
        let buttons = side.cut_bottom(theme::BUTTON_HEIGHT + 2.0 * GAP).inset(GAP);
        if !ui.viewport.portrait {
            return Layout { header, board, panel: side.pad(GAP, 0.0), buttons };
        }
        // What a first-act board leaves over goes to the panel.
        let spare = side.h - side.w * 1.25 - GAP;
        let panel = side.cut_bottom(if spare >= FORECAST { spare.min(FORECAST + 40.0) } else { SHORT_PANEL });
        side.cut_bottom(GAP);
        Layout { header, board: side, panel: panel.pad(GAP, 0.0), buttons }
    }
}

impl SkirmishScreen {
    pub fn new(view: &View) -> SkirmishScreen {
        SkirmishScreen {
            animation: Animation::new(view),
            selection: Selection::Nothing,
            open_dialog: None,
            shows_danger: false,
            forecasts: forecast::Cache::default(),
            highlights: Memo::default(),
        }
    }

    pub fn show_events(&mut self, ui: &mut Ui, view: &View, events: &[&Event]) {
        self.animation.queue(ui, events);
        self.forecasts = forecast::Cache::default();
        self.highlights = Memo::default();
        self.selection = self.selection.after_command(&view.board);
        // These speak of a move that may no longer be possible.
        self.open_dialog.take_if(|open_dialog| {
            matches!(open_dialog, OpenDialog::Forecast(_) | OpenDialog::Weapons(_) | OpenDialog::Question(_))
        });
    }

    pub fn draw(&mut self, ui: &mut Ui, run: &Run, view: &View, commands: &mut Vec<Command>) {
        let layout = Layout::new(ui);
        let board = &*view.board;
        let field = Field::new(ui, board, layout.board);
        let playing = self.animation.advance(ui, &field);
        debug_assert!(
            playing || self.animation.has_caught_up_with(view),
            "the events left the screen behind the rules"
        );
        let selection = if playing { Selection::Nothing } else { self.selection };
        let panel = match selection {
            Selection::Aim(plan) if layout.panel.h < FORECAST => field.clear_of(plan, board, layout.panel, FORECAST),
            _ => layout.panel,
        };

        let highlights = self.highlights.get(selection, || Highlights::of(board, selection));
        let touched = ui.clipped(layout.board, |ui| {
            ground::draw(ui, &field, self.animation.board(), &Scenery::of(run.route.region));
            if !playing {
                ground::highlight(ui, &field, board, highlights, self.shows_danger);
            }
            actors::draw(ui, &field, &self.animation, selection);
            if let Selection::Charm(cast) = selection {
                charms::mark_victims(ui, &field, board, cast);
            }
            field.controls(ui, board, highlights, panel)
        });
        match touched {
            Some(field::Touched::Tap(tile)) => self.selection = self.selection.tap(board, tile, commands),
            Some(field::Touched::Hold(id)) => self.open_dialog = Some(OpenDialog::Fighter(id)),
            None if ui.tapped_nothing().is_some() => self.selection = Selection::Nothing,
            None => {}
        }
        if self.selection != Selection::Nothing && ui.take_back() {
            self.selection = self.selection.back();
        }
        self.header(ui, layout.header, view);
        self.panel(ui, panel, view, selection);
        self.orders(ui, layout.buttons, view, commands);
        if playing {
            ui.fill(layout.buttons.inset(-2.0), 0.0, theme::NIGHT.alpha(0.7));
        }
        self.animation.draw_notices(ui, layout.board);
        self.dialog(ui, run, view, commands);
    }

    /// Offered beside Continue when the battle is lost.
    pub fn second_chance(view: &View) -> Option<Button> {
        let button = Button::new("second-chance", tr!("skirmish.rewind.title"))
            .detail(tr!("skirmish.rewind.left", n = view.timeline.rewinds))
            .with_icon("icon.rewind")
            .color(theme::PURPLE);
        view.check(&Command::Rewind(0)).is_ok().then_some(button)
    }

    pub fn offer_rewind(&mut self) {
        self.open_dialog = Some(OpenDialog::Rewind(None));
    }

    pub fn summary(ui: &mut Ui, column: &mut Column, view: &View) {
        let board = &view.board;
        let fallen = || board.departed.iter().filter(|unit| unit.hp == 0);
        if board.outcome == Some(Outcome::Lost) {
            let cause = if board.has_lost_leader() { "leader_fell" } else { "retreated" };
            column.text(ui, &crate::text::word("skirmish.summary", cause), Style::BODY.centered());
        } else {
            let survivors = board.team(crate::rules::skirmish::Team::Player).map(|fighter| &fighter.unit);
            super::company::parade(
                ui,
                column.take(84.0),
                survivors.chain(board.departed.iter().filter(|unit| unit.hp > 0)),
            );
            common::fact(ui, column, &tr!("skirmish.summary.gold"), &gold(board.gold));
        }
        common::fact(ui, column, &tr!("skirmish.summary.turns"), &board.turn.to_string());
        if fallen().next().is_some() {
            common::fact(ui, column, &tr!("skirmish.summary.fallen"), &join(fallen().map(unit_name), ", "));
        }
    }
}
