//! Charms in words.

use super::{duel, join, sentences, siege};
use crate::rules::charm::{CharmId, Pouch, Spell};
use crate::rules::content::skirmish::FELLOWSHIP;
use crate::rules::duel::statuses_of;
use crate::rules::terms::BattleKind;
use crate::text::{name, signed, tr, word};

pub fn title(charm: CharmId) -> String {
    tr!("charm.name", skill = siege::skill_name(charm))
}

fn reach(spell: Spell, in_duel: bool) -> String {
    let key = match (spell.radius, spell.most, in_duel) {
        (0, ..) => "one",
        (_, Some(3..), true) | (2.., None, true) => "all",
        (_, Some(_), true) => "two",
        (_, None, true) => "neighbours",
        (_, Some(_), false) => "chain",
        (_, None, false) => "area",
    };
    tr!(format!("charm.reach.{key}"), n = spell.damage, radius = spell.radius, most = spell.most.unwrap_or(1))
}

/// All that it does in one kind of battle.
pub fn effect(pouch: &Pouch, charm: CharmId, kind: BattleKind) -> String {
    let (spell, in_duel) = (pouch.spell(charm, kind), kind == BattleKind::Duel);
    let clauses = [
        (spell.boss_damage != spell.damage, "charm.boss", spell.boss_damage),
        (spell.execute > 0, "charm.execute", spell.execute),
        (spell.stuns, if in_duel { "charm.stun" } else { "charm.sleep" }, 0),
        (spell.slow > 0 && !in_duel, "charm.root", 0),
        (spell.sunder > 0 && !in_duel, "charm.sunder", spell.sunder),
    ];
    let clauses = clauses.into_iter().filter(|clause| clause.0).map(|(_, key, n)| tr!(key, n = n));
    let gold = if spell.gold > 0 { Some(format!("{}\u{a0}¤", signed(spell.gold))) } else { None };
    let statuses = statuses_of(spell).filter(|_| in_duel);
    let statuses = statuses.map(|(element, amount)| format!("{}: {}", name(element), duel::status(element, amount)));
    let stay = if in_duel {
        String::new()
    } else {
        tr!("skirmish.guardian_stays", who = name(charm), n = FELLOWSHIP.guardian_turns)
    };
    join(
        [sentences([reach(spell, in_duel)].into_iter().chain(clauses).chain(gold)), stay].into_iter().chain(statuses),
        " ",
    )
}

/// What it does in either battle.
pub fn uses(pouch: &Pouch, charm: CharmId) -> String {
    let kinds = [BattleKind::Skirmish, BattleKind::Duel];
    join(kinds.map(|kind| format!("{}: {}", word("battle", kind), effect(pouch, charm, kind))), "\n")
}

/// What gaining one would cost, with full slots.
pub fn making_way(outgoing: Option<CharmId>) -> String {
    outgoing.map(|charm| tr!("charm.makes_way", skill = siege::skill_name(charm))).unwrap_or_default()
}

pub fn won(charm: CharmId) -> String {
    tr!("charm.won", skill = siege::skill_name(charm))
}
