//! What is written on the note beside the tree.

use super::gifts;
use super::growth::{self, Growth};
use crate::rules::content::walker::{TreeNodeId, TreeNodeKind};
use crate::rules::modifier::Modifier;
use crate::rules::walker::Walker;
use crate::screens::home::walker::{level_bar, stance_sprite};
use crate::text::describe::walker as words;
use crate::text::{tr, word};
use crate::ui::scale::space;
use crate::ui::{Column, Rect, Style, Ui, theme, vec2};

const PROSE: Style = Style::BODY.size(14.0);
/// The least and the most room for the chosen node's picture, which takes what the text leaves.
const SPECIMEN: [f32; 2] = [44.0, 240.0];
const DEAL_WIDTH: f32 = 116.0;
const KEY_PICTURE: f32 = 46.0;
const KEY_CAPTION: f32 = 32.0;

/// Returns the place for the button that buys or refunds the chosen node.
pub fn draw(ui: &mut Ui, note: Rect, walker: &Walker, chosen: Option<TreeNodeId>, path: &[TreeNodeId]) -> Rect {
    ui.note(note);
    let mut rect = note.pad(space::ROOMY + space::TIGHT, space::ROOMY);
    let Some(tree_node) = chosen else {
        welcome(ui, rect, walker);
        return Rect::default();
    };
    let mut head = rect.cut_top(if ui.viewport.portrait { theme::MIN_CONTROL * ui.text_scale } else { 0.0 });
    let deal = if ui.viewport.portrait {
        head.cut_right(DEAL_WIDTH).centered(DEAL_WIDTH, theme::MIN_CONTROL)
    } else {
        let deal = rect.cut_bottom(theme::MIN_CONTROL);
        rect.cut_bottom(space::GAP);
        draw_specimen(ui, &mut rect, tree_node);
        head = rect.cut_top(theme::MIN_CONTROL);
        deal
    };
    growth::draw_node(ui, tree_node, Rect::square(head.cut_left(SPECIMEN[0]).center(), SPECIMEN[0]), Growth::Distant);
    ui.text(head.pad(space::GAP, 0.0), &words::tree_node_title(tree_node), Style::NAME);
    rect.cut_top(space::SNUG);
    ui.scroll("talent", rect, |ui, column| about(ui, column, walker, tree_node, path));
    deal
}

/// The node as it looks in bloom, in whatever room the text leaves at the top of `rect`.
fn draw_specimen(ui: &mut Ui, rect: &mut Rect, tree_node: TreeNodeId) {
    let spare = rect.h - ui.content_height("talent") - theme::MIN_CONTROL - 2.0 * space::GAP;
    if spare >= 2.0 * SPECIMEN[0] {
        let plate = rect.cut_top(spare.min(SPECIMEN[1]));
        rect.cut_top(space::GAP);
        ui.sunburst(plate, gifts::color(tree_node));
        growth::draw_node(ui, tree_node, Rect::square(plate.center(), plate.h * 0.54), Growth::Blooming(1.0));
    }
}

fn welcome(ui: &mut Ui, mut rect: Rect, walker: &Walker) {
    draw_key(ui, rect.cut_bottom(KEY_PICTURE + KEY_CAPTION));
    if let Some(&newest) = walker.owned().last().filter(|_| !ui.viewport.portrait) {
        draw_specimen(ui, &mut rect, newest);
    }
    ui.scroll("talent", rect, |ui, column| {
        level_bar(ui, column, walker);
        column.text(ui, &tr!("tree.hint"), PROSE);
        if !ui.viewport.portrait {
            points_left(ui, column, walker);
        }
    });
}

fn points_left(ui: &mut Ui, column: &mut Column, walker: &Walker) {
    column.text(ui, &tr!("tree.to_spend", n = walker.points()), Style::HAND.centered());
}

fn about(ui: &mut Ui, column: &mut Column, walker: &Walker, tree_node: TreeNodeId, path: &[TreeNodeId]) {
    if let Some(lock) = path.iter().rev().find_map(|&step| walker.lock(step)) {
        column.text(ui, &words::refusal(lock), PROSE.bold().color(theme::BAD));
    }
    column.text(ui, &words::tree_node(tree_node), PROSE);
    if let [before @ .., _] = path
        && !before.is_empty()
    {
        column.heading(ui, &tr!("tree.on_the_way", n = before.len()));
        for stance in before.iter().filter_map(|step| step.stance) {
            column.remark(ui, &stance_sprite(stance), &word("stance", stance), PROSE);
        }
        gifts::list(ui, column, before.iter().flat_map(|&step| Modifier::TreeNode(step).effects()));
    }
    points_left(ui, column, walker);
}

/// One node at each stage of its growth.
fn draw_key(ui: &mut Ui, rect: Rect) {
    let Some(example) = TreeNodeId::all().find(|tree_node| tree_node.kind == TreeNodeKind::Notable) else { return };
    let stages = [
        (Growth::Distant, tr!("tree.key.distant")),
        (Growth::Budding, tr!("tree.key.budding")),
        (Growth::Blooming(1.0), tr!("tree.key.blooming")),
    ];
    for ((stage, caption), mut cell) in stages.into_iter().zip(rect.columns(3, space::TIGHT)) {
        let center = cell.cut_top(KEY_PICTURE).center() + vec2(0.0, space::HAIR);
        growth::draw_node(ui, example, Rect::square(center, KEY_PICTURE * 0.75), stage);
        ui.text(cell, &caption, Style::HAND.size(15.0).centered());
    }
}
