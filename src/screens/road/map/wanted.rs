//! What the poster says when it is tapped: the rule of the three powers, and each power's form in each battle.

use super::portrait;
use super::poster::Question;
use crate::rules::run::{Power, Run};
use crate::rules::terms::BattleKind;
use crate::screens::common::wax;
use crate::text::describe::powers;
use crate::text::{name, tr, word};
use crate::ui::{Card, Column, Dialog, Look, Style, Ui, theme};
use strum::VariantArray;

/// Returns whether it was closed.
pub fn answer(ui: &mut Ui, run: &Run, question: Question) -> bool {
    match question {
        Question::Boss => Dialog::new("wanted", name(run.route.boss)).show(ui, |ui, column| boss(ui, column, run)),
        Question::Power(power) => {
            Dialog::new("power", name(power.id)).show(ui, |ui, column| forms(ui, column, run, power))
        }
    }
}

fn boss(ui: &mut Ui, column: &mut Column, run: &Run) {
    portrait::draw_gang(ui, column.take(portrait::height(ui)), run);
    column.text(ui, &powers::rule(run), Style::BODY);
    for &power in &run.route.powers.0 {
        Card::new(power.id.key(), name(power.id), powers::standing(run, power))
            .kind(name(power.id), portrait::color_of(run, power))
            .look(Look { grey: f32::from(run.is_undone(power)), ..Look::PLAIN })
            .show(ui, column);
    }
    column.text(ui, &powers::river_rule(run), Style::SMALL);
    if let Some(kind) = run.route.closed {
        column.text(ui, &tr!("map.closed_rule", battle = word("battle", kind)), Style::BODY.color(theme::BAD));
    }
}

fn forms(ui: &mut Ui, column: &mut Column, run: &Run, power: Power) {
    portrait::draw_holder(ui, column.take(portrait::height(ui)), run, power);
    column.heading(ui, &word("power_gist", power.id.as_str()));
    column.text(ui, &powers::standing(run, power), Style::SMALL);
    for &kind in BattleKind::VARIANTS {
        if run.route.has_battle(kind) {
            let sprite = format!("node.{}", <&str>::from(kind));
            Card::new(sprite, word("battle", kind), powers::form(run, power.id, kind))
                .kind(word("battle", kind), wax(kind))
                .show(ui, column);
        }
    }
}
