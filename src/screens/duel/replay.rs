//! Plays a command's events out on a copy of the duel, which changes only by the rules' own `View::apply`.

use super::layout::Layout;
use super::sounds;
use crate::rules::content::duel::{Gain, Hand, MarkEffect, MarkId};
use crate::rules::duel::{Event, Line, Source, Tally, View};
use crate::ui::scale::seconds;
use crate::ui::{Playback, Ui, Vec2};

const JOLT_SECONDS: f32 = 0.35;
const TUMBLE_SECONDS: f32 = 0.5;
const LINE_SECONDS: f32 = 0.26;
const LUNGE_SECONDS: f32 = 0.18;
const FALL_SECONDS: f32 = 0.4;

/// Something that reacts to an event.
#[derive(Clone, Copy, PartialEq)]
pub enum Actor {
    Walker,
    Foe(usize),
    /// The bearer of a die is hit.
    Bearer(usize),
    /// The mark of a die fires.
    Firing(usize),
    Scorer(Source),
    Sum(Gain),
}

enum Step {
    /// The event winds up while this is current, and is shown as it ends.
    Show(Event),
    /// The event changes the copy, which takes no time.
    Apply(Event),
    Pause,
}

pub struct Replay {
    shown: View,
    /// How many events the copy has taken.
    applied: usize,
    playback: Playback<Step>,
    /// The copy is behind the real duel, until a strike or a charm has been played out.
    lags: bool,
    /// The score so far, while a strike plays.
    climb: Option<(Option<Hand>, Tally)>,
    /// Reactions, each dying away from 1 to 0.
    jolts: Vec<(Actor, f32)>,
}

/// How long an event winds up, and the pause after it.
fn timing(event: &Event) -> (f32, f32) {
    match event {
        Event::Rolled { .. } => (TUMBLE_SECONDS, 0.0),
        Event::Used(_) | Event::Burned { .. } | Event::Undone | Event::Updated(_) => (0.0, 0.0),
        Event::Scored(Line { source: Source::Hand(_) | Source::Die(_), .. }) => (0.0, seconds::BLINK),
        Event::Scored(_) => (0.0, LINE_SECONDS),
        Event::Broke(_) => (0.0, FALL_SECONDS),
        Event::Quirked { .. } => (0.0, LINE_SECONDS),
        Event::Cast(_) => (0.0, seconds::PAUSE),
        Event::Hit { element: None, .. } => (seconds::QUICK, seconds::BEAT),
        Event::Hit { .. } | Event::Schemed { .. } | Event::Paid { .. } | Event::Grew => (0.0, JOLT_SECONDS),
        Event::Attacked { .. } => (LUNGE_SECONDS, seconds::QUICK),
        Event::PhaseBroken { .. } | Event::Slain { .. } => (0.0, FALL_SECONDS),
        Event::Marked { mark, .. } if acts_after_the_blow(*mark) => (0.0, LINE_SECONDS),
        Event::Marked { .. } | Event::Spent { .. } => (0.0, 0.0),
        Event::Wounded { .. } | Event::Intercepted { .. } => (LUNGE_SECONDS, seconds::BEAT),
        Event::Guarded { .. } | Event::Mended { .. } | Event::Erased { .. } => (0.0, seconds::QUICK),
        Event::LastStand { .. } | Event::Fell { .. } | Event::Rose { .. } => (0.0, FALL_SECONDS),
        Event::Drew(_) | Event::Sharpened | Event::StrokesErased | Event::Wielded(_) => (0.0, JOLT_SECONDS),
    }
}

/// Any other mark has been seen already, as a line of the score.
pub fn acts_after_the_blow(mark: MarkId) -> bool {
    use MarkEffect::*;
    matches!(mark.effect, Volley | Mend | Steal | Cleave | Inflict(_) | Execute | Riposte | Prayer | Roar)
}

impl Replay {
    pub fn new(view: &View) -> Replay {
        Replay {
            shown: view.clone(),
            applied: 0,
            playback: Playback::default(),
            lags: false,
            climb: None,
            jolts: Vec::new(),
        }
    }

    pub fn shown(&self) -> &View {
        &self.shown
    }

    pub fn applied(&self) -> usize {
        self.applied
    }

    pub fn is_playing(&self) -> bool {
        self.playback.is_playing()
    }

    pub fn climb(&self) -> Option<(Option<Hand>, Tally)> {
        self.climb
    }

    pub fn jolt(&self, actor: Actor) -> f32 {
        self.jolts.iter().rfind(|(jolted, _)| *jolted == actor).map_or(0.0, |(_, strength)| *strength)
    }

    /// How far through its tumble a die is.
    pub fn tumble(&self, die: usize) -> Option<f32> {
        match self.playback.current()? {
            (Step::Show(Event::Rolled { dice, .. }), progress) if dice.contains(&die) => Some(progress),
            _ => None,
        }
    }

    /// Where a foe is rushing to, and how far it has got, from 0 to 1.
    pub fn lunge(&self, index: usize, layout: &Layout) -> Option<(Vec2, f32)> {
        let (Step::Show(event), progress) = self.playback.current()? else { return None };
        let goal = match *event {
            Event::Attacked { foe, .. } if foe == index => layout.tray.center(),
            Event::Wounded { foe, die, .. } if foe == index => layout.slots[die].die.center(),
            Event::Intercepted { foe, .. } if foe == index => layout.guardian(0),
            _ => return None,
        };
        Some((goal, progress))
    }

    /// A strike or a charm changes the copy blow by blow. Any other command changes it at once, so that dice tumble
    /// towards their new faces.
    pub fn queue(&mut self, events: &[&Event]) {
        match events.iter().find(|event| !matches!(event, Event::Updated(_) | Event::LastStand { .. })) {
            Some(Event::Scored(Line { source: Source::Hand(hand), .. })) => self.start_climb(Some(*hand)),
            Some(Event::Scored(Line { source: Source::Die(_), .. })) => self.start_climb(None),
            Some(Event::Cast(_)) => self.lags = true,
            _ => {}
        }
        let mut place = 0;
        for &event in events {
            let (windup, pause) = timing(event);
            let is_shown = !matches!(event, Event::Updated(_));
            if is_shown {
                self.playback.cue(sounds::of(event, place, windup));
                self.playback.push(Step::Show(event.clone()), windup);
                place += 1;
            }
            if self.lags {
                self.playback.push(Step::Apply(event.clone()), 0.0);
            } else {
                self.apply(event);
            }
            if is_shown {
                self.playback.push(Step::Pause, pause);
            }
        }
    }

    fn start_climb(&mut self, hand: Option<Hand>) {
        self.climb = Some((hand, Tally::EMPTY));
        self.lags = true;
    }

    fn apply(&mut self, event: &Event) {
        self.shown.apply(event);
        self.applied += 1;
    }

    /// Returns the events that have just come to be shown.
    pub fn advance(&mut self, ui: &mut Ui) -> Vec<Event> {
        self.jolts.retain_mut(|(_, strength)| {
            *strength -= ui.seconds / JOLT_SECONDS;
            *strength > 0.0
        });
        let mut shown = Vec::new();
        for step in self.playback.advance(ui) {
            match step {
                Step::Show(event) => {
                    self.react(&event);
                    shown.push(event);
                }
                Step::Apply(event) => self.apply(&event),
                Step::Pause => {}
            }
        }
        if !self.is_playing() {
            self.lags = false;
            self.climb = None;
        }
        if !self.jolts.is_empty() {
            ui.keep_animating();
        }
        shown
    }

    fn react(&mut self, event: &Event) {
        let actor = match *event {
            Event::Scored(line) => {
                self.climb = self.climb.map(|(hand, tally)| (hand, tally.with(&line)));
                self.jolts.push((Actor::Sum(line.gain), 1.0));
                if let Source::Mark { die, .. } = line.source { Actor::Firing(die) } else { Actor::Scorer(line.source) }
            }
            Event::Marked { die, .. } | Event::LastStand { die, .. } => Actor::Firing(die),
            Event::Hit { foe, .. } => Actor::Foe(foe),
            Event::Wounded { die, .. } => Actor::Bearer(die),
            Event::Attacked { damage: 1.., .. } | Event::Paid { .. } | Event::Burned { .. } => Actor::Walker,
            Event::Wielded(power) => Actor::Scorer(Source::Power(power)),
            _ => return,
        };
        self.jolts.push((actor, 1.0));
    }
}
