use super::{rows_are_refused, sheet_is_refused};
use crate::rules::content::duel::{
    ArchetypeDef, CLASS_MARKS, ComboDef, ConsumableDef, DUEL, ElementDef, EncounterDef, FORMS, FoeDef, MarkDef,
    MaterialDef, RelicDef,
};

#[test]
fn a_rule_that_never_fires_or_never_pays_is_refused() {
    rows_are_refused::<RelicDef>(
        r#"
        iron_kettle | /rules/0/on = "victory" | block does nothing on victory: use strike
        iron_kettle | /rules/0/gain = "rerolls" | rerolls does nothing on strike: use always
        iron_kettle | /rules/0/amount = 0 | an amount of 0
        iron_kettle | /rules/0/amount = -2147483648 | over 1000
        iron_kettle | /rules/0/amount = -1 | only chips and rerolls can be lost
        prism | /rules/0/amount = 2 | face_elements is a switch
        go_big | /rules/2/amount = 100 | of 100 changes nothing
        prism | /rules/0/per = "relics" | what always holds cannot count
        iron_kettle | /rules/0/most_a_duel = 2 | most_a_duel goes with growth
        beehive | /rules/0/most_a_duel = null | most_a_duel goes with growth
        beehive | /rules/0/most_a_duel = 0 | most_a_duel must be positive
        millstone | /rules/0/per/showing = [2, 7] | different faces from 1 to 6
        millstone | /rules/0/per/showing = [2, 2] | different faces from 1 to 6
        millstone | /rules/0/per/showing = [] | different faces from 1 to 6
        rabbit_foot | /rules/0/per = "pairs" | no pairs to count on duel_start
        rabbit_foot | /rules/0/when = {"at_most": [1, "turn"]} | no turn to count on duel_start
        rabbit_foot | /rules/0/when = {"contains": "pair"} | no hand yet
        herb_pouch | /rules/0/per = "foes" | no foes to count on victory
        iron_kettle | /rules/0/when = {"one_of": []} | one_of takes
        iron_kettle | /rules/0/when = {"at_least": [4, "foes"]} | on foes never holds
        iron_kettle | /rules/0/when = {"without": "turn"} | on turn never holds
        iron_kettle | /rules/0/when = {"at_most": [-1, "pairs"]} | on pairs never holds
        iron_kettle | /rules/0/when = {"at_least": [0, "pairs"]} | on pairs always holds
        iron_kettle | /rules/0/when = {"at_most": [6, "guards"]} | on guards always holds
        iron_kettle | /rules/0/every = 2 | every must be 2 or more of a count
        pot_lid | /rules/0/every = 0 | every must be 2 or more of a count
        pot_lid | /rules/0/every = 7 | never counts enough to pay
        pot_lid | /rules/0/when = {"without": "guards"} | never counts enough to pay
        iron_kettle | /rules/0/most = 2 | most caps only a positive amount
        loaded_dice | /rules/1/most = 4 | most caps only a positive amount
        pot_lid | /rules/0/most = 1 | less than one payment
        pot_lid | /rules/0/most = 12 | never goes over most
        "#,
    );
}

#[test]
fn a_relic_that_does_nothing_or_is_never_had_is_refused() {
    rows_are_refused::<RelicDef>(
        r#"
        iron_kettle | /rules = [] | it has no rules
        iron_kettle | /rules/0/per = "growth" | no rule starts it growing
        beehive | /rules/0/per = "growth" | no rule starts it growing
        beehive | /rules/1/per = "pairs" | no other rule counts its growth
        iron_kettle | /crossover = [{"gold": 50}] | a crossover is a pencil, skirmish or roadside effect
        horseshoe | /crossover = [{"siege": {"stat": "haste", "amount": 5}}] | a crossover is a pencil
        iron_kettle | /rarity = null | it is never had
        "#,
    );
}

#[test]
fn a_rule_that_its_holder_does_not_read_is_refused() {
    rows_are_refused::<ConsumableDef>(
        r#"
        oak_buckler | /effect/boost = [] | it has no rules
        oak_buckler | /effect/boost/0 = {"on": "victory", "gain": "gold", "amount": 1} | only on a strike
        oak_buckler | /effect/boost/0/gain = "growth" | only a relic grows
        oak_buckler | /effect/boost/0/per = "growth" | only a relic grows
        primer | /effect/boost/0/most_a_duel = 1 | only a relic reads most_a_duel
        "#,
    );
    rows_are_refused::<ComboDef>(
        r#"
        inferno | /rules = [] | it has no rules
        inferno | /rules/0/when = {"without": "combos"} | on combos never holds
        glacier | /elements = ["ice", "fire"] | only the first fires
        "#,
    );
    rows_are_refused::<MaterialDef>(
        r#"
        iron | /rules/0/when = {"without": "guards"} | on guards never holds
        iron | /price = 0 | it needs a price
        "#,
    );
}

#[test]
fn a_useless_part_of_the_kit_is_refused() {
    rows_are_refused::<ConsumableDef>(
        "
        honey_cake | /price = null | it is never had
        honey_cake | /hp_cost = -1 | a cost is out of range
        honey_cake | /effect/heal = 0 | the amount must be positive
        titans_roar | /effect/count_twice = 7 | no die has that face
        yeast | /effect/nudge = 0 | a nudge is by 1 or -1
        ",
    );
    rows_are_refused::<ElementDef>(
        "
        ice | /face = 6 | another element has its face
        ice | /face = 0 | no die has that face
        ice | /lingers = 101 | out of range
        ",
    );
    rows_are_refused::<ArchetypeDef>(
        r#"
        gambler | /hp = 0 | it needs HP
        gambler | /dice = 7 | 5 or 6 dice
        gambler | /relic = "horseshoe" | a starting relic has no rarity
        "#,
    );
    sheet_is_refused(
        &DUEL,
        "
        /hands = {} | a hand is missing
        /journey/acts = {} | an act is missing
        /dice_road/climb/hp = 0 | a scale is out of range
        /growth = 0 | must be positive
        /top_level = 1 | no hand can be raised
        /element_percent = 101 | element_percent must be
        /relic_slots = 1 | no slot for what is found
        /relic_slots = 8 | no room for so many slots
        ",
    );
}

#[test]
fn a_foe_with_a_dead_move_or_no_place_is_refused() {
    rows_are_refused::<FoeDef>(
        r#"
        slime | /phases = [] | it has no phase
        slime | /phases/0/hp = 0 | a phase needs HP
        slime | /phases/0/moves = [{}] | never attacks
        slime | /phases/0/moves/0/hits = 0 | out of range
        slime | /phases/0/moves/0 = {"hits": 2} | no damage has no hits
        slime | /phases/0/moves/0/scheme = {"hex": ["lock", 5]} | a hex takes at most 4 dice
        reeve | /law = {"toll": 0} | a positive amount
        reeve | /law = {"gale": 100} | changes nothing
        reeve | /law = {"mist": 5} | a mist takes at most 4 dice
        reeve | /law = {"ashes": 999} | so many levels to lose
        "#,
    );
    rows_are_refused::<EncounterDef>(
        r#"
        boar | /foes = [] | one to three foes
        boar | /foes = ["reeve"] | a boss brings one law
        boar | /from = 101 | from 0 to 100
        reeve | /region = "beber" | not in its boss's region
        "#,
    );
}

#[test]
fn a_mark_a_power_or_a_stroke_that_does_nothing_is_refused() {
    rows_are_refused::<MarkDef>("rally | /percent = 0 | percent must be from 1 to 1000");
    sheet_is_refused(
        &CLASS_MARKS,
        r#"
        /hero = [] | hero has no mark of its own
        /hero/0/face = 4 | different faces
        /archer = [{"face": 1, "mark": "stride"}] | begin with the same marks
        "#,
    );
    sheet_is_refused(&FORMS, "/hounds/hunt/bite = 0 | hounds: an amount must be from 1 to 1000");
    sheet_is_refused(&DUEL, "/aimed/deadly/every = 0 | from and every must be positive");
}
