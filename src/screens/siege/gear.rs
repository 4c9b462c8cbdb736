//! What was brought from the lobby: the pet, the twist, the artifacts and the treasures.

use super::board::Board;
use crate::rules::content::siege::PerkStat;
use crate::rules::lobby::Gear;
use crate::rules::siege::View;
use crate::rules::terms::Seat;
use crate::screens::common;
use crate::text::describe::siege as describe;
use crate::text::{name, tr};
use crate::ui::{Card, Control, Dialog, Look, Rect, Style, Ui, ease, theme, vec2};

/// Of all but the pet.
pub fn sprites(gear: &Gear, view: &View, seat: Seat) -> Vec<String> {
    let artifacts = gear.artifacts.iter().map(|held| held.key());
    let treasures = view.field(seat).treasures.iter().map(|held| held.key());
    view.twist.map(|twist| twist.key()).into_iter().chain(artifacts).chain(treasures).collect()
}

/// All but the pet.
fn cards(gear: &Gear, view: &View, seat: Seat) -> Vec<Card> {
    let twist = view
        .twist
        .map(|twist| Card::new(twist.key(), name(twist), describe::perks(&twist.perks)).tag(tr!("siege.gear.twist")));
    let artifacts = gear.artifacts.iter().map(|&held| Card::new(held.key(), name(held), describe::perks(&held.perks)));
    let treasures = view.field(seat).treasures.iter();
    let treasures = treasures.map(|&held| Card::new(held.key(), name(held), describe::treasure(&held)));
    twist.into_iter().chain(artifacts).chain(treasures).collect()
}

/// The pet, and a token for the rest. `trick` falls from 1 to 0 after the pet acts. Returns whether either was tapped.
pub fn draw_tokens(ui: &mut Ui, board: Board, gear: &Gear, view: &View, trick: f32) -> bool {
    let (seat, mut tapped) = (board.seat, false);
    if let Some((pet, ticks)) = view.pet_of(seat).zip(view.ticks_to_trick(seat)) {
        let rect = board.corner(seat);
        draw_disc(ui, rect);
        let feet = rect.at(0.5, 0.82) - vec2(0.0, ui.lively(rect.h * 0.45 * ease::arc(trick)));
        let look = Look { flash: trick * 0.6, ..Look::PLAIN }.scaled(1.0 + 0.03 * ui.sway(1.3, 0.0));
        ui.figure(&pet.key(), feet, rect.h * 0.95, look.mirrored(true));
        let timer = Rect::around(rect.at(0.5, 1.0) - vec2(0.0, 7.0), 42.0, 14.0);
        ui.bar(timer, 1.0 - ticks as f32 / pet.period as f32, theme::TEAL);
        ui.text_at(timer.center(), &describe::clock(ticks), Style::BADGE, 1.0);
        tapped |= ui.control(Control::new("pet", name(pet), rect).shortcut('G'));
    }
    let mut sprites = sprites(gear, view, seat).into_iter();
    if let Some(first) = sprites.next() {
        let (rect, others) = (board.corner(seat.other()), sprites.count());
        draw_disc(ui, rect);
        ui.sprite(&first, Rect::square(rect.center(), 30.0));
        if others > 0 {
            ui.text_at(rect.center() + 12.0, &format!("+{others}"), Style::BADGE, 1.0);
        }
        tapped |= ui.control(Control::new("gear", tr!("siege.gear.title"), rect).shortcut('G'));
    }
    tapped
}

/// Sets a token apart from the raiders that pass it.
fn draw_disc(ui: &mut Ui, rect: Rect) {
    ui.disc(rect.center(), rect.w * 0.47, theme::PANEL);
    ui.ring(rect.center(), rect.w * 0.47, 2.0, theme::GOLD);
}

/// Returns whether it was closed.
pub fn details(ui: &mut Ui, gear: &Gear, view: &View, seat: Seat) -> bool {
    let field = view.field(seat);
    Dialog::new("siege-gear", tr!("siege.gear.title")).show(ui, |ui, column| {
        if let Some((pet, ticks)) = view.pet_of(seat).zip(view.ticks_to_trick(seat)) {
            Card::new(pet.key(), name(pet), describe::pet(&pet)).tag(describe::clock(ticks)).show_large(
                ui,
                column,
                theme::TEAL,
            );
        }
        if field.perk(PerkStat::Interest) > 0 {
            common::fact(ui, column, &tr!("siege.gear.interest"), &format!("+¤{}", field.interest()));
        }
        cards(gear, view, seat).iter().for_each(|card| card.show_large(ui, column, theme::PURPLE));
    })
}
