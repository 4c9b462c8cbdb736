//! Puts a figure together: a class's body, with a person's head, colours and build, and an expression.

use super::gallery::GALLERY;
use super::pack::{Paint, Part, Piece, Style};
use super::{Color, Sprite, Vec2, vec2};
use macroquad::math::Affine2;

pub const FEET: Vec2 = vec2(64.0, 118.0);
/// In the frame of the head.
pub const NECK: Vec2 = vec2(64.0, 66.0);

/// `motion`, with `pivot` for its origin.
pub fn about(pivot: Vec2, motion: Affine2) -> Affine2 {
    Affine2::from_translation(pivot) * motion * Affine2::from_translation(-pivot)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Expression {
    Fierce,
    Wincing,
    Senseless,
    Glad,
}

impl Expression {
    pub fn replaces(self, part: Part) -> bool {
        part == Part::Face || part == Part::Glare && matches!(self, Expression::Wincing | Expression::Senseless)
    }

    fn layers(self) -> &'static [[usize; 3]] {
        let name = match self {
            Expression::Fierce => "mien.fierce",
            Expression::Wincing => "mien.wincing",
            Expression::Senseless => "mien.senseless",
            Expression::Glad => "mien.glad",
        };
        GALLERY.find(name).map_or(&[], |drawing| GALLERY.drawing(drawing).1)
    }
}

pub struct Layer {
    pub outline: usize,
    pub at: Affine2,
    pub style: &'static Style,
}

impl Layer {
    pub fn new([outline, transform, style]: [usize; 3], within: Affine2) -> Layer {
        Layer { outline, at: within * GALLERY.transform(transform), style: &GALLERY.pack.styles[style] }
    }
}

/// The colours that replace a sheet's.
#[derive(Clone, Copy, Default)]
pub struct Dyes {
    tint: Option<Color>,
    skin: Option<Color>,
    cloth: Option<Color>,
}

impl Dyes {
    /// `None` if the paint stays as it is.
    pub fn dye(self, paint: &Paint) -> Option<Paint> {
        let (Color([red, green, blue, _]), own) = match paint {
            Paint::Tint(own) => (self.tint?, own),
            Paint::Cloth(own) => (self.cloth.or(self.tint)?, own),
            Paint::Skin(own) => (self.skin?, own),
            _ => return None,
        };
        Some(Paint::Solid([red, green, blue, own[3]]))
    }
}

impl Sprite {
    pub(super) fn pieces(self) -> &'static [Piece] {
        &GALLERY.drawing(self.drawing).0.pieces
    }

    pub(super) fn has_head(self) -> bool {
        self.pieces().iter().any(|piece| piece.part == Part::Head)
    }

    /// How the person's build stretches the class's drawing.
    pub(super) fn stretch(self) -> Affine2 {
        self.build().map_or(Affine2::IDENTITY, |(piece, _)| about(FEET, GALLERY.transform(piece.frame)))
    }

    pub(super) fn dyes(self, tint: Option<Color>) -> Dyes {
        let swatch = |index: usize| {
            let [_, _, style] = *self.build()?.1.get(index)?;
            match GALLERY.pack.paints[usize::from(GALLERY.pack.styles[style].fill)] {
                Paint::Solid(color) => Some(Color(color)),
                _ => None,
            }
        };
        Dyes { tint, skin: swatch(0), cloth: swatch(1) }
    }

    fn build(self) -> Option<(&'static Piece, &'static [[usize; 3]])> {
        GALLERY.pieces(self.person?).find(|(piece, _)| piece.part == Part::Build)
    }
}

/// A run of a sprite's pieces, cut out as one picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Cutting {
    pub sprite: Sprite,
    pub first: u8,
    pub count: u8,
    pub expression: Option<Expression>,
}

impl Cutting {
    pub fn whole(sprite: Sprite) -> Cutting {
        Cutting { sprite, first: 0, count: sprite.pieces().len() as u8, expression: None }
    }

    pub fn layers(self) -> Vec<Layer> {
        let (mut all, stretch) = (Vec::new(), self.sprite.stretch());
        let mut add = |piece: &Piece, own: &[[usize; 3]], within: Affine2| {
            let (layers, within) = match self.expression.filter(|expression| expression.replaces(piece.part)) {
                Some(expression) => (expression.layers(), within * GALLERY.transform(piece.frame)),
                None => (own, within),
            };
            all.extend(layers.iter().map(|&layer| Layer::new(layer, within)));
        };
        for (piece, layers) in GALLERY.pieces(self.sprite.drawing).skip(self.first.into()).take(self.count.into()) {
            match (piece.part, self.sprite.person) {
                (Part::Head, Some(person)) => {
                    // The head rides on the stretched body, but keeps its own shape.
                    let unstretch = about(NECK, Affine2::from_mat2(stretch.matrix2.inverse()));
                    let within = stretch * GALLERY.transform(piece.frame) * unstretch;
                    let head = GALLERY.pieces(person).filter(|(piece, _)| piece.part != Part::Build);
                    head.for_each(|(piece, layers)| add(piece, layers, within));
                }
                (Part::Face | Part::Glare | Part::Hair, Some(_)) => {}
                _ => add(piece, layers, stretch),
            }
        }
        all
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::art::raster::{self, Raster};
    use std::collections::HashSet;

    fn names(table: &str) -> Vec<&'static str> {
        GALLERY.pack.sprites.iter().filter_map(|drawing| drawing.name.strip_prefix(table)).collect()
    }

    /// The Walker's classes share the prefix, and have no parts.
    fn classes() -> impl Iterator<Item = &'static str> {
        names("class.").into_iter().filter(|class| Sprite::named(&format!("class.{class}")).unwrap().has_head())
    }

    fn painted(name: &str, side: f32) -> Raster {
        raster::sprite(Sprite::named(name).unwrap(), side, Some(Color::hex(0x00ff00)))
    }

    fn silhouette(name: &str) -> HashSet<[i32; 2]> {
        let Raster { pixels, size, offset, .. } = painted(name, 36.0);
        let place = |index: i32| [index % size.x as i32 + offset.x as i32, index / size.x as i32 + offset.y as i32];
        (0..).zip(pixels).filter(|(_, pixel)| pixel[3] > 127).map(|(index, _)| place(index)).collect()
    }

    #[test]
    fn every_class_has_one_place_for_a_head_and_a_weapon_to_swing() {
        for class in classes() {
            let pieces = Sprite::named(&format!("class.{class}")).unwrap().pieces();
            assert_eq!(pieces.iter().filter(|piece| piece.part == Part::Head).count(), 1, "{class}");
            assert!(pieces.iter().any(|piece| matches!(piece.part, Part::Weapon(_))), "{class}");
        }
    }

    #[test]
    fn every_person_wears_their_own_head_in_every_class() {
        for person in names("head.") {
            let head = GALLERY.pieces(GALLERY.find(&format!("head.{person}")).unwrap());
            let own: Vec<_> = head.filter(|(piece, _)| piece.part != Part::Build).flat_map(|piece| piece.1).collect();
            for class in classes() {
                let layers = Cutting::whole(Sprite::named(&format!("class.{class}+{person}")).unwrap()).layers();
                let worn = |outline| layers.iter().any(|layer| layer.outline == outline);
                assert!(own.iter().all(|layer| worn(layer[0])), "{person} as a {class}");
            }
        }
        assert_eq!(Sprite::named("class.knight+nobody"), None);
    }

    #[test]
    fn no_two_people_share_a_silhouette_on_a_board() {
        let people = names("head.");
        for class in ["knight", "cavalier", "mage"] {
            let shapes: Vec<_> = people.iter().map(|person| silhouette(&format!("class.{class}+{person}"))).collect();
            for (one, other) in (0..people.len()).flat_map(|one| (0..one).map(move |other| (one, other))) {
                let apart = shapes[one].symmetric_difference(&shapes[other]).count();
                assert!(apart >= 12, "{} and {} differ by {apart} pixels as a {class}", people[one], people[other]);
            }
        }
    }

    #[test]
    fn a_person_has_their_own_skin_and_clothes_and_the_colour_of_their_team() {
        let [class_skin, own_skin, own_cloth, team] = [0xd79c6b, 0xffdfc2, 0x4c9a45, 0x00ff00].map(Color::hex);
        let has = |name, color: Color| painted(name, 128.0).pixels.contains(&color.0);
        let colors = [class_skin, own_skin, own_cloth, team];
        assert_eq!(colors.map(|color| has("class.fighter+wren", color)), [false, true, true, true]);
        assert_eq!(colors.map(|color| has("class.fighter", color)), [true, false, false, true]);
    }
}
