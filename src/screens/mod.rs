//! One file or folder a screen. Each draws a view and returns what the player asked for.

mod aside;
mod bubble;
mod cards;
mod coach;
mod common;
mod company;
mod curtain_call;
mod duel;
mod gathering;
mod glossary;
mod home;
mod loss;
mod menu;
mod modes;
mod pencil;
pub mod picture;
mod prologue;
mod prompt;
mod replay;
mod road;
mod run_rules;
mod siege;
mod skirmish;
pub mod sounds;
mod spotlight;
mod stage;
mod story;
mod title;
mod weather;

#[cfg(test)]
pub use common::terrain_sprite;
pub use prompt::Prompt;

use crate::rules::setup::Setup;
use crate::rules::terms::Mode;
use crate::rules::{Command, Event, View, lobby, walker};
use crate::save::{Export, Lessons, Replay, SavedRun, Saves, Settings};
use crate::text::Language;
use crate::ui::{HAS_WINDOW, Ui, theme};

const FADE_SECONDS: f32 = 0.25;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Handover {
    Save,
    Share,
}

pub enum Action {
    Command(Command),
    Start(Setup),
    /// Starts with a new seed in place of the set-up's, the profile's gear, and the week's twist in place of any.
    StartUnseeded(Setup),
    /// Goes to a mode's run, or with `None` to the title.
    Show(Option<Mode>),
    OpenHome(home::Tab),
    Lobby(lobby::Command),
    Walker(walker::Command),
    /// Goes to the run that a code or the date names, as a link does, with any score to beat.
    Visit(Setup, Option<u64>),
    /// Goes to the title, with this run ready to start.
    Suggest(Setup),
    /// By the id of a run in History.
    Watch(u32),
    RecordPast(u32),
    /// Takes over a replay, after asking if that would replace a run.
    Practise(Box<SavedRun>),
    StartPractice(Box<SavedRun>),
    /// Copies a few lines about the finished run on screen, and its link.
    ShareResult,
    Share(Setup),
    /// Copies the report of a panic.
    Report(String),
    Slot(usize),
    /// Empties the slot in use.
    Erase,
    Settings(Settings),
    /// It also ends a language that a link asked for.
    Language(Language),
    Lessons(Lessons),
    Export,
    /// Hands over a recording of the run on screen.
    Record,
    /// Hands over the picture of the finished run on screen, as a file or to another app.
    Picture(Handover),
    PickFile,
    FullScreen,
    /// Takes the profile back from another tab or window.
    Reclaim,
    Import(Box<Export>),
}

#[derive(Default)]
pub struct Screens {
    title: title::TitleScreen,
    stage: Option<stage::Stage>,
    /// Lies over the title or a run's result, and closing it goes back there.
    home: Option<home::HomeScreen>,
    /// Lies over home.
    watcher: Option<replay::Watcher>,
    menu_open: bool,
    prompts: Vec<Prompt>,
    /// The report of a panic, until the player goes on.
    report: Option<String>,
    /// The screen last drawn, and for how long it has been up.
    shown: (&'static str, f32),
}

impl Screens {
    pub fn stopped(report: String) -> Screens {
        Screens { report: Some(report), ..Screens::default() }
    }

    pub fn has_stopped(&self) -> bool {
        self.report.is_some()
    }

    /// Asks the player something, over whatever is on screen.
    pub fn prompt(&mut self, prompt: Prompt) {
        self.prompts.push(prompt);
    }

    pub fn suggest(&mut self, setup: Setup) {
        self.title.suggest(setup);
    }

    pub fn watch(&mut self, replay: Replay) {
        self.watcher = Some(replay::Watcher::new(replay));
    }

    pub fn open_home(&mut self, tab: home::Tab) {
        self.home = Some(home::HomeScreen::new(tab));
    }

    #[cfg(test)]
    pub fn cue(&self) -> Option<&coach::Cue> {
        self.stage.as_ref()?.coach.cue.as_ref()
    }

    pub fn show_events(&mut self, ui: &mut Ui, view: &View, events: &[Event]) {
        stage::Stage::current(&mut self.stage, view).show_events(ui, view, events);
    }

    pub fn draw(&mut self, ui: &mut Ui, saves: &Saves, displaced: bool) -> Vec<Action> {
        let mut actions = Vec::new();
        let today = saves.today;
        if displaced {
            return prompt::displaced(ui).then_some(Action::Reclaim).into_iter().collect();
        }
        if let Some(report) = self.report.as_ref().filter(|_| HAS_WINDOW) {
            return prompt::stopped(ui, report, saves).into_iter().collect();
        }
        ui.paused = self.menu_open || !self.prompts.is_empty();
        ui.name_tune(Some(crate::sound::Tune::HOME));
        match saves.playing().map(|game| game.view()) {
            _ if self.watcher.is_some() => _ = self.watcher.take_if(|watcher| watcher.draw(ui, &mut actions)),
            _ if self.home.is_some() => {
                self.home.take_if(|home| home.draw(ui, saves.profile(), today, &mut actions));
            }
            Some(view) => {
                stage::Stage::current(&mut self.stage, &view).draw(ui, &view, saves.profile(), today, &mut actions)
            }
            None => self.title.draw(ui, saves, today, &mut actions),
        }
        self.menu_open |= ui.tapped("menu") || ui.take_back();
        if let Some(prompt) = self.prompts.last() {
            if prompt.draw(ui, saves, &mut actions) {
                self.prompts.pop();
            }
        } else if self.menu_open {
            self.menu_open = !menu::draw(ui, saves, &mut actions);
        }
        self.fade_in(ui);
        actions
    }

    /// For the first screen of a visit, which no tap led to.
    pub fn without_fade() -> Screens {
        Screens { shown: ("", FADE_SECONDS), ..Screens::default() }
    }

    /// A new screen is busy while it fades in, so that a repeated tap cannot land on it.
    fn fade_in(&mut self, ui: &mut Ui) {
        let screen = ui.frame().screen;
        if self.shown.0 != screen {
            self.shown = (screen, if self.shown.0.is_empty() { self.shown.1 } else { 0.0 });
            ui.effects.clear();
        }
        self.shown.1 += ui.seconds;
        if self.shown.1 < FADE_SECONDS {
            ui.fill(ui.viewport.rect, 0.0, theme::NIGHT.alpha(1.0 - self.shown.1 / FADE_SECONDS));
            ui.set_busy();
        }
    }
}
