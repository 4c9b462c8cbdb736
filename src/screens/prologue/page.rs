//! Which page of the prologue is open, and who speaks on it.

use crate::rules::content::company::PersonId;
use crate::rules::run::Run;
use crate::rules::terms::BattleKind;
use crate::text::tr;
use strum::IntoStaticStr;

#[derive(Clone, Copy, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Page {
    Dice,
    Lanterns,
    Road,
    /// After a lost battle.
    Again,
}

impl Page {
    pub fn of(run: &Run, lost: bool) -> Page {
        match run.prologue {
            // No page comes before the first battle, unless it was lost.
            Some(BattleKind::Skirmish) => Page::Again,
            _ if lost => Page::Again,
            Some(BattleKind::Duel) => Page::Dice,
            Some(BattleKind::Siege) => Page::Lanterns,
            None => Page::Road,
        }
    }

    pub fn text(self, part: &str) -> String {
        tr!(format!("prologue.{}.{part}", <&str>::from(self)))
    }

    /// The lines are written for the leader, the second lord and the first of the cast.
    pub fn speaker(self, run: &Run) -> Option<PersonId> {
        let place = match self {
            Page::Road => 0,
            Page::Lanterns | Page::Again => 1,
            Page::Dice => 2,
        };
        run.roster.company.get(place)?.person
    }
}
