//! Questions about the rules, answered by the game's own code.

pub mod die;
mod fight;
mod unit;

use crate::rules::company::{self, Purpose};
use crate::rules::content::company::{ItemId, ItemKind, WeaponKind};
use crate::rules::content::duel::{ArchetypeDef, RelicDef};
use crate::rules::content::walker::{TreeNodeId, WalkerClassId};
use crate::rules::content::{Def, Id};
use crate::rules::duel::{appraise, marks_of};
use crate::rules::random::Rng;
use crate::rules::run::{Ware, loot, shop_range};
use crate::rules::setup::Setup;
use crate::rules::terms::{Act, Difficulty, Mode};
use crate::rules::{code, from_json, require};
use crate::text::{self, Language, describe, name};
use serde::Deserialize;
use serde_json::{Value, json};
use std::collections::BTreeMap;
use strum::VariantArray;
use unit::UnitSpec;

/// Enough for any estimate, and few enough to be answered within seconds.
const MOST_REPEATS: u32 = 10_000_000;

#[derive(Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
enum Question {
    Unit {
        unit: UnitSpec,
    },
    Die {
        unit: UnitSpec,
    },
    Use {
        unit: UnitSpec,
        item: String,
        to: Option<String>,
    },
    Fight {
        attacker: Box<UnitSpec>,
        defender: Box<UnitSpec>,
        distance: Option<u8>,
        trials: Option<u32>,
        seed: Option<u32>,
    },
    Loot {
        act: Act,
        proficiencies: Option<Vec<WeaponKind>>,
        draws: Option<u32>,
        seed: Option<u32>,
    },
    Hand {
        dice: Vec<u8>,
        archetype: Option<Id<ArchetypeDef>>,
        #[serde(default)]
        using: Vec<String>,
    },
    Shop {
        act: Act,
        #[serde(default)]
        difficulty: Difficulty,
    },
    Tree {},
    Relic {
        id: Id<RelicDef>,
    },
    Code {
        setup: Option<Setup>,
        code: Option<String>,
    },
}

/// Finds a row by its English name.
fn named<T: Def>(wanted: &str) -> Result<Id<T>, String> {
    let plain = |text: &str| text.trim().replace('’', "'").to_lowercase();
    let found = Id::<T>::all().find(|&id| plain(&name(id)) == plain(wanted));
    found.ok_or_else(|| format!("no {} is named {wanted:?}", T::table().source().name))
}

fn repeats(count: Option<u32>, field: &str) -> Result<u32, String> {
    let count = count.unwrap_or(1000);
    require(count <= MOST_REPEATS, &format!("{field} must be at most {MOST_REPEATS}")).map(|()| count)
}

fn tree() -> Value {
    let starts: BTreeMap<_, _> = WalkerClassId::all().map(|class| (class.as_str(), class.start())).collect();
    let node = |tree_node: TreeNodeId| {
        let (kind, links) = (<&str>::from(tree_node.kind), tree_node.neighbours().collect::<Vec<_>>());
        json!({ "id": tree_node, "kind": kind, "region": tree_node.cluster.region, "links": links })
    };
    json!({ "starts": starts, "nodes": TreeNodeId::all().map(node).collect::<Vec<_>>() })
}

/// Its name and its rules as each language words them.
fn relic_in_words(relic: Id<RelicDef>) -> Value {
    let before = text::language();
    let mut words = BTreeMap::new();
    for &language in Language::VARIANTS {
        text::set_language(language);
        let rules = describe::duel::rules(&relic.rules, Mode::DiceRoad);
        words.insert(<&str>::from(language), json!({ "name": name(relic), "text": rules }));
    }
    text::set_language(before);
    json!(words)
}

/// serde's own `tag = "op"` would lose the name of a faulty field.
fn parse(line: &str) -> Result<Question, String> {
    let mut fields = super::parse_line(line)?;
    match fields.as_object_mut().and_then(|fields| fields.remove("op")) {
        Some(Value::String(op)) => from_json(&json!({ op: fields })),
        _ => Err("send an object with an op: unit, die, use, fight, loot, shop, hand, relic, tree or code".to_owned()),
    }
}

pub fn answer(line: &str) -> Result<Value, String> {
    let rng = |seed: Option<u32>| Rng::seeded(seed.unwrap_or(1));
    match parse(line)? {
        Question::Unit { unit } => Ok(json!({ "unit": UnitSpec::of(&unit.build()?) })),
        Question::Die { unit } => Ok(json!({ "marks": die::marks(marks_of(&unit.build()?)) })),
        Question::Use { unit, item, to } => use_item(&unit.build()?, named(&item)?, to),
        Question::Fight { attacker, defender, distance, trials, seed } => fight::answer(
            [attacker.build()?, defender.build()?],
            distance.unwrap_or(1),
            repeats(trials, "trials")?,
            rng(seed),
        ),
        Question::Loot { act, proficiencies, draws, seed } => {
            Ok(draw_loot(act, proficiencies, repeats(draws, "draws")?, rng(seed)))
        }
        Question::Hand { dice, archetype, using } => {
            let using: Vec<_> = using.iter().map(|item| named(item)).collect::<Result<_, _>>()?;
            Ok(json!(appraise(archetype, &dice, &using)?))
        }
        Question::Tree {} => Ok(tree()),
        Question::Relic { id } => Ok(relic_in_words(id)),
        Question::Code { setup, code } => {
            let setup = match (setup, code) {
                (Some(setup), None) => setup.validate().map(|()| setup)?,
                (None, Some(typed)) => code::decode(&typed).map_err(describe::walker::code_error)?,
                _ => return Err("give either setup or code".to_owned()),
            };
            Ok(json!({ "code": code::encode(setup), "setup": setup }))
        }
        Question::Shop { act, difficulty } => {
            let items: BTreeMap<_, _> = shop_range(act, difficulty).map(|(item, _)| (name(item), item.price)).collect();
            Ok(json!({ "items": items }))
        }
    }
}

fn use_item(unit: &company::Unit, item: ItemId, to: Option<String>) -> Result<Value, String> {
    let to = to.as_deref().map(named).transpose()?;
    let purpose = match (to, &item.kind) {
        (_, ItemKind::Whetstone(_) | ItemKind::ArtScroll(_)) => {
            return Err("it changes a weapon, which a UNIT only names".to_owned());
        }
        (Some(class), ItemKind::SecondSeal(_) | ItemKind::MasterSeal) => Purpose::Become(class),
        (None, ItemKind::SecondSeal(_)) if !unit.is_lord() => {
            return Err("a Second Seal needs \"to\": the new class".to_owned());
        }
        _ => company::purposes(unit, item).map_err(describe::company::refusal)?[0],
    };
    let after = company::use_item(unit, item, purpose).map_err(describe::company::refusal)?;
    require(to.is_none_or(|class| class == after.class), &format!("it would make the unit a {}", name(after.class)))?;
    Ok(json!({ "unit": UnitSpec::of(&after) }))
}

fn draw_loot(act: Act, proficiencies: Option<Vec<WeaponKind>>, draws: u32, mut rng: Rng) -> Value {
    let (mut categories, mut items) = (BTreeMap::new(), BTreeMap::new());
    for _ in 0..draws {
        let (category, ware) = loot::draw(act, proficiencies.as_deref(), &mut rng);
        *categories.entry(category).or_insert(0) += 1;
        if let Ware::Item(item) = ware {
            *items.entry(item).or_insert(0) += 1;
        }
    }
    let items: BTreeMap<_, _> = items.into_iter().map(|(item, count)| (name(item), count)).collect();
    json!({ "categories": categories, "items": items })
}
