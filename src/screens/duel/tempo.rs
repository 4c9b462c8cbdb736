//! How long each event takes to show, the pace of a score's performance, and when it catches fire.

use crate::rules::content::duel::{MarkEffect, MarkId};
use crate::rules::duel::{Event, Line, Source, Tally, View};
use crate::ui::scale::seconds;

pub const JOLT_SECONDS: f32 = 0.35;
/// A fall or a cheer takes longer than a flinch.
pub const LONG_JOLT_SECONDS: f32 = 0.7;
const TUMBLE_SECONDS: f32 = 0.55;
const LINE_SECONDS: f32 = 0.26;
const LUNGE_SECONDS: f32 = 0.18;
const FALL_SECONDS: f32 = 0.4;

/// All the lines are counted within this, however many they are.
const LONGEST_COUNT: f32 = 1.35;
/// The seconds that a line gets before any hurry.
const PLAIN_BEAT: f32 = 0.14;
const RELIC_BEAT: f32 = 0.3;
/// Each line takes this share of the time of the one before, down to the least.
const QUICKENING: f32 = 0.94;
const LEAST_SHARE: f32 = 0.4;
/// How many notes there are to climb.
const NOTES: usize = 11;
/// A strike of so many times the duel's best is huge, if it also matters to the foe.
const OUTDOES: i32 = 3;

/// How long an event winds up, and the pause after it.
pub fn timing(event: &Event) -> (f32, f32) {
    match event {
        Event::Rolled { .. } => (TUMBLE_SECONDS, 0.0),
        Event::Used(_) | Event::Burned { .. } | Event::Undone | Event::Updated(_) => (0.0, 0.0),
        Event::Scored(_) => (0.0, LINE_SECONDS),
        Event::Broke(_) => (0.0, FALL_SECONDS),
        Event::Quirked { .. } => (0.0, LINE_SECONDS),
        Event::Cast(_) => (0.0, seconds::PAUSE),
        Event::Hit { element: None, .. } => (seconds::BEAT, seconds::BEAT),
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

/// One line's turn.
pub struct Beat {
    pub seconds: f32,
    pub note: usize,
    /// With this line the score becomes huge.
    pub ignites: bool,
}

/// It would fell the target from full health, or it far outdoes the duel's earlier strikes.
pub fn is_huge(view: &View, damage: i32) -> bool {
    let full = view.foes[view.target].max_hp();
    damage >= full || view.best_strike > 0 && damage / OUTDOES >= view.best_strike && damage >= full / OUTDOES
}

/// A beat for each line that a strike scores before its blow. `view` is the duel before the strike.
pub fn beats(view: &View, events: &[&Event]) -> Vec<Beat> {
    let is_counting = |event: &&&Event| {
        matches!(event, Event::Scored(_) | Event::Updated(_) | Event::LastStand { .. } | Event::Paid { .. })
    };
    let scored = |event: &&Event| if let Event::Scored(line) = event { Some(*line) } else { None };
    let lines: Vec<Line> = events.iter().take_while(is_counting).filter_map(scored).collect();
    let unhurried = |place: usize| {
        let is_plain = matches!(lines[place].source, Source::Hand(_) | Source::Die(_));
        QUICKENING.powi(place as i32).max(LEAST_SHARE) * if is_plain { PLAIN_BEAT } else { RELIC_BEAT }
    };
    let hurry = (LONGEST_COUNT / (0..lines.len()).map(unhurried).sum::<f32>()).min(1.0);
    let tallies = lines.iter().scan(Tally::EMPTY, |tally, line| {
        *tally = tally.with(line);
        Some(*tally)
    });
    let are_huge: Vec<bool> = tallies.map(|tally| is_huge(view, tally.damage())).collect();
    // A score that a law cuts down again never catches.
    let spark = are_huge.iter().rposition(|is_huge| !is_huge).map_or(0, |last| last + 1);
    let beat = |place: usize| Beat {
        seconds: unhurried(place) * hurry,
        note: place * NOTES / lines.len().max(NOTES),
        ignites: place == spark,
    };
    (0..lines.len()).map(beat).collect()
}
