//! Foes, their moves and their laws.

use super::mark::owner;
use super::phrase::{key, spaced};
use super::power::rhythm;
use crate::rules::content::Id;
use crate::rules::content::duel::{DUEL, FoeDef, Hex, Law, Move, Quirk, Scheme};
use crate::rules::duel::{Foe, View, gold_in};
use crate::rules::terms::Mode;
use crate::text::describe::join;
use crate::text::{name, tr, word};

pub fn foe_name(view: &View, foe: usize) -> String {
    match view.lieutenant {
        Some(lieutenant) if foe == view.chief => name(lieutenant),
        _ => name(view.foes[foe].def),
    }
}

/// The name of the quirk in this place of a foe's list. An affix goes by its own.
pub fn quirk_name(foe: &Foe, place: usize) -> String {
    match (foe.def.def().quirks.get(place), foe.affix) {
        (Some(Quirk::Takes { percent: 101.., .. }), _) => tr!("duel.quirk_name.weakness"),
        (Some(own), _) => word("duel.quirk_name", own),
        (None, affix) => affix.map(name).unwrap_or_default(),
    }
}

pub fn law_name(law: Law) -> String {
    word("duel.law_name", law)
}

pub fn law(law: Law, mode: Mode) -> String {
    let amount = law.amount().unwrap_or(0);
    tr!(key("law", law), amount = amount, gold = gold_in(mode, amount))
}

/// Who waits at a duel on the map, and under what law.
pub fn vision(foes: &[Id<FoeDef>]) -> String {
    let counted = Id::all().filter_map(|kind| match foes.iter().filter(|&&foe| foe == kind).count() {
        0 => None,
        1 => Some(name(kind)),
        count => Some(format!("{}\u{a0}×{count}", name(kind))),
    });
    let waiting = tr!(if foes.len() == 1 { "duel.vision_one" } else { "duel.vision" }, foes = join(counted, ", "));
    // A wary boss's shield grows with the act, so only the duel itself gives the law's numbers.
    let ruling = foes.iter().find_map(|foe| foe.law).map(|law| tr!("duel.vision_law", law = law_name(law)));
    spaced([Some(waiting), ruling])
}

pub fn hex(hex: Hex) -> String {
    tr!(key("hex", hex), hp = DUEL.burn_cost)
}

pub(super) fn scheme(scheme: Scheme) -> String {
    match scheme {
        Scheme::Hex(kind, dice) => format!("{} {}", tr!(key("move", kind), amount = dice), hex(kind)),
        _ => tr!(key("move", scheme), amount = scheme.amount()),
    }
}

/// A scheme in a word or two.
pub fn cry(scheme: Scheme) -> String {
    match scheme {
        Scheme::Hex(hex, _) => word("duel.hexed", hex),
        _ => tr!(key("cry", scheme), amount = scheme.amount()),
    }
}

pub fn intent(intent: Move) -> String {
    let attack = match intent {
        Move { damage: 0, scheme: None, .. } => Some(tr!("duel.move.rest")),
        Move { damage: 0, .. } => None,
        Move { damage, hits: 1, .. } => Some(tr!("duel.move.attack", damage = damage)),
        Move { damage, hits, .. } => Some(tr!("duel.move.flurry", damage = damage, hits = hits)),
    };
    spaced([attack, intent.scheme.map(scheme)])
}

/// This turn's, with whom it is aimed at.
pub fn intent_of(view: &View, foe: &Foe) -> String {
    let Some(die) = foe.aimed_at() else { return intent(foe.intent()) };
    let key = if view.is_in_mortal_danger(die) { "duel.move.deadly" } else { "duel.move.aimed" };
    spaced([Some(tr!(key, who = owner(view, die), damage = foe.intent().damage)), foe.intent().scheme.map(scheme)])
}

/// When a foe aims at bearers.
pub fn aiming(is_deadly: bool) -> String {
    if is_deadly { tr!("duel.foe.deadly", when = rhythm(DUEL.aimed.deadly)) } else { tr!("duel.foe.aims") }
}
