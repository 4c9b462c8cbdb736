use super::*;
use crate::rules::charm::{CharmId, Pouch};
use crate::rules::terms::{Act, BattleKind, Outcome};

fn holding(charm: CharmId, foes: &[&str]) -> View {
    View { pouch: Pouch::new(&[charm], Act::Act1, &[]), ..staged("gambler", &[1, 2, 3, 4, 6], foes) }
}

fn after(charm: &str, view: impl FnOnce(&mut View)) -> View {
    let mut before = holding(id(charm), &["boar", "boar", "boar"]);
    view(&mut before);
    play(before, &[Command::Cast(id(charm))])
}

#[test]
fn every_charm_deals_what_it_says_once_and_rolls_nothing() {
    for charm in CharmId::all() {
        let view = holding(charm, &["boar", "boar", "boar"]);
        let (cast, spell) = (Command::Cast(charm), view.pouch.spell(charm, BattleKind::Duel));
        let mut duel = Duel { view: view.clone(), ..duel("gambler", 1) };
        duel.apply(&cast).unwrap();
        let losses: Vec<i32> = duel.view.foes.iter().map(|foe| foe.max_hp() - foe.hp).collect();
        assert_eq!((losses[0], &losses), (spell.damage, &view.forecast_of(&cast).foe_losses), "{charm:?}");
        assert_eq!((duel.view.turn, &duel.view.pouch.cast), (1, &vec![charm]));
        assert_eq!(duel.apply(&cast), Err(Refusal::NotCarried));
        duel.apply(&Command::Undo).unwrap();
        assert_eq!(duel.view, view);
    }
}

#[test]
fn a_skills_area_and_effects_carry_over() {
    let hurt = |charm| after(charm, |_| {}).foes.iter().filter(|foe| foe.hp < foe.max_hp()).count();
    assert_eq!(["brawler", "ember_imp", "slinger", "golem"].map(hurt), [1, 2, 2, 3]);
    assert_eq!(play(after("bell_ringer", |_| {}), &[Command::Strike]).hp_lost, 0);
    for (charm, element) in [("phoenix", "fire"), ("frost_sprite", "ice"), ("golem", "lightning")] {
        assert!(after(charm, |_| {}).foes[0].statuses.contains_key(&id(element)), "{charm}");
    }
    assert_eq!(after("oracle", |_| {}).gold, 30);
    let reaped = after("void_reaper", |view| view.foes[0].hp = 250);
    assert_eq!((reaped.foes[0].hp, reaped.target, reaped.foes[1].is_alive()), (0, 1, true));
    assert_eq!(after("golem", |view| view.foes.iter_mut().for_each(|foe| foe.hp = 1)).outcome, Some(Outcome::Won));
}

#[test]
fn a_charm_takes_one_phase_of_a_boss_at_most() {
    let mut view = holding(id("shadow_fox"), &["reeve"]);
    view.foes[0].hp = 50;
    let boss = &play(view, &[Command::Cast(id("shadow_fox"))]).foes[0];
    assert_eq!((boss.phase, boss.hp, boss.stunned), (1, boss.max_hp(), true));
}

#[test]
fn the_guardian_stays_until_it_has_taken_one_attack() {
    let cast = after("slinger", |_| {});
    assert_eq!(cast.guardians, [id("slinger")]);
    let struck = play(cast, &[Command::Strike]);
    assert_eq!((struck.hp_lost, struck.guardians.len()), (18, 0));
}
