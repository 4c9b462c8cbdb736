//! Fighters, goals and commands of a skirmish.

use super::company::{self, item_name, unit_name};
use super::{holding, join, sentences, skirmish_boon, skirmish_ground};
use crate::rules::content::run::{AffixId, PowerId};
use crate::rules::content::skirmish::{AFFIX_FORMS, AffixEffect, FELLOWSHIP, POWER_FORMS, PowerEffect, SKIRMISH};
use crate::rules::die::DieChange;
use crate::rules::skirmish::{
    Ability, Board, Command, Fighter, FighterId, Moment, Refusal, Stroke, Team, Tile, View, worn_boon,
};
use crate::rules::terms::Goal;
use crate::text::{name, signed, tr, word};

pub fn refusal(refusal: Refusal) -> String {
    match refusal {
        Refusal::Item(refusal) => company::refusal(refusal),
        Refusal::TooDear(price) => tr!("skirmish.refusal.too_dear", n = price),
        _ => tr!(format!("skirmish.refusal.{}", <&str>::from(refusal)), turn = SKIRMISH.retreat_turn),
    }
}

pub fn fighter_name(fighter: &Fighter) -> String {
    match (fighter.boss, fighter.lieutenant, fighter.guardian) {
        (Some(boss), ..) => name(boss),
        (_, Some(lieutenant), _) => name(lieutenant),
        (.., Some(guardian)) => name(guardian),
        _ => unit_name(&fighter.unit),
    }
}

/// What a change to a die does for its bearer, as a sentence.
pub fn worn(change: DieChange) -> String {
    sentences([skirmish_boon::boon(worn_boon(change))])
}

/// What a bond does, as a sentence.
pub fn bond() -> String {
    tr!("skirmish.bond")
}

/// What a talk does, as a sentence.
pub fn talk() -> String {
    tr!(
        "skirmish.talk_help",
        hp = FELLOWSHIP.talk_heal,
        attack = FELLOWSHIP.rally_attack,
        hit = FELLOWSHIP.rally_hit,
        turns = FELLOWSHIP.rally_turns
    )
}

/// A sentence.
pub fn power(power: PowerId) -> String {
    use PowerEffect::*;
    let form = POWER_FORMS.of(power);
    let (amount, detail) = match form.does {
        PressGang(class) => (0, name(class)),
        Tithe(amount) | Curfew(amount) | Hounds(amount) | Toll(amount) => (amount, String::new()),
        Rockfall(amount) | Gale(amount) | Embers(amount) => (amount, String::new()),
        Snares { count, damage } => (count as i32, damage.to_string()),
        Brambles { count, .. } => (count as i32, String::new()),
        Hex(turns) => (turns.into(), String::new()),
        Bulwark { bearers, guard } => (bearers as i32, guard.to_string()),
        Mist => (SKIRMISH.fog_sight, String::new()),
        Requiem { hp_percent, until_turn } => (until_turn, hp_percent.to_string()),
        WarDrums(stats) => {
            (0, join(stats.nonzero().map(|(stat, by)| format!("{} {}", signed(by), word("stat", stat))), ", "))
        }
    };
    let when = match form.turns[..] {
        [turn] => tr!("skirmish.power_turn", turn = turn),
        [first, _, _, _, .., last] if (last - first + 1) as usize == form.turns.len() => {
            tr!("skirmish.power_turns", turns = format!("{first}–{last}"))
        }
        _ => tr!("skirmish.power_turns", turns = join(form.turns.iter().map(i32::to_string), ", ")),
    };
    tr!(format!("skirmish.power.{}", <&str>::from(form.does)), when = when, n = amount, what = detail)
}

/// What an affix does for a foe in a skirmish, as a sentence.
pub fn affix(affix: AffixId) -> String {
    use AffixEffect::*;
    let effect = AFFIX_FORMS.of(affix);
    let (amount, limit) = match effect {
        Barrier | Grudge(_) => (0, 0),
        Stride(amount) | Regrowth(amount) | Thorns(amount) | Leech(amount) | Burst(amount) => (amount, 0),
        Rise(amount) | Ward(amount) | Rage(amount) | Plate(amount) | Cover(amount) => (amount, 0),
        Banner { range, attack } => (attack, range),
        Bounty { gold, last_turn, .. } => (gold, last_turn),
    };
    let stats = match effect {
        Grudge(stats) => super::effect::stats(stats),
        _ => String::new(),
    };
    tr!(format!("skirmish.affix.{}", <&str>::from(effect)), n = amount, limit = limit, stats = stats)
}

/// Such as "Draw a wall across C4, D4".
pub fn stroke(board: &Board, Stroke { figure, tiles }: Stroke) -> String {
    let subject = |&at: &Tile| match board.at(at) {
        Some(fighter) if !figure.is_line() => format!("{} ({})", fighter_name(fighter), tile(at)),
        _ => tile(at),
    };
    tr!(format!("skirmish.stroke.{}", <&str>::from(figure)), what = join(tiles.iter().map(subject), ", "))
}

pub fn name_of(board: &Board, id: FighterId) -> String {
    board.fighters.iter().chain(&board.bench).find(|fighter| fighter.id == id).map(fighter_name).unwrap_or_default()
}

/// Such as "C4".
pub fn tile(Tile(column, row): Tile) -> String {
    format!("{}{}", char::from(b'A' + (column % 26) as u8), row + 1)
}

pub fn goal_help(goal: Goal) -> String {
    tr!(format!("goal_help.{}", <&str>::from(goal)), n = SKIRMISH.survive_turns)
}

pub fn moment(moment: &Moment) -> String {
    let who = moment.person.map_or_else(|| tr!("skirmish.guardian"), name);
    let whom = moment.against.map(name).unwrap_or_default();
    tr!(format!("skirmish.deed.{}", <&str>::from(moment.kind)), who = who, whom = whom)
}

pub fn command(view: &View, command: Command) -> String {
    let board = &view.board;
    let item = |holder: FighterId, slot: usize| {
        board.fighter(holder).and_then(|fighter| fighter.unit.items.get(slot)).map(item_name)
    };
    let claimed = match command {
        Command::Visit(unit) if board.fighter(unit).is_some_and(|fighter| board.can_claim(fighter.at)) => {
            board.temptation
        }
        _ => None,
    };
    let what = match command {
        _ if claimed.is_some() => claimed.map(|claimed| word("skirmish.lure", claimed.lure)),
        Command::Move { to, .. } => Some(tile(to)),
        Command::Attack(attack) => {
            Some(join(item(attack.unit, attack.slot).into_iter().chain(attack.art.map(name)), ", "))
        }
        Command::Trade { with, slot, take: true, .. } => item(with, slot),
        Command::Staff { unit, slot, .. } | Command::UseItem { unit, slot, .. } => item(unit, slot),
        Command::Trade { unit, slot, .. } | Command::Equip { unit, slot } => item(unit, slot),
        Command::Charm(cast) => Some(name(cast.charm)),
        Command::Pencil(drawn) => {
            Some(format!("{}. {}", stroke(board, drawn), skirmish_ground::figure(board, drawn.figure)))
        }
        Command::Visit(_) => {
            board.place.map(|place| format!("{}: {}", holding(place.holding), skirmish_ground::gift(place.gift)))
        }
        Command::Assist { assist, .. } => Some(word("assist", assist)),
        Command::Swap(first, second) | Command::Relieve(first, second) => {
            Some(join([name_of(board, first), name_of(board, second)], &tr!("and")))
        }
        Command::Rewind(index) => view.timeline.moments.get(index).map(moment),
        _ => None,
    };
    let kind = match command {
        Command::Trade { take: true, .. } => "take",
        Command::Talk { with, .. } if board.team(Team::Enemy).any(|foe| foe.id == with) => "win_over",
        _ if claimed.is_some() => "claim",
        _ => command.into(),
    };
    let [who, whom] = [command.unit(), command.target()].map(|id| id.map(|id| name_of(board, id)).unwrap_or_default());
    tr!(format!("skirmish.command.{kind}"), who = who, whom = whom, what = what.unwrap_or_default())
}

pub fn ability(ability: Ability) -> String {
    match ability {
        Ability::Skill(skill) => name(skill),
        Ability::Trait(person) => super::people::trait_name(person),
    }
}
