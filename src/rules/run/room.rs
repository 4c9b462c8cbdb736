//! Making room for a relic, a consumable or a unit, by giving another up.

use super::{Command, Event, Refusal, Run, Stop, Streams, Ware};
use crate::rules::content::company::PersonId;
use crate::rules::{duel, refuse_unless};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Leaving {
    Spare(duel::Ware),
    Member(PersonId),
}

impl Run {
    /// The commands that take what this stop offers, in the order that `Command::Replace` numbers them.
    pub fn offers(&self) -> Vec<Command> {
        match &self.stop {
            Stop::Loot { wares, .. } => (0..wares.len()).map(Command::Take).collect(),
            Stop::Shop(stock) => (0..stock.len()).map(Command::Buy).collect(),
            Stop::Recruit(candidates) => (0..candidates.len()).map(Command::Recruit).collect(),
            Stop::Church => self.fallen.iter().filter_map(|unit| unit.person).map(Command::Revive).collect(),
            _ => Vec::new(),
        }
    }

    /// Those of which one would have to go, if all that `offer` lacks is room. Lords never leave.
    pub fn in_the_way_of(&self, offer: Command) -> Vec<Leaving> {
        match (self.check(&offer), self.ware_of(offer)) {
            (Err(Refusal::CompanyFull), _) => {
                let followers = self.company.iter().filter(|unit| !unit.is_lord());
                followers.filter_map(|unit| unit.person).map(Leaving::Member).collect()
            }
            (Err(Refusal::Kit(duel::Refusal::RelicsFull | duel::Refusal::ConsumablesFull)), Some(Ware::Kit(ware))) => {
                self.kit
                    .spares()
                    .into_iter()
                    .filter(|spare| spare.shelf() == ware.shelf())
                    .map(Leaving::Spare)
                    .collect()
            }
            _ => Vec::new(),
        }
    }

    pub(super) fn replacements(&self) -> Vec<Command> {
        let ways = |(offer, command)| {
            self.in_the_way_of(command).into_iter().map(move |leaving| Command::Replace { offer, leaving })
        };
        self.offers().into_iter().enumerate().flat_map(ways).collect()
    }

    pub(super) fn check_replacement(&self, offer: usize, leaving: Leaving) -> Result<(), Refusal> {
        let offer = *self.offers().get(offer).ok_or(Refusal::NoSuchThing)?;
        if let Err(refusal @ Refusal::TooPoor) = self.check(&offer) {
            return Err(refusal);
        }
        refuse_unless(self.in_the_way_of(offer).contains(&leaving), Refusal::NotInTheWay)
    }

    /// One command, so that one undo takes back both halves. A dismissed unit leaves its items in the convoy.
    pub(super) fn replace(
        &mut self,
        offer: usize,
        leaving: Leaving,
        streams: &mut Streams,
    ) -> Result<Vec<Event>, Refusal> {
        let offer = self.offers()[offer];
        let mut events = match leaving {
            Leaving::Spare(spare) => self.apply(&Command::Discard(spare), streams)?,
            Leaving::Member(person) => {
                let dismissed = self.company.extract_if(.., |unit| unit.person == Some(person));
                self.convoy.extend(dismissed.flat_map(|unit| unit.items));
                vec![Event::Left(person)]
            }
        };
        events.extend(self.apply(&offer, streams)?);
        Ok(events)
    }
}
