//! The run between battles: the map, the stops along it, and what passes from one battle to the next.
//!
//! `Run` is the state, made of parts that each keep their own rules. `check` and `legal` only read it. The files that
//! carry commands out work on an `Executor`, which changes the run through `Run::apply` alone.

mod aftermath;
mod battles;
mod belongings;
mod charting;
mod check;
mod command;
mod decrees;
mod diary;
mod draft;
mod endless;
mod execute;
mod executor;
mod keepsake;
mod legal;
pub mod loot;
mod meeting;
mod node;
mod opening;
pub mod people;
mod powers;
mod prices;
mod progress;
mod prologue;
mod remembering;
mod rewriting;
mod road_event;
mod roads;
mod roster;
mod route;
mod score;
mod seating;
mod stance;
mod state;
mod stop;
#[cfg(test)]
mod tests;
mod trade;
mod travel;

pub use aftermath::conclude;
pub use battles::battle_setup;
pub use command::{ChoiceMade, Command, Event, Leaving, Refusal};
pub use diary::{Downfall, Fought};
pub use execute::{forget_false_undo, give, set_out};
pub use executor::{Happened, Streams};
pub use keepsake::{Keepsake, Stroke};
pub use loot::shop_range;
pub use meeting::star_of;
pub use node::{Node, Spot};
pub use opening::kit_as;
pub use powers::Power;
pub use progress::ProgressChange;
pub use road_event::rehearse;
pub use roster::Place;
pub use route::RouteChange;
pub use score::Score;
pub use seating::friends_battle_setup;
pub use state::{Change, Run};
pub use stop::{Report, Stop, Ware};
