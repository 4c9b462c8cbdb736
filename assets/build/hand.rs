//! The Walker's handwriting: a sheet with one group of pencil strokes for each character, which is the group's id.

use crate::pack::{Glyph, STEPS_PER_UNIT};
use crate::{Draft, intern, sheet};
use std::{fs, path::Path};
use usvg::{Node, Transform};

/// How far a stroke leans to the right for each unit of its height.
const SLANT: f32 = 0.2;
const SIDE_BEARING: f32 = 7.0;
const SPACE: f32 = 34.0;

pub fn add_all(Draft { pack, outlines, .. }: &mut Draft, file: &Path) {
    let source = fs::read_to_string(file).expect("the handwriting should be readable");
    let tree = usvg::Tree::from_str(&source, &usvg::Options::default(), &usvg::Resolvers::default())
        .expect("the handwriting should be valid SVG");
    let mut add = |character: char, advance: f32, outline| {
        let advance_steps = (advance * STEPS_PER_UNIT).round() as u16;
        Glyph { character: character.into(), advance_steps, outline: intern(outlines, outline) }
    };
    let mut glyphs = vec![add(' ', SPACE, Default::default())];
    for node in tree.root().children() {
        let Node::Group(group) = node else { continue };
        let (Ok(character), [Node::Path(path)]) = (group.id().parse(), group.children()) else {
            panic!("{:?} should be one character, drawn with one path", group.id());
        };
        let upright = path.data().compute_tight_bounds().expect("a letter has strokes");
        let lean = Transform::from_row(1.0, 0.0, -SLANT, 1.0, 0.0, 0.0);
        let leaning = path.data().clone().transform(lean).expect("a letter can lean");
        glyphs.push(add(character, upright.right() + 2.0 * SIDE_BEARING, sheet::outline(&leaning)));
    }
    glyphs.sort_by_key(|glyph| glyph.character);
    *pack.fonts.last_mut().expect("the handwriting is the last font") = glyphs;
}
