//! The page that a death gets: the face, the last words, a friend's answer and the epitaph.

use crate::rules::content::company::PersonId;
use crate::rules::run::Run;
use crate::screens::bubble::Line;
use crate::text::describe::join;
use crate::text::describe::people::{self, Occasion};
use crate::text::tr;
use crate::ui::scale::{radius, space, stroke};
use crate::ui::{Button, Column, Dialog, Look, Rect, Style, Ui, theme};

const FACE_UPRIGHT: f32 = 116.0;
const FACE_ON_ITS_SIDE: f32 = 76.0;
/// The colour drains from the face only so far, so that it is still theirs.
const PALLOR: f32 = 0.85;

pub struct Fall {
    person: PersonId,
    name: String,
    pub(super) mourner: Option<PersonId>,
}

impl Fall {
    /// The nearest friend answers, or else whoever is nearest.
    pub fn new(run: &Run, person: PersonId, survivors: &[PersonId]) -> Fall {
        let others = || survivors.iter().copied().filter(|&other| other != person);
        let friend = others().find(|&other| run.people.are_bonded([person, other]));
        Fall { person, name: people::titled_name(run, person), mourner: friend.or(others().next()) }
    }

    fn last_words(&self) -> String {
        people::quoted(&people::line(self.person, Occasion::Fall))
    }

    fn answer(&self) -> Option<Line> {
        self.mourner.map(|mourner| Line::said_by(mourner, people::line(mourner, Occasion::Mourn(self.person))))
    }

    /// All of it, for a screen reader.
    pub fn spoken(&self) -> String {
        let fallen = format!("{}.", people::has_fallen(self.person));
        let answer = self.answer().map(|line| line.spoken()).unwrap_or_default();
        join([fallen, self.last_words(), answer, people::epitaph(self.person)], " ")
    }

    /// `fading` runs from 0, as it opens, to 1 and beyond.
    pub fn draw(&self, ui: &mut Ui, fading: f32) {
        ui.name_tune(None);
        let go_on = Button::new("continue", tr!("people.go_on")).shortcut('C');
        Dialog::new("fall", people::has_fallen(self.person)).insistent().button(go_on).show(ui, |ui, column| {
            self.draw_last_words(ui, column, PALLOR * ui.progress(fading.min(1.0)));
            if let Some(answer) = self.answer() {
                let rect = column.take(answer.height(ui, column.width()));
                answer.draw(ui, rect, 1.0);
            }
            self.draw_epitaph(ui, column);
        });
    }

    fn draw_last_words(&self, ui: &mut Ui, column: &mut Column, grey: f32) {
        let words = self.last_words();
        let style = Style::QUOTE.size(18.0).centered();
        let (face, text) = if ui.viewport.portrait {
            let face = Rect::square(column.take(FACE_UPRIGHT).center(), FACE_UPRIGHT);
            (face, column.take(ui.text_height(&words, style, column.width())))
        } else {
            let mut row = column.take(FACE_ON_ITS_SIDE);
            (row.cut_left(FACE_ON_ITS_SIDE), row.pad(space::GAP, 0.0))
        };
        ui.medallion(face, &people::face(self.person), Look { grey, ..Look::PLAIN }, theme::SEPIA);
        ui.text(text, &words, style);
    }

    /// It is framed in black, as a death notice is.
    fn draw_epitaph(&self, ui: &mut Ui, column: &mut Column) {
        let epitaph = people::epitaph(self.person);
        let name_style = Style::NAME.centered();
        let style = Style::BODY.centered();
        let width = column.width() - 2.0 * space::ROOMY;
        let name_height = ui.text_height(&self.name, name_style, width);
        let frame = column.take(name_height + ui.text_height(&epitaph, style, width) + 2.0 * space::GAP);
        ui.outline(frame, radius::SMALL, stroke::BOLD, theme::SEPIA);
        let mut inside = frame.pad(space::ROOMY, space::GAP);
        ui.text(inside.cut_top(name_height), &self.name, name_style);
        ui.text(inside, &epitaph, style);
    }
}
