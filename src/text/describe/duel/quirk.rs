//! The quirks of foes.

use super::phrase::key;
use super::rule::{conditional, counted};
use crate::rules::content::duel::{Quirk, Scale};
use crate::rules::duel::gold_in;
use crate::rules::terms::Mode;
use crate::text::describe::sentences;
use crate::text::tr;

/// `scale` is that of the foe who has it.
pub fn quirk(quirk: &Quirk, scale: Scale, mode: Mode) -> String {
    let with = |n: i32| tr!(key("quirk", quirk), n = n);
    sentences([match *quirk {
        Quirk::Takes { percent, ref when } => {
            let key = if percent > 100 { "duel.quirk.takes_more" } else { "duel.quirk.takes_less" };
            conditional(&tr!(key, n = percent.abs_diff(100)), when, mode)
        }
        Quirk::Spites { damage, ref per } => counted(&with(scale.of_damage(damage)), "per", 1, per, mode),
        Quirk::Bounty { gold, turns } => tr!("duel.quirk.bounty", gold = gold_in(mode, gold), n = turns),
        Quirk::Thorns(damage) | Quirk::Bursts(damage) | Quirk::Avenges(damage) | Quirk::Rages(damage) => {
            with(scale.of_damage(damage))
        }
        Quirk::Plated(n) | Quirk::Festers(n) | Quirk::Swift(n) | Quirk::Banner(n) => with(n),
        Quirk::Regenerates(n) | Quirk::Drains(n) | Quirk::Revives(n) | Quirk::Shell(n) => with(n),
        Quirk::Overreaches(n) | Quirk::Hampers(n) => with(n),
        Quirk::Warded | Quirk::Bodyguard | Quirk::Pierces => with(0),
    }])
}
