//! Travellers who could join, and the die that each would bear.

use super::RoadScreen;
use super::offers::Choice;
use crate::rules::company::Unit;
use crate::rules::content::company::Stat;
use crate::rules::run::{Command, Run};
use crate::screens::cards::die::Die;
use crate::screens::cards::{item_card, person, portrait};
use crate::screens::company;
use crate::text::describe::{company as words, join, people};
use crate::text::{tr, word};
use crate::ui::{Button, Card, Column, Dialog, Look, Style, Ui, theme};

impl RoadScreen {
    pub(super) fn recruit(&mut self, ui: &mut Ui, run: &Run, candidates: &[Unit], commands: &mut Vec<Command>) {
        let card = |(unit, color)| {
            let faces = Die::of(run, unit).map(|die| die.faces()).unwrap_or_default();
            let about = unit.person.map(people::about).unwrap_or_default();
            Card::new(people::figure_of(unit), words::unit_name(unit), join([words::standing(unit), about], "\n"))
                .kind(String::new(), color)
                .faces(faces)
        };
        let colors = [theme::BLUE, theme::ORANGE, theme::GREEN].into_iter().cycle();
        let choice = Choice {
            key: "recruit",
            title: tr!("road.recruit.title"),
            host: &["folk.crone"],
            lead: tr!("road.recruit.lead"),
            cards: candidates.iter().zip(colors).map(card).collect(),
            command: Command::Recruit,
        };
        self.deal(ui, run, (&choice, choice.caption()), commands, &|ui, column, chosen| {
            if let Some(index) = chosen {
                introduce(ui, column, run, &candidates[index]);
            }
        });
        self.second_page |= ui.tapped("details");
        if let Some(unit) = self.chosen.and_then(|index| candidates.get(index))
            && self.second_page
        {
            self.second_page = !details(ui, run, unit);
        }
    }
}

fn introduce(ui: &mut Ui, column: &mut Column, run: &Run, unit: &Unit) {
    let attack = if unit.stats[Stat::Mag] > unit.stats[Stat::Str] { Stat::Mag } else { Stat::Str };
    let stats = [Stat::Hp, attack, Stat::Spd, Stat::Def, Stat::Mov]
        .map(|stat| format!("{}\u{a0}{}", word("stat", stat), unit.stats[stat]));
    let mut top = column.take(theme::MIN_CONTROL);
    let details = Button::icon("details", "icon.info", tr!("road.recruit.details"));
    ui.button(top.cut_right(theme::MIN_CONTROL), details);
    ui.text(top.cut_top(top.h / 2.0), &words::standing(unit), Style::NAME);
    ui.text(top, &join(stats, "  "), Style::SMALL.bold());
    if run.has_duels() {
        let free = run.bearers().iter().position(Option::is_none);
        let make = free.map(|die| run.kit.dice[die]).unwrap_or_default();
        let place = free.map_or_else(|| tr!("bearing.all_borne"), |die| tr!("bearing.would_bear", number = die + 1));
        column.text(ui, &place, Style::SMALL);
        let [bare, borne] = [None, Some(unit)].map(|bearer| Die::new(run, bearer, make));
        borne.show_faces(ui, column, Some(&bare));
        borne.tell_change(ui, column, &bare);
    }
    if let Some(person) = unit.person {
        let text = format!("{}. {}", people::trait_heading(person), people::trait_rule(person));
        column.remark(ui, &people::face(person), &text, Style::SMALL.color(theme::CREAM));
    }
    for item in &unit.items {
        column.remark(ui, &item_card(item, None).sprite, &words::item_name(item), Style::SMALL.color(theme::CREAM));
    }
    unit.person.into_iter().for_each(|person| column.text(ui, &people::about(person), Style::QUOTE.size(14.0)));
}

/// Returns whether it was closed.
fn details(ui: &mut Ui, run: &Run, unit: &Unit) -> bool {
    Dialog::new("candidate", words::unit_name(unit)).show(ui, |ui, column| {
        company::sheet_top(ui, column, unit, (&portrait(unit), Look::PLAIN), unit.stats);
        if let Some(person) = unit.person {
            person::show_person(ui, column, run, person);
        }
        unit.items.iter().for_each(|item| item_card(item, Some(unit)).show(ui, column));
        company::sheet_skills(ui, column, unit);
    })
}
