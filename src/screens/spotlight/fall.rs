//! The page that a death gets: the face, the last words, a friend's answer and the epitaph.

use crate::rules::content::company::PersonId;
use crate::rules::run::Run;
use crate::screens::bubble::Line;
use crate::text::describe::join;
use crate::text::describe::people::{self, Mood, Occasion};
use crate::text::tr;
use crate::ui::scale::space;
use crate::ui::{Button, Column, Look, Rect, Style, Ui, ease, theme, vec2};

const WIDEST: f32 = 820.0;
const LEAST_PICTURE: f32 = 150.0;
const BUTTON_WIDTH: f32 = 240.0;
/// The colour drains from the face only so far, so that it is still theirs.
const PALLOR: f32 = 0.7;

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
        ui.cover("fall", false);
        let (screen, fading) = (ui.viewport.rect, ui.progress(fading.min(1.0)));
        let dark = ease::out(fading * 3.0);
        ui.gradient(screen, 0.0, theme::INK.alpha(dark), theme::BLUE_INK.darker(0.7).alpha(dark));
        let mut words = screen.inset(space::ROOMY).centered(WIDEST, screen.h);
        let picture = if ui.viewport.portrait {
            let spare = words.h - ui.content_height("fall") - theme::BUTTON_HEIGHT - 3.0 * space::GAP;
            words.cut_top(spare.max(LEAST_PICTURE))
        } else {
            words.cut_left(words.w * 0.45)
        };
        self.draw_picture(ui, picture.inset(space::GAP), fading);
        let go_on = Button::new("continue", tr!("people.go_on")).paper().shortcut('C');
        ui.button(words.cut_bottom(theme::BUTTON_HEIGHT).centered(BUTTON_WIDTH, theme::BUTTON_HEIGHT), go_on);
        let words = words.pad(0.0, space::GAP);
        let words = words.centered(words.w, ui.content_height("fall").max(1.0));
        ui.scroll("fall", words, |ui, column| self.tell(ui, column));
    }

    fn tell(&self, ui: &mut Ui, column: &mut Column) {
        column.text(ui, &people::has_fallen(self.person), Style::TITLE.size(26.0).color(theme::CREAM));
        column.text(ui, &self.last_words(), Style::QUOTE.size(19.0).color(theme::GOLD).outlined().centered());
        if let Some(answer) = self.answer() {
            let rect = column.take(answer.height(ui, column.width()));
            answer.draw(ui, rect, 1.0);
        }
        let epitaph = format!("{}\n{}", self.name, people::epitaph(self.person));
        column.text(ui, &epitaph, Style::QUOTE.color(theme::MUTED).outlined().centered());
    }

    /// The colour drains from the face, between a candle and a stone that rises beside it.
    fn draw_picture(&self, ui: &mut Ui, rect: Rect, fading: f32) {
        let side = (rect.h * 0.8).min(rect.w * 0.64);
        let face = Rect::square(rect.center() - vec2(0.0, side * 0.06), side);
        let beside = |way: f32| face.at(0.5 + way * 0.54, 1.1);
        let beam = Rect { y: rect.y, h: beside(0.0).y - rect.y, ..face.pad(-side * 0.25, 0.0) };
        ui.stretched("moment.beam", beam, Look { color: theme::SKY, ..Look::PLAIN }.faded(0.35));
        let pallor = Look { grey: PALLOR * fading, ..Look::PLAIN };
        ui.medallion(face, &people::face_in(self.person, Mood::Sad), pallor, theme::BRASS);
        let flicker = ui.sway(0.7, 0.0);
        let flame = Rect::square(beside(-1.0) - vec2(0.0, side * 0.3), side * 0.14);
        ui.glow(flame, side, side * 0.12, theme::GOLD.alpha(0.5 + 0.1 * flicker));
        ui.figure("moment.candle", beside(-1.0), side * 0.46, Look::PLAIN);
        ui.figure(
            "picture.grave",
            beside(1.0),
            side * 0.52,
            Look { scale: vec2(1.0, ease::out(fading)), ..Look::PLAIN },
        );
    }
}
