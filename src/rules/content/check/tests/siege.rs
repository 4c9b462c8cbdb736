use super::{rows_are_refused, sheet_is_refused};
use crate::rules::content::roadside::AFFIXES;
use crate::rules::content::siege::{
    ArtifactDef, CHARMS, ECONOMY, GuardianDef, MissionDef, PetDef, RaiderDef, TreasureDef, TwistDef, WAVES,
};

#[test]
fn a_guardian_with_a_dead_field_is_refused() {
    rows_are_refused::<GuardianDef>(
        r#"
        slinger | /mana = 0 | must be positive
        slinger | /range = 1 | range must be
        slinger | /aura = {"boost": "haste", "percent": 0} | an aura must be
        slinger | /recipe = ["pikeman"] | only they, have a recipe
        phoenix | /recipe = ["tide_queen"] | only summoned tiers
        phoenix | /recipe = ["oracle", "oracle", "sapper", "brawler", "golem"] | holds the whole of another
        slinger | /talent = "forges" | only a Mythic has a talent
        phoenix | /talent = {"solitude": {"percent": 0}} | a talent's numbers
        slinger | /sparks = 10 | only a Mythic is unlocked
        slinger | /evolution = {"into": "toad_king", "feat": "casts", "count": 1} | only a Mythic evolves
        slinger | /tier = "immortal" | no Mythic evolves into it
        slinger | /skill/power = 0 | power must be positive
        pikeman | /attack/area/chain = 1 | reaches only its target
        slinger | /skill/effects = [{"slayer": {"power": 100}}] | out of range
        slinger | /skill/effects = [{"execute": {"percent": 9}}, {"execute": {"percent": 5}}] | only one counts
        "#,
    );
}

#[test]
fn a_raider_that_never_comes_or_never_strikes_is_refused() {
    rows_are_refused::<RaiderDef>(
        "
        rat | /speed = 0 | speed 1 to 500
        rat | /pack = 0 | the pack must fit
        ogre | /boss = false | only a boss assaults
        ogre | /assault/cells = 0 | cells or daze
        ogre | /assault/period = 45 | time for the warning
        ogre | /assault/period = 601 | over before its first assault
        ogre | /assault/daze = 0 | needs a daze
        rat | /quarry = true | marked as the quarry
        stone_golem | /quarry = false | marked as the quarry
        stone_golem | /from_wave = 3 | leads no wave
        rat | /from_wave = 81 | past the last wave
        ",
    );
    sheet_is_refused(
        &WAVES,
        r#"
        /health/0 = [2, 1] | must rise from wave 1
        /health/12/0 = 70 | must reach wave 80
        /spawn_ticks = 0 | spawning must fit
        /warning_ticks = 1 | no assault lands
        /hunt/quarry = "ogre" | must be no boss
        /hunt/from_wave = 81 | opens after the last wave
        /boss_every = 5 | no raider leads
        /lantern_road/odds_level = 99 | odds level is out of range
        "#,
    );
}

#[test]
fn a_quirk_an_affix_or_a_harm_that_does_nothing_is_refused() {
    rows_are_refused::<RaiderDef>(
        r#"
        ogre | /quirk = "warded" | has no quirk
        rat | /quirk = {"swift": {"percent": 50}} | only as an affix
        rat | /quirk = {"splits": {"into": "treant", "count": 2}} | a quirk's numbers
        rat_king | /assault/harm/infest/count = 0 | a harm's numbers
        "#,
    );
    sheet_is_refused(
        &AFFIXES,
        "
        /waves_apart = 0 | no wave draws
        /forms/swift/one_in = 1 | one raider in 2 to 6
        /forms/plated/quirk/plated/percent = 100 | a quirk's numbers
        ",
    );
}

#[test]
fn a_prize_or_a_mission_that_does_nothing_is_refused() {
    rows_are_refused::<ArtifactDef>(
        r#"
        moon_bank | /perks = [] | it has no perks
        moon_bank | /perks/0/amount = 0 | and not 0
        moon_bank | /perks/0/amount = 501 | no more interest than 500
        moon_bank | /perks/0/of = "magic" | interest is no guardian's
        "#,
    );
    rows_are_refused::<TwistDef>(
        r#"
        stampede | /perks/0/of = "mythic" | raider_speed is no guardian's
        "#,
    );
    rows_are_refused::<PetDef>(
        "
        magpie | /trick/fetch = {} | out of range
        ",
    );
    rows_are_refused::<TreasureDef>(
        r#"
        ember_crown | /mythic = "slinger" | belongs to a Mythic
        ember_crown | /mythic = "tide_queen" | has another treasure
        ember_crown | /skill/power = 0 | power must be positive
        "#,
    );
    rows_are_refused::<MissionDef>(
        "
        muster | /reward = {} | a count and a reward
        village_band | /count = 18 | fewer kinds than it asks for
        nest_egg | /count = 100 | it is never drawn
        ",
    );
    sheet_is_refused(
        &ECONOMY,
        r#"
        /odds/0/0 = 1 | must total 1000
        /sales/0/coins = 99 | must sell for less
        /lucky_rolls/1/tier = "rare" | two lucky rolls
        /lucky_rolls/1/chance = 0 | from 1 to 100
        /partner/lucky_tier = "common" | does not exist
        /missions = 0 | no mission is ever drawn
        /missions = 99 | too few missions
        "#,
    );
    sheet_is_refused(
        &CHARMS,
        "
        /slots = 0 | one to three charms
        /wide_splash = 0 | must be positive
        ",
    );
}

#[test]
fn what_a_run_brings_to_a_siege_must_act() {
    use crate::rules::content::roadside::{CAPTAINS, POWERS, ROADSIDE};
    sheet_is_refused(
        &CAPTAINS,
        r#"
        /styles = {} | a style for each weapon
        /orders = {} | needs an order
        /orders/archer/0/hit/power = 0 | an order does nothing
        /materials = {} | each element and material
        /bond = {"lays": "gate"} | for ever
        "#,
    );
    sheet_is_refused(
        &ROADSIDE,
        "
        /regions = {} | each region needs
        /regions/plenny/stretches = [8] | from 0 to 7
        /village/gives/every = 0 | out of range
        ",
    );
    sheet_is_refused(&POWERS, "/hex/envoys = null | do not fit its form");
    sheet_is_refused(&crate::rules::content::siege::STROKES, "/gate_ticks = 0 | out of range");
}
