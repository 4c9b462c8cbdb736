//! The vocabulary of all that helps or hinders from beside the road: relics, ground held, regions and captains' orders.

use super::{Price, Tier};
use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;

/// What something that stands by a stretch of the road does.
#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Boon {
    /// The hazard lies on its stretch for the whole siege.
    Lays(Hazard),
    /// Gives the aid once in `every` ticks.
    Gives { every: u32, aid: Aid },
}

/// What a stretch does to the raiders on it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Hazard {
    /// They wade this percent slower, whatever their resolve.
    Ford(i32),
    /// They run this percent faster.
    Ashes(i32),
    /// They can be aimed at only from within this distance.
    Mist(i32),
    /// They vanish at one end and come out at the other.
    Gap,
    /// One that is slain here pays this many more coins.
    Stalls(i32),
    /// The next four linger for a while: they break armour, slow, expose and burn.
    Briars(i32),
    Frost(i32),
    Glare(i32),
    /// Percent of a raider's health each second.
    Fire(i32),
    Gate,
    /// All but a boss fall to the start of the shared straight.
    Slip,
}

impl Hazard {
    /// Its number, if it has one.
    pub fn amount(self) -> Option<i32> {
        use Hazard::*;
        match self {
            Ford(amount) | Ashes(amount) | Mist(amount) | Stalls(amount) | Briars(amount) | Frost(amount)
            | Glare(amount) | Fire(amount) => Some(amount),
            Gap | Gate | Slip => None,
        }
    }

    pub fn is_sound(self) -> bool {
        let most = if matches!(self, Hazard::Mist(_)) { 10_000 } else { 100 };
        self.amount().is_none_or(|amount| (1..=most).contains(&amount))
    }

    /// What a raider carries away from it.
    pub fn bane(self, ticks: i32) -> Option<Bane> {
        match self {
            Hazard::Briars(armour) => Some(Bane::Sunder { armour, ticks }),
            Hazard::Frost(percent) => Some(Bane::Slow { percent, ticks }),
            Hazard::Glare(percent) => Some(Bane::Expose { percent, ticks }),
            Hazard::Fire(percent) => Some(Bane::Burn { percent, ticks }),
            _ => None,
        }
    }
}

/// One act of help for the host.
#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Aid {
    /// `power` is a percent of a raider's health in this wave, so that it keeps pace with the siege.
    Hit {
        whom: Targets,
        #[serde(default)]
        power: i32,
        bane: Option<Bane>,
    },
    Lay {
        hazard: Hazard,
        ticks: i32,
    },
    /// So many of the best stacks attack faster.
    Rouse {
        stacks: usize,
        ticks: i32,
    },
    /// Fills every stack's mana.
    Kindle,
    /// Lifts dazes and hexes, and clears the cells of all but the Eraser's blanks.
    Cleanse,
    Recruit(Tier),
    /// The best lone guardian of this tier or lower gets a twin.
    Pair(Tier),
    Pay(Price),
    /// Coins for each raider on the road.
    Fleece(i32),
    /// Ticks more until the next wave, or the boss's deadline.
    Delay(i32),
    /// The other captain may give its order again.
    Encore,
}

impl Aid {
    /// With its chief number at `percent` of itself.
    pub fn scaled(self, percent: i32) -> Aid {
        let more = |amount: i32| amount * percent / 100;
        match self {
            Aid::Hit { whom, power, bane } => Aid::Hit { whom, power: more(power), bane },
            Aid::Lay { hazard, ticks } => Aid::Lay { hazard, ticks: more(ticks) },
            Aid::Rouse { stacks, ticks } => Aid::Rouse { stacks, ticks: more(ticks) },
            Aid::Fleece(coins) => Aid::Fleece(more(coins)),
            Aid::Delay(ticks) => Aid::Delay(more(ticks)),
            Aid::Kindle | Aid::Cleanse | Aid::Recruit(_) | Aid::Pair(_) | Aid::Pay(_) | Aid::Encore => self,
        }
    }
}

#[derive(Clone, Copy, PartialEq, Deserialize, IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Targets {
    Road,
    Straight,
    /// All on the giver's own stretch.
    Stretch,
    /// The one with the most health left.
    Strongest,
    /// So many, but never a boss or a quarry.
    Oldest(usize),
}

/// What a blow does to a raider beside its damage. A burn and a poison deal `percent` of the blow each second.
#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Bane {
    Slow {
        percent: i32,
        ticks: i32,
    },
    Stun {
        ticks: i32,
    },
    Sunder {
        armour: i32,
        ticks: i32,
    },
    Burn {
        percent: i32,
        ticks: i32,
    },
    /// It also stops regrowth.
    Poison {
        percent: i32,
        ticks: i32,
    },
    /// It takes this percent more from every hit.
    Expose {
        percent: i32,
        ticks: i32,
    },
    /// Back along the road, unless it is a boss or a quarry.
    Push {
        distance: i32,
    },
}
