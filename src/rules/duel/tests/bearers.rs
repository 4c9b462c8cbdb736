use super::*;
use crate::bots;
use crate::rules::content::company::Exploit;
use crate::rules::content::duel::{Hand, Hex};
use crate::rules::content::run::Rank;
use crate::rules::terms::Outcome;

const COMPANY: [&str; 4] = ["edric", "sera", "bartek", "wren"];

fn aimed(die: usize, damage: i32, marks: &[(usize, &str, i32)]) -> View {
    let mut view = marked(&[5, 5, 1, 2, 3], marks, &["boar"]);
    view.foes[0].aim = Some(Aim { die, damage });
    view
}

/// The second turn of a duel against one foe.
fn second_turn(rank: Rank, foes: &str) -> Duel {
    let setup = BattleSetup { rank, foes: Some(id(foes)), ..BattleSetup::for_test(Mode::Journey, 1) };
    let mut duel = Duel::new(&borne(&COMPANY, setup), Kit::new(id("gambler")));
    assert_eq!(duel.view.foes[0].aim, None);
    duel.view.foes[0].step = 2;
    for command in [Command::Roll, Command::Strike, Command::Roll] {
        duel.apply(&command).unwrap();
    }
    duel
}

#[test]
fn an_elite_aims_to_kill_the_weakest_and_a_common_foe_only_to_wound() {
    assert_eq!(second_turn(Rank::Elite, "boundary_stone").view.foes[0].aim, Some(Aim { die: 1, damage: 18 }));
    assert_eq!(second_turn(Rank::Normal, "boar").view.foes[0].aim.unwrap().damage, 11);
}

#[test]
fn a_blow_wounds_its_bearer_or_else_the_walker_less_block() {
    let hps = |view: View| (view.bearer(3).unwrap().hp, view.hp_lost);
    assert_eq!(hps(play(aimed(3, 7, &[]), &[Command::Strike])), (13, 0));
    assert_eq!(hps(play(aimed(3, 7, &[]), &[Command::Guard(3), Command::Strike])), (20, 5));
    assert_eq!(hps(play(aimed(3, 20, &[(2, "shelter", 1)]), &[Command::Guard(2), Command::Strike])), (20, 11));
}

#[test]
fn a_die_that_is_aimed_at_can_guard_even_when_blind() {
    let mut view = aimed(3, 20, &[]);
    view.dice[2].hex = Some(Hex::Blind);
    view.dice[3].hex = Some(Hex::Blind);
    assert_eq!([2, 3].map(|die| view.check(&Command::Guard(die))), [Err(Refusal::FaceDown), Ok(())]);
}

#[test]
fn a_last_stand_shows_the_best_face_fires_every_mark_and_saves_only_by_a_kill() {
    let mut view = aimed(2, 20, &[(2, "volley", 30)]);
    assert_eq!((view.score().hand, view.forecast().fallen), (Some(Hand::SmallStraight), vec![2]));
    assert_eq!(view.forecast().foe_losses, [(25 + 19) * 3 + 30]);
    view.foes[0].hp = 150;
    let won = play(view, &[Command::Strike]);
    assert_eq!((won.outcome, won.bearer(2).unwrap().hp), (Some(Outcome::Won), 20));
    assert!(report::of(&won, &[]).unwrap().exploits.contains(&(id("wren"), Exploit::LastStand)));
}

#[test]
fn the_fallen_leave_a_mark_on_the_die_and_go_back_to_the_run_with_no_hp() {
    let mut duel = second_turn(Rank::Elite, "boundary_stone");
    duel.view.foes[0].shield = 9999;
    let before = duel.view.clone();
    duel.apply(&Command::Strike).unwrap();
    let legacy = duel.view.kit.dice[1].legacy.unwrap();
    assert_eq!((legacy.person, legacy.mark.id, duel.view.mark_at(1, 4)), (id("sera"), id("radiance"), None));

    let result = report::of(&View { outcome: Some(Outcome::Won), ..duel.view.clone() }, &duel.units).unwrap();
    assert_eq!(result.units.iter().map(|unit| unit.hp).collect::<Vec<_>>(), [20, 0, 22, 18]);
    assert_eq!(result.together, [[id("bartek"), id("wren")]]);
    duel.undo.take_back();
    undo::go_back(&mut duel.view, &before);
    assert_eq!(View { can_undo: false, ..duel.view }, before);
}

#[test]
fn the_duel_is_lost_when_the_leader_falls() {
    assert_eq!(play(aimed(4, 20, &[]), &[Command::Strike]).outcome, Some(Outcome::Lost));
}

#[test]
fn the_casual_bot_guards_a_life_unless_the_walker_would_die_of_it() {
    let guards = |hp| {
        let mut view = View { rerolls: 0, ..aimed(2, 20, &[]) };
        view.kit.hp = hp;
        view.kit.consumables.clear();
        while bots::duel::choose(&view) != Command::Strike {
            view = play(view.clone(), &[bots::duel::choose(&view)]);
        }
        view.guards(2)
    };
    assert_eq!([guards(70), guards(5)], [true, false]);
}

#[test]
fn the_prologue_lets_nobody_be_left_to_die() {
    let view = View { prologue: true, ..aimed(2, 20, &[]) };
    assert_eq!(view.check(&Command::Strike), Err(Refusal::MustGuard));
    assert_eq!(play(view.clone(), &[Command::Guard(2)]).check(&Command::Strike), Ok(()));
    let mut winning = view;
    winning.foes[0].hp = 1;
    assert_eq!(winning.check(&Command::Strike), Ok(()));
}

#[test]
fn impossible_bearers_and_strokes_are_refused_on_loading() {
    let damages: [fn(&mut View); 5] = [
        |view| view.bearers[0].as_mut().unwrap().hp = 99,
        |view| view.foes[0].aim = Some(Aim { die: 5, damage: 1 }),
        |view| view.bonds.push(4),
        |view| view.chief = 3,
        |view| view.drawn.push(Stroke { figure: Figure::Seal, on: vec![9] }),
    ];
    assert_eq!(aimed(0, 1, &[]).validate(), Ok(()));
    for damage in damages {
        let mut view = aimed(0, 1, &[]);
        damage(&mut view);
        assert!(view.validate().is_err());
    }
}
