//! Keeps a line to the relay open, and dials again whenever it is cut.

use super::message::Message;
use crate::platform::Dial;
use crate::rules::to_json;
use crate::save::Ticket;
use strum::IntoStaticStr;

/// The relay beats every second, so a line that is silent for this long is dead.
const SILENT_SECONDS: f32 = 3.0;
const DIALLING_SECONDS: f32 = 6.0;
const FIRST_REST: f32 = 0.25;
const LONGEST_REST: f32 = 2.0;

#[derive(Clone, Copy, Debug, PartialEq, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum RelayRefusal {
    Malformed,
    NoRoom,
    Full,
    NoSpace,
    TooMuch,
    Idle,
    Replaced,
    TooManyRooms,
}

impl RelayRefusal {
    /// It may be otherwise in a moment, as when the host has yet to open the room.
    pub fn may_pass(self) -> bool {
        matches!(self, RelayRefusal::NoRoom | RelayRefusal::NoSpace | RelayRefusal::TooManyRooms)
    }

    /// By the closing codes of `web/relay/limits.js`.
    pub fn of(code: u16) -> Option<RelayRefusal> {
        Some(match code {
            4001 => RelayRefusal::Malformed,
            4002 => RelayRefusal::NoRoom,
            4003 => RelayRefusal::Full,
            4004 => RelayRefusal::NoSpace,
            4005 | 1009 => RelayRefusal::TooMuch,
            4006 => RelayRefusal::Idle,
            4007 => RelayRefusal::Replaced,
            4008 => RelayRefusal::TooManyRooms,
            _ => return None,
        })
    }
}

#[derive(Clone, Copy, PartialEq)]
enum State {
    Resting,
    Dialling,
    Open,
    /// Until the player asks to try again.
    Down,
}

pub struct Line {
    relay: String,
    state: State,
    /// Until the rest is over, or the line counts as cut.
    seconds_left: f32,
    next_rest: f32,
    pub dials: Vec<Dial>,
}

impl Line {
    pub fn new(relay: &str) -> Line {
        let relay = relay.trim_end_matches('/');
        let relay = relay.strip_prefix("http").map_or(relay.to_owned(), |rest| format!("ws{rest}"));
        Line { relay, state: State::Resting, seconds_left: 0.0, next_rest: FIRST_REST, dials: Vec::new() }
    }

    pub fn is_open(&self) -> bool {
        self.state == State::Open
    }

    /// It has been cut or unanswered several times in a row.
    pub fn is_failing(&self) -> bool {
        self.next_rest >= LONGEST_REST
    }

    /// Returns whether it has been silent for too long, and so must be cut.
    pub fn pass(&mut self, seconds: f32, ticket: &Ticket) -> bool {
        self.seconds_left -= seconds;
        if self.seconds_left <= 0.0 && self.state == State::Resting {
            (self.state, self.seconds_left) = (State::Dialling, DIALLING_SECONDS);
            self.dials.push(Dial::Connect(self.address(ticket)));
        }
        self.seconds_left <= 0.0 && self.state != State::Down
    }

    fn address(&self, Ticket { code, key, friend, offer, .. }: &Ticket) -> String {
        let claim = match (friend, offer) {
            (Some(friend), _) => format!("&friend={friend}"),
            (None, Some(_)) => "&open".to_owned(),
            (None, None) => String::new(),
        };
        format!("{}/{code}?key={key}{claim}", self.relay)
    }

    pub fn note_life(&mut self) {
        (self.state, self.seconds_left, self.next_rest) = (State::Open, SILENT_SECONDS, FIRST_REST);
    }

    /// It dials again after a rest, which grows with each failure.
    pub fn cut(&mut self) {
        self.dials.push(Dial::HangUp);
        (self.state, self.seconds_left) = (State::Resting, self.next_rest);
        self.next_rest = (2.0 * self.next_rest).min(LONGEST_REST);
    }

    pub fn put_down(&mut self) {
        self.state = State::Down;
    }

    pub fn send(&mut self, message: &Message) {
        self.dials.push(Dial::Send(to_json(message)));
    }
}
