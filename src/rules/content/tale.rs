//! Events and rests: a scene on the road, and the choices that it offers.

use super::dice::Shelf;
use super::{Id, Validate};
use crate::rules::require;
use serde::Deserialize;

pub type TaleId = Id<TaleDef>;

data_files! {
    tables { TaleDef: "tale" = "run/tales.json" }
    sheets {}
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TaleDef {
    pub id: TaleId,
    /// It is met at a rest, and not at an event.
    #[serde(default)]
    pub rest: bool,
    pub host: String,
    pub choices: Vec<Choice>,
}

/// Its words are at `tale_choice.ID`.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Choice {
    pub id: String,
    pub sprite: String,
    pub fates: Vec<Fate>,
}

/// A cost that cannot be paid rules its choice out. Gold is in Dice Road's coin.
#[derive(Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Fate {
    Gold(i32),
    Hp(i32),
    /// Of full HP.
    HealPercent(i32),
    MaxHp(i32),
    /// One of so many wares from a shelf.
    Offer(Shelf, usize),
    /// The newest spare relic or consumable.
    GiveUp(Shelf),
    /// Its losses take only what there is, and never the last HP.
    Gamble {
        percent: i32,
        win: Vec<Fate>,
        lose: Vec<Fate>,
    },
}

impl Validate for TaleDef {
    fn validate(&self) -> Result<(), String> {
        require(self.choices.len() >= 2, "a tale needs two choices")?;
        let kinds = [true, false].map(|rest| TaleId::all().any(|tale| tale.rest == rest));
        require(kinds == [true; 2], "there must be a rest and an event")
    }
}
