//! Cuts the printed faces down to the glyphs that the game can show.

use crate::Draft;
use crate::outline::Outline;
use crate::pack::{self, Glyph, STEPS_PER_UNIT, UNITS_PER_EM};
use std::collections::BTreeSet;

/// What the code may write, or a player type, in any language.
const PUNCTUATION: &str = "×·•–—−…‘’“”„\u{a0}";

/// A font file, and how it is set so that all faces look the same size once the game has thickened their strokes.
struct Cut {
    file: &'static [u8],
    size: f32,
    /// The room that is added to each letter, in ems.
    tracking: f32,
}

fn serif(name: &str) -> &'static [u8] {
    let is_named = |file: &&[u8]| {
        let face = ttf_parser::Face::parse(file, 0).expect("the font crate holds valid fonts");
        face.names().into_iter().any(|known| known.to_string().as_deref() == Some(name))
    };
    typst_assets::fonts().find(is_named).unwrap_or_else(|| panic!("the font crate lacks {name}"))
}

/// Those of `written` that the font lacks are left out, because some are drawn as icons. A test finds any others.
pub fn add_all(Draft { pack, outlines, .. }: &mut Draft, written: &BTreeSet<char>) {
    let cuts = [
        Cut { file: notosans::REGULAR_TTF, size: 0.96, tracking: 0.008 },
        Cut { file: notosans::BOLD_TTF, size: 0.95, tracking: 0.008 },
        Cut { file: serif("LibertinusSerif-Bold"), size: 1.04, tracking: 0.022 },
        Cut { file: serif("LibertinusSerif-SemiboldItalic"), size: 1.1, tracking: 0.014 },
    ];
    for (weight, Cut { file, size, tracking }) in cuts.into_iter().enumerate() {
        let face = ttf_parser::Face::parse(file, 0).expect("the font crate holds valid fonts");
        let scale = size * UNITS_PER_EM / f32::from(face.units_per_em());
        let mut characters: BTreeSet<char> = (' '..='~').chain(PUNCTUATION.chars()).collect();
        characters.extend(written.iter().filter(|&&character| face.glyph_index(character).is_some()));
        for character in characters {
            let id = face.glyph_index(character).unwrap_or_else(|| panic!("the font lacks {character:?}"));
            let mut pen = Pen { outline: Outline::default(), scale };
            face.outline_glyph(id, &mut pen);
            let advance = f32::from(face.glyph_hor_advance(id).unwrap_or(0)) * scale + tracking * UNITS_PER_EM;
            pack.fonts[weight].push(Glyph {
                character: character.into(),
                advance_steps: (advance * STEPS_PER_UNIT).round() as u16,
                outline: crate::intern(outlines, pen.outline),
            });
        }
    }
}

struct Pen {
    outline: Outline,
    scale: f32,
}

impl Pen {
    /// Fonts count upwards from the baseline; screens count downwards.
    fn point(&self, x: f32, y: f32) -> [f32; 2] {
        [x * self.scale, -y * self.scale]
    }
}

impl ttf_parser::OutlineBuilder for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.outline.push(pack::MOVE, &[self.point(x, y)]);
    }
    fn line_to(&mut self, x: f32, y: f32) {
        self.outline.push(pack::LINE, &[self.point(x, y)]);
    }
    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.outline.push(pack::QUAD, &[self.point(x1, y1), self.point(x, y)]);
    }
    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.outline.push(pack::CUBIC, &[self.point(x1, y1), self.point(x2, y2), self.point(x, y)]);
    }
    fn close(&mut self) {
        self.outline.push(pack::CLOSE, &[]);
    }
}
