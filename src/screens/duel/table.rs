//! The score, the dice and the buttons.

use super::die::{DieLook, element_color, element_icon};
use super::replay::Actor;
use super::{Popup, Scene, Wish};
use crate::rules::content::dice::Gain;
use crate::rules::dice::{Command, Die, Source, Stance, Tally};
use crate::rules::seam::Outcome;
use crate::screens::common::scatter;
use crate::text::{self, describe, tr};
use crate::ui::{Button, Color, Control, Look, Rect, Style, Ui, ease, theme, vec2};

const FELT: Color = Color::hex(0x2f6b55);
const WOOD: Color = Color::hex(0x9c6238);
const STEEL: Color = Color::hex(0xa9b8d4);

pub fn draw(ui: &mut Ui, scene: &Scene, wishes: &mut Vec<Wish>) {
    ui.fill(scene.layout.table, 0.0, theme::NIGHT);
    score(ui, scene);
    let tray = scene.layout.tray;
    ui.gradient(tray, 16.0, WOOD.lighter(0.1), WOOD.darker(0.15));
    ui.gradient(tray.inset(4.0), 12.0, FELT.darker(0.2), FELT);
    let counted = scene.score.is_some() || scene.replay.climb().is_some();
    for (index, scores) in scene.view.scoring_dice().into_iter().enumerate() {
        slot(ui, scene, index, scores && counted, wishes);
    }
    tools(ui, scene, wishes);
    actions(ui, scene, wishes);
}

fn score(ui: &mut Ui, scene: &Scene) {
    let (layout, view) = (scene.layout, scene.view);
    let counted = scene.score.as_ref().map(|score| (score.hand, score.tally())).or(scene.replay.climb());
    let title = match counted {
        Some((hand, _)) => describe::duel::hand(&view.kit, hand),
        None if view.rolled => String::new(),
        None => tr!("duel.prompt"),
    };
    ui.text(layout.title, &title, Style::HEADING.size(22.0).centered().color(theme::GOLD));
    sum(ui, scene, counted.map_or(Tally::EMPTY, |(_, tally)| tally));

    let style = Style::SMALL.centered();
    if let Some(score) = &scene.score {
        let mut parts = describe::duel::breakdown(score);
        // The hands dialog has all of a breakdown that is too long for this box.
        let small = style.size(theme::MIN_TEXT / ui.text_scale);
        let mut line = parts.join(" · ");
        while ui.text_height(&line, small, layout.breakdown.w) > layout.breakdown.h && parts.pop().is_some() {
            line = parts.join(" · ") + " …";
        }
        ui.text(layout.breakdown, &line, style.bold());
    } else if !view.rolled {
        ui.text(layout.breakdown, &tr!("duel.hint"), style);
    }
}

fn sum(ui: &mut Ui, scene: &Scene, tally: Tally) {
    let row = scene.layout.sum.centered(340.0, 56.0);
    let [chips, times, mult, equals, total] = row.split([3.4, 1.0, 2.6, 1.0, 3.4], 0.0);
    let style = Style::BADGE.size((row.h * 0.6).min(28.0));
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
    ui.text_at(total.center(), &said, style.color(color), pop(Gain::Damage).max(pop(Gain::DamagePercent)));
}

fn slot(ui: &mut Ui, scene: &Scene, index: usize, scores: bool, wishes: &mut Vec<Wish>) {
    let (mut rect, die) = (scene.layout.slots[index], scene.view.dice[index]);
    let shield = rect.cut_bottom(theme::MIN_CONTROL);
    guard_socket(ui, shield, die, scene.view.rolled);
    draw_die(ui, scene, index, rect, scores);

    let mut label = format!("{}, {}", describe::duel::die(scene.view, index), text::word("duel.stance", die.stance));
    if scores {
        label = format!("{label}, {}", tr!("duel.in_hand"));
    }
    let (hold, guard) = (Command::Hold(index), Command::Guard(index));
    let holder = Control::new(format!("die-{index}"), label, rect).shortcut(char::from(b'1' + index as u8));
    let guarder = Control::new(format!("guard-{index}"), describe::duel::command(scene.view, &guard), shield);
    for (control, command, stance) in [(holder, hold, Stance::Held), (guarder, guard, Stance::Guard)] {
        if ui.control(control.selected(die.stance == stance).refused(scene.refusal(&command))) {
            wishes.push(Wish::Do(command));
        }
    }
}

fn guard_socket(ui: &mut Ui, rect: Rect, die: Die, rolled: bool) {
    let socket = Rect { y: rect.y + 14.0, h: rect.h - 17.0, ..rect.pad(4.0, 0.0) };
    if die.stance == Stance::Guard {
        ui.gradient(socket, 10.0, theme::BLUE.lighter(0.15), theme::BLUE.darker(0.15));
        ui.outline(socket, 10.0, 2.0, theme::CREAM);
        ui.text_at(socket.center(), &format!("⛨{}", die.face), Style::BADGE.size(16.0), 1.0);
    } else {
        ui.fill(socket, 10.0, theme::INK.alpha(0.35));
        ui.outline(socket, 10.0, 1.0, theme::CREAM.alpha(0.2));
        ui.sprite_with("icon.shield", socket.inset(3.0), Look::PLAIN.faded(if rolled { 0.85 } else { 0.25 }));
    }
}

fn draw_die(ui: &mut Ui, scene: &Scene, index: usize, room: Rect, scores: bool) {
    let (view, die) = (scene.view, scene.view.dice[index]);
    let side = (room.w - 12.0).min(room.h - 14.0);
    let loose = die.would_roll() && view.rolled && view.rerolls_left() > 0;
    let kept = die.stance != Stance::Guard && (die.locked || die.stance == Stance::Held && view.rerolls_left() > 0);
    let lift = match die.stance {
        Stance::Guard => 11.0,
        _ if kept => -2.0,
        _ => 5.0,
    };
    let lift = ui.tween(&format!("die-{index}-lift"), lift);
    let lean = if loose { (scatter(index as i32, die.face.into()) - 0.5) * 0.26 } else { 0.0 };
    let mut center = room.center() + vec2(0.0, lift);
    let mut look = DieLook {
        face: die.face,
        color: die.element.map_or(theme::CREAM, element_color),
        angle: ui.tween(&format!("die-{index}-lean"), lean),
        rim: scores.then_some(theme::GOLD),
    };
    if die.stance == Stance::Guard {
        look.color = look.color.mix(STEEL, 0.8);
    } else if !view.rolled && !die.locked {
        look.color = look.color.mix(FELT, 0.6);
    }
    if let Some(progress) = scene.replay.tumble(index) {
        // The dice come to rest one after another, from the left.
        let rest = 1.0 - (progress * (1.35 - 0.07 * index as f32)).min(1.0);
        look.angle += rest * rest * if index.is_multiple_of(2) { 8.0 } else { -8.0 };
        center.y -= (rest * std::f32::consts::TAU).sin().abs() * 34.0 * rest;
        if rest > 0.2 {
            look.face = 1 + (scatter(index as i32 + view.turn * 7, (rest * 9.0) as i32) * 6.0) as u8;
        }
    }
    center.y -= 12.0 * ease::arc(scene.replay.jolt(Actor::Scorer(Source::Die(index))));
    look.draw(ui, center, side);
    if let Some(element) = die.element {
        ui.sprite(&element_icon(element), Rect::square(center + vec2(0.42, -0.5) * side, 22.0));
    }
    if kept {
        let said = if die.locked { tr!("duel.locked") } else { text::word("duel.stance", die.stance) };
        ui.text_at(room.at(0.5, 1.0) + vec2(0.0, 4.0), &said, Style::BADGE.size(13.0).color(theme::GOLD), 1.0);
    }
}

fn tools(ui: &mut Ui, scene: &Scene, wishes: &mut Vec<Wish>) {
    let (mut row, view) = (scene.layout.tools, scene.view);
    let undo = Button::icon("undo", "icon.undo", tr!("undo")).refused(scene.refusal(&Command::Undo)).shortcut('U');
    if ui.button(row.cut_left(48.0), undo) {
        wishes.push(Wish::Do(Command::Undo));
    }
    row.cut_left(6.0);
    let waiting = view.readied.iter().filter(|item| !item.reusable);
    let items: Vec<_> = waiting.chain(&view.kit.consumables).copied().collect();
    let named = items.len() <= 1;
    let hands = Button::new("hands", tr!("duel.hands")).with_icon("icon.die").shortcut('H');
    if ui.button(row.cut_left(if items.is_empty() { row.w } else { 76.0 }), hands) {
        wishes.push(Wish::Open(Popup::Hands));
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
            wishes.extend(view.uses(item).first().map(|&using| Wish::Open(Popup::Use(using))));
        }
    }
}

fn actions(ui: &mut Ui, scene: &Scene, wishes: &mut Vec<Wish>) {
    let view = scene.view;
    let roll = Button::new("roll", describe::duel::command(view, &Command::Roll));
    let roll = roll.with_icon("icon.reroll").refused(scene.refusal(&Command::Roll)).shortcut('R');
    let buttons = if view.rolled {
        let key = if view.spare_rerolls > 0 { "duel.left_and_spare" } else { "duel.left" };
        let left = tr!(key, count = view.rerolls, spare = view.spare_rerolls);
        vec![roll.detail(left).color(theme::TEAL), strike_button(scene)]
    } else {
        vec![roll.color(theme::GREEN)]
    };
    ui.button_row(scene.layout.actions, buttons);
    wishes.extend(ui.tapped("roll").then_some(Wish::Do(Command::Roll)));
    wishes.extend(ui.tapped("strike").then_some(Wish::Do(Command::Strike)));
}

fn strike_button(scene: &Scene) -> Button {
    let bracing = scene.score.as_ref().is_some_and(|score| score.hand.is_none());
    let button = Button::new("strike", tr!(if bracing { "duel.brace" } else { "duel.strike" }));
    let button =
        button.with_icon("icon.sword").color(theme::RED).refused(scene.refusal(&Command::Strike)).shortcut('S');
    let (Some(score), Some(forecast)) = (&scene.score, &scene.forecast) else { return button };
    let key = match forecast.outcome {
        Some(Outcome::Won) => "duel.forecast.wins",
        Some(Outcome::Lost) => "duel.forecast.dies",
        None if forecast.breaks_phase => "duel.forecast.breaks",
        None if forecast.kills > 0 => "duel.forecast.kills",
        None => "duel.forecast.plain",
    };
    button.detail(tr!(key, damage = score.tally().damage(), kills = forecast.kills))
}
