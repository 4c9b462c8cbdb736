//! What a run brings home.

use super::{Career, LONGEST_HISTORY, News, PastRun, streak};
use crate::rules::View;
use crate::rules::book::Rows;
use crate::rules::content::walker::QuestId;
use crate::rules::daily::Period;
use crate::rules::grave::{Grave, MOST_GRAVES};
use crate::rules::run::Run;
use crate::rules::terms::Outcome;

/// Every mode's, for over two years.
const MOST_DAILIES: usize = 5000;

/// Makes room for one more.
fn drop_oldest<T>(list: &mut Vec<T>, most: usize) {
    list.drain(..(list.len() + 1).saturating_sub(most));
}

fn add_once<T: PartialEq>(list: &mut Vec<T>, item: T) {
    if !list.contains(&item) {
        list.push(item);
    }
}

impl Career {
    /// Takes home what a run has earned, once. One that was given up keeps its earnings, but is no finished run unless
    /// it had been won and gone on. `taken` is all that it held or faced.
    pub fn settle(&mut self, run_id: u32, view: &View, taken: &Rows, day: u32) {
        let run = view.run;
        if self.has_settled(run.setup.mode, run_id) {
            return;
        }
        self.records.entry(run.setup.mode).or_default().last_run = run_id;
        if run.loadout.practice {
            return;
        }
        let before = self.walker.clone();
        let repeat = self.has_been_paid_for(run.setup);
        if !repeat {
            self.take_pay(view);
        }
        let Some(outcome) = (view.laps() > 0).then_some(Outcome::Won).or(run.outcome) else { return };
        let score = view.score();
        let mut past = PastRun {
            id: run_id,
            setup: run.setup,
            day,
            outcome,
            act: run.route.act,
            region: run.route.region,
            victories: run.progress.victories.values().fold(0, |sum, count| count.saturating_add(sum)),
            score: Some(score),
            laps: view.laps(),
            levels: self.walker.level() - before.level(),
            quests: QuestId::all().filter(|&quest| self.walker.has_done(quest) && !before.has_done(quest)).collect(),
            news: Vec::new(),
            repeat,
        };
        self.book.count(taken, past.is_won(), score);
        past.news = self.count_finish(&past, run.setup.points <= before.level());
        past.news.extend(self.count_feats(&past, Some(run)));
        past.news.extend(self.open_a_challenge(!past.news.is_empty()));
        drop_oldest(&mut self.history, LONGEST_HISTORY);
        self.history.push(past.into());
    }

    /// Returns the rungs that it opened. A link opens only the next step, and none with borrowed points.
    fn count_finish(&mut self, past: &PastRun, has_own_points: bool) -> Vec<News> {
        let record = self.records.entry(past.setup.mode).or_default();
        let were_open = record.open_rungs();
        record.finished = record.finished.saturating_add(1);
        record.wins += u32::from(past.is_won());
        if has_own_points {
            record.best_score = record.best_score.max(past.score.unwrap_or(0));
        }
        match past.setup.challenge {
            _ if !has_own_points || !past.is_won() => {}
            Some(challenge) => add_once(&mut self.challenges_won, challenge),
            None => {
                record.highest_win = record.highest_win.max(Some(record.nearest_open(past.setup.rung)));
                add_once(&mut self.companies_won, past.setup.company);
            }
        }
        record.open_rungs().into_iter().filter(|rung| !were_open.contains(rung)).map(News::Rung).collect()
    }

    fn count_feats(&mut self, past: &PastRun, run: Option<&Run>) -> Vec<News> {
        if let Some((period, first_day)) = streak::turn_of(past) {
            self.streaks.entry(period).or_default().count(period, first_day);
        }
        let earned = self.achievements_of(past, run);
        self.achievements.extend(&earned);
        earned.into_iter().map(News::Achievement).collect()
    }

    /// Gives a profile from before there were achievements those that its history shows.
    pub fn count_old_runs(&mut self) {
        if !std::mem::take(&mut self.has_uncounted_runs) {
            return;
        }
        for past in self.history.clone() {
            self.count_feats(&past, None);
        }
        self.open_a_challenge(true);
    }

    fn take_pay(&mut self, view: &View) {
        let run = view.run;
        let sparks = view.sparks_earned();
        if run.progress.has_been_played() {
            let regions = [&run.route.crossed[..], &[run.route.region]].concat();
            self.walker.come_home(&run.progress.earnings, run.gold_for_home(), &regions);
            // A link or a daily can be played again and again, and is no part of the Walker's own story.
            if !run.loadout.standard {
                self.walker.memories = run.progress.lasting_memories(&self.walker.memories);
                self.bury(run);
            }
        }
        self.lobby.sparks = self.lobby.sparks.saturating_add(sparks);
        // A daily that was only looked at has not had its turn.
        if Period::of(run.setup.seed).is_some() && (run.progress.has_been_played() || sparks > 0) {
            drop_oldest(&mut self.dailies, MOST_DAILIES);
            self.dailies.push((run.setup.mode, run.setup.seed));
        }
    }

    fn bury(&mut self, run: &Run) {
        self.graves.retain(|grave| !run.progress.laid_to_rest.contains(&grave.person));
        for grave in run.roster.fallen.iter().filter_map(Grave::of) {
            self.graves.retain(|older| older.person != grave.person);
            drop_oldest(&mut self.graves, MOST_GRAVES);
            self.graves.push(grave);
        }
    }
}
