//! Who gives a game its commands. The rules know only seats: the player takes one, and the computer the partner's.

mod partner;
pub mod plan;

use crate::rules::terms::Seat;
use crate::rules::{Command, Event, Game, Refusal, siege};
use partner::Wait;
use serde::{Deserialize, Serialize};

/// A command, with who gave it and when. Time passes only in a siege, so elsewhere the tick is 0.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Entry {
    pub seat: Seat,
    pub tick: u32,
    pub command: Command,
}

/// Gives the player's command. While that lets time pass, the computer gives the partner's.
pub fn give(game: &mut Game, command: &Command) -> Result<Vec<Event>, Refusal> {
    give_and_log(game, command, &mut Vec::new())
}

/// A wait is not logged, since the next entry's tick says how long it was.
pub fn give_and_log(game: &mut Game, command: &Command, log: &mut Vec<Entry>) -> Result<Vec<Event>, Refusal> {
    let mut apply = |game: &mut Game, seat: Seat, command: Command| {
        let tick = game.tick();
        let events = game.apply(seat, &command)?;
        if !command.is_wait() {
            log.push(Entry { seat, tick, command });
        }
        Ok(events)
    };
    let &Command::Siege(siege::Command::Wait { ticks }) = command else {
        return apply(game, Seat::Player, command.clone());
    };
    game.view().check(command)?;
    let mut wait = Wait::new(ticks);
    let mut events = Vec::new();
    while let Some((seat, order)) = game.siege().and_then(|view| wait.next(view)) {
        events.extend(apply(game, seat, Command::Siege(order))?);
    }
    Ok(events)
}

/// `give`, for a siege that is tested with no run around it.
#[cfg(test)]
pub fn give_in_siege(siege: &mut siege::Siege, command: &siege::Command) -> Result<Vec<siege::Event>, siege::Refusal> {
    let &siege::Command::Wait { ticks } = command else { return siege.apply(Seat::Player, command) };
    siege.view().check(Seat::Player, command)?;
    let mut wait = Wait::new(ticks);
    let mut events = Vec::new();
    while let Some((seat, order)) = wait.next(siege.view()) {
        events.extend(siege.apply(seat, &order)?);
    }
    Ok(events)
}
