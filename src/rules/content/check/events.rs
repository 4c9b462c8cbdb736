//! Events and rests.

use super::pass::{Check, Pass, Verdict, has_twins};
use super::{passives, roads};
use crate::rules::content::duel::Shelf;
use crate::rules::content::road_event::{Choice, Consequence, RoadEventDef};
use crate::rules::content::run::{Occasion, RegionId, Site};
use crate::rules::require;
use crate::rules::terms::Mode;
use strum::VariantArray;

impl Check for RoadEventDef {
    const PASSES: &[Pass<Self>] = &[offers_sound_choices, can_be_met];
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

fn can_be_met(event: &RoadEventDef) -> Verdict {
    let wanted = if event.rest { Site::Rest } else { Site::Event };
    let has_the_site =
        |mode, region: RegionId| region.acts.iter().any(|&act| roads::sites(mode, act).any(|site| site == wanted));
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
        Consequence::Xp(amount) => require(amount > 0, "XP can only be gained"),
        Consequence::Bless(blessing) => require(blessing.from == Occasion::Event, "its blessing must be from an event"),
        Consequence::Offer(_, count) => require(count > 0, "an offer needs a ware"),
        Consequence::GiveUp(shelf) => {
            require(matches!(shelf, Shelf::Relics | Shelf::Consumables), "only a relic or a consumable can be given up")
        }
        Consequence::LordStats(gains) => passives::changes_a_stat(gains),
        Consequence::Item(_) | Consequence::Recruit => Ok(()),
    }
}

fn makes_one_offer(choice: &Choice) -> Verdict {
    for won in [true, false] {
        let offers =
            choice.outcome(won).into_iter().filter(|consequence| matches!(consequence, Consequence::Offer(..)));
        require(offers.count() <= 1, "a second offer takes the place of the first")?;
    }
    Ok(())
}
