//! Missions and hunts.

use super::*;
use crate::rules::content::siege::MissionDef;

fn undertake(siege: &mut Siege, names: &[&str]) {
    mine(siege).missions = names.iter().map(|name| Mission { def: id(name), done: false }).collect();
}

/// Does, on a cleared field and road, a thing that may add to a tally. `done` is how often it was done before.
fn work_at(siege: &mut Siege, tally: Tally, done: usize) {
    (mine(siege).cells, siege.view.wave_tick) = ([None; CELLS], 1);
    siege.view.raiders.clear();
    let mut order = |name, count, command| {
        put(siege, 0, name, count);
        give_in_siege(siege, &command).unwrap();
    };
    match tally {
        Tally::Summons => order("slinger", 1, Command::Summon),
        Tally::Merges => order("slinger", 3, Command::Merge { cell: 0 }),
        Tally::Sales | Tally::Coins => order("slinger", 1, Command::Sell { cell: 0 }),
        Tally::Stones => order("golem", 1, Command::Sell { cell: 0 }),
        Tally::LuckyWins | Tally::LuckyMisses => order("slinger", 1, Command::LuckyRoll { tier: Tier::Rare }),
        Tally::Upgrades => order("slinger", 1, Command::Upgrade { upgrade: Upgrade::Epic }),
        Tally::Crafts => {
            gather(siege, Tier::Mythic.guardians()[done]);
            give_in_siege(siege, &Command::Craft).unwrap();
        }
        Tally::Hunts => drop(win_a_hunt(siege)),
        Tally::Casts | Tally::Stuns | Tally::Criticals | Tally::Kills | Tally::SwiftBosses => {
            put(siege, POST, "duelist", 3);
            put(siege, POST + 1, "bell_ringer", 3);
            line_up(siege, &["slime", "slime", "slime", "wyrm"]);
            siege.view.raiders[1..].iter_mut().for_each(|raider| raider.health = 1);
            fight(siege, 100);
        }
        Tally::Dodges => {
            put(siege, 0, "slinger", 1);
            await_marks(siege, "ogre");
            give_in_siege(siege, &Command::Move { from: 0, to: 1 }).unwrap();
            wait(siege, WAVES.warning_ticks);
        }
        Tally::CommonKinds | Tally::RareKinds | Tally::EpicKinds | Tally::LegendaryKinds => {
            let kinds = Tier::SUMMONED[tally as usize - Tally::CommonKinds as usize].guardians();
            // The last cell repeats a kind, which must not count again.
            (0..=done + 1).for_each(|cell| put(siege, cell, kinds[cell.min(done)].as_str(), 3));
            assert_eq!(mine(siege).tally(tally), done as i64 + 1);
        }
    }
    wait(siege, 1);
}

#[test]
fn every_mission_is_met_by_play_and_pays_once() {
    for def in Id::<MissionDef>::all() {
        let mut without = with_stacks(&[]);
        if matches!(def.tally, Tally::Coins | Tally::Stones) {
            mine(&mut without).purse = Price::default();
        }
        let mut with = without.clone();
        undertake(&mut with, &[def.as_str()]);
        for done in 0..200 {
            let mission = mine(&mut with).missions[0];
            assert_eq!(mission.done, mine(&mut with).progress(mission) == def.count, "{def:?}");
            if mission.done {
                break;
            }
            [&mut with, &mut without].into_iter().for_each(|siege| work_at(siege, def.tally, done));
        }
        [&mut with, &mut without].into_iter().for_each(|siege| drop(wait(siege, 3)));
        mine(&mut without).earn(def.reward);
        assert_eq!(mine(&mut with).purse, mine(&mut without).purse, "{def:?}");
        assert!(with.view.sparks(HOST) > without.view.sparks(HOST));
    }
}

#[test]
fn a_mission_met_by_wages_or_by_a_reward_is_paid_before_the_coins_can_be_spent() {
    let nearly_met = || {
        let mut siege = with_stacks(&[]);
        undertake(&mut siege, &["nest_egg", "drill"]);
        mine(&mut siege).purse.coins = id::<MissionDef>("nest_egg").count - 1;
        siege
    };
    let (mut paid, mut rewarded) = (nearly_met(), nearly_met());
    paid.view.wave_tick = WAVES.wave_ticks - 1;
    wait(&mut paid, 1);
    mine(&mut rewarded).tallies[Tally::Upgrades as usize] = id::<MissionDef>("drill").count;
    wait(&mut rewarded, 1);
    assert!(mine(&mut paid).missions[0].done && mine(&mut rewarded).missions[0].done);
}

#[test]
fn a_match_draws_nine_missions_that_are_not_yet_met_and_any_can_be_drawn() {
    let mut drawn = std::collections::BTreeSet::new();
    for (seed, &act) in (0..60).zip(Act::VARIANTS.iter().cycle()) {
        let siege =
            Siege::new(&BattleSetup { act, rank: Rank::Elite, ..BattleSetup::for_test(Mode::Journey, seed) }, 20);
        let field = siege.view.field(Seat::Player);
        assert_eq!(field.missions.len(), 9);
        assert!(field.missions.iter().all(|&mission| field.progress(mission) < mission.def.count));
        drawn.extend(field.missions.iter().map(|mission| mission.def));
    }
    assert_eq!(drawn.len(), Id::<MissionDef>::all().count());
}

#[test]
fn a_hunt_that_is_won_pays_the_player_alone_and_the_next_is_harder_and_richer() {
    let mut siege = with_stacks(&[]);
    assert_eq!(give_in_siege(&mut siege, &Command::Hunt), Err(Refusal::NoQuarry));
    wait(&mut siege, 1);
    let (reward, health, partners) =
        (siege.view.hunt_reward(HOST), siege.view.quarry_health(HOST), siege.view.fields[1].purse);
    assert!(win_a_hunt(&mut siege).contains(&Event::HuntEnded { won: true }));
    mine(&mut siege).pay(reward);
    assert_eq!(siege.view.fields.each_ref().map(|field| field.purse), [RICH, partners]);
    assert!(siege.view.hunt_reward(HOST).coins > reward.coins && siege.view.quarry_health(HOST) > health);
    assert_eq!(give_in_siege(&mut siege, &Command::Hunt), Err(Refusal::NoQuarry));
}

#[test]
fn a_quarry_that_outlasts_its_time_escapes_and_loses_nothing_else() {
    let mut siege = with_stacks(&[]);
    (siege.view.hunt_turns_at, siege.view.toughness) = (0, 100_000);
    give_in_siege(&mut siege, &Command::Hunt).unwrap();
    wait(&mut siege, WAVES.hunt.ticks - 1);
    assert_eq!(give_in_siege(&mut siege, &Command::Hunt), Err(Refusal::NoQuarry));
    assert!(wait(&mut siege, 1).contains(&Event::HuntEnded { won: false }));
    assert_eq!((siege.view.quarry(), siege.view.outcome, siege.view.hunt_ticks()), (None, None, WAVES.hunt.rest));
}
