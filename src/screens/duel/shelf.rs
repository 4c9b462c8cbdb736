//! The row of cards: relics on the left, and on the right whatever can be used.

use super::dialogs::Popup;
use super::replay::Actor;
use super::scene::{Scene, Tapped};
use crate::rules::content::Id;
use crate::rules::content::duel::{ConsumableDef, Rarity, RelicDef};
use crate::rules::duel::{Source, View};
use crate::text::{self, describe, tr};
use crate::ui::scale::{radius, space, stroke};
use crate::ui::{Button, Control, Look, Rect, Slab, Style, Ui, ease, theme, vec2};

const CARD_SHAPE: f32 = 0.8;
const LEAN: f32 = 0.05;

/// Those that wait for the strike are still shown, though they are used up.
fn items(view: &View) -> Vec<Id<ConsumableDef>> {
    view.readied.iter().filter(|item| !item.reusable).chain(&view.kit.consumables).copied().collect()
}

fn usable_width(view: &View) -> f32 {
    (items(view).len() + usize::from(!view.pouch.charms.is_empty())) as f32 * (theme::MIN_CONTROL + space::HAIR)
}

/// The part of the shelf that is this relic's. With many, their cards overlap.
pub fn place_of(shelf: Rect, view: &View, slot: usize) -> Rect {
    let room = Rect { w: shelf.w - usable_width(view), ..shelf }.pad(space::TIGHT, 0.0);
    let count = view.kit.relics.len().max(1) as f32;
    let row = room.centered(shelf.h * count, shelf.h);
    Rect { x: row.x + row.w / count * slot as f32, w: row.w / count, ..row }
}

pub fn draw(ui: &mut Ui, scene: &Scene, tapped: &mut Vec<Tapped>) {
    let (view, shelf) = (scene.view, scene.layout.shelf);
    let first = place_of(shelf, view, 0);
    let are_apart = first.w >= theme::MIN_CONTROL;
    for (slot, &relic) in view.kit.relics.iter().enumerate() {
        let place = place_of(shelf, view, slot);
        card(ui, scene, relic, place, if slot % 2 == 0 { -LEAN } else { LEAN });
        if are_apart && ui.control(Control::new(format!("relic-{slot}"), text::name(relic), place)) {
            tapped.push(Tapped::Open(Popup::Relic(relic)));
        }
    }
    if !are_apart {
        let names = describe::join(view.kit.relics.iter().map(|&relic| text::name(relic)), ", ");
        if ui.control(Control::new("relics", names, Rect { w: first.w * view.kit.relics.len() as f32, ..first })) {
            tapped.push(Tapped::Open(Popup::Kit));
        }
    }
    usables(ui, view, Rect { x: shelf.right() - usable_width(view), ..shelf }, tapped);
}

fn card(ui: &mut Ui, scene: &Scene, relic: Id<RelicDef>, place: Rect, angle: f32) {
    let source = Source::Relic(relic);
    let jolt = ease::arc(scene.replay.jolt(Actor::Scorer(source)));
    let fires = jolt > 0.0 || scene.score().is_some_and(|score| score.lines.iter().any(|line| line.source == source));
    let height = place.h - space::TIGHT;
    let rect = Rect::around(
        place.center() - vec2(0.0, ui.lively(space::GAP * jolt)),
        (height * CARD_SHAPE).min(place.w * 1.5),
        height,
    );
    let ground = match relic.rarity {
        None | Some(Rarity::Common) => theme::GREEN,
        Some(Rarity::Uncommon) => theme::BLUE,
        Some(Rarity::Rare) => theme::PURPLE,
    };
    if fires {
        ui.glow(rect, radius::SMALL, space::SNUG, theme::GOLD.alpha(0.7));
    }
    ui.slab(Slab { angle, ..Slab::new(rect, radius::SMALL, if fires { theme::GOLD } else { theme::WORN }) });
    ui.slab(Slab {
        angle,
        bottom: ground.darker(0.55),
        ..Slab::new(rect.inset(stroke::PLAIN), radius::SMALL, ground.darker(0.25))
    });
    let is_idle = [scene.view.erased(), scene.view.seized()].contains(&Some(relic));
    let look = Look { grey: f32::from(is_idle), ..Look::PLAIN }.scaled(1.0 + ui.lively(0.6 * jolt));
    ui.sprite_with(&relic.key(), rect.inset(space::TIGHT), look);
    if is_idle {
        ui.line(rect.at(0.1, 0.85), rect.at(0.9, 0.15), stroke::BOLD, theme::BAD);
    }
    let growth = scene.view.kit.growth_of(relic);
    if growth > 0 && place.w >= theme::MIN_CELL {
        ui.text_at(rect.at(0.5, 0.86), &growth.to_string(), Style::BADGE.color(theme::GOLD), 1.0);
    }
}

fn usables(ui: &mut Ui, view: &View, mut row: Rect, tapped: &mut Vec<Tapped>) {
    let mut next = || {
        row.cut_left(space::HAIR);
        row.cut_left(theme::MIN_CONTROL)
    };
    for (slot, item) in items(view).into_iter().enumerate() {
        let is_ready = view.readied.contains(&item);
        let color = match (is_ready, view.spent.contains(&item)) {
            (true, _) => theme::AMBER,
            (_, true) => theme::RAISED,
            _ => theme::PURPLE,
        };
        let button = Button::icon(format!("item-{slot}"), &item.key(), text::name(item));
        if ui.button(next(), button.color(color).selected(is_ready)) {
            tapped.extend(view.uses(item).first().map(|&using| Tapped::Open(Popup::Use(using))));
        }
    }
    let charms = Button::icon("charms", "icon.charm", tr!("charm.title")).color(theme::BLUE).shortcut('C');
    if !view.pouch.charms.is_empty() && ui.button(next(), charms) {
        tapped.push(Tapped::Open(Popup::Charms(0)));
    }
}
