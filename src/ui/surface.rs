//! What things lie on: paper, leather and wood.

use super::scale::{radius, space, stroke};
use super::{Color, Look, Rect, Slab, Ui, Vec2, theme, vec2};

pub(super) const SHADOW: Color = Color([0x1d, 0x11, 0x0d, 0x58]);
/// The length of one tooth of a torn edge, and how far it strays from the straight.
const TOOTH: f32 = 17.0;
const RAGGED: f32 = 2.2;
const TAPE: f32 = 44.0;
const STITCH: f32 = 9.0;
const PLANK: f32 = 34.0;
/// The area of paper that holds one fleck.
const AREA_PER_FLECK: f32 = 9000.0;
const MOST_FLECKS: usize = 60;

/// A fixed number from -1 to 1 for each step, so that a rough edge stays still.
fn wobble(step: usize) -> f32 {
    let mixed = (step as u32 + 1).wrapping_mul(0x9e37_79b1);
    ((mixed ^ mixed >> 15).wrapping_mul(0x85eb_ca6b) >> 16) as f32 / 32768.0 - 1.0
}

/// The points of a tear from one place to another.
fn tear(from: Vec2, to: Vec2, depth: f32) -> Vec<Vec2> {
    let teeth = (from.distance(to) / TOOTH).ceil().max(1.0) as usize;
    let across = (to - from).normalize_or_zero().perp() * depth;
    let stray = |tooth: usize| if tooth.is_multiple_of(teeth) { 0.0 } else { wobble(tooth + teeth) };
    (0..=teeth).map(|tooth| from.lerp(to, tooth as f32 / teeth as f32) + across * stray(tooth)).collect()
}

impl Ui {
    /// A page of the journal. Text that is drawn on it turns to ink.
    pub fn paper(&mut self, rect: Rect) {
        self.fill(rect, radius::SMALL, theme::WORN);
        let margin = space::GAP.min(rect.size().min_element() / 4.0);
        self.glow(rect.inset(margin), radius::LARGE, margin, theme::PAPER);
        let flecks = ((rect.w * rect.h / AREA_PER_FLECK) as usize).min(MOST_FLECKS);
        for fleck in 0..flecks {
            let at =
                rect.center() + rect.inset(space::GAP).size() / 2.0 * vec2(wobble(3 * fleck), wobble(3 * fleck + 1));
            self.line(at, at + vec2(2.0, 1.5) * wobble(3 * fleck + 2), 1.2, theme::WOOD.alpha(0.14));
        }
    }

    /// A page that is torn along its edge with a picture, which lies above it or to its left.
    pub fn paper_beside(&mut self, page: Rect, picture: Rect) {
        self.paper(page);
        self.torn_edge(page.at(0.0, 0.0), if picture.y < page.y { page.at(1.0, 0.0) } else { page.at(0.0, 1.0) });
    }

    /// A slip with torn edges and a shadow, all within `rect`.
    pub fn note(&mut self, rect: Rect) {
        self.torn(rect, theme::SLIP);
    }

    pub fn torn(&mut self, rect: Rect, color: Color) {
        let width = 2.0 * RAGGED + stroke::THIN;
        let inside = rect.inset(width);
        self.glow(rect.inset(RAGGED).shift(vec2(0.0, 3.0)), radius::SMALL, 4.0, SHADOW);
        let corners = [(0.0, 0.0), (1.0, 0.0), (1.0, 1.0), (0.0, 1.0), (0.0, 0.0)].map(|(x, y)| inside.at(x, y));
        let edge: Vec<Vec2> = corners.windows(2).flat_map(|side| tear(side[0], side[1], RAGGED * 0.7)).collect();
        self.polyline(&edge, width + stroke::PLAIN, theme::FADED_INK.mix(color, 0.35));
        self.polyline(&edge, width, color);
        self.fill(inside, 0.0, color);
    }

    /// Tape over the top corners of `rect`.
    pub fn tape(&mut self, rect: Rect) {
        for (across, side) in [(0.0, 1.0), (1.0, -1.0)] {
            let place = Rect::square(rect.at(across, 0.0) + vec2(side * space::GAP, space::SNUG), TAPE);
            self.sprite_with("journal.tape", place, Look { angle: -0.62 * side, ..Look::PLAIN });
        }
    }

    /// The white, ragged edge where a page was torn between two points. It hides the join of a page and a picture.
    pub fn torn_edge(&mut self, from: Vec2, to: Vec2) {
        let edge = tear(from, to, 2.0 * RAGGED);
        self.polyline(&edge, 5.0 * RAGGED, theme::SLIP);
    }

    /// A stitched bar, such as a header.
    pub fn leather(&mut self, rect: Rect) {
        self.gradient(rect, 0.0, theme::RAISED.mix(theme::PANEL, 0.3), theme::PANEL.mix(theme::NIGHT, 0.3));
        let seam = rect.bottom() - space::TIGHT;
        for stitch in 0..(rect.w / STITCH) as usize {
            let x = rect.x + (stitch as f32 + 0.25) * STITCH;
            self.fill(Rect::new(x, seam, STITCH / 2.0, stroke::THIN), 0.5, theme::BRASS.alpha(0.45));
        }
    }

    /// Dark boards with a brass lip, such as the table under a battle's buttons.
    pub fn wood(&mut self, rect: Rect) {
        self.gradient(rect, 0.0, theme::PANEL, theme::NIGHT.mix(theme::PANEL, 0.35));
        for plank in 0..(rect.h / PLANK).ceil() as usize {
            let top = rect.y + plank as f32 * PLANK;
            self.fill(Rect { y: top, h: stroke::THIN, ..rect }, 0.0, theme::NIGHT.alpha(0.5));
            for streak in (0..3).map(|streak| 3 * plank + streak) {
                let middle = vec2(
                    rect.center().x + rect.w * 0.4 * wobble(streak),
                    top + PLANK * (0.5 + 0.4 * wobble(streak + 50)),
                );
                let grain = Rect::around(middle, rect.w * 0.4, stroke::THIN);
                self.fill(grain.intersect(rect), 0.5, theme::WOOD.alpha(0.12));
            }
        }
        self.fill(Rect { h: stroke::PLAIN, ..rect }, 0.0, theme::WOOD);
    }

    /// A leather plate with a brass line.
    pub fn panel(&mut self, rect: Rect) {
        self.cut_slab(rect.inset(-1.5), radius::MEDIUM + 1.0, theme::NIGHT, theme::NIGHT);
        self.cut_slab(rect, radius::MEDIUM, theme::PANEL.mix(theme::RAISED, 0.4), theme::PANEL);
        self.cut_outline(rect.inset(space::HAIR), radius::MEDIUM - 1.0, stroke::THIN, theme::BRASS.alpha(0.35));
    }

    /// A shallow recess for a row or a figure, which suits the paper or the leather that it lies on.
    pub fn well(&mut self, rect: Rect) {
        let color = if self.is_light_at(rect.center()) { theme::BRASS.alpha(0.18) } else { theme::NIGHT.alpha(0.55) };
        self.fill(rect, radius::MEDIUM, color);
    }

    /// A rectangle whose corners are cut off by `corner`.
    pub fn cut_slab(&mut self, rect: Rect, corner: f32, top: Color, bottom: Color) {
        self.slab(Slab { bottom, cut: true, ..Slab::new(rect, corner, top) });
    }

    pub fn cut_outline(&mut self, rect: Rect, corner: f32, stroke: f32, color: Color) {
        self.slab(Slab { stroke, cut: true, ..Slab::new(rect, corner, color) });
    }
}
