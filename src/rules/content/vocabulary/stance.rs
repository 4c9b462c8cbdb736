//! The five answers to rewriting.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

/// What a Walker does about the rewriting step.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, IntoStaticStr, VariantArray)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Stance {
    Record,
    Resist,
    Accept,
    Price,
    Slip,
}
