//! The company standing together, on the road or in a picture taped into the journal.

use crate::rules::run::Run;
use crate::screens::common::walker_figure;
use crate::text::describe::people;
use crate::ui::scale::{space, stroke};
use crate::ui::{Color, Look, Rect, Ui, Vec2, theme, vec2};

const MOST_FIGURES: usize = 6;
/// As shares of a figure's height: how far the back rank stands up the ground, the widest step from one figure to the
/// next, and the width of one.
const DEPTH: f32 = 0.3;
const STEP: f32 = 0.52;
const GIRTH: f32 = 0.8;
/// Any closer than this, and a figure hides the face behind it.
const LEAST_STEP: f32 = 0.42;
/// The height of two ranks, in figures.
pub const RANKS_HEIGHT: f32 = 0.9 + DEPTH;

/// The first few of the company, or the Walker who has none.
pub fn company_figures(run: &Run) -> Vec<String> {
    if run.roster.company.is_empty() {
        return vec![walker_figure(run)];
    }
    run.roster.company.iter().take(MOST_FIGURES).map(people::figure_of).collect()
}

/// Where each stands from the middle of the front rank. The leader is foremost, and the back rank looks through the
/// gaps of the front one.
fn places(count: usize, height: f32, width: f32) -> Vec<Vec2> {
    let count = count.min(1 + ((width / height - GIRTH) / LEAST_STEP) as usize);
    let gaps = count.saturating_sub(1) as f32;
    let step = ((width - height * GIRTH) / gaps.max(1.0)).clamp(0.0, height * STEP);
    (0..count).map(|index| vec2((gaps / 2.0 - index as f32) * step, -DEPTH * height * (index % 2) as f32)).collect()
}

/// Stands as many figures of `height` as fit `width`, in two ranks. A mirrored look turns the whole group round.
pub fn ranks(ui: &mut Ui, figures: &[String], feet: Vec2, (height, width): (f32, f32), look: Look) {
    let places = places(figures.len(), height, width);
    for index in (1..places.len()).step_by(2).chain((0..places.len()).step_by(2)) {
        let breath = ui.sway(1.4, index as f32 * 0.3) * 0.02;
        let scale = look.scale * vec2(1.0 - breath, 1.0 + breath) * if index % 2 == 0 { 1.0 } else { 0.94 };
        let place = places[index] * vec2(look.scale.x.signum(), 1.0);
        ui.figure(&figures[index], feet + place, height, Look { scale, ..look });
    }
}

/// A picture of somebody on a painted ground, taped to the page.
pub fn snapshot(ui: &mut Ui, rect: Rect, figure: &str, color: Color) {
    ui.note(rect);
    let window = rect.inset(space::GAP + stroke::THIN);
    ui.sunburst(window, color);
    ui.gradient({ window }.cut_bottom(window.h * 0.16), 0.0, color.darker(0.35), color.darker(0.6));
    ui.outline(window, space::HAIR, stroke::THIN, theme::SEPIA);
    ui.figure(figure, window.at(0.5, 0.94), window.size().min_element(), Look::PLAIN);
    ui.tape(rect);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn neighbours_stand_in_different_ranks_and_nobody_is_outside_the_width() {
        for count in 1..=MOST_FIGURES {
            let places = places(count, 90.0, 240.0);
            assert!(places.iter().all(|place| place.x.abs() + 90.0 * GIRTH / 2.0 <= 120.01));
            assert!(places.windows(2).all(|pair| pair[0].y != pair[1].y && pair[0].x - pair[1].x >= 90.0 * LEAST_STEP));
        }
    }
}
