//! Under the bearers, in words: what each of them will do if the dice strike as they lie.

use super::scene::Scene;
use crate::text::describe::{self, duel::Call};
use crate::ui::scale::{radius, space};
use crate::ui::{Rect, Style, Ui, theme};

const STYLE: Style = Style::BADGE.size(14.0);

pub fn draw(ui: &mut Ui, scene: &Scene) {
    let room = scene.layout.calls.pad(space::GAP, 0.0);
    let Some(score) = scene.score().filter(|_| !room.is_empty()) else { return };
    let calls = describe::duel::calls(scene.view, score, &scene.preview.struck_faces);
    let Some(words) = wordings(&calls).find(|words| fits(ui, words, room)) else { return };
    if scene.view.has_last_stand() {
        let width = ui.text_width(&words, STYLE).min(room.w) + space::ROOMY;
        ui.fill(Rect::around(room.center(), width, room.h - space::TIGHT), radius::MEDIUM, theme::RED.darker(0.15));
    }
    ui.text(room.pad(0.0, space::HAIR), &words, STYLE);
}

/// From the fullest to the briefest: ever fewer are told in full, and then ever fewer are named.
fn wordings(calls: &[Call]) -> impl Iterator<Item = String> {
    let briefly = |calls: &[Call]| describe::join(calls.iter().map(|call| call.brief.clone()), " · ");
    let partly = move |told: usize| {
        let in_full = calls[..told].iter().map(|call| call.full.clone());
        describe::join(in_full.chain([briefly(&calls[told..])]), "\n")
    };
    (1..=calls.len()).rev().map(partly).chain((1..=calls.len()).rev().map(move |named| briefly(&calls[..named])))
}

fn fits(ui: &Ui, words: &str, room: Rect) -> bool {
    ui.text_height(words, ui.smallest(STYLE), room.w) <= room.h - space::TIGHT
}
