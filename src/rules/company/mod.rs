//! Units: their growth, class changes and belongings.

mod class_change;
mod growth;
mod inventory;
mod item;
mod refusal;
#[cfg(test)]
mod tests;
mod unit;
mod using;

pub use class_change::{check_promotion, promote, promote_to};
pub use growth::LevelUp;
pub use item::Item;
pub use refusal::Refusal;
pub use unit::Unit;
pub use using::{Purpose, purposes, use_item};
