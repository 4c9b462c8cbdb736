//! The words that blessings, the tree, faction perks, home upgrades and relics that cross over are written in.

use super::bend::Bend;
use super::decree::Decree;
use super::duel::{Hand, Rule};
use super::stance::Stance;
use crate::rules::content::company::{ItemId, Passive, PersonId, Stats};
use crate::rules::content::duel::ElementDef;
use crate::rules::content::siege::{self, Perk};
use crate::rules::content::{Id, skirmish_boon};
use crate::rules::terms::Mode;
use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum RunEffect {
    // Given once, as the modifier is gained.
    /// In the coin of a Journey.
    Gold(i32),
    Item(ItemId),
    /// One for each lord.
    LordItem(ItemId),
    /// Only if this lord is in the company.
    ItemFor(PersonId, ItemId),
    Rewinds(i32),
    LordStats(Stats),
    /// Points on every growth rate.
    LordGrowth(i32),
    Recruit,
    /// The Walker's.
    MaxHp(i32),
    HandLevel(Hand),
    /// For the first die that has none.
    Element(Id<ElementDef>),
    // Held for as long as the modifier is.
    /// For the whole company, in every skirmish.
    Passive(Passive),
    Duel(Rule),
    /// A rule of every duel is changed.
    Bend(Bend),
    Siege(Perk),
    Pencil(Knack),
    /// Something that is there on the board of every skirmish.
    Skirmish(skirmish_boon::Boon),
    /// Something that stands by the road of every siege.
    Roadside(siege::Boon),
    /// Shifts one of the run's numbers.
    Adjust(RunStat, i32),
    Decree(Decree),
}

impl RunEffect {
    /// Whether it changes anything in this mode.
    pub fn matters_in(&self, mode: Mode) -> bool {
        use RunEffect::*;
        let has_map = mode != Mode::LanternRoad;
        match self {
            Pencil(_) | Decree(self::Decree::Affix(_)) => true,
            Adjust(stat, _) => stat.matters_in(mode),
            Duel(_) | Bend(_) | MaxHp(_) | HandLevel(_) | Element(_) => mode.has_duels(),
            Decree(self::Decree::Law(_)) => mode.has_duels(),
            Siege(_) | Roadside(_) | Decree(self::Decree::Besieged(_)) => mode.has_sieges(),
            Item(_) | LordItem(_) | ItemFor(..) | Rewinds(_) | LordStats(_) | LordGrowth(_) | Recruit => {
                mode.has_company()
            }
            Passive(_) | Skirmish(_) | Decree(self::Decree::NoRevival | self::Decree::Recruits(_)) => {
                mode.has_company()
            }
            Gold(_) | Decree(_) => has_map,
        }
    }
}

/// A change to what the pencil does in battles.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Knack {
    /// One more charge.
    Spare,
    /// It can also draw in this stance.
    Borrowed(Stance),
    /// A stroke reaches more.
    Broad,
    /// What a stroke does holds longer.
    Lasting,
    /// A stroke also hurts foes.
    Cutting,
    /// A feat brings a spent charge back, once a battle.
    Sharpened,
}

#[derive(Clone, Copy, PartialEq, Deserialize, IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum RunStat {
    Deploy,
    FoeLevels,
    FoeCount,
    FogPercent,
    GoldPercent,
    XpPercent,
    PricePercent,
    RestPercent,
    LootChoices,
    FreeForgings,
    RecruitLevels,
    /// HP that the Walker regains with each step on the map.
    StepHp,
    MarkPercent,
    CaptainPercent,
    CharmPercent,
    /// How often a stance can be used in an act, and how much it gives.
    StanceUses,
    StancePercent,
    /// The chance of an affix in a plain battle, or in a wave of Lantern Road.
    AffixPercent,
    /// Of what churches and beaten bosses give the Walker back.
    MendPercent,
    /// The wares for duels that a shop stocks.
    ShopWares,
    /// The pencil's charges in a plain battle, and against a boss.
    Strokes,
    BossStrokes,
    /// The waves between two charges on Lantern Road.
    StrokeWaves,
}

impl RunStat {
    fn matters_in(self, mode: Mode) -> bool {
        use RunStat::*;
        match self {
            AffixPercent | Strokes => true,
            StrokeWaves => mode == Mode::LanternRoad,
            GoldPercent | PricePercent | LootChoices | StanceUses | StancePercent | BossStrokes => {
                mode != Mode::LanternRoad
            }
            StepHp | MendPercent | ShopWares => mode.has_duels(),
            Deploy | FoeLevels | FoeCount | FogPercent | XpPercent | RestPercent | FreeForgings | RecruitLevels => {
                mode.has_company()
            }
            MarkPercent | CaptainPercent | CharmPercent => mode.has_all_battles(),
        }
    }
}
