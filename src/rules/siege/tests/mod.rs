mod assaults;
mod captains;
mod combat;
mod gear;
mod missions;
mod mythics;
mod orders;
mod state;
mod waves;

pub use gear::perk_matters;

use super::road::{CELLS, COLUMNS, ROAD};
use super::*;
use crate::rules::content::siege::{GuardianDef, Price, Tally, Tier, Upgrade};
use crate::rules::content::{Id, id};
use crate::rules::lobby::Gear;
use crate::rules::random::Rng;
use crate::rules::terms::{Act, Outcome};
use crate::rules::to_json;
use crate::seats::give_in_siege;
use crate::text::describe::siege as words;
use strum::VariantArray;

const RICH: Price = Price { coins: 100_000, stones: 1000 };
const DUMMY_HEALTH: i64 = 1_000_000_000;
/// The cell by which `spar` holds its raiders.
const POST: usize = 2;

fn siege(seed: u32) -> Siege {
    Siege::new(&BattleSetup::for_test(Mode::Journey, seed), 10)
}

/// With a full purse, and no mission to add to it.
fn geared(gear: Gear) -> Siege {
    let mut siege = Siege::new(&BattleSetup { gear, ..BattleSetup::for_test(Mode::Journey, 1) }, 10);
    mine(&mut siege).purse = RICH;
    mine(&mut siege).missions.clear();
    siege
}

fn mine(siege: &mut Siege) -> &mut Field {
    &mut siege.view.fields[Seat::Player as usize]
}

fn put(siege: &mut Siege, cell: usize, name: &str, count: i32) {
    mine(siege).cells[cell] = Some(Stack { count, ..Stack::empty(id(name)) });
}

fn with_stacks(stacks: &[(usize, &str, i32)]) -> Siege {
    let mut siege = geared(Gear::standard());
    stacks.iter().for_each(|&(cell, name, count)| put(&mut siege, cell, name, count));
    siege
}

/// The place on the shared straight that is nearest to `POST`.
fn spot() -> i32 {
    let post = road::cell_center(Seat::Player, POST);
    (0..ROAD.lap()).step_by(50).min_by_key(|&along| ROAD.at(along).distance_squared(post)).unwrap()
}

/// Puts raiders that stand still, and are all but immortal, at the `spot`.
fn line_up(siege: &mut Siege, kinds: &[&str]) {
    let spot = spot();
    let dummy = |(number, kind): (u32, &&str)| Raider { speed: 0, ..Raider::new(number, id(kind), DUMMY_HEALTH, spot) };
    siege.view.raiders = (0..).zip(kinds).map(dummy).collect();
}

/// Fights with no wave coming. Returns whether each strike was a skill, and its hit on the target.
fn fight(siege: &mut Siege, ticks: u32) -> Vec<(bool, Hit)> {
    let (mut events, mut rng) = (Vec::new(), Rng::seeded(1));
    for _ in 0..ticks {
        siege.view.fight(&mut rng, &mut events);
        siege.view.tick += 1;
    }
    let strike = |event| if let Event::Struck { skill, hits, .. } = event { Some((skill, hits[0])) } else { None };
    events.into_iter().filter_map(strike).collect()
}

fn spar(siege: &mut Siege, kind: &str, ticks: u32) -> Vec<(bool, Hit)> {
    line_up(siege, &[kind]);
    fight(siege, ticks)
}

/// How long a Brawler's skill stops a raider.
fn ticks_stunned(siege: &mut Siege, kind: &str) -> usize {
    put(siege, POST, "brawler", 1);
    mine(siege).cells[POST].as_mut().unwrap().mana = id::<GuardianDef>("brawler").mana * field::MANA_POINT;
    spar(siege, kind, 1);
    let raider = &mut siege.view.raiders[0];
    raider.speed = raider.kind.speed;
    (1..40).filter(|&tick| raider.advance(tick) == 0 && raider.stride == 0).count()
}

fn wait(siege: &mut Siege, ticks: u32) -> Vec<Event> {
    give_in_siege(siege, &Command::Wait { ticks }).unwrap_or_default()
}

/// Brings a Mythic's ingredients onto the field, and tracks it.
fn gather(siege: &mut Siege, mythic: Id<GuardianDef>) {
    for &part in &mythic.recipe {
        mine(siege).add(part, None);
    }
    give_in_siege(siege, &Command::Track { guardian: mythic }).unwrap();
}

/// Calls a quarry at once, and has it fall.
fn win_a_hunt(siege: &mut Siege) -> Vec<Event> {
    siege.view.hunt_turns_at = 0;
    give_in_siege(siege, &Command::Hunt).unwrap();
    siege.view.raiders.last_mut().unwrap().health = 0;
    wait(siege, 1)
}

/// Has a boss enter, and waits until it has marked its cells.
fn await_marks(siege: &mut Siege, boss: &str) {
    line_up(siege, &[boss]);
    siege.view.wave_tick = siege.view.assault().unwrap().period - WAVES.warning_ticks;
    assert!(wait(siege, 1).contains(&Event::Marked));
}
