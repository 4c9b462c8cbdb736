//! The expert in a siege: it works towards every recipe at once, and prices each buy by the waves still to come.

mod worth;

use crate::bots::siege::{is_threatened, orders, sharing, strokes};
use crate::rules::content::Id;
use crate::rules::content::siege::{ECONOMY, GuardianDef, Tier, Upgrade};
use crate::rules::siege::{Command, Field, TICKS_PER_SECOND, View, placing};
use crate::rules::terms::Seat;
use worth::FieldWorth;

/// About how many summons a wave's income buys.
const SUMMONS_PER_WAVE: i64 = 3;
/// It plans for this many waves at most.
const HORIZON: u32 = 12;
/// The percent that its Legendaries and Mythics grow in a wave, and that of its lesser guardians which stay unmerged.
const GROWTH_PER_WAVE: i64 = 5;
const LASTING_PERCENT: i64 = 60;
/// A merge also frees cells, and what a sale pays buys less than the last buy did.
const MERGE_PERCENT: i64 = 120;
const SALE_PERCENT: i64 = 60;

pub fn choose(view: &View, seat: Seat) -> Command {
    if is_threatened(view, seat)
        && let Some(dodge) = placing::best_move(view, seat)
    {
        return dodge;
    }
    let allowed = |order: &Command| view.check(seat, order).is_ok();
    if let Some(evolve) = view.field(seat).stacks().map(|(cell, _)| Command::Evolve { cell }).find(allowed) {
        return evolve;
    }
    let calm = !view.leader().boss && view.raiders.len() < view.raider_limit() / 2;
    if calm && allowed(&Command::Hunt) {
        return Command::Hunt;
    }
    let wait = Command::Wait { ticks: TICKS_PER_SECOND };
    let planner = Planner::new(view, seat);
    planner
        .craft(|mythic| view.has_witness(seat, mythic))
        .filter(allowed)
        .or_else(|| strokes::choose(view, seat, &|guardian, count| planner.worth.change(guardian, count)))
        .or_else(|| orders::choose(view, seat))
        .or_else(|| sharing::choose(view, seat))
        // A merge that a toll puts out of reach is saved for.
        .or_else(|| planner.clear_out().map(|order| if allowed(&order) { order } else { wait.clone() }))
        .or_else(|| Some(planner.stones_buy().1).filter(allowed))
        .or_else(|| Some(planner.coins_buy().1).filter(allowed))
        .or_else(|| placing::best_move(view, seat))
        .unwrap_or(wait)
}

struct Planner<'a> {
    field: &'a Field,
    worth: FieldWorth<'a>,
    /// Of one more guardian, for each tier that can be summoned.
    gains: [i64; 4],
    waves_left: i64,
}

impl Planner<'_> {
    fn new(view: &View, seat: Seat) -> Planner<'_> {
        let field = view.field(seat);
        let worth = FieldWorth::of(field);
        let gains = Tier::SUMMONED.map(|tier| worth.mean_gain(tier));
        Planner { field, worth, gains, waves_left: (view.waves - view.wave).min(HORIZON).into() }
    }

    fn craft(&self, has_witness: impl Fn(Id<GuardianDef>) -> bool) -> Option<Command> {
        let whole =
            self.field.recipes.iter().filter(|&&mythic| self.field.has_ingredients(mythic) && has_witness(mythic));
        let guardian = *whole.max_by_key(|&&mythic| self.worth.gain_from_crafting(mythic))?;
        Some(if self.field.tracked == Some(guardian) { Command::Craft } else { Command::Track { guardian } })
    }

    /// A merge or a sale that pays, or on a full field the one that frees a cell for least.
    fn clear_out(&self) -> Option<Command> {
        let (stone, coin) = (self.stones_buy().0, self.coins_buy().0);
        let mut options = Vec::new();
        for (cell, stack) in self.field.stacks().filter(|(_, stack)| !stack.guardian.tier.stands_alone()) {
            let (guardian, tier) = (stack.guardian, stack.guardian.tier);
            if let Some(merged) = tier.merged().filter(|_| self.field.layout().can_merge(cell)) {
                let gain =
                    self.gains[merged as usize] * MERGE_PERCENT / 100 + self.worth.change(guardian, -stack.count);
                options.push((gain, Command::Merge { cell }));
            }
            let price = self.field.sale_price(tier);
            let paid = (price.stones * stone + price.coins * coin) * i64::from(stack.count) * SALE_PERCENT / 100_000;
            options.push((paid + self.worth.change(guardian, -stack.count), Command::Sell { cell }));
        }
        let full = !self.field.has_room();
        options.into_iter().max_by_key(|&(gain, _)| gain).filter(|&(gain, _)| gain > 0 || full).map(|(_, order)| order)
    }

    /// A level's gain, on the field that it expects to have.
    fn upgrade(&self, upgrade: Upgrade) -> Option<(i64, Command)> {
        let price = self.field.upgrade_price(upgrade)?;
        let gain = match upgrade {
            Upgrade::Odds => {
                let better = self.summon_gain(self.field.next_odds()?) - self.summon_gain(self.field.odds());
                better * self.waves_left * SUMMONS_PER_WAVE
            }
            Upgrade::Legendary => {
                self.worth.gain_from_upgrading(upgrade) * (100 + GROWTH_PER_WAVE * self.waves_left) / 100
            }
            _ => self.worth.gain_from_upgrading(upgrade) * LASTING_PERCENT / 100,
        };
        Some((1000 * gain / (price.coins + price.stones).max(1), Command::Upgrade { upgrade }))
    }

    fn summon_gain(&self, odds: [u32; 4]) -> i64 {
        odds.iter().zip(self.gains).map(|(&odds, gain)| i64::from(odds) * gain).sum::<i64>() / 1000
    }

    /// The best buy, and its gain for a thousand coins.
    fn coins_buy(&self) -> (i64, Command) {
        let summon = 1000 * self.summon_gain(self.field.odds()) / self.field.summon_price().coins.max(1);
        let upgrades = [Upgrade::CommonRare, Upgrade::Epic, Upgrade::Odds].map(|upgrade| self.upgrade(upgrade));
        upgrades.into_iter().flatten().fold((summon, Command::Summon), better)
    }

    fn stones_buy(&self) -> (i64, Command) {
        let rolls = ECONOMY.lucky_rolls.iter().map(|roll| {
            let gain = 10 * self.gains[roll.tier as usize] * i64::from(self.field.lucky_chance(roll.tier));
            (gain / roll.price.stones.max(1), Command::LuckyRoll { tier: roll.tier })
        });
        rolls.chain(self.upgrade(Upgrade::Legendary)).reduce(better).expect("there are lucky rolls")
    }
}

fn better(first: (i64, Command), second: (i64, Command)) -> (i64, Command) {
    if second.0 > first.0 { second } else { first }
}
