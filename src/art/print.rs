//! Paints a list of shapes into an image with no graphics card, as `shader.frag` paints them on screen.
//!
//! The loops over pixels work on bare floats, since a build that is optimised for size would not inline a vector's sums.

use super::raster::{Easel, Raster};
use super::stamp::{Stamp, Stamper};
use super::{Color, Placed, Rect, Shape, Slab, Vec2, vec2};
use macroquad::math::Affine2;
use std::collections::HashMap;

pub struct Print {
    pub width: usize,
    pub height: usize,
    /// Opaque RGBA, row by row.
    pub pixels: Vec<[u8; 4]>,
}

impl Print {
    /// `size` is in layout units, and `scale` is the pixels to each.
    pub fn of(shapes: &[Placed], size: Vec2, scale: f32) -> Print {
        let [width, height] = (size * scale).round().to_array().map(|side| side as usize);
        let mut print = Print { width, height, pixels: vec![[0, 0, 0, 255]; width * height] };
        let stamper = Stamper { scale, detail: 1.0 };
        let mut rasters = HashMap::new();
        let mut stamps = Vec::new();
        for Placed { shape, clip } in shapes {
            let clip = clip.scaled(scale);
            match shape {
                Shape::Slab(slab) => print.add_slab(slab, scale, clip),
                Shape::Backdrop { sprite, rect, focus } => {
                    let rect = rect.scaled(scale);
                    let mut easel = Easel::default();
                    easel.set_up(*sprite, rect.size().ceil().max(Vec2::ONE), *focus, 0);
                    let placement = Affine2::from_translation(rect.at(0.0, 0.0).round());
                    print.add_raster(&easel.finish(), placement, Tone::PLAIN, clip);
                }
                _ => stamper.stamp(shape, &mut stamps),
            }
            for Stamp { picture, placement, color, flash, grey } in stamps.drain(..) {
                if let Some(raster) = rasters.entry(picture).or_insert_with(|| picture.set_up().map(Easel::finish)) {
                    let placement = placement * Affine2::from_translation(raster.offset);
                    print.add_raster(raster, placement, Tone { color, flash, grey }, clip);
                }
            }
        }
        print
    }

    /// Lays `shade` over the pixels that `area` covers once it is placed. It is given each pixel's middle within `area`,
    /// and answers with premultiplied RGBA from 0 to 255.
    fn cover(&mut self, area: Rect, placement: Affine2, clip: Rect, shade: impl Fn(f32, f32) -> [f32; 4]) {
        if placement.matrix2.determinant() == 0.0 {
            return;
        }
        let corners = [(0.0, 0.0), (1.0, 0.0), (0.0, 1.0), (1.0, 1.0)];
        let corners = corners.map(|(across, down)| placement.transform_point2(area.at(across, down)));
        let first = corners.into_iter().fold(Vec2::INFINITY, Vec2::min).floor().max(clip.at(0.0, 0.0).round());
        let last = corners.into_iter().fold(Vec2::NEG_INFINITY, Vec2::max).ceil().min(clip.at(1.0, 1.0).round());
        let [xx, xy, yx, yy, dx, dy] = placement.inverse().to_cols_array();
        for row in first.y as usize..(last.y as usize).min(self.height) {
            let (mut column, end) = (first.x as usize, (last.x as usize).min(self.width));
            while column < end {
                let (x, y) = (column as f32 + 0.5, row as f32 + 0.5);
                let [red, green, blue, alpha] = shade(xx * x + yx * y + dx, xy * x + yy * y + dy);
                if alpha > 0.0 {
                    let (pixel, left) = (&mut self.pixels[row * self.width + column], 1.0 - alpha / 255.0);
                    pixel[0] = (red + pixel[0] as f32 * left + 0.5) as u8;
                    pixel[1] = (green + pixel[1] as f32 * left + 0.5) as u8;
                    pixel[2] = (blue + pixel[2] as f32 * left + 0.5) as u8;
                }
                column += 1;
            }
        }
    }

    fn add_slab(&mut self, slab: &Slab, scale: f32, clip: Rect) {
        let rect = slab.rect.scaled(scale);
        let (half_w, half_h) = (rect.w / 2.0, rect.h / 2.0);
        let radius = (slab.radius * scale).min(half_w).min(half_h);
        let (softness, half_stroke) = (slab.softness(scale), slab.stroke * scale / 2.0);
        let area = Rect::around(Vec2::ZERO, rect.w, rect.h).inset(-softness);
        let (top, bottom) = (premultiplied(slab.top), premultiplied(slab.bottom));
        self.cover(area, Affine2::from_angle_translation(slab.angle, rect.center()), clip, |x, y| {
            let (beside, beneath) = (x.abs() - half_w, y.abs() - half_h);
            let mut outside = if beside > beneath { beside } else { beneath };
            if slab.cut {
                outside = outside.max((beside + beneath + radius) * std::f32::consts::FRAC_1_SQRT_2);
            } else if beside > -radius && beneath > -radius {
                outside =
                    ((beside + radius) * (beside + radius) + (beneath + radius) * (beneath + radius)).sqrt() - radius;
            }
            if half_stroke > 0.0 {
                outside = (outside + half_stroke).abs() - half_stroke;
            }
            if outside >= softness {
                return [0.0; 4];
            }
            let inside = if outside < -softness { 1.0 } else { 0.5 - outside / (2.0 * softness) };
            let covered = inside * inside * (3.0 - 2.0 * inside);
            let down = (y - area.y) / area.h;
            weigh(top, covered * (1.0 - down), bottom, covered * down)
        });
    }

    fn add_raster(&mut self, raster: &Raster, placement: Affine2, Tone { color, flash, grey }: Tone, clip: Rect) {
        let Vec2 { x: w, y: h } = raster.size;
        let filter = premultiplied(color).map(|channel| channel / 255.0);
        let texel = |column: usize, row: usize| {
            let [red, green, blue, alpha] = raster.pixels[row * w as usize + column];
            [red as f32, green as f32, blue as f32, alpha as f32]
        };
        self.cover(Rect::around(vec2(w, h) / 2.0, w, h), placement, clip, |x, y| {
            if x < 0.5 || y < 0.5 || x > w - 0.5 || y > h - 0.5 {
                return [0.0; 4];
            }
            let (left, top) = ((x - 0.5) as usize, (y - 0.5) as usize);
            let (across, down) = (x - 0.5 - left as f32, y - 0.5 - top as f32);
            let (right, bottom) = (left + (across > 0.0) as usize, top + (down > 0.0) as usize);
            let along = |row| weigh(texel(left, row), 1.0 - across, texel(right, row), across);
            let [red, green, blue, alpha] = weigh(along(top), 1.0 - down, along(bottom), down);
            let kept = (1.0 - grey) * (1.0 - flash);
            let added = (0.3 * red + 0.5 * green + 0.2 * blue) * grey * (1.0 - flash) + alpha * flash;
            let toned = |channel: f32, index: usize| (channel * kept + added) * filter[index];
            [toned(red, 0), toned(green, 1), toned(blue, 2), alpha * filter[3]]
        });
    }
}

struct Tone {
    color: Color,
    flash: f32,
    grey: f32,
}

impl Tone {
    const PLAIN: Tone = Tone { color: Color::WHITE, flash: 0.0, grey: 0.0 };
}

fn premultiplied(color: Color) -> [f32; 4] {
    let [red, green, blue, alpha] = color.0.map(f32::from);
    [red * alpha / 255.0, green * alpha / 255.0, blue * alpha / 255.0, alpha]
}

#[inline(always)]
fn weigh(first: [f32; 4], first_share: f32, second: [f32; 4], second_share: f32) -> [f32; 4] {
    [
        first[0] * first_share + second[0] * second_share,
        first[1] * first_share + second[1] * second_share,
        first[2] * first_share + second[2] * second_share,
        first[3] * first_share + second[3] * second_share,
    ]
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::art::{Look, Sprite};

    const PAGE: Rect = Rect::new(0.0, 0.0, 20.0, 10.0);

    fn printed(shape: Shape, clip: Rect) -> Print {
        Print::of(&[Placed { shape, clip }], PAGE.size(), 2.0)
    }

    fn at(print: &Print, x: usize, y: usize) -> [u8; 4] {
        print.pixels[y * print.width + x]
    }

    #[test]
    fn a_slab_is_blended_within_its_round_corners_and_its_clip() {
        let half_red = Slab::new(PAGE, 5.0, Color([255, 0, 0, 128]));
        let print = printed(Shape::Slab(half_red), Rect { w: 15.0, ..PAGE });
        let [black, dark_red] = [[0, 0, 0, 255], [128, 0, 0, 255]];
        assert_eq!(
            [(0, 0), (10, 10), (29, 10), (30, 10)].map(|(x, y)| at(&print, x, y)),
            [black, dark_red, dark_red, black]
        );
    }

    #[test]
    fn a_sprite_takes_its_look() {
        let heart = |look| {
            let shape = Shape::Sprite { sprite: Sprite::named("icon.heart").unwrap(), rect: PAGE, look };
            at(&printed(shape, PAGE), 20, 11)
        };
        let [red, green, ..] = heart(Look::PLAIN);
        assert!(red > 180 && green < 120, "{red} {green}");
        assert_eq!(heart(Look { flash: 1.0, ..Look::PLAIN }), [255; 4]);
        let [red, green, blue, _] = heart(Look { grey: 1.0, ..Look::PLAIN });
        assert!(red == green && green == blue && red > 0);
    }
}
