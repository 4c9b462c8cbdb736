//! What the poster says when it is tapped: the rule of the three powers, and each power's form in each battle.

use super::poster::Question;
use crate::rules::run::{Power, Run};
use crate::rules::terms::BattleKind;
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
    ui.notice(column, (&run.route.boss.key(), theme::RED), &powers::rule(run));
    for &power in &run.route.powers.0 {
        holder_card(run, power, name(power.id)).show(ui, column);
    }
    column.text(ui, &powers::river_rule(run), Style::BODY);
    if let Some(kind) = run.route.closed {
        column.text(ui, &tr!("map.closed_rule", battle = word("battle", kind)), Style::BODY.color(theme::BAD));
    }
}

/// The Final Boss has no lieutenants, and then the power's own badge stands for its holder.
fn holder_card(run: &Run, power: Power, title: String) -> Card {
    let sprite = power.lieutenant.map_or_else(|| power.id.key(), |lieutenant| lieutenant.figure.clone());
    Card::new(sprite, title, powers::standing(run, power))
        .look(Look { grey: f32::from(power.broken), ..Look::tinted(theme::RED) })
}

fn forms(ui: &mut Ui, column: &mut Column, run: &Run, power: Power) {
    let gist = word("power_gist", power.id.as_str());
    holder_card(run, power, gist).show_large(ui, column, theme::RED);
    for &kind in BattleKind::VARIANTS {
        if run.route.has_battle(kind) {
            let sprite = format!("node.{}", <&str>::from(kind));
            Card::new(sprite, word("battle", kind), powers::form(run, power.id, kind)).show(ui, column);
        }
    }
}
