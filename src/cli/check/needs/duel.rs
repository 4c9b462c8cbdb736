//! Describes every row of the duel, as the screens do.

use super::list::Needs;
use crate::rules::company::Unit;
use crate::rules::content::Id;
use crate::rules::content::company::{PersonId, SkillDef};
use crate::rules::content::duel::{
    ArchetypeDef, CHAMPIONS, ComboDef, ConsumableDef, ElementDef, FoeDef, MaterialDef, RelicDef,
};
use crate::rules::die::DieChange;
use crate::rules::duel::Champion;
use crate::rules::terms::Mode;
use crate::text::describe::{duel, walker};
use crate::text::word;
use std::slice;

/// A mode changes a description's numbers, and not its texts.
const MODE: Mode = Mode::Journey;

pub fn add_all(needs: &mut Needs) {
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
