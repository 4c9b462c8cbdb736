//! The skirmish: tap a unit, tap an enemy, tap Attack.

mod actors;
mod animation;
mod briefing;
mod charms;
mod dialogs;
mod drawing;
mod field;
mod forecast;
mod forecast_card;
mod ground;
mod header;
mod highlights;
mod intents;
mod layer;
mod looks;
mod motion;
mod notices;
mod orders;
mod panel;
mod questions;
mod selection;
mod sounds;
mod stakes;
mod telling;
mod tracing;
mod trail;

pub use looks::figure_sprite;

use super::common::{self, Scenery};
use super::pencil;
use crate::rules::run::Run;
use crate::rules::skirmish::{Board, Command, Event, Intent, Tile, View};
use crate::rules::terms::Outcome;
use crate::text::describe::{self, company::unit_name, join, road::gold};
use crate::text::{tr, word};
use crate::ui::scale::space::GAP;
use crate::ui::{Button, Column, Memo, Rect, Style, Ui, theme};
use animation::Animation;
use dialogs::OpenDialog;
use field::Field;
use highlights::Highlights;
use selection::Selection;

const SIDE_PANEL: f32 = 360.0;
/// The height of the forecast, and of the panel where the screen has room to keep it that tall.
const FORECAST: f32 = 152.0;
const SHORT_PANEL: f32 = 84.0;
/// The most that is shown of the sky below the header.
const HORIZON: f32 = 64.0;
/// A first-act board is this many times as tall as it is wide.
const BOARD_SHAPE: f32 = 1.25;

pub struct SkirmishScreen {
    animation: Animation,
    selection: Selection,
    open_dialog: Option<OpenDialog>,
    shows_danger: bool,
    /// These hold until the next command.
    forecasts: forecast::Cache,
    highlights: Memo<Selection, Highlights>,
    intents: Memo<(), Vec<Intent>>,
    /// For the tile that the wagon is shown on.
    wagon_road: Memo<Option<Tile>, Vec<Tile>>,
}

struct Layout {
    sky: Rect,
    header: Rect,
    /// The boards that the panel and the buttons lie on.
    table: Rect,
    board: Rect,
    panel: Rect,
    buttons: Rect,
}

impl Layout {
    fn new(ui: &Ui) -> Layout {
        let mut board = ui.viewport.rect;
        let mut side = if ui.viewport.portrait { board } else { board.cut_right(SIDE_PANEL) };
        let header = side.cut_top(theme::HEADER);
        let mut table = side;
        let buttons = side.cut_bottom(theme::BUTTON_HEIGHT + 2.0 * GAP).inset(GAP);
        if !ui.viewport.portrait {
            side.cut_top(GAP);
            return Layout { sky: header, header, table, board, panel: side.pad(GAP, 0.0), buttons };
        }
        // What a first-act board leaves over goes to the panel, and then to the sky.
        let spare = side.h - side.w * BOARD_SHAPE - GAP;
        let panel = side.cut_bottom(if spare >= FORECAST { FORECAST } else { SHORT_PANEL });
        side.cut_bottom(GAP);
        let horizon = side.cut_top((spare - panel.h).clamp(0.0, HORIZON));
        table.cut_top(side.bottom() - table.y);
        let sky = Rect { h: header.h + horizon.h, ..header };
        Layout { sky, header, table, board: side, panel: panel.pad(GAP, 0.0), buttons }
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
            intents: Memo::default(),
            wagon_road: Memo::default(),
        }
    }

    pub fn show_events(&mut self, ui: &mut Ui, view: &View, events: &[&Event]) {
        self.animation.queue(ui, events);
        self.forecasts = forecast::Cache::default();
        self.highlights = Memo::default();
        self.intents = Memo::default();
        self.wagon_road = Memo::default();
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

        let scenery = Scenery::of(run.route.region);
        header::draw_sky(ui, layout.sky, &scenery);
        let touched = ui.clipped(layout.board, |ui| {
            ground::draw(ui, &field, self.animation.board(), &scenery);
            self.draw_board(ui, &field, board, selection, playing);
            field.controls(ui, board, self.highlights.get(selection, || Highlights::of(board, selection)), panel)
        });
        ui.keep_in_sight(field.rect.intersect(layout.board));
        ui.keep_in_sight(panel);
        for stroke in &board.page.strokes {
            stroke.tiles.iter().for_each(|&tile| ui.keep_in_sight(field.tile(tile)));
        }
        ui.wood(layout.table);
        match touched {
            Some(field::Touched::Tap(tile)) => self.selection = self.selection.tap(board, tile, commands),
            Some(field::Touched::Hold(id)) => self.open_dialog = Some(OpenDialog::Fighter(id)),
            None if ui.tapped_nothing().is_some() && !matches!(selection, Selection::Draw(_)) => {
                self.selection = Selection::Nothing
            }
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
        if let Selection::Draw(stroke) = selection
            && let Some(drawn) = pencil::take_stroke(ui, layout.board)
        {
            self.selection = Selection::Draw(trail::stroke_of(board, &field, stroke.figure, &drawn));
            ui.keep_animating();
        }
        self.dialog(ui, run, view, commands);
        self.animation.draw_spotlight(ui, run);
    }

    /// All that lies on the landscape. `board` is the rules' own, which the animation may still lag behind.
    fn draw_board(&mut self, ui: &mut Ui, field: &Field, board: &Board, selection: Selection, playing: bool) {
        layer::draw_ground(ui, field, self.animation.board());
        if !playing {
            let highlights = self.highlights.get(selection, || Highlights::of(board, selection));
            ground::highlight(ui, field, board, highlights, self.shows_danger);
        }
        let shown = self.animation.board();
        let wagon_road = self.wagon_road.get(shown.cargo.map(|cargo| cargo.at), || shown.wagon_road());
        stakes::draw(ui, field, shown, wagon_road);
        // The prologue's coach has arrows of its own, and a preview needs the board to itself.
        let is_previewing = matches!(selection, Selection::Charm(_) | Selection::Draw(_));
        let intents: &[Intent] =
            if playing || board.prologue || is_previewing { &[] } else { self.intents.get((), || board.intents()) };
        intents::draw_ways(ui, field, board, intents, selection);
        actors::draw(ui, field, &self.animation, selection);
        intents::draw_aims(ui, field, board, intents, selection);
        layer::draw_place(ui, field, shown);
        stakes::draw_tags(ui, field, shown);
        match selection {
            Selection::Charm(cast) => charms::mark_victims(ui, field, board, cast),
            Selection::Draw(stroke) => drawing::preview(ui, field, board, stroke),
            _ => {}
        }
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
            let cause = match board.cargo {
                _ if board.has_lost_leader() => "leader_fell",
                Some(cargo) if cargo.hp == 0 => "wrecked",
                _ => "retreated",
            };
            column.text(ui, &word("skirmish.summary", cause), Style::BODY.centered());
        } else {
            let survivors = board.people().map(|fighter| &fighter.unit);
            super::company::parade(
                ui,
                column.take(84.0),
                survivors.chain(board.departed.iter().filter(|unit| unit.hp > 0)),
            );
            common::fact(ui, column, &tr!("skirmish.summary.gold"), &gold(board.gold));
        }
        common::fact(ui, column, &tr!("skirmish.summary.turns"), &board.turn.to_string());
        if let Some(holding) = board.holding() {
            let fate = word("skirmish.summary", holding.ground);
            common::fact(ui, column, &fate, &describe::place(holding.name));
        }
        if let Some(temptation) = board.temptation {
            column.text(ui, &describe::skirmish_stakes::temptation(board, temptation), Style::SMALL.centered());
        }
        if fallen().next().is_some() {
            common::fact(ui, column, &tr!("skirmish.summary.fallen"), &join(fallen().map(unit_name), ", "));
        }
    }
}
