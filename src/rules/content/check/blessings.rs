//! Blessings.

use super::pass::{Check, Pass, Verdict};
use super::{run_effects, unused};
use crate::rules::content::road_event::Consequence;
use crate::rules::content::run::{BlessingDef, BlessingId, Occasion};
use crate::rules::require;

impl Check for BlessingDef {
    const PASSES: &[Pass<Self>] = &[gives_something, can_be_won];
}

fn gives_something(blessing: &BlessingDef) -> Verdict {
    let is_a_debt = blessing.from == Occasion::Event && !blessing.costs.is_empty();
    require(is_a_debt || !blessing.gifts.is_empty(), "a blessing must give something")?;
    require(
        blessing.from != Occasion::Start || !blessing.costs.is_empty(),
        "one that opens a run must cost something",
    )?;
    run_effects::check(&blessing.gifts)?;
    run_effects::check(&blessing.costs)
}

fn can_be_won(blessing: &BlessingDef) -> Verdict {
    match blessing.from {
        Occasion::Start | Occasion::Rewriting => Ok(()),
        Occasion::Event => {
            let gives_it = |consequence| matches!(consequence, Consequence::Bless(given) if given == blessing.id);
            require(unused::consequences().any(gives_it), "no event gives it")
        }
        Occasion::Triumph => {
            let has_a_rival = BlessingId::of(Occasion::Triumph).iter().any(|&other| other != blessing.id);
            require(!has_a_rival, "there are two blessings for a triumph, and only the first is given")
        }
    }
}
