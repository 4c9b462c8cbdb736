//! The flags of online play.

use crate::online::code;
use crate::platform::Addresses;
use clap::Args;

#[derive(Args)]
#[group(id = "online")]
pub struct Flags {
    /// The relay for online play, such as wss://example.org/relay
    #[arg(long, value_name = "URL", value_parser = address, default_value = option_env!("THREE_ROADS_RELAY"))]
    relay: Option<String>,
    /// The web build that a room's link leads to
    #[arg(long, value_name = "URL", value_parser = address, default_value = option_env!("THREE_ROADS_SITE"))]
    site: Option<String>,
    /// Join this room, by its code or its link. With set-up flags too, open it if nobody has
    #[arg(long, value_name = "CODE", value_parser = room)]
    pub room: Option<String>,
}

impl Flags {
    pub fn addresses(self) -> Addresses {
        Addresses { relay: self.relay, site: self.site }
    }
}

fn address(text: &str) -> Result<String, &'static str> {
    let is_address = |(scheme, rest): (&str, &str)| {
        ["ws", "wss", "http", "https"].contains(&scheme) && !rest.is_empty() && !rest.contains(['?', '#', ' '])
    };
    let text = text.trim();
    let refusal = "it must begin with ws://, wss://, http:// or https://, and have no ? or #";
    text.split_once("://").is_some_and(is_address).then(|| text.to_owned()).ok_or(refusal)
}

fn room(text: &str) -> Result<String, &'static str> {
    code::read(text).ok_or("a room's code has 4 to 32 letters and digits")
}
