//! The texts of a language, flattened to dotted keys.

use serde_json::Value;
use std::collections::BTreeMap;

#[derive(Default)]
pub struct Catalog(BTreeMap<String, String>);

impl Catalog {
    /// Adds the contents of a file.
    pub fn add(&mut self, json: &str) -> Result<(), String> {
        self.add_tree("", serde_json::from_str(json).map_err(|error| error.to_string())?)
    }

    pub(super) fn add_tree(&mut self, key: &str, tree: Value) -> Result<(), String> {
        match tree {
            Value::String(text) => match self.0.insert(key.to_owned(), text) {
                Some(_) => Err(format!("{key} is there twice")),
                None => Ok(()),
            },
            Value::Object(branches) => branches.into_iter().try_for_each(|(name, branch)| {
                self.add_tree(&if key.is_empty() { name } else { [key, ".", &name].concat() }, branch)
            }),
            _ => Err(format!("{key} must be a text or a group of texts")),
        }
    }

    pub fn get(&self, key: &str) -> Option<&str> {
        self.0.get(key).map(String::as_str).or_else(|| self.general(key))
    }

    /// The text `*` of a key's group, which stands for any that the group lacks.
    pub fn general(&self, key: &str) -> Option<&str> {
        let (group, _) = key.rsplit_once('.')?;
        self.0.get(&[group, ".*"].concat()).map(String::as_str)
    }

    pub fn iter(&self) -> impl Iterator<Item = (&str, &str)> {
        self.0.iter().map(|(key, text)| (key.as_str(), text.as_str()))
    }
}
