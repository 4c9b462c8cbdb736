//! The map and the tree, by touch.

use super::scenes::scenes;
use crate::app::driver::{Driver, SIZES};
use crate::art::{Shape, Sprite};
use crate::rules::content::run::RegionId;
use crate::text::name;

fn open(name: &str) -> Driver {
    scenes().into_iter().find(|scene| scene.name == name).unwrap().open()
}

fn count(driver: &Driver, name: &str) -> usize {
    let is_it = |shape: &Shape| matches!(shape, Shape::Sprite { sprite, .. } if Some(*sprite) == Sprite::named(name));
    driver.ui().frame().shapes.iter().filter(|placed| is_it(&placed.shape)).count()
}

/// The map as it opens after a step, on a rewrite.
fn at_a_rewrite() -> Driver {
    let driver = Driver::with_game(open("map-lieutenant").game().clone());
    assert!(!is_rewritten(&driver));
    driver
}

fn is_rewritten(driver: &Driver) -> bool {
    driver.words().contains("now: ")
}

#[test]
fn a_rewrite_is_over_within_two_seconds() {
    let mut driver = at_a_rewrite();
    (0..19).for_each(|_| driver.frame(0.1, Vec::new()));
    assert!(is_rewritten(&driver));
    assert_eq!(count(&driver, "map.smudge"), 1);
}

#[test]
fn a_tap_ends_a_rewrite_and_still_does_its_own_work() {
    let mut driver = at_a_rewrite();
    (0..4).for_each(|_| driver.frame(0.1, Vec::new()));
    driver.tap("poster");
    assert!(is_rewritten(&driver));
    assert_eq!(driver.ui().frame().dialog, Some("wanted"));
}

#[test]
fn with_reduced_motion_a_place_is_simply_rewritten() {
    let mut driver = at_a_rewrite();
    driver.reduce_motion();
    driver.settle();
    assert!(is_rewritten(&driver));
}

#[test]
fn each_broken_power_has_a_broken_seal() {
    assert_eq!(["map", "map-river"].map(|scene| count(&open(scene), "map.broken_seal")), [0, 2]);
}

#[test]
fn every_region_has_a_scene_whose_page_bears_its_name_and_its_own_land() {
    for region in RegionId::all() {
        let mut driver = open(&format!("map-{}", region.as_str()));
        driver.size = crate::ui::vec2(1920.0, 1080.0);
        driver.settle();
        assert!(driver.words().contains(&name(region)));
        for other in RegionId::all() {
            let fields: usize = other.fields.iter().map(|field| count(&driver, field)).sum();
            assert_eq!(fields > 0, other == region);
        }
    }
}

#[test]
fn buying_a_node_inks_its_bough_and_brings_it_into_leaf() {
    let mut driver = open("walker-in-bloom");
    let grown = |driver: &Driver| ["tree.bough", "tree.leaves"].map(|sprite| count(driver, sprite));
    let before = grown(&driver);
    driver.tap("buy");
    (0..19).for_each(|_| driver.frame(0.1, Vec::new()));
    assert_eq!(grown(&driver), before.map(|count| count + 1));
}

#[test]
fn the_chosen_node_stays_in_sight_when_the_window_changes() {
    let mut driver = open("walker-path");
    for size in SIZES {
        driver.size = size;
        driver.settle();
        assert!(driver.ui().frame().control("talent-record").is_some_and(|node| !node.visible_rect().is_empty()));
    }
}

#[test]
fn a_battles_note_names_its_prize() {
    assert!(open("map-note").words().contains("Loot ×"));
}

#[test]
fn a_line_across_the_river_previews_the_bridge_and_the_button_makes_it() {
    let scene = scenes().into_iter().find(|scene| scene.name == "map-river").unwrap();
    for size in SIZES {
        let mut driver = scene.open();
        driver.size = size;
        driver.settle();
        let route = driver.game().view().run.route.clone();
        let places = [route.spot(), route.burnt_bridge()].map(|spot| {
            let (row, index) = spot.unwrap();
            driver.ui().frame().control(&format!("place-{row}-{index}")).unwrap().rect.center()
        });
        driver.draw(&[places[0], places[0].midpoint(places[1]), places[1]]);
        assert_eq!(driver.game().view().run.route, route);
        driver.tap("stance");
        assert_eq!(driver.game().view().run.route.burnt_bridge(), None);
    }
}
