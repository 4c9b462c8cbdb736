//! What is written on the note beside the tree.

use super::growth::{self, Growth};
use crate::rules::content::walker::{TreeNodeId, TreeNodeKind};
use crate::rules::walker::Walker;
use crate::screens::home::walker::level_bar;
use crate::text::describe::walker as words;
use crate::text::tr;
use crate::ui::scale::space;
use crate::ui::{Column, Rect, Style, Ui, theme, vec2};

const PROSE: Style = Style::BODY.size(14.0);
/// The least and the most room for the chosen node's picture, which takes what the text leaves.
const SPECIMEN: [f32; 2] = [76.0, 280.0];
/// A note this tall has room for the key.
const TALL: f32 = 330.0;
const KEY_PICTURE: f32 = 46.0;
const KEY_CAPTION: f32 = 32.0;

pub fn write(ui: &mut Ui, mut rect: Rect, walker: &Walker, chosen: Option<TreeNodeId>, path: &[TreeNodeId]) {
    let is_upright = ui.viewport.portrait;
    let has_key = !is_upright && (rect.h >= TALL || chosen.is_none());
    let key = has_key.then(|| rect.cut_bottom(KEY_PICTURE + KEY_CAPTION));
    let plate = match chosen {
        _ if !is_upright => rect.cut_top((rect.h - ui.content_height("talent") - space::GAP).clamp(0.0, SPECIMEN[1])),
        Some(_) => rect.cut_left(SPECIMEN[0]),
        None => rect.cut_left(0.0),
    };
    ui.scroll("talent", rect, |ui, column| match chosen {
        Some(tree_node) => about(ui, column, walker, tree_node, path),
        None => {
            level_bar(ui, column, walker);
            column.text(ui, &tr!("tree.hint"), PROSE);
        }
    });
    let side = plate.size().min_element();
    if let Some(tree_node) = chosen.or(walker.owned().last().copied()).filter(|_| side >= SPECIMEN[0] / 2.0) {
        growth::draw_node(ui, tree_node, Rect::square(plate.center(), side * 0.52), Growth::Blooming(1.0));
    }
    key.into_iter().for_each(|key| draw_key(ui, key));
}

fn about(ui: &mut Ui, column: &mut Column, walker: &Walker, tree_node: TreeNodeId, path: &[TreeNodeId]) {
    column.heading(ui, &words::tree_node_title(tree_node));
    if let Some(lock) = path.iter().rev().find_map(|&step| walker.lock(step)) {
        column.text(ui, &words::refusal(lock), PROSE.bold().color(theme::BAD));
    }
    column.text(ui, &words::tree_node(tree_node), PROSE);
    if let [before @ .., _] = path
        && !before.is_empty()
    {
        column.text(ui, &tr!("tree.on_the_way", n = before.len(), what = words::total_of(before)), Style::SMALL);
    }
}

/// One node at each stage of its growth.
fn draw_key(ui: &mut Ui, rect: Rect) {
    let Some(example) = TreeNodeId::all().find(|tree_node| tree_node.kind == TreeNodeKind::Notable) else { return };
    let stages = [
        (Growth::Sketched, tr!("tree.key.sketched")),
        (Growth::Budding, tr!("tree.key.budding")),
        (Growth::Blooming(1.0), tr!("tree.key.blooming")),
    ];
    for ((stage, caption), mut cell) in stages.into_iter().zip(rect.columns(3, space::TIGHT)) {
        let center = cell.cut_top(KEY_PICTURE).center() + vec2(0.0, space::HAIR);
        growth::draw_node(ui, example, Rect::square(center, KEY_PICTURE * 0.75), stage);
        ui.text(cell, &caption, Style::HAND.size(15.0).centered());
    }
}
