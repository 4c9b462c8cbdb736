//! What grows in each region.

use crate::screens::common::Scenery;

pub struct Country {
    /// A tile of wood, and the single tree that joins two of them.
    pub wood: &'static str,
    pub tree: &'static str,
    /// Strewn over open ground, the commonest first.
    pub litter: [&'static str; 3],
    /// Wheat grows beyond the board.
    pub is_farmed: bool,
}

const FARMLAND: Country = Country {
    wood: "terrain.grove",
    tree: "terrain.grove_tree",
    litter: ["terrain.tuft", "terrain.flowers", "terrain.clover"],
    is_farmed: true,
};
const FOREST: Country = Country {
    wood: "terrain.firs",
    tree: "terrain.fir",
    litter: ["terrain.tuft", "terrain.clover", "terrain.toadstools"],
    is_farmed: false,
};

impl Country {
    pub fn of(scenery: &Scenery) -> Country {
        match scenery.backdrop.trim_start_matches("backdrop.") {
            "beber" => FOREST,
            "targosie" => Country { litter: ["terrain.tuft", "terrain.leaves", "terrain.pebbles"], ..FARMLAND },
            "mglica" => Country { litter: ["terrain.tuft", "terrain.reeds", "terrain.pebbles"], ..FOREST },
            "turnie" => Country {
                wood: "terrain.snowy_firs",
                tree: "terrain.snowy_fir",
                litter: ["terrain.drift", "terrain.tuft", "terrain.pebbles"],
                is_farmed: false,
            },
            "rubiez" => Country { litter: ["terrain.cracks", "terrain.tuft", "terrain.pebbles"], ..FOREST },
            _ => FARMLAND,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::art::Sprite;
    use crate::rules::content::run::RegionId;

    #[test]
    fn all_that_grows_in_a_region_has_its_sprite() {
        for region in RegionId::all() {
            let Country { wood, tree, litter, .. } = Country::of(&Scenery::of(region));
            for name in [wood, tree].into_iter().chain(litter) {
                assert!(Sprite::named(name).is_some(), "no sprite is named {name}");
            }
        }
    }
}
