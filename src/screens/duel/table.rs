//! The score, the dice and the buttons.

use super::dialogs::Popup;
use super::replay::Actor;
use super::scene::{Scene, Tapped};
use super::tray;
use crate::rules::content::duel::{Gain, Hex};
use crate::rules::duel::{Command, Tally, View};
use crate::rules::terms::Outcome;
use crate::screens::glossary::Topic;
use crate::text::{self, describe, tr};
use crate::ui::{Button, Style, Ui, theme};

pub fn draw(ui: &mut Ui, scene: &Scene, tapped: &mut Vec<Tapped>) {
    ui.fill(scene.layout.table, 0.0, theme::NIGHT);
    score(ui, scene);
    tray::draw(ui, scene, tapped);
    tools(ui, scene, tapped);
    actions(ui, scene, tapped);
}

fn score(ui: &mut Ui, scene: &Scene) {
    let (layout, view) = (scene.layout, scene.view);
    let counted = scene.score.map(|score| (score.hand, score.tally())).or(scene.replay.climb());
    let title = match counted {
        Some((hand, _)) => describe::duel::hand_in(view, hand),
        None if view.rolled && view.has_hidden_dice() => describe::duel::hand_in(view, view.score().hand) + " + ?",
        None if view.rolled => String::new(),
        None => tr!("duel.prompt"),
    };
    ui.text(layout.title, &title, Style::HEADING.size(22.0).centered().color(theme::GOLD));
    sum(ui, scene, counted.map_or(Tally::EMPTY, |(_, tally)| tally));

    Topic::Turn.mark(ui, layout.breakdown, "");
    let style = Style::SMALL.centered();
    if let Some(score) = scene.score {
        let mut parts = describe::duel::breakdown(score);
        // The hands dialog has all of a breakdown that is too long for this box.
        let small = style.size(theme::MIN_TEXT / ui.text_scale);
        let (mut line, all) = (parts.join(" · "), parts.len());
        while ui.text_height(&line, small, layout.breakdown.w) > layout.breakdown.h && parts.pop().is_some() {
            line = format!("{} · {}", parts.join(" · "), tr!("duel.more_parts", n = all - parts.len()));
        }
        ui.text(layout.breakdown, &line, style.bold());
    } else if !scene.replay.is_playing() && view.outcome.is_none() {
        match warning(view) {
            Some(warning) => ui.text(layout.breakdown, &warning, style.bold().color(theme::BAD)),
            None => ui.text(layout.breakdown, &tr!("duel.hint"), style),
        };
    }
}

/// What bends the rules this turn: blind dice once they are in the way, or else the law, or else a hex.
fn warning(view: &View) -> Option<String> {
    let law = view.law().map(|law| format!("{}: {}", describe::duel::law_name(law), describe::duel::law(law)));
    let blind = (view.rolled && view.has_hidden_dice()).then(|| describe::duel::hex(Hex::Blind));
    blind.or(law).or_else(|| view.dice.iter().find_map(|die| die.hex).map(describe::duel::hex))
}

fn sum(ui: &mut Ui, scene: &Scene, tally: Tally) {
    let row = scene.layout.sum.centered(340.0, 56.0);
    let [chips, times, mult, equals, total] = row.split([3.4, 1.0, 2.6, 1.0, 3.4], 0.0);
    let size = (row.h * 0.6).min(28.0);
    let style = Style::BADGE.size(size);
    let pop = |gain| 1.0 + 0.35 * scene.replay.jolt(Actor::Sum(gain));
    let boxes = [
        (chips, tally.chips, theme::BLUE, Gain::Chips, tr!("duel.chips")),
        (mult, tally.mult, theme::RED, Gain::Mult, tr!("duel.mult")),
    ];
    for (rect, amount, color, gain, name) in boxes {
        let color = if tally.mult > 0 { color } else { color.darker(0.45) };
        ui.gradient(rect, 11.0, color.lighter(0.1), color.darker(0.1));
        if tally.mult > 0 {
            ui.text_at(rect.center(), &amount.to_string(), style, pop(gain));
        } else {
            ui.text_at(rect.center(), &name, style.size(16.0).color(theme::MUTED), 1.0);
        }
    }
    let plain = tally.damage() == tally.chips * tally.mult;
    ui.text_at(times.center(), "×", style, 1.0);
    ui.text_at(equals.center(), if plain { "=" } else { "→" }, style, 1.0);
    let color = if tally.mult == 0 {
        theme::MUTED
    } else if plain {
        theme::CREAM
    } else {
        theme::GOLD
    };
    let said = format!("⚔ {}", tally.damage());
    Topic::Score.mark(ui, row, &format!("{} × {}, {said}", tally.chips, tally.mult));
    let natural = ui.text_width(&said, style.size(size / ui.text_scale));
    let style = style.size((size * (total.w / natural).min(1.0)).floor());
    ui.text_at(total.center(), &said, style.color(color), pop(Gain::Damage).max(pop(Gain::DamagePercent)));
}

fn tools(ui: &mut Ui, scene: &Scene, tapped: &mut Vec<Tapped>) {
    let (mut row, view) = (scene.layout.tools, scene.view);
    let undo = Button::icon("undo", "icon.undo", tr!("undo"))
        .refused(scene.refusal(&Command::Undo))
        .shortcut('U')
        .repeatable();
    if ui.button(row.cut_left(48.0), undo) {
        tapped.push(Tapped::Do(Command::Undo));
    }
    row.cut_left(6.0);
    if !view.pouch.charms.is_empty() {
        let charms = Button::icon("charms", "icon.charm", tr!("charm.title")).color(theme::PURPLE).shortcut('C');
        tapped.extend(ui.button(row.cut_right(48.0), charms).then_some(Tapped::Open(Popup::Charms(0))));
        row.cut_right(6.0);
    }
    let waiting = view.readied.iter().filter(|item| !item.reusable);
    let items: Vec<_> = waiting.chain(&view.kit.consumables).copied().collect();
    let named = items.len() <= 1;
    let hands = Button::new("hands", tr!("duel.hands")).with_icon("icon.die").shortcut('H');
    if ui.button(row.cut_left(if items.is_empty() { row.w } else { 76.0 }), hands) {
        tapped.push(Tapped::Open(Popup::Hands(view.odds())));
    }
    row.cut_left(6.0);
    for (slot, (rect, item)) in row.columns(items.len(), 6.0).zip(items).enumerate() {
        let (id, name) = (format!("item-{slot}"), text::name(item));
        let button =
            if named { Button::new(id, name).with_icon(&item.key()) } else { Button::icon(id, &item.key(), name) };
        let ready = view.readied.contains(&item);
        let color = match (ready, view.spent.contains(&item)) {
            (true, _) => theme::AMBER,
            (_, true) => theme::RAISED,
            _ => theme::PURPLE,
        };
        if ui.button(rect, button.color(color).selected(ready)) {
            tapped.extend(view.uses(item).first().map(|&using| Tapped::Open(Popup::Use(using))));
        }
    }
}

fn actions(ui: &mut Ui, scene: &Scene, tapped: &mut Vec<Tapped>) {
    let view = scene.view;
    let roll = Button::new("roll", describe::duel::command(view, &Command::Roll));
    let roll = roll.with_icon("icon.reroll").refused(scene.refusal(&Command::Roll)).shortcut('R');
    let buttons = if view.rolled {
        let key = if view.spare_rerolls > 0 { "duel.left_and_spare" } else { "duel.left" };
        let left = tr!(key, count = view.rerolls, spare = view.spare_rerolls);
        let left = if view.roll_cost() > 0 && view.rerolls_left() > 0 {
            format!("{left} · −{} ♥", view.roll_cost())
        } else {
            left
        };
        let reveal = || {
            Button::new("reveal", tr!("duel.reveal"))
                .with_icon("icon.eye")
                .detail(tr!("duel.reveal_detail"))
                .color(theme::PURPLE)
                .shortcut('S')
        };
        vec![roll.detail(left).color(theme::TEAL), if view.has_hidden_dice() { reveal() } else { strike_button(scene) }]
    } else {
        vec![roll.color(theme::GREEN)]
    };
    ui.button_row(scene.layout.actions, buttons);
    tapped.extend(ui.tapped("roll").then_some(Tapped::Do(Command::Roll)));
    tapped.extend(ui.tapped("reveal").then_some(Tapped::Do(Command::Reveal)));
    tapped.extend(ui.tapped("strike").then_some(Tapped::Do(Command::Strike)));
}

fn strike_button(scene: &Scene) -> Button {
    let bracing = scene.score.is_some_and(|score| score.hand.is_none());
    let button = Button::new("strike", tr!(if bracing { "duel.brace" } else { "duel.strike" }));
    let button =
        button.with_icon("icon.sword").color(theme::RED).refused(scene.refusal(&Command::Strike)).shortcut('S');
    let Some(forecast) = scene.forecast else { return button };
    let key = match forecast.outcome {
        Some(Outcome::Won) => "duel.forecast.wins",
        Some(Outcome::Lost) => "duel.forecast.dies",
        None if forecast.breaks_phase => "duel.forecast.breaks",
        None if forecast.kills > 0 => "duel.forecast.kills",
        None => "duel.forecast.plain",
    };
    // The HP that foes will lose, after their shields and with what their statuses add.
    button.detail(tr!(key, damage = forecast.foe_losses.iter().sum::<i32>(), kills = forecast.kills))
}
