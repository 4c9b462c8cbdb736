//! The tree, drawn under a camera.

use crate::rules::content::Id;
use crate::rules::content::run::RunEffect;
use crate::rules::content::walker::{ClusterDef, TreeNodeId, TreeNodeKind, WalkerClassId};
use crate::rules::walker::Walker;
use crate::screens::common::Scenery;
use crate::screens::home::walker::stance_sprite;
use crate::text::describe::walker as words;
use crate::text::name;
use crate::ui::scale::stroke;
use crate::ui::{Color, Control, Look, Rect, Style, Ui, Vec2, theme, vec2};
use std::sync::LazyLock;

pub const CAMERA: &str = "tree";
const MARGIN: f32 = 110.0;
/// Further out, nodes are too close for a finger, and a tap zooms in.
const TOUCH_ZOOM: f32 = 0.92;
const MOST_ZOOM: f32 = 1.5;

/// The corner and the size of the whole, in the data's units.
static BOUNDS: LazyLock<(Vec2, Vec2)> = LazyLock::new(|| extent(TreeNodeId::all(), MARGIN));

fn extent(tree_nodes: impl Iterator<Item = TreeNodeId>, margin: f32) -> (Vec2, Vec2) {
    let places = tree_nodes.map(|tree_node| vec2(tree_node.at[0] as f32, tree_node.at[1] as f32));
    let (low, high) = places.fold((Vec2::MAX, Vec2::MIN), |(low, high), at| (low.min(at), high.max(at)));
    (low - margin, high - low + 2.0 * margin)
}

fn on_canvas(tree_node: TreeNodeId) -> Vec2 {
    vec2(tree_node.at[0] as f32, tree_node.at[1] as f32) - BOUNDS.0
}

pub fn look_at(ui: &mut Ui, tree_node: TreeNodeId) {
    ui.aim_camera(CAMERA, on_canvas(tree_node), TOUCH_ZOOM);
}

/// The battle that it helps in, or its stance, or a keystone's faction.
pub fn sprite(tree_node: TreeNodeId) -> String {
    let by_gift = match tree_node.gifts.first() {
        Some(RunEffect::Passive(_) | RunEffect::LordStats(_) | RunEffect::LordGrowth(_) | RunEffect::Rewinds(_)) => {
            "icon.sword"
        }
        Some(RunEffect::Skirmish(_)) => "icon.sword",
        Some(RunEffect::Duel(_) | RunEffect::Bend(_) | RunEffect::HandLevel(_)) => "icon.die",
        Some(RunEffect::Siege(_) | RunEffect::Roadside(_)) => "icon.lantern",
        Some(RunEffect::MaxHp(_)) => "icon.heart",
        Some(RunEffect::Gold(_)) => "icon.gold",
        _ => "icon.boot",
    };
    tree_node
        .stance
        .map(stance_sprite)
        .or(tree_node.quest.map(|quest| quest.faction.key()))
        .unwrap_or_else(|| by_gift.to_owned())
}

/// A starting cluster has its faction's colour, and any other its region's.
fn color(cluster: Id<ClusterDef>) -> Color {
    match WalkerClassId::all().find(|class| class.starting_cluster == cluster).map(|class| class.faction.color) {
        Some(color) => Color::opaque(color),
        None => Scenery::of(cluster.region).ground,
    }
}

pub struct Canvas {
    window: Rect,
    origin: Vec2,
    zoom: f32,
}

impl Canvas {
    pub fn open(ui: &mut Ui, window: Rect) -> Canvas {
        let size = BOUNDS.1;
        let whole = (window.size() / size).min_element().min(TOUCH_ZOOM);
        let content = ui.camera(CAMERA, window, size, whole..=MOST_ZOOM, size / 2.0);
        Canvas { window, origin: content.at(0.0, 0.0), zoom: content.w / size.x }
    }

    pub fn place(&self, tree_node: TreeNodeId) -> Vec2 {
        self.origin + on_canvas(tree_node) * self.zoom
    }

    fn shows(&self, tree_node: TreeNodeId) -> bool {
        self.window.inset(-40.0).contains(self.place(tree_node))
    }

    /// Returns the node that was tapped.
    pub fn draw(
        &self,
        ui: &mut Ui,
        walker: &Walker,
        chosen: Option<TreeNodeId>,
        path: &[TreeNodeId],
        found: &[TreeNodeId],
    ) -> Option<TreeNodeId> {
        let mut tapped = None;
        ui.clipped(self.window, |ui| {
            ui.gradient(self.window, 0.0, theme::INK.darker(0.45), theme::NIGHT);
            Id::all().for_each(|cluster| self.draw_haze(ui, cluster));
            self.draw_links(ui, walker, path);
            for tree_node in TreeNodeId::all().filter(|&tree_node| self.shows(tree_node)) {
                let halo = [(path.contains(&tree_node), theme::SKY), (found.contains(&tree_node), theme::GOOD)];
                self.draw_node(
                    ui,
                    walker,
                    tree_node,
                    halo.into_iter().find(|halo| halo.0).map(|halo| halo.1),
                    chosen == Some(tree_node),
                );
                if self.zoom >= TOUCH_ZOOM - 0.01 {
                    let rect = Rect::square(self.place(tree_node), theme::MIN_CONTROL);
                    let control = Control::new(
                        format!("talent-{}", tree_node.as_str()),
                        words::tree_node_label(walker, tree_node),
                        rect,
                    );
                    tapped = ui.control(control.selected(chosen == Some(tree_node))).then_some(tree_node).or(tapped);
                }
            }
            Id::all().for_each(|cluster| self.draw_name(ui, walker, cluster));
        });
        let Some(at) = ui.tapped_nothing().filter(|&at| self.window.contains(at) && self.zoom < TOUCH_ZOOM - 0.01)
        else {
            return tapped;
        };
        let nearest = TreeNodeId::all().min_by_key(|&tree_node| self.place(tree_node).distance(at) as i32)?;
        look_at(ui, nearest);
        Some(nearest)
    }

    fn cluster_rect(&self, cluster: Id<ClusterDef>) -> Rect {
        let (corner, size) = extent(TreeNodeId::all().filter(|tree_node| tree_node.cluster == cluster), 0.0);
        let corner = self.origin + (corner - BOUNDS.0) * self.zoom;
        Rect::new(corner.x, corner.y, size.x * self.zoom, size.y * self.zoom)
    }

    fn draw_haze(&self, ui: &mut Ui, cluster: Id<ClusterDef>) {
        let rect = self.cluster_rect(cluster);
        ui.glow(rect.inset(-10.0 * self.zoom), rect.w.max(rect.h), 60.0 * self.zoom, color(cluster).alpha(0.2));
    }

    fn draw_name(&self, ui: &mut Ui, walker: &Walker, cluster: Id<ClusterDef>) {
        let center = self.origin + (vec2(cluster.label[0] as f32, cluster.label[1] as f32) - BOUNDS.0) * self.zoom;
        if self.zoom < 0.3 || !self.window.inset(-90.0).contains(center) {
            return;
        }
        let style = Style::BADGE
            .size(if self.zoom < TOUCH_ZOOM - 0.01 { 12.0 } else { 14.0 })
            .color(color(cluster).lighter(0.6));
        ui.text(Rect::around(center, 200.0, 22.0), &name(cluster), style);
        if cluster.gate().is_some_and(|region| !walker.regions.contains(&region)) {
            let left = ui.text_width(&name(cluster), style).min(200.0) / 2.0 + 10.0;
            ui.sprite("icon.lock", Rect::square(center - vec2(left, 0.0), 16.0));
        }
    }

    fn draw_links(&self, ui: &mut Ui, walker: &Walker, path: &[TreeNodeId]) {
        for (from, &to) in TreeNodeId::all().flat_map(|from| from.def().links.iter().map(move |to| (from, to))) {
            let lit = |tree_node| walker.owns(tree_node) || path.contains(&tree_node);
            let (width, color) = match (walker.owns(from) && walker.owns(to), lit(from) && lit(to)) {
                (true, _) => (7.0, theme::GOLD),
                (_, true) => (7.0, theme::SKY),
                _ => (3.5, theme::EDGE),
            };
            ui.line(self.place(from), self.place(to), (width * self.zoom).max(1.0), color);
        }
    }

    fn draw_node(&self, ui: &mut Ui, walker: &Walker, tree_node: TreeNodeId, halo: Option<Color>, chosen: bool) {
        let (center, owned, locked) = (self.place(tree_node), walker.owns(tree_node), walker.lock(tree_node).is_some());
        let (side, rounding) = match tree_node.kind {
            TreeNodeKind::Small => (32.0, 1.0),
            TreeNodeKind::Notable => (48.0, 1.0),
            TreeNodeKind::Keystone => (54.0, 0.22),
        };
        let rect = Rect::square(center, side * self.zoom);
        let (radius, tint) = (rect.w * rounding, color(tree_node.cluster));
        if let Some(halo) = halo.or(owned.then_some(theme::GOLD.alpha(0.6))) {
            ui.glow(rect.inset(-3.0), radius, 8.0, halo);
        }
        let (top, rim) = if owned {
            (theme::GOLD, theme::CREAM)
        } else if locked {
            (theme::PANEL, theme::EDGE)
        } else {
            (tint.darker(0.45), tint)
        };
        ui.gradient(rect, radius, top, top.darker(0.3));
        ui.outline(rect, radius, (side / 14.0 * self.zoom).max(1.0), rim);
        // Scaling one picture keeps a pinch from filling the atlas with every size.
        let look = Look { grey: if locked { 0.9 } else { 0.0 }, ..Look::PLAIN }.faded(if locked { 0.6 } else { 1.0 });
        ui.sprite_with(&sprite(tree_node), Rect::square(center, 40.0), look.scaled(rect.w * 0.68 / 40.0));
        if chosen {
            ui.outline(rect.inset(-6.0), radius + 6.0, stroke::BOLD, theme::CREAM);
        }
    }
}
