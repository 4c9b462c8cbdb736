//! Where everything goes. Drawing and effects both aim by it.

use super::spot::{self, Spot};
use crate::rules::content::duel::Gain;
use crate::rules::duel::View;
use crate::ui::scale::space::{GAP, ROOMY, TIGHT};
use crate::ui::{Rect, Ui, Vec2, theme, vec2};

/// Each pair is a size on the smallest phone and on a tall one.
const SCORE: [f32; 2] = [68.0, 104.0];
const SHELF: [f32; 2] = [52.0, 74.0];
const ACTIONS: [f32; 2] = [52.0, 60.0];
const BEARER: [f32; 2] = [60.0, 76.0];
const PLATE: [f32; 2] = [48.0, 54.0];
const DIE: [f32; 2] = [56.0, 72.0];
/// A score this tall has its tools beside the hand's name, and leaves its whole width to the sum.
const TALL_SCORE: f32 = 92.0;
/// Of a shorter score's height, for the hand's name.
const TITLE_SHARE: f32 = 0.33;
/// The shelf beside the arena, on a phone on its side and in a large window.
const SIDE_SHELF: [f32; 2] = [56.0, 98.0];
/// A line under the bearers, on a screen that is at least this far from the shortest to a tall one.
const CALLS: f32 = 24.0;
const CALLS_FROM: f32 = 0.3;
const SHORTEST: f32 = 640.0;
const TALL: f32 = 844.0;
const WIDEST_SLOT: f32 = 88.0;
const WIDEST_TABLE: f32 = 460.0;
const NARROWEST_TABLE: f32 = 350.0;
/// Under the dice where nobody bears them.
const LIP: f32 = 20.0;
const GUARDIANS_APART: f32 = 36.0;

/// A die's column of the tray.
#[derive(Clone, Copy)]
pub struct Slot {
    /// The bearer, who is the guard button.
    pub bearer: Rect,
    pub die: Rect,
    /// The bearer's name and HP.
    pub plate: Rect,
}

impl Slot {
    pub fn side(self) -> f32 {
        (self.die.w - ROOMY).min(self.die.h * 0.76)
    }

    /// The face that shows, under the die's top.
    pub fn body(self) -> Rect {
        Rect::square(self.die.center() + vec2(0.0, self.side() * 0.1), self.side())
    }
}

pub struct Layout {
    /// The scenery, behind the foes and the bearers.
    pub arena: Rect,
    pub header: Rect,
    /// Empty unless a law or a power acts.
    pub powers: Rect,
    pub field: Rect,
    pub foes: Vec<Spot>,
    pub tray: Rect,
    pub slots: Vec<Slot>,
    /// Empty with no bearers, or on a short screen.
    pub calls: Rect,
    pub table: Rect,
    /// What a wide screen has over, for the company, the forecast and the log.
    pub side: Rect,
    /// All of the hand's name, the sum and the two tools.
    pub score: Rect,
    pub title: Rect,
    pub sum: Rect,
    pub tools: [Rect; 2],
    pub shelf: Rect,
    pub actions: Rect,
}

impl Layout {
    pub fn new(ui: &Ui, view: &View) -> Layout {
        let mut arena = ui.viewport.rect;
        let is_upright = ui.viewport.portrait;
        let height = arena.h + if is_upright { 0.0 } else { SCORE[0] + SHELF[0] + ACTIONS[0] + theme::HEADER };
        let roomy = ((height - SHORTEST) / (TALL - SHORTEST)).clamp(0.0, 1.0);
        let sized = |[least, most]: [f32; 2]| least + (most - least) * roomy;

        let shelf = if is_upright { SHELF } else { SIDE_SHELF };
        let table = if is_upright {
            arena.cut_bottom(sized(SCORE) + sized(SHELF) + sized(ACTIONS) + 3.0 * GAP)
        } else {
            arena.cut_right((arena.w * 0.4).clamp(NARROWEST_TABLE, WIDEST_TABLE))
        };
        let mut rest = table.centered(WIDEST_TABLE, table.h).pad(GAP, 0.0);
        rest.cut_bottom(TIGHT);
        let [actions, shelf, score] = [ACTIONS, shelf, SCORE].map(|row| {
            rest.cut_bottom(TIGHT);
            rest.cut_bottom(sized(row))
        });

        let mut field = arena;
        let header = if is_upright { &mut field } else { &mut rest }.cut_top(theme::HEADER);
        // A phone on its side has no height to spare over the foes.
        let top = if is_upright || roomy > 0.0 { &mut field } else { &mut rest };
        let has_rules =
            !view.powers.is_empty() || view.decreed_law().is_some() || view.foes.iter().any(|foe| foe.law().is_some());
        let powers = top.cut_top(if has_rules { theme::MIN_CONTROL } else { 0.0 });

        let (bearer, plate) =
            if view.bearers.is_empty() { (theme::MIN_CONTROL, LIP) } else { (sized(BEARER), sized(PLATE)) };
        let calls = field.cut_bottom(if view.bearers.is_empty() || roomy < CALLS_FROM { 0.0 } else { CALLS });
        let tray = field.cut_bottom(bearer + sized(DIE) + plate);
        let columns = tray.pad(TIGHT, 0.0).centered(WIDEST_SLOT * view.dice.len() as f32, tray.h);
        let slot =
            |mut column: Rect| Slot { bearer: column.cut_top(bearer), plate: column.cut_bottom(plate), die: column };
        let slots = columns.columns(view.dice.len(), 0.0).map(slot).collect();
        let foes = spot::all(ui, field.pad(TIGHT, 0.0), view);
        let (title, sum, tools) = parts_of(score);
        let side = rest.pad(0.0, TIGHT);
        Layout {
            arena,
            header,
            powers,
            field,
            foes,
            tray,
            slots,
            calls,
            table,
            side,
            score,
            title,
            sum,
            tools,
            shelf,
            actions,
        }
    }

    /// The chips, the sign, the mult, the sign and the total.
    pub fn sum_parts(&self) -> [Rect; 5] {
        self.sum.split([3.2, 0.9, 2.7, 0.9, 3.9], 0.0)
    }

    /// The part of the sum that a gain goes to.
    pub fn plate_of(&self, gain: Gain) -> Rect {
        let [chips, _, mult, _, total] = self.sum_parts();
        match gain {
            Gain::Chips | Gain::ChipsPercent => chips,
            Gain::Mult | Gain::MultPercent => mult,
            _ => total,
        }
    }

    /// The Walker's portrait and HP.
    pub fn walker(&self) -> Rect {
        Rect { w: self.header.w - 2.0 * theme::HEADER, ..self.header }
    }

    /// Where blows land on the Walker.
    pub fn walker_chest(&self) -> Vec2 {
        self.walker().at(0.5, 1.5)
    }

    /// Where a charm's guardian stands.
    pub fn guardian(&self, place: usize) -> Vec2 {
        // Among several foes there is room only between their lanes.
        let first = if self.foes.len() > 1 { self.foes[0].lane.right() } else { self.field.at(0.12, 0.0).x };
        vec2(first + GUARDIANS_APART * place as f32, self.field.bottom() - GAP)
    }
}

/// The hand's name, the sum and the two tools.
fn parts_of(mut score: Rect) -> (Rect, Rect, [Rect; 2]) {
    let tools = |row: &mut Rect| {
        let columns = [row.cut_left(theme::MIN_CONTROL), row.cut_right(theme::MIN_CONTROL)];
        *row = row.pad(TIGHT, 0.0);
        columns.map(|mut column| column.cut_bottom(theme::MIN_CONTROL))
    };
    if score.h >= TALL_SCORE {
        let mut title = score.cut_top(theme::MIN_CONTROL);
        let tools = tools(&mut title);
        score.cut_top(TIGHT);
        return (title, score, tools);
    }
    let tools = tools(&mut score);
    (score.cut_top(score.h * TITLE_SHARE), score, tools)
}
