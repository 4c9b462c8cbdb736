//! Plays a command's events out on a copy of the duel, which changes only by the rules' own `View::apply`.

use super::die::element_color;
use super::layout::Layout;
use super::sounds;
use crate::rules::content::duel::{Gain, Hand};
use crate::rules::duel::{Event, Line, Source, Tally, View};
use crate::text::{self, describe, signed, tr};
use crate::ui::scale::seconds;
use crate::ui::{Color, Playback, Ui, Vec2, theme, vec2};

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
        Event::Cast(_) => (0.0, seconds::PAUSE),
        Event::Hit { element: None, .. } => (seconds::QUICK, seconds::BEAT),
        Event::Hit { .. } | Event::Schemed { .. } | Event::Paid { .. } | Event::Grew => (0.0, JOLT_SECONDS),
        Event::Attacked { .. } => (LUNGE_SECONDS, seconds::QUICK),
        Event::PhaseBroken { .. } | Event::Slain { .. } => (0.0, FALL_SECONDS),
        _ => (0.0, seconds::BLINK),
    }
}

pub fn gain_color(gain: Gain) -> Color {
    match gain {
        Gain::Chips => theme::SKY,
        Gain::Mult | Gain::DamagePercent => theme::BAD,
        Gain::Heal => theme::GOOD,
        Gain::Block => theme::CREAM,
        _ => theme::GOLD,
    }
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

    /// Whom a fighter is rushing at, and how far it has got, from 0 to 1.
    pub fn lunge(&self, actor: Actor) -> Option<(Actor, f32)> {
        match (self.playback.current()?, actor) {
            ((Step::Show(Event::Hit { foe, element: None, .. }), progress), Actor::Walker) => {
                Some((Actor::Foe(*foe), progress))
            }
            ((Step::Show(Event::Attacked { foe, .. }), progress), Actor::Foe(index)) if *foe == index => {
                Some((Actor::Walker, progress))
            }
            _ => None,
        }
    }

    /// A strike or a charm changes the copy blow by blow. Any other command changes it at once, so that dice tumble
    /// towards their new faces.
    pub fn queue(&mut self, events: &[&Event]) {
        match events.iter().find(|event| !matches!(event, Event::Updated(_))) {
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

    pub fn advance(&mut self, ui: &mut Ui, layout: &Layout) {
        self.jolts.retain_mut(|(_, strength)| {
            *strength -= ui.seconds / JOLT_SECONDS;
            *strength > 0.0
        });
        let mut showed = false;
        for step in self.playback.advance(ui) {
            match step {
                Step::Show(event) => {
                    self.show(ui, layout, &event);
                    showed = true;
                }
                Step::Apply(event) => self.apply(&event),
                Step::Pause => {}
            }
        }
        if !self.is_playing() {
            self.lags = false;
            if self.climb.take().is_some() && showed {
                // It was skipped, and all its numbers at once would be a blur.
                ui.effects.clear();
            }
        }
        if !self.jolts.is_empty() {
            ui.keep_animating();
        }
    }

    fn show(&mut self, ui: &mut Ui, layout: &Layout, event: &Event) {
        match *event {
            Event::Used(using) => {
                ui.effects.float(layout.walker.chest(), text::name(using.item), theme::GOLD, 18.0);
                let at = using.die.map_or(layout.walker.chest(), |die| layout.slots[die].at(0.5, 0.3));
                ui.effects.burst(at, theme::GOLD, 12, 50.0);
            }
            Event::Cast(charm) => {
                ui.effects.float(layout.arena.at(0.5, 0.4), describe::siege::skill_name(charm), theme::SKY, 24.0);
                ui.effects.burst(layout.foes[self.shown.target].chest(), theme::SKY, 26, 110.0);
            }
            Event::Scored(line) => self.score(ui, layout, &line),
            Event::Hit { foe, damage, absorbed, element } => {
                self.jolts.push((Actor::Foe(foe), 1.0));
                blow(ui, layout.foes[foe].chest(), damage, absorbed, element.map_or(theme::GOLD, element_color));
            }
            Event::PhaseBroken { foe } => {
                ui.effects.float(layout.foes[foe].head(), tr!("duel.broken"), theme::CREAM, 22.0);
                ui.effects.burst(layout.foes[foe].chest(), theme::PURPLE.lighter(0.4), 26, 110.0);
            }
            Event::Slain { foe } => ui.effects.burst(layout.foes[foe].chest(), theme::CREAM, 22, 80.0),
            Event::Attacked { damage, blocked, .. } => self.flinch(ui, layout, damage, blocked),
            Event::Burned { hp } => blow(ui, layout.walker.chest(), hp, 0, theme::BAD),
            Event::Paid { hp } => self.flinch(ui, layout, hp, 0),
            Event::Schemed { foe, scheme } => {
                ui.effects.float(layout.foes[foe].chest(), describe::duel::cry(scheme), theme::SKY, 20.0);
            }
            Event::Grew => {
                for (spot, _) in layout.foes.iter().zip(&self.shown.foes).filter(|(_, foe)| foe.is_alive()) {
                    ui.effects.burst(spot.chest(), theme::RED, 10, 55.0);
                }
                ui.effects.float(layout.arena.at(0.5, 0.4), tr!("duel.event.grew"), theme::BAD, 17.0);
            }
            _ => {}
        }
    }

    fn flinch(&mut self, ui: &mut Ui, layout: &Layout, damage: i32, blocked: i32) {
        if damage > 0 {
            self.jolts.push((Actor::Walker, 1.0));
        }
        blow(ui, layout.walker.chest(), damage, blocked, theme::BAD);
    }

    fn score(&mut self, ui: &mut Ui, layout: &Layout, line: &Line) {
        self.climb = self.climb.map(|(hand, tally)| (hand, tally.with(line)));
        self.jolts.extend([(Actor::Scorer(line.source), 1.0), (Actor::Sum(line.gain), 1.0)]);
        let said = describe::duel::line(line);
        let (at, said) = match line.source {
            Source::Hand(hand) if line.gain == Gain::Chips => return celebrate(ui, layout, hand),
            Source::Hand(_) => return,
            Source::Die(index) => (layout.slots[index].at(0.5, 0.0), said),
            Source::Relic(relic) => {
                let slot = self.shown.kit.relics.iter().position(|&owned| owned == relic).unwrap_or(0);
                (layout.relic(slot).at(0.5, 1.8), said)
            }
            Source::Combo(combo) => (layout.tray.at(0.5, 0.0), format!("{} {said}", text::name(combo))),
            Source::Material(material) => (layout.tray.at(0.5, 0.0), format!("{} {said}", text::name(material))),
            Source::Status(_) | Source::Law(_) => (layout.foes[self.shown.target].chest(), said),
            Source::Walker => (layout.tray.at(0.5, 0.0), format!("{} {said}", text::tr!("walker.title"))),
            Source::Mark { die, mark } => (layout.slots[die].at(0.5, 0.0), format!("{} {said}", text::name(mark))),
            Source::Pencil | Source::Power(_) => (layout.tray.at(0.5, 0.0), said),
            Source::Consumable(_) => (layout.tools.at(0.6, 0.0), said),
        };
        ui.effects.float(at, said, gain_color(line.gain), 20.0);
    }
}

/// A full house or better is called out, the louder the rarer it is.
fn celebrate(ui: &mut Ui, layout: &Layout, hand: Hand) {
    let Some(rank) = (hand as usize).checked_sub(Hand::FullHouse as usize) else { return };
    let at = layout.arena.at(0.5, 0.36);
    ui.effects.float(at, text::word("hand", hand) + "!", theme::GOLD, 28.0 + rank as f32);
    ui.effects.burst(at, theme::GOLD, 24 + 6 * rank, 130.0 + 12.0 * rank as f32);
    layout.slots.iter().for_each(|slot| ui.effects.burst(slot.at(0.5, 0.3), theme::CREAM, 6, 46.0));
}

fn blow(ui: &mut Ui, at: Vec2, damage: i32, stopped: i32, color: Color) {
    if damage > 0 {
        ui.effects.float(at, signed(-damage), color, 32.0);
        ui.effects.burst(at, color, 12, 60.0);
    }
    if stopped > 0 {
        let said = if damage > 0 { format!("⛨ {stopped}") } else { tr!("duel.blocked") };
        ui.effects.float(at + vec2(0.0, 34.0), said, theme::SKY, 18.0);
    }
}
