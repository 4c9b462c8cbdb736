mod assaults;
mod captains;
mod combat;
mod commands;
mod events;
mod gear;
mod ground;
mod missions;
mod mythics;
mod pencil;
mod powers;
mod quirks;
mod seats;
mod state;
mod talents;
mod two_seats;
mod waves;

pub use gear::perk_matters;

use super::arrival::roll_summon;
use super::numbers::percent_of;
use super::road::{CELLS, COLUMNS, ROAD};
use super::*;
use crate::rules::content::run::Rank;
use crate::rules::content::siege::{
    ArtifactDef, ECONOMY, GuardianDef, PetDef, Price, Tally, Tier, TwistDef, Upgrade, WAVES,
};
use crate::rules::content::{Id, id};
use crate::rules::lobby::Gear;
use crate::rules::random::Rng;
use crate::rules::terms::{Act, Mode, Outcome};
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

/// With a full purse and no missions. No wave comes, so that the road holds only what a test puts there.
fn staged(setup: BattleSetup) -> Siege {
    let mut siege = Siege::new(&setup, 10);
    mine(&mut siege).purse = RICH;
    siege.view.fields.iter_mut().for_each(|field| field.missions.clear());
    siege.view.wave_tick = WAVES.spawn_ticks;
    siege.view.respite = 2000;
    siege
}

fn journey() -> BattleSetup {
    BattleSetup::for_test(Mode::Journey, 1)
}

/// Gives a command with no partner at play. The events must tell all that it changed, and leave a sound state.
fn give(siege: &mut Siege, command: Command) -> Vec<Event> {
    let mut copy = siege.view.clone();
    let events = siege.apply(HOST, &command).unwrap();
    events.iter().for_each(|event| copy.apply(event));
    assert!(to_json(&copy) == to_json(&siege.view), "{command:?}");
    *siege = crate::rules::from_text(&to_json(siege)).unwrap();
    assert_eq!(siege.validate(), Ok(()));
    events
}

fn pass(siege: &mut Siege, ticks: u32) -> Vec<Event> {
    give(siege, Command::Wait { ticks })
}

/// Puts a raider on the road, so far past the middle of a stretch. Returns where it is in the list.
fn send(siege: &mut Siege, kind: &str, stretch: u8, past: i32) -> usize {
    let view = &mut siege.view;
    view.raiders.push(Raider::new(view.spawned, id(kind), DUMMY_HEALTH, Stretch(stretch).along() + past));
    view.spawned += 1;
    view.raiders.len() - 1
}

fn lost_by(siege: &Siege, raider: usize) -> i64 {
    DUMMY_HEALTH - siege.view.raiders[raider].health
}

fn random_gear(rng: &mut Rng) -> Gear {
    Gear {
        pet: rng.sample(Id::<PetDef>::all(), 1).pop(),
        twist: rng.sample(Id::<TwistDef>::all(), 1).pop(),
        artifacts: rng.sample(Id::<ArtifactDef>::all(), 3),
        ..Gear::standard()
    }
}

fn mine(siege: &mut Siege) -> &mut Field {
    &mut siege.view.fields[Seat::Player as usize]
}

fn put(siege: &mut Siege, cell: usize, name: &str, count: i32) {
    mine(siege).cells[cell] = Some(Stack::new(id(name), count));
}

/// Puts a guardian where a summon would.
fn add(siege: &mut Siege, guardian: Id<GuardianDef>) {
    let cell = placing::cell_for(&siege.view, Seat::Player, guardian, None).unwrap();
    mine(siege).add_one(guardian, cell);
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
    siege.view.spawned = kinds.len() as u32;
}

/// Fights with no wave coming. Returns whether each strike was a skill, and its hit on the target.
fn fight(siege: &mut Siege, ticks: u32) -> Vec<(bool, Hit)> {
    let mut siege = Executor::new(&mut siege.view);
    let mut rng = Rng::seeded(1);
    for _ in 0..ticks {
        super::combat::fight(&mut siege, &mut rng);
        super::slaying::bury(&mut siege);
        siege.emit(Event::Ticked);
    }
    let strike =
        |event| if let Event::Struck { skill, hits, .. } = event { Some((skill, hits[0].clone())) } else { None };
    siege.into_events().into_iter().filter_map(strike).collect()
}

fn spar(siege: &mut Siege, kind: &str, ticks: u32) -> Vec<(bool, Hit)> {
    line_up(siege, &[kind]);
    fight(siege, ticks)
}

/// How long a Brawler's skill stops a raider.
fn ticks_stunned(siege: &mut Siege, kind: &str) -> usize {
    put(siege, POST, "brawler", 1);
    mine(siege).cells[POST].as_mut().unwrap().mana = id::<GuardianDef>("brawler").mana * stack::MANA_POINT;
    spar(siege, kind, 1);
    let raider = &mut siege.view.raiders[0];
    raider.speed = raider.kind.speed;
    let stands_still = |&tick: &u32| {
        raider.walk(&[], 0);
        raider.ail(tick) == 0 && raider.stride == 0
    };
    (1..40).filter(stands_still).count()
}

fn wait(siege: &mut Siege, ticks: u32) -> Vec<Event> {
    give_in_siege(siege, &Command::Wait { ticks }).unwrap_or_default()
}

/// Brings a Mythic's ingredients onto the field, and tracks it.
fn gather(siege: &mut Siege, mythic: Id<GuardianDef>) {
    for &part in &mythic.recipe {
        add(siege, part);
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
