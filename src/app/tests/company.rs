//! Loot, dice and promotions, handled by touch.

use super::scenes::scenes;
use crate::app::driver::Driver;
use crate::rules::content::company::ClassDef;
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

#[test]
fn a_seal_and_a_church_give_the_promotion_whose_tab_is_open() {
    for (scene, person, class) in
        [("promotion-other", "sera", "seeress"), ("church-other-promotion", "edric", "banneret")]
    {
        let mut driver = open(scene);
        assert!(driver.words().contains(&name(id::<ClassDef>(class).skills[0].0)));
        driver.tap("confirm");
        assert_eq!(driver.game().view().run.roster.unit(id(person)).unwrap().class, id(class));
        assert_eq!(driver.ui().frame().dialog, Some("promotion"));
    }
}

#[test]
fn a_weapon_is_remade_only_after_a_yes() {
    let mut driver = open("forge-remake");
    let in_hand = |driver: &Driver| driver.game().view().run.roster.company[0].items[0].def;
    assert_eq!(in_hand(&driver), id("steel_sword"));
    driver.tap("confirm");
    assert_eq!(in_hand(&driver), id("zweihander"));
}
