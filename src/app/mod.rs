//! The loop: input -> screen -> command -> rules -> events -> save -> draw.

mod crash;
#[cfg(test)]
pub mod driver;
mod link;
#[cfg(test)]
pub mod tests;
mod window;

pub use window::{Launch, open};

use crate::platform::{Input, Storage, System};
use crate::rules::random::Rng;
use crate::rules::setup::{Mode, Setup};
use crate::rules::{Game, code, lobby};
use crate::save::{Export, Library, SaveError};
use crate::screens::{Action, Prompt, Screens};
use crate::text::{self, Language, describe, tr};
use crate::ui::{Ui, Vec2, Viewport};

/// A screen that guessed a size wrong is laid out again, this many times at most.
const SETTLING_PASSES: usize = 4;

/// What only the window can do.
pub enum Request {
    Export(String),
    PickFile,
    FullScreen,
    /// Copies a run's code, or in a browser a link with it.
    Share(String),
    /// Copies the report of a panic. A page has its own way.
    Report(String),
}

pub struct App {
    ui: Ui,
    screens: Screens,
    library: Library,
    /// Makes the seeds of runs that the player gave none.
    seeds: Rng,
    /// From the link or the command line. It lasts for this visit.
    asked_language: Option<Language>,
    system: System,
    /// Another tab or window has the profile. Storage is asked once a frame, and after taking it back.
    displaced: bool,
    requests: Vec<Request>,
}

impl App {
    pub fn new(storage: Box<dyn Storage>, entropy: u32, today: u32) -> App {
        App {
            ui: Ui::new(Viewport::new(Vec2::ONE)),
            screens: Screens::without_fade(),
            library: Library::open(storage, entropy, today),
            seeds: Rng::seeded(entropy),
            asked_language: None,
            system: System::default(),
            displaced: false,
            requests: Vec::new(),
        }
    }

    /// Answers each input in turn, moves time on, and leaves the result in `ui.frame()`.
    pub fn frame(&mut self, css_size: Vec2, seconds: f32, inputs: Vec<Input>) {
        self.ui.resize(Viewport::new(css_size));
        self.displaced = self.library.is_displaced();
        for input in inputs {
            let changes_screen = self.ui.feed(&input);
            self.take(input);
            if changes_screen {
                // The first pass answers the input. The second shows the answer, to the next input as well.
                self.pass(0.0);
                self.pass(0.0);
            }
        }
        self.pass(seconds);
    }

    /// Answers the inputs that are for the app and not for a screen.
    fn take(&mut self, input: Input) {
        match input {
            Input::Hidden if !self.library.is_displaced() => self.library.flush(),
            Input::File(file) => self.offer_import(file),
            Input::System(system) => {
                self.system = system;
                self.apply_settings();
            }
            Input::Updated => self.ui.toast(tr!("app.updated")),
            Input::FullScreen => self.requests.push(Request::FullScreen),
            _ => {}
        }
    }

    fn apply_settings(&mut self) {
        let settings = self.library.profile().settings;
        let language = self.asked_language.or(settings.language).or_else(|| Language::first_of(&self.system.languages));
        text::set_language(language.unwrap_or_default());
        self.ui.text_scale = settings.text_percent as f32 / 100.0;
        self.ui.pace = settings.pace_percent as f32 / 100.0;
        self.ui.calm = settings.reduced_motion.unwrap_or(self.system.reduced_motion);
    }

    fn pass(&mut self, mut seconds: f32) {
        for _ in 0..SETTLING_PASSES {
            self.apply_settings();
            if let Some(trouble) = self.library.take_trouble() {
                self.screens.prompt(Prompt::Trouble(trouble));
            }
            let actions =
                self.ui.pass(std::mem::take(&mut seconds), |ui| self.screens.draw(ui, &self.library, self.displaced));
            let (unsettled, acted) = (self.ui.frame().unsettled, !actions.is_empty());
            // A refused command ends the batch, so that "move, then attack" never does its second half alone.
            actions
                .into_iter()
                .try_for_each(|action| self.perform_aloud(action))
                .unwrap_or_else(|why| self.ui.toast(why));
            if acted {
                self.ui.keep_animating();
            }
            if !unsettled {
                break;
            }
        }
    }

    fn perform_aloud(&mut self, action: Action) -> Result<(), String> {
        let cue = crate::screens::sounds::action(&action);
        let outcome = self.perform(action);
        if let Some(cue) = if outcome.is_ok() { cue } else { Some(crate::sound::Cue::Refuse) } {
            self.ui.cue(cue);
        }
        outcome
    }

    fn perform(&mut self, action: Action) -> Result<(), String> {
        match action {
            Action::Command(command) => {
                let events = self.library.apply(&command).map_err(describe::refusal)?;
                if let Some(game) = self.library.playing() {
                    self.screens.show_events(&mut self.ui, &game.view(), &events);
                }
                return Ok(());
            }
            Action::Settings(settings) => {
                if settings.language != self.library.profile().settings.language {
                    self.asked_language = None;
                }
                self.library.change_profile(|profile| profile.settings = settings);
                return Ok(());
            }
            Action::Lessons(lessons) => self.library.change_profile(|profile| profile.lessons = lessons),
            Action::Lobby(command) => {
                let mut lobby = self.library.profile().lobby.clone();
                lobby.apply(command).map_err(describe::lobby::refusal)?;
                self.library.change_profile(|profile| profile.lobby = lobby);
            }
            Action::Walker(command) => {
                let mut walker = self.library.profile().walker.clone();
                walker.apply(command).map_err(describe::walker::refusal)?;
                self.library.change_profile(|profile| profile.walker = walker);
            }
            Action::Visit(setup) => {
                self.screens = Screens::default();
                self.go_to(setup, true, false);
            }
            Action::Share(setup) => self.requests.push(Request::Share(code::encode(setup))),
            Action::Report(report) => self.requests.push(Request::Report(report)),
            Action::Slot(slot) => self.go(|library| library.switch_to(slot)),
            Action::Erase => self.go(|library| {
                let mut blank = Export::default();
                blank.profile.settings = library.profile().settings;
                library.import(blank);
            }),
            Action::OpenHome(tab) => self.screens.open_home(tab),
            Action::Export => self.requests.push(Request::Export(self.library.export().to_text())),
            Action::FullScreen => self.requests.push(Request::FullScreen),
            Action::Reclaim => self.go(Library::reclaim),
            Action::PickFile => self.requests.push(Request::PickFile),
            Action::Start(setup) => self.go(|library| library.start(Game::new(setup))),
            Action::StartUnseeded { setup, twisted } => {
                let seed = self.new_seed();
                if matches!(setup.mode, Mode::Journey | Mode::Tactics) {
                    self.library.change_profile(|profile| profile.lord = Some(setup.lord));
                }
                self.library.change_profile(|profile| profile.lessons.begun = true);
                let twist = twisted.then(|| lobby::twist_of(self.library.today));
                let (setup, mut loadout) = self.library.profile().outfit(Setup { seed, ..setup }, twist);
                loadout.picks_archetype_later =
                    setup.mode == Mode::Journey && self.library.game(Mode::Journey).is_none();
                self.go(|library| library.start(Game::with_loadout(setup, loadout)));
            }
            Action::Show(mode) => self.go(|library| {
                library.flush();
                library.change_profile(|profile| profile.playing = mode);
            }),
            Action::Import(export) => {
                self.go(|library| library.import(*export));
                self.ui.announce(tr!("save.imported"));
            }
        }
        Ok(())
    }

    /// Changes which run is on screen, and forgets what the screens knew of the last.
    fn go(&mut self, change: impl FnOnce(&mut Library)) {
        change(&mut self.library);
        self.displaced = self.library.is_displaced();
        self.screens = Screens::default();
    }

    /// Six digits at most, so that a player can pass it on.
    fn new_seed(&mut self) -> u32 {
        self.seeds.below(1_000_000) as u32
    }

    fn offer_import(&mut self, file: Result<Vec<u8>, String>) {
        match file.map_err(SaveError::Unreadable).and_then(|bytes| Export::from_bytes(&bytes)) {
            Ok((export, _)) => self.screens.prompt(Prompt::Import(Box::new(export))),
            Err(error) => self.screens.prompt(Prompt::Problem { title: tr!("save.refused"), cause: error.in_words() }),
        }
    }
}
