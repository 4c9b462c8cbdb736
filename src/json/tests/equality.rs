//! This reader and serde_json's agree on the game's own types, whole and damaged.

use crate::bots::Bot;
use crate::json::from_json;
use crate::rules::content::Def;
use crate::rules::content::company::ItemDef;
use crate::rules::content::duel::{FoeDef, RelicDef};
use crate::rules::content::road_event::RoadEventDef;
use crate::rules::content::siege::GuardianDef;
use crate::rules::random::Rng;
use crate::rules::setup::Setup;
use crate::rules::terms::{Mode, Seat};
use crate::rules::{Command, Game, to_json};
use crate::save::Profile;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use std::collections::BTreeMap;
use strum::VariantArray;

/// The pointer to each node, by the pointer without its digits, so that a long list is not all that gets damaged.
fn gather(node: &Value, pointer: String, pointers: &mut BTreeMap<String, Vec<String>>) {
    match node {
        Value::Array(items) => {
            items.iter().enumerate().for_each(|(index, item)| gather(item, format!("{pointer}/{index}"), pointers));
        }
        Value::Object(fields) => {
            fields.iter().for_each(|(key, field)| gather(field, format!("{pointer}/{key}"), pointers))
        }
        _ => {}
    }
    pointers.entry(pointer.replace(char::is_numeric, "")).or_default().push(pointer);
}

fn damage(node: &mut Value, stranger: &Value, rng: &mut Rng) {
    let numbers = json!([0, 1, -1, 128, 256, 65536, 2147483648u32, 4294967296u64, u64::MAX, i64::MIN, 1.0, 0.5, 1e30]);
    let others = json!([null, true, "", "x", "1", [], {}, [null], {"x": 1}]);
    let any_of = |list: &Value, rng: &mut Rng| rng.pick(list.as_array().unwrap()).unwrap().clone();
    match (rng.below(8), &mut *node) {
        (0, Value::Array(items)) => drop(items.pop()),
        (1, Value::Array(items)) => items.extend(items.first().cloned()),
        (0, Value::Object(fields)) => fields.retain(|_, _| rng.percent(80)),
        (1, Value::Object(fields)) => drop(fields.insert("x".to_owned(), stranger.clone())),
        (2, Value::Object(fields)) => *node = fields.values().cloned().collect(),
        (3, Value::Object(fields)) => *node = json!(fields.keys().next()),
        (4, Value::Object(fields)) => {
            *node = fields.iter().map(|(key, field)| (format!("+{key}"), field.clone())).collect();
        }
        (0 | 1, Value::String(name)) => *node = json!({name.as_str(): any_of(&others, rng)}),
        (0..4, Value::Number(_)) | (5, _) => *node = any_of(&numbers, rng),
        (6, _) => *node = stranger.clone(),
        _ => *node = any_of(&others, rng),
    }
}

/// How many damaged trees both readers took, and how many both refused.
#[derive(Default)]
struct Agreed {
    taken: usize,
    refused: usize,
}

impl Agreed {
    fn compare<T: DeserializeOwned>(&mut self, tree: &Value, cases: usize, rng: &mut Rng, shown: fn(T) -> String) {
        let read = |tree: &Value| {
            let theirs = serde_json::from_value(tree.clone()).map(shown).map_err(|error| error.to_string());
            (from_json(tree).map(shown), theirs)
        };
        let (ours, theirs) = read(tree);
        assert_eq!(ours.unwrap(), theirs.unwrap());
        let mut pointers = BTreeMap::new();
        gather(tree, String::new(), &mut pointers);
        let kinds: Vec<Vec<String>> = pointers.into_values().collect();
        let any_pointer = |rng: &mut Rng| {
            let kind = rng.pick(&kinds).unwrap();
            rng.pick(kind).unwrap()
        };
        for _ in 0..cases {
            let mut damaged = tree.clone();
            let pointer = any_pointer(rng);
            let stranger = tree.pointer(any_pointer(rng)).unwrap();
            damage(damaged.pointer_mut(pointer).unwrap(), stranger, rng);
            match read(&damaged) {
                (Ok(ours), Ok(theirs)) if ours == theirs => self.taken += 1,
                (Err(_), Err(_)) => self.refused += 1,
                (Err(cause), Ok(_)) if cause.starts_with("expected an object, not a list") => {}
                (ours, theirs) => {
                    let node = damaged.pointer(pointer).unwrap();
                    panic!("with {node} at {pointer}, ours: {:?}, serde_json's: {:?}", ours.err(), theirs.err());
                }
            }
        }
    }

    fn compare_saved<T: Serialize + DeserializeOwned>(&mut self, value: &T, cases: usize, rng: &mut Rng) {
        self.compare::<T>(&serde_json::to_value(value).unwrap(), cases, rng, |read| to_json(&read));
    }

    /// A row cannot be written out, so only whether it is taken, and its id, are compared.
    fn compare_rows<T: Def>(&mut self, file: &str, rng: &mut Rng) {
        let table = std::fs::read_to_string(format!("data/{file}.json")).unwrap();
        for row in serde_json::from_str::<Vec<Value>>(&table).unwrap() {
            self.compare::<T>(&row, 15, rng, |read| read.id().key());
        }
    }

    fn assert_both_are_over(&self, least: usize) {
        assert!(self.taken > least && self.refused > least, "{} taken, {} refused", self.taken, self.refused);
    }
}

#[test]
fn games_commands_and_profiles_are_read_as_serde_json_reads_them() {
    let mut rng = Rng::seeded(1);
    let mut agreed = Agreed::default();
    for &mode in Mode::VARIANTS {
        let mut game = Game::new(Setup::new(mode, 1));
        for step in 0..200 {
            let Some(command) = Bot::Casual.choose(&game.view(), &mut rng) else { break };
            agreed.compare_saved::<Command>(&command, 5, &mut rng);
            game.apply(Seat::Player, &command).unwrap();
            if step % 50 == 10 {
                agreed.compare_saved(&game, 100, &mut rng);
            }
        }
    }
    agreed.compare_saved(&Profile::default(), 500, &mut rng);
    agreed.assert_both_are_over(200);
}

#[test]
fn content_is_read_as_serde_json_reads_it() {
    let mut rng = Rng::seeded(2);
    let mut agreed = Agreed::default();
    agreed.compare_rows::<RelicDef>("duel/relics", &mut rng);
    agreed.compare_rows::<FoeDef>("duel/foes", &mut rng);
    agreed.compare_rows::<ItemDef>("company/items", &mut rng);
    agreed.compare_rows::<GuardianDef>("siege/guardians", &mut rng);
    agreed.compare_rows::<RoadEventDef>("run/events", &mut rng);
    agreed.assert_both_are_over(200);
}
