use super::validate::Validate;
use crate::rules::content::Id;
use crate::rules::content::company::WeaponKind;
use crate::rules::content::siege::*;
use crate::rules::require;
use strum::VariantArray;

impl Validate for Economy {
    fn validate(&self) -> Result<(), String> {
        let whole = |odds: &[u32; 4]| odds.iter().sum::<u32>() == 1000;
        require(!self.odds.is_empty() && self.odds.iter().all(whole), "each level's odds must total 1000")?;
        require(Tier::VARIANTS.iter().all(|tier| !tier.guardians().is_empty()), "a tier has no guardians")?;
        require(self.sales[0].coins < self.summon.first.coins, "a Common must sell for less than a summon costs")?;
        require(self.lucky_roll(self.partner.lucky_tier).is_some(), "the partner's lucky roll does not exist")?;
        require(self.missions <= Id::<MissionDef>::all().count(), "there are too few missions to draw from")?;
        let styled = self.captains.styles.len() == WeaponKind::VARIANTS.len();
        require(styled && self.captains.power_per_raider > 0, "captains need a style for each weapon, and a power")?;
        require(self.partner_period > 0, "the partner's period is zero")
    }
}

impl Validate for Waves {
    fn validate(&self) -> Result<(), String> {
        let rising = self.health.windows(2).all(|pair| pair[0].0 < pair[1].0 && pair[0].1 <= pair[1].1);
        require(rising && matches!(self.health[..], [(1, 1..), _, ..]), "health must rise from wave 1")?;
        require(self.per_kept_upgrade >= 0, "per_kept_upgrade must not be negative")?;
        require(self.last_wave() >= 80, "health must reach wave 80")?;
        require((1..=self.wave_ticks).contains(&self.spawn_ticks), "spawning must fit a wave")?;
        require(self.boss_every > 1 && self.boss_ticks >= self.wave_ticks, "bosses come too often or leave too soon")?;
        require(!self.hunt.quarry.boss && self.hunt.ticks > 0, "the quarry must be no boss, and must stay a while")?;
        let quarries: Vec<_> = Id::<RaiderDef>::all().filter(|raider| raider.is_quarry()).collect();
        require(quarries == [self.hunt.quarry], "the hunt's raider, and no other, must be marked as the quarry")?;
        let leads = |boss, wave| Id::<RaiderDef>::all().any(|raider| raider.boss == boss && raider.leads_by(wave));
        require(
            leads(false, 1) && leads(true, self.boss_every),
            "no raider leads the first wave, or the first boss's",
        )?;
        let mut openings = self.acts.iter().chain([&self.lantern_road]);
        let sound = |opening: &Opening| opening.health > 0 && (opening.odds_level as usize) < ECONOMY.odds.len();
        require(openings.all(sound), "an opening's health or odds level is out of range")
    }
}

impl Validate for RaiderDef {
    fn validate(&self) -> Result<(), String> {
        require(self.health > 0 && (1..=500).contains(&self.speed), "health must be positive, and speed 1 to 500")?;
        require((1..=WAVES.spawn_ticks).contains(&self.pack), "the pack must fit the time for spawning")?;
        require(self.armour >= 0 && (0..=100).contains(&self.resolve), "armour or resolve is out of range")?;
        let warned = |assault: Assault| {
            self.boss && assault.cells > 0 && assault.period > WAVES.warning_ticks && (0..=600).contains(&assault.daze)
        };
        require(self.assault.is_none_or(warned), "only a boss assaults, and it must leave time for the warning")?;
        require((0..=100).contains(&self.regrowth), "regrowth is a percentage")
    }
}

impl Validate for PetDef {
    fn validate(&self) -> Result<(), String> {
        let sound = match self.trick {
            Trick::Fetch(price) => price.coins >= 0 && price.stones >= 0,
            Trick::Summon => true,
            Trick::Mana(points) => (1..=100).contains(&points),
            Trick::Bite(percent) | Trick::Scorch(percent) => (1..=100).contains(&percent),
            Trick::Slow { percent: power, ticks } | Trick::Sunder { armour: power, ticks } => {
                (1..=100).contains(&power) && ticks > 0
            }
        };
        require(self.period > 0 && sound, "the trick's numbers are out of range")
    }
}

impl Validate for TreasureDef {
    fn validate(&self) -> Result<(), String> {
        require(self.mythic.tier == Tier::Mythic, "a treasure belongs to a Mythic").and(self.skill.validate())
    }
}

impl Validate for ArtifactDef {
    fn validate(&self) -> Result<(), String> {
        Perk::validate_all(&self.perks)
    }
}

impl Validate for TwistDef {
    fn validate(&self) -> Result<(), String> {
        Perk::validate_all(&self.perks)
    }
}

impl Validate for CharmSheet {
    fn validate(&self) -> Result<(), String> {
        require((1..=3).contains(&self.slots), "there is room for one to three charms")?;
        let amounts = [self.usual_power, self.duel_damage, self.wide_splash, self.percent_per_point];
        let positive = amounts.iter().chain(&self.tiers).chain(&self.skirmish_damage).all(|&amount| amount > 0);
        require(positive && self.links_per_target > 0 && self.base_power >= 0, "a number must be positive")
    }
}

impl Validate for GuardianDef {
    fn validate(&self) -> Result<(), String> {
        require(self.damage > 0 && self.period > 0 && self.mana > 0, "damage, period and mana must be positive")?;
        require((1000..=9000).contains(&self.range), "range must be 1000 to 9000")?;
        require(self.aura.is_none_or(|aura| (1..=100).contains(&aura.percent)), "an aura must be 1 to 100 percent")?;
        require((self.tier == Tier::Mythic) != self.recipe.is_empty(), "Mythics, and only they, have a recipe")?;
        require(self.recipe.iter().all(|part| !part.tier.stands_alone()), "a recipe takes only summoned tiers")?;
        let ascends = |evolution: Evolution| {
            self.tier == Tier::Mythic && evolution.into.tier == Tier::Immortal && evolution.count > 0
        };
        require(self.evolution.is_none_or(ascends), "only a Mythic evolves, and only into an Immortal")?;
        self.attack.validate().and(self.skill.validate())
    }
}

impl Validate for Strike {
    fn validate(&self) -> Result<(), String> {
        let share = |percent: i32| (1..=100).contains(&percent);
        let sound = |effect: &Effect| match *effect {
            Effect::Slow { percent, ticks } | Effect::Stun { chance: percent, ticks } => share(percent) && ticks > 0,
            Effect::Sunder { armour, ticks } => share(armour) && ticks > 0,
            Effect::Burn { percent, ticks } => percent > 0 && ticks > 0,
            Effect::Critical { chance, power } => share(chance) && power > 100,
            Effect::Slayer { power } => power > 100,
            Effect::Execute { percent } => (1..100).contains(&percent),
            Effect::Coins { amount } => amount > 0,
        };
        require(self.power > 0, "a strike's power must be positive")?;
        require(!matches!(self.area, Area::Splash(..=0) | Area::Chain(0)), "a strike's area is empty")?;
        require(self.effects.iter().all(sound), "an effect's numbers are out of range")
    }
}

impl Validate for MissionDef {
    fn validate(&self) -> Result<(), String> {
        require(self.count > 0 && self.reward.coins >= 0 && self.reward.stones >= 0, "count or reward is out of range")
    }
}
