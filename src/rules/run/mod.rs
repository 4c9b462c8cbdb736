use super::content::{Id, run::RegionDef};
use super::dice::Kit;
use super::seam::{Act, Outcome};
use super::setup::Setup;
use serde::{Deserialize, Serialize};

#[derive(Clone, Serialize, Deserialize)]
pub struct Run {
    pub setup: Setup,
    pub act: Act,
    pub region: Id<RegionDef>,
    pub gold: i32,
    pub kit: Kit,
    pub outcome: Option<Outcome>,
}
