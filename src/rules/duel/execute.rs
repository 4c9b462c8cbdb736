//! Carries out a command that has been checked, and returns its events.

use super::executor::Executor;
use super::{
    Command, Event, Placement, Refusal, Update, View, breaking, casting, consumable, drawing, quirk, roll, strike, tap,
    trigger,
};
use crate::rules::random::Rng;
use crate::rules::terms::Outcome;

impl View {
    /// The view after a command. It cannot know how dice fall or what an undo brings back, and leaves those unmade.
    pub fn after(mut self, command: &Command) -> Result<View, Refusal> {
        self.check(command)?;
        certain(&mut self, command);
        Ok(self)
    }
}

/// A command whose outcome follows from the view alone.
pub(super) fn certain(view: &mut View, command: &Command) -> Vec<Event> {
    let mut duel = Executor::on(view);
    match *command {
        Command::Hold(die) => {
            let is_free = duel.dice[die].placement == Placement::Free;
            let placement = if is_free { Placement::Held } else { Placement::Free };
            duel.update(Update::Placement { die, placement });
        }
        Command::Guard(die) => {
            let guards = duel.dice[die].placement == Placement::Guard;
            let placement = if guards { Placement::Free } else { Placement::Guard };
            duel.update(Update::Placement { die, placement });
        }
        Command::Target(foe) => duel.update(Update::Target(foe)),
        Command::MoveRelic(slot) => duel.update(Update::Relics(duel.kit.with_relic_moved(slot))),
        Command::Use(using) => consumable::consume(&mut duel, using),
        Command::Cast(charm) => casting::cast(&mut duel, charm),
        Command::Mark(tapped) => tap::use_mark(&mut duel, tapped),
        Command::Pencil(ref stroke) => drawing::draw(&mut duel, stroke),
        Command::Strike => strike::strike(&mut duel),
        Command::Roll | Command::Reveal | Command::Undo => {}
    }
    conclude(duel, command)
}

/// A command that `is_random`.
pub(super) fn random(view: &mut View, command: &Command, rng: &mut Rng) -> Vec<Event> {
    let mut duel = Executor::on(view);
    match *command {
        Command::Mark(tapped) => tap::reroll(&mut duel, tapped, rng),
        Command::Pencil(ref stroke) => drawing::redraw(&mut duel, stroke, rng),
        Command::Reveal => roll::reveal(&mut duel, rng),
        _ => roll::roll(&mut duel, rng),
    }
    conclude(duel, command)
}

/// Every command that the Walker survives ends with what it has set off, and then with victory if no foe stands.
fn conclude(mut duel: Executor, command: &Command) -> Vec<Event> {
    if duel.outcome.is_none() {
        quirk::pay_bounties(&mut duel);
        trigger::fire(&mut duel, Some(command));
        if duel.next_target().is_none() {
            breaking::devour(&mut duel);
            duel.update(Update::Outcome(Some(Outcome::Won)));
        }
    }
    duel.into_events()
}
