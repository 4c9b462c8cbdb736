//! The line to a relay: what the game asks of it, and what it hears.

#[cfg(not(target_arch = "wasm32"))]
pub(super) mod desktop;

use serde::{Deserialize, Serialize};

/// Where online play is. With no relay the game offers none.
#[derive(Clone, Debug, Default, Deserialize)]
pub struct Addresses {
    pub relay: Option<String>,
    /// The page that a room's link leads to.
    pub site: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Dial {
    /// It takes the place of any line before it, of which nothing more is heard.
    Connect(String),
    /// It is dropped if the line is not open.
    Send(String),
    HangUp,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Heard {
    /// From the relay itself.
    Notice(String),
    /// From the other seat.
    Message(String),
    /// With the WebSocket's closing code.
    Closed(u16),
}
