//! What the company has been through together.

use crate::rules::content::company::PersonId;
use crate::rules::require;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct People {
    pub bonds: Vec<[PersonId; 2]>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum PeopleChange {
    Bonded([PersonId; 2]),
}

impl People {
    pub(super) fn apply(&mut self, change: &PeopleChange) {
        match change {
            PeopleChange::Bonded(pair) => self.bonds.push(*pair),
        }
    }

    pub(super) fn validate(&self) -> Result<(), String> {
        require(self.bonds.iter().all(|[one, other]| one != other), "a bond is impossible")
    }
}
