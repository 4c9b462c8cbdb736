//! Other ways to set out: starting companies, challenges, and the omens of the daily and the weekly.

use super::RunEffect;
use crate::rules::content::duel::ArchetypeDef;
use crate::rules::content::table::Id;
use crate::rules::content::walker::Stance;
use crate::rules::terms::Mode;
use serde::{Deserialize, Serialize};

pub type CompanyId = Id<CompanyDef>;
pub type ChallengeId = Id<ChallengeDef>;
pub type OmenId = Id<OmenDef>;

/// Who walks a road, which decides the form that a rule takes on it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Form {
    Company,
    Dice,
    Lane,
}

impl Form {
    pub fn of(mode: Mode) -> Form {
        match mode {
            Mode::Journey | Mode::ShortRoad | Mode::WarRoad => Form::Company,
            Mode::DiceRoad => Form::Dice,
            Mode::LanternRoad => Form::Lane,
        }
    }
}

/// One rule, as it is on the roads with a company, on Dice Road and on Lantern Road.
#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Forms {
    company: Vec<RunEffect>,
    dice: Vec<RunEffect>,
    lane: Vec<RunEffect>,
}

impl Forms {
    pub fn get(&self, form: Form) -> &[RunEffect] {
        match form {
            Form::Company => &self.company,
            Form::Dice => &self.dice,
            Form::Lane => &self.lane,
        }
    }
}

/// On the roads with no company it is a starting kit. The first row is the usual one, and bends nothing.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CompanyDef {
    pub id: CompanyId,
    pub sprite: String,
    #[serde(default)]
    pub forms: Forms,
}

table!(CompanyDef: "company" = "run/companies.json");

impl CompanyId {
    pub fn usual() -> CompanyId {
        CompanyId::all().next().expect("no table is empty")
    }
}

/// They open in the order of their rows.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ChallengeDef {
    pub id: ChallengeId,
    pub sprite: String,
    pub mode: Mode,
    pub archetype: Option<Id<ArchetypeDef>>,
    pub stance: Option<Stance>,
    pub effects: Vec<RunEffect>,
}

table!(ChallengeDef: "challenge" = "run/challenges.json");

/// The rule of one day's or one week's Short Road.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct OmenDef {
    pub id: OmenId,
    pub sprite: String,
    #[serde(default)]
    pub weekly: bool,
    pub effects: Vec<RunEffect>,
}

table!(OmenDef: "omen" = "run/omens.json");
