//! Prices, and making room for what is on offer.

use super::*;
use crate::rules::content::Id;
use crate::rules::content::duel::{DUEL, RelicDef};
use crate::rules::content::run::RunStat;
use crate::rules::content::walker::{Deed, Stance, TreeNodeId};
use crate::rules::modifier::{self, Modifier};
use crate::rules::{MOST_UNDOS, duel, to_json};
use strum::VariantArray;

#[test]
fn whatever_the_discounts_a_ware_costs_at_least_half_and_sells_for_at_most_half_of_that() {
    let all = TreeNodeId::all().map(Modifier::TreeNode).chain(BlessingId::all().map(Modifier::Blessing));
    let hagglers: Vec<Modifier> = all.filter(|&one| modifier::adjustment(&[one], RunStat::PricePercent) != 0).collect();
    let mut deepest = 0;
    for seed in 0..200 {
        let mut run = Trip::new(Setup::new([Mode::Journey, Mode::DiceRoad][seed as usize % 2], seed)).run;
        let (mut rng, plain) = (Rng::seeded(seed), run.clone());
        run.loadout.modifiers = rng.sample(hagglers.clone(), seed as usize % (hagglers.len() + 1));
        run.loadout.modifiers.retain(|&one| seed % 3 > 0 || modifier::adjustment(&[one], RunStat::PricePercent) < 0);
        run.stop = Stop::Shop(Vec::new());
        deepest = deepest.min(run.adjustment(RunStat::PricePercent));
        for ware in loot::shop_stock(&run, &mut rng) {
            let back = match ware {
                Ware::Item(item) => run.prices().resale(&Item::new(item)),
                Ware::Kit(ware) => run.prices().refund(ware),
                _ => 0,
            };
            let price = run.prices().of(ware);
            assert!(
                price > 0 && 2 * price >= plain.prices().of(ware) && 2 * back <= price,
                "{ware:?}: {price}, {back}"
            );
        }
    }
    assert!(deepest < -70);
}

#[test]
fn no_die_change_on_offer_undoes_another() {
    for seed in 0..300 {
        let mut kit = duel::Kit::new(id("gambler"));
        for ware in kit.shop_stock(rules::duel::tests::market(Act::Act1), 6, &mut Rng::seeded(seed)).into_iter().rev() {
            assert_eq!(kit.overwritten_by(ware), None, "seed {seed}");
            kit.take(ware);
        }
    }
    let (mut kit, carving) =
        (duel::Kit::new(id("gambler")), |face| duel::Ware::Die(0, crate::rules::die::DieChange::Face(face)));
    kit.take(carving(1));
    assert_eq!(kit.overwritten_by(carving(6)), Some(carving(1)));
}

#[test]
fn one_undo_takes_back_both_halves_of_a_replacement_and_its_sale_counts() {
    let (Trip { mut run, mut streams }, mut undo) =
        (Trip::new(Setup::new(Mode::DiceRoad, 1)), crate::rules::undo::Undo::default());
    let mut relics = Id::<RelicDef>::all().filter(|relic| relic.rarity.is_some());
    run.kit.relics.extend(relics.by_ref().take(DUEL.relic_slots - 1));
    let (old, new) = (run.kit.relics[1], relics.next().unwrap());
    (run.stop, run.gold) = (Stop::Shop(vec![Ware::Kit(duel::Ware::Relic(new))]), 100);
    let (before, replace) =
        (to_json(&run), Command::Replace { offer: 0, leaving: Leaving::Spare(duel::Ware::Relic(old)) });
    assert!(run.legal().contains(&replace));
    give(&mut run, &mut streams, &mut undo, replace).unwrap();
    assert!(run.kit.relics.contains(&new) && !run.kit.relics.contains(&old));
    assert_eq!([Deed::Sales, Deed::Purchases].map(|deed| run.progress.earnings.deeds(deed)), [1, 1]);
    give(&mut run, &mut streams, &mut undo, Command::Undo).unwrap();
    assert_eq!(to_json(&run), before);
}

#[test]
fn a_full_company_dismisses_a_follower_for_a_recruit_or_a_revival_and_keeps_the_items() {
    let mut followers = PersonId::all().filter(|person| person.lord.is_none()).map(Unit::of_person);
    let newcomer = followers.next().unwrap();
    for stop in [Stop::Recruit(vec![newcomer.clone()]), Stop::Church] {
        let mut trip = Trip::new(Setup::new(Mode::WarRoad, 1));
        trip.run.roster.company.extend(followers.clone().take(COMPANY.most_units - 2));
        trip.run.roster.fallen.extend(matches!(stop, Stop::Church).then(|| newcomer.clone()));
        (trip.run.stop, trip.run.gold) = (stop, 5000);
        let [lord, follower] = [1, 2].map(|place| trip.run.roster.company[place].clone());
        let dismiss = |unit: &Unit| Command::Replace { offer: 0, leaving: Leaving::Member(unit.person.unwrap()) };
        assert_eq!(trip.apply(dismiss(&lord)), Err(Refusal::NotInTheWay));
        trip.apply(dismiss(&follower)).unwrap();
        let has = |unit: &Unit| trip.run.roster.unit(unit.person.unwrap()).is_some();
        assert_eq!((has(&follower), has(&newcomer), &trip.run.roster.convoy), (false, true, &follower.items));
    }
}

#[test]
fn the_road_keeps_only_its_latest_commands_for_undo() {
    let (Trip { mut run, mut streams }, mut undo) = (Trip::at(Stop::Church, 0), crate::rules::undo::Undo::default());
    run.roster.company.push(Unit::of_person(PersonId::all().last().unwrap()));
    let mut orders = Vec::new();
    for _ in 0..3 * MOST_UNDOS {
        orders.push(to_json(&run.roster.company));
        let last = run.roster.company.last().unwrap().person.unwrap();
        give(&mut run, &mut streams, &mut undo, Command::Prefer(last)).unwrap();
    }
    for order in orders.iter().rev().take(MOST_UNDOS) {
        give(&mut run, &mut streams, &mut undo, Command::Undo).unwrap();
        assert_eq!(to_json(&run.roster.company), *order);
    }
    assert!(!run.can_undo);
}

#[test]
fn every_stance_and_none_sets_out_on_the_same_map_in_every_act() {
    for seed in 0..10 {
        let maps = |stance: Option<Stance>| {
            let (setup, mut streams) = (Setup::new(Mode::Journey, seed), Streams::new(seed));
            let run = set_out(setup, Loadout { stance, ..Loadout::standard(setup) }, &mut streams);
            let (mut trip, mut maps) = (Trip { run, streams }, Vec::new());
            for act in [Act::Act1, Act::Act2, Act::Act3] {
                trip.stroll(|run| run.route.act == act);
                maps.push((trip.run.route.boss, trip.run.route.map.clone()));
                // The stances meet other events, and an event's blessing may change what Sera sees.
                trip.stroll(|run| run.route.is_at_boss());
                trip.run.blessings.clear();
            }
            maps
        };
        Stance::VARIANTS
            .iter()
            .for_each(|&stance| assert!(maps(Some(stance)) == maps(None), "seed {seed}, {stance:?}"));
    }
}
