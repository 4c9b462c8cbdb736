//! What is stuck, pressed or drawn on the journal's pages.

use super::scale::{radius, space, stroke};
use super::surface::SHADOW;
use super::{Color, Look, Rect, Slab, Style, Ui, Vec2, theme, vec2};

const ARROW_STEPS: usize = 14;
const RAYS: usize = 14;
/// The width of a ray's end, as a share of its length, and the size at which it is rasterised.
const RAY_SPREAD: f32 = 0.22;
const RAY_SIDE: f32 = 128.0;
const STAMP_TILT: f32 = -0.12;
const PLAQUE_CORNER: f32 = 8.0;

impl Ui {
    /// A painted plate with cut corners and an inner line: the body of a button, or the ground of a big number.
    pub fn plaque(&mut self, rect: Rect, color: Color) {
        let corner = PLAQUE_CORNER.min(rect.size().min_element() / 4.0);
        let is_light = color.luminance() > theme::LIGHT_GROUND;
        let line = if is_light { color.darker(0.55).alpha(0.5) } else { color.lighter(0.6).alpha(0.55) };
        self.cut_slab(rect, corner, theme::NIGHT, theme::NIGHT);
        self.cut_slab(
            rect.inset(1.5),
            corner - 0.8,
            color.lighter(0.1),
            color.darker(if is_light { 0.08 } else { 0.2 }),
        );
        self.cut_outline(rect.inset(corner / 2.0), corner * 0.7, stroke::THIN, line);
    }

    /// A banner with folded tails, all within `rect`. Its type grows with its height.
    pub fn ribbon(&mut self, rect: Rect, text: &str, color: Color) {
        let height = rect.h * 0.82;
        let band = Rect { h: height, ..rect.pad(height * 0.6, 0.0) };
        for (x, mirror) in [(rect.x + height / 2.0, false), (rect.right() - height / 2.0, true)] {
            let tail = Rect::square(vec2(x, rect.bottom() - height * 0.4), height);
            self.sprite_with("journal.ribbon_tail", tail, Look::tinted(color).mirrored(mirror));
        }
        self.fill(band, space::HAIR, theme::INK);
        self.gradient(band.inset(1.5), 1.0, color.lighter(0.1), color.darker(0.12));
        let style = Style::NAME.size((height * 0.6).clamp(theme::MIN_TEXT, 30.0)).outlined().centered();
        self.text(band.pad(space::TIGHT, 0.0), text, style);
    }

    /// A blob of wax, with the sprite `emblem` pressed into it.
    pub fn seal(&mut self, rect: Rect, color: Color, emblem: &str) {
        self.sprite_with("journal.seal", rect, Look::tinted(color));
        self.sprite(emblem, Rect::square(rect.center(), rect.size().min_element() * 0.52));
    }

    /// A word in a frame, stamped askew on paper.
    pub fn stamp(&mut self, rect: Rect, text: &str, ink: Color) {
        for (frame, stroke) in [(rect, stroke::PLAIN), (rect.inset(3.5), stroke::THIN)] {
            self.slab(Slab { stroke, angle: STAMP_TILT, ..Slab::new(frame, radius::SMALL, ink.alpha(0.85)) });
        }
        let style = Style::NAME.size(rect.h * 0.55).color(ink).centered().tilted(STAMP_TILT);
        self.text(rect.pad(space::SNUG, space::HAIR), text, style);
    }

    /// A round portrait in a rim of `rim`. The sprite's hat or hair may overlap the rim.
    pub fn medallion(&mut self, rect: Rect, sprite: &str, look: Look, rim: Color) {
        let (center, radius) = (rect.center(), rect.size().min_element() / 2.0);
        let width = (radius * 0.14).max(stroke::PLAIN);
        self.disc(center + vec2(0.0, 1.5), radius, SHADOW);
        self.disc(center, radius, theme::INK);
        self.disc(center, radius - 1.0, rim);
        self.disc(center, radius - 1.0 - width, theme::SKY.mix(theme::PAPER, 0.55));
        self.ring(center, radius - width, stroke::THIN, theme::INK.alpha(0.6));
        self.sprite_with(sprite, Rect::square(center, radius * 1.62), look);
    }

    /// An arrow that thickens towards its head. `bend` is how far it bows to its right, as a share of its length.
    pub fn arrow(&mut self, from: Vec2, to: Vec2, bend: f32, width: f32, color: Color) {
        let pull = from.midpoint(to) + (to - from).perp() * bend * 2.0;
        let heading = (to - pull).normalize_or_zero();
        let head = width * 2.4 + 6.0;
        let neck = to - heading * head * 0.5;
        let point = |step: usize| {
            let along = step as f32 / ARROW_STEPS as f32;
            from.lerp(pull, along).lerp(pull.lerp(neck, along), along)
        };
        // A thick arrow lies over a board, and needs an edge to stand out from it.
        let edge = [(stroke::PLAIN, theme::CREAM.alpha(f32::from(color.0[3]) / 255.0))];
        let edges = if width > stroke::PLAIN { &edge[..] } else { &[] };
        for &(extra, color) in edges.iter().chain(&[(0.0, color)]) {
            for step in 0..ARROW_STEPS {
                let taper = 0.4 + 0.6 * step as f32 / ARROW_STEPS as f32;
                self.line(point(step), point(step + 1), width * taper + extra, color);
            }
            let look = Look { color, angle: heading.to_angle(), ..Look::PLAIN }.scaled(1.0 + 2.0 * extra / head);
            self.sprite_with("journal.arrowhead", Rect::square(neck, head), look);
        }
    }

    /// A loop of red pencil round `rect`.
    pub fn pencil_ring(&mut self, rect: Rect) {
        self.stretched("journal.ring", rect, Look { color: theme::RED, ..Look::PLAIN });
    }

    /// Rays that fade out at `reach`. Each is a sprite of its own, which stays sharp at any size.
    pub fn rays(&mut self, center: Vec2, reach: f32, turn: f32, color: Color) {
        for ray in 0..RAYS {
            let angle = turn + std::f32::consts::TAU * ray as f32 / RAYS as f32;
            let middle = center + Vec2::from_angle(angle) * reach / 2.0;
            let scale = vec2(reach, reach * RAY_SPREAD) / RAY_SIDE;
            self.sprite_with("moment.ray", Rect::square(middle, RAY_SIDE), Look { color, angle, scale, ..Look::PLAIN });
        }
    }

    /// A painted ground with rays from its middle, to set a picture off.
    pub fn sunburst(&mut self, rect: Rect, color: Color) {
        self.gradient(rect, space::HAIR, color.darker(0.35), color.darker(0.1));
        self.stretched("journal.rays", rect, Look::PLAIN.faded(0.13));
        let side = rect.size().min_element();
        self.glow(Rect::square(rect.center(), side * 0.5), side, side * 0.25, color.lighter(0.6).alpha(0.45));
    }
}
