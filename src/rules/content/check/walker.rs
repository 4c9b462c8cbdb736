//! The Walker's factions, classes, quests, tree and upgrades.

use super::pass::{Check, Pass, Verdict, has_twins};
use super::{run_effects, unused};
use crate::rules::content::Id;
use crate::rules::content::walker::{
    AscendancyDef, ClusterDef, FactionDef, FactionId, GlossaryDef, QuestDef, TIERS, TreeNodeDef, TreeNodeId,
    TreeNodeKind, UpgradeDef, WalkerClassDef, WalkerClassId, WalkerRules,
};
use crate::rules::require;

const FACTIONS: usize = 5;

impl Check for FactionDef {
    const PASSES: &[Pass<Self>] =
        &[faction_has_one_class, |faction| faction.perks.iter().try_for_each(|perks| run_effects::check(perks))];
}

fn faction_has_one_class(faction: &FactionDef) -> Verdict {
    require(FactionId::all().count() == FACTIONS, "there are exactly five factions")?;
    require(WalkerClassId::all().filter(|class| class.faction == faction.id).count() == 1, "it needs exactly one class")
}

impl Check for WalkerClassDef {
    const PASSES: &[Pass<Self>] = &[
        |class| require(class.stance_node().is_some(), "its starting cluster has no stance"),
        |class| require(!has_twins(&class.ascendancies), "its two ascendancies are the same"),
        class_is_in_the_glossary,
    ];
}

fn class_is_in_the_glossary(class: &WalkerClassDef) -> Verdict {
    let entry = Id::<GlossaryDef>::all().find(|entry| entry.as_str() == class.id.as_str());
    let entry = entry.ok_or("the glossary has no entry for it")?;
    let shares_name = Id::<GlossaryDef>::all().any(|other| other != entry && other.pl == entry.pl);
    require(!shares_name || entry.note.contains("rank"), "its glossary note must tell the class from the rank")
}

impl Check for GlossaryDef {
    const PASSES: &[Pass<Self>] =
        &[|entry| require(!entry.pl.is_empty() && !entry.en.is_empty(), "it needs both of its names")];
}

impl Check for QuestDef {
    const PASSES: &[Pass<Self>] =
        &[|quest| require(quest.tier < TIERS && quest.count > 0, "its tier or count is out of range"), quest_pays];
}

fn quest_pays(quest: &QuestDef) -> Verdict {
    let unlocks = TreeNodeId::all().any(|node| node.quest == Some(quest.id));
    require(quest.reputation > 0 || unlocks, "it gives no reputation and unlocks no keystone")
}

impl Check for ClusterDef {
    const PASSES: &[Pass<Self>] = &[unused::cluster];
}

impl Check for TreeNodeDef {
    const PASSES: &[Pass<Self>] = &[node_gives_something, node_is_linked, only_a_keystone_is_barred];
}

fn node_gives_something(node: &TreeNodeDef) -> Verdict {
    require(node.stance.is_some() || !node.gifts.is_empty(), "it gives nothing")?;
    run_effects::check(&node.gifts)?;
    run_effects::check(&node.costs)
}

fn node_is_linked(node: &TreeNodeDef) -> Verdict {
    require(node.neighbours().next().is_some() && !node.links.contains(&node.id), "it links to no other node")?;
    require(!has_twins(&node.links), "it lists a link twice")
}

fn only_a_keystone_is_barred(node: &TreeNodeDef) -> Verdict {
    if node.kind != TreeNodeKind::Keystone {
        return require(
            node.quest.is_none() && node.rivals().next().is_none(),
            "only a keystone has a quest or a rival",
        );
    }
    require(node.quest.is_some() && !node.costs.is_empty(), "a keystone needs a quest and a drawback")?;
    require(!node.excludes.contains(&node.id), "it excludes itself")?;
    require(node.neighbours().count() == 1, "no path may lead through a keystone")
}

impl Check for AscendancyDef {
    const PASSES: &[Pass<Self>] = &[
        |ascendancy| require(!ascendancy.effects.is_empty(), "it gives nothing"),
        |ascendancy| run_effects::check(&ascendancy.effects),
        unused::ascendancy,
    ];
}

impl Check for UpgradeDef {
    const PASSES: &[Pass<Self>] = &[
        |upgrade| require(!upgrade.prices.is_empty() && !upgrade.effects.is_empty(), "it needs a price and an effect"),
        |upgrade| run_effects::check(&upgrade.effects),
    ];
}

impl Check for WalkerRules {
    const PASSES: &[Pass<Self>] = &[levels_can_be_reached, tiers_rise, every_node_can_be_reached];
}

fn levels_can_be_reached(rules: &WalkerRules) -> Verdict {
    require(rules.level_xp[0] > 0 && rules.ascend_at <= rules.top_level, "the levels are out of range")
}

fn tiers_rise(rules: &WalkerRules) -> Verdict {
    require(
        rules.tiers[0] == 0 && rules.tiers.is_sorted_by(|lower, higher| lower < higher),
        "the tiers must rise from 0",
    )
}

fn every_node_can_be_reached(_: &WalkerRules) -> Verdict {
    let mut reached: Vec<TreeNodeId> = WalkerClassId::all().map(|class| class.start()).collect();
    let mut frontier = reached.clone();
    while let Some(node) = frontier.pop() {
        for next in node.def().neighbours() {
            if !reached.contains(&next) {
                reached.push(next);
                frontier.push(next);
            }
        }
    }
    match TreeNodeId::all().find(|node| !reached.contains(node)) {
        Some(node) => Err(format!("no path from a class's start leads to {node:?} in walker/tree.json")),
        None => Ok(()),
    }
}
