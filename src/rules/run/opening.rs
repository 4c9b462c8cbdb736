//! The choices that a newcomer makes on the road, once they have seen what each affects.

use super::command::Event;
use super::executor::Executor;
use super::rewriting::foretell;
use super::state::Change;
use super::stop::NextStop;
use crate::rules::content::Id;
use crate::rules::content::duel::ArchetypeDef;
use crate::rules::content::walker::WalkerClassId;
use crate::rules::duel::Kit;
use crate::rules::loadout::Loadout;
use crate::rules::setup::Setup;
use crate::rules::terms::BattleKind;
use crate::rules::walker::Walker;

/// By this step the map has been seen rewritten, and Act 1 has had its camp.
const CLASS_AT_STEP: usize = 4;
/// The first step after the prologue.
const BLESSING_AT_STEP: usize = 2;

/// One step a choice, so that no two lists come together.
pub(super) fn offer_choices(road: &mut Executor) {
    let is_first_act = road.route.crossed.is_empty();
    if road.loadout.prologue.is_some() && is_first_act && road.route.path.len() == BLESSING_AT_STEP {
        road.plan_stop(NextStop::Blessing);
    }
    if road.loadout.stance.is_none() && road.route.path.len() == CLASS_AT_STEP {
        road.plan_stop(NextStop::Class);
    }
}

pub(super) fn offer_archetype(road: &mut Executor, won: BattleKind) {
    if won == BattleKind::Duel && road.loadout.picks_archetype_later {
        road.change(Change::Loadout(Loadout { picks_archetype_later: false, ..road.loadout.clone() }));
        road.plan_stop(NextStop::Archetype);
    }
}

pub(super) fn take_class(road: &mut Executor, class: WalkerClassId) {
    let modifiers = Walker::standard(class, 0).modifiers();
    let mut loadout = Loadout { stance: Some(class.stance()), ..road.loadout.clone() };
    loadout.modifiers.extend(&modifiers);
    road.change(Change::Setup(Setup { class, ..road.setup }));
    road.change(Change::Loadout(loadout));
    for modifier in modifiers {
        road.receive(modifier);
    }
    foretell(road);
    road.tell(Event::Became(class));
}

/// A kit as it would be after taking this archetype. Wounds, and whatever the run has found, stay.
pub fn kit_as(old: &Kit, archetype: Id<ArchetypeDef>) -> Kit {
    let mut kit = Kit::new(archetype);
    kit.toughen(old.max_hp - old.archetype.hp);
    kit.hp = (kit.hp + old.hp - old.max_hp).clamp(1, kit.max_hp);
    for ware in old.spares() {
        if kit.check_take(ware).is_ok() {
            kit.take(ware);
        }
    }
    kit.dice.iter_mut().zip(&old.dice).for_each(|(new, old)| *new = *old);
    kit.levels = old.levels.clone();
    kit.growth = old.growth.clone();
    kit
}

pub(super) fn take_archetype(road: &mut Executor, archetype: Id<ArchetypeDef>) {
    let kit = kit_as(&road.kit, archetype);
    let mode = road.setup.mode;
    road.change(Change::Gold(kit.starting_gold(mode) - road.kit.starting_gold(mode)));
    road.change(Change::Kit(kit));
    road.change(Change::Setup(Setup { archetype, ..road.setup }));
}
