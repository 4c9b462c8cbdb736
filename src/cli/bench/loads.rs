//! The heaviest games and profile, to time here and in the browser.

use crate::bots::{self, Bot, Until};
use crate::platform::Host;
use crate::rules::career::PastRun;
use crate::rules::content::Id;
use crate::rules::content::company::Stat;
use crate::rules::content::run::RegionId;
use crate::rules::content::siege::GuardianDef;
use crate::rules::random::Rng;
use crate::rules::setup::Setup;
use crate::rules::siege::road::{CELLS, ROAD};
use crate::rules::siege::{self, FULL_STACK};
use crate::rules::skirmish::{Board, Fighter, FighterId, Role, Team};
use crate::rules::terms::{Act, Mode, Outcome, TOP_RUNG};
use crate::rules::walker::Walker;
use crate::rules::{BattleView, Command, Frozen, Game, from_json};
use crate::save::Export;
use crate::seats;
use serde_json::json;
use std::path::Path;
use strum::VariantArray;

const ENEMIES: usize = 20;
const RAIDERS: usize = 100;
const ENDLESS_HEALTH: i64 = 1 << 44;
const FINISHED_RUNS: u32 = 1000;
const TOURS: usize = 10;

/// Writes the exports that `web/tools/bench/` opens, and returns their names.
pub fn write_saves(folder: &Path) -> Result<Vec<String>, String> {
    let mut siege = veteran(crowded_siege(1));
    siege.profile.settings.siege_speed = 4;
    let mut saves = vec![("siege".to_owned(), siege), ("skirmish".to_owned(), veteran(late_skirmish()))];
    for (number, &mode) in (1..).zip(Mode::VARIANTS.iter().cycle().take(TOURS)) {
        let stops = tour(Setup::new(mode, number)).into_iter().enumerate();
        let name = |stop, game: &Game| format!("tour-{number}-{stop}-{}", game.view().phase());
        saves.extend(stops.map(|(stop, game)| (name(stop, &game), Export::of_game(game))));
    }
    let write = |(name, save): (String, Export)| {
        Host::write_export(&folder.join(&name).with_extension("json"), save.to_text()).map(|()| name)
    };
    saves.into_iter().map(write).collect()
}

/// The casual bot's run, as it stands on coming to each screen.
fn tour(setup: Setup) -> Vec<Game> {
    let mut game = Game::new(setup);
    let mut stops = vec![game.clone()];
    while let Some(command) = bots::casual(&game.view(), None) {
        let before = game.view().phase();
        seats::give(&mut game, &command).expect("the bot's command is legal");
        if game.view().phase() != before {
            stops.push(game.clone());
        }
    }
    stops
}

/// The first move of a skirmish in a Journey's third act. It has no fog, in which a move could not be undone.
fn late_skirmish() -> Game {
    let until = Until { act: Some(Act::Act3), phase: Some("skirmish".to_owned()), ..first_move() };
    let reach = |seed| {
        let mut game = Game::new(Setup::new(Mode::Journey, seed));
        let has_arrived = Bot::Casual.play(&mut game, Some(&until)).arrived;
        let is_clear = matches!(game.view().battle, Some(BattleView::Skirmish(skirmish)) if !skirmish.board.fog);
        (has_arrived && is_clear).then_some(game)
    };
    (1..).find_map(reach).expect("some Journey reaches its third act")
}

fn first_move() -> Until {
    Until { next: Some("move".to_owned()), ..Until::default() }
}

/// `game`, on a profile with a grown tree and a thousand finished runs, each written as long as a run can be.
pub fn veteran(game: Game) -> Export {
    let setup = Setup { rung: TOP_RUNG, points: 100, ..game.setup() };
    let region = RegionId::all().max_by_key(|region| region.as_str().len()).expect("there are regions");
    let mut export = Export::of_game(game);
    export.profile.career.walker = Walker::standard(setup.class, setup.points);
    let finished = |number| PastRun {
        setup: Setup { seed: u32::MAX - number, ..setup },
        id: 0,
        score: Some(99_999),
        laps: 0,
        news: Vec::new(),
        day: 20_000 + number,
        outcome: Outcome::Lost,
        act: Act::FinalBoss,
        region,
        victories: 30,
        levels: 1,
        quests: Id::all().skip(number as usize).take(1).collect(),
        repeat: false,
    };
    export.profile.career.history = (0..FINISHED_RUNS).map(finished).map(Frozen::from).collect();
    export
}

/// Both fields filled with full stacks of every tier, against a hundred wounded raiders that never die, and the wave's own.
pub fn crowded_siege(seed: u32) -> Game {
    let mut game = Game::new(Setup::new(Mode::LanternRoad, seed));
    seats::give(&mut game, &Command::Siege(siege::Command::Wait { ticks: 1 })).expect("a siege has begun");
    let mut game = json!(game);
    let view = &mut game["battle"]["siege"]["view"];
    let model = view["raiders"][0].take();
    let raider = |number: usize| {
        let mut raider = model.clone();
        (raider["id"], raider["distance"]) = (json!(number), json!(ROAD.lap() as usize * number / RAIDERS));
        (raider["health"], raider["full_health"]) = (json!(ENDLESS_HEALTH / 2), json!(ENDLESS_HEALTH));
        raider
    };
    view["raiders"] = (0..RAIDERS).map(raider).collect();
    view["spawned"] = json!(RAIDERS);
    let guardians = Rng::seeded(seed).sample(Id::<GuardianDef>::all().chain(Id::all()), 2 * CELLS);
    let stack = |guardian: &Id<GuardianDef>| {
        let count = if guardian.tier.stands_alone() { 1 } else { FULL_STACK };
        json!({ "guardian": guardian, "count": count, "aim": "bosses", "dazed": 0, "deeds": 0, "charge": 0, "mana": 0 })
    };
    for (side, guardians) in guardians.chunks(CELLS).enumerate() {
        view["fields"][side]["cells"] = guardians.iter().map(stack).collect();
    }
    view["fields"][0]["perks"] = json!([{ "stat": "raider_limit", "amount": RAIDERS }]);
    from_json(&game).expect("the siege is sound")
}

/// A real Act 3 skirmish, with its enemies copied around the company until there are twenty, all on the attack.
pub fn crowded_board(seed: u32) -> Option<Board> {
    let mut game = Game::new(Setup::new(Mode::WarRoad, seed));
    Bot::Casual.play(&mut game, Some(&Until { act: Some(Act::Act3), ..first_move() }));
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
