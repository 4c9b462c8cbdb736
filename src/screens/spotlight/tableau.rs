//! A moment that takes the whole screen: a veil, turning rays, a ribbon, a subject and a line.

use super::{entrance, levels, seal};
use crate::rules::company::LevelUp;
use crate::rules::content::company::PersonId;
use crate::rules::content::run::PowerId;
use crate::rules::run::{Power, Run};
use crate::rules::terms::Outcome;
use crate::screens::common::scatter;
use crate::screens::gathering::Gathering;
use crate::ui::scale::space;
use crate::ui::{Color, Look, Rect, Style, Ui, ease, theme, vec2};

const ROOM: [f32; 2] = [720.0, 560.0];
const RIBBON: f32 = 56.0;
const WIDEST_RIBBON: f32 = 420.0;
const WORDS_HEIGHT: f32 = 52.0;
/// The shares of its time that it spends coming and going.
const ENTRANCE: f32 = 0.1;
const EXIT: f32 = 0.06;
const CONFETTI: i32 = 44;
const CONFETTI_SIDE: f32 = 13.0;
const PENCIL: f32 = 150.0;

pub enum Subject {
    /// A boss or a lieutenant, with the powers that it has or had.
    Foe {
        sprite: String,
        powers: Vec<Power>,
    },
    Seal(PowerId),
    Levels(Vec<(PersonId, LevelUp)>),
    Newcomers(Gathering),
    Company(Outcome),
}

pub struct Tableau {
    pub heading: String,
    pub words: String,
    pub color: Color,
    pub subject: Subject,
}

impl Tableau {
    /// `progress` runs from 0 to 1.
    pub fn draw(&self, ui: &mut Ui, run: &Run, progress: f32) {
        let screen = ui.viewport.rect;
        let presence = ui.progress(ease::out(progress / ENTRANCE) * ease::out((1.0 - progress) / EXIT));
        ui.gradient(screen, 0.0, self.color.darker(0.9).alpha(presence), self.color.darker(0.6).alpha(presence));
        let mut room = screen.inset(space::GAP).centered(ROOM[0], ROOM[1]);
        let ribbon = room.cut_top(RIBBON).centered(WIDEST_RIBBON, RIBBON);
        let words = room.cut_bottom(if self.words.is_empty() { space::ROOMY * 2.0 } else { WORDS_HEIGHT });
        if !matches!(self.subject, Subject::Company(Outcome::Lost)) {
            let color = self.color.lighter(0.3).alpha(0.55 * presence);
            ui.rays(room.center(), screen.size().max_element() * 0.65, ui.lively(progress) * 0.4, color);
        }
        // What cannot fade is not there while the veil goes.
        if progress > 1.0 - EXIT && !ui.calm {
            return;
        }
        let progress = ui.progress(progress / (1.0 - EXIT));
        self.draw_subject(ui, room.pad(0.0, space::GAP), run, progress);
        let drop = (1.0 - ease::pop(progress / (2.0 * ENTRANCE))) * ribbon.bottom();
        ui.ribbon(ribbon.shift(vec2(0.0, -drop)), &self.heading, self.color);
        let ink = theme::CREAM.alpha(progress / ENTRANCE - 2.0);
        ui.text(words, &self.words, Style::QUOTE.size(19.0).color(ink).outlined().centered());
    }

    fn draw_subject(&self, ui: &mut Ui, mut room: Rect, run: &Run, progress: f32) {
        match &self.subject {
            Subject::Foe { sprite, powers } => entrance::draw(ui, room, sprite, powers, progress),
            Subject::Seal(power) => seal::draw(ui, room, *power, run.route.boss, progress),
            Subject::Levels(risen) => levels::draw(ui, room, run, risen, progress),
            Subject::Newcomers(newcomers) => newcomers.draw(ui, room.pad(0.0, room.h * 0.1), progress),
            Subject::Company(Outcome::Won) => {
                Gathering::of(run).draw(ui, room.pad(0.0, room.h * 0.1), progress);
                throw_confetti(ui, progress);
            }
            Subject::Company(Outcome::Lost) => {
                let floor = room.cut_bottom((room.h * 0.25).min(PENCIL / 2.0));
                Gathering::of(run).draw(ui, room, progress);
                let fall = (1.0 - ease::out(progress * 3.0)) * floor.h;
                ui.sprite("moment.snapped_pencil", Rect::square(floor.center() - vec2(0.0, fall), floor.h * 2.0));
            }
        }
    }
}

fn throw_confetti(ui: &mut Ui, progress: f32) {
    let screen = ui.viewport.rect;
    for piece in 0..ui.lively(CONFETTI as f32) as i32 {
        let pick = scatter(piece, 0);
        let at = screen.at(scatter(piece, 1), progress * (0.8 + pick) - 0.7 * scatter(piece, 2));
        let color = [theme::GOLD, theme::RED, theme::SKY, theme::GOOD][piece as usize % 4];
        let flutter = vec2(1.0, (progress * 18.0 + piece as f32).cos());
        let look = Look { color, angle: progress * 6.0 * (pick - 0.5), scale: flutter, ..Look::PLAIN };
        ui.sprite_with("moment.shard", Rect::square(at, CONFETTI_SIDE), look);
    }
}
