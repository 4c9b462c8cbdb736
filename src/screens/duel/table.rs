//! The table under the dice: the hand and its score, and the buttons.

use super::dialogs::Popup;
use super::replay::Actor;
use super::scene::{Scene, Tapped};
use super::sketch::Sketch;
use super::{drawing, shelf};
use crate::rules::content::duel::{Gain, Hex};
use crate::rules::duel::{Command, Figure, Forecast, Refusal, Tally, View};
use crate::rules::terms::Outcome;
use crate::screens::glossary::Topic;
use crate::screens::pencil;
use crate::text::{describe, tr};
use crate::ui::scale::space::{GAP, SNUG, TIGHT};
use crate::ui::{Button, Rect, Style, Ui, theme};

const PENCIL: f32 = 76.0;
/// Of the score's height, for the hand's name.
const TITLE_SHARE: f32 = 0.33;
/// A score from here up is shortened.
const LONGEST_FIGURE: i32 = 1_000_000;
const CAPTION: f32 = 14.0;
const LEDGER_LINE: f32 = 24.0;

pub fn draw(ui: &mut Ui, scene: &Scene, tapped: &mut Vec<Tapped>) {
    let mut actions = scene.layout.actions;
    if scene.view.pencil.is_in_hand() {
        pencil_button(ui, scene, actions.cut_left(PENCIL), tapped);
        actions.cut_left(SNUG);
    }
    ledger(ui, scene);
    ui.keep_in_sight(scene.layout.score);
    let Some(sketch) = scene.sketch else {
        score_with_tools(ui, scene, tapped);
        shelf::draw(ui, scene, tapped);
        return rolls_and_strike(ui, scene, actions, tapped);
    };
    if scene.preview.drawn.is_some() && sketch.0.figure != Figure::Redraw {
        score(ui, scene, scene.layout.score.pad(theme::MIN_CONTROL + TIGHT, 0.0));
    } else {
        drawing::instructions(ui, scene, sketch);
    }
    drawing::choices(ui, scene, sketch, tapped);
    drawing::commit(ui, scene, sketch, actions, tapped);
}

fn pencil_button(ui: &mut Ui, scene: &Scene, rect: Rect, tapped: &mut Vec<Tapped>) {
    let view = scene.replay.shown();
    if !pencil::button(ui, rect, &view.pencil, scene.sketch.is_some()) {
        return;
    }
    if scene.sketch.is_some() {
        tapped.push(Tapped::Sketch(None));
    } else if view.rolled {
        tapped.push(Tapped::Sketch(Sketch::figures(view).first().map(|&figure| Sketch::of(figure))));
    } else {
        ui.toast(describe::duel::refusal(Refusal::RollFirst));
    }
}

/// On a wide screen, as many parts of the score as there is room for.
fn ledger(ui: &mut Ui, scene: &Scene) {
    let mut room = scene.layout.ledger.inset(GAP);
    let parts = scene.score().map_or(Vec::new(), describe::duel::breakdown);
    if parts.len() as f32 * LEDGER_LINE > room.h {
        return;
    }
    for part in parts.iter().rev() {
        ui.text(room.cut_bottom(LEDGER_LINE), part, Style::BODY.color(theme::MUTED).centered());
    }
}

fn score_with_tools(ui: &mut Ui, scene: &Scene, tapped: &mut Vec<Tapped>) {
    let mut row = scene.layout.score;
    let tool = |column: Rect| Rect { y: column.bottom() - theme::MIN_CONTROL, h: theme::MIN_CONTROL, ..column };
    let undo = Button::icon("undo", "icon.undo", tr!("undo")).refused(scene.refusal(&Command::Undo));
    if ui.button(tool(row.cut_left(theme::MIN_CONTROL)), undo.shortcut('U').repeatable()) {
        tapped.push(Tapped::Do(Command::Undo));
    }
    let hands = Button::icon("hands", "icon.die", tr!("duel.hands")).shortcut('H');
    if ui.button(tool(row.cut_right(theme::MIN_CONTROL)), hands) {
        tapped.push(Tapped::Open(Popup::Hands(scene.view.odds())));
    }
    score(ui, scene, row.pad(TIGHT, 0.0));
}

fn score(ui: &mut Ui, scene: &Scene, mut rect: Rect) {
    let view = scene.view;
    let counted = scene.score().map(|score| (score.hand, score.tally())).or(scene.replay.climb());
    let title = match counted {
        // The dice do not show this hand, since one of them counts as another face.
        Some((hand, _)) if view.has_last_stand() => tr!("duel.call.hand", hand = describe::duel::hand_in(view, hand)),
        Some((hand, _)) => describe::duel::hand_in(view, hand),
        None if view.rolled && view.has_hidden_dice() => describe::duel::hand_in(view, view.score().hand) + " + ?",
        None if view.rolled => String::new(),
        None => tr!("duel.prompt"),
    };
    ui.text(rect.cut_top(rect.h * TITLE_SHARE), &title, Style::HEADING.size(24.0).centered().color(theme::GOLD));
    if counted.is_some() || scene.replay.is_playing() || view.outcome.is_some() {
        return sum(ui, scene, rect, counted.map_or(Tally::EMPTY, |(_, tally)| tally));
    }
    // In the prologue the coach does the explaining.
    if view.prologue {
        return;
    }
    Topic::Turn.mark(ui, rect, "");
    match warning(view) {
        Some(warning) => ui.text(rect, &warning, Style::SMALL.centered().color(theme::BAD)),
        None => ui.text(
            rect,
            &tr!(if view.bearers.is_empty() { "duel.hint" } else { "duel.hint_bearers" }),
            Style::SMALL.centered(),
        ),
    }
}

/// What bends the rules this turn: blind dice once they are in the way, or else the law, a hex or the target's quirk.
fn warning(view: &View) -> Option<String> {
    let law = view.law().map(|law| describe::duel::law(law, view.mode));
    let blind = (view.rolled && view.has_hidden_dice()).then(|| describe::duel::hex(Hex::Blind));
    let target = &view.foes[view.target];
    let quirk = target.quirks().last().map(|quirk| describe::duel::quirk(quirk, target.scale, view.mode));
    let quirk =
        quirk.map(|said| format!("{}: {}", describe::duel::foe_name(view, view.target), describe::clause(&said)));
    blind.or(law).or_else(|| view.dice.iter().find_map(|die| die.hex).map(describe::duel::hex)).or(quirk)
}

fn sum(ui: &mut Ui, scene: &Scene, row: Rect, tally: Tally) {
    let [chips, times, mult, equals, total] = row.split([3.2, 0.9, 2.7, 1.1, 3.7], 0.0);
    let style = Style::BADGE;
    let pop = |gain| 1.0 + 0.35 * scene.replay.jolt(Actor::Sum(gain));
    let plaques = [
        (chips, tally.chips, theme::BLUE, [Gain::Chips, Gain::ChipsPercent], tr!("duel.chips")),
        (mult, tally.mult, theme::RED, [Gain::Mult, Gain::MultPercent], tr!("duel.mult")),
    ];
    for (rect, amount, color, [added, multiplied], name) in plaques {
        ui.plaque(rect, color);
        let mut face = rect.pad(GAP, rect.h * 0.1);
        ui.text_at(face.cut_bottom(CAPTION).center(), &name, Style::BADGE, 1.0);
        figure(ui, face, amount, style, pop(added).max(pop(multiplied)));
    }
    let is_plain = Some(tally.damage()) == tally.chips.checked_mul(tally.mult);
    ui.text_at(times.center(), "×", style.size(18.0), 1.0);
    ui.text_at(equals.center(), if is_plain { "=" } else { "→" }, style.size(18.0), 1.0);
    let style = style.color(theme::GOLD);
    let mut total = total.pad(TIGHT, row.h * 0.15);
    // Marks and statuses wound too, and the Strike button counts them.
    let losses = scene.forecast().map_or(0, Forecast::damage);
    if losses > tally.damage() {
        let more = tr!("duel.more", damage = losses - tally.damage());
        ui.text_at(total.at(0.5, 1.0), &more, Style::BADGE, 1.0);
        total.cut_bottom(CAPTION / 2.0 + TIGHT);
    }
    figure(ui, total, tally.damage(), style, pop(Gain::Damage).max(pop(Gain::DamagePercent)));
    Topic::Score.mark(ui, row, &format!("{} × {}, ⚔ {}", tally.chips, tally.mult, tally.damage()));
}

/// A number as large as its place allows.
fn figure(ui: &mut Ui, rect: Rect, amount: i32, style: Style, zoom: f32) {
    let said = if amount < LONGEST_FIGURE { amount.to_string() } else { describe::siege::amount(amount.into()) };
    let natural = ui.text_width(&said, style.size(rect.h)) / ui.text_scale;
    let size = (rect.h * (rect.w / natural).min(1.0)).floor().max(theme::MIN_TEXT);
    ui.text_at(rect.center(), &said, style.size(size), zoom);
}

fn rolls_and_strike(ui: &mut Ui, scene: &Scene, row: Rect, tapped: &mut Vec<Tapped>) {
    let view = scene.view;
    let roll = Button::new("roll", describe::duel::command(view, &Command::Roll));
    let roll = roll.with_icon("icon.reroll").refused(scene.refusal(&Command::Roll)).shortcut('R');
    if view.rolled {
        let [left, right] = row.split([1.0, 1.25], SNUG);
        ui.button(left, roll.detail(rerolls_left(view)).color(theme::TEAL));
        let reveal = Button::new("reveal", tr!("duel.reveal")).with_icon("icon.eye").detail(tr!("duel.reveal_detail"));
        ui.button(
            right,
            if view.has_hidden_dice() { reveal.color(theme::PURPLE).shortcut('S') } else { strike_button(scene) },
        );
    } else {
        ui.button(row, roll.color(theme::GREEN));
    }
    if ui.tapped("roll") {
        tapped.push(Tapped::Do(Command::Roll));
    } else if ui.tapped("reveal") {
        tapped.push(Tapped::Do(Command::Reveal));
    } else if ui.tapped("strike") {
        let costs_a_life = scene.forecast().is_some_and(|forecast| !forecast.fallen.is_empty());
        tapped.push(if costs_a_life { Tapped::Open(Popup::Sacrifice) } else { Tapped::Do(Command::Strike) });
    }
}

fn rerolls_left(view: &View) -> String {
    if (view.rerolls_left() > 0 || view.blood_price().is_some()) && view.roll_cost() > 0 {
        return format!("{} · −{} ♥", view.rerolls_left(), view.roll_cost());
    }
    if view.rerolls_left() > 0 && view.toll().gold > 0 {
        return format!("{} · −{} ¤", view.rerolls_left(), view.toll().gold);
    }
    let key = if view.spare_rerolls > 0 { "duel.left_and_spare" } else { "duel.left" };
    tr!(key, count = view.rerolls, spare = view.spare_rerolls)
}

fn strike_button(scene: &Scene) -> Button {
    let bracing = scene.score().is_some_and(|score| score.hand.is_none());
    let button = Button::new("strike", tr!(if bracing { "duel.brace" } else { "duel.strike" }));
    let button =
        button.with_icon("icon.sword").color(theme::RED).refused(scene.refusal(&Command::Strike)).shortcut('S');
    let Some(forecast) = scene.forecast() else { return button };
    if let Some(&die) = forecast.fallen.first() {
        return button.detail(tr!("duel.forecast.falls", who = describe::duel::owner(scene.view, die)));
    }
    let key = match forecast.outcome {
        Some(Outcome::Won) => "duel.forecast.wins",
        Some(Outcome::Lost) => "duel.forecast.dies",
        None if forecast.breaks_phase => "duel.forecast.breaks",
        None if forecast.kills > 0 => "duel.forecast.kills",
        None => "duel.forecast.plain",
    };
    // The HP that foes will lose, after their shields and with what their statuses add.
    button.detail(tr!(key, damage = forecast.damage(), kills = forecast.kills))
}
