//! Picks a stroke, by drawing each one on a copy of the board and weighing what the enemy could then do.

use crate::rules::content::skirmish::STROKES;
use crate::rules::random::Stream;
use crate::rules::skirmish::combat::{ATTACKER, Fight};
use crate::rules::skirmish::{Attack, Board, Command, ConditionKind, Fighter, Stroke, Team};

/// These are on the scale of a plan's worth, where a unit's full HP is 100.
const LEADER_STAKE: i32 = 1500;
const UNIT_STAKE: i32 = 450;
const GUARDIAN_STAKE: i32 = 40;
const VILLAGE_WORTH: i32 = 220;
const BLANK_WORTH: i32 = 45;
const TURNCOAT_WORTH: i32 = 50;
const WOOD_WORTH: i32 = 15;
const GOLD_PER_POINT: i32 = 3;
/// With so few foes left, a charge that is kept will soon be lost.
const LAST_FOES: usize = 2;

/// What it would cost to lose this fighter.
pub fn stake(fighter: &Fighter) -> i32 {
    if fighter.unit.is_leader() {
        LEADER_STAKE
    } else if fighter.guardian.is_some() {
        GUARDIAN_STAKE
    } else {
        UNIT_STAKE
    }
}

/// The stroke to draw before `last`, the turn's last command, if one gains more than `thrift`.
pub fn timely_stroke(board: &Board, last: Command, thrift: i32) -> Option<Stroke> {
    let charges = board.page.pencil.charges;
    if charges == 0 {
        return None;
    }
    let expected = after(board, last);
    let is_ending = expected.team(Team::Enemy).count() <= LAST_FOES && expected.arrivals.is_empty();
    let least = thrift / charges / if is_ending { 3 } else { 1 };
    let before = trouble(&expected);
    if before <= least {
        return None;
    }
    let mut best = (least, None);
    for stroke in expected.strokes() {
        let Ok(sketch) = board.sketch(stroke) else { continue };
        let mut drawn = expected.clone();
        drawn.imagine(&Command::Pencil(stroke), &mut Stream::new(0, "imagined"));
        let gain = before - trouble(&drawn) + advantage(&drawn) - advantage(&expected) - sketch.price / GOLD_PER_POINT;
        if gain > best.0 {
            best = (gain, Some(stroke));
        }
    }
    best.1
}

/// The board without a foe that `last` is likely to kill.
fn after(board: &Board, last: Command) -> Board {
    let mut expected = board.clone();
    if let Command::Attack(attack) = last
        && let Some(attacker) = board.fighter(attack.unit)
        && board.fight(attack, attacker.at).is_some_and(|fight| fight.estimate()[ATTACKER].0 >= 80)
    {
        expected.fighters.retain(|fighter| fighter.id != attack.target);
    }
    expected
}

/// What the enemy's next phase threatens.
fn trouble(board: &Board) -> i32 {
    let company: Vec<&Fighter> = board.team(Team::Player).collect();
    // For each of the company: the damage if every blow hits, and the damage to expect.
    let mut blows = vec![(0, 0); company.len()];
    let mut total = BLANK_WORTH * board.blanks().count() as i32;
    for foe in board.team(Team::Enemy) {
        let threat = board.threat(foe);
        let mut largest_share = 0;
        for (index, fighter) in company.iter().enumerate().filter(|(_, fighter)| threat[fighter.at]) {
            let (damage, hit) = blow(board, foe, fighter);
            if hit > 0 {
                blows[index].0 += damage;
                blows[index].1 += damage * hit / 100;
                largest_share = largest_share.max(damage * hit / fighter.unit.max_hp());
            }
        }
        total += largest_share;
    }
    for (fighter, (worst, likely)) in company.into_iter().zip(blows) {
        let hp = fighter.unit.hp;
        if worst >= hp {
            total += stake(fighter) / 4 + stake(fighter) * likely.min(2 * hp) / hp / 2;
        }
        total += (100 - hp * 100 / fighter.unit.max_hp()) / 3;
    }
    if is_about_to_burn(board) {
        total += VILLAGE_WORTH;
    }
    total
}

fn is_about_to_burn(board: &Board) -> bool {
    let (Some(place), Some(brigand)) = (board.place, board.brigand()) else { return false };
    brigand.at == place.at && !brigand.is_helpless() && !brigand.is(ConditionKind::Bought)
}

/// What a stroke leaves behind that outlasts the enemy's next phase.
fn advantage(board: &Board) -> i32 {
    let worth = |fighter: &Fighter| match fighter.team {
        Team::Player if board.map[fighter.at] == STROKES.wood => WOOD_WORTH,
        Team::Player => 0,
        Team::Enemy => {
            let wounds = 100 - fighter.unit.hp * 100 / fighter.unit.max_hp();
            wounds + if fighter.is(ConditionKind::Bought) { TURNCOAT_WORTH } else { 0 }
        }
    };
    board.fighters.iter().map(worth).sum()
}

/// What a foe's best weapon would do to `fighter` where it stands if every strike hit, and its percent chance to hit.
pub fn blow(board: &Board, foe: &Fighter, fighter: &Fighter) -> (i32, i32) {
    let with = |slot: usize| {
        let attack = Attack { unit: foe.id, target: fighter.id, slot, art: None };
        let from = board.map.ring(fighter.at, board.range(foe, slot, None)).next()?;
        let forecast = Fight::new(board, attack, (foe, from), fighter).forecast(ATTACKER)?;
        Some((forecast.damage * forecast.strikes, forecast.hit))
    };
    foe.weapon_slots().filter_map(with).max().unwrap_or((0, 0))
}
