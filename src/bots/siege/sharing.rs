//! What a bot sends to a friend.

use crate::rules::siege::{Command, FULL_STACK, Stack, View};
use crate::rules::terms::Seat;

/// A lone guardian that completes a stack of the friend's, and that its own recipe does not need.
pub fn choose(view: &View, seat: Seat) -> Option<Command> {
    let (field, friends) = (view.field(seat), view.field(seat.other()));
    let is_wanted = |Stack { guardian, .. }: Stack| {
        let can_go = field.count_of(guardian) == 1 && !field.is_ingredient(guardian);
        can_go && guardian.tier.merged().is_some() && friends.count_of(guardian) == FULL_STACK - 1
    };
    let mut sends = field.stacks().filter(|&(_, stack)| is_wanted(stack)).map(|(cell, _)| Command::Send { cell });
    sends.find(|send| view.check(seat, send).is_ok())
}
