//! Determinism, and the soundness of the state.

use super::*;
use crate::rules::digest;

#[test]
fn the_same_orders_give_the_same_hash_at_any_speed_and_across_a_reload() {
    let play = |ticks, reload| {
        let gear = random_gear(&mut Rng::seeded(3));
        let mut siege = Siege::new(&BattleSetup { gear, ..BattleSetup::for_test(Mode::LanternRoad, 3) }, 20);
        while siege.view.tick < 2400 && siege.result(HOST).is_none() {
            while let Some(order) = crate::seats::plan::next_order(&siege.view, Seat::Player, &ECONOMY.partner) {
                give_in_siege(&mut siege, &order).unwrap();
            }
            (0..40 / ticks).for_each(|_| drop(wait(&mut siege, ticks)));
            if reload {
                siege = serde_json::from_str(&to_json(&siege)).unwrap();
            }
        }
        assert!(siege.view.wave >= 10);
        digest(&to_json(&siege))
    };
    let hash = play(1, false);
    assert_eq!(play(4, false), hash);
    assert_eq!(play(40, true), hash);
}

#[test]
fn random_commands_keep_the_state_valid_and_refused_ones_change_nothing() {
    for seed in 0..6 {
        let mut rng = Rng::seeded(seed);
        let setup = BattleSetup { gear: random_gear(&mut rng), ..BattleSetup::for_test(Mode::Journey, seed) };
        let mut siege = Siege::new(&BattleSetup { act: Act::VARIANTS[seed as usize], ..setup }, 10);
        while let Some(command) = rng.pick(&siege.view.legal(Seat::Player)) {
            give_in_siege(&mut siege, command).unwrap();
            siege.validate().unwrap();
            let (cell, to, before) = (rng.below(CELLS + 2), rng.below(CELLS + 2), to_json(&siege.view.fields));
            let wild = [Command::Merge { cell }, Command::Move { from: cell, to }, Command::Wait { ticks: u32::MAX }];
            if give_in_siege(&mut siege, rng.pick(&wild).unwrap()).is_err() {
                assert_eq!(to_json(&siege.view.fields), before);
            }
        }
        assert!(siege.result(HOST).is_some());
    }
}

#[test]
fn a_damaged_state_is_refused() {
    let damages: [fn(&mut Siege); 6] = [
        |siege| siege.view.wave = 11,
        |siege| siege.view.raiders[0].distance = -1,
        |siege| siege.view.raiders[1].id = 0,
        |siege| siege.view.spawned = 1,
        |siege| mine(siege).purse.coins = -1,
        |siege| mine(siege).cells[0].as_mut().unwrap().count = 4,
    ];
    for damage in damages {
        let mut siege = with_stacks(&[(0, "slinger", 1)]);
        wait(&mut siege, 1);
        assert_eq!(siege.validate(), Ok(()));
        damage(&mut siege);
        assert!(siege.validate().is_err());
    }
}
