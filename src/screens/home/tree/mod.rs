//! The tree tab: the canvas, its tools, and a note about the chosen node.

mod canvas;
mod dialogs;
mod gifts;
mod growth;
mod lens;
mod panel;

use super::walker::pick_class;
use crate::rules::content::walker::{TreeNodeId, WalkerClassId};
use crate::rules::walker::{Command, Refusal, Walker};
use crate::screens::Action;
use crate::text::describe::walker as words;
use crate::text::tr;
use crate::ui::scale::space;
use crate::ui::{Button, Memo, Rect, Ui, Vec2, theme};
use canvas::{Canvas, Marks};

const ZOOM_STEP: f32 = 1.4;
/// The note's height under an upright page, and its width beside a wide one.
const NOTE_HEIGHT: f32 = 192.0;
const NOTE_WIDTH: f32 = 330.0;
const TOOLS_WIDTH: f32 = 4.0 * theme::MIN_CONTROL + 3.0 * space::TIGHT;
/// How long a node takes to open, and how long the last of a path waits for its turn.
const BLOOM_SECONDS: f32 = 0.6;
const SPREAD_SECONDS: f32 = 0.8;

#[derive(Default)]
pub struct TreeTab {
    class: Option<WalkerClassId>,
    chosen: Option<TreeNodeId>,
    /// The size of the window in which the camera was last aimed. Another size gets a new camera.
    aimed: Option<Vec2>,
    /// The player has stepped back to see the whole tree.
    is_far: bool,
    open: Option<Open>,
    search: dialogs::Search,
    deal: Memo<(TreeNodeId, Walker), Deal>,
    /// The nodes that were just bought, each with how far it has opened. One that waits its turn is below zero.
    opening: Vec<(TreeNodeId, f32)>,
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

impl TreeTab {
    pub fn draw(&mut self, ui: &mut Ui, mut area: Rect, walker: &Walker, actions: &mut Vec<Action>) {
        ui.paper(area);
        let Some(class) = walker.class else {
            return pick_class(ui, area.inset(10.0).centered(super::WIDEST_PAGE, area.h), &mut self.class, actions);
        };
        let note = if ui.viewport.portrait {
            area.cut_bottom(NOTE_HEIGHT + theme::MIN_CONTROL * (ui.text_scale - 1.0))
        } else {
            area.cut_right(NOTE_WIDTH)
        };
        let deal = self
            .chosen
            .map(|tree_node| self.deal.get((tree_node, walker.clone()), || Deal::of(walker, tree_node)).clone());
        let path = deal.as_ref().map_or(&[][..], |deal| &deal.path);
        let tools = area.inset(space::GAP).cut_bottom(theme::MIN_CONTROL).cut_right(TOOLS_WIDTH);
        let canvas = Canvas::open(ui, area, tools);
        self.bloom(ui, &canvas);
        let marks = Marks { chosen: self.chosen, path, found: self.search.matches(), opening: &self.opening };
        let tapped = canvas.draw(ui, walker, &marks);
        if self.aimed.replace(area.size()) == Some(area.size()) {
            self.is_far = canvas.is_far();
        } else if !self.is_far {
            let focus = self.chosen.or(walker.owned().last().copied()).unwrap_or(class.start());
            canvas::frame(ui, area, focus, path);
        }
        self.tools(ui, tools);

        let place = panel::draw(ui, note, walker, self.chosen, path);
        if let Some(deal) = deal.as_ref().filter(|deal| deal.offer(ui, place)) {
            actions.push(Action::Walker(deal.command));
            let wait = |step: usize| step as f32 / path.len() as f32 * SPREAD_SECONDS / BLOOM_SECONDS;
            self.opening = path.iter().enumerate().map(|(step, &bought)| (bought, -wait(step))).collect();
        }
        self.chosen = tapped.or(self.chosen);
        let closed = match self.open {
            Some(Open::Search) => {
                let (is_closed, picked) = dialogs::search(ui, walker, &mut self.search);
                picked.into_iter().for_each(|picked| canvas::frame(ui, area, picked, &walker.path_to(picked)));
                self.chosen = picked.or(self.chosen);
                is_closed || picked.is_some()
            }
            Some(Open::Summary) => dialogs::summary(ui, walker, actions),
            Some(Open::RefundAll) => dialogs::refund_all(ui, walker, actions),
            None => false,
        };
        self.open = ui.tapped("refund-all").then_some(Open::RefundAll).or(self.open);
        self.open.take_if(|_| closed);
    }

    /// Opens what was bought, one node after another, each in a puff of petals.
    fn bloom(&mut self, ui: &mut Ui, canvas: &Canvas) {
        self.opening.retain_mut(|(tree_node, opened)| {
            let before = *opened;
            *opened += ui.seconds * ui.pace / BLOOM_SECONDS;
            if before <= 0.0 && *opened > 0.0 {
                ui.effects.burst(canvas.lens.place(*tree_node), growth::PETAL, 12, growth::side(tree_node.kind));
            }
            ui.keep_animating();
            ui.progress(*opened) < 1.0
        });
    }

    fn tools(&mut self, ui: &mut Ui, mut row: Rect) {
        let mut tool = |ui: &mut Ui, id: &str, icon: &str, key: char, dress: fn(Button) -> Button| {
            let rect = row.cut_left(theme::MIN_CONTROL);
            row.cut_left(space::TIGHT);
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

    /// Buy or Refund. A tap on a node only ever looks. Returns whether it was tapped.
    fn offer(&self, ui: &mut Ui, rect: Rect) -> bool {
        let (button, said) = if matches!(self.command, Command::Refund(_)) {
            (Button::new("refund", tr!("tree.refund")).shortcut('R'), "tree.refunded")
        } else {
            (Button::new("buy", tr!("tree.buy", n = self.path.len())).color(theme::GREEN).shortcut('B'), "tree.bought")
        };
        let is_tapped = ui.button(rect, button.refused(self.refusal.map(words::refusal)));
        if is_tapped {
            ui.announce(tr!(said, name = words::tree_node_name(self.tree_node)));
        }
        is_tapped
    }
}
