//! The moments at which the game stops: a critical hit, a last stand, a death, and the tableaux between battles.
//!
//! A battle's screen owns a `Spotlight`, and pushes each moment as its playback comes to it. It holds the playback still
//! while `is_showing`, and calls `draw` after everything else. The stage owns another, for the tableaux. A cut-in or a
//! tableau passes by itself or at a tap. A death is the dialog `fall`, and waits for the player.

mod cut_in;
mod entrance;
mod fall;
mod levels;
mod moments;
mod seal;
mod tableau;
#[cfg(test)]
mod tests;

use crate::rules::Event;
use crate::rules::content::company::PersonId;
use crate::rules::run::Run;
use crate::sound::{Cue, Effect};
use crate::text::describe::join;
use crate::text::describe::people::{self, Mood, Occasion};
use crate::text::tr;
use crate::ui::{Playback, Ui, theme};
use cut_in::CutIn;
use fall::Fall;
use std::collections::VecDeque;
use tableau::{Subject, Tableau};

const CUT_IN_SECONDS: f32 = 1.15;
const TABLEAU_SECONDS: f32 = 1.85;
/// For so long a death takes no tap, since the player may still be tapping to hurry the blow that dealt it.
const SILENCE_SECONDS: f32 = 0.8;

pub enum BigMoment {
    Critical(PersonId),
    LastStand(PersonId),
    /// The survivors are the allies who still stand, the nearest first.
    Fall {
        person: PersonId,
        survivors: Vec<PersonId>,
    },
    Tableau(Tableau, Cue),
}

enum Showing {
    CutIn(Playback<CutIn>),
    Tableau(Playback<Tableau>),
    /// With the seconds for which it has been up.
    Fall(Fall, f32),
}

#[derive(Default)]
pub struct Spotlight {
    waiting: VecDeque<BigMoment>,
    showing: Option<Showing>,
    /// How many have been shown, so that a person's lines take turns.
    criticals: usize,
}

impl Spotlight {
    /// A critical hit never waits behind another moment, so skipping a whole phase brings no string of cut-ins.
    pub fn push(&mut self, moment: BigMoment) {
        if !(self.is_showing() && matches!(moment, BigMoment::Critical(_))) {
            self.waiting.push_back(moment);
        }
    }

    /// Lines up whatever a command on the road led to.
    pub fn watch(&mut self, run: &Run, events: &[Event]) {
        self.waiting
            .extend(moments::of(run, events).into_iter().map(|(tableau, cue)| BigMoment::Tableau(tableau, cue)));
    }

    pub fn is_showing(&self) -> bool {
        self.showing.is_some() || !self.waiting.is_empty()
    }

    pub fn draw(&mut self, ui: &mut Ui, run: &Run) {
        if ui.frame().dialog.is_some() {
            return;
        }
        let is_new = self.showing.is_none();
        if is_new && let Some(moment) = self.waiting.pop_front() {
            self.showing = Some(self.begin(ui, run, moment));
        }
        let is_over = match &mut self.showing {
            None => false,
            Some(Showing::CutIn(playback)) => play(ui, playback, is_new, CutIn::draw),
            Some(Showing::Tableau(playback)) => {
                play(ui, playback, is_new, |tableau, ui, progress| tableau.draw(ui, run, progress))
            }
            Some(Showing::Fall(fall, age)) => {
                let was_silent = *age < SILENCE_SECONDS;
                if !is_new {
                    *age += ui.seconds;
                }
                if *age < SILENCE_SECONDS {
                    ui.set_busy();
                }
                fall.draw(ui, *age / SILENCE_SECONDS);
                !was_silent && ui.tapped_anything()
            }
        };
        if is_over {
            self.showing = None;
            ui.keep_animating();
        }
    }

    fn begin(&mut self, ui: &mut Ui, run: &Run, moment: BigMoment) -> Showing {
        let (person, shout, occasion, color) = match moment {
            BigMoment::Critical(person) => {
                let occasion = Occasion::Critical(run.progress.diary.battles.len() + self.criticals);
                self.criticals += 1;
                (person, tr!("people.critical"), occasion, theme::BLUE)
            }
            BigMoment::LastStand(person) => (person, tr!("people.last_stand"), Occasion::LastStand, theme::RED),
            BigMoment::Fall { person, survivors } => {
                let fall = Fall::new(run, person, &survivors);
                ui.announce(fall.spoken());
                ui.cue(Effect::voice_of(person.as_str()));
                return Showing::Fall(fall, 0.0);
            }
            BigMoment::Tableau(tableau, cue) => {
                ui.announce(join([tableau.heading.clone(), tableau.words.clone()], " · "));
                let is_seal = matches!(tableau.subject, Subject::Seal(_));
                let mut playback = Playback::default();
                playback.cue([(cue.into(), if is_seal { seal::BREAK * TABLEAU_SECONDS } else { 0.0 })]);
                playback.push(tableau, TABLEAU_SECONDS);
                return Showing::Tableau(playback);
            }
        };
        let words = people::quoted(&people::line(person, occasion));
        ui.announce(format!("{shout} {}: {words}", people::titled_name(run, person)));
        ui.cue(Effect::voice_of(person.as_str()));
        let mut playback = Playback::default();
        playback.push(CutIn { face: people::face_in(person, Mood::Fierce), shout, words, color }, CUT_IN_SECONDS);
        Showing::CutIn(playback)
    }
}

/// Returns whether it is over.
fn play<Step>(
    ui: &mut Ui,
    playback: &mut Playback<Step>,
    is_new: bool,
    draw: impl FnOnce(&Step, &mut Ui, f32),
) -> bool {
    // The tap that hurried the game here must not also skip what it led to.
    if !is_new {
        playback.advance(ui);
    }
    if let Some((step, progress)) = playback.current() {
        draw(step, ui, progress);
    }
    ui.set_busy();
    !playback.is_playing()
}
