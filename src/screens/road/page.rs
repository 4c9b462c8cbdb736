//! A stop's page of the journal: a scene over torn paper, a list or a hand of cards, a note, and the buttons.

use super::{frame, place};
use crate::rules::run::Run;
use crate::screens::story;
use crate::ui::scale::space;
use crate::ui::{Button, Column, Rect, Style, Ui, theme};

const MARGIN: f32 = 10.0;
const TITLE: Style = Style::HEADING.size(25.0);
/// The height that an upright page wants under its scene, without a note and with one.
const PAGE_HEIGHTS: [f32; 2] = [495.0, 570.0];
const BRIEF_PAGE: f32 = 290.0;
const LEAST_STAGE: f32 = 196.0;
/// The least height of an upright scene to its width, so that a tablet shows more than the floor.
const FLATTEST: f32 = 0.46;
const MOST_STAGE: f32 = 400.0;
/// A wide page that is shorter than this has no room for a note under its cards.
const SHORT_PAGE: f32 = 520.0;
/// The tallest that a note grows before it scrolls.
pub const TALL_NOTE: f32 = 226.0;
/// The most of a short page that its note may take from the cards.
const NOTE_SHARE: f32 = 0.43;
const NOTE_PADDING: f32 = 15.0;

pub struct Scene<'a> {
    pub title: String,
    /// Who or what the company has come to. Without one, the company has the stage.
    pub host: &'a [&'a str],
}

/// The parts of a page that are left to fill.
pub struct Page {
    /// What the title leaves of its line.
    pub margin: Rect,
    pub list: Rect,
    pub note: Rect,
}

/// Draws a stop where nobody speaks, and whose chosen card is explained on a note. Returns the room for `note`.
pub fn stop_with_note(
    ui: &mut Ui,
    run: &Run,
    scene: Scene,
    buttons: Vec<Button>,
    note_height: f32,
    list: impl FnOnce(&mut Ui, &mut Column),
) -> Rect {
    let page = open(ui, run, (scene, None), buttons, Some(note_height));
    page.fill(ui, run, list);
    page.note
}

fn note_id(about: Option<usize>) -> String {
    about.map_or_else(|| "note".to_owned(), |index| format!("note-{index}"))
}

/// The height of a note that is no taller than its words.
pub fn snug_note(ui: &Ui, about: Option<usize>) -> f32 {
    ui.content_height(&note_id(about)) + 2.0 * NOTE_PADDING
}

/// A taped note about the card numbered `about`. It scrolls if it must, and each card's starts at its top.
pub fn note(ui: &mut Ui, room: Rect, about: Option<usize>, contents: impl FnOnce(&mut Ui, &mut Column)) {
    let id = note_id(about);
    let height = ui.content_height(&id);
    let rect = { room }.cut_top(room.h.min(snug_note(ui, about)));
    ui.note(rect);
    let inside = rect.pad(NOTE_PADDING + space::HAIR, NOTE_PADDING - space::HAIR);
    ui.scroll(&id, inside.centered(inside.w, height.max(1.0)), contents);
    ui.tape(rect);
}

impl Page {
    pub fn fill(&self, ui: &mut Ui, run: &Run, list: impl FnOnce(&mut Ui, &mut Column)) {
        ui.scroll(<&str>::from(&run.stop), self.list, |ui, column| {
            story::tell(ui, column, run);
            list(ui, column);
        });
    }
}

/// Draws all but the list and the note, with the host saying `line`. A page that may have a note gives its height, or
/// 0 while it has none, so that the scene stays as it is.
pub fn open(
    ui: &mut Ui,
    run: &Run,
    scene: (Scene, Option<String>),
    buttons: Vec<Button>,
    note_height: Option<f32>,
) -> Page {
    let window = ui.viewport.rect;
    let spare = window.h - PAGE_HEIGHTS[usize::from(note_height.is_some())];
    open_under(ui, run, scene, buttons, note_height, spare.max(window.w * FLATTEST).clamp(LEAST_STAGE, MOST_STAGE))
}

/// A page with little to say, which leaves most of the window to its scene.
pub fn open_brief(ui: &mut Ui, run: &Run, scene: (Scene, Option<String>), buttons: Vec<Button>) -> Page {
    let stage_height = (ui.viewport.rect.h - BRIEF_PAGE).max(LEAST_STAGE);
    open_under(ui, run, scene, buttons, None, stage_height)
}

fn open_under(
    ui: &mut Ui,
    run: &Run,
    (scene, line): (Scene, Option<String>),
    buttons: Vec<Button>,
    note_height: Option<f32>,
    upright_stage: f32,
) -> Page {
    let mut page = ui.viewport.rect;
    let is_upright = ui.viewport.portrait;
    let mut stage = if is_upright { page.cut_top(upright_stage) } else { page.cut_left(page.w * 0.44) };
    let header = stage.cut_top(theme::HEADER);
    let note_height = note_height.filter(|&height| height > 0.0);
    // On a short page the note is pinned over the company's heads, where the host's slip would be.
    let is_pinned = note_height.is_some() && !is_upright && page.h < SHORT_PAGE;
    let mut note = place::draw(ui, stage, run, scene.host, line.as_deref().filter(|_| !is_pinned));
    ui.paper_beside(page, header);
    frame::header(ui, header, run);

    page = page.inset(MARGIN);
    if !is_upright {
        page.cut_left(space::SNUG);
    }
    let mut margin = page.cut_top(theme::MIN_CONTROL).pad(space::TIGHT, 0.0);
    let width = (ui.text_width(&scene.title, TITLE) + space::ROOMY).min(margin.w);
    ui.text(margin.cut_left(width), &scene.title, TITLE);
    draw_buttons(ui, page.cut_bottom(theme::BUTTON_HEIGHT), buttons);
    page.cut_bottom(space::GAP);
    page.cut_top(space::TIGHT);
    if let Some(height) = note_height.filter(|_| !is_pinned) {
        note = page.cut_bottom((page.h * NOTE_SHARE).min(height)).pad(-space::TIGHT, 0.0);
        page.cut_bottom(space::GAP);
    }
    Page { margin, list: page, note }
}

/// Of two buttons, the second is the main one, and is the wider.
fn draw_buttons(ui: &mut Ui, row: Rect, buttons: Vec<Button>) {
    if buttons.len() != 2 {
        return ui.button_row(row, buttons);
    }
    for (rect, button) in row.split([2.0, 3.0], space::GAP).into_iter().zip(buttons) {
        ui.button(rect, button);
    }
}
