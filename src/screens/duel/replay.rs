//! Plays a command's events out on a copy of the duel, which changes only by the rules' own `View::apply`.

use super::layout::Layout;
use super::sounds;
use super::tempo::{self, JOLT_SECONDS, LONG_JOLT_SECONDS};
use crate::rules::content::duel::{Gain, Hand};
use crate::rules::duel::{Event, Line, Source, Tally, View};
use crate::sound::Cue;
use crate::ui::scale::seconds;
use crate::ui::{Playback, Ui, Vec2};

/// Something that reacts to an event.
#[derive(Clone, Copy, PartialEq)]
pub enum Actor {
    Walker,
    /// This foe is hit.
    Foe(usize),
    Attacker(usize),
    Slain(usize),
    /// The whole company lands its blow.
    Company,
    Cheer,
    /// The bearer of a die dies.
    Fallen(usize),
    /// The bearer of a die is hit.
    Bearer(usize),
    /// The mark of a die fires.
    Firing(usize),
    Scorer(Source),
    Sum(Gain),
}

impl Actor {
    fn seconds(self) -> f32 {
        if matches!(self, Actor::Slain(_) | Actor::Fallen(_) | Actor::Cheer) { LONG_JOLT_SECONDS } else { JOLT_SECONDS }
    }
}

enum Step {
    /// The event winds up while this is current, and is shown as it ends.
    Show(Event),
    /// The event changes the copy, which takes no time.
    Apply(Event),
    /// What a line adds flies to its plate while this is current, and is counted as it ends.
    Count(Line),
    Ignite,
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
    is_ablaze: bool,
    /// The strike that is playing has hit.
    has_landed: bool,
    /// Reactions, each dying away from 1 to 0.
    jolts: Vec<(Actor, f32)>,
}

impl Replay {
    pub fn new(view: &View) -> Replay {
        Replay {
            shown: view.clone(),
            applied: 0,
            playback: Playback::default(),
            lags: false,
            climb: None,
            is_ablaze: false,
            has_landed: false,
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

    pub fn is_ablaze(&self) -> bool {
        self.is_ablaze
    }

    pub fn has_landed(&self) -> bool {
        self.has_landed
    }

    /// How far the company has wound up for its blow.
    pub fn windup(&self) -> Option<f32> {
        match self.playback.current()? {
            (Step::Show(Event::Hit { .. }), progress) if self.climb.is_some() && !self.has_landed => Some(progress),
            _ => None,
        }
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
        let mut beats = if self.climb.is_some() { tempo::beats(&self.shown, events) } else { Vec::new() }.into_iter();
        for &event in events {
            let counted = if let Event::Scored(line) = *event { beats.next().map(|beat| (line, beat)) } else { None };
            let (windup, pause) = tempo::timing(event);
            let is_shown = !matches!(event, Event::Updated(_));
            if is_shown {
                self.playback.cue(sounds::of(event, counted.as_ref().map_or(0, |(_, beat)| beat.note), windup));
                self.playback.push(Step::Show(event.clone()), windup);
            }
            if self.lags {
                self.playback.push(Step::Apply(event.clone()), 0.0);
            } else {
                self.apply(event);
            }
            match counted {
                Some((line, beat)) => self.count(line, &beat),
                None if is_shown => self.playback.push(Step::Pause, pause),
                None => {}
            }
        }
    }

    fn count(&mut self, line: Line, beat: &tempo::Beat) {
        self.playback.push(Step::Count(line), beat.seconds);
        if beat.ignites {
            self.playback.cue([(Cue::Ignite.into(), 0.0)]);
            self.playback.push(Step::Ignite, 0.0);
            self.playback.push(Step::Pause, seconds::BLINK);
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
        self.jolts.retain_mut(|(actor, strength)| {
            *strength -= ui.seconds * ui.pace / actor.seconds();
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
                Step::Count(line) => {
                    self.climb = self.climb.map(|(hand, tally)| (hand, tally.with(&line)));
                    self.jolts.push((Actor::Sum(line.gain), 1.0));
                }
                Step::Ignite => self.is_ablaze = true,
                Step::Pause => {}
            }
        }
        if !self.is_playing() {
            (self.lags, self.is_ablaze, self.has_landed) = (false, false, false);
            self.climb = None;
        }
        if !self.jolts.is_empty() {
            ui.keep_animating();
        }
        shown
    }

    fn react(&mut self, event: &Event) {
        let also = match *event {
            Event::Hit { .. } if self.climb.is_some() && !self.has_landed => Some(Actor::Company),
            Event::Slain { .. } => Some(Actor::Cheer),
            Event::Attacked { foe, .. } | Event::Wounded { foe, .. } | Event::Intercepted { foe, .. } => {
                Some(Actor::Attacker(foe))
            }
            _ => None,
        };
        self.has_landed |= also == Some(Actor::Company);
        self.jolts.extend(also.map(|actor| (actor, 1.0)));
        let actor = match *event {
            Event::Scored(Line { source: Source::Mark { die, .. }, .. }) => Actor::Firing(die),
            Event::Scored(line) => Actor::Scorer(line.source),
            Event::Slain { foe } => Actor::Slain(foe),
            Event::Fell { die, .. } => Actor::Fallen(die),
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
