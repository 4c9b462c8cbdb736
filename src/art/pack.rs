//! The binary art pack: written by the build script, read by the game.

use nanoserde::{DeBin, SerBin};

/// Coordinates are stored in quarters of a design unit.
pub const STEPS_PER_UNIT: f32 = 4.0;
/// Glyphs are drawn in a design box of this many units to the em.
pub const UNITS_PER_EM: f32 = 128.0;

pub const MOVE: u8 = 0;
pub const LINE: u8 = 1;
pub const QUAD: u8 = 2;
pub const CUBIC: u8 = 3;
pub const CLOSE: u8 = 4;

#[derive(Default, SerBin, DeBin)]
pub struct Pack {
    pub outlines: Vec<Outline>,
    pub transforms: Vec<[f32; 6]>,
    pub paints: Vec<Paint>,
    /// Sorted by name.
    pub sprites: Vec<Drawing>,
    /// Regular, then bold; each sorted by character.
    pub fonts: [Vec<Glyph>; 2],
}

#[derive(Clone, PartialEq, SerBin, DeBin)]
pub struct Outline {
    pub verbs: Vec<u8>,
    /// Each coordinate less the previous point's, as zigzag varints: small numbers compress well.
    pub deltas: Vec<u8>,
}

#[derive(Clone, PartialEq, SerBin, DeBin)]
pub enum Paint {
    None,
    Solid([u8; 4]),
    /// A colour that the game may replace, such as a team's.
    Tint([u8; 4]),
    Gradient {
        line: [f32; 4],
        stops: Vec<(f32, [u8; 4])>,
    },
}

#[derive(SerBin, DeBin)]
pub struct Drawing {
    pub name: String,
    /// Left, top, right and bottom of the ink, which may overflow the design box.
    pub bounds: [i16; 4],
    pub layers: Vec<Layer>,
}

/// Indices into the pack's shared tables, so that a part used by many figures is stored once.
#[derive(SerBin, DeBin)]
pub struct Layer {
    pub outline: u16,
    pub transform: u16,
    pub fill: u16,
    pub stroke: u16,
    pub stroke_steps: u16,
}

#[derive(SerBin, DeBin)]
pub struct Glyph {
    pub character: u32,
    pub advance_steps: u16,
    pub outline: u16,
}
