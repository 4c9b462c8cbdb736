//! The chosen guardian: what it does, and merging, moving or selling it.

use super::{Orders, Step, Tray, tier_color, trays};
use crate::rules::content::lane::Boost;
use crate::rules::lane::{Command, Field, Side, Stack};
use crate::text::describe::siege as describe;
use crate::text::{name, tr, word};
use crate::ui::{Button, Card, Dialog, Rect, Style, Ui, theme};
use strum::VariantArray;

/// Returns what the tray holds next.
pub fn draw(ui: &mut Ui, mut rect: Rect, orders: &mut Orders, side: Side, cell: usize, step: Step) -> Tray {
    let (field, stay) = (orders.view.field(side), |step| Tray::Guardian(side, cell, step));
    let Some(stack) = field.stack(cell) else { return stay(step) };
    let (foot, who, sale) = (trays::cut_buttons(&mut rect), name(stack.guardian), describe::sale(stack.guardian));
    let mut words = rect.centered(rect.w, 84.0);
    ui.sprite(&stack.guardian.key(), words.cut_left(words.h.min(60.0)));
    words.cut_left(4.0);
    let (cancel, details) = (Button::new("cancel", tr!("cancel")), Button::new("details", tr!("siege.details")));
    match step {
        Step::Moving => {
            ui.text(words, &tr!("siege.hint.move", name = who), Style::BODY);
            ui.button(foot, cancel);
        }
        Step::Selling => {
            ui.text(words, &tr!("siege.sell_question", name = who, price = sale), Style::LABEL);
            // Cancel takes the place of Sell, so that a repeated tap sells nothing.
            let [left, right] = foot.split([1.0, 1.0], 6.0);
            ui.button(left, cancel);
            let confirm = Button::new("confirm-sale", tr!("siege.sell")).detail(format!("+{sale}")).color(theme::RED);
            if orders.button(ui, right, confirm, Command::Sell { cell }) {
                return Tray::Waves;
            }
        }
        _ if side == Side::Partner => {
            draw_facts(ui, words, field, cell, stack, tr!("siege.partners", name = who));
            ui.button(foot, details);
        }
        _ => {
            draw_facts(ui, words, field, cell, stack, who);
            let [sell, shift, read, merge] = foot.split([1.0, 1.0, 1.0, 1.2], 4.0);
            ui.button(sell, Button::new("sell", tr!("siege.sell")).detail(format!("+{sale}")).color(theme::RED));
            ui.button(shift, Button::new("move", tr!("siege.move")));
            ui.button(read, details);
            let button = Button::new("merge", tr!("siege.merge")).color(theme::GREEN).shortcut('M');
            orders.button(ui, merge, button, Command::Merge { cell });
        }
    }
    let steps =
        [("cancel", Step::Looking), ("sell", Step::Selling), ("move", Step::Moving), ("details", Step::Reading)];
    stay(steps.into_iter().find(|(id, _)| ui.tapped(id)).map_or(step, |(_, step)| step))
}

fn draw_facts(ui: &mut Ui, rect: Rect, field: &Field, cell: usize, Stack { guardian, count, .. }: Stack, who: String) {
    let title = format!("{who} ×{count} · {}", word("siege.tier", guardian.tier));
    let lines = [
        (title, Style::LABEL.color(tier_color(guardian.tier))),
        (describe::role(guardian), Style::SMALL.color(theme::CREAM)),
        (describe::stats(field, cell, guardian), Style::SMALL),
    ];
    for (rect, (text, style)) in rect.rows(lines.len(), 0.0).zip(lines) {
        ui.text(rect, &text, style);
    }
}

/// The siege stands still while this is open. Returns whether it was closed.
pub fn details(ui: &mut Ui, field: &Field, cell: usize) -> bool {
    let Some(Stack { guardian, count, .. }) = field.stack(cell) else { return true };
    Dialog::new("siege-guardian", name(guardian)).show(ui, |ui, column| {
        let about = format!("{}\n{}", describe::role(guardian), describe::stats(field, cell, guardian));
        let tier = word("siege.tier", guardian.tier);
        Card::new(guardian.key(), tier, about)
            .accent(tier_color(guardian.tier))
            .tag(format!("×{count}"))
            .show(ui, column);
        let strike = |strike| describe::strike(field, cell, guardian, strike);
        Card::new("icon.sword", tr!("siege.attack"), strike(false)).show(ui, column);
        let skill = tr!("siege.skill_title", name = describe::skill_name(guardian), mana = guardian.mana);
        Card::new("icon.mana", skill, strike(true)).show(ui, column);
        if let Some(aura) = guardian.aura {
            Card::new("icon.up", tr!("siege.aura_title"), describe::aura(aura, count)).show(ui, column);
        }
        for &boost in Boost::VARIANTS.iter().filter(|&&boost| field.boost(cell, boost) > 0) {
            let text = tr!("siege.boosted", percent = field.boost(cell, boost), boost = word("siege.boost", boost));
            column.text(ui, &text, Style::SMALL.color(theme::GOOD));
        }
        column.text(ui, &tr!("siege.stack_rule"), Style::SMALL);
    })
}
