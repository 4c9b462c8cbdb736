//! The skirmish: tap a unit, tap an enemy, tap Attack.

mod actors;
mod animation;
mod briefing;
mod charms;
mod dialogs;
mod drawing;
mod field;
mod flourish;
mod forecast;
mod forecast_card;
mod ground;
mod header;
mod highlights;
mod intents;
mod layer;
mod layout;
mod looks;
mod motion;
mod notices;
mod orders;
mod panel;
mod pictures;
mod questions;
mod roster;
mod selection;
mod sounds;
mod stakes;
mod summary;
mod telling;
mod tracing;
mod trail;

pub use looks::figure_sprite;

use super::pencil;
use crate::rules::run::Run;
use crate::rules::skirmish::{Board, Command, Event, Intent, Tile, View};
use crate::text::tr;
use crate::ui::{Button, Column, Memo, Ui, theme};
use animation::Animation;
use dialogs::OpenDialog;
use field::Field;
use highlights::Highlights;
use layout::{FORECAST, Layout};
use selection::Selection;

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
        self.animation.conclude(view.board.outcome);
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

        ground::draw(ui, &field, self.animation.board(), run.route.region, layout.sky);
        ui.clipped(layout.board, |ui| self.draw_ground(ui, &field, board, selection, playing));
        ui.clipped(field.under(layout.sky), |ui| {
            self.animation.draw_beam(ui, &field);
            actors::draw(ui, &field, &self.animation, selection);
        });
        let touched = ui.clipped(layout.board, |ui| {
            self.draw_signs(ui, &field, board, selection, playing);
            field.controls(ui, board, self.highlights.get(selection, || Highlights::of(board, selection)), panel)
        });
        ui.clipped(field.under(layout.sky), |ui| self.animation.draw_flourish(ui, &field));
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
        self.panel(ui, panel, &field, view, selection);
        if let Some(room) = layout.aside {
            self.aside(ui, room, &field, board);
        }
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
    fn draw_ground(&mut self, ui: &mut Ui, field: &Field, board: &Board, selection: Selection, playing: bool) {
        layer::draw_ground(ui, field, self.animation.board());
        if !playing {
            let highlights = self.highlights.get(selection, || Highlights::of(board, selection));
            ground::highlight(ui, field, board, highlights, self.shows_danger);
        }
        let shown = self.animation.board();
        let wagon_road = self.wagon_road.get(shown.cargo.map(|cargo| cargo.at), || shown.wagon_road());
        stakes::draw(ui, field, shown, wagon_road);
        if let Selection::Draw(stroke) = selection {
            drawing::preview_ground(ui, field, board, stroke);
        }
        if shows_intents(board, selection, playing) {
            intents::draw_ways(ui, field, board, self.intents.get((), || board.intents()), selection);
        }
    }

    /// What lies over the figures.
    fn draw_signs(&mut self, ui: &mut Ui, field: &Field, board: &Board, selection: Selection, playing: bool) {
        let shown = self.animation.board();
        if shows_intents(board, selection, playing) {
            intents::draw_aims(ui, field, board, self.intents.get((), || board.intents()), selection);
        }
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
        summary::show(ui, column, &view.board);
    }
}

/// The prologue's coach has arrows of its own, and a preview needs the board to itself.
fn shows_intents(board: &Board, selection: Selection, playing: bool) -> bool {
    !playing && !board.prologue && !matches!(selection, Selection::Charm(_) | Selection::Draw(_))
}
