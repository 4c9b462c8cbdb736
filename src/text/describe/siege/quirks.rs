//! Raiders' quirks and affixes, and bosses' assaults, in words.

use super::units::{cells, seconds};
use crate::rules::content::roadside::AFFIXES;
use crate::rules::content::run::AffixId;
use crate::rules::content::siege::{Assault, Harm, Quirk};
use crate::text::{name, tr, word};

pub fn quirk_name(quirk: Quirk) -> String {
    word("siege.quirk_name", quirk)
}

/// For a kind of raider.
pub fn quirk(quirk: Quirk) -> String {
    tr!("siege.quirk_of_kind", does = deed(quirk))
}

pub fn affix(affix: AffixId) -> String {
    let form = AFFIXES.forms[&affix];
    tr!("siege.quirk_of_affix", n = form.one_in, does = deed(form.quirk))
}

/// A sentence without its subject.
fn deed(quirk: Quirk) -> String {
    use Quirk::*;
    let key = format!("siege.quirk.{}", <&str>::from(quirk));
    match quirk {
        Flies { range: distance } | Lurks { sight: distance } => tr!(key, cells = cells(distance)),
        Nimble { percent } | Scatters { percent } | Braced { percent } | Spellproof { percent } => {
            tr!(key, n = percent)
        }
        Tinder { percent } | Swift { percent } | Mending { percent } | Undying { percent } => tr!(key, n = percent),
        Plated { percent } | Guarding { percent } => tr!(key, n = percent),
        Splits { into, count } => tr!(key, n = count, kind = name(into)),
        Steals { coins, every } => tr!(key, n = coins, seconds = seconds(every as i32)),
        Shielded { hits } => tr!(key, n = hits),
        Thorny { daze, reach } | Volatile { daze, reach } => tr!(key, seconds = seconds(daze), cells = cells(reach)),
        Vampiric { percent, reach } | Bannered { percent, reach } => tr!(key, n = percent, cells = cells(reach)),
        Warded | Sworn => tr!(key),
        Yoked { percent, ticks } => tr!(key, n = percent, seconds = seconds(ticks.into())),
        Raging { pace, percent } => tr!(key, pace = pace, n = percent),
        Vengeful { percent, reach, most } => tr!(key, n = percent, cells = cells(reach), most = most),
        Gilded { percent, coins, ticks } => tr!(key, n = percent, coins = coins, seconds = seconds(ticks as i32)),
    }
}

pub fn assault(Assault { harm, marks, cells, period, daze }: Assault) -> String {
    let key = format!("siege.harm.{}", <&str>::from(harm));
    let harms = match harm {
        Harm::Daze | Harm::Freeze => tr!(key, seconds = seconds(daze)),
        Harm::Infest { raider, count } => tr!(key, n = count, kind = name(raider)),
        Harm::Flood { ticks, percent } => tr!(key, seconds = seconds(ticks as i32), n = 100 - percent),
        Harm::Wall { ticks } => tr!(key, seconds = seconds(ticks as i32)),
        Harm::Drain | Harm::Smash | Harm::Hurl | Harm::Swing | Harm::Seize => tr!(key),
    };
    let marks = tr!(format!("siege.marking.{}", <&str>::from(marks)), n = cells);
    let period = seconds(period as i32);
    if daze == 0 || matches!(harm, Harm::Daze | Harm::Freeze) {
        tr!("siege.assault", period = period, marks = marks, harms = harms)
    } else {
        tr!("siege.dazing_assault", period = period, marks = marks, harms = harms, seconds = seconds(daze))
    }
}
