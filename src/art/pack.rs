//! The binary art pack: written by the build script, read by the game. Like values lie together in
//! columns of varints, which compresses a third better than rows of structs.
//!
//! The art comes in two packs. The columns of the later one go on where those of the first end.

use nanoserde::{DeBin, SerBin};

/// Fine coordinates are stored in quarters of a design unit.
pub const STEPS_PER_UNIT: f32 = 4.0;
/// Glyphs are drawn in a design box of this many units to the em.
pub const UNITS_PER_EM: f32 = 128.0;

/// These two begin an outline, and say which column of `Pack::deltas` its points are in.
pub const WHOLE: u8 = 0;
pub const FINE: u8 = 1;
pub const CLOSE: u8 = 2;
pub const MOVE: u8 = 3;
pub const LINE: u8 = 4;
pub const QUAD: u8 = 5;
pub const CUBIC: u8 = 6;

/// A column of indices uses these codes where it can, and otherwise `LITERAL` plus the index.
pub const UNSEEN: u32 = 0;
pub const SAME: u32 = 1;
pub const FOLLOWING: u32 = 2;
pub const LITERAL: u32 = 3;

#[derive(Clone, Default, SerBin, DeBin)]
pub struct Pack {
    pub verbs: Vec<u8>,
    /// Each coordinate less the previous point's, zigzagged: in whole units, and in fine steps.
    pub deltas: [Vec<u8>; 2],
    /// The outline, transform and style of every layer, so that a part used by many figures is stored once.
    pub layers: [Vec<u8>; 3],
    pub transforms: Vec<[f32; 6]>,
    pub styles: Vec<Style>,
    pub paints: Vec<Paint>,
    /// In the order of their layers.
    pub sprites: Vec<Drawing>,
    /// In the order of `font::Weight`; each sorted by character.
    pub fonts: [Vec<Glyph>; 5],
}

#[derive(Clone, PartialEq, SerBin, DeBin)]
pub enum Paint {
    None,
    Solid([u8; 4]),
    /// A colour that the game may replace, such as a team's.
    Tint([u8; 4]),
    /// The colour of a person's own clothes, or else the tint.
    Cloth([u8; 4]),
    /// The colour of a person's own skin.
    Skin([u8; 4]),
    Gradient {
        line: [f32; 4],
        stops: Vec<(f32, [u8; 4])>,
    },
}

#[derive(Clone, PartialEq, SerBin, DeBin)]
pub struct Style {
    pub fill: u16,
    pub stroke: u16,
    pub stroke_steps: u16,
}

#[derive(Clone, SerBin, DeBin)]
pub struct Drawing {
    pub name: String,
    /// Left, top, right and bottom of the ink, which may overflow the design box.
    pub bounds: [i16; 4],
    pub pieces: Vec<Piece>,
}

/// A run of layers that belong to one part.
#[derive(Clone, SerBin, DeBin)]
pub struct Piece {
    pub part: Part,
    /// The transform that it was drawn under. Its origin is the pivot of an arm, a leg, a wing or a weapon.
    pub frame: u16,
    pub layer_count: u16,
}

#[derive(Clone, Copy, PartialEq, SerBin, DeBin)]
pub enum Part {
    /// Whatever is not marked.
    Body,
    /// The shadow, and anything else that stays where it is.
    Ground,
    Mount,
    BackLeg,
    FrontLeg,
    Cape,
    Wing,
    /// Where a person's own head goes.
    Head,
    /// The eyes and mouth, which an expression replaces.
    Face,
    /// A face that is fierce already, and changes only when it is hurt.
    Glare,
    /// Hair, hats and the like, which go with the head that they are drawn on.
    Hair,
    /// A sign of rank on the head, which a person wears too.
    Crest,
    Arm,
    Weapon(Weapon),
    Arrow,
    /// A person's swatches of skin and cloth. Its transform stretches their body.
    Build,
}

/// How a weapon is wielded.
#[derive(Clone, Copy, PartialEq, SerBin, DeBin)]
pub enum Weapon {
    Blade,
    Lance,
    Bow,
    Staff,
    /// Anything that is held out level, such as a tome or a fist.
    Held,
}

#[derive(Clone, SerBin, DeBin)]
pub struct Glyph {
    pub character: u32,
    pub advance_steps: u16,
    pub outline: u16,
}
