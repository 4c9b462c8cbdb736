//! The trays of lucky rolls and of upgrades, each a row of pictured cards.

use super::orders::Orders;
use super::widgets::{tier_button_color, tier_color};
use crate::rules::content::siege::{ECONOMY, Tier, Upgrade};
use crate::rules::siege::Command;
use crate::text::describe::siege as describe;
use crate::text::{tr, word};
use crate::ui::scale::space;
use crate::ui::{Button, Rect, Style, Ui, theme};
use strum::VariantArray;

/// The heights of a line on a card, and of the hint or the odds above the cards.
const LINE: f32 = 16.0;
const HEAD: f32 = 32.0;
/// The least height of cards that leaves room for the hint about upgrades.
const ROOMY_CARD: f32 = 110.0;

pub fn lucky_rolls(ui: &mut Ui, mut rect: Rect, orders: &mut Orders) {
    ui.text(rect.cut_top(HEAD), &tr!("siege.hint.lucky"), Style::SMALL.centered());
    for (rect, roll) in rect.columns(ECONOMY.lucky_rolls.len(), space::SNUG).zip(&ECONOMY.lucky_rolls) {
        let terms = format!("{}% · {}", orders.field().lucky_chance(roll.tier), describe::price(roll.price));
        let lines = [word("siege.tier", roll.tier), terms];
        let button = Button::new(format!("roll-{}", <&str>::from(roll.tier)), String::new());
        let button = button.labelled(lines.join(", ")).color(tier_button_color(roll.tier));
        orders.button(ui, rect, button, Command::LuckyRoll { tier: roll.tier });
        draw_face(ui, rect, &champion(roll.tier), &lines);
    }
}

pub fn upgrades(ui: &mut Ui, mut rect: Rect, orders: &mut Orders) {
    let field = orders.field();
    draw_odds(ui, rect.cut_top(HEAD), field.odds(), field.next_odds());
    rect.cut_top(space::HAIR);
    if rect.h > ROOMY_CARD {
        let hint = tr!("siege.hint.upgrade", percent = ECONOMY.damage_per_level);
        ui.text(rect.cut_bottom(LINE + space::TIGHT), &hint, Style::SMALL.centered());
    }
    let faces = [Tier::Rare, Tier::Epic, Tier::Legendary].map(|tier| (champion(tier), tier_button_color(tier)));
    let faces = faces.into_iter().chain([("siege.horn".to_owned(), theme::TEAL)]);
    let places = rect.columns(Upgrade::VARIANTS.len(), space::TIGHT);
    for ((rect, &upgrade), (sprite, color)) in places.zip(Upgrade::VARIANTS).zip(faces) {
        let price = field.upgrade_price(upgrade).map_or_else(|| tr!("siege.top_level"), describe::price);
        let terms = tr!("siege.level", level = field.level(upgrade) + 1, price = price);
        let lines = [word("siege.upgrade_short", upgrade), terms];
        let button = Button::new(format!("buy-{}", <&str>::from(upgrade)), String::new());
        orders.button(ui, rect, button.labelled(lines.join(", ")).color(color), Command::Upgrade { upgrade });
        draw_face(ui, rect, &sprite, &lines);
    }
}

/// The sprite that stands for a tier.
fn champion(tier: Tier) -> String {
    tier.guardians().last().map(|guardian| guardian.key()).unwrap_or_default()
}

/// The picture stands behind the name, to be as large as it can.
fn draw_face(ui: &mut Ui, card: Rect, sprite: &str, [name, terms]: &[String; 2]) {
    let mut face = card.pad(space::TIGHT, space::HAIR);
    face.cut_bottom(space::TIGHT);
    let foot = face.cut_bottom(LINE);
    ui.sprite(sprite, Rect { h: face.h - space::SNUG, ..face });
    ui.text(face.cut_bottom(LINE), name, Style::BADGE.size(13.0));
    ui.text(foot, terms, Style::BADGE.size(13.0));
}

/// Each tier's odds now, and after the next upgrade.
fn draw_odds(ui: &mut Ui, rect: Rect, now: [u32; 4], next: Option<[u32; 4]>) {
    let style = Style::SMALL.size(theme::MIN_TEXT).bold().centered();
    for (mut column, &tier) in rect.columns(Tier::SUMMONED.len(), space::TIGHT).zip(&Tier::SUMMONED) {
        let share = |odds: [u32; 4]| format!("{}%", describe::tenths(odds[tier as usize].into()));
        ui.text(column.cut_top(LINE), &word("siege.tier", tier), style.color(tier_color(tier)));
        if let Some(next) = next {
            ui.text(column.cut_right(column.w * 0.44), &share(next), style.color(theme::GOOD));
            ui.sprite("icon.next", column.cut_right(space::GAP));
        }
        ui.text(column, &share(now), style.color(theme::CREAM));
    }
}
