//! A Mythic's making, a boss's entrance, and the side of a wide window.

use super::*;
use crate::rules::content::id;
use crate::rules::content::siege::WAVES;
use crate::text::describe::siege as describe;
use serde_json::json;

impl Table {
    /// Under way, and Make has just been tapped.
    fn making_a_phoenix() -> Table {
        let mut table = Table::rich();
        table.set("fields/0/recipes", json!(["phoenix"]));
        table.set("fields/0/tracked", json!("phoenix"));
        let parts = &id::<GuardianDef>("phoenix").recipe;
        parts.iter().enumerate().for_each(|(cell, part)| table.post(cell, part.as_str(), 1));
        table.taps(&["unpause", "craft"]);
        table
    }

    fn tick(&self) -> u32 {
        self.siege.view().tick
    }
}

#[test]
fn a_mythic_is_named_while_the_clock_stands_still_for_under_two_seconds() {
    let mut table = Table::making_a_phoenix();
    let began = table.tick();
    table.run(8);
    table.assert_says("Mythic Phoenix");
    assert_eq!(table.tick(), began);
    table.run(8);
    assert!(table.tick() > began && !table.ui.frame().busy);
}

#[test]
fn a_tap_skips_a_mythics_making_and_buys_nothing() {
    let mut table = Table::making_a_phoenix();
    let (began, summons) = (table.tick(), table.field().summons);
    table.run(3);
    table.tap("summon");
    table.run(1);
    assert!(table.tick() > began && table.field().summons == summons);
}

#[test]
fn a_boss_is_proclaimed_for_under_two_seconds_in_which_orders_are_taken() {
    let mut table = Table::rich();
    table.set("lineup/1", json!("ogre"));
    table.set("wave_tick", json!(WAVES.wave_ticks - 1));
    table.tap("unpause");
    table.run(4);
    assert!(table.screen.effects.boss_entered() < 1.0);
    let summons = table.field().summons;
    table.tap("summon");
    assert_eq!(table.field().summons, summons + 1);
    table.run(13);
    assert_eq!(table.screen.effects.boss_entered(), 1.0);
}

#[test]
fn a_wide_window_forecasts_as_far_as_the_next_boss_and_logs_what_happens() {
    let mut table = Table::rich();
    table.ui.resize(Viewport::new(vec2(1920.0, 1080.0)));
    table.tap("summon");
    table.assert_says("Coming waves 1 2 3 4 5 10");
    table.assert_says(&format!("Wave 1: {}", describe::leader(table.siege.view(), 1)));
    let (_, stack) = table.field().stacks().next().unwrap();
    table.assert_says(&format!(": {}", crate::text::name(stack.guardian)));
}
