//! The tree's wood, leaves and flowers, and how each looks as it grows.

use super::lens::{Lens, at};
use crate::rules::content::Id;
use crate::rules::content::run::RunEffect;
use crate::rules::content::walker::{ClusterDef, TreeNodeId, TreeNodeKind, WalkerClassId};
use crate::rules::walker::Walker;
use crate::screens::common::Scenery;
use crate::screens::home::walker::stance_sprite;
use crate::ui::{Color, Look, Rect, Ui, Vec2, ease, theme, vec2};

/// Where the trunk stands, in the data's units, and where its limbs part.
pub const TRUNK: Rect = Rect::new(-800.0, 740.0, 1600.0, 1000.0);
const FORK: Vec2 = vec2(0.0, 1100.0);
const TREETOP: Vec2 = vec2(0.0, -800.0);
/// The far hills, and the pale mass of leaves behind the clusters.
const HILLS: Rect = Rect::new(-4400.0, -1200.0, 8800.0, 4800.0);
const CROWN: Rect = Rect::new(-1080.0, -1020.0, 2160.0, 2060.0);
/// The pale mass is gone by this zoom, where it would be a blur.
const CROWN_ZOOM: f32 = 0.7;
const SKY: Color = Color::hex(0xbfdde0);
/// How steeply a limb climbs to its cluster.
const CLIMB: f32 = 0.7;
/// How far leaves reach beyond a cluster's nodes.
const LEAF_MARGIN: f32 = 135.0;
/// Ink may reach this far beyond a sprite's box.
const OVERFLOW: f32 = 1.1;
const LEAF: Color = Color::hex(0x8fd445);
pub const PETAL: Color = Color::hex(0xf79ab4);
const PENCILLED: Look = Look { grey: 1.0, color: theme::SLIP, ..Look::PLAIN };

#[derive(Clone, Copy, PartialEq)]
pub enum Growth {
    Locked,
    Sketched,
    /// Next to what is owned, or on the way to the chosen node.
    Budding,
    /// Owned, with how far it has opened, from 0 to 1.
    Blooming(f32),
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
pub fn color(cluster: Id<ClusterDef>) -> Color {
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

/// The country, the trunk, a limb to each cluster, and its leaves, which are in full colour once any of it is owned.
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
    if lens.zoom < CROWN_ZOOM {
        let look = Look { color: LEAF.lighter(0.45), ..Look::PLAIN }.faded(1.0 - lens.zoom / CROWN_ZOOM);
        stamp(ui, "tree.foliage", crown.center(), crown.size(), look);
    }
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
        let look = if owned.iter().any(|tree_node| tree_node.cluster == cluster) {
            Look { color: leaves, ..Look::PLAIN }
        } else if is_gated(walker, cluster) {
            Look { color: leaves.mix(SKY, 0.6), ..Look::PLAIN }
        } else {
            Look { color: leaves.mix(theme::SLIP, 0.25), ..Look::PLAIN }
        };
        stamp(ui, "tree.foliage", center, size, look.mirrored(index % 2 == 0));
    }
}

pub fn draw_mist(ui: &mut Ui, lens: &Lens, cluster: Rect) {
    let size = (cluster.size() + LEAF_MARGIN) * lens.zoom;
    for (down, mirror) in [(0.2, false), (0.8, true)] {
        stamp(ui, "tree.mist", lens.on_screen(cluster.at(0.5, down)), size, Look::PLAIN.mirrored(mirror).faded(0.5));
    }
}

/// The ends of a link, from the one that is nearer the trunk.
pub fn outward([a, b]: [TreeNodeId; 2]) -> [TreeNodeId; 2] {
    if at(a).distance(FORK) < at(b).distance(FORK) { [a, b] } else { [b, a] }
}

/// The side of a node's picture, in the data's units.
pub fn side(kind: TreeNodeKind) -> f32 {
    match kind {
        TreeNodeKind::Small => 50.0,
        TreeNodeKind::Notable => 68.0,
        TreeNodeKind::Keystone => 76.0,
    }
}

/// A bud, a blossom or a fruit, which bears the sign of what it gives.
pub fn draw_node(ui: &mut Ui, tree_node: TreeNodeId, rect: Rect, growth: Growth) {
    let (shape, paint) = match tree_node.kind {
        TreeNodeKind::Small => ("tree.bud", color(tree_node.cluster).lighter(0.2)),
        TreeNodeKind::Notable => ("tree.blossom", PETAL),
        TreeNodeKind::Keystone => ("tree.fruit", theme::RED),
    };
    let (look, tint) = match growth {
        Growth::Locked => (PENCILLED, theme::WORN),
        Growth::Sketched => (Look::PLAIN, theme::SLIP),
        Growth::Budding => {
            ui.glow(rect.inset(-rect.w * 0.1), rect.w, rect.w * 0.18, theme::GOLD);
            (Look::PLAIN, theme::GOLD.lighter(0.5))
        }
        Growth::Blooming(opened) => {
            let leaves = Look { angle: at(tree_node).x + opened, ..Look::PLAIN }.scaled(ease::pop(opened));
            stamp(ui, "tree.leaves", rect.center(), rect.size() * 1.75, leaves);
            (Look::PLAIN.scaled(1.0 + 0.5 * ease::arc(opened)), paint)
        }
    };
    stamp(ui, shape, rect.center(), rect.size(), Look { tint: Some(tint), ..look });
    let sign = if tree_node.kind == TreeNodeKind::Notable { rect.center() } else { rect.at(0.5, 0.53) };
    stamp(ui, &sprite(tree_node), sign, rect.size() * 0.54, look);
}
