//! The page that a death gets: the face, the last words, a friend's answer and the epitaph.

use crate::rules::content::company::PersonId;
use crate::rules::run::Run;
use crate::screens::bubble::Line;
use crate::text::describe::join;
use crate::text::describe::people::{self, Mood, Occasion};
use crate::text::tr;
use crate::ui::scale::{radius, space, stroke};
use crate::ui::{Button, Column, Dialog, Look, Rect, Style, Ui, ease, theme, vec2};

const PICTURE_UPRIGHT: f32 = 168.0;
/// The most of an upright screen's height that the picture takes.
const PICTURE_SHARE: f32 = 0.2;
const PICTURE_ON_ITS_SIDE: f32 = 84.0;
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
        self.mourner
            .map(|mourner| Line::said_in(mourner, Mood::Sad, people::line(mourner, Occasion::Mourn(self.person))))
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
            self.draw_last_words(ui, column, ui.progress(fading.min(1.0)));
            if let Some(answer) = self.answer() {
                let rect = column.take(answer.height(ui, column.width()));
                answer.draw(ui, rect, 1.0);
            }
            self.draw_epitaph(ui, column);
        });
    }

    fn draw_last_words(&self, ui: &mut Ui, column: &mut Column, fading: f32) {
        let words = self.last_words();
        let style = Style::QUOTE.size(18.0).centered();
        let (picture, text) = if ui.viewport.portrait {
            let picture = column.take(PICTURE_UPRIGHT.min(ui.viewport.rect.h * PICTURE_SHARE));
            (picture, column.take(ui.text_height(&words, style, column.width())))
        } else {
            let mut row = column.take(PICTURE_ON_ITS_SIDE);
            (row.cut_left(2.0 * PICTURE_ON_ITS_SIDE), row.pad(space::GAP, 0.0))
        };
        self.draw_picture(ui, picture, fading);
        ui.text(text, &words, style);
    }

    /// The colour drains from the face, between a candle and a stone that rises beside it.
    fn draw_picture(&self, ui: &mut Ui, rect: Rect, fading: f32) {
        ui.gradient(rect, radius::SMALL, theme::INK, theme::BLUE_INK.darker(0.35));
        let face = Rect::square(rect.at(0.5, 0.48), rect.h * 0.84);
        let beside = |way: f32| vec2(face.center().x + way * rect.h * 0.7, rect.bottom() - space::TIGHT);
        ui.stretched("moment.beam", Rect::around(rect.center(), rect.h * 1.5, rect.h), Look::PLAIN.faded(0.3));
        let flame = Rect::square(beside(-1.0) - vec2(0.0, rect.h * 0.33), rect.h * 0.16);
        let flicker = ui.sway(0.7, 0.0);
        ui.glow(flame, rect.h, rect.h * 0.12, theme::GOLD.alpha(0.5 + 0.1 * flicker));
        ui.figure("moment.candle", beside(-1.0), rect.h * 0.5, Look::PLAIN);
        ui.figure(
            "picture.grave",
            beside(1.0),
            rect.h * 0.58,
            Look { scale: vec2(1.0, ease::out(fading)), ..Look::PLAIN },
        );
        let pallor = Look { grey: PALLOR * fading, ..Look::PLAIN };
        ui.medallion(face, &people::face_in(self.person, Mood::Sad), pallor, theme::SEPIA);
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
