//! The Home Base, slots and codes, through the screens.

use crate::app::driver::{Driver, game_at};
use crate::art::{Shape, Sprite};
use crate::bots::Until;
use crate::platform::{Input, Key, MemoryStorage, Typing};
use crate::rules::content::run::RegionId;
use crate::rules::content::walker::{Stance, TreeNodeId, TreeNodeKind, UpgradeDef, WALKER};
use crate::rules::content::{Id, id};
use crate::rules::modifier::Modifier;
use crate::rules::setup::Setup;
use crate::rules::terms::Mode;
use crate::rules::walker::{self, Walker};
use crate::rules::{Game, code, daily::Period};
use crate::save::Export;
use crate::text::name;

fn at_home_with(points: u32) -> Driver {
    let mut export = Export::default();
    export.profile.career.walker = Walker::standard(id("class.pielgrzym"), 0);
    export.profile.career.walker.xp = WALKER.xp_for(points);
    Driver::with_export(export)
}

fn walker(driver: &Driver) -> &Walker {
    &driver.app.saves.profile().career.walker
}

fn type_in(driver: &mut Driver, text: &str) {
    driver.frame(0.0, vec![Input::Typed(Typing::Add(text.to_owned())), Input::Key(Key::Accept)]);
    driver.settle();
}

#[test]
fn a_newcomer_meets_no_shop_at_home() {
    let mut driver = Driver::visit(MemoryStorage::default(), "");
    driver.tap("home");
    let tabs: Vec<_> =
        driver.ui().frame().controls.iter().filter_map(|control| control.id.strip_prefix("tab-")).collect();
    assert_eq!(tabs, ["goals", "lords", "codex"]);
}

fn shows(driver: &Driver, name: &str) -> usize {
    let wanted = Sprite::named(name).unwrap_or_else(|| panic!("no sprite is named {name}"));
    let shapes = driver.ui().frame().shapes.iter();
    shapes.filter(|placed| matches!(placed.shape, Shape::Sprite { sprite, .. } if sprite == wanted)).count()
}

#[test]
fn every_level_of_every_upgrade_is_bought_at_its_building_and_replaces_it() {
    let mut driver = at_home_with(0);
    driver.app.saves.change_profile(|profile| profile.career.walker.treasury = 100_000);
    ["home", "tab-upgrades"].into_iter().for_each(|id| driver.tap(id));
    for upgrade in Id::<UpgradeDef>::all() {
        for level in 1..=upgrade.prices.len() {
            // The Lords tab shows the homestead with no plates of buildings.
            driver.taps(&[&format!("building-{}", upgrade.as_str()), "buy", "tab-lords"]);
            let standing =
                [level - 1, level].map(|level| shows(&driver, &format!("home.{}_{level}", upgrade.as_str())));
            assert_eq!(standing, [0, 1], "{} {level}", upgrade.as_str());
            driver.tap("tab-upgrades");
        }
    }
}

#[test]
fn a_pet_moves_in_once_it_is_unlocked() {
    let mut driver = at_home_with(0);
    driver.app.saves.change_profile(|profile| profile.career.lobby.sparks = 1000);
    driver.taps(&["home", "tab-lords"]);
    assert_eq!(shows(&driver, "pet.owl"), 0);
    driver.taps(&["tab-lobby", "shelf-pets", "prize-pet.owl", "unlock", "okay", "tab-lords"]);
    assert_eq!(shows(&driver, "pet.owl"), 1);
}

#[test]
fn a_node_found_by_search_is_bought_with_its_path_only_by_buy_and_acts_in_the_next_run() {
    let mut driver = at_home_with(30);
    let far = |tree_node: &TreeNodeId| {
        tree_node.kind == TreeNodeKind::Notable
            && tree_node.stance.is_none()
            && (3..30).contains(&walker(&driver).path_to(*tree_node).len())
    };
    let goal = TreeNodeId::all().find(far).unwrap();
    let path = walker(&driver).path_to(goal);
    ["home", "search"].into_iter().for_each(|id| driver.tap(id));
    driver.frame(0.0, vec![Input::Typed(Typing::Add(name(goal).to_uppercase()))]);
    driver.tap(&format!("found-{}", goal.as_str()));
    driver.tap(&format!("talent-{}", goal.as_str()));
    assert_eq!(walker(&driver).spent(), 0);
    driver.tap("buy");
    assert_eq!(walker(&driver).owned()[1..], path);

    let mut driver = Driver::visit(driver.storage, "");
    driver.tap("play");
    assert!(driver.game().view().run.modifiers().contains(&Modifier::TreeNode(goal)));
    assert_eq!((driver.game().setup().class, driver.game().setup().points), (id("class.pielgrzym"), path.len() as u32));
}

#[test]
fn a_search_lists_the_nodes_that_it_names_before_those_that_only_mention_it() {
    let mut driver = at_home_with(1);
    ["home", "search"].into_iter().for_each(|id| driver.tap(id));
    driver.frame(0.0, vec![Input::Typed(Typing::Add("seal".to_owned()))]);
    let found = driver.ui().frame().controls.iter().filter_map(|control| control.id.strip_prefix("found-"));
    let is_named =
        |tree_node: &str| crate::text::describe::walker::tree_node_name(id(tree_node)).to_lowercase().contains("seal");
    let mut named: Vec<bool> = found.map(is_named).collect();
    named.dedup();
    assert_eq!(named, [true, false]);
}

#[test]
fn refunding_every_point_asks_first() {
    let mut driver = at_home_with(5);
    driver.app.saves.change_profile(|profile| profile.career.walker = Walker::standard(id("class.pielgrzym"), 5));
    ["home", "tab-tree", "summary", "refund-all"].into_iter().for_each(|id| driver.tap(id));
    assert_eq!(walker(&driver).spent(), 5);
    driver.tap("confirm");
    assert_eq!(walker(&driver).spent(), 0);
}

fn asked_for_a_class() -> Game {
    let (setup, loadout) = Export::default().profile.career.outfit(Setup::new(Mode::DiceRoad, 1));
    let mut game = Game::with_loadout(setup, loadout);
    let until = Until { phase: Some("class".into()), ..Until::default() };
    assert!(crate::bots::Bot::Casual.play(&mut game, Some(&until)).arrived);
    game
}

#[test]
fn a_run_does_not_ask_for_a_class_that_the_walker_has_taken_since_it_began() {
    let mut export = Export::of_game(asked_for_a_class());
    export.profile.career.walker.class = Some(id("class.tropiciel"));
    let driver = Driver::with_export(export);
    assert_eq!((driver.ui().frame().screen, driver.game().setup().class), ("map", id("class.tropiciel")));
}

#[test]
fn the_class_picked_on_the_road_is_the_profiles_for_good() {
    let mut driver = Driver::with_game(asked_for_a_class());
    ["offer-4", "take-class"].into_iter().for_each(|id| driver.tap(id));
    assert_eq!(walker(&driver).class, Some(id("class.tropiciel")));
    assert!(driver.find("undo").is_none());
}

#[test]
fn slots_keep_their_own_walkers_and_runs_and_erasing_one_spares_the_rest() {
    let mut driver = at_home_with(3);
    ["play", "menu", "to-title", "slots", "slot-2"].into_iter().for_each(|id| driver.tap(id));
    assert!(walker(&driver).class.is_none() && driver.app.saves.game(Mode::Journey).is_none());
    ["mode-dice", "start", "menu", "to-title"].into_iter().for_each(|id| driver.tap(id));

    let mut driver = Driver::visit(driver.storage, "");
    assert!(driver.app.saves.slot() == 1 && driver.app.saves.game(Mode::DiceRoad).is_some());
    ["slots", "erase", "confirm"].into_iter().for_each(|id| driver.tap(id));
    assert!(driver.app.saves.game(Mode::DiceRoad).is_none());
    ["slots", "slot-1"].into_iter().for_each(|id| driver.tap(id));
    assert!(walker(&driver).level() == 3 && driver.app.saves.game(Mode::Journey).is_some());
}

#[test]
fn a_code_starts_the_same_run_whatever_the_profile_and_a_wrong_one_says_why() {
    let setup = Setup { points: 7, ..Setup::new(Mode::DiceRoad, 4242) };
    let mut driver = at_home_with(20);
    driver.tap("seeds");
    type_in(&mut driver, "1234");
    assert!(driver.ui().mirror().status.contains("too short"));
    driver.frame(0.0, vec![Input::Typed(Typing::Erase); 4]);
    type_in(&mut driver, &code::encode(setup).to_lowercase());
    let linked = Driver::visit(MemoryStorage::default(), &format!("code={}", code::encode(setup)));
    assert_eq!([driver.game().hash(), linked.game().hash()], [Game::new(setup).hash(), Game::new(setup).hash()]);
    assert_eq!(Driver::visit(MemoryStorage::default(), "code=oops").ui().frame().dialog, Some("problem"));
}

#[test]
fn a_daily_is_resumed_and_not_started_over() {
    let daily = Period::Daily.setup(Mode::DiceRoad, 0);
    let game = game_at(daily, &Until { legal: Some("strike".into()), ..Until::default() });
    let (hash, mut driver) = (game.hash(), Driver::with_game(game));
    driver.app.saves.today = 0;
    ["menu", "to-title", "seeds", "daily-dice"].into_iter().for_each(|id| driver.tap(id));
    assert_eq!(driver.game().hash(), hash);
}

#[test]
fn the_daily_card_turns_at_midnight_and_a_touch_aimed_at_yesterdays_starts_nothing() {
    let mut driver = at_home_with(1);
    driver.tap("seeds");
    let (mut touch, tomorrow) = (driver.touch("daily-dice"), driver.app.saves.today + 1);
    driver.app.turn_calendar(tomorrow, &mut touch);
    driver.frame(0.0, touch);
    assert!(driver.words().contains(&crate::text::describe::walker::date(tomorrow)));
    driver.tap("daily-dice");
    assert_eq!(driver.game().setup(), Period::Daily.setup(Mode::DiceRoad, tomorrow));
}

#[test]
fn history_replays_the_run_whose_result_is_still_on_screen() {
    let lost = game_at(Setup::new(Mode::DiceRoad, 1), &Until { phase: Some("result".into()), ..Until::default() });
    let (setup, mut driver) = (lost.setup(), Driver::with_game(lost));
    ["spend", "tab-history", "run-0", "again"].into_iter().for_each(|id| driver.tap(id));
    assert_eq!(driver.game().hash(), Game::new(setup).hash());
}

#[test]
fn the_code_of_a_players_own_run_carries_its_stance_its_twist_and_its_maps() {
    let mut driver = at_home_with(110);
    driver.app.saves.change_profile(|profile| profile.career.walker = Walker::standard(id("class.pielgrzym"), 110));
    ["mode-lane", "twist", "start", "menu"].into_iter().for_each(|id| driver.tap(id));
    assert!(driver.words().contains("standard loadout"));
    let friend = |driver: &Driver| Game::new(code::decode(&code::encode(driver.game().setup())).unwrap());
    let twist = |game: &Game| game.view().run.loadout.gear.twist;
    assert!(twist(driver.game()).is_some() && twist(driver.game()) == twist(&friend(&driver)));

    let price = TreeNodeId::all().find(|tree_node| tree_node.stance == Some(Stance::Price)).unwrap();
    driver.app.saves.change_profile(|profile| {
        profile.career.walker.regions = RegionId::all().collect();
        [walker::Command::RefundAll, walker::Command::Buy(price)]
            .into_iter()
            .for_each(|step| profile.career.walker.apply(step).unwrap());
    });
    ["to-title", "mode-dice", "stance-price", "start"].into_iter().for_each(|id| driver.tap(id));
    assert_eq!(driver.game().setup().stance, Some(Stance::Price));
    let map = |game: &Game| (game.view().run.loadout.stance, game.view().run.route.map.clone());
    assert_eq!(map(driver.game()), map(&friend(&driver)));
}

#[test]
fn new_run_shows_the_hp_and_rerolls_that_the_run_has() {
    let mut driver = at_home_with(110);
    driver.app.saves.change_profile(|profile| profile.career.walker = Walker::standard(id("class.pielgrzym"), 110));
    ["mode-dice", "archetype-wanderer"].into_iter().for_each(|id| driver.tap(id));
    driver.size = crate::ui::vec2(768.0, 4000.0);
    driver.settle();
    let promised = driver.words();
    driver.tap("start");
    let Some(crate::rules::BattleView::Duel(duel)) = driver.game().view().battle else { panic!("no duel began") };
    assert!(duel.kit.max_hp > duel.kit.archetype.hp);
    for fact in
        [format!("/ {} ", duel.kit.max_hp), format!("{} reroll", duel.rerolls), format!("{} spare", duel.spare_rerolls)]
    {
        assert!(promised.contains(&fact), "{fact}: {promised}");
    }
}
