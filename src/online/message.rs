//! What two devices say to each other. None of it is trusted, and none of it is text that is shown.

use super::tempo::Wish;
use crate::rules::content::Id;
use crate::rules::content::siege::GuardianDef;
use crate::rules::loadout::Loadout;
use crate::rules::setup::Setup;
use crate::rules::siege::road::CELLS;
use crate::rules::siege::{Command, Field, Siege};
use crate::rules::terms::Seat;
use crate::rules::{self, from_text};
use crate::seats::Tail;
use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

/// More wait for the next turn.
pub const MOST_ORDERS: usize = 8;

/// Every later version must begin its hello with this, in this shape, so that an older one can say who must update.
#[derive(Clone, Copy, PartialEq, PartialOrd, Serialize, Deserialize)]
pub struct Version {
    pub rules: u32,
    pub protocol: u32,
}

pub const VERSION: Version = Version { rules: rules::VERSION, protocol: 1 };

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Message {
    Hello(Box<Hello>),
    /// The host asks to play in step. `call` numbers each try, so that late answers to an earlier one are ignored.
    Call {
        call: u32,
        hash: String,
        endless: bool,
    },
    /// The guest stands still until the host begins. It sends its siege unless that is the one that was called.
    Here {
        call: u32,
        hash: String,
        state: Option<Box<State>>,
    },
    /// With the siege to go on from, unless that is the guest's.
    Begin {
        call: u32,
        state: Option<Box<State>>,
    },
    Turn(u32, Turn),
    Signal(Signal),
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Hello {
    pub version: Version,
    pub game: u32,
    pub is_waiting: bool,
    /// The host's.
    pub setup: Option<Setup>,
    pub loadout: Loadout,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct State {
    pub siege: Siege,
    pub log: Tail,
}

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Turn {
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub orders: Vec<Order>,
    pub wish: Wish,
    /// Of the siege as the turn was sent.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub hash: Option<String>,
}

/// A command, with who stood in its cell. A boss may throw another there before it is carried out.
#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Order {
    pub command: Command,
    meant_for: Option<Id<GuardianDef>>,
}

impl Order {
    pub fn new(field: &Field, command: Command) -> Order {
        Order { meant_for: command.cell().and_then(|cell| Some(field.stack(cell)?.guardian)), command }
    }

    pub fn still_fits(&self, field: &Field) -> bool {
        Order::new(field, self.command.clone()).meant_for == self.meant_for
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Signal {
    Emote(Emote),
    Point(Seat, usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, IntoStaticStr, VariantArray)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Emote {
    Thanks,
    WellPlayed,
    NeedCoins,
    SendThat,
    Careful,
}

impl Message {
    /// Fails with the other's version, if that is why it cannot be read.
    pub fn read(text: &str) -> Result<Message, Option<Version>> {
        match from_text(text) {
            Ok(Message::Hello(hello)) if hello.version != VERSION => Err(Some(hello.version)),
            Ok(message) if Message::is_within_bounds(&message) => Ok(message),
            _ => Err(version_in(text).filter(|&version| version != VERSION)),
        }
    }

    fn is_within_bounds(&self) -> bool {
        match self {
            Message::Turn(_, Turn { orders, wish, .. }) => {
                let waits = |order: &Order| matches!(order.command, Command::Wait { .. });
                orders.len() <= MOST_ORDERS && !orders.iter().any(waits) && wish.is_possible()
            }
            Message::Signal(Signal::Point(_, cell)) => *cell < CELLS,
            _ => true,
        }
    }
}

fn version_in(text: &str) -> Option<Version> {
    #[derive(Deserialize)]
    struct AnyHello {
        version: Version,
    }
    #[derive(Deserialize)]
    struct AnyMessage {
        hello: AnyHello,
    }
    from_text(text).ok().map(|message: AnyMessage| message.hello.version)
}
