//! How a duel begins.

use super::executor::Executor;
use super::{Champion, Die, Foe, Kit, View, trigger, turn};
use crate::rules::battle::BattleSetup;
use crate::rules::charm::Pouch;
use crate::rules::content::Id;
use crate::rules::content::duel::{DUEL, EncounterDef, FACES};
use crate::rules::content::run::{Rank, RunEffect};
use crate::rules::modifier::{self, Modifier};
use crate::rules::random::Rng;
use crate::rules::terms::{Act, Mode, Outcome};
use std::collections::BTreeMap;

pub(super) fn of_battle(setup: &BattleSetup, kit: Kit, rng: &mut Rng) -> View {
    let has_elements = kit.archetype.paired_elements || setup.act >= DUEL.elements_from;
    let modifiers = modifier::having(&setup.modifiers, |effect| matches!(effect, RunEffect::Duel(_)));
    let champion = setup.units.first().and_then(|unit| Champion::new(unit, &setup.modifiers));
    View { champion, pouch: setup.pouch(), ..open(kit, modifiers, setup.mode, muster(setup, rng), has_elements) }
}

pub(super) fn open(kit: Kit, modifiers: Vec<Modifier>, mode: Mode, foes: Vec<Foe>, has_elements: bool) -> View {
    let mut view = View {
        outcome: if kit.hp == 0 { Some(Outcome::Lost) } else { None },
        mode,
        foes,
        target: 0,
        turn: 0,
        dice: FACES.take(kit.archetype.dice).map(Die::plain).collect(),
        kit,
        modifiers,
        champion: None,
        pouch: Pouch::new(&[], Act::Act1, &[]),
        rolled: false,
        rerolls: 0,
        spare_rerolls: 0,
        rerolls_used: 0,
        kept_block: 0,
        last_hand: None,
        streak: 0,
        element_percent: if has_elements { DUEL.element_percent } else { 0 },
        readied: Vec::new(),
        spent: Vec::new(),
        can_undo: false,
        gold: 0,
        gathered: BTreeMap::new(),
        best_strike: 0,
        hp_lost: 0,
    };
    let mut duel = Executor::on(&mut view);
    trigger::fire(&mut duel);
    turn::begin(&mut duel, &[]);
    view
}

/// Decides, while the map of the act is drawn, who waits at a duel.
pub fn foresee(setup: &BattleSetup, rng: &mut Rng) -> Id<EncounterDef> {
    *rng.pick(&EncounterDef::pool(setup.rank, setup.region, setup.progress)).expect("validation leaves no pool empty")
}

fn muster(setup: &BattleSetup, rng: &mut Rng) -> Vec<Foe> {
    let curve = if setup.mode == Mode::Journey { &DUEL.journey } else { &DUEL.dice_road };
    let scale = curve.scale(setup.act, setup.difficulty, setup.progress);
    let encounter = setup.foes.unwrap_or_else(|| foresee(setup, rng));
    // Common foes open anywhere in their cycles, and out of step with one another.
    let opening = if setup.rank == Rank::Normal { rng.below(6) } else { 0 };
    encounter.foes.iter().zip(opening..).map(|(&def, step)| Foe::new(def, scale, step)).collect()
}
