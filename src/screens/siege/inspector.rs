//! The chosen guardian: what it does, and merging, evolving, aiming, moving or selling it.

use super::focus::{Step, Tray};
use super::orders::Orders;
use super::widgets::{badge, gauge, highlight, pace_stat, range_stat, statue, tier_button_color, tier_color};
use super::{friend, trays};
use crate::rules::content::Id;
use crate::rules::content::siege::{Boost, Gain, GuardianDef};
use crate::rules::siege::{Command, Field, Stack, View};
use crate::rules::terms::Seat;
use crate::text::describe::siege as describe;
use crate::text::{name, tr, word};
use crate::ui::scale::space;
use crate::ui::{Button, Card, Color, Column, Dialog, Look, Rect, Style, Ui, theme};
use strum::VariantArray;

/// The most that its portrait in the tray takes, and the height of a feat's gauge.
const PORTRAIT: f32 = 88.0;
const GAUGE: f32 = 24.0;
/// The width and the height of Send.
const SEND: (f32, f32) = (50.0, 56.0);

/// Cuts a portrait off the left of `rect`. It is the button `details`.
pub fn portrait_button(ui: &mut Ui, rect: &mut Rect, sprite: &str, color: Color) {
    let side = rect.h.min(PORTRAIT);
    let portrait = rect.cut_left(side).centered(side, side);
    rect.cut_left(6.0);
    ui.button(portrait, Button::new("details", String::new()).labelled(tr!("siege.details")).shortcut('D'));
    ui.sunburst(Rect { h: side - space::TIGHT, ..portrait }.inset(space::TIGHT), color);
    ui.sprite(sprite, Rect { h: side - 4.0, ..portrait });
    badge(ui, portrait.at(0.88, 0.14), 8.0, "icon.info", theme::BLUE);
}

/// Returns what the tray holds next.
pub fn draw(ui: &mut Ui, mut rect: Rect, orders: &mut Orders, seat: Seat, cell: usize, step: Step) -> Tray {
    let (field, stay) = (orders.view.field(seat), |step| Tray::Guardian(seat, cell, step));
    let Some(stack) = field.stack(cell) else { return stay(step) };
    let (foot, who) = (trays::cut_buttons(&mut rect), name(stack.guardian));
    let mut words = rect.centered(rect.w, PORTRAIT);
    portrait_button(ui, &mut words, &stack.guardian.key(), tier_button_color(stack.guardian.tier));
    match step {
        Step::Moving => {
            ui.text(words, &tr!("siege.hint.move", name = who), Style::BODY);
            ui.button(foot, Button::cancel());
        }
        Step::Selling => {
            let sale = describe::price(field.sale_price(stack.guardian.tier));
            ui.text(words, &tr!("siege.sell_question", name = who, price = sale), Style::LABEL);
            // Cancel takes the place of Sell, so that a repeated tap sells nothing.
            let [left, right] = foot.split([1.0, 1.0], 6.0);
            ui.button(left, Button::cancel());
            let confirm = Button::new("confirm-sale", tr!("siege.sell")).detail(format!("+{sale}")).color(theme::RED);
            if orders.button(ui, right, confirm, Command::Sell { cell }) {
                return Tray::Waves;
            }
        }
        Step::Merging => {
            let mythic = field.tracked.map(name).unwrap_or_default();
            ui.text(words, &tr!("siege.merge_question", name = who, mythic = mythic), Style::LABEL);
            // Here Cancel takes the place of Merge.
            let [left, right] = foot.split([1.0, 1.0], 6.0);
            ui.button(right, Button::cancel());
            let confirm = Button::new("confirm-merge", tr!("siege.merge")).color(theme::GREEN);
            if orders.button(ui, left, confirm, Command::Merge { cell }) {
                return stay(Step::Looking);
            }
        }
        Step::Looking if seat != orders.seat => {
            draw_facts(ui, words, field, cell, stack, tr!("siege.partners", name = who));
            ui.text(foot, &describe::strike(field, cell, stack.guardian, false), Style::SMALL.centered());
        }
        Step::Looking => {
            if orders.view.players() == 2 && !stack.guardian.tier.stands_alone() {
                friend::draw_send_button(ui, words.cut_right(SEND.0).centered(SEND.0, SEND.1), orders, cell);
                words.cut_right(space::TIGHT);
            }
            draw_facts(ui, words, field, cell, stack, who);
            draw_orders(ui, foot, orders, cell, stack);
        }
    }
    let steps = [("cancel", Step::Looking), ("sell", Step::Selling), ("move", Step::Moving)];
    if ui.tapped("merge") && field.merge_spoils_recipe(stack) {
        return stay(Step::Merging);
    }
    stay(steps.into_iter().find(|(id, _)| ui.tapped(id)).map_or(step, |(_, step)| step))
}

fn draw_orders(ui: &mut Ui, foot: Rect, orders: &mut Orders, cell: usize, stack: Stack) {
    let [shift, aim] = if let Some(evolution) = stack.guardian.evolution {
        let [shift, aim, evolve] = foot.split([1.0, 1.5, 1.5], 4.0);
        if orders.check(&Command::Evolve { cell }).is_ok() {
            highlight(ui, evolve);
        }
        let progress = format!("{} / {}", orders.field().feat_progress(stack), evolution.count);
        let button = Button::new("evolve", tr!("siege.evolve")).with_icon("icon.evolve").detail(progress);
        orders.button(ui, evolve, button.color(theme::TEAL).shortcut('E'), Command::Evolve { cell });
        [shift, aim]
    } else if stack.guardian.tier.stands_alone() {
        foot.split([1.0, 1.0], 4.0)
    } else {
        let [sell, shift, aim, merge] = foot.split([1.0, 1.0, 1.6, 1.0], 4.0);
        let field = orders.field();
        let sale = format!("+{}", describe::price(field.sale_price(stack.guardian.tier)));
        ui.button(sell, Button::new("sell", tr!("siege.sell")).detail(sale).color(theme::RED).shortcut('X'));
        let button = Button::new("merge", tr!("siege.merge")).color(theme::GREEN).shortcut('M');
        if field.layout().can_merge(cell) && field.merge_spoils_recipe(stack) {
            ui.button(merge, button);
        } else {
            orders.button(ui, merge, button, Command::Merge { cell });
        }
        [shift, aim]
    };
    ui.button(shift, Button::new("move", tr!("siege.move")).shortcut('V'));
    let button = Button::new("aim", tr!("siege.aim_at")).with_icon("icon.aim").detail(word("siege.aim", stack.aim));
    orders.button(
        ui,
        aim,
        button.color(theme::BLUE).shortcut('A').repeatable(),
        Command::Aim { cell, aim: stack.aim.next() },
    );
}

fn draw_facts(ui: &mut Ui, rect: Rect, field: &Field, cell: usize, Stack { guardian, count, .. }: Stack, who: String) {
    let who = if guardian.tier.stands_alone() { who } else { format!("{who} ×{count}") };
    let title = format!("{who} · {}", word("siege.tier", guardian.tier));
    let about = guardian
        .evolution
        .map_or_else(|| describe::role(guardian), |evolution| tr!("siege.feat_line", feat = describe::feat(evolution)));
    let lines = [
        (title, Style::HEADING.color(tier_color(guardian.tier))),
        (about, Style::BODY.size(14.0)),
        (describe::stats(field, cell, guardian), Style::LABEL.size(14.0).color(theme::GOLD)),
    ];
    for (rect, (text, style)) in rect.rows(lines.len(), 0.0).zip(lines) {
        ui.text(rect, &text, style);
    }
}

/// The treasure that changes its skill, if there is one.
pub fn skill_icon(field: &Field, guardian: Id<GuardianDef>) -> String {
    field.treasure(guardian).map_or_else(|| "icon.spark".to_owned(), |treasure| treasure.key())
}

/// `figure` is what it comes to now.
pub fn show_talent(ui: &mut Ui, column: &mut Column, guardian: Id<GuardianDef>, figure: Option<String>) {
    if let Some(talent) = guardian.talent {
        let card = Card::new("icon.star", tr!("siege.talent_title"), describe::talent(talent));
        card.tag(figure.unwrap_or_default()).show_large(ui, column, theme::ORANGE);
    }
}

pub fn show_aura_and_feat(
    ui: &mut Ui,
    column: &mut Column,
    guardian: Id<GuardianDef>,
    count: i32,
    progress: Option<i64>,
) {
    if let Some(aura) = guardian.aura {
        Card::new("icon.up", tr!("siege.aura_title"), describe::aura(aura, count)).show(ui, column);
    }
    if let Some(evolution) = guardian.evolution {
        let about =
            format!("{}\n{}", tr!("siege.feat_line", feat = describe::feat(evolution)), describe::role(evolution.into));
        Card::new(evolution.into.key(), tr!("siege.evolves_into", name = name(evolution.into)), about).show_large(
            ui,
            column,
            tier_button_color(evolution.into.tier),
        );
        if let Some(progress) = progress {
            gauge(ui, column.take(GAUGE), progress, evolution.count, theme::TEAL);
        }
    }
}

/// Returns whether it was closed.
pub fn details(ui: &mut Ui, view: &View, seat: Seat, cell: usize) -> bool {
    let field = view.field(seat);
    let Some(stack @ Stack { guardian, count, .. }) = field.stack(cell) else { return true };
    Dialog::new("siege-guardian", name(guardian)).show(ui, |ui, column| {
        let damage = describe::amount(field.damage(cell, guardian, false));
        let stats = [
            ("icon.sword", damage, word("siege.damage_kind", guardian.kind)),
            pace_stat(guardian.period * 100 / field.haste(cell, &guardian)),
            range_stat(field.range(cell, &guardian)),
        ];
        let mut picture = ui.showcase(column, tier_button_color(guardian.tier), &stats);
        let tier = format!("{} ×{count}", word("siege.tier", guardian.tier));
        ui.text(picture.cut_bottom(GAUGE), &tier, Style::BADGE.size(15.0));
        statue(ui, picture, guardian, Look::PLAIN);
        column.text(ui, &describe::role(guardian), Style::QUOTE.centered());
        show_talent(ui, column, guardian, describe::talent_figure(view, seat, cell));
        let strike = |strike| describe::strike(field, cell, guardian, strike);
        Card::new("icon.sword", tr!("siege.attack"), strike(false)).show(ui, column);
        let skill = tr!("siege.skill_title", name = describe::skill_name(guardian), mana = guardian.mana);
        Card::new(skill_icon(field, guardian), skill, strike(true)).show_large(ui, column, theme::BLUE);
        show_aura_and_feat(ui, column, guardian, count, Some(field.feat_progress(stack)));
        for &boost in Boost::VARIANTS.iter().filter(|&&boost| field.boost(cell, boost) > 0) {
            let text = tr!("siege.boosted", percent = field.boost(cell, boost), boost = word("siege.boost", boost));
            column.text(ui, &text, Style::SMALL.color(theme::GOOD));
        }
        for gain in [Gain::Damage, Gain::Haste, Gain::Range] {
            let percent = field.layout().gains(gain)[cell];
            if percent > 0 {
                let text = tr!(format!("siege.gained.{}", <&str>::from(gain)), n = percent);
                column.text(ui, &text, Style::SMALL.color(theme::GOOD));
            }
        }
        ui.footnote(column, &tr!("siege.rules"), &format!("{} {}", tr!("siege.stack_rule"), tr!("siege.placing_rule")));
    })
}
