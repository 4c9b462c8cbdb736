use super::{rows_are_refused, sheet_is_refused};
use crate::rules::content::walker::{
    AscendancyDef, FactionDef, QuestDef, TreeNodeDef, UpgradeDef, WALKER, WalkerClassDef,
};

#[test]
fn what_the_walker_could_never_gain_from_is_refused() {
    rows_are_refused::<TreeNodeDef>(
        r#"
        steps_1 | /gifts = [] | it gives nothing
        steps_1 | /gifts/0/duel/amount = 0 | an amount of 0
        steps_1 | /links = ["steps_1"] | links to no other node
        steps_1 | /links = ["steps_2", "steps_2"] | a link twice
        steps_1 | /quest = "errata" | only a keystone has a quest
        forced_march | /costs = [] | a quest and a drawback
        forced_march | /costs/1/max_hp = 0 | an amount of 0
        forced_march | /excludes = ["forced_march"] | it excludes itself
        forced_march | /links = ["record"] | no path may lead through a keystone
        "#,
    );
    rows_are_refused::<FactionDef>(
        r#"
        faction.wild-path | /perks/0 = [{"rewinds": 0}] | an amount of 0
        "#,
    );
    rows_are_refused::<WalkerClassDef>(
        r#"
        class.cartographer | /ascendancies/0 = "surveyor" | are the same
        "#,
    );
    rows_are_refused::<AscendancyDef>(
        r#"
        surveyor | /effects = [] | it gives nothing
        surveyor | /effects = [{"gold": 0}] | an amount of 0
        "#,
    );
    rows_are_refused::<UpgradeDef>(
        "
        lord_growth | /prices = [] | a price and an effect
        lord_growth | /effects/0/lord_growth = 0 | an amount of 0
        ",
    );
    rows_are_refused::<QuestDef>(
        "
        errata | /tier = 5 | out of range
        errata | /reputation = 0 | unlocks no keystone
        ",
    );
    sheet_is_refused(
        &WALKER,
        "
        /ascend_at = 111 | out of range
        /tiers/2 = 20 | must rise from 0
        ",
    );
}
