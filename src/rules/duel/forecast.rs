//! Nothing in a strike or a charm is random, so a forecast is the command itself, tried on a copy.

use super::{Command, Event, View, execute};
use crate::rules::terms::Outcome;

/// What striking or casting now would do.
pub struct Forecast {
    /// The HP that each foe would lose.
    pub foe_losses: Vec<i32>,
    pub hp_loss: i32,
    pub kills: usize,
    pub breaks_phase: bool,
    pub outcome: Option<Outcome>,
}

impl View {
    pub fn forecast(&self) -> Forecast {
        self.forecast_of(&Command::Strike)
    }

    pub fn forecast_of(&self, command: &Command) -> Forecast {
        let mut after = self.clone();
        let events = execute::certain(&mut after, command);
        let mut forecast = Forecast {
            foe_losses: vec![0; self.foes.len()],
            hp_loss: after.hp_lost - self.hp_lost,
            kills: 0,
            breaks_phase: false,
            outcome: after.outcome,
        };
        for event in events {
            match event {
                Event::Hit { foe, damage, .. } => forecast.foe_losses[foe] += damage,
                Event::Slain { .. } => forecast.kills += 1,
                Event::PhaseBroken { .. } => forecast.breaks_phase = true,
                _ => {}
            }
        }
        forecast
    }
}
