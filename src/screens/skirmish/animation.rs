//! Plays events out on a copy of the view that lags behind the rules.

use super::field::Field;
use super::sounds;
use crate::rules::skirmish::combat::Strike;
use crate::rules::skirmish::{Board, Event, FighterId, Tile, View};
use crate::sound::Cue;
use crate::text::describe::{join, siege, skirmish};
use crate::text::{name, signed, tr, word};
use crate::ui::scale::seconds;
use crate::ui::{Color, Playback, Ui, theme};

const SECONDS_PER_TILE: f32 = 0.075;
const SECONDS_TO_SET_OFF: f32 = 0.05;
const BANNER_SECONDS: f32 = 0.55;
const WINDUP_SECONDS: f32 = 0.17;
const RECOIL_SECONDS: f32 = 0.24;
const LEVEL_UP_SECONDS: f32 = 1.7;
const TRICK_SECONDS: f32 = 1.5;
/// How long a floating word is left to be read, and a number or a newcomer to be noticed.
const READING_SECONDS: f32 = 0.4;
const GLANCE_SECONDS: f32 = 0.08;

/// The sizes of floating text.
const NOTE_SIZE: f32 = 15.0;
const MISS_SIZE: f32 = 16.0;
const HP_SIZE: f32 = 18.0;
const HIT_SIZE: f32 = 22.0;
const CRIT_SIZE: f32 = 26.0;

/// A step's events take effect as it ends.
pub enum Step {
    Walk(Walk),
    Happen(Event),
    Recoil { by: FighterId, at: FighterId, hit: bool },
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
    /// What has happened since the last command, for the page's live region.
    story: Vec<String>,
}

/// The seconds that an event takes before it has its effect, and that pass after it.
fn timing(event: &Event) -> (f32, f32) {
    match event {
        Event::Phase { .. } => (BANNER_SECONDS, 0.0),
        Event::Struck { .. } => (WINDUP_SECONDS, RECOIL_SECONDS),
        Event::Used { .. } | Event::Fell { .. } => (seconds::BEAT, 0.0),
        Event::Leveled { .. } => (LEVEL_UP_SECONDS, 0.0),
        Event::Trick { .. } => (TRICK_SECONDS, 0.0),
        Event::Cast(_) | Event::Afflicted { .. } | Event::Resisted(_) | Event::Ambushed(_) => (0.0, READING_SECONDS),
        Event::HpChanged { .. } | Event::Appeared(_) => (0.0, GLANCE_SECONDS),
        _ => (0.0, 0.0),
    }
}

impl Animation {
    pub fn new(view: &View) -> Animation {
        Animation { shown: view.copy(), playback: Playback::default(), story: Vec::new() }
    }

    pub fn board(&self) -> &Board {
        &self.shown.board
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

    fn queue_event(&mut self, event: &Event) {
        let (before, after) = timing(event);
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
        for step in self.playback.advance(ui) {
            let events = match step {
                Step::Walk(Walk(events)) => events,
                Step::Happen(event) => vec![event],
                Step::Recoil { .. } | Step::Pause => continue,
            };
            for event in &events {
                // It is shown first, while one who falls still has a name and a tile.
                self.show(ui, field, event);
                self.story.extend(sentence(&self.shown.board, event));
                self.shown.apply(event);
            }
        }
        if let Some(tile) = self.spotlight() {
            field.reveal(ui, tile);
        }
        if !self.playback.is_playing() && !self.story.is_empty() {
            ui.announce(join(self.story.drain(..), " "));
        }
        self.playback.is_playing()
    }

    /// The tile that the camera keeps in view.
    fn spotlight(&self) -> Option<Tile> {
        match self.playback.current()?.0 {
            Step::Walk(walk) => walk.paths().last()?.1.last().copied(),
            Step::Happen(Event::Struck { at: unit, .. } | Event::Used { on: unit, .. }) => self.tile_of(*unit),
            _ => None,
        }
    }

    pub fn tile_of(&self, id: FighterId) -> Option<Tile> {
        self.board().fighter(id).map(|fighter| fighter.at)
    }

    fn float(&self, ui: &mut Ui, field: &Field, unit: FighterId, text: String, color: Color, size: f32) {
        if let Some(tile) = self.tile_of(unit) {
            ui.effects.float(field.tile(tile).at(0.5, 0.15), text, color, size);
        }
    }

    fn burst(&self, ui: &mut Ui, field: &Field, unit: FighterId, color: Color, count: usize) {
        if let Some(tile) = self.tile_of(unit) {
            ui.effects.burst(field.center(tile), color, count, field.cell * 0.9);
        }
    }

    /// Sets off an event's floating words and sparks.
    fn show(&self, ui: &mut Ui, field: &Field, event: &Event) {
        let mut note = |unit, text, color| self.float(ui, field, unit, text, color, NOTE_SIZE);
        match *event {
            Event::Ambushed(unit) => note(unit, tr!("skirmish.float.ambush"), theme::BAD),
            Event::Resisted(unit) => note(unit, tr!("skirmish.float.resisted"), theme::CREAM),
            Event::Cured(unit) => note(unit, tr!("skirmish.float.cured"), theme::GOOD),
            Event::Refreshed(unit) => note(unit, tr!("skirmish.float.refreshed"), theme::GOLD),
            Event::GainedXp { unit, xp } => note(unit, tr!("skirmish.float.xp", n = xp), theme::SKY),
            Event::Afflicted { unit, status, .. } => note(unit, word("status", status), theme::MUTED),
            Event::Struck { by, at, art, ref strike, .. } => {
                if let Some(art) = art {
                    note(by, name(art), theme::GOLD);
                }
                self.show_strike(ui, field, by, at, strike);
            }
            Event::Cast(cast) => {
                note(cast.target, siege::skill_name(cast.charm), theme::SKY);
                self.burst(ui, field, cast.target, theme::SKY, 24);
            }
            Event::Used { on, .. } => self.burst(ui, field, on, theme::GOOD, 10),
            Event::HpChanged { unit, by } => {
                self.float(ui, field, unit, signed(by), if by > 0 { theme::GOOD } else { theme::BAD }, HP_SIZE);
            }
            Event::Fell { unit, gold } => {
                if gold > 0 {
                    note(unit, format!("+{gold}¤"), theme::GOLD);
                }
                self.burst(ui, field, unit, theme::CREAM, 12);
            }
            Event::Leveled { unit, .. } => self.burst(ui, field, unit, theme::GOLD, 18),
            _ => {}
        }
    }

    fn show_strike(&self, ui: &mut Ui, field: &Field, by: FighterId, at: FighterId, strike: &Strike) {
        let (text, color, size, sparks) = match (strike.hit, strike.crit) {
            (false, _) => (tr!("skirmish.float.miss"), theme::MUTED, MISS_SIZE, 0),
            (true, true) => (tr!("skirmish.float.crit", n = strike.damage), theme::GOLD, CRIT_SIZE, 16),
            (true, false) => (strike.damage.to_string(), theme::CREAM, HIT_SIZE, 5),
        };
        self.float(ui, field, at, text, color, size);
        self.burst(ui, field, at, color, sparks);
        for (unit, skills) in [(by, &strike.skills), (at, &strike.parries)] {
            for &skill in skills {
                self.float(ui, field, unit, name(skill), theme::GOLD, NOTE_SIZE);
            }
        }
        if strike.drained > 0 {
            self.float(ui, field, by, signed(strike.drained), theme::GOOD, HP_SIZE);
        }
    }

    pub fn current(&self) -> Option<(&Step, f32)> {
        self.playback.current()
    }
}

/// What is announced of an event that is about to happen on `board`.
fn sentence(board: &Board, event: &Event) -> Option<String> {
    let who = |id| skirmish::name_of(board, id);
    Some(match *event {
        Event::Phase { team, .. } => word("skirmish.phase", team) + ".",
        Event::Moved { unit, ref path } => {
            tr!("skirmish.said.moved", who = who(unit), tile = skirmish::tile(*path.last()?))
        }
        Event::Struck { by, at, ref strike, .. } => {
            let key = if strike.hit { "skirmish.said.hit" } else { "skirmish.said.miss" };
            tr!(key, who = who(by), whom = who(at), n = strike.damage)
        }
        Event::Cast(cast) => tr!("duel.event.used", item = siege::skill_name(cast.charm)),
        Event::Fell { unit, .. } => tr!("skirmish.said.fell", who = who(unit)),
        Event::Leveled { unit, ref level_up } => tr!("road.loot.level_up", who = who(unit), level = level_up.level),
        Event::Restored => tr!("skirmish.said.restored"),
        _ => return None,
    })
}
