//! Writes shapes as SVG, for the title that the page shows before the game has loaded.

use super::figure::{Cutting, Dyes};
use super::font::{self, Weight};
use super::gallery::GALLERY;
use super::pack::{Paint, STEPS_PER_UNIT, UNITS_PER_EM};
use super::raster::TEXT_OUTLINE_EMS;
use super::stamp::{Picture, Stamp, Stamper};
use super::{Color, Placed, Rect, SPRITE_UNITS, Shape, Slab, Sprite, Vec2, vec2};
use macroquad::math::Affine2;
use zeno::Command;

/// Glyphs are placed on whole pixels, so they are placed as if on a very dense screen.
const DENSITY: f32 = 10.0;

/// The elements that drawings share: each one's tag, and what follows its id.
#[derive(Default)]
pub struct Definitions(Vec<(&'static str, String)>);

fn number(value: f32, places: i32) -> String {
    let scale = 10_f32.powi(places);
    // Adding zero turns a negative zero into a plain one.
    ((value * scale).round() / scale + 0.0).to_string()
}

fn transform(at: Affine2) -> String {
    let [xx, xy, yx, yy, x, y] = at.to_cols_array();
    let numbers = [number(xx, 3), number(xy, 3), number(yx, 3), number(yy, 3), number(x, 1), number(y, 1)].join(" ");
    if numbers == "1 0 0 1 0 0" { String::new() } else { format!(r#" transform="matrix({numbers})""#) }
}

fn hex(color: [u8; 4]) -> String {
    let channels = if color[3] == 255 { &color[..3] } else { &color[..] };
    channels.iter().fold("#".to_owned(), |text, channel| format!("{text}{channel:02x}"))
}

fn path_data(outline: usize) -> String {
    let segment = |command: &Command| {
        let (verb, points) = match *command {
            Command::MoveTo(to) => ("M", vec![to]),
            Command::LineTo(to) => ("L", vec![to]),
            Command::QuadTo(control, to) => ("Q", vec![control, to]),
            Command::CurveTo(first, second, to) => ("C", vec![first, second, to]),
            Command::Close => ("Z", Vec::new()),
        };
        let points: Vec<String> = points.iter().map(|point| format!("{} {}", point.x, point.y)).collect();
        verb.to_owned() + &points.join(" ")
    };
    GALLERY.path(outline).iter().map(segment).collect()
}

impl Definitions {
    pub fn to_svg(&self) -> String {
        let element = |(id, (tag, rest)): (usize, &(&str, String))| format!("<{tag} id=\"s{id}\"{rest}\n");
        self.0.iter().enumerate().map(element).collect()
    }

    /// The elements that draw `shapes`. A backdrop fills a box of its own size.
    pub fn draw(&mut self, shapes: &[Placed]) -> String {
        let element = |placed: &Placed| match &placed.shape {
            Shape::Backdrop { sprite, .. } => self.layers(*sprite, Dyes::default()),
            Shape::Slab(slab) => self.slab(slab),
            shape => {
                let mut stamps = Vec::new();
                Stamper { scale: DENSITY, detail: 1.0 }.stamp(shape, &mut stamps);
                stamps.iter().map(|stamp| self.stamp(stamp)).collect()
            }
        };
        shapes.iter().map(element).collect()
    }

    fn define(&mut self, tag: &'static str, rest: String) -> String {
        let known = self.0.iter().position(|(_, other)| *other == rest);
        let id = known.unwrap_or(self.0.len());
        if known.is_none() {
            self.0.push((tag, rest));
        }
        format!("#s{id}")
    }

    fn paint(&mut self, paint: &Paint) -> String {
        match paint {
            Paint::None => "none".to_owned(),
            Paint::Solid(color) | Paint::Tint(color) | Paint::Cloth(color) | Paint::Skin(color) => hex(*color),
            Paint::Gradient { line, stops } => {
                let [x1, y1, x2, y2] = line.map(|value| number(value, 1));
                let stop = |(at, color): &(f32, _)| format!(r#"<stop offset="{at}" stop-color="{}"/>"#, hex(*color));
                let stops: String = stops.iter().map(stop).collect();
                let ends = format!(r#"x1="{x1}" y1="{y1}" x2="{x2}" y2="{y2}""#);
                let rest = format!(r#" gradientUnits="userSpaceOnUse" {ends}>{stops}</linearGradient>"#);
                format!("url({})", self.define("linearGradient", rest))
            }
        }
    }

    fn layers(&mut self, sprite: Sprite, dyes: Dyes) -> String {
        let mut paths = String::new();
        for layer in Cutting::whole(sprite).layers() {
            let [fill, stroke] = [layer.style.fill, layer.style.stroke].map(|index| {
                let paint = &GALLERY.pack.paints[usize::from(index)];
                self.paint(dyes.dye(paint).as_ref().unwrap_or(paint))
            });
            let pen = match f32::from(layer.style.stroke_steps) / STEPS_PER_UNIT {
                0.0 => String::new(),
                width => format!(r#" stroke="{stroke}" stroke-width="{width}""#),
            };
            paths +=
                &format!("<path d=\"{}\" fill=\"{fill}\"{pen}{}/>\n", path_data(layer.outline), transform(layer.at));
        }
        paths
    }

    fn stamp(&mut self, stamp: &Stamp) -> String {
        let (id, scale, ink) = match stamp.picture {
            Picture::Sprite { sprite, pixels, tint } => {
                let layers = self.layers(sprite, sprite.dyes(tint));
                (self.define("g", format!(">\n{layers}</g>")), f32::from(pixels) / SPRITE_UNITS, String::new())
            }
            Picture::Glyph { character, weight, pixels, halo } => {
                let outline = path_data(font::glyph(character, weight).outline.into());
                let pen = (weight.pen_ems() + if halo { TEXT_OUTLINE_EMS } else { 0.0 }) * UNITS_PER_EM;
                let color = hex(stamp.color.0);
                let fill = if weight == Weight::Hand { "none" } else { &color };
                let ink = format!(r#" fill="{fill}" stroke="{color}" stroke-width="{}""#, number(pen, 1));
                (self.define("path", format!(r#" d="{outline}"/>"#)), f32::from(pixels) / UNITS_PER_EM, ink)
            }
            Picture::Cutting { .. } => panic!("a figure on the page's title stands still"),
        };
        let scaled = |factor| Affine2::from_scale(Vec2::splat(factor));
        format!("<use href=\"{id}\"{ink}{}/>\n", transform(scaled(1.0 / DENSITY) * stamp.placement * scaled(scale)))
    }

    /// It draws only the plates with cut corners that a button is made of.
    fn slab(&mut self, slab: &Slab) -> String {
        assert!(slab.cut && slab.blur == 0.0 && slab.angle == 0.0, "the page's title has only cut slabs");
        let rect = slab.rect.inset(slab.stroke / 2.0);
        let Rect { x, y, .. } = rect;
        let (right, bottom, cut) = (rect.right(), rect.bottom(), slab.radius);
        let corners = [
            [vec2(x, y + cut), vec2(x + cut, y)],
            [vec2(right - cut, y), vec2(right, y + cut)],
            [vec2(right, bottom - cut), vec2(right - cut, bottom)],
            [vec2(x + cut, bottom), vec2(x, bottom - cut)],
        ];
        let points = corners.as_flattened().iter().map(|at| format!("{} {}", number(at.x, 1), number(at.y, 1)));
        let [Color(top), Color(foot)] = [slab.top, slab.bottom];
        let paint = self.paint(&Paint::Gradient { line: [x, y, x, bottom], stops: vec![(0.0, top), (1.0, foot)] });
        let ink = match slab.stroke {
            0.0 => format!(r#"fill="{paint}""#),
            width => format!(r#"fill="none" stroke="{paint}" stroke-width="{width}""#),
        };
        format!("<polygon points=\"{}\" {ink}/>\n", points.collect::<Vec<_>>().join(" "))
    }
}
