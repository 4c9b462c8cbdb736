//! Every node and ascendancy takes effect, boon by boon.

use super::*;
use crate::rules::battle::{Act, BattleResult, BattleSetup, Outcome};
use crate::rules::content::run::{Boon, Dial, RUN, Site};
use crate::rules::run::{self, Stop, Streams, Trail};
use crate::rules::skirmish::{Skirmish, Team};
use crate::rules::{duel, siege, skirmish};

/// Each boon that is `wanted`, with the node or ascendancy that gives it.
fn offered(wanted: fn(&Boon) -> bool) -> Vec<(Favour, &'static Boon)> {
    let favours = TalentId::all().map(Favour::Talent).chain(Id::all().map(Favour::Ascendancy));
    let boons = favours.flat_map(|favour| favour.boons().map(move |boon| (favour, boon)));
    let found: Vec<_> = boons.filter(|(_, boon)| wanted(boon)).collect();
    assert!(!found.is_empty());
    found
}

fn assert_all(wanted: fn(&Boon) -> bool, works: impl Fn(Favour, &Boon) -> bool) {
    let idle = offered(wanted).into_iter().filter(|&(favour, boon)| !works(favour, boon));
    let idle: Vec<_> = idle.map(|(favour, boon)| (favour, crate::text::describe::effect::boon(boon))).collect();
    assert!(idle.is_empty(), "{idle:?}");
}

fn begin(mode: Mode, favours: &[Favour]) -> (Run, Streams) {
    let (setup, mut streams) = (Setup::new(mode, 1), Streams::new(1));
    let loadout = Loadout { favours: favours.to_vec(), ..Loadout::standard(setup) };
    (Run::new(setup, loadout, &mut streams), streams)
}

#[test]
fn every_passive_changes_a_skirmish() {
    assert_all(|boon| matches!(boon, Boon::Passive(_)), |favour, _| skirmish::tests::favour_matters(favour));
}

#[test]
fn every_rule_changes_a_duel() {
    assert_all(|boon| matches!(boon, Boon::Duel(_)), |favour, _| duel::tests::favour_matters(favour));
}

#[test]
fn every_perk_moves_what_it_names_in_a_siege() {
    let works = |favour, boon: &Boon| matches!(*boon, Boon::Siege(perk) if siege::tests::perk_matters(favour, perk));
    assert_all(|boon| matches!(boon, Boon::Siege(_)), works);
}

/// How many recruits War Road offers before its first step.
fn opening_recruits(favours: &[Favour]) -> usize {
    let (mut run, mut streams) = begin(Mode::WarRoad, favours);
    let mut offers = 0;
    while !matches!(run.stop, Stop::Map) {
        offers += usize::from(matches!(run.stop, Stop::Recruit(_)));
        let command = run.legal()[0];
        Trail::default().apply(&mut run, &mut streams, &command).unwrap();
    }
    offers
}

#[test]
fn every_gift_is_there_as_a_run_begins() {
    let plain = begin(Mode::Journey, &[]).0;
    let arrives = |favour, boon: &Boon| {
        let run = begin(Mode::Journey, &[favour]).0;
        match *boon {
            Boon::Gold(amount) => run.gold == plain.gold + amount,
            Boon::Rewinds(more) => run.rewinds == plain.rewinds + more,
            Boon::MaxHp(more) => run.kit.max_hp == plain.kit.max_hp + more,
            Boon::HandLevel(hand) => run.kit.levels.get(&hand) > plain.kit.levels.get(&hand),
            Boon::LordStats(gains) => run.company[1].stats == plain.company[1].stats + gains,
            Boon::LordGrowth(points) => run.company[1].training == plain.company[1].training + points,
            Boon::Recruit => opening_recruits(&[favour]) > opening_recruits(&[]),
            _ => false,
        }
    };
    assert_all(|boon| !matches!(boon, Boon::Passive(_) | Boon::Duel(_) | Boon::Siege(_) | Boon::Tweak(..)), arrives);
}

/// A Journey whose first battle has just been won, by a company and a Walker who were all but dead.
fn after_a_battle(favours: &[Favour]) -> (Run, Streams) {
    let (mut run, mut streams) = begin(Mode::Journey, favours);
    run.company.iter_mut().for_each(|unit| unit.hp = 1);
    run.conclude(BattleResult::new(Outcome::Won, 0), &mut streams);
    run.kit.hp = 1;
    (run, streams)
}

fn arrive_at(site: Site, favours: &[Favour]) -> Run {
    let (mut run, mut streams) = after_a_battle(favours);
    let way = run.ways()[0];
    run.stop = Stop::Map;
    run.map[1][way] = run::Node { site, was: None, ..run.map[1][way].clone() };
    Trail::default().apply(&mut run, &mut streams, &run::Command::Travel(way)).unwrap();
    run
}

/// What a player would see of a dial.
fn reading(dial: Dial, favours: &[Favour]) -> i32 {
    let setup = BattleSetup { act: Act::Act3, favours: favours.to_vec(), ..BattleSetup::for_test(Mode::Journey, 1) };
    let omen = |seed| skirmish::foresee(&setup, &mut Rng::seeded(seed));
    let foes = |measure: fn(&skirmish::Fighter) -> i32| {
        let skirmish = Skirmish::new(&setup, crate::rules::battle::Omen { fog: false, ..omen(1) }, 0);
        skirmish.view().board.team(Team::Enemy).map(measure).sum()
    };
    let run = after_a_battle(favours).0;
    let Stop::Loot { wares, report, .. } = &run.stop else { panic!("a win brings loot") };
    match dial {
        Dial::Deploy => skirmish::deploy_limit(setup.act, favours) as i32,
        Dial::FoeLevels => foes(|foe| foe.unit.total_level()),
        Dial::FoeCount => foes(|_| 1),
        Dial::FogPercent => (0..200).filter(|&seed| omen(seed).fog).count() as i32,
        Dial::GoldPercent => report.gold,
        Dial::XpPercent => report.xp,
        Dial::LootChoices => wares.len() as i32,
        Dial::RestPercent => run.company.iter().map(|unit| unit.hp).sum(),
        Dial::PricePercent => run.price(run::Ware::Item(id("elixir"))),
        Dial::StepHp => arrive_at(Site::Shop, favours).kit.hp,
        Dial::FreeForgings | Dial::RecruitLevels => {
            match arrive_at(if dial == Dial::FreeForgings { Site::Forge } else { Site::Recruit }, favours).stop {
                Stop::Forge { free } => free,
                Stop::Recruit(candidates) => candidates.iter().map(|unit| unit.total_level()).sum(),
                _ => panic!("the step led elsewhere"),
            }
        }
        Dial::StanceUses => run.stance_uses_left(),
        Dial::StancePercent => run.stance_gain(RUN.stances.rewrite_sale),
        Dial::ChampionPercent | Dial::CaptainPercent | Dial::CharmPercent => run.tweak(dial),
    }
}

#[test]
fn every_tweak_moves_its_dial_the_way_that_it_says() {
    let moves = |favour, boon: &Boon| matches!(*boon, Boon::Tweak(dial, by) if (reading(dial, &[favour]) - reading(dial, &[])).signum() == by.signum());
    assert_all(|boon| matches!(boon, Boon::Tweak(..)), moves);
}
