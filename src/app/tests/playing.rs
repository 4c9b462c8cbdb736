use crate::app::driver::{Driver, game_at};
use crate::bots::Until;
use crate::platform::MemoryStorage;
use crate::rules::company::Item;
use crate::rules::content::company::{ItemId, SkillId};
use crate::rules::content::run::{BlessingId, BossId};
use crate::rules::content::walker::{AscendancyDef, FactionId, QuestId, TreeNodeId};
use crate::rules::content::{Def, Id, id};
use crate::rules::modifier::Modifier;
use crate::rules::setup::Setup;
use crate::rules::terms::Mode;
use crate::text::{self, Language, describe};
use std::collections::BTreeSet;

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
    assert_eq!(hasty.game().view().run.route.path.len(), 2);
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

/// The words for each entry of a table, in the present language.
fn words_of<T: Def>(words: impl Fn(Id<T>) -> Vec<String>) -> Vec<(String, String)> {
    let mut all = Vec::new();
    for entry in Id::<T>::all() {
        all.extend(words(entry).into_iter().map(|text| (entry.key(), text)));
    }
    all
}

fn words_of_all_tables(language: Language) -> Vec<(String, String)> {
    text::set_language(language);
    [
        words_of(|item: ItemId| vec![describe::company::item(&Item::new(item), None)]),
        words_of(|skill: SkillId| vec![describe::effect::passive(&skill.passive)]),
        words_of(|node: TreeNodeId| vec![describe::walker::tree_node(node)]),
        words_of(|quest: QuestId| vec![describe::walker::quest(quest)]),
        words_of(|ascendancy: Id<AscendancyDef>| vec![describe::walker::effects(&ascendancy.effects)]),
        words_of(|faction: FactionId| {
            faction.perks[1..].iter().map(|perks| describe::walker::effects(perks)).collect()
        }),
        words_of(|blessing: BlessingId| {
            Modifier::Blessing(blessing).effects().map(describe::effect::run_effect).collect()
        }),
        words_of(|boss: BossId| boss.tricks.iter().map(describe::effect::trick).collect()),
    ]
    .concat()
}

fn numbers_in(text: &str) -> BTreeSet<&str> {
    text.split(|letter: char| !letter.is_ascii_digit()).filter(|digits| !digits.is_empty()).collect()
}

#[test]
fn every_entry_has_words_with_the_same_numbers_in_both_languages() {
    let [english, polish] = [Language::En, Language::Pl].map(words_of_all_tables);
    for ((entry, english), (_, polish)) in english.iter().zip(&polish) {
        for text in [english, polish] {
            // An empty clause or a slot that is not filled leaves one of these behind.
            let has_gap = ["{", "}", "  ", " .", " ,", ":.", ",.", "()"].iter().any(|gap| text.contains(gap));
            assert!(text.len() > 3 && text.trim() == text && !has_gap, "{entry}: {text:?}");
        }
        assert_eq!(numbers_in(english), numbers_in(polish), "{entry}");
    }
}

#[test]
fn an_entry_of_each_table_is_worded_as_its_data_says() {
    let lamplighter = "Your stance can be used 1 more time in each act.\n\
        In skirmishes, each of the company heals adjacent allies by 2 HP each turn.\n\
        In duels, heal 4 HP when you win a duel.\nIn sieges, guardians gain mana 25% faster.";
    let expected = [
        ("item.killing_edge", "Sword · Might 8 · Hit 85 · Crit 30 · Weight 5"),
        (
            "skill.stun",
            "has a 1% chance for every 2 points of STR to land a blow that deals 200% damage and roots the foe for 1 turn",
        ),
        ("tree_node.steps_3", "In skirmishes, the company is up early, and moves 1 tile further in the first turn."),
        ("quest.long_leg", "Take 22 steps on the map in one run."),
        ("ascendancy.lamplighter", lamplighter),
        ("faction.practical-academy", "Every forge gives 1 more free forging."),
        ("blessing.noble_blood", "both lords get +3 HP, +3 LCK"),
        ("boss.reeve", "Calls one Fighter every 3 turns, until turn 6."),
    ];
    let all = words_of_all_tables(Language::En);
    let found = |entry| all.iter().find(|(key, _)| key == entry).expect(entry).1.replace('\u{a0}', " ");
    assert_eq!(expected.map(|(entry, _)| found(entry)), expected.map(|(_, words)| words));
}
