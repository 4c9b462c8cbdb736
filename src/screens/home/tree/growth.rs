//! The tree's wood, leaves and flowers, and how each looks as it grows.

use super::gifts;
use super::lens::{Lens, at};
use crate::rules::content::Id;
use crate::rules::content::walker::{ClusterDef, TreeNodeId, TreeNodeKind, WalkerClassId};
use crate::rules::walker::Walker;
use crate::screens::common::Scenery;
use crate::ui::{Color, Look, Rect, Ui, Vec2, ease, theme, vec2};

/// Where the trunk stands, in the data's units, and where its limbs part.
pub const TRUNK: Rect = Rect::new(-800.0, 740.0, 1600.0, 1000.0);
const FORK: Vec2 = vec2(0.0, 1100.0);
const TREETOP: Vec2 = vec2(0.0, -800.0);
/// The far hills, and the deep shade behind the clusters.
const HILLS: Rect = Rect::new(-4400.0, -1200.0, 8800.0, 4800.0);
const CROWN: Rect = Rect::new(-1080.0, -1020.0, 2160.0, 2060.0);
const SHADE: Color = Color::hex(0x2c6446);
const SKY: Color = Color::hex(0x6dbbe8);
/// The leaves of a cluster that cannot be reached yet.
const DUSK: Color = Color::hex(0x7fb4d6);
/// How steeply a limb climbs to its cluster.
const CLIMB: f32 = 0.7;
/// How far leaves reach beyond a cluster's nodes.
const LEAF_MARGIN: f32 = 135.0;
/// Ink may reach this far beyond a sprite's box.
const OVERFLOW: f32 = 1.1;
const LEAF: Color = Color::hex(0x7cdc48);
pub const PETAL: Color = Color::hex(0xffa9c6);
const LOCKED: Look = Look { grey: 0.45, ..Look::PLAIN };

#[derive(Clone, Copy, PartialEq)]
pub enum Growth {
    Locked,
    Distant,
    /// Next to what is owned, or on the way to the chosen node.
    Budding,
    /// Owned, with how far it has opened, from 0 to 1.
    Blooming(f32),
}

/// A starting cluster has its faction's colour, and any other its region's.
fn color(cluster: Id<ClusterDef>) -> Color {
    match WalkerClassId::all().find(|class| class.starting_cluster == cluster).map(|class| class.faction.color) {
        Some(color) => Color::opaque(color),
        None => Scenery::of(cluster.region).foliage,
    }
}

pub fn is_gated(walker: &Walker, cluster: Id<ClusterDef>) -> bool {
    cluster.gate().is_some_and(|region| !walker.regions.contains(&region))
}

/// Draws a sprite at any size from one of a few pictures, so that a pinch does not fill the atlas.
fn stamp(ui: &mut Ui, sprite: &str, center: Vec2, size: Vec2, look: Look) {
    if Rect::square(center, size.max_element() * OVERFLOW).intersect(ui.viewport.rect).is_empty() {
        return;
    }
    let side = ((size.max_element() * 0.75) as u32).next_power_of_two() as f32;
    ui.sprite_with(sprite, Rect::square(center, side), Look { scale: look.scale * size / side, ..look });
}

/// Lays a bough or a limb between two points of the screen. A negative `girth` bends it the other way.
pub fn draw_wood(ui: &mut Ui, sprite: &str, [from, to]: [Vec2; 2], girth: f32, look: Look) {
    let look = Look { angle: (to - from).to_angle(), ..look };
    stamp(ui, sprite, from.midpoint(to), vec2(from.distance(to), girth), look);
}

/// The country, the trunk, a limb to each cluster, and its leaves, which are in sunlight once any of it is owned.
pub fn draw_crown(ui: &mut Ui, lens: &Lens, walker: &Walker, clusters: &[(Id<ClusterDef>, Rect)]) {
    let on_screen = |rect: Rect| Rect::around(lens.on_screen(rect.center()), rect.w * lens.zoom, rect.h * lens.zoom);
    let [hills, crown, trunk] = [HILLS, CROWN, TRUNK].map(on_screen);
    ui.gradient(
        Rect { h: (hills.center().y - lens.window.y).min(lens.window.h), ..lens.window },
        0.0,
        SKY,
        SKY.alpha(0.0),
    );
    stamp(ui, "tree.hills", hills.center(), hills.size(), Look::PLAIN);
    stamp(ui, "tree.foliage", crown.center(), crown.size(), Look { color: SHADE, flash: 0.35, ..Look::PLAIN });
    let limb = |ui: &mut Ui, from: Vec2, to: Vec2, girth: f32| {
        let ends = [from, to].map(|point| lens.on_screen(point));
        draw_wood(ui, "tree.limb", ends, girth * lens.zoom, Look::PLAIN);
    };
    for (_, rect) in clusters {
        let tip = rect.center();
        let root = vec2(0.0, (tip.y + tip.x.abs() * CLIMB + LEAF_MARGIN).min(FORK.y));
        limb(ui, root, tip, root.distance(tip) * 0.7 * tip.x.signum());
    }
    limb(ui, FORK, TREETOP, TRUNK.w);
    stamp(ui, "tree.trunk", trunk.center(), trunk.size(), Look::PLAIN);
    let owned = walker.owned();
    for (index, &(cluster, rect)) in clusters.iter().enumerate() {
        let (center, size) = (lens.on_screen(rect.center()), (rect.size() + 2.0 * LEAF_MARGIN) * lens.zoom);
        let leaves = LEAF.mix(color(cluster), 0.3);
        let color = if owned.iter().any(|tree_node| tree_node.cluster == cluster) {
            leaves.mix(theme::GOLD, 0.2)
        } else if is_gated(walker, cluster) {
            leaves.mix(DUSK, 0.75)
        } else {
            leaves.mix(SHADE, 0.25)
        };
        stamp(ui, "tree.foliage", center, size, Look { color, ..Look::PLAIN }.mirrored(index % 2 == 0));
    }
}

pub fn draw_mist(ui: &mut Ui, lens: &Lens, cluster: Rect) {
    let size = (cluster.size() + LEAF_MARGIN) * lens.zoom;
    for (down, mirror) in [(0.2, false), (0.8, true)] {
        stamp(ui, "tree.mist", lens.on_screen(cluster.at(0.5, down)), size, Look::PLAIN.mirrored(mirror).faded(0.3));
    }
}

/// The ends of a link, from the one that is nearer the trunk.
pub fn outward([a, b]: [TreeNodeId; 2]) -> [TreeNodeId; 2] {
    if at(a).distance(FORK) < at(b).distance(FORK) { [a, b] } else { [b, a] }
}

/// The side of a node's picture, in the data's units.
pub fn side(kind: TreeNodeKind) -> f32 {
    match kind {
        TreeNodeKind::Small => 58.0,
        TreeNodeKind::Notable => 76.0,
        TreeNodeKind::Keystone => 84.0,
    }
}

/// A bud, a blossom or a fruit, which bears the sign of what it gives.
pub fn draw_node(ui: &mut Ui, tree_node: TreeNodeId, rect: Rect, growth: Growth) {
    let (shape, paint) = match tree_node.kind {
        TreeNodeKind::Small => ("tree.bud", PETAL),
        TreeNodeKind::Notable => ("tree.blossom", PETAL),
        TreeNodeKind::Keystone => ("tree.fruit", theme::GOLD),
    };
    let (look, tint) = match growth {
        Growth::Locked => (LOCKED, DUSK.lighter(0.5)),
        Growth::Distant => (Look::PLAIN, gifts::color(tree_node)),
        Growth::Budding => {
            ui.glow(rect.inset(-rect.w * 0.16), rect.w, rect.w * 0.18, theme::GOLD);
            ui.disc(rect.center(), rect.w * 0.54, theme::GOLD.lighter(0.6));
            (Look::PLAIN, gifts::color(tree_node))
        }
        Growth::Blooming(opened) => {
            let leaves = Look { angle: at(tree_node).x + opened, ..Look::PLAIN }.scaled(ease::pop(opened));
            stamp(ui, "tree.leaves", rect.center(), rect.size() * 1.75, leaves);
            (Look::PLAIN.scaled(1.0 + 0.5 * ease::arc(opened)), paint)
        }
    };
    stamp(ui, shape, rect.center(), rect.size(), Look { tint: Some(tint), ..look });
    let sign = if tree_node.kind == TreeNodeKind::Notable { rect.center() } else { rect.at(0.5, 0.53) };
    stamp(ui, &gifts::sprite(tree_node), sign, rect.size() * 0.52, look);
}
