//! Sensible play: what to make and buy next. The partner gives these orders.

use crate::rules::content::siege::{ECONOMY, Habits, Tier, Upgrade};
use crate::rules::siege::placing::{self, WORTH, worth};
use crate::rules::siege::{Command, Field, Stack, View};
use crate::rules::terms::Seat;
use strum::VariantArray;

/// Better odds are bought once they cost no more than this many summons.
const SUMMONS_PER_ODDS: i64 = 3;
/// Guardians come before anything else.
const OPENING_SUMMONS: u32 = 9;
/// A recipe's guardians are kept from merges and sales once this percent of it is on the field.
const KEEP_FROM: i64 = 60;

/// An order that `View::check` accepts from this seat, or `None` to wait.
pub fn next_order(view: &View, seat: Seat, habits: &Habits) -> Option<Command> {
    let field = view.field(seat);
    let evolve = field.stacks().map(|(cell, _)| Command::Evolve { cell }).find(|order| view.check(seat, order).is_ok());
    let merge =
        field.stacks().find(|&(cell, stack)| field.layout().can_merge(cell) && !is_kept(field, stack, stack.count));
    let orders = [
        evolve,
        pursue_mythic(view, seat, habits),
        merge.map(|(cell, _)| Command::Merge { cell }),
        make_room(field).filter(|_| habits.sells),
        Some(spend_stones(field, habits)),
        Some(spend_coins(field, habits)),
    ];
    orders
        .into_iter()
        .flatten()
        .find(|order| view.check(seat, order).is_ok())
        .or_else(|| placing::best_move(view, seat))
}

fn pursue_mythic(view: &View, seat: Seat, habits: &Habits) -> Option<Command> {
    let field = view.field(seat);
    if field.stacks().filter(|(_, stack)| stack.guardian.tier.stands_alone()).count() >= habits.mythics {
        return None;
    }
    let within_reach = field.recipes.iter().filter(|&&mythic| view.has_witness(seat, mythic));
    let nearest = *within_reach.max_by_key(|&&mythic| (field.readiness(mythic), field.tracked == Some(mythic)))?;
    let switches = field.tracked != Some(nearest) && field.readiness(nearest) >= KEEP_FROM;
    Some(if switches { Command::Track { guardian: nearest } } else { Command::Craft })
}

/// Whether parting with `count` of a stack would set back a recipe that is nearly whole.
fn is_kept(field: &Field, stack: Stack, count: i32) -> bool {
    field.tracked.is_some_and(|mythic| {
        let needed = mythic.recipe.iter().filter(|&&part| part == stack.guardian).count() as i32;
        field.count_of(stack.guardian) - count < needed && (KEEP_FROM..100).contains(&field.readiness(mythic))
    })
}

fn make_room(field: &Field) -> Option<Command> {
    if field.has_room() {
        return None;
    }
    let spare = field.stacks().filter(|&(_, stack)| stack.guardian.tier < Tier::Legendary && !is_kept(field, stack, 1));
    spare.min_by_key(|(_, stack)| (stack.guardian.tier, stack.count)).map(|(cell, _)| Command::Sell { cell })
}

/// What one more level of a damage upgrade would add.
fn upgrade_worth(field: &Field, upgrade: Upgrade) -> i64 {
    let gaining = field.stacks().filter(|(_, stack)| Upgrade::of(stack.guardian.tier) == upgrade);
    let total: i64 = gaining.map(|(_, stack)| worth(&stack.guardian) * i64::from(stack.count)).sum();
    total * ECONOMY.damage_per_level / 100
}

fn spend_stones(field: &Field, habits: &Habits) -> Command {
    let upgrade = Upgrade::Legendary;
    let price = field.upgrade_price(upgrade).filter(|_| field.level(upgrade) < habits.top_level);
    if price.is_some_and(|price| upgrade_worth(field, upgrade) > price.stones * WORTH[Tier::Rare as usize]) {
        Command::Upgrade { upgrade }
    } else {
        Command::LuckyRoll { tier: habits.lucky_tier }
    }
}

/// The best buy for its price, which may have to be saved for.
fn spend_coins(field: &Field, habits: &Habits) -> Command {
    let summon_price = field.summon_price().coins;
    let cheap_odds =
        field.upgrade_price(Upgrade::Odds).is_some_and(|odds| odds.coins <= SUMMONS_PER_ODDS * summon_price);
    if habits.buys_odds && cheap_odds && field.summons >= OPENING_SUMMONS {
        return Command::Upgrade { upgrade: Upgrade::Odds };
    }
    let summon_worth: i64 = field.odds().iter().zip(WORTH).map(|(&odds, worth)| i64::from(odds) * worth).sum();
    let mut best = (if field.has_room() { summon_worth / summon_price.max(1) } else { 0 }, Command::Summon);
    for &upgrade in Upgrade::VARIANTS.iter().filter(|&&upgrade| field.level(upgrade) < habits.top_level) {
        let value = field
            .upgrade_price(upgrade)
            .and_then(|price| (1000 * upgrade_worth(field, upgrade)).checked_div(price.coins));
        if let Some(value) = value.filter(|&value| value > best.0) {
            best = (value, Command::Upgrade { upgrade });
        }
    }
    best.1
}
