//! The one thing that home suggests doing next.

use super::Career;
use crate::rules::content::achievement::{AchievementId, Feat};
use crate::rules::content::run::{ChallengeId, CompanyId};
use crate::rules::daily::Period;
use crate::rules::lobby;
use crate::rules::setup::Setup;
use crate::rules::terms::{Mode, TOP_RUNG};
use strum::VariantArray;

/// So many of the first achievements that are in reach take turns, and more as the runs go by, so that a few hard ones
/// do not hide the rest.
const IN_TURN: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Prize {
    Achievement(AchievementId),
    Challenge(ChallengeId),
    Rung,
    /// All else is done.
    Streak,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct NextGoal {
    pub prize: Prize,
    /// A run that could win it. Its seed is 0, unless it is the calendar's.
    pub setup: Setup,
}

impl Career {
    /// An achievement every other run, and between those a challenge and a rung.
    pub fn next_goal(&self, today: u32) -> NextGoal {
        let turn = self.records.values().map(|record| record.finished as usize).sum::<usize>();
        let achievement = || self.next_achievement(turn / 2, today);
        let (challenge, rung) = (|| self.next_challenge(turn / 4), || self.next_rung(turn / 4));
        let in_its_turn = match turn % 4 {
            1 => challenge(),
            3 => rung(),
            _ => None,
        };
        let daily = NextGoal { prize: Prize::Streak, setup: Period::Daily.setup(Mode::ShortRoad, today) };
        in_its_turn.or_else(achievement).or_else(challenge).or_else(rung).unwrap_or(daily)
    }

    fn next_achievement(&self, turn: usize, today: u32) -> Option<NextGoal> {
        let goal =
            |it: AchievementId| Some(NextGoal { prize: Prize::Achievement(it), setup: self.setup_for(it, today)? });
        let unearned = AchievementId::all().filter(|&achievement| !self.has_earned(achievement));
        in_turn(unearned.filter_map(goal).take(IN_TURN + turn / 2).collect(), turn)
    }

    fn next_challenge(&self, turn: usize) -> Option<NextGoal> {
        let challenge = in_turn(self.challenges().filter(|&challenge| !self.has_won(challenge)).collect(), turn)?;
        Some(NextGoal { prize: Prize::Challenge(challenge), setup: Setup::new(challenge.mode, 0).under(challenge) })
    }

    fn next_rung(&self, turn: usize) -> Option<NextGoal> {
        let next = |&mode: &Mode| {
            let won = self.record(mode).highest_win.filter(|&won| won < TOP_RUNG)?;
            Some(NextGoal { prize: Prize::Rung, setup: Setup { rung: won + 1, ..Setup::new(mode, 0) } })
        };
        in_turn(Mode::VARIANTS.iter().filter_map(next).collect(), turn)
    }

    /// `None` while it needs something that is not open.
    pub fn setup_for(&self, achievement: AchievementId, today: u32) -> Option<Setup> {
        let is_of_one_mode = achievement.needs.iter().any(|feat| matches!(feat, Feat::Mode(_)));
        let fit = |setup, &feat| self.fit(setup, feat, is_of_one_mode, today);
        achievement.needs.iter().try_fold(Setup::new(Mode::Journey, 0), fit)
    }

    fn fit(&self, setup: Setup, feat: Feat, is_of_one_mode: bool, today: u32) -> Option<Setup> {
        let unwon = |company: &CompanyId| !self.companies_won.contains(company);
        Some(match feat {
            Feat::Mode(mode) => Setup { mode, ..setup },
            Feat::Rung(rung) => {
                let is_near =
                    |&mode: &Mode| self.record(mode).highest_win.is_some_and(|won| u32::from(won) + 1 >= rung);
                let mode = if is_of_one_mode {
                    [setup.mode].into_iter().find(is_near)
                } else {
                    Mode::VARIANTS.iter().copied().find(is_near)
                }?;
                Setup { mode, rung: rung as u8, ..setup }
            }
            Feat::Archetype(archetype) => Setup { archetype, ..setup },
            Feat::Lord(lord) => self.lord_lock(lord).is_none().then_some(Setup { lord, ..setup })?,
            Feat::Sworn(faction) => (self.walker.allegiance() == Some(faction)).then_some(setup)?,
            Feat::OtherCompany => Setup { company: *self.companies().get(1)?, ..setup },
            Feat::CompaniesWon(_) => Setup { company: self.companies().into_iter().find(unwon)?, ..setup },
            Feat::Waves(waves) => Setup { waves, ..setup },
            Feat::Twist => Setup { twist: Some(lobby::twist_of(today)), ..setup },
            Feat::Daily | Feat::Streak(_) => Period::Daily.setup(Mode::ShortRoad, today),
            Feat::Weekly => Period::Weekly.setup(Mode::ShortRoad, today),
            Feat::Laps(_) => Setup { mode: Mode::ShortRoad, endless: true, ..setup },
            Feat::ModesWon(_) => {
                Setup { mode: *Mode::VARIANTS.iter().find(|&&mode| self.record(mode).wins == 0)?, ..setup }
            }
            Feat::ChallengesWon(_) => self.next_challenge(0)?.setup,
            Feat::Met(_) => (!self.graves.is_empty()).then_some(setup)?,
            _ => setup,
        })
    }
}

fn in_turn<T: Copy>(all: Vec<T>, turn: usize) -> Option<T> {
    all.get(turn.checked_rem(all.len())?).copied()
}
