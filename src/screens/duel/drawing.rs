//! The pencil: the strokes that lie on the table, and the table while a stroke is being drawn.

use super::die::DieLook;
use super::layout::Layout;
use super::scene::{Scene, Tapped};
use super::sketch::Sketch;
use crate::rules::content::duel::FACES;
use crate::rules::duel::{Command, Figure, Stroke, View};
use crate::screens::pencil;
use crate::text::{describe, signed, tr, word};
use crate::ui::scale::space::{GAP, TIGHT};
use crate::ui::{Button, Control, Rect, Style, Ui, Vec2, theme, vec2};

const OLD_STROKE: f32 = 0.6;
const CURVE_POINTS: usize = 10;
/// How far a line sags between two dice, and how wide a ring is, as shares of a die's side.
const SAG: f32 = 0.62;
const RING: f32 = 0.66;
/// A note this tall has room for the pencil's picture.
const PICTURED_NOTE: f32 = 100.0;
const FIGURE_NAME: f32 = 18.0;

/// The strokes that have been made. They lie under the dice, so that they hide no pips.
pub fn old_strokes(ui: &mut Ui, scene: &Scene) {
    for stroke in &scene.replay.shown().drawn {
        // A ring that stayed round a die which is free again would be taken for a lock.
        graphite(ui, scene.layout, stroke, stroke.figure.least() == 1, OLD_STROKE);
    }
}

fn graphite(ui: &mut Ui, layout: &Layout, stroke: &Stroke, has_rings: bool, opacity: f32) {
    if stroke.figure == Figure::Dodge {
        for spot in stroke.on.iter().map(|&foe| layout.foes[foe]) {
            let reach = vec2(spot.height, -spot.height) * 0.25;
            pencil::line(ui, &[spot.chest() - reach, spot.chest() + reach], opacity);
        }
        return;
    }
    let side = layout.slots[0].side();
    let centers: Vec<Vec2> = stroke.on.iter().map(|&die| layout.slots[die].die.center()).collect();
    for &center in centers.iter().filter(|_| has_rings) {
        pencil::ring(ui, center, side * RING, opacity);
    }
    for &end in centers.iter().skip(1).filter(|_| stroke.figure.least() > 1) {
        let point = |step: usize| {
            let along = step as f32 / CURVE_POINTS as f32;
            centers[0].lerp(end, along) + vec2(0.0, side * (0.45 + SAG * along * (1.0 - along)))
        };
        pencil::line(ui, &(0..=CURVE_POINTS).map(point).collect::<Vec<_>>(), opacity);
    }
}

/// The stroke in hand, and the finger that draws it. It comes last, to lie on top.
pub fn follow_the_finger(ui: &mut Ui, scene: &Scene, sketch: &Sketch, tapped: &mut Vec<Tapped>) {
    let layout = scene.layout;
    graphite(ui, layout, &sketch.0, true, 1.0);
    let (area, centers): (Rect, Vec<Vec2>) = if sketch.is_on_foes() {
        (layout.field, layout.foes.iter().map(|spot| spot.chest()).collect())
    } else {
        (layout.tray, layout.slots.iter().map(|slot| slot.die.center()).collect())
    };
    if let Some(trace) = pencil::take_stroke(ui, area) {
        tapped.push(Tapped::Sketch(Some(sketch.traced(scene.view, &trace, &centers))));
    }
}

/// How to draw it, with as much about the pencil's knacks as there is room for.
pub fn instructions(ui: &mut Ui, scene: &Scene, sketch: &Sketch) {
    let has_choices = Sketch::figures(scene.view).len() > 1;
    let mut note = scene.layout.score;
    if !has_choices {
        note.h = scene.layout.shelf.bottom() - note.y;
    }
    ui.note(note);
    let (mut room, style) = (note.pad(GAP + TIGHT, TIGHT), Style::BODY.size(16.0).centered());
    if note.h >= PICTURED_NOTE {
        ui.sprite(&pencil::sprite(sketch.0.figure.stance()), room.cut_left(theme::HEADER));
        room.cut_left(GAP);
    }
    let smallest = ui.smallest(style);
    let mut sentences = describe::duel::figure(scene.view, sketch.0.figure);
    while sentences.len() > 1 && ui.text_height(&sentences.join(" "), smallest, room.w) > room.h {
        sentences.pop();
    }
    ui.text(room, &sentences.join(" "), style);
}

/// In place of the shelf: what to draw, or which face to buy.
pub fn choices(ui: &mut Ui, scene: &Scene, sketch: &Sketch, tapped: &mut Vec<Tapped>) {
    let (row, figures) = (scene.layout.shelf, Sketch::figures(scene.view));
    if matches!(sketch.0.figure, Figure::Buy(_)) && sketch.is_whole() {
        return faces(ui, row, sketch, tapped);
    }
    if figures.len() > 1 {
        for (rect, figure) in row.columns(figures.len(), TIGHT).zip(figures) {
            let (id, name) = (format!("figure-{}", <&str>::from(figure)), word("duel.figure_name", figure));
            let sprite = if figure == Figure::Sell { "icon.gold".to_owned() } else { pencil::sprite(figure.stance()) };
            let is_chosen = <&str>::from(figure) == <&str>::from(sketch.0.figure);
            let button = Button::new(id, String::new()).labelled(name.clone()).selected(is_chosen);
            let is_tapped = ui.button(rect, button.color(if is_chosen { theme::TEAL } else { theme::SLATE }));
            let mut face = rect.inset(TIGHT);
            ui.text(face.cut_bottom(FIGURE_NAME), &name, Style::NAME.size(15.0).outlined().centered());
            ui.sprite(&sprite, face);
            if is_tapped {
                tapped.push(Tapped::Sketch(Some(Sketch::of(figure))));
            }
        }
    } else if scene.preview.drawn.is_some() && sketch.0.figure != Figure::Redraw {
        ui.text(
            row,
            &describe::duel::command(scene.replay.shown(), &Command::Pencil(sketch.0.clone())),
            Style::LABEL.centered(),
        );
    }
}

fn faces(ui: &mut Ui, row: Rect, sketch: &Sketch, tapped: &mut Vec<Tapped>) {
    for (rect, face) in row.columns(FACES.count(), TIGHT).zip(FACES) {
        let figure = Figure::Buy(face);
        let is_chosen = figure == sketch.0.figure;
        DieLook { rim: is_chosen.then_some(theme::GOLD), ..DieLook::plain(face) }.draw(
            ui,
            rect.center(),
            rect.h.min(rect.w) * 0.7,
        );
        if ui.control(Control::new(format!("buy-{face}"), tr!("duel.face", face = face), rect).selected(is_chosen)) {
            tapped.push(Tapped::Sketch(Some(Sketch(Stroke { figure, ..sketch.0.clone() }))));
        }
    }
}

/// The button that makes the stroke, with what it would change.
pub fn commit(ui: &mut Ui, scene: &Scene, sketch: &Sketch, rect: Rect, tapped: &mut Vec<Tapped>) {
    let (before, command) = (scene.replay.shown(), Command::Pencil(sketch.0.clone()));
    let button = Button::new("draw", word("duel.figure_name", sketch.0.figure)).color(theme::GREEN).shortcut('S');
    let mut button = button.refused(scene.refusal(&command));
    if let Some(after) = &scene.preview.drawn {
        let [now, then] = [before, after].map(View::strike_damage);
        let change =
            if command.is_random() { tr!("duel.no_undoing") } else { describe::duel::damage_change(now, then) };
        button = button.detail(match before.price_of(&sketch.0) {
            0 => change,
            price => format!("{change} · ¤ {}", signed(-price)),
        });
    }
    if ui.button(rect, button) {
        tapped.extend([Tapped::Do(command), Tapped::Sketch(None)]);
    }
}
