//! Searching the tree, and the sum of all that the Walker has.

use super::{canvas, growth};
use crate::rules::content::walker::TreeNodeId;
use crate::rules::modifier;
use crate::rules::walker::{Command, Walker};
use crate::screens::home::walker::{ascendancies, level_bar, stances};
use crate::screens::{Action, common};
use crate::text::describe::{self, walker as words};
use crate::text::{self, Language, name, tr};
use crate::ui::{Button, Card, Dialog, Memo, Style, Ui, theme};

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

/// Returns whether it was closed. Its matches stay lit on the tree.
pub fn search(ui: &mut Ui, walker: &Walker, search: &mut Search, chosen: &mut Option<TreeNodeId>) -> bool {
    let mut picked = None;
    let closed = Dialog::new("tree-search", tr!("tree.search")).show(ui, |ui, column| {
        let entered = ui.field(column.take(theme::MIN_CONTROL), tr!("tree.search_hint"), &mut search.query);
        let found = if search.is_blank() {
            TreeNodeId::all()
                .filter(|tree_node| tree_node.kind != crate::rules::content::walker::TreeNodeKind::Small)
                .collect()
        } else {
            search.matches().to_vec()
        };
        column.text(
            ui,
            &tr!(if search.is_blank() { "tree.greater" } else { "tree.found" }, n = found.len()),
            Style::SMALL,
        );
        picked = found.first().copied().filter(|_| entered);
        for tree_node in found {
            // The note beside the tree has the rest, once it is picked.
            let gist = words::tree_node(tree_node).lines().next().unwrap_or_default().to_owned();
            let card = Card::new(growth::sprite(tree_node), words::tree_node_title(tree_node), gist)
                .kind(name(tree_node.cluster), growth::color(tree_node.cluster));
            if card.selected(walker.owns(tree_node)).offer(ui, column, format!("found-{}", tree_node.as_str())) {
                picked = Some(tree_node);
            }
        }
    });
    picked.into_iter().for_each(|tree_node| canvas::look_at(ui, tree_node));
    *chosen = picked.or(*chosen);
    closed || picked.is_some()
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
        for line in words::totals(modifier::effects(&walker.modifiers())) {
            column.remark(ui, "tree.leaves", &describe::sentences([line]), Style::BODY.size(14.0));
        }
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
