//! Tells the second half of a double tap from a tap that was meant.

use super::{Control, Vec2};

/// A press this soon after a tap was begun before the player could see what the tap did.
const SECONDS: f32 = 0.35;
/// How far a finger wanders between the halves.
const DISTANCE: f32 = 30.0;

struct Tap {
    at: Vec2,
    control: Option<String>,
    seconds_left: f32,
}

#[derive(Default)]
pub(super) struct Echo(Option<Tap>);

impl Echo {
    pub fn note_tap(&mut self, at: Vec2, control: Option<String>) {
        self.0 = Some(Tap { at, control, seconds_left: SECONDS });
    }

    pub fn advance(&mut self, seconds: f32) {
        self.0.take_if(|tap| {
            tap.seconds_left -= seconds;
            tap.seconds_left <= 0.0
        });
    }

    pub fn is_listening(&self) -> bool {
        self.0.is_some()
    }

    /// Whether a press that begins now, on `under`, only repeats the last tap.
    pub fn hears(&mut self, at: Vec2, under: Option<&Control>) -> bool {
        let Some(tap) = &mut self.0 else { return false };
        match under {
            Some(control) if tap.control.as_ref() == Some(&control.id) => !control.repeatable,
            _ if at.distance(tap.at) > DISTANCE => false,
            // Drumming never gets through to what has appeared under the finger.
            _ => {
                tap.seconds_left = SECONDS;
                true
            }
        }
    }
}
