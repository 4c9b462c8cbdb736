//! Map templates, read as they are written.

use super::pass::{Check, Pass, Verdict};
use crate::rules::content::company::MoveType;
use crate::rules::content::run::RegionId;
use crate::rules::content::skirmish::{FORCES, SKIRMISH, TemplateDef, TerrainDef, TerrainId};
use crate::rules::require;
use crate::rules::terms::Goal;
use std::collections::BTreeSet;
use strum::VariantArray;

const LONGEST_SIDE: usize = 32;
/// The markers that someone stands on, or must get to.
const PLACES: [char; 5] =
    [TemplateDef::START, TemplateDef::POST, TemplateDef::SEAT, TemplateDef::GATE, TemplateDef::EXIT];

impl Check for TemplateDef {
    const PASSES: &[Pass<Self>] = &[
        is_a_rectangle,
        symbols_are_known,
        places_are_connected,
        has_room_for_both_sides,
        has_the_places_of_its_goals,
        acts_and_regions_meet,
    ];
}

fn is_a_rectangle(map: &TemplateDef) -> Verdict {
    let width = map.rows.first().map_or(0, |row| row.chars().count());
    let is_even = map.rows.iter().all(|row| row.chars().count() == width);
    let fits = width > 0 && width.max(map.rows.len()) <= LONGEST_SIDE;
    require(is_even && fits, &format!("a map must be a rectangle of at most {LONGEST_SIDE} tiles a side"))
}

fn symbols_are_known(map: &TemplateDef) -> Verdict {
    let has_choice = ['1', '2'].iter().all(|&marker| !marked(map, marker).is_empty());
    require(map.either.is_none() || has_choice, "either needs a 1 and a 2 in the rows")?;
    for symbol in map.drawing(false).concat().chars() {
        let is_known = TemplateDef::MARKERS.contains(&symbol) || TerrainDef::with_symbol(symbol).is_some();
        require(is_known, &format!("no terrain has the symbol {symbol:?}"))?;
        require(symbol != SKIRMISH.throne.symbol, "a throne is written B")?;
    }
    Ok(())
}

fn places_are_connected(map: &TemplateDef) -> Verdict {
    let places = PLACES.map(|marker| marked(map, marker)).concat();
    let Some(&first) = places.first() else { return Ok(()) };
    for rows in [map.drawing(false), map.drawing(true)] {
        for &move_type in MoveType::VARIANTS {
            let reached = reached_from(&rows, first, move_type);
            let is_connected = places.iter().all(|place| reached.contains(place));
            require(is_connected, "some kind of unit cannot reach every P, E, B, R and X")?;
        }
    }
    Ok(())
}

fn has_room_for_both_sides(map: &TemplateDef) -> Verdict {
    let forces = map.acts.iter().map(|&act| FORCES.of(act));
    let starts = forces.clone().map(|force| force.deploy + 1).max().ok_or("it is in no act")?;
    let has_starts = marked(map, TemplateDef::START).len() >= starts;
    require(has_starts, &format!("it needs {starts} P: one more than its acts deploy"))?;
    let posts = forces.map(|force| force.count[1] + 3).max().unwrap_or(0);
    let has_posts = marked(map, TemplateDef::POST).len() as i32 >= posts;
    require(has_posts, &format!("it needs {posts} E: three more than its acts field"))
}

fn has_the_places_of_its_goals(map: &TemplateDef) -> Verdict {
    let count = |marker| marked(map, marker).len();
    require(count(TemplateDef::SEAT) == 1 && count(TemplateDef::GATE) >= 2, "it needs one B and at least two R")?;
    require(!map.goals.is_empty(), "it has no goal, so it is never drawn")?;
    let is_escaped = map.goals.contains(&Goal::Escape) || map.goals.contains(&Goal::Escort);
    require(!is_escaped || count(TemplateDef::EXIT) > 0, "an escape needs an X")?;
    require(
        is_escaped || count(TemplateDef::EXIT) == 0,
        "an X is plain ground unless escape or escort is among its goals",
    )
}

fn acts_and_regions_meet(map: &TemplateDef) -> Verdict {
    for region in &map.regions {
        require(region.acts.iter().any(|act| map.acts.contains(act)), &format!("{region:?} is in none of its acts"))?;
    }
    for act in &map.acts {
        let has_region = RegionId::all().any(|region| region.acts.contains(act) && map.suits(region, *act));
        require(has_region, &format!("none of its regions is in {act:?}"))?;
    }
    Ok(())
}

/// A column and a row.
type Tile = (usize, usize);

fn marked(map: &TemplateDef, marker: char) -> Vec<Tile> {
    let mut tiles = Vec::new();
    for (y, row) in map.rows.iter().enumerate() {
        tiles.extend(row.chars().enumerate().filter(|&(_, symbol)| symbol == marker).map(|(x, _)| (x, y)));
    }
    tiles
}

/// Markers count as plain ground. `None` is off the map.
fn terrain_at(rows: &[String], (x, y): Tile) -> Option<TerrainId> {
    match rows.get(y)?.chars().nth(x)? {
        TemplateDef::EXIT => Some(SKIRMISH.ground),
        symbol => Some(TerrainDef::with_symbol(symbol).unwrap_or(SKIRMISH.ground)),
    }
}

fn reached_from(rows: &[String], start: Tile, move_type: MoveType) -> BTreeSet<Tile> {
    let mut reached = BTreeSet::from([start]);
    let mut frontier = vec![start];
    while let Some((x, y)) = frontier.pop() {
        for next in [(x.saturating_sub(1), y), (x + 1, y), (x, y.saturating_sub(1)), (x, y + 1)] {
            let can_enter = terrain_at(rows, next).is_some_and(|terrain| terrain.cost(move_type).is_some());
            if can_enter && reached.insert(next) {
                frontier.push(next);
            }
        }
    }
    reached
}
