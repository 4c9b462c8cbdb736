//! What each event of a duel sounds like.

use crate::rules::content::duel::{Gain, Hand};
use crate::rules::duel::{self, Line, Source};
use crate::sound::{Cue, Effect};

/// With how long after the event's start it is heard. A score climbs the scale to `note`.
pub fn of(event: &duel::Event, note: usize, windup: f32) -> Option<(Effect, f32)> {
    use duel::Event::*;
    let effect = match event {
        Rolled { .. } => return Some((Cue::Roll.into(), 0.0)),
        Updated(_) => return None,
        Scored(Line { source: Source::Hand(hand), .. }) if *hand >= Hand::FullHouse => Cue::BigHand.into(),
        Scored(Line { gain: Gain::Mult | Gain::MultPercent | Gain::DamagePercent, .. }) => Cue::Multiply.raised(note),
        Scored(_) => Cue::Score.raised(note),
        Hit { damage: 0, .. } | Attacked { damage: 0, .. } => Cue::Block.into(),
        Hit { .. } => Cue::Hit.into(),
        Attacked { .. } | Burned { .. } | Paid { .. } => Cue::Hurt.into(),
        Used(_) | Cast(_) => Cue::Magic.into(),
        PhaseBroken { .. } => Cue::Crit.into(),
        Slain { .. } => Cue::Death.into(),
        Schemed { .. } => Cue::Curse.into(),
        Grew => Cue::Threat.into(),
        Undone => Cue::Undo.into(),
        Intercepted { .. } | Guarded { .. } => Cue::Block.into(),
        Wounded { .. } => Cue::Hurt.into(),
        Fell { .. } => Cue::Death.into(),
        LastStand { .. } => Cue::Crit.into(),
        Mended { .. } | Drew(_) | Sharpened => Cue::Magic.into(),
        Erased { .. } | StrokesErased | Wielded(_) | Quirked { .. } | Broke(_) => Cue::Curse.into(),
        Rose { .. } => Cue::Threat.into(),
        Marked { .. } => Cue::Score.raised(note),
        Spent { .. } => return None,
    };
    Some((effect, windup))
}
