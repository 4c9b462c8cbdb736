//! Each region by day: its colours, what grows in it, and what is seen on its horizon.

use crate::rules::content::run::RegionId;
use crate::ui::Color;

pub struct Country {
    /// The backdrop above the board. Its foot is the colour of `sunlit`.
    pub horizon: &'static str,
    /// The ground runs from `sunlit` in the distance to `ground` at the front.
    pub sunlit: Color,
    pub ground: Color,
    pub foliage: Color,
    pub bloom: Color,
    pub road: Color,
    pub water: Color,
    /// A tile of wood, and the single tree that joins two of them.
    pub wood: [&'static str; 2],
    /// Strewn over open ground, the commonest first.
    pub litter: [&'static str; 3],
    /// The ground is mown in strips, and wheat grows beyond the board.
    pub is_farmed: bool,
}

const PLENNY: Country = Country {
    horizon: "backdrop.far_plenny",
    sunlit: Color::hex(0xaddb62),
    ground: Color::hex(0x62b446),
    foliage: Color::hex(0x3c9a48),
    bloom: Color::hex(0xfffbe8),
    road: Color::hex(0xf3d99c),
    water: Color::hex(0x38aef0),
    wood: ["terrain.grove", "terrain.grove_tree"],
    litter: ["terrain.tuft", "terrain.flowers", "terrain.clover"],
    is_farmed: true,
};
const BEBER: Country = Country {
    horizon: "backdrop.far_beber",
    sunlit: Color::hex(0x86c85e),
    ground: Color::hex(0x3f9c58),
    foliage: Color::hex(0x1f8058),
    bloom: Color::hex(0x9fb4ff),
    road: Color::hex(0xd9b277),
    water: Color::hex(0x2fb4cf),
    wood: ["terrain.firs", "terrain.fir"],
    litter: ["terrain.fern", "terrain.tuft", "terrain.toadstools"],
    is_farmed: false,
};
const TARGOSIE: Country = Country {
    horizon: "backdrop.far_targosie",
    sunlit: Color::hex(0xe0d873),
    ground: Color::hex(0xb5c24a),
    foliage: Color::hex(0xe2822c),
    bloom: Color::hex(0xfff0f4),
    road: Color::hex(0xf9e3b8),
    litter: ["terrain.tuft", "terrain.leaves", "terrain.pebbles"],
    ..PLENNY
};
const MGLICA: Country = Country {
    horizon: "backdrop.far_mglica",
    sunlit: Color::hex(0x9bd8b4),
    ground: Color::hex(0x4fa894),
    foliage: Color::hex(0x9c5cc4),
    bloom: Color::hex(0xeeb0f5),
    road: Color::hex(0xe2dcc0),
    water: Color::hex(0x4f95dc),
    litter: ["terrain.tuft", "terrain.reeds", "terrain.fern"],
    is_farmed: false,
    ..PLENNY
};
const TURNIE: Country = Country {
    horizon: "backdrop.far_turnie",
    sunlit: Color::hex(0xf4f9ff),
    ground: Color::hex(0xd8ecff),
    foliage: Color::hex(0x2c8580),
    bloom: Color::hex(0x9a86ee),
    road: Color::hex(0xcdb8a4),
    water: Color::hex(0x3a8fe6),
    wood: ["terrain.snowy_firs", "terrain.snowy_fir"],
    litter: ["terrain.drift", "terrain.tuft", "terrain.pebbles"],
    is_farmed: false,
};
const RUBIEZ: Country = Country {
    horizon: "backdrop.far_rubiez",
    sunlit: Color::hex(0xf0be88),
    ground: Color::hex(0xc98466),
    foliage: Color::hex(0x8e3558),
    bloom: Color::hex(0x8e5fb0),
    road: Color::hex(0xf8e6c0),
    water: Color::hex(0x7468d4),
    litter: ["terrain.cracks", "terrain.tuft", "terrain.pebbles"],
    ..BEBER
};

impl Country {
    pub fn of(region: RegionId) -> &'static Country {
        match region.as_str() {
            "beber" => &BEBER,
            "targosie" => &TARGOSIE,
            "mglica" => &MGLICA,
            "turnie" => &TURNIE,
            "rubiez" => &RUBIEZ,
            _ => &PLENNY,
        }
    }

    /// The colour of the ground's hollows and of the grass that stands on it.
    pub fn shade(&self) -> Color {
        self.ground.mix(SHADOW, 0.3)
    }
}

/// Daylight's shadows are cool.
pub const SHADOW: Color = Color::hex(0x123c58);

#[cfg(test)]
mod tests {
    use super::*;
    use crate::art::Sprite;

    #[test]
    fn each_region_has_its_own_horizon_and_a_sprite_for_all_that_grows() {
        for region in RegionId::all() {
            let &Country { horizon, wood, litter, .. } = Country::of(region);
            assert!(horizon.ends_with(region.as_str()));
            for name in wood.into_iter().chain(litter).chain([horizon]) {
                assert!(Sprite::named(name).is_some(), "no sprite is named {name}");
            }
        }
    }
}
