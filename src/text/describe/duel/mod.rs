//! The duel in words.

mod foe;
mod kit;
mod mark;
mod pencil;
mod phrase;
mod power;
mod quirk;
mod rule;
mod score;
mod turn;

pub use foe::{aiming, cry, foe_name, hex, intent, intent_of, law, law_name, quirk_name, vision};
pub use kit::{change, consumable, status, ware_name};
pub use mark::{Call, calls, legacy, mark, owner};
pub use pencil::figure;
pub use power::{erasing, power, power_in};
pub use quirk::quirk;
pub use rule::{bend, relic, rules};
pub use score::{Part, breakdown, chance, damage_change, hand, hand_in, in_short, line, parts, source_name};
pub use turn::{command, die, event, refusal};
