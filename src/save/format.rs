//! The versioned envelope around everything that is saved, and the way up from older versions.

use crate::platform::MAX_IMPORT_BYTES;
use crate::rules::{from_json, to_json};
use crate::text::tr;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;

const FORMAT: &str = "three-roads";

/// Rewrites the `data` of an envelope of the given kind into the next version's shape.
type Migration = fn(kind: &str, data: &mut Value);

/// Entry `n` takes version `n + 1` to version `n + 2`. `docs/saves.md` says how to add one.
const MIGRATIONS: &[Migration] = &[];

pub const VERSION: u32 = MIGRATIONS.len() as u32 + 1;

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
            SaveError::Unreadable(cause) => tr!("save.unreadable", cause = cause),
            SaveError::TooLarge => tr!("save.too_large", megabytes = MAX_IMPORT_BYTES >> 20),
            SaveError::NotASave => tr!("save.not_a_save"),
            SaveError::CutShort => tr!("save.cut_short"),
            SaveError::Newer(version) => tr!("save.newer", version = version),
            SaveError::Damaged(cause) => tr!("save.damaged", cause = cause),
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

#[derive(Deserialize)]
struct Header {
    format: Option<String>,
    version: Option<u32>,
    kind: Option<String>,
}

pub fn seal<T: Serialize>(kind: &str, data: &T) -> String {
    to_json(&Envelope { format: FORMAT, version: VERSION, kind, data })
}

/// Returns the data, and the version that it was written in.
pub fn open<T: DeserializeOwned>(kind: &str, text: &str) -> Result<(T, u32), SaveError> {
    let (data, version) = migrate(kind, text, MIGRATIONS)?;
    Ok((from_json(&data).map_err(SaveError::Damaged)?, version))
}

fn migrate(kind: &str, text: &str, migrations: &[Migration]) -> Result<(Value, u32), SaveError> {
    let unreadable = |cause| if text.contains(FORMAT) { SaveError::Damaged(cause) } else { SaveError::NotASave };
    let mut envelope: Value = serde_json::from_str(text)
        .map_err(|error| if error.is_eof() { SaveError::CutShort } else { unreadable(error.to_string()) })?;
    let header: Header = from_json(&envelope).map_err(unreadable)?;
    let mut data = envelope.get_mut("data").map(Value::take).unwrap_or_default();
    let ours = header.format.as_deref() == Some(FORMAT) && header.kind.as_deref() == Some(kind);
    let version = header.version.filter(|&version| ours && version > 0).ok_or(SaveError::NotASave)?;
    for migration in migrations.get(version as usize - 1..).ok_or(SaveError::Newer(version))? {
        migration(kind, &mut data);
    }
    Ok((data, version))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_save_goes_through_the_migrations_after_its_own_version() {
        let migrations: [Migration; 2] =
            [|_, data| data["second"] = true.into(), |_, data| data["third"] = true.into()];
        let upgraded = |version: u32| {
            let text = format!(r#"{{"format":"three-roads","version":{version},"kind":"run","data":{{}}}}"#);
            migrate("run", &text, &migrations).map(|(data, _)| data.to_string())
        };
        assert_eq!(upgraded(1).unwrap(), r#"{"second":true,"third":true}"#);
        assert_eq!(upgraded(2).unwrap(), r#"{"third":true}"#);
        assert_eq!(upgraded(3).unwrap(), "{}");
        assert_eq!(upgraded(4), Err(SaveError::Newer(4)));
    }
}
