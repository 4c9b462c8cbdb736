//! Makes the map and the enemy force of a skirmish.

use super::template::Layout;
use super::{Arrival, Board, Fighter, FighterId, Role, Team, Tile, affixes, features, hauling, outfitting, tempting};
use crate::rules::battle::{BattleSetup, Vision};
use crate::rules::company::{Item, Unit};
use crate::rules::content::Id;
use crate::rules::content::company::{ClassId, ItemId, Stats};
use crate::rules::content::run::{Rank, RunEffect, RunStat, ShelfDef};
use crate::rules::content::skirmish::{DifficultyRules, FORCES, Force, SKIRMISH, TemplateDef};
use crate::rules::modifier::{self, Modifier, adjustment};
use crate::rules::random::Rng;
use crate::rules::terms::{Act, Difficulty, Goal};

pub fn deploy_limit(act: Act, modifiers: &[Modifier]) -> usize {
    (FORCES.of(act).deploy as i32 + adjustment(modifiers, RunStat::Deploy)).max(1) as usize
}

/// The maps of the act and the region that the run has not met. When those are used up, other regions lend theirs, and
/// then other acts that deploy as many.
fn templates(setup: &BattleSetup) -> Vec<Id<TemplateDef>> {
    let suits = |template: &Id<TemplateDef>| template.suits(setup.region, setup.act);
    let distance = |template: &Id<TemplateDef>| {
        let has_room = template.acts.iter().any(|&act| FORCES.of(act).deploy >= FORCES.of(setup.act).deploy);
        [suits(template), template.acts.contains(&setup.act), has_room].iter().position(|&fits| fits)
    };
    let fresh = || Id::all().filter(|template| !setup.maps_met.contains(template));
    match fresh().filter_map(|template| distance(&template)).min() {
        Some(nearest) => fresh().filter(|template| distance(template) == Some(nearest)).collect(),
        None => Id::all().filter(suits).collect(),
    }
}

/// Any map can be played for any goal, so what was foreseen holds even when the maps made for it are used up.
fn pick_template(setup: &BattleSetup, goal: Goal, rng: &mut Rng) -> Id<TemplateDef> {
    let left = templates(setup);
    let mut fitting: Vec<_> = left.iter().copied().filter(|template| template.goals.contains(&goal)).collect();
    if is_opening(setup) {
        fitting.retain(|template| template.is_plain());
    }
    *rng.pick(if fitting.is_empty() { &left } else { &fitting })
        .expect("validation found a template for every act and region")
}

fn is_opening(setup: &BattleSetup) -> bool {
    (setup.act, setup.progress, setup.rank) == (Act::Act1, 0, Rank::Normal)
}

/// Decides, while the map of the act is drawn, what a skirmish will be.
pub fn foresee(setup: &BattleSetup, rng: &mut Rng) -> Vision {
    let force = FORCES.of(setup.act);
    if is_opening(setup) {
        return Vision { goal: Goal::Rout, fog: false, mainstay: SKIRMISH.opening.1 };
    }
    let goals: Vec<Goal> = templates(setup)
        .iter()
        .flat_map(|template| template.def().goals.clone())
        .filter(|&goal| goal != Goal::Slay)
        .collect();
    let fog_percent = force.fog_percent + adjustment(&setup.modifiers, RunStat::FogPercent);
    let (goal, fog) = match setup.rank {
        Rank::Boss(_) => (Goal::Slay, false),
        _ => (rng.pick(&goals).copied().unwrap_or(Goal::Rout), rng.percent(fog_percent)),
    };
    Vision { goal, fog, mainstay: roll_class(setup, rng) }
}

fn roll_class(setup: &BattleSetup, rng: &mut Rng) -> ClassId {
    let force = FORCES.of(setup.act);
    let promoted = force.base.is_empty() || !force.promoted.is_empty() && rng.percent(force.promoted_percent);
    let weight = |class: &ClassId| if setup.region.troops.contains(class) { SKIRMISH.troop_weight } else { 1 };
    *rng.weighted(if promoted { &force.promoted } else { &force.base }, weight).expect("validation found classes")
}

struct Muster<'a> {
    setup: &'a BattleSetup,
    force: &'static Force,
    hardship: DifficultyRules,
    rng: &'a mut Rng,
    next_id: u8,
}

pub(super) fn board(setup: &BattleSetup, vision: Vision, rng: &mut Rng) -> Board {
    let goal = vision.goal;
    let template = pick_template(setup, goal, rng);
    let layout = Layout::roll(&template, goal, setup.region, rng);

    let mut muster = Muster { setup, force: FORCES.of(setup.act), hardship: hardship(setup), rng, next_id: 0 };
    let starts = layout.starts();
    let mut fighters: Vec<Fighter> = setup
        .units
        .iter()
        .zip(starts.iter().cycle())
        .map(|(unit, &at)| muster.enlist(Team::Player, at, unit.clone()))
        .collect();
    let bench = fighters.split_off(deploy_limit(setup.act, &setup.modifiers).min(starts.len()).min(fighters.len()));
    fighters.extend(muster.garrison(&layout, vision));
    let arrivals = muster.reinforcements(&layout, goal);
    let mut board = Board {
        template: Some(template),
        goal,
        fog: vision.fog,
        turn: (is_opening(setup) && bench.is_empty()).into(),
        fighters,
        bench,
        arrivals,
        next_id: muster.next_id,
        modifiers: modifier::having(&setup.modifiers, |effect| {
            matches!(effect, RunEffect::Passive(_) | RunEffect::Skirmish(_))
        }),
        pouch: setup.pouch(),
        xp_percent: modifier::income_percent(&setup.modifiers, RunStat::XpPercent),
        ..Board::empty(layout.map)
    };
    outfitting::equip(&mut board, setup);
    features::man_ballistae(&mut board);
    hauling::set_down(&mut board);
    affixes::hand_out(&mut board, setup.affix);
    outfitting::furnish(&mut board, setup, is_opening(setup), rng);
    tempting::tempt(&mut board, setup, is_opening(setup), rng);
    board
}

fn hardship(setup: &BattleSetup) -> DifficultyRules {
    let base = SKIRMISH.usual;
    let grown = |amount: i32| (amount * setup.hardship + 50) / 100;
    let extra = match setup.rank {
        Rank::Elite => SKIRMISH.elite,
        _ if is_opening(setup) => SKIRMISH.opening.0,
        _ => DifficultyRules::default(),
    };
    let force = FORCES.of(setup.act);
    let journey = force.journey[usize::from(matches!(setup.rank, Rank::Boss(_)))];
    let mode = if setup.mode.has_duels() { journey } else { force.war_road };
    DifficultyRules {
        stats: base.stats + Stats::from_fn(|stat| grown(SKIRMISH.hardship[stat])) + extra.stats + mode.stats,
        levels: base.levels + extra.levels + mode.levels + adjustment(&setup.modifiers, RunStat::FoeLevels),
        count: base.count + extra.count + mode.count + adjustment(&setup.modifiers, RunStat::FoeCount),
    }
}

impl Muster<'_> {
    fn enlist(&mut self, team: Team, at: Tile, unit: Unit) -> Fighter {
        self.next_id += 1;
        Fighter::new(FighterId(self.next_id - 1), team, at, unit)
    }

    /// From the first of a pair at the start of the act to the second at its end.
    fn by_progress(&self, [first, last]: [i32; 2]) -> i32 {
        first + ((last - first) * self.setup.progress + 50) / 100
    }

    fn enemy(&mut self, class: ClassId, at: Tile, extra_levels: i32, items: Vec<ItemId>) -> Fighter {
        let mut unit = Unit::of_class(class);
        let level = self.by_progress(self.force.levels) + self.hardship.levels + extra_levels;
        unit.season(level);
        unit.improve(self.hardship.stats);
        unit.items = items.into_iter().map(Item::new).collect();
        self.enlist(Team::Enemy, at, unit)
    }

    fn soldier(&mut self, class: ClassId, at: Tile, extra_levels: i32) -> Fighter {
        let model = Unit::of_class(class);
        let arms = self.force.armory.iter().copied().filter(|&item| model.can_wield(item));
        let weapons = self.rng.sample(arms, 1 + usize::from(class.is_promoted()));
        self.enemy(class, at, extra_levels, weapons)
    }

    fn any_soldier(&mut self, at: Tile, extra_levels: i32) -> Fighter {
        let class = roll_class(self.setup, self.rng);
        self.soldier(class, at, extra_levels)
    }

    /// Status staves come wherever their cures are sold.
    fn healer(&mut self, at: Tile) -> Option<Fighter> {
        let (class, percent, staff) = self.force.healer;
        let cures_sold = ShelfDef::open(self.setup.act, Difficulty::at(self.setup.rung)).any(|shelf| shelf.cures);
        let status_staff = self.rng.pick(&SKIRMISH.status_staves).copied().filter(|_| cures_sold);
        let comes = cures_sold || self.setup.progress > 0 && self.rng.percent(percent);
        comes.then(|| self.enemy(class, at, 0, [staff].into_iter().chain(status_staff).collect()))
    }

    fn commander(&mut self, goal: Goal, seat: Tile) -> Option<Fighter> {
        if let Rank::Boss(boss) = self.setup.rank {
            let mut fighter = self.enemy(boss.class, seat, 1, boss.items.clone());
            fighter.unit.improve(SKIRMISH.boss_stats);
            return Some(Fighter { boss: Some(boss), role: Role::Guard, ..fighter });
        }
        let lieutenant = self.setup.lieutenant;
        if lieutenant.is_none() && goal != Goal::Seize {
            return None;
        }
        let mut fighter = match lieutenant.and_then(|lieutenant| lieutenant.class()) {
            Some(class) => self.soldier(class, seat, 1),
            None => self.any_soldier(seat, 1),
        };
        if lieutenant.is_some() {
            fighter.unit.improve(SKIRMISH.lieutenant_stats);
        }
        Some(Fighter { lieutenant, role: if goal == Goal::Seize { Role::Hold } else { Role::Guard }, ..fighter })
    }

    fn garrison(&mut self, layout: &Layout, vision: Vision) -> Vec<Fighter> {
        let mut force: Vec<Fighter> =
            layout.seat().and_then(|seat| self.commander(vision.goal, seat)).into_iter().collect();
        let leaders = force.iter().filter(|fighter| fighter.boss.is_none()).count();
        let count = ((self.by_progress(self.force.count) + self.hardship.count) as usize).saturating_sub(leaders);
        let (mut posts, home) = (self.rng.sample(layout.posts(), count.max(1)), layout.starts()[0]);
        posts.sort_by_key(|post| post.distance(home));
        // The nearer half marches at once, and the rest wait. When the goal is to hold out, all march.
        let marching = if vision.goal.is_held_out() { posts.len() } else { posts.len().div_ceil(2) };
        for (index, &post) in posts.iter().enumerate() {
            let healer = if index + 1 == posts.len() && index > 2 { self.healer(post) } else { None };
            let fighter = healer.unwrap_or_else(|| match index % 2 {
                0 => self.soldier(vision.mainstay, post, 0),
                _ => self.any_soldier(post, 0),
            });
            // In a run's first skirmish the rest never leave their posts, so the company has to go to them.
            let waiting = if is_opening(self.setup) { Role::Hold } else { Role::Guard };
            force.push(Fighter { role: if index < marching { Role::Advance } else { waiting }, ..fighter });
        }
        force
    }

    fn reinforcements(&mut self, layout: &Layout, goal: Goal) -> Vec<Arrival> {
        let spacing = if self.setup.act == Act::Act1 { 2 } else { 1 };
        let turns = SKIRMISH.arrival_turns.get(&goal).into_iter().flatten().step_by(spacing);
        let gates = self.rng.sample(layout.gates(), usize::MAX);
        turns
            .zip(gates.iter().cycle())
            .map(|(&turn, &gate)| Arrival { turn, fighter: self.any_soldier(gate, -1) })
            .collect()
    }
}
