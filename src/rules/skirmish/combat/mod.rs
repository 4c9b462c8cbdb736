//! One fight between two fighters. Its forecast, its odds and its result all come from one `Fight`.

mod combatant;
mod fight;
mod odds;
mod resolve;
mod situation;

pub use combatant::Ratings;
pub use fight::{ATTACKER, DEFENDER, Fight, Forecast};
pub use resolve::{FightResult, Strike};
