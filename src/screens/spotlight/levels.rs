//! Those who gained a level in a battle, each in a beam of light.

use crate::rules::company::LevelUp;
use crate::rules::content::company::PersonId;
use crate::rules::run::Run;
use crate::text::describe::{effect, people};
use crate::text::{name, tr};
use crate::ui::scale::space;
use crate::ui::{Look, Pose, Rect, Style, Ui, ease, theme, vec2};

const MOST_SHOWN: usize = 6;
const WIDEST: f32 = 260.0;
const TALLEST: f32 = 400.0;
const NAME_HEIGHT: f32 = 20.0;
const LEVEL_HEIGHT: f32 = 26.0;
const GAINS_HEIGHT: f32 = 62.0;
/// How much later each rises than the one before.
const STAGGER: f32 = 0.06;

pub fn draw(ui: &mut Ui, room: Rect, run: &Run, risen: &[(PersonId, LevelUp)], progress: f32) {
    let risen = &risen[..risen.len().min(MOST_SHOWN)];
    let rows = if ui.viewport.portrait && risen.len() > 2 { 2 } else { 1 };
    let across = risen.len().div_ceil(rows);
    let width = (room.w / across as f32).min(WIDEST);
    for (row, (line, risen)) in room.rows(rows, 0.0).zip(risen.chunks(across)).enumerate() {
        let line = line.centered(width * risen.len() as f32, TALLEST);
        for (index, (place, (person, level_up))) in line.columns(risen.len(), 0.0).zip(risen).enumerate() {
            let Some(unit) = run.roster.unit(*person) else { continue };
            let risen = ((progress - STAGGER * (row * across + index) as f32) * 3.0).clamp(0.0, 1.0);
            let stand = draw_words(ui, place.pad(space::HAIR, 0.0), *person, level_up, risen);
            draw_figure(ui, stand, &people::figure_of(unit), risen);
        }
    }
}

/// Returns the room above them.
fn draw_words(ui: &mut Ui, mut place: Rect, person: PersonId, level_up: &LevelUp, risen: f32) -> Rect {
    let gains = effect::stats(level_up.gains);
    let style = Style::LABEL.size(15.0).color(theme::GOOD.alpha(2.0 * risen - 1.0)).outlined().centered();
    let mut foot = place.cut_bottom(GAINS_HEIGHT);
    ui.text(foot.cut_top(ui.text_height(&gains, style, foot.w).min(foot.h)), &gains, style);
    let level = tr!("people.level", level = level_up.level - i32::from(risen < 0.5));
    let punch = 1.0 + 0.4 * ease::arc(2.0 * risen - 1.0);
    ui.text_at(place.cut_bottom(LEVEL_HEIGHT).center(), &level, Style::TITLE.size(20.0), punch);
    ui.text(place.cut_bottom(NAME_HEIGHT), &name(person), Style::NAME.outlined().centered());
    place
}

fn draw_figure(ui: &mut Ui, stand: Rect, figure: &str, risen: f32) {
    let height = stand.h.min(stand.w * 1.15);
    let beam = Look { color: theme::GOLD.lighter(0.5), scale: vec2(ease::out(risen), 1.0), ..Look::PLAIN };
    ui.stretched("moment.beam", stand, beam.faded(0.8));
    let feet = stand.at(0.5, 0.95) - vec2(0.0, ease::arc(risen) * height * 0.12);
    ui.figure(figure, feet, height, Look { flash: 0.7 * ease::arc(risen), ..Look::PLAIN }.posed(Pose::Cheer(risen)));
}
