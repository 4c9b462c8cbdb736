//! Tables of definitions, each parsed from its JSON file when first used, and the ids into them.

use crate::json::from_text;
use serde::de::{self, DeserializeOwned};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use std::marker::PhantomData;
use std::sync::OnceLock;
use std::{cmp, fmt, ops};

/// Declares a table, as `Type: "name" = "path"`. It is `unnamed` if players never see its rows' names.
macro_rules! table {
    ($def:ty: $name:literal = $path:literal $($unnamed:ident)?) => {
        impl $crate::rules::content::Def for $def {
            fn table() -> &'static $crate::rules::content::Table<Self> {
                static TABLE: $crate::rules::content::Table<$def> = $crate::rules::content::Table::new(
                    $name,
                    $path,
                    include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/data/", $path)),
                    stringify!($($unnamed)?).is_empty(),
                );
                &TABLE
            }

            fn id(&self) -> $crate::rules::content::Id<Self> {
                self.id
            }
        }
    };
}

/// Declares a sheet, as `STATIC: Type = "path"`.
macro_rules! sheet {
    ($sheet:ident: $value:ty = $path:literal) => {
        pub static $sheet: $crate::rules::content::Sheet<$value> = $crate::rules::content::Sheet::new(
            $path,
            include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/data/", $path)),
        );
    };
}

/// A row of a table. `table!` implements it.
pub trait Def: DeserializeOwned + Send + Sync + 'static {
    fn table() -> &'static Table<Self>;
    fn id(&self) -> Id<Self>;
}

pub struct Source {
    pub name: &'static str,
    pub path: &'static str,
    pub built_in: &'static str,
    /// Whether each row has a name in `data/text/`, at `name.id`.
    pub named: bool,
    is_table: bool,
    loaded: OnceLock<(String, Vec<String>)>,
}

impl Source {
    const fn new(
        name: &'static str,
        path: &'static str,
        built_in: &'static str,
        named: bool,
        is_table: bool,
    ) -> Source {
        Source { name, path, built_in, named, is_table, loaded: OnceLock::new() }
    }

    /// Uses `text` in place of the built-in file, unless the file is already in use.
    pub(super) fn load(&self, text: String) -> Result<(), String> {
        let loaded = self.with_ids(text)?;
        self.loaded.get_or_init(|| loaded);
        Ok(())
    }

    fn with_ids(&self, text: String) -> Result<(String, Vec<String>), String> {
        #[derive(Deserialize)]
        struct Row {
            id: String,
        }
        let rows: Vec<Row> = if self.is_table { parse(self.path, &text)? } else { Vec::new() };
        let ids: Vec<String> = rows.into_iter().map(|row| row.id).collect();
        if let Some((_, twin)) = ids.iter().enumerate().find(|(index, id)| ids[..*index].contains(id)) {
            return Err(format!("{}: the id {twin} is used twice", self.path));
        }
        if self.is_table && ids.is_empty() {
            return Err(format!("{}: the table is empty", self.path));
        }
        Ok((text, ids))
    }

    fn loaded(&self) -> &(String, Vec<String>) {
        self.loaded.get_or_init(|| built_in(self.with_ids(self.built_in.to_owned())))
    }

    pub fn ids(&self) -> &[String] {
        &self.loaded().1
    }

    pub fn key(&self, id: &str) -> String {
        if id.contains('.') { id.to_owned() } else { format!("{}.{id}", self.name) }
    }

    fn find(&self, id: &str) -> Result<u16, String> {
        let index = self.ids().iter().position(|known| known == id);
        index.map(|index| index as u16).ok_or_else(|| format!("unknown {} {id:?}", self.name))
    }

    fn parse<T: DeserializeOwned>(&self) -> Result<T, String> {
        parse(self.path, &self.loaded().0)
    }

    /// For `check`, which the browser never runs: this reader gives a fault's line, and refuses a repeated field.
    fn parse_by_line<T: DeserializeOwned>(&self) -> Result<T, String> {
        serde_json::from_str::<T>(&self.loaded().0).map_err(|error| format!("{}: {error}", self.path))?;
        self.parse()
    }
}

fn parse<T: DeserializeOwned>(path: &str, text: &str) -> Result<T, String> {
    from_text(text).map_err(|error| format!("{path}: {error}"))
}

fn built_in<T>(result: Result<T, String>) -> T {
    result.unwrap_or_else(|problem| panic!("the built-in content is invalid: {problem}"))
}

/// A JSON array of objects, each with an `id`.
pub struct Table<T> {
    source: Source,
    rows: OnceLock<Vec<T>>,
}

impl<T: Def> Table<T> {
    pub(super) const fn new(name: &'static str, path: &'static str, built_in: &'static str, named: bool) -> Self {
        Table { source: Source::new(name, path, built_in, named, true), rows: OnceLock::new() }
    }

    pub fn source(&self) -> &Source {
        &self.source
    }

    pub(super) fn rows(&self) -> &[T] {
        self.rows.get_or_init(|| built_in(self.source.parse()))
    }

    /// Every file's `Source::load` comes first, so that ids can be resolved.
    pub(super) fn parse(&self) -> Result<(), String> {
        self.source.parse_by_line().map(|rows| drop(self.rows.set(rows)))
    }
}

/// A JSON object of numbers that belong to no row.
pub struct Sheet<T> {
    pub(super) source: Source,
    value: OnceLock<T>,
}

impl<T> Sheet<T> {
    pub(super) const fn new(path: &'static str, built_in: &'static str) -> Self {
        Sheet { source: Source::new(path, path, built_in, false, false), value: OnceLock::new() }
    }
}

impl<T: DeserializeOwned> ops::Deref for Sheet<T> {
    type Target = T;

    fn deref(&self) -> &T {
        self.value.get_or_init(|| built_in(self.source.parse()))
    }
}

impl<T: DeserializeOwned> Sheet<T> {
    /// Every file's `Source::load` comes first, so that ids can be resolved.
    pub(super) fn parse(&self) -> Result<(), String> {
        self.source.parse_by_line().map(|value| drop(self.value.set(value)))
    }
}

/// Names a row and dereferences to it. It is saved as the row's `id`, so rows may be reordered.
pub struct Id<T>(u16, PhantomData<fn() -> T>);

impl<T: Def> Id<T> {
    pub fn all() -> impl Iterator<Item = Id<T>> + Clone {
        (0..T::table().source.ids().len() as u16).map(|index| Id(index, PhantomData))
    }

    pub fn def(self) -> &'static T {
        &T::table().rows()[usize::from(self.0)]
    }

    pub fn as_str(self) -> &'static str {
        &T::table().source.ids()[usize::from(self.0)]
    }

    /// `table.id`: the key of its name in the text files, and normally the name of its sprite.
    /// An id with a dot in it, such as `faction.wild-path`, is its own key.
    pub fn key(self) -> String {
        T::table().source.key(self.as_str())
    }
}

impl<T: Def> std::str::FromStr for Id<T> {
    type Err = String;

    fn from_str(id: &str) -> Result<Self, String> {
        T::table().source.find(id).map(|index| Id(index, PhantomData))
    }
}

impl<T: Def> ops::Deref for Id<T> {
    type Target = T;

    fn deref(&self) -> &T {
        self.def()
    }
}

impl<T: Def> Serialize for Id<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.as_str())
    }
}

impl<'de, T: Def> Deserialize<'de> for Id<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(de::Error::custom)
    }
}

impl<T: Def> fmt::Debug for Id<T> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(self.as_str())
    }
}

// Deriving these would demand them of `T` too.
impl<T> Copy for Id<T> {}

impl<T> Clone for Id<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Eq for Id<T> {}

impl<T> PartialEq for Id<T> {
    fn eq(&self, other: &Self) -> bool {
        self.0 == other.0
    }
}

impl<T> Ord for Id<T> {
    fn cmp(&self, other: &Self) -> cmp::Ordering {
        self.0.cmp(&other.0)
    }
}

impl<T> PartialOrd for Id<T> {
    fn partial_cmp(&self, other: &Self) -> Option<cmp::Ordering> {
        Some(self.cmp(other))
    }
}
