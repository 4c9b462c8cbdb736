//! Rasterises drawings and glyphs on the CPU, into premultiplied RGBA.

use super::deadline::Deadline;
use super::figure::{Cutting, Dyes, Layer};
use super::font::{self, Weight};
use super::gallery::GALLERY;
use super::pack::{Paint, STEPS_PER_UNIT, UNITS_PER_EM};
use super::{Color, SPRITE_UNITS, Sprite, Vec2, vec2};
use macroquad::math::Affine2;
use zeno::{Cap, Command, Fill, Join, Mask, Stroke, Style, Transform};

const BACKDROP_UNITS: f32 = 1024.0;
/// The width of the ink around outlined text, in ems.
pub const TEXT_OUTLINE_EMS: f32 = 0.23;
/// Clear pixels around each picture, so that filtering never reads a neighbour in the atlas.
pub const MARGIN: f32 = 2.0;

#[derive(Default)]
pub struct Raster {
    pub pixels: Vec<[u8; 4]>,
    pub size: Vec2,
    /// Where the top left pixel lies, from the design box's corner or the glyph's origin.
    pub offset: Vec2,
    /// From design units to pixels.
    placement: Affine2,
}

pub fn sprite(sprite: Sprite, box_pixels: f32, tint: Option<Color>) -> Raster {
    Easel::for_sprite(sprite, box_pixels, tint).finish()
}

/// A box that holds a layer's ink, found without stroking it.
fn corners(layer: &Layer) -> (Vec2, Vec2) {
    let [xx, xy, yx, yy, x, y] = layer.at.to_cols_array();
    let at = Transform::new(xx, xy, yx, yy, x, y);
    let ink = zeno::bounds(GALLERY.path(layer.outline).as_slice(), Fill::NonZero, Some(at));
    let pen = vec2(xx.hypot(yx), xy.hypot(yy)) * f32::from(layer.style.stroke_steps) / STEPS_PER_UNIT / 2.0;
    (vec2(ink.min.x, ink.min.y) - pen, vec2(ink.max.x, ink.max.y) + pen)
}

/// A picture that is painted a layer at a time, so that the work can be spread over frames.
#[derive(Default)]
pub struct Easel {
    pub raster: Raster,
    /// Those that are still to be painted.
    layers: std::vec::IntoIter<Layer>,
    dyes: Dyes,
}

fn plain_layers(sprite: Sprite) -> std::vec::IntoIter<Layer> {
    let layers = GALLERY.drawing(sprite.drawing).1.iter().map(|&layer| Layer::new(layer, Affine2::IDENTITY));
    layers.collect::<Vec<_>>().into_iter()
}

impl Easel {
    pub fn finished(raster: Raster) -> Easel {
        Easel { raster, ..Easel::default() }
    }

    pub fn for_sprite(sprite: Sprite, box_pixels: f32, tint: Option<Color>) -> Easel {
        if sprite.person.is_some() {
            return Easel::for_cutting(Cutting::whole(sprite), box_pixels, tint).unwrap_or_default();
        }
        let [left, top, right, bottom] = GALLERY.drawing(sprite.drawing).0.bounds.map(f32::from);
        let raster = Raster::around(vec2(left, top), vec2(right, bottom), box_pixels / SPRITE_UNITS);
        Easel { raster, layers: plain_layers(sprite), dyes: sprite.dyes(tint) }
    }

    /// `None` if it has no ink, as a class's hair has none on a person.
    pub fn for_cutting(cutting: Cutting, box_pixels: f32, tint: Option<Color>) -> Option<Easel> {
        let layers = cutting.layers();
        let (top_left, bottom_right) =
            layers.iter().map(corners).reduce(|all, one| (all.0.min(one.0), all.1.max(one.1)))?;
        let raster = Raster::around(top_left, bottom_right, box_pixels / SPRITE_UNITS);
        Some(Easel { raster, layers: layers.into_iter(), dyes: cutting.sprite.dyes(tint) })
    }

    /// Begins a backdrop in the memory of the last, which it first grows to hold `room` pixels.
    pub fn set_up(&mut self, sprite: Sprite, size: Vec2, focus: f32, room: usize) {
        let (side, mut pixels) = (size.max_element(), std::mem::take(&mut self.raster.pixels));
        pixels.clear();
        pixels.reserve_exact(room);
        self.raster = Raster::blank(pixels, (side - size) * vec2(0.5, focus), size, side / BACKDROP_UNITS);
        self.layers = plain_layers(sprite);
    }

    /// Paints one layer, and more until the deadline. Returns whether the picture is finished.
    pub fn paint_until(&mut self, deadline: Deadline) -> bool {
        for layer in &mut self.layers {
            self.raster.add_layer(layer, self.dyes);
            if deadline.has_passed() {
                break;
            }
        }
        self.layers.as_slice().is_empty()
    }

    pub fn finish(mut self) -> Raster {
        self.paint_until(Deadline::NEVER);
        self.raster
    }
}

/// A white glyph, or the halo that goes behind it. `None` if it has no ink.
pub fn glyph(character: char, weight: Weight, em_pixels: f32, halo: bool) -> Option<Raster> {
    let path = Some(GALLERY.path(font::glyph(character, weight).outline.into())).filter(|path| !path.is_empty())?;
    let weight = weight.covering(character);
    let pen = round_stroke((weight.pen_ems() + if halo { TEXT_OUTLINE_EMS } else { 0.0 }) * UNITS_PER_EM);
    let ink = zeno::bounds(path.as_slice(), pen, None);
    let mut raster = Raster::around(vec2(ink.min.x, ink.min.y), vec2(ink.max.x, ink.max.y), em_pixels / UNITS_PER_EM);
    let white = Paint::Solid([255; 4]);
    raster.paint(&path, pen, Affine2::IDENTITY, &white);
    if weight != Weight::Hand {
        raster.paint(&path, Fill::NonZero.into(), Affine2::IDENTITY, &white);
    }
    Some(raster)
}

fn round_stroke(width: f32) -> Style<'static> {
    (*Stroke::new(width).join(Join::Round).cap(Cap::Round)).into()
}

impl Raster {
    fn blank(mut pixels: Vec<[u8; 4]>, offset: Vec2, size: Vec2, scale: f32) -> Raster {
        let placement = Affine2::from_scale_angle_translation(Vec2::splat(scale), 0.0, -offset);
        pixels.resize(size.x as usize * size.y as usize, [0; 4]);
        Raster { pixels, size, offset, placement }
    }

    fn around(top_left: Vec2, bottom_right: Vec2, scale: f32) -> Raster {
        let offset = (top_left * scale).floor() - MARGIN;
        Raster::blank(Vec::new(), offset, (bottom_right * scale).ceil() + MARGIN - offset, scale)
    }

    fn add_layer(&mut self, Layer { outline, at, style }: Layer, dyes: Dyes) {
        let path = GALLERY.path(outline);
        let stroke = round_stroke(f32::from(style.stroke_steps) / STEPS_PER_UNIT);
        for (paint, shape) in [(style.fill, Fill::NonZero.into()), (style.stroke, stroke)] {
            let paint = &GALLERY.pack.paints[usize::from(paint)];
            if *paint != Paint::None {
                self.paint(&path, shape, at, dyes.dye(paint).as_ref().unwrap_or(paint));
            }
        }
    }

    fn paint(&mut self, path: &[Command], style: Style, at: Affine2, paint: &Paint) {
        let at = self.placement * at;
        let [xx, xy, yx, yy, x, y] = at.to_cols_array();
        // Stroking is the slow part, so it is done once, into a path that is then measured and filled.
        let mut shape: Vec<Command> = Vec::new();
        zeno::apply(path, style, Some(Transform::new(xx, xy, yx, yy, x, y)), &mut shape);
        let ink = zeno::bounds(shape.as_slice(), Fill::NonZero, None);
        let corner = vec2(ink.min.x, ink.min.y).floor().max(Vec2::ZERO);
        let size = vec2(ink.max.x, ink.max.y).ceil().min(self.size) - corner;
        if size.min_element() < 1.0 {
            return;
        }
        let mut coverage = vec![0; size.x as usize * size.y as usize];
        Mask::new(shape.as_slice())
            .transform(Some(Transform::translation(-corner.x, -corner.y)))
            .size(size.x as u32, size.y as u32)
            .render_into(&mut coverage, None);
        let shades = shades(paint);
        let (origin, slope) = gradient_axis(paint, at);
        for (row, coverage) in coverage.chunks(size.x as usize).enumerate() {
            let first = (corner.y as usize + row) * self.size.x as usize + corner.x as usize;
            let along = (corner + vec2(0.0, row as f32) - origin).dot(slope);
            let pixels = &mut self.pixels[first..][..coverage.len()];
            if slope.x == 0.0 {
                blend_plain_row(pixels, coverage, shades[(along as usize).min(shades.len() - 1)]);
            } else {
                blend_row(pixels, coverage, &shades, along, slope.x);
            }
        }
    }
}

/// A paint's colours, from one end of its gradient to the other.
fn shades(paint: &Paint) -> Vec<[u8; 4]> {
    let shade = |stops: &[(f32, [u8; 4])], at: f32| {
        let next = stops.iter().position(|&(offset, _)| offset >= at).unwrap_or(stops.len() - 1);
        let ((from, first), (to, second)) = (stops[next.saturating_sub(1)], stops[next]);
        Color(first).mix(Color(second), ((at - from) / (to - from).max(1e-6)).clamp(0.0, 1.0)).0
    };
    match paint {
        Paint::None => vec![[0; 4]],
        Paint::Solid(color) | Paint::Tint(color) | Paint::Cloth(color) | Paint::Skin(color) => vec![*color],
        Paint::Gradient { stops, .. } => (0..=255).map(|step| shade(stops, step as f32 / 255.0)).collect(),
    }
}

/// Where the first shade lies, and how many shades a step of one pixel each way crosses.
fn gradient_axis(paint: &Paint, at: Affine2) -> (Vec2, Vec2) {
    let Paint::Gradient { line: [x1, y1, x2, y2], .. } = *paint else { return (Vec2::ZERO, Vec2::ZERO) };
    let (from, span) = (at.transform_point2(vec2(x1, y1)), at.transform_vector2(vec2(x2 - x1, y2 - y1)));
    (from, span * 255.0 / span.length_squared())
}

/// This runs for every pixel, so it calls nothing: a build that is optimised for size would not inline an iterator.
fn blend_row(pixels: &mut [[u8; 4]], coverage: &[u8], shades: &[[u8; 4]], mut along: f32, slope: f32) {
    let (mut index, last_shade) = (0, shades.len() - 1);
    while index < coverage.len() {
        along += slope;
        let covered = coverage[index] as u32;
        if covered > 0 {
            let shade = along as usize;
            let over = u32::from_le_bytes(shades[if shade < last_shade { shade } else { last_shade }]);
            let share = ((over >> 24) * covered + 127) / 255;
            let mixed =
                if share == 255 { over } else { mix(over | 0xff << 24, u32::from_le_bytes(pixels[index]), share) };
            pixels[index] = mixed.to_le_bytes();
        }
        index += 1;
    }
}

/// A row of one colour. Most of it is wholly in or out of the shape, and is taken eight pixels at a time.
fn blend_plain_row(pixels: &mut [[u8; 4]], coverage: &[u8], color: [u8; 4]) {
    let (eights, rest) = coverage.as_chunks::<8>();
    let (pixel_eights, last_pixels) = pixels.as_chunks_mut::<8>();
    let mut index = 0;
    while index < eights.len() {
        match u64::from_le_bytes(eights[index]) {
            0 => {}
            u64::MAX if color[3] == 255 => pixel_eights[index] = [color; 8],
            _ => blend_row(&mut pixel_eights[index], &eights[index], &[color], 0.0, 0.0),
        }
        index += 1;
    }
    blend_row(last_pixels, rest, &[color], 0.0, 0.0);
}

/// `share` 255ths of one colour and the rest of the other, rounded, with the four channels spread over one word.
#[inline(always)]
fn mix(over: u32, under: u32, share: u32) -> u32 {
    const CHANNELS: u64 = 0x00ff_00ff_00ff_00ff;
    let (over, under, share) = (over as u64, under as u64, share as u64);
    let (over, under) = ((over | over << 24) & CHANNELS, (under | under << 24) & CHANNELS);
    let sum = over * share + under * (255 - share) + 0x0080_0080_0080_0080;
    let mixed = (sum + (sum >> 8 & CHANNELS)) >> 8 & CHANNELS;
    (mixed | mixed >> 24) as u32
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_sprite_leaves_ink_and_a_clear_margin() {
        for (index, name) in (0..).zip(GALLERY.pack.sprites.iter().map(|drawing| &drawing.name)) {
            if name.starts_with("backdrop.") {
                let mut easel = Easel::default();
                easel.set_up(Sprite { drawing: index, person: None }, vec2(40.0, 90.0), 0.5, 0);
                while !easel.paint_until(Deadline::after(0.0)) {}
                assert!(easel.raster.pixels.iter().all(|pixel| pixel[3] > 200), "{name} has a hole");
                continue;
            }
            let Raster { pixels, size, .. } = sprite(Sprite { drawing: index, person: None }, 32.0, None);
            assert!(pixels.iter().any(|pixel| pixel[3] > 0), "{name} is blank");
            assert!(pixels[..size.x as usize].iter().all(|pixel| pixel[3] == 0), "{name} is cut off");
        }
    }

    #[test]
    fn mixing_rounds_each_channel_alone() {
        let (over, under) = ([255, 3, 200, 255], [255, 254, 17, 90]);
        for share in 0..=255 {
            let alone = |at: usize| (u32::from(over[at]) * share + u32::from(under[at]) * (255 - share) + 127) / 255;
            let mixed = mix(u32::from_le_bytes(over), u32::from_le_bytes(under), share);
            assert_eq!(mixed.to_le_bytes().map(u32::from), [0, 1, 2, 3].map(alone));
        }
    }

    #[test]
    fn a_plain_row_is_blended_as_any_other() {
        let coverage = [[0; 9], [255; 9], [255; 9], [90; 9], [255; 9]].concat();
        for color in [[200, 30, 7, 255], [200, 30, 7, 100]] {
            let [mut quickly, mut slowly] = [[[9, 80, 160, 200]; 45]; 2];
            blend_plain_row(&mut quickly, &coverage, color);
            blend_row(&mut slowly, &coverage, &[color], 0.0, 0.0);
            assert_eq!(quickly, slowly);
        }
    }

    #[test]
    fn a_picture_that_is_painted_a_layer_at_a_time_comes_out_the_same() {
        let wren = Sprite::named("class.fighter+wren").unwrap();
        let (mut easel, mut pauses) = (Easel::for_sprite(wren, 64.0, None), 0);
        while !easel.paint_until(Deadline::after(-1.0)) {
            pauses += 1;
        }
        assert!(pauses > 10);
        assert!(easel.raster.pixels == sprite(wren, 64.0, None).pixels);
    }

    #[test]
    fn a_tint_recolours_a_figure() {
        let lord = Sprite::named("class.lord").unwrap();
        let pure_red = |tint| sprite(lord, 96.0, tint).pixels.contains(&[255, 0, 0, 255]);
        assert!(pure_red(Some(Color::hex(0xff0000))));
        assert!(!pure_red(None));
    }
}
