//! Describes every row of every table, as the screens do.

use super::list::Needs;
use crate::rules::Game;
use crate::rules::charm::Pouch;
use crate::rules::company::{Item, Unit};
use crate::rules::content::Id;
use crate::rules::content::company::{ArtDef, ClassDef, ItemDef, PersonDef, PersonId, SkillDef};
use crate::rules::content::duel::{
    ArchetypeDef, CHAMPIONS, ComboDef, ConsumableDef, ElementDef, FoeDef, MaterialDef, RelicDef,
};
use crate::rules::content::road_event::{Choice, RoadEventDef};
use crate::rules::content::run::{BlessingDef, BossDef, BossId, RegionDef};
use crate::rules::content::siege::{ArtifactDef, GuardianDef, MissionDef, PetDef, RaiderDef, TreasureDef, TwistDef};
use crate::rules::content::skirmish::TerrainDef;
use crate::rules::content::walker::{AscendancyDef, FactionDef, QuestDef, TIERS, TreeNodeDef, UpgradeDef};
use crate::rules::duel::{Champion, DieChange};
use crate::rules::run::Run;
use crate::rules::setup::Setup;
use crate::rules::terms::{Act, BattleKind, Mode};
use crate::text::describe::{charm, company, duel, effect, road_event, siege, walker};
use crate::text::word;
use std::slice;
use strum::VariantArray;

/// A mode changes a description's numbers, and not its texts.
const MODE: Mode = Mode::Journey;

pub fn add_all(needs: &mut Needs) {
    add_company(needs);
    add_duel(needs);
    add_siege(needs);
    add_road(needs);
    add_walker(needs);
}

fn add_company(needs: &mut Needs) {
    needs.add_table::<ClassDef>(|class| {
        vec![word("move_type", class.move_type), company::proficiencies(&Unit::of_class(class))]
    });
    needs.add_table::<PersonDef>(|person| {
        let groups: &[&str] =
            if person.lord.is_some() { &["lord_about", "story.opening", "story.ending"] } else { &[] };
        groups.iter().map(|group| word(group, person.as_str())).collect()
    });
    needs.add_table::<ItemDef>(|item| vec![company::item(&Item::new(item), None)]);
    needs.add_table::<SkillDef>(|skill| vec![effect::passive(&skill.passive)]);
    needs.add_table::<ArtDef>(|art| vec![effect::art(art)]);
    needs.add_table::<TerrainDef>(|terrain| vec![effect::terrain(terrain), effect::move_costs(terrain)]);
}

fn add_duel(needs: &mut Needs) {
    needs.add_table::<ArchetypeDef>(|archetype| vec![word("title.style", archetype.as_str())]);
    needs.add_table::<RelicDef>(|relic| vec![duel::rules(&relic.rules, MODE), walker::effects(&relic.crossover)]);
    needs.add_table::<ConsumableDef>(|item| vec![duel::consumable(item, MODE)]);
    needs.add_table::<ElementDef>(|element| vec![duel::change(DieChange::Element(element), MODE)]);
    needs.add_table::<ComboDef>(|combo| vec![duel::rules(&combo.rules, MODE)]);
    needs.add_table::<MaterialDef>(|material| vec![duel::change(DieChange::Material(material), MODE)]);
    needs.add_table::<FoeDef>(foe);
    for rule in CHAMPIONS.weapons.values() {
        needs.add("a champion's weapon", || vec![duel::rules(slice::from_ref(rule), MODE)]);
    }
    if let Some(champion) = PersonId::all().find_map(|person| Champion::new(&Unit::of_person(person), &[])) {
        needs.add_table::<SkillDef>(|skill| vec![duel::rules(&champion.skill_rules(&skill.passive), MODE)]);
    }
}

fn foe(foe: Id<FoeDef>) -> Vec<String> {
    let mut lines = Vec::new();
    if let Some(law) = foe.law {
        lines.extend([duel::law_name(law), duel::law(law)]);
    }
    for &intent in foe.phases.iter().flat_map(|phase| &phase.moves) {
        lines.push(duel::intent(intent));
        lines.extend(intent.scheme.map(duel::cry));
    }
    lines
}

fn add_siege(needs: &mut Needs) {
    needs.add_table::<GuardianDef>(guardian);
    needs.add_table::<RaiderDef>(|raider| match raider.assault {
        Some(assault) => vec![siege::assault(assault), word("siege.harmed", assault.harm)],
        None => Vec::new(),
    });
    needs.add_table::<MissionDef>(|mission| vec![siege::mission(&mission)]);
    needs.add_table::<PetDef>(|pet| vec![siege::pet(&pet)]);
    needs.add_table::<TreasureDef>(|treasure| vec![siege::treasure(&treasure)]);
    needs.add_table::<ArtifactDef>(|artifact| vec![siege::perks(&artifact.perks)]);
    needs.add_table::<TwistDef>(|twist| vec![siege::perks(&twist.perks)]);
}

fn guardian(guardian: Id<GuardianDef>) -> Vec<String> {
    let mut lines = vec![
        word("siege.tier", guardian.tier),
        siege::role(guardian),
        siege::skill_name(guardian),
        siege::tabled_strike(&guardian, &guardian.attack),
        siege::tabled_strike(&guardian, &guardian.skill),
        charm::uses(&Pouch::new(&[], Act::VARIANTS[0], &[]), guardian),
    ];
    lines.extend(guardian.aura.map(|aura| siege::aura(aura, 1)));
    lines.extend(guardian.evolution.map(siege::feat));
    lines
}

fn add_road(needs: &mut Needs) {
    needs.add_table::<RegionDef>(|region| {
        vec![word("region_help", region.as_str()), word("story.region", region.as_str())]
    });
    needs.add_table::<BossDef>(boss);
    needs.add_table::<BlessingDef>(|blessing| vec![walker::effects(&blessing.gifts), walker::effects(&blessing.costs)]);
    let game = Game::new(Setup::new(MODE, 0));
    needs.add_table::<RoadEventDef>(|event| {
        let choices = event.def().choices.iter().flat_map(|one| choice(game.view().run, one));
        choices.chain([word("event_text", event.as_str())]).collect()
    });
}

/// Its tricks, what it says, and each lord's answer.
fn boss(boss: BossId) -> Vec<String> {
    let mut speeches = vec!["challenge", "beaten"];
    speeches.extend(PersonId::all().filter(|person| person.lord.is_some()).map(Id::as_str));
    if boss.last {
        speeches.extend(["shaken", "worn"]);
        speeches.extend(BattleKind::VARIANTS.iter().map(|&kind| <&str>::from(kind)));
    }
    let group = format!("story.{}", boss.as_str());
    speeches.into_iter().map(|speech| word(&group, speech)).chain(boss.tricks.iter().map(effect::trick)).collect()
}

fn choice(run: &Run, choice: &'static Choice) -> Vec<String> {
    let id = choice.id.as_str();
    let mut lines = vec![word("event_choice", id), word("event_end", id), road_event::promise(run, choice)];
    lines.extend(choice.needs.map(road_event::lack));
    if choice.gamble.is_some() {
        lines.push(word("event_loss", id));
    }
    lines
}

fn add_walker(needs: &mut Needs) {
    needs.add_table::<FactionDef>(|faction| {
        let ranks = (0..TIERS).map(|tier| walker::rank(faction, tier));
        let perks = faction.def().perks.iter().map(|perks| walker::effects(perks));
        ranks.chain(perks).chain([word("creed", faction.as_str())]).collect()
    });
    needs.add_table::<QuestDef>(|quest| vec![walker::quest(quest), walker::reward(quest)]);
    needs.add_table::<TreeNodeDef>(|node| vec![walker::tree_node_title(node), walker::tree_node(node)]);
    needs.add_table::<AscendancyDef>(|ascendancy| vec![walker::effects(&ascendancy.effects)]);
    needs.add_table::<UpgradeDef>(|upgrade| vec![walker::effects(&upgrade.effects)]);
}
