//! The wave, the crowd on the road, the boss's health, and the controls of time.

use super::board::Board;
use super::clock::{Clock, has_begun};
use crate::rules::siege::View;
use crate::screens::{common, glossary::Topic};
use crate::text::describe::siege as describe;
use crate::text::tr;
use crate::ui::scale::{space, stroke};
use crate::ui::{Button, Rect, Style, Ui, theme, vec2};

pub fn draw(ui: &mut Ui, rect: Rect, view: &View, clock: &mut Clock) {
    let mut row = rect.pad(space::TIGHT, space::TIGHT);
    let mut slot = || row.cut_right(theme::MIN_CONTROL + 3.0).centered(theme::MIN_CONTROL, theme::MIN_CONTROL);
    common::menu_button(ui, slot());
    let speed = Button::new("speed", tr!("siege.speed", speed = clock.speed)).shortcut('F').repeatable();
    if ui.button(slot(), speed.color(if clock.speed > 1 { theme::BLUE } else { theme::SLATE })) {
        clock.next_speed();
    }
    let pause = if clock.paused {
        Button::icon("unpause", "icon.play", tr!("siege.unpause")).color(theme::GREEN)
    } else {
        Button::icon("pause", "icon.pause", tr!("siege.pause"))
    };
    clock.paused ^= ui.button(slot(), pause.shortcut('P'));

    row = row.pad(5.0, 0.0);
    let mut wave = row.cut_left(96.0);
    Topic::Wave.mark(ui, wave, &format!("{} / {}", view.wave, view.waves));
    Topic::Crowd.mark(ui, row, "");
    wave.cut_right(4.0);
    ui.text(wave.cut_top(24.0), &tr!("siege.wave", wave = view.wave, waves = view.waves), Style::LABEL);
    let urgency = if view.boss().is_some() { theme::BAD } else { theme::MUTED };
    ui.text(wave, &describe::clock(view.ticks_left()), Style::LABEL.size(14.0).color(urgency));
    draw_crowd(ui, row.centered(row.w, 26.0), view);
}

fn draw_crowd(ui: &mut Ui, rect: Rect, view: &View) {
    let share = view.raiders.len() as f32 / view.raider_limit() as f32;
    if share >= 0.7 {
        ui.glow(rect, 13.0, 8.0, theme::RED.alpha(0.7 + ui.lively(0.3 * (view.tick as f32).sin())));
    }
    let color = [theme::GREEN, theme::ORANGE, theme::RED][usize::from(share >= 0.4) + usize::from(share >= 0.7)];
    let shown = ui.tween("siege-crowd", share);
    ui.bar(rect, shown, color);
    ui.outline(rect, 13.0, stroke::THIN, theme::EDGE);
    let mut inside = rect.pad(space::TIGHT, 0.0);
    ui.sprite("icon.skull", inside.cut_left(20.0));
    ui.text(inside, &format!("{} / {}", view.raiders.len(), view.raider_limit()), Style::BADGE.size(14.0));
}

pub fn draw_boss_bar(ui: &mut Ui, mut arena: Rect, view: &View) {
    let Some(boss) = view.boss() else { return };
    let rect = arena.cut_top(28.0).centered((arena.w - 110.0).min(420.0), 24.0);
    let share = ui.tween("siege-boss", boss.health as f32 / boss.full_health as f32);
    ui.bar(rect, share, theme::RED);
    let title =
        tr!("siege.boss_health", name = describe::leader(view, view.wave), health = describe::amount(boss.health));
    ui.text(rect, &format!("{title} · {}", describe::clock(view.ticks_left())), Style::BADGE.size(14.0));
}

/// Lies on the shared straight, or at its foot when the board is on its seat, where it hides no cell.
/// Where the notice of a pause lies. The road between the fields is too narrow for a control, which the header has.
pub fn pause_notice(ui: &Ui, board: Board, view: &View, clock: &Clock) -> Option<Rect> {
    let foot = board.rect.at(0.5, 1.0) - vec2(0.0, theme::MIN_CONTROL / 2.0);
    let center = if ui.viewport.portrait { board.rect.center() } else { foot };
    (clock.paused && has_begun(view, board.seat) && view.outcome.is_none()).then(|| Rect::around(center, 220.0, 32.0))
}
