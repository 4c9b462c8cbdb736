//! What a battle shows in the room that a wide window has to spare: the company and the log.

use crate::ui::scale::{space, stroke};
use crate::ui::{Look, Rect, Style, Ui, theme};
use std::collections::VecDeque;

const MEMBER_HEIGHT: f32 = 40.0;
const LEAST_MEMBER_WIDTH: f32 = 128.0;
const BAR: f32 = 7.0;
const LOG_PICTURE: f32 = 18.0;
const LOG_LINE: Style = Style::SMALL.size(theme::MIN_TEXT);
/// More lines than any window has room for.
const MOST_LINES: usize = 30;

pub struct Member {
    pub portrait: String,
    pub name: String,
    pub hp: i32,
    pub max_hp: i32,
    /// They have had their turn.
    pub is_spent: bool,
}

/// Draws as many of the company as fit in `most` of the top of `room`, and cuts that off. Returns the place of each.
pub fn company(ui: &mut Ui, room: &mut Rect, most: f32, members: &[Member]) -> Vec<Rect> {
    let across = ((room.w / LEAST_MEMBER_WIDTH) as usize).max(1);
    let rows = (most.min(room.h) / (MEMBER_HEIGHT + space::TIGHT)) as usize;
    let mut places = Vec::new();
    for row in members.chunks(across).take(rows) {
        for (place, member) in room.cut_top(MEMBER_HEIGHT).columns(across, space::TIGHT).zip(row) {
            member.draw(ui, place);
            places.push(place);
        }
        room.cut_top(space::TIGHT);
    }
    places
}

impl Member {
    fn draw(&self, ui: &mut Ui, mut rect: Rect) {
        ui.well(rect);
        let is_down = self.hp <= 0;
        let look = Look { grey: f32::from(self.is_spent || is_down), ..Look::PLAIN };
        let rim = if self.is_spent || is_down { theme::SLATE } else { theme::BRASS };
        ui.medallion(rect.cut_left(rect.h).inset(stroke::THIN), &self.portrait, look, rim);
        let mut words = rect.pad(space::TIGHT, space::HAIR);
        let mut foot = words.cut_bottom(words.h * 0.45);
        ui.text(words, &self.name, Style::NAME.size(14.0));
        let (figure, style) = (format!("{}/{}", self.hp.max(0), self.max_hp), ui.smallest(Style::SMALL.bold().right()));
        ui.text(foot.cut_right(ui.text_width(&figure, style) + space::TIGHT), &figure, style);
        let share = self.hp as f32 / self.max_hp as f32;
        ui.bar(foot.centered(foot.w, BAR), share, if share > 0.5 { theme::GREEN } else { theme::ORANGE });
    }
}

/// What has lately happened, each with a small picture.
#[derive(Default)]
pub struct Log {
    lines: VecDeque<(String, String)>,
}

impl Log {
    pub fn add(&mut self, sprite: String, words: String) {
        self.lines.push_front((sprite, words));
        self.lines.truncate(MOST_LINES);
    }

    /// Shows the latest line at the top, and as many earlier ones as fit whole.
    pub fn draw(&self, ui: &mut Ui, mut room: Rect) {
        for (index, (sprite, words)) in self.lines.iter().enumerate() {
            let width = room.w - LOG_PICTURE - space::SNUG;
            let height = ui.text_height(words, LOG_LINE, width).max(LOG_PICTURE);
            if height > room.h {
                return;
            }
            let mut row = room.cut_top(height);
            room.cut_top(space::HAIR);
            ui.sprite(sprite, row.cut_left(LOG_PICTURE));
            ui.text(row.cut_right(width), words, if index == 0 { LOG_LINE.color(theme::CREAM) } else { LOG_LINE });
        }
    }
}
