//! Every command of a run, from which the run can be played again.

use crate::rules::loadout::Loadout;
use crate::rules::setup::Setup;
use crate::rules::terms::Seat;
use crate::rules::{Command, Game, siege};
use serde::{Deserialize, Serialize};

/// A log stops growing here, so that the export of its runs can still be imported. It then no longer leads to its run.
pub const MOST_ENTRIES: usize = 20_000;

/// A command, with who gave it and when. Time passes only in a siege, so elsewhere the tick is 0.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Entry {
    pub seat: Seat,
    pub tick: u32,
    pub command: Command,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Log {
    /// As they were at the start: a newcomer's choices change both on the road.
    pub setup: Setup,
    pub loadout: Loadout,
    /// A wait is no entry, since the next one's tick says how long it was.
    pub entries: Vec<Entry>,
    /// As far as is known, it holds every command of its run, and all were given under these rules.
    pub is_whole: bool,
}

impl Log {
    /// It leads to the game only if that has yet to take a command.
    pub fn new(game: &Game) -> Log {
        Log { setup: game.setup(), loadout: game.view().run.loadout.clone(), entries: Vec::new(), is_whole: true }
    }

    pub(super) fn push(&mut self, entry: Entry) {
        if entry.command.is_wait() {
            return;
        }
        if self.entries.len() < MOST_ENTRIES {
            self.entries.push(entry);
        } else {
            self.is_whole = false;
        }
    }

    /// Plays every entry, and then lets a siege run up to `last_tick`. Fails with the index of a refused entry.
    pub fn replay(&self, last_tick: u32) -> Result<Game, usize> {
        let mut game = Game::with_loadout(self.setup, self.loadout.clone());
        for (index, entry) in self.entries.iter().enumerate() {
            wait_until(&mut game, entry.tick);
            if game.tick() != entry.tick || game.apply(entry.seat, &entry.command).is_err() {
                return Err(index);
            }
        }
        wait_until(&mut game, last_tick);
        Ok(game)
    }

    /// It does not after a change of the rules in mid-run, an edit of the save, or too many commands.
    pub fn leads_to(&self, game: &Game) -> bool {
        self.replay(game.tick()).is_ok_and(|replayed| replayed.hash() == game.hash())
    }
}

/// The partner's orders are in the log, so the computer gives none here.
pub fn wait_until(game: &mut Game, tick: u32) {
    while game.tick() < tick {
        let ticks = (tick - game.tick()).min(siege::TICKS_PER_SECOND);
        if game.apply(Seat::Player, &Command::Siege(siege::Command::Wait { ticks })).is_err() {
            return;
        }
    }
}
