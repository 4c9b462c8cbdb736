//! Either seat gives ordinary commands, which are checked against its own purse and field.

use super::*;
use crate::bots;

fn field_json(siege: &Siege, seat: Seat) -> String {
    to_json(siege.view.field(seat))
}

#[test]
fn the_casual_bot_plays_the_partners_seat_and_no_order_of_its_touches_the_players_field() {
    let mut siege = Siege::new(&BattleSetup::for_test(Mode::LanternRoad, 2), 10);
    let mut given = Vec::new();
    while siege.view.outcome.is_none() {
        for (seat, other) in [(Seat::Partner, Seat::Player), (Seat::Player, Seat::Partner)] {
            loop {
                let command = bots::siege::choose(&siege.view, seat);
                if matches!(command, Command::Wait { .. }) {
                    break;
                }
                let before = field_json(&siege, other);
                siege.apply(seat, &command).unwrap();
                assert_eq!(field_json(&siege, other), before, "{seat:?} {command:?}");
                given.push((seat, <&str>::from(command)));
            }
        }
        siege.apply(Seat::Partner, &Command::Wait { ticks: TICKS_PER_SECOND }).unwrap();
        siege.validate().unwrap();
    }
    for kind in ["summon", "merge", "lucky_roll", "upgrade", "move", "track", "hunt"] {
        assert!(given.contains(&(Seat::Partner, kind)), "{kind}");
    }
    assert!(siege.view.field(Seat::Partner).tally(Tally::Hunts) > 0);
}

#[test]
fn a_command_is_checked_against_the_purse_and_the_field_of_the_seat_that_gives_it() {
    let mut siege = with_stacks(&[(0, "slinger", 3)]);
    siege.view.fields[Seat::Partner as usize].purse = Price::default();
    for (command, refusal) in [(Command::Summon, Refusal::NoCoins), (Command::Merge { cell: 0 }, Refusal::NoGuardian)] {
        assert_eq!(siege.apply(Seat::Partner, &command), Err(refusal));
        assert!(!siege.view.legal(Seat::Partner).contains(&command));
        assert!(siege.view.legal(Seat::Player).contains(&command));
    }
}

#[test]
fn the_partners_hunt_begins_beside_it_outlasts_a_reload_and_pays_it_alone() {
    let mut siege = with_stacks(&[]);
    siege.view.hunt_turns_at = 0;
    siege.view.fields[Seat::Partner as usize].missions.clear();
    mine(&mut siege).tallies[Tally::Hunts as usize] = 2;
    let mut expected = siege.view.field(Seat::Partner).clone();
    expected.earn(WAVES.hunt.reward.after(0));

    siege.apply(Seat::Partner, &Command::Hunt).unwrap();
    assert_eq!(siege.apply(Seat::Player, &Command::Hunt), Err(Refusal::NoQuarry));
    let quarry = siege.view.quarry().unwrap();
    assert_eq!(quarry.distance, ROAD.entrance(Seat::Partner));
    assert!(quarry.health < siege.view.quarry_health(Seat::Player));

    let mut siege: Siege = serde_json::from_str(&to_json(&siege)).unwrap();
    siege.view.raiders[0].health = 0;
    siege.apply(Seat::Player, &Command::Wait { ticks: 1 }).unwrap();
    assert_eq!(Seat::BOTH.map(|seat| siege.view.field(seat).purse), [RICH, expected.purse]);
    assert_eq!(Seat::BOTH.map(|seat| siege.view.field(seat).tally(Tally::Hunts)), [2, 1]);
}
