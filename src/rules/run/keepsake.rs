//! The pencil's best strokes, which a run keeps for its picture.

use crate::rules::content::run::{BossId, RegionId};
use crate::rules::terms::{BattleKind, Outcome};
use crate::rules::{duel, siege, skirmish};
use serde::{Deserialize, Serialize};

pub const MOST_KEEPSAKES: usize = 3;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Stroke {
    Skirmish(skirmish::Stroke),
    Duel(duel::Stroke),
    Siege(siege::Stroke),
}

impl Stroke {
    /// Its battle, and the name of what it draws there.
    pub fn kind(&self) -> (BattleKind, &'static str) {
        match self {
            Stroke::Skirmish(stroke) => (BattleKind::Skirmish, stroke.figure.into()),
            Stroke::Duel(stroke) => (BattleKind::Duel, stroke.figure.into()),
            Stroke::Siege(stroke) => (BattleKind::Siege, stroke.into()),
        }
    }
}

/// A stroke that lay on the board as a battle ended.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Keepsake {
    pub stroke: Stroke,
    pub region: RegionId,
    pub boss: Option<BossId>,
    pub outcome: Outcome,
}

impl Keepsake {
    /// Adds it to a list of the best, which has the best first and no two of a kind. A stroke is the better for a win,
    /// then for a boss, and then for being later.
    pub(super) fn join(self, best: &mut Vec<Keepsake>) {
        best.insert(0, self);
        best.sort_by_key(|keepsake| (keepsake.outcome != Outcome::Won, keepsake.boss.is_none()));
        let mut kinds = Vec::new();
        best.retain(|keepsake| {
            let is_new = !kinds.contains(&keepsake.stroke.kind());
            kinds.push(keepsake.stroke.kind());
            is_new
        });
        best.truncate(MOST_KEEPSAKES);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::content::id;
    use crate::rules::skirmish::{Figure, Tile};

    #[test]
    fn the_best_strokes_won_against_bosses_and_are_each_of_another_kind() {
        let mut best = Vec::new();
        for (figure, region, boss, outcome) in [
            (Figure::Wall, "plenny", Some("reeve"), Outcome::Won),
            (Figure::Wall, "beber", None, Outcome::Won),
            (Figure::Wood, "plenny", None, Outcome::Won),
            (Figure::Wood, "beber", None, Outcome::Won),
            (Figure::Bridge, "mglica", None, Outcome::Won),
            (Figure::Seal, "turnie", Some("crag_queen"), Outcome::Lost),
        ] {
            let stroke = Stroke::Skirmish(skirmish::Stroke::new(figure, &[Tile(1, 1)]));
            Keepsake { stroke, region: id(region), boss: boss.map(id), outcome }.join(&mut best);
        }
        let kept: Vec<_> = best.iter().map(|keepsake| (keepsake.stroke.kind().1, keepsake.region.as_str())).collect();
        assert_eq!(kept, [("wall", "plenny"), ("bridge", "mglica"), ("wood", "beber")]);
    }
}
