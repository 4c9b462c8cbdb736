//! Each power's form in a siege, and its counterplay.

use super::*;
use crate::rules::content::roadside::POWERS;
use crate::rules::content::siege::Hazard;

fn under(power: &str) -> Siege {
    let mut siege = staged(BattleSetup { powers: vec![id(power)], ..journey() });
    siege.view.toughness = 1_000_000;
    siege
}

/// With a Golem in the front row and a Slinger in the back, just after the power has acted for the first time.
fn struck_by(power: &str) -> Siege {
    let mut siege = under(power);
    put(&mut siege, 2, "golem", 1);
    put(&mut siege, 17, "slinger", 1);
    siege.view.tick = POWERS.of(id(power)).every.unwrap();
    assert!(pass(&mut siege, 1).contains(&Event::PowerActed { power: id(power) }));
    siege
}

fn slay_all(siege: &mut Siege) {
    siege.view.raiders.iter_mut().for_each(|raider| raider.health = 0);
    pass(siege, 1);
}

#[test]
fn pressed_men_pay_nothing_and_a_collector_gives_back_what_he_took() {
    let mut siege = struck_by("press_gang");
    assert_eq!(siege.view.raiders.len(), 6);
    slay_all(&mut siege);
    assert_eq!(mine(&mut siege).purse, RICH);

    let mut siege = struck_by("tithe");
    assert_eq!(mine(&mut siege).purse.coins, RICH.coins / 5);
    slay_all(&mut siege);
    assert_eq!(mine(&mut siege).purse, RICH);
}

#[test]
fn a_curfew_shortens_the_deadline_and_a_toll_charges_the_hosts_merges_and_moves() {
    assert_eq!(under("curfew").view.boss_ticks(), WAVES.boss_ticks * 88 / 100);
    let mut siege = under("toll");
    put(&mut siege, 0, "slinger", 3);
    mine(&mut siege).purse.coins = 14;
    give(&mut siege, Command::Move { from: 0, to: 1 });
    give(&mut siege, Command::Merge { cell: 1 });
    assert_eq!(siege.view.check(HOST, &Command::Move { from: 1, to: 0 }), Err(Refusal::NoCoins));
    assert_eq!(siege.view.field(HOST.other()).toll, Price::default());
}

#[test]
fn a_hound_that_lives_drags_off_the_weakest() {
    let mut siege = struck_by("hounds");
    siege.view.raiders.pop();
    pass(&mut siege, 130);
    assert!(siege.view.raiders.is_empty());
    assert_eq!(mine(&mut siege).stacks().map(|(cell, _)| cell).collect::<Vec<_>>(), [2]);
}

#[test]
fn a_snare_dazes_the_first_stack_and_brambles_last_until_a_merge_beside_them() {
    let mut siege = struck_by("snares");
    let to = mine(&mut siege).troubles[0].cell;
    give(&mut siege, Command::Move { from: 17, to });
    assert!(mine(&mut siege).stack(to).unwrap().dazed == 200 && mine(&mut siege).troubles.is_empty());

    let mut siege = struck_by("brambles");
    let to = mine(&mut siege).troubles[0].cell;
    assert_eq!(siege.view.check(HOST, &Command::Move { from: 17, to }), Err(Refusal::CellClosed));
    let cell = (0..CELLS).find(|&cell| road::are_neighbours(cell, to)).unwrap();
    put(&mut siege, cell, "brawler", 3);
    give(&mut siege, Command::Merge { cell });
    assert!(mine(&mut siege).troubles.is_empty());
}

#[test]
fn a_hex_silences_the_best_stack_until_the_hexer_is_slain() {
    let mut siege = struck_by("hex");
    assert_eq!([2, 17].map(|cell| mine(&mut siege).stack(cell).unwrap().is_awake()), [false, true]);
    slay_all(&mut siege);
    assert!(mine(&mut siege).stack(2).unwrap().is_awake());
}

#[test]
fn a_shield_bearer_covers_the_boss_anywhere_and_others_only_near() {
    let mut siege = struck_by("bulwark");
    let covered = [("harvest_king", 10, 0), ("slime", 10, 0), ("slime", 3, -1000)];
    let covered = covered.map(|(kind, stretch, past)| send(&mut siege, kind, stretch, past));
    let taken = |siege: &Siege| covered.map(|raider| siege.view.damage_taken(&siege.view.raiders[raider], 100));
    assert_eq!(taken(&siege), [40, 100, 40]);
    siege.view.raiders[0].health = 0;
    assert_eq!(taken(&siege), [100; 3]);
}

#[test]
fn mist_settles_on_the_straight_and_a_gale_blows_the_front_row_back() {
    let patch = struck_by("mist").view.patches[0];
    assert!(patch.stretch.is_on_the_straight() && patch.hazard == Hazard::Mist(1500));
    assert_eq!(mine(&mut struck_by("gale")).stack(14).unwrap().guardian, id("golem"));
}

#[test]
fn the_slain_rise_once_unless_they_burn() {
    let mut siege = under("requiem");
    send(&mut siege, "slime", 5, 0);
    send(&mut siege, "slime", 5, 0);
    siege.view.raiders[1].afflict(Affliction::Burn { damage: 1, ticks: 50 });
    slay_all(&mut siege);
    assert_eq!(siege.view.raiders.iter().map(|raider| raider.health).collect::<Vec<_>>(), [DUMMY_HEALTH / 4]);
    slay_all(&mut siege);
    assert!(siege.view.raiders.is_empty());
}

#[test]
fn rocks_daze_those_who_stay_and_fire_spreads_and_slows() {
    let mut siege = struck_by("rockfall");
    give(&mut siege, Command::Move { from: 2, to: 3 });
    pass(&mut siege, WAVES.warning_ticks);
    assert_eq!([3, 17].map(|cell| mine(&mut siege).stack(cell).unwrap().is_awake()), [true, false]);

    let mut siege = struck_by("embers");
    pass(&mut siege, 120);
    let field = mine(&mut siege);
    let [first, second] = [0, 1].map(|fire| field.troubles[fire].cell);
    assert!(road::are_neighbours(first, second));
    assert_eq!(field.haste(first, &field.stack(first).unwrap().guardian), 50);
}

#[test]
fn raiders_grow_at_each_beat_while_the_drummer_lives() {
    let mut siege = struck_by("war_drums");
    send(&mut siege, "slime", 10, 0);
    pass(&mut siege, 30);
    siege.view.raiders.remove(0);
    pass(&mut siege, 30);
    assert_eq!(siege.view.raiders[0].full_health, percent_of(DUMMY_HEALTH, 103));
}
