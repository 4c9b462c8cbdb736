//! The rewriting step, and the five stances toward it.
//!
//! A node becomes another of the sites that its row may hold, so no rewrite can break what the rows promise of a path.

use super::{Command, Event, Refusal, Run, Streams};
use crate::rules::content::run::{BlessingId, Occasion, RUN, RunStat, Site};
use crate::rules::content::walker::{Deed, Stance};
use crate::rules::random::{Rng, Stream};
use crate::rules::{refuse_unless, require};
use serde::{Deserialize, Serialize};

/// A row of the map, and a node of it.
pub type Spot = (usize, usize);

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rewriting {
    /// The node that the last step rewrote.
    pub last: Option<Spot>,
    /// What a Walker who records sees coming.
    pub draft: Option<Draft>,
    /// Uses of the stance in this act.
    used: i32,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Draft {
    pub spot: Spot,
    pub sites: Vec<Site>,
    pub chosen: usize,
}

impl Run {
    fn takes(&self, stance: Stance) -> bool {
        self.loadout.stance == Some(stance)
    }

    /// Seals, blessings, sales or slips in an act. For a Walker who records, the sites to choose between.
    pub fn stance_uses(&self, stance: Stance) -> i32 {
        (RUN.stances.uses[stance as usize] + self.adjustment(RunStat::StanceUses)).max(0)
    }

    pub fn stance_uses_left(&self) -> i32 {
        self.loadout.stance.map_or(0, |stance| (self.stance_uses(stance) - self.rewriting.used).max(0))
    }

    /// Gold or healing from the stance, with every modifier counted.
    pub fn stance_gain(&self, amount: i32) -> i32 {
        amount * (100 + self.adjustment(RunStat::StancePercent)).max(0) / 100
    }

    pub fn seal_growth(&self) -> i32 {
        self.in_own_coin(self.stance_gain(RUN.stances.seal_growth))
    }

    pub fn rewrite_price(&self) -> i32 {
        self.in_own_coin(RUN.stances.rewrite_price)
    }

    pub fn rewrite_sale(&self) -> i32 {
        self.in_own_coin(self.stance_gain(RUN.stances.rewrite_sale))
    }

    /// Whether the stance would be spent on stepping to this node of the next row.
    pub fn would_slip_to(&self, index: usize) -> bool {
        let exists = self.map.get(self.path.len()).is_some_and(|row| index < row.len());
        exists && self.takes(Stance::Slip) && self.stance_uses_left() > 0 && !self.ways().contains(&index)
    }

    /// The nodes that roads still lead to, short of the boss.
    pub fn ahead(&self) -> Vec<Spot> {
        let (mut spots, mut open) = (Vec::new(), self.ways());
        for row in self.path.len()..self.map.len() - 1 {
            spots.extend(open.iter().map(|&index| (row, index)));
            let leads_to = |next: &usize| open.iter().any(|&index| self.map[row][index].next.contains(next));
            open = (0..self.map[row + 1].len()).filter(leads_to).collect();
        }
        spots
    }

    /// What a node could be rewritten into.
    pub fn other_sites(&self, (row, index): Spot) -> Vec<Site> {
        let (node, mut sites) = (&self.map[row][index], Vec::new());
        for &site in self.stretch().and_then(|stretch| stretch.rows.get(row)).into_iter().flat_map(|row| &row.1) {
            if site != node.site && node.seal.is_none() && !sites.contains(&site) {
                sites.push(site);
            }
        }
        sites
    }

    /// The rewrite of the step to row `step`. The seed alone ranks the nodes, so that a Walker who sees it coming and
    /// one who does not get the same one wherever both could.
    fn roll_draft(&self, step: usize, choices: usize) -> Option<Draft> {
        let mut rng = Stream::new(self.setup.seed, &format!("rewrite {} {step}", <&str>::from(self.act))).draw();
        let spots =
            self.map.iter().enumerate().flat_map(|(row, nodes)| (0..nodes.len()).map(move |index| (row, index)));
        let ahead = self.ahead();
        let can_change = |spot: &Spot| spot.0 > step && ahead.contains(spot) && !self.other_sites(*spot).is_empty();
        let spot = rng.sample(spots, usize::MAX).into_iter().find(can_change)?;
        Some(Draft { spot, sites: rng.sample(self.other_sites(spot), choices.max(1)), chosen: 0 })
    }

    /// Shows a Walker who records what the next step will rewrite.
    pub(super) fn foretell(&mut self) {
        let choices = self.stance_uses(Stance::Record) as usize;
        self.rewriting.draft = self.roll_draft(self.path.len(), choices).filter(|_| self.takes(Stance::Record));
    }

    fn rewrite(&mut self, (row, index): Spot, site: Site, streams: &mut Streams) {
        let node = &mut self.map[row][index];
        node.was = Some(std::mem::replace(&mut node.site, site));
        self.foresee_node((row, index), &mut streams.map.draw());
    }

    /// Steps to a node of the next row, and rewrites one beyond it.
    pub(super) fn step(&mut self, index: usize, streams: &mut Streams) -> Vec<Event> {
        self.rewriting.used += i32::from(self.would_slip_to(index));
        let (growth, row) = (self.seal_growth(), self.path.len());
        self.map[row..].iter_mut().flatten().filter_map(|node| node.seal.as_mut()).for_each(|seal| *seal += growth);
        self.path.push(index);
        self.mend_walker(self.adjustment(RunStat::StepHp));

        let mut events = Vec::new();
        if let Some(gold) = self.map[row][index].seal.take() {
            self.gold += gold;
            events.push(Event::Unsealed(gold));
        }
        if self.map[row][index].was.is_some() {
            self.earnings.count(Deed::Rewritten, 1);
            events.extend(self.takes(Stance::Accept).then(|| self.accept(&mut streams.offers.draw())));
        }
        let draft = self.rewriting.draft.take().or_else(|| self.roll_draft(row, 1));
        self.rewriting.last = draft.as_ref().map(|draft| draft.spot);
        if let Some(Draft { spot, sites, chosen }) = draft {
            self.rewrite(spot, sites[chosen], streams);
        }
        self.foretell();
        events
    }

    fn accept(&mut self, rng: &mut Rng) -> Event {
        let percent = self.stance_gain(RUN.stances.accept_heal_percent);
        self.rest(percent);
        self.mend_walker(self.kit.max_hp * percent / 100);
        let blessing = rng.pick(&BlessingId::of(Occasion::Rewriting)).copied().filter(|_| self.stance_uses_left() > 0);
        if let Some(blessing) = blessing {
            self.rewriting.used += 1;
            self.bless(blessing);
        }
        Event::Accepted(blessing)
    }

    pub(super) fn check_stance(&self, command: Command) -> Result<(), Refusal> {
        let stance = |stance| refuse_unless(self.takes(stance), Refusal::OtherStance);
        let uses = || refuse_unless(self.stance_uses_left() > 0, Refusal::StanceSpent);
        let ahead = |spot| refuse_unless(self.ahead().contains(&spot), Refusal::NotAhead);
        match command {
            Command::Draft(choice) => {
                let draft = self.rewriting.draft.as_ref().ok_or(Refusal::NoSuchThing)?;
                refuse_unless(choice < draft.sites.len() && choice != draft.chosen, Refusal::NoSuchThing)
            }
            Command::Seal(spot) => {
                stance(Stance::Resist).and(ahead(spot))?;
                refuse_unless(self.map[spot.0][spot.1].seal.is_none(), Refusal::Fixed).and(uses())
            }
            Command::BuyRewrite(spot) => {
                stance(Stance::Price).and(ahead(spot))?;
                refuse_unless(!self.other_sites(spot).is_empty(), Refusal::Fixed)
                    .and(self.check_purse(self.rewrite_price()))
            }
            Command::SellRewrite => stance(Stance::Price)
                .and(refuse_unless(self.rewriting.last.is_some(), Refusal::NoSuchThing))
                .and(uses()),
            _ => Err(Refusal::NotHere),
        }
    }

    pub(super) fn use_stance(&mut self, command: Command, streams: &mut Streams) -> Option<Event> {
        match command {
            Command::Draft(choice) => self.rewriting.draft.as_mut()?.chosen = choice,
            Command::Seal((row, index)) => {
                self.map[row][index].seal = Some(0);
                self.rewriting.used += 1;
            }
            Command::BuyRewrite(spot) => {
                self.gold -= self.rewrite_price();
                let site = *streams.map.draw().pick(&self.other_sites(spot))?;
                self.rewrite(spot, site, streams);
                self.rewriting.last.take_if(|last| *last == spot);
                return Some(Event::Rewrote(spot));
            }
            Command::SellRewrite => {
                let (row, index) = self.rewriting.last.take()?;
                self.rewrite((row, index), self.map[row][index].was?, streams);
                self.map[row][index].was = None;
                self.gold += self.rewrite_sale();
                self.rewriting.used += 1;
            }
            _ => {}
        }
        None
    }

    pub(super) fn validate_rewriting(&self) -> Result<(), String> {
        let Rewriting { last, draft, used } = &self.rewriting;
        // Only a battle ends an act, so the last row is never rewritten.
        let node = |(row, index): Spot| self.map.split_last()?.1.get(row)?.get(index);
        let sound = |draft: &Draft| {
            let possible = |site| self.other_sites(draft.spot).contains(site);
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
