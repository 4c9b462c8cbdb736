//! What one player can do for the other: give coins, send a guardian, point, and say a few fixed things.

use super::board::Board;
use super::field;
use super::focus::Tray;
use super::looks::emote_sprite;
use super::orders::Orders;
use super::widgets::tool;
use crate::online::{Emote, Presence, Signal, Status};
use crate::rules::content::siege::ECONOMY;
use crate::rules::siege::Command;
use crate::rules::siege::road::CELLS;
use crate::rules::terms::Seat;
use crate::screens::{RoomAction, room};
use crate::text::describe::siege as describe;
use crate::text::{tr, word};
use crate::ui::scale::space::TIGHT;
use crate::ui::{Button, Control, Rect, Style, Ui, theme};
use strum::VariantArray;

const TALLEST_EMOTES: f32 = 64.0;

pub fn draw_button(ui: &mut Ui, rect: Rect, presence: Option<&Presence>) {
    let is_apart = presence.is_some_and(|presence| presence.status == Status::Lost);
    let button = Button::icon("friend", "icon.talk", tr!("friend.title"));
    ui.button(rect, button.color(if is_apart { theme::RED } else { theme::TEAL }).shortcut('T'));
}

/// What matters more than advice.
pub fn notice(orders: &Orders) -> Option<String> {
    let view = orders.view;
    let pace = orders.presence.and_then(|presence| presence.pace);
    Some(match (orders.presence, pace) {
        _ if view.outcome.is_some() || view.players() == 1 => return None,
        (Some(Presence { status: Status::Lost, is_holding: true, .. }), _) => tr!("friend.seeking"),
        (Some(Presence { status: Status::Lost, has_line: false, .. }), _) => tr!("friend.no_line"),
        (Some(Presence { status: Status::Lost, .. }), _) => tr!("friend.away"),
        (_, Some(pace)) if pace.agreed.pause => tr!("friend.paused", n = pace.pause_seconds_left),
        (_, Some(pace)) if pace.own != pace.own.shared_with(pace.theirs) => tr!("friend.asking"),
        _ if view.has_begun(orders.seat) && !view.has_begun(orders.seat.other()) => tr!("friend.starting"),
        _ => return None,
    })
}

/// Returns what the tray holds next.
pub fn draw_tray(ui: &mut Ui, mut rect: Rect, tray: Tray, orders: &mut Orders) -> Tray {
    let foot = rect.cut_bottom(theme::MIN_CONTROL);
    rect.cut_bottom(TIGHT);
    if tray == Tray::Pointing {
        ui.text(rect, &tr!("friend.point_prompt"), Style::BODY.centered());
        return if ui.button(foot, Button::cancel()) { Tray::Friend } else { tray };
    }
    let mut row = foot;
    let closed = ui.button(row.cut_right(theme::MIN_CONTROL), Button::icon("cancel", "icon.close", tr!("close")));
    row.cut_right(TIGHT);
    let mut next = if closed { Tray::Waves } else { tray };
    let words = Style::SMALL.color(theme::CREAM).centered();
    match orders.presence {
        Some(Presence { trouble: Some(trouble), .. }) => {
            ui.text(rect, &room::trouble_in_words(trouble), words);
            if ui.button(row.cut_right(row.w / 2.0), Button::new("try-again", tr!("room.try_again"))) {
                orders.asked.push(RoomAction::TryAgain);
            }
            row.cut_right(TIGHT);
        }
        Some(Presence { status: Status::Playing, .. }) => {
            if ui.button(row.cut_right(row.w / 2.0), Button::new("point", tr!("friend.point")).with_icon("icon.hand")) {
                next = Tray::Pointing;
            }
            row.cut_right(TIGHT);
            if let Some(emote) = offer_emotes(ui, rect.cut_bottom(rect.h.min(TALLEST_EMOTES))) {
                orders.asked.push(RoomAction::Signal(Signal::Emote(emote)));
                next = Tray::Waves;
            }
        }
        _ => ui.text(rect, &notice(orders).unwrap_or_else(|| tr!("friend.how_to_send")), words),
    }
    let give = Button::new("give", tr!("friend.give", n = ECONOMY.gift)).color(theme::AMBER).repeatable();
    orders.button(ui, row, give, Command::Give { coins: ECONOMY.gift });
    next
}

fn offer_emotes(ui: &mut Ui, row: Rect) -> Option<Emote> {
    let mut tapped = None;
    for (rect, &emote) in row.columns(Emote::VARIANTS.len(), TIGHT).zip(Emote::VARIANTS) {
        let button = Button::new(format!("emote-{}", <&str>::from(emote)), String::new());
        let caption = word("friend.emote_caption", emote);
        if tool(ui, rect, button.labelled(word("friend.emote", emote)), emote_sprite(emote), &caption, None) {
            tapped = Some(emote);
        }
    }
    tapped
}

pub fn draw_send_button(ui: &mut Ui, rect: Rect, orders: &mut Orders, cell: usize) {
    let send = Command::Send { cell };
    let button = Button::new("send", String::new()).labelled(describe::command(orders.view, orders.seat, &send));
    let button = button.color(theme::TEAL).shortcut('T').refused(orders.check(&send).err().map(describe::refusal));
    if tool(ui, rect, button, "icon.swap", &tr!("friend.send"), None) {
        orders.commands.push(send);
    }
}

/// Every cell of both fields, to be pointed at.
pub fn offer_cells(ui: &mut Ui, board: Board, tray: &mut Tray, orders: &mut Orders) {
    for (seat, cell) in Seat::BOTH.into_iter().flat_map(|seat| (0..CELLS).map(move |cell| (seat, cell))) {
        let (rect, mine) = (board.cell_rect(seat, cell), seat == board.seat);
        ui.outline(rect.inset(TIGHT / 2.0), rect.w * 0.2, 2.0, theme::CREAM.alpha(0.5));
        let label = field::cell_label(orders.view.field(seat), mine, cell);
        if ui.control(Control::new(field::cell_id(mine, cell), label, rect).cell()) {
            orders.asked.push(RoomAction::Signal(Signal::Point(seat, cell)));
            *tray = Tray::Waves;
        }
    }
}
