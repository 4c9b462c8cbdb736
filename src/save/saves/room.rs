//! What online play keeps: the ticket, and a siege that is taken from a friend's device.

use super::{LOG_PAGE, Saves};
use crate::platform::Storage;
use crate::rules::require;
use crate::rules::siege::Siege;
use crate::rules::terms::Mode;
use crate::save::{Ticket, format};
use crate::seats::{Log, Tail};

const TICKET: &str = "ticket";

impl Saves {
    /// It may be for a run that is not on screen, or has been replaced.
    pub fn ticket(&self) -> Option<&Ticket> {
        self.ticket.as_ref()
    }

    /// Whether the player is waiting in the ticket's room, or has its run on screen.
    pub fn is_in_room(&self) -> bool {
        let is_on_screen = self.profile().playing == Some(Mode::LanternRoad);
        self.ticket().is_some_and(|ticket| ticket.run.is_none() || is_on_screen && self.has_tickets_run())
    }

    pub fn has_tickets_run(&self) -> bool {
        let run = self.contents.runs.get(&Mode::LanternRoad).filter(|run| run.game.view().run.is_online());
        run.is_some_and(|run| self.ticket().is_some_and(|ticket| ticket.run == Some(run.id)))
    }

    pub fn set_ticket(&mut self, ticket: Option<Ticket>) {
        if ticket != self.ticket {
            let written = match &ticket {
                Some(ticket) => self.storage.write(TICKET, &format::seal(TICKET, ticket)),
                None => self.storage.remove(TICKET),
            };
            self.ticket = ticket;
            self.note(written);
        }
    }

    /// A damaged ticket is only a room that cannot be gone back to. So is a wait that was left for more than a day.
    pub(super) fn load_ticket(&mut self) {
        let stored = self.storage.read(TICKET).ok().flatten();
        let is_sound = |ticket: &Ticket| {
            let is_fresh = ticket.run.is_some() || self.today.abs_diff(ticket.day) <= 1;
            is_fresh && ticket.offer.is_none_or(|offer| offer.validate().is_ok())
        };
        self.ticket = stored.and_then(|text| format::open(TICKET, &text).ok()).filter(is_sound);
    }

    /// Of the run on screen.
    pub fn log(&self) -> Option<&Log> {
        Some(&self.contents.runs.get(&self.profile().playing?)?.log)
    }

    /// Goes on from the friend's siege. A refused one changes nothing.
    pub fn adopt(&mut self, siege: Siege, tail: Tail) -> Result<(), String> {
        let mode = Mode::LanternRoad;
        let Some(run) = self.contents.runs.get_mut(&mode) else { return require(false, "the siege is over") };
        run.game.adopt(siege)?;
        let kept = run.log.follow(tail);
        self.stored_pages.entry(mode).and_modify(|pages| *pages = (kept / LOG_PAGE).min(*pages));
        self.save_run(mode);
        Ok(())
    }
}
