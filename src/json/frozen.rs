//! A value that never changes, and so is turned into JSON only once.

use serde::{Deserialize, Serialize, Serializer, ser};
use serde_json::value::{RawValue, to_raw_value};
use std::ops::Deref;
use std::sync::OnceLock;

#[derive(Clone, Debug, Deserialize)]
#[serde(transparent)]
pub struct Frozen<T> {
    value: T,
    #[serde(skip)]
    json: OnceLock<Box<RawValue>>,
}

impl<T> From<T> for Frozen<T> {
    fn from(value: T) -> Frozen<T> {
        Frozen { value, json: OnceLock::new() }
    }
}

impl<T> Deref for Frozen<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.value
    }
}

impl<T: PartialEq> PartialEq for Frozen<T> {
    fn eq(&self, other: &Self) -> bool {
        self.value == other.value
    }
}

impl<T: Serialize> Serialize for Frozen<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if self.json.get().is_none() {
            let json = to_raw_value(&self.value).map_err(ser::Error::custom)?;
            self.json.get_or_init(|| json);
        }
        self.json.get().serialize(serializer)
    }
}
