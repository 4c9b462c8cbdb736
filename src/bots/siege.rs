//! The casual siege player: the partner's plan, with freer spending and no pause between orders.

use crate::rules::content::siege::{Habits, Tier};
use crate::rules::siege::{Command, TICKS_PER_SECOND, View, placing};
use crate::rules::terms::Seat;
use crate::seats::plan;

const HABITS: Habits = Habits { lucky_tier: Tier::Epic, top_level: u32::MAX, buys_odds: true, mythics: usize::MAX };

pub fn choose(view: &View) -> Command {
    let dodge = (!view.marks.is_empty()).then(|| placing::best_move(view, Seat::Player)).flatten();
    let calm = !view.leader().boss && view.raiders.len() < view.raider_limit() / 3;
    let hunt = (calm && view.can_hunt()).then_some(Command::Hunt);
    let order = dodge.or(hunt).or_else(|| plan::next_order(view, Seat::Player, &HABITS));
    order.unwrap_or(Command::Wait { ticks: TICKS_PER_SECOND })
}

#[cfg(test)]
mod tests;
