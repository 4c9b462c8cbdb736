//! What the rest of a run brings to a siege: its region, the ground that it holds, its captains and a boss's powers.

mod affixes;
mod captains;
mod ground;
mod powers;

pub use affixes::{AFFIXES, SiegeAffixes};
pub use captains::{CAPTAINS, Captains, Wear};
pub use ground::{HOST_STRETCHES, ROADSIDE, Roadside, STRETCHES};
pub use powers::{Form, POWERS, SiegePower, SiegePowers};
