//! The versioned envelope around everything that is saved.
//!
//! A tree of JSON can take a hundred times the memory of its text, so a file is read one piece at a time.

use super::migrations::MIGRATIONS;
use crate::platform::MAX_IMPORT_BYTES;
use crate::rules::{from_json, require, to_json};
use crate::text::{self, tr};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;
use serde_json::value::RawValue;
use std::collections::BTreeMap;

const FORMAT: &str = "three-roads";

pub const VERSION: u32 = MIGRATIONS.len() as u32 + 1;

/// About the bytes that the tree of one piece may take. The largest profile takes a tenth of it.
const HEAVIEST_PIECE: usize = 40 << 20;

#[derive(Clone, Debug, PartialEq)]
pub enum SaveError {
    Unreadable(String),
    TooLarge,
    NotASave,
    CutShort,
    Newer(u32),
    Damaged(String),
}

impl SaveError {
    pub fn in_words(&self) -> String {
        match self {
            SaveError::Unreadable(cause) => tr!("save.unreadable", cause = text::cause(cause)),
            SaveError::TooLarge => tr!("save.too_large", megabytes = MAX_IMPORT_BYTES >> 20),
            SaveError::NotASave => tr!("save.not_a_save"),
            SaveError::CutShort => tr!("save.cut_short"),
            SaveError::Newer(version) => tr!("save.newer", version = version),
            SaveError::Damaged(cause) => tr!("save.damaged", cause = text::cause(cause)),
        }
    }
}

#[derive(Serialize)]
struct Envelope<'a, T> {
    format: &'a str,
    version: u32,
    kind: &'a str,
    data: &'a T,
}

pub fn seal<T: Serialize>(kind: &str, data: &T) -> String {
    to_json(&Envelope { format: FORMAT, version: VERSION, kind, data })
}

/// Opens a save that is one piece.
pub fn open<T: DeserializeOwned>(kind: &str, text: &str) -> Result<T, SaveError> {
    let (found, data) = unseal(text)?;
    if found != kind {
        return Err(SaveError::NotASave);
    }
    data.read(kind).map_err(SaveError::Damaged)
}

/// Returns a save's kind and its data.
pub fn unseal(text: &str) -> Result<(String, Piece<'_>), SaveError> {
    let unreadable = |cause| if text.contains(FORMAT) { SaveError::Damaged(cause) } else { SaveError::NotASave };
    let envelope: BTreeMap<String, &RawValue> = serde_json::from_str(text)
        .map_err(|error| if error.is_eof() { SaveError::CutShort } else { unreadable(error.to_string()) })?;
    let field = |name: &str| Piece { json: envelope.get(name).map_or("null", |raw| raw.get()), version: VERSION };
    let word = |name| field(name).read::<Option<String>>(name).map_err(unreadable);
    let kind = word("kind")?.filter(|_| word("format") == Ok(Some(FORMAT.to_owned())));
    match kind.zip(field("version").read("version").map_err(unreadable)?) {
        Some((kind, version @ 1..=VERSION)) => Ok((kind, Piece { version, ..field("data") })),
        None | Some((_, 0)) => Err(SaveError::NotASave),
        Some((_, version)) => Err(SaveError::Newer(version)),
    }
}

/// A part of a save that is still text.
#[derive(Clone, Copy)]
pub struct Piece<'a> {
    json: &'a str,
    /// The format that it was written in.
    pub version: u32,
}

impl<'a> Piece<'a> {
    /// Brings it up to this version as the `kind` of thing that it is.
    pub fn read<T: DeserializeOwned>(self, kind: &str) -> Result<T, String> {
        let weight = |byte: u8| match byte {
            b'{' => 700,
            b'[' => 160,
            b',' => 100,
            _ => 1,
        };
        let fits = self.json.bytes().try_fold(HEAVIEST_PIECE, |room, byte| room.checked_sub(weight(byte))).is_some();
        require(fits, "a part of it is larger than any save's")?;
        let mut tree: Value = serde_json::from_str(self.json).map_err(|error| error.to_string())?;
        MIGRATIONS[self.version as usize - 1..].iter().for_each(|migrate| migrate(kind, &mut tree));
        from_json(&tree)
    }

    /// An object of texts, by number.
    pub fn texts(self) -> Result<BTreeMap<u32, String>, String> {
        serde_json::from_str(self.json).map_err(|error| error.to_string())
    }

    pub fn is_null(self) -> bool {
        self.json == "null"
    }

    pub fn entries(self) -> Result<impl Iterator<Item = (String, Piece<'a>)>, String> {
        let entries: BTreeMap<String, &RawValue> = serde_json::from_str(self.json).map_err(|_| "expected an object")?;
        Ok(entries.into_iter().map(move |(name, raw)| (name, Piece { json: raw.get(), ..self })))
    }

    /// Each of an object's fields, which may be no others.
    pub fn fields<const N: usize>(self, names: [&str; N]) -> Result<[Result<Piece<'a>, String>; N], String> {
        let mut fields = names.map(|name| Err(format!("missing field `{name}`")));
        for (name, piece) in self.entries()? {
            let place = names.iter().position(|known| *known == name);
            fields[place.ok_or_else(|| format!("unknown field `{name}`"))?] = Ok(piece);
        }
        Ok(fields)
    }

    pub fn items(self) -> Result<impl ExactSizeIterator<Item = Piece<'a>>, String> {
        let items: Vec<&RawValue> = serde_json::from_str(self.json).map_err(|_| "expected a list")?;
        Ok(items.into_iter().map(move |raw| Piece { json: raw.get(), ..self }))
    }
}
