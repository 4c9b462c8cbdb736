use super::validate::Validate;
use crate::rules::content::company::ClassId;
use crate::rules::content::skirmish::*;
use crate::rules::require;
use crate::rules::terms::{Act, Difficulty};
use strum::VariantArray;

impl Validate for TerrainDef {
    fn validate(&self) -> Result<(), String> {
        require(TerrainDef::with_symbol(self.symbol) == Some(self.id), "its symbol is taken")?;
        require(self.costs.iter().flatten().all(|&cost| cost > 0), "costs must be positive")
    }
}

impl Validate for Forces {
    fn validate(&self) -> Result<(), String> {
        Act::VARIANTS.iter().try_for_each(|act| {
            let force = self.0.get(act).ok_or(format!("{act:?} is missing"))?;
            let armed = |class: &ClassId| {
                force
                    .armory
                    .iter()
                    .filter_map(|item| item.weapon())
                    .any(|weapon| class.proficiencies.contains_key(&weapon.kind))
            };
            require(
                force.base.iter().chain(&force.promoted).all(armed),
                &format!("{act:?} has a class with no weapon"),
            )?;
            require(force.base.len() + force.promoted.len() > 0, &format!("{act:?} has no classes"))?;
            require(
                force.levels[0] > 0 && force.count[0] > 0 && force.deploy > 1,
                &format!("{act:?} has too few units"),
            )
        })
    }
}

impl Validate for SkirmishRules {
    fn validate(&self) -> Result<(), String> {
        require(self.strength_per_weight > 0, "strength_per_weight must be positive")?;
        require(self.difficulty.len() == Difficulty::VARIANTS.len(), "a difficulty is missing")?;
        require(self.status_staves.iter().all(|item| item.staff().is_some()), "status_staves must be staves")
    }
}
