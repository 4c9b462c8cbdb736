//! The names that translators must keep.

use crate::rules::content::table::Id;
use serde::Deserialize;

/// A name that must stay the same in every translation. Its id is the name's key in the text files.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct GlossaryDef {
    pub id: Id<GlossaryDef>,
    pub pl: String,
    pub en: String,
    /// For translators.
    pub note: String,
}

table!(GlossaryDef: "glossary" = "walker/glossary.json" unnamed);
