//! The named stretches of the road, and the hazards that lie on them.

use super::road::{CELL, HEIGHT, Point, ROAD, VERGE, WIDTH};
use crate::rules::content::roadside::{HOST_STRETCHES, STRETCHES};
use crate::rules::content::siege::Hazard;
use serde::{Deserialize, Serialize};
use std::sync::LazyLock;

/// How far a stretch runs each way from its middle.
pub const REACH: i32 = CELL;
const ON_THE_STRAIGHT: u8 = 3;
const IN_A_LOOP: u8 = STRETCHES - HOST_STRETCHES;
/// Raiders queue within this distance of a gate, each at a place of its own.
const QUEUE: u32 = 900;

/// From left to right, 0 to 2 are the shared straight, 3 to 7 the host's loop, and 8 to 12 the other loop.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Stretch(pub u8);

/// How far along the lap each stretch's middle lies. A lap passes the straight twice, and the rest once.
static PASSES: LazyLock<Vec<Vec<i32>>> = LazyLock::new(|| {
    let passes = |stretch: Stretch| {
        let times = if stretch.is_on_the_straight() { 2 } else { 1 };
        let share = ROAD.lap() / times;
        let off_middle = |&along: &i32| ROAD.at(along).distance_squared(stretch.middle());
        (0..times).filter_map(|pass| (pass * share..(pass + 1) * share).step_by(10).min_by_key(off_middle)).collect()
    };
    Stretch::all().map(passes).collect()
});

impl Stretch {
    pub const STRAIGHT: [Stretch; 3] = [Stretch(0), Stretch(1), Stretch(2)];
    pub const MIDDLE: Stretch = Stretch(1);

    pub fn all() -> impl Iterator<Item = Stretch> {
        (0..STRETCHES).map(Stretch)
    }

    pub fn exists(self) -> bool {
        self.0 < STRETCHES
    }

    pub fn is_on_the_straight(self) -> bool {
        self.0 < ON_THE_STRAIGHT
    }

    /// The same place on the other loop. The straight mirrors itself.
    pub fn mirrored(self) -> Stretch {
        match self.0 {
            ..ON_THE_STRAIGHT => self,
            ON_THE_STRAIGHT..HOST_STRETCHES => Stretch(self.0 + IN_A_LOOP),
            _ => Stretch(self.0 - IN_A_LOOP),
        }
    }

    /// Where a Broad stroke is drawn a second time: on the other loop, or elsewhere on the straight.
    pub fn twin(self) -> Stretch {
        if self.is_on_the_straight() { Stretch((self.0 + 1) % ON_THE_STRAIGHT) } else { self.mirrored() }
    }

    pub fn middle(self) -> Point {
        let third = |index: u8| VERGE + CELL + 2 * CELL * i32::from(index);
        let side = (HEIGHT / 2).midpoint(HEIGHT - VERGE / 2);
        match self.0 {
            ..ON_THE_STRAIGHT => Point { x: third(self.0), y: HEIGHT / 2 },
            3 => Point { x: VERGE / 2, y: side },
            4..=6 => Point { x: third(self.0 - 4), y: HEIGHT - VERGE / 2 },
            7 => Point { x: WIDTH - VERGE / 2, y: side },
            _ => {
                let Point { x, y } = self.mirrored().middle();
                Point { x, y: HEIGHT - y }
            }
        }
    }

    /// How far along the lap its middle is first passed.
    pub fn along(self) -> i32 {
        PASSES[usize::from(self.0)][0]
    }

    /// How far ahead of a raider the nearest pass of its middle lies. It is negative once the raider is past.
    pub fn ahead_of(self, distance: i32) -> i32 {
        let half = ROAD.lap() / 2;
        let gaps =
            PASSES[usize::from(self.0)].iter().map(|pass| (pass - distance + half).rem_euclid(ROAD.lap()) - half);
        gaps.min_by_key(|gap| gap.abs()).expect("every stretch is passed")
    }

    pub fn covers(self, distance: i32) -> bool {
        self.ahead_of(distance).abs() <= REACH
    }
}

pub fn is_on_the_straight(distance: i32) -> bool {
    Stretch::STRAIGHT.iter().any(|stretch| stretch.covers(distance))
}

/// A hazard on a stretch.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Patch {
    pub hazard: Hazard,
    pub stretch: Stretch,
    /// The tick at which it goes, unless it is there for good.
    pub until: Option<u32>,
}

impl Patch {
    /// What it leaves of the stride of a raider that is on it.
    pub(super) fn stride(self, stride: i32, distance: i32, raider: u32) -> i32 {
        match self.hazard {
            Hazard::Ford(percent) => stride * (100 - percent) / 100,
            Hazard::Ashes(percent) => stride * (100 + percent) / 100,
            Hazard::Gate => match self.stretch.ahead_of(distance) {
                ..0 => stride,
                ahead => stride.min(ahead - (raider.wrapping_mul(337) % QUEUE) as i32).max(0),
            },
            _ => stride,
        }
    }
}
