//! Going into a room and out of it, and carrying what passes between the room, the line and the screens.

use super::{App, Request};
use crate::online::{News, Room, code};
use crate::platform::{Dial, Host};
use crate::rules::lobby;
use crate::rules::setup::Setup;
use crate::rules::terms::Mode;
use crate::save::Ticket;
use crate::screens::{Invitation, Prompt, RoomAction, Screens};
use crate::text::tr;

impl App {
    /// Keeps a room for as long as the player is in one, and lets time pass in it. With none, nothing is contacted.
    pub(super) fn attend_room(&mut self, seconds: f32) {
        let is_wanted = self.saves.is_in_room() && !self.displaced && !self.screens.has_stopped();
        let Some(relay) = self.addresses.relay.as_ref().filter(|_| is_wanted) else { return self.hang_up() };
        let room = self.room.get_or_insert_with(|| Room::new(relay, self.addresses.site.clone()));
        room.pass(seconds, &mut self.saves);
        self.requests.extend(room.take_dials().into_iter().map(Request::Dial));
        for news in room.take_news() {
            if news == News::Began {
                self.screens = Screens::default();
            }
            let game = room.shown(&self.saves).filter(|_| self.saves.has_tickets_run());
            self.screens.show_news(&mut self.ui, game, &news);
        }
    }

    fn hang_up(&mut self) {
        self.requests.extend(self.room.take().map(|_| Request::Dial(Dial::HangUp)));
    }

    pub(super) fn act_in_room(&mut self, action: RoomAction) {
        match (action, &mut self.room) {
            (RoomAction::Open(setup), _) => {
                let code = code::spell(&Host::random_bytes::<{ code::CODE_LENGTH }>());
                let offer = Some(self.new_offer(setup));
                self.enter(Invitation { code, offer, has_standard_loadout: false });
            }
            (RoomAction::Visit(invitation), _) => self.visit(invitation),
            (RoomAction::Enter(invitation), _) => self.enter(invitation),
            (RoomAction::Leave, _) => self.go(|saves| saves.set_ticket(None)),
            (RoomAction::Invite, Some(room)) => {
                let code = self.saves.ticket().map(|ticket| code::grouped(&ticket.code));
                let link = room.link(&self.saves).or(code);
                self.requests.extend(link.map(|link| Request::Invite { lines: tr!("room.invitation"), link }));
            }
            (RoomAction::TryAgain, Some(room)) => room.try_again(&mut self.saves),
            (RoomAction::Wish(wish), Some(room)) => room.wish(wish),
            (RoomAction::Signal(signal), Some(room)) => {
                if let Some(game) = self.saves.playing().filter(|_| room.signal(signal)) {
                    self.screens.show_signal(&mut self.ui, game, game.seat(), signal);
                }
            }
            (_, None) => {}
        }
    }

    /// With a new seed, the week's twist in place of any, and only what the profile has opened.
    fn new_offer(&mut self, setup: Setup) -> Setup {
        let twist = setup.twist.map(|_| lobby::twist_of(self.saves.today));
        let setup = Setup { seed: self.new_seed(), twist, ..setup };
        self.saves.profile().career.outfit(setup).0
    }

    /// The room that the player already has a seat in is simply gone back to.
    pub(super) fn visit(&mut self, invitation: Invitation) {
        let own = self.saves.ticket().filter(|ticket| ticket.code == invitation.code);
        let is_playing = self.saves.in_progress(Mode::LanternRoad).is_some();
        match own {
            _ if self.addresses.relay.is_none() => {
                self.screens.prompt(Prompt::Problem { title: tr!("link.refused"), cause: tr!("room.no_relay") });
            }
            Some(Ticket { run: None, .. }) => {}
            Some(_) if is_playing && self.saves.has_tickets_run() => {
                self.go(|saves| saves.change_profile(|profile| profile.playing = Some(Mode::LanternRoad)));
            }
            _ if is_playing => self.screens.prompt(Prompt::Join(invitation)),
            _ => self.enter(invitation),
        }
    }

    fn enter(&mut self, Invitation { code, offer, has_standard_loadout }: Invitation) {
        if self.saves.ticket().is_some_and(|ticket| ticket.code == code) {
            return self.await_another();
        }
        self.hang_up();
        let key = code::spell(&Host::random_bytes::<{ code::KEY_LENGTH }>());
        let (is_host, day) = (offer.is_some(), self.saves.today);
        self.wait_with(Ticket {
            code,
            key,
            friend: None,
            offer,
            is_host,
            has_standard_loadout,
            game: 1,
            run: None,
            day,
        });
    }

    /// A rematch, in the same room.
    pub(super) fn await_another(&mut self) {
        let Some(ticket) = self.saves.ticket().cloned() else { return };
        let offer = ticket.offer.map(|offer| Setup { seed: self.new_seed(), ..offer });
        self.wait_with(Ticket {
            offer,
            game: ticket.game.saturating_add(1),
            run: None,
            day: self.saves.today,
            ..ticket
        });
        if let Some(room) = &mut self.room {
            room.await_another(&mut self.saves);
        }
    }

    fn wait_with(&mut self, ticket: Ticket) {
        self.go(|saves| {
            saves.flush();
            saves.change_profile(|profile| profile.playing = None);
            saves.set_ticket(Some(ticket));
        });
    }

    /// A link to anywhere else ends a wait.
    pub(super) fn stop_waiting(&mut self) {
        self.saves.set_ticket(self.saves.ticket().filter(|ticket| ticket.run.is_some()).cloned());
    }
}
