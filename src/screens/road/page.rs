//! A stop's page of the journal: a scene over torn paper, a list or a hand of cards, a note, and the buttons.

use super::frame;
use crate::rules::run::Run;
use crate::screens::common::Scenery;
use crate::screens::company::parade;
use crate::screens::story;
use crate::text::describe::people;
use crate::ui::scale::space;
use crate::ui::{Button, Column, Look, Rect, Style, Ui, theme, vec2};

/// A host that the company gathers round, where it would face any other.
pub const CHEST: &str = "journal.chest";
const MARGIN: f32 = 10.0;
const TITLE_HEIGHT: f32 = 36.0;
/// The height that an upright page wants under its scene, without a note and with one.
const PAGE_HEIGHTS: [f32; 2] = [490.0, 620.0];
const LEAST_STAGE: f32 = 140.0;
const MOST_STAGE: f32 = 330.0;
/// The height of a note that leaves the cards where they are, whatever it says.
pub const TALL_NOTE: f32 = 226.0;
/// The most of a short page that its note may take from the cards.
const NOTE_SHARE: f32 = 0.43;
const NOTE_PADDING: f32 = 15.0;

pub struct Scene<'a> {
    pub title: String,
    /// Who or what the company has come to. Without one, the company has the stage.
    pub host: &'a [&'a str],
}

/// Draws a stop. Ask `Ui::tapped` about the buttons.
pub fn stop(ui: &mut Ui, run: &Run, scene: Scene, buttons: Vec<Button>, list: impl FnOnce(&mut Ui, &mut Column)) {
    let (page, _) = lay_out(ui, run, &scene, buttons, None);
    fill(ui, run, page, list);
}

/// Draws a stop whose chosen card is explained on a note. Returns the room for `note`.
pub fn stop_with_note(
    ui: &mut Ui,
    run: &Run,
    scene: Scene,
    buttons: Vec<Button>,
    note_height: f32,
    list: impl FnOnce(&mut Ui, &mut Column),
) -> Rect {
    let (page, note) = lay_out(ui, run, &scene, buttons, Some(note_height));
    fill(ui, run, page, list);
    note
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
    // On its side, the note lies over the scene, and hides no more of it than it must.
    let rect = if ui.viewport.portrait { room } else { { room }.cut_bottom(room.h.min(snug_note(ui, about))) };
    ui.note(rect);
    let inside = rect.pad(NOTE_PADDING + space::HAIR, NOTE_PADDING - space::HAIR);
    ui.scroll(&id, inside.centered(inside.w, height.max(1.0)), contents);
    ui.tape(rect);
}

fn fill(ui: &mut Ui, run: &Run, page: Rect, list: impl FnOnce(&mut Ui, &mut Column)) {
    ui.scroll(<&str>::from(&run.stop), page, |ui, column| {
        story::tell(ui, column, run);
        list(ui, column);
    });
}

/// Draws all but the list and the note, and returns their places.
fn lay_out(ui: &mut Ui, run: &Run, scene: &Scene, buttons: Vec<Button>, note_height: Option<f32>) -> (Rect, Rect) {
    let has_note = note_height.is_some();
    let mut page = ui.viewport.rect;
    let is_upright = ui.viewport.portrait;
    let mut stage = if is_upright {
        page.cut_top((page.h - PAGE_HEIGHTS[usize::from(has_note)]).clamp(LEAST_STAGE, MOST_STAGE))
    } else {
        page.cut_left(page.w * 0.44)
    };
    let header = stage.cut_top(theme::HEADER);
    ui.backdrop(&Scenery::of(run.route.region).backdrop, stage, 0.72);
    let floor = if has_note && !is_upright { Rect { h: stage.h * 0.5, ..stage } } else { stage };
    ui.clipped(stage, |ui| draw_scene(ui, floor, run, scene.host));
    ui.paper(page);
    ui.torn_edge(page.at(0.0, 0.0), if is_upright { page.at(1.0, 0.0) } else { page.at(0.0, 1.0) });
    frame::header(ui, header, run);

    page = page.inset(MARGIN);
    if !is_upright {
        page.cut_left(space::SNUG);
    }
    ui.text(page.cut_top(TITLE_HEIGHT).pad(space::TIGHT, 0.0), &scene.title, Style::HEADING.size(25.0));
    draw_buttons(ui, page.cut_bottom(theme::BUTTON_HEIGHT), buttons);
    page.cut_bottom(space::GAP);
    page.cut_top(space::TIGHT);
    let mut note = stage.inset(space::GAP);
    if let Some(height) = note_height
        && is_upright
    {
        note = page.cut_bottom((page.h * NOTE_SHARE).min(height)).pad(-space::TIGHT, 0.0);
        page.cut_bottom(space::GAP);
    }
    (page, note)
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

fn draw_scene(ui: &mut Ui, stage: Rect, run: &Run, host: &[&str]) {
    let height = (stage.h - space::ROOMY).min(stage.w * 0.36);
    let bottom = stage.bottom() - ((stage.h - height) * 0.25).max(space::SNUG);
    let floor = Rect::new(stage.x, bottom - height, stage.w, height).pad(space::TIGHT, 0.0);
    if host == [CHEST] {
        return gather_round_chest(ui, floor, run);
    }
    let [mut visitors, hosts] = floor.split([1.0, if host.is_empty() { 0.0 } else { 1.0 }], 0.0);
    for (index, sprite) in host.iter().enumerate() {
        let feet = hosts.at(0.58 - 0.3 * index as f32, 0.88 + 0.08 * index as f32);
        ui.figure(sprite, feet, height * (1.0 - 0.18 * index as f32), Look::PLAIN.mirrored(true));
    }
    visitors.cut_top(height * 0.16);
    if run.roster.company.is_empty() {
        ui.figure(&lone_walker(run), visitors.at(0.5, 0.95), visitors.h, Look::PLAIN);
    } else {
        parade(ui, visitors, run.roster.company.iter().take(if host.is_empty() { 6 } else { 3 }));
    }
}

fn lone_walker(run: &Run) -> String {
    if run.has_duels() { run.kit.archetype.key() } else { "folk.walker".to_owned() }
}

fn gather_round_chest(ui: &mut Ui, floor: Rect, run: &Run) {
    let shine = Look { color: theme::GOLD.lighter(0.6).alpha(0.5), angle: ui.sway(9.0, 0.0) * 0.08, ..Look::PLAIN };
    ui.stretched("journal.burst", Rect::square(floor.at(0.5, 0.45), floor.w * 0.95), shine);
    ui.glow(Rect::square(floor.at(0.5, 0.45), floor.h * 0.7), floor.h, floor.h * 0.4, theme::CREAM.alpha(0.6));
    let mut figures: Vec<String> = run.roster.company.iter().take(6).map(people::figure_of).collect();
    if figures.is_empty() {
        figures.push(lone_walker(run));
    }
    let height = floor.h * 0.74;
    let nearest = floor.h * 0.42 + height * 0.3;
    let step = ((floor.w / 2.0 - nearest - height * 0.3) / ((figures.len() - 1) / 2).max(1) as f32).min(height * 0.6);
    for (index, figure) in figures.iter().enumerate().rev() {
        let rank = (index / 2) as f32;
        let side = if index % 2 == 0 { -1.0 } else { 1.0 };
        let hop = ui.sway(1.1, index as f32 * 0.37).max(0.0) * space::TIGHT;
        let feet = floor.at(0.5, 0.98 - 0.09 * rank) + vec2(side * (nearest + step * rank), -hop);
        ui.figure(figure, feet, height, Look::PLAIN.mirrored(side > 0.0));
    }
    ui.figure(CHEST, floor.at(0.5, 0.92), floor.h * 0.92, Look::PLAIN);
}
