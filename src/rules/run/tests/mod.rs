mod changes;
mod crossing;
mod journey;
mod ladder;
mod memories;
mod powers;
mod rewriting;
mod road_events;
mod seating;
mod smithing;
mod standing;
mod trade;

use super::*;
use crate::bots::{Bot, Until};
use crate::rules::battle::BattleResult;
use crate::rules::company::Purpose;
use crate::rules::company::{Item, Unit};
use crate::rules::content::company::{COMPANY, PersonId, WeaponKind};
use crate::rules::content::company::{ItemDef, ItemId, ItemKind};
use crate::rules::content::id;
use crate::rules::content::road_event::RoadEventId;
use crate::rules::content::run::{BlessingId, ROADS, RUN, RegionId};
use crate::rules::content::run::{Category, Occasion, Site};
use crate::rules::loadout::Loadout;
use crate::rules::random::Rng;
use crate::rules::random::Stream;
use crate::rules::setup::Setup;
use crate::rules::terms::Difficulty;
use crate::rules::terms::{Act, BattleKind, Mode, Outcome};
use crate::rules::{self, Game};
use crate::seats;
use std::collections::{BTreeMap, BTreeSet};

struct Trip {
    run: Run,
    streams: Streams,
}

impl Trip {
    fn new(setup: Setup) -> Trip {
        let mut streams = Streams::new(setup.seed);
        Trip { run: set_out(setup, Loadout::standard(setup), &mut streams), streams }
    }

    fn at(stop: Stop, gold: i32) -> Trip {
        let mut trip = Trip::new(Setup::new(Mode::WarRoad, 1));
        (trip.run.stop, trip.run.gold) = (stop, gold);
        trip.run.roster.company.push(Unit { level: 10, ..Unit::of_person(id("tomek")) });
        trip
    }

    fn apply(&mut self, command: Command) -> Result<Vec<Event>, Refusal> {
        give(&mut self.run, &mut self.streams, &mut Default::default(), command)
            .inspect(|_| self.run.can_undo = false)
            .map(|happened| happened.news)
    }

    fn finish_battle(&mut self, outcome: Outcome) {
        conclude(&mut self.run, &mut self.streams, BattleResult::new(outcome, 0));
    }

    /// Wins every battle and takes the first of every choice.
    fn stroll(&mut self, until: impl Fn(&Run) -> bool) {
        while !until(&self.run) && self.run.outcome.is_none() {
            match self.run.legal().first() {
                Some(Command::Sell(_) | Command::Forge(..)) => drop(self.apply(Command::Leave)),
                Some(&command) => drop(self.apply(command)),
                None => self.finish_battle(Outcome::Won),
            }
        }
    }
}

fn tally(act: Act, known: Option<&[WeaponKind]>, draws: usize) -> (BTreeMap<Category, f64>, BTreeMap<ItemId, f64>) {
    let (mut rng, mut categories, mut items) = (Rng::seeded(1), BTreeMap::new(), BTreeMap::new());
    for _ in 0..draws {
        let (category, ware) = loot::draw(act, known, &mut rng);
        *categories.entry(category).or_default() += 1.0 / draws as f64;
        if let Ware::Item(item) = ware {
            *items.entry(item).or_default() += 1.0 / draws as f64;
        }
    }
    (categories, items)
}

#[test]
fn a_million_draws_match_each_loot_table() {
    // Weapon, consumable, gold, accessory, forge, skill scroll, art scroll, legendary, special: weights and pool sizes.
    let late = [14, 8, 10, 8, 8, 12, 12, 12, 8];
    let tables = [
        (Act::Act1, [20, 12, 30, 12, 12, 0, 8, 0, 0], 25, vec![("vulnerary", 12.0 * 0.8), ("master_seal", 12.0 * 0.2)]),
        (Act::Act2, [16, 10, 16, 10, 12, 10, 10, 0, 6], 51, vec![("infantry_second_seal", 6.0), ("sol_scroll", 2.0)]),
        (
            Act::Act3,
            late,
            71,
            vec![("infantry_second_seal", 4.0), ("mount_second_seal", 8.0 / 3.0), ("sickle_and_hammer", 8.0 / 6.0)],
        ),
        (Act::Act4, late, 69, vec![("infantry_second_seal", 8.0), ("ragnarok", 12.0 / 9.0)]),
        (Act::PostAct, late, 69, vec![("infantry_second_seal", 8.0)]),
        (Act::FinalBoss, [0, 0, 100, 0, 0, 0, 0, 0, 0], 0, vec![]),
    ];
    for (act, weights, kinds, samples) in tables {
        let (categories, items) = tally(act, None, 1_000_000);
        let total: f64 = weights.iter().map(|&weight| f64::from(weight)).sum();
        let expected: Vec<f64> =
            weights.iter().filter(|&&weight| weight > 0).map(|&weight| f64::from(weight) / total).collect();
        assert_eq!((categories.len(), items.len()), (expected.len(), kinds), "{act:?}");
        assert!(
            categories.values().zip(expected).all(|(share, wanted)| (share - wanted).abs() < 0.002),
            "{act:?} {categories:?}"
        );
        assert!(
            samples.into_iter().all(|(item, weight)| (items[&id::<ItemDef>(item)] - weight / total).abs() < 0.0012),
            "{act:?}"
        );
    }
}

#[test]
fn loot_suits_the_roster_but_for_the_leak_of_art_scrolls() {
    let (categories, items) = tally(Act::Act2, Some(&[WeaponKind::Sword]), 1_000_000);
    assert!(items.keys().all(|item| item.weapon_kind().is_none_or(|kind| kind == WeaponKind::Sword)));
    let foreign =
        |item: &ItemId| matches!(item.kind, ItemKind::ArtScroll(art) if !art.weapons.contains(&WeaponKind::Sword));
    let leaked: f64 = items.iter().filter(|(item, _)| foreign(item)).map(|(_, share)| share).sum();
    // Nine of the act's thirteen arts are not for swords.
    assert!((leaked / categories[&Category::ArtScroll] - 0.05 * 9.0 / 13.0).abs() < 0.003);
    assert!(!tally(Act::Act1, Some(&[]), 10_000).0.contains_key(&Category::Weapon));
}

#[test]
fn shops_stock_seals_and_cures_by_act_and_difficulty() {
    let first_act = |item: &str, difficulty| {
        <Act as strum::VariantArray>::VARIANTS
            .iter()
            .copied()
            .find(|&act| shop_range(act, difficulty).any(|(known, _)| known == id(item)))
    };
    let by_difficulty = |item| {
        [Difficulty::Normal, Difficulty::Hard, Difficulty::Lunatic].map(|difficulty| first_act(item, difficulty))
    };
    assert_eq!(by_difficulty("infantry_second_seal"), [Some(Act::Act3); 3]);
    assert_eq!([by_difficulty("mount_second_seal"), by_difficulty("sickle_and_hammer")], [[None; 3]; 2]);
    for (cure, price) in [("herb", 400), ("pure_water", 600), ("remedy", 800), ("restore_staff", 1500)] {
        assert_eq!((by_difficulty(cure), id::<ItemDef>(cure).price), ([None, Some(Act::Act3), Some(Act::Act2)], price));
    }
}

#[test]
fn every_item_can_be_had() {
    let acts = <Act as strum::VariantArray>::VARIANTS;
    let mut found: BTreeSet<ItemId> = acts.iter().flat_map(|&act| tally(act, None, 20_000).1.into_keys()).collect();
    found.extend(acts.iter().flat_map(|&act| shop_range(act, Difficulty::Lunatic)).map(|(item, _)| item));
    found.extend(acts.iter().flat_map(|&act| ItemDef::finds(act)));
    found.extend(PersonId::all().flat_map(|person| person.def().items.clone()));
    found.extend(acts.iter().flat_map(|&act| ItemDef::finds(act)));
    found.extend(found.clone().into_iter().flat_map(|item| item.def().remakes(Act::Act3)));
    assert_eq!(ItemId::all().filter(|item| !found.contains(item)).collect::<Vec<_>>(), []);
}

#[test]
fn a_blocked_item_is_not_used_up_and_a_used_one_is() {
    let mut trip = Trip::at(Stop::Map, 0);
    trip.run.roster.company[2].items =
        ["infantry_second_seal", "iron_lance", "iron_sword"].map(|item| Item::new(id(item))).into();
    let (item, purpose) = (Place { holder: Some(id("tomek")), slot: 0 }, Purpose::Become(id("knight")));
    let refusal = trip.apply(Command::UseItem { item, on: id("edric"), purpose });
    assert_eq!(refusal, Err(Refusal::Company(rules::company::Refusal::LordsKeepTheirClass)));
    trip.apply(Command::UseItem { item, on: id("tomek"), purpose }).unwrap();
    assert_eq!(
        trip.run.roster.company[2].items.iter().map(|item| item.def.as_str()).collect::<Vec<_>>(),
        ["iron_sword", "iron_lance"]
    );
}

#[test]
fn a_church_and_a_forge_charge_once_and_never_into_debt() {
    let mut church = Trip::at(Stop::Church, 3500);
    let sera = Unit { hp: 0, ..church.run.roster.company.remove(1) };
    church.run.roster.fallen.push(sera);
    church.apply(Command::Revive(id("sera"))).unwrap();
    church.apply(Command::Promote(id("tomek"))).unwrap();
    assert_eq!((church.run.gold, church.run.roster.unit(id("sera")).unwrap().hp), (500, 18));
    assert_eq!(church.apply(Command::Revive(id("sera"))), Err(Refusal::NoSuchThing));

    let mut forge = Trip::at(Stop::Forge { free: 1 }, 500);
    let hone = Command::Forge(Place { holder: Some(id("edric")), slot: 0 }, rules::content::company::Forging::Might);
    assert_eq!([(); 3].map(|()| forge.apply(hone).err()), [None, None, Some(Refusal::TooPoor)]);
    assert_eq!(forge.run.gold, 50);
}

#[test]
fn war_road_has_act_four_only_above_normal_and_the_third_boss_offers_the_sickle() {
    for (difficulty, regions) in [(Difficulty::Normal, 4), (Difficulty::Hard, 5), (Difficulty::Lunatic, 5)] {
        let mut trip = Trip::new(Setup { rung: difficulty.rung(), ..Setup::new(Mode::WarRoad, 1) });
        let rare = [id("sickle_and_hammer"), id("mount_second_seal")].map(Ware::Item);
        trip.stroll(|run| matches!(&run.stop, Stop::Loot { wares, .. } if *wares == rare));
        assert_eq!((trip.run.route.act, trip.run.route.path.len()), (Act::Act3, 6));
        trip.stroll(|_| false);
        assert_eq!((trip.run.route.act, trip.run.outcome), (Act::FinalBoss, Some(Outcome::Won)));
        assert_eq!(trip.run.route.crossed.iter().collect::<BTreeSet<_>>().len(), regions);
    }
}

#[test]
fn draven_is_among_act_twos_recruits() {
    let pool: Vec<_> = PersonId::all()
        .filter(|person| person.recruited_in.contains(&Act::Act2))
        .map(|person| person.as_str())
        .collect();
    assert_eq!(pool, ["nyx", "gareth", "elysia", "theron", "osric", "helena", "sylvie", "draven"]);
}

#[test]
fn rewinds_and_vision_need_no_sera_and_a_party_without_her_has_vulneraries() {
    let [with_sera, with_voss] =
        ["sera", "voss"].map(|lord| Trip::new(Setup { lord: id(lord), ..Setup::new(Mode::WarRoad, 1) }).run);
    assert_eq!((with_voss.rewinds, &with_voss.route.map), (with_sera.rewinds, &with_sera.route.map));
    assert!(with_voss.route.map[1].iter().all(|node| node.vision.is_some()));
    assert!(
        with_voss.roster.company.iter().all(|unit| unit
            .items
            .iter()
            .filter(|item| item.def == id("vulnerary"))
            .count()
            == 1)
    );

    let mut trip = Trip::new(Setup::new(Mode::Journey, 1));
    let units = vec![Unit { hp: 0, ..trip.run.roster.company[1].clone() }];
    conclude(&mut trip.run, &mut trip.streams, BattleResult { units, ..BattleResult::new(Outcome::Won, 0) });
    assert_eq!((trip.run.roster.fallen.len(), trip.run.outcome, trip.run.rewinds), (1, None, with_sera.rewinds));
}

#[test]
fn a_save_that_offers_or_gives_an_impossible_die_is_refused() {
    use crate::rules::die::DieChange;
    use crate::rules::duel;
    for (die, face, possible) in [(5, 6, true), (6, 6, false), (255, 6, false), (0, 7, false)] {
        let ware = Ware::Kit(duel::Ware::Die(die, DieChange::Face(face)));
        let report = Report { gift: Some(ware), ..Report::default() };
        for stop in [Stop::Shop(vec![ware]), Stop::Loot { wares: Vec::new(), picks: 1, report }] {
            assert_eq!(stop.validate().is_ok(), possible, "{die} {face}");
        }
    }
}

#[test]
fn a_lost_siege_costs_hp_and_a_lost_boss_siege_is_fought_again() {
    let mut trip = Trip::new(Setup::new(Mode::Journey, 1));
    trip.stroll(|run| run.route.path.len() == 6 && matches!(run.stop, Stop::Map));
    trip.run.kit.hp = 70;
    let siege = trip.run.route.map[6].iter().position(|node| node.site == Site::Boss(BattleKind::Siege)).unwrap();
    for (hp, outcome) in [(42, None), (14, None), (0, Some(Outcome::Lost))] {
        trip.apply(Command::Travel(siege)).unwrap();
        trip.finish_battle(Outcome::Lost);
        assert_eq!((trip.run.kit.hp, trip.run.outcome), (hp, outcome));
    }
}

#[test]
fn every_journey_path_meets_a_skirmish_and_another_battle_and_no_node_is_cut_off() {
    for seed in 0..300 {
        let map = Trip::new(Setup::new(Mode::Journey, seed)).run.route.map;
        assert!(map[0].iter().all(|node| node.site.battle() == Some(BattleKind::Skirmish)));
        assert!(map[1].iter().all(|node| node.site.battle().is_some_and(|kind| kind != BattleKind::Skirmish)));
        for rows in map.windows(2) {
            assert_eq!(rows[0].iter().flat_map(|node| &node.next).collect::<BTreeSet<_>>().len(), rows[1].len());
        }
    }
}

#[test]
fn each_blessing_changes_a_run() {
    let played = |blessing: Option<BlessingId>, seed| {
        let mut game = serde_json::to_value(Game::new(Setup::new(Mode::WarRoad, seed))).unwrap();
        game["run"]["stop"] = serde_json::json!({ "blessing": [blessing.unwrap_or(id("second_sight"))] });
        let mut game: Game = rules::from_json(&game).unwrap();
        seats::give(&mut game, &rules::Command::Road(Command::Bless(0))).unwrap();
        Bot::Casual.play(&mut game, Some(&Until { act: Some(Act::Act3), ..Until::default() }));
        let run = game.view().run;
        (run.gold, run.roster.company.clone(), run.roster.convoy.clone())
    };
    assert!(BlessingId::of(Occasion::Start).len() >= 20);
    // The bot never rewinds, so the blessing that gives rewinds stands in for none.
    for blessing in BlessingId::of(Occasion::Start).into_iter().filter(|&blessing| blessing != id("second_sight")) {
        assert!((1..10).any(|seed| played(Some(blessing), seed) != played(None, seed)), "{blessing:?}");
    }
}

fn at_road_event(road_event: RoadEventId, seed: u32) -> Trip {
    let mut trip = Trip::new(Setup::new(Mode::DiceRoad, seed));
    let mut rng = Rng::seeded(seed);
    trip.run.kit.loot(trip.run.market(), 4, &mut rng).into_iter().for_each(|ware| trip.run.kit.take(ware));
    (trip.run.stop, trip.run.gold, trip.run.kit.hp) = (Stop::Event(road_event), 50, 30);
    trip
}

#[test]
fn a_shop_buys_a_spare_relic_once_and_never_a_starting_one() {
    let mut trip = at_road_event(id("campfire"), 1);
    trip.run.stop = Stop::Shop(Vec::new());
    let [starting, spare] = [0, 1].map(|slot| rules::duel::Ware::Relic(trip.run.kit.relics[slot]));
    assert_eq!([starting, spare, spare].map(|ware| trip.apply(Command::Discard(ware)).is_ok()), [false, true, false]);
    assert_eq!(trip.run.gold, 50 + spare.price(Mode::DiceRoad) / 2);
}

#[test]
fn undo_takes_back_deals_one_by_one_but_never_the_step_that_showed_the_shop() {
    let until = Until { phase: Some("shop".into()), ..Until::default() };
    let mut games = (1..).map(|seed| Game::new(Setup::new(Mode::WarRoad, seed)));
    let mut game =
        games.find_map(|mut game| Bot::Casual.play(&mut game, Some(&until)).arrived.then_some(game)).unwrap();
    let mut hashes = Vec::new();
    for command in [Command::Sell(Place { holder: Some(id("sera")), slot: 0 }), Command::Buy(0), Command::Leave] {
        hashes.push(game.hash());
        seats::give(&mut game, &rules::Command::Road(command)).unwrap();
    }
    for hash in hashes.into_iter().rev() {
        seats::give(&mut game, &rules::Command::Road(Command::Undo)).unwrap();
        assert_eq!(game.hash(), hash);
    }
    assert_eq!(
        seats::give(&mut game, &rules::Command::Road(Command::Undo)),
        Err(rules::Refusal::Road(Refusal::NothingToUndo))
    );
}
