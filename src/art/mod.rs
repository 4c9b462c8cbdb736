//! Vector art and glyphs, and the renderer that turns a list of shapes into GL calls.

mod atlas;
mod backdrop;
mod clip;
mod color;
mod deadline;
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
#[cfg(test)]
pub mod svg;

pub use color::Color;
pub use deadline::Deadline;
pub use gallery::take_pack;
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
    /// While the later pack is on its way, a pencil sketch stands in for whatever is not here.
    pub fn named(name: &str) -> Option<Sprite> {
        match Sprite::arrived(name) {
            None if !gallery::has_all_arrived() => {
                let is_scenery = name.starts_with("backdrop.") || name.starts_with("stop.");
                Sprite::arrived(if is_scenery { "backdrop.undrawn" } else { "journal.undrawn" })
            }
            sprite => sprite,
        }
    }

    /// Its name, if it is in the later pack.
    #[cfg(test)]
    pub fn name_if_later(self) -> Option<&'static str> {
        static FIRST: std::sync::LazyLock<usize> = std::sync::LazyLock::new(|| gallery::first_pack().sprites.len());
        let drawing = self.drawing.max(self.person.unwrap_or(0));
        (usize::from(drawing) >= *FIRST).then(|| gallery::GALLERY.drawing(drawing).0.name.as_str())
    }

    fn arrived(name: &str) -> Option<Sprite> {
        let find = |name: &str| gallery::GALLERY.find(name);
        let Some((class, person)) = name.split_once('+') else {
            return Some(Sprite { drawing: find(name)?, person: None });
        };
        Some(Sprite { drawing: find(class)?, person: Some(find(&format!("head.{person}"))?) })
            .filter(|figure| figure.has_head())
    }
}
