//! Many games by a bot, on every core.

mod content;
mod report;

use crate::bots::Player;
use crate::rules::loadout::{Loadout, Without};
use crate::rules::run::Score;
use crate::rules::setup::Setup;
use crate::rules::siege::TICKS_PER_SECOND;
use crate::rules::terms::{Act, BattleKind, Outcome};
use crate::rules::{BattleView, Command, Game, digest};
use indicatif::ProgressBar;
use serde_json::{Value, json};
use std::collections::BTreeMap;
use std::sync::atomic::{AtomicU64, Ordering};
use std::{thread, time::Instant};
use strum::VariantArray;

/// How the games are played and watched.
pub struct Trial {
    pub player: Player,
    pub without: Vec<Without>,
    pub reports: bool,
}

struct Ending {
    outcome: Option<Outcome>,
    act: Act,
    last_battle: Option<BattleKind>,
    /// The company's mean level at the end of each act that was crossed.
    levels: BTreeMap<Act, f64>,
    fought: BTreeMap<BattleKind, Fought>,
    walker_xp: u32,
    score: u64,
    laps: u16,
    commands: u64,
    hash: String,
    notes: report::Notes,
}

/// A game's battles of one kind, summed.
#[derive(Clone, Copy, Default)]
struct Fought {
    battles: u32,
    lost: u32,
    commands: u32,
    /// In a siege, seconds at 1x.
    turns: u32,
}

impl Fought {
    fn watch(&mut self, battle: &BattleView, next: &Command, outcome: Option<Outcome>) {
        if *next != Command::Continue {
            self.commands += u32::from(!next.is_wait());
            return;
        }
        self.battles += 1;
        self.lost += u32::from(outcome == Some(Outcome::Lost));
        self.turns += match battle {
            BattleView::Skirmish(view) => view.board.turn.unsigned_abs(),
            BattleView::Duel(view) => view.turn.unsigned_abs(),
            BattleView::Siege(view) => view.tick / TICKS_PER_SECOND,
        };
    }
}

/// The means for one battle of a kind, and how many a won game has.
fn lengths(endings: &BTreeMap<u32, Ending>, kind: BattleKind) -> Option<Value> {
    let sum = |of: fn(&Fought) -> u32| -> f64 {
        endings.values().filter_map(|ending| ending.fought.get(&kind)).map(|fought| f64::from(of(fought))).sum()
    };
    let battles = sum(|fought| fought.battles);
    let each = |total: f64| mean(std::iter::once(total / battles));
    let wins = endings.values().filter(|ending| ending.outcome == Some(Outcome::Won));
    (battles > 0.0).then(|| {
        json!({
            "in_a_win": mean(wins.map(|ending| ending.fought.get(&kind).map_or(0, |fought| fought.battles).into())),
            "lost_percent": each(100.0 * sum(|fought| fought.lost)),
            "commands": each(sum(|fought| fought.commands)),
            (if kind == BattleKind::Siege { "seconds" } else { "turns" }): each(sum(|fought| fought.turns)),
        })
    })
}

pub fn run(trial: &Trial, games: u32, setup: Setup) -> Value {
    let started = Instant::now();
    let progress = ProgressBar::new(games.into());
    let next = AtomicU64::new(0);
    let work = || -> Vec<(u32, Ending)> {
        std::iter::from_fn(|| u32::try_from(next.fetch_add(1, Ordering::Relaxed)).ok().filter(|&index| index < games))
            .map(|index| (index, play(trial, Setup { seed: setup.seed.wrapping_add(index), ..setup })))
            .inspect(|_| progress.inc(1))
            .collect()
    };
    let endings: BTreeMap<u32, Ending> = thread::scope(|scope| {
        let cores = thread::available_parallelism().map_or(1, usize::from);
        let workers: Vec<_> = (0..cores).map(|_| scope.spawn(work)).collect();
        workers.into_iter().flat_map(|worker| worker.join().expect("a game panicked")).collect()
    });
    progress.finish_and_clear();

    let count = |outcome: Option<Outcome>| endings.values().filter(|ending| ending.outcome == outcome).count();
    let (mut losses_by_act, mut losses_by_battle) = (BTreeMap::new(), BTreeMap::new());
    for ending in endings.values().filter(|ending| ending.outcome == Some(Outcome::Lost)) {
        *losses_by_act.entry(ending.act).or_insert(0) += 1;
        ending.last_battle.into_iter().for_each(|kind| *losses_by_battle.entry(kind).or_insert(0) += 1);
    }
    let level_after =
        |act: &Act| Some((*act, mean(endings.values().filter_map(|ending| ending.levels.get(act).copied()))?));
    let mut answer = json!({
        "games": games,
        "wins": count(Some(Outcome::Won)),
        "stuck": count(None),
        "losses_by_act": losses_by_act,
        "losses_by_battle": losses_by_battle,
        "level_after": Act::VARIANTS.iter().filter_map(level_after).collect::<BTreeMap<_, _>>(),
        "battles": BattleKind::VARIANTS.iter().filter_map(|&kind| Some((kind, lengths(&endings, kind)?))).collect::<BTreeMap<_, _>>(),
        "walker_xp": mean(endings.values().map(|ending| ending.walker_xp.into())),
        "score": mean(endings.values().map(|ending| ending.score as f64)),
        "most_laps": endings.values().map(|ending| ending.laps).max(),
        "commands": endings.values().map(|ending| ending.commands).sum::<u64>(),
        "seconds": started.elapsed().as_secs_f64(),
        "hash": digest(&endings.values().map(|ending| ending.hash.as_str()).collect::<String>()),
    });
    if trial.reports {
        let games: Vec<_> =
            endings.values().map(|ending| (&ending.notes, ending.outcome == Some(Outcome::Won))).collect();
        for (field, value) in report::of(trial.player.bot, &games) {
            answer[field] = value;
        }
    }
    answer
}

/// To one decimal place.
fn mean(values: impl Iterator<Item = f64>) -> Option<f64> {
    let (sum, count) = values.fold((0.0, 0.0), |(sum, count), value| (sum + value, count + 1.0));
    (count > 0.0).then(|| (sum / count * 10.0).round() / 10.0)
}

fn play(trial: &Trial, setup: Setup) -> Ending {
    let mut game = Game::with_loadout(setup, Loadout { without: trial.without.clone(), ..Loadout::standard(setup) });
    let mut levels = BTreeMap::new();
    let mut last_battle = None;
    let mut notes = report::Notes::default();
    let mut fought = BTreeMap::<BattleKind, Fought>::new();
    let played = trial.player.play(&mut game, None, &mut |view, next| {
        if trial.reports {
            notes.watch(trial.player.bot, view, next);
        }
        match &view.battle {
            Some(battle) => {
                last_battle = Some(battle.kind());
                next.into_iter().for_each(|next| {
                    fought.entry(battle.kind()).or_default().watch(battle, next, view.battle_outcome())
                });
            }
            None if view.run.route.path.len() == view.run.route.map.len()
                && view.run.outcome != Some(Outcome::Lost) =>
            {
                levels.extend(
                    mean(view.run.roster.company.iter().map(|unit| unit.total_level().into()))
                        .map(|level| (view.run.route.act, level)),
                );
            }
            None => {}
        }
    });
    let (run, commands) = (game.view().run, played.commands);
    Ending {
        outcome: run.outcome,
        score: Score::of(run).total(),
        laps: run.route.laps,
        act: run.route.act,
        last_battle,
        levels,
        fought,
        walker_xp: run.progress.earnings.walker_xp,
        commands,
        hash: game.hash(),
        notes,
    }
}
