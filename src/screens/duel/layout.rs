//! Where everything goes. Drawing and effects both aim by it.

use crate::rules::duel::View;
use crate::ui::scale::space;
use crate::ui::{Rect, Ui, Vec2, theme, vec2};

/// The room under a fighter's feet, for its HP bar and statuses.
const PLINTH: f32 = 46.0;
/// The room over a foe's head, for its intent.
const HEADROOM: f32 = 40.0;
/// From the feet to the top of a tall hat, as a share of a figure's box.
const HEAD: f32 = 0.95;

/// Where a fighter stands.
#[derive(Clone, Copy)]
pub struct Spot {
    pub feet: Vec2,
    pub height: f32,
    /// The width that it has to itself.
    pub lane: f32,
}

impl Spot {
    pub fn chest(self) -> Vec2 {
        self.feet - vec2(0.0, self.height * 0.45)
    }

    pub fn head(self) -> Vec2 {
        self.feet - vec2(0.0, self.height * HEAD)
    }

    pub fn bar(self) -> Rect {
        Rect::around(self.feet + vec2(0.0, 15.0), (self.lane - 6.0).min(132.0), 18.0)
    }

    /// From its intent down to its statuses.
    pub fn column(self) -> Rect {
        let top = self.head().y - HEADROOM;
        Rect::new(self.feet.x - self.lane / 2.0, top, self.lane, self.feet.y + PLINTH - 2.0 - top)
    }
}

pub struct Layout {
    pub arena: Rect,
    pub header: Rect,
    relics: Rect,
    pub walker: Spot,
    pub foes: Vec<Spot>,
    pub table: Rect,
    pub title: Rect,
    pub sum: Rect,
    pub breakdown: Rect,
    pub tray: Rect,
    /// Each die's column of the tray, with its guard button at the foot.
    pub slots: Vec<Rect>,
    pub tools: Rect,
    pub actions: Rect,
}

impl Layout {
    pub fn new(ui: &Ui, view: &View) -> Layout {
        let mut arena = ui.viewport.rect;
        let table = if ui.viewport.portrait {
            arena.cut_bottom((arena.h * 0.5).clamp(352.0, 420.0))
        } else {
            arena.cut_right((arena.w * 0.42).clamp(360.0, 430.0))
        };
        let mut rest = table.centered(480.0, 500.0).inset(space::GAP);
        // The smallest table is 336 high inside, and a larger one shares out what it has over.
        let spare = rest.h - 336.0;
        let mut row = |height: f32, share: f32| {
            let row = rest.cut_bottom(height + spare * share);
            rest.cut_bottom(4.0 + spare * 0.04);
            row
        };
        let (actions, tools, tray) = (row(52.0, 0.12), row(44.0, 0.05), row(116.0, 0.27));
        let (breakdown, sum, title) = (row(42.0, 0.1), row(40.0, 0.16), row(22.0, 0.1));
        let slots =
            tray.pad(7.0, space::SNUG).centered(76.0 * view.dice.len() as f32, tray.h).columns(view.dice.len(), 3.0);

        let mut field = arena;
        let (header, relics) = (field.cut_top(theme::HEADER), field.cut_top(theme::MIN_CONTROL).pad(space::GAP, 0.0));
        let (walker, foes) = spots(field, view);
        let slots = slots.collect();
        Layout { arena, header, relics, walker, foes, table, title, sum, breakdown, tray, slots, tools, actions }
    }

    pub fn relic(&self, slot: usize) -> Rect {
        Rect { x: self.relics.x + slot as f32 * (theme::MIN_CONTROL + 2.0), w: theme::MIN_CONTROL, ..self.relics }
    }
}

fn spots(field: Rect, view: &View) -> (Spot, Vec<Spot>) {
    let ground = field.bottom() - PLINTH - ((field.h - 240.0) * 0.1).max(0.0);
    let tallest = (ground - field.y - HEADROOM) / HEAD;
    let count = view.foes.len();
    let share = 1.0;
    let [ours, theirs] = field.pad(space::TIGHT, 0.0).split([share, [1.35, 2.15, 2.9][count - 1]], 6.0);
    let unit = (ours.w / share * 1.05).min(tallest * 0.85).min(190.0);
    let spot = |lane: Rect, height: f32| Spot { feet: vec2(lane.center().x, ground), height, lane: lane.w };
    let foes = theirs.columns(count, 0.0).zip(&view.foes);
    let foes = foes.map(|(lane, foe)| spot(lane, (unit * f32::from(foe.def.size) / 100.0).min(tallest)));
    (spot(ours, unit), foes.collect())
}
