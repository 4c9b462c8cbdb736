use super::*;
use crate::bots::Bot;
use crate::rules::charm::CharmId;
use crate::rules::content::duel::{ArchetypeDef, Gain};
use crate::rules::content::run::{Knack, PowerId, Rank};
use crate::rules::content::walker::Stance;
use crate::rules::pencil::Pencil;
use crate::rules::random::Rng;
use crate::rules::setup::Setup;
use crate::rules::terms::Act;
use crate::rules::{self, BattleView};
use std::collections::BTreeSet;
use strum::{VariantArray, VariantNames};

/// The kinds of event, and of occasion, that have been put to the test.
type Met = BTreeSet<String>;

fn kind(event: &Event) -> String {
    match event {
        Event::Updated(update) => format!("Update::{}", <&str>::from(update)),
        _ => <&str>::from(event).to_owned(),
    }
}

fn faces_named(event: &Event) -> Vec<usize> {
    match event {
        Event::Rolled { dice, .. } => dice.clone(),
        Event::Updated(Update::Face { die, .. }) => vec![*die],
        _ => Vec::new(),
    }
}

fn check(met: &mut Met, before: &View, command: &Command, events: &[Event], after: &View) {
    let mut copy = before.clone();
    for event in events {
        copy.apply(event);
        // Before a turn's first roll, a blind die has no face to give away.
        let is_secret = |&die: &usize| after.rolled && after.dice[die].is_hidden();
        assert!(!faces_named(event).iter().any(is_secret), "{event:?} names a blind face");
        met.insert(kind(event));
        if *command == Command::Undo {
            met.insert(format!("undoing {}", kind(event)));
        }
        let occasion = match event {
            Event::Scored(Line { source: Source::Mark { .. }, .. }) => "a mark",
            Event::Scored(Line { source: Source::Law(_), .. }) => "a law",
            Event::Scored(Line { gain: Gain::Heal, .. }) => "healing",
            Event::Hit { element: Some(_), .. } => "a status that hurts",
            Event::Rolled { .. } if after.has_hidden_dice() => "a roll beside a blind die",
            Event::Rolled { .. } if *command == Command::Reveal => "a reveal",
            _ => continue,
        };
        met.insert(occasion.to_owned());
    }
    assert_eq!(&copy, after, "{command:?} gave {events:?}");
}

fn watch(met: &mut Met, bot: Bot, setup: Setup) {
    bot.watch_game(setup, &mut |before, command, events, after| {
        if let (rules::Command::Duel(command), Some(BattleView::Duel(before)), Some(BattleView::Duel(after))) =
            (command, &before.battle, &after.battle)
        {
            let of_duel = |event: &rules::Event| match event {
                rules::Event::Duel(event) => Some(event.clone()),
                rules::Event::Run(_) => None,
                _ => panic!("a duel gave {event:?}"),
            };
            check(met, before, command, &events.iter().filter_map(of_duel).collect::<Vec<_>>(), after);
        }
    });
}

fn assert_met(met: &Met, kinds: impl IntoIterator<Item = String>) {
    let missed: Vec<String> = kinds.into_iter().filter(|kind| !met.contains(kind)).collect();
    assert!(missed.is_empty(), "these never came up: {missed:?}");
}

#[test]
fn in_bot_games_the_old_view_and_the_events_make_the_new_view() {
    let mut met = Met::new();
    for (seed, archetype) in (1..=18).zip(Id::<ArchetypeDef>::all().cycle()) {
        watch(&mut met, Bot::Random, Setup { archetype, points: 60, ..Setup::new(Mode::DiceRoad, seed) });
    }
    for mode in [Mode::DiceRoad, Mode::Journey] {
        watch(&mut met, Bot::Casual, Setup { points: 60, ..Setup::new(mode, 1) });
    }
    let kinds = ["Used", "PhaseBroken", "Slain", "Update::Hex", "Update::Status", "undoing Update::Turn", "a mark"];
    assert_met(&met, kinds.map(str::to_owned));
}

/// The random bot dies early and the casual one never undoes, so here every command of a rich kit is taken back.
#[test]
fn against_every_boss_every_kind_of_event_leads_to_the_new_view_and_back() {
    let mut met = Met::new();
    let mut rng = Rng::seeded(1);
    // In one round of them, a rare event comes up only by luck.
    let bosses = (0..3).flat_map(|_| Id::all()).map(Rank::Boss).flat_map(|boss| [boss, Rank::Normal, Rank::Normal]);
    for ((seed, rank), archetype) in (0..).zip(bosses).zip(Id::<ArchetypeDef>::all().cycle()) {
        let mut kit = Kit::new(archetype);
        kit.toughen(100);
        kit.relics.extend(["river_map", "tortoise"].map(id));
        if seed % 5 == 0 {
            // It breaks when a blow would kill.
            (kit.hp, kit.relics[1]) = (5, id("firebirds_feather"));
        }
        for ware in kit.shop_stock(market(Act::Act2), 16, &mut rng) {
            if kit.check_take(ware).is_ok() {
                kit.take(ware);
            }
        }
        let charms = rng.sample(CharmId::all().collect::<Vec<_>>(), 2);
        let setup = BattleSetup {
            rank,
            charms,
            act: Act::Act2,
            pencil: Pencil { stances: Stance::VARIANTS.to_vec(), charges: 2, knacks: vec![Knack::Sharpened] },
            purse: 30,
            affix: Id::all().nth(seed as usize % 20),
            powers: PowerId::all().skip(seed as usize % 8).step_by(8).collect(),
            ..BattleSetup::for_test(Mode::DiceRoad, seed)
        };
        let company: &[&str] = if seed % 2 == 0 { &["pim", "draven", "sylvie", "sera"] } else { &[] };
        let setup = borne(company, setup);
        let mut duel = Duel::new(&setup, kit);
        while let Some(any) = rng.pick(&duel.view.legal()).cloned() {
            let mut command = if rng.chance(1, 4) { any } else { crate::bots::duel::choose(&duel.view) };
            // The casual bot would never let a bearer die, so it is overruled once it has saved one.
            if met.contains("Guarded") && duel.view.makes_last_stand(0) && duel.view.check(&Command::Strike).is_ok() {
                command = Command::Strike;
            }
            let before = duel.view.clone();
            let events = duel.apply(&command).unwrap();
            check(&mut met, &before, &command, &events, &duel.view);
            let mut revealed = duel.clone();
            if let Ok(events) = revealed.apply(&Command::Reveal) {
                check(&mut met, &duel.view, &Command::Reveal, &events, &revealed.view);
            }
            let mut undone = duel.clone();
            if command != Command::Undo
                && let Ok(events) = undone.apply(&Command::Undo)
            {
                check(&mut met, &duel.view, &Command::Undo, &events, &undone.view);
                assert_eq!(undone.view, before, "undoing {command:?}");
            }
        }
    }
    let occasions = ["a law", "healing", "a status that hurts", "a roll beside a blind die", "a reveal"];
    let events = Event::VARIANTS.iter().filter(|&&kind| kind != "Updated");
    assert_met(&met, events.chain(&occasions).map(|kind| kind.to_string()));
    // A duel that has ended takes nothing back.
    let undoable = Update::VARIANTS.iter().filter(|&&kind| kind != "Outcome");
    assert_met(&met, undoable.map(|kind| format!("undoing Update::{kind}")));
}
