//! Achievements, and the pages that they unlock.

use super::pass::{Check, Pass, Verdict};
use crate::rules::content::achievement::{AchievementDef, AchievementId, PageDef, PageId, Unlock};
use crate::rules::require;

impl Check for AchievementDef {
    const PASSES: &[Pass<Self>] = &[asks_for_something_new, unlocks_what_is_its_own];
}

fn others(achievement: &AchievementDef) -> impl Iterator<Item = AchievementId> {
    AchievementId::all().filter(|&other| other != achievement.id)
}

fn asks_for_something_new(achievement: &AchievementDef) -> Verdict {
    require(!achievement.needs.is_empty(), "it needs nothing")?;
    require(others(achievement).all(|other| other.needs != achievement.needs), "another has the same needs")
}

fn unlocks_what_is_its_own(achievement: &AchievementDef) -> Verdict {
    match achievement.unlocks {
        None | Some(Unlock::NextPage) => Ok(()),
        Some(Unlock::Person(person)) if person.wanders_in.is_empty() => Err("only a wanderer can be locked".to_owned()),
        unlock => require(others(achievement).all(|other| other.unlocks != unlock), "another unlocks the same"),
    }
}

impl Check for PageDef {
    const PASSES: &[Pass<Self>] = &[|_| {
        let turners = AchievementId::all().filter(|achievement| achievement.unlocks == Some(Unlock::NextPage));
        require(
            turners.count() == PageId::story().count(),
            "as many achievements must unlock next_page as there are pages",
        )
    }];
}
