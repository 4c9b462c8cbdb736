//! The hunt's button, and the tray that weighs the quarry against its reward.

use super::orders::Orders;
use super::trays;
use super::widgets::gauge;
use crate::rules::content::siege::WAVES;
use crate::rules::siege::{Command, View};
use crate::text::describe::siege as describe;
use crate::text::{name, tr};
use crate::ui::scale::space;
use crate::ui::{Button, Color, Rect, Style, Ui, theme};

const WIDEST_PICTURE: f32 = 130.0;
const LINE: f32 = 20.0;

/// What its button says of the hunt, and the button's colour.
pub fn readiness(view: &View) -> (String, Color) {
    match view.quarry() {
        Some(_) => (describe::clock(view.hunt_ticks()), theme::RED),
        None if view.can_hunt() => (tr!("siege.ready"), theme::GREEN),
        None => (describe::clock(view.hunt_ticks()), theme::SLATE),
    }
}

pub fn draw_tray(ui: &mut Ui, mut rect: Rect, orders: &mut Orders) {
    let (view, kind) = (orders.view, WAVES.hunt.quarry);
    let hunter = if view.quarry().is_some() { view.hunter() } else { orders.seat };
    let reward = describe::price(view.hunt_reward(hunter));
    let left = describe::clock(view.hunt_ticks());
    let mut picture = rect.cut_left((rect.h * 0.95).min(WIDEST_PICTURE));
    rect.cut_left(space::SNUG);
    let foot = trays::cut_buttons(&mut rect);
    ui.sunburst(picture, theme::ORANGE);
    let health = view.quarry().map_or_else(|| view.quarry_health(hunter), |quarry| quarry.full_health);
    let figures = format!("♥{} ⛨{}", describe::amount(health), view.armour_of(kind));
    ui.text(picture.cut_bottom(LINE), &figures, Style::BADGE.size(14.0));
    ui.sprite(&kind.sprite, picture);
    if rect.h > 2.5 * LINE {
        ui.text(rect.cut_top(LINE), &name(kind), Style::NAME);
    }
    let time = if view.quarry().is_some() { left.clone() } else { describe::clock(WAVES.hunt.ticks) };
    ui.text(rect, &tr!("siege.hunt.terms", time = time, price = reward), Style::SMALL.color(theme::CREAM));
    if let Some(quarry) = view.quarry() {
        return gauge(ui, foot.centered(foot.w, 26.0), quarry.health, quarry.full_health, theme::ORANGE);
    }
    let detail = if view.can_hunt() { format!("+{reward}") } else { tr!("siege.hunt.resting", time = left) };
    let button = Button::new("begin-hunt", tr!("siege.hunt.begin")).with_icon("icon.hunt").detail(detail);
    orders.button(ui, foot, button.color(theme::GREEN).shortcut('J'), Command::Hunt);
}
