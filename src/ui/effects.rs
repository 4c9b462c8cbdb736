//! Floating numbers and sparks, which the rules never see.

use super::{Color, Look, Rect, Style, Ui, Vec2, ease, vec2};
use quad_rand::RandGenerator;

const FLOAT_SECONDS: f32 = 0.95;
const SPARK_SECONDS: f32 = 0.5;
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

pub struct Effects {
    floaters: Vec<Floater>,
    sparks: Vec<Spark>,
    random: RandGenerator,
}

impl Effects {
    pub(super) fn new() -> Effects {
        Effects { floaters: Vec::new(), sparks: Vec::new(), random: RandGenerator::new() }
    }

    pub fn clear(&mut self) {
        self.floaters.clear();
        self.sparks.clear();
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
        let first_shape = self.frame.shapes.len();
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
        self.frame.animating |= !sparks.is_empty() || !floaters.is_empty();
        (self.effects.sparks, self.effects.floaters) = (sparks, floaters);
    }
}
