//! Many trials of one fight on plain ground.

use crate::rules::company::Unit;
use crate::rules::content::skirmish::SKIRMISH;
use crate::rules::random::Rng;
use crate::rules::require;
use crate::rules::skirmish::combat::{ATTACKER, DEFENDER, Forecast};
use crate::rules::skirmish::{Attack, Board, Grid, Team, Tile};
use crate::text::describe::skirmish::ability;
use serde::Serialize;
use serde_json::{Value, json};
use std::collections::BTreeMap;

const FURTHEST: u8 = 30;

#[derive(Default, Serialize)]
struct Totals {
    forecast: Option<Forecast>,
    strikes: u32,
    hits: u32,
    deaths: u32,
    skills: BTreeMap<String, u32>,
}

pub fn answer([attacker, defender]: [Unit; 2], distance: u8, trials: u32, mut rng: Rng) -> Result<Value, String> {
    require((1..=FURTHEST).contains(&distance), &format!("distance must be from 1 to {FURTHEST}"))?;
    let mut board = Board::empty(Grid::from_rows(&[".".repeat(usize::from(distance) + 1)], |_| Some(SKIRMISH.ground))?);
    let unit = board.add(Team::Player, Tile(0, 0), attacker);
    let target = board.add(Team::Enemy, Tile(distance.into(), 0), defender);
    let fight =
        board.fight(Attack { unit, target, slot: 0, art: None }, Tile(0, 0)).ok_or("the fighters are missing")?;

    let mut totals = [ATTACKER, DEFENDER].map(|side| Totals { forecast: fight.forecast(side), ..Totals::default() });
    for _ in 0..trials {
        let aftermath = fight.resolve(&mut rng);
        for strike in &aftermath.strikes {
            totals[strike.side].strikes += 1;
            totals[strike.side].hits += u32::from(strike.hit);
            for (side, skills) in [(strike.side, &strike.skills), (1 - strike.side, &strike.parries)] {
                skills.iter().for_each(|&skill| *totals[side].skills.entry(ability(skill)).or_insert(0) += 1);
            }
        }
        totals.iter_mut().zip(aftermath.state.hp).for_each(|(totals, hp)| totals.deaths += u32::from(hp == 0));
    }
    Ok(json!({ "attacker": totals[ATTACKER], "defender": totals[DEFENDER] }))
}
