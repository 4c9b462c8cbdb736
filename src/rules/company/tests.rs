use super::class_change::seal_targets;
use super::*;
use crate::rules::content::company::{ClassId, Forging, MoveType, Proficiency, Seal, Stat, Stats, WeaponKind};
use crate::rules::content::id;
use crate::rules::random::Rng;
use Proficiency::{Master, Proficient};

const INFANTRY: &str = "infantry_second_seal";
const MOUNT: &str = "mount_second_seal";
const SICKLE: &str = "sickle_and_hammer";

fn unit(class: &str, level: i32) -> Unit {
    Unit { level, ..Unit::of_class(id(class)) }
}

fn with_scroll(unit: Unit, skill: &str) -> Unit {
    use_on(&unit, &format!("{skill}_scroll")).unwrap()
}

fn use_on(unit: &Unit, item: &str) -> Result<Unit, Refusal> {
    use_item(unit, id(item), Purpose::Plain)
}

fn seal(unit: &Unit, item: &str, to: &str) -> Result<Unit, Refusal> {
    use_item(unit, id(item), Purpose::Become(id(to)))
}

fn skills(unit: &Unit) -> Vec<&'static str> {
    let mut skills: Vec<_> = unit.skills().map(|skill| skill.as_str()).collect();
    skills.sort();
    skills
}

fn targets(class: &str, seal: Seal) -> String {
    let mut names: Vec<_> = seal_targets(&unit(class, 5), seal).into_iter().map(|class| class.as_str()).collect();
    names.sort();
    names.join(" ")
}

fn lord_classes() -> impl Iterator<Item = ClassId> {
    ClassId::all().filter(|class| class.lord().is_some())
}

mod second_seals {
    use super::*;

    #[test]
    fn a_myrmidon_becomes_a_knight_with_guard_and_keeps_sol() {
        let myrmidon = with_scroll(unit("myrmidon", 15), "sol");
        assert_eq!(skills(&myrmidon), ["sol", "vantage"]);
        let knight = seal(&myrmidon, INFANTRY, "knight").unwrap();
        assert_eq!((skills(&knight), knight.level, knight.stats), (vec!["guard", "sol"], 15, myrmidon.stats));
    }

    #[test]
    fn a_swordmaster_becomes_a_general_with_three_weapons() {
        let swordmaster = with_scroll(unit("swordmaster", 6), "luna");
        assert_eq!(skills(&swordmaster), ["crit_15", "luna", "vantage"]);
        let general = seal(&swordmaster, INFANTRY, "general").unwrap();
        assert_eq!(skills(&general), ["guard", "luna", "pavise"]);
        let ranks = [(WeaponKind::Sword, Master), (WeaponKind::Lance, Master), (WeaponKind::Axe, Proficient)];
        assert_eq!(general.proficiencies, ranks.into());
    }

    #[test]
    fn lords_cannot_use_one() {
        assert_eq!(lord_classes().count(), 12);
        for lord in lord_classes().map(Unit::of_class) {
            assert_eq!(seal(&lord, INFANTRY, "knight"), Err(Refusal::LordsKeepTheirClass));
            assert_eq!(purposes(&lord, id(MOUNT)), Err(Refusal::LordsKeepTheirClass));
        }
    }

    #[test]
    fn none_leads_to_the_dancer_or_a_lord() {
        for class in lord_classes().chain([id("dancer")]) {
            assert_eq!(seal(&unit("thief", 5), INFANTRY, class.as_str()), Err(Refusal::ExclusiveClass));
        }
    }

    #[test]
    fn a_dancer_can_leave_and_loses_dance() {
        let dancer = unit("dancer", 5);
        assert_eq!(skills(&dancer), ["dance"]);
        assert!(skills(&seal(&dancer, INFANTRY, "thief").unwrap()).is_empty());
    }

    #[test]
    fn each_seal_reaches_its_own_pool_from_any_class() {
        assert_eq!(seal(&unit("knight", 5), INFANTRY, "cavalier"), Err(Refusal::WrongSeal));
        assert_eq!(seal(&unit("cavalier", 5), MOUNT, "knight"), Err(Refusal::WrongSeal));
        assert_eq!(targets("cavalier", Seal::Infantry), "archer cleric fighter knight mage mercenary myrmidon thief");
    }

    #[test]
    fn the_tier_must_match() {
        assert_eq!(seal(&unit("myrmidon", 15), INFANTRY, "general"), Err(Refusal::OtherTier));
        assert_eq!(seal(&unit("general", 1), INFANTRY, "myrmidon"), Err(Refusal::OtherTier));
    }

    #[test]
    fn a_promoted_unit_is_shown_only_promoted_classes() {
        assert_eq!(targets("paladin", Seal::Infantry), "assassin bishop general hero sage sniper swordmaster warrior");
        assert_eq!(targets("hero", Seal::Mount), "falcon_knight paladin wyvern_lord");
    }

    #[test]
    fn an_unpromoted_unit_is_shown_only_base_mounts() {
        assert_eq!(targets("mage", Seal::Mount), "cavalier pegasus_knight wyvern_rider");
    }

    #[test]
    fn the_same_class_is_refused() {
        assert_eq!(seal(&unit("knight", 5), INFANTRY, "knight"), Err(Refusal::SameClass));
    }

    #[test]
    fn there_is_no_bard_and_the_dancer_has_no_promotion() {
        assert!("bard".parse::<ClassId>().is_err());
        assert_eq!(use_on(&unit("dancer", 20), "master_seal"), Err(Refusal::NoPromotion));
    }

    #[test]
    fn a_unit_with_nothing_to_lose_only_gains() {
        assert_eq!(skills(&seal(&unit("dancer", 15), INFANTRY, "archer").unwrap()), ["adept"]);
        assert!(skills(&seal(&unit("mage", 14), INFANTRY, "archer").unwrap()).is_empty());
    }

    #[test]
    fn a_scroll_skill_is_neither_doubled_nor_stripped() {
        let knight = seal(&with_scroll(unit("fighter", 15), "guard"), INFANTRY, "knight").unwrap();
        assert_eq!(skills(&knight), ["guard"]);
        assert_eq!(skills(&seal(&knight, INFANTRY, "mage").unwrap()), ["guard", "luna"]);
    }

    #[test]
    fn the_move_type_and_growths_follow_the_class_while_mov_stays() {
        let rider = seal(&unit("cavalier", 5), MOUNT, "wyvern_rider").unwrap();
        assert_eq!((rider.class.move_type, rider.stats[Stat::Mov]), (MoveType::Flying, 6));
        assert_eq!(rider.growths(), unit("wyvern_rider", 1).growths());
    }

    #[test]
    fn canto_comes_with_the_class() {
        assert!(skills(&seal(&unit("hero", 1), MOUNT, "paladin").unwrap()).contains(&"canto"));
    }

    #[test]
    fn canto_goes_with_the_class() {
        assert_eq!(skills(&seal(&unit("falcon_knight", 1), MOUNT, "wyvern_lord").unwrap()), ["intimidate"]);
    }

    #[test]
    fn promotion_follows_the_new_class() {
        let archer = seal(&unit("myrmidon", 10), INFANTRY, "archer").unwrap();
        assert_eq!(use_on(&archer, "master_seal").unwrap().class, id("sniper"));
    }
}

mod sickle {
    use super::*;

    #[test]
    fn an_unpromoted_unit_stays_in_its_class_and_loses_learned_skills() {
        let before = with_scroll(unit("myrmidon", 16), "sol");
        let after = use_on(&before, SICKLE).unwrap();
        assert_eq!(
            (after.class, after.level, after.stats, skills(&after)),
            (before.class, 1, before.stats, vec!["sol"])
        );
        assert_eq!(after.growths()[Stat::Spd], before.growths()[Stat::Spd] - 20);
    }

    #[test]
    fn a_reclassed_unit_returns_to_the_base_of_its_current_class() {
        let swordmaster = seal(&unit("sniper", 4), INFANTRY, "swordmaster").unwrap();
        let after = use_on(&swordmaster, SICKLE).unwrap();
        assert_eq!((after.class, &after.proficiencies), (id("myrmidon"), &swordmaster.proficiencies));
        assert!(skills(&after).is_empty());
    }

    #[test]
    fn lords_cannot_use_it() {
        for class in lord_classes() {
            assert_eq!(use_on(&unit(class.as_str(), 9), SICKLE), Err(Refusal::LordsKeepTheirClass));
        }
    }

    #[test]
    fn level_one_is_refused_in_either_tier() {
        assert_eq!(
            [unit("knight", 1), unit("general", 1)].map(|unit| use_on(&unit, SICKLE).err()),
            [Some(Refusal::AlreadyLevelOne); 2]
        );
    }

    #[test]
    fn a_dancer_keeps_dance() {
        let after = use_on(&unit("dancer", 8), SICKLE).unwrap();
        assert_eq!(
            (after.class, after.level, skills(&after), after.sickle_penalty()),
            (id("dancer"), 1, vec!["dance"], 20)
        );
    }

    #[test]
    fn uses_add_up_and_growths_stop_at_zero() {
        let mut fighter = unit("fighter", 2);
        for (hp, str, mag) in [(62, 42, 0), (42, 22, 0), (22, 2, 0)] {
            fighter = Unit { level: 2, ..use_on(&fighter, SICKLE).unwrap() };
            assert_eq!([Stat::Hp, Stat::Str, Stat::Mag].map(|stat| fighter.growths()[stat]), [hp, str, mag]);
        }
    }

    #[test]
    fn the_penalty_outlasts_a_second_seal() {
        let mage = seal(&use_on(&unit("general", 5), SICKLE).unwrap(), INFANTRY, "mage").unwrap();
        assert_eq!(mage.growths()[Stat::Mag], 37);
    }

    #[test]
    fn promoting_again_gives_every_bonus_but_mov() {
        let mut rider = use_on(&unit("wyvern_lord", 5), SICKLE).unwrap();
        rider.level = 10;
        let again = use_on(&rider, "master_seal").unwrap();
        assert_eq!([Stat::Hp, Stat::Mov].map(|stat| again.stats[stat] - rider.stats[stat]), [4, 0]);
    }

    #[test]
    fn an_empty_level_has_no_consolation_but_extended_levels_ignore_the_penalty() {
        let (mut spent, mut rng) = (Unit { sickle_uses: 5, ..unit("knight", 1) }, Rng::seeded(1));
        for level in 2..=60 {
            let gains = spent.level_up(&mut rng).gains;
            assert_eq!(gains.nonzero().map(|(_, by)| by).sum::<i32>(), i32::from(level > 20), "level {level}");
            assert_eq!(gains[Stat::Mov], 0);
        }
    }
}

#[test]
fn the_wyvern_line_has_its_numbers() {
    let (rider, of) = (unit("wyvern_rider", 15), |stats: Stats| {
        std::collections::BTreeMap::from(stats).into_values().collect::<Vec<_>>()
    });
    assert_eq!(of(rider.stats), [21, 7, 0, 4, 4, 8, 1, 3, 5]);
    assert_eq!(of(rider.growths()), [77, 52, 5, 32, 27, 47, 10, 20, 0]);
    let lord = use_on(&rider, "master_seal").unwrap();
    assert_eq!(of(lord.stats), [25, 10, 0, 5, 5, 11, 2, 3, 6]);
    assert_eq!((lord.level, lord.total_level(), skills(&lord)), (1, 15, vec!["intimidate", "stun"]));
    assert_eq!(lord.proficiencies, [(WeaponKind::Lance, Master), (WeaponKind::Axe, Proficient)].into());
    assert_eq!(use_on(&unit("wyvern_rider", 9), "master_seal"), Err(Refusal::LevelTooLow));
}

#[test]
fn every_level_before_the_sickle_gives_something() {
    let mut rng = Rng::seeded(1);
    assert!((0..2000).all(|_| unit("knight", 1).level_up(&mut rng).gains != Stats::default()));
}

#[test]
fn the_weapon_in_hand_stays_there_through_promotion_reclass_and_saving() {
    let mut knight = unit("knight", 10);
    knight.items = ["iron_axe", "iron_sword", "javelin"].map(|item| Item::new(id(item))).into();
    let saved: Unit = serde_json::from_str(&crate::rules::to_json(&knight)).unwrap();
    for unit in [use_on(&knight, "master_seal").unwrap(), seal(&knight, INFANTRY, "myrmidon").unwrap(), saved] {
        assert_eq!(unit.weapon().unwrap().def, id("javelin"));
    }
}

#[test]
fn whetstones_and_art_scrolls_stop_at_their_limits() {
    let mut lord = Unit::of_person(id("edric"));
    for _ in 0..5 {
        lord = use_item(&lord, id("silver_whetstone"), Purpose::Forge(0, Forging::Might)).unwrap();
    }
    assert_eq!(lord.items[0].rating(Forging::Might), 11);
    assert_eq!(purposes(&lord, id("might_whetstone")), Err(Refusal::FullyForged));
    assert_eq!(purposes(&lord, id("deadeye_scroll")), Err(Refusal::NoFittingWeapon));
    for art in ["grounder", "lunge", "hexblade"] {
        lord = use_item(&lord, id(&format!("{art}_scroll")), Purpose::Bind(0)).unwrap();
    }
    assert_eq!(purposes(&lord, id("windsweep_scroll")), Err(Refusal::ArtSlotsFull));
}
