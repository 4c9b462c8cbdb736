//! The choice of a promotion, the remaking of weapons, and what can be found in an act.

use super::*;
use crate::rules::company::{self, Item, Purpose, Unit};
use crate::rules::content::company::ClassId;

#[test]
fn a_church_gives_either_promotion_for_the_same_price() {
    let promoted = |command: Command| {
        let mut church = Trip::at(Stop::Church, 2000);
        church.run.roster.company[0].level = 10;
        let is_listed = church.run.legal().contains(&command);
        let answer = church.apply(command).map(|_| (church.run.roster.company[0].class.as_str(), church.run.gold));
        assert_eq!(is_listed, answer.is_ok());
        answer
    };
    assert_eq!(promoted(Command::Promote(id("edric"))), Ok(("great_lord", 0)));
    assert_eq!(promoted(Command::PromoteTo(id("edric"), id("banneret"))), Ok(("banneret", 0)));
    assert_eq!(promoted(Command::PromoteTo(id("edric"), id("sabreur"))), Err(company::Refusal::OtherLine.into()));
}

#[test]
fn a_master_seal_offers_each_promotion_once_and_the_two_teach_different_skills() {
    for class in ClassId::all().filter(|class| class.promotion().is_some()) {
        let (unit, seal) = (Unit { level: 10, ..Unit::of_class(class) }, id("master_seal"));
        let purposes = company::purposes(&unit, seal).unwrap();
        let after: Vec<Unit> = purposes.iter().map(|&way| company::use_item(&unit, seal, way).unwrap()).collect();
        assert_eq!(purposes[0], Purpose::Plain);
        assert!(after.iter().map(|unit| unit.class).eq(class.promotions()));
        if let [usual, other] = &after[..] {
            assert!(!usual.skills().eq(other.skills()), "{class:?}");
        }
    }
    assert_eq!(ClassId::all().filter(|class| class.promotions().count() == 2).count(), 14);
}

#[test]
fn a_forge_remakes_a_weapon_for_the_difference_and_keeps_its_forgings_and_arts() {
    let mut forge = Trip::at(Stop::Forge { free: 1 }, 1000);
    let old = Item { forged: [2, 0, 0, 0], arts: vec![id("grounder")], ..Item::new(id("steel_sword")) };
    forge.run.roster.convoy = vec![old.clone()];
    let remake = |into| Command::Remake(Place { holder: None, slot: 0 }, id(into));
    // No smith knows the first before Act 2, and the second is made of an axe.
    for unknown in ["karabela", "flail"] {
        assert_eq!(forge.run.check(&remake(unknown)), Err(company::Refusal::CannotRemake.into()));
    }
    assert!(forge.run.legal().contains(&remake("zweihander")));
    forge.apply(remake("zweihander")).unwrap();
    assert_eq!((&forge.run.roster.convoy[0], forge.run.gold), (&Item { def: id("zweihander"), ..old }, 300));
    assert!(matches!(forge.run.stop, Stop::Forge { free: 1 }));
}

#[test]
fn finds_grow_by_act_and_stay_out_of_the_tables_and_the_shops() {
    let [first, third] = [Act::Act1, Act::Act3].map(ItemDef::finds);
    assert!(first.iter().all(|item| third.contains(item)) && !first.contains(&id("inkwell_scroll")));
    assert!(third.contains(&id("inkwell_scroll")));
    for act in [Act::Act1, Act::Act2, Act::Act3] {
        assert!(shop_range(act, Difficulty::Lunatic).all(|(item, _)| !third.contains(&item)));
        assert!(tally(act, None, 2000).1.keys().all(|item| !third.contains(item)));
    }
}
