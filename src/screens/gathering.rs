//! People in their ranks at the end of a battle or of the road, with the fallen pale above them.

use super::common::{Scenery, scatter, walker_figure};
use super::weather;
use crate::rules::content::Id;
use crate::rules::content::run::RegionId;
use crate::rules::run::Run;
use crate::rules::terms::{Mode, Outcome};
use crate::text::describe::people;
use crate::ui::scale::space;
use crate::ui::{Look, Pose, Rect, Ui, ease, theme, vec2};

/// Figures stand this far apart, as a share of their height.
const ELBOW_ROOM: f32 = 0.82;
/// How far each rank stands above the one before it, as a share of a figure's height.
const RAKE: f32 = 0.58;
const TALLEST: f32 = 230.0;
/// On Lantern Road, so many of the Walker's Mythics stand in for a company.
const MYTHICS: usize = 4;
const RIBBON: f32 = 46.0;
const WIDEST_RIBBON: f32 = 340.0;
/// Another rank hides faces, so it must make the figures this many times as large.
const WORTH_A_RANK: f32 = 1.35;
const GHOST_SIZE: f32 = 0.74;

/// The sprites of the living, the foremost first, and of the fallen.
pub struct Gathering {
    pub living: Vec<String>,
    pub fallen: Vec<String>,
    pub outcome: Outcome,
}

impl Gathering {
    /// Everyone who walked the road.
    pub fn of(run: &Run) -> Gathering {
        let mut living: Vec<String> = run.roster.company.iter().map(people::figure_of).collect();
        // The Walker stands with the leader, in the middle of the front rank.
        living.insert(living.len().min(1), walker_figure(run));
        if run.setup.mode == Mode::LanternRoad {
            let gear = &run.loadout.gear;
            living.extend(gear.pet.map(Id::key));
            living.extend(gear.recipes.iter().take(MYTHICS).map(|mythic| mythic.key()));
        }
        let fallen = run.roster.fallen.iter().map(people::figure_of).collect();
        Gathering { living, fallen, outcome: run.outcome.unwrap_or(Outcome::Lost) }
    }

    /// Draws them in a region's landscape, under a ribbon that keeps `margin` clear at each side.
    pub fn stage(&self, ui: &mut Ui, rect: Rect, region: RegionId, (title, margin): (&str, f32), progress: f32) {
        let mut room = rect.inset(space::SNUG);
        let ribbon = room.cut_top(RIBBON).pad(margin, 0.0).centered(WIDEST_RIBBON, RIBBON);
        // They stand on the land, which in a tall picture begins well above its foot.
        room.cut_bottom(((room.h - room.w * 0.7) * 0.3).max(0.0));
        ui.backdrop(&Scenery::of(region).backdrop, rect, 0.72);
        ui.clipped(rect, |ui| {
            weather::draw(ui, region, rect);
            self.draw_sky(ui, rect);
            self.draw(ui, room, progress);
        });
        ui.ribbon(ribbon, title, if self.outcome == Outcome::Won { theme::RED } else { theme::SLATE });
    }

    /// A dawn for a win, and a dusk for a loss. The landscape shows through.
    fn draw_sky(&self, ui: &mut Ui, rect: Rect) {
        if self.outcome == Outcome::Lost {
            return ui.gradient(rect, 0.0, theme::INK.alpha(0.45), theme::BLUE_INK.alpha(0.2));
        }
        ui.gradient(rect, 0.0, theme::SKY.alpha(0.4), theme::GOLD.alpha(0.45));
        let turn = ui.sway(9.0, 0.0) * 0.08;
        ui.rays(rect.at(0.5, 0.6), rect.size().max_element() * 0.8, turn, theme::CREAM.alpha(0.65));
    }

    /// `progress` runs from 0 to 1 as they take their places.
    pub fn draw(&self, ui: &mut Ui, rect: Rect, progress: f32) {
        let Gathering { living, fallen, .. } = self;
        let has_won = self.outcome == Outcome::Won;
        let ghost_ranks = f32::from(!fallen.is_empty());
        let fit = |ranks: usize| {
            let across = living.len().div_ceil(ranks) as f32 + if ranks > 1 { 0.5 } else { 0.0 };
            let down = 1.0 + RAKE * (ranks - 1) as f32 + GHOST_SIZE * 0.8 * ghost_ranks;
            (rect.w / (1.0 + ELBOW_ROOM * (across - 1.0))).min(rect.h / down).min(TALLEST)
        };
        let ranks =
            (1..=3).rev().max_by_key(|&ranks| (fit(ranks) / WORTH_A_RANK.powi(ranks as i32)) as i32).unwrap_or(1);
        let height = fit(ranks);
        let front = rect.bottom() - height * 0.1;
        let back = front - height * RAKE * (ranks - 1) as f32;
        draw_ghosts(ui, Rect { h: back - height * 0.8 - rect.y, ..rect }, fallen, height * GHOST_SIZE, progress);

        for (rank, figures) in living.chunks(living.len().div_ceil(ranks)).enumerate().rev() {
            // Each face of a rank shows between two of the rank before it.
            let is_like_the_front = (figures.len() + living.len().div_ceil(ranks)).is_multiple_of(2);
            let way = if is_like_the_front == rank.is_multiple_of(2) { -1.0 } else { 1.0 };
            let stagger = if ranks > 1 { way / 4.0 } else { 0.0 };
            for (index, figure) in figures.iter().enumerate().rev() {
                let place = from_the_middle(index, figures.len()) + stagger;
                let arrival = ui.progress((progress * 2.5 - scatter(index as i32, rank as i32)).clamp(0.0, 1.0));
                let hop =
                    if has_won { ease::arc(arrival) * 0.2 + ui.sway(1.1, place * 0.37).max(0.0) * 0.03 } else { 0.0 };
                let feet =
                    vec2(rect.center().x + place * height * ELBOW_ROOM, front - height * (RAKE * rank as f32 + hop));
                let pose = if has_won { Pose::Cheer(arrival) } else { Pose::Mourn };
                ui.figure(figure, feet, height, Look::PLAIN.posed(pose).mirrored(place > 0.0));
            }
        }
    }
}

/// The place in a row, counted from its middle, of one who is so far down its order: the first stand in the middle.
fn from_the_middle(index: usize, count: usize) -> f32 {
    let outward = if count.is_multiple_of(2) { (index / 2) as f32 + 0.5 } else { index.div_ceil(2) as f32 };
    if index.is_multiple_of(2) { -outward } else { outward }
}

fn draw_ghosts(ui: &mut Ui, sky: Rect, fallen: &[String], height: f32, progress: f32) {
    let step = (height * 1.1).min((sky.w - height) / fallen.len().max(1) as f32);
    let pallor = Look { grey: 1.0, flash: 0.4, color: theme::SKY.lighter(0.5), ..Look::PLAIN };
    for (index, figure) in fallen.iter().enumerate().rev() {
        let place = from_the_middle(index, fallen.len());
        let float = (ui.sway(3.0, place * 0.3) * 0.03 + ui.lively(1.0 - ease::out(progress)) * 0.3) * height;
        let feet = vec2(sky.center().x + place * step, sky.bottom() + float);
        ui.glow(
            Rect::square(feet - vec2(0.0, height * 0.45), height * 0.5),
            height,
            height * 0.25,
            theme::CREAM.alpha(0.3),
        );
        ui.figure(figure, feet, height, pallor.faded(0.75).mirrored(place > 0.0));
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
