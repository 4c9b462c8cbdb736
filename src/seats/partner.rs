//! The computer as the partner, or in the seat of a friend who is away.
//! It sees the view and gives ordinary commands, as a second player would.

use super::plan;
use crate::rules::content::siege::ECONOMY;
use crate::rules::siege::{Command, View, placing};
use crate::rules::terms::Seat;

/// One of the player's waits, cut short at each of the partner's turns.
pub struct Wait {
    /// The computer's.
    seat: Seat,
    ticks_left: u32,
    due: Due,
}

/// A turn is an order and then a move: the partner always has something to buy, and would otherwise never move.
#[derive(Clone, Copy)]
enum Due {
    Order,
    Move,
    Time,
}

impl Wait {
    pub fn new(ticks: u32, seat: Seat) -> Wait {
        Wait { seat, ticks_left: ticks, due: Due::Order }
    }

    /// The next command to apply, until the time has passed or the siege is over.
    pub fn next(&mut self, view: &View) -> Option<(Seat, Command)> {
        let (habits, period) = match view.players() {
            1 => (&ECONOMY.partner, ECONOMY.partner_period),
            _ => (&ECONOMY.stand_in, ECONOMY.stand_in_period),
        };
        while self.ticks_left > 0 && view.outcome.is_none() {
            let since_turn = view.tick % period;
            let order = match self.due {
                Due::Order if since_turn == 0 => {
                    self.due = Due::Move;
                    plan::next_order(view, self.seat, habits)
                }
                Due::Move => {
                    self.due = Due::Time;
                    placing::best_move(view, self.seat)
                }
                Due::Order | Due::Time => {
                    let ticks = self.ticks_left.min(period - since_turn);
                    self.ticks_left -= ticks;
                    self.due = Due::Order;
                    return Some((Seat::Player, Command::Wait { ticks }));
                }
            };
            if let Some(order) = order {
                return Some((self.seat, order));
            }
        }
        None
    }
}
