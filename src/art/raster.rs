//! Rasterises drawings and glyphs on the CPU, into premultiplied RGBA.

use super::font::{self, Weight};
use super::pack::{self, Paint, STEPS_PER_UNIT, UNITS_PER_EM};
use super::{Color, PACK, SPRITE_UNITS, Sprite, Vec2, vec2};
use tiny_skia::{FillRule, LineCap, LineJoin, Path, PathBuilder, Pixmap, Point, Shader, Stroke, Transform};

const BACKDROP_UNITS: f32 = 1024.0;
/// The width of the ink around outlined text, in ems.
const TEXT_OUTLINE_EMS: f32 = 0.26;
/// Clear pixels around each picture, so that filtering never reads a neighbour in the atlas.
const MARGIN: f32 = 2.0;

pub struct Raster {
    pub pixels: Pixmap,
    /// Where the top left pixel lies, from the design box's corner or the glyph's origin.
    pub offset: Vec2,
}

impl Raster {
    /// A blank picture for ink within `bounds`, and the transform that draws into it.
    fn blank(bounds: [f32; 4], scale: f32) -> Option<(Raster, Transform)> {
        let offset = (vec2(bounds[0], bounds[1]) * scale).floor() - MARGIN;
        let size = (vec2(bounds[2], bounds[3]) * scale).ceil() + MARGIN - offset;
        let pixels = Pixmap::new(size.x as u32, size.y as u32)?;
        Some((Raster { pixels, offset }, Transform::from_row(scale, 0.0, 0.0, scale, -offset.x, -offset.y)))
    }
}

pub fn sprite(sprite: Sprite, box_pixels: f32, tint: Option<Color>) -> Option<Raster> {
    let (mut raster, placement) = Raster::blank(sprite.drawing().bounds.map(f32::from), box_pixels / SPRITE_UNITS)?;
    paint_layers(&mut raster.pixels, sprite, placement, tint);
    Some(raster)
}

pub fn backdrop(sprite: Sprite, size: Vec2, focus: f32) -> Option<Pixmap> {
    let mut pixels = Pixmap::new(size.x as u32, size.y as u32)?;
    let side = size.max_element();
    let (scale, spare) = (side / BACKDROP_UNITS, size - side);
    paint_layers(
        &mut pixels,
        sprite,
        Transform::from_row(scale, 0.0, 0.0, scale, spare.x / 2.0, spare.y * focus),
        None,
    );
    Some(pixels)
}

/// A white glyph, or the halo that goes behind it.
pub fn glyph(character: char, weight: Weight, em_pixels: f32, halo: bool) -> Option<Raster> {
    let path = decode(font::glyph(character, weight).outline)?;
    let halo_width = if halo { TEXT_OUTLINE_EMS * UNITS_PER_EM } else { 0.0 };
    let ink = path.bounds().outset(halo_width / 2.0, halo_width / 2.0)?;
    let (mut raster, placement) =
        Raster::blank([ink.left(), ink.top(), ink.right(), ink.bottom()], em_pixels / UNITS_PER_EM)?;
    let white = brush(&Paint::Solid([255; 4]), None)?;
    raster.pixels.fill_path(&path, &white, FillRule::Winding, placement, None);
    if halo {
        raster.pixels.stroke_path(&path, &white, &round_stroke(halo_width), placement, None);
    }
    Some(raster)
}

fn paint_layers(pixels: &mut Pixmap, sprite: Sprite, placement: Transform, tint: Option<Color>) {
    for layer in &sprite.drawing().layers {
        let Some(path) = decode(layer.outline) else { continue };
        let [sx, ky, kx, sy, tx, ty] = PACK.transforms[usize::from(layer.transform)];
        let at = placement.pre_concat(Transform::from_row(sx, ky, kx, sy, tx, ty));
        if let Some(fill) = brush(&PACK.paints[usize::from(layer.fill)], tint) {
            pixels.fill_path(&path, &fill, FillRule::Winding, at, None);
        }
        if let Some(ink) = brush(&PACK.paints[usize::from(layer.stroke)], tint) {
            pixels.stroke_path(&path, &ink, &round_stroke(f32::from(layer.stroke_steps) / STEPS_PER_UNIT), at, None);
        }
    }
}

fn round_stroke(width: f32) -> Stroke {
    Stroke { width, line_cap: LineCap::Round, line_join: LineJoin::Round, ..Stroke::default() }
}

fn brush(paint: &Paint, tint: Option<Color>) -> Option<tiny_skia::Paint<'static>> {
    let color = |[red, green, blue, alpha]: [u8; 4]| tiny_skia::Color::from_rgba8(red, green, blue, alpha);
    let shader = match (paint, tint) {
        (Paint::None, _) => return None,
        (Paint::Tint(own), Some(Color([red, green, blue, _]))) => Shader::SolidColor(color([red, green, blue, own[3]])),
        (Paint::Solid(own) | Paint::Tint(own), _) => Shader::SolidColor(color(*own)),
        (Paint::Gradient { line, stops }, _) => tiny_skia::LinearGradient::new(
            Point::from_xy(line[0], line[1]),
            Point::from_xy(line[2], line[3]),
            stops.iter().map(|&(offset, rgba)| tiny_skia::GradientStop::new(offset, color(rgba))).collect(),
            tiny_skia::SpreadMode::Pad,
            Transform::identity(),
        )?,
    };
    Some(tiny_skia::Paint { shader, ..tiny_skia::Paint::default() })
}

fn decode(outline: u16) -> Option<Path> {
    let outline = &PACK.outlines[usize::from(outline)];
    let mut bytes = outline.deltas.iter();
    let mut pen = Vec2::ZERO;
    let mut next = || {
        pen += vec2(read_varint(&mut bytes), read_varint(&mut bytes)) / STEPS_PER_UNIT;
        pen
    };
    let mut path = PathBuilder::new();
    for &verb in &outline.verbs {
        if verb == pack::CLOSE {
            path.close();
            continue;
        }
        let first = next();
        match verb {
            pack::MOVE => path.move_to(first.x, first.y),
            pack::LINE => path.line_to(first.x, first.y),
            pack::QUAD => {
                let end = next();
                path.quad_to(first.x, first.y, end.x, end.y);
            }
            pack::CUBIC => {
                let (second, end) = (next(), next());
                path.cubic_to(first.x, first.y, second.x, second.y, end.x, end.y);
            }
            _ => return None,
        }
    }
    path.finish()
}

fn read_varint(bytes: &mut std::slice::Iter<u8>) -> f32 {
    let mut zigzag = 0;
    for (group, byte) in bytes.enumerate() {
        zigzag |= i32::from(byte & 0x7f) << (7 * group);
        if byte & 0x80 == 0 {
            break;
        }
    }
    ((zigzag >> 1) ^ -(zigzag & 1)) as f32
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_sprite_leaves_ink_and_a_clear_margin() {
        for index in 0..PACK.sprites.len() as u16 {
            let name = &Sprite(index).drawing().name;
            if name.starts_with("backdrop.") {
                let pixels = backdrop(Sprite(index), vec2(40.0, 90.0), 0.5).unwrap();
                assert!(pixels.pixels().iter().all(|pixel| pixel.alpha() > 200), "{name} has a hole");
                continue;
            }
            let pixels = sprite(Sprite(index), 32.0, None).unwrap().pixels;
            assert!(pixels.pixels().iter().any(|pixel| pixel.alpha() > 0), "{name} is blank");
            assert!((0..pixels.width()).all(|x| pixels.pixel(x, 0).unwrap().alpha() == 0), "{name} is cut off");
        }
    }

    #[test]
    fn a_tint_recolours_a_figure() {
        let lord = Sprite::named("class.lord").unwrap();
        let pure_red =
            |tint| sprite(lord, 96.0, tint).unwrap().pixels.data().chunks(4).any(|px| px == [255, 0, 0, 255]);
        assert!(pure_red(Some(Color::hex(0xff0000))));
        assert!(!pure_red(None));
    }
}
