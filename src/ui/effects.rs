//! Floating numbers, sparks, flying chips and shakes, which the rules never see.

use super::{Color, Look, Rect, Style, Ui, Vec2, ease, vec2};
use crate::art::Shape;
use quad_rand::RandGenerator;

const FLOAT_SECONDS: f32 = 0.95;
const SPARK_SECONDS: f32 = 0.5;
const STAR_SECONDS: f32 = 0.6;
const FLIGHT_SECONDS: f32 = 0.24;
const SLASH_SECONDS: f32 = 0.3;
const SHAKE_SECONDS: f32 = 0.4;
const STAR: f32 = 54.0;
const CHIP: f32 = 20.0;
const SLASH: f32 = 128.0;
/// The chips that fly in a row, and the share of the way between one and the next.
const CHIPS: usize = 3;
const CHIPS_APART: f32 = 0.18;
const MOST_FLOATERS: usize = 24;
const MOST_SPARKS: usize = 160;

struct Floater {
    at: Vec2,
    text: String,
    color: Color,
    size: f32,
    age: f32,
}

struct Spark {
    at: Vec2,
    reach: Vec2,
    color: Color,
    age: f32,
}

/// A picture that plays once.
struct Flash {
    at: Vec2,
    color: Color,
    kind: FlashKind,
    age: f32,
}

enum FlashKind {
    Star { figure: String, caption: String },
    Flight { to: Vec2 },
    Slash { size: f32 },
}

pub struct Effects {
    flashes: Vec<Flash>,
    /// How far the screen is thrown, and how much of the shake is left, from 1 to 0.
    shake: (f32, f32),
    floaters: Vec<Floater>,
    sparks: Vec<Spark>,
    random: RandGenerator,
}

impl Effects {
    pub(super) fn new() -> Effects {
        Effects {
            flashes: Vec::new(),
            shake: (0.0, 0.0),
            floaters: Vec::new(),
            sparks: Vec::new(),
            random: RandGenerator::new(),
        }
    }

    pub fn clear(&mut self) {
        self.floaters.clear();
        self.sparks.clear();
        self.flashes.clear();
        self.shake = (0.0, 0.0);
    }

    /// A figure on a spiked ground, with a word under it. It takes the place of any that is there.
    pub fn star(&mut self, at: Vec2, figure: String, caption: String, color: Color) {
        self.flashes.retain(|flash| flash.at != at || !matches!(flash.kind, FlashKind::Star { .. }));
        self.flashes.push(Flash { at, color, kind: FlashKind::Star { figure, caption }, age: 0.0 });
    }

    /// Chips that fly from one point to another.
    pub fn fly(&mut self, at: Vec2, to: Vec2, color: Color) {
        if self.flashes.len() < MOST_FLOATERS {
            self.flashes.push(Flash { at, color, kind: FlashKind::Flight { to }, age: 0.0 });
        }
    }

    pub fn slash(&mut self, at: Vec2, size: f32, color: Color) {
        self.flashes.push(Flash { at, color, kind: FlashKind::Slash { size }, age: 0.0 });
    }

    /// Throws all but the scenery about, by up to `reach`.
    pub fn shake(&mut self, reach: f32) {
        self.shake = (reach.max(self.shake.0 * self.shake.1), 1.0);
    }

    /// Text that pops up at a point and drifts away, above any that is still there.
    pub fn float(&mut self, mut at: Vec2, text: String, color: Color, size: f32) {
        for other in self.floaters.iter().filter(|other| other.age < 0.25) {
            if (other.at - at).abs().cmplt(vec2(40.0, size)).all() {
                at.y = other.at.y - size;
            }
        }
        if self.floaters.len() < MOST_FLOATERS {
            self.floaters.push(Floater { at, text, color, size, age: 0.0 });
        }
    }

    pub fn burst(&mut self, at: Vec2, color: Color, count: usize, radius: f32) {
        for _ in 0..count.min(MOST_SPARKS - self.sparks.len()) {
            let [turn, distance] = [(); 2].map(|()| self.random.rand() as f32 / u32::MAX as f32);
            let reach = Vec2::from_angle(turn * std::f32::consts::TAU) * radius * (0.4 + 0.6 * distance);
            self.sparks.push(Spark { at, reach, color, age: 0.0 });
        }
    }
}

impl Ui {
    /// Effects lie over the screen and under its dialogs, so whichever comes first draws them.
    pub(super) fn draw_effects(&mut self) {
        if self.frame.dialog.is_some() {
            return;
        }
        let (mut sparks, mut floaters) =
            (std::mem::take(&mut self.effects.sparks), std::mem::take(&mut self.effects.floaters));
        if self.calm {
            sparks.clear();
        }
        self.shake_shapes();
        let first_shape = self.frame.shapes.len();
        let mut flashes = std::mem::take(&mut self.effects.flashes);
        flashes.retain_mut(|flash| flash.play(self));
        sparks.retain_mut(|spark| {
            spark.age += self.seconds / SPARK_SECONDS;
            let at = spark.at + spark.reach * ease::out(spark.age) + vec2(0.0, 14.0 * spark.age * spark.age);
            let look = Look { color: spark.color, angle: spark.reach.x, ..Look::PLAIN };
            self.sprite_with("icon.spark", Rect::square(at, 16.0), look.scaled((1.0 - spark.age).max(0.0)));
            spark.age < 1.0
        });
        floaters.retain_mut(|floater| {
            floater.age += self.seconds / FLOAT_SECONDS;
            let style = Style::BADGE.size(floater.size).color(floater.color.alpha((1.0 - floater.age) * 4.0));
            let at = floater.at - vec2(0.0, 26.0 * self.progress(ease::out(floater.age)));
            self.text_at(at, &floater.text, style, 0.5 + 0.5 * ease::pop(floater.age * 5.0));
            floater.age < 1.0
        });
        self.frame.effects = first_shape..self.frame.shapes.len();
        self.frame.animating |= !sparks.is_empty() || !floaters.is_empty() || !flashes.is_empty();
        self.effects.flashes = flashes;
        (self.effects.sparks, self.effects.floaters) = (sparks, floaters);
    }

    fn shake_shapes(&mut self) {
        let (reach, left) = self.effects.shake;
        if left <= 0.0 {
            return;
        }
        self.effects.shake.1 -= self.seconds / SHAKE_SECONDS;
        self.frame.animating = true;
        let by = vec2((left * 31.0).sin(), (left * 23.0).cos()) * self.lively(reach * left * left);
        for placed in &mut self.frame.shapes {
            match &mut placed.shape {
                Shape::Slab(slab) => slab.rect = slab.rect.shift(by),
                Shape::Sprite { rect, .. } => *rect = rect.shift(by),
                Shape::Text(run) => run.origin += by,
                Shape::Backdrop { .. } => {}
            }
        }
    }
}

impl Flash {
    /// Returns whether there is more of it to come. With reduced motion only a star is shown.
    fn play(&mut self, ui: &mut Ui) -> bool {
        let look = Look::tinted(self.color);
        match &self.kind {
            FlashKind::Star { figure, caption } => {
                self.age += ui.seconds / STAR_SECONDS;
                let (zoom, opacity) = (0.4 + 0.6 * ease::pop(ui.progress(self.age * 4.0)), (1.0 - self.age) * 5.0);
                let look = Look { angle: ui.lively(0.4 * self.age), ..look }.scaled(zoom).faded(opacity.min(1.0));
                ui.sprite_with("duel.burst", Rect::square(self.at, STAR), look);
                let style = Style::BADGE.color(Color::WHITE.alpha(opacity));
                ui.text_at(self.at, figure, style.size(20.0), zoom);
                if !caption.is_empty() {
                    ui.text_at(self.at + vec2(0.0, STAR * 0.4), caption, style.size(14.0), zoom);
                }
            }
            _ if ui.calm => return false,
            FlashKind::Flight { to } => {
                self.age += ui.seconds / FLIGHT_SECONDS;
                let shares = (0..CHIPS).map(|chip| self.age * 1.4 - chip as f32 * CHIPS_APART);
                for share in shares.filter(|share| (0.0..1.0).contains(share)) {
                    let at = self.at.lerp(*to, share) + (*to - self.at).perp() * 0.16 * ease::arc(share);
                    ui.sprite_with("duel.chip", Rect::square(at, CHIP), Look { angle: 4.0 * share, ..look });
                }
            }
            FlashKind::Slash { size } => {
                self.age += ui.seconds / SLASH_SECONDS;
                let look = look.scaled(size / SLASH * (0.5 + 0.7 * ease::out(self.age * 2.0)));
                ui.sprite_with(
                    "duel.slash",
                    Rect::square(self.at, SLASH),
                    look.faded(((1.0 - self.age) * 2.0).min(1.0)),
                );
            }
        }
        self.age < 1.0
    }
}
