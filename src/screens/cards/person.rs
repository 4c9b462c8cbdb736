//! Who somebody is, and what they have been through, as rows of a list.

use crate::rules::content::company::{Exploit, PersonId};
use crate::rules::run::Run;
use crate::rules::run::people::{News, Titled, partner};
use crate::screens::common::fact;
use crate::text::describe::{join, people};
use crate::text::{name, tr, word};
use crate::ui::{Card, Column, Look, Style, Ui, theme};
use strum::VariantArray;

const GREY: Look = Look { grey: 1.0, ..Look::PLAIN };

pub fn trait_card(person: PersonId) -> Card {
    Card::new(people::face(person), people::trait_heading(person), people::trait_rule(person))
}

pub fn fallen_card(run: &Run, person: PersonId) -> Card {
    let death = run.people.death(person).map(people::death).unwrap_or_default();
    let detail = join([people::epitaph(person), death], "\n");
    Card::new(people::face(person), people::titled_name(run, person), detail).look(GREY)
}

/// The bond, the titles and the deaths that came of the last battle.
pub fn news_cards(run: &Run) -> Vec<Card> {
    let card = |news: &News| match *news {
        News::Bond([person, friend]) => bond_card(run, person, friend),
        News::Title(titled) => title_card(run, titled, people::new_title(titled)),
        News::Death(person) => fallen_card(run, person),
    };
    run.people.news.iter().map(card).collect()
}

/// It also suits a stranger, who has no history yet.
pub fn show_person(ui: &mut Ui, column: &mut Column, run: &Run, person: PersonId) {
    column.text(ui, &people::about(person), Style::QUOTE);
    trait_card(person).show(ui, column);
    for friend in run.people.friends(person) {
        bond_card(run, person, friend).show(ui, column);
    }
    if let Some(card) = next_bond_card(run, person) {
        card.show(ui, column);
    }
    for &titled in run.people.titles.iter().filter(|titled| titled.person == person) {
        title_card(run, titled, people::titled(titled)).show(ui, column);
    }
    if run.people.deeds.iter().any(|tally| tally.person == person) {
        column.heading(ui, &tr!("people.deeds"));
    }
    for &exploit in Exploit::VARIANTS {
        let times = run.people.times(person, exploit);
        if times > 0 {
            fact(ui, column, &word("exploit", exploit), &times.to_string());
        }
    }
}

fn bond_card(run: &Run, person: PersonId, friend: PersonId) -> Card {
    let card = |detail| Card::new(people::face(friend), people::bond([person, friend]), detail);
    if run.roster.fallen.iter().any(|unit| unit.person == Some(friend) || unit.person == Some(person)) {
        card(tr!("people.bond_broken")).look(GREY)
    } else {
        card(tr!("people.bond_rule")).accent(theme::BAD)
    }
}

/// The comrade with whom a bond is nearest.
fn next_bond_card(run: &Run, person: PersonId) -> Option<Card> {
    let prospects = run.people.comrades.iter().filter_map(|&comrades| {
        let comrade = partner(comrades.pair, person)?;
        run.roster.unit(comrade)?;
        Some((run.people.battles_until_bond(comrades)?, comrade))
    });
    let (battles, comrade) = prospects.min()?;
    let title = tr!("people.growing", one = name(person), other = name(comrade));
    Some(Card::new(people::face(comrade), title, tr!("people.growing_rule", n = battles.max(1))))
}

fn title_card(run: &Run, titled: Titled, heading: String) -> Card {
    Card::new("icon.quill", heading, people::title_reason(run, titled)).accent(theme::GOLD)
}
