//! The effects of blessings, the tree, factions, home upgrades and relics that cross over.

use super::pass::{Check, Verdict};
use super::{duel_rules, passives, perks, roadside};
use crate::rules::content::duel::Law;
use crate::rules::content::run::{Decree, RunEffect, Site};
use crate::rules::require;
use std::slice;

pub fn check(effects: &[RunEffect]) -> Verdict {
    let has_decree = effects.iter().any(|effect| matches!(effect, RunEffect::Decree(_)));
    require(!has_decree, "only a rung, a company, a challenge or an omen can have a decree")?;
    check_with_decrees(effects)
}

pub fn check_with_decrees(effects: &[RunEffect]) -> Verdict {
    effects.iter().try_for_each(does_something)
}

fn does_something(effect: &RunEffect) -> Verdict {
    match effect {
        RunEffect::Gold(amount)
        | RunEffect::Rewinds(amount)
        | RunEffect::LordGrowth(amount)
        | RunEffect::MaxHp(amount)
        | RunEffect::Adjust(_, amount) => require(*amount != 0, "an amount of 0 does nothing"),
        RunEffect::ItemFor(person, _) => require(person.lord.is_some(), "item_for gives only to a lord"),
        RunEffect::LordStats(gains) => passives::changes_a_stat(*gains),
        RunEffect::Passive(passive) => passives::check(passive, passives::Holder::Company),
        RunEffect::Duel(rule) => duel_rules::check(slice::from_ref(rule), duel_rules::Holder::Walker),
        RunEffect::Bend(bend) => {
            require(!bend.needs_a_relic(), "only a relic can have that bend")?;
            duel_rules::bend_changes_something(*bend)
        }
        RunEffect::Siege(perk) => perks::check(slice::from_ref(perk)),
        RunEffect::Skirmish(boon) => boon.check(),
        RunEffect::Roadside(boon) => roadside::boon_acts(*boon),
        RunEffect::Decree(Decree::Never(site)) => {
            require(site.battle().is_none() && *site != Site::Event, "only a stop that is no event can be banned")
        }
        RunEffect::Decree(Decree::Law(law)) => {
            require(!matches!(law, Law::Wary(_) | Law::Erasure), "that law needs a foe who holds it")
        }
        RunEffect::Decree(Decree::Recruits(classes)) => {
            require(classes.iter().all(|class| !class.is_promoted()), "recruits are named by their base classes")
        }
        RunEffect::Pencil(_)
        | RunEffect::Decree(_)
        | RunEffect::Element(_)
        | RunEffect::Item(_)
        | RunEffect::LordItem(_)
        | RunEffect::Recruit
        | RunEffect::HandLevel(_) => Ok(()),
    }
}
