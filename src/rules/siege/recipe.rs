//! Mythics from recipes, and Immortals from feats.

use super::{Field, Stack};
use crate::rules::content::Id;
use crate::rules::content::siege::{Feat, GuardianDef, Price};

impl Field {
    pub fn count_of(&self, guardian: Id<GuardianDef>) -> i32 {
        self.stacks().filter(|(_, stack)| stack.guardian == guardian).map(|(_, stack)| stack.count).sum()
    }

    /// Each guardian of a Mythic's recipe, and whether the field has it.
    pub fn ingredients(&self, mythic: Id<GuardianDef>) -> impl Iterator<Item = (Id<GuardianDef>, bool)> {
        let recipe = &mythic.def().recipe;
        recipe.iter().enumerate().map(|(index, &part)| {
            let earlier = recipe[..index].iter().filter(|&&other| other == part).count();
            (part, self.count_of(part) > earlier as i32)
        })
    }

    pub fn has_ingredients(&self, mythic: Id<GuardianDef>) -> bool {
        self.ingredients(mythic).all(|(_, present)| present)
    }

    /// Whether the tracked recipe takes this guardian.
    pub fn is_ingredient(&self, guardian: Id<GuardianDef>) -> bool {
        self.tracked.is_some_and(|mythic| mythic.recipe.contains(&guardian))
    }

    /// Whether merging this stack would leave the tracked recipe short of a guardian that it has now.
    pub fn merge_spoils_recipe(&self, stack: Stack) -> bool {
        let needed =
            self.tracked.iter().flat_map(|mythic| &mythic.def().recipe).filter(|&&part| part == stack.guardian);
        self.count_of(stack.guardian) - stack.count < needed.count() as i32
    }

    /// The percent of a recipe that is on the field, with its rarer guardians counting for more.
    pub fn readiness(&self, mythic: Id<GuardianDef>) -> i64 {
        let (held, whole) = self.ingredients(mythic).fold((0, 0), |(held, whole), (part, present)| {
            let weight = (part.tier as i64 + 1).pow(2);
            (held + weight * i64::from(present), whole + weight)
        });
        100 * held / whole
    }

    pub(super) fn use_up(&mut self, mythic: Id<GuardianDef>) {
        mythic.recipe.iter().for_each(|&part| self.remove_one(part, None));
    }

    /// How far a stack has come toward its evolution's `count`.
    pub fn feat_progress(&self, stack: Stack) -> i64 {
        stack.guardian.evolution.map_or(0, |evolution| {
            let progress = match evolution.feat {
                Feat::Casts | Feat::Kills => stack.deeds,
                Feat::Twins => self.count_of(stack.guardian).into(),
                Feat::Hoard => self.purse.coins,
            };
            progress.min(evolution.count)
        })
    }

    pub(super) fn evolve(&mut self, cell: usize) {
        let mythic = self.cells[cell].take().expect("the evolution was checked");
        let evolution = mythic.guardian.evolution.expect("the evolution was checked");
        match evolution.feat {
            Feat::Twins => (1..evolution.count).for_each(|_| self.remove_one(mythic.guardian, None)),
            Feat::Hoard => self.pay(Price { coins: evolution.count, stones: 0 }),
            Feat::Casts | Feat::Kills => {}
        }
        self.cells[cell] = Some(Stack { aim: mythic.aim, ..Stack::new(evolution.into, 1) });
    }

    pub(super) fn credit_feat(&mut self, cell: usize, feat: Feat) {
        if let Some(stack) = &mut self.cells[cell]
            && stack.guardian.evolution.is_some_and(|evolution| evolution.feat == feat)
        {
            stack.deeds += 1;
        }
    }
}
