//! Events and rests: a scene on the road, and the choices that it offers.

use super::company::{ItemId, MoveType, PersonId, Stats, WeaponKind};
use super::duel::{EncounterDef, Shelf};
use super::run::{AffixId, BlessingId, RegionId};
use super::table::Id;
use super::walker::{FactionId, Stance};
use crate::rules::terms::{Act, BattleKind, Mode};
use serde::{Deserialize, Serialize};

pub type RoadEventId = Id<RoadEventDef>;
pub type MemoryId = Id<MemoryDef>;

/// Something that the player chose, which a later event answers. Its name is a sentence that recalls it.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct MemoryDef {
    pub id: MemoryId,
    /// It is answered in a later run, and not in a later act.
    #[serde(default)]
    pub lasts: bool,
}

table!(MemoryDef: "memory" = "run/memories.json");

/// Whom of the company an event is about. Its texts call them `{who}`.
#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Cast {
    /// Anyone but a lord.
    Follower,
    /// The one with the lowest level.
    Greenest,
    /// One who has no bond with the leader.
    Unbonded,
    Fallen,
    /// One who fell in an earlier run of the Walker's, and has not been met in this one.
    Departed,
}

/// A battle that an event starts, where the company stands.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Ambush {
    pub kind: BattleKind,
    pub affix: AffixId,
    /// For a duel.
    pub foes: Option<Id<EncounterDef>>,
}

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
    /// The first and the last act in which it is met.
    pub from: Option<Act>,
    pub until: Option<Act>,
    /// It answers this memory, and comes before any other event once that is due.
    pub after: Option<MemoryId>,
    /// It is not met while this memory waits for its answer.
    pub unless: Option<MemoryId>,
    pub cast: Option<Cast>,
    pub host: String,
    pub choices: Vec<Choice>,
}

table!(RoadEventDef: "event" = "run/events.json");

impl RoadEventDef {
    pub fn is_local(&self) -> bool {
        self.region.is_some() || self.faction.is_some()
    }

    pub fn is_in_season(&self, act: Act) -> bool {
        self.from.is_none_or(|first| first <= act) && self.until.is_none_or(|last| act <= last)
    }

    /// All that any of its choices can lead to.
    pub fn consequences(&self) -> impl Iterator<Item = Consequence> {
        self.choices.iter().flat_map(|choice| [true, false].map(|won| choice.outcome(won))).flatten()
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
    Unbless(BlessingId),
    Remember(MemoryId),
    Battle(Ambush),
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
    /// One of so many items that no shop sells.
    Find(usize),
    Joins(PersonId),
    // For the one whom the event is about.
    StarStats(Stats),
    StarXp(i32),
    StarWounded,
    StarLeaves,
    StarReturns,
    /// With the leader.
    StarBonds,
    /// The weapon that they fell with.
    StarsWeapon,
    /// It is left on the first die that has none.
    StarsMark,
    /// They ask to walk again.
    StarJoins,
    /// They are met no more, in any run.
    StarRests,
}

impl Consequence {
    pub fn befalls_the_star(self) -> bool {
        use Consequence::*;
        matches!(self, StarStats(_) | StarXp(_) | StarWounded | StarLeaves | StarReturns | StarBonds)
            || self.needs_a_grave()
    }

    pub fn needs_a_grave(self) -> bool {
        use Consequence::*;
        matches!(self, StarsWeapon | StarsMark | StarJoins | StarRests)
    }

    /// It takes the player to a stop of its own.
    pub fn leads_on(self) -> bool {
        use Consequence::*;
        matches!(self, Offer(..) | Find(_) | Joins(_) | Battle(_) | StarJoins)
    }

    fn matters_in(self, mode: Mode) -> bool {
        match self {
            Consequence::Gold(_) | Consequence::Reputation(..) => true,
            Consequence::Bless(blessing) | Consequence::Unbless(blessing) => {
                let mut gifts = blessing.gifts.iter();
                (blessing.gifts.is_empty() || gifts.any(|effect| effect.matters_in(mode)))
                    && blessing.costs.iter().all(|effect| effect.matters_in(mode))
            }
            // A choice is not remembered where nothing could answer it.
            Consequence::Remember(memory) => RoadEventId::all().any(|event| {
                let is_remembered = |consequence| matches!(consequence, Consequence::Remember(_));
                let mut answers = event.consequences().filter(|&consequence| !is_remembered(consequence));
                event.after == Some(memory) && answers.all(|consequence| consequence.matters_in(mode))
            }),
            Consequence::Battle(ambush) => match ambush.kind {
                BattleKind::Skirmish => mode.has_company(),
                BattleKind::Duel => mode.has_duels(),
                BattleKind::Siege => mode.has_all_battles(),
            },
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
            | Consequence::Rewinds(_)
            | Consequence::Find(_)
            | Consequence::Joins(_)
            | Consequence::StarStats(_)
            | Consequence::StarXp(_)
            | Consequence::StarWounded
            | Consequence::StarLeaves
            | Consequence::StarReturns
            | Consequence::StarBonds
            | Consequence::StarsWeapon
            | Consequence::StarJoins
            | Consequence::StarRests => mode.has_company(),
            Consequence::StarsMark => mode.has_all_battles(),
        }
    }
}
