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
mod room;
mod run_rules;
mod shared;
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

use crate::online::{News, Room, Signal, Wish};
use crate::rules::content::walker::Stance;
use crate::rules::setup::Setup;
use crate::rules::terms::{Mode, Seat};
use crate::rules::{BattleView, Command, Event, Game, View, lobby, walker};
use crate::save::{Export, Lessons, Replay, SavedRun, Saves, Settings};
use crate::text::{Language, tr};
use crate::ui::{HAS_WINDOW, Ui, Vec2, Viewport, theme};

const FADE_SECONDS: f32 = 0.25;
/// A fade goes no further than this while the screen lacks some of its pictures.
const DIM_SECONDS: f32 = 0.07;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Handover {
    Save,
    Share,
}

/// A room to go to.
#[derive(Clone)]
pub struct Invitation {
    pub code: String,
    /// The game to open it with, if nobody has.
    pub offer: Option<Setup>,
    pub has_standard_loadout: bool,
}

pub enum RoomAction {
    /// Opens a new one, with a new seed.
    Open(Setup),
    /// Goes to one, after asking if that would replace a run.
    Visit(Invitation),
    Enter(Invitation),
    Leave,
    Invite,
    TryAgain,
    Wish(Wish),
    Signal(Signal),
}

pub enum Action {
    Command(Command),
    /// From one of two players at this screen.
    Order(Seat, crate::rules::siege::Command),
    Room(RoomAction),
    /// As `StartUnseeded`, for two at this screen. The second has the standard loadout, with this stance.
    StartShared(Setup, Stance),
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
    /// Takes the stage's place while two play at this screen.
    shared: Option<shared::SharedStage>,
    /// The window is too small for that.
    is_cramped: bool,
    room: room::RoomScreen,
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
        match (&mut self.shared, &view.battle) {
            (Some(shared), Some(BattleView::Siege(siege))) => shared.show_events(ui, siege, events),
            _ => stage::Stage::current(&mut self.stage, view).show_events(ui, view, events),
        }
    }

    /// `game` is the room's, once it has begun.
    pub fn show_news(&mut self, ui: &mut Ui, game: Option<&Game>, news: &News) {
        match (game, news) {
            (Some(game), News::Happened(events)) => self.show_events(ui, &game.view(), events),
            (Some(game), &News::Signal(signal)) => self.show_signal(ui, game, game.seat().other(), signal),
            (Some(_), _) => room::news_in_words(news).into_iter().for_each(|words| ui.toast(words)),
            // The waiting room shows its own state.
            (None, _) => {}
        }
    }

    pub fn show_signal(&mut self, ui: &mut Ui, game: &Game, by: Seat, signal: Signal) {
        if let Some((screen, siege)) = self.stage.as_mut().and_then(stage::Stage::siege).zip(game.siege()) {
            screen.show_signal(ui, siege, by, signal);
        }
    }

    /// Gives the window its layout units, and splits it between two players if their siege is under way and they fit.
    pub fn fit(&mut self, ui: &mut Ui, saves: &Saves, css_size: Vec2) {
        let is_ending = self.shared.as_ref().is_some_and(|shared| shared.pair.is_in_finale());
        let game = saves.playing().filter(|game| game.is_shared() && self.watcher.is_none() && self.home.is_none());
        let siege = game.and_then(Game::siege).filter(|siege| siege.outcome.is_none() || is_ending);
        let split = siege.and(Viewport::for_two(css_size));
        let is_cramped = siege.is_some() && split.is_none();
        match (std::mem::replace(&mut self.is_cramped, is_cramped), is_cramped) {
            (false, true) => ui.toast(tr!("friend.cramped")),
            (true, false) => ui.take_toast_away(),
            _ => {}
        }
        match (game, siege, split) {
            (Some(game), Some(siege), Some(_)) => {
                self.shared.get_or_insert_with(|| shared::SharedStage::new(&game.view(), siege));
                self.stage = None;
            }
            _ => self.shared = None,
        }
        ui.resize(split.unwrap_or(Viewport::new(css_size)));
    }

    pub fn draw(&mut self, ui: &mut Ui, saves: &Saves, room: Option<&Room>, displaced: bool) -> Vec<Action> {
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
        let presence = room.map(|room| room.presence(saves));
        ui.name_room(presence.as_ref().map(|presence| presence.status.into()));
        let waiting = room.filter(|_| !saves.has_tickets_run());
        let game = room.map_or(saves.playing(), |room| room.shown(saves));
        // A room keeps its time by the frames.
        if waiting.is_some() || room.is_some() && game.and_then(Game::siege).is_some() {
            ui.keep_animating();
        }
        match game.map(|game| game.view()) {
            _ if waiting.is_some() => waiting.iter().for_each(|room| self.room.draw(ui, room, saves, &mut actions)),
            _ if self.watcher.is_some() => _ = self.watcher.take_if(|watcher| watcher.draw(ui, &mut actions)),
            _ if self.home.is_some() => {
                self.home.take_if(|home| home.draw(ui, saves.profile(), today, &mut actions));
            }
            Some(view) => match (&mut self.shared, &view.battle) {
                (Some(shared), Some(BattleView::Siege(siege))) => shared.draw(ui, &view, siege, saves, &mut actions),
                _ => {
                    let stage = stage::Stage::current(&mut self.stage, &view);
                    stage.siege().zip(presence).into_iter().for_each(|(screen, presence)| screen.attend(presence));
                    stage.draw(ui, &view, saves.profile(), today, &mut actions);
                }
            },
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
        let furthest = if ui.is_painting { self.shown.1.max(DIM_SECONDS) } else { f32::INFINITY };
        self.shown.1 = furthest.min(self.shown.1 + ui.seconds);
        if self.shown.1 < FADE_SECONDS {
            ui.fill(ui.viewport.rect, 0.0, theme::NIGHT.alpha(1.0 - self.shown.1 / FADE_SECONDS));
            ui.set_busy();
        }
    }
}
