use super::maps::generated;
use super::*;
use crate::rules::terms::{Act, Difficulty};

#[test]
fn a_foe_means_to_attack_what_it_can_reach_and_else_to_march_or_wait() {
    let mut board = board(&["0..1........2", "............3"], 1, vec![edric(), brigand(), brigand(), brigand()]);
    board.fighters[3].role = Role::Guard;
    let intents: Vec<_> = board.intents().iter().map(|intent| (intent.unit, intent.to, intent.aim)).collect();
    assert_eq!(intents[0], (SECOND, Tile(1, 0), Aim::Attack(FIRST)));
    assert!(intents.contains(&(THIRD, Tile(8, 0), Aim::March)));
    assert!(intents.contains(&(FighterId(3), Tile(12, 1), Aim::Wait)));
}

#[test]
fn a_blow_that_would_be_fatal_is_shown_as_one() {
    let board = board(&["1.2......0"], 2, vec![edric(), unit("cleric", &[]).at_hp(1), brigand()]);
    assert_eq!(board.intents()[0].aim, Aim::Kill(SECOND));
}

#[test]
fn until_the_dice_are_rolled_the_foes_do_just_what_was_shown() {
    let mut compared = 0;
    for seed in 0..30 {
        let mut battle = skirmish(Board { fog: false, turn: 1, ..generated(Act::Act2, Difficulty::Normal, seed) });
        let intents = battle.board.intents();
        let events = battle.play(&[Command::EndTurn]);
        let mut copy = intents.iter().filter(|intent| intent.aim != Aim::Wait);
        for event in events.iter().take_while(|event| !matches!(event, Event::Struck { .. } | Event::Used { .. })) {
            if let Event::Moved { unit, path } = event
                && let Some(intent) = copy.find(|intent| intent.unit == *unit)
            {
                assert_eq!(path.last(), Some(&intent.to), "{seed}");
                compared += 1;
            }
        }
    }
    assert!(compared > 30);
}

#[test]
fn intents_tell_nothing_of_the_fog() {
    let mut board = board(&["0..1.2"], 1, vec![edric(), brigand(), brigand()]);
    board.fog = true;
    let with_hidden_foe = board.intents();
    board.fighters.pop();
    assert_eq!(with_hidden_foe, board.intents());
    assert_eq!(with_hidden_foe.len(), 1);
}
