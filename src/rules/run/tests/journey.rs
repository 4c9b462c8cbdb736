use super::*;
use crate::rules::content::walker::Stance;
use crate::rules::lobby::Gear;
use crate::rules::walker::Walker;
use strum::VariantArray;

#[test]
fn whatever_is_rewritten_every_act_has_a_row_of_skirmishes_and_one_of_other_battles() {
    for layout in ROADS.of(Mode::Journey, Difficulty::Lunatic) {
        let has_row = |holds: fn(BattleKind) -> bool| {
            layout.rows.iter().any(|(_, sites)| sites.iter().all(|site| site.battle().is_some_and(holds)))
        };
        let mixed = has_row(|kind| kind == BattleKind::Skirmish) && has_row(|kind| kind != BattleKind::Skirmish);
        assert!(mixed || layout.act == Act::FinalBoss, "{:?}", layout.act);
        assert_eq!(
            layout.rows.last().unwrap().1,
            BattleKind::VARIANTS.iter().map(|&kind| Site::Boss(kind)).collect::<Vec<_>>()
        );
    }
}

#[test]
fn the_final_boss_is_all_three_battles_in_any_order_and_a_clean_win_carries_over() {
    for (order, clean) in [([2, 0, 0], true), ([0, 1, 0], false), ([1, 1, 0], true)] {
        let mut trip = Trip::new(Setup::new(Mode::Journey, 3));
        trip.stroll(|run| {
            run.route.act == Act::FinalBoss && run.route.path.len() == 1 && matches!(run.stop, Stop::Map)
        });
        let (mut fought, blessed) = (BTreeSet::new(), trip.run.blessings.len());
        for way in order {
            assert_eq!(trip.run.outcome, None);
            trip.apply(Command::Travel(way)).unwrap();
            fought.insert(trip.run.route.here().unwrap().site.battle());
            conclude(&mut trip.run, &mut trip.streams, BattleResult { clean, ..BattleResult::new(Outcome::Won, 0) });
            trip.run.validate().unwrap();
            trip.apply(Command::Leave).ok();
        }
        assert_eq!((trip.run.outcome, fought.len()), (Some(Outcome::Won), 3));
        assert_eq!(trip.run.blessings.len() - blessed, if clean { 2 } else { 0 });
    }
}

#[test]
fn the_game_fills_the_dice_and_remembers_the_players_changes() {
    let mut trip = Trip::new(Setup::new(Mode::Journey, 1));
    trip.stroll(|run| matches!(run.stop, Stop::Map));
    trip.run.roster.company.truncate(2);
    let bearers = |trip: &Trip| trip.run.dice().iter().map(|die| die.bearer).collect::<Vec<_>>();
    let [edric, sera] = ["edric", "sera"].map(|person| Some(id(person)));
    assert_eq!(bearers(&trip), [edric, sera, None, None, None]);
    trip.apply(Command::Bear(3, id("edric"))).unwrap();
    trip.apply(Command::Bear(3, id("sera"))).unwrap();
    assert_eq!(bearers(&trip), [None, edric, None, sera, None]);
    assert_eq!(trip.apply(Command::Bear(3, id("sera"))), Err(Refusal::AlreadyThere));
    assert_eq!(trip.apply(Command::Bear(5, id("sera"))), Err(Refusal::NoSuchThing));
}

#[test]
fn a_newcomer_picks_an_archetype_after_a_duel_and_a_class_after_some_steps() {
    let loadout = Loadout { picks_archetype_later: true, ..Loadout::of(&Walker::default(), Gear::standard()) };
    let mut streams = Streams::new(1);
    let mut trip = Trip { run: set_out(Setup::new(Mode::Journey, 1), loadout, &mut streams), streams };
    assert!(matches!(trip.run.stop, Stop::Battle));
    trip.stroll(|run| matches!(run.stop, Stop::Map));
    let duel = trip.run.route.map[1].iter().position(|node| node.site == Site::Battle(BattleKind::Duel)).unwrap();
    trip.apply(Command::Travel(duel)).unwrap();
    trip.stroll(|run| matches!(run.stop, Stop::Archetype));
    trip.run.kit.hp -= 7;
    let spares = trip.run.kit.spares();
    trip.apply(Command::TakeArchetype(2)).unwrap();
    let kit = &trip.run.kit;
    assert_eq!((kit.archetype, kit.max_hp - kit.hp, kit.spares()), (id("bruiser"), 7, spares));
    trip.stroll(|run| matches!(run.stop, Stop::Class));
    assert_eq!((trip.run.route.path.len(), trip.run.loadout.stance), (4, None));
    trip.apply(Command::TakeClass(2)).unwrap();
    assert_eq!(trip.run.loadout.stance, Some(Stance::Accept));
    trip.run.validate().unwrap();
}

#[test]
fn lord_upgrades_reach_both_lords_and_healers_art_only_sera() {
    let mut walker = Walker::standard(id("class.cartographer"), 0);
    walker.treasury = 100_000;
    let plain = walker.clone();
    for upgrade in ["lord_growth", "lord_stats", "lord_equipment", "healers_art"] {
        walker.apply(rules::walker::Command::Upgrade(id(upgrade))).unwrap();
    }
    for lord in ["sera", "voss"] {
        let setup = Setup { lord: id(lord), ..Setup::new(Mode::WarRoad, 1) };
        let [before, after] =
            [&plain, &walker].map(|walker| set_out(setup, Loadout::of(walker, Gear::standard()), &mut Streams::new(1)));
        for (old, new) in before.roster.company.iter().zip(&after.roster.company) {
            let hp = rules::content::company::Stat::Hp;
            assert_eq!((new.growths()[hp] - old.growths()[hp], new.max_hp() - old.max_hp()), (5, 1));
            assert!(new.items.iter().any(|item| item.def == id("elixir")));
        }
        assert_eq!(after.roster.belongings().any(|(_, item)| item.def == id("mend")), lord == "sera");
    }
}
