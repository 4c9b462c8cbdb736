//! Events and rests.

use super::pass::{Check, Pass, Verdict, has_twins};
use super::{passives, roads, unused};
use crate::rules::content::duel::Shelf;
use crate::rules::content::road_event::{Cast, Choice, Consequence, MemoryDef, RoadEventDef, RoadEventId};
use crate::rules::content::run::{Occasion, RegionId, Site};
use crate::rules::require;
use crate::rules::terms::{BattleKind, Mode};
use strum::VariantArray;

impl Check for RoadEventDef {
    const PASSES: &[Pass<Self>] = &[offers_sound_choices, has_the_star_that_it_needs, can_be_met];
}

fn offers_sound_choices(event: &RoadEventDef) -> Verdict {
    require(event.choices.len() >= 2, "an event needs two choices")?;
    let ids: Vec<&String> = event.choices.iter().map(|choice| &choice.id).collect();
    require(!has_twins(&ids), "two of its choices have one id")?;
    for choice in &event.choices {
        choice.check().map_err(|cause| format!("{}: {cause}", choice.id))?;
    }
    Ok(())
}

fn has_the_star_that_it_needs(event: &RoadEventDef) -> Verdict {
    for consequence in event.consequences().filter(|consequence| consequence.befalls_the_star()) {
        let fits = match consequence {
            Consequence::StarReturns => event.cast == Some(Cast::Fallen),
            Consequence::StarLeaves => event.cast == Some(Cast::Follower),
            Consequence::StarBonds => event.cast == Some(Cast::Unbonded),
            _ if consequence.needs_a_grave() => event.cast == Some(Cast::Departed),
            _ => event.cast.is_some_and(|cast| !matches!(cast, Cast::Fallen | Cast::Departed)),
        };
        require(fits, "a consequence needs another cast")?;
    }
    Ok(())
}

impl Check for MemoryDef {
    const PASSES: &[Pass<Self>] = &[is_made_and_answered];
}

fn is_made_and_answered(memory: &MemoryDef) -> Verdict {
    let makes_it = |consequence| matches!(consequence, Consequence::Remember(made) if made == memory.id);
    require(unused::consequences().any(makes_it), "no choice is remembered by it")?;
    require(RoadEventId::all().any(|event| event.after == Some(memory.id)), "no event answers it")
}

fn can_be_met(event: &RoadEventDef) -> Verdict {
    let wanted = if event.rest { Site::Rest } else { Site::Event };
    let has_the_site = |mode, region: RegionId| {
        region.acts.iter().any(|&act| event.is_in_season(act) && roads::sites(mode, act).any(|site| site == wanted))
    };
    let comes_in = |mode| RegionId::all().any(|region| event.comes_in(mode, region) && has_the_site(mode, region));
    let cause = "it is never met: no road has its site in its region, in a mode where all of its choices matter";
    require(Mode::VARIANTS.iter().copied().any(comes_in), cause)
}

impl Check for Choice {
    const PASSES: &[Pass<Self>] = &[gamble_has_stakes, outcomes_do_something, makes_one_offer];
}

fn gamble_has_stakes(choice: &Choice) -> Verdict {
    let Some(gamble) = &choice.gamble else { return Ok(()) };
    require((1..100).contains(&gamble.percent), "odds must be from 1 to 99")?;
    require(!gamble.win.is_empty() || !gamble.lose.is_empty(), "its gamble has nothing to win or lose")
}

fn outcomes_do_something(choice: &Choice) -> Verdict {
    require(!choice.outcome(true).is_empty(), "a choice must do something")?;
    [true, false].into_iter().flat_map(|won| choice.outcome(won)).try_for_each(consequence_does_something)
}

fn consequence_does_something(consequence: Consequence) -> Verdict {
    match consequence {
        Consequence::Gold(amount)
        | Consequence::Reputation(_, amount)
        | Consequence::Hp(amount)
        | Consequence::HealPercent(amount)
        | Consequence::MaxHp(amount)
        | Consequence::CompanyPercent(amount)
        | Consequence::Rewinds(amount) => require(amount != 0, "an amount of 0 does nothing"),
        Consequence::Xp(amount) | Consequence::StarXp(amount) => require(amount > 0, "XP can only be gained"),
        Consequence::Bless(blessing) | Consequence::Unbless(blessing) => {
            require(blessing.from == Occasion::Event, "its blessing must be from an event")
        }
        Consequence::Offer(_, count) | Consequence::Find(count) => require(count > 0, "an offer needs a ware"),
        Consequence::GiveUp(shelf) => {
            require(matches!(shelf, Shelf::Relics | Shelf::Consumables), "only a relic or a consumable can be given up")
        }
        Consequence::LordStats(gains) | Consequence::StarStats(gains) => passives::changes_a_stat(gains),
        Consequence::Battle(ambush) => {
            require(ambush.foes.is_some() == (ambush.kind == BattleKind::Duel), "only a duel names its foes, and must")
        }
        Consequence::Joins(person) => require(person.lord.is_none(), "a lord does not join on the road"),
        Consequence::Item(_) | Consequence::Recruit | Consequence::Remember(_) => Ok(()),
        Consequence::StarsWeapon | Consequence::StarsMark | Consequence::StarJoins | Consequence::StarRests => Ok(()),
        Consequence::StarWounded | Consequence::StarLeaves | Consequence::StarReturns | Consequence::StarBonds => {
            Ok(())
        }
    }
}

fn makes_one_offer(choice: &Choice) -> Verdict {
    for won in [true, false] {
        let offers = choice.outcome(won).into_iter().filter(|consequence| consequence.leads_on());
        require(offers.count() <= 1, "a second offer takes the place of the first")?;
    }
    Ok(())
}
