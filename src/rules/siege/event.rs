//! All that can happen in a siege. `View::apply` makes each event happen, and nothing else changes the view.

use super::Aim;
use super::raider::Affliction;
use super::road::Point;
use crate::rules::content::Id;
use crate::rules::content::siege::{GuardianDef, MissionDef, PetDef, Price, RaiderDef, Tier, Upgrade};
use crate::rules::terms::Seat;
use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;

/// How a guardian came to a field.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Origin {
    Summon,
    LuckyRoll,
    Merge,
    Craft,
    Evolution,
    /// From a pet, or as a summon's twin.
    Gift,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Defeat {
    Overrun,
    Deadline,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Hit {
    pub raider: u32,
    pub at: Point,
    pub damage: i64,
    pub critical: bool,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub afflictions: Vec<Affliction>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(test, derive(IntoStaticStr, strum::VariantNames))]
pub enum Event {
    /// For the summon, the lucky roll or the upgrade that follows.
    Paid {
        #[serde(rename = "side")]
        seat: Seat,
        price: Price,
    },
    /// A full stack has left its cell. What it becomes arrives next.
    Merged {
        #[serde(rename = "side")]
        seat: Seat,
        cell: usize,
    },
    /// The guardians of a recipe have left the field. The Mythic arrives next.
    IngredientsUsed {
        #[serde(rename = "side")]
        seat: Seat,
        mythic: Id<GuardianDef>,
    },
    Arrived {
        #[serde(rename = "side")]
        seat: Seat,
        cell: usize,
        guardian: Id<GuardianDef>,
        origin: Origin,
    },
    RollFailed {
        #[serde(rename = "side")]
        seat: Seat,
        tier: Tier,
    },
    Sold {
        #[serde(rename = "side")]
        seat: Seat,
        cell: usize,
        guardian: Id<GuardianDef>,
        price: Price,
    },
    Moved {
        #[serde(rename = "side")]
        seat: Seat,
        from: usize,
        to: usize,
    },
    Upgraded {
        #[serde(rename = "side")]
        seat: Seat,
        upgrade: Upgrade,
    },
    Aimed {
        #[serde(rename = "side")]
        seat: Seat,
        cell: usize,
        aim: Aim,
    },
    Tracked {
        #[serde(rename = "side")]
        seat: Seat,
        guardian: Id<GuardianDef>,
    },
    /// A raider has come onto the road, at `entrance` along the lap.
    Entered {
        kind: Id<RaiderDef>,
        health: i64,
        entrance: i32,
    },
    /// A tick's upkeep before the strikes: raiders walk, regrow and burn, and guardians and captains get ready.
    Advanced,
    /// The first hit is on the target.
    Struck {
        #[serde(rename = "side")]
        seat: Seat,
        cell: usize,
        guardian: Id<GuardianDef>,
        skill: bool,
        hits: Vec<Hit>,
    },
    CaptainStruck {
        post: usize,
        hits: Vec<Hit>,
    },
    Slain {
        raider: u32,
        kind: Id<RaiderDef>,
        at: Point,
        /// The player's.
        bounty: Price,
        partner_bounty: Price,
    },
    /// A tick's upkeep after the strikes: spare charge and mana are lost, dazes wear off, and the clocks move on.
    Ticked,
    MissionDone {
        #[serde(rename = "side")]
        seat: Seat,
        mission: Id<MissionDef>,
    },
    Trick {
        pet: Id<PetDef>,
    },
    /// The quarry enters next, and then the hunt begins.
    HuntCalled {
        #[serde(rename = "side")]
        seat: Seat,
    },
    HuntBegan,
    HuntEnded {
        won: bool,
    },
    CellMarked {
        #[serde(rename = "side")]
        seat: Seat,
        cell: usize,
        guardian: Id<GuardianDef>,
    },
    /// The boss has marked all the cells that it will.
    Marked,
    Assaulted {
        #[serde(rename = "side")]
        seat: Seat,
        cell: usize,
        victim: Option<Id<GuardianDef>>,
    },
    WaveBegan {
        wave: u32,
        /// The player's, with any interest.
        wages: Price,
        partner_wages: Price,
    },
    Ended {
        defeat: Option<Defeat>,
    },
}

impl Event {
    /// Whether the game should be saved although only time has passed: a new wave, or the end.
    pub fn is_checkpoint(&self) -> bool {
        matches!(self, Event::WaveBegan { .. } | Event::Ended { .. })
    }

    /// The bounty or the wages that it brings to a seat.
    pub fn pay_for(&self, seat: Seat) -> Price {
        match (self, seat) {
            (Event::Slain { bounty, .. }, Seat::Player) => *bounty,
            (Event::Slain { partner_bounty, .. }, Seat::Partner) => *partner_bounty,
            (Event::WaveBegan { wages, .. }, Seat::Player) => *wages,
            (Event::WaveBegan { partner_wages, .. }, Seat::Partner) => *partner_wages,
            _ => Price::default(),
        }
    }
}
