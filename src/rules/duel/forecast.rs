//! Nothing in a strike or a charm is random, so a forecast is the command itself, tried on a copy.

use super::{Command, Event, Update, View, execute};
use crate::rules::terms::Outcome;

/// What striking or casting now would do.
pub struct Forecast {
    /// The HP that each foe would lose.
    pub foe_losses: Vec<i32>,
    pub hp_loss: i32,
    /// The HP that the bearer of each die would lose.
    pub wounds: Vec<i32>,
    /// The dice whose bearers would die.
    pub fallen: Vec<usize>,
    pub kills: usize,
    pub breaks_phase: bool,
    pub outcome: Option<Outcome>,
}

impl Forecast {
    /// The HP that the foes would lose between them.
    pub fn damage(&self) -> i32 {
        self.foe_losses.iter().sum()
    }
}

impl View {
    pub fn forecast(&self) -> Forecast {
        self.forecast_of(&Command::Strike)
    }

    /// The HP that a strike would take from the foes, marks and all. Of blind dice only the others' score is known.
    pub fn strike_damage(&self) -> i32 {
        if self.has_hidden_dice() { self.score().tally().damage() } else { self.forecast().damage() }
    }

    pub fn forecast_of(&self, command: &Command) -> Forecast {
        let mut after = self.clone();
        let events = execute::certain(&mut after, command);
        let mut forecast = Forecast {
            foe_losses: vec![0; self.foes.len()],
            hp_loss: after.hp_lost - self.hp_lost,
            wounds: vec![0; self.dice.len()],
            fallen: Vec::new(),
            kills: 0,
            breaks_phase: false,
            outcome: after.outcome,
        };
        for event in events {
            match event {
                Event::Hit { foe, damage, .. } => forecast.foe_losses[foe] += damage,
                Event::Slain { .. } => forecast.kills += 1,
                // A foe who rises in the blow that slew it was not killed.
                Event::Updated(Update::Risen { .. }) => forecast.kills -= 1,
                Event::Wounded { die, damage, .. } => forecast.wounds[die] += damage,
                Event::Fell { die, .. } => forecast.fallen.push(die),
                Event::PhaseBroken { .. } => forecast.breaks_phase = true,
                _ => {}
            }
        }
        forecast
    }
}
