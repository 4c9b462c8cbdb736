use super::*;
use crate::rules::content::company::MoveType;
use crate::rules::content::tale::{Choice, Fate, Need};
use crate::rules::content::walker::{FactionId, Stance};
use crate::text::describe::{road, tale};

const MODES: [Mode; 3] = [Mode::Journey, Mode::WarRoad, Mode::DiceRoad];

fn every_choice() -> impl Iterator<Item = (TaleId, usize, &'static Choice)> {
    TaleId::all().flat_map(|tale| tale.def().choices.iter().enumerate().map(move |(index, one)| (tale, index, one)))
}

/// At the tale, wounded, and with all that the choice asks for.
fn ready(mode: Mode, tale: TaleId, choice: &Choice, seed: u32) -> Trip {
    let mut trip = Trip::new(Setup::new(mode, seed));
    let run = &mut trip.run;
    for shelf in [rules::duel::Shelf::Relics, rules::duel::Shelf::Consumables] {
        run.kit.draw(shelf, 1, Act::Act1, &mut Rng::seeded(seed)).into_iter().for_each(|ware| run.kit.take(ware));
    }
    (run.stop, run.gold, run.kit.hp) = (Stop::Event(tale), run.coin(200), 30);
    run.errands.clear();
    let helps = |unit: &Unit| match choice.needs {
        Some(Need::Weapon(kind)) => unit.proficiencies.contains_key(&kind),
        Some(Need::Moves(move_type)) => unit.class.move_type == move_type,
        _ => false,
    };
    run.company.extend(PersonId::all().filter(|person| person.lord.is_none()).map(Unit::of_person).find(helps));
    run.company.iter_mut().for_each(|unit| unit.hp = unit.max_hp() / 2);
    if let Some(Need::Stance(stance)) = choice.needs {
        run.loadout.stance = Some(stance);
    }
    trip
}

fn choose(trip: &mut Trip, index: usize) -> Telling {
    let Event::Told(telling) = trip.apply(Command::Choose(index)).unwrap().remove(0) else { panic!("nothing is told") };
    telling
}

fn took_effect(fate: Fate, before: &Run, after: &Run, outcome: &[Fate]) -> bool {
    let mut units = before.company.iter().zip(&after.company);
    match fate {
        Fate::Gold(_) => {
            let sum = outcome.iter().map(|fate| if let Fate::Gold(amount) = fate { *amount } else { 0 }).sum::<i32>();
            after.gold - before.gold == sum * if before.setup.mode == Mode::DiceRoad { 1 } else { 10 }
        }
        Fate::Reputation(faction, change) => after.earnings.reputation[&faction] == change,
        Fate::Bless(blessing) => after.favours().contains(&rules::favour::Favour::Blessing(blessing)),
        Fate::Hp(change) => after.kit.hp - before.kit.hp == change + (after.kit.max_hp - before.kit.max_hp).max(0),
        Fate::HealPercent(percent) => after.kit.hp == (30 + after.kit.max_hp * percent / 100).min(after.kit.max_hp),
        Fate::MaxHp(change) => after.kit.max_hp - before.kit.max_hp == change,
        Fate::Offer(shelf, count) => matches!(&after.stop, Stop::Loot { wares, .. }
            if wares.iter().filter(|ware| matches!(ware, Ware::Kit(ware) if ware.shelf() == shelf)).count() == count),
        Fate::GiveUp(shelf) => before.newest_spare(shelf).is_some() && after.newest_spare(shelf).is_none(),
        Fate::Xp(xp) => units.all(|(old, new)| (new.level - old.level) * COMPANY.xp_per_level + new.xp - old.xp == xp),
        Fate::CompanyPercent(percent) => units.all(|(old, new)| (new.hp - old.hp).signum() == percent.signum()),
        Fate::LordStats(gains) => units.all(|(old, new)| old.is_lord() == (new.stats == old.stats + gains)),
        Fate::Item(item) => before.convoy.is_empty() && after.convoy.last().is_some_and(|last| last.def == item),
        Fate::Recruit => matches!(&after.stop, Stop::Recruit(candidates) if !candidates.is_empty()),
        Fate::Rewinds(change) => after.rewinds - before.rewinds == change,
    }
}

#[test]
fn every_choice_of_every_tale_does_what_it_promised_in_each_of_its_modes() {
    for (tale, index, choice) in every_choice() {
        for mode in MODES.into_iter().filter(|&mode| RegionId::all().any(|region| tale.comes_in(mode, region))) {
            let mut unseen = if choice.gamble.is_some() { vec![true, false] } else { vec![true] };
            for seed in 1..40 {
                let mut trip = ready(mode, tale, choice, seed);
                let before = trip.run.clone();
                let telling = choose(&mut trip, index);
                let outcome = choice.outcome(telling.won);
                for (nth, &fate) in outcome.iter().enumerate() {
                    assert!(took_effect(fate, &before, &trip.run, &outcome), "{} {mode:?}: fate {nth}", choice.id);
                }
                assert_eq!(telling.amounts, before.rehearse(&outcome), "{}", choice.id);
                assert_eq!(trip.run.validate(), Ok(()));
                unseen.retain(|&won| won != telling.won);
                // A missing text fails a debug assertion.
                assert_ne!(tale::promise(&before, choice), road::event(&trip.run, &Event::Told(telling)));
                if unseen.is_empty() {
                    break;
                }
            }
            assert!(unseen.is_empty(), "{} always ends alike", choice.id);
        }
    }
}

#[test]
fn no_tale_kills_anyone_or_leaves_a_debt() {
    for ((tale, index, choice), seed) in every_choice().flat_map(|one| (1..8).map(move |seed| (one, seed))) {
        let mut trip = ready(Mode::Journey, tale, choice, seed);
        // Odd seeds can pay the stake, and so get to lose.
        (trip.run.gold, trip.run.kit.hp, trip.run.rewinds) = (seed as i32 % 2 * 400, 1, 0);
        trip.run.company.iter_mut().for_each(|unit| unit.hp = 1);
        let refused = trip.apply(Command::Choose(index)).is_err();
        assert_eq!(trip.run.validate(), Ok(()), "{}", choice.id);
        assert!(trip.run.kit.hp > 0 && refused == matches!(trip.run.stop, Stop::Event(_)), "{}", choice.id);
    }
}

#[test]
fn every_tale_is_met_on_some_road_and_only_where_it_belongs() {
    let mut met = BTreeSet::new();
    for (mode, seed) in MODES.into_iter().flat_map(|mode| (1..=300).map(move |seed| (mode, seed))) {
        let (mut trip, mut rng) = (Trip::new(Setup::new(mode, seed)), Rng::seeded(seed));
        while trip.run.outcome.is_none() {
            let run = &trip.run;
            let command = match &run.stop {
                Stop::Battle => {
                    trip.finish_battle(Outcome::Won);
                    continue;
                }
                Stop::Event(tale) => {
                    assert!(tale.region.is_none_or(|region| region == run.region));
                    assert!(tale.faction.is_none_or(|faction| faction.regions.contains(&run.region)));
                    met.insert((tale.as_str(), mode));
                    Command::Leave
                }
                Stop::Map => Command::Travel(*rng.pick(&run.ways()).unwrap()),
                Stop::Crossroads(regions) => Command::EnterRegion(rng.below(regions.len())),
                Stop::Blessing(_) => Command::Bless(0),
                _ => Command::Leave,
            };
            trip.apply(command).unwrap();
        }
    }
    for tale in TaleId::all() {
        assert!(MODES.iter().any(|&mode| met.contains(&(tale.as_str(), mode))), "{tale:?}");
    }
    assert_eq!(MODES.map(|mode| met.contains(&("barrow", mode))), [true, false, true]);
    assert_eq!(MODES.map(|mode| met.contains(&("drill_sergeant", mode))), [true, true, false]);
}

#[test]
fn there_are_events_enough_for_every_faction_and_region() {
    let count = |belongs: &dyn Fn(TaleId) -> bool| TaleId::all().filter(|&tale| !tale.rest && belongs(tale)).count();
    assert!(count(&|_| true) >= 42);
    assert!(FactionId::all().all(|faction| count(&|tale| tale.faction == Some(faction)) >= 3));
    assert!(RegionId::all().all(|region| count(&|tale| tale.region == Some(region)) >= 3));
    let ids: BTreeSet<&str> = every_choice().map(|(.., choice)| choice.id.as_str()).collect();
    assert_eq!(ids.len(), every_choice().count(), "two choices share their words");
}

#[test]
fn a_choice_is_refused_without_what_it_needs() {
    for (tale, index, choice) in every_choice() {
        let Some(need) = choice.needs else { continue };
        let mut run = ready(Mode::Journey, tale, choice, 1).run;
        assert!(![Need::Weapon(WeaponKind::Sword), Need::Moves(MoveType::Infantry)].contains(&need), "Edric has it");
        run.company.truncate(1);
        run.loadout.stance = Some(if need == Need::Stance(Stance::Slip) { Stance::Price } else { Stance::Slip });
        assert_eq!(run.check(&Command::Choose(index)), Err(Refusal::Lacks(need)));
    }
}

#[test]
fn healing_is_promised_as_the_amount_that_would_be_healed() {
    let mut run = at_tale(id("campfire"), 1).run;
    let sleep = &id::<rules::content::tale::TaleDef>("campfire").def().choices[0];
    run.kit.hp = run.kit.max_hp - 4;
    assert_eq!(tale::promise(&run, sleep), "Heal 4 ♥.");
}
