//! What the header and the tokens show for one player, beside each of two players' fields.

use crate::rules::lobby::Gear;
use crate::rules::siege::{HOST, View};
use crate::rules::terms::Seat;
use crate::screens::common;
use crate::screens::glossary::Topic;
use crate::screens::siege::clock::Clock;
use crate::screens::siege::focus::OpenDialog;
use crate::screens::siege::looks::seat_color;
use crate::screens::siege::{gear, header, roadside};
use crate::text::describe::siege as describe;
use crate::text::{name, tr};
use crate::ui::scale::radius;
use crate::ui::scale::space::{HAIR, TIGHT};
use crate::ui::{Button, Rect, Style, Ui, theme};

const LINE: f32 = 24.0;
/// Of a wing's contents.
const HEIGHT: f32 = 2.0 * LINE + 2.0 * theme::MIN_CONTROL + 3.0 * TIGHT;

fn inside(ui: &mut Ui, wing: Rect) -> Rect {
    ui.leather(wing);
    wing.centered(wing.w - 4.0 * TIGHT, HEIGHT)
}

fn cut_row(rect: &mut Rect, height: f32) -> Rect {
    let row = rect.cut_top(height);
    rect.cut_top(TIGHT);
    row
}

pub fn draw_time(ui: &mut Ui, wing: Rect, view: &View, clock: &mut Clock) {
    let mut rect = inside(ui, wing);
    Topic::Crowd.mark(ui, Rect { h: 2.0 * LINE + TIGHT, ..rect }, "");
    let title = tr!("siege.wave", wave = view.wave, waves = view.waves);
    ui.text(cut_row(&mut rect, LINE), &title, Style::NAME.outlined().centered());
    header::draw_crowd(ui, cut_row(&mut rect, LINE).pad(0.0, HAIR), view);
    let [time, menu] = cut_row(&mut rect, theme::MIN_CONTROL).split([1.0, 1.0], TIGHT);
    header::draw_time(ui, time, view);
    common::menu_button(ui, menu);
    let [pause, speed] = rect.split([1.0, 1.0], TIGHT);
    header::draw_pause(ui, pause, clock);
    header::draw_speed(ui, speed, clock);
}

/// Returns the dialog that a tap opened.
pub fn draw_own(ui: &mut Ui, wing: Rect, view: &View, seat: Seat, gear: &Gear) -> Option<OpenDialog> {
    let mut rect = inside(ui, wing);
    let plate = cut_row(&mut rect, LINE);
    ui.cut_slab(plate, radius::SMALL, seat_color(seat), seat_color(seat).darker(0.3));
    ui.text(plate, &tr!("friend.player", n = if seat == HOST { 1 } else { 2 }), Style::NAME.outlined().centered());
    let purse = view.field(seat).purse;
    let [coins, stones] = cut_row(&mut rect, LINE).split([1.5, 1.0], TIGHT);
    ui.text(coins, &format!("¤{}", describe::amount(purse.coins)), Style::LABEL.color(theme::GOLD));
    ui.text(stones, &format!("◆{}", describe::amount(purse.stones)), Style::LABEL.color(theme::TEAL.lighter(0.6)));

    let ground = view.surroundings.fixtures().first().map(|&fixture| roadside::sprite(fixture));
    let held = gear::sprites(gear, view, seat).into_iter().next();
    let tokens = [
        ground.map(|sprite| ("ground", sprite, tr!("siege.roadside.title"), OpenDialog::Roadside)),
        view.powers.first().map(|power| ("power-0", power.key(), tr!("siege.roadside.powers"), OpenDialog::Powers)),
        view.pet_of(seat).map(|pet| ("pet", pet.key(), name(pet), OpenDialog::Gear)),
        held.map(|sprite| ("gear", sprite, tr!("siege.gear.title"), OpenDialog::Gear)),
    ];
    let places = rect.rows(2, TIGHT).flat_map(|row| row.columns(2, TIGHT));
    let mut opened = None;
    for (place, (id, sprite, label, dialog)) in places.zip(tokens.into_iter().flatten()) {
        if ui.button(place, Button::icon(id, &sprite, label)) {
            opened = Some(dialog);
        }
    }
    opened
}
