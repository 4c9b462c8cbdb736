//! The tray when no guardian is chosen: the coming waves, the lucky rolls or the upgrades.

use super::clock::has_begun;
use super::orders::Orders;
use super::widgets::{base, tier_button_color, tier_color};
use super::{header, raiders};
use crate::rules::content::siege::{ECONOMY, Tier, Upgrade};
use crate::rules::siege::{Command, Field, Stack, View};
use crate::rules::terms::Seat;
use crate::text::describe::siege as describe;
use crate::text::{name, tr, word};
use crate::ui::scale::{radius, space};
use crate::ui::{Button, Color, Control, Look, Rect, Style, Ui, theme, vec2};
use strum::VariantArray;

const CAPTION_HEIGHT: f32 = 16.0;
/// The height that the hint about lucky rolls needs, and the least that is worth a picture.
const LUCKY_HINT: f32 = 30.0;
const LEAST_PICTURE: f32 = 20.0;
/// The height of the table of odds, and the width of its captions.
const ODDS: f32 = 48.0;
const ODDS_CAPTIONS: f32 = 44.0;
const AFFIX_SIDE: f32 = 22.0;

/// Cuts the row for a tray's buttons off its foot.
pub fn cut_buttons(rect: &mut Rect) -> Rect {
    let row = rect.cut_bottom((rect.h * 0.42).clamp(46.0, 60.0));
    rect.cut_bottom(3.0);
    row
}

/// This wave's leader and the next one's. Returns the wave that was just tapped.
pub fn waves(ui: &mut Ui, rect: Rect, view: &View) -> Option<u32> {
    let shown = [(view.wave, "now", 'W'), (view.wave + 1, "next", 'N')];
    let mut tapped = None;
    for (mut rect, (wave, when, key)) in rect.columns(shown.len(), space::TIGHT).zip(shown) {
        if wave > view.waves {
            continue;
        }
        let title = tr!(format!("siege.{when}"), name = describe::leader(view, wave));
        let label = format!("{title}, {}", describe::raider_traits(view, view.leader_of(wave), wave));
        if ui.control(Control::new(format!("wave-{when}"), label, rect).shortcut(key)) {
            tapped = Some(wave);
        }
        ui.well(rect);
        ui.sprite(&raiders::leader_sprite(view, wave), Rect { h: rect.h * 0.8, ..rect });
        if let Some(affix) = view.affix_of(wave) {
            ui.sprite(&affix.key(), Rect::square(rect.at(1.0, 0.0) + vec2(-0.5, 0.5) * AFFIX_SIDE, AFFIX_SIDE));
        }
        let color = if view.leader_of(wave).boss { theme::BAD } else { theme::CREAM };
        ui.text(rect.cut_bottom(CAPTION_HEIGHT), &word("siege.when", when), Style::BADGE.color(color));
    }
    tapped
}

/// The stack that the Merge button takes: the first that the tracked recipe can spare.
pub fn ready_to_merge(field: &Field) -> Option<(usize, Stack)> {
    field.stacks().find(|&(cell, stack)| field.layout().can_merge(cell) && !field.merge_spoils_recipe(stack))
}

/// The most pressing thing: a boss's mark, a boss's health, or a line of advice.
pub fn advice(ui: &mut Ui, mut rect: Rect, orders: &Orders) {
    let view = orders.view;
    let threatened = orders.field().stacks().any(|(cell, _)| view.is_marked(orders.seat, cell));
    if threatened && let Some(ticks) = view.ticks_to_assault() {
        ui.fill(rect.pad(0.0, space::HAIR), radius::MEDIUM, theme::RED.darker(0.35));
        ui.keep_in_sight(rect);
        ui.sprite("icon.warning", rect.cut_left(rect.h).inset(space::SNUG));
        let warning = tr!("siege.hint.dodge", time = describe::clock(ticks));
        return ui.text(rect.pad(space::TIGHT, 0.0), &warning, Style::LABEL.size(14.0));
    }
    if !view.prologue {
        crate::screens::coach::hint_button(ui, rect.cut_right(theme::MIN_CONTROL));
    }
    rect = rect.pad(space::TIGHT, 0.0);
    if let Some(boss) = view.boss() {
        header::draw_boss_bar(ui, rect.cut_bottom(rect.h * 0.55).pad(0.0, space::HAIR), view, boss);
    }
    ui.text(rect, &hint(view, orders.seat), Style::SMALL.color(theme::CREAM));
}

fn hint(view: &View, seat: Seat) -> String {
    let field = view.field(seat);
    if view.boss().is_some() {
        return tr!("siege.hint.boss");
    }
    if let Some((_, stack)) = ready_to_merge(field) {
        return tr!("siege.hint.merge", name = name(stack.guardian), n = stack.count);
    }
    match view.wave {
        _ if !has_begun(view, seat) => tr!("siege.hint.start", limit = view.raider_limit(), waves = view.waves),
        _ if !field.has_room() => tr!("siege.hint.full"),
        ..=3 => tr!("siege.hint.summon"),
        _ if field.tracked.is_none() => tr!("siege.hint.mythic"),
        _ => tr!("siege.hint.steady"),
    }
}

pub fn lucky_rolls(ui: &mut Ui, mut rect: Rect, orders: &mut Orders) {
    let foot = cut_buttons(&mut rect);
    let hint = rect.cut_top(if rect.h < LUCKY_HINT + LEAST_PICTURE { rect.h } else { LUCKY_HINT });
    ui.text(hint.pad(space::SNUG, 0.0), &tr!("siege.hint.lucky"), Style::SMALL.color(theme::CREAM).centered());
    let pictures = rect;
    for (rect, roll) in foot.columns(ECONOMY.lucky_rolls.len(), 6.0).zip(&ECONOMY.lucky_rolls) {
        draw_unknown(ui, Rect { x: rect.x, w: rect.w, ..pictures }, roll.tier);
        let button = Button::new(format!("roll-{}", <&str>::from(roll.tier)), word("siege.tier", roll.tier));
        let chance = orders.field().lucky_chance(roll.tier);
        let button = button.detail(format!("{chance}% · {}", describe::price(roll.price)));
        orders.button(ui, rect, button.color(tier_button_color(roll.tier)), Command::LuckyRoll { tier: roll.tier });
    }
}

/// One guardian of a tier, between the shadows of others that might come.
fn draw_unknown(ui: &mut Ui, rect: Rect, tier: Tier) {
    if rect.is_empty() {
        return;
    }
    let (side, color) = (rect.size().min_element(), tier_color(tier));
    ui.gradient(rect, radius::MEDIUM, color.alpha(0.0), color.alpha(0.7));
    let feet = rect.at(0.5, 0.82);
    ui.sprite(&base(tier), Rect::square(feet, side * 0.7));
    for (guardian, across) in tier.guardians().into_iter().zip([-0.3, 0.3]) {
        let shadow = Look { color: Color::INK, ..Look::PLAIN }.faded(0.7);
        ui.figure(&guardian.key(), feet + vec2(across * rect.w, 0.0), side * 0.6, shadow);
    }
    if let Some(guardian) = tier.guardians().last() {
        ui.figure(&guardian.key(), feet, side * 0.9, Look::PLAIN);
    }
}

pub fn upgrades(ui: &mut Ui, mut rect: Rect, orders: &mut Orders) {
    let (field, foot) = (orders.field(), cut_buttons(&mut rect));
    if rect.h >= 68.0 {
        let hint = tr!("siege.hint.upgrade", percent = ECONOMY.damage_per_level);
        ui.text(rect.cut_bottom(rect.h * 0.27), &hint, Style::SMALL.centered());
    }
    if rect.h >= ODDS + LEAST_PICTURE {
        let mut pictures = rect.cut_top(rect.h - ODDS);
        pictures.cut_left(ODDS_CAPTIONS);
        for (place, &tier) in pictures.columns(Tier::SUMMONED.len(), space::TIGHT).zip(&Tier::SUMMONED) {
            draw_unknown(ui, place, tier);
        }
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
    for (rect, caption) in rect.cut_left(ODDS_CAPTIONS).rows(3, 0.0).zip(captions) {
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
