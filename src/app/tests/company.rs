//! Loot, dice and promotions, handled by touch.

use super::scenes::scenes;
use crate::app::driver::Driver;
use crate::rules::content::id;
use crate::rules::duel::marks_of;
use crate::text::name;

fn open(name: &str) -> Driver {
    scenes().iter().find(|scene| scene.name == name).unwrap().open()
}

#[test]
fn a_weapon_is_taken_straight_to_the_carrier_that_the_button_names() {
    let mut driver = open("loot-weapon");
    assert!(driver.words().contains("Give to Edric"));
    driver.tap("take");
    let roster = &driver.game().view().run.roster;
    assert_eq!(roster.unit(id("edric")).unwrap().items.last().unwrap().def, id("killing_edge"));
    assert_eq!(driver.ui().frame().dialog, None);
}

#[test]
fn the_die_that_was_tapped_goes_to_the_person_who_is_picked() {
    let mut driver = open("company-bearers");
    let before = driver.game().view().run.dice();
    let other = before[0].bearer.unwrap();
    driver.tap(&format!("pick-{}", other.as_str()));
    let after = driver.game().view().run.dice();
    assert_eq!([after[0].bearer, after[1].bearer], [before[1].bearer, Some(other)]);
    assert_eq!(driver.ui().frame().dialog, Some("bearers"));
}

#[test]
fn a_promotion_names_its_new_mark_before_and_after_it_is_confirmed() {
    let mut driver = open("promotion-preview");
    let marks = |driver: &Driver| marks_of(driver.game().view().run.roster.unit(id("sera")).unwrap());
    let old_marks = marks(&driver);
    let preview = driver.words();
    driver.tap("confirm");
    let gained = marks(&driver).into_iter().find(|new| old_marks.iter().all(|old| old.face != new.face)).unwrap();
    let news = format!("New: {}", name(gained.id));
    assert!(preview.contains(&news) && driver.words().contains(&news));
    assert_eq!(driver.ui().frame().dialog, Some("promotion"));
    driver.tap("continue");
    assert_eq!(driver.ui().frame().dialog, Some("convoy"));
}
