//! Prints scenes with no browser, for whoever is working on a screen. `docs/contributors/testing.md` says how.

use super::scenes::for_each_scene;
use crate::app::driver::Driver;
use crate::art::Print;
use crate::text::Language;
use crate::ui::vec2;
use std::{env, fs, path::Path};

/// Long enough for a dialog to fade in and for floating numbers to go.
const POSE_SECONDS: f32 = 0.5;
const STEP_SECONDS: f32 = 0.02;

fn setting(name: &str, default: &str) -> String {
    env::var(name).unwrap_or_else(|_| default.to_owned())
}

fn wait(driver: &mut Driver, seconds: f32) {
    (0..(seconds / STEP_SECONDS).round() as usize).for_each(|_| driver.frame(STEP_SECONDS, Vec::new()));
}

fn print(driver: &Driver, file: &Path) {
    let viewport = driver.ui().viewport;
    let scale = viewport.zoom * setting("DENSITY", "1").parse::<f32>().unwrap();
    let print = Print::of(&driver.ui().frame().shapes, viewport.rect.size(), scale);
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
                print(&driver, &file(""));
                continue;
            };
            let touch = driver.touch(control);
            driver.frame(0.0, touch);
            let mut now = 0.0;
            for moment in moments.split(',').map(|moment| moment.parse::<f32>().unwrap()) {
                wait(&mut driver, moment - std::mem::replace(&mut now, moment));
                print(&driver, &file(&format!("-{moment:05.2}")));
            }
        }
    });
}
