use super::validate::Validate;
use crate::rules::content::company::*;
use crate::rules::require;

impl Validate for ClassDef {
    fn validate(&self) -> Result<(), String> {
        require(!self.proficiencies.is_empty(), "a class needs a proficiency")?;
        require(self.growths.values().all(|[low, high]| (0..=*high).contains(low)), "a growth range is backwards")?;
        require(self.lord().is_none() || self.exclusive, "a lord's class must be exclusive")?;
        match self.promotes_from {
            Some(base) => require(!base.is_promoted() && self.growths.is_empty(), "growths belong to a base class"),
            None => require(self.stats[Stat::Hp] > 0 && self.stats[Stat::Mov] > 0, "HP and MOV must be positive"),
        }
    }
}

impl Validate for PersonDef {
    fn validate(&self) -> Result<(), String> {
        require(self.lord.is_some() == self.recruited_in.is_empty(), "a person is either a lord or a recruit")?;
        let usable =
            |item: &ItemId| item.weapon_kind().is_some_and(|kind| self.class.proficiencies.contains_key(&kind));
        require(self.items.iter().any(usable), "a person needs a weapon or staff that their class can use")
    }
}

impl Passive {
    pub(super) fn validate(&self) -> Result<(), String> {
        let in_a_fight = match &self.effect {
            Effect::OnHit(chance, _)
            | Effect::ExtraStrike(chance)
            | Effect::Rally(chance)
            | Effect::WhenHit(chance, _) => {
                return require(chance.1 > 0, "a chance's divisor must be positive");
            }
            Effect::Aura { .. } | Effect::Regenerate(_) | Effect::HealAdjacent(_) | Effect::Range(..) => false,
            Effect::MoveAfterActing | Effect::Assist(_) => false,
            _ => true,
        };
        require(in_a_fight || self.when == Condition::Always, "only effects within a fight can have a condition")
    }
}

impl Validate for SkillDef {
    fn validate(&self) -> Result<(), String> {
        self.passive.validate()
    }
}

impl Validate for CompanyRules {
    fn validate(&self) -> Result<(), String> {
        require(self.xp_per_level > 0 && self.most_weapons > 0, "xp_per_level and most_weapons must be positive")?;
        let leaders = PersonId::all().filter(|person| person.lord == Some(Lordship::Leader)).count();
        require(leaders == 1, "company/people.json must have exactly one leader")?;
        require(PersonId::all().any(|person| person.lord == Some(Lordship::Free)), "no second lord is free")
    }
}

impl Validate for ItemDef {
    fn validate(&self) -> Result<(), String> {
        require(self.price >= 0 && self.uses.is_none_or(|uses| uses > 0), "price and uses must not be negative")?;
        match &self.kind {
            ItemKind::Weapon(weapon) => {
                require((1..=weapon.range[1]).contains(&weapon.range[0]), "the range is backwards")?;
                weapon.passive.iter().try_for_each(Passive::validate)
            }
            ItemKind::Staff(_) | ItemKind::Remedy(_) => require(self.uses.is_some(), "it needs a number of uses"),
            ItemKind::Accessory(passive) => passive.validate(),
            ItemKind::Whetstone(ways) => require(!ways.is_empty(), "a whetstone must forge something"),
            _ => Ok(()),
        }
    }
}

impl Validate for ArtDef {
    fn validate(&self) -> Result<(), String> {
        require(!self.weapons.is_empty() && self.uses > 0 && self.hp_cost >= 0, "an art needs a weapon and a use")
    }
}
