//! What the board shows of a selection. Each part floods the map, so it is worked out once and not on every pass.

use super::selection::Selection;
use crate::rules::tactics::{Board, FighterId, Grid, Plan, Reach, Team};

pub struct Survey {
    pub selection: Selection,
    pub danger: Grid<bool>,
    /// Of the enemy that is looked at.
    pub threat: Option<Grid<bool>>,
    /// Of the selected unit, once the company is deployed.
    pub reach: Option<Reach>,
    pub targets: Vec<FighterId>,
    pub alternatives: Vec<Plan>,
}

impl Survey {
    pub fn of(board: &Board, selection: Selection) -> Survey {
        let looked_at = if let Selection::Look(tile) = selection { board.at(tile) } else { None };
        Survey {
            selection,
            danger: board.danger(),
            threat: looked_at.filter(|fighter| fighter.team == Team::Enemy).map(|foe| board.threat(foe)),
            reach: selection.fighter(board).filter(|_| !board.is_deploying()).map(|fighter| board.reach(fighter)),
            targets: selection.targets(board),
            alternatives: selection.alternatives(board),
        }
    }
}
