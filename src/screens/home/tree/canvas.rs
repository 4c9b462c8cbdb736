//! The tree, drawn on a page under a camera.

use super::growth::{self, Growth};
use super::lens::{Lens, at};
use crate::rules::content::Id;
use crate::rules::content::walker::{ClusterDef, TreeNodeId};
use crate::rules::walker::Walker;
use crate::text::describe::walker as words;
use crate::text::name;
use crate::ui::scale::{icon, radius, space, stroke};
use crate::ui::{Control, Look, Rect, Style, Ui, Vec2, theme, vec2};
use std::sync::LazyLock;

pub const CAMERA: &str = "tree";
const MARGIN: f32 = 170.0;
/// Further out, nodes are too close for a finger, and a tap zooms in.
const TOUCH_ZOOM: f32 = 0.92;
/// Further out, nodes shrink no more, or they would be specks.
const LEAST_NODE_ZOOM: f32 = 0.3;
const ZOOM_SLACK: f32 = 0.01;
const MOST_ZOOM: f32 = 1.5;
/// Further out, the clusters' names would cover them.
const NAME_ZOOM: f32 = 0.45;
/// Between a path and the edge of the window that frames it.
const FRAME_MARGIN: f32 = 64.0;
const NAME: Style = Style::QUOTE.size(15.0).color(theme::SEPIA);
const NAME_HEIGHT: f32 = 20.0;
/// The height of the box of a bough's sprite, in the data's units.
const BOUGH_GIRTH: f32 = 112.0;

/// The crown and the trunk, in the data's units.
static BOUNDS: LazyLock<Rect> = LazyLock::new(|| {
    let crown = extent(TreeNodeId::all()).inset(-MARGIN);
    Rect { h: growth::TRUNK.bottom() - crown.y, ..crown }
});
static CLUSTERS: LazyLock<Vec<(Id<ClusterDef>, Rect)>> = LazyLock::new(|| {
    let members = |cluster| TreeNodeId::all().filter(move |tree_node| tree_node.cluster == cluster);
    Id::all().map(|cluster| (cluster, extent(members(cluster)))).collect()
});

fn extent(tree_nodes: impl Iterator<Item = TreeNodeId>) -> Rect {
    let (low, high) = tree_nodes.map(at).fold((Vec2::MAX, Vec2::MIN), |(low, high), at| (low.min(at), high.max(at)));
    Rect::new(low.x, low.y, high.x - low.x, high.y - low.y)
}

fn links() -> impl Iterator<Item = [TreeNodeId; 2]> {
    TreeNodeId::all().flat_map(|from| from.def().links.iter().map(move |&to| [from, to]))
}

fn look_at(ui: &mut Ui, tree_node: TreeNodeId) {
    ui.aim_camera(CAMERA, at(tree_node) - BOUNDS.at(0.0, 0.0), TOUCH_ZOOM);
}

/// Stands back to show the whole of the `path` to a node, as far as names can still be read.
pub fn frame(ui: &mut Ui, window: Rect, tree_node: TreeNodeId, path: &[TreeNodeId]) {
    let (whole, room) = (extent(path.iter().copied().chain([tree_node])), window.inset(FRAME_MARGIN).size());
    let zoom = (room / whole.size().max(Vec2::ONE)).min_element().clamp(NAME_ZOOM + ZOOM_SLACK, TOUCH_ZOOM);
    let reach = room.max(Vec2::ZERO) / 2.0 / zoom;
    let center = whole.center().clamp(at(tree_node) - reach, at(tree_node) + reach);
    // Aiming only ever zooms in.
    ui.zoom_camera(CAMERA, 0.0);
    ui.aim_camera(CAMERA, center - BOUNDS.at(0.0, 0.0), zoom);
}

/// What is picked out on the tree.
pub struct Marks<'a> {
    pub chosen: Option<TreeNodeId>,
    /// The nodes that buying the chosen one would buy.
    pub path: &'a [TreeNodeId],
    pub found: &'a [TreeNodeId],
    /// The nodes that were just bought, each with how far it has opened.
    pub opening: &'a [(TreeNodeId, f32)],
}

pub struct Canvas {
    pub lens: Lens,
    /// Where the buttons float. A node beneath them cannot be tapped.
    tools: Rect,
}

impl Canvas {
    pub fn open(ui: &mut Ui, window: Rect, tools: Rect) -> Canvas {
        let size = BOUNDS.size();
        let whole = (window.size() / size).min_element().min(TOUCH_ZOOM);
        let content = ui.camera(CAMERA, window, size, whole..=MOST_ZOOM, size / 2.0);
        let zoom = content.w / size.x;
        Canvas { lens: Lens { window, origin: content.at(0.0, 0.0) - BOUNDS.at(0.0, 0.0) * zoom, zoom }, tools }
    }

    /// Whether the camera stands so far back that it shows the tree rather than a part of it.
    pub fn is_far(&self) -> bool {
        self.lens.zoom < NAME_ZOOM
    }

    fn is_within_touch(&self) -> bool {
        self.lens.zoom >= TOUCH_ZOOM - ZOOM_SLACK
    }

    /// Returns the node that was tapped.
    pub fn draw(&self, ui: &mut Ui, walker: &Walker, marks: &Marks) -> Option<TreeNodeId> {
        let tapped = ui.clipped(self.lens.window, |ui| {
            growth::draw_crown(ui, &self.lens, walker, &CLUSTERS);
            for &(_, rect) in CLUSTERS.iter().filter(|&&(cluster, _)| growth::is_gated(walker, cluster)) {
                growth::draw_mist(ui, &self.lens, rect);
            }
            let next = self.draw_links(ui, walker, marks.path);
            let mut tapped = None;
            let sight = self.lens.window.inset(-theme::MIN_CONTROL);
            for tree_node in TreeNodeId::all().filter(|&tree_node| sight.contains(self.lens.place(tree_node))) {
                if self.draw_node(ui, walker, tree_node, marks, next.contains(&tree_node)) {
                    tapped = Some(tree_node);
                }
            }
            Id::all().for_each(|cluster| self.draw_name(ui, walker, cluster));
            tapped
        });
        if self.is_within_touch() {
            return tapped;
        }
        let near = |at: Vec2| TreeNodeId::all().min_by_key(|&tree_node| self.lens.place(tree_node).distance(at) as i32);
        let nearest = tapped.or_else(|| near(ui.tapped_nothing().filter(|&at| self.lens.window.contains(at))?))?;
        look_at(ui, nearest);
        Some(nearest)
    }

    fn draw_name(&self, ui: &mut Ui, walker: &Walker, cluster: Id<ClusterDef>) {
        let center = self.lens.on_screen(vec2(cluster.label[0] as f32, cluster.label[1] as f32));
        let words = name(cluster);
        let tag = Rect::around(center, ui.text_width(&words, NAME) / ui.text_scale + space::ROOMY, NAME_HEIGHT);
        if self.is_far() || tag.intersect(self.lens.window).is_empty() || !tag.intersect(self.tools).is_empty() {
            return;
        }
        ui.cut_slab(tag.inset(-stroke::THIN), radius::SMALL, theme::FADED_INK, theme::FADED_INK);
        ui.cut_slab(tag, radius::SMALL, theme::SLIP, theme::SLIP);
        ui.text_at(center, &words, NAME, 1.0);
        if growth::is_gated(walker, cluster) {
            ui.sprite("icon.lock", Rect::square(tag.at(0.0, 0.5) - vec2(space::SNUG, 0.0), icon::SMALL));
        }
    }

    /// Returns the nodes that are next to what is owned.
    fn draw_links(&self, ui: &mut Ui, walker: &Walker, path: &[TreeNodeId]) -> Vec<TreeNodeId> {
        let mut next = Vec::new();
        for (index, ends) in links().map(growth::outward).enumerate() {
            let owned = ends.map(|end| walker.owns(end));
            let (sprite, tint) = if owned == [true; 2] {
                ("tree.bough", None)
            } else if ends.iter().all(|end| walker.owns(*end) || path.contains(end)) {
                ("tree.bare_bough", Some(theme::GOLD))
            } else if owned.contains(&true) && ends.iter().all(|&end| walker.lock(end).is_none()) {
                ("tree.bare_bough", Some(theme::BRASS))
            } else {
                ("tree.dark_bough", None)
            };
            if owned.contains(&true) {
                next.extend(ends);
            }
            let girth = BOUGH_GIRTH * self.lens.zoom * if index % 2 == 0 { 1.0 } else { -1.0 };
            growth::draw_wood(ui, sprite, ends.map(|end| self.lens.place(end)), girth, Look { tint, ..Look::PLAIN });
        }
        next
    }

    /// Returns whether it was tapped.
    fn draw_node(&self, ui: &mut Ui, walker: &Walker, tree_node: TreeNodeId, marks: &Marks, is_next: bool) -> bool {
        let rect = Rect::square(
            self.lens.place(tree_node),
            growth::side(tree_node.kind) * self.lens.zoom.max(LEAST_NODE_ZOOM),
        );
        let opened = marks.opening.iter().find(|opening| opening.0 == tree_node).map_or(1.0, |opening| opening.1);
        let growth = match walker.owns(tree_node) {
            true if opened > 0.0 => Growth::Blooming(opened),
            false if walker.lock(tree_node).is_some() => Growth::Locked,
            false if !is_next && !marks.path.contains(&tree_node) => Growth::Distant,
            _ => Growth::Budding,
        };
        if marks.found.contains(&tree_node) {
            ui.ring(rect.center(), rect.w * 0.6 + stroke::BOLD, stroke::BOLD, theme::CREAM);
        }
        let is_chosen = marks.chosen == Some(tree_node);
        growth::draw_node(ui, tree_node, rect, growth);
        if is_chosen {
            let reach = rect.w / 2.0 + space::GAP;
            ui.ring(rect.center(), reach + stroke::PLAIN, stroke::BOLD + 2.0 * stroke::PLAIN, theme::CREAM);
            ui.ring(rect.center(), reach, stroke::BOLD, theme::RED);
        }
        let rect = Rect::square(rect.center(), theme::MIN_CONTROL);
        (self.is_within_touch() || is_chosen) && rect.intersect(self.tools).is_empty() && {
            let label = words::tree_node_label(walker, tree_node);
            ui.control(Control::new(format!("talent-{}", tree_node.as_str()), label, rect).selected(is_chosen))
        }
    }
}
