use super::{rows_are_refused, sheet_is_refused};
use crate::rules::content::company::{ArtDef, COMPANY, ClassDef, ItemDef, PersonDef, SkillDef, TitleDef};

#[test]
fn a_third_tier_or_a_third_choice_of_promotion_is_refused() {
    rows_are_refused::<ClassDef>(
        r#"
        hero | /promotes_from = "swordmaster" | nobody is promoted a second time
        hero | /promotes_from = "myrmidon" | myrmidon has two other promotions
        "#,
    );
}

#[test]
fn what_a_class_or_a_person_would_never_use_is_refused() {
    rows_are_refused::<ClassDef>(
        r#"
        mage | /proficiencies = {} | needs a proficiency
        mage | /stats/MOV = 0 | HP and MOV must be positive
        sage | /growths = {"HP": [1, 2]} | growths belong to a base class
        mage | /growths/MOV = [5, 10] | MOV does not grow
        mage | /growths/HP = [10, 5] | backwards
        sage | /skills = [["luna", 1]] | teaches a skill twice
        lord | /exclusive = false | must be exclusive
        assassin | /exclusive = true; /promotes_from = null; /stats = {"HP": 9, "MOV": 4} | no person or enemy has it
        "#,
    );
    rows_are_refused::<PersonDef>(
        r#"
        pim | /recruited_in = [] | either a lord or a recruit
        halina | /recruited_in = ["act1"] | or a wanderer
        tomek | /items = ["ragnarok"] | a weapon or staff that their class can use
        pim | /items = ["fire", "boots", "power_ring"] | more items than a unit can carry
        "#,
    );
    sheet_is_refused(
        &COMPANY,
        "
        /xp_per_level = 0 | xp_per_level must be positive
        /most_accessories = 0 | a unit needs room
        /assists = {} | what poultice and peal do
        /forging_steps/1 = 0 | a forging would change nothing
        ",
    );
}

#[test]
fn a_passive_that_does_nothing_is_refused() {
    rows_are_refused::<SkillDef>(
        r#"
        colossus | /passive/effect = {"combat": {}} | its bonus is empty
        colossus | /passive/effect = {"stats": {}} | it changes no stat
        charisma | /passive/effect/aura/range = 0 | an aura needs a range
        renewal | /passive/effect/regenerate = 0 | it heals nothing
        foresight | /passive/effect/range = ["Staff", 1] | does not lengthen a staff
        foresight | /passive/effect/range = ["Bow", 0] | adds nothing
        adept | /passive/effect/extra_strike/1 = 0 | divisor must be positive
        luna | /passive/effect/on_hit/1 = [] | on_hit needs a blow
        luna | /passive/effect/on_hit/1 = [{}] | what any hit does
        luna | /passive/effect/on_hit/1 = [{"drain": 150}] | pierce and drain
        luna | /passive/effect/on_hit/1 = [{"percent": 0}] | a blow deals nothing
        luna | /passive/effect/on_hit/1 = [{"inflict": ["root", 0]}] | a status lasts 1 to 8 phases
        colossus | /passive/effect = {"follow_up_margin": 5} | under the usual one
        wrath | /passive/when = {"hp_above": 100} | 1 to 99 percent
        wrath | /passive/when = {"on": "wall"} | nobody can stand on its terrain
        vantage | /passive/when = "attacking" | strike_first works only when defending
        commanders_gambit | /passive/when = "defending" | rally works only when attacking
        bounty | /passive/effect/then/0 = "hit" | only a kill pays
        momentum | /passive/when = "defending" | works only when attacking
        weak_point | /passive/effect/then/0 = "turn" | there is no target
        weak_point | /passive/effect/then/0 = "kill" | the target of a kill is gone
        weak_point | /passive/effect/then/1/to/1 = {"wound": 3} | the forecast would miss
        throw | /passive/effect/then/1/to/1 = {"push": 0} | from 1 to 999
        renewal | /passive/when = "beside_ally" | only effects within a fight can have a condition
        "#,
    );
}

#[test]
fn a_passive_where_no_rule_reads_it_is_refused() {
    rows_are_refused::<SkillDef>(
        r#"
        colossus | /passive/effect = {"stats": {"HP": 5}} | changes HP only on an accessory
        "#,
    );
    rows_are_refused::<ItemDef>(
        r#"
        boots | /kind/accessory/effect = {"aura": {"range": 1, "bonus": {"hit": 5}}} | only a skill has an aura
        boots | /kind/accessory/when = "attacking" | MOV is not read within a fight
        seraph_robe | /kind/accessory/when = "attacking" | changes HP only on an accessory
        ragnarok | /kind/weapon/passive/effect = {"regenerate": 10} | read only within a fight
        ragnarok | /kind/weapon/passive/effect = {"stats": {"MOV": 1}} | MOV is not read within a fight
        "#,
    );
}

#[test]
fn an_item_or_an_art_with_a_dead_field_is_refused() {
    rows_are_refused::<ItemDef>(
        r#"
        boots | /price = -1 | must not be negative
        boots | /uses = 2 | never used up
        heal | /uses = null | needs a number of uses
        heal | /uses = 256 | from 1 to 255
        fire | /kind/weapon/range = [2, 1] | backwards
        fire | /kind/weapon/magic = true | magic already
        iron_bow | /kind/weapon/reaver = true | a kind in the weapon triangle
        iron_bow | /kind/weapon/drain = 101 | drain or poison
        iron_bow | /kind/weapon/effective = ["Flying", "Flying"] | counts once
        heal | /kind/staff/range = 0 | a staff needs a range
        heal | /kind/staff = {"range": 1, "spell": "rescue"} | must reach past neighbours
        sleep_staff | /kind/staff/spell/afflict/1 = 0 | a status lasts
        vulnerary | /kind/remedy/heal = -1 | cannot wound
        vulnerary | /kind/remedy/heal = 0 | neither heals, cures nor boosts
        pure_water | /kind/remedy/boost = {"HP": 5} | never HP
        pure_water | /kind/remedy/boost = {"RES": -5} | only raises stats
        talisman | /kind/booster = {} | it changes no stat
        flail | /remade_from = "iron_sword" | of the same kind
        flail | /price = 500 | must cost more
        sling | /kind/weapon/passive/effect = {"add_foe_hp": 0} | a share of HP
        hit_whetstone | /kind/whetstone = [] | ways to forge
        "#,
    );
    rows_are_refused::<ArtDef>(
        r#"
        grounder | /uses = 0 | a weapon and a use
        grounder | /weapons = ["Staff"] | cannot be bound to a staff
        longearche | /extra_range = 1 | takes the place of extra_range
        longearche | /movement = "push" | only a fight with a neighbour
        seraphim | /against_res = true | strike RES already
        seraphim | /splash = -1 | splash must not be negative
        seraphim | /blows = [{}] | what any hit does
        seraphim | /passives = [] | no more than a plain attack
        "#,
    );
}

#[test]
fn a_dull_or_borrowed_trait_and_a_title_that_is_no_feat_are_refused() {
    rows_are_refused::<PersonDef>(
        r#"
        wren | /trait/when = "always" | needs a condition
        wren | /trait = {"effect": "ignore_cover"} | has the same trait
        wren | /trait/effect = {"stats": {"HP": 2}} | changes HP only on an accessory
        "#,
    );
    rows_are_refused::<TitleDef>(
        r#"
        loud | /times = 0 | at least one deed
        sudden | /times = 3 | earned by the same deeds
        "#,
    );
    sheet_is_refused(&COMPANY, "/battles_to_bond = [] | needs a positive number");
}
