//! Where each foe stands, and where its plate goes.

use crate::rules::duel::View;
use crate::text::describe;
use crate::ui::scale::space::{GAP, HAIR, ROOMY, TIGHT};
use crate::ui::{Rect, Style, Ui, Vec2, vec2};

const NAME: f32 = 24.0;
const BAR: f32 = 20.0;
const BADGES: f32 = 22.0;
const INTENT: Vec2 = vec2(92.0, 38.0);
const WIDEST_PLATE: f32 = 330.0;
/// A lone foe with this much room has its intent beside its name. Any other has it on top.
const WIDE_PLATE: f32 = 250.0;
const WIDEST_STACK: f32 = 140.0;
const APART: f32 = 10.0;
/// In a field that is lower than this, a narrow plate has no name.
const NAMED_FIELD: f32 = 215.0;
const TALLEST_FOE: f32 = 400.0;
const LARGEST_SIZE: f32 = 145.0;
/// The width of a boss's lane, as a share of an ordinary one.
const CHIEFS_LANE: f32 = 1.4;
/// The sky that is left for whoever speaks, if the foes can still be this tall.
const SKY: f32 = 96.0;
const TALL_ENOUGH: f32 = 205.0;

#[derive(Clone, Copy)]
pub struct Spot {
    /// All that it has to itself.
    pub lane: Rect,
    pub feet: Vec2,
    pub height: f32,
    /// All of its name, its HP and its intent.
    pub plate: Rect,
    pub name: Rect,
    pub bar: Rect,
    pub intent: Rect,
}

/// The foes stand in a row, each within its lane, and all but a boss have their plates at one height.
pub fn all(ui: &Ui, field: Rect, view: &View) -> Vec<Spot> {
    let foes = || 0..view.foes.len();
    let is_dread = |foe: usize| view.deadly && foe == view.chief;
    let weight = |foe: usize| if is_dread(foe) { CHIEFS_LANE } else { 1.0 };
    let unit = field.w / foes().map(weight).sum::<f32>();
    let name_width = (unit - APART).min(WIDEST_STACK) - 2.0 * TIGHT;
    let name_height = |foe| ui.text_height(&describe::duel::foe_name(view, foe), ui.smallest(Style::NAME), name_width);
    let name = if field.h < NAMED_FIELD { 0.0 } else { foes().map(name_height).fold(BAR, f32::max) };
    let mut rest = field;
    let spot = |foe: usize| {
        let size = (f32::from(view.foes[foe].def.size) / LARGEST_SIZE).sqrt().min(1.0);
        Spot::new(rest.cut_left(unit * weight(foe)), if is_dread(foe) { 1.0 } else { size }, name, view.foes.len() == 1)
    };
    foes().map(spot).collect()
}

impl Spot {
    /// `name` is the height of the name on a narrow plate.
    fn new(lane: Rect, size: f32, name: f32, is_alone: bool) -> Spot {
        let is_wide = is_alone && lane.w >= WIDE_PLATE;
        let width = (lane.w - APART).min(if is_wide { WIDEST_PLATE } else { WIDEST_STACK });
        let depth = BAR + 2.0 * TIGHT + if is_wide { NAME } else { INTENT.y + name.max(HAIR) };
        let feet = lane.at(0.5, 1.0) - vec2(0.0, ROOMY);
        let room = feet.y - lane.y - depth - BADGES / 2.0;
        let room = (room - SKY).max(room.min(TALL_ENOUGH)).min(TALLEST_FOE);
        let widest = lane.w - GAP;
        let height = (room * size).min(widest * size.sqrt());
        let tallest = if is_alone { height } else { room.min(widest) };
        let top = (feet.y - tallest - BADGES / 2.0 - depth).max(lane.y + TIGHT);
        let plate = Rect::new(feet.x - width / 2.0, top, width, depth);
        let mut inside = plate.inset(TIGHT);
        let intent = if is_wide { inside.cut_right(INTENT.x) } else { inside.cut_top(INTENT.y) };
        inside.cut_right(if is_wide { TIGHT } else { 0.0 });
        let bar = inside.cut_bottom(BAR);
        Spot { lane, feet, height, plate, name: Rect { h: if is_wide { NAME } else { name }, ..inside }, bar, intent }
    }

    pub fn chest(self) -> Vec2 {
        self.feet - vec2(0.0, self.height * 0.45)
    }

    pub fn head(self) -> Vec2 {
        self.feet - vec2(0.0, self.height * 0.9)
    }

    /// Its statuses and quirks, which hang from the plate.
    pub fn badges(self) -> Rect {
        Rect { y: self.bar.bottom(), h: BADGES, ..self.plate }
    }

    /// Where the arrow of an aimed blow starts, which is under the foe's face.
    pub fn aims_from(self) -> Vec2 {
        self.chest().lerp(self.feet, 0.35)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_foe_keeps_to_its_lane_and_under_its_plate() {
        for (width, height) in [(100.0, 180.0), (127.0, 390.0), (190.0, 260.0), (660.0, 420.0)] {
            let lane = Rect::new(0.0, 0.0, width, height);
            let spot = Spot::new(lane, 1.0, BAR, width > WIDE_PLATE);
            assert!(spot.height <= lane.w && spot.plate.w <= lane.w && spot.plate.y >= lane.y);
            assert!(spot.plate.bottom() <= spot.feet.y - spot.height, "{width} x {height}");
        }
    }
}
