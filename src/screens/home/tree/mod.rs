//! The tree tab: the canvas, its tools, and a panel about the chosen node.

mod canvas;
mod dialogs;

use super::walker::pick_class;
use crate::rules::content::walker::{TreeNodeId, WalkerClassId};
use crate::rules::walker::{Command, Refusal, Walker};
use crate::screens::Action;
use crate::text::describe::walker as words;
use crate::text::tr;
use crate::ui::scale::space;
use crate::ui::{Button, Column, Memo, Rect, Style, Ui, theme};
use canvas::Canvas;

const ZOOM_STEP: f32 = 1.4;

#[derive(Default)]
pub struct TreeTab {
    class: Option<WalkerClassId>,
    chosen: Option<TreeNodeId>,
    /// The camera has been put over the Walker's start.
    aimed: bool,
    open: Option<Open>,
    search: dialogs::Search,
    deal: Memo<(TreeNodeId, Walker), Deal>,
}

/// Buying or refunding the chosen node.
#[derive(Clone)]
struct Deal {
    tree_node: TreeNodeId,
    /// The nodes that it buys.
    path: Vec<TreeNodeId>,
    command: Command,
    refusal: Option<Refusal>,
}

#[derive(Clone, Copy)]
enum Open {
    Search,
    Summary,
    RefundAll,
}

fn about(ui: &mut Ui, column: &mut Column, walker: &Walker, tree_node: TreeNodeId, path: &[TreeNodeId]) {
    column.text(ui, &words::tree_node_title(tree_node), Style::LABEL.color(theme::GOLD));
    column.text(ui, &words::tree_node(tree_node), Style::BODY.size(14.0));
    if let Some(lock) = path.iter().rev().find_map(|&step| walker.lock(step)) {
        column.text(ui, &words::refusal(lock), Style::BODY.size(14.0).color(theme::BAD));
    }
    if let [before @ .., _] = path
        && !before.is_empty()
    {
        column.text(ui, &tr!("tree.on_the_way", n = before.len(), what = words::total_of(before)), Style::SMALL);
    }
}

impl TreeTab {
    pub fn draw(&mut self, ui: &mut Ui, mut area: Rect, walker: &Walker, actions: &mut Vec<Action>) {
        let Some(class) = walker.class else {
            return pick_class(ui, area.inset(10.0).centered(super::WIDEST_PAGE, area.h), &mut self.class, actions);
        };
        let portrait = ui.viewport.portrait;
        let mut panel =
            if portrait { area.cut_bottom((area.h * 0.3).clamp(176.0, 220.0)) } else { area.cut_right(300.0) };
        let deal = self
            .chosen
            .map(|tree_node| self.deal.get((tree_node, walker.clone()), || Deal::of(walker, tree_node)).clone());
        let path = deal.as_ref().map_or(&[][..], |deal| &deal.path);
        let canvas = Canvas::open(ui, area);
        let tapped = canvas.draw(ui, walker, self.chosen, path, self.search.matches());
        if !std::mem::replace(&mut self.aimed, true) {
            canvas::look_at(ui, walker.owned().last().copied().unwrap_or(class.start()));
        }

        ui.fill(panel, 0.0, theme::NIGHT);
        panel = panel.inset(space::GAP);
        let mut row = panel.cut_bottom(theme::MIN_CONTROL);
        self.tools(ui, &mut row);
        actions.extend(deal.as_ref().and_then(|deal| deal.offer(ui, row, &canvas)));
        panel.cut_bottom(6.0);
        ui.scroll("talent", panel, |ui, column| match self.chosen {
            Some(tree_node) => about(ui, column, walker, tree_node, path),
            None => {
                super::walker::level_bar(ui, column, walker);
                column.text(ui, &tr!("tree.hint"), Style::BODY.size(14.0));
            }
        });
        self.chosen = tapped.or(self.chosen);
        let closed = match self.open {
            Some(Open::Search) => dialogs::search(ui, walker, &mut self.search, &mut self.chosen),
            Some(Open::Summary) => dialogs::summary(ui, walker, actions),
            Some(Open::RefundAll) => dialogs::refund_all(ui, walker, actions),
            None => false,
        };
        self.open = ui.tapped("refund-all").then_some(Open::RefundAll).or(self.open);
        self.open.take_if(|_| closed);
    }

    fn tools(&mut self, ui: &mut Ui, row: &mut Rect) {
        let mut tool = |ui: &mut Ui, id: &str, icon: &str, key: char, dress: fn(Button) -> Button| {
            let rect = row.cut_left(theme::MIN_CONTROL);
            row.cut_left(3.0);
            ui.button(rect, dress(Button::icon(id, icon, tr!(format!("tree.{id}"))).shortcut(key)))
        };
        for (id, icon, key, factor) in
            [("zoom-out", "icon.minus", 'O', 1.0 / ZOOM_STEP), ("zoom-in", "icon.plus", 'I', ZOOM_STEP)]
        {
            if tool(ui, id, icon, key, Button::repeatable) {
                ui.zoom_camera(canvas::CAMERA, factor);
            }
        }
        for (id, icon, key, open) in
            [("search", "icon.search", 'F', Open::Search), ("summary", "icon.info", 'S', Open::Summary)]
        {
            if tool(ui, id, icon, key, |button| button) {
                self.open = Some(open);
            }
        }
    }
}

impl Deal {
    fn of(walker: &Walker, tree_node: TreeNodeId) -> Deal {
        let command = if walker.owns(tree_node) { Command::Refund(tree_node) } else { Command::Buy(tree_node) };
        Deal { tree_node, path: walker.path_to(tree_node), command, refusal: walker.check(command).err() }
    }

    /// Buy or Refund. A tap on a node only ever looks.
    fn offer(&self, ui: &mut Ui, rect: Rect, canvas: &Canvas) -> Option<Action> {
        let (button, said) = if matches!(self.command, Command::Refund(_)) {
            (Button::new("refund", tr!("tree.refund")).shortcut('R'), "tree.refunded")
        } else {
            (Button::new("buy", tr!("tree.buy", n = self.path.len())).color(theme::GREEN).shortcut('B'), "tree.bought")
        };
        ui.button(rect, button.refused(self.refusal.map(words::refusal))).then(|| {
            self.path.iter().for_each(|&step| ui.effects.burst(canvas.place(step), theme::GOLD, 12, 44.0));
            ui.announce(tr!(said, name = words::tree_node_name(self.tree_node)));
            Action::Walker(self.command)
        })
    }
}
