//! Reads the game's types from a tree of JSON. For them it gives what `serde_json::from_value` gives, except that it
//! refuses a struct written as a list, and it makes the download about 80 KB smaller, gzipped.

mod fault;
mod frozen;
mod node;
#[cfg(test)]
mod tests;

pub use frozen::Frozen;

use fault::Fault;
use node::Node;
use serde::de::DeserializeOwned;
use serde_json::Value;

/// A failure names only its cause, because players may read it.
pub fn from_json<T: DeserializeOwned>(value: &Value) -> Result<T, String> {
    T::deserialize(Node(value)).map_err(Fault::into_cause)
}

/// A failure names its cause and its place, such as `unknown skill "x" at 3.skills.0`.
pub fn from_text<T: DeserializeOwned>(text: &str) -> Result<T, String> {
    T::deserialize(Node(&tree(text)?)).map_err(|fault| fault.to_string())
}

fn tree(text: &str) -> Result<Value, String> {
    serde_json::from_str(text).map_err(|error| error.to_string())
}
