//! Plays the whole app with no window, by touching the middle of its controls.

use super::App;
use crate::bots::{Bot, Until};
use crate::platform::{Addresses, Health, Input, MemoryStorage, Pad, PadButton, Pointer, Touch};
use crate::rules::random::Rng;
use crate::rules::setup::Setup;
use crate::rules::terms::BattleKind;
use crate::rules::{Game, VERSION};
use crate::save::Export;
use crate::ui::{Ui, Vec2, vec2};
use std::collections::BTreeMap;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::sync::{Arc, Mutex, OnceLock};
use std::{fs, path::Path};

/// Monday, 5 January 2026.
pub const TODAY: u32 = 20_458;
pub const PHONE: Vec2 = vec2(390.0, 844.0);
pub const TABLET: Vec2 = vec2(768.0, 1024.0);
pub const SIZES: [Vec2; 5] = [vec2(360.0, 640.0), PHONE, vec2(844.0, 390.0), TABLET, vec2(1920.0, 1080.0)];

/// The casual bot's game at `until`, from the first seed that gets there. Each is played once, for all the tests.
pub fn game_at(setup: Setup, until: &Until) -> Game {
    static PLAYED: Mutex<BTreeMap<String, Arc<OnceLock<Game>>>> = Mutex::new(BTreeMap::new());
    let game = Arc::clone(PLAYED.lock().unwrap().entry(format!("{setup:?} {until:?}")).or_default());
    game.get_or_init(|| kept_or_played(setup, until)).clone()
}

/// An unoptimised build compiles fast and plays slowly, so `KEPT_GAMES` may name a folder that spares it the playing.
fn kept_or_played(setup: Setup, until: &Until) -> Game {
    let Ok(folder) = std::env::var("KEPT_GAMES") else { return play_to(setup, until) };
    let name = BuildHasherDefault::<DefaultHasher>::new().hash_one(format!("{VERSION} {setup:?} {until:?}"));
    let file = Path::new(&folder).join(format!("export-{name:x}.json"));
    if let Ok(bytes) = fs::read(&file) {
        return Export::from_bytes(&bytes).unwrap().0.current_game().unwrap().clone();
    }
    let game = play_to(setup, until);
    fs::create_dir_all(folder).and_then(|()| fs::write(file, Export::of_game(game.clone()).to_text())).unwrap();
    game
}

fn play_to(setup: Setup, until: &Until) -> Game {
    let reach = |seed| {
        let mut game = Game::new(Setup { seed, ..setup });
        Bot::Casual.play(&mut game, Some(until)).arrived.then_some(game)
    };
    (setup.seed..setup.seed + 60).find_map(reach).expect("no seed reaches the scene")
}

pub struct Driver {
    pub(super) app: App,
    pub storage: MemoryStorage,
    pub size: Vec2,
    pub last_touch: Vec2,
}

impl Driver {
    pub fn visit(storage: MemoryStorage, link: &str) -> Driver {
        Driver::visit_site(storage, link, Addresses::default())
    }

    /// On a site that has a relay. Nothing answers until a test does.
    pub fn visit_online(storage: MemoryStorage, link: &str) -> Driver {
        let (relay, site) = (Some("https://example.org/relay".into()), Some("https://example.org/three-roads/".into()));
        Driver::visit_site(storage, link, Addresses { relay, site })
    }

    fn visit_site(storage: MemoryStorage, link: &str, addresses: Addresses) -> Driver {
        let mut app = App::new(Box::new(storage.clone()), 1, TODAY);
        app.addresses = addresses;
        let pairs = link.split('&').filter_map(|pair| pair.split_once('='));
        app.follow_link(&pairs.map(|(name, value)| (name.to_owned(), value.to_owned())).collect::<Vec<_>>());
        let mut driver = Driver { app, storage, size: PHONE, last_touch: Vec2::ZERO };
        driver.settle();
        driver
    }

    pub fn with_export(export: Export) -> Driver {
        let storage = MemoryStorage::default();
        crate::save::Saves::open(Box::new(storage.clone()), 1, TODAY).import(export).unwrap();
        Driver::visit(storage, "")
    }

    pub fn with_game(game: Game) -> Driver {
        Driver::with_export(Export::of_game(game))
    }

    /// As one battle of the prologue opens.
    pub fn in_prologue(part: BattleKind) -> Driver {
        Driver::with_game(Game::in_prologue(part))
    }

    pub fn ui(&self) -> &Ui {
        &self.app.ui
    }

    /// All the text that is drawn, with lines joined by spaces.
    pub fn words(&self) -> String {
        let shapes = self.ui().frame().shapes.iter().map(|placed| &placed.shape);
        let lines =
            shapes.filter_map(|shape| if let crate::art::Shape::Text(run) = shape { Some(&*run.text) } else { None });
        lines.collect::<Vec<_>>().join(" ")
    }

    pub fn game(&self) -> &Game {
        self.app.saves.playing().expect("no run is on screen")
    }

    pub fn reduce_motion(&mut self) {
        self.app.saves.change_profile(|profile| profile.settings.reduced_motion = Some(true));
    }

    pub fn frame(&mut self, seconds: f32, inputs: Vec<Input>) {
        self.app.frame(self.size, seconds, inputs);
    }

    /// Lets time pass until the screen has played out its command.
    pub fn settle(&mut self) {
        self.frame(0.0, Vec::new());
        for _ in 0..2000 {
            if !self.ui().frame().busy {
                return self.frame(0.0, Vec::new());
            }
            self.frame(0.1, Vec::new());
        }
        panic!("{} stays busy", self.ui().frame().screen);
    }

    /// The first usable control with this id, or else whose id starts with it. After a `/` comes a part of its label.
    pub fn find(&self, wanted: &str) -> Option<String> {
        let (id, label) = wanted.split_once('/').unwrap_or((wanted, ""));
        let labelled = || self.ui().frame().usable_controls().filter(|control| control.label.contains(label));
        let ids = || labelled().map(|control| &control.id);
        ids().find(|known| *known == id).or_else(|| ids().find(|known| known.starts_with(id))).cloned()
    }

    /// A touch that begins and ends on a control, which is first scrolled into view.
    pub fn touch(&mut self, id: &str) -> Vec<Input> {
        let Some(id) = self.find(id) else {
            let ids: Vec<_> = self.ui().frame().usable_controls().map(|control| &control.id).collect();
            panic!("no control {id} on {}, only {ids:?}", self.ui().frame().screen);
        };
        self.app.ui.hesitate();
        self.frame(0.0, vec![Input::Focus(id.clone())]);
        let control = self.ui().frame().control(&id).unwrap_or_else(|| panic!("{id} has gone"));
        let at = control.visible_rect().center() * self.ui().viewport.zoom;
        self.last_touch = at;
        [Touch::Down, Touch::Up].map(|touch| Input::Pointer { id: Pointer::Finger(0), touch, at }).to_vec()
    }

    /// Draws with one finger through these points, and waits until the game is still.
    pub fn draw(&mut self, points: &[Vec2]) {
        let zoom = self.ui().viewport.zoom;
        let finger = |touch, at: Vec2| Input::Pointer { id: Pointer::Finger(0), touch, at: at * zoom };
        let mut inputs = vec![finger(Touch::Down, points[0])];
        inputs.extend(points[1..].iter().map(|&at| finger(Touch::Move, at)));
        inputs.push(finger(Touch::Up, points[points.len() - 1]));
        self.frame(0.0, inputs);
        self.settle();
    }

    /// A tap that panics as its command is saved, caught as the window's loop catches it.
    pub fn tap_and_panic(&mut self, id: &str) {
        let (touch, size) = (self.touch(id), self.size);
        self.storage.health.set(Health::Panics);
        self.app.guarded(|app| app.frame(size, 0.0, touch));
        self.settle();
    }

    /// `None` at a dead end.
    pub fn any_control(&self, rng: &mut Rng) -> Option<String> {
        rng.pick(&self.ui().frame().usable_controls().collect::<Vec<_>>()).map(|control| control.id.clone())
    }

    /// Presses a pad's button and lets it go.
    pub fn press(&mut self, button: PadButton) {
        self.frame(0.0, [Pad::default().with(button), Pad::default()].map(Input::Pad).to_vec());
    }

    /// Holds a pad like this for a while, and leaves it so.
    pub fn hold(&mut self, pad: Pad, seconds: f32) {
        self.frame(0.0, vec![Input::Pad(pad)]);
        self.frame(seconds, Vec::new());
    }

    pub fn focus(&self) -> Option<String> {
        self.ui().mirror().focus
    }

    /// Takes the focus to a control with a pad's shoulder, presses A, and waits until the game is still.
    pub fn choose(&mut self, wanted: &str) {
        for _ in 0..200 {
            self.press(PadButton::RightShoulder);
            if self.focus().is_some() && self.focus() == self.find(wanted) {
                self.press(PadButton::A);
                return self.settle();
            }
        }
        let ids: Vec<_> = self.ui().frame().usable_controls().map(|control| &control.id).collect();
        panic!("a pad does not reach {wanted} on {}, among {ids:?}", self.ui().frame().screen);
    }

    pub fn tap(&mut self, id: &str) {
        let touch = self.touch(id);
        self.frame(0.0, touch);
        self.settle();
    }
}
