//! Events are the only way in which a run changes.

use super::*;
use strum::VariantArray;

#[test]
fn the_old_run_and_the_events_of_any_command_make_the_new_run() {
    let mut met = BTreeSet::new();
    let games = Mode::VARIANTS.iter().flat_map(|&mode| (0..4).map(move |seed| (mode, seed)));
    for (mode, seed) in games {
        let stance = Some(rules::content::walker::Stance::VARIANTS[seed as usize]);
        let setup = Setup { stance, points: 60, ..Setup::new(mode, seed) };
        let bot = if seed == 0 { Bot::Casual } else { Bot::Random };
        bot.watch_game(setup, &mut |before, command, events, after| {
            let mut run = before.run.clone();
            for event in events {
                if let rules::Event::Run(change) = event {
                    run.apply(change);
                }
            }
            assert_eq!(&run, after.run, "{mode:?} {seed}: {command:?}");
            met.insert(command.kind());
        });
    }
    let missed: Vec<_> = ["travel", "buy", "recruit", "choose", "use_item", "continue", "undo"]
        .into_iter()
        .filter(|kind| !met.contains(kind))
        .collect();
    assert!(missed.is_empty(), "{missed:?}");
}

/// Random bots seldom get far, so this one is given every battle.
#[test]
fn any_command_at_any_stop_is_its_changes_and_an_undo_restores_the_run() {
    let mut met = BTreeSet::new();
    for seed in 0..45 {
        let stance = Some(rules::content::walker::Stance::VARIANTS[seed as usize % 5]);
        let mut trip = Trip::new(Setup { stance, ..Setup::new(Mode::VARIANTS[seed as usize % 3], seed) });
        let mut undo = Default::default();
        let mut undoable = Vec::new();
        let mut rng = Rng::seeded(seed);
        while trip.run.outcome.is_none() {
            // Each kind of command is as likely as any other, however many ways there are to give it.
            let legal = trip.run.legal();
            let kinds: BTreeSet<&str> = legal.iter().map(<&str>::from).collect();
            let Some(&kind) = rng.pick(&Vec::from_iter(kinds)) else {
                trip.finish_battle(Outcome::Won);
                continue;
            };
            let of_kind: Vec<_> = legal.into_iter().filter(|command| <&str>::from(command) == kind).collect();
            let command = *rng.pick(&of_kind).unwrap();
            let before = trip.run.clone();
            let happened = give(&mut trip.run, &mut trip.streams, &mut undo, command).unwrap();
            let mut changed = before.clone();
            happened.changes.iter().for_each(|change| changed.apply(change));
            assert_eq!(changed, trip.run, "{seed}: {command:?}");
            if command == Command::Undo {
                let earlier: Run = undoable.pop().unwrap();
                assert_eq!(trip.run, Run { can_undo: trip.run.can_undo, ..earlier }, "{seed}");
            } else {
                undoable.push(before);
            }
            met.insert(kind);
        }
    }
    let missed: Vec<_> =
        <Command as strum::VariantNames>::VARIANTS.iter().filter(|kind| !met.contains(*kind)).collect();
    // Nobody falls here, and a set-up names its class and archetype and has no prologue.
    assert_eq!(missed, [&"take_class", &"take_archetype", &"revive", &"skip_prologue"]);
}
