//! The row of cards: relics on the left, and on the right whatever can be used.

use super::popup::Popup;
use super::replay::Actor;
use super::scene::{Scene, Tapped};
use crate::rules::content::Id;
use crate::rules::content::duel::{ConsumableDef, Rarity, RelicDef};
use crate::rules::duel::{Source, View};
use crate::text::{self, describe, tr};
use crate::ui::scale::{space, stroke};
use crate::ui::{Button, Control, Look, Rect, Slab, Style, Ui, ease, theme, vec2};

pub const CARD_SHAPE: f32 = 0.76;
const LEAN: f32 = 0.05;
const TALLEST_USABLE: f32 = 56.0;

/// Those that wait for the strike are still shown, though they are used up.
fn items(view: &View) -> Vec<Id<ConsumableDef>> {
    view.readied.iter().filter(|item| !item.reusable).chain(&view.kit.consumables).copied().collect()
}

/// A tall shelf stacks what can be used, to leave the relics more of its width.
fn usable_rows(shelf: Rect, view: &View) -> usize {
    ((shelf.h / (theme::MIN_CONTROL + space::HAIR)) as usize).min(usable_count(view)).max(1)
}

fn usable_count(view: &View) -> usize {
    items(view).len() + usize::from(!view.pouch.charms.is_empty())
}

fn usable_width(shelf: Rect, view: &View) -> f32 {
    usable_count(view).div_ceil(usable_rows(shelf, view)) as f32 * (theme::MIN_CONTROL + space::HAIR)
}

/// The part of the shelf that is this relic's. With many, their cards overlap.
pub fn place_of(shelf: Rect, view: &View, slot: usize) -> Rect {
    let room = Rect { w: shelf.w - usable_width(shelf, view), ..shelf }.pad(space::GAP, 0.0);
    let count = view.kit.relics.len().max(1) as f32;
    let row = room.centered(shelf.h * 0.9 * count, shelf.h);
    Rect { x: row.x + row.w / count * slot as f32, w: row.w / count, ..row }
}

pub fn draw(ui: &mut Ui, scene: &Scene, tapped: &mut Vec<Tapped>) {
    let (view, shelf) = (scene.view, scene.layout.shelf);
    ui.well(Rect { w: shelf.w - usable_width(shelf, view), ..shelf }.pad(0.0, space::SNUG));
    let first = place_of(shelf, view, 0);
    let are_apart = first.w >= theme::MIN_CONTROL;
    for (slot, &relic) in view.kit.relics.iter().enumerate() {
        let place = place_of(shelf, view, slot);
        ui.keep_in_sight(place);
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
    usables(ui, view, Rect { x: shelf.right() - usable_width(shelf, view), ..shelf }, tapped);
}

fn card(ui: &mut Ui, scene: &Scene, relic: Id<RelicDef>, place: Rect, angle: f32) {
    let source = Source::Relic(relic);
    let jolt = ease::arc(scene.replay.jolt(Actor::Scorer(source)));
    let fires = jolt > 0.0 || scene.score().is_some_and(|score| score.lines.iter().any(|line| line.source == source));
    let width = ((place.h - space::TIGHT) * CARD_SHAPE).min((place.w * 1.25).max(theme::MIN_CELL));
    let still = Rect::around(place.center(), width, width / CARD_SHAPE);
    let lively = ui.lively(jolt);
    let rect = still.shift(vec2(0.0, -space::GAP * lively)).inset(-space::SNUG * lively);
    let angle = angle + 0.2 * lively * (scene.replay.jolt(Actor::Scorer(source)) * 14.0).sin();
    if lively > 0.0 {
        let rays = Look { color: theme::GOLD, angle, ..Look::PLAIN }.scaled(2.4 * lively);
        ui.sprite_with("duel.rays", Rect::square(rect.center(), still.h), rays);
    }
    let is_idle = [scene.view.erased(), scene.view.seized()].contains(&Some(relic));
    let look = Look { grey: f32::from(is_idle), angle, ..Look::PLAIN }.scaled(1.0 + 0.2 * lively);
    face(ui, relic, rect, fires, look);
    if is_idle {
        ui.line(rect.at(0.1, 0.85), rect.at(0.9, 0.15), stroke::BOLD, theme::BAD);
    }
    let growth = scene.view.kit.growth_of(relic);
    if growth > 0 && place.w >= theme::MIN_CELL {
        ui.text_at(rect.at(0.5, 0.86), &growth.to_string(), Style::BADGE.color(theme::GOLD), 1.0);
    }
}

/// The card leans as `look` does, and a lit one has a gold edge.
pub fn face(ui: &mut Ui, relic: Id<RelicDef>, rect: Rect, is_lit: bool, look: Look) {
    let ground = match relic.rarity {
        None | Some(Rarity::Common) => theme::GREEN,
        Some(Rarity::Uncommon) => theme::BLUE,
        Some(Rarity::Rare) => theme::PURPLE,
    };
    let layer = |inset: f32, top, bottom| Slab {
        angle: look.angle,
        bottom,
        ..Slab::new(rect.inset(inset), space::SNUG - inset / 2.0, top)
    };
    let edge = if is_lit { theme::GOLD } else { theme::PAPER };
    ui.slab(layer(-stroke::PLAIN, theme::INK, theme::INK));
    ui.slab(layer(0.0, edge.lighter(0.3), edge.darker(0.1)));
    ui.slab(layer(stroke::BOLD, ground.darker(0.05), ground.darker(0.5)));
    ui.glow(Rect::square(rect.center(), rect.w * 0.5), rect.w, rect.w * 0.16, ground.lighter(0.6).alpha(0.7));
    if is_lit {
        ui.sprite("icon.spark", Rect::square(rect.at(0.1, 0.06), space::ROOMY + space::TIGHT));
    }
    // The picture keeps one size in the atlas while the card swells.
    let side = ((rect.w - space::SNUG) / space::ROOMY).ceil() * space::ROOMY;
    let look = Look { scale: look.scale * (rect.w - space::SNUG) / side, ..look };
    ui.sprite_with(&relic.key(), Rect::square(rect.center(), side), look);
}

fn usables(ui: &mut Ui, view: &View, room: Rect, tapped: &mut Vec<Tapped>) {
    let (rows, mut placed) = (usable_rows(room, view), 0);
    let mut next = || {
        let size = vec2(theme::MIN_CONTROL + space::HAIR, room.h / rows as f32);
        let middle = room.at(0.0, 0.0) + size * vec2((placed / rows) as f32 + 0.5, (placed % rows) as f32 + 0.5);
        placed += 1;
        Rect::around(middle, theme::MIN_CONTROL, (size.y - space::HAIR).min(TALLEST_USABLE))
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
