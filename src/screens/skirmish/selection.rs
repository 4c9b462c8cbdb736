//! What a tap on the board means, given what is selected.

use super::tracing;
use crate::rules::content::company::Assist;
use crate::rules::skirmish::{Board, Cast, Command, Fighter, FighterId, Plan, Stroke, Team, Tile, TurnLeft};

/// What it costs a proposal to end within an enemy's reach: an attack, and a healer's errand.
const EXPOSURE: [i32; 2] = [6, 60];

#[derive(Clone, Copy, PartialEq)]
pub enum Selection {
    Nothing,
    /// A tile, or a fighter that takes no orders now.
    Look(Tile),
    Unit(FighterId),
    /// An action that waits for the player's yes.
    Aim(Plan),
    /// The same, for a charm.
    Charm(Cast),
    /// The pencil is in hand, with as much of a stroke as has been drawn.
    Draw(Stroke),
}

/// What a tap on `target` may mean. Talking to a friend, trading, remedies, shoving and pulling are in the Actions dialog.
pub fn options(board: &Board, fighter: &Fighter, stops: &[Tile], target: &Fighter) -> Vec<Plan> {
    let mut plans = board.plans(fighter, stops, target);
    plans.retain(|plan| {
        let wins_over = matches!(plan.action, Command::Talk { .. }) && target.team != fighter.team;
        wins_over
            || matches!(
                plan.action,
                Command::Attack(_)
                    | Command::Staff { .. }
                    | Command::Assist { assist: Assist::Dance | Assist::Poultice, .. }
            )
    });
    plans
}

/// Whether it could talk to someone from where it stands.
pub fn can_talk(board: &Board, fighter: &Fighter) -> bool {
    let mut talks = board.allies_of(fighter).map(|ally| Command::Talk { unit: fighter.id, with: ally.id });
    talks.any(|talk| board.check_from(fighter, fighter.at, &talk).is_ok())
}

/// The best of `plans`. It never picks an art, which costs HP, unless nothing else reaches.
pub fn proposal(board: &Board, fighter: &Fighter, plans: impl Iterator<Item = Plan>) -> Option<Plan> {
    let threats = board.threats_to(fighter);
    plans.max_by_key(|plan| {
        let exposure = threats[plan.from];
        (
            !matches!(plan.action, Command::Attack(attack) if attack.art.is_some()),
            plan.worth - exposure * EXPOSURE[usize::from(!matches!(plan.action, Command::Attack(_)))],
        )
    })
}

impl Selection {
    pub fn unit(self) -> Option<FighterId> {
        match self {
            Selection::Unit(id) => Some(id),
            Selection::Aim(plan) => plan.action.unit(),
            Selection::Nothing | Selection::Look(_) | Selection::Charm(_) | Selection::Draw(_) => None,
        }
    }

    pub fn fighter(self, board: &Board) -> Option<&Fighter> {
        board.fighter(self.unit()?)
    }

    /// The fighters that the selected unit could act on this turn.
    pub fn targets(self, board: &Board) -> Vec<FighterId> {
        let Some(fighter) = self.fighter(board).filter(|_| !board.is_deploying()) else { return Vec::new() };
        let stops = board.reach(fighter).stops;
        board
            .fighters
            .iter()
            .filter(|target| !options(board, fighter, &stops, target).is_empty())
            .map(|target| target.id)
            .collect()
    }

    /// Every way to act on the target that is being aimed at.
    pub fn alternatives(self, board: &Board) -> Vec<Plan> {
        let Selection::Aim(plan) = self else { return Vec::new() };
        let pair = self.fighter(board).zip(plan.action.target().and_then(|id| board.fighter(id)));
        pair.map(|(fighter, target)| options(board, fighter, &board.reach(fighter).stops, target)).unwrap_or_default()
    }

    pub fn back(self) -> Selection {
        match (self, self.unit()) {
            (Selection::Aim(_), Some(id)) => Selection::Unit(id),
            _ => Selection::Nothing,
        }
    }

    /// A unit stays selected until its turn is used up.
    pub fn after_command(self, board: &Board) -> Selection {
        let midway = |fighter: &&Fighter| {
            !matches!(fighter.turn_left, TurnLeft::Fresh | TurnLeft::Spent) && board.outcome.is_none()
        };
        self.fighter(board).filter(midway).map_or(Selection::Nothing, |fighter| Selection::Unit(fighter.id))
    }

    pub fn tap(self, board: &Board, tile: Tile, commands: &mut Vec<Command>) -> Selection {
        if let Selection::Draw(stroke) = self {
            let is_second_tap = board.most_tiles(stroke.figure) == 1 && *stroke.tiles == [tile];
            if is_second_tap && board.sketch(stroke).is_ok() {
                commands.push(Command::Pencil(stroke));
                return self;
            }
            return Selection::Draw(tracing::with_tap(board, stroke, tile));
        }
        let other = board.at(tile);
        if let (Selection::Charm(cast), Some(foe)) = (self, other.filter(|other| other.team == Team::Enemy)) {
            commands.extend((foe.id == cast.target).then_some(Command::Charm(cast)));
            return Selection::Charm(Cast { target: foe.id, ..cast });
        }
        let Some(fighter) = self.fighter(board) else {
            return if self == Selection::Look(tile) { Selection::Nothing } else { Selection::pick(board, tile) };
        };
        if board.is_deploying() {
            let partner = other.filter(|other| other.team == Team::Player && other.id != fighter.id);
            commands.extend(partner.map(|other| Command::Swap(fighter.id, other.id)));
            return if other.is_some_and(|other| other.team == Team::Player) {
                Selection::Nothing
            } else {
                Selection::Look(tile)
            };
        }
        let stops = board.reach(fighter).stops;
        if let Selection::Aim(plan) = self {
            if let Some(target) = other.filter(|other| Some(other.id) == plan.action.target()) {
                // A second tap on a friend means "select this one", and must not spend the healer's turn.
                if target.team == fighter.team {
                    return Selection::pick(board, tile);
                }
                commands.extend(plan.commands(fighter));
                return self;
            }
            let from_there = self.alternatives(board).into_iter().filter(|option| option.from == tile);
            if let Some(plan) = from_there.max_by_key(|option| (option.action == plan.action, option.worth)) {
                return Selection::Aim(plan);
            }
        }
        match other {
            Some(other) if other.id == fighter.id => self.back(),
            Some(other) => proposal(board, fighter, options(board, fighter, &stops, other).into_iter())
                .map_or_else(|| Selection::pick(board, tile), Selection::Aim),
            None if stops.contains(&tile) => {
                commands.push(Command::Move { unit: fighter.id, to: tile });
                Selection::Unit(fighter.id)
            }
            None => Selection::Nothing,
        }
    }

    pub fn pick(board: &Board, tile: Tile) -> Selection {
        let ready =
            board.at(tile).filter(|fighter| fighter.team == Team::Player && fighter.turn_left != TurnLeft::Spent);
        ready.map_or(Selection::Look(tile), |fighter| Selection::Unit(fighter.id))
    }
}
