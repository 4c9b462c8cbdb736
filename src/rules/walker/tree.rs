//! Buying and refunding the tree's nodes.

use super::{Command, Refusal, Walker};
use crate::rules::content::Id;
use crate::rules::content::walker::{Stance, TreeNodeId, TreeNodeKind, WALKER, WalkerClassId};
use crate::rules::{refuse_unless, require};
use std::collections::BTreeMap;
use std::sync::LazyLock;

static NEIGHBOURS: LazyLock<BTreeMap<TreeNodeId, Vec<TreeNodeId>>> =
    LazyLock::new(|| TreeNodeId::all().map(|tree_node| (tree_node, tree_node.neighbours().collect())).collect());

/// Every node that `passable` nodes lead to from `from`, nearest first, each with the node before it.
fn spread(from: &[TreeNodeId], passable: &dyn Fn(TreeNodeId) -> bool) -> Vec<(TreeNodeId, Option<usize>)> {
    let mut reached: Vec<_> = from.iter().map(|&tree_node| (tree_node, None)).collect();
    let mut index = 0;
    while let Some(&(tree_node, _)) = reached.get(index) {
        for &next in &NEIGHBOURS[&tree_node] {
            if reached.iter().all(|seen| seen.0 != next) && passable(next) {
                reached.push((next, Some(index)));
            }
        }
        index += 1;
    }
    reached
}

impl Walker {
    /// For subcommands, links and codes: every region reached, no quest done, and the points spent on the nearest notables.
    pub fn standard(class: WalkerClassId, points: u32) -> Walker {
        let mut walker =
            Walker { class: Some(class), xp: WALKER.xp_for(points), regions: Id::all().collect(), ..Walker::default() };
        while walker.points() > 0 {
            let open = spread(&walker.owned(), &|tree_node| tree_node.kind != TreeNodeKind::Keystone);
            let mut open = open.into_iter().filter_map(|(tree_node, before)| before.map(|_| tree_node));
            let notable =
                open.clone().find(|tree_node| tree_node.kind == TreeNodeKind::Notable && tree_node.stance.is_none());
            let Some(goal) = notable.or_else(|| open.next()) else { break };
            let path = walker.path_to(goal);
            walker.bought.extend(path.into_iter().take(walker.points() as usize));
        }
        walker.apply(Command::Ascend(class.ascendancies[0])).ok();
        walker
    }

    pub fn spent(&self) -> u32 {
        self.bought.len() as u32
    }

    /// Those still to spend.
    pub fn points(&self) -> u32 {
        self.level() - self.spent()
    }

    pub fn owned(&self) -> Vec<TreeNodeId> {
        self.class.map(|class| class.start()).into_iter().chain(self.bought.iter().copied()).collect()
    }

    pub fn owns(&self, tree_node: TreeNodeId) -> bool {
        self.bought.contains(&tree_node)
            || tree_node.stance.is_some() && self.class.is_some_and(|class| class.start() == tree_node)
    }

    pub fn has_reached(&self, stance: Stance) -> bool {
        self.owned().iter().any(|tree_node| tree_node.stance == Some(stance))
    }

    /// What bars this node itself, whatever the path to it.
    pub fn lock(&self, tree_node: TreeNodeId) -> Option<Refusal> {
        let gate = tree_node.cluster.gate().filter(|region| !self.regions.contains(region)).map(Refusal::Gated);
        let quest = tree_node.quest.filter(|&quest| !self.has_done(quest)).map(Refusal::NeedsQuest);
        let rival =
            || tree_node.quest.and_then(|_| tree_node.rivals().find(|&rival| self.owns(rival))).map(Refusal::Excluded);
        gate.or(quest).or_else(rival)
    }

    /// The nodes that buying `goal` buys, ending with it: the cheapest open path, or else the cheapest that is barred.
    pub fn path_to(&self, goal: TreeNodeId) -> Vec<TreeNodeId> {
        let trace = |passable: &dyn Fn(TreeNodeId) -> bool| {
            let reached = spread(&self.owned(), passable);
            let mut step = *reached.iter().find(|step| step.0 == goal)?;
            let mut path = Vec::new();
            while let (tree_node, Some(before)) = step {
                path.insert(0, tree_node);
                step = reached[before];
            }
            Some(path)
        };
        trace(&|tree_node| tree_node == goal || self.lock(tree_node).is_none())
            .or_else(|| trace(&|_| true))
            .unwrap_or_default()
    }

    pub(super) fn check_purchase(&self, goal: TreeNodeId) -> Result<(), Refusal> {
        let path = self.path_to(goal);
        refuse_unless(!path.is_empty(), Refusal::Owned)?;
        path.iter().rev().find_map(|&tree_node| self.lock(tree_node)).map_or(Ok(()), Err)?;
        refuse_unless(path.len() as u32 <= self.points(), Refusal::NoPoints)
    }

    pub(super) fn check_refund(&self, class: WalkerClassId, tree_node: TreeNodeId) -> Result<(), Refusal> {
        refuse_unless(tree_node != class.start(), Refusal::Start)?;
        refuse_unless(self.bought.contains(&tree_node), Refusal::NotOwned)?;
        let kept = spread(&[class.start()], &|other| other != tree_node && self.bought.contains(&other));
        refuse_unless(kept.len() == self.bought.len(), Refusal::WouldStrand)
    }

    pub(super) fn validate_tree(&self) -> Result<(), String> {
        let start: Vec<TreeNodeId> = self.class.map(|class| class.start()).into_iter().collect();
        let joined = spread(&start, &|tree_node| self.bought.contains(&tree_node)).len() - start.len();
        require(joined == self.bought.len(), "a tree node is owned twice, or is cut off from the start")?;
        require(self.bought.iter().all(|&tree_node| self.lock(tree_node).is_none()), "a locked tree node is owned")
    }
}
