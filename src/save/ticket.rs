//! This device's place in a room. It is kept beside the profile and never exported, since its key is a secret.

use crate::rules::setup::Setup;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Ticket {
    pub code: String,
    /// The relay gives the seat back to whoever shows this.
    pub key: String,
    /// What the relay calls the friend, once a game has begun.
    pub friend: Option<String>,
    /// The game that this device proposes if it is the host. Without one it can only join.
    pub offer: Option<Setup>,
    pub is_host: bool,
    /// The link named what a profile has to earn, so the profile's loadout is left at home.
    pub has_standard_loadout: bool,
    /// It rises with each rematch.
    pub game: u32,
    /// The id of that game's run, once it has begun.
    pub run: Option<u32>,
    /// When the wait for that game began.
    pub day: u32,
}
