//! The casual bot in a skirmish: it takes the best-looking action, and keeps its units out of lethal reach.

mod errands;
mod pencil;

use crate::rules::content::skirmish::SKIRMISH;
use crate::rules::skirmish::combat::{ATTACKER, DEFENDER};
use crate::rules::skirmish::{
    Board, Cast, Command, ConditionKind, Fighter, FighterId, Grid, Plan, Role, Team, Tile, TurnLeft,
};
use crate::rules::terms::Goal;

/// After this turn it minds danger less and less, so that no battle is a stand-off.
const PATIENCE: i32 = 12;
const GIVES_UP_AT: i32 = 45;
const CROWD: usize = 3;
/// On the scale of a plan's worth.
const VISIT_WORTH: i32 = 260;
const BRIGAND_WORTH: i32 = 120;
/// One whom a stranger is waiting for turns aside for nothing less.
const KILL_WORTH: i32 = 900;
const LOOT_WORTH: i32 = 520;
/// A talk is kept until a foe is this near, so that its rally is not wasted.
const TALK_RANGE: i32 = 7;

/// How a turn is played. The casual bot is always steady; the expert imagines several.
#[derive(Clone, Copy, PartialEq)]
pub struct Temper {
    /// Percent of the usual weight of danger.
    pub caution: i32,
    /// What each step towards the goal is worth.
    pub haste: i32,
    /// What each step away from the leader costs.
    pub huddle: i32,
    /// What a stroke must gain to be worth its charge.
    pub thrift: i32,
    /// Who acts first. Otherwise, whoever has most to gain does.
    pub opener: Option<FighterId>,
}

impl Temper {
    pub const STEADY: Temper = Temper { caution: 100, haste: 12, huddle: 0, thrift: 150, opener: None };
}

pub fn choose(board: &Board, temper: Temper) -> Command {
    if board.is_deploying() {
        return Command::Begin;
    }
    if board.turn >= GIVES_UP_AT.max(SKIRMISH.retreat_turn) {
        return Command::Retreat;
    }
    if board.prologue
        && board.is_cut_off()
        && let Some(bridge) = board.nearest_bridge()
    {
        return Command::Pencil(bridge);
    }
    if let Some(cast) = timely_charm(board) {
        return Command::Charm(cast);
    }
    let scout = Scout::new(board, temper);
    // A unit that has moved finishes its action first.
    let midway =
        board.team(Team::Player).find(|fighter| !matches!(fighter.turn_left, TurnLeft::Fresh | TurnLeft::Spent));
    let opener = board.team(Team::Player).find(|fighter| Some(fighter.id) == temper.opener && fighter.can_act());
    let midway = midway.or(opener);
    let ready = board
        .team(Team::Player)
        .filter(|fighter| fighter.turn_left != TurnLeft::Spent && midway.is_none_or(|busy| busy.id == fighter.id));
    let best = ready
        .map(|fighter| (fighter, scout.best_plan(fighter)))
        .max_by_key(|(_, plan)| (!matches!(plan.action, Command::Wait(_)), plan.worth));
    let Some((fighter, plan)) = best else { return Command::EndTurn };
    let command = with_talk(board, fighter, plan).commands(fighter)[0];
    // The turn ends by itself with its last action, so the pencil comes just before that.
    let are_others_done = board.allies_of(fighter).all(|ally| ally.turn_left == TurnLeft::Spent);
    let ends_turn = are_others_done && !(matches!(command, Command::Move { .. }) && fighter.can_act());
    if ends_turn && let Some(stroke) = pencil::timely_stroke(board, command, temper.thrift) {
        return Command::Pencil(stroke);
    }
    command
}

/// A unit that would only wait talks instead, if a friend is beside it and the fight is near.
fn with_talk(board: &Board, fighter: &Fighter, plan: Plan) -> Plan {
    let is_fight_near = board.foes_of(fighter).any(|foe| foe.at.distance(plan.from) <= TALK_RANGE);
    if !matches!(plan.action, Command::Wait(_)) || !is_fight_near {
        return plan;
    }
    let mut talks = board.allies_of(fighter).map(|ally| Command::Talk { unit: fighter.id, with: ally.id });
    let talk = talks.find(|talk| board.check_from(fighter, plan.from, talk).is_ok());
    Plan { action: talk.unwrap_or(plan.action), ..plan }
}

/// A charm that kills, or that hurts a crowd, once the sides have met.
fn timely_charm(board: &Board) -> Option<Cast> {
    let mut casts = board.pouch.charms.iter().filter(|_| board.turn > 1).filter_map(|&charm| board.best_cast(charm));
    let spares_stranger = |cast| board.victims(cast).iter().all(|(foe, _)| foe.role != Role::Waver);
    casts.find(|&cast| {
        spares_stranger(cast) && (board.kills_and_damage(cast).0 > 0 || board.victims(cast).len() >= CROWD)
    })
}

struct Scout<'a> {
    board: &'a Board,
    temper: Temper,
    threats: Vec<(&'a Fighter, Grid<bool>)>,
}

impl<'a> Scout<'a> {
    fn new(board: &'a Board, temper: Temper) -> Scout<'a> {
        Scout { board, temper, threats: board.team(Team::Enemy).map(|foe| (foe, board.threat(foe))).collect() }
    }

    fn best_plan(&self, fighter: &Fighter) -> Plan {
        let board = self.board;
        let stops = board.reach(fighter).stops;
        let blows: Vec<_> = self.threats.iter().map(|(foe, _)| pencil::blow(board, foe, fighter)).collect();
        let distances = board.distances(fighter, self.destinations(fighter).into_iter());
        let nearest = stops.iter().map(|&tile| distances[tile]).min().unwrap_or(0);
        let mut plans: Vec<Plan> =
            board.all_plans(fighter, &stops).into_iter().filter(|plan| plan.worth > 60).collect();
        for plan in &mut plans {
            let target = plan.action.target().and_then(|id| board.fighter(id));
            if target.is_some_and(|target| matches!(target.role, Role::Raid | Role::Steal | Role::Wreck)) {
                plan.worth += BRIGAND_WORTH;
            }
        }
        plans.retain(|plan| !errands::harms_stranger(board, plan.action));
        if errands::is_awaited(board, fighter) {
            plans.retain(|plan| plan.worth >= KILL_WORTH);
        }
        let leader = board.allies_of(fighter).find(|ally| ally.unit.is_leader());
        for &from in &stops {
            let straying = leader.map_or(0, |leader| leader.at.distance(from)) * self.temper.huddle;
            let progress =
                board.map[from].avoid / 3 - self.temper.haste * (distances[from] - nearest).min(30) - straying;
            let marked = if board.marked.contains(&from) || board.harm(fighter, from) > 0 { 80 } else { 0 };
            plans.push(Plan {
                from,
                action: Command::Wait(fighter.id),
                worth: progress + board.appeal(fighter, from) - marked,
            });
            let visit = Command::Visit(fighter.id);
            if board.check_from(fighter, from, &visit).is_ok() {
                plans.push(Plan {
                    from,
                    action: visit,
                    worth: if board.can_claim(from) { LOOT_WORTH } else { VISIT_WORTH },
                });
            }
            let wins = [Command::Seize(fighter.id), Command::Escape(fighter.id)].into_iter();
            let possible = wins.filter(|action| board.check_from(fighter, from, action).is_ok());
            plans.extend(possible.map(|action| Plan {
                from,
                action,
                worth: if fighter.unit.is_lord() { 5000 } else { 50 },
            }));
        }
        let weighed =
            plans.into_iter().map(|plan| Plan { worth: plan.worth - self.peril(fighter, plan, &blows), ..plan });
        weighed.max_by_key(|plan| plan.worth).unwrap_or(Plan {
            from: fighter.at,
            action: Command::Wait(fighter.id),
            worth: 0,
        })
    }

    fn destinations(&self, fighter: &Fighter) -> Vec<Tile> {
        let board = self.board;
        let foes: Vec<Tile> = board.team(Team::Enemy).filter(|foe| foe.role != Role::Waver).map(|foe| foe.at).collect();
        let goals: Vec<Tile> = board.goal_tiles().collect();
        if let Some(place) = errands::errand(board, fighter) {
            vec![place]
        } else if fighter.weapon_slots().next().is_none() {
            board.allies_of(fighter).map(|ally| ally.at).collect()
        } else if let Some(post) = errands::post_by_cargo(board) {
            vec![post]
        } else if !goals.is_empty() && (board.goal == Goal::Escape || foes.len() <= 1) {
            goals
        } else if board.goal == Goal::Survive {
            board.team(Team::Player).filter(|ally| ally.unit.is_leader()).map(|leader| leader.at).collect()
        } else if foes.is_empty() {
            // It sweeps the fog, corner by corner.
            let (right, bottom) = (board.map.width - 1, board.map.height - 1);
            let corner =
                [Tile(0, 0), Tile(right, 0), Tile(right, bottom), Tile(0, bottom)][(board.turn / 5 % 4) as usize];
            let posts = board.map.tiles().filter(|&tile| board.has_room(fighter, tile) && !board.sees(tile));
            posts.min_by_key(|tile| tile.distance(corner)).into_iter().collect()
        } else {
            foes
        }
    }

    /// The price of standing where a plan ends, through the enemy's phase.
    fn peril(&self, fighter: &Fighter, plan: Plan, blows: &[(i32, i32)]) -> i32 {
        let (mut hp, mut slain): (i32, Option<FighterId>) = (fighter.unit.hp, None);
        match plan.action {
            Command::Attack(attack) => {
                let Some(fight) = self.board.fight(attack, plan.from) else { return 0 };
                let [(kill, _), _] = fight.estimate();
                let counter = fight.forecast(DEFENDER).map_or(0, |counter| counter.damage * counter.strikes);
                hp = if kill >= 80 {
                    fight.plain_result()[ATTACKER]
                } else {
                    hp - counter - fight.toll - attack.art.map_or(0, |art| art.hp_cost)
                };
                hp -= self.board.fighter(attack.target).map_or(0, |target| target.prick(plan.from, true));
                slain = (kill >= 80).then_some(attack.target);
            }
            Command::UseItem { .. } => hp = (hp + 10).min(fighter.unit.max_hp()),
            Command::Seize(_) | Command::Escape(_) => return 0,
            _ => {}
        }
        hp = (hp - self.board.harm(fighter, plan.from)).max(hp.min(1));
        // The blows were worked out for the tile that it stands on, so only a change of cover counts.
        let cover = self.board.map[plan.from];
        let present = self.board.map[fighter.at];
        let guard = cover.guard - present.guard;
        let avoid = cover.avoid - present.avoid;
        let (mut worst, mut likely) = (0, 0);
        for ((foe, threat), &(damage, hit)) in self.threats.iter().zip(blows) {
            if threat[plan.from] && Some(foe.id) != slain && !fighter.is(ConditionKind::Sealed) {
                worst += (damage - guard).max(0);
                likely += (damage - guard).max(0) * (hit - avoid).clamp(0, 100) / 100;
            }
        }
        let stake = pencil::stake(fighter);
        let risk = if worst >= hp { stake / 2 + stake * likely.min(2 * hp.max(1)) / hp.max(1) } else { 0 };
        let price = (risk + likely * 50 / fighter.unit.max_hp()) * self.temper.caution / 100;
        price * PATIENCE / (PATIENCE + 4 * (self.board.turn - PATIENCE).max(0))
    }
}
