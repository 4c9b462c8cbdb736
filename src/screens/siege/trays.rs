//! The tray when no guardian is chosen: the coming waves, the lucky rolls or the upgrades.

use super::clock::has_begun;
use super::orders::Orders;
use super::raiders;
use super::widgets::{tier_button_color, tier_color};
use crate::rules::content::siege::{ECONOMY, Tier, Upgrade};
use crate::rules::siege::{Command, View};
use crate::rules::terms::Seat;
use crate::text::describe::siege as describe;
use crate::text::{name, tr, word};
use crate::ui::scale::space;
use crate::ui::{Button, Control, Rect, Style, Ui, theme};
use strum::VariantArray;

const MOST_MERGE_BUTTONS: usize = 3;

/// Cuts the row for a tray's buttons off its foot.
pub fn cut_buttons(rect: &mut Rect) -> Rect {
    let row = rect.cut_bottom((rect.h * 0.42).clamp(46.0, 60.0));
    rect.cut_bottom(3.0);
    row
}

/// Returns the wave that was just tapped.
pub fn waves(ui: &mut Ui, mut rect: Rect, orders: &mut Orders) -> Option<u32> {
    let view = orders.view;
    let foot = cut_buttons(&mut rect);
    let shown = [(view.wave, "now", 'W'), (view.wave + 1, "next", 'N')];
    let count = if view.wave < view.waves { 2 } else { 1 };
    let places: Vec<Rect> =
        if rect.h > 100.0 { rect.rows(count, 0.0).collect() } else { rect.columns(count, 4.0).collect() };
    let mut tapped = None;
    for (rect, (wave, when, key)) in places.into_iter().zip(shown) {
        let title = tr!(format!("siege.{when}"), name = describe::leader(view, wave));
        draw_wave(ui, rect, view, wave, &title);
        if ui.control(Control::new(format!("wave-{when}"), title, rect).shortcut(key)) {
            tapped = Some(wave);
        }
    }
    draw_advice(ui, foot, orders);
    tapped
}

/// The most pressing thing: a boss's mark, the merges that are ready, or a hint.
fn draw_advice(ui: &mut Ui, mut foot: Rect, orders: &mut Orders) {
    let view = orders.view;
    let threatened = orders.field().stacks().any(|(cell, _)| view.is_marked(orders.seat, cell));
    if threatened && let Some(ticks) = view.ticks_to_assault() {
        ui.fill(foot, 10.0, theme::RED.darker(0.35));
        ui.sprite("icon.warning", foot.cut_left(44.0).inset(space::SNUG));
        return ui.text(
            foot.pad(space::TIGHT, 0.0),
            &tr!("siege.hint.dodge", time = describe::clock(ticks)),
            Style::LABEL.size(14.0),
        );
    }
    let field = orders.field();
    let ready = field.stacks().filter(|&(_, stack)| stack.can_merge() && !field.merge_spoils_recipe(stack));
    let ready: Vec<_> = ready.take(MOST_MERGE_BUTTONS).collect();
    if ready.len() < MOST_MERGE_BUTTONS {
        crate::screens::coach::hint_button(ui, foot.cut_right(theme::MIN_CONTROL));
        foot.cut_right(4.0);
    }
    if ready.is_empty() {
        ui.fill(foot, 10.0, theme::NIGHT.alpha(0.55));
        return ui.text(
            foot.pad(space::SNUG, 0.0),
            &hint(view, orders.seat),
            Style::SMALL.color(theme::CREAM).centered(),
        );
    }
    for (index, (rect, (cell, stack))) in foot.columns(ready.len(), 6.0).zip(ready).enumerate() {
        let button = Button::new(format!("merge-{cell}"), tr!("siege.merge")).detail(name(stack.guardian));
        let button = button.with_icon(&stack.guardian.key()).color(theme::GREEN);
        orders.button(ui, rect, if index == 0 { button.shortcut('M') } else { button }, Command::Merge { cell });
    }
}

fn draw_wave(ui: &mut Ui, rect: Rect, view: &View, wave: u32, title: &str) {
    let (kind, mut rect) = (view.leader_of(wave), rect.centered(260.0, 64.0));
    let style = Style::LABEL.size(14.0).color(if kind.boss { theme::BAD } else { theme::CREAM });
    let picture = (rect.w * 0.22).max(40.0);
    // A long name matters more than the picture.
    if ui.text_width(title, style.size(theme::MIN_TEXT / ui.text_scale)) + picture + 3.0 <= rect.w {
        ui.sprite(&raiders::leader_sprite(view, wave), rect.cut_left(picture));
        rect.cut_left(3.0);
    }
    let traits = describe::raider_traits(view, kind, wave);
    let below = ui.text_height(&traits, Style::SMALL, rect.w).min(30.0);
    let mut words = rect.centered(rect.w, below + 22.0);
    ui.text(words.cut_bottom(below), &traits, Style::SMALL);
    ui.text(words, title, style);
}

fn hint(view: &View, seat: Seat) -> String {
    match view.wave {
        _ if !has_begun(view, seat) => tr!("siege.hint.start", limit = view.raider_limit(), waves = view.waves),
        _ if !view.field(seat).has_room() => tr!("siege.hint.full"),
        _ if view.boss().is_some() => tr!("siege.hint.boss"),
        ..=3 => tr!("siege.hint.summon"),
        _ if view.field(seat).tracked.is_none() => tr!("siege.hint.mythic"),
        _ => tr!("siege.hint.steady"),
    }
}

pub fn lucky_rolls(ui: &mut Ui, mut rect: Rect, orders: &mut Orders) {
    let foot = cut_buttons(&mut rect);
    ui.text(rect.pad(space::SNUG, 0.0), &tr!("siege.hint.lucky"), Style::BODY.size(14.0).centered());
    for (rect, roll) in foot.columns(ECONOMY.lucky_rolls.len(), 6.0).zip(&ECONOMY.lucky_rolls) {
        let button = Button::new(format!("roll-{}", <&str>::from(roll.tier)), word("siege.tier", roll.tier));
        let chance = orders.field().lucky_chance(roll.tier);
        let button = button.detail(format!("{chance}% · {}", describe::price(roll.price)));
        orders.button(ui, rect, button.color(tier_button_color(roll.tier)), Command::LuckyRoll { tier: roll.tier });
    }
}

pub fn upgrades(ui: &mut Ui, mut rect: Rect, orders: &mut Orders) {
    let (field, foot) = (orders.field(), cut_buttons(&mut rect));
    if rect.h >= 68.0 {
        let hint = tr!("siege.hint.upgrade", percent = ECONOMY.damage_per_level);
        ui.text(rect.cut_bottom(rect.h * 0.27), &hint, Style::SMALL.centered());
    }
    draw_odds(ui, rect.centered(rect.w, 72.0), field.odds(), field.next_odds());
    let colors = [theme::BLUE, theme::PURPLE, theme::AMBER, theme::TEAL];
    for ((rect, &upgrade), color) in foot.columns(colors.len(), 4.0).zip(Upgrade::VARIANTS).zip(colors) {
        let price = field.upgrade_price(upgrade).map_or_else(|| tr!("siege.top_level"), describe::price);
        let button = Button::new(format!("buy-{}", <&str>::from(upgrade)), word("siege.upgrade_short", upgrade));
        let button = button.detail(tr!("siege.level", level = field.level(upgrade) + 1, price = price));
        orders.button(ui, rect, button.color(color), Command::Upgrade { upgrade });
    }
}

fn draw_odds(ui: &mut Ui, mut rect: Rect, now: [u32; 4], next: Option<[u32; 4]>) {
    let captions = [String::new(), tr!("siege.odds_now"), next.map(|_| tr!("siege.odds_next")).unwrap_or_default()];
    for (rect, caption) in rect.cut_left(44.0).rows(3, 0.0).zip(captions) {
        ui.text(rect, &caption, Style::SMALL.right());
    }
    for (column, &tier) in rect.columns(Tier::SUMMONED.len(), 4.0).zip(&Tier::SUMMONED) {
        let share = |odds: [u32; 4]| format!("{}%", describe::tenths(odds[tier as usize].into()));
        let lines = [
            (word("siege.tier", tier), tier_color(tier)),
            (share(now), theme::CREAM),
            (next.map(share).unwrap_or_default(), theme::GOOD),
        ];
        for (rect, (text, color)) in column.rows(3, 0.0).zip(lines) {
            ui.text(rect, &text, Style::SMALL.bold().centered().color(color));
        }
    }
}
