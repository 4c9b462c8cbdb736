//! The things of the game as rows of a list, for whichever screen shows them.

mod company;
pub mod die;
mod kit;
pub mod person;
mod ware;

pub use company::{
    art_card, blessing_card, blessing_terms, charm_card, item_card, level_up_card, portrait, skill_card, unit_card,
    weapon_icon,
};
pub use kit::{arrange_kit, kit_ware_card, relic_card, show_kit};
pub use ware::ware_card;
