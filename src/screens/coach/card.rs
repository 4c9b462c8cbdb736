//! The ring, the hand, and the card with a cue's words, which goes wherever it hides least.

use super::Cue;
use crate::ui::scale::space::GAP;
use crate::ui::{Button, Look, Rect, Style, Ui, theme, vec2};

const WIDTHS: [f32; 2] = [400.0, 284.0];
const DISMISS: f32 = 68.0;
const PADDING: f32 = 6.0;
const HAND: f32 = 40.0;
const STEP: f32 = 12.0;
const WORDS: Style = Style::LABEL.size(15.0).color(theme::INK);

fn rect_of(ui: &Ui, id: &Option<String>) -> Option<Rect> {
    Some(ui.frame().control(id.as_ref()?)?.visible_rect()).filter(|rect| !rect.is_empty())
}

/// Under its target and pointing up, or at the foot of the screen over it and pointing down.
fn hand(ui: &Ui, target: Rect) -> (Rect, f32) {
    let way = if target.bottom() + HAND * 0.7 > ui.viewport.rect.bottom() { -1.0 } else { 1.0 };
    (Rect::square(target.center() + vec2(4.0, way * (target.h / 2.0 + HAND * 0.25)), HAND), way)
}

pub fn point(ui: &mut Ui, cue: &Cue) {
    let Some(target) = rect_of(ui, &cue.target) else { return };
    let beat = ui.sway(1.1, 0.0);
    ring(ui, target.inset(-2.0 - 1.5 * beat));
    let (mut rect, way) = hand(ui, target);
    if let Some(goal) = rect_of(ui, &cue.subject).filter(|_| cue.drags) {
        ring(ui, goal);
        ui.line(target.center(), goal.center(), 4.0, theme::GOLD.alpha(0.8));
        rect = rect.shift((goal.center() - target.center()) * (0.5 + 0.5 * ui.sway(2.0, 0.0)));
    }
    ui.sprite_with("icon.hand", rect.shift(vec2(0.0, way * 4.0 * beat)), Look { scale: vec2(1.0, way), ..Look::PLAIN });
}

fn ring(ui: &mut Ui, rect: Rect) {
    ui.outline(rect.inset(-2.0), 15.0, 7.0, theme::INK);
    ui.outline(rect, 13.0, 3.5, theme::GOLD);
}

/// Only `dismiss` takes a tap; any other goes through. `place` is where it last stood. Returns whether it was dismissed.
pub fn draw(ui: &mut Ui, cue: &Cue, dismiss: Button, speech: Rect, place: &mut Option<Rect>) -> bool {
    *place = best_place(ui, cue, speech, *place);
    let Some(card) = *place else { return false };
    ui.glow(card.shift(vec2(0.0, 3.0)), 14.0, 8.0, theme::INK.alpha(0.5));
    ui.fill(card, 14.0, theme::CREAM);
    ui.outline(card, 14.0, 2.5, theme::AMBER);
    ui.text(Rect { x: card.x + 2.0 * PADDING, w: words_width(card.w), ..card }, &cue.words, WORDS);
    ui.floating_button(dismiss_rect(card), dismiss)
}

fn words_width(card: f32) -> f32 {
    card - DISMISS - 4.0 * PADDING
}

fn dismiss_rect(card: Rect) -> Rect {
    Rect::around(vec2(card.right() - PADDING - DISMISS / 2.0, card.center().y), DISMISS, theme::MIN_CONTROL)
}

/// The share of `rect` that lies under `cover`.
fn hidden(rect: Rect, cover: Rect) -> f32 {
    let both = rect.intersect(cover);
    if both.is_empty() { 0.0 } else { both.w * both.h / (rect.w * rect.h) }
}

fn best_place(ui: &Ui, cue: &Cue, speech: Rect, last: Option<Rect>) -> Option<Rect> {
    let (room, target) = (ui.viewport.rect.inset(GAP), rect_of(ui, &cue.target));
    let clear = [target.map(|it| it.inset(-6.0)), target.map(|it| hand(ui, it).0), rect_of(ui, &cue.subject)];
    let texts: Vec<Rect> = ui.frame().text_rects().collect();
    let cost = |card: Rect| {
        if clear.iter().flatten().any(|rect| hidden(*rect, card) > 0.0) {
            return None;
        }
        let mut cost = target.map_or(0.0, |target| target.center().distance(card.center()) / 400.0);
        cost += 20.0 * hidden(speech, card) - if last == Some(card) { 0.2 } else { 0.0 };
        // Half a line that shows beside the card looks as bad as a whole one lost.
        cost += texts.iter().filter(|&&text| hidden(text, card) > 0.0).count() as f32;
        cost += ui.frame().sights.iter().map(|&sight| 3.0 * hidden(sight, card).max(hidden(card, sight))).sum::<f32>();
        for control in &ui.frame().controls {
            let (rect, button) = (control.visible_rect(), dismiss_rect(card));
            // A small control has no part to spare.
            let spare = if rect.size().max_element() < 2.0 * theme::MIN_CONTROL { 0.0 } else { 0.3 };
            if button.contains(rect.center()) || hidden(rect, button) > spare {
                return None;
            }
            let is_figure = ["unit-", "foe-", "walker"].iter().any(|kind| control.id.starts_with(kind));
            cost += hidden(rect, card) * if is_figure { 4.0 } else { 1.0 } + 4.0 * hidden(rect, button);
        }
        Some(cost)
    };
    let mut best: Option<(f32, Rect)> = None;
    for (penalty, width) in [0.0, 0.3].into_iter().zip(WIDTHS.map(|width| width.min(room.w))) {
        let height = ui.text_height(&cue.words, WORDS, words_width(width)).max(theme::MIN_CONTROL) + 2.0 * PADDING;
        for row in 0..=((room.h - height) / STEP) as i32 {
            for across in [0.5, 0.0, 1.0] {
                let card = Rect::new(room.x + (room.w - width) * across, room.y + row as f32 * STEP, width, height);
                let costed = cost(card).map(|cost| (cost + penalty, card));
                best = costed.filter(|new| best.is_none_or(|old| new.0 < old.0)).or(best);
            }
        }
    }
    best.map(|(_, card)| card)
}
