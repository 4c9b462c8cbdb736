//! A boss has three powers.

use super::charting::chart;
use super::executor::Executor;
use super::route::Route;
use super::*;
use crate::rules::content::Id;
use crate::rules::content::run::{BossId, LieutenantDef, PowerId};
use crate::rules::content::walker::Stance;
use crate::rules::run::Spot;
use strum::VariantArray;

/// At the start of an act, with nothing from home or from blessings.
fn in_act(mode: Mode, act: Act, stance: Stance, seed: u32) -> Trip {
    let mut trip = Trip::new(Setup { rung: if act == Act::Act4 { 7 } else { 0 }, ..Setup::new(mode, seed) });
    let rules_it = |boss: &BossId| boss.region.acts.contains(&act) && boss.rules(boss.region, act);
    let bosses: Vec<BossId> = BossId::all().filter(rules_it).collect();
    let boss = bosses[seed as usize % bosses.len()];
    trip.run.route = Route::new(act, boss.region, boss);
    trip.run.loadout.stance = Some(stance);
    trip.run.loadout.modifiers.clear();
    trip.run.next_stops.clear();
    trip.run.stop = Stop::Map;
    trip.run.gold = 1000;
    chart(&mut Executor::new(&mut trip.run, &mut trip.streams));
    trip
}

fn acts_with_lieutenants() -> impl Iterator<Item = (Mode, Act)> {
    let acts = [Act::Act1, Act::Act2, Act::Act3, Act::Act4, Act::PostAct];
    [Mode::Journey, Mode::WarRoad, Mode::DiceRoad].into_iter().flat_map(move |mode| acts.map(|act| (mode, act)))
}

/// Every path along the map's roads, short of the boss.
fn paths(route: &Route) -> Vec<Vec<Spot>> {
    let mut paths: Vec<Vec<Spot>> = (0..route.map[0].len()).map(|index| vec![(0, index)]).collect();
    for row in 1..route.map.len() - 1 {
        let onward = |path: &Vec<Spot>| -> Vec<Vec<Spot>> {
            route.node(path[row - 1]).next.iter().map(|&index| [&path[..], &[(row, index)]].concat()).collect()
        };
        paths = paths.iter().flat_map(onward).collect();
    }
    paths
}

fn posts(run: &Run) -> Vec<Spot> {
    run.route.powers.0.iter().map(|power| power.node.unwrap()).collect()
}

fn path_meeting(run: &Run, wanted: &[Spot]) -> Vec<Spot> {
    let meets = |path: &Vec<Spot>| posts(run).iter().all(|post| path.contains(post) == wanted.contains(post));
    paths(&run.route).into_iter().find(meets).expect("no path meets just those lieutenants")
}

/// Wins whatever battle waits, and takes nothing.
fn walk(trip: &mut Trip, path: &[Spot]) {
    for &(_, index) in path {
        trip.apply(Command::Travel(index)).unwrap();
        if trip.run.stop == Stop::Battle {
            trip.finish_battle(Outcome::Won);
        }
        trip.run.stop = Stop::Map;
        trip.run.validate().unwrap();
    }
}

fn battle_at(trip: &mut Trip, site: Site) -> rules::battle::BattleSetup {
    let row = &trip.run.route.map[trip.run.route.path.len()];
    let index = row.iter().position(|node| node.site == site).unwrap();
    trip.apply(Command::Travel(index)).unwrap();
    battle_setup(&trip.run, Stream::new(1, "test")).unwrap()
}

#[test]
fn every_boss_has_three_powers_but_for_the_post_acts_two() {
    for boss in BossId::all().filter(|boss| !boss.last) {
        let expected = if boss.region.acts.contains(&Act::PostAct) { 2 } else { 3 };
        assert_eq!(LieutenantDef::of(boss).len(), expected, "{boss:?}");
    }
}

#[test]
fn lieutenants_differ_in_kind_and_any_two_can_be_beaten_without_a_stance() {
    for ((mode, act), seed) in acts_with_lieutenants().flat_map(|act| (0..12).map(move |seed| (act, seed))) {
        let start = in_act(mode, act, Stance::Resist, seed);
        let posts = posts(&start.run);
        let sites: Vec<Site> = posts.iter().map(|&post| start.run.route.node(post).site).collect();
        let kinds: BTreeSet<_> = sites.iter().filter_map(|site| site.battle()).collect();
        match mode {
            Mode::Journey => assert_eq!(kinds.len(), if act == Act::PostAct { 2 } else { 3 }),
            Mode::WarRoad => assert_eq!(kinds, [BattleKind::Skirmish].into()),
            _ => assert_eq!(kinds, [BattleKind::Duel].into()),
        }
        for row in &start.run.route.map[..start.run.route.map.len() - 2] {
            assert!(row.iter().flat_map(|node| &node.next).is_sorted(), "roads cross: {mode:?} {act:?} {seed}");
        }
        for pair in [[0, 1], [0, 2], [1, 2]].into_iter().filter(|pair| pair[1] < posts.len()) {
            let mut trip = Trip { run: start.run.clone(), streams: start.streams.clone() };
            walk(&mut trip, &path_meeting(&start.run, &pair.map(|post| posts[post])));
            let broken: Vec<_> = (0..posts.len()).filter(|&post| trip.run.route.powers.0[post].broken).collect();
            assert_eq!(broken, pair);
            let is_unchanged = |(&post, &site)| trip.run.route.node(post).site == site;
            assert!(posts.iter().zip(&sites).all(is_unchanged), "a lieutenant was rewritten");
        }
    }
}

#[test]
fn all_three_are_beaten_only_by_a_stances_help_and_every_stance_gives_it() {
    for (mode, act) in acts_with_lieutenants().filter(|&(_, act)| act != Act::PostAct) {
        for (seed, &stance) in (0..15).zip(Stance::VARIANTS.iter().cycle()) {
            let mut trip = in_act(mode, act, stance, seed);
            let posts = posts(&trip.run);
            let path = path_meeting(&trip.run, &posts);
            let (near, far) = path.split_at(posts[2].0);
            assert!(trip.run.check(&Command::BuyRewrite(posts[2])).is_err());

            let mut unaided = Trip { run: trip.run.clone(), streams: trip.streams.clone() };
            unaided.run.loadout.stance = None;
            walk(&mut unaided, near);
            assert_eq!(unaided.apply(Command::Travel(posts[2].1)), Err(Refusal::BridgeBurnt));
            assert_eq!(unaided.apply(Command::MendBridge), Err(Refusal::OtherStance));

            if stance == Stance::Resist {
                trip.apply(Command::Seal(posts[2])).unwrap();
            }
            walk(&mut trip, near);
            let is_mended = trip.apply(Command::MendBridge).is_ok();
            assert_eq!(is_mended, matches!(stance, Stance::Record | Stance::Accept | Stance::Price));
            walk(&mut trip, far);
            assert_eq!(trip.run.route.powers.unbroken(), [], "{mode:?} {act:?} {stance:?} {seed}");
        }
    }
}

#[test]
fn each_way_across_the_river_has_its_cost() {
    let crossed = |stance| {
        let mut trip = in_act(Mode::Journey, Act::Act2, stance, 1);
        let posts = posts(&trip.run);
        let path = path_meeting(&trip.run, &posts);
        walk(&mut trip, &path[..posts[2].0]);
        trip.run.gold = 300;
        trip.run.kit.hp = 50;
        trip.run.kit.max_hp = 80;
        trip.run.roster.company[0].hp = 2;
        trip.apply(Command::MendBridge).unwrap();
        assert_eq!(trip.apply(Command::MendBridge), Err(Refusal::NoSuchThing));
        (trip.run.pencil(true).charges, trip.run.gold, trip.run.kit.hp, trip.run.roster.company[0].hp)
    };
    assert_eq!(crossed(Stance::Record), (1, 300, 50, 2));
    assert_eq!(crossed(Stance::Price), (2, 0, 50, 2));
    assert_eq!(crossed(Stance::Accept), (2, 300, 30, 1));
}

#[test]
fn a_lieutenant_wields_its_own_power_and_the_boss_those_left() {
    let mut trip = in_act(Mode::Journey, Act::Act1, Stance::Resist, 0);
    let posts = posts(&trip.run);
    let path = path_meeting(&trip.run, &posts[..2]);
    walk(&mut trip, &path[..posts[1].0]);
    assert_eq!(battle_at(&mut trip, Site::Elite(BattleKind::Siege)).powers, [id("curfew")]);
    trip.finish_battle(Outcome::Lost);
    trip.run.stop = Stop::Map;
    walk(&mut trip, &path[posts[1].0 + 1..]);
    assert_eq!(battle_at(&mut trip, Site::Boss(BattleKind::Duel)).powers, [id("curfew"), id("press_gang")]);
}

#[test]
fn the_battle_that_finished_a_boss_is_closed_for_the_next_even_to_a_slip() {
    for &kind in BattleKind::VARIANTS {
        let mut trip = in_act(Mode::Journey, Act::Act1, Stance::Slip, 1);
        let path = path_meeting(&trip.run, &[]);
        walk(&mut trip, &path);
        battle_at(&mut trip, Site::Boss(kind));
        trip.stroll(|run| run.route.act == Act::Act2 && run.stop == Stop::Map);
        let path = path_meeting(&trip.run, &[]);
        walk(&mut trip, &path);
        for (index, node) in trip.run.route.map.last().unwrap().iter().enumerate() {
            let expected = if node.site == Site::Boss(kind) { Err(Refusal::Closed) } else { Ok(()) };
            assert_eq!(trip.run.check(&Command::Travel(index)), expected);
        }
    }
}

#[test]
fn the_final_boss_wields_the_latest_three_powers_left_and_keeps_what_it_erased() {
    let mut trip = in_act(Mode::Journey, Act::PostAct, Stance::Resist, 0);
    trip.run.route.unbroken = ["tithe", "hex", "war_drums", "mist"].map(id).into();
    let path = path_meeting(&trip.run, &posts(&trip.run)[..1]);
    walk(&mut trip, &path);
    trip.stroll(|run| run.route.boss.last && run.route.path.len() == 1 && run.stop == Stop::Map);
    let left: [PowerId; 3] = ["hex", "mist", "embers"].map(id);
    for (&kind, erased) in BattleKind::VARIANTS.iter().zip([0, 4, 4]) {
        let battle = battle_at(&mut trip, Site::Boss(kind));
        assert_eq!((&battle.powers[..], battle.erased), (&left[..], erased));
        conclude(&mut trip.run, &mut trip.streams, BattleResult { erased: 4, ..BattleResult::new(Outcome::Won, 0) });
        trip.apply(Command::Leave).ok();
    }
}

#[test]
fn a_map_with_no_lieutenants_and_other_rows_keeps_its_sites_and_has_no_powers() {
    let mut trip = in_act(Mode::Journey, Act::Act1, Stance::Record, 1);
    trip.run.route.powers = Default::default();
    trip.run.route.map.remove(0);
    let services: Vec<Site> = trip.run.route.map[4].iter().map(|node| node.site).collect();
    let path = paths(&trip.run.route).remove(0);
    walk(&mut trip, &path);
    assert!(trip.run.route.map[4].iter().all(|node| services.contains(&node.site)));
    assert_eq!(battle_at(&mut trip, Site::Boss(BattleKind::Duel)).powers, []);
}

#[test]
fn a_save_whose_lieutenant_is_off_the_map_or_holds_another_power_is_refused() {
    let run = in_act(Mode::Journey, Act::Act1, Stance::Record, 1).run;
    let edits: [fn(&mut Power); 3] =
        [|power| power.node = Some((9, 0)), |power| power.node = Some((0, 0)), |power| power.id = id("gale")];
    for edit in edits {
        let mut run = run.clone();
        edit(&mut run.route.powers.0[2]);
        assert_eq!(run.validate(), Err("the boss's powers are impossible".into()));
    }
}

#[test]
fn every_first_act_meets_all_three_battles_and_has_five_bearers_by_its_boss() {
    for seed in 0..20 {
        let mut trip = Trip::new(Setup::new(Mode::Journey, seed));
        for path in paths(&trip.run.route) {
            let sites: Vec<Site> = path.iter().map(|&spot| trip.run.route.node(spot).site).collect();
            let kinds: BTreeSet<_> = sites[..4].iter().filter_map(|site| site.battle()).collect();
            assert_eq!((kinds.len(), sites[2]), (3, Site::Recruit));
            assert!(path[..4].iter().all(|&spot| trip.run.route.other_sites(trip.run.setup, spot).is_empty()));
        }
        trip.stroll(|run| matches!(run.stop, Stop::Blessing(_)));
        assert_eq!(trip.run.roster.company.len(), 4);
        trip.stroll(|run| run.route.is_at_boss());
        assert_eq!(trip.run.party(BattleKind::Duel).len(), 5);
    }
}

#[test]
fn a_newcomers_first_loot_holds_nothing_for_battles_not_yet_seen() {
    for seed in 0..20 {
        let mut trip = Trip::new(Setup::new(Mode::Journey, seed));
        trip.run.loadout.picks_archetype_later = true;
        trip.finish_battle(Outcome::Won);
        let Stop::Loot { wares, .. } = &trip.run.stop else { panic!("there is no loot") };
        assert!(wares.iter().all(|ware| matches!(ware, Ware::Gold(_) | Ware::Item(_))));
    }
}

#[test]
fn every_lieutenant_comes_to_its_skirmish_in_person_and_armed() {
    let mut met = BTreeSet::new();
    for ((mode, act), seed) in acts_with_lieutenants().flat_map(|place| (0..8).map(move |seed| (place, seed))) {
        let run = in_act(mode, act, Stance::Record, seed).run;
        for power in &run.route.powers.0 {
            let (spot, lieutenant) = (power.node.unwrap(), power.lieutenant.unwrap());
            let node = run.route.node(spot);
            let (Some(BattleKind::Skirmish), Some(vision)) = (node.site.battle(), node.vision) else { continue };
            // Fog, or the lieutenant's own mist, would hide it from the view.
            let mut setup = battles::setup_for(&run, spot, node.site, Stream::new(seed, "battle"));
            setup.powers.clear();
            let battle = rules::skirmish::Skirmish::new(&setup, rules::battle::Vision { fog: false, ..vision }, 0);
            let view = battle.view();
            let commander = view.board.commander().unwrap();
            assert_eq!(commander.lieutenant, Some(lieutenant));
            assert!(lieutenant.class().is_none_or(|class| class == commander.unit.class));
            assert!(commander.unit.weapon().is_some(), "{lieutenant:?}");
            met.insert(lieutenant);
        }
    }
    assert_eq!(met, Id::all().collect());
}
