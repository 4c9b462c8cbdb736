//! The ground of a skirmish.

use super::pass::{Check, Pass, Verdict};
use super::unused;
use crate::rules::content::company::MoveType;
use crate::rules::content::skirmish::{Feature, PLACES, SKIRMISH, STROKES, TemplateDef, TerrainDef};
use crate::rules::require;
use strum::VariantArray;

impl Check for TerrainDef {
    const PASSES: &[Pass<Self>] = &[symbol_is_its_own, costs_are_positive, somebody_feels_it, feature_acts, is_laid];
}

fn symbol_is_its_own(terrain: &TerrainDef) -> Verdict {
    require(TerrainDef::with_symbol(terrain.symbol) == Some(terrain.id), "its symbol is taken")?;
    let is_the_exit = terrain.id == SKIRMISH.exit && terrain.symbol == TemplateDef::EXIT;
    require(is_the_exit || !TemplateDef::MARKERS.contains(&terrain.symbol), "its symbol is a marker in maps")
}

fn costs_are_positive(terrain: &TerrainDef) -> Verdict {
    require(terrain.costs.iter().flatten().all(|&cost| cost > 0), "costs must be positive")
}

fn somebody_feels_it(terrain: &TerrainDef) -> Verdict {
    require(terrain.heal >= 0 && terrain.burn >= 0, "heal and burn must not be negative")?;
    let visitors: Vec<_> = MoveType::VARIANTS.iter().copied().filter(|&kind| terrain.cost(kind).is_some()).collect();
    let is_bare = [terrain.avoid, terrain.guard, terrain.heal, terrain.burn] == [0; 4];
    require(is_bare || !visitors.is_empty(), "nobody can enter it, so its bonuses do nothing")?;
    require(terrain.burn == 0 || visitors != [MoveType::Flying], "only fliers can enter it, and they never burn")
}

fn feature_acts(terrain: &TerrainDef) -> Verdict {
    match terrain.does {
        Some(Feature::Tinder(flames)) => {
            let burns = flames.does == Some(Feature::Flames) && flames.is_open();
            require(burns, "tinder must turn to flames that everyone can enter")
        }
        Some(Feature::Powder(hp)) => require((1..100).contains(&hp), "its blast must take from 1 to 99 HP"),
        Some(Feature::Ballista { range: [nearest, furthest], percent }) => {
            require(0 < nearest && nearest <= furthest && (1..=100).contains(&percent), "its bolts hit nothing")
        }
        Some(_) => require(terrain.is_open(), "everyone must be able to enter it, or it would not act on them"),
        None => Ok(()),
    }
}

fn is_laid(terrain: &TerrainDef) -> Verdict {
    let redrawn = [&STROKES.kind_ground, &STROKES.harsh_ground, &STROKES.open_ground];
    let is_drawn = [STROKES.wood, STROKES.blank, PLACES.ashes].contains(&terrain.id);
    if is_drawn || redrawn.iter().any(|list| list.contains(&terrain.id)) { Ok(()) } else { unused::terrain(terrain) }
}
