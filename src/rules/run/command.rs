//! What the player can do between battles.

use super::{Leaving, Place, Run, Spot, Stop, Streams};
use crate::rules::company::{self, Purpose};
use crate::rules::content::Id;
use crate::rules::content::company::{Forging, ItemId, PersonId};
use crate::rules::content::duel::ArchetypeDef;
use crate::rules::content::road_event::Need;
use crate::rules::content::run::{BlessingId, RUN};
use crate::rules::content::walker::WalkerClassId;
use crate::rules::terms::BattleKind;
use crate::rules::{duel, refuse_unless};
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
    Forge(Place, Forging),
    Leave,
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
    /// Makes a unit the champion of duels, or a captain of sieges.
    Appoint(BattleKind, PersonId),
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Event {
    Gained(super::Ware),
    Joined(PersonId),
    Left(PersonId),
    Used(ItemId, PersonId),
    ChangedClass(PersonId),
    Forged(ItemId),
    Sold(super::Ware, i32),
    Told(super::ChoiceMade),
    Became(WalkerClassId),
    Rewrote(Spot),
    Unsealed(i32),
    Accepted(Option<BlessingId>),
}

#[derive(Clone, Copy, Debug, PartialEq, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Refusal {
    NotHere,
    NoSuchThing,
    NoRoad,
    TooPoor,
    NotForSale,
    CompanyFull,
    NotInTheWay,
    AlreadyThere,
    NothingToUndo,
    WouldKill,
    NothingToGive,
    NobodyToJoin,
    Lacks(Need),
    Resting,
    OtherStance,
    StanceSpent,
    NotAhead,
    Fixed,
    Company(company::Refusal),
    Kit(duel::Refusal),
}

impl From<company::Refusal> for Refusal {
    fn from(refusal: company::Refusal) -> Refusal {
        Refusal::Company(refusal)
    }
}

pub(super) fn pick<T>(offers: &[T], index: usize) -> Result<&T, Refusal> {
    offers.get(index).ok_or(Refusal::NoSuchThing)
}

impl Run {
    pub fn check(&self, command: &Command) -> Result<(), Refusal> {
        match (*command, &self.stop) {
            (_, Stop::Battle | Stop::Result) => Err(Refusal::NotHere),
            (Command::Undo, _) => refuse_unless(self.can_undo, Refusal::NothingToUndo),
            (Command::Travel(index), Stop::Map) => {
                refuse_unless(self.ways().contains(&index) || self.would_slip_to(index), Refusal::NoRoad)
            }
            (Command::Draft(_) | Command::Seal(_) | Command::BuyRewrite(_) | Command::SellRewrite, Stop::Map) => {
                self.check_stance(*command)
            }
            (Command::TakeClass(index), Stop::Class) => {
                refuse_unless(index < WalkerClassId::all().count(), Refusal::NoSuchThing)
            }
            (Command::TakeArchetype(index), Stop::Archetype) => {
                refuse_unless(index < Id::<ArchetypeDef>::all().count(), Refusal::NoSuchThing)
            }
            (Command::Bless(index), Stop::Blessing(offers)) => pick(offers, index).map(drop),
            (Command::EnterRegion(index), Stop::Crossroads(regions)) => pick(regions, index).map(drop),
            (Command::Recruit(index), Stop::Recruit(candidates)) => pick(candidates, index).and(self.check_vacancy()),
            (Command::Take(index), Stop::Loot { wares, .. }) => self.check_gain(*pick(wares, index)?),
            (Command::Buy(index), Stop::Shop(stock)) => {
                let ware = *pick(stock, index)?;
                self.check_purse(self.price(ware)).and(self.check_gain(ware))
            }
            (Command::Sell(place), Stop::Shop(_)) => {
                refuse_unless(self.resale(self.item(place)?) > 0, Refusal::NotForSale)
            }
            (Command::Discard(ware), Stop::Shop(_) | Stop::Loot { .. }) => {
                refuse_unless(self.kit.spares().contains(&ware), Refusal::NoSuchThing)
            }
            (Command::Replace { offer, leaving }, _) => self.check_replacement(offer, leaving),
            (Command::Restock, Stop::Shop(_)) if !self.has_company() => self.check_purse(RUN.restock_price),
            (Command::Choose(index), Stop::Event(road_event)) => self.check_choice(pick(&road_event.choices, index)?),
            (Command::Leave, Stop::Event(_)) => Ok(()),
            (Command::Revive(person), Stop::Church) => self.check_revival(person),
            (Command::Promote(person), Stop::Church) => {
                company::check_promotion(self.unit(person).ok_or(Refusal::NoSuchThing)?)?;
                self.check_purse(self.promotion_price())
            }
            (Command::Forge(place, aspect), Stop::Forge { .. }) => {
                let item = self.item(place)?;
                item.clone().forge(aspect)?;
                self.check_purse(self.forging_price(item))
            }
            (
                Command::Leave,
                Stop::Loot { .. }
                | Stop::Recruit(_)
                | Stop::Shop(_)
                | Stop::Church
                | Stop::Forge { .. }
                | Stop::Respite { .. },
            ) => Ok(()),
            (Command::Give(..) | Command::Equip(_) | Command::UseItem { .. } | Command::Prefer(_), _) => {
                self.check_belongings(command)
            }
            (Command::Appoint(kind, person), _) => self.check_pick(kind, person),
            _ => Err(Refusal::NotHere),
        }
    }

    pub(super) fn apply(&mut self, command: &Command, streams: &mut Streams) -> Result<Vec<Event>, Refusal> {
        self.check(command)?;
        self.earnings.count_command(command, &self.stop);
        let events = self.perform(command, streams);
        self.cap_counts();
        events
    }

    fn perform(&mut self, command: &Command, streams: &mut Streams) -> Result<Vec<Event>, Refusal> {
        let event = match *command {
            Command::Appoint(kind, person) => {
                self.pick(kind, person);
                None
            }
            Command::Travel(index) => return Ok(self.travel(index, streams)),
            Command::Draft(_) | Command::Seal(_) | Command::BuyRewrite(_) | Command::SellRewrite => {
                self.use_stance(*command, streams)
            }
            Command::Bless(index)
            | Command::EnterRegion(index)
            | Command::Recruit(index)
            | Command::Take(index)
            | Command::TakeClass(index)
            | Command::TakeArchetype(index) => self.accept_offer(index, streams),
            Command::Replace { offer, leaving } => return self.replace(offer, leaving, streams),
            Command::Undo => None,
            Command::Choose(index) => return Ok(self.choose(index, streams)),
            Command::Restock => {
                self.gold -= RUN.restock_price;
                self.stop = Stop::Shop(self.roll_stock(&mut streams.offers.draw()));
                None
            }
            Command::Leave => {
                self.move_on(streams);
                None
            }
            Command::Buy(_)
            | Command::Sell(_)
            | Command::Discard(_)
            | Command::Revive(_)
            | Command::Promote(_)
            | Command::Forge(..) => self.deal(*command)?,
            Command::Give(..) | Command::Equip(_) | Command::UseItem { .. } | Command::Prefer(_) => {
                self.arrange(*command)?
            }
        };
        Ok(event.into_iter().collect())
    }
}
