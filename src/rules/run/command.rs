//! What the player can do between battles, and what is said in answer.

use super::node::Spot;
use super::roster::Place;
use super::stop::Ware;
use crate::rules::company::{self, Purpose};
use crate::rules::content::company::{ClassId, Forging, ItemId, PersonId};
use crate::rules::content::road_event::{Need, RoadEventId};
use crate::rules::content::run::{BlessingId, PowerId};
use crate::rules::content::walker::WalkerClassId;
use crate::rules::duel;
use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;

/// A bare number picks from the list that the stop offers.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, IntoStaticStr, strum::VariantNames)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
#[strum(serialize_all = "snake_case")]
pub enum Command {
    Travel(usize),
    Bless(usize),
    EnterRegion(usize),
    Recruit(usize),
    TakeClass(usize),
    TakeArchetype(usize),
    /// Picks what the coming rewrite will make.
    Draft(usize),
    Seal(Spot),
    BuyRewrite(Spot),
    /// Takes back the last step's rewrite, for gold.
    SellRewrite,
    /// Opens a way past the last lieutenant's burnt bridge, at the stance's cost.
    MendBridge,
    Take(usize),
    Buy(usize),
    Sell(Place),
    /// Gives up a relic or a consumable. A shop pays for it.
    Discard(duel::Ware),
    /// Takes one of `Run::offers` that has no room, in the place of what leaves.
    Replace {
        offer: usize,
        leaving: Leaving,
    },
    Restock,
    Choose(usize),
    Revive(PersonId),
    Promote(PersonId),
    /// `Promote` gives the usual promotion, and this gives either.
    PromoteTo(PersonId, ClassId),
    Forge(Place, Forging),
    /// Has a forge make another weapon of this one.
    Remake(Place, ItemId),
    Leave,
    /// It is the one command of the road that can be given in a battle.
    SkipPrologue,
    Undo,
    /// To a unit, or with `None` to the convoy.
    Give(Place, Option<PersonId>),
    Equip(Place),
    UseItem {
        item: Place,
        on: PersonId,
        purpose: Purpose,
    },
    /// Moves a unit to the head of the marching order, behind the leader.
    Prefer(PersonId),
    /// Makes a unit a captain of sieges.
    Appoint(PersonId),
    /// Gives a unit this die. Whoever bore it takes the unit's old one, if it had one.
    Bear(usize, PersonId),
    /// The relic in this slot changes places with the one before it.
    MoveRelic(usize),
}

/// Who or what makes room for an offer.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Leaving {
    Spare(duel::Ware),
    Member(PersonId),
}

/// How a choice at an event turned out.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct ChoiceMade {
    #[serde(rename = "tale")]
    pub road_event: RoadEventId,
    pub choice: usize,
    /// False only after a lost gamble.
    pub won: bool,
    /// What each consequence really came to.
    pub amounts: Vec<i32>,
    /// Whom the event was about.
    pub star: Option<PersonId>,
}

/// News for the player. What it did to the run is in the `Change`s that come with it.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Event {
    Gained(Ware),
    Joined(PersonId),
    Left(PersonId),
    Used(ItemId, PersonId),
    ChangedClass(PersonId),
    Forged(ItemId),
    Sold(Ware, i32),
    Told(ChoiceMade),
    Became(WalkerClassId),
    Rewrote(Spot),
    Unsealed(i32),
    Broke(PowerId),
    BridgeBurnt,
    BridgeMended,
    Accepted(Option<BlessingId>),
}

#[derive(Clone, Copy, Debug, PartialEq, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Refusal {
    NotHere,
    NoSuchThing,
    NoRoad,
    BridgeBurnt,
    Closed,
    TooPoor,
    NotForSale,
    CompanyFull,
    NotInTheWay,
    AlreadyThere,
    NothingToUndo,
    WouldKill,
    NothingToGive,
    NobodyToJoin,
    MustAnswer,
    Lacks(Need),
    OtherStance,
    StanceSpent,
    NotAhead,
    Fixed,
    NoRevival,
    Company(company::Refusal),
    Kit(duel::Refusal),
}

impl From<company::Refusal> for Refusal {
    fn from(refusal: company::Refusal) -> Refusal {
        Refusal::Company(refusal)
    }
}
