use super::validate::Validate;
use crate::rules::content::Id;
use crate::rules::content::duel::Gain;
use crate::rules::content::run::*;
use crate::rules::content::siege::Perk;
use crate::rules::content::skirmish::{TemplateDef, Trick};
use crate::rules::require;
use crate::rules::terms::*;
use strum::VariantArray;

impl Validate for LootDef {
    fn validate(&self) -> Result<(), String> {
        require(
            self.pools.iter().any(|pool| pool.category == Category::Gold && pool.weight > 0),
            "gold must have a weight",
        )?;
        require(self.acts.values().all(|[low, high]| (0..=*high).contains(low)), "a gold range is backwards")?;
        let tables = |act| Id::<LootDef>::all().filter(|table| table.acts.contains_key(act)).count();
        require(Act::VARIANTS.iter().all(|act| tables(act) == 1), "each act must be in exactly one table")
    }
}

impl Validate for ShelfDef {
    fn validate(&self) -> Result<(), String> {
        require(self.items.iter().all(|item| item.price > 0), "an item with no price cannot be sold")
    }
}

impl RunEffect {
    pub(super) fn validate_all(effects: &[RunEffect]) -> Result<(), String> {
        effects.iter().try_for_each(|effect| match effect {
            RunEffect::Passive(passive) => passive.validate(),
            RunEffect::Duel(rule) => require(rule.gain != Gain::Growth, "only a relic grows").and(rule.validate()),
            RunEffect::Siege(perk) => Perk::validate_all(&[*perk]),
            _ => Ok(()),
        })
    }
}

impl Validate for BlessingDef {
    fn validate(&self) -> Result<(), String> {
        require(!self.gifts.is_empty(), "a blessing must give something")?;
        RunEffect::validate_all(&self.gifts).and(RunEffect::validate_all(&self.costs))
    }
}

impl Validate for RegionDef {
    fn validate(&self) -> Result<(), String> {
        let lesser = !self.raiders.is_empty() && self.raiders.iter().all(|kind| !kind.is_great());
        require(
            lesser && self.siege_bosses.iter().all(|kind| kind.boss),
            "a region needs raiders, and two siege bosses",
        )?;
        require(!self.scenery.is_empty(), "a region needs scenery")?;
        require(self.cover.iter().all(|terrain| terrain.costs.iter().all(Option::is_some)), "cover must be passable")?;
        let has_map = |act| {
            Id::<TemplateDef>::all()
                .any(|template| template.suits(self.id, act) && template.goals.contains(&Goal::Slay))
        };
        require(
            self.acts.iter().copied().all(has_map),
            "a region needs a map to slay its boss on, in each of its acts",
        )?;
        let has_boss = |act: &Act| BossId::all().any(|boss| boss.rules(self.id, *act));
        require(self.acts.iter().all(has_boss), "a region needs a boss for each of its acts")
    }
}

impl Validate for BossDef {
    fn validate(&self) -> Result<(), String> {
        require(self.besieges_as.boss, "it must besiege as a boss")?;
        self.tricks.iter().try_for_each(|trick| match trick {
            Trick::Passive(passive) => passive.validate(),
            Trick::Summon { every, .. }
            | Trick::Barrage { every, .. }
            | Trick::Hex { every, .. }
            | Trick::Inspire { every, .. } => require(*every > 0, "every must be positive"),
            Trick::Blink(_) | Trick::Gust => Ok(()),
        })
    }
}

impl Validate for Roads {
    fn validate(&self) -> Result<(), String> {
        let starts =
            |mode| self.0.get(mode).and_then(|road| road.first()).is_some_and(|first| first.from == Difficulty::Normal);
        require(Mode::VARIANTS.iter().all(starts), "every mode needs a first act")?;
        self.0.values().flatten().try_for_each(|Stretch { act, rows, .. }| {
            require(RegionId::all().any(|region| region.acts.contains(act)), "an act has no region")?;
            require(
                rows.iter().all(|(pick, sites)| (1..=sites.len().min(4)).contains(pick)),
                "a row takes 1 to 4 of its sites",
            )?;
            require(
                rows.last().is_some_and(|(_, sites)| sites.iter().all(|site| site.battle().is_some())),
                "an act ends in a battle",
            )
        })
    }
}

impl Validate for RunRules {
    fn validate(&self) -> Result<(), String> {
        require(self.rewards.len() == BattleKind::VARIANTS.len(), "a kind of battle has no reward")?;
        require(self.dice_road_divisor > 0 && self.blessing_choices > 0, "a divisor or a count is not positive")
    }
}
