//! Where the bots differ on the road.

use super::duel::appetite;
use crate::rules::duel::Ware;
use crate::rules::run::Run;
use crate::rules::terms::BattleKind;

pub struct Judgement<'a> {
    pub prefers: Option<BattleKind>,
    /// The percent that each row of the map counts against the one before it.
    pub foresight: i32,
    /// How much an elite's second pick of loot draws it, when it is fit.
    pub daring: i32,
    /// From 0 to 100.
    pub kit_appetite: &'a dyn Fn(&Run, Ware) -> i32,
}

impl Judgement<'_> {
    pub fn casual(prefers: Option<BattleKind>) -> Self {
        Judgement { prefers, foresight: 0, daring: 0, kit_appetite: &|run, ware| appetite(&run.kit, ware) }
    }
}
