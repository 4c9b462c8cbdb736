//! The wave, the crowd on the road, the boss's health, and the controls of time.

use super::board::Board;
use super::clock::Clock;
use super::widgets::highlight;
use crate::rules::siege::{Raider, View};
use crate::screens::{common, glossary::Topic};
use crate::text::describe::siege as describe;
use crate::text::tr;
use crate::ui::scale::space;
use crate::ui::{Button, Rect, Style, Ui, Vec2, theme, vec2};

const WIDEST_CROWD_BAR: f32 = 150.0;
const NOTICE: Vec2 = vec2(220.0, 28.0);
/// In cells: how far the tokens on the wall reach above the board.
const TOKENS_HEIGHT: f32 = 0.75;

pub fn draw(ui: &mut Ui, rect: Rect, view: &View, clock: &mut Clock) {
    let mut row = rect.pad(space::TIGHT, space::TIGHT);
    let mut slot = || row.cut_right(theme::MIN_CONTROL + 3.0).centered(theme::MIN_CONTROL, theme::MIN_CONTROL);
    common::menu_button(ui, slot());
    draw_speed(ui, slot(), clock);
    draw_pause(ui, slot(), clock);

    let time = row.cut_right(theme::MIN_CONTROL + space::HAIR);
    draw_time(ui, time, view);
    Topic::Crowd.mark(ui, row, "");
    ui.seal(row.cut_left(row.h).inset(space::HAIR), theme::AMBER, "icon.lantern");
    row = row.pad(space::HAIR, 0.0);
    let title = tr!("siege.wave", wave = view.wave, waves = view.waves);
    ui.text(row.cut_top(row.h / 2.0), &title, Style::NAME.outlined());
    draw_crowd(ui, Rect { w: row.w.min(WIDEST_CROWD_BAR), ..row }.pad(0.0, space::HAIR), view);
}

pub fn draw_time(ui: &mut Ui, mut rect: Rect, view: &View) {
    Topic::Wave.mark(ui, rect, &format!("{} / {}", view.wave, view.waves));
    let urgency = if view.boss().is_some() { theme::BAD } else { theme::CREAM };
    rect.cut_left(space::HAIR);
    ui.text(rect, &describe::clock(view.ticks_left()), Style::BADGE.size(16.0).color(urgency));
}

/// Online it shows what is asked for, and glows while the friend waits for an answer.
pub fn draw_speed(ui: &mut Ui, rect: Rect, clock: &mut Clock) {
    let (own, theirs) = clock.pace.map_or((clock.speed, 1), |pace| (pace.own.speed, pace.theirs.speed));
    if theirs > own {
        highlight(ui, rect);
    }
    let asked = own.max(theirs);
    let (caption, color) = match clock.speed {
        speed if asked > speed => (tr!("friend.asked_speed", speed = asked), theme::AMBER),
        speed => (tr!("siege.speed", speed = speed), if speed > 1 { theme::BLUE } else { theme::SLATE }),
    };
    if ui.button(rect, Button::new("speed", caption).color(color).shortcut('F').repeatable()) {
        clock.next_speed();
    }
}

pub fn draw_pause(ui: &mut Ui, rect: Rect, clock: &mut Clock) {
    let (own, theirs) = clock.pace.map_or((false, false), |pace| (pace.own.pause, pace.theirs.pause));
    let button = match clock.paused {
        true => Button::icon("unpause", "icon.play", tr!("siege.unpause")).color(theme::GREEN),
        false if own || theirs => Button::icon("pause", "icon.pause", tr!("siege.pause")).color(theme::AMBER),
        false => Button::icon("pause", "icon.pause", tr!("siege.pause")),
    };
    if clock.paused || theirs && !own {
        highlight(ui, rect);
    }
    if ui.button(rect, button.shortcut('P')) {
        clock.toggle_pause();
    }
}

pub fn draw_crowd(ui: &mut Ui, rect: Rect, view: &View) {
    ui.keep_in_sight(rect);
    let share = view.raiders.len() as f32 / view.raider_limit() as f32;
    if share >= 0.7 {
        ui.glow(rect, 13.0, 8.0, theme::RED.alpha(0.7 + ui.lively(0.3 * (view.tick as f32).sin())));
    }
    let color = [theme::GREEN, theme::ORANGE, theme::RED][usize::from(share >= 0.4) + usize::from(share >= 0.7)];
    let shown = ui.tween("siege-crowd", share);
    ui.bar(rect, shown, color);
    let mut inside = rect.pad(space::TIGHT, 0.0);
    ui.sprite("icon.skull", inside.cut_left(rect.h));
    ui.text(inside, &format!("{} / {}", view.raiders.len(), view.raider_limit()), Style::BADGE.size(13.0));
}

pub fn draw_boss_bar(ui: &mut Ui, rect: Rect, view: &View, boss: &Raider) {
    let share = ui.tween("siege-boss", boss.health as f32 / boss.full_health as f32);
    ui.bar(rect, share, theme::RED);
    let title =
        tr!("siege.boss_health", name = describe::leader(view, view.wave), health = describe::amount(boss.health));
    ui.text(rect, &title, Style::BADGE.size(14.0));
}

/// Where the notice of a pause lies in the sky. With no room there, only the header's button tells of it.
pub fn pause_notice(board: Board, view: &View, clock: &Clock) -> Option<Rect> {
    let notice = Rect::around(board.arena.at(0.5, 0.0) + vec2(0.0, space::TIGHT + NOTICE.y / 2.0), NOTICE.x, NOTICE.y);
    let is_clear = notice.bottom() <= board.rect.y - board.cell * TOKENS_HEIGHT;
    (is_clear && clock.paused && view.has_begun(board.seat) && view.outcome.is_none()).then_some(notice)
}
