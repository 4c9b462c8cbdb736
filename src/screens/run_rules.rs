//! The rules that a set-up lays on a run: its challenge or omen, its company and its rungs.

use crate::rules::content::run::RungId;
use crate::rules::modifier::Modifier;
use crate::rules::setup::Setup;
use crate::rules::terms::Mode;
use crate::text::describe::career;
use crate::text::{name, tr};
use crate::ui::{Card, Column, Ui};

pub fn card(rule: Modifier, mode: Mode) -> Option<Card> {
    let (sprite, title, tag) = match rule {
        Modifier::Rung(rung, _) => {
            let number = RungId::all().position(|other| other == rung)? + 1;
            (&rung.def().sprite, name(rung), number.to_string())
        }
        Modifier::Company(company, _) => (&company.def().sprite, name(company), String::new()),
        Modifier::Challenge(challenge) => (&challenge.def().sprite, name(challenge), String::new()),
        Modifier::Omen(omen) => (&omen.def().sprite, name(omen), String::new()),
        _ => return None,
    };
    Some(Card::new(sprite, title, career::rule(rule, mode)).tag(tag))
}

/// The rungs below its own are behind a tap.
pub fn show(ui: &mut Ui, column: &mut Column, setup: Setup) {
    let is_rung = |rule: &Modifier| matches!(rule, Modifier::Rung(..));
    let others = setup.rules().into_iter().filter(|rule| !is_rung(rule));
    others.filter_map(|rule| card(rule, setup.mode)).for_each(|card| card.show(ui, column));
    show_rungs(ui, column, setup);
}

pub fn show_rungs(ui: &mut Ui, column: &mut Column, setup: Setup) {
    let rungs = setup.rules().into_iter().rev().filter(|rule| matches!(rule, Modifier::Rung(..)));
    let mut cards = rungs.filter_map(|rule| card(rule, setup.mode));
    let Some(own) = cards.next() else { return };
    own.show(ui, column);
    if setup.rung > 1 && ui.fold(column, &tr!("ladder.below", n = setup.rung - 1), "rungs") {
        cards.for_each(|card| card.show(ui, column));
    }
}
