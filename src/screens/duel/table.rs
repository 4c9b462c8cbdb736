//! The table under the dice: the score, the shelf and the buttons.

use super::popup::Popup;
use super::scene::{Scene, Tapped};
use super::sketch::Sketch;
use super::{drawing, shelf, sum};
use crate::rules::duel::{Command, Figure, Refusal, View};
use crate::rules::terms::Outcome;
use crate::screens::pencil;
use crate::text::{describe, tr};
use crate::ui::scale::space::SNUG;
use crate::ui::{Button, Rect, Ui, theme};

const PENCIL: f32 = 76.0;

pub fn draw(ui: &mut Ui, scene: &Scene, tapped: &mut Vec<Tapped>) {
    let mut actions = scene.layout.actions;
    if scene.view.pencil.is_in_hand() {
        pencil_button(ui, scene, actions.cut_left(PENCIL), tapped);
        actions.cut_left(SNUG);
    }
    // Until the prologue's first roll the sum is empty, which leaves the coach a place.
    let is_blank = scene.view.prologue && !scene.view.rolled;
    ui.keep_in_sight(if is_blank { scene.layout.title } else { scene.layout.score });
    let Some(sketch) = scene.sketch else {
        sum::draw(ui, scene);
        tools(ui, scene, tapped);
        shelf::draw(ui, scene, tapped);
        return rolls_and_strike(ui, scene, actions, tapped);
    };
    if scene.preview.drawn.is_some() && sketch.0.figure != Figure::Redraw {
        sum::draw(ui, scene);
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

fn tools(ui: &mut Ui, scene: &Scene, tapped: &mut Vec<Tapped>) {
    let [left, right] = scene.layout.tools;
    let undo = Button::icon("undo", "icon.undo", tr!("undo")).refused(scene.refusal(&Command::Undo));
    if ui.button(left, undo.shortcut('U').repeatable()) {
        tapped.push(Tapped::Do(Command::Undo));
    }
    if ui.button(right, Button::icon("hands", "icon.die", tr!("duel.hands")).shortcut('H')) {
        tapped.push(Tapped::Open(Popup::Hands(scene.view.odds())));
    }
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
