//! The prologue's skirmish: a river with no bridge lies between the company and a village.

use super::outfitting::{equip, gift_of_gold};
use super::{Board, Grid, Place, Role, Team, Tile};
use crate::rules::battle::BattleSetup;
use crate::rules::company::{Item, Unit};
use crate::rules::content::skirmish::{PLACES, TerrainDef};
use crate::rules::holding::{Ground, Holding};

pub fn board(setup: &BattleSetup) -> Board {
    let scene = &PLACES.prologue;
    let map = Grid::from_rows(&scene.rows, TerrainDef::with_symbol).expect("the prologue is validated");
    let mut board = Board { prologue: true, pouch: setup.pouch(), ..Board::empty(map) };
    for (unit, &[column, row]) in setup.units.iter().zip(&scene.starts) {
        board.add(Team::Player, Tile(column, row), unit.clone());
    }
    let first_foe = board.fighters.len();
    for foe in &scene.foes {
        let mut unit = Unit { items: vec![Item::new(foe.weapon)], ..Unit::of_class(foe.class) };
        unit.improve(scene.stats);
        board.add(Team::Enemy, Tile(foe.at[0], foe.at[1]), unit);
    }
    board.fighters[first_foe].role = Role::Raid;
    let holding = Holding { ground: Ground::Village, name: 0 };
    let village = board.map.tiles().find(|&tile| board.map[tile] == PLACES.village);
    board.place = village.map(|at| Place { at, holding, gift: gift_of_gold(setup.act), visited: false });
    equip(&mut board, setup);
    board
}
