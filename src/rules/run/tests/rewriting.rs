use super::*;
use crate::rules::content::walker::{Deed, Stance, WalkerClassId};

fn on_map(stance: Stance, seed: u32) -> Trip {
    let class = WalkerClassId::all().find(|class| class.stance() == stance).unwrap();
    let mut trip = Trip::new(Setup { class, ..Setup::new(Mode::Journey, seed) });
    trip.stroll(|run| matches!(run.stop, Stop::Map));
    trip.run.loadout.modifiers.clear();
    trip.run.blessings.clear();
    trip
}

fn sites(run: &Run) -> Vec<Site> {
    run.route.map.iter().flatten().map(|node| node.site).collect()
}

fn step_to(trip: &mut Trip, index: usize) -> Vec<Event> {
    let events = trip.apply(Command::Travel(index)).unwrap();
    trip.run.stop = Stop::Map;
    events
}

#[test]
fn each_step_rewrites_one_place_that_a_road_still_leads_to() {
    for seed in 0..60 {
        let mut trip = on_map(Stance::Slip, seed);
        while trip.run.route.path.len() + 2 < trip.run.route.map.len() {
            let (before, way) = (sites(&trip.run), trip.run.route.ways()[0]);
            step_to(&mut trip, way);
            assert_eq!(before.iter().zip(sites(&trip.run)).filter(|(old, new)| *old != new).count(), 1);
            assert!(trip.run.route.ahead().contains(&trip.run.route.rewriting.last.unwrap()));
            trip.run.validate().unwrap();
        }
    }
}

#[test]
fn a_cartographer_sees_the_rewrite_coming_and_picks_between_two() {
    for (seed, choice) in (0..20).zip([0, 1].into_iter().cycle()) {
        let mut trip = on_map(Stance::Record, seed);
        let draft = trip.run.route.rewriting.draft.clone().unwrap();
        assert!(draft.sites.len() == 2 && draft.sites[0] != draft.sites[1]);
        assert_eq!(trip.apply(Command::Draft(choice)).is_ok(), choice == 1);
        let way = trip.run.route.ways()[0];
        step_to(&mut trip, way);
        assert_eq!(trip.run.route.map[draft.spot.0][draft.spot.1].site, draft.sites[choice]);
    }
    assert!(on_map(Stance::Resist, 1).run.route.rewriting.draft.is_none());
}

#[test]
fn a_sealed_place_is_never_rewritten_and_pays_for_each_step() {
    for seed in 0..40 {
        let mut trip = on_map(Stance::Resist, seed);
        let mut route = vec![trip.run.route.ways()[0]];
        (1..3).for_each(|row| route.push(trip.run.route.map[row][route[row - 1]].next[0]));
        let (spot, gold) = ((3, route[2]), trip.run.gold);
        let site = trip.run.route.map[3][route[2]].site;
        trip.apply(Command::Seal(spot)).unwrap();
        assert_eq!(trip.apply(Command::Seal((1, route[0]))), Err(Refusal::StanceSpent));
        route.into_iter().for_each(|way| drop(step_to(&mut trip, way)));
        assert_eq!((trip.run.route.here().unwrap().site, trip.run.gold), (site, gold + 3 * RUN.stances.seal_growth));
    }
}

#[test]
fn a_pilgrim_is_healed_by_every_rewritten_place_and_blessed_by_the_first() {
    let enter_rewritten = |trip: &mut Trip| {
        let (row, way) = (trip.run.route.path.len(), trip.run.route.ways()[0]);
        (trip.run.route.map[row][way].site, trip.run.route.map[row][way].was) = (Site::Forge, Some(Site::Shop));
        (trip.run.kit.hp, trip.run.roster.company[0].hp) = (10, 1);
        step_to(trip, way);
        (trip.run.kit.hp > 10 && trip.run.roster.company[0].hp > 1, trip.run.blessings.len())
    };
    let mut pilgrim = on_map(Stance::Accept, 1);
    assert_eq!([enter_rewritten(&mut pilgrim), enter_rewritten(&mut pilgrim)], [(true, 1), (true, 1)]);
    assert_eq!(pilgrim.run.progress.earnings.deeds(Deed::Rewritten), 2);
    assert_eq!(enter_rewritten(&mut on_map(Stance::Slip, 1)), (false, 0));
}

#[test]
fn a_tradesman_sells_a_rewrite_once_and_buys_one_for_its_price() {
    let mut trip = on_map(Stance::Price, 1);
    let ((row, index), gold) = (trip.run.route.rewriting.last.unwrap(), trip.run.gold);
    let was = trip.run.route.map[row][index].was.unwrap();
    trip.apply(Command::SellRewrite).unwrap();
    assert_eq!((trip.run.route.map[row][index].site, trip.run.gold), (was, gold + RUN.stances.rewrite_sale));
    assert!(trip.apply(Command::SellRewrite).is_err());
    trip.run.gold = RUN.stances.rewrite_price;
    trip.apply(Command::BuyRewrite((row, index))).unwrap();
    assert!(trip.run.route.map[row][index].site != was && trip.run.gold == 0);
    assert_eq!(trip.apply(Command::BuyRewrite((row, index))), Err(Refusal::TooPoor));
    assert_eq!(on_map(Stance::Slip, 1).apply(Command::SellRewrite), Err(Refusal::OtherStance));
}

#[test]
fn only_a_tracker_steps_off_the_road_and_only_so_often() {
    let slips = |stance| {
        let mut trip = on_map(stance, 1);
        let mut slips = 0;
        while trip.run.route.path.len() + 1 < trip.run.route.map.len() {
            let row = trip.run.route.path.len();
            trip.run.route.map[row - 1].iter_mut().for_each(|node| node.next = vec![0]);
            let slipped = trip.run.check(&Command::Travel(1)).is_ok();
            slips += i32::from(slipped);
            step_to(&mut trip, slipped.into());
        }
        slips
    };
    assert_eq!([Stance::Slip, Stance::Accept].map(slips), [RUN.stances.uses[Stance::Slip as usize], 0]);
}

#[test]
fn a_save_in_which_a_rewrite_could_replace_the_last_battle_is_refused() {
    for is_drafted in [true, false] {
        let mut run = on_map(Stance::Record, 1).run;
        let spot = run.route.rewriting.draft.as_ref().unwrap().spot;
        run.route.map.truncate(spot.0 + 1);
        for node in &mut run.route.map[spot.0] {
            (node.site, node.vision, node.next) = (Site::Boss(BattleKind::Siege), None, Vec::new());
        }
        let draft = std::mem::take(&mut run.route.rewriting).draft;
        assert_eq!(run.validate(), Ok(()));
        if is_drafted {
            run.route.rewriting.draft = draft;
        } else {
            (run.route.rewriting.last, run.route.map[spot.0][spot.1].was) = (Some(spot), Some(Site::Forge));
        }
        assert_eq!(run.validate(), Err("a rewrite is impossible".into()));
    }
}

#[test]
fn a_saved_draft_may_name_a_site_that_its_act_no_longer_has_but_not_a_battle_that_its_mode_cannot_fight() {
    let mut trip = Trip::new(Setup::new(Mode::DiceRoad, 1));
    trip.stroll(|run| run.stop == Stop::Map && run.route.rewriting.draft.is_some());
    let with = |site| {
        let mut run = trip.run.clone();
        run.route.rewriting.draft.as_mut().unwrap().sites[0] = site;
        run.validate()
    };
    assert!(trip.run.route.layout(trip.run.setup).unwrap().sites().all(|site| site != Site::Church));
    assert_eq!(with(Site::Church), Ok(()));
    assert_eq!(with(Site::Battle(BattleKind::Skirmish)), Err("a rewrite is impossible".into()));
}
