//! The plate over a foe: its name, its HP, its statuses and what it means to do.

use super::die::element_color;
use super::gauge::Gauge;
use super::icons::{element_icon, intent_icon, quirk_icon};
use super::scene::Scene;
use crate::rules::content::duel::Move;
use crate::rules::duel::Foe;
use crate::text::{describe, tr};
use crate::ui::scale::space::{HAIR, TIGHT};
use crate::ui::scale::{radius, stroke};
use crate::ui::{Color, Rect, Style, Ui, theme};

/// The room for a status's amount.
const AMOUNT: f32 = 26.0;
const CAPTION: f32 = 13.0;
const INTENT_ICON: f32 = 26.0;
/// A plate this wide has a larger name.
const WIDE: f32 = 200.0;

pub fn draw(ui: &mut Ui, scene: &Scene, index: usize) {
    let (foe, spot) = (&scene.view.foes[index], scene.layout.foes[index]);
    let losing = scene.forecast().map_or(0, |forecast| forecast.foe_losses[index]);
    if scene.is_singled_out(index) {
        ui.cut_slab(spot.plate.inset(-TIGHT), radius::MEDIUM + HAIR, theme::GOLD.lighter(0.3), theme::AMBER);
    }
    ui.panel(spot.plate);
    if !spot.name.is_empty() {
        let style = Style::NAME.size(if spot.plate.w < WIDE { 15.0 } else { 19.0 }).centered();
        ui.text(spot.name, &describe::duel::foe_name(scene.view, index), style);
    }
    let health = Gauge { hp: foe.hp, most: foe.max_hp(), losing, color: theme::RED };
    health.draw(ui, &format!("foe-{index}"), spot.bar, &health.caption(spot.bar));
    statuses(ui, spot.badges(), foe);
    ui.keep_in_sight(spot.plate);
    if foe.is_alive() {
        Intent::of(scene, index, losing >= foe.hp).draw(ui, spot.intent);
    }
}

/// With their amounts where there is room.
fn statuses(ui: &mut Ui, room: Rect, foe: &Foe) {
    let phases_left = (foe.def.phases.len() - foe.phase - 1) as i32;
    // The sign says that these lives come after the one in the bar.
    let mut all = vec![
        ("icon.heart".to_owned(), "+", phases_left, theme::CREAM),
        ("icon.shield".to_owned(), "", foe.shield, theme::SKY),
    ];
    all.extend(foe.statuses.iter().map(|(&id, &amount)| (element_icon(id), "", amount, element_color(id))));
    all.retain(|&(_, _, amount, _)| amount > 0);
    let count = (all.len() + foe.quirks().count()) as f32;
    if count == 0.0 {
        return;
    }
    let side = room.h.min(room.w / count);
    let amounts = all.len() as f32 * AMOUNT;
    let is_numbered = count * side + amounts <= room.w;
    let mut row = room.centered(count * side + if is_numbered { amounts } else { 0.0 }, room.h);
    ui.fill(row.pad(-HAIR, 0.0), room.h / 2.0, theme::NIGHT);
    for place in 0..foe.quirks().count() {
        ui.sprite(&quirk_icon(foe, place), row.cut_left(side));
    }
    for (sprite, sign, amount, color) in all {
        ui.sprite(&sprite, row.cut_left(side).inset(stroke::THIN));
        if is_numbered {
            let said = format!("{sign}{}", describe::siege::amount(amount.into()));
            ui.text_at(row.cut_left(AMOUNT).center(), &said, Style::BADGE.color(color), 1.0);
        }
    }
}

/// A move as pictures and a number, over a word or two.
pub struct Intent {
    planned: Move,
    caption: String,
    is_deadly: bool,
    color: Color,
}

impl Intent {
    pub fn new(planned: Move, caption: String) -> Intent {
        let color = if planned.damage > 0 { theme::RED } else { theme::PURPLE.darker(0.2) };
        Intent { planned, caption, is_deadly: false, color }
    }

    /// `is_stopped` if striking now would leave the foe no move.
    fn of(scene: &Scene, index: usize, is_stopped: bool) -> Intent {
        let (view, foe) = (scene.view, &scene.view.foes[index]);
        let exposed = foe.aimed_at().filter(|&die| view.protector(die).is_none());
        let caption = match foe.intent() {
            _ if is_stopped => tr!("duel.foe.stopped"),
            Move { damage: 0, scheme: None, .. } => tr!("duel.foe.waits"),
            Move { damage: 0, .. } => String::new(),
            _ => format!("→ {}", exposed.map_or_else(|| tr!("duel.to_you"), |die| describe::duel::owner(view, die))),
        };
        let plain = Intent::new(foe.intent(), caption);
        Intent {
            is_deadly: foe.aimed_at().is_some_and(|die| view.is_in_mortal_danger(die)),
            color: if is_stopped { theme::GREEN.darker(0.3) } else { plain.color },
            ..plain
        }
    }

    pub fn draw(&self, ui: &mut Ui, rect: Rect) {
        ui.cut_slab(rect, radius::SMALL, self.color.lighter(0.1), self.color.darker(0.25));
        let mut face = rect.inset(HAIR);
        if !self.caption.is_empty() {
            ui.text_at(face.cut_bottom(CAPTION).center(), &self.caption, Style::BADGE, 1.0);
        }
        let planned = self.planned;
        let (first, said) = match planned {
            Move { damage: 0, scheme, .. } => (planned, scheme.map_or(String::new(), |it| it.amount().to_string())),
            Move { damage, hits: 1, .. } => (Move { scheme: None, ..planned }, damage.to_string()),
            Move { damage, hits, .. } => (Move { scheme: None, ..planned }, format!("{damage}×{hits}")),
        };
        let does_both = planned.damage > 0 && planned.scheme.is_some();
        let side = face.h.min(INTENT_ICON);
        let style = Style::BADGE.size(side - HAIR);
        let pictures = side * if does_both { 2.0 } else { 1.0 };
        let mut row = face.centered(ui.text_width(&said, style) / ui.text_scale + pictures + TIGHT, face.h);
        ui.sprite(if self.is_deadly { "icon.skull" } else { intent_icon(first) }, row.cut_left(side));
        if does_both {
            let place = row.cut_right(side);
            ui.disc(place.center(), side / 2.0, theme::NIGHT);
            ui.sprite(intent_icon(planned), place.inset(stroke::THIN));
        }
        ui.text_at(row.center(), &said, style, 1.0);
    }
}
