//! The scenes of `tests/scenes/`: one for every screen and dialog.

use super::friends::Friends;
use crate::app::driver::{Driver, TABLET, game_at};
use crate::bots::{Bot, Until};
use crate::platform::{Health, Heard, Input, MemoryStorage};
use crate::rules::setup::Setup;
use crate::rules::terms::BattleKind;
use crate::rules::{Command, Game};
use crate::save::{Export, SavedRun};
use crate::seats;
use serde::Deserialize;
use serde_json::Value;
use std::collections::BTreeMap;
use std::sync::Mutex;
use std::{fs, path::Path, thread};

/// `docs/contributors/testing.md` describes the fields. `./build.sh shots` photographs the same scenes.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Scene {
    pub name: String,
    pub setup: Option<Setup>,
    /// In place of a set-up.
    prologue: Option<BattleKind>,
    #[serde(default)]
    until: Until,
    /// The run has its log, so that it can be watched once it has ended.
    #[serde(default)]
    logged: bool,
    #[serde(default)]
    patch: BTreeMap<String, Value>,
    /// Items for the ends of lists.
    #[serde(default)]
    append: BTreeMap<String, Vec<Value>>,
    #[serde(default)]
    then: Vec<Command>,
    #[serde(default)]
    link: String,
    #[serde(default)]
    pub taps: Vec<String>,
    /// The text of a file to import, after the taps.
    import: Option<String>,
    /// Storage refuses every write.
    #[serde(default)]
    full: bool,
    /// The game is then opened in a second tab.
    #[serde(default)]
    twice: bool,
    /// A control whose tap then panics as it is saved.
    panics: Option<String>,
    /// The taps are made on a tablet.
    #[serde(default)]
    pub tablet: bool,
    /// The site has a relay, and this is what the game hears from it after the taps.
    relay: Option<Vec<Heard>>,
    /// It is the guest's side of an online game.
    #[serde(default)]
    guest: bool,
}

impl Scene {
    pub fn export(&self) -> Export {
        let game = match (self.setup, self.prologue) {
            (Some(setup), _) => game_at(setup, &self.until),
            (None, Some(part)) => Game::in_prologue(part),
            (None, None) => return Export::default(),
        };
        let export = if self.logged {
            let mut run = SavedRun::new(1, Game::new(game.setup()));
            Bot::Casual.play_and_log(&mut run.game, Some(&self.until), &mut run.log);
            Export::of_run(run)
        } else {
            Export::of_game(game)
        };
        let mut file: Value = serde_json::from_str(&export.to_text()).unwrap();
        for (pointer, value) in &self.patch {
            *file["data"].pointer_mut(pointer).unwrap_or_else(|| panic!("{} has no {pointer}", self.name)) =
                value.clone();
        }
        for (pointer, items) in &self.append {
            file["data"].pointer_mut(pointer).unwrap().as_array_mut().unwrap().extend(items.clone());
        }
        for run in file["data"]["runs"].as_object_mut().unwrap().values_mut().filter(|_| !self.then.is_empty()) {
            let mut game: Game = serde_json::from_value(run["game"].take()).unwrap();
            self.then
                .iter()
                .for_each(|command| assert!(seats::give(&mut game, command).is_ok(), "{} is refused", self.name));
            run["game"] = serde_json::to_value(game).unwrap();
        }
        Export::from_bytes(file.to_string().as_bytes()).unwrap().0
    }

    pub fn open(&self) -> Driver {
        self.open_on(self.storage())
    }

    pub fn storage(&self) -> MemoryStorage {
        Driver::with_export(self.export()).storage
    }

    pub fn open_on(&self, storage: MemoryStorage) -> Driver {
        storage.health.set(if self.full { Health::Full } else { Health::Sound });
        let mut driver = match (self.guest, &self.relay) {
            (true, _) => Friends::playing().sides.into_iter().next_back().unwrap(),
            (_, Some(_)) => Driver::visit_online(storage, &self.link),
            (_, None) => Driver::visit(storage, &self.link),
        };
        if self.tablet {
            driver.size = TABLET;
            driver.settle();
        }
        self.taps.iter().for_each(|id| driver.tap(id));
        if let Some(heard) = &self.relay {
            driver.frame(0.0, heard.iter().cloned().map(Input::Line).collect());
        }
        if self.twice {
            Driver::visit(driver.storage.clone(), "");
            driver.settle();
        }
        self.panics.iter().for_each(|id| driver.tap_and_panic(id));
        if let Some(text) = &self.import {
            driver.frame(0.0, vec![Input::File(Ok(text.clone().into_bytes()))]);
        }
        driver
    }
}

pub fn files_under(folder: &Path) -> Vec<String> {
    let read = |path: &Path| if path.is_dir() { files_under(path) } else { vec![fs::read_to_string(path).unwrap()] };
    let mut paths: Vec<_> = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect();
    paths.sort();
    paths.iter().flat_map(|path| read(path)).collect()
}

pub fn scenes() -> Vec<Scene> {
    let parse = |text: &String| serde_json::from_str::<Vec<Scene>>(text).unwrap();
    files_under(Path::new("tests/scenes")).iter().flat_map(parse).collect()
}

/// Whether `SCENES` names the scene, or is not set. It lists names, which may end in `*`.
fn is_asked_for(name: &str) -> bool {
    let fits = |wanted: &str| wanted.strip_suffix('*').map_or(name == wanted, |start| name.starts_with(start));
    std::env::var("SCENES").map_or(true, |list| list.split(',').any(fits))
}

/// Gives every scene to `check` with its number, on all the cores.
pub fn for_each_scene(check: impl Fn(usize, &Scene) + Sync) {
    let waiting = Mutex::new(scenes().into_iter().enumerate().filter(|(_, scene)| is_asked_for(&scene.name)));
    let next = || waiting.lock().unwrap().next();
    thread::scope(|scope| {
        for _ in 0..thread::available_parallelism().map_or(1, usize::from) {
            scope.spawn(|| {
                while let Some((number, scene)) = next() {
                    println!("{}", scene.name);
                    check(number, &scene);
                }
            });
        }
    });
}
