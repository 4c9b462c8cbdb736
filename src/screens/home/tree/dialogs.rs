//! Searching the tree, and the sum of all that the Walker has.

use super::gifts;
use crate::rules::content::walker::{TreeNodeId, TreeNodeKind};
use crate::rules::modifier;
use crate::rules::walker::{Command, Walker};
use crate::screens::home::walker::{ascendancies, level_bar, stances};
use crate::screens::{Action, common};
use crate::text::describe::walker as words;
use crate::text::{self, Language, name, tr, word};
use crate::ui::scale::space;
use crate::ui::{Button, Card, Dialog, Memo, Plate, Style, Ui, theme};

#[derive(Default)]
pub struct Search {
    query: String,
    found: Memo<(String, Language), Vec<TreeNodeId>>,
}

impl Search {
    fn is_blank(&self) -> bool {
        self.query.trim().is_empty()
    }

    /// The nodes whose name, cluster or effect has every word of the query.
    pub fn matches(&mut self) -> &[TreeNodeId] {
        if self.is_blank() {
            return &[];
        }
        let about = |&tree_node: &TreeNodeId| {
            let rest = format!(
                "{} {} {}",
                words::tree_node_title(tree_node),
                name(tree_node.cluster),
                words::tree_node(tree_node)
            );
            [words::tree_node_name(tree_node), rest]
        };
        self.found
            .get((self.query.clone(), text::language()), || text::search(TreeNodeId::all(), &self.query, about))
            .as_slice()
    }
}

/// Returns whether it was closed, and the node that was picked. Its matches stay lit on the tree.
pub fn search(ui: &mut Ui, walker: &Walker, search: &mut Search) -> (bool, Option<TreeNodeId>) {
    let mut picked = None;
    let closed = Dialog::new("tree-search", tr!("tree.search")).show(ui, |ui, column| {
        let mut row = column.take(theme::MIN_CONTROL);
        ui.sprite("icon.search", row.cut_left(theme::MIN_CONTROL).inset(space::SNUG));
        let entered = ui.field(row, tr!("tree.search_hint"), &mut search.query);
        if search.is_blank() {
            column.text(ui, &tr!("tree.greater"), Style::SMALL);
            let greater = TreeNodeId::all().filter(|tree_node| tree_node.kind != TreeNodeKind::Small);
            let plates: Vec<_> = greater.map(|tree_node| (tree_node, plate(walker, tree_node))).collect();
            picked = Plate::grid(ui, column, &plates);
            return;
        }
        let found = search.matches();
        column.text(ui, &tr!("tree.found", n = found.len()), Style::SMALL);
        picked = found.first().copied().filter(|_| entered);
        for &tree_node in found {
            picked = plate(walker, tree_node).offer(ui, column).then_some(tree_node).or(picked);
        }
    });
    (closed, picked)
}

fn plate(walker: &Walker, tree_node: TreeNodeId) -> Plate {
    let id = format!("found-{}", tree_node.as_str());
    let kind = if tree_node.kind == TreeNodeKind::Small { String::new() } else { word("tree.kind", tree_node.kind) };
    let locked = walker.lock(tree_node).map(|_| "icon.lock");
    Plate::new(id, words::tree_node_name(tree_node), gifts::sprite(tree_node), gifts::color(tree_node))
        .tag(kind, if tree_node.kind == TreeNodeKind::Keystone { theme::BAD } else { theme::MUTED })
        .detail(words::tree_node(tree_node))
        .badge(if walker.owns(tree_node) { Some("icon.check") } else { locked })
        .selected(walker.owns(tree_node))
}

/// Returns whether it was closed.
pub fn summary(ui: &mut Ui, walker: &Walker, actions: &mut Vec<Action>) -> bool {
    let reason = walker.check(Command::RefundAll).err().map(words::refusal);
    let refund = Button::new("refund-all", tr!("tree.refund_all")).refused(reason);
    let title = walker.class.map(name).unwrap_or_default();
    Dialog::new("tree-summary", title).button(refund).show(ui, |ui, column| {
        let sources = tr!("tree.sources", n = walker.spent());
        Card::new(common::walker_sprite(walker), tr!("tree.summary"), sources).show_large(ui, column, theme::GREEN);
        level_bar(ui, column, walker);
        gifts::list(ui, column, modifier::effects(&walker.modifiers()));
        stances(ui, column, walker, actions);
        ascendancies(ui, column, walker, actions);
    })
}

/// Returns whether it was answered.
pub fn refund_all(ui: &mut Ui, walker: &Walker, actions: &mut Vec<Action>) -> bool {
    let buttons = [Button::cancel(), Button::new("confirm", tr!("tree.refund")).color(theme::RED)];
    let answer = Dialog::new("refund-all", tr!("tree.refund_all")).ask(ui, buttons, |ui, column| {
        ui.notice(column, ("icon.tree", theme::GREEN), &tr!("tree.refund_question", n = walker.spent()));
    });
    actions.extend((answer == Some(true)).then_some(Action::Walker(Command::RefundAll)));
    answer.is_some()
}
