//! The powers of bosses.

use super::pass::{Check, Pass};
use crate::rules::content::run::PowerDef;

impl Check for PowerDef {
    const PASSES: &[Pass<Self>] = &[];
}
