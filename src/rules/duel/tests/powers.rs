use super::*;
use crate::rules::content::duel::Hex;

/// Three alike, which deals 120.
const FACES: [u8; 5] = [5, 5, 5, 2, 3];

/// The first turn against a boar that wields this power.
fn against(power: &str) -> Duel {
    let setup = BattleSetup::for_test(Mode::DiceRoad, 1);
    let mut duel =
        Duel::new(&BattleSetup { powers: vec![id(power)], foes: Some(id("boar")), ..setup }, bare(&FACES, &[]).kit);
    duel.view.foes[0].step = 1;
    duel
}

fn rolled(mut view: View, faces: [u8; 5]) -> View {
    view.dice.iter_mut().zip(faces).for_each(|(die, face)| die.face = face);
    View { rolled: true, ..view }
}

fn strike(view: View, guards: &[usize]) -> View {
    let commands: Vec<Command> = guards.iter().copied().map(Command::Guard).chain([Command::Strike]).collect();
    play(rolled(view, FACES), &commands)
}

fn hexed(view: &View, hex: Hex) -> Vec<usize> {
    (0..5).filter(|&die| view.dice[die].hex == Some(hex)).collect()
}

fn singled_out(view: &View) -> usize {
    view.dice.iter().position(|die| die.traces.hazard.is_some()).unwrap()
}

#[test]
fn the_press_gang_fills_an_empty_place() {
    let view = against("press_gang").view;
    assert_eq!((view.living(), strike(view, &[]).living()), (vec![0], vec![0, 1]));
}

#[test]
fn the_tithe_keeps_a_relic_until_a_hard_blow() {
    let mut view = against("tithe").view;
    view.kit.relics.push(id("loaded_dice"));
    assert_eq!(rolled(view.clone(), FACES).score().tally().damage(), 120);
    assert_eq!(strike(view.clone(), &[]).seized(), Some(id("loaded_dice")));
    assert_eq!(play(rolled(view, [6; 5]), &[Command::Strike]).seized(), None);
}

#[test]
fn the_curfew_takes_a_reroll_from_the_third_turn() {
    let second = strike(against("curfew").view, &[]);
    assert_eq!((second.rerolls, strike(second, &[]).rerolls), (3, 2));
}

#[test]
fn hounds_bite_unless_their_die_guards_and_never_kill_a_bearer() {
    let mut view = against("hounds").view;
    let die = singled_out(&view);
    assert_eq!([strike(view.clone(), &[]).hp_lost, strike(view.clone(), &[die]).hp_lost], [3, 0]);
    view.bearers = marked(&FACES, &[], &[]).bearers;
    view.bearers[die].as_mut().unwrap().hp = 2;
    let bitten = strike(view, &[]);
    assert_eq!((bitten.bearer(die).unwrap().hp, bitten.hp_lost), (1, 2));
}

#[test]
fn a_snare_locks_the_dice_that_fall_on_its_face() {
    let mut duel = against("snares");
    while duel.view.dice.iter().all(|die| !die.locked) {
        duel.view.rerolls = 3;
        duel.apply(&Command::Roll).unwrap();
    }
    assert!(duel.view.dice.iter().all(|die| die.locked == (die.face == 1)));
}

#[test]
fn brambles_close_in_from_the_edges_until_a_reroll_is_spared() {
    let second = strike(View { rerolls: 0, ..against("brambles").view }, &[]);
    assert_eq!(hexed(&strike(View { rerolls: 0, ..second.clone() }, &[]), Hex::Lock), [0, 4]);
    assert_eq!((hexed(&second, Hex::Lock), hexed(&strike(second, &[]), Hex::Lock)), (vec![0], vec![]));
}

#[test]
fn a_silenced_die_can_only_guard() {
    let view = rolled(against("hex").view, FACES);
    assert_eq!(view.score().tally().damage(), (10 + 15) * 2);
    assert_eq!(play(view, &[Command::Guard(0)]).score().tally().block, 5);
}

#[test]
fn the_toll_takes_gold_and_then_hp() {
    let mut duel = against("toll");
    duel.view.purse = 1;
    for _ in 0..3 {
        duel.apply(&Command::Roll).unwrap();
    }
    assert_eq!((duel.view.gold_spent, duel.view.hp_lost), (1, 1));
}

#[test]
fn the_bulwark_halves_strikes_until_a_great_hand_breaks_it() {
    let view = against("bulwark").view;
    assert_eq!(losses(&strike(view.clone(), &[])), [60]);
    let broken = play(rolled(view, [5, 5, 5, 2, 2]), &[Command::Strike]);
    assert_eq!(losses(&strike(broken, &[])), [216 + 120]);
}

#[test]
fn mist_blinds_two_dice_every_other_turn() {
    let view = against("mist").view;
    assert_eq!([hexed(&view, Hex::Blind).len(), hexed(&strike(view, &[]), Hex::Blind).len()], [0, 2]);
}

#[test]
fn the_slain_rise_once_less_the_overkill() {
    let mut view = against("requiem").view;
    view.foes[0].hp = 100;
    let mut risen = strike(view, &[]);
    assert_eq!((risen.foes[0].hp, risen.outcome), (432 - 20, None));
    risen.foes[0].hp = 100;
    assert!(strike(risen, &[]).outcome.is_some());
}

#[test]
fn a_rock_hits_by_the_pips_under_it() {
    let view = against("rockfall").view;
    assert_eq!((singled_out(&view), strike(view, &[]).hp_lost), (1, 10));
}

#[test]
fn the_gales_die_rolls_wherever_it_lies() {
    let view = rolled(against("gale").view, FACES);
    let die = singled_out(&view);
    assert_eq!(view.check(&Command::Hold(die)), Err(Refusal::Tossed));
    assert!(play(view, &[Command::Guard(die)]).dice[die].would_roll());
}

#[test]
fn embers_spread_until_a_burning_die_guards() {
    let view = against("embers").view;
    assert_eq!(hexed(&strike(view.clone(), &[]), Hex::Burn), [1, 2]);
    assert_eq!(hexed(&strike(view, &[2]), Hex::Burn), [2]);
}

#[test]
fn war_drums_embolden_foes_who_have_lost_nobody() {
    assert_eq!(strike(against("war_drums").view, &[]).foes[0].might, 2);
}
