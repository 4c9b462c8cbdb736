//! Plays events out on a copy of the view that lags behind the rules.

use super::field::Field;
use super::sounds;
use super::telling::{Teller, log_line, sentence};
use crate::rules::run::Run;
use crate::rules::skirmish::{Board, Event, FighterId, Tile, View};
use crate::rules::terms::Outcome;
use crate::screens::aside::Log;
use crate::screens::spotlight::{BigMoment, Spotlight};
use crate::sound::Cue;
use crate::text::describe::{join, skirmish::goal_help};
use crate::text::tr;
use crate::ui::scale::seconds;
use crate::ui::{Playback, Ui};

const SECONDS_PER_TILE: f32 = 0.075;
const SECONDS_TO_SET_OFF: f32 = 0.05;
const BANNER_SECONDS: f32 = 0.55;
const WINDUP_SECONDS: f32 = 0.2;
const RECOIL_SECONDS: f32 = 0.3;
const TRIUMPH_SECONDS: f32 = 0.7;
const LEVEL_UP_SECONDS: f32 = 1.7;
const TRICK_SECONDS: f32 = 1.5;
const STROKE_SECONDS: f32 = 0.5;
/// How long a floating word is left to be read, and a number or a newcomer to be noticed.
const READING_SECONDS: f32 = 0.4;
const GLANCE_SECONDS: f32 = 0.08;

/// A step's events take effect as it ends.
pub enum Step {
    Walk(Walk),
    Happen(Event),
    Recoil {
        by: FighterId,
        at: FighterId,
        hit: bool,
    },
    /// It comes just before a critical hit.
    CutIn(FighterId),
    /// The company cheers its win.
    Triumph,
    Pause,
}

/// Moves that follow one another, with the bookkeeping between them. They are walked together.
#[derive(Default)]
pub struct Walk(Vec<Event>);

impl Walk {
    pub fn paths(&self) -> impl Iterator<Item = (FighterId, &[Tile])> {
        self.0.iter().filter_map(|event| match event {
            Event::Moved { unit, path } => Some((*unit, path.as_slice())),
            _ => None,
        })
    }
}

pub struct Animation {
    shown: View<'static>,
    playback: Playback<Step>,
    /// The playback waits for these.
    spotlight: Spotlight,
    /// What has happened since the last command, for the page's live region.
    story: Vec<String>,
    log: Log,
}

/// The seconds that an event takes before it has its effect, and that pass after it.
fn timing(event: &Event) -> (f32, f32) {
    match event {
        Event::Phase { .. } => (BANNER_SECONDS, 0.0),
        Event::Struck { .. } => (WINDUP_SECONDS, RECOIL_SECONDS),
        Event::Used { .. } => (seconds::BEAT, 0.0),
        Event::Fell { .. } => (seconds::PAUSE, 0.0),
        Event::Leveled { .. } => (LEVEL_UP_SECONDS, 0.0),
        Event::Trick { .. } | Event::PowerActed(_) | Event::PowersBroken => (TRICK_SECONDS, 0.0),
        Event::CargoRolled(_) | Event::CargoStruck | Event::GroundActed(_) | Event::AffixActed(_) => {
            (0.0, READING_SECONDS)
        }
        Event::Visited(_) | Event::Settled(_) | Event::Burnt | Event::Talked { .. } => (LEVEL_UP_SECONDS, 0.0),
        Event::Drew { .. } => (STROKE_SECONDS, 0.0),
        Event::Backed { .. } => (seconds::BEAT, 0.0),
        Event::BoonActed { .. } | Event::PaidToll(_) | Event::Erased(_) | Event::RocksFell(_) => (0.0, seconds::BEAT),
        Event::Affected { .. } => (0.0, seconds::QUICK),
        Event::Cast(_) | Event::Afflicted { .. } | Event::Resisted(_) | Event::Ambushed(_) => (0.0, READING_SECONDS),
        Event::HpChanged { .. } | Event::Appeared(_) => (0.0, GLANCE_SECONDS),
        _ => (0.0, 0.0),
    }
}

impl Animation {
    pub fn new(view: &View) -> Animation {
        // Until something happens, the log holds advice.
        let mut log = Log::default();
        log.add("icon.info".to_owned(), tr!("skirmish.controls"));
        log.add("icon.skull".to_owned(), tr!("skirmish.intents"));
        log.add("icon.sword".to_owned(), tr!("skirmish.triangle"));
        log.add("icon.flag".to_owned(), goal_help(view.board.goal));
        Animation {
            shown: view.copy(),
            playback: Playback::default(),
            spotlight: Spotlight::default(),
            story: Vec::new(),
            log,
        }
    }

    pub fn board(&self) -> &Board {
        &self.shown.board
    }

    pub fn log(&self) -> &Log {
        &self.log
    }

    pub fn has_caught_up_with(&self, view: &View) -> bool {
        self.shown == *view
    }

    pub fn queue(&mut self, ui: &mut Ui, events: &[&Event]) {
        let mut walk = Walk::default();
        for &event in events {
            let is_between_moves = event.is_bookkeeping() && !walk.0.is_empty();
            if is_between_moves || matches!(event, Event::Moved { .. }) {
                walk.0.push(event.clone());
            } else {
                self.queue_walk(std::mem::take(&mut walk));
                self.queue_event(event);
            }
        }
        self.queue_walk(walk);
        ui.keep_animating();
    }

    /// Follows the events that decided the battle.
    pub fn conclude(&mut self, outcome: Option<Outcome>) {
        if outcome == Some(Outcome::Won) {
            self.playback.push(Step::Triumph, TRIUMPH_SECONDS);
        }
    }

    fn queue_event(&mut self, event: &Event) {
        let (before, after) = timing(event);
        if let Event::Struck { by, strike, .. } = event
            && strike.crit
        {
            self.playback.push(Step::CutIn(*by), 0.0);
        }
        self.playback.cue(sounds::of(event, before));
        self.playback.push(Step::Happen(event.clone()), before);
        let aftermath = match *event {
            Event::Struck { by, at, ref strike, .. } => Step::Recoil { by, at, hit: strike.hit },
            _ => Step::Pause,
        };
        self.playback.push(aftermath, after);
    }

    fn queue_walk(&mut self, walk: Walk) {
        let Some(longest) = walk.paths().map(|(_, path)| path.len()).max() else { return };
        self.playback.cue((1..longest).map(|tile| (Cue::Step.raised(tile % 2), SECONDS_PER_TILE * tile as f32)));
        self.playback.push(Step::Walk(walk), SECONDS_TO_SET_OFF + SECONDS_PER_TILE * (longest - 1) as f32);
    }

    /// Returns whether it is still playing.
    pub fn advance(&mut self, ui: &mut Ui, field: &Field) -> bool {
        if self.spotlight.is_showing() {
            return true;
        }
        for step in self.playback.advance(ui) {
            let events = match step {
                Step::Walk(Walk(events)) => events,
                Step::Happen(event) => vec![event],
                Step::CutIn(striker) => {
                    self.cut_in(striker);
                    continue;
                }
                Step::Recoil { .. } | Step::Triumph | Step::Pause => continue,
            };
            for event in &events {
                // It is shown first, while one who falls still has a name and a tile.
                Teller(&self.shown.board).show(ui, field, event);
                self.story.extend(sentence(&self.shown.board, event));
                if let Some((sprite, words)) = log_line(&self.shown.board, event) {
                    self.log.add(sprite, words);
                }
                if let Event::Fell { unit, .. } = *event {
                    self.mourn(unit);
                }
                self.shown.apply(event);
            }
        }
        if let Some(tile) = self.spotlight() {
            field.reveal(ui, tile);
        }
        if !self.playback.is_playing() && !self.story.is_empty() {
            ui.announce(join(self.story.drain(..), " "));
        }
        self.playback.is_playing() || self.spotlight.is_showing()
    }

    fn cut_in(&mut self, striker: FighterId) {
        let person =
            self.board().people().find(|fighter| fighter.id == striker).and_then(|fighter| fighter.unit.person);
        if let Some(person) = person {
            self.spotlight.push(BigMoment::Critical(person));
        }
    }

    fn mourn(&mut self, unit: FighterId) {
        let board = &*self.shown.board;
        let Some(fallen) = board.people().find(|fighter| fighter.id == unit) else { return };
        let Some(person) = fallen.unit.person else { return };
        let mut others: Vec<_> = board.allies_of(fallen).collect();
        others.sort_by_key(|other| other.at.distance(fallen.at));
        let survivors = others.into_iter().filter_map(|other| other.unit.person).collect();
        self.spotlight.push(BigMoment::Fall { person, survivors });
    }

    pub fn draw_spotlight(&mut self, ui: &mut Ui, run: &Run) {
        let was_showing = self.spotlight.is_showing();
        self.spotlight.draw(ui, run);
        // The events that were held up go on in the next frame.
        if was_showing && !self.spotlight.is_showing() {
            ui.set_busy();
        }
    }

    /// The tile that the camera keeps in view.
    fn spotlight(&self) -> Option<Tile> {
        match self.playback.current()?.0 {
            Step::Walk(walk) => walk.paths().last()?.1.last().copied(),
            Step::Happen(
                Event::Struck { at: unit, .. } | Event::Used { on: unit, .. } | Event::Leveled { unit, .. },
            ) => self.tile_of(*unit),
            Step::Happen(Event::CargoRolled(tile) | Event::GroundActed(tile)) => Some(*tile),
            Step::Happen(Event::CargoStruck) => self.board().cargo.map(|cargo| cargo.at),
            Step::Happen(Event::Burnt) => self.board().place.map(|place| place.at),
            _ => None,
        }
    }

    pub fn tile_of(&self, id: FighterId) -> Option<Tile> {
        self.board().fighter(id).map(|fighter| fighter.at)
    }

    pub fn current(&self) -> Option<(&Step, f32)> {
        self.playback.current()
    }
}
