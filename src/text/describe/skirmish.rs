//! Fighters, goals and commands of a skirmish.

use super::company::{self, item_name, unit_name};
use super::join;
use crate::rules::content::skirmish::SKIRMISH;
use crate::rules::skirmish::{Board, Command, Fighter, FighterId, Moment, Refusal, Tile, View};
use crate::rules::terms::Goal;
use crate::text::{name, tr, word};

pub fn refusal(refusal: Refusal) -> String {
    match refusal {
        Refusal::Item(refusal) => company::refusal(refusal),
        _ => tr!(format!("skirmish.refusal.{}", <&str>::from(refusal)), turn = SKIRMISH.retreat_turn),
    }
}

pub fn fighter_name(fighter: &Fighter) -> String {
    fighter.boss.map_or_else(|| unit_name(&fighter.unit), name)
}

pub fn name_of(board: &Board, id: FighterId) -> String {
    board.fighters.iter().chain(&board.bench).find(|fighter| fighter.id == id).map(fighter_name).unwrap_or_default()
}

/// Such as "C4".
pub fn tile(Tile(column, row): Tile) -> String {
    format!("{}{}", char::from(b'A' + (column % 26) as u8), row + 1)
}

pub fn goal_help(goal: Goal) -> String {
    tr!(format!("goal_help.{}", <&str>::from(goal)), n = SKIRMISH.survive_turns)
}

pub fn moment(moment: &Moment) -> String {
    let (who, whom) = (moment.person.map(name).unwrap_or_default(), moment.against.map(name).unwrap_or_default());
    tr!(format!("skirmish.deed.{}", <&str>::from(moment.kind)), who = who, whom = whom)
}

pub fn command(view: &View, command: Command) -> String {
    let board = &view.board;
    let item = |holder: FighterId, slot: usize| {
        board.fighter(holder).and_then(|fighter| fighter.unit.items.get(slot)).map(item_name)
    };
    let what = match command {
        Command::Move { to, .. } => Some(tile(to)),
        Command::Attack(attack) => {
            Some(join(item(attack.unit, attack.slot).into_iter().chain(attack.art.map(name)), ", "))
        }
        Command::Trade { with, slot, take: true, .. } => item(with, slot),
        Command::Staff { unit, slot, .. } | Command::UseItem { unit, slot, .. } => item(unit, slot),
        Command::Trade { unit, slot, .. } | Command::Equip { unit, slot } => item(unit, slot),
        Command::Charm(cast) => Some(super::siege::skill_name(cast.charm)),
        Command::Assist { assist, .. } => Some(word("assist", assist)),
        Command::Swap(first, second) | Command::Relieve(first, second) => {
            Some(join([name_of(board, first), name_of(board, second)], &tr!("and")))
        }
        Command::Rewind(index) => view.timeline.moments.get(index).map(moment),
        _ => None,
    };
    let kind = if let Command::Trade { take: true, .. } = command { "take" } else { command.into() };
    let [who, whom] = [command.unit(), command.target()].map(|id| id.map(|id| name_of(board, id)).unwrap_or_default());
    tr!(format!("skirmish.command.{kind}"), who = who, whom = whom, what = what.unwrap_or_default())
}
