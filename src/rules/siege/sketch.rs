//! Which strokes a seat may draw, and what each would do. The preview and the stroke itself both read the sketch.

use super::road::{self, COLUMNS, Point};
use super::stack::FULL_STACK;
use super::{Field, Patch, Refusal, Stack, Stretch, Stroke, View, placing};
use crate::rules::content::Id;
use crate::rules::content::run::Knack;
use crate::rules::content::siege::{GuardianDef, Hazard, Price, STROKES, Tier};
use crate::rules::refuse_unless;
use crate::rules::terms::Seat;

#[derive(Default)]
pub struct Sketch {
    pub price: Price,
    /// The stacks that it draws in empty cells.
    pub stacks: Vec<(Seat, usize, Stack)>,
    /// The cells whose stacks redraw themselves.
    pub redrawn: Vec<usize>,
    pub patches: Vec<Patch>,
    /// How long its stacks are roused, or its patches lie.
    pub ticks: i32,
    /// Where a Cutting stroke wounds.
    pub cut: Option<Point>,
}

/// The guardians that the pencil can copy or buy.
pub fn drawable() -> impl Iterator<Item = Id<GuardianDef>> {
    Id::<GuardianDef>::all().filter(|guardian| guardian.tier <= Tier::Epic)
}

/// The percent chance that a stack of this tier is redrawn a tier higher.
pub fn rise_chance(tier: Tier) -> i32 {
    STROKES.rise_chances.get(tier as usize).copied().unwrap_or(0)
}

impl Field {
    pub(super) fn check_stroke(&self, stroke: Stroke) -> Result<(), Refusal> {
        refuse_unless(self.pencil.is_in_hand() && self.pencil.charges > 0, Refusal::PencilSpent)?;
        refuse_unless(stroke.stance().is_none_or(|stance| self.pencil.can_draw(stance)), Refusal::OtherStance)?;
        refuse_unless(stroke.is_on_the_board(), Refusal::BadCell)?;
        let tier_in = |cell| self.stack(cell).map(|stack| stack.guardian.tier).ok_or(Refusal::NoGuardian);
        match stroke {
            Stroke::Copy { from, to } => {
                refuse_unless(tier_in(from)? <= Tier::Epic, Refusal::TooGreatToDraw)?;
                refuse_unless(self.is_open(to), Refusal::CellTaken)
            }
            Stroke::Gate { .. } => Ok(()),
            Stroke::Redraw { cell } => refuse_unless(!tier_in(cell)?.stands_alone(), Refusal::TooGreatToRedraw),
            Stroke::Buy { cell, guardian } => {
                refuse_unless(guardian.tier <= Tier::Epic, Refusal::TooGreatToDraw)?;
                refuse_unless(self.is_open(cell), Refusal::CellTaken)?;
                self.afford(STROKES.prices[guardian.tier as usize])
            }
            Stroke::Slip { stretch } => refuse_unless(!stretch.is_on_the_straight(), Refusal::AlreadyStraight),
            Stroke::Restore { cell } => {
                refuse_unless(self.trouble(cell).is_some_and(|trouble| trouble.is_blank()), Refusal::NoBlank)
            }
        }
    }

    /// How long the pencil makes something last.
    pub fn stroke_ticks(&self, ticks: i32) -> i32 {
        if self.pencil.has(Knack::Lasting) { ticks * STROKES.lasting / 100 } else { ticks }
    }
}

impl View {
    /// Every stroke that `check` accepts, but with a new stack only in the cell that suits it best.
    pub fn strokes(&self, seat: Seat) -> Vec<Stroke> {
        let field = self.field(seat);
        if field.pencil.charges == 0 {
            return Vec::new();
        }
        let best_cell = |guardian| placing::best_open_cell(self, seat, guardian);
        let mut strokes = Vec::new();
        for (cell, stack) in field.stacks() {
            strokes.extend(best_cell(stack.guardian).map(|to| Stroke::Copy { from: cell, to }));
            strokes.push(Stroke::Redraw { cell });
        }
        strokes.extend(drawable().filter_map(|guardian| Some(Stroke::Buy { cell: best_cell(guardian)?, guardian })));
        strokes.extend(Stretch::all().flat_map(|stretch| [Stroke::Gate { stretch }, Stroke::Slip { stretch }]));
        strokes.extend(field.blanks().next().map(|blank| Stroke::Restore { cell: blank.cell }));
        strokes.retain(|&stroke| field.check_stroke(stroke).is_ok());
        strokes
    }

    /// The stroke must be one that `check` accepts, or refuses only for its price.
    pub fn sketch(&self, seat: Seat, stroke: Stroke) -> Sketch {
        let field = self.field(seat);
        let mut sketch = Sketch { ticks: field.stroke_ticks(STROKES.fresh_ticks), ..Sketch::default() };
        match stroke {
            Stroke::Copy { from, to } => {
                let guardian = field.stack(from).expect("the copy was checked").guardian;
                sketch.stacks = self.drawn_stacks(seat, to, guardian);
            }
            Stroke::Buy { cell, guardian } => {
                sketch.price = STROKES.prices[guardian.tier as usize];
                sketch.stacks = self.drawn_stacks(seat, cell, guardian);
            }
            Stroke::Redraw { cell } => sketch.redrawn = redrawn_cells(field, cell),
            Stroke::Gate { .. } | Stroke::Slip { .. } => {
                sketch.patches = self.drawn_patches(seat, stroke);
                sketch.ticks = sketch.patches[0].until.map_or(0, |until| (until - self.tick) as i32);
            }
            Stroke::Restore { .. } => {
                let rubbed_out = field.strokes.iter().filter(|drawn| drawn.rubbed_out);
                sketch.patches = rubbed_out.flat_map(|drawn| self.drawn_patches(seat, drawn.stroke)).collect();
            }
        }
        if field.pencil.has(Knack::Cutting) {
            let on_the_road = stroke.hazard().map(|(_, stretch)| stretch.middle());
            sketch.cut = on_the_road.or(stroke.cell().map(|cell| road::cell_center(seat, cell)));
        }
        sketch
    }

    /// A Broad pencil draws the same on the other field, if that has room.
    fn drawn_stacks(&self, seat: Seat, cell: usize, guardian: Id<GuardianDef>) -> Vec<(Seat, usize, Stack)> {
        let stack = Stack::new(guardian, FULL_STACK);
        let mut stacks = vec![(seat, cell, stack)];
        if self.field(seat).pencil.has(Knack::Broad)
            && let Some(cell) = placing::best_open_cell(self, seat.other(), guardian)
        {
            stacks.push((seat.other(), cell, stack));
        }
        stacks
    }

    fn drawn_patches(&self, seat: Seat, stroke: Stroke) -> Vec<Patch> {
        let field = self.field(seat);
        let Some((hazard, stretch)) = stroke.hazard() else { return Vec::new() };
        let ticks = field.stroke_ticks(if hazard == Hazard::Gate { STROKES.gate_ticks } else { STROKES.slip.ticks });
        let patch = Patch { hazard, stretch, until: Some(self.tick + ticks as u32) };
        if field.pencil.has(Knack::Broad) {
            vec![patch, Patch { stretch: stretch.twin(), ..patch }]
        } else {
            vec![patch]
        }
    }
}

/// A Broad ring takes in the stacks to the left and the right too, if they can still rise.
fn redrawn_cells(field: &Field, ringed: usize) -> Vec<usize> {
    let mut cells = vec![ringed];
    if field.pencil.has(Knack::Broad) {
        let is_beside = |cell: usize| cell.abs_diff(ringed) == 1 && cell / COLUMNS == ringed / COLUMNS;
        let beside = field.stacks().filter(|&(cell, stack)| is_beside(cell) && stack.guardian.tier <= Tier::Epic);
        cells.extend(beside.map(|(cell, _)| cell));
    }
    cells
}
