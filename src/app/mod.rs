//! The loop: input -> screen -> command -> rules -> events -> save -> draw.

mod crash;
#[cfg(test)]
pub mod driver;
mod link;
mod opening;
mod picture;
mod room;
#[cfg(test)]
pub mod tests;
mod window;

pub use window::{Launch, open};

use crate::art::Print;
use crate::online::Room;
use crate::platform::{Addresses, Dial, EXPORT_NAME, Input, Storage, System, Touch};
use crate::rules::content::walker::Stance;
use crate::rules::loadout::Loadout;
use crate::rules::random::Rng;
use crate::rules::setup::Setup;
use crate::rules::terms::{BattleKind, Mode, Seat};
use crate::rules::{Command, Event, Game, code, lobby};
use crate::save::{Export, SaveError, Saves};
use crate::screens::{Action, Handover, Prompt, Screens};
use crate::text::{self, Language, describe, tr};
use crate::ui::{Ui, Vec2, Viewport};

/// A screen that guessed a size wrong is laid out again, this many times at most.
const SETTLING_PASSES: usize = 4;

const RECORDING_NAME: &str = "three-roads-recording.json";

/// What only the window can do.
pub enum Request {
    /// A file for the player, by its name and its text.
    Export(&'static str, String),
    Picture(Print, Handover),
    PickFile,
    FullScreen,
    /// Copies some lines over a run's code, or in a browser over a link with it.
    Share {
        lines: String,
        code: String,
    },
    /// Hands a room's link, or its code, to another app or to the clipboard.
    Invite {
        lines: String,
        link: String,
    },
    Dial(Dial),
}

pub struct App {
    ui: Ui,
    screens: Screens,
    saves: Saves,
    addresses: Addresses,
    room: Option<Room>,
    /// Of the window, in CSS pixels.
    size: Vec2,
    /// Makes the seeds of runs that the player gave none.
    seeds: Rng,
    /// From the link or the command line. It lasts for this visit.
    asked_language: Option<Language>,
    system: System,
    /// Another tab or window has the profile. Storage is asked once a frame, and after taking it back.
    displaced: bool,
    /// The player has asked for the profile back, and storage is fetching what the other saved.
    reclaiming: bool,
    requests: Vec<Request>,
}

impl App {
    pub fn new(storage: Box<dyn Storage>, entropy: u32, today: u32) -> App {
        App {
            ui: Ui::new(Viewport::new(Vec2::ONE)),
            screens: Screens::without_fade(),
            saves: Saves::open(storage, entropy, today),
            addresses: Addresses::default(),
            room: None,
            size: Vec2::ONE,
            seeds: Rng::seeded(entropy),
            asked_language: None,
            system: System::default(),
            displaced: false,
            reclaiming: false,
            requests: Vec::new(),
        }
    }

    /// Answers each input in turn, moves time on, and leaves the result in `ui.frame()`.
    pub fn frame(&mut self, css_size: Vec2, seconds: f32, inputs: Vec<Input>) {
        self.size = css_size;
        self.screens.fit(&mut self.ui, &self.saves, css_size);
        self.displaced = self.saves.is_displaced();
        // A tap that the page kept while the game was loading needs a screen to land on.
        if self.ui.frame().screen.is_empty() && !inputs.is_empty() {
            self.pass(0.0);
        }
        for input in inputs {
            let changes_screen = self.ui.feed(&input);
            self.take(input);
            if changes_screen {
                // The first pass answers the input. The second shows the answer, to the next input as well.
                self.pass(0.0);
                self.pass(0.0);
            }
        }
        if self.reclaiming && self.saves.has_caught_up() {
            self.reclaiming = false;
            self.go(Saves::reclaim);
        }
        self.attend_room(seconds);
        self.pass(seconds);
        if self.reclaiming {
            self.ui.set_busy();
        }
    }

    /// A touch that wakes the game on a new day was aimed at yesterday's screen, and is dropped.
    fn turn_calendar(&mut self, today: u32, inputs: &mut Vec<Input>) {
        if std::mem::replace(&mut self.saves.today, today) != today {
            inputs.retain(|input| !matches!(input, Input::Pointer { touch: Touch::Down, .. }));
        }
    }

    /// Answers the inputs that are for the app and not for a screen.
    fn take(&mut self, input: Input) {
        match input {
            Input::Hidden if !self.saves.is_displaced() => self.saves.flush(),
            Input::File(file) => self.offer_import(file),
            Input::System(system) => {
                self.saves.may_vanish = system.may_lose_saves;
                self.ui.can_share = system.can_share;
                self.system = system;
                self.apply_settings();
            }
            Input::Copied(_, done) if self.screens.has_stopped() => {
                self.ui.toast(tr!(if done { "crash.copied" } else { "crash.not_copied" }));
            }
            Input::Copied(code, done) => {
                self.ui.toast(tr!(if done { "share.copied" } else { "share.not_copied" }, code = code));
            }
            Input::Invited(done) => self.ui.toast(tr!(if done { "room.copied" } else { "room.not_copied" })),
            Input::Line(heard) if !self.displaced => {
                self.room.iter_mut().for_each(|room| room.hear(heard.clone(), &mut self.saves));
                self.attend_room(0.0);
            }
            Input::Unsaved(cause) => self.saves.note(Err(cause)),
            Input::Updated => self.ui.toast(tr!("app.updated")),
            Input::FullScreen => self.requests.push(Request::FullScreen),
            _ => {}
        }
    }

    fn apply_settings(&mut self) {
        let settings = self.saves.profile().settings;
        let language = self.asked_language.or(settings.language).or_else(|| Language::first_of(&self.system.languages));
        text::set_language(language.filter(|language| language.has_arrived()).unwrap_or_default());
        self.ui.text_scale = settings.text_percent as f32 / 100.0;
        self.ui.can_go_online = self.addresses.relay.is_some();
        self.ui.pace = settings.pace_percent as f32 / 100.0;
        self.ui.calm = settings.reduced_motion.unwrap_or(self.system.reduced_motion);
    }

    fn pass(&mut self, mut seconds: f32) {
        for _ in 0..SETTLING_PASSES {
            self.apply_settings();
            if let Some(trouble) = self.saves.take_trouble() {
                self.screens.prompt(Prompt::Trouble(trouble));
            }
            if !self.displaced
                && let Some(game) = self.saves.playing()
                && let Some(command) = self.saves.profile().career.foregone_command(game)
            {
                self.perform(Action::Command(command)).ok();
            }
            self.screens.fit(&mut self.ui, &self.saves, self.size);
            let draw = |ui: &mut Ui| self.screens.draw(ui, &self.saves, self.room.as_ref(), self.displaced);
            let actions = self.ui.pass(std::mem::take(&mut seconds), draw);
            let unsettled = self.ui.frame().unsettled;
            let acted = !actions.is_empty();
            // A refused command ends the batch, so that "move, then attack" never does its second half alone.
            actions
                .into_iter()
                .try_for_each(|action| self.perform_aloud(action))
                .unwrap_or_else(|why| self.ui.toast(why));
            if acted {
                self.attend_room(0.0);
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
                let events = match &mut self.room {
                    Some(room) => room.give(&command, &mut self.saves),
                    None => self.saves.apply(&command),
                };
                self.show_events(&events.map_err(describe::refusal)?);
            }
            Action::Order(seat, command) => {
                let events = self.saves.apply_from(Some(seat), &Command::Siege(command));
                self.show_events(&events.map_err(describe::refusal)?);
            }
            Action::Room(action) => self.act_in_room(action),
            Action::StartShared(setup, stance) => self.start_own(setup, Some(stance)),
            Action::Settings(settings) => {
                self.saves.change_profile(|profile| profile.settings = settings);
                return Ok(());
            }
            Action::Language(language) => {
                self.asked_language = None;
                self.saves.change_profile(|profile| profile.settings.language = Some(language));
                if !language.has_arrived() {
                    self.ui.toast(tr!("app.language_late", language = language.name()));
                }
            }
            Action::Lessons(lessons) => self.saves.change_profile(|profile| profile.lessons = lessons),
            Action::Lobby(command) => {
                let mut lobby = self.saves.profile().career.lobby.clone();
                lobby.apply(command).map_err(describe::lobby::refusal)?;
                self.saves.change_profile(|profile| profile.career.lobby = lobby);
            }
            Action::Walker(command) => {
                let mut walker = self.saves.profile().career.walker.clone();
                walker.apply(command).map_err(describe::walker::refusal)?;
                self.saves.change_profile(|profile| profile.career.walker = walker);
            }
            Action::Visit(setup, score_to_beat) => {
                self.screens = Screens::default();
                self.dare(setup, score_to_beat);
                // A finished run that is still on screen would only show its result again.
                if self.saves.in_progress(setup.mode).is_none() {
                    self.saves.start(Game::new(setup));
                } else {
                    self.go_to(setup, true, false);
                }
            }
            Action::Suggest(setup) => {
                self.perform(Action::Show(None))?;
                if setup.mode == Mode::Journey && self.saves.game(Mode::Journey).is_none() {
                    self.start_own(setup, None);
                } else {
                    self.screens.suggest(setup);
                }
            }
            Action::Watch(run_id) => self.screens.watch(self.saves.replay(run_id).ok_or_else(|| tr!("replay.broken"))?),
            Action::RecordPast(run_id) => {
                let text = self.saves.past_recording(run_id).ok_or_else(|| tr!("replay.broken"))?;
                self.requests.push(Request::Export(RECORDING_NAME, text));
            }
            Action::Practise(practice) if self.saves.in_progress(practice.game.setup().mode).is_some() => {
                self.screens.prompt(Prompt::Practise(practice));
            }
            Action::Practise(practice) | Action::StartPractice(practice) => {
                self.go(|saves| saves.start_with_log(practice.log, practice.game));
                self.ui.toast(tr!("replay.practice"));
            }
            Action::Share(setup) => {
                self.requests.push(Request::Share { lines: String::new(), code: code::encode(setup) })
            }
            Action::ShareResult => self.share_result(),
            Action::Report(report) => self.copy_report(report),
            Action::Slot(slot) => self.go(|saves| saves.switch_to(slot)),
            Action::Erase => self.go(|saves| saves.erase(saves.profile().settings)),
            Action::OpenHome(tab) => self.screens.open_home(tab),
            Action::Export => self.requests.push(Request::Export(EXPORT_NAME, self.saves.export_text())),
            Action::Record => {
                self.requests.extend(self.saves.recording().map(|text| Request::Export(RECORDING_NAME, text)))
            }
            Action::Picture(handover) => {
                let print = self.saves.playing().map(|game| picture::print(game.view().run));
                self.requests.extend(print.map(|print| Request::Picture(print, handover)));
            }
            Action::FullScreen => self.requests.push(Request::FullScreen),
            Action::Reclaim => self.reclaiming = true,
            Action::PickFile => self.requests.push(Request::PickFile),
            Action::Start(setup) => self.go(|saves| saves.start(Game::new(setup))),
            Action::StartUnseeded(setup) if setup.seats == 2 => self.play_again(setup),
            Action::StartUnseeded(setup) => self.start_own(setup, None),
            Action::Show(mode) => self.go(|saves| {
                saves.flush();
                saves.change_profile(|profile| profile.playing = mode);
            }),
            Action::Import(export) => self.import(*export),
        }
        Ok(())
    }

    fn show_events(&mut self, events: &[Event]) {
        if let Some(game) = self.room.as_ref().map_or(self.saves.playing(), |room| room.shown(&self.saves)) {
            self.screens.show_events(&mut self.ui, &game.view(), events);
        }
    }

    /// After a game for two, with the same friend if they can still be reached.
    fn play_again(&mut self, setup: Setup) {
        match self.saves.game(setup.mode).map(|game| game.view().run) {
            _ if self.room.is_some() => self.await_another(),
            Some(run) if run.is_shared() => {
                let stance = run.loadout.friend.as_ref().and_then(|friend| friend.loadout.stance);
                self.start_own(setup, stance.or(run.loadout.stance));
            }
            _ => self.start_own(Setup { seats: 1, ..setup }, None),
        }
    }

    /// `second` is the stance of a second player at this screen.
    fn start_own(&mut self, setup: Setup, second: Option<Stance>) {
        let seed = self.new_seed();
        let twist = setup.twist.map(|_| lobby::twist_of(self.saves.today));
        let (setup, mut loadout) = self.saves.profile().career.outfit(Setup { seed, twist, ..setup });
        self.saves.change_profile(|profile| {
            profile.lord = setup.mode.has_company().then_some(setup.lord).or(profile.lord);
            profile.lessons.begun = true;
        });
        if setup.mode == Mode::Journey && setup.rules().is_empty() && self.saves.game(Mode::Journey).is_none() {
            loadout.picks_archetype_later = true;
            loadout.prologue = Some(BattleKind::Skirmish);
        }
        if second.is_some() {
            let theirs = Loadout::standard(Setup { points: 0, stance: second, ..setup }).for_friend();
            // A newcomer has no class yet, and still gets a pencil.
            loadout.stance = loadout.stance.or(Some(setup.class.stance()));
            loadout = loadout.with_friend(theirs, Seat::Partner, false);
        }
        self.go(|saves| saves.start(Game::with_loadout(setup, loadout)));
    }

    /// Changes which run is on screen, and forgets what the screens knew of the last.
    fn go(&mut self, change: impl FnOnce(&mut Saves)) {
        change(&mut self.saves);
        self.displaced = self.saves.is_displaced();
        self.screens = Screens::default();
    }

    /// Six digits at most, so that a player can pass it on.
    fn new_seed(&mut self) -> u32 {
        self.seeds.below(1_000_000) as u32
    }

    fn import(&mut self, mut export: Export) {
        // Text size, language and volume are this device's.
        export.profile.settings = self.saves.profile().settings;
        match self.saves.import(export) {
            Ok(()) => {
                self.go(|_| {});
                self.ui.announce(tr!("save.imported"));
            }
            Err(cause) => {
                let cause = tr!("save.no_room", cause = text::cause(&cause));
                self.screens.prompt(Prompt::Problem { title: tr!("save.refused"), cause });
            }
        }
    }

    fn offer_import(&mut self, file: Result<Vec<u8>, String>) {
        match file.map_err(SaveError::Unreadable).and_then(|bytes| Export::from_bytes(&bytes)) {
            Ok((export, origin)) => self.screens.prompt(Prompt::Import(Box::new(export), origin)),
            Err(error) => self.screens.prompt(Prompt::Problem { title: tr!("save.refused"), cause: error.in_words() }),
        }
    }
}
