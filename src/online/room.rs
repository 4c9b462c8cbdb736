//! A room, as one device sees it: the line, the friend, and whether the two are in step.

use super::line::{Line, RelayRefusal};
use super::lockstep::Lockstep;
use super::message::{Hello, Message, Order, Signal, VERSION};
use super::news::{News, Pace, Presence, Status, Trouble};
use super::tempo::{Tempo, Wish};
use crate::platform::{Dial, Heard};
use crate::rules::Game;
use crate::save::{Saves, Ticket};

/// A device that has lost its line stands still this long. The friend who kept theirs is then further on, and their
/// siege is the one that both go on from.
pub(super) const HOLD_SECONDS: f32 = 4.0;
/// After a relay's restart, the friend is this close behind.
const GRACE_SECONDS: f32 = 1.0;
/// Signals that come faster are dropped.
const SIGNAL_SECONDS: f32 = 0.4;

pub(super) enum Phase {
    /// The siege runs as it does for one, with the computer in the other seat.
    Alone,
    /// For so many more seconds.
    Holding(f32),
    /// The guest has answered this call, and stands still for so many more seconds.
    Answered(u32, f32),
    InStep(Box<(Lockstep, Tempo)>),
}

/// Whoever is in the other seat now.
pub(super) struct Friend {
    pub fingerprint: String,
    pub hello: Option<Hello>,
}

pub struct Room {
    site: Option<String>,
    pub(super) line: Line,
    pub(super) friend: Option<Friend>,
    pub(super) phase: Phase,
    pub(super) trouble: Option<Trouble>,
    /// The host's latest call, and the seconds until its next.
    pub(super) call: (u32, f32),
    /// The player's, not yet sent.
    pub(super) orders: Vec<Order>,
    /// The game with the player's orders carried out ahead of their turn, while there are any.
    pub(super) foreseen: Option<Game>,
    pub(super) wish: Wish,
    pub(super) friends_wish: Wish,
    /// For which the wish has gone unshared.
    pub(super) unshared_seconds: f32,
    /// The player has been told that the computer has the other seat.
    pub(super) has_parted: bool,
    /// The hashes have differed since the two last began.
    pub(super) has_drifted: bool,
    /// Until the next signal is sent, and until the next is heard.
    signal_waits: [f32; 2],
    pub(super) news: Vec<News>,
}

impl Room {
    pub fn new(relay: &str, site: Option<String>) -> Room {
        Room {
            site,
            line: Line::new(relay),
            friend: None,
            phase: Phase::Holding(HOLD_SECONDS),
            trouble: None,
            call: (0, 0.0),
            orders: Vec::new(),
            foreseen: None,
            wish: Wish::default(),
            friends_wish: Wish::default(),
            unshared_seconds: 0.0,
            has_parted: false,
            has_drifted: false,
            signal_waits: [0.0; 2],
            news: Vec::new(),
        }
    }

    /// A desktop game that knows of no site has only the code to give.
    pub fn link(&self, saves: &Saves) -> Option<String> {
        Some(format!("{}?room={}", self.site.as_ref()?, saves.ticket()?.code))
    }

    pub fn take_dials(&mut self) -> Vec<Dial> {
        std::mem::take(&mut self.line.dials)
    }

    pub fn take_news(&mut self) -> Vec<News> {
        std::mem::take(&mut self.news)
    }

    pub fn presence(&self, saves: &Saves) -> Presence {
        let pace = match &self.phase {
            Phase::InStep(step) => Some(Pace {
                agreed: step.1.agreed,
                own: self.wish,
                theirs: self.friends_wish,
                pause_seconds_left: step.1.pause_seconds_left(),
                phase: step.0.phase(),
            }),
            _ => None,
        };
        let is_holding = matches!(self.phase, Phase::Holding(_) | Phase::Answered(..));
        let status = match game_in(saves) {
            _ if self.trouble.is_some() => Status::Lost,
            None => Status::Waiting,
            Some(_) if pace.is_some() => Status::Playing,
            Some(game) if !is_under_way(game) && self.friend.is_some() => Status::Playing,
            Some(game) if is_holding && game.tick() == 0 && self.friend.is_some() => Status::Waiting,
            Some(_) => Status::Lost,
        };
        let (has_line, is_failing) = (self.line.is_open(), self.line.is_failing());
        Presence { status, pace, is_holding, has_line, is_failing, trouble: self.trouble.clone() }
    }

    pub fn pass(&mut self, seconds: f32, saves: &mut Saves) {
        if saves.ticket().is_some_and(|ticket| self.line.pass(seconds, ticket)) {
            self.lose_line(saves);
        }
        self.signal_waits = self.signal_waits.map(|wait| wait - seconds);
        self.call_if_due(seconds, saves);
        self.play(seconds, saves);
    }

    pub fn hear(&mut self, heard: Heard, saves: &mut Saves) {
        match heard {
            Heard::Notice(notice) => {
                self.line.note_life();
                self.take_notice(&notice, saves);
            }
            Heard::Message(_) if self.trouble.is_some() => {}
            Heard::Message(text) => {
                self.line.note_life();
                if let Err(trouble) = self.take_message(&text, saves) {
                    self.give_up(trouble, saves);
                }
            }
            Heard::Closed(code) => {
                self.lose_line(saves);
                // Somebody who plays on alone keeps the door open.
                let is_playing = game_in(saves).is_some_and(is_under_way);
                if let Some(refusal) = RelayRefusal::of(code).filter(|&why| why != RelayRefusal::Idle || !is_playing) {
                    if !refusal.may_pass() {
                        self.line.put_down();
                    }
                    self.give_up(Trouble::Relay(refusal), saves);
                }
            }
        }
    }

    fn take_notice(&mut self, notice: &str, saves: &mut Saves) {
        match notice.split_once(' ').unwrap_or((notice, "")) {
            ("seat", seat) => {
                self.trouble = None;
                if let Some(ticket) = saves.ticket().filter(|ticket| ticket.friend.is_none()) {
                    saves.set_ticket(Some(Ticket { is_host: seat == "0" && ticket.offer.is_some(), ..ticket.clone() }));
                }
            }
            ("met", fingerprint) => {
                (self.friend, self.trouble) = (Some(Friend { fingerprint: fingerprint.to_owned(), hello: None }), None);
                if !matches!(self.phase, Phase::Alone) {
                    self.part(Phase::Holding(HOLD_SECONDS), saves);
                }
                self.greet(saves);
            }
            ("alone", _) => {
                self.friend = None;
                match self.phase {
                    Phase::Holding(seconds) => self.phase = Phase::Holding(seconds.min(GRACE_SECONDS)),
                    _ => self.part(Phase::Alone, saves),
                }
            }
            _ => {}
        }
    }

    fn take_message(&mut self, text: &str, saves: &mut Saves) -> Result<(), Trouble> {
        let message = Message::read(text).map_err(|version| match version {
            Some(theirs) if theirs > VERSION => Trouble::MustUpdate,
            Some(_) => Trouble::FriendMustUpdate,
            None => Trouble::Unsound("it sent what no game sends".to_owned()),
        })?;
        match message {
            Message::Hello(hello) => self.take_hello(*hello, saves),
            Message::Call { call, hash, endless } => {
                self.answer(call, &hash, endless, saves);
                Ok(())
            }
            Message::Here { call, hash, state } => self.decide(call, &hash, state, saves),
            Message::Begin { call, state } => self.follow(call, state, saves),
            Message::Turn(call, turn) => self.take_turn(call, turn),
            Message::Signal(signal) => {
                self.take_signal(signal);
                Ok(())
            }
        }
        .map_err(Trouble::Unsound)
    }

    fn take_signal(&mut self, signal: Signal) {
        if self.signal_waits[1] <= 0.0 {
            self.signal_waits[1] = SIGNAL_SECONDS / 2.0;
            self.news.push(News::Signal(signal));
        }
    }

    /// Returns whether it was sent.
    pub fn signal(&mut self, signal: Signal) -> bool {
        let may_send = self.signal_waits[0] <= 0.0 && self.friend.is_some();
        if may_send {
            self.signal_waits[0] = SIGNAL_SECONDS;
            self.line.send(&Message::Signal(signal));
        }
        may_send
    }

    pub fn try_again(&mut self, saves: &mut Saves) {
        self.trouble = None;
        self.lose_line(saves);
    }

    fn lose_line(&mut self, saves: &mut Saves) {
        self.line.cut();
        self.friend = None;
        if matches!(self.phase, Phase::InStep(_) | Phase::Answered(..)) {
            self.part(Phase::Holding(HOLD_SECONDS), saves);
        }
    }

    /// Nothing more of the friend's is heard until they come again.
    pub(super) fn give_up(&mut self, trouble: Trouble, saves: &mut Saves) {
        self.part(Phase::Alone, saves);
        if self.trouble.replace(trouble.clone()).as_ref() != Some(&trouble) {
            self.news.push(News::Trouble(trouble));
        }
    }
}

/// The room's game, once it has begun.
pub(super) fn game_in(saves: &Saves) -> Option<&Game> {
    saves.playing().filter(|_| saves.has_tickets_run())
}

pub(super) fn is_under_way(game: &Game) -> bool {
    game.siege().is_some_and(|siege| siege.outcome.is_none())
}
