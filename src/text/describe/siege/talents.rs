//! The Mythics' talents in words.

use super::units::{price, seconds};
use crate::rules::content::siege::{Price, Talent};
use crate::rules::siege::View;
use crate::rules::siege::layout::gain_of;
use crate::rules::terms::Seat;
use crate::text::{tr, word};

pub fn talent(talent: Talent) -> String {
    use Talent::*;
    let key = format!("siege.talent.{}", <&str>::from(talent));
    match talent {
        Lends { zone, gain, percent } => {
            tr!(format!("siege.lends.{}", <&str>::from(gain)), who = word("siege.zone", zone), n = percent)
        }
        Solitude { percent } | Swarm { percent } | Spectrum { percent } | Mirror { percent } => tr!(key, n = percent),
        Roams { percent } | Devours { percent } | Haggles { percent } => tr!(key, n = percent),
        Sleeps { percent, most } | Answers { percent, most } => tr!(key, n = percent, most = percent * most),
        Shelters | Forges => tr!(key),
        Nests { up_to } | Matches { up_to } => tr!(key, tier = word("siege.tier", up_to)),
        Ferries { ticks, coins } => tr!(key, seconds = seconds(ticks), n = coins),
        Pact { wages: n } | Pity { points: n } => tr!(key, n = n),
        Spendthrift { below, coins } => tr!(key, below = below, n = coins),
        Mines { stones: n } | Fallow { coins: n } | Toasts { coins: n } => tr!(key, n = n),
        Interest { percent, most } => tr!(key, n = percent, most = most),
    }
}

/// What the talent of the Mythic in a cell comes to now, short enough to stand on the board.
pub fn talent_figure(view: &View, seat: Seat, cell: usize) -> Option<String> {
    use Talent::*;
    let field = view.field(seat);
    let stack = field.stack(cell)?;
    let talent = stack.guardian.talent?;
    match talent {
        _ if gain_of(talent).is_some() => Some(format!("+{}%", field.layout().percent(cell, stack, talent))),
        Mines { .. } => Some(format!("+◆{}", view.talent_income(seat, cell).stones)),
        Ferries { .. } | Spendthrift { .. } | Fallow { .. } | Interest { .. } | Toasts { .. } => {
            Some(format!("+{}", price(Price { stones: 0, ..view.talent_income(seat, cell) })))
        }
        Haggles { .. } => Some(format!("−{}%", field.haggled())),
        Pity { .. } => Some(format!("+{}%", field.pity())),
        _ => None,
    }
}
