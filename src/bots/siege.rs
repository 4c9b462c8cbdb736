//! The casual siege player: the partner's plan, with freer spending and no pause between orders.

use crate::rules::content::siege::{Habits, Tier};
use crate::rules::siege::{Command, TICKS_PER_SECOND, View, placing};
use crate::rules::terms::Seat;
use crate::seats::plan;

const HABITS: Habits = Habits { lucky_tier: Tier::Epic, top_level: u32::MAX, buys_odds: true, mythics: usize::MAX };

pub fn choose(view: &View, seat: Seat) -> Command {
    if !view.marks.is_empty()
        && let Some(dodge) = placing::best_move(view, seat)
    {
        return dodge;
    }
    let calm = !view.leader().boss && view.raiders.len() < view.raider_limit() / 3;
    if calm && view.can_hunt() {
        return Command::Hunt;
    }
    plan::next_order(view, seat, &HABITS).unwrap_or(Command::Wait { ticks: TICKS_PER_SECOND })
}

#[cfg(test)]
mod tests;
