//! Events and rests: a scene on the road, and the choices that it offers.

use super::company::{ItemId, MoveType, Stats, WeaponKind};
use super::duel::Shelf;
use super::run::{BlessingId, RegionId, RunEffect, RunStat};
use super::table::Id;
use super::walker::{FactionId, Stance};
use crate::rules::terms::Mode;
use serde::Deserialize;

pub type RoadEventId = Id<RoadEventDef>;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RoadEventDef {
    pub id: RoadEventId,
    /// It is met at a rest, and not at an event.
    #[serde(default)]
    pub rest: bool,
    /// It is met only there.
    pub region: Option<RegionId>,
    /// It is met only in this faction's regions.
    pub faction: Option<FactionId>,
    pub host: String,
    pub choices: Vec<Choice>,
}

table!(RoadEventDef: "event" = "run/events.json");

impl RoadEventDef {
    pub fn is_local(&self) -> bool {
        self.region.is_some() || self.faction.is_some()
    }

    /// It comes only in a mode where all that it can do means something.
    pub fn comes_in(&self, mode: Mode, region: RegionId) -> bool {
        self.region.is_none_or(|own| own == region)
            && self.faction.is_none_or(|faction| faction.regions.contains(&region))
            && self.choices.iter().all(|choice| choice.matters_in(mode))
    }
}

/// Its words are at `event_choice.ID`, and what came of it at `event_end.ID`, or `event_loss.ID` after a lost gamble.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Choice {
    pub id: String,
    pub sprite: String,
    pub needs: Option<Need>,
    /// A cost among these that cannot be paid rules the choice out.
    #[serde(default)]
    pub consequences: Vec<Consequence>,
    pub gamble: Option<Gamble>,
}

impl Choice {
    /// The sure consequences, and then those of any gamble.
    pub fn outcome(&self, won: bool) -> Vec<Consequence> {
        let staked = self.gamble.iter().flat_map(|gamble| if won { &gamble.win } else { &gamble.lose });
        self.consequences.iter().chain(staked).copied().collect()
    }

    fn matters_in(&self, mode: Mode) -> bool {
        (mode.has_company() || matches!(self.needs, None | Some(Need::Stance(_))))
            && [true, false]
                .into_iter()
                .flat_map(|won| self.outcome(won))
                .all(|consequence| consequence.matters_in(mode))
    }
}

/// Its losses take only what there is, and never the last HP.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Gamble {
    pub percent: i32,
    pub win: Vec<Consequence>,
    pub lose: Vec<Consequence>,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Need {
    /// Someone in the company who can use it.
    Weapon(WeaponKind),
    Moves(MoveType),
    Stance(Stance),
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Consequence {
    /// In Dice Road's coin.
    Gold(i32),
    Reputation(FactionId, i32),
    Bless(BlessingId),
    // For the Walker.
    Hp(i32),
    /// Of full HP.
    HealPercent(i32),
    MaxHp(i32),
    /// One of so many wares from a shelf.
    Offer(Shelf, usize),
    /// The newest spare relic or consumable.
    GiveUp(Shelf),
    // For the company.
    Xp(i32),
    /// Of each unit's full HP. A wound never takes the last.
    CompanyPercent(i32),
    LordStats(Stats),
    Item(ItemId),
    Recruit,
    Rewinds(i32),
}

impl Consequence {
    fn matters_in(self, mode: Mode) -> bool {
        match self {
            Consequence::Gold(_) | Consequence::Reputation(..) => true,
            Consequence::Bless(blessing) => blessing.effects().all(|effect| effect_matters_in(effect, mode)),
            Consequence::Hp(_)
            | Consequence::HealPercent(_)
            | Consequence::MaxHp(_)
            | Consequence::Offer(..)
            | Consequence::GiveUp(_) => mode.has_duels(),
            Consequence::Xp(_)
            | Consequence::CompanyPercent(_)
            | Consequence::LordStats(_)
            | Consequence::Item(_)
            | Consequence::Recruit
            | Consequence::Rewinds(_) => mode.has_company(),
        }
    }
}

fn effect_matters_in(effect: &RunEffect, mode: Mode) -> bool {
    match effect {
        RunEffect::Adjust(RunStat::GoldPercent | RunStat::PricePercent, _) => true,
        RunEffect::Duel(_) | RunEffect::Adjust(RunStat::StepHp, _) => mode.has_duels(),
        RunEffect::Passive(_)
        | RunEffect::LordGrowth(_)
        | RunEffect::Adjust(RunStat::XpPercent | RunStat::FogPercent, _) => mode.has_company(),
        _ => mode == Mode::Journey,
    }
}
