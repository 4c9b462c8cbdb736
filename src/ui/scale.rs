//! The sizes and durations that screens choose from, in layout units and seconds.

/// Gaps between things, and the padding inside them.
pub mod space {
    pub const HAIR: f32 = 2.0;
    pub const TIGHT: f32 = 4.0;
    pub const SNUG: f32 = 6.0;
    pub const GAP: f32 = 8.0;
    pub const ROOMY: f32 = 12.0;
}

/// The rounding of corners.
pub mod radius {
    pub const SMALL: f32 = 4.0;
    pub const MEDIUM: f32 = 8.0;
    pub const LARGE: f32 = 12.0;
}

/// The width of outlines and lines.
pub mod stroke {
    pub const THIN: f32 = 1.0;
    pub const PLAIN: f32 = 2.0;
    pub const BOLD: f32 = 3.0;
}

/// The side of a picture.
pub mod icon {
    pub const SMALL: f32 = 18.0;
}

/// How long a movement takes at the normal pace.
pub mod seconds {
    pub const BLINK: f32 = 0.1;
    pub const QUICK: f32 = 0.2;
    pub const BEAT: f32 = 0.3;
    pub const PAUSE: f32 = 0.45;
}
