//! Events between nodes, the battles that they start, and what later acts and runs remember.

use super::*;
use crate::rules::career::Career;
use crate::rules::content::road_event::MemoryId;

fn events_of_a_won_run(mode: Mode, seed: u32) -> Vec<RoadEventId> {
    let mut trip = Trip::new(Setup::new(mode, seed));
    trip.stroll(|_| false);
    trip.run.progress.events_met.into_iter().filter(|event| !event.rest).collect()
}

#[test]
fn every_whole_journey_and_war_road_meets_five_events_and_none_twice() {
    for (mode, seed) in [Mode::Journey, Mode::WarRoad].into_iter().flat_map(|mode| (1..30).map(move |it| (mode, it))) {
        let met = events_of_a_won_run(mode, seed);
        assert!(met.len() >= 5, "{mode:?} {seed}: {met:?}");
        assert_eq!(met.iter().collect::<BTreeSet<_>>().len(), met.len());
    }
}

fn at_the_wayside(seed: u32) -> Trip {
    let mut trip = Trip::new(Setup::new(Mode::WarRoad, seed));
    trip.stroll(|run| matches!(run.stop, Stop::Event(_)));
    trip
}

#[test]
fn an_event_on_the_way_costs_no_step() {
    let mut trip = at_the_wayside(1);
    assert_eq!(trip.run.route.path.len(), 2);
    assert!(trip.run.route.here().unwrap().site.battle().is_some());
    trip.apply(Command::Leave).unwrap();
    assert_eq!((trip.run.route.path.len(), &trip.run.stop), (2, &Stop::Map));
}

#[test]
fn an_events_battle_has_its_affix_and_no_power_and_pays_twice_the_loot() {
    let mut trip = at_the_wayside(1);
    let spot = trip.run.route.powers.0[0].node.unwrap();
    trip.run.route.path[spot.0] = spot.1;
    trip.run.route.powers.0[0].broken = false;
    trip.run.stop = Stop::Event(id("road_block"));
    trip.apply(Command::Choose(0)).unwrap();
    assert_eq!(trip.run.validate(), Ok(()));
    let setup = battle_setup(&trip.run, Stream::new(1, "test")).unwrap();
    assert_eq!((setup.affix, setup.powers.len(), setup.lieutenant), (Some(id("shielded")), 0, None));
    trip.finish_battle(Outcome::Won);
    assert!(matches!(trip.run.stop, Stop::Loot { picks: 2, .. }));
    assert!(trip.run.ambush.is_none() && !trip.run.route.powers.0[0].broken);
}

#[test]
fn a_choice_is_answered_once_in_a_later_act_and_cannot_be_walked_away_from() {
    let mut trip = at_the_wayside(2);
    trip.run.stop = Stop::Event(id("easy_loan"));
    trip.apply(Command::Choose(0)).unwrap();
    trip.stroll(|run| run.stop == Stop::Event(id("debt_due")));
    assert_eq!(trip.run.route.act, Act::Act2);
    assert_eq!(trip.apply(Command::Leave), Err(Refusal::MustAnswer));
    trip.stroll(|_| false);
    assert_eq!(trip.run.progress.events_met.iter().filter(|&&event| event == id("debt_due")).count(), 1);
}

#[test]
fn a_planted_pip_is_a_sapling_in_the_walkers_next_run_but_never_on_the_standard_loadout() {
    let mut career = Career::default();
    let mut next_run = |number: u32, choice: Option<RoadEventId>| -> (RoadEventId, Vec<MemoryId>) {
        let (setup, loadout) = career.outfit(Setup::new(Mode::WarRoad, number));
        let mut streams = Streams::new(number);
        let mut trip = Trip { run: set_out(setup, loadout, &mut streams), streams };
        trip.stroll(|run| matches!(run.stop, Stop::Event(_)));
        let Stop::Event(met) = trip.run.stop else { panic!("no event came") };
        trip.run.stop = Stop::Event(choice.unwrap_or(met));
        trip.apply(Command::Choose(0)).unwrap();
        career.settle(number, &rules::View { run: &trip.run, battle: None }, &Default::default(), 0);
        (met, career.walker.memories.clone())
    };
    assert_eq!(next_run(1, Some(id("pear_pip"))).1, [id("planted_pip")]);
    assert_eq!(next_run(2, None), (id("young_pear"), vec![id("fenced_pear")]));
    assert_eq!(next_run(3, None), (id("old_pear"), Vec::new()));
    assert!(Loadout::standard(Setup::new(Mode::WarRoad, 1)).memories.is_empty());
}

#[test]
fn an_event_names_one_person_whatever_the_marching_order() {
    let mut trip = at_the_wayside(3);
    trip.run.roster.company.extend(["osric", "nyx"].map(|person| Unit::of_person(id(person))));
    trip.run.stop = Stop::Event(id("name_day"));
    let star = star_of(&trip.run, id("name_day")).unwrap();
    trip.apply(Command::Prefer(id("nyx"))).unwrap();
    assert_eq!(star_of(&trip.run, id("name_day")), Some(star));
    assert!(
        crate::text::describe::road_event::opening(&trip.run, id("name_day")).starts_with(&crate::text::name(star))
    );
}
