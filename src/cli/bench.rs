//! Times the rules. `docs/performance.md` records what it prints.

use crate::bots::{Bot, Until};
use crate::rules::content::Id;
use crate::rules::content::company::Stat;
use crate::rules::content::lane::{GuardianDef, WAVES};
use crate::rules::lane::road::{CELLS, ROAD};
use crate::rules::lane::{self, Siege, TICKS_PER_SECOND, field::FULL_STACK};
use crate::rules::random::{Rng, Stream};
use crate::rules::seam::Act;
use crate::rules::setup::{Mode, Setup};
use crate::rules::tactics::{Board, Command, Fighter, FighterId, Role, Skirmish, Team};
use crate::rules::{BattleView, Game, from_json};
use serde_json::{Value, json};
use std::time::Instant;

const SAMPLES: usize = 30;
const ENEMIES: usize = 20;
const RAIDERS: usize = 100;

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
    let sieges = summary((1..=SAMPLES as u32).map(siege_second));
    json!({
        "full_siege_times_real_time": (1000.0 / sieges["median"].as_f64().unwrap_or(f64::MAX)).round(),
        "full_siege_second_ms": sieges,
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

/// The milliseconds that a second of a crowded siege takes, over a wave.
fn siege_second(seed: u32) -> f64 {
    let (mut siege, seconds) = (crowded_siege(seed), WAVES.wave_ticks / TICKS_PER_SECOND);
    let tick = lane::Command::Wait { ticks: 1 };
    let wave =
        milliseconds(|| (0..WAVES.wave_ticks).for_each(|_| drop(siege.apply(&tick).expect("the siege goes on"))));
    (wave * 1000.0 / f64::from(seconds)).round() / 1000.0
}

/// Both fields filled with full stacks of every tier, against a hundred raiders that never die, and the wave's own.
fn crowded_siege(seed: u32) -> Siege {
    let mut game = Game::new(Setup::new(Mode::Lane, seed));
    game.apply(&crate::rules::Command::Siege(lane::Command::Wait { ticks: 1 })).expect("a siege has begun");
    let mut siege = json!(game)["battle"]["siege"].take();
    let view = &mut siege["view"];
    let model = view["raiders"][0].take();
    let raider = |number: usize| {
        let mut raider = model.clone();
        (raider["id"], raider["distance"]) = (json!(number), json!(ROAD.lap() as usize * number / RAIDERS));
        (raider["health"], raider["full_health"]) = (json!(i64::MAX / 1000), json!(i64::MAX / 1000));
        raider
    };
    view["raiders"] = (0..RAIDERS).map(raider).collect();
    let guardians = Rng::seeded(seed).sample(Id::<GuardianDef>::all().chain(Id::all()), 2 * CELLS);
    let stack = |guardian: &Id<GuardianDef>| {
        let count = if guardian.tier.stands_alone() { 1 } else { FULL_STACK };
        json!({ "guardian": guardian, "count": count, "aim": "bosses", "dazed": 0, "deeds": 0, "charge": 0, "mana": 0 })
    };
    for (side, guardians) in guardians.chunks(CELLS).enumerate() {
        view["fields"][side]["cells"] = guardians.iter().map(stack).collect();
    }
    view["fields"][0]["perks"] = json!([{ "stat": "raider_limit", "amount": RAIDERS }]);
    from_json(&siege).expect("the siege is sound")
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
