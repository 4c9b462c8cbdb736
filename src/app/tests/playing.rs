use crate::app::driver::{Driver, game_at};
use crate::bots::Until;
use crate::platform::MemoryStorage;
use crate::rules::content::company::{ItemId, SkillId};
use crate::rules::content::id;
use crate::rules::content::run::{BlessingId, BossId};
use crate::rules::content::walker::{AscendancyDef, FactionId, QuestId, TreeNodeId};
use crate::rules::modifier::Modifier;
use crate::rules::setup::Setup;
use crate::rules::terms::Mode;
use crate::text::describe;

fn at(mode: Mode, phase: &str) -> Driver {
    Driver::with_game(game_at(Setup::new(mode, 1), &Until { phase: Some(phase.into()), ..Until::default() }))
}

#[test]
fn a_first_visit_makes_its_first_move_in_three_taps() {
    let mut driver = Driver::visit(MemoryStorage::default(), "");
    driver.tap("play");
    let before = driver.game().hash();
    ["unit-0", "tile-"].into_iter().for_each(|id| driver.tap(id));
    assert_ne!(driver.game().hash(), before);
}

#[test]
fn a_burst_of_taps_on_a_chosen_node_starts_one_battle_and_does_nothing_in_it() {
    let (mut patient, mut hasty) = (at(Mode::Journey, "map"), at(Mode::Journey, "map"));
    ["node-0", "go"].into_iter().for_each(|id| patient.tap(id));
    hasty.tap("node-0");
    let touch = hasty.touch("node-0");
    hasty.frame(0.0, std::iter::repeat_n(touch, 8).flatten().collect());
    hasty.settle();
    assert_eq!(hasty.game().hash(), patient.game().hash());
    assert_eq!(hasty.game().view().run.path.len(), 2);
}

#[test]
fn a_link_resumes_its_run_and_asks_before_replacing_another() {
    let mut first = Driver::visit(MemoryStorage::default(), "mode=dice&seed=7");
    first.tap("roll");
    let resumed = Driver::visit(first.storage.clone(), "mode=dice&seed=7&utm_source=friend");
    assert_eq!((resumed.game().hash(), resumed.ui().frame().dialog), (first.game().hash(), None));

    let mut other = Driver::visit(first.storage.clone(), "mode=dice&seed=8");
    assert_eq!((other.game().setup().seed, other.ui().frame().dialog), (7, Some("replace-run")));
    other.tap("replace");
    assert_eq!(other.game().setup().seed, 8);
}

#[test]
fn the_chosen_lord_is_remembered_and_a_locked_one_cannot_be_chosen() {
    let mut driver = Driver::visit(MemoryStorage::default(), "");
    driver.tap("mode-tactics");
    assert_eq!([driver.find("lord-voss"), driver.find("lord-edric")], [None, None]);

    let mut winner = Driver::with_game(won_war_road());
    ["continue", "to-title", "mode-tactics", "lord-voss", "start", "menu", "to-title"]
        .into_iter()
        .for_each(|id| winner.tap(id));
    let mut later = Driver::visit(winner.storage.clone(), "");
    ["mode-tactics", "start", "replace"].into_iter().for_each(|id| later.tap(id));
    assert_eq!(later.game().setup().lord, id("voss"));
}

fn won_war_road() -> crate::rules::Game {
    let last_blow =
        Until { act: Some(crate::rules::terms::Act::FinalBoss), next: Some("continue".into()), ..Until::default() };
    let won = |game: &crate::rules::Game| game.view().battle_outcome() == Some(crate::rules::terms::Outcome::Won);
    (1..).map(|seed| game_at(Setup::new(Mode::WarRoad, seed), &last_blow)).find(won).unwrap()
}

#[test]
fn the_loop_sleeps_within_ten_idle_seconds() {
    for (mode, phase) in [
        (Mode::Journey, "skirmish"),
        (Mode::Journey, "map"),
        (Mode::Journey, "loot"),
        (Mode::DiceRoad, "duel"),
        (Mode::LanternRoad, "siege"),
    ] {
        let mut driver = at(mode, phase);
        (0..95).for_each(|_| driver.frame(0.1, Vec::new()));
        assert!(!driver.ui().frame().animating, "{phase}");
    }
}

#[test]
fn every_entry_has_words() {
    let mut words: Vec<String> =
        ItemId::all().map(|item| describe::company::item(&crate::rules::company::Item::new(item), None)).collect();
    words.extend(SkillId::all().map(|skill| describe::effect::passive(&skill.passive)));
    words.extend(TreeNodeId::all().map(describe::walker::tree_node).chain(QuestId::all().map(describe::walker::quest)));
    words.extend(
        crate::rules::content::Id::<AscendancyDef>::all()
            .map(|ascendancy| describe::walker::effects(&ascendancy.effects)),
    );
    words.extend(
        FactionId::all().flat_map(|faction| &faction.def().perks[1..]).map(|perks| describe::walker::effects(perks)),
    );
    words.extend(
        BlessingId::all().flat_map(|blessing| Modifier::Blessing(blessing).effects().map(describe::effect::run_effect)),
    );
    words.extend(BossId::all().flat_map(|boss| boss.def().tricks.iter().map(describe::effect::trick)));
    assert!(words.iter().all(|text| text.len() > 3 && !text.contains('{')));
}
