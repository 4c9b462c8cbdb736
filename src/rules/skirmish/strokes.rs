//! A bounded list of strokes worth trying, for `legal` and the bots. Any other stroke that has a sketch is allowed too.

use super::{Board, Figure, Stroke, Team, Tile};
use crate::rules::content::skirmish::STROKES;

const RIGHT: Tile = Tile(1, 0);
const DOWN: Tile = Tile(0, 1);

impl Board {
    /// Each of them can be drawn now.
    pub fn strokes(&self) -> Vec<Stroke> {
        let mut strokes = Vec::new();
        if self.page.pencil.charges == 0 {
            return strokes;
        }
        for figure in self.figures() {
            for tiles in self.outlines(figure) {
                let stroke = Stroke::new(figure, &tiles);
                if !strokes.contains(&stroke) && self.sketch(stroke).is_ok() {
                    strokes.push(stroke);
                }
            }
        }
        strokes
    }

    /// The bridge that the head of the company could get to soonest.
    pub fn nearest_bridge(&self) -> Option<Stroke> {
        let head = self.people().next()?.at;
        let bridges = self.strokes().into_iter().filter(|stroke| stroke.figure == Figure::Bridge);
        bridges.min_by_key(|bridge| bridge.tiles[0].distance(head))
    }

    fn outlines(&self, figure: Figure) -> Vec<Vec<Tile>> {
        let length = self.most_tiles(figure);
        let everyone: Vec<Tile> = self.fighters.iter().map(|fighter| fighter.at).collect();
        let open_place = self.place.filter(|place| place.is_open()).map(|place| place.at);
        match figure {
            Figure::Wall => self.walls(length),
            Figure::Wood => everyone.iter().map(|&from| chain(from, &everyone, length)).collect(),
            Figure::Bridge => self.crossings(length),
            Figure::Seal | Figure::Redraw => everyone.into_iter().chain(open_place).map(|tile| vec![tile]).collect(),
            Figure::Bribe => self.team(Team::Enemy).map(|foe| vec![foe.at]).chain(pairs(&everyone, length)).collect(),
            Figure::Swap => pairs(&everyone, length),
            Figure::Mend => {
                let blanks: Vec<Tile> = self.blanks().map(|blank| blank.at).collect();
                blanks.iter().map(|&from| chain(from, &blanks, length)).collect()
            }
        }
    }

    /// The tiles on the sides of one, as a line.
    pub fn fence(&self, round: Tile) -> Vec<Tile> {
        let [up, left, right, down] = round.neighbours();
        let mut fence = vec![up, right, down, left];
        // At the map's edge it starts after the gap, so that it stays in one piece.
        let gap = fence.iter().rposition(|&tile| !self.map.contains(tile));
        fence.rotate_left(gap.unwrap_or(0));
        fence.retain(|&tile| self.map.contains(tile));
        fence
    }

    /// A fence round each unit, and straight walls on the two sides of each of the company that face the nearest foe.
    fn walls(&self, length: usize) -> Vec<Vec<Tile>> {
        let mut walls = Vec::new();
        for fighter in &self.fighters {
            walls.push(self.fence(fighter.at));
            let foe = self.foes_of(fighter).min_by_key(|foe| foe.at.distance(fighter.at));
            let Some(foe) = foe.filter(|_| fighter.team == Team::Player) else { continue };
            let Tile(across, along) = fighter.at.step_towards(foe.at) - fighter.at;
            walls.push(straight(fighter.at + Tile(0, along), RIGHT, length));
            walls.push(straight(fighter.at + Tile(across, 0), DOWN, length));
        }
        for wall in &mut walls {
            wall.retain(|&tile| self.map.contains(tile));
            wall.truncate(length);
        }
        walls
    }

    /// The straight runs of water that have a shore at each end.
    fn crossings(&self, length: usize) -> Vec<Vec<Tile>> {
        let is_shore = |tile: Tile| self.map.get(tile).is_some_and(|terrain| terrain.is_open());
        let mut crossings = Vec::new();
        for shore in self.map.tiles().filter(|&tile| is_shore(tile)) {
            for step in [RIGHT, DOWN] {
                let mut run = Vec::new();
                let mut next = shore + step;
                while self.map.get(next) == Some(&STROKES.water) {
                    run.push(next);
                    next = next + step;
                }
                if (1..=length).contains(&run.len()) && is_shore(next) {
                    crossings.push(run);
                }
            }
        }
        crossings
    }
}

fn straight(middle: Tile, step: Tile, length: usize) -> Vec<Tile> {
    let first = -(length as i16 - 1) / 2;
    (first..first + length as i16).map(|steps| middle + Tile(step.0 * steps, step.1 * steps)).collect()
}

/// A line that makes for the nearest of `stops` that it has not crossed yet.
fn chain(from: Tile, stops: &[Tile], length: usize) -> Vec<Tile> {
    let mut line = vec![from];
    while line.len() < length {
        let end = line[line.len() - 1];
        let ahead = stops.iter().filter(|stop| !line.contains(stop) && !line.contains(&end.step_towards(**stop)));
        let Some(&stop) = ahead.min_by_key(|stop| stop.span(end)) else { break };
        line.push(end.step_towards(stop));
    }
    line
}

fn pairs(tiles: &[Tile], most_tiles: usize) -> Vec<Vec<Tile>> {
    let mut pairs = Vec::new();
    if most_tiles < 2 {
        return pairs;
    }
    for (index, &first) in tiles.iter().enumerate() {
        pairs.extend(tiles[index + 1..].iter().map(|&second| vec![first, second]));
    }
    pairs
}
