//! Makes the units that come with no muster of their own.

use crate::rules::company::{Item, Unit};
use crate::rules::content::company::{ClassId, ItemId};

/// A follower, a thief or a charm's guardian, with the cheapest weapon that it can wield.
pub fn levy(class: ClassId, level: i32) -> Unit {
    let mut unit = Unit::of_class(class);
    unit.season(level);
    let arms = ItemId::all().filter(|&item| item.weapon().is_some() && item.price > 0 && unit.can_wield(item));
    unit.items = arms.min_by_key(|item| item.price).map(Item::new).into_iter().collect();
    unit
}
