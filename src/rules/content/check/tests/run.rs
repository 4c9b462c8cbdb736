use super::{rows_are_refused, sheet_is_refused};
use crate::rules::content::road_event::RoadEventDef;
use crate::rules::content::run::{BlessingDef, LieutenantDef, LootDef, ROADS, RUN, ShelfDef};

#[test]
fn a_blessing_that_does_nothing_or_is_never_won_is_refused() {
    rows_are_refused::<BlessingDef>(
        r#"
        full_purse | /gifts = [] | must give something
        full_purse | /gifts/0/gold = 0 | an amount of 0
        full_purse | /costs = [{"adjust": ["deploy", 0]}] | an amount of 0
        full_purse | /gifts = [{"item_for": ["pim", "fire"]}] | only to a lord
        full_purse | /gifts = [{"lord_stats": {}}] | it changes no stat
        full_purse | /gifts = [{"passive": {"effect": {"stats": {"HP": 2}}}}] | changes HP only on an accessory
        full_purse | /gifts = [{"duel": {"gain": "growth", "amount": 1}}] | only a relic grows
        full_purse | /gifts = [{"siege": {"stat": "wages", "amount": 5, "of": "magic"}}] | it ignores of
        full_purse | /from = "event" | no event gives it
        full_purse | /from = "triumph" | only the first is given
        "#,
    );
}

#[test]
fn an_event_that_is_never_met_or_has_a_dead_choice_is_refused() {
    rows_are_refused::<RoadEventDef>(
        r#"
        barrow | /choices = [] | needs two choices
        barrow | /choices/1/id = "reach_in" | have one id
        barrow | /choices/1/consequences = [] | rebury: a choice must do something
        barrow | /choices/1/consequences = [{"gold": 0}] | an amount of 0
        barrow | /choices/1/consequences = [{"xp": -5}] | XP can only be gained
        barrow | /choices/1/consequences = [{"bless": "full_purse"}] | must be from an event
        barrow | /choices/1/consequences = [{"offer": ["dice", 0]}] | an offer needs a ware
        barrow | /choices/1/consequences = [{"give_up": "levels"}] | only a relic or a consumable
        barrow | /choices/0/consequences/0 = {"offer": ["dice", 2]} | a second offer
        cardsharp | /choices/0/gamble/percent = 100 | from 1 to 99
        cardsharp | /choices/0/gamble/win = [] | nothing to win or lose
        barrow | /region = "plenny"; /faction = "faction.quiet-lights" | it is never met
        campfire | /choices/0/consequences = [{"xp": 5}] | it is never met
        "#,
    );
}

#[test]
fn stock_that_never_appears_is_refused() {
    rows_are_refused::<LootDef>(
        r#"
        act1 | /acts = {} | no act draws from it
        act1 | /acts/act2 = [1, 2] | exactly one table
        act1 | /acts/act1 = [2, 1] | backwards
        act1 | /pools/2/weight = 0 | gold must have a weight
        act1 | /pools/0/weight = 0 | never drawn
        act1 | /pools/0/items = [] | every pool but gold has items
        act1 | /pools/2/items = ["boots"] | and gold none
        act1 | /only = [["boots", "act1"]] | which is in no pool
        act1 | /only = [["javelin", "act2"]] | not this table's
        act3 | /only/1 = ["mount_second_seal", "act4"] | drops in neither act
        "#,
    );
    rows_are_refused::<ShelfDef>(
        r#"
        iron | /items = [] | it has no items
        iron | /items = ["ragnarok"] | no price
        iron | /from = [null, null, null] | opens on no difficulty
        iron | /from/2 = "act2" | closes before it opens
        "#,
    );
}

#[test]
fn a_road_with_a_dead_act_or_site_is_refused() {
    sheet_is_refused(
        &ROADS,
        r#"
        /lane = [] | every mode needs a first act
        /dice/1/act = "act1" | dice: an act is listed twice
        /dice/0/rows/0/0 = 2 | dice: Act1: a row takes 1 to 4
        /lane/0/rows/0/1 = ["shop"] | an act ends in a battle
        /dice/0/rows/0/1 = ["recruit"] | needs a mode with a company
        /tactics/0/rows/0/1 = ["rest"] | can come at its rest
        /dice/0/rows/0/1 = [{"elite": "duel"}] | an elite is a lieutenant
        /dice/0/lieutenants/2/0 = 5 | room in a row before the boss
        /dice/0/lieutenants/0/0 = 2 | one to a row
        /dice/0/lieutenants/2/0 = 4 | from the second's row
        /dice/0/lieutenants = [[1, ["duel"]]] | a row for each
        /dice/0/lieutenants/0/1 = ["skirmish"] | needs a mode with a company
        "#,
    );
    sheet_is_refused(
        &RUN,
        r#"
        /rewards = {} | has no reward
        /recruit_choices = 0 | not positive
        /blessing_choices = 1 | no blessing with a cost
        /art_leak_percent = 101 | art_leak_percent
        /boss_choice/1 = [] | offers nothing
        /boss_choice/0 = "final_boss" | never offered
        "#,
    );
}

#[test]
fn a_lieutenant_who_is_never_met_or_repeats_another_is_refused() {
    rows_are_refused::<LieutenantDef>(
        r#"
        bailiff | /boss = "eraser" | has no lieutenants
        bailiff | /power = "tithe" | holds the same power
        bailiff | /battle = "duel" | the same kind of battle
        bailiff | /foes = "slimes" | must be an elite
        "#,
    );
}
