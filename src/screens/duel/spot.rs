//! Where each foe stands, and where its name, its HP and its intent go.

use crate::rules::duel::View;
use crate::ui::scale::space::{GAP, HAIR, ROOMY, TIGHT};
use crate::ui::{Rect, Vec2, vec2};

const NAME: f32 = 22.0;
const BAR: f32 = 20.0;
const BADGES: f32 = 22.0;
const INTENT: Vec2 = vec2(88.0, 44.0);
const WIDEST_BAR: f32 = 280.0;
const TALLEST_FOE: f32 = 400.0;
const LARGEST_SIZE: f32 = 145.0;
/// A foe whose lane is this wide has its intent at its side. Any other has it overhead, or with no room at its feet.
const WIDE_LANE: f32 = 340.0;
const TALL_LANE: f32 = 220.0;
/// The least lane in which a name has room as well.
const NAMED_LANE: Vec2 = vec2(150.0, 330.0);
/// The width of a boss's lane and of a figure, as shares of an ordinary lane.
const CHIEFS_LANE: f32 = 1.7;
const OVERFLOW: f32 = 1.42;
/// How much of the room a foe that is no boss may take, and a boss.
const ORDINARY: f32 = 0.97;
const DREAD: f32 = 1.03;
/// In a field this deep, the middle one of three stands back by this share of it.
const DEEP_FIELD: f32 = 270.0;
const STEP_BACK: f32 = 0.11;

#[derive(Clone, Copy)]
pub struct Spot {
    /// All that it has to itself.
    pub lane: Rect,
    pub feet: Vec2,
    pub height: f32,
    pub name: Option<Rect>,
    pub bar: Rect,
    pub intent: Rect,
}

pub fn all(mut field: Rect, view: &View) -> Vec<Spot> {
    let is_dread = |foe: usize| view.deadly && foe == view.chief;
    let weight = |foe: usize| if is_dread(foe) { CHIEFS_LANE } else { 1.0 };
    let unit = field.w / (0..view.foes.len()).map(weight).sum::<f32>();
    let whole = field;
    let spot = |foe: usize| {
        let size = (f32::from(view.foes[foe].def.size) / LARGEST_SIZE).sqrt();
        let is_behind = view.foes.len() == 3 && foe == 1 && field.h >= DEEP_FIELD && !is_dread(foe);
        let back = if is_behind { field.h * STEP_BACK } else { 0.0 };
        Spot::new(field.cut_left(unit * weight(foe)), if is_dread(foe) { DREAD } else { ORDINARY * size }, back)
            .within(whole)
    };
    (0..view.foes.len()).map(spot).collect()
}

impl Spot {
    fn new(lane: Rect, size: f32, back: f32) -> Spot {
        let is_wide = lane.w >= WIDE_LANE;
        let is_overhead = !is_wide && lane.h >= TALL_LANE;
        let is_named = is_wide || lane.size().cmpge(NAMED_LANE).all();
        let over_bar = if is_named { NAME } else { HAIR } + if is_overhead { INTENT.y + TIGHT } else { 0.0 };
        let ground = lane.bottom() - back - if is_wide || is_overhead { ROOMY + TIGHT } else { INTENT.y * 0.7 };
        let feet = vec2(lane.center().x, ground);
        let height = size * (ground - lane.y - over_bar - BAR).min(lane.w * OVERFLOW).min(TALLEST_FOE);

        let top = (ground - height * 0.95 - BAR - BADGES).max(lane.y + over_bar);
        let bar = Rect::around(vec2(feet.x, top + BAR / 2.0), (lane.w - GAP).min(WIDEST_BAR), BAR);
        let intent = if is_wide {
            feet + vec2((height * 0.62).min((lane.w - INTENT.x) / 2.0 - TIGHT), -height * 0.45)
        } else if is_overhead {
            vec2(feet.x, top - over_bar + INTENT.y / 2.0)
        } else {
            vec2(feet.x, lane.bottom() - INTENT.y / 2.0 - TIGHT)
        };
        let intent = Rect::around(intent, INTENT.x.min(lane.w - TIGHT), INTENT.y);
        Spot { lane, feet, height, name: is_named.then_some(Rect { y: top - NAME, h: NAME, ..lane }), bar, intent }
    }

    /// A figure that is wider than its lane steps in from the edge of the field.
    fn within(mut self, field: Rect) -> Spot {
        let reach = (self.height * 0.45).min(field.w / 2.0);
        self.feet.x = self.feet.x.max(field.x + reach).min(field.right() - reach);
        self
    }

    pub fn chest(self) -> Vec2 {
        self.feet - vec2(0.0, self.height * 0.45)
    }

    pub fn head(self) -> Vec2 {
        self.feet - vec2(0.0, self.height * 0.9)
    }

    /// Its statuses and quirks.
    pub fn badges(self) -> Rect {
        Rect { y: self.bar.bottom() + HAIR, h: BADGES, ..self.bar }
    }

    /// Where the arrow of an aimed blow starts: at the intent, unless it would cross the foe's face from there.
    pub fn aims_from(self) -> Vec2 {
        if self.intent.y < self.bar.y { self.chest().lerp(self.feet, 0.3) } else { self.intent.center() }
    }
}
