//! A spoken line with its speaker's portrait, and the bubble that floats some over a screen for a while.

use crate::rules::content::company::PersonId;
use crate::sound::Effect;
use crate::text::describe::people::{self, Mood};
use crate::text::name;
use crate::ui::scale::{radius, space};
use crate::ui::{Look, Rect, Style, Ui, theme};
use std::collections::VecDeque;

const PORTRAIT: f32 = 58.0;
const PADDING: f32 = 9.0;
const WIDEST: f32 = 440.0;
/// On a screen that lies on its side, the bubble is no wider than a side panel.
const SIDE_PANEL: f32 = 300.0;
const FADE_SECONDS: f32 = 0.25;
const SECONDS_TO_NOTICE: f32 = 2.0;
const LETTERS_A_SECOND: f32 = 30.0;

pub struct Line {
    pub sprite: String,
    pub speaker: String,
    pub words: String,
    /// What it means for the game.
    pub note: String,
    pub voice: Option<Effect>,
}

impl Line {
    pub fn new(sprite: String, speaker: String, words: String) -> Line {
        Line { sprite, speaker, words, note: String::new(), voice: None }
    }

    pub fn said_by(person: PersonId, words: String) -> Line {
        Line { voice: Some(Effect::voice_of(person.as_str())), ..Line::new(people::face(person), name(person), words) }
    }

    pub fn said_in(person: PersonId, mood: Mood, words: String) -> Line {
        Line { sprite: people::face_in(person, mood), ..Line::said_by(person, words) }
    }

    /// All of it, for a screen reader.
    pub fn spoken(&self) -> String {
        format!("{}: {} {}", self.speaker, self.words, self.note).trim_end().to_owned()
    }

    /// Each text with its style and its height, in a line of this width.
    fn blocks(&self, ui: &Ui, width: f32, opacity: f32) -> [(&str, Style, f32); 3] {
        let speaker = Style::NAME.size(14.0).color(theme::RED_INK.alpha(opacity));
        let words = Style::QUOTE.size(14.0).color(theme::SEPIA.alpha(opacity));
        let note = Style::SMALL.bold().color(theme::BLUE_INK.alpha(opacity));
        [(&self.speaker, speaker), (&self.words, words), (&self.note, note)].map(|(text, style)| {
            let height = ui.text_height(text, style, width - PORTRAIT - space::GAP - 2.0 * PADDING);
            (text.as_str(), style, if text.is_empty() { 0.0 } else { height })
        })
    }

    pub fn height(&self, ui: &Ui, width: f32) -> f32 {
        self.blocks(ui, width, 1.0).iter().map(|block| block.2).sum::<f32>().max(PORTRAIT - PADDING) + 2.0 * PADDING
    }

    pub fn draw(&self, ui: &mut Ui, rect: Rect, opacity: f32) {
        if opacity < 1.0 {
            // The strokes of a torn edge overlap, and would show through one another.
            ui.fill(rect.inset(space::HAIR), radius::SMALL, theme::SLIP.alpha(opacity));
        } else {
            ui.note(rect);
        }
        let mut inside = rect.inset(PADDING);
        let portrait = Rect::square(inside.cut_left(PORTRAIT).center(), PORTRAIT);
        ui.sprite_with(&self.sprite, portrait, Look::PLAIN.faded(opacity));
        inside.cut_left(space::GAP);
        let blocks = self.blocks(ui, rect.w, opacity);
        let mut inside = inside.centered(inside.w, blocks.iter().map(|block| block.2).sum());
        for (text, style, height) in blocks.into_iter().filter(|block| block.2 > 0.0) {
            ui.text(inside.cut_top(height), text, style);
        }
    }
}

/// Its lines take turns. It is no control: a tap goes through it to whatever lies beneath, and ends the present line.
#[derive(Default)]
pub struct Bubble {
    lines: VecDeque<Line>,
    /// How long the present line has been up, once it has come up.
    age: Option<f32>,
    last_place: Option<Rect>,
}

impl Bubble {
    pub fn new(lines: Vec<Line>) -> Bubble {
        Bubble { lines: lines.into(), ..Bubble::default() }
    }

    fn end_line(&mut self) {
        self.lines.pop_front();
        self.age = None;
    }

    /// It comes after the screen, whose controls it keeps clear of, and waits behind a dialog. Returns the room that it
    /// took.
    pub fn draw(&mut self, ui: &mut Ui) -> Rect {
        if ui.frame().dialog.is_some() {
            return Rect::default();
        }
        if self.age.is_some() && ui.tapped_anything() {
            self.end_line();
        }
        let Some(line) = self.lines.front() else { return Rect::default() };
        let spoken = line.spoken();
        let life = SECONDS_TO_NOTICE + spoken.chars().count() as f32 / LETTERS_A_SECOND;
        // On a still screen a line waits for an idle player, which lets the loop sleep.
        let waits = ui.is_idle() && !ui.frame().animating && self.age.is_none_or(|age| life - age >= FADE_SECONDS);
        let age = self.age.map_or(0.0, |age| if waits { age } else { age + ui.seconds });
        if self.age.replace(age).is_none() {
            ui.announce(spoken);
            line.voice.into_iter().for_each(|voice| ui.cue(voice));
        }
        if !waits {
            ui.keep_animating();
        }
        let place = best_place(ui, line, self.last_place);
        self.last_place = Some(place);
        let opacity = ((life - age) / FADE_SECONDS).clamp(0.0, 1.0);
        // The shadow lifts it off a page of the same paper.
        ui.glow(place, radius::MEDIUM, space::GAP, theme::NIGHT.alpha(0.6 * opacity));
        line.draw(ui, place, opacity);
        ui.keep_in_sight(place);
        if age >= life {
            self.end_line();
        }
        place
    }
}

/// Every place between the header and the buttons, from the most wanted.
fn places(ui: &Ui, line: &Line) -> Vec<Rect> {
    let mut room = ui.viewport.rect.pad(space::GAP, 0.0);
    room.cut_top(theme::HEADER + space::HAIR);
    room.cut_bottom(theme::BUTTON_HEIGHT + space::ROOMY);
    let is_skirmish = ui.frame().screen == "skirmish";
    // A narrower bubble would leave the first letters of a skirmish's log beside it.
    let side_panel = if is_skirmish { theme::SKIRMISH_PANEL - 2.0 * space::GAP } else { SIDE_PANEL };
    let width = room.w.min(if ui.viewport.portrait { WIDEST } else { side_panel });
    let height = line.height(ui, width);
    let lefts =
        if ui.viewport.portrait { vec![room.center().x - width / 2.0] } else { vec![room.x, room.right() - width] };
    let steps = ((room.h - height) / space::TIGHT).max(0.0) as usize;
    let mut places = Vec::new();
    for left in lefts {
        places.extend((0..=steps).map(|step| Rect::new(left, room.y + step as f32 * space::TIGHT, width, height)));
    }
    // Under a skirmish's board, or to the right of it, is a panel that is only for reading.
    if is_skirmish {
        places.reverse();
    }
    places
}

/// The place that hides least. The bubble stays where it was if no other place is better.
fn best_place(ui: &Ui, line: &Line, last: Option<Rect>) -> Rect {
    let has_moved = |place: Rect| last.is_some_and(|last| last.x != place.x || (last.y - place.y).abs() >= space::HAIR);
    let places = places(ui, line);
    let ranked = places.iter().zip(ui.frame().hidden_by(&places));
    ranked.min_by_key(|&(&place, hidden)| (hidden, has_moved(place))).map(|(&place, _)| place).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::content::id;
    use crate::ui::{Control, Viewport, vec2};

    #[test]
    fn a_bubble_finds_the_gap_between_controls() {
        let mut ui = Ui::new(Viewport::new(vec2(390.0, 844.0)));
        let mut bubble = Bubble::new(vec![Line::said_by(id("marzanna"), "Fine.".to_owned())]);
        let place = ui.pass(0.0, |ui| {
            ui.control(Control::new("above", "Above", Rect::new(0.0, 0.0, 390.0, 300.0)));
            ui.control(Control::new("below", "Below", Rect::new(0.0, 380.0, 390.0, 464.0)));
            bubble.draw(ui)
        });
        assert!(place.y >= 300.0 && place.bottom() <= 380.0 && !place.is_empty(), "{place:?}");
    }
}
