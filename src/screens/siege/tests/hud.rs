//! Each control of the screen, from a tap to the rules and back.

use super::*;
use crate::art::Shape;
use crate::platform::Key;
use crate::rules::content::siege::{ECONOMY, RaiderDef, Tier, Upgrade, WAVES};
use crate::rules::content::{Id, id};
use crate::rules::siege::HOST;
use crate::rules::siege::{Aim, Field};
use crate::text::{Language, describe};
use serde_json::{Value, json};
use strum::VariantArray;

impl Table {
    /// Paused at its first tick, with a deep purse.
    pub fn rich() -> Table {
        let mut table = Table::new();
        table.set("fields/0/purse", json!({"coins": 5000, "stones": 50}));
        table.set("tick", json!(1));
        table.tap("pause");
        table
    }

    pub fn set(&mut self, path: &str, value: Value) {
        let mut state = serde_json::to_value(&self.siege).unwrap();
        *state["view"].pointer_mut(&format!("/{path}")).unwrap() = value;
        self.siege = serde_json::from_value(state).unwrap();
        self.pass(0.0);
    }

    pub fn post(&mut self, cell: usize, guardian: &str, count: i32) {
        let stack = json!({
            "guardian": guardian, "count": count, "aim": "bosses", "dazed": 0, "deeds": 0, "charge": 0, "mana": 0
        });
        self.set(&format!("fields/0/cells/{cell}"), stack);
    }

    fn wait(&mut self, ticks: u32) {
        let events = give_in_siege(&mut self.siege, &Command::Wait { ticks }).unwrap();
        self.screen.show_events(&mut self.ui, self.siege.view(), &events.iter().collect::<Vec<_>>());
        self.pass(0.0);
    }

    pub fn taps(&mut self, ids: &[&str]) {
        ids.iter().for_each(|id| self.tap(id));
    }

    pub fn field(&self) -> &Field {
        self.siege.view().field(Seat::Player)
    }

    pub fn has(&self, id: &str) -> bool {
        self.ui.frame().control(id).is_some()
    }

    fn label(&self, id: &str) -> &str {
        &self.ui.frame().control(id).unwrap().label
    }

    /// All the text that is drawn.
    fn words(&self) -> String {
        let runs = self.ui.frame().shapes.iter().filter_map(|placed| match &placed.shape {
            Shape::Text(run) => Some(run.text.as_str()),
            _ => None,
        });
        runs.collect::<Vec<_>>().join(" ")
    }

    #[track_caller]
    pub fn assert_says(&self, text: &str) {
        assert!(self.words().contains(text), "{text:?} is not in {:?}", self.words());
    }

    pub fn assert_fits_short_screens(&mut self) {
        for size in [vec2(360.0, 640.0), vec2(844.0, 390.0), vec2(390.0, 844.0)] {
            self.ui.resize(Viewport::new(size));
            (0..3).for_each(|_| self.pass(0.0));
            assert_eq!(self.ui.layout_faults(), [""; 0], "at {size}");
        }
    }
}

#[test]
fn a_summon_costs_what_its_button_says_and_three_of_a_kind_merge() {
    let mut table = Table::rich();
    table.set("fields/0/missions", json!([]));
    let price = table.field().summon_price().coins;
    assert!(table.label("summon").ends_with(&format!("¤{price}")));
    table.tap("summon");
    assert_eq!((table.field().purse.coins, table.occupied().len()), (5000 - price, 1));

    for ids in [&["merge-17"][..], &["cell-17", "merge"]] {
        let mut table = Table::rich();
        table.post(17, "slinger", 3);
        table.taps(ids);
        assert_eq!(table.field().stack(17).unwrap().guardian.tier, Tier::Rare);
    }
}

#[test]
fn each_upgrade_raises_only_its_own_level_and_the_odds_show_now_and_next() {
    let mut table = Table::rich();
    table.tap("upgrades");
    for (index, &upgrade) in Upgrade::VARIANTS.iter().enumerate() {
        table.tap(&format!("buy-{}", <&str>::from(upgrade)));
        let levels: Vec<_> = Upgrade::VARIANTS.iter().map(|&other| table.field().level(other)).collect();
        assert_eq!(levels, (0..4).map(|other| u32::from(other <= index)).collect::<Vec<_>>());
    }
    for odds in ECONOMY.odds[1..=2].as_flattened() {
        table.assert_says(&format!("{}%", describe::siege::tenths((*odds).into())));
    }
}

#[test]
fn lucky_rolls_cost_stones_and_the_screen_counts_perks() {
    let mut table = Table::rich();
    table.set("fields/0/missions", json!([]));
    let perks = [("lucky_chance", 50), ("raider_limit", 15), ("interest", 10)];
    table.set("fields/0/perks", perks.map(|(stat, amount)| json!({"stat": stat, "amount": amount})).into());
    table.assert_says(&format!("0 / {}", WAVES.raider_limit + 15));
    table.assert_says(&format!("+{}", ECONOMY.most_interest));
    table.tap("lucky");
    for roll in &ECONOMY.lucky_rolls {
        let (id, stones) = (format!("roll-{}", <&str>::from(roll.tier)), table.field().purse.stones);
        assert!(table.label(&id).contains(&format!("{}%", (roll.chance * 3 / 2).min(100))));
        table.tap(&id);
        assert_eq!(table.field().purse.stones, stones - roll.price.stones);
    }
}

#[test]
fn a_pending_sale_is_called_off_when_another_guardian_lands_in_its_cell() {
    let mut table = Table::rich();
    table.post(17, "slinger", 3);
    table.taps(&["cell-17", "sell"]);
    table.post(17, "golem", 1);
    table.pass(0.0);
    assert!(table.ui.frame().control("confirm-sale").is_none());
}

#[test]
fn a_merge_that_takes_from_the_tracked_recipe_is_not_offered_as_quick_and_asks_first() {
    let mut table = Table::rich();
    let mythic = table.field().recipes[0];
    let part = *mythic.recipe.iter().find(|part| part.tier.merged().is_some()).unwrap();
    table.post(17, part.as_str(), 3);
    table.pass(0.0);
    assert!(table.ui.frame().control("merge-17").is_some());
    table.set("fields/0/tracked", json!(mythic));
    table.pass(0.0);
    assert!(table.ui.frame().control("merge-17").is_none());
    table.taps(&["cell-17", "merge"]);
    assert_eq!(table.field().count_of(part), 3);
    table.taps(&["confirm-merge"]);
    assert_eq!(table.field().count_of(part), 0);
}

#[test]
fn confirming_a_sale_twice_pays_once() {
    let mut table = Table::rich();
    table.set("fields/0/missions", json!([]));
    table.post(17, "slinger", 3);
    table.taps(&["cell-17", "sell", "cancel", "sell"]);
    assert_eq!(table.field().purse.coins, 5000);
    let sale = table.field().sale_price(Tier::Common);
    table.assert_says(&describe::siege::price(sale));
    table.taps(&["confirm-sale"]);
    table.feed(Input::Activate("confirm-sale".to_owned()));
    assert_eq!((table.field().purse.coins, table.field().count_of(id("slinger"))), (5000 + sale.coins, 2));

    table.taps(&["cell-17", "sell"]);
    let confirm = table.ui.frame().control("confirm-sale").unwrap().rect.center();
    [Touch::Down, Touch::Up, Touch::Down, Touch::Up].into_iter().for_each(|touch| table.touch(touch, confirm));
    assert_eq!(table.field().count_of(id("slinger")), 1);
}

#[test]
fn the_guardian_inspector_shows_its_damage_and_cycles_its_aim() {
    let mut table = Table::rich();
    table.post(17, "golem", 1);
    table.tap("cell-17");
    table.assert_says(&format!("⚔{}", table.field().damage(17, id("golem"), false)));
    for &aim in Aim::VARIANTS.iter().cycle().skip(1).take(Aim::VARIANTS.len()) {
        table.tap("aim");
        assert_eq!(table.field().stack(17).unwrap().aim, aim);
        table.assert_fits_short_screens();
    }
    table.tap("details");
    table.assert_says("Quake");
}

#[test]
fn a_tap_on_a_raider_inspects_it_until_it_is_gone() {
    let mut table = Table::rich();
    table.wait(40);
    table.set("raiders/0/health", json!(7));
    table.set("raiders/0/burn", json!({"power": 0, "ticks": 50}));
    table.set("raiders/0/distance", json!(2500));
    let raider = table.siege.view().raiders[0].clone();
    let at = table.screen.board.at(raider.position());
    [Touch::Down, Touch::Up].into_iter().for_each(|touch| table.touch(touch, at));
    table.assert_says(&format!("7 / {}", raider.full_health));
    table.assert_says("Burning");
    table.assert_fits_short_screens();
    table.tap("details");
    assert_eq!(table.ui.frame().dialog, Some("siege-foe"));
    table.tap("close");
    table.set("raiders", json!([]));
    assert!(table.has("wave-now"));
}

#[test]
fn a_boss_tells_its_assault_and_its_marks_ask_for_a_move() {
    let mut table = Table::rich();
    table.post(17, "slinger", 1);
    table.set("lineup/0", json!("ogre"));
    table.set("toughness", json!(100_000));
    let assault = table.siege.view().leader().assault.unwrap();
    table.tap("wave-now");
    table.assert_says(&describe::siege::assault(assault));
    table.tap("close");
    table.wait(assault.period - WAVES.warning_ticks + 1);
    table.assert_says("The boss strikes in");
    table.wait(WAVES.warning_ticks);
    table.assert_says("Dazed!");
}

#[test]
fn a_recipe_is_looked_at_then_tracked_then_made() {
    let (mut table, mythic) = (Table::rich(), id::<GuardianDef>("moon_huntress"));
    table.set("fields/0/recipes", json!(["phoenix", "moon_huntress"]));
    mythic.recipe.iter().enumerate().for_each(|(cell, part)| table.post(cell, part.as_str(), 1));
    assert!(table.label("book").ends_with("Ready!") && !table.has("craft"));
    table.tap("book");
    let rows: Vec<_> = table.ui.frame().controls.iter().filter(|control| control.id.starts_with("recipe-")).collect();
    assert_eq!((rows.len(), rows[0].id.as_str()), (Tier::Mythic.guardians().len(), "recipe-moon_huntress"));
    assert!(rows[2..].iter().all(|row| row.label.ends_with("Locked")));

    table.taps(&["recipe-shadow_fox", "track", "all-recipes", "recipe-moon_huntress"]);
    assert_eq!(table.field().tracked, None);
    table.taps(&["track", "craft"]);
    assert_eq!(table.field().stacks().map(|(_, stack)| stack.guardian).collect::<Vec<_>>(), [mythic]);
    assert!(table.label("book").contains("Moon Huntress 0/") && !table.has("craft"));
}

#[test]
fn the_books_chapters_share_out_the_recipes_and_name_what_is_missing() {
    let mut table = Table::rich();
    table.post(0, "sun_sentinel", 1);
    table.post(1, "bloom_witch", 1);
    table.tap("book");
    assert!(table.label("recipe-phoenix").contains("Needs Ember Imp"));
    let mut listed = Vec::new();
    for chapter in ["chapter-might", "chapter-layout", "chapter-purse"] {
        table.tap(chapter);
        let rows = table.ui.frame().controls.iter().filter(|control| control.id.starts_with("recipe-"));
        listed.extend(rows.map(|row| row.id.clone()));
    }
    assert_eq!(listed[0], "recipe-phoenix");
    assert!(listed.len() == 32 && listed.iter().collect::<std::collections::BTreeSet<_>>().len() == 32);
    table.taps(&["recipe-pedlar", "all-recipes"]);
    assert!(table.has("recipe-pedlar") && !table.has("recipe-phoenix"));
}

#[test]
fn every_recipe_fits_short_screens() {
    let mut table = Table::rich();
    table.tap("book");
    for mythic in Tier::Mythic.guardians() {
        table.tap(&format!("recipe-{}", mythic.as_str()));
        table.assert_fits_short_screens();
        table.tap("all-recipes");
    }
}

#[test]
fn a_mythic_neither_merges_nor_sells_and_evolves_once_its_feat_is_done() {
    let (mut table, evolution) = (Table::rich(), id::<GuardianDef>("phoenix").evolution.unwrap());
    table.post(17, "phoenix", 1);
    table.taps(&["cell-17", "evolve"]);
    assert!(!table.has("merge") && !table.has("sell") && table.field().count_of(evolution.into) == 0);
    table.set("fields/0/cells/17/deeds", json!(evolution.count));
    table.tap("evolve");
    assert_eq!(table.field().count_of(evolution.into), 1);
}

#[test]
fn the_pages_of_missions_hold_each_once_and_a_done_one_is_proclaimed() {
    let mut table = Table::rich();
    table.tap("missions");
    let pages = ["page-1", "page-2", "page-3"].map(|page| {
        table.tap(page);
        table.assert_fits_short_screens();
        table.words()
    });
    for mission in &table.field().missions {
        let task = describe::siege::mission(&mission.def);
        assert_eq!(pages.iter().filter(|page| page.contains(&task)).count(), 1, "{task}");
    }
    table.tap("close");
    table.set("fields/0/missions", json!([{"def": "nest_egg", "done": false}]));
    table.tap("summon");
    table.assert_says("Mission: Nest Egg");
}

#[test]
fn a_hunt_is_refused_while_it_rests_and_then_calls_the_quarry() {
    let mut table = Table::rich();
    table.taps(&["hunt", "begin-hunt"]);
    assert!(table.siege.view().quarry().is_none());
    table.set("hunt_turns_at", json!(0));
    table.assert_says(&describe::siege::price(table.siege.view().hunt_reward(Seat::Player)));
    table.tap("begin-hunt");
    assert!(table.siege.view().quarry().is_some());
    assert!(table.label("hunt").ends_with(&describe::siege::clock(WAVES.hunt.ticks)));
}

#[test]
fn every_dialog_opens_by_key_fits_short_screens_and_holds_the_clock() {
    let mut table = Table::rich();
    table.post(17, "phoenix", 1);
    table.set("pet", json!("magpie"));
    table.tap("unpause");
    for (key, dialog) in
        [('B', "book"), ('O', "missions"), ('G', "gear"), ('W', "foe"), ('N', "foe"), ('D', "guardian")]
    {
        if key == 'D' {
            table.tap("cell-17");
        }
        table.feed(Input::Key(Key::Letter(key)));
        assert_eq!(table.ui.frame().dialog, Some(&*format!("siege-{dialog}")));
        table.run(8);
        table.assert_fits_short_screens();
        table.feed(Input::Key(Key::Back));
    }
    assert_eq!(table.siege.view().tick, 1);
    table.run(8);
    assert_eq!(table.siege.view().tick, 11);
}

#[test]
fn the_results_show_the_verdict_the_missions_and_the_sparks() {
    let mut table = Table::rich();
    table.set("fields/0/missions", json!([{"def": "nest_egg", "done": false}, {"def": "myth_maker", "done": false}]));
    while table.siege.view().outcome.is_none() {
        table.wait(600);
    }
    let view = table.siege.view();
    table.ui.pass(0.0, |ui| {
        ui.scroll("results", ui.viewport.rect, |ui, column| SiegeScreen::summary(ui, column, view, Seat::Player))
    });
    assert!(view.sparks(HOST) > 0);
    [format!("+{} Sparks earned", view.sparks(HOST)), "Missions done 1 / 2".to_owned(), format!("{} / 20", view.wave)]
        .iter()
        .for_each(|text| table.assert_says(text));
}

#[test]
fn the_name_of_every_raider_fits_the_waves_tray_in_both_languages() {
    let mut table = Table::rich();
    table.ui.resize(Viewport::new(vec2(360.0, 640.0)));
    for (&language, scale) in Language::VARIANTS.iter().flat_map(|language| [(language, 1.0), (language, 1.5)]) {
        crate::text::set_language(language);
        table.ui.text_scale = scale;
        for raider in Id::<RaiderDef>::all() {
            table.set("lineup/1", json!(raider));
            assert_eq!(table.ui.layout_faults(), [""; 0]);
        }
    }
}
