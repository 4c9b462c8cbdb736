//! A spoken line with its speaker's portrait, and the bubble that floats some over a screen for a while.

use crate::text::describe::join;
use crate::ui::scale::{radius, space::GAP};
use crate::ui::{Color, Look, Rect, Style, Ui, theme};

const PORTRAIT: f32 = 44.0;
const PADDING: f32 = 6.0;
const SPACING: f32 = 3.0;
const SIDE_PANEL: f32 = 280.0;
const PARCHMENT: Color = Color::hex(0xf4e6c4);
const SEPIA: Color = Color::hex(0x8a3d1c);
const FADE_SECONDS: f32 = 0.25;
const LETTERS_A_SECOND: f32 = 30.0;

pub struct Line {
    pub sprite: String,
    pub speaker: String,
    pub words: String,
    /// What it means in numbers.
    pub note: String,
}

impl Line {
    pub fn new(sprite: String, speaker: String, words: String) -> Line {
        Line { sprite, speaker, words, note: String::new() }
    }

    /// Each text with its style and its height, in a line of this width.
    fn blocks(&self, ui: &Ui, width: f32, opacity: f32) -> [(&str, Style, f32); 3] {
        let label = Style::SMALL.bold().color(SEPIA.alpha(opacity));
        let prose = Style::BODY.size(14.0).color(theme::INK.alpha(opacity));
        [(&self.speaker, label), (&self.words, prose), (&self.note, label)].map(|(text, style)| {
            let height = ui.text_height(text, style, width - PORTRAIT - 3.0 * PADDING);
            (text.as_str(), style, if text.is_empty() { 0.0 } else { height })
        })
    }

    pub fn height(&self, ui: &Ui, width: f32) -> f32 {
        self.blocks(ui, width, 1.0).iter().map(|block| block.2).sum::<f32>().max(PORTRAIT) + 2.0 * PADDING
    }

    pub fn draw(&self, ui: &mut Ui, rect: Rect, opacity: f32) {
        ui.fill(rect, radius::LARGE, PARCHMENT.alpha(opacity));
        ui.outline(rect, radius::LARGE, 1.5, theme::INK.alpha(opacity));
        let mut inside = rect.inset(PADDING);
        let portrait = Rect::square(inside.cut_left(PORTRAIT).center(), PORTRAIT);
        ui.sprite_with(&self.sprite, portrait, Look::PLAIN.faded(opacity));
        inside.cut_left(PADDING);
        for (text, style, height) in self.blocks(ui, rect.w, opacity).into_iter().filter(|block| block.2 > 0.0) {
            ui.text(inside.cut_top(height), text, style);
        }
    }
}

/// It is no control: a tap goes through it to whatever lies beneath, and sends it away.
#[derive(Default)]
pub struct Bubble {
    lines: Vec<Line>,
    /// How long it has been up, once it has come up.
    age: Option<f32>,
}

impl Bubble {
    pub fn new(lines: Vec<Line>) -> Bubble {
        Bubble { lines, age: None }
    }

    /// Waits its turn behind a dialog or a toast. Returns the room that it took.
    pub fn draw(&mut self, ui: &mut Ui) -> Rect {
        if self.age.is_some() && ui.tapped_anything() {
            self.lines.clear();
        }
        if self.lines.is_empty() || ui.frame().dialog.is_some() || ui.has_toast() {
            return Rect::default();
        }
        // The panel under an upright skirmish has room for one line, so there they take turns.
        let count = if ui.viewport.portrait && ui.frame().screen == "skirmish" { 1 } else { self.lines.len() };
        let lines = &self.lines[..count];
        let spoken = join(lines.iter().map(|line| format!("{}: {} {}", line.speaker, line.words, line.note)), " ");
        let life = 2.0 + spoken.chars().count() as f32 / LETTERS_A_SECOND;
        // On a still screen a line waits for an idle player, which lets the loop sleep.
        let waits = ui.is_idle() && !ui.frame().animating && self.age.is_none_or(|age| life - age >= FADE_SECONDS);
        let age = self.age.map_or(0.0, |age| if waits { age } else { age + ui.seconds });
        let left = life - age;
        if self.age.replace(age).is_none() {
            ui.announce(spoken);
        }
        if !waits {
            ui.keep_animating();
        }
        let place = Bubble::place(ui, lines);
        let mut room = place;
        for line in lines {
            let height = line.height(ui, room.w);
            if height <= room.h {
                line.draw(ui, room.cut_top(height), (left / FADE_SECONDS).clamp(0.0, 1.0));
                room.cut_top(SPACING);
            }
        }
        if left <= 0.0 {
            self.lines.drain(..count);
            self.age = None;
        }
        Rect { h: place.h - room.h, ..place }
    }

    /// Between the header and the buttons, over scenery or a panel that is only for reading.
    fn place(ui: &Ui, lines: &[Line]) -> Rect {
        let mut room = ui.viewport.rect.pad(GAP, 0.0);
        room.cut_top(theme::HEADER + SPACING);
        room.cut_bottom(theme::BUTTON_HEIGHT + GAP);
        match (ui.viewport.portrait, ui.frame().screen) {
            (true, "map" | "skirmish") => room.cut_bottom(lines.iter().map(|line| line.height(ui, room.w) + GAP).sum()),
            (true, _) => room.centered(room.w.min(480.0), room.h),
            (false, "map" | "skirmish") => room.cut_right(SIDE_PANEL),
            (false, _) => room.cut_left(room.w * 0.41),
        }
    }
}
