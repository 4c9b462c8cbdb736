//! Carries out checked commands, for the player and the partner alike.

use super::{Command, Event, Field, Origin, Siege, Stack, placing};
use crate::rules::content::Id;
use crate::rules::content::siege::{ECONOMY, GuardianDef, Stat, Tally, Tier};
use crate::rules::random::Rng;
use crate::rules::terms::Seat;

fn any_of(tier: Tier, rng: &mut Rng) -> Id<GuardianDef> {
    *rng.pick(&tier.guardians()).expect("every tier has guardians")
}

impl Siege {
    pub(super) fn obey(&mut self, side: Seat, command: &Command, events: &mut Vec<Event>) {
        let (field, luck) = (&mut self.view.fields[side as usize], &mut self.luck[side as usize]);
        match *command {
            Command::Wait { ticks } => return (0..ticks).for_each(|_| self.tick(events)),
            Command::Summon => {
                let mut rng = luck.summons.draw();
                let guardian = field.roll_summon(&mut rng);
                field.pay(field.summon_price());
                field.summons += 1;
                field.count(Tally::Summons);
                events.push(field.welcome(side, guardian, Origin::Summon, None));
                let has_room = field.open_stack(guardian).is_some() || field.cells.contains(&None);
                if has_room && rng.percent(field.perk(Stat::Twin)) {
                    events.push(field.welcome(side, guardian, Origin::Gift, None));
                }
            }
            Command::LuckyRoll { tier } => {
                let mut rng = luck.lucky_rolls.draw();
                field.pay(ECONOMY.lucky_roll(tier).expect("the roll was checked").price);
                if rng.percent(field.lucky_chance(tier)) {
                    field.count(Tally::LuckyWins);
                    events.push(field.welcome(side, any_of(tier, &mut rng), Origin::LuckyRoll, None));
                } else {
                    field.count(Tally::LuckyMisses);
                    events.push(Event::RollFailed { side, tier });
                }
            }
            Command::Merge { cell } => {
                let tier = field.cells[cell].take().and_then(|stack| stack.guardian.tier.merged());
                let guardian = any_of(tier.expect("the merge was checked"), &mut luck.merges.draw());
                field.count(Tally::Merges);
                events.push(field.welcome(side, guardian, Origin::Merge, Some(cell)));
            }
            Command::Sell { cell } => {
                let guardian = field.cells[cell].expect("the sale was checked").guardian;
                let price = field.sale_price(guardian.tier);
                field.remove_one(guardian, Some(cell));
                field.earn(price);
                field.count(Tally::Sales);
                events.push(Event::Sold { side, cell, guardian, price });
            }
            Command::Move { from, to } => {
                field.cells.swap(from, to);
                events.push(Event::Moved { side, from, to });
            }
            Command::Upgrade { upgrade } => {
                field.buy(upgrade);
                field.count(Tally::Upgrades);
                events.push(Event::Upgraded { side, upgrade });
            }
            Command::Aim { cell, aim } => field.cells[cell].iter_mut().for_each(|stack| stack.aim = aim),
            Command::Track { guardian } => field.tracked = Some(guardian),
            Command::Craft => {
                let mythic = field.tracked.expect("the recipe was checked");
                field.use_up(mythic);
                field.count(Tally::Crafts);
                events.push(field.welcome(side, mythic, Origin::Craft, None));
            }
            Command::Evolve { cell } => {
                events.push(Event::Arrived { side, cell, guardian: field.evolve(cell), origin: Origin::Evolution });
            }
            Command::Hunt => {
                self.view.begin_hunt();
                events.push(Event::HuntBegan);
            }
        }
        self.view.settle_missions(side, events);
    }
}

impl Field {
    fn open_stack(&self, guardian: Id<GuardianDef>) -> Option<usize> {
        self.stacks().find(|(_, stack)| stack.guardian == guardian && stack.has_room()).map(|(cell, _)| cell)
    }

    pub(super) fn roll_summon(&self, rng: &mut Rng) -> Id<GuardianDef> {
        let odds = self.odds();
        let tier = *rng.weighted(&Tier::SUMMONED, |&tier| odds[tier as usize]).expect("the odds total 1000");
        any_of(tier, rng)
    }

    pub(super) fn welcome(
        &mut self,
        side: Seat,
        guardian: Id<GuardianDef>,
        origin: Origin,
        vacated: Option<usize>,
    ) -> Event {
        Event::Arrived { side, cell: self.add(guardian, vacated), guardian, origin }
    }

    /// Joins a stack if it can, or else takes `vacated` or the empty cell that suits it best.
    pub(super) fn add(&mut self, guardian: Id<GuardianDef>, vacated: Option<usize>) -> usize {
        let cell = self.open_stack(guardian).or(vacated).or_else(|| placing::best_empty_cell(self, guardian));
        let cell = cell.expect("room was checked");
        self.cells[cell].get_or_insert(Stack::empty(guardian)).count += 1;
        cell
    }

    /// A stack that is already short gives the guardian up, so that no kind is split over two open stacks.
    pub(super) fn remove_one(&mut self, guardian: Id<GuardianDef>, from: Option<usize>) {
        let any = || self.stacks().find(|(_, stack)| stack.guardian == guardian).map(|(cell, _)| cell);
        let Some(cell) = self.open_stack(guardian).or(from).or_else(any) else { return };
        let fewer = |stack: Stack| Stack { count: stack.count - 1, ..stack };
        self.cells[cell] = self.cells[cell].map(fewer).filter(|stack| stack.count > 0);
    }
}
