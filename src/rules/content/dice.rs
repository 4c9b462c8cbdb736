use super::{Id, Validate};
use serde::Deserialize;

data_files! {
    tables { ArchetypeDef: "archetype" = "dice/archetypes.json" }
    sheets {}
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ArchetypeDef {
    pub id: Id<ArchetypeDef>,
    pub hp: i32,
}

impl Validate for ArchetypeDef {}
