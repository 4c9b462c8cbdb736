//! How a duel begins.

use super::executor::Executor;
use super::view::{Dodged, Power};
use super::{Bearer, Die, Foe, Kit, View, blow, erasing, marks_on, trigger, turn};
use crate::rules::battle::BattleSetup;
use crate::rules::charm::Pouch;
use crate::rules::content::Id;
use crate::rules::content::duel::{DUEL, EncounterDef, FACES, Form};
use crate::rules::content::run::{Decree, Rank, RunEffect};
use crate::rules::die::BorneDie;
use crate::rules::modifier::{self, Modifier};
use crate::rules::pencil::Pencil;
use crate::rules::random::Rng;
use crate::rules::terms::{Act, Mode, Outcome};
use std::collections::BTreeMap;

const MOST_FOES: usize = 3;

pub(super) fn of_battle(setup: &BattleSetup, kit: Kit, rng: &mut Rng) -> View {
    let has_elements = kit.archetype.paired_elements || setup.act >= DUEL.elements_from;
    let modifiers = modifier::having(&setup.modifiers, |effect| {
        matches!(effect, RunEffect::Duel(_) | RunEffect::Bend(_) | RunEffect::Decree(Decree::Law(_)))
    });
    let foes = muster(setup, rng);
    let bearers = bearers(setup, kit.dice.len());
    let mut view = View {
        pouch: setup.pouch(),
        bonds: bonds(setup, &bearers),
        bearers,
        pencil: setup.pencil.clone(),
        purse: setup.purse.max(0),
        chief: (0..foes.len()).max_by_key(|&foe| (foes[foe].law().is_some(), foes[foe].hp_left())).unwrap_or(0),
        lieutenant: setup.lieutenant,
        deadly: setup.prologue || setup.rank != Rank::Normal,
        powers: setup.powers.iter().map(|&id| Power { id, count: 0 }).collect(),
        prologue: setup.prologue,
        fallen: setup.fallen,
        ..laid_out(kit, modifiers, setup.mode, foes, has_elements)
    };
    erasing::rub_out_faces(&mut Executor::on(&mut view), setup.erased);
    begin(view)
}

fn bearers(setup: &BattleSetup, dice: usize) -> Vec<Option<Bearer>> {
    let bearer = |die: &BorneDie| {
        let unit = setup.units.iter().find(|unit| unit.person == die.bearer)?;
        let marks = if setup.has_marks { marks_on(unit, die.make, &setup.modifiers) } else { Vec::new() };
        Bearer::new(unit, &marks)
    };
    if setup.units.is_empty() {
        return Vec::new();
    }
    (0..dice).map(|die| bearer(setup.dice.get(die)?)).collect()
}

fn bonds(setup: &BattleSetup, bearers: &[Option<Bearer>]) -> Vec<usize> {
    let is_bonded = |&die: &usize| match bearers[die..] {
        [Some(one), Some(other), ..] => {
            setup.bonds.iter().any(|bond| bond.contains(&one.person) && bond.contains(&other.person))
        }
        _ => false,
    };
    (0..bearers.len()).filter(is_bonded).collect()
}

/// The table before the first turn, with no company, pencil or powers.
pub(super) fn laid_out(kit: Kit, modifiers: Vec<Modifier>, mode: Mode, foes: Vec<Foe>, has_elements: bool) -> View {
    View {
        outcome: if kit.hp == 0 { Some(Outcome::Lost) } else { None },
        mode,
        foes,
        target: 0,
        turn: 0,
        dice: FACES.take(kit.dice.len()).map(Die::plain).collect(),
        kit,
        modifiers,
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
        bearers: Vec::new(),
        bonds: Vec::new(),
        guardians: Vec::new(),
        pencil: Pencil::default(),
        drawn: Vec::new(),
        dodged: Dodged::default(),
        purse: 0,
        gold_spent: 0,
        chief: 0,
        lieutenant: None,
        deadly: false,
        powers: Vec::new(),
        prologue: false,
        fallen: 0,
    }
}

pub(super) fn begin(mut view: View) -> View {
    let mut duel = Executor::on(&mut view);
    blow::aim_at_the_living(&mut duel);
    trigger::fire(&mut duel, None);
    turn::begin(&mut duel, &[]);
    view
}

/// Decides, while the map of the act is drawn, who waits at a duel.
pub fn foresee(setup: &BattleSetup, rng: &mut Rng) -> Id<EncounterDef> {
    *rng.pick(&EncounterDef::pool(setup.rank, setup.region, setup.progress)).expect("validation leaves no pool empty")
}

fn muster(setup: &BattleSetup, rng: &mut Rng) -> Vec<Foe> {
    if setup.prologue {
        return vec![Foe::new(DUEL.prologue.foe, DUEL.prologue.scale, 0)];
    }
    let scale = DUEL.scale(setup.mode, setup.act, setup.hardship, setup.progress);
    let encounter = setup.foes.unwrap_or_else(|| foresee(setup, rng));
    // Common foes open anywhere in their cycles, and out of step with one another.
    let opening = if setup.rank == Rank::Normal { rng.below(6) } else { 0 };
    let mut foes: Vec<Foe> =
        encounter.foes.iter().zip(opening..).map(|(&def, step)| Foe::new(def, scale, step)).collect();
    // The mightiest has the battle's affix.
    if let Some(chief) = foes.iter_mut().max_by_key(|foe| (foe.law().is_some(), foe.hp_left())) {
        chief.affix = setup.affix;
    }
    // One who is yet to be summoned has a place already, and no HP.
    for &power in &setup.powers {
        if let Form::Summon { foe, .. } = Form::of(power)
            && foes.len() < MOST_FOES
        {
            foes.push(Foe { hp: 0, ..Foe::new(foe, scale, 0) });
        }
    }
    foes
}
