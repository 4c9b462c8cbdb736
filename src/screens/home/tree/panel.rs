//! What is written on the note beside the tree.

use super::growth::{self, Growth};
use crate::rules::content::walker::{TreeNodeId, TreeNodeKind};
use crate::rules::modifier;
use crate::rules::walker::Walker;
use crate::screens::home::walker::level_bar;
use crate::text::describe::{self, walker as words};
use crate::text::{name, tr};
use crate::ui::scale::space;
use crate::ui::{Column, Rect, Style, Ui, theme, vec2};

const PROSE: Style = Style::BODY.size(14.0);
/// The side of the chosen node's picture, beside a short note's text and over a tall one's.
const SPECIMEN: [f32; 2] = [76.0, 150.0];
/// A note this tall has room for the key and the Walker's bonuses.
const TALL: f32 = 330.0;
const KEY_PICTURE: f32 = 46.0;
const KEY_CAPTION: f32 = 32.0;

pub fn write(ui: &mut Ui, mut rect: Rect, walker: &Walker, chosen: Option<TreeNodeId>, path: &[TreeNodeId]) {
    let is_tall = rect.h >= TALL;
    if is_tall {
        draw_key(ui, rect.cut_bottom(KEY_PICTURE + KEY_CAPTION));
        rect.cut_bottom(space::ROOMY);
    }
    if let Some(tree_node) = chosen.or(walker.owned().last().copied().filter(|_| is_tall)) {
        let side = SPECIMEN[usize::from(is_tall)];
        let plate = if is_tall { rect.cut_top(side) } else { rect.cut_left(side) };
        growth::draw_node(ui, tree_node, Rect::square(plate.center(), side * 0.58), Growth::Blooming(1.0));
    }
    ui.scroll("talent", rect, |ui, column| {
        match chosen {
            Some(tree_node) => about(ui, column, walker, tree_node, path),
            None => {
                level_bar(ui, column, walker);
                column.text(ui, &tr!("tree.hint"), PROSE);
            }
        }
        if is_tall {
            bonuses(ui, column, walker);
        }
    });
}

fn about(ui: &mut Ui, column: &mut Column, walker: &Walker, tree_node: TreeNodeId, path: &[TreeNodeId]) {
    column.heading(ui, &words::tree_node_title(tree_node));
    column.text(ui, &words::tree_node(tree_node), PROSE);
    if let Some(lock) = path.iter().rev().find_map(|&step| walker.lock(step)) {
        column.text(ui, &words::refusal(lock), PROSE.color(theme::BAD));
    }
    if let [before @ .., _] = path
        && !before.is_empty()
    {
        column.text(ui, &tr!("tree.on_the_way", n = before.len(), what = words::total_of(before)), Style::SMALL);
    }
}

fn bonuses(ui: &mut Ui, column: &mut Column, walker: &Walker) {
    let totals = words::totals(modifier::effects(&walker.modifiers()));
    if let Some(class) = walker.class.filter(|_| !totals.is_empty()) {
        column.heading(ui, &name(class));
        column.text(ui, &describe::sentences(totals), Style::SMALL);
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
