//! Pictures and sizes that the board shares with its effects.

use crate::online::Emote;
use crate::rules::siege::HOST;
use crate::rules::siege::View;
use crate::rules::terms::Seat;
use crate::ui::Color;
use crate::ui::theme;

/// What the Eraser leaves: the bare page.
pub const BLANK: Color = Color::hex(0xf1e7cf);
/// Of a Mythic or an Immortal, in cells.
pub const GREAT_HEIGHT: f32 = 1.05;

/// The sprite of the kind that leads a wave.
pub fn leader_sprite(view: &View, wave: u32) -> String {
    match (view.act_boss, view.lieutenant) {
        (Some(boss), _) if wave == view.waves => boss.key(),
        (_, Some(lieutenant)) if wave == view.waves => lieutenant.figure.clone(),
        _ => view.leader_of(wave).sprite.clone(),
    }
}

/// What a player's nameplate and sworn raiders wear.
pub fn seat_color(seat: Seat) -> Color {
    if seat == HOST { theme::BLUE } else { theme::ORANGE }
}

pub fn emote_sprite(emote: Emote) -> &'static str {
    match emote {
        Emote::Thanks => "icon.heart",
        Emote::WellPlayed => "icon.star",
        Emote::NeedCoins => "icon.gold",
        Emote::SendThat => "icon.swap",
        Emote::Careful => "icon.warning",
    }
}
