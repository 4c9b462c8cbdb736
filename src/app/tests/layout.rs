//! Lays out every scene of `tests/scenes/`, and whatever random taps lead to, at every size.

use super::scenes::{files_under, for_each_scene};
use crate::app::driver::{Driver, SIZES};
use crate::platform::Input;
use crate::rules::random::Rng;
use crate::text::Language;
use crate::ui::{Vec2, Viewport, vec2};
use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;
use std::sync::Mutex;

/// Opens every scene and gives it to `check` with its number. Fails if that finds faults.
fn check_scenes(check: impl Fn(usize, &str, &mut Driver, &Faults) + Sync) {
    let faults = Faults::default();
    for_each_scene(|number, scene| check(number, &scene.name, &mut scene.open(), &faults));
    faults.assert_none();
}

/// Each fault, and the first place where it was seen.
#[derive(Default)]
struct Faults(Mutex<BTreeMap<String, String>>);

impl Faults {
    fn add(&self, fault: String, place: &str) {
        self.0.lock().unwrap().entry(fault).or_insert_with(|| place.to_owned());
    }

    fn audit(&self, driver: &mut Driver, place: &str, variant: usize) {
        self.audit_at(driver, place, variant, SIZES[variant % 5]);
    }

    fn audit_at(&self, driver: &mut Driver, place: &str, variant: usize, size: Vec2) {
        driver.size = size;
        let (percent, language) = ([100, 150][variant / 5 % 2], [Language::En, Language::Pl][variant / 10 % 2]);
        driver.app.saves.change_profile(|profile| {
            (profile.settings.text_percent, profile.settings.language) = (percent, Some(language));
        });
        driver.app.ui.shows_keys = true;
        driver.settle();
        let frame = driver.ui().frame();
        let place =
            format!("{place} ({} {:?}) at {}, {percent}%, {language:?}", frame.screen, frame.dialog, driver.size);
        for fault in driver.ui().layout_faults() {
            self.add(fault, &place);
        }
    }

    fn assert_none(self) {
        let faults = self.0.into_inner().unwrap();
        let lines: Vec<_> = faults.iter().take(80).map(|(fault, place)| format!("{fault}: {place}")).collect();
        assert!(lines.is_empty(), "{} layout faults:\n{}", faults.len(), lines.join("\n"));
    }
}

#[test]
fn every_screen_and_dialog_fits_every_size_text_size_and_language() {
    let seen = Mutex::new(BTreeSet::new());
    check_scenes(|_, name, driver, faults| {
        let frame = driver.ui().frame();
        seen.lock().unwrap().extend([Some(frame.screen), frame.dialog].into_iter().flatten());
        // A small screen closes the panels of two players, so the screens that keep them come first.
        let mut variants: Vec<usize> = (0..20).collect();
        variants.sort_by_key(|variant| Viewport::for_two(SIZES[variant % 5]).is_none());
        variants.into_iter().for_each(|variant| faults.audit(driver, name, variant));
    });
    if std::env::var("SCENES").is_ok() {
        return;
    }
    let seen = seen.into_inner().unwrap();
    for source in files_under(Path::new("src/screens")) {
        for call in ["Dialog::new(\"", "name_screen(\""].iter().flat_map(|opening| source.split(opening).skip(1)) {
            let name = call.split('"').next().unwrap();
            assert!(seen.contains(name), "no scene shows {name}");
        }
    }
}

#[test]
fn two_players_fit_the_least_screens_that_they_are_offered_and_the_common_ones() {
    let faults = Faults::default();
    for_each_scene(|_, scene| {
        let sizes = [(600.0, 768.0), (800.0, 1280.0), (780.0, 560.0), (1024.0, 768.0), (1280.0, 720.0)];
        let Some(mut driver) = scene.tablet.then(|| scene.open()) else { return };
        for (variant, &(width, height)) in sizes.iter().cycle().take(20).enumerate() {
            faults.audit_at(&mut driver, &scene.name, variant, vec2(width, height));
        }
    });
    faults.assert_none();
}

#[test]
fn random_taps_from_every_scene_find_no_fault_and_no_dead_end() {
    check_scenes(|number, name, driver, faults| {
        let mut rng = Rng::seeded(number as u32);
        for tap in 0..60 {
            let id = driver.any_control(&mut rng).unwrap_or_else(|| panic!("{name} leads to a dead end"));
            driver.tap(&id);
            driver.frame(0.1, Vec::new());
            faults.audit(driver, &format!("{name} + {tap} taps"), rng.below(20));
        }
    });
}

#[test]
fn no_scene_asks_for_frames_after_ten_idle_seconds_or_with_reduced_motion() {
    check_scenes(|_, name, driver, faults| {
        let must_rest = |driver: &Driver, when: &str| {
            // A room keeps its time by the frames, since the friend plays on.
            if driver.ui().frame().animating && driver.ui().frame().room.is_none() {
                faults.add(format!("{name} keeps moving {when}"), driver.ui().frame().screen);
            }
        };
        // This pauses a siege.
        driver.frame(0.0, vec![Input::Hidden]);
        (0..20).for_each(|_| driver.frame(0.5, Vec::new()));
        must_rest(driver, "when idle");
        driver.reduce_motion();
        // Any input lets speech go on, and starts ambient motion again where there is some.
        (0..8).for_each(|_| driver.frame(7.0, vec![Input::Wheel(0.0)]));
        driver.frame(0.0, vec![Input::Wheel(0.0)]);
        must_rest(driver, "with reduced motion");
    });
}
