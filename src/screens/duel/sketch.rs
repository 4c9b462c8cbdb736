//! A stroke that is being drawn, by the finger or by taps, and has not been made yet.

use crate::rules::duel::{Figure, Stroke, View};
use crate::screens::pencil;
use crate::ui::Vec2;

#[derive(Clone)]
pub struct Sketch(pub Stroke);

impl Sketch {
    pub fn of(figure: Figure) -> Sketch {
        Sketch(Stroke { figure, on: Vec::new() })
    }

    /// One for each thing that the pencil can do. A face to buy is chosen afterwards.
    pub fn figures(view: &View) -> Vec<Figure> {
        let mut figures: Vec<Figure> = view.pencil.stances.iter().flat_map(|&stance| Figure::of(stance)).collect();
        figures.retain(|figure| !matches!(figure, Figure::Buy(..6)));
        figures
    }

    pub fn is_on_foes(&self) -> bool {
        self.0.figure == Figure::Dodge
    }

    pub fn is_whole(&self) -> bool {
        self.0.on.len() >= self.0.figure.least()
    }

    pub fn touches(&self, place: usize) -> bool {
        self.0.on.contains(&place)
    }

    /// A tap adds a die or a foe, or takes it away again. With no reach left, it replaces the last.
    pub fn toggled(&self, view: &View, place: usize) -> Sketch {
        let mut stroke = self.0.clone();
        if self.touches(place) {
            stroke.on.retain(|&touched| touched != place);
        } else {
            stroke.on.truncate(view.reach(stroke.figure) - 1);
            stroke.on.push(place);
        }
        Sketch(stroke)
    }

    /// Reads a finger's stroke among dice or foes that lie in a row, at `centers`.
    pub fn traced(&self, view: &View, trace: &pencil::Stroke, centers: &[Vec2]) -> Sketch {
        let figure = self.0.figure;
        let by_distance = |point: Vec2| {
            let mut places: Vec<usize> = (0..centers.len()).collect();
            places.sort_by_key(|&place| (centers[place].x - point.x).abs() as i32);
            places
        };
        let (first, last) = (by_distance(trace.start())[0], by_distance(trace.end())[0]);
        let mut on = vec![first, last];
        if trace.is_ring() || first == last || view.reach(figure) == 1 {
            on = by_distance(trace.middle());
            // A ring cannot say which way a copy goes, so it only picks the die to copy from.
            on.truncate(if figure == Figure::Copy { 1 } else { figure.least() });
        } else if view.reach(figure) > on.len() && first.abs_diff(last) > 1 {
            on.push(if first < last { last - 1 } else { last + 1 });
        }
        Sketch(Stroke { figure, on })
    }
}
