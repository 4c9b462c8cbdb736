//! What the tree holds, and that it is laid out to be read.

use super::*;
use crate::rules::content::run::RunEffect;
use crate::rules::content::walker::ClusterDef;
use crate::rules::terms::Act;
use crate::text::{self, Language, describe};
use std::collections::BTreeSet;

type Point = [i64; 2];
type Segment = [Point; 2];

const NODE_GAP: i64 = 60;
const LINK_GAP: i64 = 36;
/// Half of a label's box, and half of the largest node.
const LABEL: Point = [100, 11];
const NODE: i64 = 27;

fn place(tree_node: TreeNodeId) -> Point {
    tree_node.at.map(i64::from)
}

fn links() -> Vec<[TreeNodeId; 2]> {
    TreeNodeId::all().flat_map(|from| from.def().links.iter().map(move |&to| [from, to])).collect()
}

fn members(cluster: Id<ClusterDef>) -> impl Iterator<Item = TreeNodeId> {
    TreeNodeId::all().filter(move |tree_node| tree_node.cluster == cluster)
}

fn squared_distance(a: Point, b: Point) -> i64 {
    (a[0] - b[0]).pow(2) + (a[1] - b[1]).pow(2)
}

/// Twice the triangle's area, with a sign for the side that `point` is on.
fn side([a, b]: Segment, point: Point) -> i64 {
    (b[0] - a[0]) * (point[1] - a[1]) - (b[1] - a[1]) * (point[0] - a[0])
}

fn cross(first: Segment, second: Segment) -> bool {
    let parts = |line, [a, b]: Segment| side(line, a) * side(line, b) < 0;
    parts(first, second) && parts(second, first)
}

fn passes_within(gap: i64, [a, b]: Segment, point: Point) -> bool {
    let (length, to_a, to_b) = (squared_distance(a, b), squared_distance(a, point), squared_distance(b, point));
    let abreast = (to_a - to_b).abs() < length;
    if abreast { side([a, b], point).pow(2) < gap * gap * length } else { to_a.min(to_b) < gap * gap }
}

#[test]
fn nodes_keep_apart_and_no_link_crosses_another_or_grazes_a_node() {
    for tree_node in TreeNodeId::all() {
        for other in TreeNodeId::all().filter(|&other| other < tree_node) {
            assert!(squared_distance(place(tree_node), place(other)) >= NODE_GAP.pow(2), "{tree_node:?} {other:?}");
        }
    }
    let links = links();
    for link in &links {
        for other in &links {
            assert!(!cross(link.map(place), other.map(place)), "{link:?} {other:?}");
        }
        for tree_node in TreeNodeId::all().filter(|tree_node| !link.contains(tree_node)) {
            assert!(!passes_within(LINK_GAP, link.map(place), place(tree_node)), "{link:?} {tree_node:?}");
        }
    }
    for axis in 0..2 {
        let along = TreeNodeId::all().map(|tree_node| tree_node.at[axis]);
        assert!(along.clone().max().unwrap() - along.min().unwrap() <= 1800);
    }
}

#[test]
fn a_label_is_clear_of_nodes_and_links() {
    for cluster in Id::<ClusterDef>::all() {
        let [x, y] = cluster.label.map(i64::from);
        for tree_node in TreeNodeId::all() {
            let [across, down] = place(tree_node);
            let outside = [((across - x).abs() - LABEL[0]).max(0), ((down - y).abs() - LABEL[1]).max(0)];
            assert!(squared_distance(outside, [0, 0]) > NODE * NODE, "{cluster:?} {tree_node:?}");
        }
        // A link that enters the box must cross one of its diagonals, or end in it.
        let diagonals = [1, -1].map(|up| [[x - LABEL[0], y - up * LABEL[1]], [x + LABEL[0], y + up * LABEL[1]]]);
        for link in links() {
            assert!(!diagonals.iter().any(|&diagonal| cross(diagonal, link.map(place))), "{cluster:?} {link:?}");
        }
    }
}

#[test]
fn the_tree_has_its_size_and_every_faction_opens_keystones_early_and_late() {
    let (nodes, count) = (TreeNodeId::all().count(), keystones().count());
    assert!((150..=200).contains(&nodes) && nodes - count >= 140 && count >= 15);
    let quests: BTreeSet<QuestId> = keystones().filter_map(|keystone| keystone.quest).collect();
    assert_eq!(quests.len(), count);
    for faction in FactionId::all() {
        let tiers: Vec<_> = quests.iter().filter(|quest| quest.faction == faction).map(|quest| quest.tier).collect();
        assert!(tiers.len() >= 3 && tiers.contains(&0) && tiers.iter().any(|&tier| tier >= 2), "{faction:?}");
    }
    assert!(keystones().any(|keystone| keystone.rivals().next().is_some()));
}

#[test]
fn every_cluster_helps_in_all_three_battles_has_a_notable_and_repeats_no_node() {
    for cluster in Id::<ClusterDef>::all() {
        let open = || members(cluster).filter(|tree_node| tree_node.kind != TreeNodeKind::Keystone);
        let gives = |wanted: fn(&RunEffect) -> bool| open().any(|tree_node| tree_node.gifts.iter().any(wanted));
        assert!(gives(|effect| matches!(effect, RunEffect::Passive(_))), "{cluster:?}");
        assert!(gives(|effect| matches!(effect, RunEffect::Duel(_))), "{cluster:?}");
        assert!(gives(|effect| matches!(effect, RunEffect::Siege(_))), "{cluster:?}");
        assert!(
            open().any(|tree_node| tree_node.kind == TreeNodeKind::Notable && tree_node.stance.is_none()),
            "{cluster:?}"
        );
        let descriptions: BTreeSet<String> = members(cluster).map(describe::walker::tree_node).collect();
        assert_eq!(descriptions.len(), members(cluster).count(), "{cluster:?}");
    }
}

#[test]
fn both_languages_describe_every_effect_and_give_each_notable_and_keystone_its_own_name() {
    for language in [Language::Pl, Language::En] {
        text::set_language(language);
        let tree_nodes = TreeNodeId::all().map(describe::walker::tree_node);
        for told in
            tree_nodes.chain(Id::<AscendancyDef>::all().map(|chosen| describe::walker::effects(&chosen.effects)))
        {
            assert!(!told.is_empty() && !told.contains('{'), "{told}");
        }
        let mut names = BTreeSet::new();
        for tree_node in TreeNodeId::all().filter(|tree_node| tree_node.kind != TreeNodeKind::Small) {
            assert!(text::name(tree_node) != tree_node.key() && names.insert(text::name(tree_node)), "{tree_node:?}");
        }
    }
}

#[test]
fn every_region_gates_a_cluster_and_later_regions_lie_further_from_the_starts() {
    let walkers: Vec<Walker> = WalkerClassId::all().map(|class| veteran(class, 0)).collect();
    let mut depths: Vec<(Act, usize)> = Vec::new();
    for region in RegionId::all() {
        let gated: Vec<_> = Id::<ClusterDef>::all().filter(|cluster| cluster.gate() == Some(region)).collect();
        assert!(!gated.is_empty(), "{region:?}");
        for cluster in gated {
            let paths =
                members(cluster).flat_map(|tree_node| walkers.iter().map(move |walker| walker.path_to(tree_node)));
            depths.push((region.acts[0], paths.map(|path| path.len()).min().unwrap()));
        }
    }
    for (act, depth) in depths.iter().filter(|(act, _)| *act > Act::Act2) {
        assert!(depths.iter().all(|(earlier, nearer)| earlier >= act || nearer < depth), "{depths:?}");
    }
}

#[test]
fn no_single_region_closes_the_way_between_two_starts() {
    for region in RegionId::all() {
        let mut walker = cartographer(50);
        walker.regions.retain(|&other| other != region);
        let reached = WalkerClassId::all().skip(1).filter(|class| walker.check(Command::Buy(class.start())).is_ok());
        assert_eq!(reached.count(), 4, "{region:?}");
    }
}
