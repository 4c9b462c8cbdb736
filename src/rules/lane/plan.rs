//! Sensible play: where a guardian stands best, and what to buy next. The partner gives these orders.

use super::road::{self, CELL, CELLS, ROAD};
use super::{Command, Field, Side};
use crate::rules::content::Id;
use crate::rules::content::lane::{ECONOMY, GuardianDef, Habits, Tier, Upgrade};
use std::cmp::Reverse;
use std::sync::LazyLock;
use strum::VariantArray;

/// What a guardian is roughly worth, by tier.
const WORTH: [i64; 4] = [10, 35, 120, 420];
/// Better odds are bought once they cost no more than this many summons.
const SUMMONS_PER_ODDS: i64 = 3;
/// Guardians come before anything else.
const OPENING_SUMMONS: u32 = 9;

/// For each guardian and cell, how much of a lap is in range. The shared straight counts twice.
static COVERAGE: LazyLock<Vec<(Id<GuardianDef>, [i64; CELLS])>> = LazyLock::new(|| {
    let covered = |range, cell| {
        let post = road::cell_center(Side::Player, cell);
        (0..ROAD.lap()).step_by(CELL as usize / 4).filter(|&along| ROAD.at(along).is_within(range, post)).count() as i64
    };
    let row = |guardian: Id<GuardianDef>| (guardian, std::array::from_fn(|cell| covered(guardian.range, cell)));
    Id::all().map(row).collect()
});

fn coverage(guardian: Id<GuardianDef>) -> &'static [i64; CELLS] {
    &COVERAGE.iter().find(|row| row.0 == guardian).expect("every guardian has a row").1
}

/// For each cell, how much a guardian would get done there.
fn fit(guardian: Id<GuardianDef>) -> [i64; CELLS] {
    coverage(guardian).map(|covered| covered.pow(2) * WORTH[guardian.tier as usize] * 1000 / i64::from(guardian.range))
}

pub(super) fn best_empty_cell(field: &Field, guardian: Id<GuardianDef>) -> Option<usize> {
    let covered = coverage(guardian);
    (0..CELLS).filter(|&cell| field.cells[cell].is_none()).min_by_key(|&cell| Reverse(covered[cell]))
}

/// The move or swap that helps most, if any helps by a quarter.
pub(super) fn best_move(field: &Field) -> Option<Command> {
    let fits = field.cells.map(|stack| stack.map_or([0; CELLS], |stack| fit(stack.guardian)));
    let gain =
        |(from, to): (usize, usize)| 4 * (fits[from][to] + fits[to][from]) - 5 * (fits[from][from] + fits[to][to]);
    let moves = field.stacks().flat_map(|(from, _)| (0..CELLS).map(move |to| (from, to)));
    moves.max_by_key(|&pair| gain(pair)).filter(|&pair| gain(pair) > 0).map(|(from, to)| Command::Move { from, to })
}

/// An order that `Field::check` accepts, or `None` to wait.
pub fn next_order(field: &Field, habits: &Habits) -> Option<Command> {
    let merge = field.stacks().find(|(_, stack)| stack.can_merge()).map(|(cell, _)| Command::Merge { cell });
    let orders = [merge, make_room(field), Some(spend_stones(field, habits)), Some(spend_coins(field, habits))];
    orders.into_iter().flatten().find(|order| field.check(order).is_ok()).or_else(|| best_move(field))
}

fn make_room(field: &Field) -> Option<Command> {
    let (cell, weakest) = field.stacks().min_by_key(|(_, stack)| (stack.guardian.tier, stack.count))?;
    (!field.cells.contains(&None) && weakest.guardian.tier < Tier::Legendary).then_some(Command::Sell { cell })
}

/// What one more level of a damage upgrade would add.
fn upgrade_worth(field: &Field, upgrade: Upgrade) -> i64 {
    let gaining = field.stacks().filter(|(_, stack)| Upgrade::of(stack.guardian.tier) == upgrade);
    let worth: i64 = gaining.map(|(_, stack)| WORTH[stack.guardian.tier as usize] * i64::from(stack.count)).sum();
    worth * ECONOMY.damage_per_level / 100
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
    let mut best = (if field.cells.contains(&None) { summon_worth / summon_price } else { 0 }, Command::Summon);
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
