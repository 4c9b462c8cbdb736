//! The pencil as all three battles show it: its button, the finger's stroke, and graphite on the board.

use crate::rules::content::walker::Stance;
use crate::rules::pencil::Pencil;
use crate::text::{tr, word};
use crate::ui::scale::space::{HAIR, TIGHT};
use crate::ui::{Button, Color, Look, Rect, Style, Ui, Vec2, theme, vec2};
use std::f32::consts::TAU;

const GRAPHITE: Color = Color::hex(0x3a3540);
/// It lies under the graphite, so that a stroke shows on a dark board too.
const PAPER: Color = Color::hex(0xf6ecd2);
const LEAD_WIDTH: f32 = 3.0;
/// How far a hand strays from the true line, and how often.
const WOBBLE: f32 = 1.3;
const WOBBLE_EVERY: f32 = 18.0;
const RING_POINTS: usize = 18;
/// The side of the pencil that follows the finger.
const HELD_PENCIL: f32 = 56.0;
const CAPTION_HEIGHT: f32 = 16.0;
const MOST_PENCILS_SHOWN: i32 = 3;

/// The control `pencil`, with a pencil for each charge. Returns whether it was tapped.
pub fn button(ui: &mut Ui, rect: Rect, pencil: &Pencil, is_drawing: bool) -> bool {
    let Some(&stance) = pencil.stances.first() else { return false };
    let label = tr!("pencil.label", stance = word("pencil.verb", stance), n = pencil.charges);
    let refusal = if pencil.charges > 0 { None } else { Some(tr!("pencil.spent")) };
    let button = Button::new("pencil", String::new()).labelled(label).color(PAPER).selected(is_drawing);
    let tapped = ui.button(rect, button.refused(refusal).shortcut('Y'));

    let mut face = rect.pad(TIGHT, TIGHT);
    face.cut_bottom(HAIR);
    let caption = match pencil.charges {
        _ if is_drawing => tr!("pencil.put_down"),
        0 => tr!("pencil.used"),
        _ => word("pencil.verb", stance),
    };
    let color = if pencil.charges > 0 { theme::INK } else { theme::MUTED };
    ui.text(
        face.cut_bottom(CAPTION_HEIGHT),
        &caption,
        Style::LABEL.size(theme::MIN_TEXT + 1.0).centered().color(color),
    );
    let shown = pencil.charges.clamp(1, MOST_PENCILS_SHOWN);
    let look = if pencil.charges > 0 { Look::PLAIN } else { Look { grey: 1.0, ..Look::PLAIN }.faded(0.5) };
    for index in 0..shown {
        let offset = (index as f32 - (shown - 1) as f32 / 2.0) * face.h / 2.0;
        ui.sprite_with("pencil.plain", Rect::square(face.center() + vec2(offset, 0.0), face.h), look);
    }
    tapped
}

pub fn sprite(stance: Stance) -> String {
    format!("pencil.{}", <&str>::from(stance))
}

/// Lets the finger draw in `area`, and shows its trail. Call it last, so that the trail lies on top.
/// Returns the stroke once the finger is lifted.
pub fn take_stroke(ui: &mut Ui, area: Rect) -> Option<Stroke> {
    ui.let_draw(area);
    if let Some(trail) = ui.trail() {
        lay_graphite(ui, &trail, 1.0);
        if let Some(&tip) = trail.last() {
            ui.sprite("pencil.plain", Rect::new(tip.x, tip.y - HELD_PENCIL, HELD_PENCIL, HELD_PENCIL));
        }
    }
    ui.stroke().map(|points| Stroke { points })
}

/// What a finger drew. It has at least two points.
pub struct Stroke {
    points: Vec<Vec2>,
}

impl Stroke {
    pub fn start(&self) -> Vec2 {
        self.points[0]
    }

    pub fn end(&self) -> Vec2 {
        self.points[self.points.len() - 1]
    }

    /// The middle of the box round it.
    pub fn middle(&self) -> Vec2 {
        let (least, most) = self.corners();
        least.midpoint(most)
    }

    fn corners(&self) -> (Vec2, Vec2) {
        let fold = |pick: fn(Vec2, Vec2) -> Vec2| self.points.iter().copied().fold(self.start(), pick);
        (fold(Vec2::min), fold(Vec2::max))
    }

    /// It comes back near to where it began. A finger seldom closes a ring exactly.
    pub fn is_ring(&self) -> bool {
        let length: f32 = self.points.windows(2).map(|pair| pair[0].distance(pair[1])).sum();
        self.start().distance(self.end()) < length / 3.0
    }

    /// Points all along it, no more than `step` apart, so that a fast finger skips nothing.
    pub fn along(&self, step: f32) -> Vec<Vec2> {
        subdivided(&self.points, step)
    }
}

fn subdivided(points: &[Vec2], step: f32) -> Vec<Vec2> {
    let mut along: Vec<Vec2> = points.first().copied().into_iter().collect();
    for pair in points.windows(2) {
        let steps = (pair[0].distance(pair[1]) / step).ceil().max(1.0);
        along.extend((1..=steps as usize).map(|done| pair[0].lerp(pair[1], done as f32 / steps)));
    }
    along
}

/// A stroke through these points, as a hand would draw it. A preview has less `opacity`.
pub fn line(ui: &mut Ui, points: &[Vec2], opacity: f32) {
    let mut along = subdivided(points, WOBBLE_EVERY);
    for (index, point) in along.iter_mut().enumerate() {
        *point += Vec2::from_angle(index as f32 * 2.4) * WOBBLE;
    }
    lay_graphite(ui, &along, opacity);
}

/// A ring that runs a little past its own start.
pub fn ring(ui: &mut Ui, center: Vec2, radius: f32, opacity: f32) {
    let point = |index: usize| {
        let turns = index as f32 / RING_POINTS as f32;
        center + Vec2::from_angle((turns - 0.3) * TAU) * radius * (0.94 + 0.12 * turns)
    };
    lay_graphite(ui, &(0..=RING_POINTS + 2).map(point).collect::<Vec<_>>(), opacity);
}

fn lay_graphite(ui: &mut Ui, points: &[Vec2], opacity: f32) {
    ui.polyline(points, LEAD_WIDTH * 2.0, PAPER.alpha(0.55 * opacity));
    ui.polyline(points, LEAD_WIDTH, GRAPHITE.alpha(opacity));
}
