//! What a stroke would do. The same sketch is checked, previewed and carried out.

use super::effect::Effect;
use super::{Board, Condition, ConditionKind, Fighter, Figure, Overlay, OverlayKind, Refusal, Stroke, Team, Tile};
use crate::rules::content::run::Knack;
use crate::rules::content::skirmish::STROKES;
use crate::rules::refuse_unless;
use strum::VariantArray;

pub struct Sketch {
    /// The tiles that it covers.
    pub area: Vec<Tile>,
    pub effects: Vec<Effect>,
    /// In gold.
    pub price: i32,
}

impl Board {
    /// The figures that the pencil could draw here, if it had a charge.
    pub fn figures(&self) -> Vec<Figure> {
        let pencil = &self.page.pencil;
        let suits = |figure: &Figure| match figure.stance() {
            Some(stance) if *figure == Figure::Bridge => {
                pencil.stances.contains(&stance) && self.map.iter().any(|&terrain| terrain == STROKES.water)
            }
            Some(stance) => pencil.stances.contains(&stance),
            None => pencil.is_in_hand() && self.blanks().next().is_some(),
        };
        Figure::VARIANTS.iter().copied().filter(suits).collect()
    }

    /// Picks from a pair of the pencil's numbers.
    fn by_knack<T: Copy>(&self, knack: Knack, numbers: [T; 2]) -> T {
        numbers[usize::from(self.page.pencil.has(knack))]
    }

    pub fn most_tiles(&self, figure: Figure) -> usize {
        match figure {
            Figure::Wall | Figure::Wood | Figure::Bridge | Figure::Mend => self.by_knack(Knack::Broad, STROKES.length),
            Figure::Seal | Figure::Redraw => 1,
            Figure::Bribe => self.by_knack(Knack::Broad, STROKES.foes_bought),
            Figure::Swap => 2,
        }
    }

    /// How many tiles a ring covers on each side of its middle.
    pub fn stroke_radius(&self, figure: Figure) -> i32 {
        match figure {
            Figure::Seal => self.by_knack(Knack::Broad, STROKES.seal_radius),
            Figure::Redraw => self.by_knack(Knack::Broad, STROKES.ring_radius),
            _ => 0,
        }
    }

    /// How long the part of it that does not last for good holds.
    pub fn stroke_turns(&self, figure: Figure) -> i32 {
        let turns = match figure {
            Figure::Wall => STROKES.wall_turns,
            Figure::Wood | Figure::Swap => STROKES.root_turns.map(i32::from),
            Figure::Seal => STROKES.seal_turns,
            Figure::Redraw => STROKES.spring_turns,
            Figure::Bribe => STROKES.bought_turns,
            Figure::Bridge | Figure::Mend => [0, 0],
        };
        self.by_knack(Knack::Lasting, turns)
    }

    pub fn slip_distance(&self) -> i32 {
        self.by_knack(Knack::Broad, STROKES.slip_distance)
    }

    /// It reads only what is in sight, so the player's board and the whole one give the same sketch.
    pub fn sketch(&self, stroke: Stroke) -> Result<Sketch, Refusal> {
        self.check_shape(stroke)?;
        let Stroke { figure, tiles } = stroke;
        let radius = self.stroke_radius(figure);
        let area: Vec<Tile> = match radius {
            0 => tiles.to_vec(),
            _ => self.map.tiles().filter(|&tile| tile.span(tiles[0]) <= radius && self.sees(tile)).collect(),
        };
        let mut sketch = Sketch { area, effects: Vec::new(), price: 0 };
        match figure {
            Figure::Wall | Figure::Wood | Figure::Bridge => self.sketch_line(figure, &mut sketch),
            Figure::Seal => self.sketch_seal(&mut sketch),
            Figure::Redraw => self.sketch_redrawing(&mut sketch),
            Figure::Bribe => self.sketch_bribe(&mut sketch)?,
            Figure::Swap => self.sketch_swap(&mut sketch)?,
            Figure::Mend => {}
        }
        self.sketch_mending(&mut sketch);
        refuse_unless(!sketch.effects.is_empty(), Refusal::NothingDrawn)?;
        if self.page.pencil.has(Knack::Cutting) {
            self.sketch_cuts(&mut sketch);
        }
        Ok(sketch)
    }

    fn check_shape(&self, Stroke { figure, tiles }: Stroke) -> Result<(), Refusal> {
        refuse_unless(self.figures().contains(&figure), Refusal::OtherStance)?;
        refuse_unless(self.page.pencil.charges > 0, Refusal::PencilSpent)?;
        refuse_unless(!tiles.is_empty() && tiles.iter().all(|&tile| self.map.contains(tile)), Refusal::NothingDrawn)?;
        refuse_unless(tiles.len() <= self.most_tiles(figure), Refusal::StrokeTooLong)?;
        refuse_unless(tiles.iter().all(|&tile| self.sees(tile)), Refusal::InFog)?;
        let has_no_repeat = (1..tiles.len()).all(|index| !tiles[..index].contains(&tiles[index]));
        let is_joined = !figure.is_line() || tiles.windows(2).all(|pair| pair[0].span(pair[1]) == 1);
        refuse_unless(has_no_repeat && is_joined, Refusal::StrokeBroken)
    }

    /// A line passes over the tiles that it cannot change.
    fn sketch_line(&self, figure: Figure, sketch: &mut Sketch) {
        let turns = self.stroke_turns(figure);
        for &tile in &sketch.area {
            let terrain = self.map[tile];
            let occupant = self.at(tile);
            match figure {
                Figure::Bridge if terrain == STROKES.water => {
                    sketch.effects.push(Effect::Terrain(tile, STROKES.bridge))
                }
                Figure::Wall if occupant.is_none() && terrain.costs.iter().any(Option::is_some) => {
                    sketch.effects.push(Effect::Lay(Overlay::until(self.turn + turns, tile, OverlayKind::Wall)));
                }
                Figure::Wood if self.is_soft(tile) && terrain != STROKES.wood => {
                    sketch.effects.push(Effect::Terrain(tile, STROKES.wood));
                    let foe = occupant.filter(|fighter| fighter.team == Team::Enemy);
                    sketch.effects.extend(foe.map(|foe| Effect::Root(foe.id, turns as u8)));
                }
                _ => {}
            }
        }
    }

    fn sketch_seal(&self, sketch: &mut Sketch) {
        let until = self.turn + self.stroke_turns(Figure::Seal);
        for &tile in &sketch.area {
            sketch.effects.push(match self.at(tile) {
                Some(fighter) => Effect::Affect(fighter.id, Condition::until(until, ConditionKind::Sealed, 0)),
                None => Effect::Lay(Overlay::until(until, tile, OverlayKind::Seal)),
            });
        }
    }

    fn sketch_redrawing(&self, sketch: &mut Sketch) {
        let turns = self.stroke_turns(Figure::Redraw);
        for &tile in &sketch.area {
            if self.is_soft(tile) {
                sketch.effects.push(Effect::Redraw(tile));
            }
            if self.is_soft(tile) && turns > 0 {
                // It heals as a turn begins, and must outlast the last of those.
                sketch.effects.push(Effect::Lay(Overlay::until(self.turn + turns + 1, tile, OverlayKind::Spring)));
            }
            let Some(friend) = self.at(tile).filter(|fighter| fighter.team == Team::Player) else { continue };
            let healed = friend.share_of_hp(STROKES.ring_heal_percent).min(friend.unit.max_hp() - friend.unit.hp);
            if healed > 0 {
                sketch.effects.push(Effect::Heal(friend.id, healed));
            }
            if !friend.statuses.is_empty() {
                sketch.effects.push(Effect::Cure(friend.id));
            }
        }
    }

    fn sketch_bribe(&self, sketch: &mut Sketch) -> Result<(), Refusal> {
        let bought = Condition::until(self.turn + self.stroke_turns(Figure::Bribe), ConditionKind::Bought, 0);
        let [base, per_level] = STROKES.price;
        for &tile in &sketch.area {
            let foe = self.at(tile).filter(|fighter| fighter.team == Team::Enemy).ok_or(Refusal::NoFoeThere)?;
            refuse_unless(!foe.is_commander(), Refusal::NotForSale)?;
            refuse_unless(!foe.is(ConditionKind::Bought), Refusal::NoEffect)?;
            sketch.price += base + per_level * foe.unit.total_level();
            sketch.effects.push(Effect::Affect(foe.id, bought));
        }
        refuse_unless(sketch.price <= self.page.purse, Refusal::TooDear(sketch.price))
    }

    fn sketch_swap(&self, sketch: &mut Sketch) -> Result<(), Refusal> {
        let [here, there] = sketch.area[..] else { return Err(Refusal::NeedsTwoUnits) };
        let (Some(one), Some(other)) = (self.at(here), self.at(there)) else { return Err(Refusal::NeedsTwoUnits) };
        refuse_unless(here.distance(there) <= self.slip_distance(), Refusal::OutOfRange)?;
        let moves: [(&Fighter, Tile); 2] = [(one, there), (other, here)];
        for (fighter, to) in moves {
            refuse_unless(!fighter.is_commander(), Refusal::Immovable)?;
            refuse_unless(self.goal_tiles().all(|goal| goal != to), Refusal::OntoGoal)?;
            refuse_unless(self.can_stand(fighter, to), Refusal::NoRoom)?;
            if fighter.team == Team::Enemy {
                sketch.effects.push(Effect::Root(fighter.id, self.stroke_turns(Figure::Swap) as u8));
            }
        }
        sketch.effects.extend(moves.map(|(fighter, to)| Effect::Move(fighter.id, to)));
        Ok(())
    }

    /// Every stroke draws back the blanks that it crosses or touches.
    fn sketch_mending(&self, sketch: &mut Sketch) {
        for overlay in &self.overlays {
            if let OverlayKind::Blank(terrain) = overlay.kind
                && sketch.area.iter().any(|tile| tile.span(overlay.at) <= 1)
            {
                sketch.effects.push(Effect::Restore(overlay.at, terrain));
            }
        }
    }

    /// The cuts come first, while everyone still stands where the player sees them.
    fn sketch_cuts(&self, sketch: &mut Sketch) {
        for foe in self.team(Team::Enemy).filter(|foe| self.sees(foe.at)) {
            let lost = foe.share_of_hp(STROKES.cut_percent).min(foe.unit.hp - 1);
            if lost > 0 && sketch.area.iter().any(|tile| tile.distance(foe.at) <= 1) {
                sketch.effects.insert(0, Effect::Wound(foe.id, lost));
            }
        }
    }
}
