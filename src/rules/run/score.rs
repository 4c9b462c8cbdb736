//! A run's score, and what it is made of.

use super::state::Run;
use crate::rules::content::run::{RUN, ScorePart};
use crate::rules::content::walker::Deed;
use crate::rules::terms::Mode;

pub struct Score {
    /// Each part that counts for anything, with how many of it there were.
    pub parts: Vec<(ScorePart, u32)>,
    /// For the rung.
    pub percent: u32,
}

impl Score {
    pub fn of(run: &Run) -> Score {
        let mut parts: Vec<_> = RUN.score.points.keys().map(|&part| (part, count(run, part))).collect();
        parts.retain(|&(_, count)| count > 0);
        Score { parts, percent: 100 + RUN.score.rung_percent * u32::from(run.setup.rung) }
    }

    pub fn points((part, count): (ScorePart, u32)) -> u64 {
        u64::from(RUN.score.points[&part]) * u64::from(count)
    }

    pub fn total(&self) -> u64 {
        self.parts.iter().copied().map(Score::points).sum::<u64>() * u64::from(self.percent) / 100
    }
}

fn count(run: &Run, part: ScorePart) -> u32 {
    let (progress, has_won) = (&run.progress, run.has_won());
    match part {
        ScorePart::Battles => progress.victories.values().copied().map(u32::from).sum(),
        ScorePart::Elites => progress.earnings.deeds(Deed::Elites),
        ScorePart::Bosses => progress.earnings.deeds(Deed::Bosses),
        ScorePart::CleanWins => progress.earnings.deeds(Deed::CleanWins),
        // The wave that ended a lost siege was not held.
        ScorePart::Waves if run.setup.mode == Mode::LanternRoad => {
            (progress.diary.crowds.len() as u32).saturating_sub(u32::from(!has_won))
        }
        ScorePart::Waves => 0,
        ScorePart::Doublings => progress.diary.best_strike.checked_ilog2().unwrap_or(0),
        ScorePart::Survivors if has_won => run.roster.company.len() as u32,
        ScorePart::Survivors => 0,
        ScorePart::Victory => has_won.into(),
        ScorePart::Beyond => progress.beyond,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Game;
    use crate::rules::setup::Setup;
    use crate::rules::terms::{BattleKind, Outcome};

    #[test]
    fn a_score_adds_up_its_parts_and_counts_survivors_only_in_a_win() {
        let mut run = Game::new(Setup::new(Mode::Journey, 1)).view().run.clone();
        assert_eq!(Score::of(&run).total(), 0);
        run.progress.victories.extend([(BattleKind::Duel, 2), (BattleKind::Siege, 1)]);
        run.progress.earnings.count(Deed::Bosses, 1);
        run.progress.diary.best_strike = 1000;
        run.roster.company.truncate(2);
        assert_eq!(Score::of(&run).total(), 300 + 400 + 9 * 25);
        run.outcome = Some(Outcome::Won);
        run.setup.rung = 10;
        assert_eq!(Score::of(&run).total(), 2 * (925 + 2 * 100 + 1500));
    }
}
