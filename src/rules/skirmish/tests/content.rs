//! No entry is filler: each one changes what happens.

use super::fights::random_encounter;
use super::*;
use crate::rules::content::company::{ArtId, ItemId, ItemKind, Proficiency, SkillId, Status};
use crate::rules::content::run::{BlessingId, RunEffect};
use crate::rules::content::skirmish::TerrainId;
use crate::rules::content::walker::Stance;
use crate::rules::modifier::Modifier;
use crate::rules::to_json;

/// What the first fighter may do, and what happens when it attacks and the round passes.
fn story(board: &Board, attack: Attack, seed: u32) -> String {
    let mut battle = Skirmish::on(board.clone(), Stream::new(seed, "story"), 0);
    let mut kinds: Vec<&str> =
        battle.view().legal().into_iter().filter(|command| command.unit() == Some(FIRST)).map(Into::into).collect();
    kinds.sort();
    let mut events = battle.apply(&Command::Attack(attack)).unwrap_or_default();
    let turn_left = battle.board.fighter(FIRST).map(|fighter| fighter.turn_left);
    events.extend(battle.apply(&Command::EndTurn).unwrap_or_default());
    events.retain(|event| !event.is_bookkeeping());
    let without_names = to_json(&events)
        .split("\"weapon\":")
        .map(|part| part.split_once("\"strike\"").map_or(part, |(_, rest)| rest))
        .collect::<String>();
    format!("{kinds:?} {turn_left:?} {without_names}")
}

/// Whether `first` and `second`, made to the same encounter, ever lead to different stories.
fn ever_differ(first: impl Fn(&mut Board, &mut Attack), second: impl Fn(&mut Board, &mut Attack)) -> bool {
    let mut rng = Rng::seeded(1);
    (0..1500).any(|seed| {
        let (mut board, mut attack) = random_encounter(&mut rng);
        (attack.art, board.fighters[0].unit.scroll_skills) = (None, Vec::new());
        board.fighters[0].unit.items.truncate(1);
        let (mut other, mut other_attack) = (board.clone(), attack);
        first(&mut board, &mut attack);
        second(&mut other, &mut other_attack);
        story(&board, attack, seed) != story(&other, other_attack, seed)
    })
}

fn matters(change: impl Fn(&mut Board, &mut Attack)) -> bool {
    ever_differ(change, |_, _| {})
}

pub fn modifier_matters(modifier: Modifier) -> bool {
    matters(|board, _| board.modifiers.push(modifier))
}

fn arm(board: &mut Board, weapon: ItemId, arts: Vec<ArtId>) {
    let unit = &mut board.fighters[0].unit;
    unit.proficiencies.insert(weapon.weapon_kind().unwrap(), Proficiency::Master);
    unit.items = vec![Item { arts, ..Item::new(weapon) }];
}

#[test]
fn every_skill_changes_a_battle() {
    let with_a_tired_friend = |board: &mut Board, _: &mut Attack| board.fighters[1].turn_left = TurnLeft::Spent;
    for skill in SkillId::all() {
        let learn = |board: &mut Board, attack: &mut Attack| {
            with_a_tired_friend(board, attack);
            board.fighters[0].unit.scroll_skills.push(skill);
        };
        let with_room = |board: &mut Board, _: &mut Attack| {
            *board =
                super::board(&[".01.", ".2.3"], 2, board.fighters.iter().map(|fighter| fighter.unit.clone()).collect());
        };
        let after_a_ride = |board: &mut Board, _: &mut Attack| board.fighters[0].turn_left = TurnLeft::Moved(0);
        let learn_after_a_ride = |board: &mut Board, attack: &mut Attack| {
            after_a_ride(board, attack);
            board.fighters[0].unit.scroll_skills.push(skill);
        };
        let learn_with_room = |board: &mut Board, attack: &mut Attack| {
            with_room(board, attack);
            board.fighters[0].unit.scroll_skills.push(skill);
        };
        let matters = ever_differ(learn_with_room, with_room)
            || ever_differ(learn, with_a_tired_friend)
            || ever_differ(learn_after_a_ride, after_a_ride);
        assert!(matters, "{skill:?}");
    }
}

#[test]
fn every_accessory_and_passive_blessing_changes_a_battle() {
    for item in ItemId::all().filter(|item| matches!(item.kind, ItemKind::Accessory(_))) {
        let slowed = |board: &mut Board, _: &mut Attack| board.fighters[0].unit.stats[Stat::Mov] = 1;
        let wearing = |board: &mut Board, attack: &mut Attack| {
            slowed(board, attack);
            board.fighters[0].unit.items.push(Item::new(item));
        };
        let carrying_junk = |board: &mut Board, attack: &mut Attack| {
            slowed(board, attack);
            board.fighters[0].unit.items.push(Item::new(id("master_seal")));
        };
        let no_trades = |change: &dyn Fn(&mut Board, &mut Attack), board: &mut Board, attack: &mut Attack| {
            board.fighters.remove(1);
            change(board, attack);
        };
        assert!(
            ever_differ(
                |board, attack| no_trades(&wearing, board, attack),
                |board, attack| no_trades(&carrying_junk, board, attack)
            ),
            "{item:?}"
        );
    }
    for blessing in BlessingId::all().filter(|blessing| {
        Modifier::Blessing(*blessing).effects().any(|effect| matches!(effect, RunEffect::Passive(_)))
    }) {
        assert!(modifier_matters(Modifier::Blessing(blessing)), "{blessing:?}");
    }
}

#[test]
fn no_two_weapons_play_alike() {
    let weapons: Vec<ItemId> = ItemId::all().filter(|item| item.weapon().is_some()).collect();
    for (index, &weapon) in weapons.iter().enumerate() {
        for &other in weapons[..index].iter().filter(|other| other.weapon_kind() == weapon.weapon_kind()) {
            assert!(
                ever_differ(|board, _| arm(board, weapon, Vec::new()), |board, _| arm(board, other, Vec::new())),
                "{weapon:?} {other:?}"
            );
        }
    }
}

#[test]
fn every_art_does_more_than_cost_hp() {
    for art in ArtId::all() {
        let weapon = ItemId::all().find(|item| item.weapon_kind() == Some(art.weapons[0])).unwrap();
        let mut rng = Rng::seeded(1);
        let stands_out = (0..300).any(|_| {
            let (mut board, _) = random_encounter(&mut rng);
            arm(&mut board, weapon, vec![art]);
            // Too slow to follow up, so that losing the follow-up is no difference.
            board.fighters[0].unit.stats[Stat::Spd] = 2;
            // Some arts need an ailing friend, a pencil, an unhurt foe or a lieutenant.
            board.fighters[1].statuses.push((Status::Root, 1));
            board.page.pencil.stances.push(Stance::Record);
            if rng.percent(30) {
                board.fighters[2].unit.heal(i32::MAX);
                board.fighters[2].lieutenant = Some(id("bailiff"));
            }
            let blows = |board: &Board, art| {
                let mut battle = skirmish(board.clone());
                let events = battle.apply(&Command::Attack(Attack { art, ..attack(FIRST, THIRD) }));
                let choice_made = events.ok()?.into_iter().filter_map(|event| match event {
                    Event::Struck { strike, .. } => {
                        Some(format!("{} {} {}", strike.side, strike.damage, strike.drained))
                    }
                    Event::HpChanged { unit: FIRST, .. } | Event::Leveled { .. } => None,
                    other if other.is_bookkeeping() => None,
                    other => Some(format!("{other:?}")),
                });
                Some((choice_made.collect::<Vec<_>>(), battle.board.overlays.len()))
            };
            let mut paid = board.clone();
            paid.fighters[0].unit.hp = (board.fighters[0].unit.hp - art.hp_cost).max(1);
            blows(&board, Some(art)).is_some_and(|with_art| Some(with_art) != blows(&paid, None))
        });
        assert!(stands_out, "{art:?}");
    }
}

#[test]
fn every_terrain_but_open_ground_changes_a_battle() {
    for terrain in TerrainId::all().filter(|terrain| !["plain", "bridge", "exit"].contains(&terrain.as_str())) {
        let paved = |terrain: TerrainId| {
            move |board: &mut Board, _: &mut Attack| {
                board.map = board.map.map(|tile| {
                    if board.at(tile).is_some() && terrain.costs.contains(&None) { id("plain") } else { terrain }
                });
            }
        };
        assert!(ever_differ(paved(terrain), paved(id("plain"))), "{terrain:?}");
    }
}
