//! The view before a command, with the command's events applied, is the view after it.

use super::maps::{generated, generated_with};
use super::*;
use crate::bots::Bot;
use crate::rules::charm::{CharmId, Pouch};
use crate::rules::content::Id;
use crate::rules::content::company::{ArtId, ItemId, ItemKind, PersonId, SkillId, Stats, Status};
use crate::rules::content::run::{Knack, PowerId};
use crate::rules::content::walker::Stance;
use crate::rules::die::{BorneDie, Make};
use crate::rules::modifier::Modifier;
use crate::rules::pencil::Pencil;
use crate::rules::setup::Setup;
use crate::rules::terms::{Act, Difficulty, Mode};
use crate::rules::{self, BattleView};
use std::collections::BTreeSet;
use strum::{VariantArray, VariantNames};

/// The kinds of event that have come up, in clear weather and in fog.
#[derive(Default)]
struct Met {
    clear: BTreeSet<&'static str>,
    foggy: BTreeSet<&'static str>,
}

impl Met {
    fn follow(&mut self, before: &View, command: &Command, events: &[Event], after: &View) {
        let mut copy = before.copy();
        for event in events {
            assert_tells_no_secret(&copy.board, event, events);
            copy.apply(event);
            let met = if before.board.fog { &mut self.foggy } else { &mut self.clear };
            met.insert(event.into());
        }
        assert_eq!(copy, *after, "after {command:?}: {events:?}");
    }

    fn play(&mut self, battle: &mut Skirmish, command: Command) {
        let before = battle.view().copy();
        let events = battle.play(&[command]);
        self.follow(&before, &command, &events, &battle.view());
    }

    fn watch(&mut self, bot: Bot, setup: Setup) {
        bot.watch_game(setup, &mut |before, command, events, after| {
            if let rules::Command::Skirmish(command) = command
                && let Some(BattleView::Skirmish(before)) = &before.battle
                && let Some(BattleView::Skirmish(after)) = &after.battle
            {
                let own = |event: &rules::Event| match event {
                    rules::Event::Skirmish(event) => Some(event.clone()),
                    rules::Event::Run(_) => None,
                    other => panic!("{other:?} is not of a skirmish"),
                };
                self.follow(before, command, &events.iter().filter_map(own).collect::<Vec<_>>(), after);
            }
        });
    }

    fn assert_has(kinds: &BTreeSet<&str>, wanted: &[&str]) {
        let missing: Vec<_> = wanted.iter().filter(|kind| !kinds.contains(*kind)).collect();
        assert!(missing.is_empty(), "these never came up: {missing:?}");
    }
}

/// `board` is what the player has before `event`, which is one of `events`.
fn assert_tells_no_secret(board: &Board, event: &Event, events: &[Event]) {
    let known = |id| board.fighter(id).is_some();
    let strikes_out = |id| {
        events.iter().any(|event| matches!(*event, Event::Struck { by, .. } | Event::Used { unit: by, .. } if by == id))
    };
    let is_fair = match event {
        Event::Appeared(fighter) => board.sees(fighter.at) || strikes_out(fighter.id),
        // Who is placed by a rewind is in sight once the company is back too, which the final comparison shows.
        Event::Placed(fighter) => board.sees(fighter.at) || events[0] == Event::Restored,
        Event::Moved { unit, path } => {
            let mover = board.fighter(*unit);
            mover.is_some_and(|mover| mover.team == Team::Player || path.iter().all(|&tile| board.sees(tile)))
        }
        Event::Reordered(order) => order.iter().copied().all(known),
        _ => event.subject().is_none_or(known),
    };
    assert!(is_fair, "{event:?} tells of what fog hides");
}

#[test]
fn in_bot_games_the_old_view_and_the_events_give_the_new_view() {
    let mut met = Met::default();
    for seed in 1..=6 {
        let difficulty = if seed % 2 == 0 { Difficulty::Normal } else { Difficulty::Hard };
        let mode = if seed % 3 == 0 { Mode::Journey } else { Mode::WarRoad };
        met.watch(Bot::Casual, Setup { rung: difficulty.rung(), points: 60, ..Setup::new(mode, seed) });
    }
    for seed in 1..=10 {
        met.watch(Bot::Random, Setup::new(Mode::WarRoad, seed));
    }
    let by_casual_play = ["Struck", "Fell", "Leveled", "Cast", "Trick", "ArrivalAdded", "ArrivalRemoved", "Marked"];
    Met::assert_has(&met.clear, &by_casual_play);
    Met::assert_has(&met.clear, &["Restored", "RewindSpent", "Placed", "Traded", "Equipped", "MomentForgotten"]);
    Met::assert_has(&met.foggy, &["Appeared", "Vanished", "Reordered", "Struck", "Fell"]);
}

/// Gives a fighter a chance of everything that bots seldom have: any weapon, staff, art, remedy, skill or status.
fn outfit(fighter: &mut Fighter, rng: &mut Rng) {
    let unit = &mut fighter.unit;
    let arms = rng.sample(ItemId::all().filter(|&item| unit.can_wield(item)), 2);
    let remedies = rng.sample(ItemId::all().filter(|item| matches!(item.kind, ItemKind::Remedy(_))), 1);
    unit.items = arms.into_iter().chain(remedies).map(Item::new).collect();
    for item in &mut unit.items {
        let kind = item.def.weapon_kind();
        item.arts = rng.sample(ArtId::all().filter(|art| kind.is_some_and(|kind| art.weapons.contains(&kind))), 1);
    }
    unit.scroll_skills = rng.sample(SkillId::all(), 3);
    if fighter.team == Team::Player {
        unit.season(20);
        unit.improve(Stats::from_fn(|stat| if stat == Stat::Mov { 2 } else { 12 }));
    }
    if rng.percent(25) {
        let status = *rng.pick(&[Status::Berserk, Status::Sleep, Status::Root, Status::Silence]).unwrap();
        fighter.statuses.push((status, 3));
    }
}

/// Gives a board any pencil, worn dice, relics, bonds and powers, and a place that is easy to get to.
fn bring_the_run(board: &mut Board, rng: &mut Rng) {
    let people = rng.sample(PersonId::all().filter(|person| person.lord.is_none()), 3);
    for (fighter, person) in board.fighters[1..].iter_mut().zip(&people) {
        fighter.unit.person = Some(*person);
    }
    let mut setup = BattleSetup::for_test(Mode::Journey, 0);
    let knacks = rng.sample([Knack::Broad, Knack::Lasting, Knack::Cutting, Knack::Sharpened], 2);
    setup.pencil = Pencil { stances: rng.sample(Stance::VARIANTS.iter().copied(), 2), charges: 2, knacks };
    setup.purse = 200;
    setup.powers = rng.sample(PowerId::all(), 3);
    setup.erased = rng.between(0, 2);
    setup.bonds = people.iter().map(|&person| [id("edric"), person]).collect();
    for person in people.into_iter().chain([id("edric")]) {
        let element = rng.sample(Id::all(), 1).pop();
        let make = Make { carved: Some(2), element, material: rng.sample(Id::all(), 1).pop(), ..Make::default() };
        setup.dice.push(BorneDie { bearer: Some(person), make });
    }
    board.modifiers.extend(rng.sample(Id::all(), 30).into_iter().map(Modifier::Relic));
    if board.commander().is_none()
        && let Some(foe) = board.fighters.iter_mut().find(|fighter| fighter.team == Team::Enemy)
    {
        foe.lieutenant = Some(id("bailiff"));
    }
    outfitting::equip(board, &setup);
    outfitting::furnish(board, &setup, false, rng);
    if let Some(place) = &mut board.place
        && rng.percent(30)
    {
        place.at = board.fighters[0].at;
    }
}

/// Wild play would seldom walk up to them.
fn bring_the_stranger_near(board: &mut Board) {
    let Some(index) = board.fighters.iter().position(|fighter| fighter.role == Role::Waver) else { return };
    if let Some(tile) = board.nearest_room(&board.fighters[index], board.fighters[0].at) {
        board.fighters[index].at = tile;
    }
}

/// Each kind of command is as likely as any other, so that moves do not crowd the rest out.
fn any_command(view: &View, rng: &mut Rng) -> Option<Command> {
    let mut legal = view.legal();
    legal.retain(|&command| command != Command::Retreat);
    let kinds: BTreeSet<&str> = legal.iter().map(Into::into).collect();
    let kind = *rng.sample(kinds, 1).first()?;
    legal.retain(|command| <&str>::from(command) == kind);
    rng.pick(&legal).copied()
}

#[test]
fn every_kind_of_event_keeps_the_view_true_in_wild_battles_with_and_without_fog() {
    let mut met = Met::default();
    for seed in 0..120 {
        let mut rng = Rng::seeded(seed);
        let act = *rng.pick(Act::VARIANTS).unwrap();
        let mut board = generated_with(act, Difficulty::Hard, seed, |setup| {
            setup.affix = Id::all().nth(seed as usize % 15);
            if seed % 8 < 2 {
                setup.stranger = Some(Unit::of_person(id("wren")));
            }
        });
        board.fog = seed % 4 != 0;
        board.pouch = Pouch::new(&rng.sample(CharmId::all(), 2), act, &[]);
        for fighter in board.fighters.iter_mut().chain(&mut board.bench) {
            outfit(fighter, &mut rng);
        }
        bring_the_run(&mut board, &mut rng);
        bring_the_stranger_near(&mut board);
        let mut battle = Skirmish::on(board, Stream::new(seed, "test"), 3);
        for _ in 0..100 {
            let Some(command) = any_command(&battle.view(), &mut rng) else { break };
            met.play(&mut battle, command);
            assert_eq!(battle.validate(), Ok(()), "{seed}: {command:?}");
        }
    }
    Met::assert_has(&(&met.clear | &met.foggy), Event::VARIANTS);
    Met::assert_has(&met.foggy, &["Restored", "Placed", "Swapped", "Ambushed", "Cast", "Trick", "ArrivalRemoved"]);
}

#[test]
fn a_rewind_also_gives_back_what_fog_hides() {
    for seed in 0..20 {
        let mut battle = skirmish(Board { fog: true, turn: 1, ..generated(Act::Act3, Difficulty::Hard, seed) });
        let start = battle.board.clone();
        while battle.board.outcome.is_none() && battle.board.turn < 6 {
            battle.play(&[Command::EndTurn]);
        }
        assert_ne!(battle.board, start);
        battle.play(&[Command::Rewind(0)]);
        assert_eq!(battle.board, start);
    }
}

#[test]
fn the_history_of_another_map_is_not_taken_up() {
    let begun = |rows| {
        let mut battle = skirmish(board(rows, 1, vec![Unit::of_person(id("edric")), unit("knight", &[])]));
        battle.play(&[Command::Move { unit: FIRST, to: Tile(1, 0) }]);
        battle
    };
    let mut battle = begun(&["0...1"]);
    let own = battle.checkpoints[0].clone();
    let foreign = begun(&["0.......1"]).checkpoints.remove(0);
    assert!(battle.restore_checkpoints(|_| Some(own.clone())));
    battle.checkpoints.clear();
    assert!(!battle.restore_checkpoints(|_| Some(foreign.clone())));
    assert_eq!(battle.apply(&Command::Undo), Err(Refusal::NothingToUndo));
}
