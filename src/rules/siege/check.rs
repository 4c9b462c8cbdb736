//! Which commands a seat may give.

use super::road::CELLS;
use super::{Command, Field, Refusal, Stack, TICKS_PER_SECOND, View, placing};
use crate::rules::content::siege::{ECONOMY, Price, Upgrade};
use crate::rules::refuse_unless;
use crate::rules::terms::Seat;
use strum::VariantArray;

impl View {
    /// Of the hundreds of moves that `check` accepts, it lists only the recommended one, and of a stack's aims the next.
    pub fn legal(&self, seat: Seat) -> Vec<Command> {
        let field = self.field(seat);
        let mut commands =
            vec![Command::Wait { ticks: TICKS_PER_SECOND }, Command::Summon, Command::Craft, Command::Hunt];
        commands.extend(ECONOMY.lucky_rolls.iter().map(|roll| Command::LuckyRoll { tier: roll.tier }));
        commands.extend(Upgrade::VARIANTS.iter().map(|&upgrade| Command::Upgrade { upgrade }));
        for (cell, stack) in field.stacks() {
            let aim = Command::Aim { cell, aim: stack.aim.next() };
            commands.extend([Command::Merge { cell }, Command::Sell { cell }, Command::Evolve { cell }, aim]);
        }
        commands.extend(field.recipes.iter().map(|&guardian| Command::Track { guardian }));
        commands.extend(self.strokes(seat).into_iter().map(|stroke| Command::Pencil { stroke }));
        commands.extend((0..field.captains.len()).map(|post| Command::Order { post }));
        commands.extend(field.stacks().map(|(cell, _)| Command::Send { cell }));
        commands.push(Command::Give { coins: ECONOMY.gift });
        commands.extend(placing::best_move(self, seat));
        commands.retain(|command| self.check(seat, command).is_ok());
        commands
    }

    pub fn check(&self, seat: Seat, command: &Command) -> Result<(), Refusal> {
        refuse_unless(self.outcome.is_none(), Refusal::Over)?;
        let field = self.field(seat);
        field.check(command)?;
        match *command {
            Command::Hunt => refuse_unless(self.can_hunt(), Refusal::NoQuarry),
            Command::Craft => {
                refuse_unless(field.tracked.is_some_and(|mythic| self.has_witness(seat, mythic)), Refusal::NoWitness)
            }
            Command::Send { cell } => self.check_send(seat, cell),
            Command::Give { coins } => self.check_gift(seat, coins),
            _ => Ok(()),
        }
    }
}

impl Field {
    /// All that depends on neither the road nor the other field.
    fn check(&self, command: &Command) -> Result<(), Refusal> {
        let stack = |cell| self.stack(cell).ok_or(Refusal::NoGuardian);
        let room = || refuse_unless(self.has_room(), Refusal::FieldFull);
        match *command {
            Command::Wait { ticks } => refuse_unless((1..=600).contains(&ticks), Refusal::BadWait),
            Command::Summon => room().and(self.afford(self.summon_price())),
            Command::LuckyRoll { tier } => {
                room().and(self.afford(ECONOMY.lucky_roll(tier).ok_or(Refusal::NoSuchRoll)?.price))
            }
            Command::Merge { cell } => {
                stack(cell)?.guardian.tier.merged().ok_or(Refusal::TopTier)?;
                refuse_unless(self.layout().can_merge(cell), Refusal::NeedThree)?;
                self.afford(self.toll)
            }
            Command::Sell { cell } => refuse_unless(!stack(cell)?.guardian.tier.stands_alone(), Refusal::NotForSale),
            Command::Aim { cell, aim } => refuse_unless(stack(cell)?.aim != aim, Refusal::Unchanged),
            Command::Track { guardian } => {
                refuse_unless(self.recipes.contains(&guardian), Refusal::LockedRecipe)?;
                refuse_unless(self.tracked != Some(guardian), Refusal::Unchanged)
            }
            Command::Craft => self.check_craft(),
            Command::Evolve { cell } => self.check_evolution(stack(cell)?),
            Command::Hunt | Command::Send { .. } | Command::Give { .. } => Ok(()),
            Command::Move { from, to } => {
                stack(from)?;
                refuse_unless(to < CELLS && to != from, Refusal::BadCell)?;
                refuse_unless(!self.is_closed(to), Refusal::CellClosed)?;
                self.afford(self.toll)
            }
            Command::Pencil { stroke } => self.check_stroke(stroke),
            Command::Order { post } => {
                refuse_unless(self.captains.get(post).ok_or(Refusal::NoCaptain)?.has_order(), Refusal::OrderGiven)
            }
            Command::Upgrade { upgrade } => self.afford(self.upgrade_price(upgrade).ok_or(Refusal::TopLevel)?),
        }
    }

    pub(super) fn afford(&self, price: Price) -> Result<(), Refusal> {
        refuse_unless(self.purse.coins >= price.coins, Refusal::NoCoins)?;
        refuse_unless(self.purse.stones >= price.stones, Refusal::NoStones)
    }

    fn check_craft(&self) -> Result<(), Refusal> {
        let mythic = self.tracked.ok_or(Refusal::NoRecipe)?;
        refuse_unless(self.has_ingredients(mythic), Refusal::MissingIngredients)?;
        let mut after = self.clone();
        after.use_up(mythic);
        refuse_unless(after.has_room(), Refusal::FieldFull)
    }

    pub fn can_evolve(&self, stack: Stack) -> bool {
        self.check_evolution(stack).is_ok()
    }

    fn check_evolution(&self, stack: Stack) -> Result<(), Refusal> {
        let evolution = stack.guardian.evolution.ok_or(Refusal::NoEvolution)?;
        refuse_unless(self.count_of(evolution.into) == 0, Refusal::OneImmortal)?;
        refuse_unless(self.feat_progress(stack) == evolution.count, Refusal::FeatUnmet)
    }
}
