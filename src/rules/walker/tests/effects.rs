//! Every node and ascendancy takes effect, effect by effect.

use super::*;
use crate::rules::battle::{BattleResult, BattleSetup};
use crate::rules::content::run::{RUN, RunEffect, RunStat, Site};
use crate::rules::run::{self, Run, Stop, Streams};
use crate::rules::skirmish::{Skirmish, Team};
use crate::rules::terms::{Act, Outcome};
use crate::rules::{duel, siege, skirmish};

/// Each effect that is `wanted`, with the node or ascendancy that gives it.
fn offered(wanted: fn(&RunEffect) -> bool) -> Vec<(Modifier, &'static RunEffect)> {
    let modifiers = TreeNodeId::all().map(Modifier::TreeNode).chain(Id::all().map(Modifier::Ascendancy));
    let effects = modifiers.flat_map(|modifier| modifier.effects().map(move |effect| (modifier, effect)));
    let found: Vec<_> = effects.filter(|(_, effect)| wanted(effect)).collect();
    assert!(!found.is_empty());
    found
}

fn assert_all(wanted: fn(&RunEffect) -> bool, works: impl Fn(Modifier, &RunEffect) -> bool) {
    let idle = offered(wanted).into_iter().filter(|&(modifier, effect)| !works(modifier, effect));
    let idle: Vec<_> =
        idle.map(|(modifier, effect)| (modifier, crate::text::describe::effect::run_effect(effect))).collect();
    assert!(idle.is_empty(), "{idle:?}");
}

fn begin(mode: Mode, modifiers: &[Modifier]) -> (Run, Streams) {
    let (setup, mut streams) = (Setup::new(mode, 1), Streams::new(1));
    let loadout = Loadout { modifiers: modifiers.to_vec(), ..Loadout::standard(setup) };
    (run::set_out(setup, loadout, &mut streams), streams)
}

#[test]
fn every_passive_changes_a_skirmish() {
    assert_all(
        |effect| matches!(effect, RunEffect::Passive(_)),
        |modifier, _| skirmish::tests::modifier_matters(modifier),
    );
}

#[test]
fn every_rule_changes_a_duel() {
    let is_of_duels = |effect: &RunEffect| matches!(effect, RunEffect::Duel(_) | RunEffect::Bend(_));
    assert_all(is_of_duels, |modifier, _| duel::tests::modifier_matters(modifier));
}

#[test]
fn every_perk_moves_what_it_names_in_a_siege() {
    let works = |modifier, effect: &RunEffect| matches!(*effect, RunEffect::Siege(perk) if siege::tests::perk_matters(modifier, perk));
    assert_all(|effect| matches!(effect, RunEffect::Siege(_)), works);
}

/// How many recruits War Road offers before its first step.
fn opening_recruits(modifiers: &[Modifier]) -> usize {
    let (mut run, mut streams) = begin(Mode::WarRoad, modifiers);
    let mut offers = 0;
    while !matches!(run.stop, Stop::Map) {
        offers += usize::from(matches!(run.stop, Stop::Recruit(_)));
        let command = run.legal()[0];
        run::give(&mut run, &mut streams, &mut Default::default(), command).unwrap();
    }
    offers
}

#[test]
fn every_gift_is_there_as_a_run_begins() {
    let plain = begin(Mode::Journey, &[]).0;
    let arrives = |modifier, effect: &RunEffect| {
        let run = begin(Mode::Journey, &[modifier]).0;
        match *effect {
            RunEffect::Gold(amount) => run.gold == plain.gold + amount,
            RunEffect::Rewinds(more) => run.rewinds == plain.rewinds + more,
            RunEffect::MaxHp(more) => run.kit.max_hp == plain.kit.max_hp + more,
            RunEffect::HandLevel(hand) => run.kit.levels.get(&hand) > plain.kit.levels.get(&hand),
            RunEffect::LordStats(gains) => run.roster.company[1].stats == plain.roster.company[1].stats + gains,
            RunEffect::LordGrowth(points) => {
                run.roster.company[1].training == plain.roster.company[1].training + points
            }
            RunEffect::Recruit => opening_recruits(&[modifier]) > opening_recruits(&[]),
            RunEffect::Pencil(_) => run.pencil(false) != plain.pencil(false),
            RunEffect::Skirmish(boon) => {
                let setup = run::battle_setup(&run, Streams::new(1).battles).unwrap();
                let skirmish = Skirmish::new(&setup, run.route.here().unwrap().vision.unwrap(), 0);
                skirmish.view().board.company_boons().eq([boon])
            }
            RunEffect::Roadside(_) => {
                let fixtures = |modifiers| {
                    let setup = BattleSetup { modifiers, ..BattleSetup::for_test(Mode::Journey, 1) };
                    siege::Siege::new(&setup, 10).view().surroundings.fixtures().len()
                };
                fixtures(vec![modifier]) == fixtures(Vec::new()) + 1
            }
            _ => false,
        }
    };
    assert_all(
        |effect| {
            !matches!(
                effect,
                RunEffect::Passive(_)
                    | RunEffect::Duel(_)
                    | RunEffect::Bend(_)
                    | RunEffect::Siege(_)
                    | RunEffect::Adjust(..)
            )
        },
        arrives,
    );
}

/// A Journey whose first battle has just been won, by a company and a Walker who were all but dead.
fn after_a_battle(modifiers: &[Modifier]) -> (Run, Streams) {
    let (mut run, mut streams) = begin(Mode::Journey, modifiers);
    run.roster.company.iter_mut().for_each(|unit| unit.hp = 1);
    run::conclude(&mut run, &mut streams, BattleResult::new(Outcome::Won, 0));
    run.kit.hp = 1;
    (run, streams)
}

fn arrive_at(site: Site, modifiers: &[Modifier]) -> Run {
    let (mut run, mut streams) = after_a_battle(modifiers);
    let way = run.route.ways()[0];
    run.stop = Stop::Map;
    run.route.map[1][way] = run::Node { site, was: None, ..run.route.map[1][way].clone() };
    run::give(&mut run, &mut streams, &mut Default::default(), run::Command::Travel(way)).unwrap();
    run
}

/// What a player would see of a run stat.
fn reading(run_stat: RunStat, modifiers: &[Modifier]) -> i32 {
    let setup =
        BattleSetup { act: Act::Act3, modifiers: modifiers.to_vec(), ..BattleSetup::for_test(Mode::Journey, 1) };
    let vision = |seed| skirmish::foresee(&setup, &mut Rng::seeded(seed));
    let foes = |measure: fn(&skirmish::Fighter) -> i32| {
        let skirmish = Skirmish::new(&setup, crate::rules::battle::Vision { fog: false, ..vision(1) }, 0);
        skirmish.view().board.team(Team::Enemy).map(measure).sum()
    };
    let run = after_a_battle(modifiers).0;
    let Stop::Loot { wares, report, .. } = &run.stop else { panic!("a win brings loot") };
    match run_stat {
        RunStat::Deploy => skirmish::deploy_limit(setup.act, modifiers) as i32,
        RunStat::FoeLevels => foes(|foe| foe.unit.total_level()),
        RunStat::FoeCount => foes(|_| 1),
        RunStat::FogPercent => (0..200).filter(|&seed| vision(seed).fog).count() as i32,
        RunStat::GoldPercent => report.gold,
        RunStat::XpPercent => report.xp,
        RunStat::LootChoices => wares.len() as i32,
        RunStat::RestPercent => run.roster.company.iter().map(|unit| unit.hp).sum(),
        RunStat::PricePercent => run.prices().of(run::Ware::Item(id("elixir"))),
        RunStat::StepHp => arrive_at(Site::Shop, modifiers).kit.hp,
        RunStat::FreeForgings | RunStat::RecruitLevels => {
            match arrive_at(if run_stat == RunStat::FreeForgings { Site::Forge } else { Site::Recruit }, modifiers).stop
            {
                Stop::Forge { free } => free,
                Stop::Recruit(candidates) => candidates.iter().map(|unit| unit.total_level()).sum(),
                _ => panic!("the step led elsewhere"),
            }
        }
        RunStat::StanceUses => run.stance().uses_left(),
        RunStat::StancePercent => run.stance().gain(RUN.stances.rewrite_sale),
        RunStat::MarkPercent | RunStat::CaptainPercent | RunStat::CharmPercent => run.adjustment(run_stat),
        RunStat::AffixPercent
        | RunStat::MendPercent
        | RunStat::ShopWares
        | RunStat::Strokes
        | RunStat::BossStrokes
        | RunStat::StrokeWaves => {
            unreachable!("only a set-up's rules turn it, and the ladder's tests read it")
        }
    }
}

#[test]
fn every_adjustment_moves_its_run_stat_the_way_that_it_says() {
    let moves = |modifier, effect: &RunEffect| matches!(*effect, RunEffect::Adjust(run_stat, by) if (reading(run_stat, &[modifier]) - reading(run_stat, &[])).signum() == by.signum());
    assert_all(|effect| matches!(effect, RunEffect::Adjust(..)), moves);
}
