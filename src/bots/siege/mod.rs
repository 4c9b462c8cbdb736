//! The casual siege player: the partner's plan, with freer spending and no pause between orders.

pub mod orders;
pub mod sharing;
pub mod strokes;

use crate::rules::content::Id;
use crate::rules::content::siege::{GuardianDef, Habits, Tier};
use crate::rules::siege::{Command, Field, TICKS_PER_SECOND, View, placing};
use crate::rules::terms::Seat;
use crate::seats::plan;

const HABITS: Habits =
    Habits { lucky_tier: Tier::Epic, top_level: u32::MAX, buys_odds: true, mythics: usize::MAX, sells: true };

pub fn choose(view: &View, seat: Seat) -> Command {
    if is_threatened(view, seat)
        && let Some(dodge) = placing::best_move(view, seat)
    {
        return dodge;
    }
    let worth = |guardian, count| worth(view.field(seat), guardian, count);
    if let Some(command) = strokes::choose(view, seat, &worth)
        .or_else(|| orders::choose(view, seat))
        .or_else(|| sharing::choose(view, seat))
    {
        return command;
    }
    let calm = !view.leader().boss && view.raiders.len() < view.raider_limit() / 3;
    if calm && view.can_hunt() {
        return Command::Hunt;
    }
    plan::next_order(view, seat, &HABITS).unwrap_or(Command::Wait { ticks: TICKS_PER_SECOND })
}

/// A stack stands on a boss's mark, under a falling rock or in a fire.
pub fn is_threatened(view: &View, seat: Seat) -> bool {
    let field = view.field(seat);
    !view.marks.is_empty() || field.troubles.iter().any(|trouble| field.stack(trouble.cell).is_some())
}

/// Of so many more of a guardian: their tier, and the Mythic that they would complete.
fn worth(field: &Field, guardian: Id<GuardianDef>, count: i32) -> i64 {
    let completes = |&mythic: &Id<GuardianDef>| {
        !field.has_ingredients(mythic) && field.ingredients(mythic).all(|(part, present)| present || part == guardian)
    };
    let prize = if count > 0 && field.recipes.iter().any(completes) { placing::WORTH[Tier::Epic as usize] } else { 0 };
    placing::worth(&guardian) * i64::from(count) + prize
}

#[cfg(test)]
mod tests;
