//! A duel's foes, and the groups that they come in.

use super::duel_rules::{MOST_DICE, MOST_FOES};
use super::pass::{Check, Pass, Verdict, is_percent};
use super::unused;
use crate::rules::content::duel::{DUEL, EncounterDef, FACES, FoeDef, Law, Move, Quirk, Scheme};
use crate::rules::content::run::{AffixDef, Rank};
use crate::rules::require;

/// Hexes always leave two dice alone.
const MOST_HEXED: i32 = MOST_DICE - 2;

impl Check for FoeDef {
    const PASSES: &[Pass<Self>] = &[
        phases_can_end,
        moves_do_what_they_list,
        law_changes_something,
        |foe| foe.quirks.iter().try_for_each(quirk_acts),
        unused::foe,
    ];
}

fn phases_can_end(foe: &FoeDef) -> Verdict {
    require(!foe.phases.is_empty(), "it has no phase")?;
    for phase in &foe.phases {
        require(phase.hp > 0, "a phase needs HP")?;
        require(phase.moves.iter().any(|step| step.damage > 0), "a phase never attacks, so a duel could stall")?;
    }
    Ok(())
}

fn moves_do_what_they_list(foe: &FoeDef) -> Verdict {
    for &Move { damage, hits, scheme } in foe.phases.iter().flat_map(|phase| &phase.moves) {
        let is_sound = damage >= 0 && (1..=9).contains(&hits) && scheme.is_none_or(|scheme| scheme.amount() > 0);
        require(is_sound, "a move's number is out of range")?;
        require(damage > 0 || hits == 1, "a move with no damage has no hits")?;
        if let Some(Scheme::Hex(_, dice)) = scheme {
            require(dice <= MOST_HEXED, &format!("a hex takes at most {MOST_HEXED} dice"))?;
        }
    }
    Ok(())
}

fn law_changes_something(foe: &FoeDef) -> Verdict {
    let Some(law) = foe.law else { return Ok(()) };
    require(law.amount().is_none_or(|amount| amount > 0), "its law needs a positive amount")?;
    match law {
        Law::Fickle(percent) | Law::Gale(percent) => require(percent != 100, "a law of 100 percent changes nothing"),
        Law::Blight(face) => require(FACES.contains(&face), "no die has that face"),
        Law::Narrows(dice) => require(dice < MOST_DICE, "no hand has more dice than that"),
        Law::Rime(dice) => require(dice <= MOST_HEXED, &format!("a hex takes at most {MOST_HEXED} dice")),
        Law::Mist(dice) => require(dice <= MOST_HEXED, &format!("a mist takes at most {MOST_HEXED} dice")),
        Law::Ashes(levels) => require(levels < DUEL.top_level, "no hand has so many levels to lose"),
        Law::Tithe | Law::Wary(_) | Law::Toll(_) | Law::Erasure | Law::Backwards | Law::Usury(_) | Law::Vow => Ok(()),
    }
}

fn quirk_acts(quirk: &Quirk) -> Verdict {
    let is_sound = match *quirk {
        Quirk::Takes { percent, .. } | Quirk::Festers(percent) => (10..=1000).contains(&percent) && percent != 100,
        Quirk::Plated(percent) | Quirk::Regenerates(percent) | Quirk::Drains(percent) => (1..100).contains(&percent),
        Quirk::Revives(percent) | Quirk::Shell(percent) | Quirk::Overreaches(percent) => (1..=100).contains(&percent),
        Quirk::Swift(amount) | Quirk::Rages(amount) | Quirk::Spites { damage: amount, .. } => {
            (1..=200).contains(&amount)
        }
        Quirk::Thorns(amount) | Quirk::Bursts(amount) | Quirk::Hampers(amount) => (1..=100).contains(&amount),
        Quirk::Banner(amount) | Quirk::Avenges(amount) => (1..=100).contains(&amount),
        Quirk::Bounty { gold, turns } => gold > 0 && turns > 0,
        Quirk::Warded | Quirk::Bodyguard | Quirk::Pierces => true,
    };
    require(is_sound, "a quirk's number is out of range")
}

impl Check for AffixDef {
    const PASSES: &[Pass<Self>] = &[|affix| quirk_acts(&affix.duel)];
}

impl Check for EncounterDef {
    const PASSES: &[Pass<Self>] = &[foes_fit_the_table, only_a_boss_brings_a_law, encounter_can_be_met];
}

fn foes_fit_the_table(encounter: &EncounterDef) -> Verdict {
    require((1..=MOST_FOES as usize).contains(&encounter.foes.len()), "it must have one to three foes")
}

fn only_a_boss_brings_a_law(encounter: &EncounterDef) -> Verdict {
    let laws = encounter.foes.iter().filter(|foe| foe.law.is_some()).count();
    let is_boss = matches!(encounter.rank, Rank::Boss(_));
    require(laws == usize::from(is_boss), "a boss brings one law, and no other foe any")
}

fn encounter_can_be_met(encounter: &EncounterDef) -> Verdict {
    require(is_percent(encounter.from), "from is progress through an act, from 0 to 100")?;
    match encounter.rank {
        Rank::Boss(boss) => {
            require(boss.region == encounter.region, "it is not in its boss's region, so it is never met")
        }
        Rank::Normal | Rank::Elite => Ok(()),
    }
}
