//! Prints scenes with no browser: drafts for whoever is working on a screen, and the README's pictures.
//! `docs/contributors/testing.md` says how.

use super::scenes::{for_each_scene, scenes};
use crate::app::driver::Driver;
use crate::art::Print;
use crate::text::Language;
use crate::ui::vec2;
use std::{env, fs, path::Path};

/// Twice this is long enough for a rewrite to be drawn, and too short for a line of speech to pass.
const POSE_SECONDS: f32 = 1.0;
const STEP_SECONDS: f32 = 0.02;

fn setting(name: &str, default: &str) -> String {
    env::var(name).unwrap_or_else(|_| default.to_owned())
}

fn wait(driver: &mut Driver, seconds: f32) {
    (0..(seconds / STEP_SECONDS).round() as usize).for_each(|_| driver.frame(STEP_SECONDS, Vec::new()));
}

fn printed(driver: &Driver) -> Print {
    let viewport = driver.ui().viewport;
    let scale = viewport.zoom * setting("DENSITY", "1").parse::<f32>().unwrap();
    Print::of(&driver.ui().frame().shapes, viewport.rect.size(), scale)
}

fn write(print: &Print, file: &Path) {
    fs::write(file, crate::platform::encode_png(print.width, &print.pixels)).unwrap();
}

#[test]
#[ignore = "it makes pictures to look at, and checks nothing"]
fn print_drafts() {
    let folder = setting("DRAFTS", "dist/drafts");
    fs::create_dir_all(&folder).unwrap();
    let (sizes, film) = (setting("SIZES", "390x844"), setting("FILM", ""));
    for_each_scene(|_, scene| {
        let storage = scene.storage();
        for size in sizes.split(',') {
            let file = |suffix: &str| Path::new(&folder).join(format!("{}-{size}{suffix}.png", scene.name));
            let mut driver = scene.open_on(storage.copied());
            let (width, height) = size.split_once('x').unwrap();
            driver.size = vec2(width.parse().unwrap(), height.parse().unwrap());
            driver.app.saves.change_profile(|profile| {
                profile.settings.text_percent = setting("TEXT", "100").parse().unwrap();
                profile.settings.language = Language::first_of(&[setting("WORDS", "en")]);
            });
            driver.app.ui.shows_keys = false;
            driver.frame(POSE_SECONDS, Vec::new());
            let Some((control, moments)) = film.split_once('@') else {
                driver.frame(POSE_SECONDS, Vec::new());
                write(&printed(&driver), &file(""));
                continue;
            };
            let touch = driver.touch(control);
            driver.frame(0.0, touch);
            let mut now = 0.0;
            for moment in moments.split(',').map(|moment| moment.parse::<f32>().unwrap()) {
                wait(&mut driver, moment - std::mem::replace(&mut now, moment));
                write(&printed(&driver), &file(&format!("-{moment:05.2}")));
            }
        }
    });
}

/// A scene, a control to tap in it if there is one, and the seconds that it is filmed for.
const REEL: [(&str, &str, f32); 5] = [
    ("title", "", 1.0),
    ("duel-build", "strike", 3.0),
    ("skirmish-level", "attack", 3.0),
    ("siege-make", "craft", 2.4),
    ("promotion-preview", "confirm", 2.0),
];
/// `build.sh` plays the frames at the same rate.
const FRAME_SECONDS: f32 = 0.08;
const STILLS: [&str; 4] = ["map", "duel-journey", "skirmish-reach", "siege-running"];

fn posed(name: &str) -> Driver {
    let mut driver = scenes().iter().find(|scene| scene.name == name).unwrap_or_else(|| panic!("no {name}")).open();
    driver.app.ui.shows_keys = false;
    wait(&mut driver, 2.0 * POSE_SECONDS);
    driver
}

#[test]
#[ignore = "it makes pictures to look at, and checks nothing"]
fn print_the_readmes_pictures() {
    let folder = Path::new("dist/readme");
    fs::create_dir_all(folder).unwrap();
    let stills = STILLS.map(|name| printed(&posed(name)));
    let (width, height) = (stills[0].width, stills[0].height);
    let row = |row: usize| stills.iter().flat_map(move |still| &still.pixels[row * width..][..width]).copied();
    let side_by_side = Print { width: width * stills.len(), height, pixels: (0..height).flat_map(row).collect() };
    write(&side_by_side, &folder.join("screens.png"));

    for (number, (name, control, seconds)) in REEL.into_iter().enumerate() {
        let mut driver = posed(name);
        if !control.is_empty() {
            let touch = driver.touch(control);
            driver.frame(0.0, touch);
        }
        for frame in 0..(seconds / FRAME_SECONDS) as usize {
            write(&printed(&driver), &folder.join(format!("frame-{number}-{frame:03}.png")));
            wait(&mut driver, FRAME_SECONDS);
        }
    }
}
