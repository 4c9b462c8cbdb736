//! Events and rests: a scene on the road, and the choices that it offers.

use super::company::{ItemId, MoveType, Stats, WeaponKind};
use super::duel::Shelf;
use super::run::{BlessingId, Boon, Dial, Occasion, RegionId};
use super::walker::{FactionId, Stance};
use super::{Id, Validate};
use crate::rules::favour::Favour;
use crate::rules::require;
use crate::rules::setup::Mode;
use serde::Deserialize;

pub type TaleId = Id<TaleDef>;

data_files! {
    tables { TaleDef: "tale" = "run/tales.json" }
    sheets {}
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TaleDef {
    pub id: TaleId,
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

/// Its words are at `tale_choice.ID`, and what came of it at `tale_end.ID`, or `tale_loss.ID` after a lost gamble.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Choice {
    pub id: String,
    pub sprite: String,
    pub needs: Option<Need>,
    /// A cost among these that cannot be paid rules the choice out.
    #[serde(default)]
    pub fates: Vec<Fate>,
    pub gamble: Option<Gamble>,
}

/// Its losses take only what there is, and never the last HP.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Gamble {
    pub percent: i32,
    pub win: Vec<Fate>,
    pub lose: Vec<Fate>,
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
pub enum Fate {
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

fn boon_matters_in(boon: &Boon, mode: Mode) -> bool {
    match boon {
        Boon::Tweak(Dial::GoldPercent | Dial::PricePercent, _) => true,
        Boon::Duel(_) | Boon::Tweak(Dial::StepHp, _) => mode.has_duels(),
        Boon::Passive(_) | Boon::LordGrowth(_) | Boon::Tweak(Dial::XpPercent | Dial::FogPercent, _) => {
            mode.has_company()
        }
        _ => mode == Mode::Journey,
    }
}

impl Fate {
    fn matters_in(self, mode: Mode) -> bool {
        match self {
            Fate::Gold(_) | Fate::Reputation(..) => true,
            Fate::Bless(blessing) => Favour::Blessing(blessing).boons().all(|boon| boon_matters_in(boon, mode)),
            Fate::Hp(_) | Fate::HealPercent(_) | Fate::MaxHp(_) | Fate::Offer(..) | Fate::GiveUp(_) => mode.has_duels(),
            Fate::Xp(_)
            | Fate::CompanyPercent(_)
            | Fate::LordStats(_)
            | Fate::Item(_)
            | Fate::Recruit
            | Fate::Rewinds(_) => mode.has_company(),
        }
    }
}

impl Choice {
    /// The sure fates, and then those of any gamble.
    pub fn outcome(&self, won: bool) -> Vec<Fate> {
        let staked = self.gamble.iter().flat_map(|gamble| if won { &gamble.win } else { &gamble.lose });
        self.fates.iter().chain(staked).copied().collect()
    }

    fn matters_in(&self, mode: Mode) -> bool {
        (mode.has_company() || matches!(self.needs, None | Some(Need::Stance(_))))
            && [true, false].into_iter().flat_map(|won| self.outcome(won)).all(|fate| fate.matters_in(mode))
    }

    fn validate(&self) -> Result<(), String> {
        require(!self.outcome(true).is_empty(), "a choice must do something")?;
        require(self.gamble.iter().all(|gamble| (1..100).contains(&gamble.percent)), "odds must be from 1 to 99")?;
        [true, false].into_iter().flat_map(|won| self.outcome(won)).try_for_each(|fate| match fate {
            Fate::Bless(blessing) => require(blessing.from == Occasion::Event, "its blessing must be from an event"),
            Fate::Offer(_, count) => require(count > 0, "an offer needs a ware"),
            _ => Ok(()),
        })
    }
}

impl TaleDef {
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

impl Validate for TaleDef {
    fn validate(&self) -> Result<(), String> {
        require(self.choices.len() >= 2, "a tale needs two choices")?;
        self.choices.iter().try_for_each(Choice::validate)?;
        let everywhere = |(rest, mode)| {
            RegionId::all().all(|region| TaleId::all().any(|tale| tale.rest == rest && tale.comes_in(mode, region)))
        };
        require(
            [(true, Mode::DiceRoad), (false, Mode::DiceRoad), (false, Mode::WarRoad)].into_iter().all(everywhere),
            "every region needs a rest and an event for Dice Road, and an event for War Road",
        )
    }
}
