//! A run's state, the one function that changes it, and what can be read straight off it.

use super::node::{Node, Spot};
use super::people::{People, PeopleChange};
use super::prices::{Prices, in_own_coin};
use super::progress::{Progress, ProgressChange};
use super::roster::{Roster, RosterChange};
use super::route::{Route, RouteChange};
use super::stance::StanceTerms;
use super::stop::{NextStop, Stop};
use crate::rules::charm::{CharmId, Pouch};
use crate::rules::company::Unit;
use crate::rules::content::company::PersonId;
use crate::rules::content::duel::{DUEL, Scale};
use crate::rules::content::run::{BlessingId, RUN, RunStat, Site};
use crate::rules::content::siege::CHARMS;
use crate::rules::content::walker::Stance;
use crate::rules::die::BorneDie;
use crate::rules::duel::{self, Kit, Market, Shelf};
use crate::rules::holding::Holding;
use crate::rules::loadout::{Loadout, Without};
use crate::rules::modifier::{self, Modifier};
use crate::rules::pencil::Pencil;
use crate::rules::random::Rng;
use crate::rules::require;
use crate::rules::setup::Setup;
use crate::rules::terms::{BattleKind, Mode, Outcome};
use serde::{Deserialize, Serialize};

const MOST_GOLD: i32 = 99_999_999;
const MOST_REWINDS: i32 = 999;

/// Everything here is open to the player.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Run {
    pub setup: Setup,
    pub loadout: Loadout,
    pub route: Route,
    pub roster: Roster,
    #[serde(default)]
    pub people: People,
    pub kit: Kit,
    pub progress: Progress,
    pub stop: Stop,
    /// The battle of the prologue that is under way or comes next.
    #[serde(default)]
    pub prologue: Option<BattleKind>,
    /// The battle that an event has started, while it lasts.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub ambush: Option<Node>,
    /// The foe who was talked over, until the company has answered them.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) stranger: Option<Unit>,
    /// What comes after this stop and before the map.
    #[serde(rename = "errands")]
    pub(super) next_stops: Vec<NextStop>,
    pub gold: i32,
    pub rewinds: i32,
    pub blessings: Vec<BlessingId>,
    /// The ground that stands by the road of sieges, the oldest first.
    #[serde(default)]
    pub holdings: Vec<Holding>,
    /// The oldest first.
    pub charms: Vec<CharmId>,
    pub outcome: Option<Outcome>,
    pub can_undo: bool,
}

/// A number is added to what there was. Anything else takes the place of what there was, unless it says otherwise.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Change {
    Route(RouteChange),
    Roster(RosterChange),
    People(PeopleChange),
    Progress(ProgressChange),
    Setup(Setup),
    Loadout(Loadout),
    Kit(Kit),
    Stop(Stop),
    Prologue(Option<BattleKind>),
    Ambush(Option<Node>),
    Stranger(Option<Unit>),
    NextStops(Vec<NextStop>),
    Gold(i32),
    Rewinds(i32),
    Blessings(Vec<BlessingId>),
    Holdings(Vec<Holding>),
    Charms(Vec<CharmId>),
    Ended(Outcome),
    CanUndo(bool),
}

impl Run {
    /// With no company and no map yet.
    pub(super) fn new(setup: Setup, loadout: Loadout, route: Route) -> Run {
        Run {
            setup,
            loadout,
            route,
            roster: Roster::default(),
            people: People::default(),
            kit: Kit::new(setup.archetype),
            progress: Progress::default(),
            stop: Stop::Map,
            prologue: None,
            ambush: None,
            stranger: None,
            next_stops: Vec::new(),
            gold: 0,
            rewinds: RUN.starting_rewinds,
            blessings: Vec::new(),
            holdings: Vec::new(),
            charms: Vec::new(),
            outcome: None,
            can_undo: false,
        }
    }

    /// Numbers stay within what a save may hold.
    pub fn apply(&mut self, change: &Change) {
        match change {
            Change::Route(change) => self.route.apply(change),
            Change::Roster(change) => self.roster.apply(change),
            Change::People(change) => self.people.apply(change),
            Change::Progress(change) => self.progress.apply(change),
            Change::Setup(setup) => self.setup = *setup,
            Change::Loadout(loadout) => self.loadout = loadout.clone(),
            Change::Kit(kit) => self.kit = kit.clone(),
            Change::Stop(stop) => self.stop = stop.clone(),
            Change::Prologue(part) => self.prologue = *part,
            Change::Ambush(ambush) => self.ambush = ambush.clone(),
            Change::Stranger(stranger) => self.stranger = stranger.clone(),
            Change::NextStops(stops) => self.next_stops = stops.clone(),
            Change::Gold(more) => self.gold = self.gold.saturating_add(*more).clamp(0, MOST_GOLD),
            Change::Rewinds(more) => self.rewinds = self.rewinds.saturating_add(*more).clamp(0, MOST_REWINDS),
            Change::Blessings(blessings) => self.blessings = blessings.clone(),
            Change::Holdings(holdings) => self.holdings = holdings.clone(),
            Change::Charms(charms) => self.charms = charms.clone(),
            Change::Ended(outcome) => {
                self.stop = Stop::Result;
                self.outcome = Some(*outcome);
            }
            Change::CanUndo(can_undo) => self.can_undo = *can_undo,
        }
    }

    pub fn has_company(&self) -> bool {
        self.setup.mode.has_company()
    }

    /// Whether the Walker's HP and dice play a part.
    pub fn has_duels(&self) -> bool {
        self.setup.mode.has_duels()
    }

    /// From the set-up, from home, from blessings, and where there are all three battles from relics.
    pub fn modifiers(&self) -> Vec<Modifier> {
        let mut modifiers = self.setup.rules();
        modifiers.extend(&self.loadout.modifiers);
        modifiers.extend(self.blessings.iter().copied().map(Modifier::Blessing));
        if self.setup.mode.has_all_battles() {
            let crossing = self.kit.relics.iter().filter(|relic| !relic.crossover.is_empty());
            modifiers.extend(crossing.copied().map(Modifier::Relic));
        }
        modifiers
    }

    pub fn adjustment(&self, stat: RunStat) -> i32 {
        modifier::adjustment(&self.modifiers(), stat)
    }

    pub fn prices(&self) -> Prices<'_> {
        Prices { mode: self.setup.mode, stop: &self.stop, percent: self.adjustment(RunStat::PricePercent) }
    }

    pub fn stance(&self) -> StanceTerms {
        StanceTerms {
            mode: self.setup.mode,
            taken: self.loadout.stance,
            used: self.route.rewriting.used,
            extra_uses: self.adjustment(RunStat::StanceUses),
            extra_percent: self.adjustment(RunStat::StancePercent),
        }
    }

    pub(super) fn takes(&self, stance: Stance) -> bool {
        self.loadout.stance == Some(stance)
    }

    /// Whether the stance would be spent on stepping to this node of the next row.
    pub fn would_slip_to(&self, index: usize) -> bool {
        let node = self.route.map.get(self.route.path.len()).and_then(|row| row.get(index));
        let is_open = node.is_some_and(|node| !self.route.is_closed(node.site));
        is_open && self.takes(Stance::Slip) && self.stance().uses_left() > 0 && !self.route.ways().contains(&index)
    }

    /// A Walker who has no stance yet records.
    pub fn pencil(&self, against_a_boss: bool) -> Pencil {
        if self.loadout.without.contains(&Without::Pencil) {
            return Pencil::default();
        }
        let mut pencil = Pencil::new(self.loadout.stance.unwrap_or(Stance::Record), against_a_boss, &self.modifiers());
        let drew_a_bridge = self.route.rewriting.mended && self.takes(Stance::Record);
        if against_a_boss && drew_a_bridge {
            pencil.spend();
        }
        pencil
    }

    /// Who stands by each die. A mode with no duels has no dice.
    pub fn bearers(&self) -> Vec<Option<&Unit>> {
        self.roster.bearers(if self.has_duels() { self.kit.dice.len() } else { 0 })
    }

    pub fn dice(&self) -> Vec<BorneDie> {
        let bearers = self.bearers().into_iter().map(|unit| unit?.person);
        bearers.zip(&self.kit.dice).map(|(bearer, &make)| BorneDie { bearer, make }).collect()
    }

    /// The whole company for a skirmish, the bearers for a duel, and the captains for a siege.
    pub fn party(&self, kind: BattleKind) -> Vec<&Unit> {
        match kind {
            BattleKind::Skirmish => self.roster.company.iter().collect(),
            BattleKind::Duel => self.bearers().into_iter().flatten().collect(),
            BattleKind::Siege => self.roster.captains(),
        }
    }

    /// How strong the foes of a duel would be here.
    pub fn duel_scale(&self, spot: Spot) -> Scale {
        DUEL.scale(self.setup.mode, self.route.act, self.hardship(), self.route.progress_at(spot))
    }

    pub(super) fn market(&self) -> Market<'_> {
        Market { act: self.route.act, mode: self.setup.mode, locked: &self.loadout.locked_relics }
    }

    pub fn pouch(&self) -> Pouch {
        Pouch::new(&self.charms, self.route.act, &self.modifiers())
    }

    /// The one that a new charm would push out.
    pub fn outgoing_charm(&self) -> Option<CharmId> {
        if self.charms.len() < CHARMS.slots { None } else { self.charms.first().copied() }
    }

    /// What `Consequence::GiveUp` would take.
    pub fn newest_spare(&self, shelf: Shelf) -> Option<duel::Ware> {
        self.kit.spares().into_iter().rfind(|&spare| spare.shelf() == shelf)
    }

    /// An amount of a Journey's gold, in the coin of this mode.
    pub fn in_own_coin(&self, amount: i32) -> i32 {
        in_own_coin(self.setup.mode, amount)
    }

    /// An amount of Dice Road's gold, in the coin of this mode.
    pub fn coin(&self, amount: i32) -> i32 {
        self.in_own_coin(amount * RUN.dice_road_divisor)
    }

    /// Gold, XP or healing, as the modifiers leave it.
    pub(super) fn income(&self, amount: i32, stat: RunStat) -> i32 {
        amount * modifier::income_percent(&self.modifiers(), stat) / 100
    }

    /// What winning at a site pays, beside what is earned within the battle.
    pub fn prize(&self, site: Site) -> i32 {
        let Some(kind) = site.battle() else { return 0 };
        let percent = match site {
            Site::Elite(_) => RUN.rank_gold_percents[0],
            Site::Boss(_) => RUN.rank_gold_percents[1],
            _ => 100,
        };
        self.in_own_coin(self.income(RUN.rewards[&kind].gold * percent / 100, RunStat::GoldPercent))
    }

    /// The rung of a run on the standard loadout was chosen by a link, and not earned.
    pub(super) fn pays_extra(&self) -> bool {
        !self.loadout.standard
    }

    /// What is left in the purse of the gold that battles won, in the coin of a Journey.
    pub fn gold_for_home(&self) -> u32 {
        let left = self.gold.unsigned_abs().min(self.progress.earnings.gold_won);
        match self.setup.mode {
            Mode::Journey | Mode::ShortRoad | Mode::WarRoad => left,
            Mode::DiceRoad => left * RUN.dice_road_divisor.unsigned_abs(),
            // It has nothing to spend gold on, and pays in sparks.
            Mode::LanternRoad => 0,
        }
    }

    /// The battle that is fought where the run stands.
    pub fn battle_here(&self) -> Option<BattleKind> {
        self.prologue.or(self.battlefield()?.site.battle())
    }

    /// An event's battle is a node that is on no map.
    pub fn battlefield(&self) -> Option<&Node> {
        self.ambush.as_ref().or(self.route.here())
    }

    /// Newcomers have the company's average level.
    pub(super) fn newcomer(&self, person: PersonId, rng: &mut Rng) -> Unit {
        let company = &self.roster.company;
        let average = company.iter().map(Unit::total_level).sum::<i32>() / company.len().max(1) as i32;
        let mut unit = Unit::of_person(person);
        unit.roll_talent(rng);
        unit.season(average + self.adjustment(RunStat::RecruitLevels));
        unit
    }

    /// Whether losing the present battle ends the run.
    pub fn defeat_is_final(&self, kind: BattleKind, leader_fell: bool) -> bool {
        match kind {
            _ if self.prologue.is_some() => false,
            BattleKind::Skirmish => leader_fell || self.route.is_at_boss(),
            BattleKind::Duel => true,
            BattleKind::Siege => !self.has_duels() || self.kit.hp <= RUN.lost_siege_hp,
        }
    }

    pub fn validate(&self) -> Result<(), String> {
        self.setup.validate()?;
        self.loadout.validate(self.setup.mode)?;
        self.kit.validate()?;
        self.pouch().validate()?;
        self.route.validate(self.setup)?;
        self.stop.validate()?;
        self.validate_way_on()?;
        self.progress.validate()?;
        require((0..=MOST_GOLD).contains(&self.gold), "gold must not be negative or beyond counting")?;
        require((0..=MOST_REWINDS).contains(&self.rewinds), "rewinds must be from 0 to 999")?;
        require(self.outcome.is_some() == (self.stop == Stop::Result), "the outcome does not match the stop")?;
        self.roster.validate()?;
        self.people.validate()?;
        Holding::validate(&self.holdings)?;
        let is_led = self.roster.company.first().is_some_and(Unit::is_leader);
        require(is_led || !self.has_company() || self.outcome.is_some(), "the company has lost its leader")
    }

    fn validate_way_on(&self) -> Result<(), String> {
        let leaves_act = match self.stop {
            Stop::Battle | Stop::Crossroads(_) | Stop::Result => true,
            Stop::Map => false,
            _ => self.next_stops.contains(&NextStop::NextAct),
        };
        require(!self.route.is_at_boss() || leaves_act, "the path is past the boss, and the act does not end")?;
        let is_at_start =
            self.setup.mode.has_all_battles() && self.route.here().is_some_and(|node| node.vision.is_some());
        let fits_prologue = is_at_start && matches!(self.stop, Stop::Battle | Stop::Prologue { .. });
        require(self.prologue.is_none() || fits_prologue, "the prologue is out of its place")?;
        let can_be_fought = |ambush: &Node| {
            let is_skirmish = ambush.site.battle() == Some(BattleKind::Skirmish);
            ambush.vision.is_some() == is_skirmish && (!is_skirmish || self.has_company())
        };
        let is_on_the_way = self.stop == Stop::Battle && self.prologue.is_none() && self.route.here().is_some();
        let fits = |ambush| can_be_fought(ambush) && is_on_the_way && !self.route.is_at_boss();
        require(self.ambush.as_ref().is_none_or(fits), "an event's battle is out of its place")?;
        require(self.next_stops.len() < 20, "too many stops are due")?;
        Stop::Recruit(self.stranger.iter().cloned().collect()).validate()?;
        let candidates = if let Stop::Recruit(candidates) = &self.stop { &candidates[..] } else { &[] };
        let is_known = |unit: &Unit| self.roster.everyone().any(|known| known.person == unit.person);
        require(!candidates.iter().chain(&self.stranger).any(is_known), "a recruit is already in the company")
    }
}
