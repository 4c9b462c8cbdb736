mod actions;
mod affixes;
mod arms;
mod boons;
mod charms;
mod content;
mod enemies;
mod events;
mod features;
mod fights;
mod intents;
mod maps;
mod pencil;
mod places;
mod powers;
mod stakes;
mod tricks;
mod upshots;

pub use content::modifier_matters;

use super::combat::{Fight, FightResult};
use super::*;
use crate::rules::company::{Item, Unit};
use crate::rules::content::company::Stat;
use crate::rules::content::id;
use crate::rules::content::skirmish::TerrainDef;
use crate::rules::random::Rng;

const FIRST: FighterId = FighterId(0);
const SECOND: FighterId = FighterId(1);
const THIRD: FighterId = FighterId(2);

fn unit(class: &str, items: &[&str]) -> Unit {
    Unit { items: items.iter().map(|item| Item::new(id(item))).collect(), ..Unit::of_class(id(class)) }
}

fn edric() -> Unit {
    Unit::of_person(id("edric"))
}

fn brigand() -> Unit {
    unit("fighter", &["iron_axe"])
}

fn has_blows(events: &[Event]) -> bool {
    events.iter().any(|event| matches!(event, Event::Struck { .. }))
}

impl Unit {
    fn with(mut self, stat: Stat, value: i32) -> Unit {
        self.stats[stat] = value;
        self.hp = if stat == Stat::Hp { value } else { self.hp };
        self
    }

    fn at_hp(self, hp: i32) -> Unit {
        Unit { hp, ..self }
    }

    fn knowing(mut self, skill: &str) -> Unit {
        self.scroll_skills.push(id(skill));
        self
    }
}

/// Digits in `rows` place `units`; the first `friends` of them are the player's.
fn board(rows: &[&str], friends: usize, units: Vec<Unit>) -> Board {
    let symbols = Grid::from_rows(&rows.iter().map(|row| row.to_string()).collect::<Vec<_>>(), Some).unwrap();
    let mut board = Board::empty(symbols.map(|tile| TerrainDef::with_symbol(symbols[tile]).unwrap_or(id("plain"))));
    for (index, unit) in units.into_iter().enumerate() {
        let at = symbols.tiles().find(|&tile| symbols[tile].to_digit(10) == Some(index as u32)).unwrap();
        board.add(if index < friends { Team::Player } else { Team::Enemy }, at, unit);
    }
    board
}

fn skirmish(board: Board) -> Skirmish {
    Skirmish::on(board, Stream::new(1, "test"), 2)
}

fn attack(unit: FighterId, target: FighterId) -> Attack {
    Attack { unit, target, slot: 0, art: None }
}

fn fight(attacker: Unit, defender: Unit) -> Fight {
    board(&["01"], 1, vec![attacker, defender]).fight(attack(FIRST, SECOND), Tile(0, 0)).unwrap()
}

fn trials(fight: &Fight, count: usize) -> Vec<FightResult> {
    let mut rng = Rng::seeded(1);
    (0..count).map(|_| fight.resolve(&mut rng)).collect()
}

impl Skirmish {
    fn play(&mut self, commands: &[Command]) -> Vec<Event> {
        commands
            .iter()
            .flat_map(|command| self.apply(command).unwrap_or_else(|why| panic!("{command:?}: {why:?}")))
            .collect()
    }

    fn get(&self, id: FighterId) -> &Fighter {
        self.board.fighter(id).unwrap()
    }
}
