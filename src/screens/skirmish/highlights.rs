//! What the board shows of a selection. Each part floods the map, so it is worked out once and not on every pass.

use super::selection::Selection;
use crate::rules::skirmish::{Board, FighterId, Grid, Plan, Reach, Team};

pub struct Highlights {
    pub selection: Selection,
    /// For the selected unit, which blocks nobody's way once it has moved; or else as things stand.
    pub danger: Grid<bool>,
    /// Of the enemy that is looked at.
    pub threat: Option<Grid<bool>>,
    /// Of the selected unit, once the company is deployed.
    pub reach: Option<Reach>,
    pub targets: Vec<FighterId>,
    pub alternatives: Vec<Plan>,
}

impl Highlights {
    pub fn of(board: &Board, selection: Selection) -> Highlights {
        let looked_at = if let Selection::Look(tile) = selection { board.at(tile) } else { None };
        let mover = selection.fighter(board).filter(|_| !board.is_deploying());
        let threats = mover.map(|fighter| board.threats_to(fighter));
        Highlights {
            selection,
            danger: threats.map_or_else(|| board.danger(), |threats| board.map.map(|tile| threats[tile] > 0)),
            threat: looked_at.filter(|fighter| fighter.team == Team::Enemy).map(|foe| board.threat(foe)),
            reach: mover.map(|fighter| board.reach(fighter)),
            targets: selection.targets(board),
            alternatives: selection.alternatives(board),
        }
    }
}
