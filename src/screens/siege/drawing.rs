//! Drawing with the pencil: by a stroke of the finger, or by taps. Either makes a draft, which a second tap commits.

use super::board::{Board, square_within};
use super::focus::{Draft, OpenDialog, Tray};
use super::orders::Orders;
use super::widgets::{badge, highlight};
use super::{field, graphite, stacks, trays};
use crate::rules::content::walker::Stance;
use crate::rules::siege::road::CELLS;
use crate::rules::siege::{Command, Refusal, Stretch, Stroke, placing};
use crate::screens::pencil;
use crate::text::describe::siege as describe;
use crate::text::{tr, word};
use crate::ui::scale::space;
use crate::ui::{Button, Control, Rect, Style, Ui, Vec2, theme};

/// In cells: how far from the middle of a stretch a stroke may pass and still mean it.
const NEAR_ROAD: f32 = 1.3;
const STILL_HEIGHT: f32 = 22.0;
const STANCE_SIDE: f32 = 64.0;

/// What a finger or a tap has pointed at.
#[derive(Clone, Copy)]
enum Target {
    Cell(usize),
    Line(usize, usize),
    Road(Stretch),
}

/// The places that can be drawn on, the preview, and the finger's trail. It may open the list of wares.
pub fn draw_on_board(ui: &mut Ui, board: Board, tray: &mut Tray, orders: &mut Orders) -> Option<OpenDialog> {
    let Tray::Pencil(draft) = *tray else { return None };
    let tapped = offer_places(ui, board, draft, orders);
    if let Some(stroke) = draft.stroke {
        graphite::draw_preview(ui, board, orders.view, stroke);
    }
    let target = match pencil::take_stroke(ui, board.arena) {
        Some(drawn) => {
            let target = read_stroke(board, draft.stance, &drawn, orders);
            if target.is_none() {
                ui.toast(tr!("siege.pencil.missed"));
            }
            target?
        }
        None if tapped.is_some_and(|target| is_drafted(draft, target)) => {
            commit(tray, orders);
            return None;
        }
        None => tapped?,
    };
    match plan(draft, target, orders) {
        Ok(next) => *tray = Tray::Pencil(next),
        Err(refusal) => ui.toast(describe::refusal(refusal)),
    }
    match *tray {
        Tray::Pencil(Draft { stroke: Some(stroke), .. }) => {
            ui.announce(describe::stroke(orders.view, orders.seat, stroke))
        }
        Tray::Pencil(Draft { stance: Stance::Price, cell: Some(cell), .. }) => return Some(OpenDialog::Wares(cell)),
        _ => {}
    }
    None
}

fn is_on_the_road(stance: Stance) -> bool {
    matches!(stance, Stance::Resist | Stance::Slip)
}

fn is_drafted(draft: Draft, target: Target) -> bool {
    match (draft.stroke, target) {
        (Some(stroke), Target::Cell(cell)) => stroke.cell() == Some(cell),
        (Some(stroke), Target::Road(stretch)) => stroke.hazard().is_some_and(|(_, drafted)| drafted == stretch),
        _ => false,
    }
}

/// Only the places where a tap would get somewhere are controls, and each is lit.
fn offer_places(ui: &mut Ui, board: Board, draft: Draft, orders: &Orders) -> Option<Target> {
    let mut places = Vec::new();
    if is_on_the_road(draft.stance) {
        let is_in_sight = |stretch: &Stretch| board.arena.inset(-board.cell / 2.0).contains(board.at(stretch.middle()));
        for stretch in Stretch::all().filter(is_in_sight) {
            let rect = square_within(board.arena, board.at(stretch.middle()), board.cell.max(theme::MIN_CELL));
            let control = Control::new(format!("stretch-{}", stretch.0), describe::stretch(stretch, board.seat), rect);
            places.push((control, Target::Road(stretch)));
        }
    } else {
        for cell in 0..CELLS {
            let label = field::cell_label(orders.field(), true, cell);
            places.push((
                Control::new(format!("cell-{cell}"), label, board.cell_rect(board.seat, cell)),
                Target::Cell(cell),
            ));
        }
    }
    let mut tapped = None;
    for (control, target) in places.into_iter().filter(|&(_, target)| plan(draft, target, orders).is_ok()) {
        let is_chosen = is_drafted(draft, target) || matches!(target, Target::Cell(cell) if draft.cell == Some(cell));
        light_place(ui, control.rect, target, is_chosen || draft.stroke.is_none(), orders);
        if ui.control(control.cell().selected(is_chosen)) {
            tapped = Some(target);
        }
    }
    tapped
}

/// A place that is not `bright` is only dotted, so that the draft stands out.
fn light_place(ui: &mut Ui, rect: Rect, target: Target, bright: bool, orders: &Orders) {
    match target {
        _ if !bright => ui.disc(rect.center(), space::TIGHT, theme::CREAM.alpha(0.7)),
        Target::Cell(cell) => {
            ui.fill(rect.inset(space::HAIR), rect.w * 0.2, theme::GOLD.alpha(0.45));
            if let Some(stack) = orders.field().stack(cell) {
                stacks::draw(ui, rect, stack, Default::default());
            }
        }
        _ => {
            ui.glow(rect, rect.w, space::ROOMY, theme::GOLD.alpha(0.55));
            badge(ui, rect.center(), space::GAP, "icon.plus", theme::GOLD);
        }
    }
}

fn read_stroke(board: Board, stance: Stance, drawn: &pencil::Stroke, orders: &Orders) -> Option<Target> {
    let ringed = board.own_cell_at(drawn.middle());
    let is_blank = |cell: &usize| orders.field().blanks().any(|blank| blank.cell == *cell);
    if let Some(cell) = ringed.filter(is_blank)
        && drawn.is_ring()
    {
        return Some(Target::Cell(cell));
    }
    match stance {
        Stance::Record => match (board.own_cell_at(drawn.start()), board.own_cell_at(drawn.end())) {
            (Some(from), Some(to)) if from != to && !drawn.is_ring() => Some(Target::Line(from, to)),
            _ => ringed.map(Target::Cell),
        },
        Stance::Accept | Stance::Price => ringed.map(Target::Cell),
        Stance::Resist => nearest_stretch(board, &drawn.along(board.cell / 4.0), |_| true),
        Stance::Slip => nearest_stretch(board, &[drawn.start(), drawn.end()], |stretch| !stretch.is_on_the_straight()),
    }
}

fn nearest_stretch(board: Board, points: &[Vec2], may: fn(Stretch) -> bool) -> Option<Target> {
    let gap = |stretch: Stretch| {
        points.iter().map(|point| point.distance(board.at(stretch.middle()))).fold(f32::MAX, f32::min)
    };
    let near = Stretch::all().filter(|&stretch| may(stretch) && gap(stretch) < NEAR_ROAD * board.cell);
    near.min_by_key(|&stretch| gap(stretch) as i32).map(Target::Road)
}

/// The draft that comes of pointing at a target. A copy's model and a purchase's cell are only half of a stroke.
fn plan(draft: Draft, target: Target, orders: &Orders) -> Result<Draft, Refusal> {
    let field = orders.field();
    let checked = |stroke: Stroke, cell| {
        orders.check(&Command::Pencil { stroke }).map(|()| Draft { cell, stroke: Some(stroke), ..draft })
    };
    let begun = |cell| Ok(Draft { cell: Some(cell), stroke: None, ..draft });
    match (draft.stance, target, draft.cell) {
        (_, Target::Cell(cell), _) if field.blanks().any(|blank| blank.cell == cell) => {
            checked(Stroke::Restore { cell }, None)
        }
        (_, Target::Line(from, to), _) => checked(Stroke::Copy { from, to }, Some(from)),
        (Stance::Slip, Target::Road(stretch), _) => checked(Stroke::Slip { stretch }, None),
        (_, Target::Road(stretch), _) => checked(Stroke::Gate { stretch }, None),
        (Stance::Record, Target::Cell(to), Some(from)) if field.stack(to).is_none() => {
            checked(Stroke::Copy { from, to }, Some(from))
        }
        (Stance::Record, Target::Cell(from), _) => {
            let model = field.stack(from).ok_or(Refusal::NoGuardian)?.guardian;
            let to = placing::best_open_cell(orders.view, orders.seat, model).ok_or(Refusal::CellTaken)?;
            checked(Stroke::Copy { from, to }, None).and(begun(from))
        }
        (Stance::Price, Target::Cell(cell), _) if field.is_open(cell) => begun(cell),
        (Stance::Price, Target::Cell(_), _) => Err(Refusal::CellTaken),
        (_, Target::Cell(cell), _) => checked(Stroke::Redraw { cell }, None),
    }
}

fn commit(tray: &mut Tray, orders: &mut Orders) {
    if let Tray::Pencil(Draft { stroke: Some(stroke), .. }) = *tray {
        orders.commands.push(Command::Pencil { stroke });
        *tray = Tray::Waves;
    }
}

/// How to draw, or what the draft would do; and under that the other stances, if there are any.
pub fn draw_tray(ui: &mut Ui, mut rect: Rect, draft: Draft, orders: &Orders) -> Draft {
    let field = orders.field();
    let mut choices = Vec::new();
    if field.pencil.stances.len() > 1 {
        for &stance in &field.pencil.stances {
            let button = Button::new(format!("stance-{}", <&str>::from(stance)), word("pencil.verb", stance));
            choices
                .push((button.with_icon(&pencil::sprite(stance)).selected(stance == draft.stance), Draft::new(stance)));
        }
    }
    if let Some(blank) = field.blanks().next() {
        let restore = Draft { stroke: Some(Stroke::Restore { cell: blank.cell }), ..Draft::new(draft.stance) };
        choices.push((Button::new("restore", tr!("siege.pencil.restore_button")).color(theme::TEAL), restore));
    }
    let mut next = draft;
    if !choices.is_empty() {
        for (rect, (button, choice)) in trays::cut_buttons(&mut rect).columns(choices.len(), space::TIGHT).zip(choices)
        {
            if ui.button(rect, button) {
                next = choice;
            }
        }
    } else if orders.view.players() == 1 {
        ui.text(rect.cut_bottom(STILL_HEIGHT), &tr!("siege.pencil.still"), Style::SMALL.centered());
    }
    ui.note(rect);
    rect = rect.inset(space::SNUG);
    ui.sprite(&pencil::sprite(draft.stance), rect.cut_left(rect.h.min(STANCE_SIDE)));
    let words = match draft {
        Draft { stroke: Some(stroke), .. } => describe::stroke(orders.view, orders.seat, stroke),
        Draft { stance: Stance::Record, cell: Some(_), .. } => tr!("siege.pencil.pick_cell"),
        Draft { stance, .. } => describe::stroke_prompt(stance),
    };
    ui.text(rect.pad(space::TIGHT, 0.0), &words, Style::LABEL);
    next
}

pub fn draw_commit_button(ui: &mut Ui, rect: Rect, tray: &mut Tray, orders: &mut Orders) {
    let Tray::Pencil(draft) = *tray else { return };
    let refusal = if draft.stroke.is_some() { None } else { Some(describe::stroke_prompt(draft.stance)) };
    if refusal.is_none() {
        highlight(ui, rect);
    }
    let button = Button::new("draw", tr!("siege.pencil.commit")).with_icon(&pencil::sprite(draft.stance));
    if ui.button(rect, button.color(theme::GREEN).refused(refusal).shortcut('D')) {
        commit(tray, orders);
    }
}
