use super::*;
use crate::rules::content::company::MoveType;
use crate::rules::content::road_event::{Choice, Consequence, MemoryId, Need};
use crate::rules::content::walker::{FactionId, Stance};
use crate::text::describe::{road, road_event};

const MODES: [Mode; 3] = [Mode::Journey, Mode::WarRoad, Mode::DiceRoad];

fn every_choice() -> impl Iterator<Item = (RoadEventId, usize, &'static Choice)> {
    RoadEventId::all().flat_map(|road_event| {
        road_event.def().choices.iter().enumerate().map(move |(index, one)| (road_event, index, one))
    })
}

/// At the event, wounded, and with all that the choice asks for.
fn ready(mode: Mode, road_event: RoadEventId, choice: &Choice, seed: u32) -> Trip {
    let mut trip = Trip::new(Setup::new(mode, seed));
    let run = &mut trip.run;
    for shelf in [rules::duel::Shelf::Relics, rules::duel::Shelf::Consumables] {
        run.kit.draw(shelf, 1, run.market(), &mut Rng::seeded(seed)).into_iter().for_each(|ware| run.kit.take(ware));
    }
    (run.stop, run.gold, run.kit.hp) = (Stop::Event(road_event), run.coin(200), 30);
    run.next_stops.clear();
    let helps = |unit: &Unit| match choice.needs {
        Some(Need::Weapon(kind)) => unit.proficiencies.contains_key(&kind),
        Some(Need::Moves(move_type)) => unit.class.move_type == move_type,
        _ => false,
    };
    run.roster.company.extend(PersonId::all().filter(|person| person.lord.is_none()).map(Unit::of_person).find(helps));
    if road_event.cast.is_some() {
        run.roster.company.push(Unit::of_person(id("pim")));
        run.roster.fallen.push(Unit { hp: 0, ..Unit::of_person(id("jagna")) });
    }
    let armed = Unit { level: 5, ..Unit::of_person(id("tomek")) };
    run.loadout
        .graves
        .extend(rules::grave::Grave::of(&armed).filter(|_| road_event.consequences().any(Consequence::needs_a_grave)));
    if run.route.path.is_empty() {
        run.route.path.push(0);
    }
    run.blessings.extend(
        road_event.consequences().find_map(|it| if let Consequence::Unbless(it) = it { Some(it) } else { None }),
    );
    run.roster.company.iter_mut().for_each(|unit| unit.hp = unit.max_hp() / 2);
    if let Some(Need::Stance(stance)) = choice.needs {
        run.loadout.stance = Some(stance);
    }
    trip
}

fn choose(trip: &mut Trip, index: usize) -> ChoiceMade {
    let Event::Told(choice_made) = trip.apply(Command::Choose(index)).unwrap().remove(0) else {
        panic!("nothing is told")
    };
    choice_made
}

fn took_effect(consequence: Consequence, before: &Run, after: &Run, outcome: &[Consequence]) -> bool {
    let star = if let Stop::Event(event) = before.stop { star_of(before, event) } else { None };
    let [was, is] = [before, after].map(|run| run.roster.unit(star?));
    let mut units = before.roster.company.iter().zip(&after.roster.company);
    match consequence {
        Consequence::Gold(_) => {
            let sum = outcome
                .iter()
                .map(|consequence| if let Consequence::Gold(amount) = consequence { *amount } else { 0 })
                .sum::<i32>();
            after.gold - before.gold == sum * if before.setup.mode == Mode::DiceRoad { 1 } else { 10 }
        }
        Consequence::Reputation(faction, change) => after.progress.earnings.reputation[&faction] == change,
        Consequence::Bless(blessing) => after.modifiers().contains(&rules::modifier::Modifier::Blessing(blessing)),
        Consequence::Hp(change) => {
            after.kit.hp - before.kit.hp == change + (after.kit.max_hp - before.kit.max_hp).max(0)
        }
        Consequence::HealPercent(percent) => {
            after.kit.hp == (30 + after.kit.max_hp * percent / 100).min(after.kit.max_hp)
        }
        Consequence::MaxHp(change) => after.kit.max_hp - before.kit.max_hp == change,
        Consequence::Offer(shelf, count) => matches!(&after.stop, Stop::Loot { wares, .. }
            if wares.iter().filter(|ware| matches!(ware, Ware::Kit(ware) if ware.shelf() == shelf)).count() == count),
        Consequence::GiveUp(shelf) => before.newest_spare(shelf).is_some() && after.newest_spare(shelf).is_none(),
        Consequence::Xp(xp) => {
            units.all(|(old, new)| (new.level - old.level) * COMPANY.xp_per_level + new.xp - old.xp == xp)
        }
        Consequence::CompanyPercent(percent) => units.all(|(old, new)| (new.hp - old.hp).signum() == percent.signum()),
        Consequence::LordStats(gains) => units.all(|(old, new)| old.is_lord() == (new.stats == old.stats + gains)),
        Consequence::Item(item) => {
            before.roster.convoy.is_empty() && after.roster.convoy.last().is_some_and(|last| last.def == item)
        }
        Consequence::Recruit => matches!(&after.stop, Stop::Recruit(candidates) if !candidates.is_empty()),
        Consequence::Rewinds(change) => after.rewinds - before.rewinds == change,
        Consequence::Unbless(blessing) => before.blessings.contains(&blessing) && !after.blessings.contains(&blessing),
        Consequence::Remember(memory) => after.progress.memories == [(memory, Act::Act1)],
        Consequence::Battle(ambush) => after.stop == Stop::Battle && after.battle_here() == Some(ambush.kind),
        Consequence::Find(_) => matches!(&after.stop, Stop::Loot { wares, .. } if matches!(wares[0], Ware::Item(_))),
        Consequence::Joins(person) => matches!(&after.stop, Stop::Recruit(units) if units[0].person == Some(person)),
        Consequence::StarStats(gains) => is.unwrap().stats == was.unwrap().stats + gains,
        Consequence::StarXp(xp) => is.unwrap().level - was.unwrap().level == xp / COMPANY.xp_per_level,
        Consequence::StarWounded => is.unwrap().hp == 1,
        Consequence::StarLeaves => was.is_some() && is.is_none(),
        Consequence::StarReturns => was.is_none() && is.unwrap().hp == is.unwrap().max_hp(),
        Consequence::StarsWeapon => after.roster.convoy.last().map(|item| item.def) == before.loadout.graves[0].weapon,
        Consequence::StarsMark => after.kit.dice[0].legacy.map(|legacy| legacy.person) == Some(id("tomek")),
        Consequence::StarJoins => matches!(&after.stop, Stop::Recruit(units) if units[0].person == Some(id("tomek"))),
        Consequence::StarRests => after.progress.laid_to_rest == [id("tomek")],
        Consequence::StarBonds => after.people.bonds.iter().any(|bond| bond.contains(&star.unwrap())),
    }
}

#[test]
fn every_choice_of_every_road_event_does_what_it_promised_in_each_of_its_modes() {
    for (road_event, index, choice) in every_choice() {
        for mode in MODES.into_iter().filter(|&mode| RegionId::all().any(|region| road_event.comes_in(mode, region))) {
            let mut unseen = if choice.gamble.is_some() { vec![true, false] } else { vec![true] };
            for seed in 1..40 {
                let mut trip = ready(mode, road_event, choice, seed);
                let before = trip.run.clone();
                let choice_made = choose(&mut trip, index);
                let outcome = choice.outcome(choice_made.won);
                for (nth, &consequence) in outcome.iter().enumerate() {
                    assert!(
                        took_effect(consequence, &before, &trip.run, &outcome),
                        "{} {mode:?}: consequence {nth}",
                        choice.id
                    );
                }
                assert_eq!(choice_made.amounts, rehearse(&before, &outcome), "{}", choice.id);
                assert_eq!(trip.run.validate(), Ok(()));
                unseen.retain(|&won| won != choice_made.won);
                // A missing text fails a debug assertion.
                assert_ne!(road_event::promise(&before, choice), road::event(&trip.run, &Event::Told(choice_made)));
                if unseen.is_empty() {
                    break;
                }
            }
            assert!(unseen.is_empty(), "{} always ends alike", choice.id);
        }
    }
}

#[test]
fn no_road_event_kills_anyone_or_leaves_a_debt() {
    for ((road_event, index, choice), seed) in every_choice().flat_map(|one| (1..8).map(move |seed| (one, seed))) {
        let mut trip = ready(Mode::Journey, road_event, choice, seed);
        // Odd seeds can pay the stake, and so get to lose.
        (trip.run.gold, trip.run.kit.hp, trip.run.rewinds) = (seed as i32 % 2 * 400, 1, 0);
        trip.run.roster.company.iter_mut().for_each(|unit| unit.hp = 1);
        let refused = trip.apply(Command::Choose(index)).is_err();
        assert_eq!(trip.run.validate(), Ok(()), "{}", choice.id);
        assert!(trip.run.kit.hp > 0 && refused == matches!(trip.run.stop, Stop::Event(_)), "{}", choice.id);
    }
}

#[test]
fn every_road_event_is_met_on_some_road_and_only_where_it_belongs() {
    let mut met = BTreeSet::new();
    for (mode, seed) in MODES.into_iter().flat_map(|mode| (1..=300).map(move |seed| (mode, seed))) {
        let (mut trip, mut rng) = (Trip::new(Setup::new(mode, seed)), Rng::seeded(seed));
        if mode.has_company() {
            trip.run.roster.company.push(Unit::of_person(id("casimir")));
            trip.run.roster.fallen.push(Unit { hp: 0, ..Unit::of_person(id("zofia")) });
        }
        trip.run.loadout.memories = rng.sample(MemoryId::all().filter(|memory| memory.lasts), seed as usize % 2);
        trip.run
            .loadout
            .graves
            .extend(rules::grave::Grave::of(&Unit::of_person(id("borys"))).filter(|_| seed % 2 == 0));
        while trip.run.outcome.is_none() {
            let run = &trip.run;
            let command = match &run.stop {
                Stop::Battle => {
                    trip.finish_battle(Outcome::Won);
                    continue;
                }
                Stop::Event(road_event) => {
                    assert!(road_event.region.is_none_or(|region| region == run.route.region));
                    assert!(road_event.faction.is_none_or(|faction| faction.regions.contains(&run.route.region)));
                    assert!(road_event.is_in_season(run.route.act));
                    met.insert((road_event.as_str(), mode));
                    let choices = run.legal().into_iter().filter(|command| matches!(command, Command::Choose(_)));
                    rng.pick(&choices.collect::<Vec<_>>()).copied().unwrap_or(Command::Leave)
                }
                Stop::Map => Command::Travel(*rng.pick(&run.route.ways()).unwrap()),
                Stop::Crossroads(regions) => Command::EnterRegion(rng.below(regions.len())),
                Stop::Blessing(_) => Command::Bless(0),
                _ => Command::Leave,
            };
            trip.apply(command).unwrap();
        }
    }
    for road_event in RoadEventId::all() {
        assert!(MODES.iter().any(|&mode| met.contains(&(road_event.as_str(), mode))), "{road_event:?}");
    }
    assert_eq!(MODES.map(|mode| met.contains(&("barrow", mode))), [true, false, true]);
    assert_eq!(MODES.map(|mode| met.contains(&("drill_sergeant", mode))), [true, true, false]);
}

#[test]
fn there_are_events_enough_for_every_faction_and_region() {
    let count = |belongs: &dyn Fn(RoadEventId) -> bool| {
        RoadEventId::all().filter(|&road_event| !road_event.rest && belongs(road_event)).count()
    };
    assert!(count(&|_| true) >= 75);
    assert!(FactionId::all().all(|faction| count(&|road_event| road_event.faction == Some(faction)) >= 3));
    assert!(RegionId::all().all(|region| count(&|road_event| road_event.region == Some(region)) >= 3));
    let ids: BTreeSet<&str> = every_choice().map(|(.., choice)| choice.id.as_str()).collect();
    assert_eq!(ids.len(), every_choice().count(), "two choices share their words");
}

#[test]
fn a_choice_is_refused_without_what_it_needs() {
    for (road_event, index, choice) in every_choice() {
        let Some(need) = choice.needs else { continue };
        let mut run = ready(Mode::Journey, road_event, choice, 1).run;
        assert!(![Need::Weapon(WeaponKind::Sword), Need::Moves(MoveType::Infantry)].contains(&need), "Edric has it");
        run.roster.company.truncate(1);
        run.loadout.stance = Some(if need == Need::Stance(Stance::Slip) { Stance::Price } else { Stance::Slip });
        assert_eq!(run.check(&Command::Choose(index)), Err(Refusal::Lacks(need)));
    }
}

#[test]
fn healing_is_promised_as_the_amount_that_would_be_healed() {
    let mut run = at_road_event(id("campfire"), 1).run;
    let sleep = &id::<rules::content::road_event::RoadEventDef>("campfire").def().choices[0];
    run.kit.hp = run.kit.max_hp - 4;
    assert_eq!(road_event::promise(&run, sleep), "You heal 4 HP.");
}

#[test]
fn a_bond_from_an_event_leaves_a_run_that_opens_even_if_the_leader_has_all_that_battles_give() {
    let (road_event, index, choice) = every_choice()
        .find(|(.., choice)| choice.consequences.iter().any(|it| matches!(it, Consequence::StarBonds)))
        .unwrap();
    let mut trip = ready(Mode::Journey, road_event, choice, 1);
    let leader = trip.run.roster.company[0].person.unwrap();
    let others =
        crate::rules::content::company::PersonId::all().filter(|&person| trip.run.roster.unit(person).is_none());
    trip.run.people.bonds = others.take(2).map(|friend| [leader, friend]).collect();
    choose(&mut trip, index);
    assert_eq!((trip.run.people.friends(leader).len(), trip.run.people.validate()), (3, Ok(())));
}
