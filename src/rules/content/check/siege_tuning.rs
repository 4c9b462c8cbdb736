//! The siege's economy, and how its skills read as charms.

use super::pass::{Check, Pass, Verdict, has_twins};
use crate::rules::content::Id;
use crate::rules::content::siege::{CharmRules, Economy, MissionDef, Tier};
use crate::rules::require;
use strum::VariantArray;

impl Check for Economy {
    const PASSES: &[Pass<Self>] =
        &[summons_give_guardians, lucky_rolls_can_be_won, partner_can_play, missions_can_be_drawn];
}

fn summons_give_guardians(economy: &Economy) -> Verdict {
    let is_whole = |odds: &[u32; 4]| odds.iter().copied().map(u64::from).sum::<u64>() == 1000;
    require(!economy.odds.is_empty() && economy.odds.iter().all(is_whole), "each level's odds must total 1000")?;
    require(Tier::VARIANTS.iter().all(|tier| !tier.guardians().is_empty()), "a tier has no guardians")?;
    require(economy.sales[0].coins < economy.summon.first.coins, "a Common must sell for less than a summon costs")
}

fn lucky_rolls_can_be_won(economy: &Economy) -> Verdict {
    let tiers: Vec<Tier> = economy.lucky_rolls.iter().map(|roll| roll.tier).collect();
    require(!has_twins(&tiers), "a tier has two lucky rolls, and only the first is offered")?;
    let have_a_chance = economy.lucky_rolls.iter().all(|roll| (1..=100).contains(&roll.chance));
    require(have_a_chance, "a lucky roll's chance must be from 1 to 100")
}

fn partner_can_play(economy: &Economy) -> Verdict {
    require(economy.lucky_roll(economy.partner.lucky_tier).is_some(), "the partner's lucky roll does not exist")?;
    require(economy.gift > 0, "a gift to a friend is of no coins")?;
    require(economy.partner_period > 0 && economy.stand_in_period > 0, "the partner's period is zero")
}

fn missions_can_be_drawn(economy: &Economy) -> Verdict {
    require(economy.missions <= Id::<MissionDef>::all().count(), "there are too few missions to draw from")?;
    require(economy.missions > 0, "no mission is ever drawn")
}

impl Check for CharmRules {
    const PASSES: &[Pass<Self>] = &[charms_fit_the_screen, charm_numbers_are_positive];
}

fn charms_fit_the_screen(sheet: &CharmRules) -> Verdict {
    require((1..=3).contains(&sheet.slots), "there is room for one to three charms")
}

fn charm_numbers_are_positive(sheet: &CharmRules) -> Verdict {
    let amounts = [sheet.usual_power, sheet.duel_damage, sheet.wide_splash, sheet.percent_per_point];
    let are_positive = amounts.iter().chain(&sheet.tiers).chain(&sheet.skirmish_damage).all(|&amount| amount > 0);
    require(are_positive && sheet.links_per_target > 0 && sheet.base_power >= 0, "a number must be positive")
}
