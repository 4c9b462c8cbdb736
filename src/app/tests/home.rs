//! The Home Base, slots and codes, through the screens.

use crate::app::driver::{Driver, game_at};
use crate::bots::Until;
use crate::platform::{Input, Key, MemoryStorage, Typing};
use crate::rules::content::id;
use crate::rules::content::walker::{Kind, TalentId, WALKER};
use crate::rules::favour::Favour;
use crate::rules::setup::{Mode, Setup};
use crate::rules::walker::Walker;
use crate::rules::{Game, code};
use crate::save::Export;
use crate::text::name;

fn at_home_with(points: u32) -> Driver {
    let mut export = Export::default();
    export.profile.walker = Walker::standard(id("class.pielgrzym"), 0);
    export.profile.walker.xp = WALKER.xp_for(points);
    Driver::with_export(export)
}

fn walker(driver: &Driver) -> &Walker {
    &driver.app.library.profile().walker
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
    assert_eq!(tabs, ["lords", "codex"]);
}

#[test]
fn a_node_found_by_search_is_bought_with_its_path_only_by_buy_and_acts_in_the_next_run() {
    let mut driver = at_home_with(30);
    let far = |talent: &TalentId| {
        talent.kind == Kind::Notable
            && talent.stance.is_none()
            && (3..30).contains(&walker(&driver).path_to(*talent).len())
    };
    let goal = TalentId::all().find(far).unwrap();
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
    assert!(driver.game().view().run.favours().contains(&Favour::Talent(goal)));
    assert_eq!((driver.game().setup().class, driver.game().setup().points), (id("class.pielgrzym"), path.len() as u32));
}

#[test]
fn the_class_picked_on_the_road_is_the_profiles_for_good() {
    let mut game = Game::with_loadout(
        Setup::new(Mode::Dice, 1),
        Export::default().profile.outfit(Setup::new(Mode::Dice, 1), None).1,
    );
    assert!(
        crate::bots::Bot::Casual
            .play(&mut game, Some(&Until { phase: Some("class".into()), ..Until::default() }))
            .arrived
    );
    let mut driver = Driver::with_game(game);
    ["offer-4", "take-class"].into_iter().for_each(|id| driver.tap(id));
    assert_eq!(walker(&driver).class, Some(id("class.tropiciel")));
    assert!(driver.find("undo").is_none());
}

#[test]
fn slots_keep_their_own_walkers_and_runs_and_erasing_one_spares_the_rest() {
    let mut driver = at_home_with(3);
    ["play", "menu", "to-title", "slots", "slot-2"].into_iter().for_each(|id| driver.tap(id));
    assert!(walker(&driver).class.is_none() && driver.app.library.game(Mode::Journey).is_none());
    ["mode-dice", "start", "menu", "to-title"].into_iter().for_each(|id| driver.tap(id));

    let mut driver = Driver::visit(driver.storage, "");
    assert!(driver.app.library.slot() == 1 && driver.app.library.game(Mode::Dice).is_some());
    ["slots", "erase", "confirm"].into_iter().for_each(|id| driver.tap(id));
    assert!(driver.app.library.game(Mode::Dice).is_none());
    ["slots", "slot-1"].into_iter().for_each(|id| driver.tap(id));
    assert!(walker(&driver).level() == 3 && driver.app.library.game(Mode::Journey).is_some());
}

#[test]
fn a_code_starts_the_same_run_whatever_the_profile_and_a_wrong_one_says_why() {
    let setup = Setup { points: 7, ..Setup::new(Mode::Dice, 4242) };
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
    let daily = code::daily(Mode::Dice, 0);
    let game = game_at(daily, &Until { legal: Some("strike".into()), ..Until::default() });
    let (hash, mut driver) = (game.hash(), Driver::with_game(game));
    driver.app.library.today = 0;
    ["menu", "to-title", "seeds", "daily-dice"].into_iter().for_each(|id| driver.tap(id));
    assert_eq!(driver.game().hash(), hash);
}
