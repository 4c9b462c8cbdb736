//! How two devices start a game, and how they come to stand on the same siege again after any time apart.

use super::lockstep::Lockstep;
use super::message::{Hello, Message, State, VERSION};
use super::news::{News, Trouble};
use super::room::{HOLD_SECONDS, Phase, Room, game_in, is_under_way};
use super::tempo::{Tempo, Wish};
use crate::rules::daily::Period;
use crate::rules::loadout::Loadout;
use crate::rules::setup::Setup;
use crate::rules::siege::Siege;
use crate::rules::terms::{Mode, Outcome, Seat};
use crate::rules::{Command, Game, require};
use crate::save::{Saves, Ticket};
use std::cmp::Ordering;

const SECONDS_BETWEEN_CALLS: f32 = 3.0;

/// The player's own set-up and loadout, on the road that `offer` names.
fn outfit(saves: &Saves, ticket: &Ticket, offer: Setup) -> (Setup, Loadout) {
    let (own, mut loadout) = match ticket.offer.filter(|_| ticket.has_standard_loadout) {
        Some(named) => (named, Loadout::standard(Setup { twist: offer.twist, ..named })),
        // A newcomer has the usual class and not the host's, which they do not know yet as they say hello.
        None => saves.profile().career.outfit(Setup { class: Setup::new(offer.mode, 0).class, ..offer }),
    };
    // A newcomer has no class yet, and still gets a pencil.
    loadout.stance = loadout.stance.or(Some(own.class.stance()));
    (Setup { class: own.class, points: own.points, stance: own.stance, ..offer }, loadout)
}

/// Of two sieges, the one that ranks higher goes on: a won one, else one that is not lost, else the one further on.
fn standing(siege: &Siege, commands: usize) -> (bool, bool, u32, usize) {
    let view = siege.view();
    (view.outcome == Some(Outcome::Won), view.outcome.is_none(), view.tick, commands)
}

fn compare(theirs: &State, own: &Siege, saves: &Saves) -> Ordering {
    let commands = saves.log().map_or(0, |log| log.entries.len());
    standing(&theirs.siege, theirs.log.commands()).cmp(&standing(own, commands))
}

/// All that the player's seat has been given.
fn own_commands(saves: &Saves) -> Vec<&Command> {
    let seat = game_in(saves).map(Game::seat);
    let entries = saves.log().into_iter().flat_map(|log| &log.entries);
    entries.filter(|entry| Some(entry.seat) == seat).map(|entry| &entry.command).collect()
}

fn state_of(saves: &Saves) -> Option<Box<State>> {
    Some(Box::new(State { siege: game_in(saves)?.whole_siege()?.clone(), log: saves.log()?.tail() }))
}

impl Room {
    pub(super) fn greet(&mut self, saves: &Saves) {
        let Some(ticket) = saves.ticket() else { return };
        let (setup, loadout) = match game_in(saves).map(|game| game.view().run) {
            Some(run) => {
                (Setup { endless: saves.log().is_some_and(|log| log.setup.endless), ..run.setup }, run.loadout.clone())
            }
            None => outfit(saves, ticket, ticket.offer.unwrap_or(Setup::new(Mode::LanternRoad, 0))),
        };
        self.line.send(&Message::Hello(Box::new(Hello {
            version: VERSION,
            game: ticket.game,
            is_waiting: ticket.run.is_none(),
            setup: ticket.is_host.then_some(setup),
            loadout: loadout.for_friend(),
        })));
    }

    /// The ticket has been changed to wait for another game with the same friend.
    pub fn await_another(&mut self, saves: &mut Saves) {
        self.greet(saves);
        if let Err(cause) = self.start_if_agreed(saves) {
            self.give_up(Trouble::Unsound(cause), saves);
        }
    }

    pub(super) fn take_hello(&mut self, hello: Hello, saves: &mut Saves) -> Result<(), String> {
        let Some(friend) = &mut self.friend else { return Ok(()) };
        if hello.is_waiting && saves.ticket().is_some_and(|ticket| ticket.run.is_some() && hello.game > ticket.game) {
            self.news.push(News::WantsAnother);
        }
        friend.hello = Some(hello);
        self.call.1 = 0.0;
        self.start_if_agreed(saves)
    }

    fn start_if_agreed(&mut self, saves: &mut Saves) -> Result<(), String> {
        let Some((ticket, friend)) = saves.ticket().zip(self.friend.as_ref()) else { return Ok(()) };
        let is_due = |hello: &&Hello| ticket.run.is_none() && (hello.is_waiting || hello.game >= ticket.game);
        let Some(hello) = friend.hello.as_ref().filter(is_due) else { return Ok(()) };
        let offer = if ticket.is_host { ticket.offer } else { hello.setup };
        // A daily run is the same for everyone, and is played alone.
        let offer = offer.filter(|offer| offer.seats == 2 && Period::of(offer.seed).is_none());
        let offer = offer.ok_or("it offered no game for two")?;
        offer.validate()?;
        let (setup, loadout) = outfit(saves, ticket, offer);
        let mut theirs = hello.loadout.clone();
        theirs.gear.twist = offer.twist;
        let loadout = loadout.with_friend(theirs, if ticket.is_host { Seat::Partner } else { Seat::Player }, true);
        loadout.validate(setup.mode)?;
        let game = Game::with_loadout(setup, loadout);
        game.validate()?;

        let (friend, game_number) = (Some(friend.fingerprint.clone()), ticket.game.max(hello.game));
        let ticket = Ticket { friend, game: game_number, ..ticket.clone() };
        saves.start(game);
        saves.set_ticket(Some(Ticket { run: Some(saves.profile().runs_started), ..ticket }));
        (self.phase, self.has_parted, self.call.1) = (Phase::Holding(HOLD_SECONDS), false, 0.0);
        self.news.push(News::Began);
        self.greet(saves);
        Ok(())
    }

    /// The own siege, if the friend is here and has one of the same game.
    fn common_siege<'a>(&self, saves: &'a Saves) -> Option<&'a Siege> {
        let hello = self.friend.as_ref()?.hello.as_ref()?;
        let is_same_game = !hello.is_waiting && hello.game == saves.ticket()?.game && self.trouble.is_none();
        game_in(saves)?.whole_siege().filter(|_| is_same_game)
    }

    fn is_host(saves: &Saves) -> bool {
        game_in(saves).is_some_and(|game| game.seat() == Seat::Player)
    }

    pub(super) fn call_if_due(&mut self, seconds: f32, saves: &Saves) {
        self.call.1 -= seconds;
        let is_due = self.call.1 <= 0.0 && Room::is_host(saves) && !matches!(self.phase, Phase::InStep(_));
        if let Some(siege) = self.common_siege(saves).filter(|_| is_due) {
            self.call = (self.call.0.wrapping_add(1), SECONDS_BETWEEN_CALLS);
            self.line.send(&Message::Call { call: self.call.0, hash: siege.hash(), endless: siege.view().endless });
        }
    }

    pub(super) fn answer(&mut self, call: u32, called: &str, endless: bool, saves: &mut Saves) {
        let Some(siege) = self.common_siege(saves).filter(|_| !Room::is_host(saves)) else { return };
        let is_over_for_both = siege.view().outcome.is_some() && siege.hash() == called;
        // One who has gone on past the last wave meets the other once they have too.
        if is_over_for_both || siege.view().endless != endless {
            return;
        }
        self.part(Phase::Answered(call, HOLD_SECONDS), saves);
        let Some(hash) = self.common_siege(saves).map(Siege::hash) else { return };
        let state = if hash == called { None } else { state_of(saves) };
        self.line.send(&Message::Here { call, hash, state });
    }

    pub(super) fn decide(
        &mut self,
        call: u32,
        hash: &str,
        theirs: Option<Box<State>>,
        saves: &mut Saves,
    ) -> Result<(), String> {
        let is_awaited = call == self.call.0 && Room::is_host(saves) && !matches!(self.phase, Phase::InStep(_));
        let Some(own) = self.common_siege(saves).filter(|_| is_awaited) else { return Ok(()) };
        // The guest sends no siege if theirs is the one that was called. If that has since been lost here, theirs is
        // the better one, and the next call will bring it.
        if theirs.is_none() && own.hash() != hash && own.view().outcome == Some(Outcome::Lost) {
            return Ok(());
        }
        let adopted = theirs.filter(|theirs| compare(theirs, own, saves).is_gt());
        let state = if adopted.is_some() || own.hash() == hash { None } else { state_of(saves) };
        self.begin(call, adopted, saves)?;
        self.line.send(&Message::Begin { call, state });
        Ok(())
    }

    pub(super) fn follow(&mut self, call: u32, state: Option<Box<State>>, saves: &mut Saves) -> Result<(), String> {
        let is_awaited = matches!(self.phase, Phase::Answered(answered, _) if answered == call);
        let Some(own) = self.common_siege(saves).filter(|_| is_awaited) else { return Ok(()) };
        let is_no_worse = state.as_ref().is_none_or(|theirs| compare(theirs, own, saves).is_ge());
        require(is_no_worse, "it is another siege")?;
        self.begin(call, state, saves)
    }

    fn begin(&mut self, call: u32, adopted: Option<Box<State>>, saves: &mut Saves) -> Result<(), String> {
        let news = match (self.has_drifted, adopted.is_some(), self.has_parted) {
            (true, ..) => Some(News::Mended),
            (_, true, _) => Some(News::Adopted),
            (.., has_parted) => has_parted.then_some(News::Rejoined),
        };
        if let Some(state) = adopted {
            let known = own_commands(saves).len();
            saves.adopt(state.siege, state.log)?;
            // The friend's device may have carried out orders that this one was still waiting on.
            let done = self.orders.iter().zip(own_commands(saves).into_iter().skip(known));
            let done =
                done.take_while(|(order, given)| matches!(given, Command::Siege(it) if *it == order.command)).count();
            self.orders.drain(..done);
        }
        self.news.extend(news);
        (self.has_drifted, self.has_parted, self.friends_wish) = (false, false, Wish::default());
        self.wish.pause = false;
        self.phase = match game_in(saves).is_some_and(is_under_way) {
            true => Phase::InStep(Box::new((Lockstep::new(call), Tempo::default()))),
            false => Phase::Alone,
        };
        self.foresee(saves);
        Ok(())
    }
}
