//! Who gives a game its commands. The rules know only seats: the player takes one, and the computer or a friend the other.

mod log;
mod partner;
pub mod plan;
mod tail;

pub use log::{Entry, Log, MOST_ENTRIES, wait_until};
pub use tail::Tail;

use crate::rules::terms::Seat;
use crate::rules::{Command, Event, Game, Refusal, refuse_unless, siege};
use partner::Wait;

/// Gives the player's command. While that lets time pass, the computer gives those of the other seat.
pub fn give(game: &mut Game, command: &Command) -> Result<Vec<Event>, Refusal> {
    give_watched(game, command, &mut drop)
}

pub fn give_and_log(game: &mut Game, command: &Command, log: &mut Log) -> Result<Vec<Event>, Refusal> {
    give_watched(game, command, &mut |entry| log.push(entry))
}

/// Where both seats are taken, so that the computer gives nothing. With one seat, only the player may give any.
pub fn give_from(game: &mut Game, seat: Seat, command: &Command, log: &mut Log) -> Result<Vec<Event>, Refusal> {
    if game.siege().is_none_or(|siege| siege.players() == 1) || !matches!(command, Command::Siege(_)) {
        refuse_unless(seat == game.seat(), Refusal::NotNow)?;
        return give_and_log(game, command, log);
    }
    let tick = game.tick();
    let events = game.apply(seat, command)?;
    log.push(Entry { seat, tick, command: command.clone() });
    Ok(events)
}

/// `watch` is shown every command that a seat has given.
fn give_watched(game: &mut Game, command: &Command, watch: &mut dyn FnMut(Entry)) -> Result<Vec<Event>, Refusal> {
    let mut apply = |game: &mut Game, seat: Seat, command: Command| {
        let tick = game.tick();
        let events = game.apply(seat, &command)?;
        watch(Entry { seat, tick, command });
        Ok(events)
    };
    let &Command::Siege(siege::Command::Wait { ticks }) = command else {
        // Outside a siege the rules know only one seat.
        let seat = if let Command::Siege(_) = command { game.seat() } else { Seat::Player };
        return apply(game, seat, command.clone());
    };
    game.view().check(command)?;
    let mut wait = Wait::new(ticks, game.seat().other());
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
    let mut wait = Wait::new(ticks, Seat::Partner);
    let mut events = Vec::new();
    while let Some((seat, order)) = wait.next(siege.view()) {
        events.extend(siege.apply(seat, &order)?);
    }
    Ok(events)
}
