//! Where everything goes. Drawing and effects both aim by it.

use crate::rules::duel::View;
use crate::ui::scale::space::{GAP, HAIR, TIGHT};
use crate::ui::{Rect, Ui, Vec2, theme, vec2};

/// Each pair is a size on the smallest phone and on a tall one.
const SCORE: [f32; 2] = [68.0, 96.0];
const SHELF: [f32; 2] = [48.0, 62.0];
const ACTIONS: [f32; 2] = [52.0, 60.0];
const BEARER: [f32; 2] = [62.0, 84.0];
const DIE: [f32; 2] = [52.0, 64.0];
/// Two lines under the bearers, on a screen that is at least this far from the shortest to a tall one.
const CALLS: f32 = 38.0;
const CALLS_FROM: f32 = 0.3;
const SHORTEST: f32 = 640.0;
const TALL: f32 = 844.0;
const WIDEST_SLOT: f32 = 84.0;
const WIDEST_TABLE: f32 = 460.0;
const NARROWEST_TABLE: f32 = 350.0;
/// Under the dice where nobody bears them.
const LIP: f32 = 20.0;
/// The room over a foe for its name, its HP and its statuses.
const NAME: f32 = 22.0;
const BAR: f32 = 20.0;
const STATUSES: f32 = 18.0;
const WIDEST_BAR: f32 = 280.0;
const TALLEST_FOE: f32 = 380.0;
const LARGEST_SIZE: f32 = 145.0;
/// A foe whose lane is this wide shows its name, and has its intent at its side.
const WIDE_LANE: f32 = 250.0;
const CHIEFS_LANE: f32 = 1.7;
const GUARDIANS_APART: f32 = 36.0;
const INTENT: Vec2 = vec2(88.0, 44.0);

/// Where a foe stands.
#[derive(Clone, Copy)]
pub struct Spot {
    /// All that it has to itself.
    pub lane: Rect,
    pub feet: Vec2,
    pub height: f32,
}

impl Spot {
    fn new(lane: Rect, size: u8) -> Spot {
        let is_wide = lane.w >= WIDE_LANE;
        // In a narrow lane the intent lies over the feet.
        let ground = lane.bottom() - if is_wide { GAP } else { INTENT.y * 0.7 };
        let room = (ground - lane.y - if is_wide { NAME + BAR } else { BAR }).min(lane.w * 1.35).min(TALLEST_FOE);
        Spot { lane, feet: vec2(lane.center().x, ground), height: room * (f32::from(size) / LARGEST_SIZE).sqrt() }
    }

    pub fn chest(self) -> Vec2 {
        self.feet - vec2(0.0, self.height * 0.45)
    }

    pub fn head(self) -> Vec2 {
        self.feet - vec2(0.0, self.height * 0.9)
    }

    pub fn name(self) -> Option<Rect> {
        (self.lane.w >= WIDE_LANE).then_some(Rect { y: self.bar().y - NAME, h: NAME, ..self.lane })
    }

    pub fn bar(self) -> Rect {
        let highest = self.lane.y + if self.lane.w >= WIDE_LANE { NAME } else { HAIR };
        let top = (self.feet.y - self.height - BAR - STATUSES).max(highest);
        Rect::around(vec2(self.feet.x, top + BAR / 2.0), (self.lane.w - GAP).min(WIDEST_BAR), BAR)
    }

    pub fn statuses(self) -> Rect {
        Rect { y: self.bar().bottom() + HAIR, h: STATUSES, ..self.bar() }
    }

    pub fn intent(self) -> Rect {
        let center = if self.lane.w >= WIDE_LANE {
            let beside = (self.height * 0.62).min((self.lane.w - INTENT.x) / 2.0);
            self.feet + vec2(beside, -self.height * 0.36)
        } else {
            vec2(self.feet.x, self.lane.bottom() - INTENT.y / 2.0 - TIGHT)
        };
        Rect::around(center, INTENT.x.min(self.lane.w - TIGHT), INTENT.y)
    }
}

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
        (self.die.w - 11.0).min(self.die.h - GAP)
    }

    pub fn body(self) -> Rect {
        Rect::square(self.die.center(), self.side())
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
    /// What a wide screen has over, for the parts of the score.
    pub ledger: Rect,
    pub score: Rect,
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

        let table = if is_upright {
            arena.cut_bottom(sized(SCORE) + sized(SHELF) + sized(ACTIONS) + 3.0 * GAP)
        } else {
            arena.cut_right((arena.w * 0.38).clamp(NARROWEST_TABLE, WIDEST_TABLE))
        };
        let mut rest = table.centered(WIDEST_TABLE, table.h).pad(GAP, 0.0);
        rest.cut_bottom(TIGHT);
        let [actions, shelf, score] = [ACTIONS, SHELF, SCORE].map(|row| {
            rest.cut_bottom(TIGHT);
            rest.cut_bottom(sized(row))
        });

        let mut field = arena;
        let top = if is_upright { &mut field } else { &mut rest };
        let header = top.cut_top(theme::HEADER);
        let has_rules = !view.powers.is_empty() || view.foes.iter().any(|foe| foe.law().is_some());
        let powers = top.cut_top(if has_rules { theme::MIN_CONTROL } else { 0.0 });

        let (bearer, plate) =
            if view.bearers.is_empty() { (theme::MIN_CONTROL, LIP) } else { (sized(BEARER), theme::MIN_CONTROL) };
        let calls = field.cut_bottom(if view.bearers.is_empty() || roomy < CALLS_FROM { 0.0 } else { CALLS });
        let tray = field.cut_bottom(bearer + sized(DIE) + plate);
        let columns = tray.pad(TIGHT, 0.0).centered(WIDEST_SLOT * view.dice.len() as f32, tray.h);
        let slot =
            |mut column: Rect| Slot { bearer: column.cut_top(bearer), plate: column.cut_bottom(plate), die: column };
        let slots = columns.columns(view.dice.len(), 0.0).map(slot).collect();
        let foes = spots(field.pad(TIGHT, 0.0), view);
        Layout { arena, header, powers, field, foes, tray, slots, calls, table, ledger: rest, score, shelf, actions }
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
        // Among several foes there is room only between their intents.
        let first = if self.foes.len() > 1 { self.foes[0].lane.right() } else { self.field.at(0.12, 0.0).x };
        vec2(first + GUARDIANS_APART * place as f32, self.field.bottom() - GAP)
    }
}

fn spots(mut field: Rect, view: &View) -> Vec<Spot> {
    let weight = |foe: usize| if view.deadly && foe == view.chief { CHIEFS_LANE } else { 1.0 };
    let unit = field.w / (0..view.foes.len()).map(weight).sum::<f32>();
    view.foes
        .iter()
        .enumerate()
        .map(|(index, foe)| Spot::new(field.cut_left(unit * weight(index)), foe.def.size))
        .collect()
}
