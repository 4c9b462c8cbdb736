//! Achievements, what they unlock, and the pages of the story.

use super::walker::{Deed, FactionId};
use crate::rules::content::company::{Exploit, PersonId};
use crate::rules::content::duel::{ArchetypeDef, RelicDef};
use crate::rules::content::road_event::RoadEventId;
use crate::rules::content::run::CompanyId;
use crate::rules::content::table::Id;
use crate::rules::terms::Mode;
use serde::Deserialize;

pub type AchievementId = Id<AchievementDef>;
pub type PageId = Id<PageDef>;

/// Home suggests them in the order of their rows.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct AchievementDef {
    pub id: AchievementId,
    pub sprite: String,
    /// All must hold of one run. The last number among them is the `{n}` of its description.
    pub needs: Vec<Feat>,
    pub unlocks: Option<Unlock>,
}

table!(AchievementDef: "achievement" = "walker/achievements.json");

/// A number is the least that will do, unless the variant says otherwise.
#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Feat {
    // What History shows of a run.
    Won,
    BeatTheEraser,
    Mode(Mode),
    Rung(u32),
    Archetype(Id<ArchetypeDef>),
    Lord(PersonId),
    Sworn(FactionId),
    OtherCompany,
    Waves(u32),
    Twist,
    Daily,
    Weekly,
    Laps(u32),
    // Of the whole career.
    ModesWon(u32),
    CompaniesWon(u32),
    ChallengesWon(u32),
    Streak(u32),
    // What only the run itself shows.
    Strike(u32),
    Did(Deed, u32),
    NeverDid(Deed),
    /// By the whole company together.
    Exploits(Exploit, u32),
    Fallen(u32),
    NobodyFell,
    Bonds(u32),
    Titles(u32),
    Promoted(u32),
    Legacy,
    OneBuild(u32),
    ChangedDice(u32),
    HandLevel(u32),
    /// At most.
    Relics(u32),
    /// At most.
    WalkerHp(u32),
    Met(RoadEventId),
}

impl Feat {
    pub fn amount(self) -> Option<u32> {
        use Feat::*;
        match self {
            Rung(n)
            | Waves(n)
            | Laps(n)
            | ModesWon(n)
            | CompaniesWon(n)
            | ChallengesWon(n)
            | Streak(n)
            | Strike(n)
            | Did(_, n)
            | Exploits(_, n)
            | Fallen(n)
            | Bonds(n)
            | Titles(n)
            | Promoted(n)
            | OneBuild(n)
            | ChangedDice(n)
            | HandLevel(n)
            | Relics(n)
            | WalkerHp(n) => Some(n),
            _ => None,
        }
    }
}

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Unlock {
    Company(CompanyId),
    Relic(Id<RelicDef>),
    Person(PersonId),
    /// Whichever is next, so that the story is read in order.
    NextPage,
    Ending(PageId),
}

/// Its words are at `page_text.ID`.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PageDef {
    pub id: PageId,
    pub sprite: String,
}

table!(PageDef: "journal_page" = "walker/pages.json");

impl PageId {
    /// Those that are no ending, in order.
    pub fn story() -> impl Iterator<Item = PageId> {
        PageId::all().filter(|&page| AchievementId::all().all(|it| it.unlocks != Some(Unlock::Ending(page))))
    }
}
