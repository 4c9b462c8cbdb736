//! Waiting in a room, and what a room has to tell.

use super::{Action, RoomAction};
use crate::online::{News, Presence, Room, Trouble, code};
use crate::save::{Saves, Ticket};
use crate::text::{self, describe, tr, word};
use crate::ui::scale::space::ROOMY;
use crate::ui::{Button, Column, Dialog, Memo, Qr, Style, Ui, theme};

const QR_SIDE: (f32, f32) = (210.0, 170.0);
const CODE_HEIGHT: f32 = 40.0;

#[derive(Default)]
pub struct RoomScreen {
    qr: Memo<String, Option<Qr>>,
    /// What a screen reader was last told.
    said: String,
}

impl RoomScreen {
    pub fn draw(&mut self, ui: &mut Ui, room: &Room, saves: &Saves, actions: &mut Vec<Action>) {
        let Some(ticket) = saves.ticket() else { return };
        ui.name_screen("room");
        ui.backdrop("backdrop.title", ui.viewport.rect, 0.45);
        let (presence, link) = (room.presence(saves), room.link(saves));
        let invites = ticket.offer.is_some() && ticket.friend.is_none() && presence.trouble.is_none();
        let mut dialog = Dialog::new("room", tr!("room.title")).insistent().button(Button::cancel());
        if presence.trouble.is_some() {
            dialog = dialog.button(Button::new("try-again", tr!("room.try_again")).color(theme::GREEN));
        } else if invites {
            let caption = tr!(if link.is_some() { "room.send_link" } else { "room.copy_code" });
            dialog = dialog.button(Button::new("invite", caption).color(theme::GREEN).shortcut('S'));
        }
        let state = state_in_words(&presence, ticket);
        dialog.show(ui, |ui, column| {
            if invites {
                self.invitation(ui, column, ticket, link, &state);
            } else if presence.trouble.is_some() {
                ui.notice(column, ("moment.snapped_pencil", theme::RED), &state);
            } else {
                ui.notice(column, ("icon.lantern", theme::TEAL), &state);
            }
        });
        let said = format!("{state} {}", tr!("room.code", code = code::grouped(&ticket.code)));
        if said != self.said {
            ui.announce(said.clone());
            self.said = said;
        }
        let buttons =
            [("cancel", RoomAction::Leave), ("try-again", RoomAction::TryAgain), ("invite", RoomAction::Invite)];
        actions.extend(buttons.into_iter().filter(|(id, _)| ui.tapped(id)).map(|(_, action)| Action::Room(action)));
    }

    fn invitation(&mut self, ui: &mut Ui, column: &mut Column, ticket: &Ticket, link: Option<String>, state: &str) {
        let about = tr!(if link.is_some() { "room.how" } else { "room.how_by_code" });
        let qr = link.and_then(|link| self.qr.get(link.clone(), || Qr::of(&link)).as_ref());
        let (code, code_style) = (code::grouped(&ticket.code), Style::HEADING.size(26.0).centered());
        let (about_style, state_style) = (Style::SMALL.centered(), Style::BODY.bold().centered());
        match qr {
            Some(qr) if !ui.viewport.portrait => {
                let mut row = column.take(QR_SIDE.1);
                qr.draw(ui, row.cut_left(QR_SIDE.1));
                row.cut_left(ROOMY);
                ui.text(row.cut_top(CODE_HEIGHT), &code, code_style);
                ui.text(row.cut_bottom(row.h * 0.4), state, state_style);
                ui.text(row, &about, about_style);
            }
            _ => {
                qr.iter().for_each(|qr| qr.draw(ui, column.take(QR_SIDE.0)));
                ui.text(column.take(CODE_HEIGHT), &code, code_style);
                column.text(ui, &about, about_style);
                column.text(ui, state, state_style);
            }
        }
    }
}

fn state_in_words(presence: &Presence, ticket: &Ticket) -> String {
    match &presence.trouble {
        Some(trouble) => trouble_in_words(trouble),
        None if presence.is_failing => tr!("room.no_answer"),
        None if !presence.has_line => tr!("room.connecting"),
        None if ticket.friend.is_some() => tr!("room.rematch"),
        None if ticket.is_host => tr!("room.waiting"),
        None => tr!("room.host_away"),
    }
}

pub fn trouble_in_words(trouble: &Trouble) -> String {
    match trouble {
        Trouble::Relay(refusal) => word("room.refusal", *refusal),
        Trouble::MustUpdate => tr!("room.must_update"),
        Trouble::FriendMustUpdate => tr!("room.friend_must_update"),
        Trouble::Unsound(cause) => tr!("room.unsound", cause = text::cause(cause)),
    }
}

/// `None` for what the siege itself shows.
pub fn news_in_words(news: &News) -> Option<String> {
    Some(match news {
        News::Happened(_) | News::Signal(_) => return None,
        News::Began => tr!("friend.news.began"),
        News::Refused(refusal) => describe::refusal(*refusal),
        News::AsksPause => tr!("friend.news.asks_pause"),
        News::AsksSpeed(speed) => tr!("friend.news.asks_speed", speed = speed),
        News::Parted => tr!("friend.news.parted"),
        News::Rejoined => tr!("friend.news.rejoined"),
        News::Adopted => tr!("friend.news.adopted"),
        News::Mended => tr!("friend.news.mended"),
        News::WantsAnother => tr!("friend.news.wants_another"),
        News::Trouble(trouble) => trouble_in_words(trouble),
    })
}
