//! Describes every row of the duel, as the screens do.

use super::list::Needs;
use crate::rules::content::Id;
use crate::rules::content::duel::{
    ArchetypeDef, ComboDef, ConsumableDef, ElementDef, FoeDef, MarkDef, MaterialDef, RelicDef, Scale, Trigger,
};
use crate::rules::content::run::{AffixDef, PowerDef};
use crate::rules::die::DieChange;
use crate::rules::duel::{Line, Mark, Source};
use crate::rules::terms::Mode;
use crate::text::describe::{duel, walker};
use crate::text::word;

/// A mode changes a description's numbers, and not its texts.
const MODE: Mode = Mode::Journey;

pub fn add_all(needs: &mut Needs) {
    needs.add_table::<ArchetypeDef>(|archetype| vec![word("title.style", archetype.as_str())]);
    needs.add_table::<RelicDef>(relic);
    needs.add_table::<ConsumableDef>(|item| vec![duel::consumable(item, MODE)]);
    needs.add_table::<ElementDef>(|element| vec![duel::change(DieChange::Element(element), MODE)]);
    needs.add_table::<ComboDef>(|combo| vec![duel::rules(&combo.rules, MODE)]);
    needs.add_table::<MaterialDef>(|material| vec![duel::change(DieChange::Material(material), MODE)]);
    needs.add_table::<FoeDef>(foe);
    needs.add_table::<MarkDef>(|id| vec![duel::mark(&Mark { face: 1, id, strength: 1 })]);
    needs.add_table::<AffixDef>(|affix| vec![duel::quirk(&affix.duel, Scale::PLAIN, MODE)]);
    needs.add_table::<PowerDef>(|power| vec![duel::power(power)]);
}

/// Its card, and what it calls out as it fires.
fn relic(relic: Id<RelicDef>) -> Vec<String> {
    let fired = relic.def().rules.iter().filter(|rule| rule.on != Trigger::Always);
    let calls =
        fired.map(|rule| duel::line(&Line { source: Source::Relic(relic), gain: rule.gain, amount: rule.amount }));
    calls.chain([duel::relic(relic, MODE), walker::effects(&relic.crossover)]).collect()
}

fn foe(foe: Id<FoeDef>) -> Vec<String> {
    let mut lines = Vec::new();
    for quirk in &foe.def().quirks {
        lines.extend([word("duel.quirk_name", quirk), duel::quirk(quirk, Scale::PLAIN, MODE)]);
    }
    if let Some(law) = foe.law {
        lines.extend([duel::law_name(law), duel::law(law, MODE)]);
    }
    for &intent in foe.phases.iter().flat_map(|phase| &phase.moves) {
        lines.push(duel::intent(intent));
        lines.extend(intent.scheme.map(duel::cry));
    }
    lines
}
