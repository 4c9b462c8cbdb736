//! An act's branching map.

use super::{Run, Spot, Streams};
use crate::rules::battle::{BattleSetup, Vision};
use crate::rules::content::Id;
use crate::rules::content::duel::EncounterDef;
use crate::rules::content::run::{BossId, ROADS, Rank, RegionId, Site, Stretch};
use crate::rules::random::{Rng, Stream};
use crate::rules::terms::{Act, BattleKind};
use crate::rules::{duel, require, skirmish};
use serde::{Deserialize, Serialize};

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

pub(super) fn pick_boss(region: RegionId, act: Act, rng: &mut Rng) -> BossId {
    let bosses: Vec<BossId> = BossId::all().filter(|boss| boss.rules(region, act)).collect();
    *rng.pick(&bosses).expect("validation found a boss")
}

/// Joins two rows with roads that never cross, leaving no node out.
fn lay_roads(row: &mut [Node], next_width: usize, rng: &mut Rng) {
    let (mut from, mut to) = (0, 0);
    loop {
        row[from].next.push(to);
        let (left, next_left) = (row.len() - 1 - from, next_width - 1 - to);
        let steps = [
            (1, 0, left > 0 && left >= next_left),
            (0, 1, next_left > 0 && next_left >= left),
            (1, 1, left > 0 && next_left > 0),
        ];
        let Some(&(across, on, _)) =
            rng.weighted(&steps, |&(across, on, open)| u32::from(open) * if across == on { 1 } else { 2 })
        else {
            return;
        };
        (from, to) = (from + across, to + on);
    }
}

impl Run {
    pub(super) fn stretch(&self) -> Option<&'static Stretch> {
        ROADS.of(self.setup.mode, self.setup.difficulty).find(|stretch| stretch.act == self.act)
    }

    /// Draws the map of the current act.
    pub(super) fn chart(&mut self, streams: &mut Streams) {
        let mut rng = streams.map.draw();
        let rows = self.stretch().into_iter().flat_map(|stretch| &stretch.rows);
        let node = |site| Node { site, next: Vec::new(), vision: None, foes: None, was: None, seal: None };
        self.map = rows.map(|(pick, sites)| rng.sample(sites.iter().copied().map(node), *pick)).collect();
        self.path.clear();
        for row in 1..self.map.len() {
            let width = self.map[row].len();
            if row + 1 == self.map.len() {
                // The boss waits on every road, and the player picks which.
                self.map[row - 1].iter_mut().for_each(|node| node.next = (0..width).collect());
            } else {
                lay_roads(&mut self.map[row - 1], width, &mut rng);
            }
        }
        self.rewriting = Default::default();
        self.foresee(streams);
        self.foretell();
    }

    /// Sera's vision of the battles ahead.
    pub(super) fn foresee(&mut self, streams: &mut Streams) {
        let mut rng = streams.map.draw();
        for row in self.path.len()..self.map.len() {
            (0..self.map[row].len()).for_each(|index| self.foresee_node((row, index), &mut rng));
        }
    }

    pub(super) fn foresee_node(&mut self, (row, index): Spot, rng: &mut Rng) {
        let site = self.map[row][index].site;
        // The vision draws from `rng` alone, so the set-up's stream is never used.
        let setup = self.setup_for(row, site, Stream::new(0, "vision"));
        let node = &mut self.map[row][index];
        node.vision = (site.battle() == Some(BattleKind::Skirmish)).then(|| skirmish::foresee(&setup, rng));
        node.foes = (site.battle() == Some(BattleKind::Duel)).then(|| duel::foresee(&setup, rng));
    }

    /// The nodes of the next row that can be stepped to.
    pub fn ways(&self) -> Vec<usize> {
        self.here().map_or_else(|| (0..self.map[0].len()).collect(), |node| node.next.clone())
    }

    pub fn here(&self) -> Option<&Node> {
        self.map.get(self.path.len().checked_sub(1)?)?.get(*self.path.last()?)
    }

    pub fn rank_at(&self, site: Site) -> Rank {
        match site {
            Site::Boss(_) => Rank::Boss(self.boss),
            Site::Elite(_) => Rank::Elite,
            _ => Rank::Normal,
        }
    }

    fn setup_for(&self, row: usize, site: Site, stream: Stream) -> BattleSetup {
        BattleSetup {
            stream,
            mode: self.setup.mode,
            difficulty: self.setup.difficulty,
            pays_extra: self.pays_extra(),
            act: self.act,
            region: self.region,
            progress: (row * 100 / (self.map.len() - 1).max(1)) as i32,
            rank: self.rank_at(site),
            units: site.battle().into_iter().flat_map(|kind| self.party(kind)).cloned().collect(),
            modifiers: self.modifiers(),
            kept_upgrades: self.kept_upgrades.clone(),
            gear: self.loadout.gear.clone(),
            charms: self.charms.clone(),
            foes: None,
        }
    }

    /// For the battle at the node that the run stands on.
    pub fn battle_setup(&self, stream: Stream) -> Option<BattleSetup> {
        let node = self.here()?;
        Some(BattleSetup { foes: node.foes, ..self.setup_for(self.path.len() - 1, node.site, stream) })
    }

    pub(super) fn validate_map(&self) -> Result<(), String> {
        let roads_lead_on = self.map.iter().enumerate().all(|(index, row)| {
            let next_width = self.map.get(index + 1).map_or(0, Vec::len);
            let sound = |node: &Node| {
                let foreseen = node.vision.is_some() == (node.site.battle() == Some(BattleKind::Skirmish));
                let fightable = node.vision.is_none() || self.has_company();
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
        require(self.region.acts.contains(&self.act), "the region is not in this act")
    }
}
