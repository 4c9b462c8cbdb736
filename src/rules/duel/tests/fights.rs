use super::*;
use crate::bots;
use crate::rules::content::duel::{ArchetypeDef, DUEL};
use crate::rules::content::run::Rank;
use crate::rules::random::Rng;
use crate::rules::terms::{Act, Outcome};

const JUNK: [u8; 5] = [1, 2, 3, 5, 6];

#[test]
fn a_guard_blocks_its_pips_and_leaves_the_hand() {
    let open = staged("elementalist", &[5, 5, 1, 2, 4], &["boar"]);
    let guarded = play(open.clone(), &[Command::Guard(0)]);
    assert!(guarded.score().hand < open.score().hand);
    assert_eq!(open.forecast().hp_loss - guarded.forecast().hp_loss, 5);
}

#[test]
fn overkill_carries_to_the_next_foe_but_not_through_a_phase() {
    let pack = staged("gambler", &[6; 5], &["boar", "rat"]);
    let (damage, rat) = (pack.score().tally().damage(), pack.foes[1].hp);
    assert_eq!(play(pack, &[Command::Target(1)]).forecast().foe_losses, [damage - rat, rat]);

    let boss = play(staged("bruiser", &[6; 5], &["reeve"]), &[Command::Strike]);
    assert_eq!((boss.foes[0].phase, boss.foes[0].hp, boss.hp_lost), (1, boss.foes[0].max_hp(), 0));
}

#[test]
fn double_or_nothing_doubles_then_costs_and_never_kills() {
    let mut view = staged("gambler", &[6; 5], &["boar"]);
    let (double, plain) = (using("double_or_nothing", None, None), view.score().tally().damage());
    let after = play(view.clone(), &[double.clone(), Command::Strike]);
    assert_eq!((after.best_strike, after.kit.hp, after.kit.consumables.len()), (plain * 2, 60, 0));
    view.kit.hp = 10;
    assert_eq!(view.check(&double), Err(Refusal::WouldKill));
}

#[test]
fn flip_works_once_in_each_duel() {
    let flip = using("flip", Some(1), None);
    let view = play(staged("trickster", &JUNK, &["boar"]), std::slice::from_ref(&flip));
    assert_eq!((view.dice[1].face, view.kit.hp, view.check(&flip)), (5, 62, Err(Refusal::Spent)));
    let mut next = Duel::new(&BattleSetup::for_test(Mode::DiceRoad, 2), view.kit);
    next.apply(&Command::Roll).unwrap();
    assert_eq!(next.view.check(&flip), Ok(()));
}

#[test]
fn a_lock_keeps_its_die_for_one_turn() {
    for seed in 0..10 {
        let mut duel = duel("strategist", seed);
        for command in [using("lock", Some(2), Some(4)), Command::Roll, Command::Roll] {
            duel.apply(&command).unwrap();
            assert_eq!(duel.view.dice[2].face, 4);
        }
        duel.apply(&Command::Strike).unwrap();
        assert!(!duel.view.dice[2].locked);
    }
}

#[test]
fn the_wanderers_spare_rerolls_are_one_capped_pool() {
    let mut kit = Kit::new(id("wanderer"));
    assert_eq!(duel("wanderer", 1).view.spare_rerolls, 1);
    kit.relics.extend(["acorn", "pot_lid", "herb_pouch"].map(id));
    let mut duel = Duel::new(&BattleSetup::for_test(Mode::DiceRoad, 1), kit);
    for command in [Command::Roll, Command::Roll, Command::Roll, Command::Roll, Command::Strike] {
        duel.apply(&command).unwrap();
    }
    assert_eq!(duel.view.spare_rerolls, 2);
}

#[test]
fn only_the_elementalist_has_elements_in_act_one_and_always_in_pairs() {
    let elemental = |archetype, seed| {
        let mut duel = duel(archetype, seed);
        duel.apply(&Command::Roll).unwrap();
        duel.view.dice.iter().filter(|die| die.element.is_some()).count()
    };
    assert!((0..200).all(|seed| elemental("elementalist", seed) % 2 == 0 && elemental("gambler", seed) == 0));
    assert!((0..200).any(|seed| elemental("elementalist", seed) > 0));
}

#[test]
fn guarding_for_ever_to_farm_gold_loses() {
    let mut view = staged("bruiser", &[6; 5], &["rat"]);
    view.kit.relics.extend(["ledger", "pot_lid", "tortoise", "iron_kettle", "tower_shield"].map(id));
    while view.outcome.is_none() {
        assert!(view.turn < 200);
        view.rolled = true;
        view = play(play(view, &[0, 1, 2, 3, 4].map(Command::Guard)), &[Command::Strike]);
    }
    assert!(view.gold > 0);
    assert_eq!((view.outcome, view.kit.hp), (Some(Outcome::Lost), 0));
}

#[test]
fn random_play_keeps_forecasts_true_undo_exact_and_saves_valid() {
    let mut rng = Rng::seeded(1);
    for (seed, archetype) in (0..60).zip(Id::<ArchetypeDef>::all().cycle()) {
        let mut kit = Kit::new(archetype);
        for ware in kit.shop_stock(market(Act::Act2), 8, &mut rng) {
            kit.check_take(ware).is_ok().then(|| kit.take(ware));
        }
        let mut duel = Duel::new(&BattleSetup { act: Act::Act2, ..BattleSetup::for_test(Mode::DiceRoad, seed) }, kit);
        while let Some(command) = rng.pick(&duel.view.legal()).cloned() {
            let before = duel.clone();
            duel.apply(&command).unwrap();
            duel.validate().unwrap();
            if command == Command::Strike {
                let (forecast, lost) = (before.view.forecast(), duel.view.hp_lost - before.view.hp_lost);
                assert_eq!((forecast.hp_loss, forecast.outcome), (lost, duel.view.outcome));
            }
            if !matches!(command, Command::Roll | Command::Reveal | Command::Undo) && duel.view.outcome.is_none() {
                let mut reloaded: Duel = serde_json::from_str(&crate::rules::to_json(&duel)).unwrap();
                reloaded.apply(&Command::Undo).unwrap();
                assert_eq!((&reloaded.view, reloaded.stream), (&before.view, before.stream));
            }
        }
        assert_eq!(duel.apply(&Command::Strike), Err(Refusal::Over));
    }
}

#[test]
fn impossible_saves_are_refused() {
    let damages: [fn(&mut Duel); 4] = [
        |duel| duel.view.dice[0].face = 0,
        |duel| duel.view.target = 3,
        |duel| {
            let mut earlier = duel.view.clone();
            earlier.foes[0].phase = 7;
            duel.undo.remember(&earlier, Command::Hold(0));
        },
        |duel| duel.view.kit.relics = vec![id("acorn"); DUEL.relic_slots + 1],
    ];
    for damage in damages {
        let mut duel = duel("gambler", 1);
        damage(&mut duel);
        assert!(duel.validate().is_err());
    }
}

/// The duels of one act, with a loot pick after each and no church, until one is lost.
fn act(mode: Mode, archetype: Id<ArchetypeDef>, seed: u32, casual: bool) -> Vec<View> {
    let rows: &[i32] = if mode == Mode::Journey { &[0, 60, 100] } else { &[0, 20, 60, 80, 100] };
    let (mut kit, mut rng, mut fought) = (Kit::new(archetype), Rng::seeded(seed), Vec::new());
    for &progress in rows {
        let rank = if progress == 100 { Rank::Boss(id("reeve")) } else { Rank::Normal };
        let setup = BattleSetup { progress, rank, ..BattleSetup::for_test(mode, seed * 200 + progress as u32) };
        let mut duel = Duel::new(&setup, kit);
        while let Some(any) = rng.pick(&duel.view.legal()).cloned() {
            duel.apply(&if casual { bots::duel::choose(&duel.view) } else { any }).unwrap();
        }
        kit = duel.view.kit.clone();
        fought.push(duel.view);
        let loot = kit.loot(market(Act::Act1), 3, &mut rng);
        match loot
            .into_iter()
            .filter(|&ware| kit.check_take(ware).is_ok())
            .max_by_key(|&ware| bots::duel::appetite(&kit, ware))
        {
            Some(ware) if kit.hp > 0 => kit.take(ware),
            _ => break,
        }
    }
    fought
}

#[test]
fn an_act_costs_a_sensible_player_some_hp_and_kills_a_random_one() {
    const ACTS: u32 = 10;
    let won = |acts: &[Vec<View>]| acts.iter().filter(|act| act.iter().all(|duel| duel.kit.hp > 0)).count() as u32;
    let means = |duels: Vec<&View>| {
        let mean = |of: fn(&View) -> i32| duels.iter().map(|duel| of(duel)).sum::<i32>() * 10 / duels.len() as i32;
        (mean(|duel| duel.turn), mean(|duel| duel.hp_lost))
    };
    for mode in [Mode::DiceRoad, Mode::Journey] {
        let (mut all, mut lucky) = (Vec::new(), 0);
        for archetype in Id::<ArchetypeDef>::all() {
            let [casual, random] = [true, false]
                .map(|casual| (0..ACTS).map(|seed| act(mode, archetype, seed, casual)).collect::<Vec<_>>());
            let (bosses, others) = casual.iter().flatten().partition(|duel| duel.foes[0].def == id("reeve"));
            let (wins, flukes, duel, boss) = (won(&casual), won(&random), means(others), means(bosses));
            println!(
                "{mode:?} {archetype:?}: won {wins}, at random {flukes}; tenths of (turns, HP) {duel:?}, boss {boss:?}"
            );
            all.extend(casual);
            lucky += flukes;
        }
        let (bosses, others) = all.iter().flatten().partition(|duel| duel.foes[0].def == id("reeve"));
        let ((turns, cost), (_, boss_cost)) = (means(others), means(bosses));
        println!("{mode:?}: tenths of turns {turns}, HP {cost}, boss HP {boss_cost}");
        assert!((30..=50).contains(&turns) && (80..=150).contains(&cost) && (200..=350).contains(&boss_cost));
        assert!(won(&all) > ACTS * 3 && lucky < ACTS);
    }
}
