//! All that can happen in a siege. `View::apply` makes each event happen, and nothing else changes the view.

use super::raider::Affliction;
use super::road::Point;
use super::{Aim, Errand, Owner, Patch, Stretch, Stroke, Trouble};
use crate::rules::content::Id;
use crate::rules::content::run::{AffixId, PowerId};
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
    /// From a pet, a village or a captain, or as a summon's twin.
    Gift,
    Pencil,
    /// Sent from the other field.
    Friend,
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
    /// For what follows, or to a toll or a tithe.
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
        #[serde(rename = "side")]
        seat: Seat,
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
    /// A charge is spent, and the stroke lies on the board. What it draws follows.
    Drew {
        #[serde(rename = "side")]
        seat: Seat,
        stroke: Stroke,
    },
    /// A stack has left its cell to be redrawn.
    Unmade {
        #[serde(rename = "side")]
        seat: Seat,
        cell: usize,
    },
    Recharged {
        #[serde(rename = "side")]
        seat: Seat,
    },
    /// A Mythic has been made, and a Sharpened pencil has its charge back.
    Sharpened {
        #[serde(rename = "side")]
        seat: Seat,
    },
    /// The Eraser has rubbed out a cell, and with it the seat's stroke at this place in its list.
    Erased {
        #[serde(rename = "side")]
        seat: Seat,
        cell: usize,
        stroke: Option<usize>,
    },
    Laid {
        patch: Patch,
    },
    Slipped {
        raider: u32,
        from: Point,
        /// How far along the lap it lands.
        to: i32,
        damage: i64,
        boss_damage: i64,
    },
    /// A captain has given its order. What that does follows.
    Ordered {
        post: usize,
    },
    OrderRenewed {
        post: usize,
    },
    /// Something that stands by the road is about to give its aid.
    Helped {
        owner: Owner,
        stretch: Stretch,
    },
    /// By a stroke, from beside the road, or by the order of the captain on `post`.
    Wounded {
        from: Point,
        post: Option<usize>,
        hits: Vec<Hit>,
    },
    Roused {
        #[serde(rename = "side")]
        seat: Seat,
        cell: usize,
        ticks: i32,
    },
    Kindled {
        #[serde(rename = "side")]
        seat: Seat,
    },
    Cleansed {
        #[serde(rename = "side")]
        seat: Seat,
    },
    Earned {
        #[serde(rename = "side")]
        seat: Seat,
        price: Price,
        at: Point,
    },
    Delayed {
        ticks: u32,
    },
    /// What the power does follows.
    PowerActed {
        power: PowerId,
    },
    /// A power's envoy has come onto the road.
    Sent {
        kind: Id<RaiderDef>,
        health: i64,
        entrance: i32,
        errand: Errand,
    },
    Troubled {
        #[serde(rename = "side")]
        seat: Seat,
        trouble: Trouble,
    },
    /// A snare has sprung, a rock has landed, or a fire has burnt out.
    TroubleEnded {
        #[serde(rename = "side")]
        seat: Seat,
        trouble: Trouble,
    },
    Hexed {
        #[serde(rename = "side")]
        seat: Seat,
        cell: usize,
    },
    Unhexed {
        #[serde(rename = "side")]
        seat: Seat,
    },
    /// A hound has left the road, with one of the host's guardians from this cell.
    Dragged {
        raider: u32,
        prey: Option<(usize, Id<GuardianDef>)>,
    },
    /// Every raider has grown.
    Drummed {
        percent: i64,
    },
    Rose {
        raider: u32,
        at: Point,
        health: i64,
    },
    /// The talent of the Mythic in this cell has counted so much more.
    Grew {
        #[serde(rename = "side")]
        seat: Seat,
        cell: usize,
        by: i32,
    },
    /// A Mythic has eaten one guardian from this cell.
    Devoured {
        #[serde(rename = "side")]
        seat: Seat,
        cell: usize,
        guardian: Id<GuardianDef>,
    },
    /// The raider that has just entered has its wave's affix.
    Affixed {
        raider: u32,
        affix: AffixId,
    },
    /// By thorns, a burst or spreading frost.
    Dazed {
        #[serde(rename = "side")]
        seat: Seat,
        cell: usize,
        ticks: i32,
    },
    /// A raider has burst as it died. The dazes follow.
    Burst {
        at: Point,
        reach: i32,
    },
    /// A raider has regained this much health from another's death.
    Fed {
        raider: u32,
        health: i64,
    },
    /// A raider has grown at another's death.
    Swelled {
        raider: u32,
        percent: i64,
    },
    Robbed {
        #[serde(rename = "side")]
        seat: Seat,
        price: Price,
    },
    /// One guardian has left this cell for the other field, where it arrives next.
    Handed {
        #[serde(rename = "side")]
        seat: Seat,
        cell: usize,
        guardian: Id<GuardianDef>,
    },
    /// To the other seat.
    Gave {
        #[serde(rename = "side")]
        seat: Seat,
        coins: i64,
    },
    WaveBegan {
        wave: u32,
        /// The player's, with any interest.
        wages: Price,
        partner_wages: Price,
    },
    /// An endless siege has more waves to come.
    WentOn,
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
