//! Buying and refunding the tree's nodes.

use super::{Command, Refusal, Walker};
use crate::rules::content::Id;
use crate::rules::content::walker::{CallingId, Kind, Stance, TalentId, WALKER};
use crate::rules::{refuse_unless, require};
use std::collections::BTreeMap;
use std::sync::LazyLock;

static NEIGHBOURS: LazyLock<BTreeMap<TalentId, Vec<TalentId>>> =
    LazyLock::new(|| TalentId::all().map(|talent| (talent, talent.neighbours().collect())).collect());

/// Every node that `passable` nodes lead to from `from`, nearest first, each with the node before it.
fn spread(from: &[TalentId], passable: &dyn Fn(TalentId) -> bool) -> Vec<(TalentId, Option<usize>)> {
    let mut reached: Vec<_> = from.iter().map(|&talent| (talent, None)).collect();
    let mut index = 0;
    while let Some(&(talent, _)) = reached.get(index) {
        for &next in &NEIGHBOURS[&talent] {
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
    pub fn standard(class: CallingId, points: u32) -> Walker {
        let mut walker =
            Walker { class: Some(class), xp: WALKER.xp_for(points), regions: Id::all().collect(), ..Walker::default() };
        while walker.points() > 0 {
            let open = spread(&walker.owned(), &|talent| talent.kind != Kind::Keystone);
            let mut open = open.into_iter().filter_map(|(talent, before)| before.map(|_| talent));
            let notable = open.clone().find(|talent| talent.kind == Kind::Notable && talent.stance.is_none());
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

    pub fn owned(&self) -> Vec<TalentId> {
        self.class.map(|class| class.start()).into_iter().chain(self.bought.iter().copied()).collect()
    }

    pub fn owns(&self, talent: TalentId) -> bool {
        self.bought.contains(&talent)
            || talent.stance.is_some() && self.class.is_some_and(|class| class.start() == talent)
    }

    pub fn has_reached(&self, stance: Stance) -> bool {
        self.owned().iter().any(|talent| talent.stance == Some(stance))
    }

    /// What bars this node itself, whatever the path to it.
    pub fn lock(&self, talent: TalentId) -> Option<Refusal> {
        let gate = talent.cluster.gate().filter(|region| !self.regions.contains(region)).map(Refusal::Gated);
        let quest = talent.quest.filter(|&quest| !self.has_done(quest)).map(Refusal::NeedsQuest);
        let rival =
            || talent.quest.and_then(|_| talent.rivals().find(|&rival| self.owns(rival))).map(Refusal::Excluded);
        gate.or(quest).or_else(rival)
    }

    /// The nodes that buying `goal` buys, ending with it: the cheapest open path, or else the cheapest that is barred.
    pub fn path_to(&self, goal: TalentId) -> Vec<TalentId> {
        let trace = |passable: &dyn Fn(TalentId) -> bool| {
            let reached = spread(&self.owned(), passable);
            let mut step = *reached.iter().find(|step| step.0 == goal)?;
            let mut path = Vec::new();
            while let (talent, Some(before)) = step {
                path.insert(0, talent);
                step = reached[before];
            }
            Some(path)
        };
        trace(&|talent| talent == goal || self.lock(talent).is_none()).or_else(|| trace(&|_| true)).unwrap_or_default()
    }

    pub(super) fn check_purchase(&self, goal: TalentId) -> Result<(), Refusal> {
        let path = self.path_to(goal);
        refuse_unless(!path.is_empty(), Refusal::Owned)?;
        path.iter().rev().find_map(|&talent| self.lock(talent)).map_or(Ok(()), Err)?;
        refuse_unless(path.len() as u32 <= self.points(), Refusal::NoPoints)
    }

    pub(super) fn check_refund(&self, class: CallingId, talent: TalentId) -> Result<(), Refusal> {
        refuse_unless(talent != class.start(), Refusal::Start)?;
        refuse_unless(self.bought.contains(&talent), Refusal::NotOwned)?;
        let kept = spread(&[class.start()], &|other| other != talent && self.bought.contains(&other));
        refuse_unless(kept.len() == self.bought.len(), Refusal::WouldStrand)
    }

    pub(super) fn validate_tree(&self) -> Result<(), String> {
        let start: Vec<TalentId> = self.class.map(|class| class.start()).into_iter().collect();
        let joined = spread(&start, &|talent| self.bought.contains(&talent)).len() - start.len();
        require(joined == self.bought.len(), "a tree node is owned twice, or is cut off from the start")?;
        require(self.bought.iter().all(|&talent| self.lock(talent).is_none()), "a locked tree node is owned")
    }
}
