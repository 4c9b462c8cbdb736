//! The people of a finished run: the fallen with their epitaphs, and the living with their titles.

use crate::rules::content::company::PersonId;
use crate::rules::run::Run;
use crate::text::describe::{company, join, people};
use crate::text::tr;
use crate::ui::scale::{space, stroke};
use crate::ui::{Card, Column, Look, Rect, Style, Ui, theme};

const FACE: f32 = 56.0;
const PADDING: f32 = 14.0;

pub fn the_fallen(ui: &mut Ui, column: &mut Column, run: &Run) {
    if !run.roster.fallen.is_empty() {
        column.heading(ui, &tr!("people.the_fallen"));
    }
    for person in run.roster.fallen.iter().filter_map(|unit| unit.person) {
        death_notice(ui, column, run, person);
    }
}

pub fn the_living(ui: &mut Ui, column: &mut Column, run: &Run) {
    if !run.roster.company.is_empty() {
        column.heading(ui, &tr!("people.the_living"));
    }
    for unit in &run.roster.company {
        let Some(person) = unit.person else { continue };
        let bonds = run.people.friends(person).into_iter().map(|friend| people::bond([person, friend]));
        let detail = join([company::standing(unit)].into_iter().chain(bonds), "\n");
        Card::new(people::face(person), people::titled_name(run, person), detail).show(ui, column);
    }
}

fn death_notice(ui: &mut Ui, column: &mut Column, run: &Run, person: PersonId) {
    let mut texts = vec![(people::titled_name(run, person), Style::NAME), (people::epitaph(person), Style::QUOTE)];
    // A run that was saved before deaths were recorded does not know where they fell.
    texts.extend(run.people.death(person).map(|death| (people::death(death), Style::SMALL)));
    let width = column.width() - FACE - space::GAP - 2.0 * PADDING;
    let height: f32 = texts.iter().map(|(text, style)| ui.text_height(text, *style, width)).sum();

    let notice = column.take(height.max(FACE) + 2.0 * PADDING);
    ui.note(notice);
    ui.outline(notice.inset(space::GAP), 0.0, stroke::PLAIN, theme::SEPIA);
    let mut inside = notice.inset(PADDING);
    let face = Rect::square(inside.cut_left(FACE).center(), FACE);
    ui.medallion(face, &people::face(person), Look { grey: 1.0, ..Look::PLAIN }, theme::SEPIA);
    let mut rest = inside.cut_right(width).centered(width, height);
    for (text, style) in texts {
        ui.text(rest.cut_top(ui.text_height(&text, style, width)), &text, style);
    }
}
