//! The art pack, indexed for drawing.

use super::pack::{self, Drawing, Pack, Piece, STEPS_PER_UNIT};
use macroquad::math::Affine2;
use nanoserde::DeBin;
use std::ops::Range;
use std::sync::LazyLock;
use zeno::{Command, Point};

pub static GALLERY: LazyLock<Gallery> = LazyLock::new(|| {
    let bytes = include_bytes!(concat!(env!("OUT_DIR"), "/art.bin"));
    Gallery::new(DeBin::deserialize_bin(bytes).expect("the build script wrote a valid art pack"))
});

pub struct Gallery {
    pub pack: Pack,
    /// Where each outline begins, in the verbs and in its column of deltas.
    outlines: Vec<(usize, usize)>,
    /// The outline, transform and style of each layer.
    layers: Vec<[usize; 3]>,
    /// Each sprite's layers.
    spans: Vec<Range<usize>>,
    by_name: std::collections::HashMap<String, u16>,
}

fn varints(mut bytes: &[u8]) -> impl Iterator<Item = u32> {
    std::iter::from_fn(move || {
        let number = bytes.split_off(..=bytes.iter().position(|byte| byte & 0x80 == 0)?)?;
        Some(number.iter().rfold(0, |value, byte| value << 7 | u32::from(byte & 0x7f)))
    })
}

fn decode_indices(bytes: &[u8]) -> impl Iterator<Item = usize> {
    varints(bytes).scan((0, 0), |(unseen, previous), code| {
        *previous = match code {
            pack::UNSEEN => *unseen,
            pack::SAME => *previous,
            pack::FOLLOWING => *previous + 1,
            _ => code - pack::LITERAL,
        };
        *unseen = (*previous + 1).max(*unseen);
        Some(*previous as usize)
    })
}

fn point_count(verb: u8) -> usize {
    match verb {
        pack::MOVE | pack::LINE => 1,
        pack::QUAD => 2,
        pack::CUBIC => 3,
        _ => 0,
    }
}

impl Gallery {
    fn new(pack: Pack) -> Gallery {
        let (mut outlines, mut read, mut column) = (Vec::new(), [0, 0], 0);
        for (index, &verb) in pack.verbs.iter().enumerate() {
            if verb <= pack::FINE {
                column = usize::from(verb);
                outlines.push((index, read[column]));
            }
            for _ in 0..2 * point_count(verb) {
                read[column] +=
                    1 + pack.deltas[column][read[column]..].iter().take_while(|byte| *byte & 0x80 != 0).count();
            }
        }
        let [shapes, places, styles] = pack.layers.each_ref().map(|column| decode_indices(column));
        let layers =
            shapes.zip(places).zip(styles).map(|((outline, transform), style)| [outline, transform, style]).collect();
        let layer_count =
            |drawing: &Drawing| drawing.pieces.iter().map(|piece| usize::from(piece.layer_count)).sum::<usize>();
        let spans =
            pack.sprites.iter().scan(0, |end, drawing| Some(std::mem::replace(end, *end + layer_count(drawing))..*end));
        let by_name = pack.sprites.iter().map(|drawing| drawing.name.clone()).zip(0..).collect();
        Gallery { outlines, layers, spans: spans.collect(), by_name, pack }
    }

    pub fn find(&self, name: &str) -> Option<u16> {
        self.by_name.get(name).copied()
    }

    pub fn drawing(&self, sprite: u16) -> (&Drawing, &[[usize; 3]]) {
        (&self.pack.sprites[usize::from(sprite)], &self.layers[self.spans[usize::from(sprite)].clone()])
    }

    /// Each piece of a sprite, with its layers.
    pub fn pieces(&self, sprite: u16) -> impl Iterator<Item = (&Piece, &[[usize; 3]])> {
        let (drawing, mut layers) = self.drawing(sprite);
        drawing.pieces.iter().map_while(move |piece| Some((piece, layers.split_off(..usize::from(piece.layer_count))?)))
    }

    pub fn transform(&self, index: impl Into<usize>) -> Affine2 {
        Affine2::from_cols_array(&self.pack.transforms[index.into()])
    }

    pub fn path(&self, outline: usize) -> Vec<Command> {
        let (first_verb, first_delta) = self.outlines[outline];
        let column = self.pack.verbs[first_verb];
        let unit = if column == pack::WHOLE { 1.0 } else { 1.0 / STEPS_PER_UNIT };
        let mut deltas = varints(&self.pack.deltas[usize::from(column)][first_delta..]);
        let mut delta =
            || deltas.next().map_or(0.0, |zigzag| ((zigzag >> 1) as i32 ^ -((zigzag & 1) as i32)) as f32 * unit);
        let mut pen = Point::ZERO;
        let mut next = || {
            pen = pen + Point::new(delta(), delta());
            pen
        };
        let verbs = self.pack.verbs[first_verb + 1..].iter().take_while(|&&verb| verb > pack::FINE);
        let command = |&verb: &u8| match verb {
            pack::CLOSE => Command::Close,
            pack::MOVE => Command::MoveTo(next()),
            pack::LINE => Command::LineTo(next()),
            pack::QUAD => Command::QuadTo(next(), next()),
            _ => Command::CurveTo(next(), next(), next()),
        };
        verbs.map(command).collect()
    }
}
