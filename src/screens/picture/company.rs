//! The company in its ranks at the road's end, with the fallen pale above them.

use crate::rules::company::Unit;
use crate::rules::content::Id;
use crate::rules::run::Run;
use crate::rules::terms::{Mode, Outcome};
use crate::screens::common::scatter;
use crate::text::describe::people;
use crate::ui::{Look, Pose, Rect, Ui, ease, theme, vec2};

/// Figures stand this far apart, as a share of their height.
const ELBOW_ROOM: f32 = 0.72;
/// How far each rank stands above the one before it, as a share of a figure's height.
const RAKE: f32 = 0.42;
const TALLEST: f32 = 170.0;
/// On Lantern Road, so many of the Walker's Mythics stand in for a company.
const MYTHICS: usize = 4;
const GHOST_SIZE: f32 = 0.74;

/// `progress` runs from 0 to 1 as they take their places.
pub fn draw(ui: &mut Ui, rect: Rect, run: &Run, progress: f32) {
    let mut living: Vec<String> = run.roster.company.iter().map(people::figure_of).collect();
    // The Walker stands with the leader, in the middle of the front rank.
    living.insert(
        living.len().min(1),
        if run.has_company() || !run.has_duels() { "folk.walker".to_owned() } else { run.kit.archetype.key() },
    );
    if run.setup.mode == Mode::LanternRoad {
        living.extend(
            run.loadout
                .gear
                .pet
                .map(Id::key)
                .into_iter()
                .chain(run.loadout.gear.recipes.iter().take(MYTHICS).map(|mythic| mythic.key())),
        );
    }
    let ghost_ranks = f32::from(!run.roster.fallen.is_empty());
    let fit = |ranks: usize| {
        let across = living.len().div_ceil(ranks) as f32 + if ranks > 1 { 0.5 } else { 0.0 };
        let down = 1.0 + RAKE * (ranks - 1) as f32 + GHOST_SIZE * 0.8 * ghost_ranks;
        (rect.w / (1.0 + ELBOW_ROOM * (across - 1.0))).min(rect.h / down).min(TALLEST)
    };
    let ranks = (1..=3).rev().max_by_key(|&ranks| fit(ranks) as i32).unwrap_or(1);
    let height = fit(ranks);
    let front = rect.bottom() - height * 0.1;
    let back = front - height * RAKE * (ranks - 1) as f32;
    draw_ghosts(
        ui,
        Rect { h: back - height * 0.8 - rect.y, ..rect },
        &run.roster.fallen,
        height * GHOST_SIZE,
        progress,
    );

    let has_won = run.outcome == Some(Outcome::Won);
    for (rank, figures) in living.chunks(living.len().div_ceil(ranks)).enumerate().rev() {
        // Each face of a rank shows between two of the rank before it.
        let stagger = if (figures.len() + rank + living.len().div_ceil(ranks)).is_multiple_of(2) || ranks == 1 {
            0.0
        } else {
            0.5
        };
        for (index, figure) in figures.iter().enumerate().rev() {
            let place = from_the_middle(index, figures.len()) + stagger;
            let arrival = ui.progress((progress * 2.5 - scatter(index as i32, rank as i32)).clamp(0.0, 1.0));
            let hop = if has_won { ease::arc(arrival) * 0.2 + ui.sway(1.1, place * 0.37).max(0.0) * 0.03 } else { 0.0 };
            let feet = vec2(rect.center().x + place * height * ELBOW_ROOM, front - height * (RAKE * rank as f32 + hop));
            let pose = if has_won { Pose::Cheer(arrival) } else { Pose::Stand };
            ui.figure(figure, feet, height, Look::PLAIN.posed(pose).mirrored(place > 0.0));
        }
    }
}

/// The place in a row, counted from its middle, of one who is so far down its order: the first stand in the middle.
fn from_the_middle(index: usize, count: usize) -> f32 {
    let outward = if count.is_multiple_of(2) { (index / 2) as f32 + 0.5 } else { index.div_ceil(2) as f32 };
    if index.is_multiple_of(2) { -outward } else { outward }
}

fn draw_ghosts(ui: &mut Ui, sky: Rect, fallen: &[Unit], height: f32, progress: f32) {
    let step = (height * 1.1).min((sky.w - height) / fallen.len().max(1) as f32);
    let pallor = Look { grey: 1.0, flash: 0.4, color: theme::SKY.lighter(0.5), ..Look::PLAIN };
    for (index, unit) in fallen.iter().enumerate().rev() {
        let place = from_the_middle(index, fallen.len());
        let float = (ui.sway(3.0, place * 0.3) * 0.03 + ui.lively(1.0 - ease::out(progress)) * 0.3) * height;
        let feet = vec2(sky.center().x + place * step, sky.bottom() + float);
        ui.glow(
            Rect::square(feet - vec2(0.0, height * 0.45), height * 0.5),
            height,
            height * 0.25,
            theme::CREAM.alpha(0.3),
        );
        ui.figure(&people::figure_of(unit), feet, height, pallor.faded(0.75).mirrored(place > 0.0));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_row_fills_from_its_middle() {
        let row = |count| (0..count).map(|index| from_the_middle(index, count)).collect::<Vec<_>>();
        assert_eq!(row(3), [0.0, 1.0, -1.0]);
        assert_eq!(row(4), [-0.5, 0.5, -1.5, 1.5]);
    }
}
