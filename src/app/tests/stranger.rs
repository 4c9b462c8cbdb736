//! The other side is outside input.

use super::edits::{cases, garble};
use super::friends::{Friends, GUEST_LINK, HOST_LINK};
use crate::app::driver::Driver;
use crate::platform::{Heard, Input, MemoryStorage};
use crate::rules::random::Rng;
use crate::rules::siege::HOST;
use crate::rules::terms::Mode;
use crate::rules::to_json;
use serde_json::{Value, json};

/// What each side says in a game with commands, a signal and an absence in it.
fn conversation() -> [Vec<Value>; 2] {
    let mut friends = Friends::playing();
    for side in 0..2 {
        ["cell-", "send", "friend", "give", "point", "ally-3"].into_iter().for_each(|id| friends.tap(side, id));
        friends.pass(1.0);
        friends.cut(1 - side);
        friends.is_asleep[1 - side] = true;
        friends.pass(3.0);
        friends.is_asleep = [false; 2];
        friends.step();
        friends.until_together();
        friends.tap(side, "summon");
    }
    friends.sent.map(|texts| texts.iter().map(|text| serde_json::from_str(text).unwrap()).collect())
}

fn spoil(value: &mut Value, rng: &mut Rng) {
    let inner: Vec<&mut Value> = match value {
        Value::Array(items) => items.iter_mut().collect(),
        Value::Object(fields) => fields.values_mut().collect(),
        _ => Vec::new(),
    };
    if inner.is_empty() || rng.percent(4) {
        let odd = [json!(0), json!(1), json!(-1), json!(17), json!(400), json!(u32::MAX), json!(i64::MAX), json!(null)];
        let odder = [json!(true), json!("won"), json!("<img src=x>"), json!([]), json!({})];
        *value = rng.pick(&[&odd[..], &odder].concat()).unwrap().clone();
    } else {
        let index = rng.below(inner.len());
        spoil(inner.into_iter().nth(index).unwrap(), rng);
    }
}

fn hear(driver: &mut Driver, seconds: f32, heard: Heard) {
    driver.frame(seconds, vec![Input::Line(heard)]);
}

#[test]
fn no_spoilt_message_crashes_the_game_pays_anything_or_leaves_a_save_that_does_not_open() {
    let said = conversation();
    for case in cases(120, 10_000) {
        let (side, mut rng) = (case as usize % 2, Rng::seeded(case));
        let mut driver = Driver::visit_online(MemoryStorage::default(), [HOST_LINK, GUEST_LINK][side]);
        let career = to_json(&driver.app.saves.profile().career.lobby);
        hear(&mut driver, 0.0, Heard::Notice(format!("seat {side}")));
        hear(&mut driver, 0.0, Heard::Notice("met FRIEND".to_owned()));
        // The longer a message, the more there is in it to spoil.
        let script = &said[1 - side];
        let numbers: Vec<usize> = (0..script.len()).collect();
        let spoilt = *rng.weighted(&numbers, |&index| script[index].to_string().len().min(2000) as u32).unwrap();
        for (index, message) in script.iter().enumerate() {
            let mut message = message.clone();
            if index == spoilt {
                spoil(&mut message, &mut rng);
            }
            if message.get("here").is_some() {
                hear(&mut driver, 0.0, Heard::Notice("met FRIEND".to_owned()));
                hear(&mut driver, 0.0, Heard::Message(script[1].to_string()));
            }
            let mut text = message.to_string();
            if index == spoilt && case % 5 == 4 {
                text = String::from_utf8_lossy(&garble(text.as_bytes(), &mut rng)).into_owned();
                let notice = garble(b"seat 1", &mut rng);
                hear(&mut driver, 0.0, Heard::Notice(String::from_utf8_lossy(&notice).into_owned()));
            }
            hear(&mut driver, 0.2, Heard::Message(text));
        }
        assert_eq!(to_json(&driver.app.saves.profile().career.lobby), career);
        let had_run = driver.app.saves.game(Mode::LanternRoad).is_some();
        driver.frame(0.0, vec![Input::Hidden]);
        let reopened = Driver::visit(driver.storage.clone(), "");
        assert_eq!(
            (reopened.app.saves.game(Mode::LanternRoad).is_some(), reopened.ui().frame().dialog),
            (had_run, None)
        );
    }
}

#[test]
fn the_other_side_commands_only_its_own_seat_and_only_as_the_rules_allow() {
    let mut friends = Friends::playing();
    (0..2).for_each(|side| friends.tap(side, "pause"));
    friends.pass(1.5);
    let before = friends.hashes();
    let own_cell = friends.sides[0].game().siege().unwrap().field(HOST).stacks().next().unwrap().0;
    let orders = [
        json!({"give": {"coins": -50}}),
        json!({"sell": {"cell": (own_cell + 9) % 18}}),
        json!({"move": {"from": u32::MAX, "to": 0}}),
        json!({"order": {"post": 7}}),
    ];
    friends.is_asleep[1] = true;
    friends.pass(0.6);
    let orders = orders.map(|command| json!({"command": command, "meant_for": null}));
    let call = serde_json::from_str::<Value>(friends.sent[1].last().unwrap()).unwrap()["turn"][0].clone();
    friends.whisper(
        0,
        Heard::Message(json!({"turn": [call, {"orders": orders, "wish": {"speed": 1, "pause": true}}]}).to_string()),
    );
    friends.pass(0.4);
    assert_eq!(friends.hashes(), before);
}

#[test]
fn what_no_game_sends_ends_the_partnership_and_the_siege_goes_on() {
    let turn = |turn: Value| json!({"turn": [1, turn]}).to_string();
    let texts = [
        "<b>hello</b>".to_owned(),
        turn(json!({"orders": [{"command": {"wait": {"ticks": 600}}, "meant_for": null}]})),
        turn(json!({"wish": {"speed": 1000, "pause": false}})),
        json!({"signal": {"point": ["player", 18]}}).to_string(),
        json!({"signal": {"emote": "any words at all"}}).to_string(),
    ];
    for text in texts {
        let mut friends = Friends::playing();
        friends.whisper(0, Heard::Message(text));
        let tick = friends.ticks()[0];
        assert!(friends.sides[0].words().contains("was refused: it sent what no game sends"));
        friends.pass(2.0);
        assert_eq!((friends.rooms()[0], friends.ticks()[0] > tick), ("lost", true));
    }
}

#[test]
fn a_loadout_or_a_game_that_no_profile_could_have_starts_nothing() {
    let hello = conversation()[0][0].clone();
    let forgeries = [
        ("/hello/loadout/favours", json!([{"challenge": "miser"}])),
        ("/hello/loadout/gear/recipes", json!(["slinger"])),
        ("/hello/loadout/gear/recipes", json!(vec!["phoenix"; 500])),
        ("/hello/setup/seats", json!(1)),
        ("/hello/setup/mode", json!("journey")),
        ("/hello/setup/seed", json!(20_260_105)),
    ];
    for (pointer, value) in forgeries {
        let mut forged = hello.clone();
        *forged.pointer_mut(pointer).unwrap() = value;
        let mut driver = Driver::visit_online(MemoryStorage::default(), GUEST_LINK);
        hear(&mut driver, 0.0, Heard::Notice("met FRIEND".to_owned()));
        hear(&mut driver, 0.0, Heard::Message(forged.to_string()));
        assert!(driver.words().contains("was refused"), "{pointer}");
        assert_eq!(driver.app.saves.profile().runs_started, 0, "{pointer}");
    }
}
