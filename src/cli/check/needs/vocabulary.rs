//! Describes every trigger, gain and count that a duel's rule may have, whether or not a row uses it yet.

use super::list::Needs;
use crate::rules::content::Id;
use crate::rules::content::duel::{Count, ElementDef, Gain, Rule, Trigger};
use crate::rules::from_json;
use crate::rules::terms::Mode;
use crate::text::describe::duel;
use serde::de::{self, DeserializeOwned, Deserializer, Visitor};
use serde_json::{Value, json};

pub fn add_all(needs: &mut Needs) {
    for trigger in variants::<Trigger>() {
        add_rule(needs, &format!("the trigger {trigger}"), json!({"on": trigger}));
    }
    for gain in variants::<Gain>() {
        add_rule(needs, &format!("the gain {gain}"), json!({"gain": gain}));
    }
    for &name in variants::<Count>() {
        let element = Id::<ElementDef>::all().next();
        for count in [json!(name), json!({name: [5, 6]}), json!({name: element}), json!({name: 1})] {
            let clauses = [
                json!({"per": count}),
                json!({"per": count, "every": 2}),
                json!({"when": {"at_least": [1, count]}}),
                json!({"when": {"at_least": [2, count]}}),
                json!({"when": {"at_most": [2, count]}}),
                json!({"when": {"without": count}}),
            ];
            for fields in clauses {
                add_rule(needs, &format!("the count {name}"), fields);
            }
        }
    }
}

/// A rule with these fields, unless they give a count a value of the wrong kind.
fn add_rule(needs: &mut Needs, row: &str, mut fields: Value) {
    if fields["gain"].is_null() {
        fields["gain"] = json!("chips");
    }
    fields["amount"] = json!(1);
    if let Ok(rule) = from_json::<Rule>(&fields) {
        needs.add(row, || vec![duel::rules(&[rule], Mode::Journey)]);
    }
}

/// The names that the data may write for an enum.
fn variants<T: DeserializeOwned>() -> &'static [&'static str] {
    let mut names: &[&str] = &[];
    T::deserialize(Variants(&mut names)).ok();
    names
}

/// Reads nothing, and keeps the names that serde offers it.
struct Variants<'a>(&'a mut &'static [&'static str]);

impl<'de> Deserializer<'de> for Variants<'_> {
    type Error = de::value::Error;

    fn deserialize_any<V: Visitor<'de>>(self, _: V) -> Result<V::Value, Self::Error> {
        Err(de::Error::custom("there is no value"))
    }

    fn deserialize_enum<V: Visitor<'de>>(
        self,
        _: &'static str,
        names: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Self::Error> {
        *self.0 = names;
        self.deserialize_any(visitor)
    }

    serde::forward_to_deserialize_any! {
        bool i8 i16 i32 i64 u8 u16 u32 u64 f32 f64 char str string bytes byte_buf option unit unit_struct newtype_struct
        seq tuple tuple_struct map struct identifier ignored_any
    }
}
