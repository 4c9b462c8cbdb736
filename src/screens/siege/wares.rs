//! The guardians that the pencil can buy for a cell.

use super::controls::draw_purse;
use super::focus::{Draft, Tray};
use super::orders::Orders;
use super::widgets::{badge, statue, tier_button_color};
use crate::rules::content::Id;
use crate::rules::content::siege::{GuardianDef, STROKES};
use crate::rules::content::walker::Stance;
use crate::rules::siege::{Command, Field, Stroke, sketch};
use crate::text::describe::{join, siege as describe};
use crate::text::{name, tr, word};
use crate::ui::scale::{radius, space};
use crate::ui::{Control, Dialog, Look, Rect, Style, Ui, theme};

/// A ware's least width, and the heights of its picture, its name, its role and its price.
const WIDTH: f32 = 140.0;
const PICTURE: f32 = 84.0;
const NAME: f32 = 22.0;
const ROLE: f32 = 34.0;
const PRICE: f32 = 24.0;
const PURSE: f32 = 32.0;

fn is_needed(field: &Field, guardian: Id<GuardianDef>) -> bool {
    field.is_ingredient(guardian) && field.count_of(guardian) == 0
}

/// What the tracked recipe lacks comes first, and then the highest tier. Returns whether it was closed.
pub fn show(ui: &mut Ui, tray: &mut Tray, orders: &Orders, cell: usize) -> bool {
    let field = orders.field();
    let mut wares: Vec<_> = sketch::drawable().collect();
    wares.sort_by_key(|&guardian| std::cmp::Reverse((is_needed(field, guardian), guardian.tier)));
    let mut bought = None;
    let closed = Dialog::new("siege-wares", tr!("siege.pencil.shop")).show(ui, |ui, column| {
        draw_purse(ui, column.take(PURSE), field);
        let across = ((column.width() / WIDTH) as usize).max(1);
        for row in wares.chunks(across) {
            for (rect, &guardian) in column.take(PICTURE + NAME + ROLE + PRICE).columns(across, space::GAP).zip(row) {
                if offer(ui, rect, orders, cell, guardian) {
                    bought = Some(Stroke::Buy { cell, guardian });
                }
            }
        }
    });
    if closed || bought.is_some() {
        *tray = Tray::Pencil(Draft { stroke: bought, ..Draft::new(Stance::Price) });
    }
    closed || bought.is_some()
}

fn offer(ui: &mut Ui, rect: Rect, orders: &Orders, cell: usize, guardian: Id<GuardianDef>) -> bool {
    let refusal = orders.check(&Command::Pencil { stroke: Stroke::Buy { cell, guardian } }).err();
    let (price, tier) = (describe::price(STROKES.prices[guardian.tier as usize]), word("siege.tier", guardian.tier));
    ui.fill(rect, radius::MEDIUM, theme::PANEL);
    let mut words = rect.inset(space::HAIR);
    let picture = words.cut_top(PICTURE);
    ui.sunburst(picture, tier_button_color(guardian.tier));
    statue(ui, picture, guardian, Look::PLAIN);
    let mut about = format!("{tier} · {}", describe::role(guardian));
    if is_needed(orders.field(), guardian) {
        badge(ui, picture.at(0.88, 0.2), space::ROOMY, "icon.recipe", theme::ORANGE);
        about = format!("{about}. {}", tr!("siege.pencil.needed"));
    }
    words = words.pad(space::TIGHT, 0.0);
    ui.text(words.cut_top(NAME), &name(guardian), Style::NAME.centered().outlined());
    let mut foot = words.cut_bottom(PRICE - space::HAIR);
    ui.text(words, &describe::role(guardian), Style::SMALL.centered());
    let color = if refusal.is_some() { theme::BAD } else { theme::GOLD };
    ui.text(foot.cut_right(foot.w * 0.42), &price, Style::LABEL.right().color(color));
    ui.text(foot, &tier, Style::SMALL.bold());
    let label = join([name(guardian), price, about], ", ");
    ui.control(Control::new(format!("ware-{}", guardian.as_str()), label, rect).refused(refusal.map(describe::refusal)))
}
