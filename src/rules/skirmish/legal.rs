//! Lists commands by offering every candidate to `check`.

use super::{Attack, Board, Command, Fighter, Team, Tile, View};
use crate::rules::charm::CharmId;

impl View<'_> {
    pub fn legal(&self) -> Vec<Command> {
        let board = &self.board;
        let mut commands = vec![Command::Begin, Command::EndTurn, Command::Undo, Command::Retreat];
        commands.extend((0..self.timeline.moments.len()).map(Command::Rewind));
        for first in board.team(Team::Player).map(|fighter| fighter.id) {
            commands.extend(
                board.team(Team::Player).filter(|other| other.id > first).map(|other| Command::Swap(first, other.id)),
            );
            commands.extend(board.bench.iter().map(|reserve| Command::Relieve(first, reserve.id)));
        }
        let charms = CharmId::all().filter(|charm| board.pouch.charms.contains(charm));
        commands.extend(charms.flat_map(|charm| board.casts(charm)).map(Command::Charm));
        commands.retain(|command| self.check(command).is_ok());
        if board.outcome.is_some() || board.is_deploying() {
            return commands;
        }
        for fighter in board.team(Team::Player) {
            let stops = board.reach(fighter).stops.into_iter().filter(|&to| to != fighter.at);
            commands.extend(stops.map(|to| Command::Move { unit: fighter.id, to }));
            commands.extend(board.actions_from(fighter, fighter.at));
        }
        commands.extend(board.strokes().into_iter().map(Command::Pencil));
        commands
    }
}

impl Board {
    /// Everything but moving that `fighter` could do if it stood on `from`.
    pub fn actions_from(&self, fighter: &Fighter, from: Tile) -> Vec<Command> {
        let unit = fighter.id;
        let mut commands: Vec<Command> =
            self.fighters.iter().flat_map(|target| self.aimed_at(fighter, target)).collect();
        commands.extend(fighter.weapon_slots().map(|slot| Command::Equip { unit, slot }));
        commands.extend([Command::Visit(unit), Command::Seize(unit), Command::Escape(unit), Command::Wait(unit)]);
        commands.retain(|command| self.check_from(fighter, from, command).is_ok());
        commands
    }

    /// What `fighter` might do to `other` from somewhere, unchecked.
    pub(super) fn aimed_at(&self, fighter: &Fighter, other: &Fighter) -> Vec<Command> {
        let (unit, target, items) = (fighter.id, other.id, &fighter.unit.items);
        let mut commands: Vec<Command> =
            fighter.staff_slots().map(|slot| Command::Staff { unit, target, slot }).collect();
        if other.team != fighter.team {
            for slot in fighter.weapon_slots() {
                let arts = [None].into_iter().chain(items[slot].arts.iter().copied().map(Some));
                commands.extend(arts.map(|art| Command::Attack(Attack { unit, target, slot, art })));
            }
            if self.can_win_over(fighter, other) {
                commands.push(Command::Talk { unit, with: target });
            }
            return commands;
        }
        if fighter.can_talk() && other.can_talk() && unit != target {
            commands.push(Command::Talk { unit, with: target });
        }
        commands.extend(self.assists(fighter).map(|assist| Command::Assist { unit, target, assist }));
        commands.extend((0..items.len()).map(|slot| Command::UseItem { unit, target, slot }));
        for (take, count) in [(false, items.len()), (true, other.unit.items.len())] {
            commands.extend((0..count).map(|slot| Command::Trade { unit, with: target, slot, take }));
        }
        commands
    }
}
