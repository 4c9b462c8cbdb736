//! Vector art and glyphs, and the renderer that turns a list of shapes into GL calls.

mod atlas;
mod color;
pub mod font;
mod geometry;
mod pack;
mod raster;
mod render;
mod shape;

pub use color::Color;
pub use geometry::{Rect, Vec2, vec2};
pub use render::Renderer;
pub use shape::{Look, Placed, Shape, Slab, TextRun};

use nanoserde::DeBin;
use std::sync::LazyLock;

/// The side of a sprite's design box.
const SPRITE_UNITS: f32 = 128.0;

static PACK: LazyLock<pack::Pack> = LazyLock::new(|| {
    DeBin::deserialize_bin(include_bytes!(concat!(env!("OUT_DIR"), "/art.bin")))
        .expect("the build script wrote a valid art pack")
});

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Sprite(u16);

impl Sprite {
    pub fn named(name: &str) -> Option<Sprite> {
        PACK.sprites.binary_search_by(|drawing| drawing.name.as_str().cmp(name)).ok().map(|index| Sprite(index as u16))
    }

    fn drawing(self) -> &'static pack::Drawing {
        &PACK.sprites[usize::from(self.0)]
    }
}
