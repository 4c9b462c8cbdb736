use crate::app::driver::{Driver, TODAY, game_at};
use crate::bots::Until;
use crate::platform::MemoryStorage;
use crate::rules::content::id;
use crate::rules::content::siege::ECONOMY;
use crate::rules::lobby::{self, Gear, Lobby, Shelf};
use crate::rules::setup::{Setup, WAVE_COUNTS};
use crate::rules::siege::HOST;
use crate::rules::terms::{Difficulty, Mode};
use crate::rules::{BattleView, Command, Event, Game, siege};
use crate::save::{Export, Profile};
use crate::text::{describe, word};
use strum::VariantArray;

impl Driver {
    pub(super) fn taps(&mut self, ids: &[&str]) {
        ids.iter().for_each(|id| self.tap(id));
    }

    /// As a later visit would find it.
    fn saved_profile(&self) -> Profile {
        Driver::visit(self.storage.copied(), "").app.saves.profile().clone()
    }

    fn siege(&self) -> &siege::View {
        let Some(BattleView::Siege(siege)) = self.game().view().battle else { panic!("no siege is on screen") };
        siege
    }
}

fn siege_under_way() -> Game {
    game_at(Setup::new(Mode::LanternRoad, 1), &Until { next: Some("wait".into()), skip: 100, ..Until::default() })
}

#[test]
fn sparks_from_one_siege_unlock_a_pet_that_acts_in_the_next() {
    let over = Until { legal: Some("continue".into()), ..Until::default() };
    let mut driver = Driver::with_game(game_at(Setup::new(Mode::LanternRoad, 1), &over));
    let (earned, magpie) = (driver.siege().sparks(HOST), id("magpie"));
    driver.tap("continue");
    assert_eq!(driver.saved_profile().career.lobby.sparks, earned);

    driver.taps(&["lobby", "shelf-pets", "prize-pet.magpie"]);
    assert_eq!(driver.saved_profile().career.lobby.sparks, earned, "the first tap only looks");
    driver.tap("unlock");
    let saved = driver.saved_profile().career.lobby;
    assert_eq!(saved.gear(None).pet, Some(magpie));
    assert_eq!(saved.sparks, earned - magpie.sparks);

    driver.taps(&["okay", "back", "again"]);
    let second = Command::Siege(siege::Command::Wait { ticks: siege::TICKS_PER_SECOND });
    let seconds = magpie.period / siege::TICKS_PER_SECOND;
    let events: Vec<_> = (0..seconds).flat_map(|_| driver.app.saves.apply(&second).unwrap()).collect();
    assert!(events.contains(&Event::Siege(siege::Event::Trick { seat: HOST, pet: magpie })));
    assert_eq!(driver.saved_profile().career.lobby, saved, "a finished run is not banked again");
}

#[test]
fn replacing_a_run_banks_the_siege_under_way_once() {
    let mut driver = Driver::with_game(siege_under_way());
    let earned = driver.siege().sparks(HOST);
    assert!(earned > 0);
    let mut linked = Driver::visit(Driver::with_game(siege_under_way()).storage, "mode=lane&seed=99");
    linked.tap("replace");
    assert_eq!(linked.saved_profile().career.lobby.sparks, earned);

    let mut export = driver.app.saves.export().clone();
    export.profile.playing = None;
    driver = Driver::with_export(export);
    driver.taps(&["mode-lane", "start", "replace"]);
    driver.app.saves.start(Game::new(Setup::new(Mode::LanternRoad, 2)));
    let profile = driver.saved_profile();
    assert_eq!((profile.career.lobby.sparks, profile.career.record(Mode::LanternRoad).finished), (earned, 0));
}

#[test]
fn a_replaced_run_brings_its_gold_home_only_after_a_victory() {
    let treasury_after = |game: Game| {
        let mut driver = Driver::with_game(game.clone());
        driver.app.saves.start(Game::new(game.setup()));
        (driver.saved_profile().career.walker.treasury, game.view().run.gold_for_home())
    };
    let setup = Setup::new(Mode::Journey, 1);
    assert!(matches!(treasury_after(Game::new(setup)), (0, 0)));
    let (banked, purse) = treasury_after(game_at(setup, &Until { phase: Some("loot".into()), ..Until::default() }));
    assert_eq!(banked, purse);
}

#[test]
fn the_twist_is_a_choice_that_outlasts_a_visit_to_the_lobby() {
    let start = |taps: &[&str]| {
        let mut driver = Driver::visit(MemoryStorage::default(), "");
        driver.taps(taps);
        driver.siege().twist
    };
    assert_eq!(start(&["mode-lane", "start"]), None);
    assert_eq!(start(&["mode-lane", "twist", "lobby", "back", "start"]), Some(lobby::twist_of(TODAY)));
}

#[test]
fn the_title_marks_what_is_affordable_and_a_link_ignores_the_gear() {
    let mut export = Export::default();
    export.profile.career.lobby.sparks = Shelf::Pets.prizes()[0].sparks();
    let mut driver = Driver::with_export(export);
    assert!(driver.find("home/something new").is_some());
    driver.taps(&["home", "slot-pets-0", "prize-", "unlock", "okay", "prize-pet.owl"]);
    let refusal = driver.ui().frame().control("unlock").unwrap().refusal.clone();
    assert_eq!(refusal.as_deref(), Some("You need 70 more sparks. Every siege earns some."));
    driver.taps(&["close", "back"]);
    assert_eq!((driver.find("home/something new"), driver.ui().frame().screen), (None, "title"));
    assert_eq!(Driver::visit(driver.storage.clone(), "mode=lane").game().view().run.loadout.gear, Gear::standard());

    let mut later = Driver::with_export(driver.app.saves.export().clone());
    later.taps(&["home", "tab-lobby", "slot-pets-0", "unequip"]);
    assert_eq!(later.saved_profile().career.lobby.gear(None), Lobby::default().gear(None));
}

#[test]
fn lantern_road_starts_at_every_length_and_difficulty() {
    let record = r#""records":{"lane":{"finished":2,"wins":2,"highest_win":7,"last_run":0}}"#;
    let veteran = Export::default().to_text().replace(r#""records":{}"#, record);
    for (&difficulty, waves) in Difficulty::VARIANTS.iter().flat_map(|hard| WAVE_COUNTS.map(|waves| (hard, waves))) {
        let mut driver = Driver::with_export(Export::from_bytes(veteran.as_bytes()).unwrap().0);
        let choices = [format!("difficulty-{}", <&str>::from(difficulty)), format!("waves-{waves}")];
        driver.taps(&["mode-lane", &choices[0], &choices[1], "start"]);
        assert_eq!((driver.game().setup().difficulty(), driver.siege().waves), (difficulty, waves));
        assert_eq!(driver.game().validate(), Ok(()));
    }
}

#[test]
fn every_prize_and_twist_has_details_that_fit() {
    let mut driver = Driver::visit(MemoryStorage::default(), "lang=pl");
    driver.taps(&["mode-lane", "lobby"]);
    for &shelf in Shelf::VARIANTS {
        driver.tap(&format!("shelf-/{}", word("lobby.shelf", shelf)));
        for prize in shelf.prizes() {
            driver.app.saves.today += 7;
            driver.tap(&format!("prize-{}", prize.key()));
            assert_eq!(driver.ui().layout_faults(), [""; 0], "{prize:?}");
            driver.tap("close");
        }
    }
    assert!(describe::lobby::twist(TODAY).contains(&format!("+{}%", ECONOMY.sparks.twist - 100)));
}
