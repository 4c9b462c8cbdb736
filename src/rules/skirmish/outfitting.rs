//! Brings the rest of the run onto a new board: the pencil, worn dice, boons, powers, blanks and the place at stake.

use super::reach::UNREACHED;
use super::{Board, Condition, ConditionKind, Gift, Overlay, OverlayKind, Page, Place, Role, Team, Tile};
use crate::rules::battle::BattleSetup;
use crate::rules::content::company::Stat;
use crate::rules::content::skirmish::{BoonKind, FORCES, PLACES, PowerEffect, SKIRMISH, STROKES};
use crate::rules::holding::{Ground, Holding};
use crate::rules::random::Rng;
use crate::rules::terms::Act;

/// The place is one of this many best tiles.
const SHORTLIST: usize = 3;
/// How far from the leader herbs grow.
const HERB_DISTANCE: [i32; 2] = [2, 5];

/// What the company itself carries.
pub fn equip(board: &mut Board, setup: &BattleSetup) {
    board.page = Page { pencil: setup.pencil.clone(), purse: setup.purse, ..Page::default() };
    board.bonds.clone_from(&setup.bonds);
    for fighter in board.fighters.iter_mut().chain(&mut board.bench) {
        if let (Team::Player, Some(person)) = (fighter.team, fighter.unit.person) {
            fighter.worn = setup.worn_by(person);
        }
    }
    let everyone = board.fighters.iter().chain(&board.bench);
    let openings: Vec<Vec<Condition>> = everyone
        .map(|fighter| {
            let all = [
                Condition::lasting(ConditionKind::Shielded, board.boon(fighter, BoonKind::Shield)),
                Condition::lasting(ConditionKind::Bandaged, board.boon(fighter, BoonKind::FirstAid)),
                Condition::until(2, ConditionKind::Hasted, board.boon(fighter, BoonKind::Dawn)),
            ];
            all.into_iter().filter(|condition| condition.amount > 0).collect()
        })
        .collect();
    for (fighter, conditions) in board.fighters.iter_mut().chain(&mut board.bench).zip(openings) {
        fighter.conditions = conditions;
    }
}

/// What lies on the field, and what its commander wields.
pub fn furnish(board: &mut Board, setup: &BattleSetup, is_opening: bool, rng: &mut Rng) {
    if board.commander().is_some() {
        board.powers.clone_from(&setup.powers);
    }
    for (_, effect) in board.acting_powers().collect::<Vec<_>>() {
        match effect {
            PowerEffect::Mist => board.fog = true,
            PowerEffect::Bulwark { bearers, guard } => raise_bulwark(board, bearers, guard),
            _ => {}
        }
    }
    if is_opening {
        choose_place(board, setup, Ground::Village, rng);
    } else if setup.act != Act::FinalBoss && rng.percent(PLACES.percent) {
        // A stranger is temptation enough, and a fort has no clock.
        let ground =
            if setup.stranger.is_some() || rng.percent(PLACES.fort_percent) { Ground::Fort } else { Ground::Village };
        choose_place(board, setup, ground, rng);
    }
    grow_herbs(board, rng);
    leave_blanks(board, setup.erased.max(0) as usize, rng);
}

fn raise_bulwark(board: &mut Board, bearers: usize, guard: i32) {
    let Some(seat) = board.commander().map(|holder| holder.at) else { return };
    let mut foes: Vec<_> = board.fighters.iter_mut().filter(|fighter| fighter.team == Team::Enemy).collect();
    foes.sort_by_key(|foe| foe.at.distance(seat));
    let [holder, others @ ..] = &mut foes[..] else { return };
    if !others.is_empty() {
        holder.conditions.push(Condition::lasting(ConditionKind::Bulwark, guard));
    }
    for bearer in others.iter_mut().take(bearers) {
        bearer.conditions.push(Condition::lasting(ConditionKind::ShieldBearer, 0));
    }
}

/// It lies toward a flank, where the company can just get to it before the brigand has burnt it.
fn choose_place(board: &mut Board, setup: &BattleSetup, ground: Ground, rng: &mut Rng) {
    let Some(leader) = board.team(Team::Player).next() else { return };
    let marching = board.team(Team::Enemy).filter(|foe| foe.role == Role::Advance && foe.weapon_slots().count() > 0);
    let brigand = marching.max_by_key(|foe| foe.at.distance(leader.at)).filter(|_| ground == Ground::Village);
    let terrain = if ground == Ground::Fort { PLACES.fort } else { PLACES.village };
    let from_leader = board.distances(leader, [leader.at].into_iter());
    let raid = brigand.map(|foe| (board.distances(foe, [foe.at].into_iter()), foe.unit.stats[Stat::Mov]));
    let mut choices: Vec<(i32, Tile)> = Vec::new();
    for tile in board.map.tiles() {
        let is_gate = board.arrivals.iter().any(|arrival| arrival.fighter.at == tile);
        let is_free = [SKIRMISH.ground, terrain].contains(&board.map[tile]) && board.is_vacant(tile) && !is_gate;
        if !is_free || from_leader[tile] == UNREACHED {
            continue;
        }
        let mut fault =
            (from_leader[tile] - PLACES.distance).abs() + i32::from(tile.0.min(board.map.width - 1 - tile.0));
        if board.map[tile] != terrain {
            fault += 1;
        }
        match &raid {
            Some((distances, pace)) if distances[tile] == UNREACHED || distances[tile] <= *pace => continue,
            Some((distances, pace)) => fault += (distances[tile] - pace * PLACES.brigand_turns).abs(),
            None => {}
        }
        choices.push((fault, tile));
    }
    choices.sort_unstable();
    choices.truncate(SHORTLIST);
    let brigand = brigand.map(|foe| foe.id);
    let Some(&(_, at)) = rng.pick(&choices) else { return };
    let Some(&name) = rng.pick(&Holding::free_names(&setup.holdings)) else { return };
    board.map[at] = terrain;
    board.place = Some(Place { at, holding: Holding { ground, name }, gift: roll_gift(setup, rng), visited: false });
    if let Some(brigand) = board.fighters.iter_mut().find(|fighter| Some(fighter.id) == brigand) {
        brigand.role = Role::Raid;
    }
}

pub fn village_gold(act: Act) -> i32 {
    let [base, per_level] = PLACES.gift_gold;
    base + per_level * FORCES.of(act).levels[0]
}

pub fn gift_of_gold(act: Act) -> Gift {
    Gift::Gold(village_gold(act))
}

fn roll_gift(setup: &BattleSetup, rng: &mut Rng) -> Gift {
    match rng.below(3) {
        0 => Gift::Supper,
        1 if setup.pencil.is_in_hand() => Gift::Graphite,
        _ => gift_of_gold(setup.act),
    }
}

fn grow_herbs(board: &mut Board, rng: &mut Rng) {
    let Some(leader) = board.team(Team::Player).next() else { return };
    let count = board.boon(leader, BoonKind::Herbs) as usize;
    let beds = board.map.ring(leader.at, HERB_DISTANCE).filter(|&tile| board.is_soft(tile) && board.at(tile).is_none());
    for at in rng.sample(beds, count) {
        board.overlays.push(Overlay::lasting(at, OverlayKind::Herbs));
    }
}

fn leave_blanks(board: &mut Board, count: usize, rng: &mut Rng) {
    let bare = |tile: &Tile| board.is_soft(*tile) && board.at(*tile).is_none() && board.overlays_at(*tile).count() == 0;
    for at in rng.sample(board.map.tiles().filter(bare), count.min(STROKES.most_blanks)) {
        board.overlays.push(Overlay::lasting(at, OverlayKind::Blank(board.map[at])));
        board.map[at] = STROKES.blank;
    }
}
