use super::validate::Validate;
use crate::rules::content::road_event::*;
use crate::rules::content::run::{Occasion, RegionId};
use crate::rules::require;
use crate::rules::terms::Mode;

impl Choice {
    pub(super) fn validate(&self) -> Result<(), String> {
        require(!self.outcome(true).is_empty(), "a choice must do something")?;
        require(self.gamble.iter().all(|gamble| (1..100).contains(&gamble.percent)), "odds must be from 1 to 99")?;
        [true, false].into_iter().flat_map(|won| self.outcome(won)).try_for_each(|consequence| match consequence {
            Consequence::Bless(blessing) => {
                require(blessing.from == Occasion::Event, "its blessing must be from an event")
            }
            Consequence::Offer(_, count) => require(count > 0, "an offer needs a ware"),
            _ => Ok(()),
        })
    }
}

impl Validate for RoadEventDef {
    fn validate(&self) -> Result<(), String> {
        require(self.choices.len() >= 2, "an event needs two choices")?;
        self.choices.iter().try_for_each(Choice::validate)?;
        let everywhere = |(rest, mode)| {
            RegionId::all().all(|region| {
                RoadEventId::all().any(|road_event| road_event.rest == rest && road_event.comes_in(mode, region))
            })
        };
        require(
            [(true, Mode::DiceRoad), (false, Mode::DiceRoad), (false, Mode::WarRoad)].into_iter().all(everywhere),
            "every region needs a rest and an event for Dice Road, and an event for War Road",
        )
    }
}
