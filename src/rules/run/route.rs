//! Where the run is: its act, the act's branching map, and the path taken across it.

use crate::rules::battle::Vision;
use crate::rules::content::Id;
use crate::rules::content::duel::EncounterDef;
use crate::rules::content::run::{ActLayout, BossId, ROADS, Rank, RegionId, Site};
use crate::rules::require;
use crate::rules::setup::Setup;
use crate::rules::terms::{Act, BattleKind};
use serde::{Deserialize, Serialize};

/// A row of the map, and a node of it.
pub type Spot = (usize, usize);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Node {
    pub site: Site,
    /// The nodes of the next row that a road leads to.
    pub next: Vec<usize>,
    /// For a skirmish.
    #[serde(rename = "omen")]
    pub vision: Option<Vision>,
    /// For a duel.
    pub foes: Option<Id<EncounterDef>>,
    /// What it was before it was rewritten.
    pub was: Option<Site>,
    /// The gold that has gathered under its seal.
    pub seal: Option<i32>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rewriting {
    /// The node that the last step rewrote.
    pub last: Option<Spot>,
    /// What a Walker who records sees coming.
    pub draft: Option<Draft>,
    /// Uses of the stance in this act.
    pub(super) used: i32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Draft {
    pub spot: Spot,
    pub sites: Vec<Site>,
    pub chosen: usize,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Route {
    pub act: Act,
    pub region: RegionId,
    /// The regions of the acts before this one.
    pub crossed: Vec<RegionId>,
    pub boss: BossId,
    /// The act's rows, from its start to its boss.
    pub map: Vec<Vec<Node>>,
    /// The node taken in each row so far.
    pub path: Vec<usize>,
    pub rewriting: Rewriting,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum RouteChange {
    Entered {
        act: Act,
        region: RegionId,
        boss: BossId,
    },
    Charted(Vec<Vec<Node>>),
    Redrawn(Spot, Node),
    Stepped(usize),
    SteppedBack,
    /// The part of the Final Boss that the path ends on leaves the map.
    BossPartWon,
    SealsGrew(i32),
    StanceUsed,
    Drafted(Option<Draft>),
    LastRewritten(Option<Spot>),
    /// By an undo.
    Restored(Box<Route>),
}

impl Route {
    pub(super) fn new(act: Act, region: RegionId, boss: BossId) -> Route {
        let rewriting = Rewriting::default();
        Route { act, region, crossed: Vec::new(), boss, map: Vec::new(), path: Vec::new(), rewriting }
    }

    pub(super) fn apply(&mut self, change: &RouteChange) {
        match change {
            &RouteChange::Entered { act, region, boss } => {
                self.crossed.push(self.region);
                self.act = act;
                self.region = region;
                self.boss = boss;
            }
            RouteChange::Charted(map) => {
                self.map = map.clone();
                self.path.clear();
                self.rewriting = Rewriting::default();
            }
            RouteChange::Redrawn((row, index), node) => self.map[*row][*index] = node.clone(),
            RouteChange::Stepped(index) => self.path.push(*index),
            RouteChange::SteppedBack => drop(self.path.pop()),
            RouteChange::BossPartWon => {
                if let (Some(won), [.., before, parts]) = (self.path.pop(), &mut self.map[..]) {
                    parts.remove(won);
                    before.iter_mut().for_each(|node| node.next = (0..parts.len()).collect());
                }
            }
            RouteChange::SealsGrew(growth) => {
                let ahead = self.map[self.path.len()..].iter_mut().flatten();
                ahead.filter_map(|node| node.seal.as_mut()).for_each(|seal| *seal += growth);
            }
            RouteChange::StanceUsed => self.rewriting.used += 1,
            RouteChange::Drafted(draft) => self.rewriting.draft = draft.clone(),
            RouteChange::LastRewritten(spot) => self.rewriting.last = *spot,
            RouteChange::Restored(route) => *self = (**route).clone(),
        }
    }

    pub fn node(&self, (row, index): Spot) -> &Node {
        &self.map[row][index]
    }

    pub fn here(&self) -> Option<&Node> {
        self.map.get(self.path.len().checked_sub(1)?)?.get(*self.path.last()?)
    }

    pub fn is_at_boss(&self) -> bool {
        self.path.len() == self.map.len()
    }

    /// The nodes of the next row that can be stepped to.
    pub fn ways(&self) -> Vec<usize> {
        match self.here() {
            Some(node) => node.next.clone(),
            None => (0..self.map[0].len()).collect(),
        }
    }

    /// The nodes that roads still lead to, short of the boss.
    pub fn ahead(&self) -> Vec<Spot> {
        let mut spots = Vec::new();
        let mut open = self.ways();
        for row in self.path.len()..self.map.len() - 1 {
            spots.extend(open.iter().map(|&index| (row, index)));
            let leads_to = |next: &usize| open.iter().any(|&index| self.map[row][index].next.contains(next));
            open = (0..self.map[row + 1].len()).filter(leads_to).collect();
        }
        spots
    }

    pub fn rank_at(&self, site: Site) -> Rank {
        match site {
            Site::Boss(_) => Rank::Boss(self.boss),
            Site::Elite(_) => Rank::Elite,
            _ => Rank::Normal,
        }
    }

    pub(super) fn layout(&self, setup: Setup) -> Option<&'static ActLayout> {
        ROADS.of(setup.mode, setup.difficulty).find(|layout| layout.act == self.act)
    }

    /// What a node could be rewritten into: the other sites that its row may hold. So no rewrite can break what the
    /// rows promise of a path.
    pub fn other_sites(&self, setup: Setup, spot: Spot) -> Vec<Site> {
        let node = self.node(spot);
        let row = self.layout(setup).and_then(|layout| layout.rows.get(spot.0));
        let mut sites = Vec::new();
        for &site in row.into_iter().flat_map(|(_, sites)| sites) {
            if site != node.site && node.seal.is_none() && !sites.contains(&site) {
                sites.push(site);
            }
        }
        sites
    }

    pub fn next_act(&self, setup: Setup) -> Option<Act> {
        ROADS.of(setup.mode, setup.difficulty).map(|layout| layout.act).find(|&act| act > self.act)
    }

    /// The next act's regions: those not yet crossed, if it has any.
    pub(super) fn next_regions(&self, setup: Setup) -> Vec<RegionId> {
        let Some(act) = self.next_act(setup) else { return Vec::new() };
        let regions = RegionId::all().filter(|region| region.acts.contains(&act));
        let (seen, fresh): (Vec<_>, Vec<_>) =
            regions.partition(|region| *region == self.region || self.crossed.contains(region));
        if fresh.is_empty() { seen } else { fresh }
    }

    pub(super) fn validate(&self, setup: Setup) -> Result<(), String> {
        let roads_lead_on = self.map.iter().enumerate().all(|(index, row)| {
            let next_width = self.map.get(index + 1).map_or(0, Vec::len);
            let sound = |node: &Node| {
                let foreseen = node.vision.is_some() == (node.site.battle() == Some(BattleKind::Skirmish));
                let fightable = node.vision.is_none() || setup.mode.has_company();
                let ends_in_battle = next_width > 0 || node.site.battle().is_some();
                let leads_on =
                    node.next.is_empty() == (next_width == 0) && node.next.iter().all(|&next| next < next_width);
                foreseen && fightable && ends_in_battle && leads_on
            };
            (1..=4).contains(&row.len()) && row.iter().all(sound)
        });
        require((1..=12).contains(&self.map.len()) && roads_lead_on, "the map's roads are broken")?;
        require(
            self.path.len() <= self.map.len() && self.path.iter().zip(&self.map).all(|(&index, row)| index < row.len()),
            "the path leaves the map",
        )?;
        require(self.region.acts.contains(&self.act), "the region is not in this act")?;
        self.validate_rewriting(setup)
    }

    fn validate_rewriting(&self, setup: Setup) -> Result<(), String> {
        let Rewriting { last, draft, used } = &self.rewriting;
        // Only a battle ends an act, so the last row is never rewritten.
        let node = |(row, index): Spot| self.map.split_last()?.1.get(row)?.get(index);
        let sound = |draft: &Draft| {
            let possible = |site| self.other_sites(setup, draft.spot).contains(site);
            node(draft.spot).is_some() && draft.chosen < draft.sites.len() && draft.sites.iter().all(possible)
        };
        let rewritten = last.is_none_or(|spot| node(spot).is_some_and(|node| node.was.is_some()));
        let sealed = self.map.iter().flatten().filter_map(|node| node.seal).all(|gold| (0..1_000_000).contains(&gold));
        require(
            rewritten && sealed && draft.as_ref().is_none_or(sound) && (0..1000).contains(used),
            "a rewrite is impossible",
        )
    }
}
