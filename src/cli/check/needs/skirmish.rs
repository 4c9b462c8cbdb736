//! Describes every row of the skirmish, as the screens do.

use super::list::Needs;
use crate::rules::content::skirmish::TerrainDef;
use crate::text::describe::effect;

pub fn add_all(needs: &mut Needs) {
    needs.add_table::<TerrainDef>(|terrain| vec![effect::terrain(terrain), effect::move_costs(terrain)]);
}
