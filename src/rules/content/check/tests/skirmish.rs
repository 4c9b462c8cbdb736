use super::{rows_are_refused, sheet_is_refused};
use crate::rules::content::run::{BossDef, RegionDef};
use crate::rules::content::skirmish::{FORCES, SKIRMISH, TemplateDef, TerrainDef};

#[test]
fn a_map_that_cannot_be_played_or_drawn_is_refused() {
    rows_are_refused::<TemplateDef>(
        r#"
        river_crossing | /rows/6 = "..." | must be a rectangle
        river_crossing | /rows/6 = "..Q....." | no terrain has the symbol 'Q'
        river_crossing | /rows/6 = "..T....." | a throne is written B
        river_crossing | /rows/3 = "~~^~~^~~" | cannot reach every P
        river_crossing | /acts = [] | it is in no act
        river_crossing | /rows/9 = ".....?^^" | it needs 5 P
        river_crossing | /rows/4 = "........" | it needs 7 E
        river_crossing | /rows/0 = "^^R...XX" | one B and at least two R
        river_crossing | /goals = [] | it has no goal
        river_crossing | /rows/0 = "^^R.B..." | an escape needs an X
        river_crossing | /goals = ["rout"] | an X is plain ground
        river_crossing | /regions = ["beber"] | beber is in none of its acts
        deep_wood | /acts = ["act1", "act2"] | none of its regions is in Act1
        "#,
    );
    rows_are_refused::<TerrainDef>(
        r#"
        forest | /symbol = "." | its symbol is taken
        forest | /costs/0 = 0 | costs must be positive
        forest | /heal = -1 | must not be negative
        wall | /avoid = 10 | nobody can enter it
        water | /burn = 5 | they never burn
        "#,
    );
}

#[test]
fn a_part_of_a_force_that_never_takes_the_field_is_refused() {
    sheet_is_refused(
        &FORCES,
        r#"
        /act1/deploy = 1 | Act1: it has too few units
        /act1/promoted = ["hero"] | Act1: promoted is empty if
        /act1/promoted_percent = 10 | Act1: promoted is empty if
        /act3/promoted_percent = 100 | Act3: base is empty if
        /act1/base = ["mage"] | mage has no weapon
        /act1/base = ["myrmidon"] | none of its classes can wield iron_lance
        /act1/healer/0 = "mage" | a staff that it can use
        /act1/healer/1 = 101 | the healer's chance
        "#,
    );
    sheet_is_refused(
        &SKIRMISH,
        r#"
        /strength_per_weight = 0 | strength_per_weight
        /status_staves = ["heal"] | staves that afflict
        /arrival_turns/survive = [7] | after the last turn to survive
        "#,
    );
}

#[test]
fn what_a_region_or_a_boss_would_never_show_is_refused() {
    rows_are_refused::<RegionDef>(
        r#"
        beber | /acts = [] | it is in no act
        beber | /acts = ["act1", "act2"] | a run starts in the first region of Act1
        beber | /raiders = ["ogre"] | needs raiders
        beber | /raiders = ["rat", "rat", "rat", "rat", "rat", "rat", "rat", "rat", "rat", "crow"] | more raiders than
        beber | /troops = ["paladin"] | no force of its acts fields paladin
        beber | /scenery = [] | needs scenery
        beber | /cover = ["wall"] | cover must be passable
        beber | /acts = ["act2", "final_boss"] | a map to slay its boss on
        "#,
    );
    rows_are_refused::<BossDef>(
        r#"
        reeve | /last = true | its region has no act for it
        reeve | /besieges_as = "rat" | besiege as a boss
        reeve | /items = ["steel_axe", "fire"] | it cannot use fire
        reeve | /tricks/0/summon/every = 0 | every must be positive
        reeve | /tricks/0/summon/until_turn = 2 | end before the first one
        huntmaster | /tricks/0/barrage/damage = 0 | its barrage hits nothing
        hedge_witch | /tricks/0/hex/range = 0 | its hex needs a range
        hedge_witch | /tricks/1/passive/effect/regenerate = 0 | it heals nothing
        hedge_witch | /tricks/1/passive/effect = {"assist": "pull"} | enemies never shove or pull
        ash_marshal | /tricks/0/inspire/stats = {} | it changes no stat
        eraser | /tricks/2/blink = 0 | goes nowhere
        eraser | /tricks/2 = {"barrage": {"targets": 1, "damage": 1, "every": 2}} | only the first barrage
        "#,
    );
}
