//! Times the rules. `docs/performance.md` records what it prints.

use crate::bots::{Bot, Until};
use crate::rules::content::company::Stat;
use crate::rules::random::Stream;
use crate::rules::seam::Act;
use crate::rules::setup::{Mode, Setup};
use crate::rules::tactics::{Board, Command, Fighter, FighterId, Role, Skirmish, Team};
use crate::rules::{BattleView, Game};
use serde_json::{Value, json};
use std::time::Instant;

const SAMPLES: usize = 30;
const ENEMIES: usize = 20;

pub fn run() -> Value {
    let phases = (1..).filter_map(crowded_board).take(SAMPLES).map(|board| {
        let mut skirmish = Skirmish::on(board, Stream::new(1, "bench"), 0);
        milliseconds(|| skirmish.apply(&Command::EndTurn))
    });
    let whole_run = |mode| {
        summary(
            (1..=SAMPLES as u32)
                .map(|seed| milliseconds(|| Bot::Casual.play(&mut Game::new(Setup::new(mode, seed)), None))),
        )
    };
    json!({
        "enemy_phase_of_20_ms": summary(phases),
        "casual_run_ms": {
            "journey": whole_run(Mode::Journey),
            "tactics": whole_run(Mode::Tactics),
            "dice": whole_run(Mode::Dice),
            "lane": whole_run(Mode::Lane),
        },
    })
}

fn milliseconds<R>(work: impl FnOnce() -> R) -> f64 {
    let started = Instant::now();
    std::hint::black_box(work());
    (started.elapsed().as_secs_f64() * 1e5).round() / 100.0
}

fn summary(times: impl Iterator<Item = f64>) -> Value {
    let mut times: Vec<f64> = times.collect();
    times.sort_by(f64::total_cmp);
    json!({ "median": times[times.len() / 2], "worst": times[times.len() - 1] })
}

/// A real Act 3 skirmish, with its enemies copied around the company until there are twenty, all on the attack.
fn crowded_board(seed: u32) -> Option<Board> {
    let mut game = Game::new(Setup::new(Mode::Tactics, seed));
    Bot::Casual
        .play(&mut game, Some(&Until { act: Some(Act::Act3), next: Some("move".to_owned()), ..Until::default() }));
    let Some(BattleView::Skirmish(view)) = game.view().battle else { return None };
    let mut board = Some(view.board.into_owned()).filter(|board| !board.fog)?;
    let (models, company): (Vec<_>, Vec<_>) =
        board.fighters.iter().cloned().partition(|fighter| fighter.team == Team::Enemy);
    for (model, near) in models.iter().cycle().zip(company.iter().cycle()).take(ENEMIES - models.len()) {
        let stranger = Fighter { id: FighterId(u8::MAX), ..model.clone() };
        board.add(Team::Enemy, board.nearest_room(&stranger, near.at)?, model.unit.clone());
    }
    for fighter in &mut board.fighters {
        // Nobody dies, so that the phase is never cut short.
        fighter.unit.stats[Stat::Hp] = 999;
        (fighter.unit.hp, fighter.role) = (999, Role::Advance);
    }
    (!models.is_empty()).then_some(board)
}
