//! Which strokes the pencil can draw.

use super::{Figure, Refusal, Stroke, View, gold_in};
use crate::rules::content::duel::{DUEL, Move};
use crate::rules::content::run::Knack;
use crate::rules::refuse_unless;

/// Seals leave this many dice alone, so that there is always something to roll.
const UNSEALED: usize = 2;

impl View {
    /// How many dice or foes a stroke may touch.
    pub fn reach(&self, figure: Figure) -> usize {
        figure.least() + usize::from(self.pencil.has(Knack::Broad))
    }

    /// How many dice, or foes, there are to draw on.
    pub fn places(&self, figure: Figure) -> usize {
        if figure == Figure::Dodge { self.foes.len() } else { self.dice.len() }
    }

    /// Every stroke that can be drawn now, in one of the orders that give the same.
    pub fn strokes(&self) -> Vec<Stroke> {
        let mut strokes = Vec::new();
        let stances = self.pencil.stances.iter().filter(|&&stance| self.pencil.can_draw(stance));
        for figure in stances.flat_map(|&stance| Figure::of(stance)) {
            let places = self.places(figure);
            let sizes = figure.least()..=self.reach(figure);
            for set in (1..1u32 << places).filter(|set| sizes.contains(&(set.count_ones() as usize))) {
                let mut on: Vec<usize> = (0..places).filter(|place| set >> place & 1 == 1).collect();
                for _ in 0..if figure == Figure::Copy { on.len() } else { 1 } {
                    strokes.push(Stroke { figure, on: on.clone() });
                    on.rotate_left(1);
                }
            }
        }
        strokes.retain(|stroke| self.check_stroke(stroke).is_ok());
        strokes
    }

    /// The gold that a stroke costs. A sale costs less than nothing.
    pub fn price_of(&self, stroke: &Stroke) -> i32 {
        let pips = || stroke.on.iter().map(|&die| i32::from(self.dice[die].face)).sum::<i32>();
        match stroke.figure {
            Figure::Buy(_) => gold_in(self.mode, DUEL.pencil.face_price * stroke.on.len() as i32),
            Figure::Sell => -gold_in(self.mode, DUEL.pencil.pip_price * pips()),
            Figure::Copy | Figure::Seal | Figure::Redraw | Figure::Dodge => 0,
        }
    }

    /// For how many turns a seal holds.
    pub fn seal_turns(&self) -> i32 {
        if self.pencil.has(Knack::Lasting) { DUEL.pencil.lasting_seal_turns } else { DUEL.pencil.seal_turns }
    }

    /// Whether it touches as many places as it may, each of them once.
    pub(super) fn is_well_drawn(&self, Stroke { figure, on }: &Stroke) -> bool {
        (figure.least()..=self.reach(*figure)).contains(&on.len())
            && on.iter().enumerate().all(|(index, place)| *place < self.places(*figure) && !on[..index].contains(place))
            && Figure::of(figure.stance()).contains(figure)
    }

    pub(super) fn check_stroke(&self, stroke: &Stroke) -> Result<(), Refusal> {
        refuse_unless(self.pencil.can_draw(stroke.figure.stance()), Refusal::NoStroke)?;
        refuse_unless(self.rolled, Refusal::RollFirst)?;
        refuse_unless(self.is_well_drawn(stroke), Refusal::BadStroke)?;
        if stroke.figure == Figure::Dodge {
            let mut foes = stroke.on.iter().map(|&foe| &self.foes[foe]);
            refuse_unless(foes.clone().all(|foe| foe.is_alive()), Refusal::NoSuchFoe)?;
            return refuse_unless(foes.all(|foe| foe.intent() != Move::default()), Refusal::NoMove);
        }
        refuse_unless(stroke.on.iter().all(|&die| !self.dice[die].is_hidden()), Refusal::FaceDown)?;
        refuse_unless(stroke.changed().iter().all(|&die| self.dice[die].traces.seal == 0), Refusal::Sealed)?;
        let unsealed = self.dice.iter().filter(|die| die.traces.seal == 0).count();
        refuse_unless(stroke.figure != Figure::Seal || unsealed >= stroke.on.len() + UNSEALED, Refusal::TooManySeals)?;
        refuse_unless(self.price_of(stroke) <= self.purse, Refusal::TooDear)
    }
}
