//! The stores that the company defends, or the wagon that it escorts. Anyone may pass it, but nobody stops there.

use super::Tile;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Cargo {
    pub at: Tile,
    /// The blows that it can still take.
    pub hp: i32,
}
