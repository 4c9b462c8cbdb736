//! Vector art and glyphs, and the renderer that turns a list of shapes into GL calls.

mod atlas;
mod backdrop;
mod color;
mod figure;
pub mod font;
mod gallery;
mod geometry;
mod joints;
mod pack;
mod pose;
mod print;
mod raster;
mod render;
mod rig;
mod shape;
mod shelves;
mod stamp;

pub use color::Color;
pub use geometry::{Rect, Vec2, vec2};
pub use pose::Pose;
pub use print::Print;
pub use render::Renderer;
pub use shape::{Look, Placed, Shape, Slab, TextRun};

/// The app's icon, as rows of RGBA.
pub fn app_icon(side: usize) -> Vec<u8> {
    let Some(sprite) = Sprite::named("icon.app") else { return vec![0; side * side * 4] };
    let raster = raster::sprite(sprite, side as f32, None);
    let (corner, width) = ((-raster.offset).as_uvec2(), raster.size.x as usize);
    let rows = raster.pixels.chunks(width).skip(corner.y as usize).take(side);
    rows.flat_map(|row| row[corner.x as usize..][..side].as_flattened()).copied().collect()
}

/// The side of a sprite's design box.
const SPRITE_UNITS: f32 = 128.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Sprite {
    drawing: u16,
    /// The head, colours and build of the person who stands in a class's figure.
    person: Option<u16>,
}

impl Sprite {
    /// A name such as `class.knight+ludmila` is that figure with `head.ludmila`.
    pub fn named(name: &str) -> Option<Sprite> {
        let find = |name: &str| gallery::GALLERY.find(name);
        let Some((class, person)) = name.split_once('+') else {
            return Some(Sprite { drawing: find(name)?, person: None });
        };
        Some(Sprite { drawing: find(class)?, person: Some(find(&format!("head.{person}"))?) })
            .filter(|figure| figure.has_head())
    }
}
