//! Carries out checked commands, for the player and the partner alike.

use super::field::FULL_STACK;
use super::{Command, Event, Field, Origin, Side, Siege, Stack, plan};
use crate::rules::content::Id;
use crate::rules::content::lane::{ECONOMY, GuardianDef, Tier};
use crate::rules::random::Rng;
use strum::VariantArray;

impl Siege {
    pub(super) fn obey(&mut self, side: Side, command: &Command, events: &mut Vec<Event>) {
        let (field, luck) = (&mut self.view.fields[side as usize], &mut self.luck[side as usize]);
        let arrive = |field: &mut Field, tier: Tier, mut rng: Rng, origin, vacated| {
            let guardian = *rng.pick(&tier.guardians()).expect("every tier has guardians");
            Event::Arrived { side, cell: field.add(guardian, vacated), guardian, origin }
        };
        let event = match *command {
            Command::Wait { ticks } => return (0..ticks).for_each(|_| self.tick(events)),
            Command::Summon => {
                let (odds, mut rng) = (field.odds(), luck.summons.draw());
                let tier = *rng.weighted(Tier::VARIANTS, |&tier| odds[tier as usize]).expect("the odds total 1000");
                field.pay(field.summon_price());
                field.summons += 1;
                arrive(field, tier, rng, Origin::Summon, None)
            }
            Command::LuckyRoll { tier } => {
                let (roll, mut rng) =
                    (ECONOMY.lucky_roll(tier).expect("the roll was checked"), luck.lucky_rolls.draw());
                field.pay(roll.price);
                if rng.percent(roll.chance) {
                    arrive(field, tier, rng, Origin::LuckyRoll, None)
                } else {
                    Event::RollFailed { side, tier }
                }
            }
            Command::Merge { cell } => {
                let tier = field.cells[cell].take().and_then(|stack| stack.guardian.tier.merged());
                arrive(field, tier.expect("the merge was checked"), luck.merges.draw(), Origin::Merge, Some(cell))
            }
            Command::Sell { cell } => {
                let guardian = field.remove_one(cell);
                let price = ECONOMY.sales[guardian.tier as usize];
                field.earn(price);
                Event::Sold { side, cell, guardian, price }
            }
            Command::Move { from, to } => {
                field.cells.swap(from, to);
                Event::Moved { side, from, to }
            }
            Command::Upgrade { upgrade } => {
                field.buy(upgrade);
                Event::Upgraded { side, upgrade }
            }
        };
        events.push(event);
    }
}

impl Field {
    fn open_stack(&self, guardian: Id<GuardianDef>) -> Option<usize> {
        self.stacks().find(|(_, stack)| stack.guardian == guardian && stack.count < FULL_STACK).map(|(cell, _)| cell)
    }

    /// Joins a stack if it can, or else takes `vacated` or the empty cell that suits it best.
    pub(super) fn add(&mut self, guardian: Id<GuardianDef>, vacated: Option<usize>) -> usize {
        let cell = self.open_stack(guardian).or(vacated).or_else(|| plan::best_empty_cell(self, guardian));
        let cell = cell.expect("room was checked");
        self.cells[cell].get_or_insert(Stack { guardian, count: 0, charge: 0, mana: 0 }).count += 1;
        cell
    }

    /// A stack that is already short gives the guardian up, so that no kind is split over two open stacks.
    fn remove_one(&mut self, cell: usize) -> Id<GuardianDef> {
        let guardian = self.cells[cell].expect("the sale was checked").guardian;
        let cell = self.open_stack(guardian).unwrap_or(cell);
        let fewer = |stack: Stack| Stack { count: stack.count - 1, ..stack };
        self.cells[cell] = self.cells[cell].map(fewer).filter(|stack| stack.count > 0);
        guardian
    }
}
