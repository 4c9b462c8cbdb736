//! Describes every row of the skirmish, as the screens do.

use super::list::Needs;
use crate::rules::content::Id;
use crate::rules::content::run::{AffixDef, PowerDef};
use crate::rules::content::skirmish::{FELLOWSHIP, TerrainDef};
use crate::text::describe::{effect, skirmish, skirmish_boon};
use crate::text::word;

pub fn add_all(needs: &mut Needs) {
    needs.add_table::<TerrainDef>(|terrain| vec![effect::terrain(terrain), effect::move_costs(terrain)]);
    needs.add_table::<PowerDef>(|power| vec![skirmish::power(power)]);
    for affix in Id::<AffixDef>::all() {
        needs.add("an affix", || vec![skirmish::affix(affix)]);
    }
    for &boon in FELLOWSHIP.elements.values().chain(FELLOWSHIP.materials.values()) {
        needs.add("a worn die", || vec![skirmish_boon::boon(boon), word("skirmish.boon_name", boon.kind)]);
    }
}
