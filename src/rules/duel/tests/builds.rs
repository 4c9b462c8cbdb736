use super::*;
use crate::bots;
use crate::rules::content::duel::{ArchetypeDef, Bend, DUEL, Hand, Hex, MaterialDef, Neighbour, RelicDef};
use crate::rules::content::run::Rank;
use crate::rules::content::walker::Stance;
use crate::rules::modifier::Modifier;
use crate::rules::pencil::Pencil;
use crate::rules::random::Rng;
use crate::rules::terms::{Act, Outcome};
use crate::seats;

/// All that three short duels leave behind, with nothing that only counts or names what is carried. Odd seeds have a
/// company, a pencil and harder foes.
fn trace(mut kit: Kit, modifiers: &[Modifier], seed: u32) -> Vec<[i32; 8]> {
    let (mut rng, mut trace) = (Rng::seeded(seed), Vec::new());
    kit.take(Ware::Die(1, DieChange::Face(if seed.is_multiple_of(2) { 1 } else { 6 })));
    kit.take(Ware::Level(Hand::Pair));
    for round in 0..3 {
        kit.hp = if round == 2 && seed % 3 == 1 { 5 } else { kit.max_hp - 9 };
        let mut setup =
            BattleSetup { modifiers: modifiers.to_vec(), ..BattleSetup::for_test(Mode::DiceRoad, seed * 3 + round) };
        if !seed.is_multiple_of(2) {
            let foes = rng.pick(&Id::all().collect::<Vec<_>>()).copied();
            let pencil = Pencil::new(Stance::Record, true, &[]);
            let armed = BattleSetup { foes, pencil, purse: 40, rank: Rank::Elite, ..setup };
            setup = borne(&["bartek", "wren", "tomek", "pim", "jagna"], armed);
        }
        let mut duel = Duel::new(&setup, kit);
        while duel.view.outcome.is_none() {
            let guard = rng.chance(1, 3).then_some(Command::Guard(0));
            let stroke = rng.chance(1, 3).then_some(Command::Pencil(Stroke { figure: Figure::Copy, on: vec![2, 3] }));
            let rolls = vec![Command::Roll; 1 + rng.below(5) % 4];
            for command in
                rolls.into_iter().chain([Command::Reveal]).chain(stroke).chain(guard).chain([Command::Strike])
            {
                if duel.view.check(&command).is_ok() {
                    duel.apply(&command).unwrap();
                }
            }
            let view = &duel.view;
            let foes = view.foes.iter().map(|foe| foe.hp).sum();
            let bearers = view.living_bearers().count() as i32;
            let (kit, rerolls) = (&view.kit, view.rerolls_left());
            trace.push([kit.hp, kit.max_hp, view.gold, view.best_strike, rerolls, foes, bearers, view.pencil.charges]);
        }
        kit = duel.view.kit;
    }
    trace
}

pub fn modifier_matters(modifier: Modifier) -> bool {
    (0..60).zip(Id::<ArchetypeDef>::all().cycle()).any(|(seed, archetype)| {
        let mut kit = Kit::new(archetype);
        kit.take(Ware::Relic(id("gold_tooth")));
        trace(kit.clone(), &[modifier], seed) != trace(kit, &[], seed)
    })
}

#[test]
fn every_pool_relic_material_and_element_changes_some_duel() {
    let mut plain = Kit { consumables: vec![id("honey_cake")], ..Kit::new(id("elementalist")) };
    plain.relics = vec![id("gold_tooth"), id("elemental_lens")];
    let without: Vec<_> = (0..30).map(|seed| trace(plain.clone(), &[], seed)).collect();
    let relics = Id::<RelicDef>::all().filter(|relic| relic.rarity.is_some()).map(Ware::Relic);
    let changes = Id::<MaterialDef>::all().map(DieChange::Material).chain(Id::all().map(DieChange::Element));
    for ware in relics.chain(changes.map(|change| Ware::Die(0, change))) {
        let mut kit = plain.clone();
        if kit.check_take(ware).is_ok() {
            kit.take(ware);
        } else {
            kit.discard(ware);
        }
        // A relic that copies or eats the next one needs one after it.
        if matches!(ware, Ware::Relic(relic) if matches!(relic.bend, Some(Bend::Copies(Neighbour::Next) | Bend::Devours(_))))
        {
            kit.relics.rotate_right(1);
        }
        assert!((0..).zip(&without).any(|(seed, without)| trace(kit.clone(), &[], seed) != *without), "{ware:?}");
    }
}

#[test]
fn every_consumable_changes_the_duel_and_only_a_reusable_one_is_kept() {
    for item in Id::<ConsumableDef>::all() {
        let mut view = staged("elementalist", &[6, 6, 1, 2, 4], &["boar"]);
        (view.kit.hp, view.kit.consumables, view.dice[4].hex) = (40, vec![item], Some(Hex::Burn));
        let used = play(view.clone(), &[Command::Use(view.uses(item)[0])]);
        let result = |view: &View| {
            let after = play(view.clone(), &[Command::Strike]);
            (view.rerolls, after.foes[0].hp, after.kit.hp, after.kit.levels)
        };
        assert_ne!(result(&used), result(&view), "{item:?}");
        assert_eq!(used.kit.consumables.contains(&item), item.reusable, "{item:?}");
    }
}

#[test]
fn the_preview_is_the_damage_dealt_over_random_kits() {
    let mut rng = Rng::seeded(7);
    for (seed, archetype) in (0..300).zip(Id::<ArchetypeDef>::all().cycle()) {
        let mut kit = Kit::new(archetype);
        for (shelf, count) in [(Shelf::Relics, DUEL.relic_slots - 1), (Shelf::Dice, 3), (Shelf::Levels, 3)] {
            kit.draw(shelf, count, market(Act::Act3), &mut rng).into_iter().for_each(|ware| kit.take(ware));
        }
        let mut duel = Duel::new(&BattleSetup { act: Act::Act2, ..BattleSetup::for_test(Mode::DiceRoad, seed) }, kit);
        duel.view.foes = vec![Foe::new(id("boar"), Scale { hp: 10_000, damage: 100 }, 0)];
        duel.view.chief = 0;
        duel.apply(&Command::Roll).unwrap();
        duel.apply(&Command::Guard(rng.below(4))).unwrap();
        let (shown, forecast, hp) = (duel.view.score().tally().damage(), duel.view.forecast(), duel.view.foes[0].hp);
        let events = duel.apply(&Command::Strike).unwrap();
        let blow = events.iter().find(|event| matches!(event, Event::Hit { .. }));
        assert_eq!(blow, Some(&Event::Hit { foe: 0, damage: shown, absorbed: 0, element: None }));
        assert_eq!(hp - duel.view.foes[0].hp, forecast.foe_losses[0]);
    }
}

#[test]
fn the_killing_blow_pays_once_and_only_the_kit_reaches_the_next_duel() {
    let mut won = duel("trickster", 1);
    won.view = staged("trickster", &[1, 1, 1, 2, 2], &["rat"]);
    won.view.kit.relics.extend(["clay_pig", "trophy"].map(id));
    won.view.kit.consumables.push(id("hot_pepper"));
    won.view.dice[0].hex = Some(Hex::Burn);
    for command in [using("hot_pepper", None, None), using("flip", Some(4), None), Command::Strike] {
        won.apply(&command).unwrap();
    }
    for command in [Command::Strike, Command::Undo, Command::Roll] {
        assert_eq!(won.apply(&command), Err(Refusal::Over));
    }
    assert_eq!(won.result().map(|result| (result.outcome, result.gold)), Some((Outcome::Won, 4 + 6)));

    let mut kit = Kit { hp: 62, growth: [(id("trophy"), 1)].into(), ..Kit::new(id("trickster")) };
    kit.relics.extend(["clay_pig", "trophy"].map(id));
    let setup = BattleSetup::for_test(Mode::DiceRoad, 2);
    assert_eq!(Duel::new(&setup, won.view.kit).view, Duel::new(&setup, kit).view);
}

#[test]
fn a_carved_die_never_shows_the_faces_that_it_lost() {
    let mut kit = Kit::new(id("gambler"));
    kit.take(Ware::Die(3, DieChange::Face(6)));
    assert_eq!(kit.check_take(Ware::Die(3, DieChange::Face(6))), Err(Refusal::AlreadyMade));
    for seed in 0..40 {
        let mut duel = Duel::new(&BattleSetup::for_test(Mode::DiceRoad, seed), kit.clone());
        duel.apply(&Command::Roll).unwrap();
        assert!(duel.view.dice[3].face > 2);
    }
}

#[test]
fn starting_gear_is_never_spare_and_growth_goes_with_its_relic() {
    let (mut kit, trophy) = (Kit::new(id("gambler")), Ware::Relic(id("trophy")));
    kit.take(trophy);
    kit.growth.insert(id("trophy"), 4);
    assert_eq!(kit.spares(), [trophy]);
    kit.discard(trophy);
    assert_eq!(kit, Kit::new(id("gambler")));
}

#[test]
fn the_bot_wants_what_suits_its_build_whether_or_not_it_owns_it() {
    let (mut kit, mouse) = (Kit::new(id("trickster")), Ware::Relic(id("field_mouse")));
    let wanted = bots::duel::appetite(&kit, mouse);
    assert!(wanted > bots::duel::appetite(&Kit::new(id("bruiser")), mouse));
    kit.take(mouse);
    assert_eq!(bots::duel::appetite(&kit, mouse), wanted);
}

/// Whether the casual bot wins Dice Road from `seed`, if it has these relics from the start and keeps them.
fn wins_with(archetype: &str, relics: &str, seed: u32) -> bool {
    use crate::rules::{self, Game, run, setup};
    let setup =
        setup::Setup { archetype: id(archetype), ..setup::Setup::new(crate::rules::terms::Mode::DiceRoad, seed) };
    let mut saved = serde_json::to_value(Game::new(setup)).unwrap();
    saved
        .pointer_mut("/battle/duel/view/kit/relics")
        .unwrap()
        .as_array_mut()
        .unwrap()
        .extend(relics.split(' ').map(Into::into));
    let mut game: Game = rules::from_json(&saved).unwrap();
    while let Some(command) = bots::Bot::Casual.choose(&game.view(), &mut Rng::seeded(seed)) {
        let gives_up_a_relic = matches!(command, rules::Command::Road(run::Command::Discard(Ware::Relic(_))));
        seats::give(&mut game, &if gives_up_a_relic { rules::Command::Road(run::Command::Leave) } else { command })
            .unwrap();
    }
    game.outcome() == Some(Outcome::Won)
}

#[test]
fn pairs_runs_high_low_elements_gold_defence_and_patience_can_each_win_a_run() {
    let builds = [
        ("gambler", "twin_cherries wedding_rings twin_lambs trefoil string_of_beads"),
        ("strategist", "milestone pilgrim_staff stepping_stones endless_scarf spiral_stair"),
        ("bruiser", "sledgehammer kite antlers tin_crown royal_orb"),
        ("trickster", "acorn dewdrop anthill field_mouse poppy_head"),
        ("elementalist", "lightning_rod cauldron prism witch_hat storm_in_a_bottle"),
        ("wanderer", "ledger dragon_hoard golden_goose merchant_scales money_belt"),
        ("bruiser", "thorn_wreath beehive tower_shield battering_ram watchtower"),
        ("gambler", "patient_candle spindle sundial river_mussel fishing_rod"),
    ];
    let losers = builds.iter().filter(|(archetype, relics)| !(1..=6).any(|seed| wins_with(archetype, relics, seed)));
    assert_eq!(losers.collect::<Vec<_>>(), [] as [&(&str, &str); 0]);
}
