//! What the Walker's stance toward rewriting allows and pays, with every modifier counted.

use super::prices::in_own_coin;
use crate::rules::content::run::RUN;
use crate::rules::content::walker::Stance;
use crate::rules::terms::Mode;

#[derive(Clone, Copy)]
pub struct StanceTerms {
    pub(super) mode: Mode,
    pub(super) taken: Option<Stance>,
    /// In this act.
    pub(super) used: i32,
    pub(super) extra_uses: i32,
    pub(super) extra_percent: i32,
}

impl StanceTerms {
    /// Seals, blessings, sales or slips in an act. For a Walker who records, the sites to choose between.
    pub fn uses(self, stance: Stance) -> i32 {
        (RUN.stances.uses[stance as usize] + self.extra_uses).max(0)
    }

    pub fn uses_left(self) -> i32 {
        self.taken.map_or(0, |stance| (self.uses(stance) - self.used).max(0))
    }

    /// Of gold or healing.
    pub fn gain(self, amount: i32) -> i32 {
        amount * (100 + self.extra_percent).max(0) / 100
    }

    pub fn seal_growth(self) -> i32 {
        in_own_coin(self.mode, self.gain(RUN.stances.seal_growth))
    }

    pub fn rewrite_price(self) -> i32 {
        in_own_coin(self.mode, RUN.stances.rewrite_price)
    }

    pub fn bridge_price(self) -> i32 {
        in_own_coin(self.mode, RUN.stances.bridge_price)
    }

    pub fn rewrite_sale(self) -> i32 {
        in_own_coin(self.mode, self.gain(RUN.stances.rewrite_sale))
    }
}
