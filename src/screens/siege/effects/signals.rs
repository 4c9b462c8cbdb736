//! Emotes, and a hand that points at a cell.

use super::SiegeEffects;
use crate::online::Signal;
use crate::rules::siege::View;
use crate::rules::terms::Seat;
use crate::screens::siege::board::Board;
use crate::screens::siege::looks::{emote_sprite, seat_color};
use crate::sound::Cue;
use crate::text::describe::siege as describe;
use crate::text::{name, tr, word};
use crate::ui::scale::stroke;
use crate::ui::{Rect, Ui, theme, vec2};

const POINTING_SECONDS: f32 = 4.0;

pub struct Pointer {
    by: Seat,
    field: Seat,
    cell: usize,
    seconds_left: f32,
}

impl SiegeEffects {
    pub fn show_signal(&mut self, ui: &mut Ui, board: Board, view: &View, by: Seat, signal: Signal) {
        ui.cue(Cue::Voice);
        match signal {
            Signal::Emote(emote) => {
                let key = if by == board.seat { "friend.you_say" } else { "friend.says" };
                let text = tr!(key, words = word("friend.emote", emote));
                self.fanfare.proclaim_with(ui, emote_sprite(emote).to_owned(), text, seat_color(by).lighter(0.5));
            }
            Signal::Point(field, cell) => {
                self.pointers.retain(|pointer| pointer.by != by);
                self.pointers.push(Pointer { by, field, cell, seconds_left: POINTING_SECONDS });
                if by != board.seat {
                    let what =
                        view.field(field).stack(cell).map_or(describe::place(cell), |stack| name(stack.guardian));
                    ui.announce(tr!("friend.points", what = what));
                }
            }
        }
    }

    pub(super) fn advance_pointers(&mut self, ui: &mut Ui) {
        self.pointers.retain_mut(|pointer| {
            pointer.seconds_left -= ui.seconds;
            ui.keep_animating();
            pointer.seconds_left > 0.0
        });
    }

    pub(super) fn draw_pointers(&self, ui: &mut Ui, board: Board) {
        for pointer in &self.pointers {
            let rect = board.cell_rect(pointer.field, pointer.cell);
            ui.outline(rect.inset(-stroke::PLAIN), rect.w * 0.24, 2.0 * stroke::BOLD + stroke::PLAIN, theme::INK);
            ui.outline(rect, rect.w * 0.2, stroke::BOLD + stroke::THIN, seat_color(pointer.by).lighter(0.4));
            let bob = ui.lively((pointer.seconds_left * 9.0).sin()) * rect.w * 0.08;
            ui.sprite("icon.hand", Rect::square(rect.at(0.62, 1.15) + vec2(0.0, bob), rect.w * 0.9));
        }
    }
}
