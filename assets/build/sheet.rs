//! Turns each top-level group of an SVG sheet into a drawing. `docs/contributors/art.md` describes the format.

use crate::outline::Outline;
use crate::pack::{self, Drawing, Paint, Part, Piece, STEPS_PER_UNIT, Style};
use crate::part::{self, Mark};
use crate::{Draft, intern};
use std::{fs, path::Path};
use usvg::tiny_skia_path::{PathSegment, Point};
use usvg::{Group, Node, Transform};

const PARTS_SUFFIX: &str = "-parts.svg";

pub struct Sheet {
    tree: usvg::Tree,
    keys: Keys,
}

impl Sheet {
    /// Adds the sprites whose names are `wanted`.
    pub fn add_to(&self, draft: &mut Draft, wanted: &dyn Fn(&str) -> bool) {
        add_sprites(draft, self.tree.root(), &self.keys, wanted);
    }
}

pub fn read_all(folder: &Path) -> Vec<Sheet> {
    let mut files: Vec<(String, String)> = fs::read_dir(folder)
        .expect("the art folder should exist")
        .map(|entry| entry.expect("the art folder should be readable").path())
        .filter(|path| path.extension().is_some_and(|extension| extension == "svg"))
        .map(|path| {
            let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
            (name, fs::read_to_string(&path).expect("a sheet should be UTF-8"))
        })
        .collect();
    files.sort();
    let (parts, sheets): (Vec<_>, Vec<_>) = files.into_iter().partition(|(name, _)| name.ends_with(PARTS_SUFFIX));
    let parse = |(name, source): (String, String)| {
        let source = inline_parts(part::keep_marks(&source), &parts);
        let tree = usvg::Tree::from_str(&source, &usvg::Options::default(), &usvg::Resolvers::default())
            .unwrap_or_else(|error| panic!("{name} is not valid SVG: {error}"));
        Sheet { tree, keys: Keys::of(&source) }
    };
    sheets.into_iter().map(parse).collect()
}

/// usvg follows no links to other files, so the parts that a sheet names are pasted into it.
fn inline_parts(mut sheet: String, parts: &[(String, String)]) -> String {
    for (name, source) in parts {
        let link = format!("{name}#");
        if sheet.contains(&link) {
            let start = source.find("<defs").expect("a parts file has <defs>");
            let end = source.rfind("</defs>").expect("a parts file has </defs>");
            sheet = sheet.replace("</svg>", &format!("{}</defs></svg>", &source[start..end])).replace(&link, "#");
        }
    }
    sheet
}

/// The colours that a sheet's root names, which are replaced at run time.
struct Keys {
    tint: Vec<[u8; 3]>,
    cloth: Vec<[u8; 3]>,
    skin: Vec<[u8; 3]>,
}

impl Keys {
    fn of(sheet: &str) -> Keys {
        let rgb = |hex: &str| {
            let [_, red, green, blue] = u32::from_str_radix(hex.strip_prefix('#')?, 16).ok()?.to_be_bytes();
            Some([red, green, blue])
        };
        let listed = |name: &str| {
            let value = sheet.split_once(&format!("data-{name}=\"")).and_then(|(_, rest)| rest.split('"').next());
            value.unwrap_or_default().split(' ').filter_map(rgb).collect()
        };
        Keys { tint: listed("tint"), cloth: listed("cloth"), skin: listed("skin") }
    }
}

fn add_sprites(draft: &mut Draft, parent: &Group, keys: &Keys, wanted: &dyn Fn(&str) -> bool) {
    for node in parent.children() {
        let Node::Group(group) = node else { continue };
        if !group.id().contains('.') {
            add_sprites(draft, group, keys, wanted);
            continue;
        }
        if !wanted(group.id()) {
            continue;
        }
        assert!(
            draft.pack.sprites.iter().all(|known| known.name != group.id()),
            "two sprites are named {}",
            group.id()
        );
        let ink = group.stroke_bounding_box().unwrap_or_else(|| panic!("{} is empty", group.id()));
        let bounds = [ink.left().floor(), ink.top().floor(), ink.right().ceil(), ink.bottom().ceil()];
        draft.pack.sprites.push(Drawing {
            name: group.id().to_owned(),
            bounds: bounds.map(|edge| edge as i16),
            pieces: Vec::new(),
        });
        add_layers(draft, group, Transform::identity(), 1.0, Mark::default(), keys);
    }
}

fn add_layers(draft: &mut Draft, group: &Group, at: Transform, opacity: f32, mark: Mark, keys: &Keys) {
    let mark = Mark::named(group.id(), at).unwrap_or(mark);
    let opacity = opacity * group.opacity().get();
    for node in group.children() {
        match node {
            Node::Group(child) => add_layers(draft, child, at.pre_concat(child.transform()), opacity, mark, keys),
            Node::Path(path) => {
                let fill = path.fill().map(|fill| paint(fill.paint(), opacity * fill.opacity().get(), keys));
                let stroke = path.stroke().map(|line| paint(line.paint(), opacity * line.opacity().get(), keys));
                let Draft { pack, outlines, layers } = draft;
                let style = Style {
                    fill: intern(&mut pack.paints, fill.unwrap_or(Paint::None)),
                    stroke: intern(&mut pack.paints, stroke.unwrap_or(Paint::None)),
                    stroke_steps: path.stroke().map_or(0, |line| (line.width().get() * STEPS_PER_UNIT).round() as u16),
                };
                layers.push([
                    intern(outlines, outline(path.data())),
                    intern(&mut pack.transforms, matrix(at)),
                    intern(&mut pack.styles, style),
                ]);
                let frame = intern(&mut pack.transforms, matrix(mark.frame));
                let pieces = &mut pack.sprites.last_mut().expect("a layer belongs to a sprite").pieces;
                let is_shadow = pieces.is_empty() && mark.part == Part::Body && part::is_shadow(path, at);
                let part = if is_shadow { Part::Ground } else { mark.part };
                match pieces.last_mut() {
                    Some(last) if last.part == part && last.frame == frame => last.layer_count += 1,
                    _ => pieces.push(Piece { part, frame, layer_count: 1 }),
                }
            }
            Node::Image(_) | Node::Text(_) => panic!("{} holds an image or text; use paths", group.id()),
        }
    }
}

/// Dropping the low bits lets near-equal transforms share an entry, and the rest compress.
fn matrix(at: Transform) -> [f32; 6] {
    [at.sx, at.ky, at.kx, at.sy, at.tx, at.ty].map(|value| f32::from_bits((value.to_bits() + 0x800) & !0xfff))
}

pub fn outline(path: &usvg::tiny_skia_path::Path) -> Outline {
    let mut outline = Outline::default();
    let xy = |point: Point| [point.x, point.y];
    for segment in path.segments() {
        match segment {
            PathSegment::MoveTo(to) => outline.push(pack::MOVE, &[xy(to)]),
            PathSegment::LineTo(to) => outline.push(pack::LINE, &[xy(to)]),
            PathSegment::QuadTo(a, to) => outline.push(pack::QUAD, &[xy(a), xy(to)]),
            PathSegment::CubicTo(a, b, to) => outline.push(pack::CUBIC, &[xy(a), xy(b), xy(to)]),
            PathSegment::Close => outline.push(pack::CLOSE, &[]),
        }
    }
    outline
}

fn paint(source: &usvg::Paint, opacity: f32, keys: &Keys) -> Paint {
    let rgba = |color: usvg::Color, alpha: f32| [color.red, color.green, color.blue, (alpha * 255.0).round() as u8];
    match source {
        usvg::Paint::Color(color) => match [color.red, color.green, color.blue] {
            key if keys.tint.contains(&key) => Paint::Tint(rgba(*color, opacity)),
            key if keys.cloth.contains(&key) => Paint::Cloth(rgba(*color, opacity)),
            key if keys.skin.contains(&key) => Paint::Skin(rgba(*color, opacity)),
            _ => Paint::Solid(rgba(*color, opacity)),
        },
        usvg::Paint::LinearGradient(gradient) => {
            let mut ends = [Point::from_xy(gradient.x1(), gradient.y1()), Point::from_xy(gradient.x2(), gradient.y2())];
            gradient.transform().map_points(&mut ends);
            let stop = |stop: &usvg::Stop| (stop.offset().get(), rgba(stop.color(), opacity * stop.opacity().get()));
            Paint::Gradient {
                line: [ends[0].x, ends[0].y, ends[1].x, ends[1].y],
                stops: gradient.stops().iter().map(stop).collect(),
            }
        }
        _ => panic!("art may use only solid colours and linear gradients"),
    }
}
