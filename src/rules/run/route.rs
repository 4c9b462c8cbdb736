//! Where the run is: its act, the act's branching map, and the path taken across it.

use super::node::{Node, Spot};
use super::powers::Powers;
use crate::rules::content::run::{ActLayout, BossId, PowerId, ROADS, Rank, RegionId, Site};
use crate::rules::require;
use crate::rules::setup::Setup;
use crate::rules::terms::{Act, BattleKind, Mode};
use serde::{Deserialize, Serialize};

const MOST_ERASED: i32 = 999;
const MOST_LAPS: u16 = 999;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rewriting {
    /// The node that the last step rewrote.
    pub last: Option<Spot>,
    /// What a Walker who records sees coming.
    pub draft: Option<Draft>,
    /// Uses of the stance in this act.
    pub(super) used: i32,
    /// The stance has given the company a way past the last lieutenant's burnt bridge.
    #[serde(default)]
    pub mended: bool,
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
    #[serde(default)]
    pub powers: Powers,
    /// The powers that earlier bosses kept to the end, the oldest first.
    #[serde(default)]
    pub unbroken: Vec<PowerId>,
    /// The kind of battle that finished the last boss, in which this one cannot be met.
    #[serde(default)]
    pub closed: Option<BattleKind>,
    /// The blanks that the last part of the Final Boss left undrawn.
    #[serde(default)]
    pub erased: i32,
    /// How many times the road has gone on past its end.
    #[serde(default)]
    pub laps: u16,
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
    Powers(Powers),
    /// Its lieutenant is beaten.
    Broke(PowerId),
    BridgeMended,
    /// The powers that it kept pass on toward the Final Boss.
    BossBeaten,
    Closed(Option<BattleKind>),
    Erased(i32),
    Lapped(u16),
    /// By an undo.
    Restored(Box<Route>),
}

/// On an endless road.
fn act_after(act: Act) -> Act {
    match act {
        Act::Act1 | Act::Act2 => Act::Act3,
        Act::Act4 => Act::PostAct,
        Act::Act3 | Act::PostAct | Act::FinalBoss => Act::Act4,
    }
}

impl Route {
    pub(super) fn new(act: Act, region: RegionId, boss: BossId) -> Route {
        Route {
            act,
            region,
            crossed: Vec::new(),
            boss,
            map: Vec::new(),
            path: Vec::new(),
            rewriting: Rewriting::default(),
            powers: Powers::default(),
            unbroken: Vec::new(),
            closed: None,
            erased: 0,
            laps: 0,
        }
    }

    pub(super) fn apply(&mut self, change: &RouteChange) {
        match change {
            &RouteChange::Entered { act, region, boss } => {
                if self.laps == 0 || !self.crossed.contains(&self.region) {
                    self.crossed.push(self.region);
                }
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
            RouteChange::Powers(powers) => self.powers = powers.clone(),
            RouteChange::Broke(id) => self.powers.0.iter_mut().for_each(|power| power.broken |= power.id == *id),
            RouteChange::BridgeMended => self.rewriting.mended = true,
            RouteChange::BossBeaten => {
                // A power that two bosses share counts as the later one left it.
                self.unbroken.retain(|&id| self.powers.0.iter().all(|power| power.id != id));
                self.unbroken.extend(self.powers.unbroken());
            }
            RouteChange::Closed(kind) => self.closed = *kind,
            RouteChange::Erased(blanks) => self.erased = (*blanks).clamp(0, MOST_ERASED),
            RouteChange::Lapped(laps) => self.laps = (*laps).min(MOST_LAPS),
            RouteChange::Restored(route) => *self = (**route).clone(),
        }
    }

    pub fn node(&self, (row, index): Spot) -> &Node {
        &self.map[row][index]
    }

    /// Where the company stands, once it has taken a step in this act.
    pub fn spot(&self) -> Option<Spot> {
        Some((self.path.len().checked_sub(1)?, *self.path.last()?))
    }

    pub fn here(&self) -> Option<&Node> {
        self.map.get(self.path.len().checked_sub(1)?)?.get(*self.path.last()?)
    }

    pub fn is_at_boss(&self) -> bool {
        self.path.len() == self.map.len()
    }

    /// The nodes of the next row that can be stepped to.
    pub fn ways(&self) -> Vec<usize> {
        let mut ways = match self.here() {
            Some(node) => node.next.clone(),
            None => (0..self.map[0].len()).collect(),
        };
        ways.retain(|&index| self.burnt_bridge() != Some((self.path.len(), index)));
        ways
    }

    /// The third lieutenant burns its bridge once the other two are beaten, unless a seal holds its place as it is.
    pub fn burnt_bridge(&self) -> Option<Spot> {
        let spot = self.powers.across_the_river()?;
        let stands = self.rewriting.mended || self.node(spot).seal.is_some();
        let is_burnt = self.powers.first_two_are_broken() && spot.0 == self.path.len() && !stands;
        if is_burnt { Some(spot) } else { None }
    }

    /// Whether this kind of battle is fought anywhere on the act's map.
    pub fn has_battle(&self, kind: BattleKind) -> bool {
        self.map.iter().flatten().any(|node| node.site.battle() == Some(kind))
    }

    /// What the next step is seen to make of this place.
    pub fn draft_at(&self, spot: Spot) -> Option<&Draft> {
        self.rewriting.draft.as_ref().filter(|draft| draft.spot == spot)
    }

    pub fn is_closed(&self, site: Site) -> bool {
        self.closed.is_some_and(|kind| site == Site::Boss(kind))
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

    /// From 0 in the first row to 100 at the boss.
    pub(super) fn progress_at(&self, (row, _): Spot) -> i32 {
        (row * 100 / (self.map.len() - 1).max(1)) as i32
    }

    pub fn rank_at(&self, site: Site) -> Rank {
        match site {
            Site::Boss(_) => Rank::Boss(self.boss),
            Site::Elite(_) => Rank::Elite,
            _ => Rank::Normal,
        }
    }

    pub(super) fn layout(&self, setup: Setup) -> Option<&'static ActLayout> {
        ROADS.layout(setup.mode, self.act)
    }

    /// What a node could be rewritten into: the other sites that its row may hold. So no rewrite can break what the
    /// rows promise of a path.
    pub fn other_sites(&self, setup: Setup, spot: Spot) -> Vec<Site> {
        let node = self.node(spot);
        if node.seal.is_some() || self.powers.held_at(spot).is_some() {
            return Vec::new();
        }
        let listed = match self.layout(setup) {
            Some(layout) if layout.rows.len() == self.map.len() => layout.rows[spot.0].1.clone(),
            // A saved map may have other rows than today's, and then each keeps to the sites that it was given.
            _ => self.map[spot.0].iter().flat_map(|other| [other.site, other.was.unwrap_or(other.site)]).collect(),
        };
        let mut sites = Vec::new();
        for site in listed.into_iter().map(|site| setup.allowed(site)) {
            if site != node.site && !sites.contains(&site) {
                sites.push(site);
            }
        }
        sites
    }

    pub fn next_act(&self, setup: Setup) -> Option<Act> {
        if self.laps > 0 && setup.mode != Mode::LanternRoad {
            return Some(act_after(self.act));
        }
        ROADS.of(setup.mode, setup.difficulty()).map(|layout| layout.act).find(|&act| act > self.act)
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
                let ends_in_battle = next_width > 0 || node.site.battle().is_some();
                let leads_on =
                    node.next.is_empty() == (next_width == 0) && node.next.iter().all(|&next| next < next_width);
                foreseen && can_be_fought(node.site, setup) && ends_in_battle && leads_on
            };
            (1..=4).contains(&row.len()) && row.iter().all(sound)
        });
        require((1..=12).contains(&self.map.len()) && roads_lead_on, "the map's roads are broken")?;
        require(
            self.path.len() <= self.map.len() && self.path.iter().zip(&self.map).all(|(&index, row)| index < row.len()),
            "the path leaves the map",
        )?;
        require(self.region.acts.contains(&self.act), "the region is not in this act")?;
        require(self.laps <= MOST_LAPS, "the laps are impossible")?;
        self.powers.validate(&self.map)?;
        let has_a_way = self.is_at_boss() || !self.ways().is_empty();
        let is_counted = (0..=MOST_ERASED).contains(&self.erased) && self.unbroken.len() <= PowerId::all().count();
        require(has_a_way && is_counted, "the boss's powers are impossible")?;
        self.validate_rewriting(setup)
    }

    fn validate_rewriting(&self, setup: Setup) -> Result<(), String> {
        let Rewriting { last, draft, used, .. } = &self.rewriting;
        // Only a battle ends an act, so the last row is never rewritten.
        let node = |(row, index): Spot| self.map.split_last()?.1.get(row)?.get(index);
        // The act's rows are not asked, since they may have been others when the run was saved.
        let is_playable = |site: &Site| !matches!(site, Site::Boss(_)) && can_be_fought(*site, setup);
        let sound = |draft: &Draft| {
            let is_loose = node(draft.spot).is_some() && self.powers.held_at(draft.spot).is_none();
            is_loose && draft.chosen < draft.sites.len() && draft.sites.iter().all(is_playable)
        };
        let was_rewritten =
            |spot| node(spot).is_some_and(|node| node.was.is_some()) && self.powers.held_at(spot).is_none();
        let rewritten = last.is_none_or(was_rewritten);
        let sealed = self.map.iter().flatten().filter_map(|node| node.seal).all(|gold| (0..1_000_000).contains(&gold));
        require(
            rewritten && sealed && draft.as_ref().is_none_or(sound) && (0..1000).contains(used),
            "a rewrite is impossible",
        )
    }
}

fn can_be_fought(site: Site, setup: Setup) -> bool {
    site.battle() != Some(BattleKind::Skirmish) || setup.mode.has_company()
}
