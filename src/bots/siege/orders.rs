//! When a bot has its captains give their orders.

use crate::rules::content::roadside::CAPTAINS;
use crate::rules::content::siege::{Aid, Targets};
use crate::rules::siege::stretch::REACH;
use crate::rules::siege::{Command, Stretch, TICKS_PER_SECOND, View};
use crate::rules::terms::Seat;

/// A boss's deadline is near with this much time left.
const LAST_TICKS: u32 = 4 * TICKS_PER_SECOND;
/// So many raiders are a crowd that is worth a blow, or a thief's while.
const CROWD: usize = 12;

pub fn choose(view: &View, seat: Seat) -> Option<Command> {
    let captains = view.field(seat).captains.iter().enumerate();
    let mut ready = captains.filter(|(_, captain)| captain.has_order());
    let (post, _) = ready.find(|(_, captain)| is_time_for(view, seat, &CAPTAINS.order(captain.class)))?;
    Some(Command::Order { post })
}

/// The road is so full that the siege may be lost before the boss comes.
pub fn is_overrun(view: &View) -> bool {
    4 * view.raiders.len() >= 3 * view.raider_limit()
}

/// The boss is about to reach the middle of this stretch.
pub fn boss_nears(view: &View, stretch: Stretch) -> bool {
    view.boss().is_some_and(|boss| (0..=2 * REACH).contains(&stretch.ahead_of(boss.distance)))
}

/// What builds the field comes early. The rest waits for the boss to come into range, or for a crisis.
fn is_time_for(view: &View, seat: Seat, order: &[Aid]) -> bool {
    let is_last_chance = view.boss().is_some() && view.ticks_left() <= LAST_TICKS;
    let is_pressing = boss_nears(view, Stretch::MIDDLE) || is_overrun(view);
    match order[0] {
        Aid::Recruit(_) | Aid::Pair(_) | Aid::Pay(_) => view.field(seat).has_room() && view.field(seat).summons > 0,
        Aid::Fleece(_) => view.raiders.len() >= 2 * CROWD || view.boss().is_some(),
        Aid::Delay(_) => is_last_chance || is_overrun(view),
        Aid::Hit { whom: whom @ (Targets::Straight | Targets::Stretch), .. } => {
            let is_worth_it = view.boss().is_some() || view.targets(whom, Stretch::MIDDLE).len() >= CROWD;
            is_last_chance || (is_pressing && is_worth_it)
        }
        _ => is_pressing || is_last_chance,
    }
}
