//! What the fuzzers share: seeded edits of JSON and of bytes, and a list of the faults that they lead to.

use crate::platform::Host;
use crate::rules::content;
use crate::rules::random::Rng;
use serde_json::{Value, json};
use std::collections::{BTreeMap, BTreeSet};

/// The edges of the integer types, and of the ranges that validation allows.
const NUMBERS: [i64; 22] = [
    0,
    1,
    2,
    7,
    -1,
    -999,
    99,
    100,
    255,
    999,
    1000,
    9999,
    32_767,
    65_535,
    99_999,
    999_999,
    99_999_999,
    i32::MAX as i64,
    i32::MIN as i64,
    u32::MAX as i64,
    i64::MAX,
    i64::MIN,
];

pub fn any<'a, T>(rng: &mut Rng, items: &'a [T]) -> &'a T {
    rng.pick(items).expect("there is nothing to pick from")
}

/// Calls `visit` with each value within `value`, its JSON pointer, and that pointer without its indices.
fn walk<'a>(value: &'a Value, pointer: &str, shape: &str, visit: &mut dyn FnMut(&'a Value, &str, &str)) {
    visit(value, pointer, shape);
    for (index, item) in value.as_array().into_iter().flatten().enumerate() {
        walk(item, &format!("{pointer}/{index}"), &format!("{shape}*"), visit);
    }
    for (key, field) in value.as_object().into_iter().flatten() {
        walk(field, &format!("{pointer}/{key}"), &format!("{shape}/{key}"), visit);
    }
}

fn field_name(shape: &str) -> &str {
    shape.rsplit('/').next().unwrap_or_default()
}

/// Edits documents with what it has seen in all of them, so that most edits get past the parser.
pub struct Editor {
    /// The texts of the values that fields of each name have held.
    seen: BTreeMap<String, Vec<String>>,
    /// The ids of each table of content.
    tables: Vec<&'static [String]>,
}

impl Editor {
    pub fn new<'a>(documents: impl IntoIterator<Item = &'a Value>) -> Editor {
        let mut seen: BTreeMap<String, BTreeSet<String>> = BTreeMap::new();
        for document in documents {
            walk(document, "", "", &mut |value, _, shape| {
                seen.entry(field_name(shape).to_owned()).or_default().insert(value.to_string());
            });
        }
        let sources = content::load(&|_, built_in| Ok(built_in.to_owned())).unwrap();
        Editor {
            seen: seen.into_iter().map(|(name, values)| (name, values.into_iter().collect())).collect(),
            tables: sources.iter().map(|source| source.ids()).collect(),
        }
    }

    /// Makes one to three edits, and says what they were.
    pub fn edit(&self, document: &mut Value, rng: &mut Rng) -> String {
        (0..*any(rng, &[1, 1, 1, 2, 3])).map(|_| self.edit_once(document, rng)).collect::<Vec<_>>().join("; ")
    }

    /// Every kind of field is as likely as any other, however many times it occurs.
    fn edit_once(&self, document: &mut Value, rng: &mut Rng) -> String {
        let mut places: BTreeMap<String, Vec<String>> = BTreeMap::new();
        walk(document, "", "", &mut |_, pointer, shape| {
            places.entry(shape.to_owned()).or_default().push(pointer.to_owned())
        });
        // Numbers go wrong in the most ways.
        let is_number = |pointers: &[String]| document.pointer(&pointers[0]).is_some_and(Value::is_number);
        if rng.percent(40) && places.values().any(|pointers| is_number(pointers)) {
            places.retain(|_, pointers| is_number(pointers));
        }
        let (shape, pointers) = places.iter().nth(rng.below(places.len())).unwrap();
        let pointer = any(rng, pointers);
        let Some(value) = document.pointer_mut(pointer) else { return String::new() };
        let seen =
            self.seen.get(field_name(shape)).map(|texts| serde_json::from_str(any::<String>(rng, texts)).unwrap());
        match seen {
            Some(seen) if value.is_null() || rng.percent(25) => *value = seen,
            _ if rng.percent(4) => {
                *value = any(rng, &[json!(null), json!([]), json!({}), json!(""), json!(0.5)]).clone()
            }
            _ => self.alter(value, rng),
        }
        format!("{pointer} = {:.90}", value.to_string())
    }

    fn alter(&self, value: &mut Value, rng: &mut Rng) {
        match value {
            Value::Bool(flag) => *flag ^= true,
            Value::Number(number) if rng.percent(25) => {
                *value = json!(number.as_i64().unwrap_or(0).saturating_add(*any(rng, &[-1, 1])))
            }
            Value::Number(_) | Value::Null => *value = json!(any(rng, &NUMBERS)),
            Value::String(text) => {
                let tables: Vec<_> = self.tables.iter().filter(|ids| ids.contains(text)).collect();
                let names = self.seen.values().flatten().filter(|text| text.starts_with('"'));
                *text = match rng.pick(&tables) {
                    Some(ids) => any(rng, ids).clone(),
                    None => any(rng, &names.collect::<Vec<_>>()).trim_matches('"').to_owned(),
                };
            }
            Value::Array(items) if items.is_empty() => items.push(json!(any(rng, &NUMBERS))),
            Value::Array(items) => {
                let index = rng.below(items.len());
                match rng.below(5) {
                    0 => items.truncate(index),
                    1 => drop(items.remove(index)),
                    2 => rng.shuffle(items),
                    3 => items.push(items[index].clone()),
                    _ => items.extend(vec![items[index].clone(); *any(rng, &[3, 40, 290])]),
                }
            }
            Value::Object(fields) => {
                let dropped = fields.keys().nth(rng.below(fields.len())).cloned();
                fields.remove(&dropped.unwrap_or_default());
            }
        }
    }
}

/// Cuts, overwrites, drops or inserts a few bytes.
pub fn garble(text: &[u8], rng: &mut Rng) -> Vec<u8> {
    const INSERTS: [&[u8]; 10] =
        [b"\xff", b"\xc3", b"\0", b"\xef\xbb\xbf", b"\"", b"\\ud800", b"1e999", b"-", &[b'['; 500], "ż🎲".as_bytes()];
    let mut bytes = text.to_vec();
    for _ in 0..rng.between(1, 3) {
        let at = rng.below(bytes.len() + 1);
        let next = (at + 1).min(bytes.len());
        match rng.below(4) {
            0 => bytes.truncate(at),
            1 => drop(bytes.splice(at..next, [rng.below(256) as u8])),
            2 => drop(bytes.drain(at..next)),
            _ => drop(bytes.splice(at..at, any(rng, &INSERTS).iter().copied())),
        }
    }
    bytes
}

/// Each place that panicked, with the first cases that got there. One run so lists every fault.
#[derive(Default)]
pub struct Panics(BTreeMap<String, Vec<String>>);

impl Panics {
    pub fn watch<T>(&mut self, case: &str, work: impl FnOnce() -> T) -> Option<T> {
        let note = |panic: String| {
            let (place, message) = panic.split_once('\n').unwrap_or((&panic, ""));
            self.0.entry(place.to_owned()).or_default().push(format!("  {message:.120} <- {case}"));
        };
        Host::attempt(work).map_err(note).ok()
    }

    pub fn assert_none(mut self) {
        self.0.values_mut().for_each(|cases| cases.sort_by_key(String::len));
        let lines = self.0.iter().flat_map(|(place, cases)| [place].into_iter().chain(cases.iter().take(4)));
        assert!(self.0.is_empty(), "faults:\n{}", lines.cloned().collect::<Vec<_>>().join("\n"));
    }
}

/// The seeds of a long test: `short` in CI, `full` under `./build.sh soak`, or those that `CASES=120..130` picks.
pub fn cases(short: u32, full: u32) -> std::ops::Range<u32> {
    let picked = std::env::var("CASES").ok().and_then(|text| {
        let (first, end) = text.split_once("..")?;
        Some(first.parse().ok()?..end.parse().ok()?)
    });
    picked.unwrap_or(0..if std::env::var_os("SOAK").is_some() { full } else { short })
}
