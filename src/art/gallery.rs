//! The art pack, indexed for drawing.

use super::pack::{self, Drawing, Pack, Piece, STEPS_PER_UNIT};
use macroquad::math::Affine2;
use nanoserde::DeBin;
use std::ops::{Deref, Range};
use std::sync::{LazyLock, OnceLock};
use zeno::{Command, Point};

const FIRST_PACK: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/first-art"));
/// It is empty in a browser, whose page fetches it.
const LATER_PACK: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/later-art"));
const VALID: &str = "the build script wrote a valid art pack";

static BUILT_IN: LazyLock<Gallery> = LazyLock::new(|| match LATER_PACK {
    [] => Gallery::new(first_pack()),
    later => Gallery::whole(later).expect(VALID),
});
static FETCHED: OnceLock<Gallery> = OnceLock::new();

/// All the art that has arrived. An index into it stays good when more does.
pub static GALLERY: Arrived = Arrived;

pub struct Arrived;

impl Deref for Arrived {
    type Target = Gallery;

    fn deref(&self) -> &Gallery {
        FETCHED.get().unwrap_or_else(|| &BUILT_IN)
    }
}

pub fn has_all_arrived() -> bool {
    !LATER_PACK.is_empty() || FETCHED.get().is_some()
}

pub fn take_pack(later: &[u8]) -> Result<(), String> {
    let whole = Gallery::whole(later)?;
    FETCHED.get_or_init(|| whole);
    Ok(())
}

pub fn first_pack() -> Pack {
    Pack::deserialize_bin(FIRST_PACK).expect(VALID)
}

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
    fn whole(later: &[u8]) -> Result<Gallery, String> {
        let (mut pack, later) = (first_pack(), Pack::deserialize_bin(later).map_err(|error| error.to_string())?);
        let columns = [&mut pack.verbs].into_iter().chain(&mut pack.deltas).chain(&mut pack.layers);
        for (column, rest) in columns.zip([later.verbs].into_iter().chain(later.deltas).chain(later.layers)) {
            column.extend(rest);
        }
        pack.transforms.extend(later.transforms);
        pack.styles.extend(later.styles);
        pack.paints.extend(later.paints);
        pack.sprites.extend(later.sprites);
        Ok(Gallery::new(pack))
    }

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
