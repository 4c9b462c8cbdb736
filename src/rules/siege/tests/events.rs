//! The events tell the whole story: a copy of the view that is given them keeps up with the siege.

use super::*;
use crate::bots;
use crate::rules::company::Unit;
use crate::rules::content::run::{Knack, PowerId};
use crate::rules::content::siege::{Harm, RaiderDef};
use crate::rules::content::walker::Stance;
use crate::rules::holding::{Ground, Holding};
use crate::rules::pencil::Pencil;
use std::collections::BTreeSet;
use strum::VariantNames;

/// Gives commands to a siege, and follows it with a copy of its view that sees nothing but the events.
#[derive(Default)]
struct Follower {
    kinds: BTreeSet<&'static str>,
    origins: BTreeSet<&'static str>,
}

impl Follower {
    fn give(&mut self, siege: &mut Siege, seat: Seat, command: &Command) {
        let mut copy = siege.view.clone();
        let events = match seat {
            Seat::Player => give_in_siege(siege, command),
            Seat::Partner => siege.apply(seat, command),
        };
        for event in &events.unwrap() {
            copy.apply(event);
            self.kinds.insert(event.into());
            if let Event::Arrived { origin, .. } = event {
                self.origins.insert(origin.into());
            }
        }
        assert!(to_json(&copy) == to_json(&siege.view), "{seat:?} {command:?} at tick {}", siege.view.tick);
    }

    /// The casual bot plays, and now and then either seat gives any legal command.
    fn play(&mut self, mut siege: Siege, rng: &mut Rng) {
        while siege.view.outcome.is_none() {
            let mut seat = Seat::Player;
            let mut command = bots::siege::choose(&siege.view, seat);
            if rng.percent(5) {
                seat = *rng.pick(&Seat::BOTH).unwrap();
                command = rng.pick(&siege.view.legal(seat)).unwrap().clone();
            }
            self.give(&mut siege, seat, &command);
        }
    }
}

#[test]
fn the_old_view_and_the_events_make_the_new_view() {
    let mut follower = Follower::default();
    for (seed, pet) in (0..).zip(Id::<PetDef>::all()) {
        let mut rng = Rng::seeded(seed);
        let setup = BattleSetup {
            gear: Gear { pet: Some(pet), ..random_gear(&mut rng) },
            units: [["edric", "sera"], ["sylvie", "wit"], ["kira", "nyx"]][seed as usize % 3]
                .map(|person| Unit::of_person(id(person)))
                .into(),
            act: Act::VARIANTS[seed as usize % Act::VARIANTS.len()],
            rank: if seed % 2 == 0 { Rank::Elite } else { Rank::Boss(id("eraser")) },
            pencil: Pencil {
                stances: vec![Stance::VARIANTS[seed as usize % 5]],
                charges: 1,
                knacks: vec![Knack::Sharpened],
            },
            powers: PowerId::all().skip(2 * seed as usize).take(2).collect(),
            holdings: vec![Holding { ground: Ground::VARIANTS[seed as usize % 3], name: 0 }],
            ..BattleSetup::for_test(Mode::Journey, seed)
        };
        follower.play(Siege::new(&setup, 10), &mut rng);
    }
    // Good play seldom lets a hound live or slip, or makes a Mythic with a spent pencil.
    let pencil = Pencil { stances: vec![Stance::Slip], charges: 1, knacks: vec![Knack::Sharpened] };
    let mut siege = staged(BattleSetup { pencil, powers: vec![id("hounds")], ..journey() });
    follower.give(&mut siege, Seat::Player, &Command::Pencil { stroke: Stroke::Slip { stretch: Stretch(3) } });
    follower.give(&mut siege, Seat::Partner, &Command::Wait { ticks: 600 });
    gather(&mut siege, id("phoenix"));
    follower.give(&mut siege, Seat::Player, &Command::Craft);
    // Nor does every game meet each talent, quirk and affix.
    let mut siege = Siege::new(&BattleSetup { affix: Some(id("vengeful")), ..journey() }, 10);
    siege.view.lineup[..3].copy_from_slice(&["toadstool", "cultist", "cutpurse"].map(id));
    for (cell, name) in [(2, "cave_dragon"), (8, "slinger"), (3, "sapper")] {
        put(&mut siege, cell, name, 1);
    }
    siege.view.toughness *= 5;
    follower.give(&mut siege, Seat::Partner, &Command::Wait { ticks: 600 });

    let mut siege = Siege::new(&journey(), 10);
    (siege.view.endless, siege.view.toughness) = (true, 1);
    while siege.view.laps() == 0 {
        let command = bots::siege::choose(&siege.view, Seat::Player);
        follower.give(&mut siege, Seat::Player, &command);
    }

    let mut siege = two_seats::pair();
    put(&mut siege, 0, "slinger", 1);
    follower.give(&mut siege, Seat::Player, &Command::Send { cell: 0 });
    follower.give(&mut siege, Seat::Partner, &Command::Give { coins: 5 });

    assert_eq!(follower.kinds, Event::VARIANTS.iter().copied().collect());
    let origins = ["summon", "lucky_roll", "merge", "craft", "evolution", "gift", "pencil", "friend"];
    assert_eq!(follower.origins, origins.into());
}

#[test]
fn the_events_tell_of_every_harm_that_a_boss_does() {
    for harm in [Harm::Daze, Harm::Drain, Harm::Smash, Harm::Hurl] {
        let boss = Id::<RaiderDef>::all().find(|kind| kind.assault.is_some_and(|assault| assault.harm == harm));
        let mut siege = with_stacks(&[(0, "slinger", 3)]);
        await_marks(&mut siege, boss.unwrap().as_str());
        let mut follower = Follower::default();
        follower.give(&mut siege, Seat::Player, &Command::Wait { ticks: WAVES.warning_ticks });
        assert!(follower.kinds.contains("Assaulted"), "{harm:?}");
    }
}
