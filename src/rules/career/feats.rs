//! Whether a run did what an achievement asks.

use super::{Career, PastRun, streak};
use crate::rules::content::achievement::{AchievementId, Feat};
use crate::rules::content::run::CompanyId;
use crate::rules::daily::Period;
use crate::rules::run::Run;
use crate::rules::terms::Mode;
use strum::VariantArray;

impl Career {
    /// Those that are not earned yet. With no `run`, it goes by what History shows.
    pub(super) fn achievements_of(&self, past: &PastRun, run: Option<&Run>) -> Vec<AchievementId> {
        // A link can lend any number of tree points.
        let is_earned = |achievement: &AchievementId| {
            past.setup.points <= self.walker.level() && achievement.needs.iter().all(|&feat| self.did(feat, past, run))
        };
        AchievementId::all().filter(|&achievement| !self.has_earned(achievement)).filter(is_earned).collect()
    }

    fn did(&self, feat: Feat, past: &PastRun, run: Option<&Run>) -> bool {
        let (setup, period) = (past.setup, streak::turn_of(past).map(|(period, _)| period));
        match feat {
            Feat::Won => past.is_won(),
            Feat::BeatTheEraser => past.is_won() && setup.mode.leads_to_the_eraser(),
            Feat::Mode(mode) => setup.mode == mode,
            Feat::Rung(rung) => u32::from(setup.rung) >= rung,
            Feat::Archetype(archetype) => setup.mode.has_duels() && setup.archetype == archetype,
            Feat::Lord(lord) => setup.mode.has_company() && setup.lord == lord,
            Feat::Sworn(faction) => {
                let own = run.filter(|run| !run.loadout.standard).and(self.walker.allegiance());
                own.unwrap_or(setup.class.faction) == faction
            }
            Feat::OtherCompany => setup.company != CompanyId::usual(),
            Feat::Waves(waves) => setup.waves >= waves,
            Feat::Twist => setup.twist.is_some(),
            Feat::Daily => period == Some(Period::Daily),
            Feat::Weekly => period == Some(Period::Weekly),
            Feat::Laps(laps) => u32::from(past.laps) >= laps,
            _ => match (self.progress(feat), run) {
                (Some(count), _) => Some(count) >= feat.amount(),
                (None, Some(run)) => shows(run, feat),
                (None, None) => false,
            },
        }
    }

    /// How far the whole career has come, for a feat that takes several runs.
    pub fn progress(&self, feat: Feat) -> Option<u32> {
        Some(match feat {
            Feat::ModesWon(_) => Mode::VARIANTS.iter().filter(|&&mode| self.record(mode).wins > 0).count() as u32,
            Feat::CompaniesWon(_) => self.companies_won.len() as u32,
            Feat::ChallengesWon(_) => self.challenges_won.len() as u32,
            Feat::Streak(_) => self.streak(Period::Daily).best,
            _ => return None,
        })
    }
}

/// The feats that only the run itself shows.
fn shows(run: &Run, feat: Feat) -> bool {
    let (kit, people, earnings) = (&run.kit, &run.people, &run.progress.earnings);
    let count = match feat {
        Feat::NeverDid(deed) => return earnings.deeds(deed) == 0,
        Feat::NobodyFell => return people.deaths.is_empty(),
        Feat::Legacy => return kit.dice.iter().any(|make| make.legacy.is_some()),
        Feat::Relics(most) => return run.has_duels() && kit.relics.len() as u32 <= most,
        Feat::WalkerHp(most) => return run.has_duels() && (1..=most as i32).contains(&kit.hp),
        Feat::Met(event) => return run.progress.events_met.contains(&event),
        Feat::Strike(_) => run.progress.diary.best_strike as usize,
        Feat::Did(deed, _) => earnings.deeds(deed) as usize,
        Feat::Exploits(exploit, _) => {
            people.deeds.iter().filter(|tally| tally.exploit == exploit).map(|tally| tally.times as usize).sum()
        }
        Feat::Fallen(_) => run.roster.fallen.len(),
        Feat::Bonds(_) => people.bonds.len(),
        Feat::Titles(_) => people.titles.len(),
        Feat::Promoted(_) => run.roster.company.iter().filter(|unit| unit.class.is_promoted()).count(),
        Feat::OneBuild(_) => kit.build().map_or(0, |(_, relics)| relics),
        Feat::ChangedDice(_) => kit.dice.iter().filter(|make| make.changes().next().is_some()).count(),
        Feat::HandLevel(_) => kit.levels.values().max().map_or(1, |&level| level as usize),
        _ => return false,
    };
    Some(count as u32) >= feat.amount()
}
