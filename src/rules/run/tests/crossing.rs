//! What passes from one kind of battle to another.

use super::*;
use crate::rules::battle::BattleSetup;
use crate::rules::charm::{CharmId, Pouch};
use crate::rules::content::Id;
use crate::rules::content::duel::{EncounterDef, RelicDef};
use crate::rules::content::run::{Rank, RunEffect, RunStat};
use crate::rules::content::walker::{Deed, TreeNodeId};
use crate::rules::modifier::Modifier;
use crate::rules::{BattleView, duel, siege, skirmish};
use crate::seats;

fn journey() -> Trip {
    Trip::new(Setup::new(Mode::Journey, 1))
}

#[test]
fn no_two_charms_are_alike_and_they_grow_with_the_act_and_the_run_stat() {
    let raises = |effect: &RunEffect| matches!(effect, RunEffect::Adjust(RunStat::CharmPercent, 1..));
    let modifiers: Vec<_> =
        TreeNodeId::all().map(Modifier::TreeNode).filter(|modifier| modifier.effects().any(raises)).collect();
    let spells = |charm, act, modifiers: &[Modifier]| {
        [BattleKind::Skirmish, BattleKind::Duel].map(|kind| Pouch::new(&[], act, modifiers).spell(charm, kind))
    };
    for charm in CharmId::all() {
        let plain = spells(charm, Act::Act1, &[]);
        assert_eq!(CharmId::all().filter(|&other| spells(other, Act::Act1, &[]) == plain).count(), 1, "{charm:?}");
        for stronger in [spells(charm, Act::Act3, &[]), spells(charm, Act::Act1, &modifiers)] {
            assert!(stronger[0].damage > plain[0].damage && stronger[1].damage > plain[1].damage, "{charm:?}");
        }
    }
}

#[test]
fn a_won_siege_gives_the_charm_of_the_guardian_that_dealt_most() {
    let siege_over = Until { phase: Some("siege".into()), next: Some("continue".into()), ..Until::default() };
    let games = (1..20).map(|seed| Game::new(Setup::new(Mode::Journey, seed))).map(|mut game| {
        Bot::Casual.play(&mut game, Some(&siege_over));
        game
    });
    let casts_one = |mut game: Game| {
        let Some(BattleView::Siege(siege)) = game.view().battle else { panic!("no siege") };
        let best = siege.field(crate::rules::terms::Seat::Player).dealt.iter().max_by_key(|entry| entry.1).unwrap().0;
        seats::give(&mut game, &rules::Command::Continue).unwrap();
        assert_eq!(game.view().run.charms.last(), Some(&best));
        Bot::Casual.play(&mut game, None);
        game.view().run.progress.earnings.deeds(Deed::Charms) > 0
    };
    assert!(games.filter(|game| game.view().battle_outcome() == Some(Outcome::Won)).any(casts_one));
}

#[test]
fn cast_charms_are_gone_and_with_full_slots_the_oldest_makes_way() {
    let [a, b, c, d] = ["slinger", "golem", "oracle", "phoenix"].map(id);
    let settled = |outcome, charms_cast| {
        let mut run = journey().run;
        run.charms = vec![a, b, c];
        assert_eq!(run.outgoing_charm(), Some(a));
        conclude(
            &mut run,
            &mut Streams::new(1),
            BattleResult { charm: Some(d), charms_cast, ..BattleResult::new(outcome, 0) },
        );
        (run.charms, run.progress.earnings.deeds(Deed::Charms))
    };
    assert_eq!(settled(Outcome::Won, vec![]), (vec![b, c, d], 0));
    assert_eq!(settled(Outcome::Won, vec![b]), (vec![a, c, d], 1));
    assert_eq!(settled(Outcome::Lost, vec![a, c]), (vec![b], 2));
}

#[test]
fn a_journeys_loot_always_has_a_relic_a_charm_or_a_find() {
    let (run, mut rng) = (journey().run, Rng::seeded(1));
    let choices: Vec<_> = (0..100).map(|_| loot::after_battle(&run, 0, &mut rng)).collect();
    let having = |wanted: fn(&Ware) -> bool| choices.iter().filter(|wares| wares.iter().any(wanted)).count();
    let is_prize = |ware: &Ware| match ware {
        Ware::Item(item) => item.found_from.is_some(),
        _ => matches!(ware, Ware::Charm(_) | Ware::Kit(duel::Ware::Relic(_))),
    };
    assert_eq!(having(is_prize), 100);
    assert!((15..50).contains(&having(|ware| matches!(ware, Ware::Charm(_)))));
    assert!(having(|ware| matches!(ware, Ware::Kit(duel::Ware::Level(_)))) > 10);
}

#[test]
fn a_third_of_the_relics_cross_and_they_reach_both_other_battles() {
    let pool = || Id::<RelicDef>::all().filter(|relic| relic.rarity.is_some());
    assert!(pool().filter(|relic| !relic.crossover.is_empty()).count() * 3 >= pool().count());

    let battles = |relics: &[&str]| {
        let mut run = journey().run;
        run.kit.relics.extend(relics.iter().map(|name| id::<RelicDef>(name)));
        let setup = battle_setup(&run, Stream::new(1, "test")).unwrap();
        let skirmish = skirmish::Skirmish::new(&setup, run.route.here().unwrap().vision.unwrap(), 0);
        let boons = skirmish.view().board.modifiers.len();
        (boons, siege::Siege::new(&setup, 10).view().surroundings.modifiers.len(), setup.pencil.charges)
    };
    let (boons, fixtures, charges) = battles(&[]);
    assert_eq!(battles(&["compass", "spinning_top", "almanac"]), (boons + 1, fixtures + 1, charges + 1));
}

#[test]
fn a_duel_is_against_the_foes_that_the_map_foretold() {
    let mut game = Game::new(Setup::new(Mode::DiceRoad, 2));
    let opening = Until { phase: Some("duel".into()), ..Until::default() };
    let over = Until { next: Some("continue".into()), ..Until::default() };
    for _ in 0..4 {
        assert!(Bot::Casual.play(&mut game, Some(&opening)).arrived);
        let rules::View { run, battle: Some(BattleView::Duel(duel)) } = game.view() else { panic!("no duel") };
        let is_duel = |node: &Node| node.site.battle() == Some(BattleKind::Duel);
        assert!(run.route.map.iter().flatten().all(|node| node.foes.is_some() == is_duel(node)));
        assert_eq!(
            duel.foes.iter().filter(|foe| foe.is_alive()).map(|foe| foe.def).collect::<Vec<_>>(),
            run.route.here().unwrap().foes.unwrap().foes
        );
        assert!(Bot::Casual.play(&mut game, Some(&over)).arrived);
        seats::give(&mut game, &rules::Command::Continue).unwrap();
    }
}

#[test]
fn each_region_has_its_own_duels_and_favours_its_own_troops() {
    for region in RegionId::all() {
        let pool = |region| EncounterDef::pool(Rank::Normal, region, 100);
        let elsewhere: Vec<_> = RegionId::all().filter(|&other| other != region).flat_map(pool).collect();
        assert!(pool(region).len() >= 5);
        assert!(pool(region).iter().all(|group| elsewhere.iter().all(|other| other.foes != group.foes)));

        let own_troops_met_in = |place| {
            let setup = BattleSetup {
                region: place,
                act: region.acts[0],
                progress: 50,
                ..BattleSetup::for_test(Mode::WarRoad, 1)
            };
            let mut rng = Rng::seeded(1);
            (0..300).filter(|_| region.troops.contains(&skirmish::foresee(&setup, &mut rng).mainstay)).count()
        };
        let mut others = RegionId::all().filter(|&other| other != region);
        assert!(others.all(|other| own_troops_met_in(other) < own_troops_met_in(region)), "{region:?}");
    }
}
