//! The pencil in hand: the stroke's preview on the board, its note in the panel, and its buttons.

use super::dialogs::OpenDialog;
use super::field::Field;
use super::looks::{condition_icon, figure_sprite};
use super::selection::Selection;
use super::{SkirmishScreen, layer, tracing};
use crate::rules::skirmish::{Board, Command, Effect, FighterId, Figure, Stroke, View};
use crate::screens::pencil;
use crate::text::describe::{road::gold, skirmish, skirmish_ground};
use crate::text::{signed, tr};
use crate::ui::scale::space::TIGHT;
use crate::ui::scale::{icon, radius, stroke};
use crate::ui::{Button, Card, Dialog, Look, Rect, Style, Ui, theme};

/// With more figures than this, they are picked from a list.
const FIGURE_BUTTONS: usize = 3;
const GHOST: f32 = 0.75;
const NUMBER: Style = Style::BADGE.size(17.0);
const ARROW_WIDTH: f32 = 5.0;

impl SkirmishScreen {
    /// Picks the pencil up, or puts it down.
    pub(super) fn pencil_button(&mut self, ui: &mut Ui, rect: Rect, board: &Board) {
        let is_drawing = matches!(self.selection, Selection::Draw(_));
        if pencil::button(ui, rect, &board.page.pencil, is_drawing) {
            self.selection = match tracing::first_figure(board) {
                Some(figure) if !is_drawing => Selection::Draw(Stroke::new(figure, &[])),
                _ => Selection::Nothing,
            };
        }
    }

    pub(super) fn drawing_orders(
        &mut self,
        ui: &mut Ui,
        mut row: Rect,
        view: &View,
        stroke: Stroke,
    ) -> Option<Command> {
        let board = &*view.board;
        let figures = board.figures();
        let choices = match figures.len() {
            1 => None,
            2..=FIGURE_BUTTONS => Some(row.cut_left(row.w * 0.22 * figures.len() as f32)),
            _ => Some(row.cut_left(row.w / 2.0)),
        };
        match choices {
            Some(rect) if figures.len() > FIGURE_BUTTONS => {
                let button = Button::new("figures", skirmish_ground::figure_name(stroke.figure));
                if ui.button(rect, button.detail(tr!("skirmish.weapon")).shortcut('S')) {
                    self.open_dialog = Some(OpenDialog::Figures);
                }
            }
            Some(rect) => {
                for (cell, &figure) in rect.columns(figures.len(), TIGHT).zip(&figures) {
                    let button = Button::new(figure_id(figure), skirmish_ground::figure_name(figure));
                    if ui.button(cell, button.selected(figure == stroke.figure)) {
                        self.pick_figure(figure);
                    }
                }
            }
            None => {}
        }
        if choices.is_some() {
            row.cut_left(TIGHT);
        }
        let sketch = board.sketch(stroke);
        let reason = match &sketch {
            Ok(_) => None,
            Err(_) if stroke.tiles.is_empty() => Some(skirmish_ground::gesture(board, stroke.figure)),
            Err(refusal) => Some(skirmish::refusal(*refusal)),
        };
        let mut button = Button::new("draw", tr!("skirmish.pencil.draw")).color(theme::GREEN).refused(reason);
        if let Ok(sketch) = sketch
            && sketch.price > 0
        {
            button = button.detail(gold(sketch.price));
        }
        if ui.button(row, button.shortcut('A')) { Some(Command::Pencil(stroke)) } else { None }
    }

    /// A line keeps its tiles when it is to become another kind of line.
    fn pick_figure(&mut self, figure: Figure) {
        self.selection = match self.selection {
            Selection::Draw(stroke) if stroke.figure.is_line() && figure.is_line() => {
                Selection::Draw(Stroke { figure, ..stroke })
            }
            _ => Selection::Draw(Stroke::new(figure, &[])),
        };
    }

    /// Returns whether the dialog is done with.
    pub(super) fn list_figures(&mut self, ui: &mut Ui, board: &Board) -> bool {
        let mut picked = None;
        let closed = Dialog::new("figures", tr!("pencil.name")).show(ui, |ui, column| {
            for figure in board.figures() {
                let name = skirmish_ground::figure_name(figure);
                let card = Card::new(figure_sprite(figure), name, skirmish_ground::figure(board, figure));
                if card.offer(ui, column, figure_id(figure)) {
                    picked = Some(figure);
                }
            }
        });
        if let Some(figure) = picked {
            self.pick_figure(figure);
        }
        closed || picked.is_some()
    }
}

fn figure_id(figure: Figure) -> String {
    format!("figure-{}", <&str>::from(figure))
}

/// The panel's heading: how to draw, what is wrong with the stroke, or that it is ready.
pub fn prompt(board: &Board, stroke: Stroke) -> String {
    match board.sketch(stroke) {
        _ if stroke.tiles.is_empty() => skirmish_ground::gesture(board, stroke.figure),
        // The board has no numbers to find a tile by.
        Ok(_) => skirmish_ground::figure_name(stroke.figure),
        Err(refusal) => skirmish::refusal(refusal),
    }
}

/// The stroke itself and the ground that it reaches, which lie under the figures.
pub fn preview_ground(ui: &mut Ui, field: &Field, board: &Board, drawn: Stroke) {
    for tile in board.sketch(drawn).map(|sketch| sketch.area).unwrap_or_default() {
        ui.fill(field.tile(tile).inset(stroke::THIN), radius::MEDIUM, theme::PAPER.alpha(0.4));
    }
    layer::draw_stroke(ui, field, board, drawn, 1.0);
}

/// Shows all that the stroke would do.
pub fn preview(ui: &mut Ui, field: &Field, board: &Board, drawn: Stroke) {
    match board.sketch(drawn) {
        Ok(sketch) => {
            for effect in sketch.effects {
                preview_effect(ui, field, board, effect);
            }
        }
        Err(_) => {
            for &tile in drawn.tiles.iter() {
                ui.outline(field.tile(tile), radius::MEDIUM, stroke::BOLD, theme::BAD);
            }
        }
    }
}

fn preview_effect(ui: &mut Ui, field: &Field, board: &Board, effect: Effect) {
    let tile_of = |unit: FighterId| board.fighter(unit).map_or(field.rect, |fighter| field.tile(fighter.at));
    let badge = |unit: FighterId| Rect::square(tile_of(unit).at(0.85, 0.15), icon::SMALL * 1.3);
    match effect {
        Effect::Heal(unit, hp) => ui.text_at(tile_of(unit).at(0.5, -0.35), &signed(hp), NUMBER.color(theme::GOOD), 1.0),
        Effect::Wound(unit, hp) => {
            ui.text_at(tile_of(unit).at(0.5, -0.35), &signed(-hp), NUMBER.color(theme::BAD), 1.0)
        }
        Effect::Affect(unit, condition) => ui.sprite(condition_icon(condition.kind), badge(unit)),
        Effect::Root(unit, _) => ui.sprite("icon.root", badge(unit)),
        Effect::Cure(unit) => ui.sprite("icon.spark", badge(unit)),
        Effect::Move(unit, to) => ui.arrow(tile_of(unit).center(), field.center(to), 0.25, ARROW_WIDTH, theme::GOLD),
        Effect::Terrain(tile, terrain) if board.at(tile).is_some() => {
            ui.sprite(&terrain.key(), Rect::square(field.tile(tile).at(0.85, 0.85), icon::SMALL * 1.3));
        }
        Effect::Terrain(tile, terrain) => ui.sprite_with(&terrain.key(), field.tile(tile), Look::PLAIN.faded(GHOST)),
        Effect::Redraw(tile) if board.at(tile).is_none() => {
            ui.sprite("pencil.plain", Rect::square(field.center(tile), icon::SMALL))
        }
        Effect::Lay(overlay)
            if board.overlays.iter().any(|laid| (laid.at, laid.kind) == (overlay.at, overlay.kind)) => {}
        Effect::Lay(overlay) if board.at(overlay.at).is_none() => {
            layer::draw_overlay(ui, field, board, &overlay, GHOST)
        }
        Effect::Restore(tile, _) => ui.sprite("icon.check", Rect::square(field.tile(tile).at(0.25, 0.25), icon::SMALL)),
        Effect::Redraw(_) | Effect::Lay(_) | Effect::Sunder(..) | Effect::Gold(_) => {}
    }
}
