use super::validate::Validate;
use crate::rules::content::Id;
use crate::rules::content::duel::*;
use crate::rules::content::run::{BossId, Rank, RunEffect};
use crate::rules::require;
use crate::rules::terms::{Act, Difficulty};
use strum::VariantArray;

impl Validate for ChampionSheet {
    fn validate(&self) -> Result<(), String> {
        require(self.points_per.iter().all(|&points| points > 0), "points_per must be positive")?;
        self.weapons.values().try_for_each(|rule| Rule::validate_for_one_strike(std::slice::from_ref(rule)))
    }
}

impl Curve {
    pub(super) fn validate(&self) -> Result<(), String> {
        require(self.acts.len() == Act::VARIANTS.len(), "an act is missing")?;
        let mut listed = self.acts.values().chain(self.difficulties.as_flattened()).chain([&self.climb]);
        let hardest = |&act| Difficulty::VARIANTS.iter().all(|&level| self.scale(act, level, 100).is_sane());
        require(listed.all(|scale| scale.is_sane()) && Act::VARIANTS.iter().all(hardest), "a scale is out of range")
    }
}

impl Validate for FoeDef {
    fn validate(&self) -> Result<(), String> {
        require(!self.phases.is_empty(), "it has no phase")?;
        require(self.law.and_then(Law::amount).is_none_or(|amount| amount > 0), "its law needs a positive amount")?;
        let sane = |step: &Move| {
            step.damage >= 0 && (1..=9).contains(&step.hits) && step.scheme.is_none_or(|scheme| scheme.amount() > 0)
        };
        self.phases.iter().try_for_each(|phase| {
            require(phase.hp > 0 && phase.moves.iter().all(sane), "a number is out of range")?;
            require(phase.moves.iter().any(|step| step.damage > 0), "a phase never attacks, so a duel could stall")
        })
    }
}

impl Validate for EncounterDef {
    fn validate(&self) -> Result<(), String> {
        require((1..=3).contains(&self.foes.len()), "it must have one to three foes")?;
        let laws = self.foes.iter().filter(|foe| foe.law.is_some()).count();
        require(laws == usize::from(matches!(self.rank, Rank::Boss(_))), "a boss brings one law, and no other foe any")
    }
}

impl Validate for ArchetypeDef {
    fn validate(&self) -> Result<(), String> {
        require(self.hp > 0 && self.rerolls >= 0, "it needs HP, and no fewer than 0 rerolls")?;
        require((5..=6).contains(&self.dice), "it must have 5 or 6 dice")?;
        require(self.relic.rarity.is_none(), "a starting relic has no rarity, which keeps it out of the pool")
    }
}

impl Validate for RelicDef {
    fn validate(&self) -> Result<(), String> {
        let crosses = |effect: &RunEffect| matches!(effect, RunEffect::Passive(_) | RunEffect::Siege(_));
        require(self.crossover.iter().all(crosses), "a crossover is a passive or a siege perk")?;
        RunEffect::validate_all(&self.crossover)?;
        require(!self.rules.is_empty(), "it has no rules")?;
        let capped = |rule: &Rule| rule.gathers() == rule.most_a_duel.is_some();
        require(self.rules.iter().all(capped), "most_a_duel goes with growth or levels from strikes, which need it")?;
        self.rules.iter().try_for_each(Rule::validate)
    }
}

impl Validate for ConsumableDef {
    fn validate(&self) -> Result<(), String> {
        require(self.hp_cost >= 0 && self.price.is_none_or(|price| price > 0), "a cost is out of range")?;
        self.effect.validate()
    }
}

impl Validate for ElementDef {
    fn validate(&self) -> Result<(), String> {
        require(self.amount > 0 && (0..=100).contains(&self.lingers), "amount or lingers is out of range")?;
        require(FACES.contains(&self.face), "no die has that face")?;
        require(Id::all().all(|other| ComboDef::of(self.id, other).is_some()), "a pairing has no combo")
    }
}

impl Validate for ComboDef {
    fn validate(&self) -> Result<(), String> {
        Rule::validate_for_one_strike(&self.rules)
    }
}

impl Validate for MaterialDef {
    fn validate(&self) -> Result<(), String> {
        require(self.price > 0, "it needs a price")?;
        Rule::validate_for_one_strike(&self.rules)
    }
}

impl Validate for DuelSheet {
    fn validate(&self) -> Result<(), String> {
        require(self.hands.len() == Hand::VARIANTS.len(), "a hand is missing")?;
        require(self.rarities.len() == Rarity::VARIANTS.len(), "a rarity is missing")?;
        self.dice_road.validate().and(self.journey.validate())?;
        require(self.levels_per_mult > 0 && self.growth > 0, "levels_per_mult and growth must be positive")?;
        require(self.relic_slots <= 6 && self.consumable_slots <= 4, "the screen has no room for so many slots")?;
        let is_met = |rank, region| !EncounterDef::pool(rank, region, 0).is_empty();
        let peopled = Id::all().all(|region| is_met(Rank::Normal, region) && is_met(Rank::Elite, region));
        require(peopled, "each region needs a normal and an elite encounter from its start")?;
        require(BossId::all().all(|boss| is_met(Rank::Boss(boss), boss.region)), "each boss needs an encounter")
    }
}

impl Rule {
    pub(super) fn validate(&self) -> Result<(), String> {
        let fits = match self.gain {
            Gain::Chips | Gain::Mult | Gain::Damage | Gain::DamagePercent | Gain::Block => self.on == Trigger::Strike,
            Gain::Sweep | Gain::Level => self.on == Trigger::Strike,
            Gain::Gold | Gain::Heal | Gain::Growth | Gain::MaxHp => self.on != Trigger::Always,
            Gain::SpareRerolls => self.on == Trigger::DuelStart,
            Gain::Rerolls | Gain::ElementPercent | Gain::ComboPercent | Gain::StatusPercent => {
                self.on == Trigger::Always
            }
            Gain::KeptBlock | Gain::ShortRuns | Gain::FaceElements => self.on == Trigger::Always,
        };
        require(fits, "a gain does nothing on its trigger")?;
        let plain = self.when.is_none() && self.per.is_none();
        require(plain || self.on != Trigger::Always, "what always holds cannot count or have a condition")?;
        require(self.every.is_none_or(|every| every > 1 && self.per.is_some()), "every must be 2 or more of a count")?;
        let can_fall = matches!(self.gain, Gain::Chips | Gain::Rerolls);
        require(self.amount > 0 || can_fall, "only chips and rerolls can be lost")?;
        require(self.amount.abs() <= 1000, "an amount is over 1000")
    }
}

impl Rule {
    pub(super) fn validate_for_one_strike(rules: &[Rule]) -> Result<(), String> {
        require(rules.iter().all(|rule| rule.on == Trigger::Strike), "its rules can fire only on a strike")?;
        rules.iter().try_for_each(Rule::validate)
    }
}

impl Effect {
    pub(super) fn validate(&self) -> Result<(), String> {
        match self {
            Effect::Boost(rules) => Rule::validate_for_one_strike(rules),
            Effect::CountTwice(face) => require(FACES.contains(face), "no die has that face"),
            Effect::Rerolls(amount) | Effect::Heal(amount) | Effect::Inflict(_, amount) | Effect::Cleanse(amount) => {
                require(*amount > 0, "the amount must be positive")
            }
            Effect::Nudge(step) => require(step.abs() == 1, "a nudge is by 1 or -1"),
            Effect::Flip | Effect::Lock | Effect::Paint | Effect::Imbue(_) | Effect::Stun => Ok(()),
        }
    }
}
