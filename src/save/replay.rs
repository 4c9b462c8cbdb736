//! A run that is played again from its log, to be watched.

use super::run::SavedRun;
use crate::rules::terms::{Act, BattleKind, Mode, Outcome, Seat};
use crate::rules::{Command, Event, Game, siege};
use crate::seats::{self, Log, wait_until};

/// A battle of the run, which the watcher can jump to.
#[derive(Clone)]
pub struct Chapter {
    pub kind: BattleKind,
    pub act: Act,
    pub is_boss: bool,
    pub outcome: Option<Outcome>,
    /// As it opens, after so many entries.
    game: Game,
    played: usize,
}

#[derive(Clone)]
pub struct Replay {
    log: Log,
    pub chapters: Vec<Chapter>,
    game: Game,
    played: usize,
}

impl Replay {
    /// At its start. `None` unless the log leads to `end`.
    pub fn new(log: Log, end: &Game) -> Option<Replay> {
        let start = Game::with_loadout(log.setup, log.loadout.clone());
        let (mut game, mut chapters, mut was_fighting) = (start.clone(), Vec::<Chapter>::new(), false);
        for (played, entry) in log.entries.iter().enumerate() {
            let view = game.view();
            let (kind, route) = (view.battle.as_ref().map(|battle| battle.kind()), &view.run.route);
            if let Some(kind) = kind.filter(|_| !was_fighting) {
                let is_boss = route.is_at_boss() && log.setup.mode != Mode::LanternRoad;
                chapters.push(Chapter { kind, act: route.act, is_boss, outcome: None, game: game.clone(), played });
            }
            was_fighting = kind.is_some() && entry.command != Command::Continue;
            wait_until(&mut game, entry.tick);
            if let Some(chapter) = chapters.last_mut().filter(|_| kind.is_some()) {
                chapter.outcome = game.view().battle_outcome();
            }
            game.apply(entry.seat, &entry.command).ok()?;
        }
        wait_until(&mut game, end.tick());
        (game.hash() == end.hash()).then_some(Replay { log, chapters, game: start, played: 0 })
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The share of its commands that have been given, in percent.
    pub fn percent(&self) -> usize {
        (100 * self.played).checked_div(self.log.entries.len()).unwrap_or(100)
    }

    pub fn is_over(&self) -> bool {
        self.played == self.log.entries.len()
    }

    /// The last that has begun.
    pub fn chapter(&self) -> Option<usize> {
        self.chapters.iter().rposition(|chapter| chapter.played <= self.played)
    }

    pub fn jump_to(&mut self, chapter: usize) {
        (self.game, self.played) = (self.chapters[chapter].game.clone(), self.chapters[chapter].played);
    }

    /// The ticks of a siege that must pass before the next command.
    pub fn ticks_to_wait(&self) -> u32 {
        self.log.entries.get(self.played).map_or(0, |entry| entry.tick.saturating_sub(self.game.tick()))
    }

    /// Gives the next command, or lets one tick pass if that command is not due yet.
    pub fn step(&mut self) -> Vec<Event> {
        let Some(entry) = self.log.entries.get(self.played) else { return Vec::new() };
        let happened = if self.ticks_to_wait() > 0 {
            self.game.apply(Seat::Player, &Command::Siege(siege::Command::Wait { ticks: 1 }))
        } else {
            self.played += 1;
            self.game.apply(entry.seat, &entry.command)
        };
        happened.unwrap_or_default()
    }

    /// The run from here on as a practice, with its log. `None` once it has ended.
    pub fn take_over(&self) -> Option<SavedRun> {
        let mut log = Log { entries: self.log.entries[..self.played].to_vec(), ..self.log.clone() };
        let mut game = self.game.clone();
        seats::give_and_log(&mut game, &Command::Practise, &mut log).ok()?;
        Some(SavedRun { log, ..SavedRun::new(1, game) })
    }
}
