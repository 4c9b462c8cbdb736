//! Two players on two devices.

use super::friends::{FRAME, Friends, GUEST_LINK, HOST_LINK};
use crate::app::Request;
use crate::app::driver::Driver;
use crate::bots;
use crate::platform::{Heard, Input, MemoryStorage};
use crate::rules::content::id;
use crate::rules::lobby::{self, Prize};
use crate::rules::siege::{self, HOST};
use crate::rules::terms::{Mode, Outcome, Seat};
use crate::rules::{Command, to_json};
use crate::screens::Action;

const GUEST: Seat = Seat::Partner;

fn summons(driver: &Driver, seat: Seat) -> u32 {
    driver.game().siege().unwrap().field(seat).summons
}

fn dials(driver: &Driver) -> usize {
    driver.app.requests.iter().filter(|request| matches!(request, Request::Dial(_))).count()
}

/// Each side gives what the casual bot would, by what it sees.
fn play_a_moment(friends: &mut Friends) {
    for driver in friends.sides.iter_mut() {
        let app = &mut driver.app;
        let game = app.room.as_ref().and_then(|room| room.shown(&app.saves)).unwrap();
        let view = game.siege().filter(|view| view.outcome.is_none());
        let command = view.map(|view| Command::Siege(bots::siege::choose(view, game.seat())));
        command
            .filter(|command| !command.is_wait())
            .into_iter()
            .for_each(|it| app.perform(Action::Command(it)).unwrap());
    }
    friends.pass(0.25);
}

fn outcomes(friends: &Friends) -> [Option<Outcome>; 2] {
    friends.sides.each_ref().map(|side| side.game().view().battle_outcome())
}

#[test]
fn a_link_leads_a_newcomer_straight_into_the_friends_siege_each_with_their_own_loadout() {
    let mut host = Driver::visit_online(MemoryStorage::default(), "");
    host.app.saves.change_profile(|profile| {
        profile.career.lobby.sparks = 1000;
        for command in [lobby::Command::Unlock, lobby::Command::Equip] {
            profile.career.lobby.apply(command(Prize::Pet(id("magpie")))).ok();
        }
    });
    ["mode-lane", "players-online"].into_iter().for_each(|id| host.tap(id));
    assert_eq!(dials(&host), 0);
    ["start", "invite"].into_iter().for_each(|id| host.tap(id));
    let Some(Request::Invite { link, .. }) = host.app.requests.pop() else { panic!("no link is sent") };
    let query = link.strip_prefix("https://example.org/three-roads/?").unwrap();
    assert_eq!((query.len(), host.ui().mirror().room), ("room=".len() + 12, Some("waiting")));

    let mut friends = Friends::of([host, Driver::visit_online(MemoryStorage::default(), query)]);
    assert!(friends.until_together() < 1.0);
    let [host, guest] = friends.hashes();
    assert_eq!(host, guest);
    assert!(!friends.sent.concat().concat().contains("raiders"), "both opened the same siege by themselves");
    let view = friends.sides[1].game().siege().unwrap();
    assert_eq!((view.pet_of(HOST), view.pet_of(GUEST)), (Some(id("magpie")), None));
    assert!(view.field(GUEST).pencil.is_in_hand());
    assert_eq!(friends.sides.each_ref().map(|side| side.game().seat()), [HOST, GUEST]);
}

#[test]
fn a_newcomer_keeps_the_loadout_that_they_announced_whatever_the_hosts_is() {
    let links = [&format!("{HOST_LINK}&class=class.tropiciel&points=40&rung=9&twist=giants"), GUEST_LINK];
    let mut friends = Friends::of(links.map(|link| Driver::visit_online(MemoryStorage::default(), link)));
    friends.until_together();
    assert!(!friends.sent.concat().concat().contains("raiders"), "both opened the same siege by themselves");
}

#[test]
fn a_room_that_is_not_open_yet_is_tried_again_and_a_full_one_is_not() {
    for (closing_code, is_tried_again) in [(4002, true), (4003, false)] {
        let mut driver = Driver::visit_online(MemoryStorage::default(), GUEST_LINK);
        driver.frame(0.0, vec![Input::Line(Heard::Closed(closing_code))]);
        driver.app.requests.clear();
        (0..30).for_each(|_| driver.frame(0.1, Vec::new()));
        assert_eq!((dials(&driver) > 0, driver.ui().mirror().room), (is_tried_again, Some("lost")));
    }
}

#[test]
fn with_no_relay_only_one_device_is_offered_and_nothing_is_dialled() {
    let mut driver = Driver::visit(MemoryStorage::default(), HOST_LINK);
    assert!(driver.words().contains("has no relay"));
    ["okay", "mode-lane"].into_iter().for_each(|id| driver.tap(id));
    assert_eq!((driver.find("players-here").is_some(), driver.find("players-online"), dials(&driver)), (true, None, 0));
}

#[test]
fn a_tap_shows_at_once_and_is_carried_out_once_on_both_devices() {
    let mut friends = Friends::playing();
    friends.delay = (0.15, 0.0);
    let cells = |driver: &Driver| {
        driver
            .ui()
            .frame()
            .controls
            .iter()
            .filter(|it| it.id.starts_with("cell-"))
            .map(|it| it.label.clone())
            .collect::<Vec<_>>()
    };
    let before = cells(&friends.sides[1]);
    friends.tap(1, "summon");
    let foreseen = cells(&friends.sides[1]);
    assert_ne!(foreseen, before);
    assert_eq!(summons(&friends.sides[1], GUEST), 1);
    friends.pass(1.0);
    assert_eq!(friends.sides.each_ref().map(|side| summons(side, GUEST)), [2, 2]);
    assert_eq!(cells(&friends.sides[1]), foreseen);
}

#[test]
fn at_150_ms_to_the_relay_and_back_with_jitter_no_tick_comes_late() {
    let mut friends = Friends::arriving();
    friends.delay = (0.15, 0.1);
    friends.begin();
    let (start, mut last, mut still) = (friends.ticks(), friends.ticks(), [0; 2]);
    for _ in 0..(20.0 / FRAME) as u32 {
        friends.step();
        let now = friends.ticks();
        still = [0, 1].map(|side| if now[side] == last[side] { still[side] + 1 } else { 0 });
        // A tick is two frames long.
        assert!(still.iter().all(|&frames| frames <= 2), "a stutter at {now:?}");
        last = now;
    }
    assert!((0..2).all(|side| (198..=204).contains(&(last[side] - start[side]))), "{start:?} to {last:?}");
}

#[test]
fn speed_and_pause_need_both_and_a_pause_ends_by_itself() {
    let mut friends = Friends::playing();
    let ticks_in_a_second = |friends: &mut Friends| {
        friends.pass(1.0);
        let before = friends.ticks()[0];
        friends.pass(1.0);
        (friends.ticks()[0] - before + 2) / 5 * 5
    };
    friends.tap(0, "speed");
    assert_eq!(ticks_in_a_second(&mut friends), 10);
    assert!(friends.told[1].contains("asks for 2× speed"));
    friends.tap(1, "speed");
    assert_eq!(ticks_in_a_second(&mut friends), 20);

    friends.tap(1, "pause");
    assert_eq!(ticks_in_a_second(&mut friends), 20);
    friends.tap(0, "pause");
    assert_eq!(ticks_in_a_second(&mut friends), 0);
    let paused_at = friends.ticks()[0];
    assert!((55.0..61.0).contains(&friends.until("the pause's end", |friends| friends.ticks()[0] > paused_at)));
    assert_eq!(ticks_in_a_second(&mut friends), 20);
}

#[test]
fn no_dialog_menu_or_pencil_stops_the_friends_game() {
    for control in ["book", "menu", "pencil"] {
        let mut friends = Friends::playing();
        let before = friends.ticks();
        friends.tap(1, control);
        friends.pass(2.0);
        assert!((0..2).all(|side| friends.ticks()[side] >= before[side] + 18), "{control}");
    }
}

#[test]
fn a_guardian_coins_an_emote_and_a_pointing_hand_all_cross() {
    let mut friends = Friends::playing();
    let held = |friends: &Friends| {
        let field = friends.sides[0].game().siege().unwrap().field(HOST);
        (field.stacks().map(|(_, stack)| stack.count).sum::<i32>(), field.purse.coins)
    };
    (0..2).for_each(|side| friends.tap(side, "pause"));
    friends.pass(1.0);
    let (guardians, coins) = held(&friends);
    ["cell-", "send", "friend", "give", "emote-thanks"].into_iter().for_each(|id| friends.tap(1, id));
    friends.pass(1.0);
    ["friend", "point", "cell-17"].into_iter().for_each(|id| friends.tap(1, id));
    friends.pass(1.0);
    assert_eq!(held(&friends), (guardians + 1, coins + 25));
    for words in ["Friend: Thank you!", "Your friend points at"] {
        assert!(friends.told[0].contains(words), "{words}: {}", friends.told[0]);
    }
}

#[test]
fn after_any_absence_the_computer_has_played_the_seat_and_the_player_is_back_in_seconds() {
    type Turn = fn(&mut Friends, usize);
    let absences: [(&str, Turn, Turn); 3] = [
        ("a hidden tab", |friends, side| friends.cut(side), |_, _| {}),
        ("a reload", |friends, side| friends.cut(side), |friends, side| friends.reload(side)),
        ("a dead line", |friends, side| friends.set_dead(side, true), |friends, side| friends.set_dead(side, false)),
    ];
    for (name, leave, come_back) in absences {
        for away in 0..2 {
            let (mut friends, seat) = (Friends::playing(), Seat::BOTH[away]);
            leave(&mut friends, away);
            friends.is_asleep[away] = name != "a dead line";
            friends.pass(15.0);
            let stayed = &friends.sides[1 - away];
            assert_eq!(friends.rooms()[1 - away], "lost", "{name}");
            assert!(stayed.game().tick() > 120 && summons(stayed, seat) > 1, "{name}");

            let reached = stayed.game().tick();
            come_back(&mut friends, away);
            friends.is_asleep[away] = false;
            friends.step();
            assert!(friends.until_together() < 7.0, "{name}");
            assert!(friends.ticks()[away] >= reached, "{name}");
            friends.assert_alike();
            assert!(friends.sides.iter().all(|side| side.app.saves.log().unwrap().leads_to(side.game())), "{name}");
        }
    }
}

#[test]
fn a_restart_of_the_relay_neither_loses_a_tap_nor_repeats_one_whenever_it_comes() {
    for frames in 0..14 {
        let mut friends = Friends::playing();
        friends.tap(1, "summon");
        friends.pass(frames as f32 * FRAME);
        (0..2).for_each(|side| friends.cut(side));
        friends.step();
        friends.tap(0, "summon");
        assert!(friends.until_together() < 2.0);
        friends.pass(1.0);
        friends.assert_alike();
        assert_eq!(Seat::BOTH.map(|seat| summons(&friends.sides[0], seat)), [2, 2], "{frames}");
    }
}

#[test]
fn a_host_who_has_lost_since_calling_does_not_hand_the_guest_that_loss() {
    let mut friends = Friends::playing();
    let [called, _] = friends.hashes();
    friends.is_asleep[1] = true;
    friends.pass(5.0);
    while outcomes(&friends)[0].is_none() {
        let wait = Command::Siege(crate::rules::siege::Command::Wait { ticks: 10 });
        friends.sides[0].app.saves.apply_from(Some(Seat::Player), &wait).unwrap();
    }
    friends.pass(3.0);
    let last: serde_json::Value = serde_json::from_str(friends.sent[0].last().unwrap()).unwrap();
    let here = serde_json::json!({ "here": { "call": last["call"]["call"].as_u64().unwrap(), "hash": called, "state": null } });
    let sent = friends.sent[0].len();
    friends.whisper(0, Heard::Message(here.to_string()));
    friends.pass(0.5);
    assert!(!friends.sent[0][sent..].iter().any(|message| message.starts_with(r#"{"begin""#)));
    friends.is_asleep[1] = false;
    friends.until("the guest's siege", |friends| outcomes(friends) == [None; 2]);
}

#[test]
fn either_goes_on_alone_from_their_own_save_and_the_stand_in_sells_nothing() {
    let friends = Friends::playing();
    for (side, seat) in friends.sides.iter().zip(Seat::BOTH) {
        let mut alone = Driver::visit(side.storage.clone(), "");
        alone.tap("unpause");
        alone.tap("summon");
        assert_eq!(summons(&alone, seat), 2);
        let mut game = alone.game().clone();
        let mut log = crate::seats::Log::new(&game);
        while game.view().battle_outcome().is_none() {
            let command = Command::Siege(bots::siege::choose(game.siege().unwrap(), seat));
            crate::seats::give_and_log(&mut game, &command, &mut log).unwrap();
        }
        let given: Vec<_> = log.entries.iter().filter(|entry| entry.seat != seat).map(|it| it.command.kind()).collect();
        assert!(given.contains(&"merge") && !given.contains(&"sell"));
    }
}

#[test]
fn games_that_drift_apart_are_made_one_again_and_both_are_told() {
    for side in 0..2 {
        let mut friends = Friends::playing();
        let stray = Command::Siege(siege::Command::Give { coins: 1 });
        friends.sides[side].app.saves.apply_from(Some(HOST), &stray).unwrap();
        friends.pass(3.0);
        friends.assert_alike();
        assert!(friends.told.iter().all(|told| told.contains("drifted apart")), "{:?}", friends.told);
    }
}

#[test]
fn different_versions_are_told_which_must_update_and_no_game_starts() {
    let rules = crate::rules::VERSION;
    for (theirs, words) in [(rules + 1, "You must update"), (rules - 1, "older version")] {
        let mut driver = Driver::visit_online(MemoryStorage::default(), GUEST_LINK);
        let hello = format!(r#"{{"hello":{{"version":{{"rules":{theirs},"protocol":1,"more":1}},"unknown":[1]}}}}"#);
        let heard = [Heard::Notice("seat 1".into()), Heard::Notice("met FRIEND".into()), Heard::Message(hello)];
        driver.frame(0.0, heard.map(Input::Line).to_vec());
        assert!(driver.words().contains(words), "{}", driver.words());
        assert!(driver.app.saves.game(Mode::LanternRoad).is_none());
    }
}

#[test]
fn joining_asks_before_it_replaces_a_run_and_the_own_rooms_link_only_goes_back_to_it() {
    let storage = Driver::visit(MemoryStorage::default(), "mode=lane&seed=8").storage;
    let mut driver = Driver::visit_online(storage, GUEST_LINK);
    assert_eq!((driver.ui().frame().dialog, dials(&driver)), (Some("join-room"), 0));
    driver.tap("replace");
    driver.tap("cancel");
    assert_eq!(driver.app.saves.game(Mode::LanternRoad).unwrap().setup().seed, 8);

    let mut friends = Friends::playing();
    ["menu", "to-title"].into_iter().for_each(|id| friends.tap(1, id));
    friends.pass(1.0);
    assert_eq!(friends.rooms(), ["lost", ""]);
    friends.sides[1] = Driver::visit_online(friends.sides[1].storage.clone(), GUEST_LINK);
    friends.until_together();
    friends.assert_alike();
}

#[test]
fn a_whole_game_ends_alike_pays_each_profile_and_is_followed_by_a_rematch() {
    let mut friends = Friends::playing();
    friends.delay = (0.08, 0.06);
    for _ in 0..2 {
        (0..2).for_each(|side| friends.tap(side, "speed"));
        friends.pass(1.0);
    }
    while outcomes(&friends).contains(&None) {
        play_a_moment(&mut friends);
    }
    let [host, guest] = friends.hashes();
    assert_eq!(host, guest);
    assert!(!friends.told.concat().contains("drifted"));
    let ended = friends.sides[0].game().siege().unwrap().clone();
    assert!(ended.wave >= 10);
    friends.pass(4.0);
    (0..2).for_each(|side| friends.tap(side, "continue"));
    friends.pass(4.0);
    for (side, seat) in friends.sides.iter().zip(Seat::BOTH) {
        let profile = side.app.saves.profile();
        assert_eq!((profile.career.lobby.sparks, profile.career.history.len()), (ended.sparks(seat), 1));
        assert!(side.app.saves.log().unwrap().leads_to(side.game()));
        assert!(!side.app.saves.export_text().contains(&side.app.saves.ticket().unwrap().key));
    }

    friends.tap(1, "again");
    friends.pass(1.0);
    assert!(friends.told[0].contains("another game"));
    friends.tap(0, "again");
    friends.step();
    friends.until_together();
    assert_eq!(friends.ticks(), [0, 0]);
    assert_ne!(to_json(&friends.sides[1].game().siege().unwrap().lineup), to_json(&ended.lineup));
}
