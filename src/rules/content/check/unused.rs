//! Rows that count only when another table names them.

use super::pass::Verdict;
use crate::rules::content::Id;
use crate::rules::content::company::{
    ArtDef, COMPANY, ClassDef, ClassId, ItemDef, ItemId, ItemKind, PersonId, SkillDef,
};
use crate::rules::content::duel::{EncounterDef, FoeDef};
use crate::rules::content::road_event::{Consequence, RoadEventId};
use crate::rules::content::run::{BlessingId, BossId, LootDef, RUN, RegionId, RunEffect, ShelfDef};
use crate::rules::content::skirmish::{FORCES, SKIRMISH, TemplateDef, TerrainDef, Trick};
use crate::rules::content::walker::{AscendancyDef, ClusterDef, FactionId, TreeNodeId, UpgradeDef, WalkerClassId};
use crate::rules::require;
use std::sync::LazyLock;

/// All that any choice of any event can lead to.
pub fn consequences() -> impl Iterator<Item = Consequence> {
    RoadEventId::all().flat_map(|event| event.def().consequences())
}

/// Those of every modifier that can hand something out.
fn run_effects() -> impl Iterator<Item = &'static RunEffect> {
    let blessings = BlessingId::all().flat_map(|blessing| blessing.def().effects());
    let tree = TreeNodeId::all().flat_map(|node| node.def().gifts.iter().chain(&node.def().costs));
    let ascendancies = Id::<AscendancyDef>::all().flat_map(|ascendancy| &ascendancy.def().effects);
    let factions = FactionId::all().flat_map(|faction| faction.def().perks.iter().flatten());
    let upgrades = Id::<UpgradeDef>::all().flat_map(|upgrade| &upgrade.def().effects);
    blessings.chain(tree).chain(ascendancies).chain(factions).chain(upgrades)
}

fn tricks() -> impl Iterator<Item = &'static Trick> {
    BossId::all().flat_map(|boss| &boss.def().tricks)
}

/// Every item that is sold, dropped, given or carried.
static ITEMS_IN_PLAY: LazyLock<Vec<ItemId>> = LazyLock::new(|| {
    let mut items = vec![COMPANY.healerless_gift, RUN.boss_gift];
    items.extend(&RUN.boss_choice.1);
    items.extend(&SKIRMISH.status_staves);
    items.extend(PersonId::all().flat_map(|person| &person.def().items));
    items.extend(BossId::all().flat_map(|boss| &boss.def().items));
    items.extend(Id::<ShelfDef>::all().flat_map(|shelf| &shelf.def().items));
    items.extend(Id::<LootDef>::all().flat_map(|table| &table.def().pools).flat_map(|pool| &pool.items));
    for force in FORCES.0.values() {
        items.extend(&force.armory);
        items.push(force.healer.2);
    }
    for consequence in consequences() {
        if let Consequence::Item(item) = consequence {
            items.push(item);
        }
    }
    for effect in run_effects() {
        if let RunEffect::Item(item) | RunEffect::LordItem(item) | RunEffect::ItemFor(_, item) = effect {
            items.push(*item);
        }
    }
    items
});

pub fn item(item: &ItemDef) -> Verdict {
    let is_found = item.found_from.is_some() || item.remade_from.is_some();
    require(is_found || ITEMS_IN_PLAY.contains(&item.id), "nothing sells, drops, gives or carries it")
}

pub fn skill(skill: &SkillDef) -> Verdict {
    let is_taught = ClassId::all().any(|class| class.skills.iter().any(|&(taught, _)| taught == skill.id));
    let has_scroll = ItemId::all().any(|item| matches!(item.kind, ItemKind::SkillScroll(taught) if taught == skill.id));
    require(is_taught || has_scroll, "no class or scroll teaches it")
}

pub fn art(art: &ArtDef) -> Verdict {
    let has_scroll = ItemId::all().any(|item| matches!(item.kind, ItemKind::ArtScroll(taught) if taught == art.id));
    require(has_scroll, "no scroll teaches it")
}

/// A Second Seal leads to any class that is not exclusive, and promotion leads on from there.
pub fn class(class: &ClassDef) -> Verdict {
    let is_open = !class.exclusive || class.promotes_from.is_some_and(|base| !base.exclusive);
    let has_person =
        PersonId::all().any(|person| person.class == class.id || Some(person.class) == class.promotes_from);
    let is_fielded = FORCES.0.values().any(|force| {
        force.base.contains(&class.id) || force.promoted.contains(&class.id) || force.healer.0 == class.id
    });
    let is_summoned = tricks().any(|trick| matches!(trick, Trick::Summon { class: called, .. } if *called == class.id));
    let leads_enemies = SKIRMISH.opening.1 == class.id || BossId::all().any(|boss| boss.class == class.id);
    let is_met = is_open || has_person || is_fielded || is_summoned || leads_enemies;
    require(is_met, "it is exclusive, and no person or enemy has it")
}

pub fn terrain(terrain: &TerrainDef) -> Verdict {
    let id = terrain.id;
    let is_marked = [SKIRMISH.ground, SKIRMISH.throne, SKIRMISH.exit].contains(&id);
    let is_drawn = Id::<TemplateDef>::all().any(|map| map.drawing(false).concat().contains(terrain.symbol));
    let is_rolled = RegionId::all().any(|region| region.cover.contains(&id) || region.obstacles.contains(&id));
    let is_left = tricks().any(|trick| matches!(trick, Trick::Barrage { leaves, .. } if *leaves == Some(id)));
    require(is_marked || is_drawn || is_rolled || is_left, "no map, region or barrage lays it")
}

pub fn foe(foe: &FoeDef) -> Verdict {
    require(Id::<EncounterDef>::all().any(|encounter| encounter.foes.contains(&foe.id)), "it is in no encounter")
}

pub fn cluster(cluster: &ClusterDef) -> Verdict {
    require(TreeNodeId::all().any(|node| node.cluster == cluster.id), "no node of the tree is in it")
}

pub fn ascendancy(ascendancy: &AscendancyDef) -> Verdict {
    require(WalkerClassId::all().any(|class| class.ascendancies.contains(&ascendancy.id)), "no class ascends to it")
}
